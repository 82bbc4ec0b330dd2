//! The run line by line, in words.

use frogjump_terms::{Change, Difference, Step, StepKind};

use super::Review;
use crate::hint::what_happens;
use frogjump_lesson::screen::{BAD, FAINT, Screen};
use frogjump_lesson::words::{escaped, grouped, harmless, joined, shortened};

/// A longer value is shown by its start.
const LONGEST_VALUE: usize = 60;
/// Longer code pushes the changes on its own line to the right.
const WIDEST_CODE: usize = 56;
/// Deeper calls are indented no further.
const DEEPEST: usize = 12;

impl Review<'_> {
    pub(super) fn steps(&self) -> &[Step] {
        self.recording().map_or(&[], |recording| &recording.steps)
    }

    pub(super) fn are_steps_cut(&self) -> bool {
        self.recording().is_some_and(|recording| recording.are_steps_cut)
    }

    pub(super) fn code_of(&self, step: &Step) -> String {
        let line = self.source.lines().nth(step.line.saturating_sub(1)).unwrap_or_default();
        harmless(&shortened(line.trim(), 2 * WIDEST_CODE))
    }

    /// What a step does. It is empty for a line that changes nothing.
    pub(super) fn effect(&self, step: &Step) -> String {
        let calls = self.recording().map_or(&[][..], |recording| &recording.calls);
        let event = match step.kind {
            StepKind::Line => None,
            StepKind::Call(index) => Some(format!("{} is called", calls[index])),
            StepKind::Return(index) => Some(match &calls[index].result {
                Some(result) => format!("{} returns {result}", calls[index]),
                None => format!("{} ends", calls[index]),
            }),
        };
        let change = |Change { place, value }: &Change| {
            format!("{place} = {}", shortened(value, LONGEST_VALUE))
        };
        let changes =
            (!step.changes.is_empty()).then(|| joined(step.changes.iter().map(change), ", "));
        joined(event.into_iter().chain(changes), "; ")
    }

    /// The index of the step at which the mistake shows, once a fix has proved that.
    pub(super) fn faulty_step(&self) -> Option<usize> {
        let is_this_run =
            |it: &&Difference| self.steps().get(it.step).is_some_and(|step| step.line == it.line);
        self.difference.filter(is_this_run).map(|it| it.step)
    }

    /// That step, and what happens in it. `file` is the name of the learner's file.
    pub fn fault_text(&self, file: &str, screen: Screen) -> Option<String> {
        let (index, difference) = self.faulty_step().zip(self.difference)?;
        let step = &self.steps()[index];
        let row = format!(
            "{:6}{:6}  {}  {}",
            index + 1,
            step.line,
            self.code_of(step),
            self.effect(step)
        );
        Some(format!(
            "{}:{}: In step {}, {}\n\n  step  line\n{}  {}\n",
            escaped(file),
            step.line,
            index + 1,
            harmless(&what_happens(difference)),
            row.trim_end(),
            screen.paint(BAD, "← the mistake")
        ))
    }

    /// Says that the steps stop early, if they do.
    pub(super) fn cut_sentence(&self) -> Option<String> {
        self.are_steps_cut().then(|| {
            format!(
                "The steps are cut after {}, and the run goes on. At most {} lines are recorded, and fewer on a long input or with large tables.",
                grouped(self.steps().len()),
                grouped(Step::MAX_LINES)
            )
        })
    }

    /// A row for each step: its number, its line, the code there, and what it does.
    pub(super) fn steps_text(&self, screen: Screen) -> String {
        if self.steps().is_empty() {
            return "Its steps could not be recorded.".into();
        }
        let code = |step: &Step| "· ".repeat((step.depth - 1).min(DEEPEST)) + &self.code_of(step);
        let widths = self.steps().iter().map(|step| code(step).chars().count());
        let width = widths.max().unwrap_or(0).min(WIDEST_CODE);
        let mut text = String::from("Its steps:\n  step  line\n");
        for (index, step) in self.steps().iter().enumerate() {
            let place = screen.paint(FAINT, format!("{:6}{:6}", index + 1, step.line));
            let row = format!("{place}  {:width$}  {}", code(step), self.effect(step));
            text += &format!("{}\n", row.trim_end());
        }
        text + &self.cut_sentence().unwrap_or_default()
    }
}
