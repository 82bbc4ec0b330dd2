use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::{Context, Result};
use frogjump_judge::Verdict;
use frogjump_report::hint::Hint;
use frogjump_report::verdict::{Report, compile_message};
use frogjump_terms::Error;
use frogjump_workbench::Job;

use super::judging::{self, SolutionArgs};
use super::{answer_code, case_file, values};
use crate::{interrupt, output, overwriting, report};

/// Find the line of your solution that is at fault, and be told a little more at each level
#[derive(clap::Args)]
#[command(after_help = "\
It tries small changes to a copy of your file, and speaks of one mistake at a time. Fix that, and
ask again. The copies run with your own rights: this is no sandbox.
Exits with 0 if the file is accepted as it is, 1 if it fails, and 2 if it cannot be compiled or run.

Examples:
  frogjump hint solution.py
  frogjump hint solution.py --level 3 -o fixed.py")]
pub(super) struct Args {
    /// A Python, C++, Java, Rust or JavaScript file that defines canCross or another problem's function
    file: PathBuf,
    /// 1: where to look. 2: what happens there. 3: the change
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,
    /// Write the file with every fix here, which must not be your own file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    solution: SolutionArgs,
    /// Try your own inputs first: one a line, or leetgo's testcases.txt
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    seed: values::Seed,
    /// Print JSON, which holds every level
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    if let Some(path) = &args.output {
        overwriting::check(path, &args.cases)?;
        judging::spare_solution(path, &args.file)?;
    }
    let flag = interrupt::flag()?;
    let is_cancelled = &|| flag.load(Ordering::Relaxed);
    let (hint, fixed) = match args.search(is_cancelled) {
        Err(_) if is_cancelled() => return Ok(interrupt::EXIT_CODE.into()),
        found => found?,
    };
    let printed = args.print(&hint);
    args.save(fixed)?;
    match hint.report.result() {
        Ok(verdict) => answer_code(matches!(verdict, Verdict::Accepted(_)), printed),
        Err(_) => Ok(report::error_code()),
    }
}

impl Args {
    /// The hint, and the file with every fix in it, if there is any.
    fn search(&self, is_cancelled: &(dyn Fn() -> bool + Sync)) -> Result<(Hint, Option<Vec<u8>>)> {
        let submission = match self.solution.read(&self.file) {
            Err(Error::Compile(error)) => {
                let report = Report::compile_error(self.solution.problem(), error);
                return Ok((Hint { report, help: None }, None));
            }
            read => read?,
        };
        let own_cases = match &self.cases {
            Some(path) => case_file::cases(path, submission.problem(), false)?,
            None => Vec::new(),
        };
        let hint = self.solution.watch(self.seed.get(), is_cancelled, |job, _| {
            frogjump_workbench::hint(&submission, Job { own_cases: &own_cases, ..job })
        })?;
        let fixed = hint.fixes().last().map(|fix| submission.bytes_with(&fix.source));
        Ok((hint, fixed))
    }

    fn print(&self, hint: &Hint) -> Result<()> {
        if let Err(error) = hint.report.result() {
            let message = compile_message(error);
            report::error(&format!("the solution does not compile or load\n\n{message}"));
        }
        if self.json {
            return output::print(|out| output::json(out, &hint.json()));
        }
        let command = self.solution.command("hint", &self.file);
        let text =
            hint.text(self.level.into(), &self.file.to_string_lossy(), &command, output::screen());
        output::print(|out| write!(out, "{}", report::revealed(&text)))
    }

    fn save(&self, fixed: Option<Vec<u8>>) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        let name = report::escaped(path.display());
        let Some(fixed) = fixed else {
            report::note(&format!("there is no fix, so {name} was not written"));
            return Ok(());
        };
        output::replace(path, |out| out.write_all(&fixed))
            .with_context(|| format!("cannot write {name}"))?;
        report::note(&format!("wrote the fixed file to {name}"));
        Ok(())
    }
}
