//! The lessons that show the models: `explain --language`, the guide and the deck.

use std::process::Command;

use frogjump::jump::textbook::Method;
use frogjump_lesson::Language;
use frogjump_lesson::model::Model;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::machine::is_installed;
use crate::models::judge;
use crate::run;

/// Between them, these rivers give every kind of step.
const RIVERS: [&str; 2] = ["0 1 2 3 4 5 6 11", "0 1 3 5 6 8 12 17"];

/// A textbook method need not have model solutions.
fn modelled_methods() -> impl Iterator<Item = Method> {
    Model::all().filter(|model| model.problem == "cross").map(|model| model.method)
}

fn model(language: Language, method: Method) -> String {
    run(&format!("solution {} --method {}", language.name(), method.name())).out
}

fn explained(language: Language, method: Method, river: &str) -> Value {
    let (language, method) = (language.name(), method.name());
    run(&format!("explain --json --language {language} --method {method} {river}")).json()
}

/// The step's line must hold one of these.
fn signs(method: Method, step: &Value, is_crossable: bool) -> &'static [&'static str] {
    let kind = step["try"]["outcome"].as_str().or(step["event"].as_str()).unwrap();
    match (method, kind) {
        (Method::Table, "start") => &["table[0][0] ="],
        (Method::Table, "stone") => &["enumerate(", "i < n; i++", "stones.entries()"],
        (Method::Table, "water") => &["not in row_of", "(!rowOf.", "=== undefined", "else {"],
        (Method::Table, "lands" | "known") => &["[jump] = ", "[jump as usize] = "],
        (Method::Table, "end") => &["table[n - 1]"],
        (_, "start") => &["stones[0]"],
        (_, "not-forward") => &["if jump < 1", "if (jump < 1"],
        (_, "stone") => &["stone in stones:", "stone : stones) {", "of stones) {", "in &stones {"],
        (Method::Sets, "water") => &["not in arrivals", "(!arrivals.", "else {"],
        (Method::Sets, "lands" | "known") => &[".add(jump)", ".insert(jump)"],
        (Method::Sets, "end") => &["return ", "!arrivals[&goal]"],
        (_, "water") => &["not in positions", "|| !"],
        (_, "lands") => &["cross(stone + jump, jump)"],
        (_, "known") => &["jump) in failed", "if (failed", "if self.failed"],
        (Method::Memo, "give-up") => &["add((stone, k))", "insert((stone, k))", "(k);"],
        (_, "give-up") => &["False", "false"],
        (_, "end") if is_crossable => &["if stone ==", "if (stone =="],
        _ => &["cross(stones[0], 0)"],
    }
}

