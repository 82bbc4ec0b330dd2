//! A trace at one step or stone, as SVG: the river and, below it, any code, call tree or table.

use std::collections::BTreeSet;
use std::ops::Range;

use frogjump::jump::textbook::{Event, Outcome, Replay, State, Step};

use super::Trace;
use super::calls::CallTree;
use super::grid::{Grid, cells_of};
use crate::crossing;
use crate::drawing::{
    Canvas, Drawn, FOLDED, Frame, Growth, Ink, Point, Room, Scene, Words, draw_excerpt, draw_grid,
    draw_tree,
};
use crate::words::{PUZZLE, alternatives};

/// With more states than this, their arcs would hide each other and are left out.
const MAX_ARCS: usize = 40;
/// On a slide, code has this width beside a tree or a table, and this one alone.
const CODE_WIDTH: f64 = 640.0;
const CODE_WIDTH_ALONE: f64 = 740.0;
const CODE_LINES: usize = 12;

/// Where the tree or the table goes.
#[derive(Clone, Copy)]
struct Place {
    /// The middle of its upper edge.
    top: Point,
    /// On a slide, the width that it may take.
    slide_width: Option<f64>,
}

/// The run as it stands after `step` steps.
pub fn at_step(trace: &Trace, step: usize, frame: Frame) -> String {
    let title = format!("{}: step {step} of {}", trace.method.name(), trace.steps.len());
    let lead = match trace.steps[..step].last() {
        _ if step == trace.steps.len() => crossing::summary(&trace.ending.crossing),
        Some(step) => step.to_string(),
        None => "Nothing has happened yet.".into(),
    };
    draw(trace, step.saturating_sub(1)..step, title, lead, frame)
}

/// The slides of a lecture: the rule, each stone's turn, and the answer. The method must not recurse.
pub fn by_stone(trace: &Trace) -> Vec<String> {
    let slide = |span, title, lead| draw(trace, span, title, lead, Frame::Slide);
    let title = format!("Frog Jump by the {} method", trace.method.name());
    let mut slides = vec![slide(0..0, title, PUZZLE.into())];
    for (start, step) in trace.steps.iter().enumerate() {
        let Event::Stone { stone, .. } = step.event else { continue };
        let is_try = |step: &&Step| matches!(step.event, Event::Try(_));
        let turn = start..start + 1 + trace.steps[start + 1..].iter().take_while(is_try).count();
        let lead = turn_in_words(stone, &trace.steps[turn.clone()]);
        slides.push(slide(turn, format!("Stone {stone}"), lead));
    }
    let end = trace.steps.len();
    let answer = crossing::summary(&trace.ending.crossing);
    slides.push(slide(end - 1..end, "The answer".into(), answer));
    slides
}

/// How the frog gets to a stone, and where it can go from there.
fn turn_in_words(stone: u64, turn: &[Step]) -> String {
    let cells = || turn.iter().map(|step| cells_of(step.event));
    let arrivals = BTreeSet::from_iter(cells().filter_map(|(read, _)| Some(read?.last)));
    let landings = BTreeSet::from_iter(cells().filter_map(|(_, written)| Some(written?.stone)));
    let arrival = match arrivals.first() {
        None => return turn[0].to_string(),
        Some(0) => format!("The frog starts on {stone}, so its jump is 1."),
        Some(_) => format!("The frog lands on {stone} by a jump of {}.", alternatives(&arrivals)),
    };
    match landings.is_empty() {
        true => format!("{arrival} No jump from there lands on a stone."),
        false => format!("{arrival} From there it can land on {}.", alternatives(&landings)),
    }
}

/// The run as it stands at the end of `span`, with what the steps in `span` do picked out.
fn draw(
    trace: &Trace,
    span: Range<usize>,
    title: String,
    mut lead: String,
    frame: Frame,
) -> String {
    let steps = &trace.steps[..span.end];
    let replay = trace.after(span.end);
    let is_end = span.end == trace.steps.len();
    let latest = &trace.steps[span];
    let listing = trace.listing();
    let line = latest.first().map(|&step| listing.line_of(step));
    let shows_code = frame == Frame::Slide && listing.language.is_some();
    if let (Some(language), Some(line), false) = (listing.language, line, shows_code) {
        lead += &format!(" {}, line {line}: {}", language.title(), listing.code_at(line));
    }
    let mut key = Vec::from_iter(trace.cut_notice().filter(|_| is_end));
    if is_end && !trace.ending.crossing.is_crossable() {
        key.push("Green is a way to the red stone, where it is stuck.".into());
    }
    key.push("Under each stone are the jumps that land on it.".into());

    let mut canvas = Canvas::default();
    let columns = trace.table_columns();
    let has_work_below = trace.method.is_recursive() || columns.is_some();
    let room = river_room(frame, has_work_below || shows_code);
    let (mut foot, remark) = scene(trace, latest, &replay, is_end).draw(&mut canvas, room);
    key.extend(remark);
    let mut width = Frame::SLIDE_ROOM.0;
    if shows_code {
        let code_width = if has_work_below { CODE_WIDTH } else { CODE_WIDTH_ALONE };
        let row_width = if has_work_below { width } else { code_width };
        let corner = Point(foot.0 - row_width / 2.0, foot.1 + 8.0);
        canvas.reserve(Point(foot.0 - width / 2.0, foot.1), Point(foot.0 + width / 2.0, foot.1));
        draw_excerpt(&mut canvas, corner, code_width, &listing.excerpt(line, CODE_LINES), line);
        // The tree or the table takes what is left on the right.
        foot.0 += CODE_WIDTH / 2.0;
        width -= CODE_WIDTH;
    }
    let place = Place { top: foot, slide_width: (frame == Frame::Slide).then_some(width) };
    if trace.method.is_recursive() {
        key.extend(call_tree(&mut canvas, place, steps, &replay));
    }
    if let Some(columns) = columns {
        let whole = (trace.ending.river.stones(), columns);
        key.extend(table(&mut canvas, place, whole, steps, latest, &replay));
    }
    frame.around(&canvas, &Words { title, lead, key })
}

