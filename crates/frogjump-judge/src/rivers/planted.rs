//! Random rivers that sit on the edge between crossable and not.
//!
//! Decoys are added for as long as they open no new route. A solution that loses any state of the
//! planted route then says no, and one that invents a state in a near miss is likely to say yes.

use std::collections::BTreeSet;
use std::iter::repeat_with;
use std::num::NonZeroU64;

use frogjump::jump::{Dice, River, Solver, next_jumps};

use super::{MAX_POSITION, from_gaps, gaps};

/// Each try solves the whole river, so tries are few, and a large river gets many decoys in each.
const DECOY_TRIES: usize = 80;

pub(super) fn route_among_decoys(size: usize, dice: &mut Dice) -> Vec<u64> {
    let route = route(size, dice);
    let routes = count_routes(&route);
    with_decoys(route, size, dice, |stones| count_routes(stones) == routes)
}

/// A route with one jump out of step, among decoys that do not repair it.
pub(super) fn near_miss(size: usize, dice: &mut Dice) -> Vec<u64> {
    loop {
        let mut jumps = gaps(&route(size, dice));
        let last = jumps.len() - 1;
        let flaw = if dice.chance(30) { last } else { dice.roll(1..=last as u64) as usize };
        let before = jumps[flaw - 1];
        let wrong = if before > 2 && dice.chance(50) { before - 2 } else { before + 2 };
        // The rest keeps in step with the wrong jump.
        let was = jumps[flaw];
        jumps[flaw..]
            .iter_mut()
            .for_each(|jump| *jump = (*jump + wrong).saturating_sub(was).max(1));
        let stones = from_gaps(jumps);
        if !is_crossable(&stones) {
            return with_decoys(stones, size, dice, |stones| !is_crossable(stones));
        }
    }
}

/// A crowded stretch, then a lane that only one of the many arrivals at its end can enter.
pub(super) fn hidden_arrival(size: usize, dice: &mut Dice) -> Vec<u64> {
    let lane = dice.roll(2..=5).min(size as u64 / 3);
    let jumps = crowd(size - 1 - lane as usize, dice);
    let needed = *pick(&last_arrivals(&jumps), dice);
    from_gaps(jumps.into_iter().chain(needed + 1..=needed + lane))
}

/// Many useless states, then many needed ones at every speed. If two states are ever taken for one,
/// as by a careless key, a needed one is lost.
pub(super) fn crowd_then_lane(size: usize, dice: &mut Dice) -> Vec<u64> {
    let mut jumps = crowd(size / 2, dice);
    let arrivals = last_arrivals(&jumps);
    let speed = arrivals[arrivals.len() - 1];
    // The lane speeds up from the fastest arrival, so no other arrival can enter it.
    let getaway = dice.roll(2..=speed + 2);
    jumps.extend((speed + 1..speed + getaway).chain((dice.roll(1..=speed)..speed + getaway).rev()));
    wander(&mut jumps, size - 1, dice);
    jumps.truncate(size - 1);
    from_gaps(jumps)
}

/// A patchy river whose last stone needs an arrival that the one before it just lacks.
pub(super) fn out_of_reach(size: usize, dice: &mut Dice) -> Vec<u64> {
    loop {
        let mut stones = route(size - 1, dice);
        let end = stones[stones.len() - 1];
        let patch = (1..end).rev().skip(dice.roll(0..=3) as usize).filter(|_| dice.chance(85));
        stones.extend(patch.take((size - 1).saturating_sub(stones.len())));
        stones.sort_unstable();
        stones.dedup();
        let arrivals = last_arrivals(&gaps(&stones));
        let arrival = *pick(&arrivals, dice);
        stones.push(end + if arrival > 2 && dice.chance(50) { arrival - 2 } else { arrival + 2 });
        if !is_crossable(&stones) {
            return stones;
        }
    }
}

