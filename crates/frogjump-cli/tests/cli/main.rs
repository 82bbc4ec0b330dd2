//! The binary, run as a user would run it.

mod check;
mod code_lessons;
mod cross;
mod debug;
mod explain;
mod formats;
mod grade;
mod help;
mod hint;
mod leap;
mod limits;
mod machine;
mod manual;
mod models;
mod overwriting;
mod own_cases;
mod processes;
mod released;
mod routes;
mod serve;
mod serve_code;
mod serve_guards;
mod slides;
mod steps;
mod terminal;
mod toolchains;
mod watch;

use assert_cmd::Command;

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn frogjump() -> Command {
    let mut command = Command::new(machine::program());
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs a command line that needs no quoting.
fn run(line: &str) -> Run {
    piped(line, "")
}

fn piped(line: &str, input: &str) -> Run {
    finish(frogjump().args(line.split_whitespace()).write_stdin(input))
}

impl Run {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    fn assert_error(&self, cause: &str) {
        assert_eq!((self.code, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains("error: "), "{}", self.err);
        assert!(self.err.contains(cause) && self.err.len() < 1000, "{}", self.err);
    }
}

fn words(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| format!("{number} ")).collect()
}

/// The JSON of `check` without its diagnosis, for which a slower processor gathers less evidence.
fn undiagnosed(mut found: serde_json::Value) -> serde_json::Value {
    found.as_object_mut().unwrap().retain(|name, _| name != "likely_cause" && name != "behaviour");
    found
}
