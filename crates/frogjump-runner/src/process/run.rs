//! One process of a solution, which answers a batch of cases under limits.
//!
//! Inputs go in and answers come out through files. Neither side can block the other, and what a
//! solution prints cannot be taken for an answer.

use std::fs::{self, File};
use std::io::{BufReader, ErrorKind, Read};
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use frogjump_terms::{Crash, Error, Fault, Reply, RunningCopy, Shape, Shortage, Value};
use tempfile::TempDir;

use super::child::Process;
use super::replies::Lines;
use super::{Launch, Scratch, platform};
use crate::harness::{self, Captured, Line};
use crate::limits::{self, MEMORY_LIMIT, OUTPUT_LIMIT, START_ALLOWANCE};
use crate::messages;

/// How long a process that has answered gets to write out its last prints and exit.
const EXIT_ALLOWANCE: Duration = Duration::from_millis(300);
/// The least work that a process counts for. The system measures no finer.
const LEAST_WORK: Duration = Duration::from_millis(10);

pub(crate) struct Running<'a> {
    scratch: &'a Scratch<'a>,
    launch: &'a Launch,
    returns: Shape,
    time_limit: Duration,
    process: Process,
    cases: usize,
    lines: Lines<BufReader<File>>,
    trace: File,
    /// Whether it has written anything yet, which shows that the solution loads.
    is_loaded: bool,
    /// How many bytes it had printed before the current case.
    printed_before: u64,
    /// The sum of the times in its answers.
    answering_time: Duration,
    /// How much of its work is on the judge's clock.
    counted: Duration,
    _folder: TempDir,
}

impl<'a> Running<'a> {
    /// A harness finds the two files in its folder. A command gets them as its standard streams.
    pub(crate) fn start(
        scratch: &'a Scratch,
        launch: &'a Launch,
        returns: Shape,
        inputs: &[&[i64]],
        time_limit: Duration,
    ) -> Result<Self, Error> {
        let folder = tempfile::tempdir_in(scratch.folder())?;
        let inputs_file = folder.path().join("inputs");
        let answers = folder.path().join("answers");
        let input_lines = inputs.iter().map(|input| harness::input_line(input) + "\n");
        fs::write(&inputs_file, String::from_iter(input_lines))?;
        let answers_to_write = File::create(&answers)?;
        let lines = Lines::new(BufReader::new(File::open(answers)?));
        let trace = File::create_new(folder.path().join("trace"))?;
        let mut command = (launch.command)();
        if launch.caps_allocations {
            // The cap is above the memory limit, to leave room for a stack that is reserved but unused.
            command = platform::with_allocations_capped(command, MEMORY_LIMIT * 3 / 2);
        }
        let spawned = if launch.copy.is_some() {
            if let Some(confinement) = scratch.confinement {
                command = confinement.sealed(command);
            }
            command.current_dir(&folder);
            let limits = limits::passed_on(launch.wants_steps, inputs);
            command.envs(limits.map(|(name, limit)| (name, limit.to_string())));
            scratch.spawn(command, folder.path(), Stdio::null(), Stdio::piped())
        } else {
            scratch.spawn(
                command,
                scratch.folder(),
                File::open(inputs_file)?.into(),
                answers_to_write.into(),
            )
        };
        let process = match (spawned, &launch.runtime) {
            (Err(error), Some(runtime)) if error.kind() == ErrorKind::NotFound => {
                return Err(runtime.not_found());
            }
            (spawned, _) => spawned?,
        };
        Ok(Self {
            scratch,
            launch,
            returns,
            time_limit,
            process,
            cases: inputs.len(),
            lines,
            trace,
            is_loaded: false,
            printed_before: 0,
            answering_time: Duration::ZERO,
            counted: Duration::ZERO,
            _folder: folder,
        })
    }

    /// Waits for every reply.
    pub(crate) fn finish(mut self) -> Result<Captured, Error> {
        let mut replies = Vec::new();
        while replies.len() < self.cases && !matches!(replies.last(), Some(Reply::Fault(_))) {
            match self.next_reply()? {
                Some(reply) => replies.push(reply),
                None => self.scratch.pause()?,
            }
        }
        let has_answered = matches!(replies.last(), Some(Reply::Answer(..)));
        let since = Instant::now();
        while has_answered
            && self.process.exit_status()?.is_none()
            && since.elapsed() < EXIT_ALLOWANCE
        {
            self.scratch.pause()?;
        }
        let [mut printed, errors] = self.process.finish();
        // If it ended itself with a fault, standard error holds the runtime's report of that fault.
        let is_report = matches!(
            replies.last(),
            Some(Reply::Fault(Fault::Crash(_) | Fault::MemoryLimit(Shortage::Refused { .. })))
        );
        if !is_report {
            printed += &errors;
        }
        let mut trace = Vec::new();
        (&self.trace).take(OUTPUT_LIMIT).read_to_end(&mut trace)?;
        Ok(Captured { replies, printed, trace: String::from_utf8_lossy(&trace).into_owned() })
    }

