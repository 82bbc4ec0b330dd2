//! Timing and tables.

use std::hint::black_box;
use std::time::Instant;

use frogjump::jump::{Family, River};

/// The answer of `work` and its best time in seconds, over a third of a second and at least one run.
pub(crate) fn time<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let (began, mut best, mut repeats) = (Instant::now(), f64::MAX, 1);
    loop {
        let start = Instant::now();
        (1..repeats).for_each(|_| drop(black_box(work())));
        let answer = black_box(work());
        let took = start.elapsed().as_secs_f64();
        best = best.min(took / f64::from(repeats));
        if began.elapsed().as_secs_f64() > 0.33 {
            return (answer, best);
        }
        // Very short work is repeated, so that the clock's own cost does not count.
        repeats *= if took < 20e-6 { 2 } else { 1 };
    }
}

pub(crate) fn river(family: &str, stones: usize) -> River {
    Family::named(family).expect("a family").river(stones, 0).expect("an allowed size")
}

/// Every family that allows this size.
pub(crate) fn rivers(stones: usize) -> impl Iterator<Item = (&'static str, River)> {
    Family::ALL
        .iter()
        .filter_map(move |family| Some((family.name(), family.river(stones, 0).ok()?)))
}

pub(crate) fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n");
    row(columns);
    row(&vec!["---"; columns.len()]);
}

pub(crate) fn row(cells: &[&str]) {
    let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>15}")).collect();
    println!("| {} |", cells.join(" | "));
}

pub(crate) fn seconds(time: f64) -> String {
    match time {
        ..1e-6 => format!("{:.1} ns", time * 1e9),
        ..1e-3 => format!("{:.1} µs", time * 1e6),
        ..1.0 => format!("{:.1} ms", time * 1e3),
        _ => format!("{time:.2} s"),
    }
}

pub(crate) fn times(ratio: f64) -> String {
    format!("{ratio:.*}×", if ratio < 10.0 { 2 } else { 0 })
}
