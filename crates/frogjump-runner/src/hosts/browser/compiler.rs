//! Builds C++ with the page's Clang. A file is blamed only for errors that LeetCode would find too.

use std::time::Duration;

use frogjump_terms::{CompileError, Error};

use super::advice::no_verdict;
use super::workers::{Errand, Event, Goal, Workers};
use crate::caller::Caller;
use crate::harness::OurCopy;
use crate::languages::complaints::{self, Complaints};
use crate::languages::cpp::program::{COPY, Texts};
use crate::languages::cpp::{gaps, widths};
use crate::limits::{MEMORY_LIMIT, STACK_BYTES};
use crate::unit::{Purpose, Unit};

const TIME_FOR_ERRAND: Duration = Duration::from_secs(120);

/// What the compiler said as it refused an errand.
struct Refused(String);

pub(super) struct Compiler<'a> {
    pub(super) workers: &'a dyn Workers,
    pub(super) caller: Caller<'a>,
}

impl Compiler<'_> {
    /// Returns the number under which the page keeps the program.
    pub(super) fn build(&self, unit: &Unit, copy: &OurCopy) -> Result<u32, Error> {
        let texts = Texts::new(unit);
        let goal = match unit.purpose {
            Purpose::Screen { .. } => Goal::Screening,
            Purpose::Trace(_) => Goal::Tracing,
            _ => Goal::Judging,
        };
        match self.compile(&widths::widen(&texts.whole), goal)? {
            Ok(program) => Ok(program),
            // The user sees the errors of neither.
            Err(Refused(said)) if unit.is_bundle() || unit.is_traced() => {
                Err(Error::Compile(complaints::of_bundle(&said, COPY)))
            }
            Err(Refused(said)) => Err(Error::Compile(self.mistakes(said, &texts, unit, copy)?)),
        }
    }

    /// The user's mistakes, given what the compiler `said` of the widened text.
    fn mistakes(
        &self,
        mut said: String,
        texts: &Texts,
        unit: &Unit,
        copy: &OurCopy,
    ) -> Result<CompileError, Error> {
        if let Some(why) = gaps::behind_refusal(&said, unit) {
            return Err(no_verdict(why));
        }
        // The errors must quote the user's own text. One that only a width causes is no mistake.
        let lines = complaints::of_bundle(&said, COPY).all_lines;
        let is_shared = |said: &str| {
            complaints::of_bundle(said, COPY).all_lines.iter().any(|line| lines.contains(line))
        };
        if !lines.is_empty() && widths::widen(&texts.whole) != texts.whole {
            said = match self.compile(&texts.whole, Goal::Errors)? {
                Err(Refused(said)) if is_shared(&said) => said,
                _ => return Err(no_verdict(gaps::WIDTHS)),
            };
        }
        let mut complaints = Complaints::read(&said, unit, copy);
        // An unclosed brace makes our call the first error. The file by itself shows the true one.
        if complaints.begin_in_our_text()
            && let Err(Refused(alone)) = self.compile(texts.own.trim_end(), Goal::Errors)?
        {
            complaints = Complaints::read(&alone, unit, copy);
        }
        Ok(texts.error(&complaints, unit))
    }

    /// The stack trace for these places in a program, in the form that a sanitizer prints.
    pub(super) fn frames(&self, program: u32, places: &[u32]) -> Result<String, Error> {
        if places.is_empty() {
            return Ok(String::new());
        }
        let run = self.workers.send_compiler(&Errand::Locate { program, places });
        let lines = self.finish(run)?.unwrap_or_default();
        let own = lines.lines().filter(|line| line.starts_with(COPY) && !line.ends_with(":0"));
        Ok(own.enumerate().map(|(depth, line)| format!("\n    #{depth} {line}")).collect())
    }

    fn compile(&self, source: &str, goal: Goal) -> Result<Result<u32, Refused>, Error> {
        let source = &gaps::with_rare_headers(source);
        let errand =
            Errand::Compile { source, goal, stack_bytes: STACK_BYTES, memory_bytes: MEMORY_LIMIT };
        let run = self.workers.send_compiler(&errand);
        Ok(self.finish(run)?.map(|_| run))
    }

    /// Waits for the end of an errand, and returns what it printed.
    fn finish(&self, run: u32) -> Result<Result<String, Refused>, Error> {
        let event = self.next_event(run);
        self.workers.stop(run);
        match event? {
            Event::Line { text } => Ok(Ok(text)),
            Event::Stopped { text, .. } => Ok(Err(Refused(text))),
            Event::Broken { text } => Err(Error::Unavailable(text)),
            Event::Printed { .. } | Event::Trace { .. } => unreachable!("an errand has one event"),
        }
    }

    fn next_event(&self, run: u32) -> Result<Event, Error> {
        let deadline = self.workers.clock() + TIME_FOR_ERRAND;
        while self.workers.clock() < deadline {
            if let Some(event) = self.workers.next_event(run) {
                return Ok(event);
            }
            self.workers.wait();
            self.caller.still_waiting()?;
        }
        Err(no_verdict(format!("compiling it takes over {} s here", TIME_FOR_ERRAND.as_secs())))
    }
}