/// The frog brakes to a halt. Lanes to that place and to the goal begin on a stone that it flew over,
/// and are open only to a frog that turns round or starts afresh.
pub(super) fn false_start(size: usize, dice: &mut Dice) -> Vec<u64> {
    let hill = |top: u64| from_gaps((1..top).chain((1..=top).rev()));
    loop {
        let top = size as u64 / 4;
        let lesser = dice.roll(top / 2..=top - 1);
        let mut to_goal = Vec::from_iter(1..=dice.roll(3..=top));
        while to_goal.iter().sum::<u64>() <= lesser * lesser {
            to_goal.push(dice.roll(next_jumps(to_goal[to_goal.len() - 1])));
        }
        let start = top * top - lesser * lesser;
        let lanes = hill(lesser).into_iter().chain(from_gaps(to_goal)).map(|stone| start + stone);
        let stones = Vec::from_iter(lanes.chain(hill(top)).collect::<BTreeSet<_>>());
        if !is_crossable(&stones) {
            return stones;
        }
    }
}

/// The gaps of a crowded stretch, each 1 or 2.
fn crowd(length: usize, dice: &mut Dice) -> Vec<u64> {
    let crowding = dice.roll(60..=100);
    let gap = || if dice.chance(crowding) { 1 } else { 2 };
    [1].into_iter().chain(repeat_with(gap)).take(length).collect()
}

/// The arrivals at the end of a crossable river.
fn last_arrivals(gaps: &[u64]) -> Vec<u64> {
    let cut_off = river(&from_gaps(gaps.iter().copied().chain([MAX_POSITION]))).cross();
    cut_off.stuck().expect("no jump clears the last gap").arrivals.clone()
}

/// A random legal route with fewer than `size` stones, which leaves room for decoys.
fn route(size: usize, dice: &mut Dice) -> Vec<u64> {
    let mut jumps = vec![1];
    wander(&mut jumps, (size * dice.roll(40..=80) as usize / 100).max(2), dice);
    from_gaps(jumps)
}

/// Adds legal jumps. The frog keeps to one mood for a while: speeding up, braking or drifting.
fn wander(jumps: &mut Vec<u64>, length: usize, dice: &mut Dice) {
    let mut mood = if jumps.len() == 1 { &(1..=2) } else { &(0..=2) };
    while jumps.len() < length {
        if dice.roll(0..=length as u64 / 3) == 0 {
            mood = pick(&[0..=0, 0..=1, 0..=2, 1..=2, 2..=2], dice);
        }
        let last = jumps[jumps.len() - 1];
        jumps.push((last + dice.roll(mood.clone()) - 1).max(1));
    }
}

pub(super) fn pick<'a, T>(items: &'a [T], dice: &mut Dice) -> &'a T {
    &items[dice.roll(0..=items.len() as u64 - 1) as usize]
}

fn with_decoys(
    mut stones: Vec<u64>,
    size: usize,
    dice: &mut Dice,
    keeps_its_point: impl Fn(&[u64]) -> bool,
) -> Vec<u64> {
    let goal = stones[stones.len() - 1];
    for _ in 0..DECOY_TRIES {
        let room = size.saturating_sub(stones.len());
        if room == 0 {
            break;
        }
        let length = dice.roll(1..=3 + size as u64 / 20) as usize;
        let decoys = false_trail(&stones, dice).take(length.min(room));
        let mut tried = stones.clone();
        tried.extend(decoys.filter(|&decoy| decoy < goal));
        tried.sort_unstable();
        tried.dedup();
        if tried.len() > stones.len() && keeps_its_point(&tried) {
            stones = tried;
        }
    }
    stones
}

/// Landings that branch off from some stone, mostly at a speed that the frog could have there.
fn false_trail(stones: &[u64], dice: &mut Dice) -> impl Iterator<Item = u64> {
    let fork = dice.roll(1..=stones.len() as u64 - 1) as usize;
    let from = fork.saturating_sub(dice.roll(1..=2) as usize);
    let mut position = stones[fork];
    let mut jump = if dice.chance(80) { position - stones[from] } else { 1 };
    repeat_with(move || {
        jump = dice.roll(next_jumps(jump));
        position += jump;
        position
    })
}

fn river(stones: &[u64]) -> River {
    River::new(stones).expect("gaps are positive")
}

fn is_crossable(stones: &[u64]) -> bool {
    river(stones).can_cross()
}

fn count_routes(stones: &[u64]) -> u64 {
    Solver::new(&river(stones)).count_routes_modulo(NonZeroU64::MAX)
}
