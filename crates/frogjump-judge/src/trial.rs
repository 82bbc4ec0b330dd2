//! Runs the suite, and finds out what it takes to repeat a failure.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::time::Duration;

use frogjump_terms::{Error, Fault, Solution};

use crate::options::{Options, Stage};
use crate::questioning::{Questioner, Tally};
use crate::{Accepted, Case, Failure, Problem, Repeats, Smallness, Verdict};
use crate::{growth, look_alike, schedule, shrink};

/// For all the cases of one seed together. LeetCode stops a solution far sooner.
const TIME_FOR_SUITE: Duration = Duration::from_secs(10 * 60);
/// A thorough check runs the suites of this many seeds.
const THOROUGH_SEEDS: u32 = 5;
/// For the tiny cases that are left when a larger one breaks a limit.
const TIME_FOR_TINY_CASES: Duration = Duration::from_secs(4);

/// Runs the solution on the problem's suite, and shrinks the first case that it fails.
pub fn check(
    problem: &dyn Problem,
    solution: &dyn Solution,
    options: Options,
) -> Result<Verdict, Error> {
    // Making the suite takes a moment, for which a failure on the learner's own cases does not wait.
    let suite = LazyCell::new(|| whole_suite(problem, options));
    let questioner = Questioner::new(problem, solution);
    let own = options.own_cases;
    let mut trial = Trial::new(questioner, options);
    let Some(mut failure) = trial.first_failure(|| &suite)? else {
        return trial.acceptance().map(Verdict::Accepted);
    };
    (options.progress)(Stage::Failing(&failure));
    if matches!(failure.repeats, Repeats::Alone(_))
        && !matches!(failure.fault, Fault::TooCostly { .. })
    {
        let is_from_suite = failure.cases > own.len();
        let untried = if is_from_suite { trial.untried(&suite) } else { Vec::new() };
        let (case, fault, smallness) =
            shrink::shrink(questioner, failure.case, failure.fault, untried, options)?;
        failure = Failure { case, fault, repeats: Repeats::Alone(smallness), ..failure };
        failure.diagnosis = look_alike::find(questioner, &suite, &failure)?;
    }
    Ok(Verdict::Failed(failure))
}

/// Runs the solution as [`check`] does, but only finds out whether it fails, and on what.
pub fn first_failure(
    problem: &dyn Problem,
    solution: &dyn Solution,
    options: Options,
) -> Result<Option<Failure>, Error> {
    let suite = LazyCell::new(|| whole_suite(problem, options));
    Trial::new(Questioner::new(problem, solution), options).first_failure(|| &suite)
}

/// Whether the solution still fails in the same way on the case of an earlier `failure`.
pub fn fails_again(
    problem: &dyn Problem,
    solution: &dyn Solution,
    failure: &Failure,
) -> Result<bool, Error> {
    let fault = Questioner::new(problem, solution).fault_alone(&failure.case)?;
    Ok(fault.is_some_and(|fault| match (&fault, &failure.fault) {
        (Fault::WrongAnswer(now), Fault::WrongAnswer(before)) => now == before,
        _ => fault.is_like(&failure.fault) && fault.line() == failure.fault.line(),
    }))
}

fn seeds(options: Options) -> u32 {
    if options.is_thorough { THOROUGH_SEEDS } else { 1 }
}

fn whole_suite(problem: &dyn Problem, options: Options) -> Vec<Case> {
    let mut suite = problem.suite(options.seed);
    suite.extend(problem.cases_against(options.multipliers));
    for further in 1..seeds(options) {
        let mut more = problem.suite(options.seed.wrapping_add(further.into()));
        let known: HashSet<_> = suite.iter().map(|case| &case.input).collect();
        more.retain(|case| !known.contains(&case.input));
        suite.extend(more);
    }
    suite
}

struct Trial<'a> {
    questioner: Questioner<'a>,
    options: Options<'a>,
    /// How many cases it is to run.
    planned: usize,
    /// The cases that were answered rightly so far, and the time that each took.
    passed: Vec<(&'a Case, Duration)>,
    /// The first crash that did not come again. It counts if no failure that repeats is found.
    passing_crash: Option<Failure>,
}

