//! Tries many variants of a solution in one build, on ever more cases, dropping most at the first.
//!
//! Passing here proves nothing. It only picks the variants that are worth the whole suite.

use std::collections::BTreeSet;
use std::time::Duration;

use frogjump_judge::{Case, QuickCases};
use frogjump_runner::{Bundle, Program, Unit};
use frogjump_terms::{CrashKind, Error, Fault, Language, Mistake, Reply};

use crate::bench::Bench;
use crate::patch::{self, Patch};

/// A variant goes on after this many light cases only if it does better on them than the original.
const CHECKPOINTS: [usize; 3] = [4, 12, usize::MAX];
/// The larger cases are run on this many variants at a time, until some get through.
const GROUP_SIZE: usize = 16;
/// Steps bound most runs. This is for the work that is not counted, such as that of a library.
const QUICK_TIME_LIMIT: Duration = Duration::from_millis(700);
const FEWEST_STEPS: u64 = 2_000;

/// How far a variant gets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Reach {
    /// It fails on a light case.
    Errs,
    /// It is right on those, and wrong on a larger one.
    Wrong,
    /// It is right for as long as its steps last.
    Slow,
    /// Nothing was found against it.
    Passes,
}

/// What came of a variant that does better than the original.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) reach: Reach,
    /// One for each light case.
    pub(super) marks: Vec<Mark>,
    pub(super) badness: usize,
    /// It makes the failing input right, and no other wrong, and removes at least half of the errors.
    pub(super) is_plain_gain: bool,
    /// The smallest case that it makes right.
    pub(super) gained: Option<Case>,
}

/// How a variant did on one case.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Mark {
    Right,
    Wrong,
    NoAnswer,
    OutOfSteps,
}

/// A case with no answer counts as worse than one with a wrong answer.
fn badness(marks: &[Mark]) -> usize {
    let of_one = |mark: &Mark| match mark {
        Mark::Right => 0,
        Mark::Wrong => 2,
        Mark::NoAnswer | Mark::OutOfSteps => 3,
    };
    marks.iter().map(of_one).sum()
}

/// What the marks on the light cases show, unless the variant is of no use.
fn outcome(marks: &[Mark], original: &[Mark], cases: &[&Case]) -> Option<Outcome> {
    let is_better = marks.len() == original.len() && badness(marks) < badness(original).max(1);
    let fixes_first = original[0] != Mark::Right && marks.first() == Some(&Mark::Right);
    let errors = |marks: &[Mark]| marks.iter().filter(|&&mark| mark != Mark::Right).count();
    let is_never_worse =
        marks.iter().zip(original).all(|(&new, &old)| old != Mark::Right || new == old);
    // One that fixes the failing input and breaks others may have uncovered a second mistake.
    (is_better || fixes_first && marks.len() > CHECKPOINTS[0]).then(|| Outcome {
        reach: Reach::Errs,
        marks: marks.into(),
        gained: (0..marks.len())
            .filter(|&at| marks[at] == Mark::Right && original[at] != Mark::Right)
            .map(|at| cases[at])
            .min_by_key(|case| case.input.weight())
            .cloned(),
        badness: if is_better { badness(marks) } else { usize::MAX },
        is_plain_gain: is_better
            && fixes_first
            && is_never_worse
            && 2 * errors(marks) <= errors(original),
    })
}

/// What every round is screened with.
pub(super) struct Screen<'a> {
    pub(super) bench: Bench<'a>,
    pub(super) unit: &'a Unit,
    pub(super) cases: &'a QuickCases,
}

impl Screen<'_> {
    /// For each variant, its outcome if it compiles and does better than the original.
    pub(super) fn run(&self, variants: &[Vec<Patch>]) -> Result<Vec<Option<Outcome>>, Error> {
        let mut results = vec![None; variants.len()];
        let mut kept = Vec::from_iter(0..variants.len());
        while !kept.is_empty() {
            let chosen = Vec::from_iter(kept.iter().map(|&index| variants[index].clone()));
            let texts = chosen
                .iter()
                .map(|patches| patch::apply(&Vec::from_iter(patches), &self.unit.text));
            let bundle = Bundle::new(self.unit, &Vec::from_iter(texts));
            let built = self.bench.host.build(bundle.unit.clone(), self.bench.caller);
            let screened = match built.and_then(|it| Trial::new(self, &*it, &chosen)?.run()) {
                Err(Error::Compile(error)) => {
                    let broken = error.all_lines.iter().filter_map(|&line| bundle.variant_on(line));
                    let broken = BTreeSet::from_iter(broken);
                    if broken.first().is_some_and(|&first| first > 0) {
                        broken.into_iter().rev().for_each(|variant| _ = kept.remove(variant - 1));
                        continue;
                    }
                    self.run_apart(&chosen)?
                }
                screened => screened?,
            };
            kept.drain(..).zip(screened).for_each(|(index, result)| results[index] = result);
        }
        Ok(results)
    }

    /// For a bundle whose errors are in no one variant.
    fn run_apart(&self, variants: &[Vec<Patch>]) -> Result<Vec<Option<Outcome>>, Error> {
        let alone = self.bench.host.build(Bundle::new(self.unit, &[]).unit, self.bench.caller);
        match (alone, variants.len()) {
            // This file cannot be bundled at all, so the suite must try each variant by itself.
            (Err(Error::Compile(_)), count) => {
                let untried = Outcome {
                    reach: Reach::Passes,
                    marks: Vec::new(),
                    badness: 0,
                    is_plain_gain: false,
                    gained: None,
                };
                Ok(vec![Some(untried); count])
            }
            (Err(error), _) => Err(error),
            (Ok(_), 1) => Ok(vec![None]),
            (Ok(_), count) => {
                Ok([self.run(&variants[..count / 2])?, self.run(&variants[count / 2..])?].concat())
            }
        }
    }
}

