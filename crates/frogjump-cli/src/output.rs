//! Where results go.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use serde::Serialize;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const WATER: Style = AnsiColor::Blue.on_default();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// What text is being laid out for.
#[derive(Clone, Copy)]
pub(crate) struct Screen {
    pub(crate) width: usize,
    pub(crate) is_terminal: bool,
    colour: bool,
}

impl Screen {
    /// A file or a pipe.
    pub(crate) const PLAIN: Self = Self { width: 100, is_terminal: false, colour: false };

    pub(crate) fn stdout() -> Self {
        let stdout = io::stdout();
        if !stdout.is_terminal() {
            return Self::PLAIN;
        }
        let width =
            terminal_size::terminal_size_of(&stdout).map_or(80, |(width, _)| width.0.into());
        Self { width, is_terminal: true, colour: AutoStream::choice(&stdout) != ColorChoice::Never }
    }

    pub(crate) fn paint(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}

pub(crate) fn stdout() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(64 * 1024, io::stdout().lock())
}

/// Runs `write` on standard output, and reports a failure to flush too.
pub(crate) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>,
) -> Result<()> {
    let mut out = stdout();
    write(&mut out).and_then(|()| out.flush()).context("cannot write the output")
}

/// One JSON value on a line.
pub(crate) fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
