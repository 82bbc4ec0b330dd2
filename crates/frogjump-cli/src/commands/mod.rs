//! The command line: one module for each command, with its flags and its `run`.

mod check;
mod compare;
mod cross;
mod deck;
mod each_line;
mod explain;
mod generate;
mod leap;
pub(crate) mod methods;
mod routes;
mod serve;
mod stats;
mod values;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Solve, explain and judge Frog Jump (LeetCode 403) and Frog Leap
#[derive(Parser)]
#[command(name = "frogjump", version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Cross(cross::Args),
    Stats(stats::Args),
    Routes(routes::Args),
    Explain(explain::Args),
    Compare(compare::Args),
    Leap(leap::Args),
    Serve(serve::Args),
    Check(check::Args),
    Generate(generate::Args),
    Deck(deck::Args),
}

impl Cli {
    pub(crate) fn run(self) -> Result<ExitCode> {
        match self.command {
            Command::Cross(args) => return cross::run(&args),
            Command::Stats(args) => stats::run(&args)?,
            Command::Routes(args) => routes::run(&args)?,
            Command::Explain(args) => explain::run(&args)?,
            Command::Compare(args) => compare::run(&args)?,
            Command::Leap(args) => leap::run(&args)?,
            Command::Serve(args) => serve::run(&args)?,
            Command::Check(args) => return check::run(&args),
            Command::Generate(args) => generate::run(&args)?,
            Command::Deck(args) => deck::run(&args)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// 0 for yes and 1 for no; 2 is kept for errors.
fn answer_code(yes: bool) -> ExitCode {
    ExitCode::from(u8::from(!yes))
}
