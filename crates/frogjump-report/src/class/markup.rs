//! The parts that the report and the feedback pages share. Neither has a script.

use frogjump_judge::Case;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::hint::{DiffLine, Help};
use crate::verdict::input;
use frogjump_lesson::Ending;
use frogjump_lesson::drawing::{Canvas, Palette, Room, Scene, figure};
use frogjump_lesson::words::revealed;

const STYLE: &str = include_str!("style.css");
const RIVER_ROOM: Room = Room { length: 860.0, rise: 70.0, rows: 0, is_fixed: false };

pub(super) fn document(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                // The page's own styles come first, so that code has the same colours here.
                style { (PreEscaped(frogjump_lesson::page::BASE_STYLE)) (PreEscaped(STYLE)) }
            }
            body { main { h1 { bdi { (title) } } (body) } }
        }
    };
    // A student's text could otherwise turn the words around it back to front.
    revealed(&page.into_string())
}

/// A paragraph in which what stands between backticks is code.
pub(super) fn paragraph(text: &str) -> Markup {
    html! {
        p { @for (index, piece) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (piece) } } @else { (piece) }
        } }
    }
}

/// Lines of the learner's file, or of the file after its first fix.
pub(super) fn quoted(lines: Vec<DiffLine>, help: &Help) -> Markup {
    html! {
        pre { @for line in lines {
            span class=(match line.sign { '+' => "added", '-' => "faulty", _ => "" }) {
                span.margin { (format!("{:3} {} ", line.number, line.sign)) }
                (line.code(&help.text, &help.fixes[0]))
            }
        } }
    }
}

/// The case's river with its right answer. Any other input has no picture.
pub(super) fn river(case: &Case) -> Markup {
    let Some(river) = case.input.river() else { return html! {} };
    let ending = Ending::solve(river);
    let mut scene = Scene::new(river);
    scene.show_ending(&ending);
    let mut canvas = Canvas::default();
    let (_, remark) = scene.draw(&mut canvas, RIVER_ROOM);
    let key = match ending.crossing.is_crossable() {
        true => "Green is a legal route.",
        false => "The frog gets no farther than the red stone.",
    };
    html! {
        figure {
            (PreEscaped(figure(&canvas, &format!("The river {}", input(case)), Palette::Colour)))
            figcaption.hint { (key) " " (remark.unwrap_or_default()) }
        }
    }
}
