use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::run;

pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) host: String,
    pub(crate) token: String,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::with(["serve", "--port", "0", "--no-open", "5", "6", "8"])
    }

    pub(crate) fn with<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Self {
        Self::of(Self::command().args(arguments))
    }

    pub(crate) fn command() -> Command {
        Command::new(crate::machine::program())
    }

    pub(crate) fn of(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let (url, with_token) = (lines.next().unwrap(), lines.next().unwrap());
        assert!(url.starts_with("http://127.0.0.1:"));
        let token = with_token.strip_prefix(&format!("{url}#token=")).unwrap().into();
        Self { process, host: url["http://".len()..].trim_end_matches('/').into(), token }
    }

    pub(crate) fn begin_with_token(&self, request: &str, body: &Value) -> TcpStream {
        let headers = format!("Host: {}\r\nAuthorization: Bearer {}", self.host, self.token);
        self.send(request, &headers, &body.to_string())
    }

    pub(crate) fn ask_with_token(&self, request: &str, body: &Value) -> (u16, Value) {
        let (status, text) = answer(self.begin_with_token(request, body));
        (status, serde_json::from_str(&text).unwrap())
    }

    pub(crate) fn get(&self, path: &str) -> Value {
        self.ask_with_token(&format!("GET {path}"), &Value::Null).1
    }

    pub(crate) fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let fixed = format!(
            "Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}",
            body.len()
        );
        stream
            .write_all(
                format!("{request} HTTP/1.1\r\n{headers}\r\n{fixed}\r\n\r\n{body}").as_bytes(),
            )
            .unwrap();
        stream
    }

    fn begin(&self, request: &str, body: &Value) -> TcpStream {
        self.send(request, &format!("Host: {}", self.host), &body.to_string())
    }

    pub(crate) fn ask(&self, request: &str, body: &Value) -> (u16, String) {
        answer(self.begin(request, body))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub(crate) fn answer(mut stream: TcpStream) -> (u16, String) {
    let mut bytes = Vec::new();
    // A refusal may reset the connection once it is sent.
    let _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8(bytes).unwrap();
    (text[9..12].parse().unwrap(), text.split_once("\r\n\r\n").unwrap().1.into())
}

#[test]
fn routes() {
    let server = Server::start();
    assert!(server.ask("GET /", &Value::Null).1.contains(r#"{"kind":"served","stones":[5,6,8],"#));
    let read = server.ask("POST /api/river", &json!({ "text": "1 0 0", "sort": true }));
    assert_eq!(read, (200, r#"{"notes":["dropped 1 repeat"],"stones":[0,1]}"#.into()));
    let (status, table) = server.ask("POST /api/leap-view", &json!({ "distance": 0 }));
    assert!(
        status == 200 && table.contains(r#""rows":[{"remaining":0,"ways":"1 way","moves":[]}]"#)
    );
    insta::assert_snapshot!(
        server.ask("POST /api/trace", &json!({ "stones": [0, 1], "method": "memo" })).1
    );
}

#[test]
fn code_is_coloured_without_a_token() {
    let code = json!({ "language": "python", "source": "if x: 42 # é" });
    let reply = Server::start().ask("POST /api/colours", &code);
    assert_eq!(reply, (200, r#"{"colours":"kk    nn ccc"}"#.into()));
}

#[test]
fn a_downloaded_picture_shows_what_was_chosen() {
    let server = Server::start();
    let slide = json!({
        "stones": [0, 1, 3], "method": "sets", "step": 1, "slide": true, "language": "java"
    });
    assert!(server.ask("POST /api/picture", &slide).1.contains("for (long stone : stones) {"));

    let tree = |toggled: Value| {
        let fields = json!({ "distance": 5, "merged": false, "slide": false, "toggled": toggled });
        server.ask("POST /api/leap-picture", &fields).1
    };
    assert!(!tree(json!([])).contains("5 ways"));
    assert!(tree(json!([[5, 4]])).contains("5 ways"));
}

#[test]
fn strangers_are_refused() {
    let server = Server::start();
    let status = |headers: String| answer(server.send("GET /", &headers, "")).0;
    let (host, port) = (&server.host, server.host.split_once(':').unwrap().1);
    assert_eq!(status(format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}")), 200);
    assert_eq!(status(format!("Host: other.example:{port}")), 403);
    for origin in ["http://other.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(status(format!("Host: {host}\r\nOrigin: {origin}")), 403);
    }
}

#[test]
fn size_and_work_are_capped_and_no_file_is_read() {
    let server = Server::start();
    assert_eq!(server.ask("POST /api/river", &json!({ "text": " ".repeat(256 * 1024) })).0, 413);
    for (request, body, cause) in [
        ("POST /api/leap-view", json!({ "distance": 1001 }), "limit on the distance"),
        ("POST /api/leap-view", json!({ "distance": -1 }), "whole number"),
        (
            "POST /api/trace",
            json!({ "stones": Vec::from_iter(0..2_001), "method": "sets" }),
            "2,000",
        ),
        ("POST /api/trace", json!({ "stones": [0], "method": "x" }), "brute, memo, sets or table"),
        ("POST /api/trace", json!({ "stones": [0] }), "missing field `method`"),
        (
            "POST /api/trace",
            json!({ "stones": [0], "method": "sets", "page": u64::MAX }),
            "no such page",
        ),
    ] {
        let (status, reply) = server.ask(request, &body);
        assert!(status == 422 && reply.contains(cause), "{status} {reply}");
    }
    assert_eq!(server.ask("POST /api/other", &json!({})).0, 404);
    let (status, body) = server.ask("POST /api/river", &json!({ "text": "Cargo.toml" }));
    assert!(status == 422 && body.contains("`Cargo.toml` is not a number"));
    assert_eq!(server.ask("GET /Cargo.toml", &Value::Null).0, 404);
}

/// Reading a named pipe keeps a worker busy for as long as the test likes.
#[test]
#[cfg(unix)]
fn heavy_requests_do_not_hold_up_the_page() {
    let file = tempfile::NamedTempFile::with_suffix(".py").unwrap();
    let path = file.path().to_str().unwrap();
    let server = Server::with(["serve", "--port=0", "--no-open", "--solution", path]);
    std::fs::remove_file(path).unwrap();
    Command::new("mkfifo").arg(path).status().unwrap();
    let pending = [(); 12].map(|()| server.begin_with_token("GET /api/solution", &Value::Null));
    // This opens only once a worker is reading.
    let _writer = std::fs::File::create(path).unwrap();
    assert_eq!(server.ask("GET /", &Value::Null).0, 200);
    for stream in pending {
        stream.set_nonblocking(true).unwrap();
        assert!(stream.peek(&mut [0]).is_err());
    }
}

#[test]
fn a_run_is_cut_after_a_million_steps() {
    let stones = Vec::from_iter((0..1_999).chain([9_999]));
    let last_page = json!({ "stones": stones, "method": "brute", "page": 499 });
    let (_, reply) = Server::start().ask("POST /api/trace", &last_page);
    assert!(reply.contains(r#""total":1000000,"cut":true"#));
}

#[test]
fn a_frog_on_the_last_stone_is_not_asked_where_it_can_land() {
    let run = json!({ "stones": [0, 1, 3], "method": "sets" });
    let (_, reply) = Server::start().ask("POST /api/trace", &run);
    assert!(reply.contains("The frog is on 1 ") && !reply.contains("The frog is on 3 "));
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start();
    run(&format!("serve --no-open --port {}", server.host.split_once(':').unwrap().1))
        .assert_error("--port 0");
}

#[test]
#[ignore = "slow"]
fn an_export_is_cut_at_its_own_limit() {
    let export = run(&format!("explain --format html {}", crate::words(0..600)));
    assert!(
        export.code == 0
            && export.err.contains("20,000 steps")
            && export.out.contains(r#""total":20000"#)
    );
}

#[test]
fn a_deck_has_ankis_header_and_stable_ids() {
    let deck = run("deck --cards 8 --seed 3").out;
    insta::assert_snapshot!(
        deck.lines()
            .filter(|line| !line.starts_with("#notetype") || line.ends_with(":Basic"))
            .map(|line| line.split('\t').next().unwrap())
            .collect::<Vec<_>>()
            .join("\n")
    );
    let rows = run("deck --cards 2000").out;
    assert_eq!(rows.lines().filter(|line| line.split('\t').count() == 5).count(), 2_000);
}
