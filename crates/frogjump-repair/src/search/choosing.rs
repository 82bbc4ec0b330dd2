//! Tells a tutor's fix from others that pass too, by tracing them on a few small cases.
//!
//! A fix that switches code off is a mask, and is refused. Of the others, the one that changes the
//! learner's runs least is taken, as in [Qlose](https://doi.org/10.1007/978-3-319-41540-6_21).

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use frogjump_judge::Case;
use frogjump_runner::side_by_side;
use frogjump_terms::{Error, Mistake, Reply, Step, StepKind};

use super::screening::Reach;
use super::{Variant, apply};
use crate::bench::{Bench, Run};
use crate::difference::LineMap;

const SAMPLE_SIZE: usize = 20;
/// Each rival takes a build of its own.
const MOST_RIVALS: usize = 4;
const RARITY_FACTOR: usize = 4;
/// A test must run this often before it is said to give only one answer.
const ENOUGH_TESTS: usize = 12;

/// The learner's own runs.
pub(super) struct Sample<'a> {
    text: &'a str,
    cases: Vec<&'a Case>,
    /// Each run, and whether its answer is right. They are traced when they are first needed.
    runs: OnceLock<Vec<(Run, bool)>>,
}

/// For each line, how often the run went on from it to each other line. `None` leaves the function.
type Edges = HashMap<usize, HashMap<Option<usize>, usize>>;

impl<'a> Sample<'a> {
    pub(super) fn new(text: &'a str, cases: &'a [Case]) -> Self {
        Self { text, cases: cases.iter().take(SAMPLE_SIZE).collect(), runs: OnceLock::new() }
    }

    pub(super) fn runs(&self, bench: Bench) -> Result<&[(Run, bool)], Error> {
        if let Some(runs) = self.runs.get() {
            return Ok(runs);
        }
        let marked = |(run, case): (Run, &&Case)| {
            let is_right =
                matches!(&run.reply, Reply::Answer(it, _) if bench.problem.accepts(case, it));
            (run, is_right)
        };
        let runs = bench.trace(self.text, &self.cases)?.into_iter().zip(&self.cases);
        Ok(self.runs.get_or_init(|| runs.map(marked).collect()))
    }

    /// From 0 to 1: how much more a line runs on failing inputs than on passing ones.
    ///
    /// This is spectrum-based fault localisation, by the Ochiai coefficient.
    pub(super) fn suspicion(&self, line: usize) -> f64 {
        let runs = || self.runs.get().into_iter().flatten();
        let covering =
            || runs().filter(|(run, _)| run.recording.steps.iter().any(|it| it.line == line));
        let failing = runs().filter(|(_, is_right)| !is_right).count();
        let both = covering().filter(|(_, is_right)| !is_right).count();
        both as f64 / ((failing * covering().count()).max(1) as f64).sqrt()
    }

    pub(super) fn is_masked_by(&self, bench: Bench, fixed: &str) -> Result<bool, Error> {
        Ok(self.distance(bench, fixed)?.is_none())
    }

    /// Removes and returns the best of the first few variants, and removes the masks among them.
    pub(super) fn take_best(
        &self,
        bench: Bench,
        text: &str,
        variants: &mut Vec<Variant>,
    ) -> Result<Option<Variant>, Error> {
        while let Some(first) = variants.first() {
            self.runs(bench)?;
            let is_rival = |it: &&Variant| {
                it.outcome.reach == first.outcome.reach
                    && it.patches[0].cost as u8 <= first.patches[0].cost as u8 + 1
            };
            let rivals = Vec::from_iter(variants.iter().take_while(is_rival).take(MOST_RIVALS));
            let measure = |half: &[&Variant]| -> Result<Vec<_>, Error> {
                half.iter().map(|it| self.distance(bench, &apply(it, text))).collect()
            };
            let (one, other) = rivals.split_at(rivals.len().div_ceil(2));
            let (one, other) = side_by_side(bench.host, || measure(one), || measure(other));
            let distances = [one?, other?].concat();
            let rivals = variants.drain(..distances.len()).zip(distances);
            let mut fixes =
                Vec::from_iter(rivals.filter_map(|(variant, distance)| Some((variant, distance?))));
            // A fix of a rarer kind must change far less to be preferred.
            fixes.sort_by_key(|(it, distance)| {
                distance * RARITY_FACTOR.pow(it.patches[0].cost as u32)
            });
            let mut fixes = fixes.into_iter().map(|(variant, _)| variant);
            if let Some(best) = fixes.next() {
                variants.splice(..0, fixes);
                return Ok(Some(best));
            }
        }
        Ok(None)
    }

