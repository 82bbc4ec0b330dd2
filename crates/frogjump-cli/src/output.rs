//! Where results go.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, bail, ensure};
use frogjump_lesson::screen::Screen;
use frogjump_lesson::words::joined;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::format::{self, Format};
use crate::report::{self, escaped};
use crate::{interrupt, overwriting, rendering};

/// How text is laid out for standard output.
pub(crate) fn screen() -> Screen {
    let stdout = io::stdout();
    let colour = AutoStream::choice(&stdout) != ColorChoice::Never;
    if !stdout.is_terminal() {
        return Screen { colour, ..Screen::PLAIN };
    }
    let width = terminal_size::terminal_size_of(&stdout).map_or(80, |(width, _)| width.0.into());
    Screen { width, is_terminal: true, colour }
}

pub(crate) type Out<'a> = BufWriter<Box<dyn Write + 'a>>;

fn write_to(sink: impl Write, write: impl FnOnce(&mut Out) -> io::Result<()>) -> io::Result<()> {
    // A pipe holds 64 KiB. With smaller writes, its reader can work while the next is prepared.
    let mut out: Out = BufWriter::with_capacity(16 * 1024, Box::new(sink));
    write(&mut out)?;
    out.flush()
}

/// Runs `write` on standard output, and reports a failure to flush too.
pub(crate) fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    write_to(io::stdout(), write).context("cannot write the output")
}

/// Standard output, or the file given to `-o`.
#[derive(clap::Args)]
pub(crate) struct Destination {
    /// Write to this file, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    pub(crate) fn at(path: &Path) -> Self {
        Self { output: Some(path.into()) }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Refuses a file that is read-only, or is one of the command's `inputs`.
    pub(crate) fn spare<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        self.path().map_or(Ok(()), |path| overwriting::check(path, inputs))
    }

    pub(crate) fn screen(&self) -> Screen {
        if self.path().is_some() { Screen::PLAIN } else { screen() }
    }

    pub(crate) fn extension(&self) -> Option<String> {
        Some(self.path()?.extension()?.to_str()?.to_lowercase())
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.screen().is_terminal
    }

    /// The format to write: the one that a flag `asked` for, or else the `offered` one that the
    /// file's name suggests, or else the first on offer. A name that suggests another gets
    /// a warning, or is refused if it promises a format that is not on offer.
    pub(crate) fn format(&self, asked: Option<Format>, offered: &[Format]) -> Result<Format> {
        let Some(extension) = self.extension() else { return Ok(asked.unwrap_or(offered[0])) };
        let named = offered.iter().copied().find(|format| format.suits(&extension));
        let format = asked.or(named).unwrap_or(offered[0]);
        if format.suits(&extension) {
            return Ok(format);
        }
        let offers = offered.iter().map(|it| format!("{} (.{})", it.name(), it.extensions()[0]));
        let offers = format!("on offer here: {}", joined(offers, ", "));
        if named.is_none() && format::is_strict(&extension) {
            let json =
                if extension == "json" && format == Format::Text { ", or add --json" } else { "" };
            bail!("cannot write a .{extension} file; {offers}{json}");
        }
        report::warning(&format!("writing {} into a .{extension} file; {offers}", format.name()));
        Ok(format)
    }

    /// Writes a picture as SVG or PNG.
    pub(crate) fn write_picture(&self, svg: &str, format: Format) -> Result<()> {
        if format != Format::Png {
            return self.write(|out| writeln!(out, "{svg}"));
        }
        ensure!(!self.is_terminal(), "a terminal cannot show PNG; name a file with -o");
        let png = rendering::png(svg)?;
        self.write(|out| out.write_all(&png))
    }

    pub(crate) fn write(&self, write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
        match self.path() {
            Some(path) => save(path, write),
            None => print(write),
        }
    }
}

/// Like [`replace`], with the file's name in any error.
pub(crate) fn save(path: &Path, write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    replace(path, write).with_context(|| format!("cannot write {}", escaped(path.display())))
}

/// Makes a folder for output files, unless it is there already.
pub(crate) fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path)
        .with_context(|| format!("cannot make the folder {}", escaped(path.display())))
}

/// Writes a draft beside `path`, and renames it into place.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut Out) -> io::Result<()>,
) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return write_to(File::create(path)?, write);
    }
    overwriting::refuse_read_only(path)?;
    // A symbolic link stays, and the file that it names is replaced or made. Links that form a
    // circle were refused by `metadata`.
    let mut path = std::path::absolute(path)?;
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    let folder = path.parent().unwrap_or(&path);
    let draft = tempfile::Builder::new()
        .prefix(".frogjump")
        .make_in(folder, |path| File::create_new(path))?;
    interrupt::discard_on_exit(draft.path());
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    write_to(draft.as_file(), write)?;
    draft.persist(&path)?;
    Ok(())
}

/// One JSON value on a line.
pub(crate) fn json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, VisibleJson))?;
    writeln!(out)
}

/// Escapes the characters that JSON allows as they are, but that a terminal would hide or obey.
struct VisibleJson;

impl Formatter for VisibleJson {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut rest = text;
        while let Some((at, hidden)) = rest.match_indices(report::is_hidden).next() {
            out.write_all(&rest.as_bytes()[..at])?;
            hidden.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            rest = &rest[at + hidden.len()..];
        }
        out.write_all(rest.as_bytes())
    }
}
