//! Makes a failing case small, while it keeps failing in the same way.

use std::collections::HashSet;
use std::iter::repeat_with;
use std::time::Duration;

use frogjump::jump::Dice;
use frogjump_terms::{Error, Fault};

use crate::case::says_crossable;
use crate::options::{Options, Stage};
use crate::questioning::Questioner;
use crate::{Case, Input, Smallness};

/// The work of all copies together.
const TIME_ALLOWED: Duration = Duration::from_secs(12);
/// Inputs of up to this many numbers are so cheap that thousands can be tried.
const SMALL: usize = 48;
/// On larger inputs the work outweighs the start of a process, so several copies share it.
const WORTH_SHARING: usize = 100;
/// Candidates are tried in batches, measured in numbers. The first batch is small, so that an early
/// find wastes little work. Later ones grow, so that a long search starts few copies.
const FIRST_BATCH: usize = 10_000;
const LARGEST_BATCH: usize = 500_000;
/// The random search gives up after this many inputs in a row that do not fail.
const RANDOM_TRIES: usize = 8_000;

pub(crate) fn shrink(
    questioner: Questioner,
    case: Case,
    fault: Fault,
    untried: Vec<Vec<i64>>,
    options: Options,
) -> Result<(Case, Fault, Smallness), Error> {
    let mut shrinker = Shrinker::new(questioner.within(TIME_ALLOWED), case, fault, options);
    let is_minimal = match shrinker.fault {
        // Each smaller case that timed out too would cost the whole limit again.
        Fault::TimeLimit(_) => false,
        Fault::WrongAnswer(_) => {
            shrinker.shrink_on_trust(untried)?;
            shrinker.shrink_fully()?
        }
        _ => shrinker.shrink_fully()?,
    };
    let input = &shrinker.best.input;
    let smallness = match input.list().len() {
        0 if is_minimal && !shrinker.fault.is_limit() => Smallness::Smallest,
        2 if input.river().is_some() => Smallness::Smallest,
        2.. if is_minimal => Smallness::EveryItemNeeded,
        _ => Smallness::Unknown,
    };
    Ok((shrinker.best, shrinker.fault, smallness))
}

struct Shrinker<'a> {
    questioner: Questioner<'a>,
    options: Options<'a>,
    /// The smallest failing case so far, and what goes wrong on it.
    best: Case,
    fault: Fault,
    /// Inputs that the solution gets right, so that none is asked twice.
    passed: HashSet<Input>,
    /// Whether a failure in a batch counts without being repeated alone.
    is_trusting: bool,
}

/// Which candidates are worth running.
#[derive(Clone, Copy, PartialEq)]
enum Candidates {
    All,
    /// A solution that wrongly says no seldom fails on a river that has lost its route, and our own
    /// engine sees that far sooner than the solution could.
    AsCrossable,
}

impl<'a> Shrinker<'a> {
    fn new(questioner: Questioner<'a>, best: Case, fault: Fault, options: Options<'a>) -> Self {
        Self { questioner, options, best, fault, passed: HashSet::new(), is_trusting: false }
    }

    /// Repeats only its last find alone, which saves starting a process for each of the others. If
    /// that one passes, state leaks between calls, and nothing that was found is kept.
    fn shrink_on_trust(&mut self, untried: Vec<Vec<i64>>) -> Result<(), Error> {
        let before = (self.best.clone(), self.fault.clone());
        self.is_trusting = true;
        if self.best.input.size() > SMALL {
            // A smaller input of the suite may fail too, which is a quicker start than any edit.
            self.adopt_first(untried.into_iter(), Candidates::AsCrossable)?;
        }
        self.apply_edits()?;
        self.is_trusting = false;
        if self.best.input != before.0.input {
            match self.questioner.without_deadline().fault_alone(&self.best)? {
                Some(fault) if fault.is_like(&self.fault) => self.fault = fault,
                _ => (self.best, self.fault) = before,
            }
        }
        Ok(())
    }

    /// Returns whether it has shown that no single number can be dropped.
    fn shrink_fully(&mut self) -> Result<bool, Error> {
        let (problem, deadline) = (self.questioner.problem, self.questioner.deadline);
        let mut dice = Dice::new(self.options.seed);
        loop {
            self.apply_edits()?;
            let input = self.best.input.clone();
            if self.adopt_first(problem.without_one(&input), Candidates::All)?.is_some() {
                continue;
            }
            let is_late = self.questioner.is_late();
            if is_late || self.fault.is_limit() || !(4..=SMALL).contains(&input.size()) {
                return Ok(!is_late);
            }
            // No single edit helps, so try random ones. That stops at half time, to leave time for
            // shrinking whatever it finds.
            self.questioner.deadline = deadline - TIME_ALLOWED / 2;
            let random = repeat_with(|| problem.random_neighbour(&input, &mut dice));
            let found = self.adopt_first(random.take(RANDOM_TRIES), Candidates::AsCrossable)?;
            self.questioner.deadline = deadline;
            if found.is_none() {
                return Ok(true);
            }
        }
    }

