//! The requests of the page's "My code" view, and their replies as JSON.
//!
//! `frogjump serve` carries them over HTTP, and the one-file site through WebAssembly.

mod check;
mod code;
mod colours;
mod debug;
mod hint;
mod refusal;
mod status;

use std::collections::BTreeMap;

pub use check::check;
pub use code::CodeFields;
pub use colours::colours;
pub use debug::{DebugFields, debug};
pub use frogjump_report::replies::JobStatus;
use frogjump_runner::Host;
use frogjump_terms::Language;
pub use hint::hint;
pub use refusal::Refusal;

/// For each language, what the user can do, or nothing if it can be judged here.
pub fn toolchains(host: &dyn Host) -> BTreeMap<&'static str, Option<String>> {
    BTreeMap::from(
        Language::ALL.map(|language| (language.name(), host.missing_toolchain(language))),
    )
}
