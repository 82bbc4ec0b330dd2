//! A learner's own run, turned into steps that the page's player can play.

use std::collections::BTreeMap;

use frogjump::jump::textbook::State;
use frogjump_terms::{Recording, Step, StepKind};
use serde::Serialize;

use super::grid;
use super::tree::Node;
use super::{Lines, Review};
use crate::hint::what_happens;
use frogjump_lesson::player::{Call, Listing, Page, PageStep, StepJson, TryJson};
use frogjump_lesson::screen::Screen;
use frogjump_lesson::words::{grouped, joined};

const MOST_CALLS: usize = 1_000;
const DEEPEST: usize = 100;
/// Lines count from 1, so a step on this line marks none.
const NO_LINE: usize = 0;
const TREE_HINT: &str = "Green calls are in progress, and orange ones repeat an earlier call.";

/// A learner's run on one input, as the page shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Playback {
    /// An input that is no river stands here as the one stone 0.
    #[cfg_attr(test, ts(type = "Position[]"))]
    stones: Vec<u64>,
    /// The input, and how the run ended.
    lead: String,
    /// What the solution printed or said, and its table.
    output: String,
    /// What the page's summary says after how the run ended.
    findings: String,
    #[cfg_attr(test, ts(type = "Page"))]
    page: OwnPage,
}

#[derive(Serialize)]
struct OwnPage {
    #[serde(flatten)]
    page: Page,
    /// The variables at each step, if the run was recorded line by line.
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<Lines>,
}

/// The steps so far, and what they have added to the picture.
#[derive(Default)]
struct Script {
    steps: Vec<PageStep>,
    frames: Vec<Vec<String>>,
    found: BTreeMap<u64, Vec<(u64, usize)>>,
    calls: Vec<Call>,
    calls_made: usize,
    repeats: usize,
}

impl Script {
    /// Adds a step that starts with the frog on the stone `from`, and may bring it to `arrival`.
    fn add_step(&mut self, line: usize, say: String, from: Option<u64>, arrival: Option<State>) {
        let jump = from.zip(arrival).and_then(|(from, to)| jump_between(from, to));
        // If no single jump leads there, the frog just appears on the stone.
        let stone = match arrival {
            Some(to) if jump.is_none() => Some(to.stone),
            _ => from,
        };
        let event = if jump.is_some() { "try" } else { "stone" };
        let step = StepJson { line, say, r#try: jump, event, stone };
        self.steps.push(step.into());
        self.add_frame();
        if let Some(State { stone, last }) = arrival {
            let found = self.found.entry(stone).or_default();
            if found.iter().all(|&(jump, _)| jump != last) {
                found.push((last, self.steps.len()));
            }
        }
    }

    fn add_frame(&mut self) {
        self.frames.push([self.steps.len(), self.calls_made, self.repeats].map(grouped).into());
    }

    /// Has a node of the tree appear at the latest step.
    fn add_node(&mut self, node: &Node, state: Option<State>) {
        self.calls.push(Call {
            parent: node.parent,
            stone: state.map(|state| state.stone),
            label: node.label.clone(),
            repeat: node.is_repeat,
            since: self.steps.len(),
            until: None,
        });
    }
}

/// The jump that brings the frog from the stone `from` into the state `to`, if there is one.
fn jump_between(from: u64, to: State) -> Option<TryJson> {
    let jump = to.last.cast_signed();
    let does_land = jump > 0 && from.checked_add(to.last) == Some(to.stone);
    does_land.then_some(TryJson { from, last: -1, jump, to: Some(to.stone), outcome: "lands" })
}

impl Review<'_> {
    /// The review for the page's player.
    pub fn playback(&self) -> Playback {
        let printed = self.printed_text().map(|printed| format!("It printed:\n{printed}"));
        // With steps, the page draws the grids itself.
        let grids = self
            .grids_text(Screen::PLAIN)
            .filter(|_| self.steps().is_empty() || self.are_steps_cut());
        let output = [printed, self.crash_text(), grids, self.comparison()];
        Playback {
            stones: self.river().map_or(vec![0], |river| river.stones().to_vec()),
            lead: format!(
                "{}, {}",
                crate::verdict::on_input(&self.inspection.case),
                self.closing_sentence().replace('`', "")
            ),
            output: joined(output.iter().flatten().map(|part| part.trim_end()), "\n\n"),
            findings: paragraph(self.findings()),
            page: OwnPage { page: self.page(), lines: self.lines() },
        }
    }

    /// A page that works from disk. `colours` are those of the source.
    pub fn export(&self, colours: String) -> String {
        let mut playback = self.playback();
        playback.page.page.listings[0].colours = Some(colours);
        frogjump_lesson::page::export_review(&playback)
    }

    fn findings(&self) -> [Option<String>; 3] {
        [self.finding(), self.waste(), self.cut_sentence()]
    }