    /// Applies the problem's edits until none of them helps.
    fn apply_edits(&mut self) -> Result<(), Error> {
        let problem = self.questioner.problem;
        // The edits before one that helped have just failed, and would mostly fail again. On a large
        // input that is costly, so they wait until the later ones are used up.
        let mut put_off = 0;
        loop {
            let input = self.best.input.clone();
            (self.options.progress)(Stage::Shrinking(&self.fault, input.size()));
            let mut edits = problem.shorter(&input);
            // Lower numbers would bring a case to the very edge of a time or memory limit, where it
            // fails only now and then.
            if !self.fault.is_limit() {
                edits = Box::new(edits.chain(problem.lower(&input)));
            }
            let worth_running =
                if input.size() <= SMALL { Candidates::All } else { Candidates::AsCrossable };
            put_off = match self.adopt_first(edits.skip(put_off), worth_running)? {
                Some(index) if self.best.input.size() > SMALL => put_off + index,
                None if put_off == 0 => return Ok(()),
                _ => 0,
            };
        }
    }

    /// Takes the first input that is smaller and fails alone, and returns its index.
    fn adopt_first(
        &mut self,
        inputs: impl Iterator<Item = Vec<i64>>,
        worth_running: Candidates,
    ) -> Result<Option<usize>, Error> {
        let mut inputs = inputs.enumerate();
        let mut batch_size = FIRST_BATCH;
        loop {
            let (indexes, batch) = self.next_batch(&mut inputs, worth_running, batch_size);
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(adopted) = self.adopt_from(&Vec::from_iter(&batch))? {
                return Ok(Some(indexes[adopted]));
            }
            batch_size = LARGEST_BATCH.min(4 * batch_size);
        }
    }

    fn adopt_from(&mut self, batch: &[&Case]) -> Result<Option<usize>, Error> {
        let copies =
            if self.best.input.size() > WORTH_SHARING { self.questioner.copies() } else { 1 };
        let mut cases = batch;
        while !cases.is_empty() && !self.questioner.is_late() {
            let tally = self.questioner.ask_copies(cases, copies, &mut |_| true)?;
            let (passed, rest) = cases.split_at(tally.passed.len());
            self.passed.extend(passed.iter().map(|case| case.input.clone()));
            let Some(fault) = &tally.fault else { break };
            let counted = match fault.is_like(&self.fault) {
                true if self.is_trusting => Some(fault.clone()),
                true => self.questioner.confirm(cases, &tally)?,
                false => None,
            };
            if let Some(fault) = counted.filter(|fault| fault.is_like(&self.fault)) {
                (self.best, self.fault) = (rest[0].clone(), fault);
                return Ok(Some(batch.len() - rest.len()));
            }
            cases = &rest[1..];
        }
        Ok(None)
    }

    /// The next cases that are worth running, and their indexes among the inputs.
    fn next_batch(
        &self,
        inputs: impl Iterator<Item = (usize, Vec<i64>)>,
        worth_running: Candidates,
        batch_size: usize,
    ) -> (Vec<usize>, Vec<Case>) {
        let any_answer =
            worth_running == Candidates::All || !matches!(self.fault, Fault::WrongAnswer(_));
        let is_alike =
            |case: &Case| says_crossable(&case.expected) == says_crossable(&self.best.expected);
        let size = |input: &[i64]| (input.len(), self.questioner.problem.magnitude(input));
        let mut in_batch = HashSet::new();
        inputs
            .take_while(|_| !self.questioner.is_late())
            .filter(|(_, input)| size(input) < size(self.best.input.numbers()))
            .filter_map(|(index, input)| {
                Some((index, self.questioner.problem.case(self.best.kind, input)?))
            })
            .filter(|(_, case)| any_answer || is_alike(case))
            .filter(|(_, case)| {
                !self.passed.contains(&case.input) && in_batch.insert(case.input.clone())
            })
            .take((batch_size / self.best.input.size()).max(1))
            .unzip()
    }
}
