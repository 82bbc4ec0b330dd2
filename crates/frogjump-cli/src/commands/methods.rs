//! The flags that choose and bound a textbook method.

use std::num::NonZeroU64;

use anyhow::{Error, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogjump::jump::textbook::{Method, Unfinished};

use super::values;

#[derive(clap::Args)]
pub(super) struct Budget {
    /// The most visits that a textbook method may make [default: 10000000]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    budget: Option<NonZeroU64>,
}

impl Budget {
    pub(super) fn is_given(&self) -> bool {
        self.budget.is_some()
    }

    pub(super) fn visits(&self) -> u64 {
        self.budget.map_or(10_000_000, u64::from)
    }
}

pub(super) fn unfinished(method: Method, why: Unfinished) -> Error {
    anyhow!("{} has no answer: {why}; --budget N allows more", method.name())
}

fn names() -> impl Iterator<Item = &'static str> {
    Method::ALL.iter().map(|method| method.name())
}

pub(super) fn textbook() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(names()).try_map(|name| Method::named(&name).ok_or("no such method"))
}

/// A textbook method, or `None` for the tuned engine.
pub(super) type Choice = Option<Method>;

pub(super) fn textbook_or_auto() -> impl TypedValueParser<Value = Choice> {
    PossibleValuesParser::new(["auto"].into_iter().chain(names())).map(|name| Method::named(&name))
}
