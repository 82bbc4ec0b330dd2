mod watch;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::Result;
use clap::builder::NonEmptyStringValueParser;
use frogjump_judge::{Case, Input, Problem, Stage, Verdict};
use frogjump_report::verdict::{Report, RightAnswer, compile_message};
use frogjump_runner::USUAL_TIME_LIMIT;
use frogjump_terms::Error;
use frogjump_workbench::{Job, Progress, Submission};

use super::judging::{self, SolutionArgs};
use super::{answer_code, case_file, values};
use crate::{interrupt, machine, output, overwriting, report};

/// Judge your own solution, and get a small input that breaks it
#[derive(clap::Args)]
#[command(after_help = "\
The solution runs with your own rights: this is no sandbox.
Exits with 0 if it is accepted, 1 if it fails, and 2 if it cannot be compiled or run.

Examples:
  frogjump check solution.py
  frogjump check solution.py --save cases.txt
  frogjump check --command \"perl frog.pl\"")]
pub(super) struct Args {
    /// A Python, C++, Java, Rust or JavaScript file that defines canCross or another problem's function
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,
    /// Judge a shell command instead. It reads one input a line, as `0 1 3`, and prints the answer
    /// for each. FILE, if given and not named in CMD, becomes its last argument
    #[arg(long, value_name = "CMD", conflicts_with = "function", value_parser = NonEmptyStringValueParser::new())]
    command: Option<String>,
    #[command(flatten)]
    solution: SolutionArgs,
    /// Judge again at each save, the last failing input first
    #[arg(long, requires = "file")]
    watch: bool,
    /// Try your own inputs first: one a line, or leetgo's testcases.txt
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
    /// Add the failing input to this file, for --cases
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    #[command(flatten)]
    seed: values::Seed,
    /// Add the inputs of four more seeds
    #[arg(long)]
    thorough: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What may differ from one judging of a file to the next.
struct Round<'a> {
    /// An input to try before all others.
    first: Option<&'a Input>,
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
    /// Given a failure as soon as it is found, before it is shrunk and explained.
    on_failure: &'a dyn Fn(Report),
}

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    if let Some(path) = &args.save {
        let words = args.command.as_deref().and_then(shlex::split).unwrap_or_default();
        overwriting::check(path, &words)?;
        for solution in words.iter().map(Path::new).chain(args.file.as_deref()) {
            judging::spare_solution(path, solution)?;
        }
    }
    let flag = interrupt::flag()?;
    let is_cancelled = &|| flag.load(Ordering::Relaxed);
    if let Some(file) = args.file.as_deref().filter(|_| args.watch) {
        return watch::run(args, file, is_cancelled);
    }
    let found = match args.judge(&Round { first: None, is_cancelled, on_failure: &drop }) {
        Err(_) if is_cancelled() => return Ok(interrupt::EXIT_CODE.into()),
        judged => judged?,
    };
    let printed = args.print(&found);
    args.save(&found)?;
    match found.result() {
        Ok(verdict) => answer_code(matches!(verdict, Verdict::Accepted(_)), printed),
        Err(_) => Ok(report::error_code()),
    }
}

impl Args {
    /// The file to judge, unless a command is judged in its place.
    fn source_file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|_| self.command.is_none())
    }

    fn judge(&self, round: &Round) -> Result<Report> {
        let submission = match self.source_file().map(|file| self.solution.read(file)).transpose() {
            Err(Error::Compile(error)) => {
                return Ok(Report::compile_error(self.solution.problem(), error));
            }
            read => read?,
        };
        let problem = submission.as_ref().map_or(self.solution.problem(), Submission::problem);
        let first =
            round.first.and_then(|input| problem.case("your own", input.numbers().to_vec()));
        let mut own_cases = Vec::from_iter(first);
        own_cases.extend(self.read_cases(problem)?);

        self.solution.watch(self.seed.get(), round.is_cancelled, |job, line| {
            let has_one_version = submission.as_ref().is_none_or(|it| it.versions() == 1);
            let show = |progress: Progress| {
                (job.show)(progress);
                if let Progress::Checking(Stage::Failing(failure)) = progress
                    && has_one_version
                {
                    let report = Report::of(problem, Verdict::Failed(failure.clone()));
                    line.suspend(|| (round.on_failure)(report));
                }
            };
            let job = Job { show: &show, own_cases: &own_cases, is_thorough: self.thorough, ..job };
            match &submission {
                Some(submission) => Ok(frogjump_workbench::check(submission, job)?),
                None => self.judge_command(problem, job),
            }
        })
    }

    fn judge_command(&self, problem: &'static dyn Problem, job: Job) -> Result<Report> {
        let command = machine::host(None).command(
            self.command.as_deref().unwrap_or_default(),
            self.file.as_deref(),
            problem.signature().returns,
            job.time_limit.unwrap_or(problem.time_limit(USUAL_TIME_LIMIT)),
            job.caller,
        )?;
        Ok(frogjump_workbench::check_command(problem, &command, job)?)
    }

    fn read_cases(&self, problem: &dyn Problem) -> Result<Vec<Case>> {
        // A file that cannot be added to is refused now, and not after the judging.
        self.save.as_deref().map(|path| case_file::read(path, problem, true)).transpose()?;
        let Some(path) = &self.cases else { return Ok(Vec::new()) };
        case_file::cases(path, problem, self.cases == self.save)
    }

    fn save(&self, found: &Report) -> Result<()> {
        let Some((path, failure)) = self.save.as_deref().zip(found.failure()) else {
            return Ok(());
        };
        case_file::add(path, found.problem, &failure.case)
    }

    fn print(&self, found: &Report) -> Result<()> {
        if let Err(error) = found.result() {
            let message = compile_message(error);
            report::error(&format!("the solution does not compile or load\n\n{message}"));
        }
        if self.json {
            return output::print(|out| output::json(out, &found.json()));
        }
        let right =
            found.failure().and_then(|failure| RightAnswer::solve(found.problem, &failure.case));
        let failed = self.source_file().zip(found.failure());
        let next = failed.map(|(file, failure)| self.solution.next_commands(file, failure));
        let text = found.text(right.as_ref(), next.as_ref(), output::screen());
        output::print(|out| write!(out, "{}", report::revealed(&text)))
    }
}
