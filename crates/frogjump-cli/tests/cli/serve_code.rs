//! The server's routes for the user's own code.

use std::fs;

use frogjump_lesson::Language;
use serde_json::{Value, json};

use crate::machine::is_installed;
use crate::serve::Server;
use crate::{finish, frogjump, run, undiagnosed};

const ALWAYS_TRUE: &str = "def canCross(stones):\n    print('hello')\n    return True\n";
const STAIRS: &str = "\
def climbStairs(n):
    a, b = 1, 1
    for _ in range(n):
        a, b = b, a + b
    return a
";

pub(crate) fn python(source: &str) -> Value {
    json!({ "language": "python", "source": source })
}

fn with(mut body: Value, field: &str, value: Value) -> Value {
    body[field] = value;
    body
}

#[track_caller]
pub(crate) fn assert_refused((status, body): (u16, Value), expected: u16, cause: &str) {
    let is_named = body["error"].as_str().is_some_and(|error| error.contains(cause));
    assert!(status == expected && is_named, "{status} {body}");
}

#[test]
#[ignore = "slow"]
fn check_and_debug_answer_as_the_commands_do() {
    if !is_installed(Language::Python) {
        return;
    }
    let (server, folder) = (Server::start(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("solution.py"), ALWAYS_TRUE).unwrap();
    for (name, added) in [("check", "summary"), ("debug", "playback")] {
        let command = finish(frogjump().current_dir(&folder).args([name, "solution.py", "--json"]));
        let (status, mut answer) =
            server.ask_with_token(&format!("POST /api/{name}"), &python(ALWAYS_TRUE));
        assert!(answer.as_object_mut().unwrap().remove(added).is_some(), "{answer}");
        assert_eq!((status, undiagnosed(answer)), (200, undiagnosed(command.json())));
    }
}

#[test]
#[ignore = "slow"]
fn debug_takes_an_input_within_the_limits_or_finds_one() {
    if !is_installed(Language::Python) {
        return;
    }
    let server = Server::start();
    let debug = |body| server.ask_with_token("POST /api/debug", &body);
    let own = debug(with(python(ALWAYS_TRUE), "stones", json!([0, 1, 9]))).1;
    assert_eq!(
        json!([own["river"], own["right"], own["printed"]]),
        json!([[0, 1, 9], false, "hello\n"])
    );
    assert_eq!(debug(with(python(STAIRS), "distance", json!(7))).1["got"], 21);
    assert!(debug(python(STAIRS)).1["notes"][0].as_str().unwrap().contains("worked example"));
    for stones in
        [json!([]), json!([0, 2, 1]), json!([0, -1]), json!([0, 1.5]), json!([0, u64::MAX])]
    {
        assert_refused(debug(with(python(ALWAYS_TRUE), "stones", stones)), 400, "limits: ");
    }
    assert_refused(debug(with(python(ALWAYS_TRUE), "distance", json!(3))), 400, "limits: ");
    assert_refused(debug(with(python(STAIRS), "distance", json!(u64::MAX))), 400, "limits: ");
}

#[test]
#[ignore = "slow"]
fn a_compile_error_points_at_its_line() {
    let server = Server::start();
    for (language, source) in [
        (Language::Python, "def canCross(stones):\n    return 1 +\n"),
        (Language::Cpp, "bool canCross(vector<int>& stones) {\n  return missing;\n}"),
        (Language::Java, "class Solution {\n  boolean canCross(int[] s) { return 1; }\n}"),
        (Language::Rust, "fn can_cross(stones: Vec<i32>) -> bool {\n    missing\n}"),
        (Language::JavaScript, "function canCross(stones) {\n  return stones.;\n}"),
    ] {
        if !is_installed(language) {
            continue;
        }
        let body = json!({ "language": language.name(), "source": source, "stones": [0, 1] });
        let (status, checked) = server.ask_with_token("POST /api/check", &body);
        let found = json!([status, checked["verdict"], checked["line"]]);
        assert_eq!(found, json!([200, "compile-error", 2]), "{checked}");
        if language == Language::Python {
            let debugged = server.ask_with_token("POST /api/debug", &body);
            assert_eq!(debugged.1["line"], 2);
            assert_refused(debugged, 400, "File \"solution.py\"");
        }
    }
}

#[test]
fn a_bad_request_is_told_why() {
    let server = Server::start();
    let check = |body| server.ask_with_token("POST /api/check", &body);
    assert_refused(check(json!({ "language": "go", "source": "" })), 400, "python, cpp");
    assert_refused(check(with(python(""), "problem", json!("x"))), 400, "cross, route");
    assert_refused(check(json!({ "language": "python" })), 422, "`source`");
    let empty = check(with(python(""), "problem", json!("leap"))).1;
    assert_eq!(json!([empty["verdict"], empty["problem"]]), json!(["compile-error", "leap"]));
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let empty = tempfile::tempdir().unwrap();
    let mut command = Server::command();
    command.args(["serve", "--port=0", "--no-open"]).env("PATH", empty.path()).env_remove("CXX");
    let server = Server::of(&mut command);
    let missing = server.get("/api/toolchains");
    assert!(missing["cpp"].as_str().unwrap().starts_with("install g++ or clang++"), "{missing}");
    assert!(Language::ALL.iter().all(|language| missing[language.name()].is_string()));
    assert_refused(
        server.ask_with_token("POST /api/check", &python(STAIRS)),
        503,
        "install Python",
    );
    if is_installed(Language::Rust) {
        assert_eq!(Server::start().get("/api/toolchains").get("rust"), Some(&Value::Null));
    }
}

#[test]
fn the_solution_file_is_read_afresh() {
    assert_eq!(Server::start().get("/api/solution"), json!({ "file": null }));
    let folder = tempfile::tempdir().unwrap();
    let (path, draft) = (folder.path().join("frog.CC"), folder.path().join("draft"));
    fs::write(&path, "\u{feff}one\r\n").unwrap();
    let server =
        Server::with(["serve", "--port=0", "--no-open", "--solution", path.to_str().unwrap()]);
    let file = json!({ "name": "frog.CC", "language": "cpp", "source": "one\n" });
    assert_eq!(server.get("/api/solution")["file"], file);
    fs::remove_file(&path).unwrap();
    assert_refused(server.ask_with_token("GET /api/solution", &Value::Null), 503, "frog.CC");
    fs::write(&draft, "two").unwrap();
    fs::rename(&draft, &path).unwrap();
    assert_eq!(server.get("/api/solution")["file"]["source"], "two");
}

#[test]
fn a_solution_file_that_cannot_be_followed_fails_at_launch() {
    run("serve --port=0 --no-open --solution missing.py").assert_error("missing.py");
    run("serve --port=0 --no-open --solution Cargo.toml").assert_error("none of .py");
}
