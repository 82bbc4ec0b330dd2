//! What a graded file can reach. Each attempt is also made under `check`, where it must succeed.

use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::{env, fs, thread};

use frogjump_runner::Confinement;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Class, rows, verdicts};
use crate::finish;
use crate::machine::{lacks, skips};

fn lacks_landlock() -> bool {
    Confinement::shortfall().is_some_and(skips)
}

/// A solution that crashes with the numbers of those Python expressions that worked.
fn trying(attempts: &[String]) -> String {
    let attempts: String = attempts.iter().map(|it| format!("lambda: {it},")).collect();
    format!(
        "import contextlib, os, socket
def climbStairs(n):
    worked = []
    for number, attempt in enumerate([{attempts}]):
        with contextlib.suppress(OSError, KeyError):
            attempt()
            worked.append(number)
    raise Exception(worked)"
    )
}

/// The first `count` attempts must work, and no other.
#[track_caller]
fn assert_worked(command: &mut assert_cmd::Command, count: usize) {
    let found = finish(command).json();
    let expected = format!("Exception: {:?}", Vec::from_iter(0..count));
    assert!(found["message"].as_str().unwrap().ends_with(&expected), "{found}");
}

#[test]
fn a_solution_reaches_only_its_own_folder() {
    if lacks("python3") || lacks_landlock() {
        return;
    }
    let class = Class::with(&[("other.py", ""), ("tmp/frogjump-other/solution.py", "")]);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (folder, port) = (class.0.path().display(), listener.local_addr().unwrap().port());
    let has_multipath = fs::read("/proc/sys/net/mptcp/enabled").is_ok_and(|it| it == b"1\n");
    let multipath = if has_multipath { 262 } else { 0 };
    let _bus = UnixListener::bind(class.path("bus")).unwrap();
    let _log = UnixDatagram::bind(class.path("log")).unwrap();
    let attempts = [
        "open('own.txt', 'w').write('allowed')".into(),
        format!("socket.socket(socket.AF_UNIX).connect('{folder}/bus')"),
        format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'a', '{folder}/log')"),
        format!("os.chmod('{folder}/other.py', 0o666)"),
        format!("os.utime('{folder}/other.py', (0, 0))"),
        format!("os.chown('{folder}/other.py', os.getuid(), -1)"),
        "os.fork() or os._exit(0)".into(),
        "os.kill(os.getppid(), 0)".into(),
        "os.remove('own.txt')".into(),
        "os.memfd_create('hoard')".into(),
        format!("open('{folder}/other.py')"),
        format!("open('{folder}/tmp/frogjump-other/solution.py')"),
        format!("os.listdir('{folder}')"),
        format!("open('{folder}/new.txt', 'w')"),
        format!("os.truncate('{folder}/other.py', 0)"),
        format!("os.symlink('{folder}/other.py', 'soft')"),
        format!("os.link('{folder}/other.py', 'hard')"),
        "os.mkfifo('pipe')".into(),
        "open(f'/proc/{os.getppid()}/cwd/other.py')".into(),
        "open(f'/proc/{os.getppid()}/environ').read()".into(),
        "os.environ['TEACHERS_SECRET']".into(),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
        // Protocol 262 is Multipath TCP. Where the kernel lacks it, plain TCP takes its place.
        format!("socket.socket(proto={multipath}).connect(('127.0.0.1', {port}))"),
    ];
    class.add("curious.py", &trying(&attempts));
    for (command, count) in [("grade", 1), ("check", attempts.len())] {
        let mut command = class.command(&format!("{command} curious.py --json"));
        command.env("TEACHERS_SECRET", "1").env("TMPDIR", class.path("tmp"));
        assert_worked(&mut command, count);
    }
}

#[test]
fn a_solution_that_hoards_files_or_threads_is_stopped() {
    if lacks("python3") || lacks_landlock() {
        return;
    }
    let hoarding = |statement| {
        format!(
            "import threading, time\ndef climbStairs(n):\n    threading.stack_size(1 << 16)\n    {statement}\n    time.sleep(60)"
        )
    };
    let class = Class::with(&[
        ("a.py", &hoarding("open('large', 'w').truncate(600 << 20)")),
        ("b.py", &hoarding("for name in range(1_100): open(str(name), 'w')")),
        (
            "c.py",
            &hoarding(
                "for _ in range(1_100): threading.Thread(target=time.sleep, args=[60]).start()",
            ),
        ),
    ]);
    let graded = rows(&class.run("grade . --json --time-limit 30").out);
    for (row, excess) in graded.iter().zip(["512 MiB", "1000 files", "1000 threads"]) {
        assert!(row["message"].as_str().unwrap().contains(excess), "{row}");
    }
}

