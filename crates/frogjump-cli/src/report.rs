//! Notes and errors, on standard error.

use std::io::{self, Write};
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use clap::builder::styling::AnsiColor;
use clap::error::{ContextKind, ContextValue};
use frogjump::jump::read::{ErrorKind, ReadError, Remedy};
use frogjump_lesson::screen::{BAD, FAINT};
pub(crate) use frogjump_lesson::words::{escaped, is_hidden, revealed};
use frogjump_lesson::words::{flag_for, heights_advice, joined};
use frogjump_terms::Language;

/// A reading error, and the name of the input that it is in.
#[derive(Debug, thiserror::Error)]
#[error("{name}: {error}")]
pub(crate) struct BadRiver {
    pub(crate) name: String,
    pub(crate) error: ReadError,
}

pub(crate) const ERROR_CODE: u8 = 2;

pub(crate) fn error_code() -> ExitCode {
    ERROR_CODE.into()
}

/// Like [`escaped`], but keeps the lines and tabs of a message, such as a compiler's.
fn escaped_lines(message: &str) -> String {
    joined(message.lines().map(|line| joined(line.split('\t').map(escaped), "\t")), "\n")
}

/// Prints what clap has to say, be it help or an error, and exits.
pub(crate) fn usage(mut error: clap::Error) -> ! {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue};
    for kind in [InvalidArg, InvalidValue, InvalidSubcommand] {
        if let Some(ContextValue::String(typed)) = error.get(kind)
            && typed.contains(is_hidden)
        {
            error.insert(kind, ContextValue::String(escaped(typed)));
            // The tips would repeat the argument as it was typed.
            error.remove(ContextKind::Suggested);
        }
    }
    error.exit()
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
}

/// Reports the error that ended a command, unless it is only a closed pipe.
pub(crate) fn failure(failure: &anyhow::Error) -> ExitCode {
    if is_closed_pipe(failure) {
        return ExitCode::SUCCESS;
    }
    match failure.downcast_ref::<BadRiver>() {
        Some(bad) => say(&snippet(bad)),
        None => error(&format!("{failure:#}")),
    }
    error_code()
}

pub(crate) fn error(message: &str) {
    say(&format!("{BAD}error{BAD:#}: {}", escaped_lines(message)));
}

pub(crate) fn warning(message: &str) {
    let style = AnsiColor::Yellow.on_default().bold();
    say(&format!("{style}warning{style:#}: {}", escaped_lines(message)));
}

pub(crate) fn note(message: &str) {
    say(&format!("{FAINT}note: {}{FAINT:#}", escaped_lines(message)));
}

/// A one-line message for a bad line of `--each-line`.
pub(crate) fn about_line(number: u64, error: &anyhow::Error) -> String {
    let Some(error) = error.downcast_ref::<ReadError>() else {
        return format!("line {number}: {error:#}");
    };
    let column = error.place().map_or(String::new(), |place| format!(", column {}", place.column));
    let remedy = error.remedy().filter(|&remedy| remedy != Remedy::EachLine);
    let help = remedy.and_then(advice).map_or(String::new(), |advice| format!("; {advice}"));
    format!("line {number}{column}: {}{help}", error.message())
}

fn say(text: &str) {
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{text}");
}

fn snippet(BadRiver { name, error }: &BadRiver) -> String {
    let mut group = Group::with_title(Level::ERROR.primary_title(escaped_lines(&error.message())));
    if let Some(place) = error.place() {
        let moved = |offset: usize| revealed(&place.excerpt[..offset]).len();
        let marked = AnnotationKind::Primary.span(moved(place.span.start)..moved(place.span.end));
        let label = format!("line {}, column {} of {name}", place.line, place.column);
        let source = Snippet::source(revealed(&place.excerpt)).line_start(place.line as usize);
        group = group.element(source.annotation(marked.label(label)));
    } else {
        group = group.element(Origin::path(name));
    }
    let help = if error.kind() == ErrorKind::Solution || Language::of_file(name.as_ref()).is_some()
    {
        Some("this command takes a river; `frogjump check` judges a solution".into())
    } else {
        heights_advice(error).or(error.remedy().and_then(advice))
    };
    Renderer::styled().render(&[group.elements(help.map(|help| Level::HELP.message(help)))])
}

fn advice(remedy: Remedy) -> Option<String> {
    flag_for(remedy).map(|(flag, effect)| format!("{flag} {effect}"))
}

/// A word as it must be typed, so that a shell passes it on whole.
pub(crate) fn quoted(word: &str) -> String {
    let word = escaped(word);
    if cfg!(windows) {
        // Double quotes are the kind that both cmd and PowerShell know, and `\` needs none.
        let is_plain = word.chars().all(|c| c.is_alphanumeric() || r"\/.:_-".contains(c));
        return if is_plain { word } else { format!("\"{word}\"") };
    }
    shlex::try_quote(&word).expect("an escaped text holds no NUL").into_owned()
}

/// A file's name as it must be typed, which also keeps it from being taken for a flag.
pub(crate) fn file_argument(name: &str) -> String {
    let folder = if name.starts_with('-') { "./" } else { "" };
    quoted(&format!("{folder}{name}"))
}