impl<'a> Trial<'a> {
    fn new(questioner: Questioner<'a>, options: Options<'a>) -> Self {
        let planned = options.own_cases.len();
        let questioner = questioner.within(TIME_FOR_SUITE * seeds(options) * options.slowness);
        Self { questioner, options, planned, passed: Vec::new(), passing_crash: None }
    }

    /// Runs the learner's own cases, and then the suite.
    fn first_failure(
        &mut self,
        suite: impl FnOnce() -> &'a [Case],
    ) -> Result<Option<Failure>, Error> {
        let found = match self.run(&Vec::from_iter(self.options.own_cases))? {
            None => self.run_suite(suite())?,
            found => found,
        };
        let is_unfinished = found.is_none() && self.passed.len() < self.planned;
        Ok(found.or(self.passing_crash.take()).or_else(|| is_unfinished.then(|| self.too_costly())))
    }

    /// The inputs that have not been answered, the smallest first.
    fn untried(&self, suite: &[Case]) -> Vec<Vec<i64>> {
        let passed: HashSet<_> = self.passed.iter().map(|(case, _)| &case.input).collect();
        let inputs = suite.iter().map(|case| &case.input).filter(|input| !passed.contains(input));
        let mut untried = Vec::from_iter(inputs.map(|input| input.numbers().to_vec()));
        untried.sort_by_key(Vec::len);
        untried
    }

    fn run_suite(&mut self, suite: &'a [Case]) -> Result<Option<Failure>, Error> {
        let own_cases = self.passed.len();
        self.planned += suite.len();
        let cases = schedule::order(self.questioner.problem, suite);
        let Some(failure) = self.run(&cases)? else { return Ok(None) };
        let is_tiny = |case: &&Case| case.input.weight() <= schedule::TINY;
        if !failure.fault.is_limit() || is_tiny(&&failure.case) {
            return Ok(Some(failure));
        }
        // Code that is both slow and wrong should hear first that it is wrong.
        let left = cases[self.passed.len() - own_cases..].iter().copied();
        self.questioner = self.questioner.within(TIME_FOR_TINY_CASES);
        Ok(self.run(&Vec::from_iter(left.filter(is_tiny)))?.or(Some(failure)))
    }