#[test]
fn without_landlock_nothing_is_graded_unless_that_is_asked_for() {
    let class = Class::with(&[("a.py", "")]);
    // The filter makes this thread and its children see a kernel that has no Landlock.
    let without_landlock = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let missing = SeccompAction::Errno(libc::ENOSYS as u32);
        let filter = SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            missing,
            env::consts::ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let grade =
            |line: &str| finish(crate::frogjump().current_dir(&class.0).args(line.split(' ')));
        grade("grade a.py").assert_error("--unconfined");
        assert_eq!(verdicts(&grade("grade a.py --json --unconfined").out), ["a.py compile-error"]);
    };
    thread::scope(|scope| scope.spawn(without_landlock).join().unwrap());
}

#[test]
fn a_toolchain_opens_neither_the_submissions_within_it_nor_the_files_beside_it() {
    if lacks("python3") || lacks_landlock() {
        return;
    }
    let path = env::var("PATH").unwrap();
    let class = Class::with(&[
        ("tools/bin/python3", &format!("#!/bin/sh\nPATH='{path}' exec python3 \"$@\"")),
        ("tools/lib/library.py", ""),
        ("tools/lib/class/notes.txt", ""),
        ("tools/credentials.toml", ""),
        ("cache/frogjump/header", ""),
    ]);
    fs::set_permissions(class.path("tools/bin/python3"), fs::Permissions::from_mode(0o755))
        .unwrap();
    symlink("class", class.path("tools/lib/shortcut")).unwrap();
    let open = |name, mode| format!("open('{}', '{mode}')", class.path(name).display());
    let attempts = [
        open("tools/lib/library.py", "r"),
        open("cache/frogjump/header", "r"),
        open("cache/frogjump/header", "a"),
        open("tools/lib/class/notes.txt", "r"),
        open("tools/credentials.toml", "r"),
    ];
    class.add("tools/lib/class/a.py", &trying(&attempts));
    for (line, count) in [("grade tools/lib/class", 2), ("check tools/lib/class/a.py", 5)] {
        let mut command = class.command(&format!("{line} --json"));
        command.env("PATH", format!("{}:{path}", class.path("tools/bin").display()));
        assert_worked(command.env("FROGJUMP_CACHE", class.path("cache")), count);
    }
}

#[test]
#[ignore = "slow"]
fn a_compiler_cannot_read_the_users_files() {
    if lacks("g++") || lacks_landlock() {
        return;
    }
    let class = Class::with(&[("secret.h", "#error swordfish")]);
    let include = format!("#include <{}>", class.path("secret.h").display());
    class.add("a.cpp", &format!("{include}\nint climbStairs(int n) {{ return n; }}"));
    assert!(class.run("check a.cpp --json").out.contains("swordfish"));
    let graded = class.run("grade a.cpp --json").out;
    assert_eq!(verdicts(&graded), ["a.cpp compile-error"]);
    assert!(!graded.contains("swordfish"), "{graded}");
}

#[test]
#[ignore = "slow"]
fn every_language_gets_the_verdict_that_check_gives() {
    for (program, name, source) in [
        ("python3", "a.py", "def climbStairs(n): return n"),
        ("node", "a.js", "var climbStairs = (n) => n"),
        ("javac", "A.java", "class Solution { int climbStairs(int n) { return n; } }"),
        ("rustc", "a.rs", "fn climb_stairs(n: i32) -> i32 { n }"),
        // Only a sanitizer sees this read past the end.
        (
            "g++",
            "a.cpp",
            "int climbStairs(int n) { int* a = new int[4]{0, 1, 2, 3}; return a[n]; }",
        ),
    ] {
        if lacks(program) {
            continue;
        }
        let class = Class::with(&[(name, source)]);
        let graded = &rows(&class.run("grade . --json").out)[0];
        let checked = class.run(&format!("check {name} --json")).json();
        assert_eq!(graded["distance"], 4, "{graded}");
        for field in ["verdict", "got", "line"] {
            assert_eq!(graded[field], checked[field], "{graded}");
        }
    }
}
