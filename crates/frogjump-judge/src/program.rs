//! A solution that is ready to run. Each run is a fresh process that is given a batch of rivers.
//!
//! Rivers go in and answers come out through files. Neither side can block the other, and what a
//! solution prints cannot be taken for an answer.

use std::fs::{self, File};
use std::io::BufReader;
use std::ops::ControlFlow;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use crate::languages::{DEFAULT_TIME_LIMIT, Language};
use crate::process::{MEMORY_LIMIT, Process};
use crate::replies::{Replies, Reply};
use crate::workshop::Workshop;
use crate::{Case, Error, Fault, Options, messages, platform, source};

/// For each river.
const OUTPUT_LIMIT: u64 = 64 << 20;
/// Starting an interpreter is not the solution's time.
const START_ALLOWANCE: Duration = Duration::from_secs(2);

/// How to start a built solution.
pub(crate) struct Launch {
    pub(crate) command: Box<dyn Fn() -> Command + Sync>,
    /// False for a runtime that reserves far more memory than it uses.
    pub(crate) cap_allocations: bool,
}

/// A source file that runs inside one of our harnesses.
pub(crate) struct Harnessed {
    pub(crate) language: &'static Language,
    /// The file's name in the workshop, and the one that the user knows it by.
    pub(crate) copy: String,
    pub(crate) original: String,
}

impl Harnessed {
    pub(crate) fn in_users_terms(&self, message: &str, workshop: &Workshop) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", workshop.folder().display());
        let local = message.replace(&format!("file://{folder}"), "").replace(&folder, "");
        local.replace(&self.copy, &self.original)
    }
}

pub(crate) struct Program<'a> {
    pub(crate) workshop: &'a Workshop<'a>,
    pub(crate) launch: Launch,
    /// `None` for the user's own command.
    pub(crate) harnessed: Option<Harnessed>,
}

/// When to give a run up.
#[derive(Clone, Copy)]
pub(crate) struct Patience<'a> {
    pub(crate) per_river: Duration,
    /// The result is no longer wanted.
    pub(crate) is_cancelled: &'a dyn Fn() -> bool,
}

/// The times of the right answers, then what went wrong on the next river.
pub(crate) struct Run {
    pub(crate) passed: Vec<Duration>,
    pub(crate) fault: Option<Fault>,
}

impl<'a> Program<'a> {
    /// The file becomes the command's last argument, unless the command names it already.
    pub(crate) fn from_command(
        line: &str,
        file: Option<&Path>,
        workshop: &'a Workshop,
    ) -> Result<Self, Error> {
        if let Some(file) = file {
            fs::metadata(file).map_err(|error| source::refusal(file, error))?;
        }
        let is_named = |file: &&Path| {
            file.file_name().is_some_and(|name| line.contains(&*name.to_string_lossy()))
        };
        let file = file.filter(|file| !is_named(file)).map(Path::to_owned);
        let line = line.trim().to_owned();
        let command = Box::new(move || platform::shell(&line, file.as_deref()));
        Ok(Self { workshop, launch: Launch { command, cap_allocations: false }, harnessed: None })
    }

