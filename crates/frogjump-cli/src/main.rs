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

use frogjump_runner::{run_sealed, stand_guard};

fn main() -> ExitCode {
    // These two start for each solution, and are no commands for the user.
    match env::args_os().nth(1).as_ref().and_then(|first| first.to_str()) {
        Some(machine::SEAL) => return report::failure(&run_sealed(env::args_os().skip(2)).into()),
        Some(machine::GUARD) => return ExitCode::from(u8::from(stand_guard().is_err())),
        _ => {}
    }
    // A Windows console shows escape codes as text until it is told otherwise.
    anstyle_query::windows::enable_ansi_colors();
    memory::exit_if_a_thread_cannot_start();
    let cli = commands::Cli::from_arguments().unwrap_or_else(|error| report::usage(error));
    cli.run().unwrap_or_else(|error| report::failure(&error))
}
