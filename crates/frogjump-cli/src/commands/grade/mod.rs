mod feedback;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::{Result, bail};
use frogjump_lesson::words::{counted, grouped};
use frogjump_report::class;
use frogjump_runner::Confinement;
use frogjump_workbench::grade::{Class, Grader, Row, Skipped, extension_of, sheet};

use super::judging::SolutionArgs;
use super::values;
use crate::format::Format;
use crate::progress::ProgressLine;
use crate::{format, interrupt, machine, output, overwriting, report};

/// Judge a whole class's solutions, into a table, a spreadsheet or a report
#[derive(clap::Args)]
#[command(after_help = "\
Each solution is confined: it cannot read or change your files or the other solutions, start
processes, or use the network. That needs Linux. Ctrl-C keeps the rows that are done.
Exits with 0 whatever the verdicts are, or with 2 if a file needs something that is not installed.

Examples:
  frogjump grade .
  frogjump grade . -o marks.csv
  frogjump grade . --students -o class.html --feedback pages
  frogjump grade solution.py --problem cross --json")]
pub(super) struct Args {
    /// Solutions, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Give one row to each folder or file directly inside PATH, which may be a zip
    #[arg(long)]
    students: bool,
    /// Write a CSV file or an .html report too, or with - print CSV in place of the table
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write a page for each row into this folder, to hand back
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Look for hints, and show them in the feedback up to this level [default: 1 with --feedback or a report, or else 0]
    #[arg(long, visible_alias = "level", value_name = "N", value_parser = clap::value_parser!(u8).range(0..=3))]
    hint_level: Option<u8>,
    #[command(flatten)]
    solution: SolutionArgs,
    #[command(flatten)]
    seed: values::Seed,
    /// Run the solutions even if this system cannot confine them
    #[arg(long)]
    unconfined: bool,
    /// Write one JSON object a line
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    args.require_confinement()?;
    let class = match args.students {
        true => Class::of_students(&args.paths, args.solution.wanted(), &|path| {
            args.is_own_output(path)
        })?,
        false => Class::of_files(&args.paths)?,
    };
    let (names, skipped) = (class.names(), &class.skipped);
    let inputs = Vec::from_iter(args.paths.iter().chain(class.files()));
    if let Some(path) = args.sheet_file() {
        overwriting::check(path, &inputs)?;
        args.check_name(path)?;
    }
    if let Some(folder) = &args.feedback {
        feedback::places(&names, folder)?;
        output::make_folder(folder)?;
    }
    let flag = interrupt::flag()?;
    let private = inputs.into_iter().chain(&args.output).chain(&args.feedback);
    let grader = Grader {
        host: machine::host(None),
        confinement: machine::confinement(private.cloned())?,
        wanted: args.solution.wanted(),
        time_limit: args.solution.time_limit,
        seed: args.seed.get(),
        looks_for_hints: args.hint_level() > 0,
        keeps_code: args.feedback.is_some(),
        is_interrupted: &|| flag.load(Ordering::Relaxed),
    };
    let mark = || {
        class.findings.iter().for_each(|finding| report::note(finding));
        skipped.iter().for_each(|skipped| report::note(&format!("skipped {skipped}")));
        let progress = ProgressLine::start("Grading");
        grader.grade(&class, |row, done| {
            progress.suspend(|| row.warnings().for_each(|warning| report::note(&warning)));
            progress.relabel(format!("Graded {done} of {}", names.len()));
            progress.set(done as f64 / names.len() as f64);
        })
    };

