//! The parts that the report and the feedback pages share. Neither has a script.

use frogjump_judge::Case;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Ending;
use crate::drawing::{Canvas, Palette, Room, Scene, figure};
use crate::verdict::input;
use crate::words::revealed;

/// The page's own styles come first, so that code has the same colours here.
const STYLE: &str = concat!(include_str!("../../web/style.css"), include_str!("style.css"));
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
                style { (PreEscaped(STYLE)) }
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

/// The case's river with its right answer. A distance has no picture.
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
