//! No command writes onto its input, or onto a read-only file.
#![cfg(unix)]

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::{finish, frogjump};

#[test]
fn an_input_is_never_written_onto_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let files = [
        ("a.js", "require('./b'); var canCross = (stones) => true"),
        ("b.js", "// b"),
        ("river.txt", "0 1 3"),
    ];
    files.iter().for_each(|(name, text)| fs::write(path(name), text).unwrap());
    symlink("a.js", path("soft")).unwrap();
    fs::hard_link(path("a.js"), path("hard")).unwrap();
    for line in [
        "debug a.js 0 1 -o a.js",
        "debug a.js 0 1 -o soft",
        "hint a.js -o b.js",
        "check a.js --save b.js",
        "debug a.js 0 1 --json -o hard",
        "debug a.js river.txt -o ./river.txt",
        "explain ./river.txt -o river.txt",
        "check a.js --save soft",
        "check --command ./river.txt --save river.txt",
        "grade . -o soft",
    ] {
        finish(frogjump().current_dir(&folder).args(line.split(' '))).assert_error("is the input");
    }
    let mut redirected = Command::new(env!("CARGO_BIN_EXE_frogjump"));
    redirected.current_dir(&folder).args(["explain", "-o", "river.txt"]);
    let output = redirected.stdin(File::open(path("river.txt")).unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    files
        .iter()
        .for_each(|(name, text)| assert_eq!(fs::read_to_string(path(name)).unwrap(), *text));
}

#[test]
fn a_read_only_file_is_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("0001.in");
    fs::write(folder.path().join("a.js"), "var canCross = (stones) => true").unwrap();
    fs::write(&kept, "0 2\n").unwrap();
    fs::set_permissions(&kept, fs::Permissions::from_mode(0o444)).unwrap();
    for line in [
        "deck -o 0001.in",
        "debug a.js 0 1 -o 0001.in",
        "check a.js --save 0001.in",
        "grade a.js -o 0001.in",
        "generate --suite . --force",
    ] {
        finish(frogjump().current_dir(&folder).args(line.split(' '))).assert_error("read-only");
    }
    assert_eq!(fs::read_to_string(kept).unwrap(), "0 2\n");
}
