//! What the tests need from this machine: toolchains and a cache.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Once;
use std::{env, fs};

use frogjump_lesson::Language;

/// Says that a test is skipped, and returns true. With `FROGJUMP_NO_SKIP` the test fails instead.
pub(crate) fn skips(reason: &str) -> bool {
    assert!(env::var_os("FROGJUMP_NO_SKIP").is_none(), "{reason}");
    // The test runner would hide what `eprintln!` prints.
    let _ = writeln!(io::stderr(), "SKIPPED: {reason}");
    true
}

pub(crate) fn lacks(program: &str) -> bool {
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH").unwrap_or_default();
    let is_found = env::split_paths(&path).any(|folder| folder.join(&name).is_file());
    !is_found && skips(&format!("{program} was not found"))
}

pub(crate) fn is_installed(language: Language) -> bool {
    !lacks(match language {
        Language::Python => "python3",
        Language::Cpp => "g++",
        Language::Java => "javac",
        Language::Rust => "rustc",
        Language::JavaScript => "node",
    })
}

/// The path of the program under test.
///
/// Runs of the tests share the C++ headers that are built in their cache, since those are named by
/// their contents. The findings of an earlier run are deleted.
pub(crate) fn program() -> &'static str {
    static FORGET: Once = Once::new();
    let findings = Path::new(env!("FROGJUMP_CACHE")).join("frogjump-findings");
    FORGET.call_once(|| _ = fs::remove_dir_all(findings));
    env!("CARGO_BIN_EXE_frogjump")
}