/// One bundle that has been built.
struct Trial<'a> {
    screen: &'a Screen<'a>,
    program: &'a dyn Program,
    /// Those in the bundle, after the original.
    variants: &'a [Vec<Patch>],
    /// The steps that the original takes on a tiny input. Filling a table of fixed size takes many.
    overhead: u64,
}

impl<'a> Trial<'a> {
    fn new(
        screen: &'a Screen,
        program: &'a dyn Program,
        variants: &'a [Vec<Patch>],
    ) -> Result<Self, Error> {
        let mut trial = Self { screen, program, variants, overhead: FEWEST_STEPS };
        let most = if screen.unit.language == Language::Python { 200_000 } else { 10_000_000 };
        let mut unfinished = Vec::from_iter(screen.cases.light.iter().take(4));
        while trial.overhead <= most {
            let mut marks = trial.mark(&[0], &unfinished, QUICK_TIME_LIMIT)?.remove(0).into_iter();
            unfinished.retain(|_| marks.next() == Some(Mark::OutOfSteps));
            if unfinished.is_empty() {
                return Ok(trial);
            }
            trial.overhead *= 8;
        }
        // Where it never ends, it shows nothing about what a fixed one needs.
        Ok(Self { overhead: FEWEST_STEPS, ..trial })
    }

    fn run(&self) -> Result<Vec<Option<Outcome>>, Error> {
        let count = self.variants.len();
        let light = Vec::from_iter(&self.screen.cases.light);
        let marks = self.mark(&[0], &light, QUICK_TIME_LIMIT)?.remove(0);
        // A few cases that the original fails come first, since most variants fail them too.
        let mut marked = Vec::from_iter(light.into_iter().zip(marks));
        let mut failed = 0;
        marked.sort_by_cached_key(|&(_, mark)| {
            failed += usize::from(mark != Mark::Right);
            mark == Mark::Right || failed > CHECKPOINTS[0]
        });
        let (light, original): (Vec<_>, Vec<_>) = marked.into_iter().unzip();

        let mut marks = vec![Vec::new(); count + 1];
        let mut left = Vec::from_iter(1..=count);
        let mut done = 0;
        for end in CHECKPOINTS.map(|it| it.min(light.len())) {
            for (&variant, new) in
                left.iter().zip(self.mark(&left, &light[done..end], QUICK_TIME_LIMIT)?)
            {
                marks[variant].extend(new);
            }
            done = end;
            left.retain(|&variant| badness(&marks[variant]) < badness(&original[..done]).max(1));
        }

        let mut outcomes =
            Vec::from_iter(marks.iter().map(|marks| outcome(marks, &original, &light)));
        left.retain(|&variant| badness(&marks[variant]) == 0);
        // If the original is right on the light cases too, a variant must pass more larger ones.
        let to_beat = if badness(&original) == 0 { Some(self.reaches(&[0])?[0].1) } else { None };
        let mut has_passed = false;
        for group in left.chunks(GROUP_SIZE) {
            // Once one has passed, the less likely ones are not worth the time.
            let reaches = if has_passed { Vec::new() } else { self.reaches(group)? };
            for (place, &variant) in group.iter().enumerate() {
                let is_better = |&&(reach, passed): &&(Reach, usize)| {
                    reach == Reach::Passes || to_beat.is_none_or(|before| passed > before)
                };
                let reach = reaches.get(place).filter(is_better).map(|it| it.0);
                has_passed |= reach == Some(Reach::Passes);
                outcomes[variant] =
                    outcomes[variant].take().zip(reach).map(|(it, reach)| Outcome { reach, ..it });
            }
        }
        Ok(outcomes.split_off(1))
    }

