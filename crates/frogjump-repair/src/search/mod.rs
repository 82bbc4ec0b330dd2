//! Finds one fix after another, by a search in stages.
//!
//! A solution must first be right, and then quick enough. A leg of the search leads from one text
//! to a later stage, mostly by one patch. The next leg starts again from that text.
//!
//! `ranking` orders the patches, and `screening` tries hundreds of them at a time on a few small
//! cases. `choosing` picks among those that get through, and the whole suite proves the pick.

mod choosing;
mod ranking;
mod screening;

use std::cell::LazyCell;

use frogjump_judge::{Case, Facts, Failure, QuickCases, Repeats};
use frogjump_runner::{Purpose, side_by_side};
use frogjump_terms::{Error, Language, Mistake};

use crate::bench::Bench;
use crate::code::Code;
use crate::patch::{self, Patch};
use crate::rules::Cost;
use choosing::Sample;
use screening::{Outcome, Reach, Screen};

const MOST_FIXES: usize = 6;
/// After so many partial fixes, a leg goes on from this many further ones.
const MOST_HELPERS: [usize; 4] = [5, 1, 1, 0];
/// Two mistakes can hide each other fully. So the likeliest patches are paired even if none helps.
const MOST_PAIRED: usize = 40;
/// The budget is counted in variants that are screened. A proof that fails counts as this many.
const WORK_OF_A_PROOF: usize = 150;

/// Judges a text as `check` would, but on the given cases first. The error is why it cannot.
pub type Judge<'a> = &'a dyn Fn(&str, &[Case]) -> Result<Option<Failure>, Error>;

/// One change to the learner's file, with the verdict on the changed file.
pub struct ProvedFix {
    /// The kind of mistake that it removes.
    pub mistake: Mistake,
    /// The whole file after it.
    pub text: String,
    /// How that file still fails, unless it is accepted.
    pub then: Option<Failure>,
    /// A small case that it makes right, which may be another than the failing one.
    pub gained: Option<Case>,
}

/// The fixes for a `text` that has this `failure`, in the order in which to make them.
///
/// `show` is told now and then how many variants have been tried.
pub fn find_fixes(
    bench: Bench,
    text: &str,
    failure: &Failure,
    seed: u64,
    judge: Judge,
    show: &dyn Fn(usize),
) -> Result<Vec<ProvedFix>, Error> {
    let cases = QuickCases::new(bench.problem, seed);
    let facts = bench.problem.facts();
    let mut search =
        Search { bench, judge, show, facts, cases, known: Vec::new(), tried: 0, work_left: 0 };
    let mut fixes: Vec<ProvedFix> = Vec::new();
    while fixes.len() < MOST_FIXES {
        let (text, failure) =
            fixes.last().map_or((text, Some(failure)), |it| (&it.text, it.then.as_ref()));
        let Some(failure) = failure else { break };
        let leg = search.leg(text, failure)?;
        // After a leg that used up its budget, another would only search the same ground.
        let is_last = leg.is_empty() || search.work_left == 0;
        fixes.extend(leg);
        if is_last {
            break;
        }
    }
    Ok(fixes)
}

struct Search<'a> {
    bench: Bench<'a>,
    judge: Judge<'a>,
    show: &'a dyn Fn(usize),
    facts: Facts,
    cases: QuickCases,
    /// The cases that some text has failed. The suite starts with these.
    known: Vec<Case>,
    tried: usize,
    work_left: usize,
}

/// One patch or two that have been screened together.
#[derive(Clone)]
struct Variant {
    patches: Vec<Patch>,
    outcome: Outcome,
}

/// A text from which the search goes on.
struct Start<'a> {
    text: &'a str,
    /// The failure with which the leg began.
    failure: &'a Failure,
    /// How many partial fixes of this leg lead here.
    depth: usize,
}

/// How many variants are screened at a time, and in one leg. A compiler makes each more costly.
fn budget(language: Language) -> (usize, usize) {
    match language {
        Language::Python | Language::JavaScript => (240, 2_400),
        Language::Java => (200, 1_200),
        Language::Cpp | Language::Rust => (120, 720),
    }
}

