//! What keeps a server that runs code safe.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use frogjump_lesson::Language;
use serde_json::{Value, json};

use crate::machine::is_installed;
use crate::serve::{Server, answer};
use crate::serve_code::{assert_refused, python};

fn parsed((status, text): (u16, String)) -> (u16, Value) {
    (status, serde_json::from_str(&text).unwrap())
}

#[test]
fn code_needs_this_launchs_token_and_our_own_page() {
    let (server, other) = (Server::start(), Server::start());
    let (host, token) = (&server.host, &server.token);
    assert_eq!(token.len(), 32);
    for request in [
        "POST /api/check",
        "POST /api/debug",
        "GET /api/progress",
        "GET /api/toolchains",
        "GET /api/solution",
    ] {
        let ask = |headers: String| parsed(answer(server.send(request, &headers, "")));
        assert_refused(ask(format!("Host: {host}")), 401, "token");
        for wrong in ["", &token[..31], &format!("{token}0"), &other.token] {
            assert_refused(
                ask(format!("Host: {host}\r\nAuthorization: Bearer {wrong}")),
                401,
                "token",
            );
        }
        for stranger in ["Host: other.example".into(), format!("Host: {host}\r\nOrigin: null")] {
            assert_refused(
                ask(format!("{stranger}\r\nAuthorization: Bearer {token}")),
                403,
                "own page",
            );
        }
    }
    assert!(!server.ask("GET /", &Value::Null).1.contains(token));
}

#[test]
fn every_error_is_json() {
    let server = Server::start();
    for request in ["GET /other", "POST /api/other", "POST /api/check/more"] {
        assert_refused(server.ask_with_token(request, &json!({})), 404, "no such");
    }
    for request in ["POST /", "GET /api/river", "GET /api/check", "POST /api/progress"] {
        assert_refused(server.ask_with_token(request, &json!({})), 405, "method");
    }
    assert_refused(server.ask_with_token("POST /api/%ff", &json!({})), 400, "UTF-8");
    let long = python(&" ".repeat(256 * 1024));
    assert_refused(server.ask_with_token("POST /api/check", &long), 413, "256 KiB");
}

#[test]
#[ignore = "slow"]
fn unfinished_requests_time_out() {
    let server = Server::start();
    let begin = |text: &str| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        // The bound only guards against a hang.
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    };
    let head = format!("POST /api/river HTTP/1.1\r\nHost: {}\r\n", server.host);
    let half_a_body =
        format!("{head}Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{{");
    let [silent, in_headers, in_body] = ["", &head, &half_a_body].map(begin);
    assert_refused(parsed(answer(in_body)), 408, "never finished");
    for mut stream in [silent, in_headers] {
        stream.read_to_end(&mut Vec::new()).expect("the server closes it");
    }
}

#[test]
fn code_cannot_reach_the_servers_folder() {
    if !is_installed(Language::Python) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let beside = folder.path().join("beside.py");
    fs::write(&beside, "WORD = 'private'").unwrap();
    let server =
        Server::of(Server::command().args(["serve", "--port=0", "--no-open"]).current_dir(&folder));
    let attempt = |statement: &str| {
        let source = format!("def canCross(stones):\n    {statement}\n    return True\n");
        let body = json!({ "language": "python", "source": source, "stones": [0, 1] });
        server.ask_with_token("POST /api/debug", &body).1.to_string()
    };
    let imported = attempt("import beside; print(beside.WORD)");
    assert!(imported.contains("beside") && !imported.contains("private"), "{imported}");
    if frogjump_runner::Confinement::shortfall().is_none() {
        let opened = attempt(&format!("print(open({beside:?}).read())"));
        assert!(opened.contains("PermissionError"), "{opened}");
    }
}

/// These use GNU's env.
#[cfg(target_os = "linux")]
mod jobs {
    use std::process::Command;

    use tempfile::TempDir;

    use super::*;
    use crate::processes::{is_running, send_signal, wait_until};

    /// It is right, so nothing but its naps keeps the job from ending.
    const NAPPING: &str = "\
import os, time
def canCross(stones):
    open(os.environ['TMPDIR'] + '/pid', 'w').write(str(os.getpid()))
    time.sleep(2)
    jumps = {stone: set() for stone in stones}
    jumps[0].add(0)
    for stone in stones:
        for jump in {last + change for last in jumps[stone] for change in (-1, 0, 1)}:
            if jump > 0 and stone + jump in jumps:
                jumps[stone + jump].add(jump)
    return bool(jumps[stones[-1]])
";

    /// A server that is in the middle of a job.
    struct Busy {
        server: Server,
        request: TcpStream,
        process: String,
        temporary: TempDir,
    }

    fn busy() -> Busy {
        let temporary = tempfile::tempdir().unwrap();
        // A test run in the background inherits ignored signals, which GNU's env can undo.
        let mut command = Command::new("env");
        command.args(["--default-signal", env!("CARGO_BIN_EXE_frogjump")]);
        command.args(["serve", "--port=0", "--no-open"]).env("TMPDIR", temporary.path());
        let server = Server::of(&mut command);
        let request = server.begin_with_token("POST /api/check", &python(NAPPING));
        let mut pid = None;
        wait_until(|| {
            let scratches = fs::read_dir(&temporary).unwrap().flatten();
            let mut folders = scratches.flat_map(|it| fs::read_dir(it.path())).flatten().flatten();
            pid = folders.find_map(|it| fs::read_to_string(it.path().join("pid")).ok());
            pid.as_ref().is_some_and(|pid| !pid.is_empty())
        });
        Busy { server, request, process: pid.unwrap(), temporary }
    }

    #[test]
    fn a_job_waits_for_the_one_before_which_ends_with_its_connection() {
        if !is_installed(Language::Python) {
            return;
        }
        let Busy { server, request, process, temporary } = busy();
        let second = server.begin_with_token("POST /api/check", &python(""));
        wait_until(|| server.get("/api/progress")["stage"] == "Judging");
        second.set_read_timeout(Some(Duration::from_millis(500))).unwrap();
        let is_answered = second.peek(&mut [0]).is_ok();
        assert!(!(is_answered && is_running(&process)), "two jobs ran at once");

        drop(request);
        second.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        assert_eq!(parsed(answer(second)).1["verdict"], "compile-error");
        assert!(!is_running(&process));
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        assert_eq!(
            server.get("/api/progress"),
            json!({ "stage": null, "label": "", "done": null })
        );
    }

    #[test]
    fn ctrl_c_leaves_nothing_running() {
        if !is_installed(Language::Python) {
            return;
        }
        let mut busy = busy();
        send_signal("INT", busy.server.process.id());
        busy.server.process.wait().unwrap();
        wait_until(|| fs::read_dir(&busy.temporary).unwrap().count() == 0);
        assert!(!is_running(&busy.process));
    }
}
