use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Language, Wrapped};
use crate::program::Launch;
use crate::source::Source;
use crate::workshop::{Tool, Workshop};
use crate::{Error, platform};

pub(super) const PYTHON: Language = Language {
    extensions: &["py"],
    time_limit: Duration::from_secs(10),
    out_of_memory: &["MemoryError"],
    support: &[("harness.py", include_str!("harness/harness.py"))],
    wrap: |source| Ok(Wrapped { name: "solution.py".into(), text: source.text.clone() }),
    build,
};

const INTERPRETER: Tool =
    Tool { program: platform::PYTHON, install: "Python 3", version_flag: "--version" };

fn build(workshop: &Workshop, source: &Source, copy: &Path) -> Result<Launch, Error> {
    // A version manager's shim takes longer to start than Python does, so go round it.
    let python = workshop.build(INTERPRETER, &[&"-c", &"import sys; print(sys.executable)"])?;
    let python = PathBuf::from(python.trim());
    let files = [workshop.path("harness.py"), copy.into(), path::absolute(&source.path)?];
    let command = move || {
        let mut command = Command::new(&python);
        // No __pycache__ beside the user's modules, and the same order of sets in every run.
        command.args(["-B", "-X", "utf8"]).args(&files).env("PYTHONHASHSEED", "0");
        command
    };
    Ok(Launch { command: Box::new(command), cap_allocations: true })
}
