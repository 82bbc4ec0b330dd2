//! Turns what a tracer says of lines and variables into steps.
//!
//! A tracer looks at the variables between one line and the next. So whatever it finds changed is
//! the work of the latest step.

use std::collections::HashMap;
use std::sync::Arc;

use frogjump_terms::{Datum, Recording, Step, StepKind, Variable};

use super::{changes, literal};

/// The steps of one run so far.
#[derive(Default)]
pub(super) struct Stepper {
    steps: Vec<Step>,
    is_cut: bool,
    /// The calls in progress, outermost first.
    frames: Vec<StackFrame>,
    /// The value that was last written under each name.
    latest: HashMap<String, Variable>,
}

#[derive(Default)]
struct StackFrame {
    line: usize,
    variables: Vec<Variable>,
    /// The names of the function's own variables, as of the latest look.
    own: Vec<String>,
    /// Its own variables whose block has ended. They are shown until the next line begins.
    ended: Vec<String>,
    /// The variables that it shares with a caller, each with the index of that caller's frame.
    shared: Vec<(Arc<str>, usize)>,
}

impl StackFrame {
    fn get(&self, name: &str) -> Option<&Variable> {
        self.variables.iter().find(|(other, _)| **other == *name)
    }

    fn set(&mut self, variable: Variable) {
        match self.variables.iter_mut().find(|(name, _)| *name == variable.0) {
            Some(known) => *known = variable,
            None => self.variables.push(variable),
        }
    }
}

impl Stepper {
    /// Begins in the solution's own function. The tracer still knows what it wrote in an `earlier` run.
    pub(super) fn after(earlier: Option<&Self>) -> Self {
        let latest = earlier.map(|it| it.latest.clone()).unwrap_or_default();
        Self { frames: vec![StackFrame::default()], latest, ..Self::default() }
    }

    pub(super) fn added_to(self, recording: Recording) -> Recording {
        Recording { steps: self.steps, are_steps_cut: self.is_cut, ..recording }
    }

    pub(super) fn cut(&mut self) {
        self.is_cut = !self.steps.is_empty();
        self.frames.clear();
    }

    /// A call begins. A run that is traced without its lines gets no steps for its calls either.
    pub(super) fn call(&mut self, line: usize, index: usize) {
        if !self.steps.is_empty() && !self.is_cut {
            self.frames.push(StackFrame::default());
            self.add_step(line, StepKind::Call(index));
        }
    }

    /// A call ends, and its caller gets the latest values of the variables that they share.
    pub(super) fn end_call(&mut self, index: usize) {
        if self.frames.len() < 2 {
            return;
        }
        let ended = self.frames.remove(self.frames.len() - 1);
        for (name, caller) in &ended.shared {
            if let Some(variable) = ended.get(name) {
                self.frames[*caller].set(variable.clone());
            }
        }
        self.add_step(self.frames[self.frames.len() - 1].line, StepKind::Return(index));
    }

    /// A line begins. It is a new step, unless the latest is on that line and changed nothing.
    pub(super) fn line(&mut self, line: usize) {
        let Some(frame) = self.frames.last_mut() else { return };
        let ended = std::mem::take(&mut frame.ended);
        frame.variables.retain(|(name, _)| ended.iter().all(|other| **name != *other));
        if self.steps.last().is_none_or(|last| last.line != line || !last.changes.is_empty()) {
            self.add_step(line, StepKind::Line);
        }
    }

    /// A look begins, at a place where the function's own variables have these `names`.
    pub(super) fn look(&mut self, names: &str) {
        let Some(frame) = self.frames.last_mut() else { return };
        frame.ended.append(&mut frame.own);
        frame.own.extend(names.split_whitespace().map(String::from));
        frame.ended.retain(|name| !frame.own.contains(name));
    }

    /// Takes in `NAME VALUE`, or a bare name if its value is the one that was last written.
    pub(super) fn see(&mut self, text: &str) {
        let (name, value) = text.split_once(' ').unwrap_or((text, ""));
        if !value.is_empty() {
            let shown_name = name.replace(char::is_control, " ");
            self.latest.insert(name.into(), (shown_name.into(), literal::parse(value).into()));
        }
        let Some((name, value)) = self.latest.get(name) else { return };
        let Some((frame, callers)) = self.frames.split_last_mut() else { return };
        let Some(step) = self.steps.last_mut() else { return };
        let old = frame.get(name).map(|(_, old)| old);
        if old == Some(value) || matches!(&**value, Datum::Other(text) if text == "?") {
            return;
        }
        // A new call has a caller's variable if it is not its own, or is a container that was passed in.
        let is_passed_in = matches!(step.kind, StepKind::Call(_)) && value.is_container();
        let may_be_shared =
            old.is_none() && (is_passed_in || frame.own.iter().all(|own| **name != *own));
        let caller =
            may_be_shared.then(|| callers.iter().rposition(|it| it.get(name).is_some())).flatten();
        let callers_value = caller.and_then(|at| callers[at].get(name)).map(|(_, value)| value);
        if callers_value != Some(value) {
            let changes = changes::between(name, old.map(|old| &**old), value);
            step.changes.retain(|earlier| changes.iter().all(|later| later.place != earlier.place));
            step.changes.extend(changes);
        }
        if callers_value == Some(value) || !is_passed_in {
            frame.shared.extend(caller.map(|at| (name.clone(), at)));
        }
        frame.set((name.clone(), value.clone()));
        step.variables.clone_from(&frame.variables);
    }

    fn add_step(&mut self, line: usize, kind: StepKind) {
        let depth = self.frames.len();
        let frame = &mut self.frames[depth - 1];
        frame.line = line;
        let variables = frame.variables.clone();
        self.steps.push(Step { line, depth, kind, changes: Vec::new(), variables });
    }
}