#[test]
fn each_step_points_at_the_line_of_the_model_that_does_it() {
    for language in Language::ALL {
        for method in modelled_methods() {
            let source = model(language, method);
            let lines = Vec::from_iter(source.lines());
            for river in RIVERS {
                let trace = explained(language, method, river);
                assert_eq!(trace["pseudocode"], json!(lines));
                for step in trace["steps"].as_array().unwrap() {
                    let line = lines[step["line"].as_u64().unwrap() as usize - 1];
                    let signs = signs(method, step, trace["crossable"] == true);
                    assert!(signs.iter().any(|sign| line.contains(sign)), "{step}\n{line}");
                }
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_python_models_try_jumps_in_the_order_of_the_trace() {
    if !is_installed(Language::Python) {
        return;
    }
    for method in modelled_methods() {
        for river in RIVERS {
            let source = model(Language::Python, method)
                .replace("if jump < 1", "if print(stone, k, jump) or jump < 1");
            let script = format!("{source}Solution().canCross([{}])", river.replace(' ', ","));
            let printed = Command::new("python3").args(["-c", &script]).output().unwrap().stdout;

            let trace = explained(Language::Python, method, river);
            let tries = trace["steps"].as_array().unwrap().iter().map(|step| &step["try"]);
            let tries = tries.filter(|it| !it.is_null());
            let tries = tries.map(|it| format!("{} {} {}", it["from"], it["last"], it["jump"]));
            assert!(String::from_utf8(printed).unwrap().lines().eq(tries), "{method:?}, {river}");
        }
    }
}

#[test]
fn every_format_names_the_line() {
    let source = model(Language::Java, Method::Sets);
    let line = source.lines().position(|line| line.contains("jump < 1")).unwrap() + 1;
    let explain = |flags: &str| run(&format!("explain 0 1 --language java {flags}")).out;
    assert!(explain("").contains(&format!(" 3  line {line}    k=0  From 0, a jump of -1 ")));
    let markdown = explain("--format markdown");
    assert!(markdown.contains(&format!("```java\n{source}```")));
    assert!(markdown.contains(&format!("forward. Line {line}: `if (jump < 1) continue;`")));
    let picture = explain("--format svg --step 3");
    assert!(picture.contains(&format!("{line}:")) && picture.contains("&lt;"));
}

#[test]
fn the_guide_shows_the_python_models() {
    for method in modelled_methods() {
        let block = format!("```python\n{}```", model(Language::Python, method));
        assert!(include_str!("../../../../docs/guide.md").contains(&block), "{method:?}");
    }
}

/// The id, front and back of each card.
fn cards(flags: &str) -> Vec<[String; 3]> {
    let card = |row: &str| {
        let cells = Vec::from_iter(row.split('\t'));
        [0, 1, 2].map(|column| cells[column].to_owned())
    };
    run(&format!("deck {flags}"))
        .out
        .lines()
        .filter(|row| !row.starts_with('#'))
        .map(card)
        .collect()
}

#[test]
fn cards_on_code_push_out_no_released_card() {
    // Each is the SHA-256 of the ids that the first release gave, one a line.
    for (flags, count, released) in [
        ("", 40, "39d50d4010172f8adccad577cd2645b70d84518564ee21371785a8ba0b30cde9"),
        (
            "--cards 7 --seed 5",
            7,
            "dd4ca4037e85b19e55288ff0fc8da232a72748aface0ef0762eaadb2f3b3ae2c",
        ),
        (
            "--cards 500 --seed 9 --code",
            500,
            "4fad20b4398c3cf56ae647d3bcc98c93bd24efce3fe366c94b8b1c0f3f90cfe3",
        ),
    ] {
        let ids = Vec::from_iter(cards(flags).into_iter().map(|[id, ..]| id + "\n"));
        let hash = Sha256::digest(ids[..count].concat());
        assert_eq!(String::from_iter(hash.iter().map(|byte| format!("{byte:02x}"))), released);
    }
    let ids = Vec::from_iter(cards("").into_iter().skip(40).map(|[id, ..]| id));
    insta::assert_snapshot!(ids.join("\n"));
}

/// What a browser shows of the HTML between two marks. It must hold no tag but `<br>`.
fn text_between(html: &str, start: &str, end: &str) -> String {
    let inner = html.split_once(start).unwrap().1.split_once(end).unwrap().0.replace("<br>", "\n");
    assert!(!inner.contains(['<', '>']), "{inner}");
    inner.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}

#[test]
#[ignore = "slow"]
fn each_wrong_line_breaks_the_model_and_each_answer_restores_it() {
    let code_of = |source: &str| {
        let lines = source.lines().map(str::trim).map(String::from);
        Vec::from_iter(lines.filter(|line| !line.is_empty() && !line.starts_with('#')))
    };
    let models = Vec::from_iter(modelled_methods().map(|it| code_of(&model(Language::Python, it))));
    let mut verdicts = String::new();
    let has_python = is_installed(Language::Python);
    for [id, front, back] in cards("--cards 1 --code").into_iter().skip(1) {
        let numbered = text_between(&front, "'>", "</pre>");
        let shown = String::from_iter(numbered.lines().map(|line| format!("{}\n", &line[4..])));
        let answer = text_between(&back, "<code>", "</code>");
        let mut fixed = code_of(&shown.replace("______", &answer));
        if id.contains("-wrong-") {
            let number: usize = text_between(&back, "Line ", "</b>").parse().unwrap();
            fixed[number - 1] = answer;
            if has_python {
                let found = judge(&shown, Language::Python, "");
                verdicts += &format!("{id} {}\n", found["verdict"]);
            }
        }
        assert!(models.contains(&fixed), "{id}");
    }
    if has_python {
        insta::assert_snapshot!(verdicts);
    }
}

#[test]
#[ignore = "slow"]
fn exhaustively_each_wrong_line_of_a_worksheet_breaks_the_model_in_its_language() {
    let others = Language::ALL.into_iter().filter(|&it| it != Language::Python && is_installed(it));
    for language in others {
        let sheet =
            crate::run(&format!("worksheet --questions 30 --language {}", language.name())).out;
        let listings =
            Vec::from_iter(sheet.split("</pre>").filter_map(|it| it.rsplit_once("<pre>")));
        assert_eq!(listings.len(), 6);
        for (_, listing) in listings {
            let numbered = text_between(&format!("«{listing}»"), "«", "»").replace("&quot;", "\"");
            let shown = String::from_iter(numbered.lines().map(|line| format!("{}\n", &line[4..])));
            let found = judge(&shown, language, "");
            assert!(found["verdict"] != "accepted" && found["river"].is_array(), "{shown}{found}");
        }
    }
}