impl Search<'_> {
    /// The fixes that bring a text to a later stage or, failing that, one that plainly helps.
    fn leg(&mut self, text: &str, failure: &Failure) -> Result<Vec<ProvedFix>, Error> {
        let Some(unit) = (self.bench.unit_of)(text, Purpose::Check) else { return Ok(Vec::new()) };
        self.work_left = budget(unit.language).1;
        self.learn(failure);
        Ok(self.advance(&Start { text, failure, depth: 0 })?.unwrap_or_default())
    }

    /// From now on, variants are tried on this failure's case early.
    fn learn(&mut self, failure: &Failure) {
        let Failure { case, repeats, .. } = failure;
        if matches!(repeats, Repeats::Alone(_)) {
            self.known.retain(|known| known.input != case.input);
            // Code that is both slow and wrong should hear first that it is wrong.
            self.known.splice(..0, (!failure.fault.is_limit()).then(|| case.clone()));
            self.cases.add(failure);
        }
    }

    /// Tries each patch alone, then the best of those that help, and then pairs (depth-first search).
    fn advance(&mut self, start: &Start) -> Result<Option<Vec<ProvedFix>>, Error> {
        let Some(unit) = (self.bench.unit_of)(start.text, Purpose::Check) else { return Ok(None) };
        let tree = frogjump_runner::parse(unit.language, &unit.text);
        let Some(mut patches) = Code::new(&unit, &tree, &self.facts).as_ref().map(Patch::all)
        else {
            return Ok(None);
        };
        let (bench, cases) = (self.bench, self.cases.clone());
        let screen = Screen { bench, unit: &unit, cases: &cases };
        let round_size = budget(unit.language).0;
        ranking::sort(&mut patches, start.failure, |_| 0.0);

        // The first round does not wait for the trace, which orders the later ones.
        let mut waiting = patches.split_off(round_size.min(patches.len()));
        let alone = |patches: &[Patch]| Vec::from_iter(patches.iter().map(|it| vec![it.clone()]));
        let sample = Sample::new(start.text, &cases.light);
        let wants_order = start.depth == 0;
        let (first_round, traced) = side_by_side(
            bench.host,
            || self.screen(&screen, alone(&patches)),
            || if wants_order { sample.runs(bench).map(drop) } else { Ok(()) },
        );
        let (mut variants, ()) = (first_round?, traced?);
        ranking::sort(&mut waiting, start.failure, |line| sample.suspicion(line));
        let mut rounds = waiting.chunks(2 * round_size);
        let mut helpers = Vec::new();
        loop {
            if let Some(fixes) = self.prove_best(start, &sample, &mut variants)? {
                return Ok(Some(fixes));
            }
            helpers.append(&mut variants);
            let Some(round) = rounds.next().filter(|_| self.work_left > 0) else { break };
            variants = self.screen(&screen, alone(round))?;
        }

        let helpers = choosing::best_helpers(helpers, MOST_HELPERS[start.depth], start.depth == 0);
        let pairs = LazyCell::new(|| pairs(&[patches, waiting].concat()));
        for turn in 0..MOST_HELPERS[start.depth] {
            if let Some(helper) = helpers.get(turn).filter(|_| self.work_left > 0)
                && let Some(fixes) = self.go_on_from(start, &sample, helper)?
            {
                return Ok(Some(fixes));
            }
            for round in pairs.chunks(2 * round_size).filter(|_| turn == 3 && start.depth == 0) {
                let mut variants = self.screen(&screen, round.to_vec())?;
                if let Some(fixes) = self.prove_best(start, &sample, &mut variants)? {
                    return Ok(Some(fixes));
                }
            }
        }
        match helpers.iter().find(|it| start.depth == 0 && it.plainly_helps()) {
            Some(helper) if !sample.is_masked_by(bench, &apply(helper, start.text))? => {
                self.prove(start.text, helper)
            }
            _ => Ok(None),
        }
    }

    /// Screens what the budget allows, in two bundles side by side. It keeps the variants that help.
    fn screen(
        &mut self,
        screen: &Screen,
        mut round: Vec<Vec<Patch>>,
    ) -> Result<Vec<Variant>, Error> {
        (self.show)(self.tried);
        round.truncate(self.work_left);
        self.work_left -= round.len();
        self.tried += round.len();
        let (first, second) = round.split_at(round.len().div_ceil(2));
        let (first, second) =
            side_by_side(self.bench.host, || screen.run(first), || screen.run(second));
        let outcomes = first?.into_iter().chain(second?);
        let variants = round.into_iter().zip(outcomes);
        Ok(variants
            .filter_map(|(patches, outcome)| Some(Variant { patches, outcome: outcome? }))
            .collect())
    }

    /// Proves the best variant that seems to reach a later stage. Those that do not stay in the list.
    fn prove_best(
        &mut self,
        start: &Start,
        sample: &Sample,
        variants: &mut Vec<Variant>,
    ) -> Result<Option<Vec<ProvedFix>>, Error> {
        let was_wrong = !start.failure.fault.is_limit() || start.failure.case.is_light();
        let is_arrival = |it: &mut Variant| {
            it.outcome.reach == Reach::Passes || was_wrong && it.outcome.reach == Reach::Slow
        };
        let mut arrivals = Vec::from_iter(variants.extract_if(.., is_arrival));
        arrivals.sort_by_key(|it| it.outcome.reach != Reach::Passes);
        while let Some(mut best) = sample.take_best(self.bench, start.text, &mut arrivals)? {
            let Some(fixes) = self.prove(start.text, &best)? else { continue };
            match &fixes[fixes.len() - 1].then {
                Some(failure)
                    if !was_wrong || !failure.fault.is_limit() || failure.case.is_light() =>
                {
                    // A failure that has only moved may be a second mistake.
                    let is_new = self.known.iter().all(|known| known.input != failure.case.input);
                    self.learn(failure);
                    best.outcome.reach = Reach::Wrong;
                    variants.extend(is_new.then_some(best));
                }
                _ => return Ok(Some(fixes)),
            }
            self.work_left = self.work_left.saturating_sub(WORK_OF_A_PROOF);
            if self.work_left == 0 {
                break;
            }
        }
        Ok(None)
    }

    /// Searches on from a partial fix, which counts only if the fixes after it reach a later stage.
    fn go_on_from(
        &mut self,
        start: &Start,
        sample: &Sample,
        helper: &Variant,
    ) -> Result<Option<Vec<ProvedFix>>, Error> {
        let text = apply(helper, start.text);
        let Some(later) = self.advance(&Start { text: &text, depth: start.depth + 1, ..*start })?
        else {
            return Ok(None);
        };
        if sample.is_masked_by(self.bench, &later[later.len() - 1].text)? {
            return Ok(None);
        }
        Ok(self.prove(start.text, helper)?.map(|fixes| fixes.into_iter().chain(later).collect()))
    }

    /// Judges the text after each patch of a variant, unless one of those texts cannot be run.
    fn prove(&self, text: &str, variant: &Variant) -> Result<Option<Vec<ProvedFix>>, Error> {
        let mut fixes: Vec<ProvedFix> = Vec::new();
        for (index, patch) in variant.patches.iter().enumerate() {
            let text = patch::apply(&Vec::from_iter(&variant.patches[..=index]), text);
            let then = match (self.judge)(&text, &self.known) {
                Err(Error::Compile(_) | Error::Unavailable(_)) => return Ok(None),
                then => then?,
            };
            let gained = variant.outcome.gained.clone().filter(|_| variant.patches.len() == 1);
            fixes.push(ProvedFix { mistake: patch.mistake, text, then, gained });
            if fixes[index].then.is_none() {
                break;
            }
        }
        Ok(Some(fixes))
    }
}

impl Variant {
    /// Fewer errors alone prove little, since `return false` removes some too.
    fn plainly_helps(&self) -> bool {
        self.outcome.is_plain_gain && self.patches.iter().all(|patch| patch.cost < Cost::Rare)
    }
}

fn apply(variant: &Variant, text: &str) -> String {
    patch::apply(&Vec::from_iter(&variant.patches), text)
}

/// Pairs of the likeliest patches, each in the order of the text.
fn pairs(patches: &[Patch]) -> Vec<Vec<Patch>> {
    let likeliest = &patches[..MOST_PAIRED.min(patches.len())];
    let mut pairs = Vec::new();
    for (place, one) in likeliest.iter().enumerate() {
        for other in likeliest[..place].iter().filter(|other| !other.clashes_with(one)) {
            let mut pair = vec![other.clone(), one.clone()];
            pair.sort_by_key(|patch| patch.line);
            pairs.push(pair);
        }
    }
    pairs
}