/// A slide with nothing below the river is drawn larger, and has more height for the river.
fn river_room(frame: Frame, is_shared: bool) -> Room {
    match frame {
        Frame::Fitted => Room::AMPLE,
        Frame::Slide if is_shared => {
            Room { length: Frame::SLIDE_ROOM.0, rise: 56.0, rows: 3, is_fixed: true }
        }
        Frame::Slide => Room { length: 940.0, rise: 130.0, rows: 6, is_fixed: true },
    }
}

fn scene<'a>(trace: &'a Trace, latest: &[Step], replay: &'a Replay, is_end: bool) -> Scene<'a> {
    let mut scene = Scene::new(trace.ending.river);
    scene.arrivals = Some(&replay.arrivals);
    let states =
        replay.arrivals.iter().flat_map(|(&stone, set)| set.iter().map(move |&last| (stone, last)));
    if states.clone().count() <= MAX_ARCS {
        for (stone, last) in states.filter(|&(_, last)| last > 0) {
            scene.hops.insert((stone - last, stone), Ink::Grey);
        }
    }
    if is_end {
        scene.show_ending(&trace.ending);
        return scene;
    }
    scene.show_path(&Vec::from_iter(replay.stack.iter().map(|state| state.stone)));
    scene.marks.extend(replay.stone.map(|stone| (stone, Ink::Orange)));
    scene.focus = replay.stone.map_or(scene.focus, |stone| (stone, stone));
    for step in latest {
        let Event::Try(tried) = step.event else { continue };
        let ink = if tried.outcome == Outcome::Water { Ink::Red } else { Ink::Orange };
        scene.hops.extend(tried.to().map(|to| ((tried.from.stone, to), ink)));
        scene.focus = (tried.from.stone, tried.to().unwrap_or(tried.from.stone));
    }
    scene
}

/// Draws the tree, and returns the sentences that explain it.
fn call_tree(canvas: &mut Canvas, place: Place, steps: &[Step], replay: &Replay) -> Vec<String> {
    let (top, room, growth) = match place.slide_width {
        None => (place.top.down(16.0), Point(2_400.0, 2_000.0), Growth::Downward),
        Some(width) => (place.top.down(4.0), Point(width, 245.0), Growth::Rightward),
    };
    if place.slide_width.is_some() {
        canvas.reserve(
            Point(top.0 - room.0 / 2.0, top.1),
            Point(top.0 + room.0 / 2.0, top.1 + room.1),
        );
    }
    let calls = CallTree::of(steps).calls;
    if calls.is_empty() {
        return Vec::new();
    }
    let newest = calls.iter().rposition(|call| call.until.is_none_or(|until| until == steps.len()));
    let nodes = Vec::from_iter(calls.into_iter().map(|call| {
        let ink = match call.until {
            None => Ink::Green,
            _ if call.repeat => Ink::Orange,
            _ => Ink::Dark,
        };
        Drawn { parent: call.parent, label: call.label, ink }
    }));
    let is_folded = draw_tree(canvas, top, room, growth, &nodes, newest.unwrap_or(0));
    let sentences = [
        (true, "The tree shows the calls as (stone, last jump)."),
        (is_folded, FOLDED),
        (replay.cache_hits > 0, "Orange calls are answered by the cache."),
        (replay.repeats > 0, "Orange calls repeat an earlier one."),
        (!replay.stack.is_empty(), "Green calls are on the stack."),
    ];
    those_that_hold(sentences)
}

/// Draws the table of stones by columns, and returns the sentences that explain it.
fn table(
    canvas: &mut Canvas,
    Place { top, slide_width }: Place,
    whole: (&[u64], u64),
    steps: &[Step],
    latest: &[Step],
    replay: &Replay,
) -> Vec<String> {
    let read = Vec::from_iter(latest.iter().filter_map(|step| cells_of(step.event).0));
    let written = Vec::from_iter(latest.iter().filter_map(|step| cells_of(step.event).1));
    let newest = steps.iter().rev().find_map(|step| step.event.arrival());
    let focus =
        written.last().or(read.last()).copied().or(newest).unwrap_or(State { stone: 0, last: 0 });
    let most_rows_and_columns = match slide_width {
        None => (30, 16),
        Some(width) if width < Frame::SLIDE_ROOM.0 => (10, 6),
        Some(_) => (10, 16),
    };
    let grid = Grid::around(focus, whole, most_rows_and_columns, replay);
    let tint = |row: usize, column: usize| {
        let cell = State { stone: grid.stones[row], last: grid.jumps.start + column as u64 };
        match cell {
            _ if written.contains(&cell) => Some(Ink::Green),
            _ if read.contains(&cell) => Some(Ink::Orange),
            _ => grid.is_true(cell).then_some(Ink::Grey),
        }
    };
    if let Some(width) = slide_width {
        canvas.reserve(Point(top.0 - width / 2.0, top.1), Point(top.0 + width / 2.0, top.1));
    }
    draw_grid(canvas, top.down(8.0), &grid.lines(), tint);
    let sentences = [
        (true, "T means that the frog can land on that stone by that jump."),
        (!read.is_empty(), "Orange cells are read."),
        (!written.is_empty(), "Green cells are written."),
    ];
    those_that_hold(sentences)
}

fn those_that_hold<const N: usize>(sentences: [(bool, &str); N]) -> Vec<String> {
    sentences.into_iter().filter(|&(holds, _)| holds).map(|(_, text)| text.into()).collect()
}
