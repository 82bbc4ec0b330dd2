//! The `frogjump` command.

mod commands;
mod format;
mod input;
mod interrupt;
mod machine;
mod memory;
mod output;
mod overwriting;
mod progress;
mod rendering;
mod report;
mod saves;
mod server;

use std::process::ExitCode;

fn main() -> ExitCode {
    // A Windows console shows escape codes as text until it is told otherwise.
    anstyle_query::windows::enable_ansi_colors();
    memory::exit_if_a_thread_cannot_start();
    let cli = commands::Cli::from_arguments().unwrap_or_else(|error| report::usage(error));
    cli.run().unwrap_or_else(|error| report::failure(&error))
}
