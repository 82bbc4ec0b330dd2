//! Known mistakes. Each is a model that makes it, to be compared with the solution's answers.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use frogjump::jump::next_jumps;

use crate::program::{Patience, Program};
use crate::suite::gaps;
use crate::{Case, Error, Fault};

const TIME_ALLOWED: Duration = Duration::from_secs(2);
const MAX_SAMPLE_STONES: usize = 16;

type Model = fn(&[u64]) -> bool;

const MISTAKES: &[(&str, &[Model])] = &[
    (
        "The first jump is not checked. It must be exactly 1, so a stone must lie at 1.",
        &[
            |stones| Search { start: (stones[1], 1), ..FAIR }.crosses(stones),
            |stones| Search { start: (stones[1], stones[1]), ..FAIR }.crosses(stones),
            |stones| Search { start: (1, 1), ..FAIR }.crosses(stones),
            |stones| Search { start: (0, 1), ..FAIR }.crosses(stones),
            |stones| stones.len() == 2 || FAIR.crosses(stones),
        ],
    ),
    (
        "What is visited is remembered by stone alone. A state is a stone and the jump that landed there.",
        &[
            |stones| Search { skips: |_, _| true, ..FAIR }.crosses(stones),
            |stones| Search { skips: |_, _| true, order: Order::LongFirst, ..FAIR }.crosses(stones),
            |stones| Search { skips: |_, _| true, order: Order::Breadth, ..FAIR }.crosses(stones),
        ],
    ),
    (
        "A longer arrival is taken to be always better. A fast frog cannot brake at once, so every arrival counts.",
        &[
            |stones| Search { skips: |old, new| old >= new, ..FAIR }.crosses(stones),
            |stones| {
                Search { skips: |old, new| old >= new, order: Order::LongFirst, ..FAIR }
                    .crosses(stones)
            },
            |stones| {
                Search { skips: |old, new| old >= new, order: Order::Breadth, ..FAIR }
                    .crosses(stones)
            },
            |stones| Search { allows: |last, jump| jump <= last + 1, ..FAIR }.crosses(stones),
            keeps_only_the_longest_arrival,
        ],
    ),
    (
        "It gives up at a stone that cannot be reached. The frog may jump over such a stone.",
        &[|stones| FAIR.reached(stones).len() == stones.len()],
    ),
    (
        "The frog never skips a stone. It may jump over any number of them.",
        &[|stones| {
            let jumps = gaps(stones);
            [0].iter()
                .chain(&jumps)
                .zip(&jumps)
                .all(|(&last, jump)| next_jumps(last).contains(jump))
        }],
    ),
    (
        "Distances are ignored, as when the jump is taken from indexes instead of positions.",
        &[|stones| FAIR.crosses(&Vec::from_iter(0..stones.len() as u64)), |stones| stones[1] == 1],
    ),
    (
        "The jump of k−1 is never tried.",
        &[|stones| {
            Search { allows: |last, jump| jump == last || jump == last + 1, ..FAIR }.crosses(stones)
        }],
    ),
    (
        "Jumping past the last stone counts as crossing. The frog must land on it.",
        &[|stones| {
            let reached = FAIR.reached(stones);
            let mut states =
                reached.iter().flat_map(|(stone, all)| all.iter().map(move |last| stone + last));
            states.any(|reach| reach + 1 >= stones[stones.len() - 1])
        }],
    ),
];

pub(crate) fn likely_cause(
    program: &Program,
    suite: &[Case],
    case: &Case,
    fault: &Fault,
) -> Result<Option<String>, Error> {
    let (stones, is_far) = (case.stones(), case.river.last() > 1 << 22);
    let top_speed = stones.len() as u64 - 1;
    let cause = match fault {
        Fault::WrongAnswer if top_speed > 20 && gaps(stones).into_iter().eq(1..=top_speed) => {
            &format!("Jumps are capped below {top_speed}. On 2,000 stones a jump can reach 1,999.")
        }
        Fault::MemoryLimit(_) | Fault::TimeLimit(_) if is_far => {
            "A table or a loop is sized by position, which can reach 2^31−1. Go by the stones instead."
        }
        Fault::Crash(said) if is_far && said.contains("overflow") => {
            "A sum overflows 32 bits, since a position can reach 2^31−1."
        }
        Fault::TimeLimit(_) if !case.crossable && (20..100).contains(&stones.len()) => {
            "The same states are searched again and again. Remember failures, not only successes.\n\
             `frogjump compare` on this river shows what that saves."
        }
        Fault::Crash(said) if stones.len() < 20 && is_endless_recursion(said) => {
            "The recursion never ends, as when a jump of 0 is allowed. A jump must be at least 1."
        }
        Fault::WrongAnswer if stones.len() <= 2 * MAX_SAMPLE_STONES => {
            return Ok(best_match(case, &sample(program, suite)?));
        }
        _ => return Ok(None),
    };
    Ok(Some(cause.into()))
}

