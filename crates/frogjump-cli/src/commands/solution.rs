use std::io::Write;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use frogjump::jump::textbook::Method;
use frogjump_judge::{Problem, USUAL_PROBLEM};
use frogjump_lesson::Language;
use frogjump_lesson::model::Model;

use super::{judging, methods};
use crate::output;

/// Print a model solution, ready to paste into LeetCode
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  frogjump solution python
  frogjump solution java --method memo
  frogjump solution cpp --problem fewest")]
pub(super) struct Args {
    /// The language to print it in
    #[arg(value_parser = language(), ignore_case = true)]
    language: Language,
    /// How it is solved; not every problem has each [default: sets, or else table]
    #[arg(long, value_name = "M", value_parser = methods::textbook())]
    method: Option<Method>,
    /// The problem that it solves
    #[arg(long, value_name = "P", default_value = USUAL_PROBLEM.name(), value_parser = judging::problem())]
    problem: &'static dyn Problem,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let method = args.method.unwrap_or(args.problem.description().usual_model().method);
    let model = Model::find(args.problem.name(), method)?;
    output::print(|out| write!(out, "{}", model.source(args.language)))
}

/// Reads a language's name, or an extension such as `py` or `c++`.
pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    let names = Language::ALL.map(|it| PossibleValue::new(it.name()).aliases(it.extensions()));
    PossibleValuesParser::new(names)
        .try_map(|name| Language::named(&name).ok_or("no such language"))
}
