//! Huge inputs and failing devices, under a cap on memory.
#![cfg(target_os = "linux")]

use std::fs;
use std::time::Duration;

use assert_cmd::Command;

use crate::{Run, finish};

/// Runs a shell line in an empty folder, and returns that too. The time-out only guards against a hang.
fn shell(line: &str) -> (Run, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit -d 400000; {line}")]).current_dir(&folder);
    command.env("FJ", env!("CARGO_BIN_EXE_frogjump")).timeout(Duration::from_secs(120));
    (finish(&mut command), folder)
}

#[test]
#[ignore = "slow"]
fn each_gets_a_short_error() {
    for (line, cause) in [
        ("truncate -s 3G big; $FJ cross big", "2 GiB"),
        ("$FJ cross /dev/zero", "text"),
        ("head -c 50000000 /dev/zero | tr '\\0' 7 | $FJ cross", "too large"),
        ("head -c 5000000 /dev/zero | tr '\\0' [ | $FJ cross", "`[` is not a number"),
        ("$FJ cross 0 1e999999999", "1e999999999"),
        ("$FJ cross .", "directory"),
        ("$FJ generate solid --stones 100000000", "out of memory"),
        (
            "$FJ generate comb --stones 3000000 > comb; ulimit -d 60000; $FJ stats comb",
            "out of memory",
        ),
        ("$FJ leap 100000001", "--modulo"),
        ("$FJ leap 40 --tree", "--depth"),
        ("$FJ leap 20 --list > /dev/full", "No space"),
        ("$FJ cross 0 1 > /dev/full", "No space"),
        ("echo 0 1 | $FJ cross --each-line > /dev/full", "No space"),
    ] {
        shell(line).0.assert_error(cause);
    }
}

#[test]
#[ignore = "slow"]
fn running_out_of_memory_is_one_line_and_leaves_no_draft() {
    // The smaller caps leave no room for a thread's stack, and the larger none for the numbers.
    for (kib, command) in [
        (2_500, "leap 3000000"),
        (2_500, "cross --each-line 0 1"),
        (8_000, "leap 100000000"),
        (30_000, "leap 100000000 -o out"),
        (20_000, "deck --cards 10000 -o out"),
    ] {
        let (ran, folder) = shell(&format!("ulimit -d {kib}; $FJ {command}"));
        ran.assert_error("error: out of memory");
        assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{command}");
    }
}

#[test]
fn output_goes_through_links_even_to_a_file_that_is_not_there_yet() {
    let links = "mkdir in; ln -s in/second first; ln -s ways in/second";
    let (ran, folder) = shell(&format!(
        "{links}; $FJ leap 5 -o first; cat in/ways; $FJ leap 6 -o first; cat in/ways"
    ));
    assert_eq!(ran.out, "8\n13\n", "{}", ran.err);
    assert!(
        folder.path().join("first").is_symlink() && folder.path().join("in/second").is_symlink()
    );
    shell("ln -s circle circle; $FJ leap 5 -o circle").0.assert_error("symbolic links");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in
        ["$FJ leap 90 --list", "$FJ routes --list $(seq 0 200)", "yes 0 1 | $FJ cross --each-line"]
    {
        let (ran, _) = shell(&format!("{line} | head -n 1"));
        assert_eq!((ran.out.lines().count(), ran.err.as_str()), (1, ""), "{line}");
    }
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    // The river is sent only once the reader is gone.
    let river = "until [ -e closed ]; do sleep 0.01; done; echo 0 2";
    let (ran, _) =
        shell(&format!("({river}) | ($FJ cross; echo $? >&2) | (exec <&-; touch closed)"));
    assert_eq!(ran.err, "1\n");
}

#[test]
fn a_failed_or_interrupted_write_leaves_the_old_file_alone() {
    let list = "$FJ leap 90 --list -o out";
    let full_disk = format!("trap '' XFSZ; ulimit -f 8; {list}");
    // Once the draft has some bytes in it, the handler that removes it is in place.
    let when_begun = "until [ -s .frogjump* ]; do sleep 0.01; done; kill $$";
    // A test run in the background inherits an ignored SIGINT, and then frogjump sets no handler.
    let interrupted = format!("({when_begun}) & exec env --default-signal {list}");
    for (line, code) in [(full_disk, 2), (interrupted, 130)] {
        let (ran, folder) = shell(&format!("echo old > out; {line}"));
        assert_eq!(ran.code, code, "{}", ran.err);
        assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "old\n");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
