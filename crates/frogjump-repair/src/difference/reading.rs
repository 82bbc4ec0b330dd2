//! Reads the learner's code on the line of a step: what it tests, and which values it uses.

use frogjump_runner::Unit;
use frogjump_runner::syntax::{NodeExt, Role, Roles, whole_number};
use frogjump_terms::{Datum, Event, Language, Step, StepKind};
use tree_sitter::Node;

use crate::code::{body_of, is_exit, is_indexed, is_statement};

/// A sentence names no more values than this.
const MOST_VALUES: usize = 4;

pub(super) struct Reading<'a> {
    pub(super) root: Node<'a>,
    pub(super) unit: &'a Unit,
    pub(super) steps: &'a [Step],
}

fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}

impl<'a> Reading<'a> {
    fn nodes_at(&self, step: usize) -> impl Iterator<Item = Node<'a>> {
        self.root.descendants().into_iter().filter(move |&it| line_of(it) == self.steps[step].line)
    }

    /// What the test or the loop of a step does wrong, if the run should go on at the line `wanted`.
    pub(super) fn turn(&self, step: usize, wanted: Option<usize>) -> Option<Event> {
        let first = self.nodes_at(step).find(|&it| is_statement(it)).map(Roles::bare);
        if first.is_some_and(|it| it.is(Role::Break) && it.enclosing_loop().map(line_of) == wanted)
        {
            return Some(Event::Break);
        }
        let choice = self.nodes_at(step).find(|it| it.is(Role::If) || it.is(Role::Loop))?;
        let body = body_of(choice);
        let (first, last) = (*body.first()?, *body.last()?);
        let test = choice.condition().map(|it| it.text(&self.unit.text).to_owned());
        let next =
            self.steps.get(step + 1).filter(|it| it.kind == StepKind::Line).map(|it| it.line);
        let is_entered = if line_of(first) > line_of(choice) {
            let enters = |line: Option<usize>| {
                line.is_some_and(|it| (line_of(first)..=last.end_position().row + 1).contains(&it))
            };
            Some(enters(next)).filter(|&it| it != enters(wanted))?
        } else {
            // On one line, only a body that leaves shows whether it ran.
            let statement = choice
                .ancestors()
                .find(|&it| is_statement(it) && it.bare() == choice)
                .unwrap_or(choice);
            let after = statement
                .parent()?
                .parts()
                .into_iter()
                .find(|it| it.start_byte() > choice.start_byte());
            let after = after.map(line_of).filter(|_| choice.is(Role::If) && is_exit(last));
            (after.is_some() && [next, wanted].contains(&after)).then_some(next != after)?
        };
        Some(match choice.role() {
            Role::Loop => Event::Loop { test, ends: !is_entered },
            _ => Event::Test { code: test?, is_true: is_entered },
        })
    }

    /// Outside Python, the test that ends a loop is no step. So if only one of the runs goes round
    /// again after `step`, the step that begins a round is to blame.
    pub(super) fn round(&self, step: usize, wanted: Option<usize>) -> Option<(usize, Event)> {
        let depth = self.steps[step].depth;
        let next =
            self.steps.get(step + 1).filter(|it| it.kind == StepKind::Line).map(|it| it.line);
        let mut around = self.nodes_at(step).last()?.ancestors().filter(|it| it.is(Role::Loop));
        let looping = around.find(|&it| [next, wanted].contains(&Some(line_of(it))))?;
        let lines = line_of(looping)..=looping.end_position().row + 1;
        let leaves = |line: Option<usize>| line.is_none_or(|it| !lines.contains(&it));
        if self.unit.language == Language::Python
            || self.nodes_at(step).any(|it| it.is(Role::Break) || it.is(Role::Return))
        {
            return None;
        }
        if leaves(wanted) {
            return Some((step + 1, Event::Loop { test: None, ends: false }));
        }
        let begins_round = |it: &Step| it.depth == depth && it.line == line_of(looping);
        Some((
            self.steps[..=step].iter().rposition(begins_round).filter(|_| leaves(next))?,
            Event::LastRound,
        ))
    }

    /// What a function gives if it ends at this step, and the step returns no value.
    pub(super) fn nothing_returned(&self, step: usize) -> Option<String> {
        let has_value = self.nodes_at(step).any(|it| it.is(Role::Return) && !it.parts().is_empty());
        match self.unit.language {
            Language::Python if !has_value => Some("None".into()),
            Language::JavaScript if !has_value => Some("undefined".into()),
            _ => None,
        }
    }

    /// The variables and cells that the code of a step reads, with their values.
    pub(super) fn values(&self, step: usize, event: &Event) -> Vec<(String, Datum)> {
        let is_test = matches!(event, Event::Test { .. } | Event::Loop { .. } | Event::LastRound);
        let test = self.nodes_at(step).find_map(Roles::condition).filter(|_| is_test);
        let nodes = test.map_or_else(|| self.nodes_at(step).collect(), NodeExt::descendants);
        // A test sees what the first line of its loop has just changed.
        let is_after = is_test || self.steps[step].changes.is_empty();
        let earlier = self.steps[..step].iter().rfind(|it| it.depth <= self.steps[step].depth);
        let Some(seen) = (if is_after { Some(&self.steps[step]) } else { earlier }) else {
            return Vec::new();
        };
        let mut values = Vec::new();
        for node in nodes
            .into_iter()
            .filter(|&it| (it.is(Role::Name) || it.is(Role::Subscript)) && !is_indexed(it))
        {
            let code = node.text(&self.unit.text);
            let is_written = matches!(event, Event::Value { place, .. } if place == code);
            let value =
                self.value(node, seen).filter(|it| matches!(it, Datum::Bool(_) | Datum::Whole(_)));
            if !is_written && values.iter().all(|(known, _)| known != code) {
                values.extend(value.map(|value| (code.to_owned(), value)));
            }
        }
        // A line such as `break` reads nothing, so the latest variables tell where the run is.
        if values.is_empty() && !matches!(event, Event::Value { .. } | Event::Call { .. }) {
            let numbers =
                seen.variables.iter().filter(|(_, value)| matches!(**value, Datum::Whole(_)));
            values.extend(numbers.map(|(name, value)| (name.to_string(), Datum::clone(value))));
            values.drain(..values.len().saturating_sub(MOST_VALUES - 1));
        }
        values.truncate(MOST_VALUES);
        values
    }

    /// The value of a variable, a cell, or a sum of those.
    fn value(&self, node: Node, step: &Step) -> Option<Datum> {
        let (node, source) = (node.bare(), &self.unit.text);
        let whole = |node| {
            if let Datum::Whole(number) = self.value(node, step)? { Some(number) } else { None }
        };
        match (node.base_and_index(), node.sides(source)) {
            (Some((table, key)), _) => {
                let key = self.value(key, step)?;
                self.value(table, step)?
                    .entries()
                    .into_iter()
                    .find(|it| it.0 == key)
                    .map(|it| it.1.clone())
            }
            (_, Some((left, operator, right))) => Some(Datum::Whole(match &source[operator] {
                "+" => whole(left)?.checked_add(whole(right)?)?,
                "-" => whole(left)?.checked_sub(whole(right)?)?,
                _ => return None,
            })),
            _ if node.is(Role::Number) => {
                Some(Datum::Whole(whole_number(node.text(source))?.try_into().ok()?))
            }
            _ => step.value_of(node.text(source)).map(|value| Datum::clone(value)),
        }
    }
}
