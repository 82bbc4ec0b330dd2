//! The page's requests and their replies. Both are plain text, so HTTP or WebAssembly can carry them.

use anyhow::{Context, Error, Result};
use frogjump::jump::Dice;
use frogjump::jump::read::{ReadError, Reader};
use frogjump_judge::PROBLEMS;
use serde::{Deserialize, Serialize};
use serde_json::{Value, from_str, json, to_string};

use super::downloads;
use super::fields::{leap_in, river_and_method, seed_in};
use super::trace_page::trace_page;
use crate::leap::Merged;
use crate::leap::view::LeapTable;
use crate::trace::{self, Trace};
use crate::words::{flag_for, heights_advice};
use crate::{Language, quiz, starter};

/// Answers the request of this `name`, whose fields are in `json`, with an HTTP status and JSON.
///
/// ```
/// let (status, json) = frogjump_lesson::page::reply("river", r#"{"text": "[0, 1, 3]"}"#);
/// assert_eq!((status, json.as_str()), (200, r#"{"notes":[],"stones":[0,1,3]}"#));
/// ```
pub fn reply(name: &str, json: &str) -> (u16, String) {
    let answer = match name {
        "river" => read_river(json),
        "trace" => page_of_trace(json),
        "code" => starter_and_model(json),
        "random" => random_river(json),
        "leap-view" => leap_view(json),
        "picture" => downloads::river_picture(json),
        "leap-picture" => downloads::leap_picture(json),
        "deck" => downloads::deck(),
        "worksheet" => downloads::worksheet(json),
        _ => return (404, json!({ "error": "there is no such request" }).to_string()),
    };
    match answer {
        Ok(answer) => (200, answer),
        Err(error) => (422, refusal(&error).to_string()),
    }
}

#[derive(Deserialize)]
struct RiverRequest {
    text: String,
    #[serde(default)]
    sort: bool,
    #[serde(default)]
    mask: bool,
    column: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RiverReply<'a> {
    notes: Vec<String>,
    #[cfg_attr(test, ts(type = "Position[]"))]
    stones: &'a [u64],
}

fn read_river(json: &str) -> Result<String> {
    let RiverRequest { text, sort, mask, column } = from_str(json)?;
    let reader = column.into_iter().fold(Reader::new().sort(sort).mask(mask), Reader::column);
    let reading = reader.read(text.as_bytes())?;
    trace::check_size(&reading.river)?;
    Ok(to_string(&RiverReply { notes: reading.notes, stones: reading.river.stones() })?)
}

#[derive(Deserialize)]
struct TraceRequest {
    stones: Vec<u64>,
    method: String,
    #[serde(default)]
    page: usize,
}

fn page_of_trace(json: &str) -> Result<String> {
    let TraceRequest { stones, method, page } = from_str(json)?;
    let (river, method) = river_and_method(stones, &method)?;
    let trace = Trace::up_to(&river, method, trace::MAX_STEPS);
    Ok(to_string(&trace_page(&trace, page).context("the run has no such page")?)?)
}

#[derive(Deserialize)]
struct CodeRequest {
    problem: String,
    language: String,
}

#[derive(Serialize)]
struct CodeReply {
    model: &'static str,
    starter: String,
}

fn starter_and_model(json: &str) -> Result<String> {
    let CodeRequest { problem, language } = from_str(json)?;
    let language = Language::named(&language).context("there is no such language")?;
    let &problem =
        PROBLEMS.iter().find(|it| it.name() == problem).context("there is no such problem")?;
    let model = problem.description().usual_model().source(language);
    Ok(to_string(&CodeReply { model, starter: starter::source(problem, language) })?)
}

fn random_river(json: &str) -> Result<String> {
    let river = quiz::small_river(&mut Dice::new(seed_in(json)?));
    Ok(to_string(&RiverReply { notes: Vec::new(), stones: river.stones() })?)
}

fn leap_view(json: &str) -> Result<String> {
    let table = Merged::new(&leap_in(json)?, None)?;
    Ok(to_string(&LeapTable::new(&table, None))?)
}

/// The message and, for text that cannot be read, the place of the fault and the flag that fixes it.
fn refusal(error: &Error) -> Value {
    let read_error = error.downcast_ref::<ReadError>();
    let excerpt = read_error.and_then(ReadError::place).map(|place| {
        let text = &place.excerpt;
        let span = &place.span;
        [&text[..span.start], &text[span.clone()], &text[span.end..]]
    });
    let flag = read_error.and_then(ReadError::remedy).and_then(flag_for).map(|(flag, _)| flag);
    // Only the first sentence of this advice is kept, since the second names a flag.
    let heights = read_error.and_then(heights_advice);
    let message = match heights.as_ref().and_then(|advice| advice.split_once(".\n")) {
        Some((observation, _)) => format!("{error}; {observation}"),
        None => error.to_string(),
    };
    json!({ "error": message, "excerpt": excerpt, "flag": flag })
}
