//! The review for a terminal.

use frogjump_terms::{Fault, Recording};

use super::Review;
use crate::verdict;
use frogjump_lesson::screen::{BAD, FAINT, GOOD, Screen};
use frogjump_lesson::strip::Strip;
use frogjump_lesson::words::{counted, grouped, harmless, joined};

const MOST_CALLS: usize = 40;
const DEEPEST: usize = 24;
/// Of more printed lines than this, the middle is left out.
const MOST_PRINTED_LINES: usize = 200;

impl Review<'_> {
    /// The review as text.
    pub fn text(&self, screen: Screen) -> String {
        let style = if self.inspection.is_right { GOOD } else { BAD };
        let route = self.answer().filter(|_| !self.inspection.is_right);
        let paragraphs = [
            Some(screen.paint(style, self.closing_sentence())),
            Some(self.facts()),
            route.and_then(|got| verdict::illegal_route(&self.inspection.case, got, Some(screen))),
            self.printed_text().map(|printed| format!("It printed:\n{}", indented(&printed))),
            self.crash_text(),
            self.calls_text(screen),
            self.lists_steps.then(|| self.steps_text(screen)),
            self.grids_text(screen),
            self.comparison(),
            self.waste(),
            self.drawing(screen),
            self.finding(),
            self.mapping().map(|mapping| screen.paint(FAINT, mapping)),
        ];
        joined(
            paragraphs.iter().flatten().map(|paragraph| format!("{}\n", paragraph.trim_end())),
            "\n",
        )
    }

    fn facts(&self) -> String {
        let got = self.answer().map_or("none".into(), verdict::answer);
        verdict::facts(&self.inspection.case, &got)
    }

    /// What it printed, with anything that a terminal would obey spelled out.
    pub(super) fn printed_text(&self) -> Option<String> {
        let mut lines: Vec<String> = self.printed.lines().map(harmless).collect();
        if lines.len() > MOST_PRINTED_LINES {
            let gap = format!("… {} left out …", counted(lines.len() - MOST_PRINTED_LINES, "line"));
            lines.splice(MOST_PRINTED_LINES / 2..lines.len() - MOST_PRINTED_LINES / 2, [gap]);
        }
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    pub(super) fn crash_text(&self) -> Option<String> {
        let Some(Fault::Crash(crash)) = self.fault() else { return None };
        let place = crash
            .line
            .and_then(|line| Some((line, self.source.lines().nth(line.checked_sub(1)?)?)));
        let heading = place.map_or("It said:".into(), |(line, code)| {
            format!("Line {line}: {}", harmless(code.trim()))
        });
        Some(format!("{heading}\n{}", indented(&crash.message)))
    }

    fn calls_text(&self, screen: Screen) -> Option<String> {
        let tree = Some(self.tree(MOST_CALLS, DEEPEST)).filter(|tree| tree.has_calls())?;
        let lines = tree.nodes.iter().map(|node| {
            let remark =
                if node.is_repeat { screen.paint(FAINT, "  (again)") } else { String::new() };
            format!(
                "  {}{}{remark}",
                screen.paint(FAINT, "· ".repeat(node.depth)),
                node.with_result()
            )
        });
        let rest = match tree.left_out {
            _ if self.recording()?.is_cut => format!(
                "\n  … and more. The record is cut after {} calls.",
                grouped(Recording::MAX_CALLS)
            ),
            0 => String::new(),
            count => format!("\n  … and {} more; --format html shows further.", grouped(count)),
        };
        Some(format!("Its calls:\n{}{rest}", joined(lines, "\n")))
    }

    /// The river, with the jump that is lost or invented.
    fn drawing(&self, screen: Screen) -> Option<String> {
        let strip = Strip::fit(self.river()?.stones(), screen)?;
        let (from, to) = self.faulty_jump()?;
        let is_between_stones = from < to && self.river()?.has_stone(to);
        let arc = is_between_stones.then(|| strip.one_arc(from, to, BAD));
        let lines = arc
            .into_iter()
            .chain([strip.surface(|stone| stone == from || stone == to), strip.positions()]);
        Some(indented(&joined(lines, "\n")))
    }

    /// The two stones of the state that is lost or invented. They are the same if its jump starts on no stone.
    pub(super) fn faulty_jump(&self) -> Option<(u64, u64)> {
        let state = self.inspection.blame.as_ref()?.state;
        let river = self.river()?;
        let from = state.stone.checked_sub(state.last).filter(|&from| river.has_stone(from));
        Some((from.unwrap_or(state.stone), state.stone))
    }
}

fn indented(text: &str) -> String {
    joined(text.lines().map(|line| format!("  {line}")), "\n")
}
