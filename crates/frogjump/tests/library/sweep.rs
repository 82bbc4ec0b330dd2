use std::cell::RefCell;

use frogjump::jump::{Family, River, RiverError, Solver};
use proptest::prelude::*;

use crate::oracle::Oracle;
use crate::{rivers, rows, seeded};

fn assert_solved(river: &River) {
    let oracle = Oracle::new(river);
    for solver in [Solver::new(river), Solver::new(river).portable()] {
        let stats = solver.stats();
        assert_eq!(
            (stats.crossable, stats.states, stats.reachable, stats.farthest),
            (
                oracle.crossable(),
                oracle.state_count(),
                oracle.states.len() as u64,
                oracle.farthest()
            ),
            "{river:?}"
        );
        assert_eq!(solver.can_cross(), oracle.crossable());
        oracle.assert_agrees(&solver.cross());
    }
}

#[test]
fn known_rivers() {
    for row in rows(include_str!("../cases/rivers.tsv")) {
        let river: River = row[0].parse().unwrap();
        let stats = river.stats();
        let found =
            [stats.crossable.to_string(), stats.states.to_string(), stats.farthest.to_string()];
        assert_eq!(found, row[1..4], "{}", row[6]);
        assert_solved(&river);
    }
}

#[test]
fn every_tiny_river() {
    rivers::all_within(16).for_each(|river| assert_solved(&river));
}

#[test]
fn every_family() {
    for family in Family::all() {
        // At 12,288 stones the dense families jump past 128.
        for stones in [1_000, 2_000, 12_288].into_iter().filter(|n| family.sizes().contains(n)) {
            assert_solved(&family.river(stones, 1).unwrap());
        }
    }
}

#[test]
fn triangular_numbers_need_jumps_past_1000() {
    let stones: Vec<u64> = (0..1_002).map(|k| k * (k + 1) / 2).collect();
    assert_eq!(frogjump::can_cross(&stones), Ok(true));
    assert_solved(&River::new(stones).unwrap());
}

#[test]
fn a_long_ramp_is_not_sized_by_its_span() {
    let river = Family::named("ramp").unwrap().river(1_000_000, 0).unwrap();
    assert_eq!(river.stats().states, 1_000_000);
    assert_eq!(river.cross().route().unwrap().stones(), river.stones());
}

#[test]
fn progress_rises_within_its_range() {
    let river = Family::named("needle").unwrap().river(200_000, 0).unwrap();
    let reports = RefCell::new(Vec::new());
    Solver::new(&river).on_progress(&|done| reports.borrow_mut().push(done)).stats();
    let reports = reports.into_inner();
    assert!(reports.len() > 2 && reports.is_sorted() && reports[0] > 0.0);
    assert_eq!(reports.last(), Some(&1.0));
}

#[test]
fn invalid_slices_are_refused() {
    assert_eq!(frogjump::can_cross(&[]), Err(RiverError::Empty));
    assert_eq!(frogjump::can_cross(&[0, 1, 1]), Err(RiverError::Repeated(1)));
    let out_of_order = RiverError::OutOfOrder { position: 3, previous: 5 };
    assert_eq!(River::new([0, 5, 3]), Err(out_of_order));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn scattered_rivers(river in rivers::scattered(600)) {
        assert_solved(&river);
    }

    #[test]
    fn patchwork_rivers(seed: u64) {
        assert_solved(&rivers::patchwork(seed, 10, 90));
    }
}
