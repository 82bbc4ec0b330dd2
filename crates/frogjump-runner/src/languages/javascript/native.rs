//! Runs JavaScript with Node.js.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use frogjump_terms::Error;

use super::{COPY, OUT_OF_MEMORY, script};
use crate::harness::OurCopy;
use crate::process::{Feature, Launch, Release, Scratch, Tool, platform};
use crate::unit::Unit;

const OLDEST: &str = "18";
#[rustfmt::skip]
const FEATURES: &[Feature] = &[
    ("20", r"\.(toSorted|toReversed|toSpliced|with) is not a function"),
    ("22", r"\.(union|intersection|difference|symmetricDifference) is not a function"),
    ("22", r"\.(isSubsetOf|isSupersetOf|isDisjointFrom|groupBy|toArray|take|drop) is not a function"),
    ("22", r"\.((?:keys|values|entries)\(\.\.\.\)\.\w+) is not a function|(Iterator) is not defined"),
];

pub(crate) fn tools() -> Vec<Tool> {
    vec![node()]
}

fn node() -> Tool {
    Tool::new("node", "Node.js 18 or later")
}

pub(crate) fn build(unit: &Unit, scratch: &Scratch) -> Result<Launch, Error> {
    let (node, release) = interpreter(scratch)?;
    let harness = scratch.write("harness.mjs", include_str!("harness.mjs"))?;
    scratch.write("loader.mjs", include_str!("loader.mjs"))?;
    scratch.write("variants.mjs", include_str!("variants.mjs"))?;
    scratch.write("tracer.mjs", include_str!("tracer.mjs"))?;
    let file = scratch.write(COPY, &script::as_function_body(&unit.text))?;
    let copy = OurCopy::at(&file, unit, OUT_OF_MEMORY);
    let files = [harness, file, unit.path.clone()];
    let (entry, takes) = (unit.entry.path("."), unit.signature.takes);
    let command = move || {
        platform::with_deep_stack(|stack| {
            let mut command = Command::new(&node);
            // Collecting garbage on other threads would add to the processor time that the limit counts.
            command.arg(format!("--stack-size={stack}"));
            command.args(["--single-threaded-gc", "--min-semi-space-size=32"]);
            command.args(&files).args([&entry, takes.name()]);
            command
        })
    };
    let launch = Launch::new(command, copy).with_allocations_capped();
    Ok(launch.excused_by(move |said, _| release.excuse(said, FEATURES)))
}

/// The real program behind a version manager's shim, which a confined solution could not start.
fn interpreter(scratch: &Scratch) -> Result<(PathBuf, Release), Error> {
    static KNOWN: Mutex<Option<(PathBuf, Release)>> = Mutex::new(None);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(found) = known.clone().filter(|(path, _)| path.is_file()) {
        return Ok(found);
    }
    let said = node().ask(scratch, &[&"-p", &"process.version + ' ' + process.execPath"])?;
    let release = Release::read("Node.js", &said);
    node().require(&release, OLDEST)?;
    let path = said.trim().split_once(' ').map_or("", |(_, path)| path);
    Ok(known.insert((path.into(), release)).clone())
}
