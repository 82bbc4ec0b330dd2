//! Decides which changes to try next, alone or in pairs, and proves the one that is kept.

use std::collections::{BTreeSet, HashMap, HashSet};

use frogjump_judge::{Case, Failure, Options, QuickCases, Repeats};
use frogjump_lesson::hint::{Flaw, Mend};
use frogjump_runner::{Change, Purpose, Unit};
use frogjump_terms::{Error, Language};

use super::ranking::Symptom;
use super::screening::{Screen, Screened};
use crate::check::own_cases;
use crate::job::{Job, Progress};
use crate::submission::Submission;

/// A candidate that costs more than this is too far-fetched to try.
const MOST_COST: f64 = 6.0;
/// Two slips can hide each other fully. So the cheapest changes are paired even if none helps.
const USUAL_SLIPS: usize = 50;
/// What such a pair costs on top of its halves.
const BLIND_PAIR_COST: f64 = 1.6;
/// In each round, at most this many changes that help are paired with all the others.
const BASES_IN_A_ROUND: usize = 3;
/// A failing case of up to this weight joins the light ones.
const LIGHT_WEIGHT: u64 = 16;

/// The indexes of one change or of two, in ascending order.
type Candidate = Vec<usize>;

struct Search<'a> {
    submission: &'a Submission,
    unit: &'a Unit,
    changes: &'a [Change],
    job: Job<'a>,
    /// The same job without the search's deadline, since a proof needs the whole suite.
    patient: Job<'a>,
    symptom: Symptom,
    /// The candidates that are still to be tried, with their costs.
    waiting: HashMap<Candidate, f64>,
    tried: HashSet<Candidate>,
    /// The changes that do not compile.
    broken: HashSet<usize>,
    /// What was still wrong after each change that has been paired. Its like need not be paired too.
    paired: Vec<(BTreeSet<usize>, Symptom)>,
    cases: QuickCases,
    heavy: Vec<Case>,
    /// The cases that the original or a candidate has failed. The suite starts with these.
    known_failures: Vec<Case>,
}

/// The likeliest mend that the whole suite accepts. It runs until the job is cancelled.
pub(super) fn find_mend(
    submission: &Submission,
    unit: &Unit,
    changes: &[Change],
    failure: &Failure,
    job: Job,
    patient: Job,
) -> Result<Option<Mend>, Error> {
    let mut search = Search {
        submission,
        unit,
        changes,
        job,
        patient,
        symptom: Symptom::of(failure),
        waiting: HashMap::new(),
        tried: HashSet::new(),
        broken: HashSet::new(),
        paired: Vec::new(),
        cases: QuickCases::new(submission.problem(), job.seed),
        heavy: Vec::new(),
        known_failures: Vec::new(),
    };
    search.learn(failure);
    search.known_failures.extend(own_cases(submission, job));
    search.add_first_candidates();
    // The first round is small, since the usual slips are among the first few candidates.
    let is_compiled = !matches!(unit.language, Language::Python | Language::JavaScript);
    let mut round_size = 80;
    loop {
        (job.show)(Progress::Mending(search.tried.len()));
        let round = search.next_round(round_size);
        if round.is_empty() {
            return Ok(None);
        }
        if let Some(mend) = search.run_round(&round)? {
            return Ok(Some(mend));
        }
        round_size = if is_compiled { 200 } else { 300 };
    }
}

impl<'a> Search<'a> {
    /// From now on, candidates are tried on this failure's case early.
    fn learn(&mut self, failure: &Failure) {
        let case = &failure.case;
        let is_known = self.known_failures.iter().any(|known| known.input == case.input);
        if is_known || !matches!(failure.repeats, Repeats::Alone(_)) {
            return;
        }
        self.known_failures.insert(0, case.clone());
        if case.input.weight() <= LIGHT_WEIGHT && case.input.numbers().last() < Some(&100_000) {
            self.cases.light.insert(0, case.clone());
        } else {
            self.heavy.push(case.clone());
        }
    }

    fn add_first_candidates(&mut self) {
        let costs = self.changes.iter().map(|change| self.symptom.cost(change));
        let mut ranked = Vec::from_iter(costs.enumerate());
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        for &(change, cost) in &ranked {
            self.add(vec![change], cost);
        }
        ranked.truncate(USUAL_SLIPS);
        for (place, &(one, first_cost)) in ranked.iter().enumerate() {
            for &(two, second_cost) in &ranked[..place] {
                let cost = first_cost.max(1.0) + second_cost.max(1.0) + BLIND_PAIR_COST;
                self.add(vec![one.min(two), one.max(two)], cost);
            }
        }
    }

    /// Pairs a change that helps with every other. `symptom` is what still goes wrong after it.
    fn add_pairs(&mut self, base: usize, gain: f64, symptom: Symptom) {
        let base_cost = 0.3 * self.symptom.cost(&self.changes[base]).max(1.0) + 2.0 * (1.0 - gain);
        for (other, change) in self.changes.iter().enumerate().filter(|&(other, _)| other != base) {
            self.add(vec![base.min(other), base.max(other)], base_cost + symptom.cost(change));
        }
    }

