//! Numbers in flags, with errors that say what is wrong.

use std::num::{IntErrorKind, NonZeroU64};
use std::time::Duration;

#[derive(clap::Args)]
pub(super) struct Seed {
    /// The same seed always gives the same rivers
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = whole)]
    seed: u64,
}

impl Seed {
    pub(super) fn get(&self) -> u64 {
        self.seed
    }
}

pub(super) fn whole(text: &str) -> Result<u64, String> {
    let digits = text.trim().replace('_', "");
    digits.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => format!("it is too large: the limit is {}", u64::MAX),
        _ if digits.starts_with('-') => "it must not be negative".into(),
        _ => "it must be a whole number, written in digits".into(),
    })
}

pub(super) fn positive(text: &str) -> Result<NonZeroU64, String> {
    NonZeroU64::new(whole(text)?).ok_or_else(|| "it must be at least 1".into())
}

/// How many items `--limit` lets through.
pub(super) fn limit(limit: Option<u64>) -> usize {
    limit.and_then(|limit| limit.try_into().ok()).unwrap_or(usize::MAX)
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0")
}
