//! The first step at which a learner's run and the fixed one part. That is where the mistake shows.
//!
//! The technique is that of [TraceDiff](https://doi.org/10.1109/VLHCC.2017.8103457).

mod line_map;
mod reading;

use frogjump_judge::Case;
use frogjump_runner::{Purpose, side_by_side};
use frogjump_terms::{Change, Difference, Error, Event, Fault, Mistake, Reply, Step, StepKind};

use crate::bench::{Bench, Run};
pub(crate) use line_map::LineMap;
pub use line_map::changed_lines;
use reading::Reading;

/// Traces both texts on the last of `cases`, after the others, and compares the two runs.
pub fn first_difference(
    bench: Bench,
    [own_text, fixed_text]: [&str; 2],
    mistake: Mistake,
    cases: &[&Case],
) -> Result<Option<Difference>, Error> {
    let trace = |text| Ok::<_, Error>(bench.trace(text, cases)?.into_iter().nth(cases.len() - 1));
    let (own, fixed) = side_by_side(bench.host, || trace(own_text), || trace(fixed_text));
    let (Some(own), Some(fixed), Some(unit)) =
        (own?, fixed?, (bench.unit_of)(own_text, Purpose::Check))
    else {
        return Ok(None);
    };
    let tree = frogjump_runner::parse(unit.language, &unit.text);
    let reading = Reading { root: tree.root_node(), unit: &unit, steps: &own.recording.steps };
    let lines = LineMap::new(own_text, fixed_text);
    let comparison = Comparison { own: &own, fixed: &fixed, lines, reading, mistake };
    Ok(comparison.parting().map(|(step, event)| Difference {
        step,
        line: own.recording.steps[step].line,
        values: comparison.reading.values(step, &event),
        event,
    }))
}

struct Comparison<'a> {
    own: &'a Run,
    fixed: &'a Run,
    lines: LineMap,
    reading: Reading<'a>,
    mistake: Mistake,
}

/// The index of a step of the learner's run, and what goes wrong in it.
type Parting = Option<(usize, Event)>;

