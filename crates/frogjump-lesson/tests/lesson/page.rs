//! The page's replies, checked against the library.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use frogjump::jump::River;
use frogjump::jump::textbook::{Method, Replay};
use serde::Deserialize;
use serde_json::{Value, from_value, json};

fn ask(name: &str, request: Value) -> Value {
    let (status, reply) = frogjump_lesson::page::reply(name, &request.to_string());
    assert_eq!(status, 200, "{reply}");
    serde_json::from_str(&reply).unwrap()
}

/// The parts of a page that the player looks a step up in.
#[derive(Deserialize)]
struct Page {
    page: u64,
    before: Before,
    found: BTreeMap<u64, Vec<(u64, u64)>>,
    calls: Vec<Call>,
    frames: Vec<Vec<String>>,
}

#[derive(Deserialize)]
struct Before {
    arrivals: Vec<(u64, BTreeSet<u64>)>,
}

#[derive(Deserialize)]
struct Call {
    label: String,
    since: u64,
    until: Option<u64>,
}

/// Looks up step `at` as the player does, and compares it with the library's replay.
fn assert_shows(page: &Page, at: u64, replay: &Replay) {
    let mut arrivals = BTreeMap::from_iter(page.before.arrivals.clone());
    for (&stone, jumps) in &page.found {
        for &(jump, _) in jumps.iter().filter(|&&(_, since)| since <= at) {
            assert!(arrivals.entry(stone).or_default().insert(jump), "found twice");
        }
    }
    assert_eq!(arrivals, replay.arrivals);

    let is_open = |call: &&Call| call.since <= at && call.until.is_none_or(|until| until > at);
    let stack = replay.stack.iter().map(|state| state.to_string());
    assert!(page.calls.iter().filter(is_open).map(|call| &*call.label).eq(stack), "step {at}");

    let frame = &page.frames[(at - 2_000 * page.page) as usize];
    let number = |index: usize| frame[index].replace(',', "").parse::<u64>();
    assert_eq!((number(0), number(1)), (Ok(at), Ok(replay.visits)));
}

#[test]
#[ignore = "slow"]
fn each_moment_of_three_pages_is_the_librarys() {
    let river = River::new(Vec::from_iter((0..150).chain([999]))).unwrap();
    for &method in Method::ALL {
        let page = |page| {
            ask("trace", json!({ "stones": river.stones(), "method": method.name(), "page": page }))
        };
        let pages = [0, 1, 2].map(|number| from_value::<Page>(page(number)).unwrap());
        let (mut replay, mut at) = (Replay::default(), 0);
        let _ = method.observe(&river, u64::MAX, |step| {
            replay.apply(step);
            at += 1;
            assert_shows(&pages[(at as usize - 1) / 2_000], at, &replay);
            if at == 4_010 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(at, 4_010);
    }
}

#[test]
fn a_leap_comes_worded_and_with_questions() {
    let view = ask("leap-view", json!({ "distance": 100 }));
    assert_eq!(view["heading"], "≈5.731e20 ways to cover 100");
    assert_eq!(
        view["rows"][80],
        json!({ "remaining": 20, "ways": "10,946 ways", "moves": [2, 1] })
    );
    assert_eq!((&view["depth"], &view["names"]), (&json!(4), &json!({ "1": "S", "2": "J" })));

    let right_choice = |question: &Value| {
        let mut choices = question["choices"].as_array().unwrap().iter();
        choices.find(|choice| choice["right"] == true).unwrap()["label"].clone()
    };
    let answers: Vec<Value> =
        view["questions"].as_array().unwrap().iter().map(right_choice).collect();
    assert_eq!(answers, ["1", "1", "2", "3", "5", "8", "13", "21"]);
}
