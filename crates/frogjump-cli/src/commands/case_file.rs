//! The files of `--cases` and `--save`, which hold the learner's own inputs.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use frogjump_judge::{Case, OwnCases, Problem};

use crate::{overwriting, report};

const MAX_BYTES: u64 = 16 << 20;
const TRIES_TO_LOCK: u32 = 1_000;
const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(10);

/// The cases in a file. One that does not exist counts as empty if it `may_be_new`.
pub(super) fn read(path: &Path, problem: &dyn Problem, may_be_new: bool) -> Result<OwnCases> {
    let name = report::escaped(path.display());
    let bytes = match File::open(path) {
        Err(error) if may_be_new && error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        opened => opened.and_then(|file| lock_and_read(&file)),
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    Ok(parse(&name, &bytes, problem)?.1)
}

/// The same cases, after a note on each line that is left out or is unusual.
pub(super) fn cases(path: &Path, problem: &dyn Problem, may_be_new: bool) -> Result<Vec<Case>> {
    let own = read(path, problem, may_be_new)?;
    for note in own.notes {
        report::note(&format!("{}, {note}", report::escaped(path.display())));
    }
    Ok(own.cases)
}

/// Adds the case at the end, unless the file has it.
///
/// The file is locked from reading to writing, so that two checks at once lose no case. It is added
/// to in place, because a new file under its name would not be the one that the others wait for.
pub(super) fn add(path: &Path, problem: &dyn Problem, case: &Case) -> Result<()> {
    let name = report::escaped(path.display());
    let cannot_write = || format!("cannot write {name}");
    overwriting::refuse_read_only(path).with_context(cannot_write)?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)
        .with_context(cannot_write)?;
    let bytes = lock_and_read(&file).with_context(cannot_write)?;
    let (text, own) = parse(&name, &bytes, problem)?;
    let mut lines = own.lines_to_add(case);
    if lines.is_empty() {
        return Ok(());
    }
    if !text.is_empty() && !text.ends_with('\n') {
        lines.insert(0, String::new());
    }
    let line_end = if text.contains('\r') { "\r\n" } else { "\n" };
    let addition = encoded_like(&bytes, &(lines.join(line_end) + line_end));
    // Half a river must not stay behind if the disk is full.
    file.write_all(&addition)
        .inspect_err(|_| drop(file.set_len(bytes.len() as u64)))
        .with_context(cannot_write)?;
    report::note(&format!("added the failing case to {name}"));
    Ok(())
}

/// The lock lasts until the file is closed. A file system that has no locks is used without.
fn lock_and_read(file: &File) -> io::Result<Vec<u8>> {
    for _ in 0..TRIES_TO_LOCK {
        if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            let mut bytes = Vec::new();
            file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
            return Ok(bytes);
        }
        thread::sleep(PAUSE_BETWEEN_TRIES);
    }
    Err(io::Error::other("another program keeps it locked"))
}

/// The file's text, and its cases.
fn parse(name: &str, bytes: &[u8], problem: &dyn Problem) -> Result<(String, OwnCases)> {
    ensure!(bytes.len() as u64 <= MAX_BYTES, "{name} is over the limit of 16 MiB");
    let mut utf8 = Vec::new();
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes).read_to_end(&mut utf8)?;
    let text = String::from_utf8_lossy(&utf8).trim_start_matches('\u{feff}').to_owned();
    let own = OwnCases::read(problem, &text).map_err(|why| anyhow!("{name}, {why}"))?;
    Ok((text, own))
}

/// `text` in the encoding that the byte-order mark of `file` names, or else in UTF-8.
fn encoded_like(file: &[u8], text: &str) -> Vec<u8> {
    match file {
        [0xff, 0xfe, ..] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [0xfe, 0xff, ..] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use frogjump_judge::CanCross;

    use super::*;

    fn add_river(path: &Path, last: i64) {
        add(path, &CanCross, &CanCross.case("your own", vec![0, last]).unwrap()).unwrap();
    }

    #[test]
    fn cases_that_are_saved_at_once_are_each_kept_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cases");
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| (1..=50).for_each(|last| add_river(&path, last)));
            }
        });
        assert_eq!(fs::read_to_string(path).unwrap().lines().count(), 50);
    }

    #[test]
    fn a_file_keeps_its_encoding() {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cases");
        fs::write(&path, utf16("\u{feff}0 2\r\n")).unwrap();
        add_river(&path, 1);
        assert_eq!(fs::read(path).unwrap(), utf16("\u{feff}0 2\r\n[0,1]\r\n"));
    }
}
