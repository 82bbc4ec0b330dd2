//! The kinds of exercise on a worksheet.

use std::collections::BTreeSet;

use frogjump::jump::textbook::{Method, State};
use frogjump::jump::{Dice, River, Solver, next_jumps};
use frogjump::leap::Leap;
use maud::{Markup, PreEscaped, html};

use super::MAX_QUESTIONS;
use crate::drawing::{Canvas, Drawn, Growth, Ink, Palette, Point, Room, Scene, draw_tree, figure};
use crate::leap::picture::draw_levels;
use crate::leap::{Diagram, legend};
use crate::quiz::code::CHANGES;
use crate::trace::Trace;
use crate::trace::calls::CallTree;
use crate::words::joined;
use crate::{Ending, Language, crossing, quiz};

/// A longer river would be printed too small.
const LONGEST_RIVER: u64 = 18;

pub(super) struct Exercise {
    pub(super) title: &'static str,
    pub(super) question: Markup,
    pub(super) answer: Markup,
}

/// A kind of question.
#[derive(Clone, Copy)]
pub struct Kind {
    /// Its name for `--kinds`.
    pub name: &'static str,
    /// How many different questions of this kind one sheet can have.
    pub(super) most: usize,
    /// Makes a random exercise, or gives `None` if it came out too easy or too long.
    pub(super) roll: fn(&mut Dice, Language) -> Option<Exercise>,
}

/// Every kind, in the order of a usual sheet.
pub const KINDS: [Kind; 5] = [
    Kind { name: "arrivals", most: MAX_QUESTIONS, roll: |dice, _| arrivals(dice) },
    Kind { name: "route", most: MAX_QUESTIONS, roll: |dice, _| route(dice) },
    Kind { name: "calls", most: MAX_QUESTIONS, roll: |dice, _| calls(dice) },
    Kind { name: "tree", most: 10, roll: |dice, _| leap_tree(dice) },
    Kind { name: "line", most: 6, roll: wrong_line },
];

/// The exercise is kept only if several stones have more than one arrival.
fn arrivals(dice: &mut Dice) -> Option<Exercise> {
    let river = short_river(dice).filter(|river| river.stones().len() <= 10)?;
    let arrivals = river.arrivals();
    let mut busy =
        arrivals.iter().filter(|&(&stone, jumps)| jumps.len() > 1 && stone < river.last());
    let (&stone, jumps) = busy.nth(1)?;
    let landings = quiz::landings(&river, State { stone, last: *jumps.last()? });
    let table = |filled: usize| {
        let cell = |stone: &u64| arrivals.get(stone).map_or("none".into(), |all| joined(all, ", "));
        html! {
            table {
                tr { th { "Stone" } @for stone in river.stones() { th { (stone) } } }
                tr {
                    th { "Arrivals" }
                    @for (index, stone) in river.stones().iter().enumerate() {
                        td { @if index < filled { (cell(stone)) } }
                    }
                }
            }
        }
    };
    Some(Exercise {
        title: "Fill in the arrivals",
        question: html! {
            p { "A stone's arrivals are the lengths of all the jumps that can land on it." }
            (river_figure(&Scene::new(&river)))
            (table(2))
            p { (landings.prompt) " " span.blank {} }
        },
        answer: html! {
            (table(usize::MAX))
            p {
                "From " (stone) " it can land on: " b { (landings.answer()) } ". "
                (joined(landings.choices.iter().map(|choice| &choice.why), " "))
            }
        },
    })
}

/// The exercise is kept only if always taking the longest jump does not solve it.
fn route(dice: &mut Dice) -> Option<Exercise> {
    let river = short_river(dice)?;
    let ending = Ending::solve(&river);
    let is_stuck_where_greed_is = ending.path.last() == Some(&end_of_longest_jumps(&river));
    if is_stuck_where_greed_is {
        return None;
    }
    let mut worked = Scene::new(&river);
    worked.show_ending(&ending);
    let has_other_routes = Solver::new(&river).count_routes().ok()?.to_u64()? > 1;
    Some(Exercise {
        title: "Find the route, or where the frog is stuck",
        question: html! {
            p { "Draw a route to the last stone. If there is none, draw one to the farthest stone \
                 that the frog can reach, and say why it gets no farther." }
            div.headroom { (river_figure(&Scene::new(&river))) }
            p { span.blank.whole {} }
        },
        answer: html! {
            (river_figure(&worked))
            p {
                (crossing::summary(&ending.crossing))
                @if has_other_routes { " There are other routes, and any legal one is right." }
            }
        },
    })
}

