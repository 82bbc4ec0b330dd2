//! `hint`: its levels, its output file and its route. The workbench tests the fixes themselves.

use std::fs;

use frogjump_lesson::Language;
use serde_json::json;
use tempfile::TempDir;

use crate::machine::is_installed;
use crate::serve::Server;
use crate::serve_code::python;
use crate::{Run, finish, frogjump};

const SUBTRACTS: &str = "\
def climbStairs(n):
    a, b = 1, 1
    for _ in range(n):
        a, b = b, a - b  # \u{1b}[2J
    return a
";

fn folder_with(source: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("frog.py"), source).unwrap();
    folder
}

fn run_in(folder: &TempDir, line: &str) -> Run {
    finish(frogjump().current_dir(folder).args(line.split_whitespace()))
}

#[test]
#[ignore = "slow"]
fn each_level_gives_away_no_more_than_was_asked() {
    if !is_installed(Language::Python) {
        return;
    }
    let folder = folder_with(SUBTRACTS);
    assert!(run_in(&folder, "check frog.py").out.ends_with("frogjump hint frog.py\n"));
    for level in 1..=3 {
        let Run { code, out, .. } = run_in(&folder, &format!("hint frog.py --level {level}"));
        let shown = ["\nfrog.py:4: Look at line 4.", "It should become", "a + b"]
            .map(|it| out.contains(it));
        assert_eq!((code, shown), (1, [true, level > 1, level > 2]), "{out}");
        assert!(!out.contains('\u{1b}'));
    }
}

#[test]
fn the_fixed_file_differs_only_in_the_fix_and_is_accepted() {
    if !is_installed(Language::Python) {
        return;
    }
    let original = SUBTRACTS.replace('\n', "\r\n");
    let folder = folder_with(&original);
    assert_eq!(run_in(&folder, "hint frog.py -o fixed.py").code, 1);
    let fixed = fs::read_to_string(folder.path().join("fixed.py")).unwrap();
    assert_eq!(fixed, original.replace("a - b", "a + b"));

    let again = run_in(&folder, "hint fixed.py --json -o needless.py");
    assert_eq!((again.code, &again.json()["mend"]), (0, &json!(null)));
    assert!(!folder.path().join("needless.py").exists());
}

#[test]
fn the_learners_own_file_is_never_written() {
    let folder = folder_with(SUBTRACTS);
    run_in(&folder, "hint frog.py -o ./frog.py").assert_error("frog.py");
    assert_eq!(fs::read_to_string(folder.path().join("frog.py")).unwrap(), SUBTRACTS);
}

#[test]
#[ignore = "slow"]
fn a_starter_gets_an_idea_in_steps() {
    if !is_installed(Language::Python) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "new frog.py");
    let first = run_in(&folder, "hint frog.py").out;
    assert!(first.contains("No small fix") && !first.contains("is a state"), "{first}");
    assert!(run_in(&folder, "hint frog.py --level 2").out.contains("is a state"));
}

#[test]
#[ignore = "slow"]
fn the_route_answers_with_a_fix() {
    if !is_installed(Language::Python) {
        return;
    }
    let server = Server::start();
    let (status, found) = server.ask_with_token("POST /api/hint", &python(SUBTRACTS));
    assert_eq!((status, &found["mend"]["lines"]), (200, &json!([4])));
    assert_eq!(found["mend"]["source"], SUBTRACTS.replace("a - b", "a + b"));
}

#[test]
fn a_remembered_failure_is_confirmed_by_running_it() {
    if !is_installed(Language::Python) {
        return;
    }
    let folder = folder_with(
        "import os\n\ndef climbStairs(n):\n    a, b = 1, int(os.environ['B'])\n    for _ in range(n):\n        a, b = b, a + b\n    return a",
    );
    let code = |command: &str, b: &str| {
        finish(frogjump().current_dir(&folder).env("B", b).args([command, "frog.py"])).code
    };
    assert_eq!([code("check", "2"), code("hint", "1")], [1, 0]);
}