impl Comparison<'_> {
    /// Walks both runs in step.
    fn parting(&self) -> Parting {
        let (own, fixed) = (&self.own.recording.steps, &self.fixed.recording.steps);
        let (mut at, mut fixed_at, mut has_skipped) = (0, 0, false);
        loop {
            let (mine, theirs) = (own.get(at), fixed.get(fixed_at));
            // The last step of a run that is cut may lack its changes.
            let is_cut = |run: &Run, at: usize| {
                let was_stopped = matches!(&run.reply, Reply::Fault(it) if it.is_limit());
                (run.recording.are_steps_cut || was_stopped) && at + 1 >= run.recording.steps.len()
            };
            if is_cut(self.own, at) || is_cut(self.fixed, fixed_at) {
                return None;
            }
            let is_added = theirs
                .filter(|it| it.kind == StepKind::Line && self.lines.before(it.line).is_none());
            let is_removed =
                mine.filter(|it| it.kind == StepKind::Line && !self.lines.survives(it.line));
            match (mine, theirs) {
                // A line that has only moved does the same in both.
                (Some(mine), Some(theirs))
                    if is_added.and(is_removed).is_some() && mine.changes == theirs.changes => {}
                _ if let Some(added) = is_added => {
                    if let Some(Change { place, value }) = self.shared_changes(added).next() {
                        let event = Event::Missing { place: place.clone(), wanted: value.clone() };
                        return Some((at.min(own.len().checked_sub(1)?), event));
                    }
                    (fixed_at, has_skipped) = (fixed_at + 1, true);
                    continue;
                }
                _ if let Some(removed) = is_removed => {
                    if let Some(event) = self.other_value(removed, None) {
                        return Some((at, event));
                    }
                    at += 1;
                    continue;
                }
                // The fix has made one line of this one and the next.
                (Some(mine), Some(theirs))
                    if let Some(next) =
                        own.get(at + 1).filter(|next| self.is_merged(mine, next))
                        && self.is_same_place(mine, theirs) =>
                {
                    let both = Step {
                        changes: [&next.changes[..], &mine.changes].concat(),
                        ..next.clone()
                    };
                    at += 1;
                    if let Some(event) = self.other_value(&both, Some(theirs)) {
                        return Some((at, event));
                    }
                }
                (Some(mine), Some(theirs)) if self.is_same_place(mine, theirs) => {
                    if let Some(parting) = self.within_step(at, fixed_at) {
                        return Some(parting);
                    }
                }
                _ => return self.other_way(at, theirs, has_skipped),
            }
            (at, fixed_at, has_skipped) = (at + 1, fixed_at + 1, false);
        }
    }

    fn is_merged(&self, step: &Step, next: &Step) -> bool {
        let is_next_line = next.kind == StepKind::Line && next.line == step.line + 1;
        is_next_line && !self.lines.is_kept(step.line) && !self.lines.survives(next.line)
    }

    fn is_same_place(&self, mine: &Step, theirs: &Step) -> bool {
        let is_return = |step: &Step| matches!(step.kind, StepKind::Return(_));
        mine.depth == theirs.depth
            && (is_return(mine) && is_return(theirs)
                || self.lines.before(theirs.line) == Some(mine.line))
            && std::mem::discriminant(&mine.kind) == std::mem::discriminant(&theirs.kind)
    }

    /// The changes of a step to variables that both runs have. If the fix gives a table other keys,
    /// its entries differ from the start, and so say nothing.
    fn shared_changes<'s>(&self, step: &'s Step) -> impl Iterator<Item = &'s Change> {
        step.changes.iter().filter(|Change { place, value }| {
            let name = place.split('[').next().unwrap_or(place);
            let is_in =
                |run: &Run| run.recording.steps.iter().any(|it| it.value_of(name).is_some());
            let is_table = name != place || value.is_container();
            is_in(self.own) && is_in(self.fixed) && !(is_table && self.mistake == Mistake::Key)
        })
    }

    /// The first place that one of the steps changes, and that they leave different.
    fn other_value(&self, mine: &Step, theirs: Option<&Step>) -> Option<Event> {
        let change = |step: Option<&Step>, place: &str| {
            Some(step?.changes.iter().find(|it| it.place == place)?.value.clone())
        };
        let mut changes = self
            .shared_changes(mine)
            .chain(theirs.into_iter().flat_map(|it| self.shared_changes(it)));
        changes.find_map(|Change { place, .. }| {
            let (got, wanted) = (change(Some(mine), place), change(theirs, place));
            (got != wanted).then(|| Event::Value { place: place.clone(), got, wanted })
        })
    }

    /// How two steps at the same place differ, if they do.
    fn within_step(&self, at: usize, fixed_at: usize) -> Parting {
        let (own, fixed) = (&self.own.recording, &self.fixed.recording);
        let (mine, theirs) = (&own.steps[at], &fixed.steps[fixed_at]);
        match (mine.kind, theirs.kind) {
            (StepKind::Call(one), StepKind::Call(other)) => {
                let (made, wanted) = (own.calls[one].to_string(), fixed.calls[other].to_string());
                (made != wanted)
                    .then(|| (at - 1, Event::Call { made: Some(made), wanted: Some(wanted) }))
            }
            (StepKind::Return(one), StepKind::Return(other))
                if own.calls[one].result != fixed.calls[other].result =>
            {
                let [got, wanted] = [&own.calls[one], &fixed.calls[other]]
                    .map(|it| it.result.as_ref().map(ToString::to_string));
                let got = got.or_else(|| self.reading.nothing_returned(at - 1));
                Some((at - 1, Event::Result { call: own.calls[one].to_string(), got, wanted }))
            }
            _ => {
                let event = self.other_value(mine, Some(theirs))?;
                // If only one of them goes round a loop again, that is the simpler thing to say.
                let fixed_next = fixed.steps.get(fixed_at + 1);
                let goes_on_alike = own
                    .steps
                    .get(at + 1)
                    .zip(fixed_next)
                    .is_some_and(|(a, b)| self.is_same_place(a, b));
                let turn = self
                    .reading
                    .turn(at, self.line_of(fixed_next))
                    .filter(|it| !goes_on_alike && matches!(it, Event::Loop { .. }));
                Some((at, turn.unwrap_or(event)))
            }
        }
    }

    fn line_of(&self, fixed: Option<&Step>) -> Option<usize> {
        fixed.filter(|it| it.kind == StepKind::Line).and_then(|it| self.lines.before(it.line))
    }

    /// The runs go on at different places, or end. `has_skipped` tells that the fixed one has just
    /// been through an added line.
    fn other_way(&self, at: usize, theirs: Option<&Step>, has_skipped: bool) -> Parting {
        let (own, fixed) = (&self.own.recording, &self.fixed.recording);
        // After a crash, the only steps are those of the calls that it ends.
        let has_crashed = matches!(&self.own.reply, Reply::Fault(Fault::Crash(it)) if it.line.is_some())
            && own.steps[at.min(own.steps.len())..]
                .iter()
                .all(|it| matches!(it.kind, StepKind::Return(_)));
        let mine = own.steps.get(at).filter(|_| !has_crashed);
        let call = |step: Option<&Step>, calls: &[frogjump_terms::Call]| match step?.kind {
            StepKind::Call(index) => Some(calls[index].to_string()),
            _ => None,
        };
        let (made, wanted) = (call(mine, &own.calls), call(theirs, &fixed.calls));
        let is_line = mine.is_some_and(|it| it.kind == StepKind::Line);
        if has_skipped && is_line && wanted.is_none() {
            return Some((at, Event::Unguarded));
        }
        let last = at.checked_sub(1)?;
        let event = match (&self.own.reply, &self.fixed.reply) {
            _ if made.is_some() || wanted.is_some() => Event::Call { made, wanted },
            (Reply::Fault(Fault::Crash(crash)), _) if has_crashed => Event::Crash(crash.kind),
            (got, Reply::Answer(wanted, _)) if mine.is_none() && theirs.is_none() => {
                let got = match got {
                    Reply::Answer(got, _) if got == wanted => return None,
                    Reply::Answer(got, _) => Some(got.to_string()),
                    Reply::Fault(_) => self.reading.nothing_returned(last),
                };
                Event::Result {
                    call: self.reading.unit.entry.name.clone(),
                    got,
                    wanted: Some(wanted.to_string()),
                }
            }
            _ if mine.is_none() && theirs.is_none() => return None,
            _ => {
                let wanted = self.line_of(theirs);
                let to = mine.filter(|_| is_line).map(|it| it.line);
                let turn = self.reading.turn(last, wanted).map(|event| (last, event));
                let turn = turn.or_else(|| self.reading.round(last, wanted));
                return turn.or(Some((last, Event::Turn { to, wanted })));
            }
        };
        Some((last, event))
    }
}