    let rows = match args.sheet_file() {
        Some(path) => args.mark_into(path, mark, skipped)?,
        None => mark(),
    };
    if let Some(folder) = &args.feedback {
        feedback::write(&rows, folder, args.hint_level())?;
    }
    if !rows.is_empty() {
        output::print(|out| match args.sheet_file() {
            None if args.json || args.output.is_some() => args.write_sheet(out, &rows, skipped),
            _ => write!(out, "{}", sheet::table(&rows)),
        })?;
    }
    if rows.len() < names.len() {
        let done = grouped(rows.len());
        let all = counted(names.len(), if args.students { "student" } else { "file" });
        report::note(&format!("interrupted after {done} of {all}; the others have no row"));
        return Ok(interrupt::EXIT_CODE.into());
    }
    let lacks_something = rows.iter().any(Row::needs_installing);
    Ok(if lacks_something { report::error_code() } else { ExitCode::SUCCESS })
}

impl Args {
    fn require_confinement(&self) -> Result<()> {
        match Confinement::shortfall() {
            Some(shortfall) if self.unconfined => report::warning(shortfall),
            Some(shortfall) => bail!(
                "nothing was graded: {shortfall}\n\
                 Grade on Linux 5.13 or later, which may be WSL 2 or a virtual machine. Or add --unconfined, \
                 in a container or an account that holds nothing but the submissions."
            ),
            None => {}
        }
        Ok(())
    }

    /// Whether `path` is what an earlier run with these flags wrote. A name that a student's work
    /// could have never is.
    fn is_own_output(&self, path: &Path) -> bool {
        let is_sheet =
            |path: &&Path| ["csv", "json", "jsonl", "html"].contains(&&*extension_of(path));
        let holds_only_pages = |folder: &&Path| {
            fs::read_dir(folder)
                .is_ok_and(|it| it.flatten().all(|page| feedback::is_our_page(&page.path())))
        };
        let is_same = |output: &&Path| {
            output.canonicalize().is_ok_and(|real| path.canonicalize().is_ok_and(|it| it == real))
        };
        feedback::is_our_page(path)
            || self.sheet_file().filter(is_sheet).filter(is_same).is_some()
            || self.feedback.as_deref().filter(is_same).filter(holds_only_pages).is_some()
    }

    fn sheet_file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    fn writes_report(&self) -> bool {
        self.sheet_file().is_some_and(|path| Format::Html.suits(&extension_of(path)))
    }

    fn hint_level(&self) -> usize {
        let is_shown = self.feedback.is_some() || self.writes_report();
        self.hint_level.map_or(is_shown.into(), usize::from)
    }

    /// Refuses a name that belongs to another format, or to a solution.
    fn check_name(&self, path: &Path) -> Result<()> {
        let extension = extension_of(path);
        let is_other_format = match extension.as_str() {
            "json" | "jsonl" => !self.json,
            "csv" | "html" | "htm" => self.json,
            "tsv" => true,
            other => format::is_strict(other),
        };
        if is_other_format {
            bail!("cannot write a .{extension} file; name it .csv or .html, or .jsonl with --json");
        }
        Ok(())
    }

    /// The marking is done while the file's draft is open, so an unwritable file is refused first.
    fn mark_into(
        &self,
        path: &Path,
        mark: impl FnOnce() -> Vec<Row>,
        skipped: &[Skipped],
    ) -> Result<Vec<Row>> {
        let mut marked = None;
        let written = output::save(path, |out| match &marked.insert(mark())[..] {
            // Interrupted before the first row: whatever the file holds is worth more than nothing.
            [] => Err(io::ErrorKind::Interrupted.into()),
            rows => self.write_sheet(out, rows, skipped),
        });
        if !marked.as_ref().is_some_and(Vec::is_empty) {
            written?;
        }
        Ok(marked.unwrap_or_default())
    }

    fn write_sheet(
        &self,
        out: &mut impl Write,
        rows: &[Row],
        skipped: &[Skipped],
    ) -> io::Result<()> {
        if self.writes_report() {
            let class = Vec::from_iter(rows.iter().map(Row::work));
            let skipped = Vec::from_iter(skipped.iter().map(Skipped::to_string));
            return write!(out, "{}", class::report(&class, &skipped));
        }
        if self.json {
            return rows.iter().try_for_each(|row| output::json(out, &row.json()));
        }
        sheet::csv(out, rows)
    }
}
