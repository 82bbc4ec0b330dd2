//! The languages. Each has a definition, and a harness that answers `rivers` into `answers`.

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::program::{Harnessed, Launch, Program};
use crate::source::{self, Source};
use crate::workshop::Workshop;
use crate::{Error, messages};

pub(crate) const ALL: &[Language] =
    &[python::PYTHON, cpp::CPP, java::JAVA, rust::RUST, javascript::JAVASCRIPT];
pub(crate) const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(4);

pub(crate) struct Language {
    extensions: &'static [&'static str],
    pub(crate) time_limit: Duration,
    /// What its runtime prints when an allocation fails.
    pub(crate) out_of_memory: &'static [&'static str],
    /// Written into the workshop as they are: a name and a text each.
    support: &'static [(&'static str, &'static str)],
    pub(crate) wrap: fn(&Source) -> Result<Wrapped, Error>,
    /// Compiles the wrapped file, which lies at the given path.
    build: fn(&Workshop, &Source, &Path) -> Result<Launch, Error>,
}

/// The user's code with what it needs to compile, and each line's number unchanged.
pub(crate) struct Wrapped {
    name: String,
    text: String,
}

pub(crate) fn prepare<'a>(path: &Path, workshop: &'a Workshop) -> Result<Program<'a>, Error> {
    let source = Source::read(path)?;
    let language = language_of(path)?;
    let Wrapped { name, text } = (language.wrap)(&source)?;
    for (name, text) in language.support.iter().copied().chain([(name.as_str(), text.as_str())]) {
        let path = workshop.path(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, text)?;
    }
    let built = (language.build)(workshop, &source, &workshop.path(&name));
    let original = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let harnessed = Harnessed { language, copy: name, original };
    match built {
        Err(Error::Compile(message)) => Err(Error::Compile(messages::of_compiler(
            &harnessed.in_users_terms(&message, workshop),
        ))),
        launch => Ok(Program { workshop, launch: launch?, harnessed: Some(harnessed) }),
    }
}

/// Whether the name ends as a file in one of the judge's languages does.
pub fn is_source_file(path: &Path) -> bool {
    language_of(path).is_ok()
}

fn language_of(path: &Path) -> Result<&'static Language, Error> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    ALL.iter().find(|language| language.extensions.contains(&extension.as_str())).ok_or_else(|| {
        let known: Vec<_> = ALL.iter().map(|language| language.extensions[0]).collect();
        let known = known.join(", .");
        source::refusal(
            path,
            format!("its name ends in none of .{known}; --command judges any other language"),
        )
    })
}

fn missing_function(signature: &str) -> Error {
    Error::Compile(format!("There is nothing to call: define `{signature}`."))
}
