//! Builds Rust, with rustc alone.

use std::process::Command;

use frogjump_terms::{CompileError, Error};

use super::wrapping::wrap;
use crate::harness::OurCopy;
use crate::languages::complaints::{self, Complaints};
use crate::process::{Feature, Launch, Release, Scratch, Tool, platform};
use crate::unit::{Purpose, Unit};

const COPY: &str = "solution.rs";
const OLDEST: &str = "1.70";
#[rustfmt::skip]
const FEATURES: &[Feature] = &[
    ("1.88", r"`(let)` expressions in this position are unstable"),
    ("1.88", r"use of unstable library feature ['`](\w+)"),
    ("1.88", r"named `(is_none_or|is_multiple_of|isqrt|chunk_by|midpoint|pop_if|get_disjoint_mut)` found"),
];
const LEETCODE_CRATES: [&str; 3] = ["rand", "itertools", "regex"];

fn rustc() -> Tool {
    Tool::new("rustc", "Rust 1.70 or later")
}

pub(crate) fn tools() -> Vec<Tool> {
    vec![rustc()]
}

pub(crate) fn build(unit: &Unit, scratch: &Scratch) -> Result<Launch, Error> {
    scratch.write("frogjump_harness.rs", include_str!("harness.rs"))?;
    if unit.is_traced() {
        scratch.write("frogjump_tracer/mod.rs", include_str!("tracer.rs"))?;
        scratch.write("frogjump_tracer/sight.rs", include_str!("sight.rs"))?;
    }
    let file = scratch.write(COPY, &program(unit))?;
    let binary = scratch.path("solution.exe");
    let copy = OurCopy::at(&file, unit, &["memory allocation of"]);
    let rustc = rustc();
    let checks = format!(
        "-Coverflow-checks={}",
        matches!(unit.purpose, Purpose::Check | Purpose::FindOverflow)
    );
    // A bundle must compile fast, and have each of its errors on one line.
    let mode = if unit.is_bundle() { "--error-format=short" } else { "-O" };
    let compile = |edition: &str| {
        rustc.run(
            scratch,
            &[&file, &mode, &checks, &"--cap-lints=allow", &"--edition", &edition, &"-o", &binary],
        )
    };
    let compiled = match compile("2021") {
        Err(error) if !unit.is_bundle() => compile("2024").map_err(|_| error),
        compiled => compiled,
    };
    if let Err(Error::Compile(CompileError { message, .. })) = compiled {
        if unit.is_bundle() {
            return Err(Error::Compile(complaints::of_bundle(&message, COPY)));
        }
        let release = Release::read("Rust", &rustc.version(scratch)?);
        rustc.require(&release, OLDEST)?;
        release.excuse(&message, FEATURES)?;
        if message.contains("linker `") && message.contains("not found") {
            return Err(Error::Unavailable("rustc has no linker; install a C compiler".into()));
        }
        if message.contains("error: linking with `") {
            return Err(rustc.blame(Error::compile(message)));
        }
        let is_used = |name: &&str| {
            unit.outline.mentions.contains(*name) && unit.text.contains(&format!("{name}::"))
        };
        if let Some(name) = LEETCODE_CRATES.into_iter().find(is_used) {
            return Err(Error::Unavailable(format!(
                "LeetCode has the crate {name}, but the judge builds with rustc alone; \
                 `cargo add {name}` to a project, and judge its program with `frogjump check --command`"
            )));
        }
        let mut complaints = Complaints::read(&message, unit, &copy);
        // An error with no code is one of syntax. If it lies in what we added, then the file ends
        // too soon, and the file by itself shows the true error.
        if complaints.begin_in_our_text() && complaints.first().starts_with("error: ") {
            scratch.write(COPY, unit.text.trim_end())?;
            match compile("2021") {
                Err(Error::Compile(alone)) => {
                    complaints = Complaints::read(&alone.message, unit, &copy)
                }
                compiled => drop(compiled?),
            }
        }
        return Err(Error::Compile(complaints.for_user()));
    }
    compiled?;
    platform::make_executable(&binary)?;
    let command = move || {
        let mut command = Command::new(&binary);
        command.env("RUST_BACKTRACE", "0");
        command
    };
    Ok(Launch::new(command, copy).with_allocations_capped())
}

fn program(unit: &Unit) -> String {
    if unit.is_bundle() {
        return unit.text.clone();
    }
    let (mut text, call) = wrap(unit, &unit.text);
    if unit.is_traced() {
        text += "mod frogjump_tracer;\n";
    }
    text + &format!("mod frogjump_harness;\nfn main() {{ frogjump_harness::run(|line| {call}) }}\n")
}