    /// A learner's run always fits on one page.
    fn page(&self) -> Page {
        let tree = self.tree(MOST_CALLS, DEEPEST);
        let script = self.script(&tree.nodes);
        let total = script.steps.len();
        let lacks = match (self.are_steps_cut(), tree.left_out > 0) {
            (true, _) => ", with later lines left out",
            (_, true) => ", with some calls left out",
            _ => "",
        };
        let lines: Vec<&str> = self.source.lines().collect();
        Page {
            method: "yours",
            listings: vec![Listing::plain("yours", "Your code", &lines)],
            page_size: total,
            total,
            cut: !lacks.is_empty(),
            crossable: self.ending.as_ref().is_none_or(|ending| ending.crossing.is_crossable()),
            right: Some(self.inspection.is_right),
            fault: self.faulty_jump(),
            path: self.ending.as_ref().map_or(vec![0], |ending| ending.path.clone()),
            summary: paragraph([Some(self.closing_sentence())].into_iter().chain(self.findings())),
            steps: script.steps,
            recursive: tree.has_calls(),
            hint: paragraph([tree.has_calls().then(|| TREE_HINT.into()), self.mapping()]),
            counters: vec!["Calls", "Repeats"],
            length: grouped(total) + lacks,
            frames: script.frames,
            found: script.found,
            calls: script.calls,
            ..Page::default()
        }
    }

    fn script(&self, nodes: &[Node]) -> Script {
        let mut script = Script::default();
        script.add_frame();
        let states = self.states_of_calls();
        let state_of = |node: &Node| {
            let (index, _) = node.call?;
            states.as_ref()?[index]
        };
        self.play_lines(&mut script, nodes, states.as_deref());
        script.add_step(NO_LINE, self.closing_sentence(), None, None);
        // The calls past the last recorded line appear at the end, and no call is then in progress.
        for node in &nodes[script.calls.len()..] {
            script.add_node(node, state_of(node));
        }
        for call in &mut script.calls {
            call.until.get_or_insert(script.steps.len());
        }
        script
    }

    /// Adds a step for each line. The frog follows the calls if they have `states`, or else the table.
    fn play_lines(&self, script: &mut Script, nodes: &[Node], states: Option<&[Option<State>]>) {
        let repeats = self.recording().map(Recording::repeats).unwrap_or_default();
        let faulty = self.faulty_step();
        // For each call in progress, the frog's stone and the index of its node.
        let mut open: Vec<(Option<u64>, Option<usize>)> = vec![(None, None)];
        for (index, step) in self.steps().iter().enumerate() {
            let ended = open.drain(step.depth.min(open.len())..).filter_map(|(_, node)| node);
            ended.for_each(|node| script.calls[node].until = Some(index + 1));
            let mut from = open[open.len() - 1].0;
            let mut arrival = None;
            let call = if let StepKind::Call(call) = step.kind { Some(call) } else { None };
            if let Some(call) = call {
                script.calls_made += 1;
                script.repeats += usize::from(repeats[call]);
                arrival = states.and_then(|states| states[call]);
                open.push((from, None));
            }
            if states.is_none() {
                (from, arrival) = self.move_by_table(index, from);
            }
            script.add_step(
                step.line,
                self.line_sentence(step, faulty == Some(index)),
                from,
                arrival,
            );
            open[step.depth - 1].0 = arrival.map(|state| state.stone).or(from);
            // The root has no step of its own, and appears at once.
            while let Some(node) = nodes.get(script.calls.len()) {
                match node.call {
                    Some((own, _)) if Some(own) != call => break,
                    Some(_) => open[step.depth - 1].1 = Some(script.calls.len()),
                    None => {}
                }
                script.add_node(node, arrival);
            }
        }
    }

    /// Where the frog stands as a step begins, and where it lands, if the step writes a cell.
    fn move_by_table(&self, index: usize, stone: Option<u64>) -> (Option<u64>, Option<State>) {
        let steps = self.steps();
        let written = index
            .checked_sub(1)
            .and_then(|before| self.state_written(&steps[before], &steps[index]));
        let Some(state) = written else { return (stone, None) };
        // A backward table's cell is about what follows its stone, and a forward one's about the jump onto it.
        if self.inspection.backward_mapping.is_some() {
            return (Some(state.stone), None);
        }
        let is_stone = |from: &u64| self.river().is_some_and(|river| river.has_stone(*from));
        (state.stone.checked_sub(state.last).filter(is_stone), written)
    }

    /// The state for which a step sets one cell of the table.
    fn state_written(&self, before: &Step, step: &Step) -> Option<State> {
        let mapping =
            self.inspection.table_mapping.as_ref().or(self.inspection.backward_mapping.as_ref())?;
        let new = step.value_of(&mapping.name).filter(|_| step.changes_any_of(&mapping.name))?;
        let [(row, column)] = grid::written(before.value_of(&mapping.name)?, new)[..] else {
            return None;
        };
        let value = grid::cells(new)?[&(row, column)].rows().concat();
        let numbers = [&[row, column], &value[..]].concat();
        mapping.state(self.river()?, numbers.get(..mapping.width)?)
    }

    fn line_sentence(&self, step: &Step, is_faulty: bool) -> String {
        match (self.difference.filter(|_| is_faulty), self.effect(step)) {
            (Some(difference), _) => paragraph([Some(format!(
                "The mistake shows {}",
                what_happens(difference).replacen(", ", ": ", 1)
            ))]),
            (None, effect) if effect.is_empty() => {
                format!("Line {} runs: {}", step.line, self.code_of(step))
            }
            (None, effect) => format!("Line {}: {effect}.", step.line),
        }
    }
}

/// Joins the sentences that there are, without the backticks that mark code in a terminal.
fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    joined(sentences.into_iter().flatten(), " ").replace('`', "")
}
