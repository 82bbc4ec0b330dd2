//! Builds solutions with this machine's toolchains, and runs them as processes.

use std::fs;
use std::path::Path;
use std::time::Duration;

use frogjump_terms::{Error, Language, RunningCopy, Shape, Solution};

use super::{Host, Pending, Program, memory};
use crate::caller::Caller;
use crate::languages::{cpp, java, javascript, python, rust};
use crate::process::{Confinement, GuardCommand, Launch, Running, Scratch, Tool, platform};
use crate::source;
use crate::unit::Unit;

/// This machine.
#[derive(Clone, Copy, Default)]
pub struct Native<'a> {
    /// Makes the command of a process that calls [`stand_guard`](crate::stand_guard).
    pub guard: Option<GuardCommand>,
    /// For other people's code. With `None`, compilers and solutions have all the user's rights.
    pub confinement: Option<&'a Confinement>,
    /// Whether it keeps findings in the user's cache folder.
    pub has_memory: bool,
}

/// A language's compilers or interpreters, of which one is enough.
fn tools(language: Language) -> Vec<Tool> {
    match language {
        Language::Python => python::native::tools(),
        Language::Cpp => cpp::native::tools(),
        Language::Java => java::native::tools(),
        Language::Rust => rust::native::tools(),
        Language::JavaScript => javascript::native::tools(),
    }
}

/// Puts the solution and its harness into the scratch folder, and compiles them.
fn build(unit: &Unit, scratch: &Scratch) -> Result<Launch, Error> {
    match unit.language {
        Language::Python => python::native::build(unit, scratch),
        Language::Cpp => cpp::native::build(unit, scratch),
        Language::Java => java::native::build(unit, scratch),
        Language::Rust => rust::native::build(unit, scratch),
        Language::JavaScript => javascript::native::build(unit, scratch),
    }
}

impl Host for Native<'_> {
    fn build<'a>(
        &'a self,
        mut unit: Unit,
        caller: Caller<'a>,
    ) -> Result<Box<dyn Program + 'a>, Error> {
        let scratch = Scratch::open(self.guard, self.confinement, caller)?;
        if unit.path.is_relative() {
            // Code that lies in no folder is given one with nothing in it.
            unit.path = scratch.path("empty").join(&unit.path);
        }
        let mut launch = build(&unit, &scratch)?;
        if unit.is_unbuffered() {
            launch = launch.unbuffered();
        }
        launch.wants_steps = unit.wants_steps();
        let returns = unit.signature.returns;
        Ok(Box::new(Executable { scratch, launch, returns, time_limit: unit.time_limit }))
    }

    fn missing_toolchain(&self, language: Language) -> Option<String> {
        let missing: Option<Vec<_>> = tools(language).iter().map(Tool::missing).collect();
        missing?.pop().map(|tool| format!("install {tool}"))
    }

    fn remember(&self, unit: &Unit, choices: &str, finding: &str) {
        if self.has_memory {
            // If this fails, the next command only has more to do.
            let _ = memory::remember(unit, choices, finding);
        }
    }

    fn recall(&self, unit: &Unit, choices: &str) -> Option<String> {
        self.has_memory.then(|| memory::recall(unit, choices))?
    }

    fn has_threads(&self) -> bool {
        true
    }
}

impl<'a> Native<'a> {
    /// A solution that is a shell command. The file becomes its last argument, unless it names the
    /// file already.
    pub fn command(
        self,
        line: &str,
        file: Option<&Path>,
        returns: Shape,
        time_limit: Duration,
        caller: Caller<'a>,
    ) -> Result<impl Solution + use<'a>, Error> {
        if let Some(file) = file {
            fs::metadata(file).map_err(|error| source::refusal(file, error))?;
        }
        let is_named = |file: &&Path| {
            file.file_name().is_some_and(|name| line.contains(&*name.to_string_lossy()))
        };
        let file = file.filter(|file| !is_named(file)).map(Path::to_owned);
        let line = line.trim().to_owned();
        let launch = Launch::new(move || platform::shell(&line, file.as_deref()), None);
        let scratch = Scratch::open(self.guard, self.confinement, caller)?;
        Ok(Executable { scratch, launch, returns, time_limit })
    }
}

struct Executable<'a> {
    scratch: Scratch<'a>,
    launch: Launch,
    returns: Shape,
    time_limit: Duration,
}

impl Executable<'_> {
    fn run(&self, inputs: &[&[i64]], time_limit: Duration) -> Result<Running<'_>, Error> {
        Running::start(&self.scratch, &self.launch, self.returns, inputs, time_limit)
    }
}

impl Program for Executable<'_> {
    fn capture(&self, inputs: &[&[i64]], time_limit: Duration) -> Result<Pending<'_>, Error> {
        let running = self.run(inputs, time_limit)?;
        Ok(Box::new(|| running.finish()))
    }
}

impl Solution for Executable<'_> {
    fn start(
        &self,
        inputs: &[&[i64]],
        time_limit: Duration,
    ) -> Result<Box<dyn RunningCopy + '_>, Error> {
        Ok(Box::new(self.run(inputs, time_limit)?))
    }

    fn wait(&self) -> Result<(), Error> {
        self.scratch.pause()
    }

    fn clock(&self) -> Duration {
        self.scratch.clock.read()
    }

    fn time_limit(&self) -> Duration {
        self.time_limit
    }

    fn is_function(&self) -> bool {
        self.launch.copy.is_some()
    }
}