fn is_endless_recursion(said: &str) -> bool {
    let signs =
        ["RecursionError", "StackOverflow", "stack-overflow", "overflowed its stack", "call stack"];
    signs.iter().any(|sign| said.contains(sign))
}

/// The solution's answers on as many small rivers as it gives in a moment.
fn sample(program: &Program, suite: &[Case]) -> Result<Vec<(Case, bool)>, Error> {
    let is_small =
        |case: &&Case| case.stones().len() <= MAX_SAMPLE_STONES && case.river.last() < 200;
    let cases: Vec<Case> = suite.iter().filter(is_small).cloned().collect();
    let (began, mut answers) = (Instant::now(), Vec::new());
    let patience =
        Patience { is_cancelled: &|| began.elapsed() > TIME_ALLOWED, ..program.patience() };
    program.ask(&cases, patience, |answer, _| {
        answers.push(answer);
        ControlFlow::Continue(())
    })?;
    Ok(cases.into_iter().zip(answers).collect())
}

/// A model matches if it fails on `failed`, and shares nine in ten of the rivers that either fails.
fn best_match(failed: &Case, sample: &[(Case, bool)]) -> Option<String> {
    let models =
        MISTAKES.iter().flat_map(|&(cause, models)| models.iter().map(move |model| (cause, model)));
    let scored = models.filter(|(_, model)| model(failed.stones()) != failed.crossable).filter_map(
        |(cause, model)| {
            let (mut shared, mut unshared) = (0, 0);
            for (case, answer) in sample {
                match model(case.stones()) == *answer {
                    true => shared += usize::from(*answer != case.crossable),
                    false => unshared += 1,
                }
            }
            (shared > 0 && shared >= 9 * unshared).then_some((unshared, cause))
        },
    );
    let mut scored: Vec<_> = scored.collect();
    let closest = scored.iter().map(|&(unshared, _)| unshared).min()?;
    // Two mistakes can give the very same answers.
    scored.retain(|&(unshared, _)| unshared == closest);
    scored.dedup();
    Some(Vec::from_iter(scored.iter().map(|&(_, cause)| cause)).join("\nOr: "))
}

/// A search with a handle for each thing that people get wrong.
#[derive(Clone, Copy)]
struct Search {
    start: (u64, u64),
    order: Order,
    /// Whether a jump may follow the last.
    allows: fn(u64, u64) -> bool,
    /// Whether an old arrival at a stone makes a new one look needless.
    skips: fn(u64, u64) -> bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    ShortFirst,
    LongFirst,
    Breadth,
}

const FAIR: Search = Search {
    start: (0, 0),
    order: Order::ShortFirst,
    allows: |last, jump| next_jumps(last).contains(&jump),
    skips: |old, new| old == new,
};

impl Search {
    fn crosses(self, stones: &[u64]) -> bool {
        self.reached(stones).contains_key(&stones[stones.len() - 1])
    }

    /// The arrivals at each stone that it reaches.
    fn reached(self, stones: &[u64]) -> HashMap<u64, HashSet<u64>> {
        let mut arrivals = HashMap::<u64, HashSet<u64>>::new();
        let mut waiting = VecDeque::from([self.start]);
        while let Some((stone, last)) = waiting.pop_front() {
            let known = arrivals.entry(stone).or_default();
            if known.iter().any(|&old| (self.skips)(old, last)) {
                continue;
            }
            known.insert(last);
            let ahead = stones.iter().filter(|&&to| to > stone).map(|&to| (to, to - stone));
            let next = ahead.filter(|&(_, jump)| (self.allows)(last, jump));
            match self.order {
                Order::ShortFirst => next.rev().for_each(|state| waiting.push_front(state)),
                Order::LongFirst => next.for_each(|state| waiting.push_front(state)),
                Order::Breadth => waiting.extend(next),
            }
        }
        arrivals
    }
}

fn keeps_only_the_longest_arrival(stones: &[u64]) -> bool {
    let mut longest = HashMap::from([(0, 0)]);
    for stone in stones {
        // The farthest stone jumps first, so the first arrival is the longest.
        for jump in longest.get(stone).copied().into_iter().flat_map(next_jumps) {
            longest.entry(stone + jump).or_insert(jump);
        }
    }
    longest.contains_key(&stones[stones.len() - 1])
}
