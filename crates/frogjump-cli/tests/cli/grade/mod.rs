//! `grade`, on folders that each test fills.

#[cfg(target_os = "linux")]
mod confinement;
mod exports;
mod students;

use std::fs;
use std::path::PathBuf;
#[cfg(unix)]
use std::process::Command;

use frogjump_runner::Confinement;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::machine::lacks;
use crate::{Run, finish, frogjump, undiagnosed};

const RIGHT: &str =
    "@cache\ndef climbStairs(n): return 1 if n < 2 else climbStairs(n - 1) + climbStairs(n - 2)";
const WRONG: &str = "def canCross(stones): return True";

/// A folder that is the current one for every command.
struct Class(TempDir);

impl Class {
    fn with(files: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| class.add(name, text));
        class
    }

    fn add(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> assert_cmd::Command {
        let mut command = frogjump();
        command.current_dir(&self.0).args(line.split(' '));
        command.args(
            (line.starts_with("grade") && Confinement::shortfall().is_some())
                .then_some("--unconfined"),
        );
        command
    }

    fn run(&self, line: &str) -> Run {
        finish(&mut self.command(line))
    }
}

fn rows(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each row as `file verdict`.
fn verdicts(lines: &str) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().replace('\\', "/");
    rows(lines).iter().map(|row| text(&row["file"]) + " " + &text(&row["verdict"])).collect()
}

#[test]
fn a_name_cannot_turn_its_row_back_to_front() {
    let name = "a\u{202e}b\u{200b}.py";
    let class = Class::with(&[(name, "")]);
    for line in ["grade .", "grade . -o -"] {
        assert!(class.run(line).out.contains(r"a\u{202e}b\u{200b}.py"), "{line}");
    }
    let json = class.run("grade . --json");
    assert!(json.out.is_ascii() && json.json()["file"] == name, "{}", json.out);
}

#[test]
fn a_file_that_is_over_a_limit_costs_only_its_own_row() {
    let tangled = format!("int x={}", "a<".repeat(30_000));
    let versions = format!("{WRONG}\n").repeat(17);
    let class = Class::with(&[("a.cpp", &tangled), ("b.py", &versions)]);
    let graded = class.run("grade . --json").out;
    assert_eq!(verdicts(&graded), ["a.cpp not-judged", "b.py compile-error"]);
    assert!(graded.contains("limit on parsing") && graded.contains("17 versions"), "{graded}");
}

#[test]
#[ignore = "slow"]
fn no_file_spoils_another_row() {
    if lacks("python3") {
        return;
    }
    let class = Class::with(&[
        ("zoe/frog.py", RIGHT),
        ("ann.py", WRONG),
        ("binary.py", "\0\0"),
        ("essay.py", "print('hello')"),
        ("hangs.py", "def climbStairs(n):\n while True: pass"),
        ("notes.txt", WRONG),
        (".git/hook.py", WRONG),
        ("zoe/node_modules/a.js", WRONG),
        ("zoe/env/pyvenv.cfg", ""),
        ("zoe/env/lib/site.py", WRONG),
    ]);
    let graded = class.run("grade zoe . ann.py --json");
    assert_eq!(graded.code, 0, "{}", graded.err);
    let expected = [
        "ann.py wrong-answer",
        "binary.py not-judged",
        "essay.py compile-error",
        "hangs.py time-limit",
        "zoe/frog.py accepted",
    ];
    assert_eq!(verdicts(&graded.out), expected);
    let mut checked = class.run("check ann.py --json").json();
    checked["file"] = json!("ann.py");
    checked["nearness"] = json!("wrong");
    for skipped in ["notes.txt: it is not a source file", ".git: it is hidden", "lib: it is hidden"]
    {
        assert_eq!(graded.err.matches(skipped).count(), 1, "{}", graded.err);
    }
    assert_eq!(undiagnosed(rows(&graded.out).remove(0)), undiagnosed(checked));
}

#[test]
#[cfg(unix)]
fn links_and_pipes_in_a_folder_are_not_opened() {
    let class = Class::with(&[("answer.py", RIGHT), ("class/notes.txt", "")]);
    std::os::unix::fs::symlink("../answer.py", class.path("class/copy.py")).unwrap();
    std::os::unix::fs::symlink(".", class.path("class/circle")).unwrap();
    Command::new("mkfifo").arg(class.path("class/pipe.py")).status().unwrap();
    let expected = ["circle", "copy.py", "pipe.py"].map(|name| format!("class/{name} not-judged"));
    assert_eq!(verdicts(&class.run("grade class --json").out), expected);
}

