//! Runs Python with the interpreter that is installed on this machine.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use frogjump_terms::Error;

use super::{COPY, OUT_OF_MEMORY};
use crate::harness::OurCopy;
use crate::process::platform;
use crate::process::{Feature, Launch, Release, Scratch, Tool};
use crate::unit::Unit;

const OLDEST: &str = "3.9";
const FIND_ITSELF: &str =
    "import sys; print('%d.%d %s' % (sys.version_info[:2] + (sys.executable,)))";
#[rustfmt::skip]
const FEATURES: &[Feature] = &[
    ("3.10", r"(?m)^ *(match)\b.*:.*\n.*\nSyntaxError"),
    ("3.10", r"(?m)^(?:Name|Attribute|Import)Error: .*'(pairwise|bit_count|TypeAlias|ParamSpec)'"),
    ("3.10", r"TypeError: .*\b(bisect|insort)\w*\(\).* keyword|TypeError: 'key' .* for (bisect|insort)"),
    ("3.10", r"'Counter' object has no attribute '(total)'"),
    ("3.10", r"TypeError: (zip)\(\) takes no keyword|dataclass\(\) .*'(slots|kw_only)'"),
    ("3.10", r"unsupported operand type\(s\) for (\|): '(?:type|types.GenericAlias|_GenericAlias)'"),
    ("3.11", r"(?m)^(?:Name|Attribute|Import)Error: .*'(Self|Never|cbrt|exp2|StrEnum)'"),
    ("3.12", r"(?m)^(?:Name|Attribute|Import)Error: .*'(batched|sumprod|override)'"),
    ("3.12", r"(?m)^ *(type \w+|(?:def|class) \w+\[\w.*?\]).*\n.*\nSyntaxError"),
    ("3.12", r"SyntaxError: (f-string): unmatched"),
    ("3.14", r"(?m)^(?:Name|Attribute|Import)Error: .*'(heap(?:ify|push|pop|pushpop|replace)_max)'"),
];

pub(crate) fn tools() -> Vec<Tool> {
    platform::PYTHONS.iter().map(|line| Tool::new(line, "Python 3.9 or later")).collect()
}

pub(crate) fn build(unit: &Unit, scratch: &Scratch) -> Result<Launch, Error> {
    let (python, release) = interpreter(scratch)?;
    let harness = scratch.write("harness.py", include_str!("harness.py"))?;
    scratch.write("frogjump_loader.py", include_str!("frogjump_loader.py"))?;
    scratch.write("frogjump_variants.py", include_str!("frogjump_variants.py"))?;
    if unit.is_traced() {
        scratch.write("frogjump_tracer.py", include_str!("frogjump_tracer.py"))?;
    }
    let file = scratch.write(COPY, &unit.text)?;
    let copy = OurCopy::at(&file, unit, OUT_OF_MEMORY);
    let files = [harness, file, unit.path.clone()];
    let (entry, takes) = (unit.entry.path("."), unit.signature.takes);
    let tracing = if unit.is_traced() { "traced" } else { "plain" };
    let command = move || {
        let mut command = Command::new(&python);
        // No __pycache__ beside the user's modules, and the same order of sets in every run.
        command.args(["-B", "-X", "utf8"]).env("PYTHONHASHSEED", "0");
        command.args(&files).args([&entry, takes.name(), tracing]);
        command
    };
    let launch = Launch::new(command, copy).with_allocations_capped();
    Ok(launch.excused_by(move |said, _| release.excuse(said, FEATURES)))
}

/// The first Python that works. A job builds many programs, so it is looked for only once.
fn interpreter(scratch: &Scratch) -> Result<(PathBuf, Release), Error> {
    static KNOWN: Mutex<Option<(PathBuf, Release)>> = Mutex::new(None);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(found) = known.clone().filter(|(path, _)| path.is_file()) {
        return Ok(found);
    }
    // If none works, the error is that of the first one that is installed.
    let mut tools = tools();
    tools.sort_by_key(|tool| tool.missing().is_some());
    let found = locate(&tools[0], scratch)
        .or_else(|error| tools[1..].iter().find_map(|it| locate(it, scratch).ok()).ok_or(error))?;
    Ok(known.insert(found).clone())
}

/// The real program behind a launcher or a version manager's shim, which are slow to start.
fn locate(tool: &Tool, scratch: &Scratch) -> Result<(PathBuf, Release), Error> {
    // Without `-X utf8`, Windows would print the path in its local code page.
    let found = tool.ask(scratch, &[&"-X", &"utf8", &"-S", &"-c", &FIND_ITSELF])?;
    let release = Release::read("Python", &found);
    tool.require(&release, OLDEST)?;
    Ok((found.trim().split_once(' ').map_or("", |(_, path)| path).into(), release))
}
