//! Runs the suite, and finds out what it takes to repeat a failure.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use crate::program::{Patience, Program};
use crate::suite::MAX_STONES;
use crate::{Accepted, Case, Error, Failure, Fault, Outcome, Repeats, Stage};
use crate::{mistakes, shrink};

/// Each may take a gigabyte.
const MAX_WORKERS: usize = 2;
const MAX_BATCH_RIVERS: usize = 250;
/// That of one river of the greatest size.
const MAX_BATCH_COST: usize = MAX_STONES * MAX_STONES;

/// A fault on the river at `index` in the suite.
struct Finding {
    index: usize,
    fault: Fault,
    repeats: Option<Repeats>,
}

pub(crate) fn run(program: &Program, suite: &[Case]) -> Result<Outcome, Error> {
    let (findings, slowest) = run_batches(program, suite)?;
    let Some(Finding { index, fault, repeats }) = findings.into_iter().min_by_key(|it| it.index)
    else {
        let (took, index) = slowest;
        let slowest = (suite[index].clone(), took);
        return Ok(Outcome::Accepted(Accepted { cases: suite.to_vec(), slowest }));
    };
    let (cases, case) = (index + 1, suite[index].clone());
    if let Some(repeats) = repeats {
        return Ok(Outcome::Failed(Failure { cases, case, fault, repeats, likely_cause: None }));
    }
    let (case, fault, smallness) = shrink::shrink(program, case, fault)?;
    let likely_cause = mistakes::likely_cause(program, suite, &case, &fault)?;
    let repeats = Repeats::Alone(smallness);
    Ok(Outcome::Failed(Failure { cases, case, fault, repeats, likely_cause }))
}

/// A time, and the index of the river that took it.
type Timing = (Duration, usize);

/// Batches depend on the suite alone and the earliest failure wins, so it does not matter which
/// worker is the faster.
fn run_batches(program: &Program, suite: &[Case]) -> Result<(Vec<Finding>, Timing), Error> {
    let batches = batches(suite);
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let first_failed = AtomicUsize::new(usize::MAX);
    let work = || -> Result<(Option<Finding>, Timing), Error> {
        let mut slowest = Timing::default();
        while let Some(batch) = batches.get(next.fetch_add(1, Relaxed)) {
            let is_cancelled = || first_failed.load(Relaxed) < batch.start;
            if is_cancelled() {
                break;
            }
            let patience = Patience { is_cancelled: &is_cancelled, ..program.patience() };
            let found =
                run_batch(program, &suite[..batch.end], batch.start, patience, &mut slowest);
            if !matches!(found, Ok(None)) {
                first_failed.fetch_min(batch.start, Relaxed);
                return Ok((found?, slowest));
            }
            let done = done.fetch_add(1, Relaxed) + 1;
            (program.options().progress)(Stage::Judging(done as f64 / batches.len() as f64));
        }
        Ok((None, slowest))
    };
    // Two copies of the user's own command might get in each other's way.
    let most = if program.harnessed.is_some() { MAX_WORKERS } else { 1 };
    let count = thread::available_parallelism().map_or(1, usize::from).min(most);
    let results: Result<(Vec<_>, Vec<_>), Error> = thread::scope(|scope| {
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("a worker does not panic")).collect()
    });
    let (findings, timings) = results?;
    Ok((findings.into_iter().flatten().collect(), timings.into_iter().max().unwrap_or_default()))
}

fn batches(suite: &[Case]) -> Vec<std::ops::Range<usize>> {
    let (mut batches, mut start, mut cost) = (Vec::new(), 0, 0);
    for (index, case) in suite.iter().enumerate() {
        cost += case.stones().len().pow(2);
        let end = index + 1;
        if cost >= MAX_BATCH_COST || end - start == MAX_BATCH_RIVERS || end == suite.len() {
            batches.push(start..end);
            (start, cost) = (end, 0);
        }
    }
    batches
}

/// Runs `cases[start..]`, and looks into any fault.
fn run_batch(
    program: &Program,
    cases: &[Case],
    mut start: usize,
    patience: Patience,
    slowest: &mut Timing,
) -> Result<Option<Finding>, Error> {
    let mut stride = cases.len() - start;
    while start < cases.len() && !(patience.is_cancelled)() {
        let batch = &cases[start..cases.len().min(start + stride)];
        let run = program.judge(batch, patience)?;
        *slowest = run.passed.iter().copied().zip(start..).fold(*slowest, Timing::max);
        let index = start + run.passed.len();
        let Some(fault) = run.fault.clone() else {
            start = index;
            continue;
        };
        if let Some(fault) = program.confirm(batch, &run, patience)? {
            return Ok(Some(Finding { index, fault, repeats: None }));
        }
        if !fault.is_limit() && fails_last(program, &cases[start..=index], patience)? {
            let earlier = culprits(program, &cases[start..index], &cases[index], patience)?;
            return Ok(Some(Finding { index, fault, repeats: Some(Repeats::After(earlier)) }));
        }
        if let Fault::WrongAnswer = fault {
            return Ok(Some(Finding { index, fault, repeats: Some(Repeats::Sometimes) }));
        }
        // The load of many rivers was to blame, or a command held its answers back.
        (start, stride) = (index + 1, stride.div_ceil(2));
    }
    Ok(None)
}

fn fails_last(program: &Program, cases: &[Case], patience: Patience) -> Result<bool, Error> {
    let run = program.judge(cases, patience)?;
    Ok(run.fault.is_some() && run.passed.len() + 1 == cases.len())
}

/// Halves the rivers that must come before `victim`, for as long as one half will do.
fn culprits(
    program: &Program,
    mut earlier: &[Case],
    victim: &Case,
    patience: Patience,
) -> Result<Vec<Case>, Error> {
    let spoils = |half: &[Case]| {
        fails_last(program, &[half, std::slice::from_ref(victim)].concat(), patience)
    };
    while earlier.len() > 1 {
        earlier = match earlier.split_at(earlier.len() / 2) {
            (first, _) if spoils(first)? => first,
            (_, second) if spoils(second)? => second,
            _ => break,
        };
    }
    Ok(earlier.to_vec())
}
