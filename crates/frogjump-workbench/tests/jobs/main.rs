//! Each job. `gallery`, `order` and `mistakes` run real files, and the others use a host that runs no code.

mod check;
mod debug;
mod fake_host;
mod gallery;
mod mistakes;
mod order;

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use frogjump_terms::Error;

/// Fails with every surprise among the files. One that lacks its toolchain is skipped.
fn assert_no_surprise(
    files: &[PathBuf],
    surprise: impl Fn(&Path) -> Result<Option<String>, Error>,
) {
    let mut surprises = Vec::new();
    for path in files {
        match surprise(path) {
            Err(Error::Unavailable(why)) if env::var_os("FROGJUMP_NO_SKIP").is_none() => {
                // The test runner would hide what `eprintln!` prints.
                let _ = writeln!(io::stderr(), "SKIPPED {}: {why}", path.display());
            }
            Err(error) => surprises.push(format!("{}: {error}", path.display())),
            Ok(found) => surprises.extend(found.map(|it| format!("{}: {it}", path.display()))),
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}