    /// Runs the cases up to the first failure, or until the suite's time is sure to run out.
    fn run(&mut self, mut cases: &[&'a Case]) -> Result<Option<Failure>, Error> {
        let mut batch_size = cases.len();
        while !cases.is_empty() {
            let batch = &cases[..batch_size.min(cases.len())];
            let tally = self.run_batch(batch)?;
            let answered = tally.passed.len();
            if tally.fault.is_none() {
                if answered < batch.len() {
                    break;
                }
                cases = &cases[answered..];
                continue;
            }
            match self.failure_in(batch, &tally)? {
                Some(
                    crash @ Failure { fault: Fault::Crash(_), repeats: Repeats::Sometimes, .. },
                ) => {
                    self.passing_crash.get_or_insert(crash);
                }
                Some(failure) => return Ok(Some(failure)),
                None => {}
            }
            // The case is fine alone. Perhaps many cases together were too heavy, or a program held
            // its answers back and failed on a later one. Smaller batches help with both.
            self.passed.push((batch[answered], Duration::ZERO));
            cases = &cases[answered + 1..];
            batch_size = (answered + 1).max(batch_size / 4).div_ceil(2);
        }
        Ok(None)
    }

    fn run_batch(&mut self, batch: &[&'a Case]) -> Result<Tally, Error> {
        let mut done = self.passed.len();
        let mut quickest = self.quickest();
        let mut time_left = self.questioner.time_left();
        self.show_progress(done);
        let tally = self.questioner.ask_copies(batch, self.questioner.copies(), &mut |took| {
            done += 1;
            quickest = quickest.min(took);
            time_left = time_left.saturating_sub(took);
            self.show_progress(done);
            // Even at its quickest pace the rest may not fit. The sample is run in any case.
            let least_needed = quickest.saturating_mul((self.planned - done) as u32);
            done < schedule::SAMPLE || least_needed <= time_left
        })?;
        self.passed.extend(batch.iter().copied().zip(tally.passed.iter().copied()));
        Ok(tally)
    }

    fn quickest(&self) -> Duration {
        self.passed.iter().map(|&(_, took)| took).min().unwrap_or(Duration::MAX)
    }

    fn too_costly(&self) -> Failure {
        let limit = TIME_FOR_SUITE * seeds(self.options);
        Failure {
            cases: self.passed.len(),
            case: self.slowest().0.clone(),
            fault: Fault::TooCostly { limit, quickest: self.quickest() },
            repeats: Repeats::Alone(Smallness::Unknown),
            diagnosis: None,
            small_case: None,
        }
    }

    /// The failure that ended a batch, unless it turns out to be none when it is tried again.
    fn failure_in(&self, batch: &[&Case], tally: &Tally) -> Result<Option<Failure>, Error> {
        let Some(fault) = tally.fault.clone() else { return Ok(None) };
        let index = tally.passed.len();
        let patient = self.questioner.without_deadline();
        let found = match patient.confirm(batch, tally)? {
            Some(fault) => Some((fault, Repeats::Alone(Smallness::Unknown))),
            None => {
                let copies = self.questioner.copies();
                let same_copy = batch[index % copies..index].iter().step_by(copies);
                let earlier = Vec::from_iter(same_copy.copied());
                explain_unrepeated(patient, &earlier, batch[index], fault)?
            }
        };
        Ok(found.map(|(fault, repeats)| Failure {
            cases: self.passed.len() + 1,
            case: batch[index].clone(),
            fault,
            repeats,
            diagnosis: None,
            small_case: None,
        }))
    }

    fn show_progress(&self, done: usize) {
        (self.options.progress)(Stage::Judging(done as f64 / self.planned as f64));
    }

    fn slowest(&self) -> (&'a Case, Duration) {
        // The first calls of a process also pay for loading code, so a large case is preferred.
        let largest = self.passed.iter().map(|(case, _)| case.input.size()).max().unwrap_or(0);
        let large = self.passed.iter().filter(|(case, _)| case.input.size() > largest / 100);
        *large.max_by_key(|(_, took)| took).expect("a suite has cases")
    }

    fn acceptance(&self) -> Result<Accepted, Error> {
        let (slowest, took) = self.slowest();
        // A cost that even the smallest case pays, as for a table of fixed size, hides the growth.
        let is_flat = self.passed.iter().all(|&(_, other)| other > took / 8);
        Ok(Accepted {
            cases: self.passed.len(),
            slowest: (slowest.clone(), took),
            growth: if is_flat {
                None
            } else {
                growth::measure(self.questioner.without_deadline(), took)?
            },
        })
    }
}

/// Decides whether a fault is real, when it came after `earlier` cases but does not show alone.
fn explain_unrepeated(
    questioner: Questioner,
    earlier: &[&Case],
    case: &Case,
    fault: Fault,
) -> Result<Option<(Fault, Repeats)>, Error> {
    let fails_after = |earlier: &[&Case]| -> Result<bool, Error> {
        let tally = questioner.ask(&[earlier, &[case]].concat())?;
        Ok(tally.fault.is_some() && tally.passed.len() == earlier.len())
    };
    if fault.is_limit() {
        return Ok(None);
    }
    if !fails_after(earlier)? {
        return Ok(Some((fault, Repeats::Sometimes)));
    }
    // State leaks between calls. Halve the earlier cases for as long as one half is enough.
    let mut needed = earlier;
    while needed.len() > 1 {
        needed = match needed.split_at(needed.len() / 2) {
            (first, _) if fails_after(first)? => first,
            (_, second) if fails_after(second)? => second,
            _ => break,
        };
    }
    Ok(Some((fault, Repeats::After(needed.iter().copied().cloned().collect()))))
}
