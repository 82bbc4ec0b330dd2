mod slides;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use frogjump::jump::textbook::Method;
use frogjump_lesson::trace::narration::{self, Picture};
use frogjump_lesson::trace::{self, Trace, json, picture};
use frogjump_lesson::words::{grouped, joined};
use frogjump_lesson::{Frame, Language, page};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::methods::{self, Budget};
use super::{slide, solution};
use crate::format::Format;
use crate::input::RiverArgs;
use crate::output::{self, Destination};
use crate::{overwriting, rendering, report};
use slides::{By, Steps};

/// Follow a textbook method step by step
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  frogjump explain 0 1 3 5 6 8 12 17
  frogjump explain 0 1 3 7 --language python
  frogjump explain 0 1 2 3 4 8 --method memo -o calls.svg
  frogjump explain 0 1 3 5 6 8 12 17 --step 20 --slide -o slide.png
  frogjump explain 0 1 3 5 --slide --language java -o slides.pdf
  frogjump explain 0 1 3 5 6 8 12 17 --slide --by stone -o lecture.pdf")]
pub(super) struct Args {
    #[command(flatten)]
    river: RiverArgs,
    /// The method to follow
    #[arg(long, default_value = trace::DEFAULT_METHOD.name(), value_parser = methods::textbook())]
    method: Method,
    /// Follow the model solution in this language, in place of pseudocode
    #[arg(long, value_parser = solution::language(), ignore_case = true)]
    language: Option<Language>,
    #[command(flatten)]
    budget: Budget,
    /// The kind of output [default: from the name given to -o, or text]
    #[arg(long, conflicts_with = "json", value_parser = Format::parser(FORMATS))]
    format: Option<Format>,
    /// Draw the picture as it is after step N, or with --slide one for each of the steps A-B
    #[arg(long, value_name = "N", conflicts_with = "json", value_parser = Steps::parse)]
    step: Option<Steps>,
    /// Draw 16:9 pictures for a projector. A PDF, or a folder, takes one for each step
    #[arg(long, conflicts_with = "json")]
    slide: bool,
    /// Make a slide of each step, or of each stone between the rule and the answer
    #[arg(long, value_name = "WHAT", default_value = "step", conflicts_with = "json")]
    by: By,
    /// Keep a Markdown handout's picture in a PNG file beside it, as GitHub needs
    #[arg(long, requires = "output", conflicts_with_all = ["json", "slide"])]
    picture_beside: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    destination: Destination,
}

const FORMATS: &[Format] =
    &[Format::Text, Format::Markdown, Format::Svg, Format::Png, Format::Html, Format::Pdf];

pub(super) fn run(args: &Args) -> Result<()> {
    let destination = &args.destination;
    destination.spare(args.river.path())?;
    let asked = args.json.then_some(Format::Json).or(args.format);
    let (format, frame) = slide::format_and_frame(args.slide, destination, asked, FORMATS)?;
    let is_deck = args.is_deck(format)?;
    let is_page = format == Format::Html;
    ensure!(
        args.step.is_none() || is_page || is_deck || format.is_picture(),
        "--step needs --format svg, png, pdf or html"
    );
    ensure!(!args.picture_beside || format == Format::Markdown, "--picture-beside needs Markdown");

    let river = args.river.read()?;
    trace::check_size(&river)?;
    let max_steps = if is_page { page::MAX_EXPORTED_STEPS } else { trace::MAX_STEPS };
    let mut trace = Trace::record(&river, args.method, args.budget.visits(), max_steps)
        .map_err(|why| methods::unfinished(args.method, why))?;
    trace.language = args.language;
    let steps = args.step.map_or(Ok(0..=trace.steps.len()), |steps| steps.within(&trace))?;
    if is_page {
        return export(&trace, *steps.start() as u64, destination);
    }
    trace.cut_notice().inspect(|notice| report::note(notice));
    match format {
        _ if args.by == By::Stone => {
            slides::by_stone(&trace, river.stones().len(), format, destination)
        }
        _ if is_deck => slides::by_step(&trace, steps, format, destination),
        Format::Json => destination.write(|out| json::write(&trace, out)),
        Format::Svg | Format::Png => {
            destination.write_picture(&picture::at_step(&trace, *steps.end(), frame), format)
        }
        Format::Markdown => args.write_handout(&trace),
        _ => destination.write(|out| narration::text(&trace, destination.screen(), out)),
    }
}

impl Args {
    /// Whether each step or stone gets a slide of its own.
    fn is_deck(&self, format: Format) -> Result<bool> {
        if self.by == By::Stone {
            ensure!(self.slide || format == Format::Pdf, "--by stone needs --slide");
            ensure!(self.step.is_none(), "--by stone shows the whole run, so it takes no --step");
            ensure!(
                !self.method.is_recursive(),
                "--by stone needs --method sets or table, which take the stones in turn"
            );
            return Ok(true);
        }
        let is_range = matches!(self.step, Some(Steps::Range { .. }));
        let is_folder = self.destination.path().is_some_and(Path::is_dir);
        let is_deck = format == Format::Pdf || (self.slide && (is_range || is_folder));
        ensure!(is_deck || !is_range, "a range of steps needs --slide");
        Ok(is_deck)
    }

    fn write_handout(&self, trace: &Trace) -> Result<()> {
        const NOT_IN_AN_ADDRESS: &AsciiSet =
            &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
        let write = |picture: Option<Picture>| {
            self.destination.write(|out| narration::markdown(trace, picture, out))
        };
        // On a terminal, the picture would be screens of letters.
        if self.destination.is_terminal() {
            return write(None);
        }
        let png = rendering::png(&picture::at_step(trace, trace.steps.len(), Frame::Fitted))?;
        if !self.picture_beside {
            return write(Some(Picture::Inside(&png)));
        }
        let handout = self.destination.path().context("--picture-beside needs -o with a file")?;
        let path = handout.with_extension("png");
        overwriting::check(&path, self.river.path().into_iter().chain([handout]))?;
        output::save(&path, |out| out.write_all(&png))?;
        let name = path.file_name().unwrap_or_default().as_encoded_bytes();
        let address = percent_encode(name, NOT_IN_AN_ADDRESS).to_string();
        write(Some(Picture::At(&address)))
    }
}

fn export(trace: &Trace, step: u64, destination: &Destination) -> Result<()> {
    let (html, cut) = page::export_river(trace, step, frogjump_runner::colours);
    if !cut.is_empty() {
        let (steps, methods) =
            (grouped(page::MAX_EXPORTED_STEPS), joined(cut.iter().map(|it| it.name()), ", "));
        report::note(&format!(
            "In the page, a run is cut at the limit of {steps} steps ({methods}); `frogjump serve` plays more."
        ));
    }
    destination.write(|out| write!(out, "{html}"))
}