    fn add(&mut self, candidate: Candidate, cost: f64) {
        let clashes = match candidate[..] {
            [one, two] => self.changes[one].clashes_with(&self.changes[two]),
            _ => false,
        };
        if cost <= MOST_COST && !clashes && !self.tried.contains(&candidate) {
            let known = self.waiting.entry(candidate).or_insert(cost);
            *known = known.min(cost);
        }
    }

    /// Takes the cheapest candidates, the cheapest first.
    fn next_round(&mut self, size: usize) -> Vec<Candidate> {
        self.waiting.retain(|candidate, _| candidate.iter().all(|it| !self.broken.contains(it)));
        let mut round = Vec::from_iter(self.waiting.keys().cloned());
        round.sort_by(|a, b| self.waiting[a].total_cmp(&self.waiting[b]).then(a.cmp(b)));
        round.truncate(size);
        // One change is a better hint than two, so each half of a pair is tried alone before it.
        let halves = BTreeSet::from_iter(round.iter().flatten().copied());
        for half in halves.into_iter().map(|half| vec![half]) {
            if !self.tried.contains(&half) && !round.contains(&half) {
                round.push(half);
            }
        }
        round.sort_by_key(Vec::len);
        for candidate in &round {
            self.waiting.remove(candidate);
            self.tried.insert(candidate.clone());
        }
        round
    }

    fn changes_of(&self, candidate: &Candidate) -> Vec<&'a Change> {
        candidate.iter().map(|&index| &self.changes[index]).collect()
    }

    fn run_round(&mut self, round: &[Candidate]) -> Result<Option<Mend>, Error> {
        let mut helpers = Vec::new();
        for (candidate, screened) in round.iter().zip(self.screen(round)?) {
            match (screened, &candidate[..]) {
                (Screened::Promising, _) => match self.prove(candidate)? {
                    Ok(mend) => return Ok(Some(mend)),
                    Err(Some(failure)) => {
                        // A failure that has only moved may be a second slip.
                        let is_new = self
                            .known_failures
                            .iter()
                            .all(|known| known.input != failure.case.input);
                        if let ([only], true) = (&candidate[..], is_new) {
                            helpers.push((*only, 1.0, BTreeSet::new(), Symptom::of(&failure)));
                        }
                        self.learn(&failure);
                    }
                    Err(None) => {}
                },
                (Screened::DoesNotCompile, &[only]) => _ = self.broken.insert(only),
                (Screened::Better { gain, errors, symptom }, &[only]) => {
                    helpers.push((only, gain, errors, symptom))
                }
                _ => {}
            }
        }
        let worth = |&(change, gain, ..): &(usize, f64, _, _)| {
            gain - 0.1 * self.symptom.cost(&self.changes[change])
        };
        helpers.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        let most = self.paired.len() + BASES_IN_A_ROUND;
        for (change, gain, errors, symptom) in helpers {
            let remaining = (errors, symptom);
            if self.paired.len() < most && !self.paired.contains(&remaining) {
                self.paired.push(remaining);
                self.add_pairs(change, gain, symptom);
            }
        }
        Ok(None)
    }

    /// Deals the candidates out to two bundles, which are built and run side by side.
    fn screen(&self, round: &[Candidate]) -> Result<Vec<Screened>, Error> {
        let builder = self.job.builder(self.submission);
        let screen = Screen { builder, unit: self.unit, cases: &self.cases, heavy: &self.heavy };
        let hand = |first| {
            Vec::from_iter(round.iter().skip(first).step_by(2).map(|it| self.changes_of(it)))
        };
        let (even, odd) = (hand(0), hand(1));
        let (even, odd) = self.job.side_by_side(|| screen.run(&even), || screen.run(&odd));
        let mut odd = odd?.into_iter();
        Ok(even?.into_iter().flat_map(|result| [Some(result), odd.next()]).flatten().collect())
    }

    /// Judges the changed file just as `check` would. The error is its failure, if it compiles.
    fn prove(&self, candidate: &Candidate) -> Result<Result<Mend, Option<Failure>>, Error> {
        let changes = self.changes_of(candidate);
        let before = self.submission.whole_file();
        let Some(mended) = self.submission.with_text(Change::apply_all(&changes, before.text()))
        else {
            return Ok(Err(None));
        };
        let purpose = if mended.language().lets_overflow_wrap() {
            Purpose::CheckWrapping
        } else {
            Purpose::Check
        };
        let options = Options {
            seed: self.job.seed,
            own_cases: &self.known_failures,
            multipliers: &mended.multipliers(),
            slowness: self.job.host.slowness(),
            progress: &|stage| (self.job.show)(Progress::Checking(stage)),
            ..Options::default()
        };
        self.job.caller.still_waiting()?;
        let built = self.patient.builder(&mended).build(mended.last_version(), purpose);
        Ok(
            match built.and_then(|program| {
                frogjump_judge::first_failure(mended.problem(), &*program, options)
            }) {
                Err(Error::Compile(_) | Error::NotInstalled(_)) => Err(None),
                Err(error) => return Err(error),
                Ok(Some(failure)) => Err(Some(failure)),
                Ok(None) => Ok(Mend {
                    before: before.text().into(),
                    after: mended.whole_file().text().into(),
                    to_save: mended.whole_file().bytes(),
                    flaws: changes
                        .iter()
                        .map(|it| Flaw { slip: it.slip, subject: it.subject.clone() })
                        .collect(),
                }),
            },
        )
    }
}
