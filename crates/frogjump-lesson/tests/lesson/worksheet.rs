//! The worksheet: its questions, its key and how they are laid out.

use std::collections::HashSet;

use frogjump::jump::textbook::Method;
use frogjump::jump::{River, next_jumps};
use frogjump_lesson::Language::Python;
use frogjump_lesson::worksheet::{KINDS, MAX_QUESTIONS, Worksheet};

/// Each question with its answer.
fn exercises(count: usize, seed: u64) -> Vec<(String, String)> {
    let sheet = Worksheet::new(&KINDS, count, seed, Python).unwrap().with_key();
    let sections = |html: &str| Vec::from_iter(html.split("<section>").skip(1).map(String::from));
    let (questions, key) = sheet.split_once(r#"<div id="key">"#).unwrap();
    assert_eq!([sections(questions).len(), sections(key).len()], [count; 2]);
    sections(questions).into_iter().zip(sections(key)).collect()
}

fn river_in(question: &str) -> River {
    let stones = question.split_once("Stones ").unwrap().1.split_once('<').unwrap().0;
    River::new(Vec::from_iter(stones.split_whitespace().map(|it| it.parse().unwrap()))).unwrap()
}

fn calls_from(river: &River, stone: u64, last: u64) -> u64 {
    let jumps = next_jumps(last).filter(|jump| river.has_stone(stone + jump));
    1 + jumps.map(|jump| calls_from(river, stone + jump, jump)).sum::<u64>()
}

#[test]
fn the_key_is_right() {
    let mut verdicts = HashSet::new();
    for seed in 0..20 {
        let [arrivals, route, calls] = exercises(3, seed).try_into().unwrap();

        let cells = river_in(&arrivals.0).arrivals().into_values().map(|jumps| {
            format!("<td>{}</td>", Vec::from_iter(jumps.iter().map(u64::to_string)).join(", "))
        });
        assert!(arrivals.1.replace("<td>none</td>", "").contains(&String::from_iter(cells)));

        let is_crossable = frogjump::jump::plain::by_recursion(&river_in(&route.0));
        assert_eq!(route.1.contains("Not crossable"), !is_crossable);
        verdicts.insert(is_crossable);

        let river = river_in(&calls.0);
        let (all, different) = (calls_from(&river, 0, 0), Method::Memo.solve(&river, 99).unwrap());
        let counts = format!("<b>{all}</b> calls, of which <b>{}</b>", different.visits);
        assert!(calls.1.contains(&counts), "{counts}: {}", calls.1);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn no_question_comes_twice_and_neighbours_get_different_rivers() {
    let longest = exercises(MAX_QUESTIONS, 7);
    let unnumbered = longest.iter().map(|(question, _)| question.split_once("</h2>").unwrap().1);
    assert_eq!(HashSet::<&str>::from_iter(unnumbered).len(), MAX_QUESTIONS);
    assert_eq!(HashSet::<_>::from_iter((0..30).map(|seed| exercises(2, seed))).len(), 30);
    assert_eq!(exercises(5, 3), exercises(5, 3));
}

#[test]
fn each_kind_has_as_many_questions_as_it_promises() {
    for (kind, most) in KINDS.into_iter().zip([30, 30, 30, 10, 6]) {
        assert!(Worksheet::new(&[kind], most, 0, Python).is_ok(), "{}", kind.name);
        assert!(Worksheet::new(&[kind], most + 1, 0, Python).is_err(), "{}", kind.name);
    }
}
