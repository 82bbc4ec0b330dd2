//! Programs written against a release keep working. `released.jsonl` holds what releases answered.
//!
//! The commands run in `cases/released`, whose `.txt` files a release wrote with `check --save`.

use frogjump_lesson::Language;
use serde_json::Value;

use crate::machine::is_installed;
use crate::serve::{Server, answer};
use crate::{finish, frogjump};

const FOLDER: &str = "tests/cases/released";

/// Whether `now` has all that `then` had. Objects may have gained fields. Where the wording or the
/// value may change, `then` has `<text>` or `<any>`, and only the field itself is promised. A list that
/// may grow, such as that of the families, ends with `<more>`.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(then, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            let (then, may_grow) = match &then[..] {
                [known @ .., last] if last == "<more>" => (known, true),
                all => (all, false),
            };
            let fits = then.len() == now.len() || (may_grow && then.len() < now.len());
            fits && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now || then == "<any>" || (then == "<text>" && now.is_string()),
    }
}

/// Repeats a recorded command or request, and returns its exit code or status, and its output.
fn repeat(then: &Value, server: &Server) -> (i32, String) {
    if let Some(command) = then["command"].as_str() {
        let ran = finish(frogjump().current_dir(FOLDER).args(command.split(' ')));
        return (ran.code, ran.out);
    }
    let request = then["request"].as_str().unwrap();
    let (status, body) = if then["token"] == true {
        answer(server.begin_with_token(request, &then["body"]))
    } else {
        server.ask(request, &then["body"])
    };
    (status.into(), body)
}

fn assert_kept(is_wanted: impl Fn(&Value) -> bool) {
    let serve = ["serve", "--port=0", "--no-open", "--solution=stairs.py"];
    let server = Server::of(Server::command().current_dir(FOLDER).args(serve));
    let parse = |line: &str| serde_json::from_str::<Value>(line).unwrap();
    // The recorded `--command`s are for `sh`.
    let is_wanted =
        |then: &Value| is_wanted(then) && (cfg!(unix) || !then.to_string().contains("--command"));
    for then in include_str!("../cases/released.jsonl").lines().map(parse).filter(is_wanted) {
        let (code, text) = repeat(&then, &server);
        let is_kept = keeps(&then["json"], &text.lines().map(parse).collect());
        assert!(then["code"] == code && is_kept, "{then}\nis now {code}: {text}");
    }
}

#[test]
fn commands_and_routes_keep_their_codes_and_fields() {
    assert_kept(|then| then["python"] != true);
}

#[test]
#[ignore = "slow"]
fn those_that_run_code_keep_theirs_and_read_saved_cases() {
    if is_installed(Language::Python) {
        assert_kept(|then| then["python"] == true);
    }
}
