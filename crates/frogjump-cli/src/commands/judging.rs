//! What the commands that run a solution share: their flags, and the job that those describe.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogjump_judge::{Failure, PROBLEMS, Problem, Repeats};
use frogjump_report::verdict::{NextCommands, is_shortened};
use frogjump_runner::{Caller, ParsedFile, Shelf};
use frogjump_terms::Error;
use frogjump_workbench::{Job, Progress, Submission, Wanted};

use super::values;
use crate::progress::ProgressLine;
use crate::{machine, overwriting, report};

/// Where no progress line can be drawn, a long check says this often how far it is.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const RIVERS_KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(clap::Args)]
pub(super) struct SolutionArgs {
    /// The problem that it solves [default: from the function's name, or cross]
    #[arg(long, value_name = "P", value_parser = problem())]
    problem: Option<&'static dyn Problem>,
    /// The function to call, if it has another name
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// The processor time allowed for each input [default: 6 for Python, 4 otherwise; a tenth for leap]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    pub(super) time_limit: Option<Duration>,
}

impl SolutionArgs {
    pub(super) fn read(&self, file: &Path) -> Result<Submission, Error> {
        Submission::new(ParsedFile::read(file)?, self.wanted()).map_err(Error::Compile)
    }

    pub(super) fn wanted(&self) -> Wanted<'_> {
        Wanted { problem: self.problem, function: self.function.as_deref() }
    }

    /// The problem, where there is no function whose name could tell.
    pub(super) fn problem(&self) -> &'static dyn Problem {
        self.wanted().usual_problem()
    }

    /// The command `name` for this solution and with these flags, quoted for a shell.
    pub(super) fn command(&self, name: &str, file: &Path) -> String {
        let mut command = format!("frogjump {name} {}", typed(file));
        command.extend(self.problem.map(|problem| format!(" --problem {}", problem.name())));
        command.extend(
            self.function.as_deref().map(|name| format!(" --function {}", report::quoted(name))),
        );
        command
            .extend(self.time_limit.map(|limit| format!(" --time-limit {}", limit.as_secs_f64())));
        command
    }

    /// The commands that look into a failure.
    pub(super) fn next_commands(&self, file: &Path, failure: &Failure) -> NextCommands {
        let case = failure.small_case.as_ref().unwrap_or(&failure.case);
        let line = case.input.line();
        let kept = is_shortened(case).then(|| keep_river(&line)).flatten();
        let input = kept.map_or(line, |path| typed(&path));
        // With no input, `debug` also runs those that must come before the failing one.
        let input = if let Repeats::After(_) = failure.repeats {
            String::new()
        } else {
            format!(" {input}")
        };
        NextCommands {
            debug: self.command("debug", file) + &input,
            hint: self.command("hint", file),
        }
    }

    /// Does `work` on this machine, and shows its progress and its notes.
    pub(super) fn watch<T>(
        &self,
        seed: u64,
        is_cancelled: &(dyn Fn() -> bool + Sync),
        work: impl FnOnce(Job, &ProgressLine) -> T,
    ) -> T {
        let line = ProgressLine::start("Building");
        let note = |note: &str| line.suspend(|| report::note(note));
        let last_word = Cell::new(Instant::now());
        let show = |progress: Progress| {
            line.relabel(progress.label());
            let Some(done) = progress.done() else { return last_word.set(Instant::now()) };
            line.set(done);
            if line.is_hidden() && last_word.get().elapsed() > LONGEST_SILENCE {
                note(&format!(
                    "{:.0}% of the suite has run, and nothing has failed so far",
                    done * 100.0
                ));
                last_word.set(Instant::now());
            }
        };
        let host = machine::host(None);
        let caller = Caller { is_cancelled, note: &note };
        work(
            Job { caller, show: &show, time_limit: self.time_limit, seed, ..Job::on(&host) },
            &line,
        )
    }
}

/// Refuses an `output` that is the solution, or a file that it uses.
pub(super) fn spare_solution(output: &Path, solution: &Path) -> anyhow::Result<()> {
    let output_path = std::path::absolute(output)?;
    let used = frogjump_runner::files_used_by(solution, output_path.parent().as_slice());
    overwriting::check(output, used.iter().map(PathBuf::as_path).chain([solution]))
}

/// Keeps an input that is too long to type, so that `debug` can be given its file.
fn keep_river(river: &str) -> Option<PathBuf> {
    Shelf::named("frogjump/rivers", RIVERS_KEPT_FOR)?.put(river, &format!("{river}\n")).ok()
}

fn typed(path: &Path) -> String {
    report::file_argument(&path.to_string_lossy())
}

pub(super) fn problem() -> impl TypedValueParser<Value = &'static dyn Problem> {
    let named = |name: String| PROBLEMS.iter().copied().find(|problem| problem.name() == name);
    PossibleValuesParser::new(PROBLEMS.iter().map(|problem| problem.name()))
        .try_map(move |name| named(name).ok_or("no such problem"))
}