#[test]
#[cfg(unix)]
fn the_csv_holds_only_text_and_numbers() {
    if lacks("python3") {
        return;
    }
    let class = Class::with(&[
        ("=1+1;@A1\n.py", WRONG),
        ("Zoë, \"Z\".py", "def minJumps(stones): return -1"),
    ]);
    let graded = class.run("grade . -o marks.csv");
    assert!(graded.out.ends_with("2 files: 2 wrong-answer.\n"), "{}{}", graded.out, graded.err);
    let csv = class.read("marks.csv");
    let starts = [
        "\u{feff}file,verdict,river,expected,got,",
        r#""'=1+1;'@A1\n.py","wrong-answer","[0,2]","false","true","#,
        r#""Zoë, ""Z"".py","wrong-answer","[0,1]","1","-1","#,
    ];
    assert_eq!(csv.lines().count(), starts.len(), "{csv}");
    assert!(csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
}

#[test]
fn a_missing_toolchain_gets_a_row_and_an_exit_code() {
    let class = Class::with(&[("a.js", "var canCross = (stones) => true"), ("b.js", "")]);
    let graded = finish(class.command("grade . --json").env("PATH", class.path("nothing")));
    assert_eq!(verdicts(&graded.out), ["a.js not-judged", "b.js compile-error"]);
    assert!(graded.code == 2 && graded.err.contains("install Node.js"), "{}", graded.err);
}

#[test]
#[cfg(unix)]
fn a_stub_in_place_of_a_toolchain_is_not_the_students_failure() {
    use std::os::unix::fs::PermissionsExt;

    let class = Class::with(&[("a.js", "var canCross = (stones) => true"), ("b.py", WRONG)]);
    for (program, script) in
        [("node", "echo 'Would you like to install it?'"), ("python3", "echo 3.12 /bin/false")]
    {
        let path = format!("tools/bin/{program}");
        class.add(&path, &format!("#!/bin/sh\n{script}"));
        fs::set_permissions(class.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let graded =
        finish(class.command("grade a.js b.py --json").env("PATH", class.path("tools/bin")));
    assert_eq!(verdicts(&graded.out), ["a.js not-judged", "b.py not-judged"]);
    assert!(
        graded.code == 2 && graded.err.matches("does not work here").count() == 2,
        "{}",
        graded.err
    );
}

#[test]
fn feedback_replaces_only_its_own_pages_and_spells_out_what_reverses_text() {
    let class = Class::with(&[
        ("class/ann/\u{202e}.txt", ""),
        ("class/bob/a.pdf", ""),
        ("class/bob/bob.html", "work"),
    ]);
    class
        .run("grade class --students --feedback class/bob")
        .assert_error("not a page as frogjump wrote it");
    assert_eq!(class.read("class/bob/bob.html"), "work");
    for _ in 0..2 {
        assert_eq!(class.run("grade class --students --feedback pages").code, 0);
    }
    let page = class.read("pages/ann.html");
    assert!(page.contains(r"\u{202e}") && !page.contains('\u{202e}'));
    class.add("pages/ann.html", &page.replace("<main>", "<main>Well done."));
    class.run("grade class --students --feedback pages").assert_error("ann.html");
}

#[test]
fn bad_paths_are_refused_before_any_judging() {
    // Judging this file would print a note.
    let class = Class::with(&[("a.py", "\0"), ("empty/notes.txt", "")]);
    for (line, cause) in [
        ("grade . missing", "cannot read missing"),
        ("grade empty", "found no Python"),
        ("grade . -o missing/marks.csv", "cannot write missing"),
        ("grade . -o empty", "cannot write empty"),
        ("grade . -o marks.xlsx", "name it .csv"),
        ("grade . -o b.py", "name it .csv"),
    ] {
        let refused = class.run(line);
        refused.assert_error(cause);
        assert!(!refused.err.contains("not judged"), "{line}");
    }
}

#[test]
#[cfg(unix)]
fn an_interrupt_keeps_the_rows_that_are_done() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    if lacks("python3") {
        return;
    }
    let sleeps = "import time\ndef canCross(stones): time.sleep(1000)";
    let class = Class::with(&[("a.py", "\0"), ("b.py", sleeps), ("marks.jsonl", "old")]);
    let mut grade = Command::new(env!("CARGO_BIN_EXE_frogjump"));
    grade
        .args("grade . --json -o marks.jsonl --time-limit 600 --unconfined".split(' '))
        .current_dir(&class.0);
    let mut grade = grade.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(grade.stderr.take().unwrap()).lines().map(Result::unwrap);
    said.find(|line| line.contains("a.py: not judged")).unwrap();
    assert_eq!(class.read("marks.jsonl"), "old");

    crate::processes::send_signal("TERM", grade.id());
    assert_eq!(grade.wait().unwrap().code(), Some(130));
    assert!(said.any(|line| line.contains("1 of 2 files")));
    assert_eq!(verdicts(&class.read("marks.jsonl")), ["a.py not-judged"]);
    assert_eq!(fs::read_dir(&class.0).unwrap().count(), 3);
}