    pub(crate) fn options(&self) -> Options<'a> {
        self.workshop.options
    }

    pub(crate) fn patience(&self) -> Patience<'static> {
        let usual =
            self.harnessed.as_ref().map_or(DEFAULT_TIME_LIMIT, |own| own.language.time_limit);
        let per_river = self.options().time_limit.unwrap_or(usual);
        Patience { per_river, is_cancelled: &|| false }
    }

    /// Stops at the first fault.
    pub(crate) fn judge(&self, cases: &[Case], patience: Patience) -> Result<Run, Error> {
        let (mut passed, mut wrong) = (Vec::new(), None);
        let fault = self.ask(cases, patience, |answer, took| {
            if answer != cases[passed.len()].crossable {
                wrong = Some(Fault::WrongAnswer);
                return ControlFlow::Break(());
            }
            passed.push(took);
            ControlFlow::Continue(())
        })?;
        Ok(Run { passed, fault: wrong.or(fault) })
    }

    pub(crate) fn judge_alone(
        &self,
        case: &Case,
        patience: Patience,
    ) -> Result<Option<Fault>, Error> {
        Ok(self.judge(std::slice::from_ref(case), patience)?.fault)
    }

    /// What goes wrong in a fresh process, on the river of `batch` at which `run` ended in a fault.
    pub(crate) fn confirm(
        &self,
        batch: &[Case],
        run: &Run,
        patience: Patience,
    ) -> Result<Option<Fault>, Error> {
        // A harness answers as it goes, but a command may read on before it answers the first river.
        let was_alone = batch.len() == 1 || run.passed.is_empty() && self.harnessed.is_some();
        if was_alone {
            return Ok(run.fault.clone());
        }
        self.judge_alone(&batch[run.passed.len()], patience)
    }

    /// Hands each answer and its time to `hear`, and returns the fault that ended them early.
    pub(crate) fn ask(
        &self,
        cases: &[Case],
        patience: Patience,
        mut hear: impl FnMut(bool, Duration) -> ControlFlow<()>,
    ) -> Result<Option<Fault>, Error> {
        let folder = tempfile::tempdir_in(self.workshop.folder())?;
        let (mut process, mut replies) = self.start(cases, folder.path())?;
        let (mut answered, mut is_loaded) = (0, false);
        let (mut since, mut printed_before) = (Instant::now(), 0);
        while answered < cases.len() && !(patience.is_cancelled)() {
            self.workshop.pause()?;
            let status = process.exit_status()?;
            status.inspect(|_| replies.expect_no_more());
            for reply in replies.by_ref() {
                match reply? {
                    Reply::Ready if self.harnessed.is_some() && !is_loaded => {}
                    Reply::Answer(answer) => {
                        answered += 1;
                        if hear(answer, since.elapsed()).is_break() || answered == cases.len() {
                            return Ok(None);
                        }
                    }
                    Reply::Ready => return Ok(Some(not_an_answer("ready"))),
                    Reply::Other(line) => return Ok(Some(not_an_answer(&line))),
                }
                (is_loaded, since, printed_before) = (true, Instant::now(), process.printed());
            }
            let allowance = if is_loaded { Duration::ZERO } else { START_ALLOWANCE };
            if let Some(status) = status {
                return self.autopsy(process, status, is_loaded).map(Some);
            } else if since.elapsed().saturating_sub(allowance) > patience.per_river {
                return Ok(Some(Fault::TimeLimit(patience.per_river)));
            } else if process.printed() - printed_before > OUTPUT_LIMIT {
                return Ok(Some(Fault::OutputLimit(OUTPUT_LIMIT)));
            } else if process.is_over_memory_limit() {
                return Ok(Some(Fault::MemoryLimit(MEMORY_LIMIT)));
            }
        }
        Ok(None)
    }

    /// A harness finds the two files in its folder; a command gets them as its standard streams.
    fn start(
        &self,
        cases: &[Case],
        folder: &Path,
    ) -> Result<(Process, Replies<BufReader<File>>), Error> {
        let (rivers, answers) = (folder.join("rivers"), folder.join("answers"));
        fs::write(&rivers, cases.iter().map(|case| case.line() + "\n").collect::<String>())?;
        let answers_to_write = File::create(&answers)?;
        let replies = Replies::new(BufReader::new(File::open(answers)?));
        let mut command = self.workshop.adopt((self.launch.command)());
        if self.launch.cap_allocations {
            // Above the memory limit, to leave room for a stack that is reserved but unused.
            command = platform::with_allocations_capped(command, MEMORY_LIMIT * 3 / 2);
        }
        let process = if self.harnessed.is_some() {
            command.current_dir(folder);
            Process::spawn(command, Stdio::null(), Stdio::piped())?
        } else {
            Process::spawn(command, File::open(rivers)?.into(), answers_to_write.into())?
        };
        Ok((process, replies))
    }

    /// Why the process ended with answers still owed.
    fn autopsy(
        &self,
        process: Process,
        status: ExitStatus,
        is_loaded: bool,
    ) -> Result<Fault, Error> {
        let [_, mut said] = process.finish();
        let mut name = "";
        if let Some(harnessed) = &self.harnessed {
            if harnessed.language.out_of_memory.iter().any(|sign| said.contains(sign)) {
                return Ok(Fault::MemoryLimit(MEMORY_LIMIT));
            }
            said = harnessed.in_users_terms(&said, self.workshop);
            name = &harnessed.original;
        }
        let mut message = messages::of_crash(&said, name);
        if message.is_empty() || status.code().is_none_or(|code| code == 0) {
            message = format!("{message}\nIt ended without answering ({status}).").trim().into();
        }
        let is_not_runnable =
            status.code().is_some_and(|code| platform::NOT_RUNNABLE.contains(&code));
        match self.harnessed {
            Some(_) if !is_loaded => Err(Error::Compile(message)),
            None if !is_loaded && is_not_runnable => Err(Error::Command(message)),
            _ => Ok(Fault::Crash(message)),
        }
    }
}

fn not_an_answer(line: &str) -> Fault {
    let line = messages::printable([line]);
    Fault::Crash(format!(
        "It printed `{line}` in place of true or false. Other output must go to standard error."
    ))
}
