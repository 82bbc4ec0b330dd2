//! `check --watch`, with a shell script as the solution.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::processes::{send_signal, wait_until};

#[test]
fn each_save_is_judged_and_a_newer_one_drops_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let save_by_renaming = |script: &str| {
        fs::write(folder.path().join("draft"), script).unwrap();
        fs::rename(folder.path().join("draft"), folder.path().join("frog.sh")).unwrap();
    };
    save_by_renaming("while read s; do echo true; done");
    let mut watch = Command::new(env!("CARGO_BIN_EXE_frogjump"));
    watch.args(["check", "frog.sh", "--command", "sh", "--watch", "--json", "--time-limit", "600"]);
    let mut watch =
        watch.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut next = || {
        let found: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        json!([found["cases"], found["river"]])
    };
    assert_eq!(next(), json!([2, [0, 2]]));

    save_by_renaming("touch asleep; sleep 1000");
    wait_until(|| folder.path().join("asleep").exists());
    // This save is in place. It does not empty the file first, which could be seen as a save too.
    let mut file = fs::File::options().write(true).open(folder.path().join("frog.sh")).unwrap();
    file.write_all(b"while read river; do echo yes; done").unwrap();
    assert_eq!(next(), json!([1, [0, 2]]));

    send_signal("TERM", watch.id());
    assert_eq!(watch.wait().unwrap().code(), Some(130));
}
