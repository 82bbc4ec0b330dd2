//! The `frogjump` command.

mod commands;
mod deck;
mod input;
mod interrupt;
mod output;
mod page;
mod progress;
mod render;
mod report;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    report::treat_abort_as_error();
    commands::Cli::parse().run().unwrap_or_else(|error| report::failure(&error))
}
