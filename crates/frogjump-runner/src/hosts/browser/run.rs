//! One run of a solution in a worker, which answers a batch of inputs under limits.

use std::cell::Cell;
use std::time::Duration;

use frogjump_terms::{Error, Fault, Reply, RunningCopy, Takes};

use super::advice::no_verdict;
use super::compiler::Compiler;
use super::workers::{Event, Task, Workers};
use crate::caller::Caller;
use crate::harness::{self, Captured, Line, OurCopy};
use crate::languages::cpp::{gaps, widths};
use crate::limits::{self, KEPT_BYTES, OUTPUT_LIMIT, SHORT_INPUT, START_ALLOWANCE};
use crate::unit::Unit;

/// What the runs of one solution share.
pub(super) struct Script<'a> {
    pub(super) workers: &'a dyn Workers,
    pub(super) caller: Caller<'a>,
    pub(super) unit: Unit,
    pub(super) copy: OurCopy,
    /// For C++, the run that compiled it.
    pub(super) compiled: Option<u32>,
    /// For JavaScript, the text to run on an input that overflows the stack.
    pub(super) deep_text: Option<String>,
    /// Whether it has used up the stack on a short input, as only endless recursion does.
    pub(super) recurses_forever: Cell<bool>,
}

impl Script<'_> {
    /// Lets the page and its workers go on for a moment.
    pub(super) fn pause(&self) -> Result<(), Error> {
        self.workers.wait();
        self.caller.still_waiting()
    }

    /// Adds its lines to what a compiled program `said` as it crashed, unless that proves nothing.
    fn explain_crash(&self, said: &str, places: &[u32]) -> Result<String, Error> {
        let is_shown = !self.unit.is_traced() && !self.unit.is_bundle();
        let Some(program) = self.compiled.filter(|_| is_shown) else { return Ok(said.into()) };
        if let Some(why) = gaps::behind_crash(said, &self.unit) {
            return Err(no_verdict(why));
        }
        let compiler = Compiler { workers: self.workers, caller: self.caller };
        Ok(widths::as_written(said.trim_end()) + &compiler.frames(program, places)?)
    }
}

pub(super) struct Running<'a> {
    script: &'a Script<'a>,
    time_limit: Duration,
    /// The number that the page gave it.
    run: u32,
    /// The size of each input, which is how deep a recursion may have to go on it.
    sizes: Vec<usize>,
    /// How many lines the harness has written. The first says that the solution loads.
    lines: usize,
    input_began: Duration,
    printed_on_input: u64,
    captured: Captured,
}

impl<'a> Running<'a> {
    pub(super) fn start(script: &'a Script, inputs: &[&[i64]], time_limit: Duration) -> Self {
        let unit = &script.unit;
        let task = Task {
            language: unit.language.name(),
            source: &unit.text,
            deep_source: script.deep_text.as_deref(),
            program: script.compiled,
            entry: &unit.entry.path("."),
            takes: unit.signature.takes.name(),
            traced: unit.is_traced(),
            unbuffered: unit.is_unbuffered(),
            limits: limits::passed_on(unit.wants_steps(), inputs).collect(),
            inputs: inputs.iter().map(|input| harness::input_line(input)).collect(),
        };
        let size = |input: &&[i64]| match (unit.signature.takes, input.last()) {
            (Takes::ListAndNumber, Some(&number)) => input.len().max(number as usize),
            _ => input.len(),
        };
        Self {
            script,
            time_limit,
            run: script.workers.start(&task),
            sizes: inputs.iter().map(size).collect(),
            lines: 0,
            input_began: script.workers.clock(),
            printed_on_input: 0,
            captured: Captured::default(),
        }
    }

    /// Waits for every reply.
    pub(super) fn finish(mut self) -> Result<Captured, Error> {
        let mut replies = Vec::new();
        while replies.len() < self.sizes.len() && !matches!(replies.last(), Some(Reply::Fault(_))) {
            match self.next_reply()? {
                Some(reply) => replies.push(reply),
                None => self.script.pause()?,
            }
        }
        Ok(Captured { replies, ..std::mem::take(&mut self.captured) })
    }

    /// The reply that an event amounts to, if any.
    fn take_in(&mut self, event: Event) -> Result<Option<Reply>, Error> {
        match event {
            Event::Line { text } => self.take_line(&text),
            Event::Printed { text, length } => {
                let printed = &mut self.captured.printed;
                *printed += &text;
                let excess = printed.len().saturating_sub(KEPT_BYTES);
                printed.drain(..printed.ceil_char_boundary(excess));
                self.printed_on_input += length;
                let is_too_much = self.printed_on_input > OUTPUT_LIMIT;
                Ok(is_too_much.then_some(Reply::Fault(Fault::OutputLimit(OUTPUT_LIMIT))))
            }
            Event::Trace { text } => {
                self.captured.trace += &text;
                Ok(None)
            }
            Event::Stopped { text, overflowed, places } => {
                // Tracing makes each call take more stack, and decides no verdict.
                if overflowed && !self.script.unit.is_traced() {
                    self.refuse_if_merely_deep()?;
                }
                let text = self.script.explain_crash(&text, &places)?;
                match self.script.copy.fault(&text) {
                    Fault::Crash(crash) if self.lines == 0 => {
                        Err(self.script.copy.load_error(crash))
                    }
                    fault => Ok(Some(Reply::Fault(fault))),
                }
            }
            Event::Broken { text } => Err(Error::Unavailable(text)),
        }
    }

    fn take_line(&mut self, line: &str) -> Result<Option<Reply>, Error> {
        self.lines += 1;
        self.input_began = self.script.workers.clock();
        self.printed_on_input = 0;
        match Line::parse(line, self.script.unit.signature.returns) {
            Line::Ready => Ok(None),
            Line::Reply(reply) => Ok(Some(reply)),
            Line::Lacks { library, .. } => {
                Err(no_verdict(format!("LeetCode has {library}, and this page lacks it")))
            }
        }
    }

    /// LeetCode's stack is larger than a browser's, so running out on a long input proves nothing.
    fn refuse_if_merely_deep(&self) -> Result<(), Error> {
        let size = self.lines.checked_sub(1).and_then(|input| self.sizes.get(input));
        match size {
            Some(size) if *size > SHORT_INPUT && !self.script.recurses_forever.get() => {
                Err(no_verdict(format!(
                    "at a size of {size} it recurses deeper than this browser allows"
                )))
            }
            _ => {
                // One variant in a bundle says nothing about the others.
                self.script.recurses_forever.set(!self.script.unit.is_bundle());
                Ok(())
            }
        }
    }
}

impl RunningCopy for Running<'_> {
    fn next_reply(&mut self) -> Result<Option<Reply>, Error> {
        while let Some(event) = self.script.workers.next_event(self.run) {
            if let Some(reply) = self.take_in(event)? {
                return Ok(Some(reply));
            }
        }
        let allowance = if self.lines == 0 { START_ALLOWANCE } else { Duration::ZERO };
        let is_late = self.script.workers.clock() - self.input_began > self.time_limit + allowance;
        Ok(is_late.then_some(Reply::Fault(Fault::TimeLimit(self.time_limit))))
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.script.workers.stop(self.run);
    }
}
