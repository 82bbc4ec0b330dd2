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

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    // This runs at each start of a confined solution, so it does not wait for the flags to be parsed.
    if env::args_os().nth(1).is_some_and(|first| first == machine::SEAL) {
        return report::failure(&frogjump_runner::run_sealed(env::args_os().skip(2)).into());
    }
    // A Windows console shows escape codes as text until it is told otherwise.
    anstyle_query::windows::enable_ansi_colors();
    memory::exit_if_a_thread_cannot_start();
    let cli = commands::Cli::from_arguments().unwrap_or_else(|error| report::usage(error));
    cli.run().unwrap_or_else(|error| report::failure(&error))
}
