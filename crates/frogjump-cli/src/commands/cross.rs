use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use frogjump::jump::{River, Solver};

use super::methods::{self, Budget};
use super::{answer_code, each_line};
use crate::input::RiverArgs;
use crate::output::{self, Screen};
use crate::progress::Progress;
use crate::render::crossing;

/// Say whether the frog can cross, with a route or the place where it is stuck
#[derive(clap::Args)]
#[command(after_help = "\
Exits with 0 if the river is crossable, 1 if not, and 2 on an error.

Examples:
  frogjump cross 0 1 3 5 6 8 12 17
  frogjump cross --json 'stones = [0,1,2,3,4,8,9,11]'")]
pub(super) struct Args {
    #[command(flatten)]
    river: RiverArgs,
    /// Print only `true` or `false`
    #[arg(long)]
    verdict: bool,
    /// Find a route with the fewest jumps
    #[arg(long, conflicts_with = "verdict")]
    fewest: bool,
    /// The method to use; auto is the tuned engine
    #[arg(long, default_value = "auto", value_parser = methods::textbook_or_auto())]
    method: methods::Choice,
    #[command(flatten)]
    budget: Budget,
    /// Read one river a line, and print one answer a line
    #[arg(long, conflicts_with = "column")]
    each_line: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    ensure!(
        args.method.is_some() || !args.budget.is_given(),
        "--budget needs --method brute, memo or sets"
    );
    ensure!(args.method.is_none() || !args.fewest, "--fewest needs --method auto");
    if args.each_line {
        return each_line::run(&args.river, args.json, &|river, out| {
            answer(args, river, &Progress::hidden(), out).map(drop)
        });
    }
    let river = args.river.read()?;
    let mut out = output::stdout();
    let crossable = answer(args, &river, &Progress::start("Solving"), &mut out)?;
    out.flush()?;
    Ok(answer_code(crossable))
}

/// Writes the answer, and returns the verdict.
fn answer(args: &Args, river: &River, progress: &Progress, out: &mut impl Write) -> Result<bool> {
    let report = |done| progress.set(done);
    let solver = Solver::new(river).on_progress(&report);
    let by_textbook = args.method.map(|method| {
        method.solve(river, args.budget.visits()).map_err(|why| methods::unfinished(method, why))
    });
    let by_textbook = by_textbook.transpose()?.map(|solved| solved.crossing);
    if args.verdict {
        let crossable =
            by_textbook.map_or_else(|| solver.can_cross(), |found| found.is_crossable());
        progress.clear();
        writeln!(out, "{crossable}")?;
        return Ok(crossable);
    }
    let crossing =
        by_textbook.unwrap_or_else(|| if args.fewest { solver.fewest() } else { solver.cross() });
    progress.clear();
    if args.json {
        output::json(out, &crossing::Json::new(river, &crossing))?;
    } else if args.each_line {
        writeln!(out, "{}", crossing::line(&crossing))?;
    } else {
        write!(out, "{}", crossing::text(river, &crossing, Screen::stdout()))?;
    }
    Ok(crossing.is_crossable())
}
