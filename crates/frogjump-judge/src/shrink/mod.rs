//! Makes a failing river small, while it keeps failing in the same way.

mod edits;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use frogjump::jump::{Dice, River};

use crate::program::{Patience, Program};
use crate::{Case, Error, Fault, Smallness, Stage};

const TIME_ALLOWED: Duration = Duration::from_secs(12);
/// Up to this size, rivers are so cheap that thousands can be tried.
const SMALL: usize = 48;
/// Batches grow: an early find wastes little work, and a long search starts few processes.
const STONES_PER_BATCH: [usize; 2] = [10_000, 500_000];
/// How many rivers in a row the random search may try in vain.
const RANDOM_TRIES: usize = 8_000;

pub(crate) fn shrink(
    program: &Program,
    case: Case,
    fault: Fault,
) -> Result<(Case, Fault, Smallness), Error> {
    let mut shrinker = Shrinker::new(program, case, fault);
    let is_complete = match shrinker.fault {
        Fault::TimeLimit(limit) if limit > TIME_ALLOWED / 10 => {
            shrinker.descend_impatiently()?;
            false
        }
        _ => shrinker.run()?,
    };
    let smallness = match shrinker.best.stones().len() {
        2 => Smallness::Smallest,
        _ if is_complete => Smallness::EveryStoneNeeded,
        _ => Smallness::Unknown,
    };
    Ok((shrinker.best, shrinker.fault, smallness))
}

struct Shrinker<'a> {
    program: &'a Program<'a>,
    best: Case,
    fault: Fault,
    tried: HashSet<River>,
    per_river: Duration,
    deadline: Instant,
}

impl<'a> Shrinker<'a> {
    fn new(program: &'a Program, best: Case, fault: Fault) -> Self {
        let (per_river, deadline) = (program.patience().per_river, Instant::now() + TIME_ALLOWED);
        Self { program, best, fault, tried: HashSet::new(), per_river, deadline }
    }

    /// For a time-out, where every failure would cost the whole limit. A stricter limit is quicker,
    /// and finds the same river if the solution is stuck in a loop.
    fn descend_impatiently(&mut self) -> Result<(), Error> {
        let mut hasty = Self::new(self.program, self.best.clone(), self.fault.clone());
        (hasty.per_river, hasty.deadline) =
            (self.per_river / 40, Instant::now() + TIME_ALLOWED / 4);
        hasty.descend()?;
        if hasty.best.river != self.best.river
            && let Some(fault) = self.program.judge_alone(&hasty.best, self.program.patience())?
            && fault.is_like(&self.fault)
        {
            self.best = hasty.best;
        }
        Ok(())
    }

    /// Returns whether it has shown that no single stone can be dropped.
    fn run(&mut self) -> Result<bool, Error> {
        let mut dice = Dice::new(self.program.options().seed);
        let end = self.deadline;
        loop {
            self.descend()?;
            let stones = self.best.stones().to_vec();
            if self.adopt_first(edits::drop_runs(&stones, 1), Answers::Any)? {
                continue;
            }
            if self.is_late() || self.fault.is_limit() || !(4..=SMALL).contains(&stones.len()) {
                return Ok(!self.is_late());
            }
            // The random search leaves time to descend from what it finds.
            self.deadline = end - TIME_ALLOWED / 2;
            let leaps =
                std::iter::repeat_with(|| edits::leap(&stones, &mut dice)).take(RANDOM_TRIES);
            let has_leapt = self.adopt_first(leaps, Answers::Same)?;
            self.deadline = end;
            if !has_leapt {
                return Ok(true);
            }
        }
    }

    /// Applies the edits until none helps.
    fn descend(&mut self) -> Result<(), Error> {
        loop {
            (self.program.options().progress)(Stage::Shrinking(self.best.stones().len()));
            let river = self.best.river.clone();
            // Lower positions would only creep up to the edge of a limit, where the fault comes and goes.
            let lower = edits::lower_positions(river.stones()).filter({
                let is_limit = self.fault.is_limit();
                move |_| !is_limit
            });
            let answers = if river.stones().len() <= SMALL { Answers::Any } else { Answers::Same };
            if !self.adopt_first(edits::fewer_stones(&river).chain(lower), answers)? {
                return Ok(());
            }
        }
    }

    /// Takes the first candidate that is smaller and fails alone, and returns whether there was one.
    fn adopt_first(
        &mut self,
        mut candidates: impl Iterator<Item = Vec<u64>>,
        answers: Answers,
    ) -> Result<bool, Error> {
        let deadline = self.deadline;
        let is_late = || Instant::now() > deadline;
        let patience = Patience { per_river: self.per_river, is_cancelled: &is_late };
        let [mut stones, most] = STONES_PER_BATCH;
        while !is_late() {
            let batch = self.next_batch(&mut candidates, answers, stones);
            stones = most.min(4 * stones);
            if batch.is_empty() {
                break;
            }
            let mut rest = &batch[..];
            while !rest.is_empty() && !is_late() {
                let run = self.program.judge(rest, patience)?;
                let (passed, after) = rest.split_at(run.passed.len());
                self.tried.extend(passed.iter().map(|case| case.river.clone()));
                let (Some(fault), [suspect, after @ ..]) = (&run.fault, after) else { break };
                if fault.is_like(&self.fault)
                    && let Some(fault) = self.program.confirm(rest, &run, patience)?
                    && fault.is_like(&self.fault)
                {
                    (self.best, self.fault) = (suspect.clone(), fault);
                    return Ok(true);
                }
                rest = after;
            }
        }
        Ok(false)
    }

    fn next_batch(
        &self,
        candidates: impl Iterator<Item = Vec<u64>>,
        answers: Answers,
        stones: usize,
    ) -> Vec<Case> {
        let any_answer = answers == Answers::Any || !matches!(self.fault, Fault::WrongAnswer);
        let mut fresh = HashSet::new();
        candidates
            .take_while(|_| !self.is_late())
            .filter(|stones| size(stones) < size(self.best.stones()))
            .filter_map(|stones| Case::new(self.best.kind, stones))
            .filter(|case| any_answer || case.crossable == self.best.crossable)
            .filter(|case| !self.tried.contains(&case.river) && fresh.insert(case.river.clone()))
            .take(stones / self.best.stones().len())
            .collect()
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }
}

/// Which candidates are worth running. A solution that wrongly says no seldom fails on a river that
/// has lost its route, and our own engine sees that far sooner.
#[derive(Clone, Copy, PartialEq)]
enum Answers {
    Same,
    Any,
}

fn size(stones: &[u64]) -> (usize, Option<&u64>) {
    (stones.len(), stones.last())
}
