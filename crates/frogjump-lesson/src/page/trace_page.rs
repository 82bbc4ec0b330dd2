//! Cuts a method's run into the pages that the player plays.

use frogjump::jump::textbook::{Event, Method, Replay, Step};

use crate::crossing;
use crate::model::{Listing, MethodLesson};
use crate::player::{Before, Page, PageStep};
use crate::quiz::{self, Question};
use crate::trace::Trace;
use crate::trace::calls::CallTree;
use crate::words::{grouped, joined};

const STEPS_PER_PAGE: usize = 2_000;

/// The page of this number, counted from 0, or `None` if the run ends before it.
pub(super) fn trace_page(trace: &Trace, page_number: usize) -> Option<Page> {
    let steps = trace.steps.chunks(STEPS_PER_PAGE).nth(page_number)?;
    let method = trace.method;
    let earlier_steps = page_number * STEPS_PER_PAGE;
    let mut replay = trace.after(earlier_steps);
    let mut page = without_steps(trace, page_number, &replay);

    let mut tree = CallTree::default();
    for &state in &replay.stack {
        tree.begin(earlier_steps, state, false);
    }
    page.frames.push(frame(method, earlier_steps, &replay));
    for (number, &step) in (earlier_steps + 1..).zip(steps) {
        let question = question(trace, &replay, step).filter(|asked| !asked.choices.is_empty());
        let repeat = replay.apply(step);
        if !repeat && let Some(state) = step.event.arrival() {
            page.found.entry(state.stone).or_default().push((state.last, number));
        }
        if method.is_recursive() {
            tree.follow(number, step, repeat, replay.stack.len());
        }
        page.steps.push(PageStep { step: step.into(), repeat, question });
        page.frames.push(frame(method, number, &replay));
    }
    page.calls = tree.calls;
    Some(page)
}

/// What a page says of the whole run. `replay` is how the run stands when the page starts.
fn without_steps(trace: &Trace, page_number: usize, replay: &Replay) -> Page {
    let method = trace.method;
    let summary = crossing::summary(&trace.ending.crossing);
    let cut_remark = if trace.is_cut { ", where the run is cut" } else { "" };
    Page {
        method: method.name(),
        listings: if page_number == 0 { Listing::all(method) } else { Vec::new() },
        page: page_number,
        page_size: STEPS_PER_PAGE,
        total: trace.steps.len(),
        cut: trace.is_cut,
        crossable: trace.ending.crossing.is_crossable(),
        path: trace.ending.path.clone(),
        summary: joined([summary].into_iter().chain(trace.cut_notice()), " "),
        before: Before { arrivals: replay.arrivals.clone().into_iter().collect() },
        recursive: method.is_recursive(),
        columns: trace.table_columns(),
        hint: hint(method),
        idea: MethodLesson::of(method).map_or("", |lesson| lesson.idea),
        counters: counts(method, replay).iter().map(|&(name, _)| name).collect(),
        length: grouped(trace.steps.len()) + cut_remark,
        ..Page::default()
    }
}

fn frame(method: Method, number: usize, replay: &Replay) -> Vec<String> {
    let counts = counts(method, replay).into_iter().map(|(_, count)| grouped(count));
    [grouped(number)].into_iter().chain(counts).collect()
}

fn counts(method: Method, replay: &Replay) -> Vec<(&'static str, u64)> {
    let &Replay { visits, repeats, cache_hits, .. } = replay;
    if !method.is_recursive() {
        return vec![("States", visits), ("Already known", cache_hits)];
    }
    let depth = replay.stack.len() as u64;
    vec![("Calls", visits), ("Repeats", repeats), ("Cache hits", cache_hits), ("Depth", depth)]
}

fn hint(method: Method) -> String {
    if method == Method::Table {
        return "T means that the frog can land on that stone by that jump. The orange cell is read, and the green one written.".into();
    }
    if !method.is_recursive() {
        return "This method makes no calls. It records each state once, as an arrival under its stone.".into();
    }
    let fate =
        if method.remembers_states() { "are answered by the cache" } else { "repeat earlier work" };
    format!("Each call is (stone, last jump). Green calls are in progress; orange ones {fate}.")
}

/// What practice asks before `step`, if anything.
fn question(trace: &Trace, replay: &Replay, step: Step) -> Option<Question> {
    let river = trace.ending.river;
    match step.event {
        // A frog on the last stone has arrived, so it is not asked where it can land.
        Event::Try(tried) if tried.from.stone == river.last() => None,
        // A state is asked about once, before its first try, which is the jump of k - 1.
        Event::Try(tried) if tried.jump < tried.from.last.cast_signed() => {
            Some(quiz::landings(river, tried.from))
        }
        Event::Stone { stone, .. } => Some(quiz::arrivals(river, stone, &replay.arrivals)),
        _ => None,
    }
}