    /// In how many steps the runs of a fixed text differ from the learner's, unless it is a mask.
    fn distance(&self, bench: Bench, fixed: &str) -> Result<Option<usize>, Error> {
        let lines = LineMap::new(self.text, fixed);
        let fixed_runs = bench.trace(fixed, &self.cases)?;
        let is_whole = |run: &Run| !run.recording.are_steps_cut && !run.recording.steps.is_empty();
        let pairs = self.runs(bench)?.iter().map(|(run, _)| run).zip(&fixed_runs);
        let (mut own_edges, mut fixed_edges, mut distance) = (Edges::new(), Edges::new(), 0);
        for (own, fixed) in pairs.filter(|(own, fixed)| is_whole(own) && is_whole(fixed)) {
            add_edges(&mut own_edges, own, Some);
            add_edges(&mut fixed_edges, fixed, |line| lines.before(line));
            let mut surplus = HashMap::<_, isize>::new();
            for (run, sign) in [(own, 1), (fixed, -1)] {
                for step in &run.recording.steps {
                    let line = if sign > 0 { Some(step.line) } else { lines.before(step.line) };
                    *surplus.entry((line, format!("{:?}", step.changes))).or_default() += sign;
                }
            }
            distance += surplus.values().map(|it| it.unsigned_abs()).sum::<usize>();
        }
        let is_switched_off = |(&line, ways): (&usize, &HashMap<_, _>)| match fixed_edges.get(&line)
        {
            // A line that only gives up may rightly never run again.
            None => lines.is_kept(line) && !gives_up(self.text.lines().nth(line.saturating_sub(1))),
            Some(now) => {
                let is_test = self
                    .text
                    .lines()
                    .nth(line.saturating_sub(1))
                    .is_some_and(|it| it.contains("if"));
                is_test
                    && !lines.is_kept(line)
                    && ways.len() > 1
                    && now.len() == 1
                    && now.values().sum::<usize>() >= ENOUGH_TESTS
            }
        };
        let is_telling = fixed_edges.values().flat_map(HashMap::values).sum::<usize>()
            > ENOUGH_TESTS * SAMPLE_SIZE;
        Ok((!is_telling || !own_edges.iter().any(is_switched_off)).then_some(distance))
    }
}

fn gives_up(line: Option<&str>) -> bool {
    let words =
        HashSet::<_>::from_iter(line.unwrap_or_default().split(|c: char| !c.is_alphanumeric()));
    ["return", "continue", "break", "else"].iter().any(|word| words.contains(word))
}

fn add_edges(edges: &mut Edges, run: &Run, line_of: impl Fn(usize) -> Option<usize>) {
    let steps = &run.recording.steps;
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| step.kind == StepKind::Line) {
        let is_elsewhere = |next: &&Step| {
            next.depth < step.depth || next.depth == step.depth && next.kind == StepKind::Line
        };
        let next =
            steps[index + 1..].iter().find(is_elsewhere).filter(|next| next.depth == step.depth);
        // A one-line `if` shows its answer only by what it changes.
        let next = next.map(|next| next.line * 2 + usize::from(step.changes.is_empty()));
        if let Some(line) = line_of(step.line) {
            *edges.entry(line).or_default().entry(next).or_default() += 1;
        }
    }
}

/// Up to `most` of the variants that remove some errors: the best, and no two that leave the same.
///
/// One that fixes the failing input and breaks others may have uncovered a second mistake. If it
/// `is_bold`, the likeliest of those comes second.
pub(super) fn best_helpers(mut variants: Vec<Variant>, most: usize, is_bold: bool) -> Vec<Variant> {
    // A search that gives up early hides the mistakes in all that it skips.
    variants.sort_by_key(|it| {
        it.outcome.badness == usize::MAX && it.patches[0].mistake != Mistake::GivesUp
    });
    let mut seen = HashSet::new();
    variants.retain(|it| {
        it.patches.len() == 1 && seen.insert((it.outcome.marks.clone(), it.outcome.reach))
    });
    let bold = Vec::from_iter(variants.extract_if(.., |it| it.outcome.badness == usize::MAX));
    // The sort is stable, so among equals the likelier patch stays first.
    variants.sort_by_key(|it| {
        (it.outcome.reach == Reach::Errs, !it.plainly_helps(), it.outcome.badness)
    });
    let mut bold = bold.into_iter().filter(|_| is_bold);
    let second = variants.len().min(1);
    variants.splice(second..second, bold.next());
    variants.extend(bold);
    variants.truncate(most);
    variants
}
