use std::collections::HashSet;
use std::io::Write;
use std::path::{self, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use frogjump_lesson::Language;
use frogjump_lesson::worksheet::{KINDS, Kind, MAX_QUESTIONS, Worksheet};

use super::{solution, values};
use crate::format::Format;
use crate::output::Destination;

/// Write a sheet of questions to print, with its key
#[derive(clap::Args)]
#[command(after_help = "\
Open the file in a browser and print it. Each seed gives another sheet.

Examples:
  frogjump worksheet --seed 2 -o sheet.html
  frogjump worksheet --kinds route,calls --questions 6 -o sheet.html --key key.html")]
pub(super) struct Args {
    /// How many questions, up to 30 [default: one of each kind]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_QUESTIONS as u64))]
    questions: Option<usize>,
    /// The kinds of question, separated by commas [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = kind())]
    kinds: Option<Vec<Kind>>,
    /// Write the key to this file, and leave it out of the sheet
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// The language of the code in it
    #[arg(long, default_value = "python", value_parser = solution::language(), ignore_case = true)]
    language: Language,
    #[command(flatten)]
    seed: values::Seed,
    #[command(flatten)]
    destination: Destination,
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(KINDS.map(|kind| kind.name))
        .try_map(|name| KINDS.into_iter().find(|kind| kind.name == name).ok_or("no such kind"))
}

pub(super) fn run(args: &Args) -> Result<()> {
    args.destination.format(None, &[Format::Html])?;
    let mut kinds = args.kinds.clone().unwrap_or(KINDS.into());
    let mut named = HashSet::new();
    kinds.retain(|kind| named.insert(kind.name));
    let count = args.questions.unwrap_or(kinds.len());
    let sheet = Worksheet::new(&kinds, count, args.seed.get(), args.language)?;
    let Some(key) = args.key.as_deref().map(Destination::at) else {
        return args.destination.write(|out| writeln!(out, "{}", sheet.with_key()));
    };
    key.format(None, &[Format::Html])?;
    ensure!(!is_same(&key, &args.destination), "the key needs a file other than the sheet's");
    let [questions, answers] = sheet.apart();
    key.write(|out| writeln!(out, "{answers}"))?;
    args.destination.write(|out| writeln!(out, "{questions}"))
}

fn is_same(one: &Destination, other: &Destination) -> bool {
    // A file that is not there yet has no canonical path.
    let whole = |it: &Destination| {
        it.path().and_then(|file| file.canonicalize().or_else(|_| path::absolute(file)).ok())
    };
    whole(one) == whole(other)
}
