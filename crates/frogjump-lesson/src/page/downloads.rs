//! The files that the page offers to save.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{from_str, to_string};

use super::fields::{leap_in, river_and_method, seed_in};
use crate::leap::view::Choices;
use crate::trace::{self, Trace};
use crate::worksheet::{KINDS, Worksheet};
use crate::{Frame, Language, deck, leap};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TextFile<'a> {
    name: &'a str,
    text: &'a str,
}

fn file(name: &str, text: &str) -> String {
    to_string(&TextFile { name, text }).expect("the data is plain")
}

fn frame(is_slide: bool) -> Frame {
    if is_slide { Frame::Slide } else { Frame::Fitted }
}

#[derive(Deserialize)]
struct RiverPictureRequest {
    stones: Vec<u64>,
    method: String,
    step: usize,
    slide: bool,
    /// Any name but a language's stands for the pseudocode.
    language: Option<String>,
}

pub(super) fn river_picture(json: &str) -> Result<String> {
    let RiverPictureRequest { stones, method, step, slide, language } = from_str(json)?;
    let (river, method) = river_and_method(stones, &method)?;
    let mut trace = Trace::up_to(&river, method, trace::MAX_STEPS);
    trace.language = language.as_deref().and_then(Language::named);
    let step = step.min(trace.steps.len());
    let picture = trace::picture::at_step(&trace, step, frame(slide));
    Ok(file(&format!("frog-jump-{}-{step}.svg", method.name()), &picture))
}

#[derive(Deserialize)]
struct LeapPictureRequest {
    merged: bool,
    slide: bool,
    #[serde(flatten)]
    choices: Choices,
}

pub(super) fn leap_picture(json: &str) -> Result<String> {
    let LeapPictureRequest { merged, slide, choices } = from_str(json)?;
    let leap = leap_in(json)?;
    let picture = if merged {
        leap::picture::merged(&leap, None, frame(slide))?
    } else {
        leap::picture::as_chosen(&leap, &choices, frame(slide))?
    };
    Ok(file("frog-leap.svg", &picture.svg))
}

pub(super) fn deck() -> Result<String> {
    let mut text = Vec::new();
    deck::write(deck::USUAL_CARDS.into(), 0, true, &mut text)?;
    Ok(file("frogjump-deck.txt", &String::from_utf8(text)?))
}

#[derive(Deserialize)]
struct WorksheetRequest {
    /// Any name but a language's stands for Python.
    language: Option<String>,
}

pub(super) fn worksheet(json: &str) -> Result<String> {
    let seed = seed_in(json)?;
    let WorksheetRequest { language } = from_str(json)?;
    let language = language.as_deref().and_then(Language::named).unwrap_or(Language::Python);
    let sheet = Worksheet::new(&KINDS, KINDS.len(), seed, language)?;
    Ok(file(&format!("worksheet-{seed}.html"), &sheet.with_key()))
}