/// Where a frog ends that always makes the longest jump that lands on a stone.
fn end_of_longest_jumps(river: &River) -> u64 {
    let mut stone = river.first();
    let mut last = 0;
    while let Some(jump) = next_jumps(last).rev().find(|jump| river.has_stone(stone + jump)) {
        (stone, last) = (stone + jump, jump);
    }
    stone
}

/// The river cannot be crossed, so the count is the same in whatever order the jumps are tried.
fn calls(dice: &mut Dice) -> Option<Exercise> {
    let river = short_river(dice).filter(|river| !river.can_cross())?;
    let calls = CallTree::of(&Trace::up_to(&river, Method::Brute, usize::MAX).steps).calls;
    let states = BTreeSet::from_iter(calls.iter().map(|call| &call.label)).len();
    let count = calls.len();
    if count > 16 || states + 2 > count {
        return None;
    }
    let nodes = Vec::from_iter(calls.into_iter().map(|call| {
        let ink = if call.repeat { Ink::Orange } else { Ink::Dark };
        Drawn { parent: call.parent, label: call.label, ink }
    }));
    let mut tree = Canvas::default();
    let room = Point(f64::MAX, f64::MAX);
    draw_tree(&mut tree, Point(0.0, 0.0), room, Growth::Rightward, &nodes, 0);
    Some(Exercise {
        title: "Count the calls",
        question: html! {
            p {
                "Brute force starts with " code { "cross(0, 0)" } ". Each call makes a call "
                code { "cross(stone, jump)" } " for every allowed jump that lands on a stone. \
                This river cannot be crossed. Draw the tree of calls."
            }
            div.legroom { (river_figure(&Scene::new(&river))) }
            p {
                "Calls, with the first: " span.blank {}
                " Different calls, which are all that a memo works out: " span.blank {}
            }
        },
        answer: html! {
            p { b { (count) } " calls, of which " b { (states) } " are different. Grey ones are repeats." }
            (printed(&tree, "The tree of calls"))
        },
    })
}

/// The moves and the places to avoid are chosen so that no branch is a dead end.
fn leap_tree(dice: &mut Dice) -> Option<Exercise> {
    let distance = dice.roll(4..=6);
    let moves = 1..=dice.roll(2..=3);
    let avoided = dice.chance(60).then(|| dice.roll(1..=distance - 1));
    let leap = Leap::new(distance).with_moves(moves).ok()?.avoiding(avoided).ok()?;
    leap.count().ok()?.to_u64().filter(|ways| (5..=8).contains(ways))?;
    let diagram = Diagram::new(&leap, None).ok()?;
    let tree = |levels: usize| {
        let mut canvas = Canvas::default();
        draw_levels(&mut canvas, &diagram, levels);
        printed(&canvas, "The tree of ways")
    };
    Some(Exercise {
        title: "Complete the tree",
        question: html! {
            p {
                "In Frog Leap, a frog covers a distance, here " (distance) ", with no rule about its \
                last move. " (legend(&leap)) " A node is the distance that remains."
            }
            (tree(2))
            p { "Ways to cover " (distance) ": " span.blank {} }
        },
        answer: html! { p { b { (diagram.title()) } "." } (tree(usize::MAX)) },
    })
}

fn wrong_line(dice: &mut Dice, language: Language) -> Option<Exercise> {
    let change = &CHANGES[dice.roll(0..=CHANGES.len() as u64 - 1) as usize];
    let changed = (!change.is_gap()).then(|| change.apply(language))?;
    Some(Exercise {
        title: "Find the wrong line",
        question: html! {
            p { "One line keeps this " (language.title()) " solution of Frog Jump from being right." }
            pre { @for (number, line) in (1..).zip(&changed.lines) { (format!("{number:2}  {line}\n")) } }
            p { "Line " span.blank {} " should be " span.blank.long {} }
        },
        answer: html! {
            p { b { "Line " (changed.number) } " should be " code { (changed.right_line) } br; (change.why) }
        },
    })
}

fn short_river(dice: &mut Dice) -> Option<River> {
    Some(quiz::small_river(dice)).filter(|river| river.last() <= LONGEST_RIVER)
}

fn river_figure(scene: &Scene) -> Markup {
    let mut canvas = Canvas::default();
    scene.draw(&mut canvas, Room { rise: 40.0, ..Room::AMPLE });
    printed(&canvas, &format!("Stones {}", joined(scene.river.stones(), " ")))
}

fn printed(canvas: &Canvas, title: &str) -> Markup {
    html! { figure { (PreEscaped(figure(canvas, title, Palette::BlackAndWhite))) } }
}
