//! `check --command` and `generate`. The languages are tested on the judge's gallery.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use frogjump_judge::{CanCross, Problem};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::processes::{is_running, send_signal, wait_until};
use crate::{Run, finish, frogjump, run, undiagnosed};

const ITSELF: &str = env!("CARGO_BIN_EXE_frogjump");

fn check(command: &str, flags: &str) -> Run {
    finish(frogjump().args(["check", "--command", command]).args(flags.split_whitespace()))
}

#[test]
fn a_right_command_is_accepted() {
    let accepted = check(&format!("'{ITSELF}' cross --each-line --verdict"), "");
    assert!(
        accepted.code == 0
            && accepted.out.contains("Slowest")
            && accepted.out.contains("--problem route"),
        "{}",
        accepted.out
    );
}

#[test]
fn a_wrong_command_gets_a_report() {
    let wrong = "while read river; do echo true; done";
    let expected = json!({ "verdict": "wrong-answer", "problem": "cross", "cases": 2, "river": [0, 2], "expected": false, "got": true });
    assert_eq!(undiagnosed(check(wrong, "--json").json()), expected);
    let report = check("while read a b c; do [ $b = 1 ] && echo yes || echo no; done", "");
    assert_eq!(report.code, 1);
    insta::assert_snapshot!(report.out);
}

#[test]
fn a_command_that_breaks_the_protocol_is_told_how() {
    let chatty = check("echo solving", "--json").json();
    assert!(chatty["message"].as_str().unwrap().contains("`solving` in place of true or false"));
    assert_eq!(check("yes", "--json").json()["verdict"], "crash");
    check("no-such-program", "").assert_error("cannot be run");
}

#[test]
fn a_files_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "a b;$(touch made).sh";
    fs::write(folder.path().join(name), "while read river; do echo false; done").unwrap();
    let judged =
        finish(frogjump().current_dir(&folder).args(["check", name, "--command", "sh", "--json"]));
    assert_eq!(judged.json()["got"], false);
    assert!(!folder.path().join("made").exists());
}

/// On macOS the temporary folder is always behind one.
#[test]
fn a_temporary_folder_behind_a_symbolic_link_keeps_a_crashs_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("real")).unwrap();
    std::os::unix::fs::symlink("real", folder.path().join("link")).unwrap();
    let source = "fn can_cross(stones: Vec<i32>) -> bool {\n    stones[9] > 0\n}";
    fs::write(folder.path().join("frog.rs"), source).unwrap();
    let mut command = frogjump();
    command.current_dir(&folder).env("TMPDIR", folder.path().join("link"));
    let report = finish(command.args(["check", "frog.rs", "--json"])).json();
    assert_eq!((&report["verdict"], &report["line"]), (&json!("crash"), &json!(2)));
    assert!(!report["message"].as_str().unwrap().contains(folder.path().to_str().unwrap()));
}

#[test]
fn what_cannot_be_judged_is_named() {
    run("check missing.py").assert_error("missing.py");
    run("check Cargo.toml").assert_error("--command");
    run("check /dev/zero").assert_error("1 MiB");
    run("cross 30 10 60 10 60 50").assert_error("heights of another puzzle");
    run("check a.py --time-limit 0").assert_error("above 0");
}

/// Starts a child that leaves the process group where it can, and writes its id into a file.
fn with_a_stray(folder: &Path, limit: &str) -> Command {
    let stray = "$(command -v setsid) sh -c 'echo $$ > id; mv id stray; exec sleep 1000' & wait";
    fs::create_dir(folder.join("tmp")).unwrap();
    // A test run in the background inherits ignored signals, which GNU's env can undo.
    let mut command = Command::new("env");
    command.args(cfg!(target_os = "linux").then_some("--default-signal")).arg(ITSELF);
    command.args(["check", "--command", stray, "--time-limit", limit, "--json"]);
    command.current_dir(folder).env("TMPDIR", folder.join("tmp")).stdout(Stdio::piped());
    command
}

fn assert_nothing_left(folder: &Path) {
    assert_eq!(fs::read_dir(folder.join("tmp")).unwrap().count(), 0);
    assert!(!is_running(&fs::read_to_string(folder.join("stray")).unwrap()));
}

