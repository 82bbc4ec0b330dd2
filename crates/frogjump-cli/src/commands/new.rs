use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use frogjump_judge::{Problem, USUAL_PROBLEM};
use frogjump_lesson::{Language, starter};

use super::judging;
use crate::output;
use crate::report::{escaped, file_argument};

/// Write a file to start your own solution from
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  frogjump new frog.py
  frogjump new Fewest.java --problem fewest")]
pub(super) struct Args {
    /// A file that does not exist yet. Its extension picks the language: .py, .cpp, .java, .rs or .js
    file: PathBuf,
    /// The problem to solve
    #[arg(long, value_name = "P", default_value = USUAL_PROBLEM.name(), value_parser = judging::problem())]
    problem: &'static dyn Problem,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let name = escaped(args.file.display());
    let language = language_of(&args.file)?;
    match create(&args.file, &starter::source(args.problem, language)) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!("{name} already exists, and was left as it is; choose another name")
        }
        created => created.with_context(|| format!("cannot write {name}"))?,
    }
    let argument = file_argument(&name);
    output::print(|out| {
        writeln!(out, "Wrote {name}. Fill in its function, and then judge it:\n")?;
        writeln!(out, "  frogjump check {argument}\n")?;
        writeln!(out, "Add --watch to have it judged at every save.")
    })
}

/// The language that a file's extension names.
pub(super) fn language_of(path: &Path) -> Result<Language> {
    Language::of_file(path).with_context(|| {
        let name = escaped(path.display());
        let known = Language::known_extensions();
        format!("cannot tell the language of {name}: its name ends in none of {known}")
    })
}

/// Fails if anything has that name already. A file that cannot be written whole is removed.
fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
