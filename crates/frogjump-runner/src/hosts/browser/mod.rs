//! Runs C++, Python and JavaScript in the workers of a web page.

mod advice;
mod compiler;
mod run;
mod workers;

use std::cell::Cell;
use std::path::Path;
use std::time::Duration;

use frogjump_terms::{Error, Language, RunningCopy, Solution};
pub use workers::{Errand, Event, Goal, Task, Workers};

use super::{Host, Pending, Program};
use crate::caller::Caller;
use crate::harness::OurCopy;
use crate::languages::cpp::program;
use crate::languages::{javascript, python};
use crate::unit::Unit;
use compiler::Compiler;
use run::{Running, Script};

/// The usual time limits are multiplied by this. Python is slower in a browser, and a browser offers
/// only a wall clock, on which two workers may be sharing one core.
const SLOWNESS: u32 = 2;
/// Where the workers say that a solution is.
const FOLDER: &str = "/scratch";

/// The web page that this program runs in.
pub struct Browser<'a>(pub &'a dyn Workers);

impl Host for Browser<'_> {
    fn build<'a>(
        &'a self,
        mut unit: Unit,
        caller: Caller<'a>,
    ) -> Result<Box<dyn Program + 'a>, Error> {
        let folder = Path::new(FOLDER);
        let mut compiled = None;
        let mut deep_text = None;
        let copy = match unit.language {
            Language::Python => {
                OurCopy::at(&folder.join(python::COPY), &unit, python::OUT_OF_MEMORY)
            }
            Language::JavaScript => {
                unit.text = javascript::script::as_function_body(&unit.text);
                // A traced run is only looked at, and a bundle holds its variants as strings.
                deep_text = (!unit.is_traced() && !unit.is_bundle())
                    .then(|| javascript::deep::with_calls_on_heap(&unit.text));
                OurCopy::at(&folder.join(javascript::COPY), &unit, javascript::OUT_OF_MEMORY)
            }
            Language::Cpp => {
                let copy = OurCopy::at(&folder.join(program::COPY), &unit, program::OUT_OF_MEMORY);
                compiled = Some(Compiler { workers: self.0, caller }.build(&unit, &copy)?);
                copy
            }
            other @ (Language::Java | Language::Rust) => return Err(advice::not_judged(other)),
        };
        let recurses_forever = Cell::new(false);
        Ok(Box::new(Script {
            workers: self.0,
            caller,
            unit,
            copy,
            compiled,
            deep_text,
            recurses_forever,
        }))
    }

    fn missing_toolchain(&self, language: Language) -> Option<String> {
        matches!(language, Language::Java | Language::Rust).then(|| advice::instead_of(language))
    }

    fn slowness(&self) -> u32 {
        SLOWNESS
    }
}

impl Program for Script<'_> {
    fn capture(&self, inputs: &[&[i64]], time_limit: Duration) -> Result<Pending<'_>, Error> {
        let running = Running::start(self, inputs, time_limit);
        Ok(Box::new(|| running.finish()))
    }
}

impl Solution for Script<'_> {
    fn start(
        &self,
        inputs: &[&[i64]],
        time_limit: Duration,
    ) -> Result<Box<dyn RunningCopy + '_>, Error> {
        Ok(Box::new(Running::start(self, inputs, time_limit)))
    }

    fn wait(&self) -> Result<(), Error> {
        self.pause()
    }

    fn clock(&self) -> Duration {
        self.workers.clock()
    }

    fn time_limit(&self) -> Duration {
        self.unit.time_limit
    }

    fn is_function(&self) -> bool {
        true
    }
}