#[test]
#[ignore = "slow"]
fn nothing_outlives_a_time_limit() {
    let folder = tempfile::tempdir().unwrap();
    let output = with_a_stray(folder.path(), "0.1").output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["verdict"], "time-limit");
    assert_nothing_left(folder.path());
}

#[test]
fn nothing_outlives_a_signal() {
    for signal in ["INT", "HUP", "QUIT", "KILL"] {
        let folder = tempfile::tempdir().unwrap();
        let mut judge = with_a_stray(folder.path(), "60").spawn().unwrap();
        wait_until(|| folder.path().join("stray").exists());
        assert!(is_running(&fs::read_to_string(folder.path().join("stray")).unwrap()));
        send_signal(signal, judge.id());
        let code = judge.wait().unwrap().code();
        assert!(signal != "INT" || code == Some(130), "{code:?}");
        wait_until(|| fs::read_dir(folder.path().join("tmp")).unwrap().count() == 0);
        assert_nothing_left(folder.path());
    }
}

#[test]
#[ignore = "slow"]
fn sleeping_for_good_is_stopped() {
    assert_eq!(check("sleep 1000", "--time-limit 0.1 --json").json()["verdict"], "time-limit");
}

#[test]
#[ignore = "slow"]
fn a_long_river_is_shortened_in_the_report() {
    let wrong_when_long =
        format!("sed 's/^.\\{{400,\\}}$/0 2/' | '{ITSELF}' cross --each-line --verdict");
    let report = check(&wrong_when_long, "").out;
    assert!(report.contains(",…,") && report.contains("--json prints all of it"), "{report}");
    assert!(report.lines().count() < 24 && report.lines().all(|line| line.chars().count() < 200));
}

#[test]
fn an_interrupted_suite_leaves_all_or_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut generate = Command::new(ITSELF);
    let mut running =
        generate.args(["generate", "--suite", "cases"]).current_dir(&folder).spawn().unwrap();
    wait_until(|| fs::read_dir(&folder).unwrap().count() > 0);
    send_signal("TERM", running.id());
    running.wait().unwrap();
    let files = fs::read_dir(folder.path().join("cases")).map_or(0, Iterator::count);
    let entries = fs::read_dir(&folder).unwrap().count();
    let whole = 2 * CanCross.suite(0).len() + 1;
    assert!([(0, 0), (1, whole)].contains(&(entries, files)), "{entries} {files}");
}

#[test]
fn families_are_made_by_name() {
    assert_eq!(run("generate ramp --stones 5").out, "[0,1,3,6,10]\n");
    assert_ne!(run("generate scatter --seed 1").out, run("generate scatter --seed 2").out);
    run("generate seam --stones 10").assert_error("1000 to");
    assert!(run("generate --list").out.contains("needle"));
}

#[test]
fn the_suite_is_stable_and_overwrites_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |flags: &[&str]| {
        finish(frogjump().args(["generate", "--suite"]).arg(folder.path()).args(flags))
    };
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("0900.ans"), "mine").unwrap();
    generate(&[]).assert_error("--force");
    assert_eq!((read("0900.ans").as_str(), fs::read_dir(&folder).unwrap().count()), ("mine", 1));
    assert_eq!(generate(&["--force"]).code, 0);

    let count = fs::read_dir(&folder).unwrap().count() / 2;
    assert_eq!(read("index.tsv").lines().nth(2), Some("0002.in\ttiny\t2\tfalse"));
    let (mut rivers, mut answers) = (String::new(), String::new());
    for number in 1..=count {
        let input = read(&format!("{number:04}.in"));
        let (length, river) = input.split_once('\n').unwrap();
        let stones: Vec<i32> = river.split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert!(
            length == stones.len().to_string()
                && (2..=2_000).contains(&stones.len())
                && stones[0] == 0
        );
        rivers += river;
        answers += &read(&format!("{number:04}.ans"));
    }
    assert!(crate::piped("cross --each-line --verdict --method sets", &rivers).out == answers);
    assert!((40..=60).contains(&(100 * answers.matches("true").count() / count)));
    // Later releases only add rivers after those of the first.
    let released = String::from_iter(rivers.split_inclusive('\n').take(2_136));
    let hash: String = Sha256::digest(&released).iter().map(|byte| format!("{byte:02x}")).collect();
    insta::assert_snapshot!(hash);
}
