//! What is missing, old or broken on the machine is never blamed on the solution.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use crate::machine::lacks;
use crate::{Run, finish, frogjump};

/// A folder that is the whole `PATH`, and holds the solution too.
struct Machine(TempDir);

impl Machine {
    /// Each program is a name and a shell script.
    fn with(programs: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, script) in programs {
            let path = folder.path().join(name);
            fs::write(&path, format!("#!/bin/sh\n{script}")).unwrap();
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        Self(folder)
    }

    fn check(&self, name: &str, source: &str) -> Run {
        fs::write(self.0.path().join(name), source).unwrap();
        let mut judge = frogjump();
        judge.args(["check", name]).current_dir(&self.0).env_remove("CXX").env_remove("NODE_PATH");
        finish(judge.env("PATH", self.0.path()).env("FROGJUMP_CACHE", self.0.path()))
    }
}

/// A script that runs the real program with these arguments first, unless it is not installed.
fn real(program: &str, arguments: &str) -> Option<String> {
    let path = std::env::var("PATH").unwrap();
    (!lacks(program)).then(|| format!("PATH='{path}' exec {program} {arguments} \"$@\""))
}

const PYTHON: &str = "def canCross(stones): return True";
const JAVASCRIPT: &str = "var canCross = (stones) => true";
const JAVA: &str = "class Solution { boolean canCross(int[] stones) { return true; } }";
const CPP: &str = "bool canCross(vector<int>& stones) { return vector<bool>(2)[stones[1]]; }";

#[test]
fn a_missing_old_or_broken_toolchain_says_what_to_install() {
    for (programs, name, source, advice) in [
        (&[][..], "a.js", JAVASCRIPT, "node was not found; install Node.js"),
        (&[], "a.cpp", CPP, "install g++ or clang++"),
        (&[("node", "echo v12.22.9")], "a.js", JAVASCRIPT, "version 12.22.9; install Node.js 18"),
        (&[("python3", "echo 3.6 /bin/false")], "a.py", PYTHON, "version 3.6; install Python 3.9"),
        (&[("javac", "exit 1")], "a.java", JAVA, "javac does not work here"),
        (&[("javac", "exit 0")], "a.java", JAVA, "java was not found; install a JDK"),
        (&[("javac", "exit 0"), ("java", "exit 1")], "a.java", JAVA, "java does not work here"),
        (&[("g++", "[ $1 = --version ] || [ $2 = -E ]")], "a.cpp", CPP, "g++ does not work here"),
    ] {
        Machine::with(programs).check(name, source).assert_error(advice);
    }
}

#[test]
#[ignore = "slow"]
fn a_library_that_leetcode_has_is_not_a_crash() {
    if let Some(python) = real("python3", "") {
        let machine = Machine::with(&[("python3", &python)]);
        let hide = "sys.modules['sortedcontainers'] = None\n";
        for source in [
            "def canCross(s):\n import sortedcontainers",
            "from sortedcontainers import SortedKeyList\ndef canCross(s): SortedKeyList()",
        ] {
            machine
                .check("a.py", &format!("{hide}{source}"))
                .assert_error("pip install sortedcontainers");
        }
    }
    if let Some(node) = real("node", "--no-global-search-paths") {
        let machine = Machine::with(&[("node", &node)]);
        for source in [
            "var canCross = (s) => _.last(s)",
            "const l = require('lodash'); var canCross = (s) => l.last(s)",
        ] {
            machine.check("a.js", source).assert_error("npm install lodash");
        }
    }
}

#[test]
#[ignore = "slow"]
fn libcxx_works_and_a_sanitizer_that_hangs_is_given_up() {
    let Some(clang) = real("clang++", "-stdlib=libc++") else { return };
    // With a sanitizer, this compiler makes a program that never ends.
    let hangs = r#"case "$*" in *-fsanitize*)
        for last; do :; done
        printf '#!/bin/sh\nwhile :; do :; done' > "$last"; /bin/chmod +x "$last"; exit;;
    esac"#;
    let machine = Machine::with(&[("clang++", &format!("{hangs}\n{clang}"))]);
    let judged = machine.check("a.cpp", &CPP.replace("stones[1]", "stones[1] + 4"));
    assert!(judged.err.contains("the sanitizers do not work here"), "{}", judged.err);
    assert!(judged.out.contains("Index 5 is out of bounds for length 2"), "{}", judged.out);
}

#[test]
#[ignore = "slow"]
fn a_compiler_with_no_sanitizer_library_and_no_precompiled_header_sees_overflow() {
    let Some(compiler) = real("g++", "") else { return };
    let refusals = r#"case "$*" in *-xc++-header* | *-fsanitize=address*) exit 1;; esac"#;
    let machine = Machine::with(&[("g++", &format!("{refusals}\n{compiler}"))]);
    let judged =
        machine.check("a.cpp", "bool canCross(vector<int>& s) { return s.at(s[1] + INT_MAX); }");
    assert!(judged.err.contains("the address sanitizer does not work here"), "{}", judged.err);
    assert!(judged.out.contains("overflow: 1 + 2147483647"), "{}", judged.out);
}

#[test]
#[ignore = "slow"]
fn what_a_compiler_lacks_is_tried_and_not_read_from_its_version() {
    let Some(clang) = real("clang++", "-stdlib=libc++") else { return };
    let apple = "[ $1 = --version ] && echo Apple clang version 17.0.0 && exit";
    let machine = Machine::with(&[("g++", &format!("{apple}\n{clang}"))]);
    let check =
        |line: &str| machine.check("a.cpp", &CPP.replace("return", &format!("{line} return")));
    check("bitset<9>()._Find_first();")
        .assert_error("`_Find_first`, which Apple clang 17.0.0 lacks");
    // This library has `<=>` for numbers and pairs, so the error on its line is the solution's.
    let mistaken = check("1 <=> missing;");
    assert!(mistaken.err.contains("undeclared identifier 'missing'"), "{}", mistaken.err);
}

#[test]
#[ignore = "slow"]
fn char_is_signed_even_where_the_compiler_would_have_it_unsigned() {
    if lacks("g++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let source = "bool canCross(vector<int>& s) { char unknown = -1; return unknown == -1; }";
    fs::write(folder.path().join("a.cpp"), source).unwrap();
    let mut debug = frogjump();
    debug.current_dir(&folder).env("CXX", "g++ -funsigned-char").args(["debug", "a.cpp", "0", "1"]);
    assert_eq!(finish(&mut debug).code, 0);
}
