//! `cross --each-line`: many rivers, one answer a line.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use frogjump::jump::River;

use crate::input::RiverArgs;
use crate::{output, report};

pub(super) fn run(
    args: &RiverArgs,
    json: bool,
    answer: impl Fn(&River, &mut Vec<u8>) -> Result<()> + Sync,
) -> Result<ExitCode> {
    let (reader, input) = (args.reader(), args.open()?);
    let mut lines = reader.lines(input.bytes);
    let (mut out, mut failed) = (output::stdout(), false);
    while let Some(line) = lines.next() {
        let line = line.context(input.name.clone())?;
        let (number, mut text) = (line.number(), Vec::new());
        let answered = line.read().map_err(Into::into).and_then(|reading| {
            reading.notes.iter().for_each(|note| report::note(&format!("line {number}: {note}")));
            answer(&reading.river, &mut text)
        });
        if let Err(error) = answered {
            failed = true;
            let message = report::about_line(number, &error);
            report::error(&message);
            match json {
                true => output::json(&mut text, &serde_json::json!({ "error": message }))?,
                false => writeln!(text, "error")?,
            }
        }
        out.write_all(&text)?;
        if !lines.is_ready() {
            out.flush()?;
        }
    }
    out.flush()?;
    Ok(if failed { report::error_code() } else { ExitCode::SUCCESS })
}
