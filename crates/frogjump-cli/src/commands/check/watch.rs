//! `check --watch`: judges the file again each time that it is saved.

use std::cell::RefCell;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use frogjump_judge::Input;
use frogjump_report::verdict::Report;
use frogjump_terms::Error;

use super::{Args, Round};
use crate::saves::Saves;
use crate::{interrupt, output, report};

/// Clears a terminal, and puts the cursor at its top.
const CLEAR: &str = "\x1b[2J\x1b[H";

pub(super) fn run(
    args: &Args,
    file: &Path,
    is_interrupted: &(dyn Fn() -> bool + Sync),
) -> Result<ExitCode> {
    std::fs::metadata(file).map_err(|error| {
        anyhow::anyhow!("cannot watch {}: {error}", report::escaped(file.display()))
    })?;
    let (mut saves, mut last_failing) = (Saves::of(file), None);
    loop {
        if !args.json {
            let divider = if output::screen().is_terminal { CLEAR } else { "----\n" };
            output::print(|out| write!(out, "{divider}"))?;
        }
        match judge_once(args, &mut last_failing, &|| is_interrupted() || saves.has_newer()) {
            Err(error) if matches!(error.downcast_ref(), Some(Error::Interrupted)) => {}
            Err(error) if report::is_closed_pipe(&error) => return Err(error),
            judged => {
                // The next save may fix what went wrong, so an error does not end the loop.
                let _ = judged.inspect_err(|error| report::error(&format!("{error:#}")));
                report::note(&format!(
                    "watching {} for the next save; Ctrl-C stops",
                    report::escaped(file.display())
                ));
            }
        }
        if !saves.wait(is_interrupted) {
            return Ok(interrupt::EXIT_CODE.into());
        }
    }
}

/// If the file still fails on the last input, that is shown at once, before the search for a cause.
fn judge_once(
    args: &Args,
    last_failing: &mut Option<Input>,
    is_cancelled: &(dyn Fn() -> bool + Sync),
) -> Result<()> {
    let shown = RefCell::new(None);
    let show_early = |early: Report| {
        if early.failure().map(|failure| &failure.case.input) == last_failing.as_ref()
            && args.print(&early).is_ok()
        {
            shown.replace(Some(early));
        }
    };
    let round = Round { first: last_failing.as_ref(), is_cancelled, on_failure: &show_early };
    let found = args.judge(&round)?;
    let input_of = |report: &Report| report.failure().map(|failure| failure.case.input.clone());
    if shown.into_inner().is_some_and(|early| input_of(&early) == input_of(&found)) {
        let diagnosis = found.diagnosis_text().filter(|_| !args.json);
        output::print(|out| diagnosis.iter().try_for_each(|text| writeln!(out, "\n{text}")))?;
    } else {
        args.print(&found)?;
    }
    // A file that does not compile has not been fixed, so the input is kept for the next round.
    if found.result().is_ok() {
        *last_failing = input_of(&found);
    }
    args.save(&found)
}