    /// The limit that it has passed on the current case, if any.
    fn passed_limit(&mut self) -> Option<Fault> {
        if self.process.printed() - self.printed_before > OUTPUT_LIMIT {
            return Some(Fault::OutputLimit(OUTPUT_LIMIT));
        }
        let allowance = if self.is_loaded { Duration::ZERO } else { START_ALLOWANCE };
        match self.process.usage.passed_limit(self.time_limit.saturating_add(allowance)) {
            Some(Fault::TimeLimit(_)) => Some(Fault::TimeLimit(self.time_limit)),
            other => other,
        }
    }

    fn command_reply(&self, line: &str, took: Duration) -> Reply {
        match Value::parse_printed(line, self.returns) {
            Some(value) => Reply::Answer(value, took),
            None => Reply::Fault(Fault::Crash(Crash::saying(format!(
                "It printed `{}` in place of {}. Other output must go to standard error.",
                messages::printable([line]),
                self.returns
            )))),
        }
    }

    /// Why the process ended before it had answered every case.
    fn explain_exit(&mut self, status: ExitStatus) -> Result<Fault, Error> {
        let [_, said] = self.process.finish();
        let said = said + platform::meaning_of(status);
        (self.launch.excuse)(&said, self.scratch)?;
        if let Some(runtime) = self.launch.runtime.as_ref().filter(|_| !self.is_loaded) {
            runtime.version(self.scratch)?;
        }
        let mut crash = match &self.launch.copy {
            Some(copy) => match copy.fault(&said) {
                Fault::Crash(crash) => crash,
                limit => return Ok(limit),
            },
            None => messages::of_crash(&said, ""),
        };
        // A signal leaves no exit code. Windows gives a negative one in its place.
        if crash.message.is_empty() || status.code().is_none_or(|code| code <= 0) {
            let message = format!("{}\nIt ended without answering ({status}).", crash.message);
            crash.message = message.trim().into();
        }
        let is_not_runnable =
            status.code().is_some_and(|code| platform::NOT_RUNNABLE.contains(&code));
        match &self.launch.copy {
            Some(copy) if !self.is_loaded => Err(copy.load_error(crash)),
            None if !self.is_loaded && is_not_runnable => {
                Err(Error::CannotRun(format!("the command cannot be run: {}", crash.message)))
            }
            _ => Ok(Fault::Crash(crash)),
        }
    }

    /// Puts its latest work on the judge's clock. A process may end before it is measured, so the
    /// times in its answers count if they come to more.
    fn count_work(&mut self) {
        let work = self.process.usage.work().max(LEAST_WORK + self.answering_time);
        self.scratch.clock.add(work.saturating_sub(self.counted));
        self.counted = self.counted.max(work);
    }

    fn look_for_reply(&mut self) -> Result<Option<Reply>, Error> {
        // The status is read first, so that no answer can slip in between the two reads.
        let status = self.process.exit_status()?;
        status.inspect(|_| self.lines.expect_no_more());
        let Some(line) = self.lines.next().transpose()? else {
            return Ok(match status {
                Some(status) => Some(Reply::Fault(self.explain_exit(status)?)),
                None => self.passed_limit().map(Reply::Fault),
            });
        };
        let took = self.process.usage.next_lap();
        self.is_loaded = true;
        self.printed_before = self.process.printed();
        if self.launch.copy.is_none() {
            return Ok(Some(self.command_reply(&line, took)));
        }
        match Line::parse(&line, self.returns) {
            Line::Ready => Ok(None),
            Line::Reply(reply) => Ok(Some(reply)),
            Line::Lacks { library, command } => Err(Error::Unavailable(format!(
                "LeetCode has {library}, and this machine lacks it: {command}"
            ))),
        }
    }
}

impl RunningCopy for Running<'_> {
    fn next_reply(&mut self) -> Result<Option<Reply>, Error> {
        let reply = self.scratch.clock.leaving_out(|| self.look_for_reply())?;
        if let Some(Reply::Answer(_, took)) = reply {
            self.answering_time += took;
        }
        self.count_work();
        Ok(reply)
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.process.usage.measure_known();
        self.count_work();
    }
}