    /// How far each variant gets on the larger cases, and how many of those it passes.
    fn reaches(&self, variants: &[usize]) -> Result<Vec<(Reach, usize)>, Error> {
        let mut reaches = vec![(Reach::Passes, 0); variants.len()];
        for cases in &self.screen.cases.larger {
            let time_limit =
                if cases.len() == 1 { self.screen.unit.time_limit } else { QUICK_TIME_LIMIT };
            let left =
                Vec::from_iter((0..variants.len()).filter(|&at| reaches[at].0 == Reach::Passes));
            let numbers = Vec::from_iter(left.iter().map(|&at| variants[at]));
            for (at, marks) in
                left.into_iter().zip(self.mark(&numbers, &Vec::from_iter(cases), time_limit)?)
            {
                reaches[at].1 += marks.iter().filter(|&&mark| mark == Mark::Right).count();
                reaches[at].0 = match marks
                    .iter()
                    .filter(|&&mark| mark != Mark::Right)
                    .min_by_key(|&&mark| mark as u8)
                {
                    None => Reach::Passes,
                    Some(Mark::OutOfSteps) => Reach::Slow,
                    Some(_) => Reach::Wrong,
                };
            }
        }
        // Each variant that is too slow takes a whole time limit here, so only likely ones are run.
        let may_be_quicker =
            |patch: &Patch| matches!(patch.mistake, Mistake::Repeats | Mistake::Size);
        for (&variant, (reach, _)) in variants.iter().zip(&mut reaches) {
            if let (Reach::Passes, Some(case)) = (*reach, &self.screen.cases.too_slow) {
                let is_likely =
                    variant > 0 && self.variants[variant - 1].iter().any(may_be_quicker);
                if !is_likely
                    || self.mark(&[variant], &[case], self.screen.unit.time_limit)?[0]
                        != [Mark::Right]
                {
                    *reach = Reach::Slow;
                }
            }
        }
        Ok(reaches)
    }

    /// Runs each variant on each case. If a variant ends its process, the next gets a new one.
    fn mark(
        &self,
        variants: &[usize],
        cases: &[&Case],
        time_limit: Duration,
    ) -> Result<Vec<Vec<Mark>>, Error> {
        let input = |variant, case: &Case| {
            Bundle::input(variant, self.steps_for(case), case.input.numbers())
        };
        let inputs = variants.iter().flat_map(|&it| cases.iter().map(move |case| input(it, case)));
        let inputs = Vec::from_iter(inputs);
        let inputs = Vec::from_iter(inputs.iter().map(Vec::as_slice));
        let mut marks = Vec::new();
        while marks.len() < inputs.len() {
            let first = marks.len();
            let mut copy = self
                .program
                .start(&inputs[first..], time_limit * self.screen.bench.host.slowness())?;
            while marks.len() < inputs.len() {
                let case = cases[marks.len() % cases.len()];
                let variant_start = marks.len() - marks.len() % cases.len();
                let reply = match copy.next_reply() {
                    // This host cannot run the case, so nothing was found against the variant.
                    Err(Error::Unavailable(_)) => {
                        marks.push(Mark::Right);
                        break;
                    }
                    reply => reply?,
                };
                match reply.map(|reply| self.mark_for(case, reply)) {
                    None => self.program.wait()?,
                    Some(Ok(mark)) => marks.push(mark),
                    // The variants before it may be what filled the memory, so it starts afresh.
                    Some(Err(Fault::MemoryLimit(_))) if variant_start > first => {
                        marks.truncate(variant_start);
                        break;
                    }
                    // The original's marks are the measure for the others, so none is skipped.
                    Some(Err(Fault::Crash(_))) if variants == [0] => {
                        marks.push(Mark::NoAnswer);
                        break;
                    }
                    Some(Err(fault)) => {
                        let mark = if fault.is_limit() { Mark::OutOfSteps } else { Mark::NoAnswer };
                        marks.resize(variant_start + cases.len(), mark);
                        break;
                    }
                }
            }
        }
        let mut marks = marks.into_iter();
        Ok(variants.iter().map(|_| marks.by_ref().take(cases.len()).collect()).collect())
    }

    /// The mark for a reply, or the fault that has ended the process.
    fn mark_for(&self, case: &Case, reply: Reply) -> Result<Mark, Fault> {
        match reply {
            Reply::Answer(answer, _) if self.screen.bench.problem.accepts(case, &answer) => {
                Ok(Mark::Right)
            }
            Reply::Answer(..) => Ok(Mark::Wrong),
            Reply::Fault(Fault::Crash(crash)) if crash.kind == CrashKind::NoAnswer => {
                Ok(Mark::NoAnswer)
            }
            Reply::Fault(Fault::Crash(crash)) if crash.kind == CrashKind::OutOfSteps => {
                Ok(Mark::OutOfSteps)
            }
            Reply::Fault(fault) => Err(fault),
        }
    }

    /// Ample for any solution that handles each state once.
    fn steps_for(&self, case: &Case) -> u64 {
        let weight = case.input.weight();
        // On a light case, even a search with no memo must be able to finish.
        let for_search = if case.is_light() { 4 << weight.min(12) } else { 0 };
        self.overhead * (1 + weight / 4) + 30 * weight * weight + for_search
    }
}
