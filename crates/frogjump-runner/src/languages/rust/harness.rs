//! Runs a Rust solution.

use std::fmt::Debug;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::str::FromStr;
use std::time::{Duration, Instant};
use std::{env, process, thread};

pub(crate) fn number<T: FromStr>(word: &str) -> T {
    word.parse().ok().expect("the input fits the parameter's type")
}

pub(crate) fn list<T: FromStr>(line: &str) -> Vec<T> {
    line.split(' ').map(number).collect()
}

pub(crate) fn length<T: FromStr>(line: &str) -> T {
    number(&line.split(' ').count().to_string())
}

/// The line without its last number, and that number.
pub(crate) fn split_last(line: &str) -> (&str, &str) {
    line.rsplit_once(' ').expect("it has two numbers or more")
}

/// How long this thread has waited for a processor. Rust has no clock for processor time, so we take
/// this off the wall clock's. Only Linux tells it, as the second number in `statistics`.
fn time_in_queue(mut statistics: &File) -> Option<Duration> {
    let mut text = String::new();
    statistics.rewind().ok()?;
    statistics.read_to_string(&mut text).ok()?;
    text.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}

pub(crate) fn run<Answer: Debug + 'static>(solve: fn(&str) -> Answer) {
    let answer_all = move || -> io::Result<()> {
        let mut answers = OpenOptions::new().append(true).open("answers")?;
        writeln!(answers, "ready")?;
        let statistics = File::open("/proc/thread-self/schedstat").ok();
        let queued = || statistics.as_ref().and_then(time_in_queue).unwrap_or_default();
        for line in fs::read_to_string("inputs")?.lines() {
            let queued_before = queued();
            let began = Instant::now();
            let answer = solve(line);
            let took = began.elapsed().saturating_sub(queued().saturating_sub(queued_before));
            let reply = format!("{} {answer:?}\n", took.as_micros());
            answers.write_all(reply.as_bytes())?;
        }
        Ok(())
    };
    let stack_bytes = number(&env::var("FROGJUMP_STACK_BYTES").expect("the runner sets it"));
    let deep_stack = thread::Builder::new().name("solution".into()).stack_size(stack_bytes);
    match deep_stack.spawn(answer_all).expect("a thread starts").join() {
        Ok(written) => written.expect("the judge's files work"),
        Err(_) => process::exit(1),
    }
}
