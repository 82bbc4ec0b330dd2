//! The command line: one module for each command, with its flags and its `run`.

mod case_file;
mod check;
mod compare;
mod cross;
mod debug;
mod deck;
mod each_line;
mod explain;
mod generate;
mod grade;
mod hint;
mod judging;
mod leap;
mod manual;
mod methods;
mod new;
mod routes;
mod serve;
mod slide;
mod solution;
mod stats;
mod suite_folder;
mod values;
mod worksheet;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use frogjump_lesson::words::PUZZLE;

use crate::{output, report};

const THINGS_TO_TRY: &str = "\
Try:
  frogjump new frog.py                 a file to start your own solution from
  frogjump check solution.py           a verdict, and a small river that breaks it
  frogjump hint solution.py            the line that is at fault
  frogjump debug solution.py           where it goes wrong on that river
  frogjump serve                       all of that in your browser, with lessons
  frogjump cross 0 1 3 5 6 8 12 17     the answer for one river, with a route or a reason";

/// Learn Frog Jump (LeetCode 403) and Frog Leap on your own code
#[derive(Parser)]
#[command(name = "frogjump", bin_name = "frogjump", version)]
#[command(max_term_width = 100, after_help = THINGS_TO_TRY)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

/// The headings of `--help`, each with the command that comes first under it.
const GROUPS: [(&str, &str); 5] = [
    ("Work on your own solution", "new"),
    ("Study the puzzles", "cross"),
    ("For teachers", "grade"),
    ("For problem setters", "generate"),
    ("For your shell", "completions"),
];

/// The commands, in the order of `--help`.
#[derive(Subcommand)]
enum Command {
    New(new::Args),
    Check(check::Args),
    Hint(hint::Args),
    Debug(debug::Args),
    Serve(serve::Args),
    #[command(alias = "solve")]
    Cross(cross::Args),
    Explain(explain::Args),
    Solution(solution::Args),
    Leap(leap::Args),
    Compare(compare::Args),
    Deck(deck::Args),
    Grade(grade::Args),
    Worksheet(worksheet::Args),
    Generate(generate::Args),
    Routes(routes::Args),
    Stats(stats::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

impl Cli {
    /// Parses the command line. Laying out the help is slow, so it waits until parsing has failed.
    pub(crate) fn from_arguments() -> Result<Self, clap::Error> {
        Self::try_parse().or_else(|_| {
            let frogjump = manual::with_grouped_help(Self::command(), &GROUPS);
            Self::from_arg_matches(&frogjump.try_get_matches()?)
        })
    }

    pub(crate) fn run(self) -> Result<ExitCode> {
        let Some(command) = self.command else {
            let welcome =
                format!("{PUZZLE}\n\n{THINGS_TO_TRY}\n\n`frogjump --help` lists every command.");
            return output::print(|out| writeln!(out, "{welcome}")).map(|()| ExitCode::SUCCESS);
        };
        match command {
            Command::Cross(args) => return cross::run(&args),
            Command::Stats(args) => stats::run(&args)?,
            Command::Routes(args) => routes::run(&args)?,
            Command::Explain(args) => explain::run(&args)?,
            Command::Compare(args) => compare::run(&args)?,
            Command::Leap(args) => leap::run(&args)?,
            Command::Serve(args) => serve::run(&args)?,
            Command::New(args) => new::run(&args)?,
            Command::Solution(args) => solution::run(&args)?,
            Command::Check(args) => return check::run(&args),
            Command::Hint(args) => return hint::run(&args),
            Command::Debug(args) => return debug::run(&args),
            Command::Grade(args) => return grade::run(&args),
            Command::Generate(args) => generate::run(&args)?,
            Command::Deck(args) => deck::run(&args)?,
            Command::Worksheet(args) => worksheet::run(&args)?,
            Command::Completions(args) => manual::completions(&args)?,
            Command::Man(_) => manual::man()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// The exit code: 0 for yes and 1 for no, even if a closed pipe kept the answer from being printed.
fn answer_code(yes: bool, printed: Result<()>) -> Result<ExitCode> {
    match printed {
        Err(error) if !report::is_closed_pipe(&error) => Err(error),
        _ => Ok(ExitCode::from(u8::from(!yes))),
    }
}
