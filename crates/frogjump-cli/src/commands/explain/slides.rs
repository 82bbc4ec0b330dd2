//! A run as a slide for each step or stone: one PDF, or a folder of pictures.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use frogjump_lesson::Frame;
use frogjump_lesson::trace::{Trace, picture};
use frogjump_lesson::words::counted;

use crate::commands::values;
use crate::format::Format;
use crate::output::{self, Destination};
use crate::rendering;
use crate::report::{self, escaped};

const MAX_SLIDES: usize = 500;

/// What gets a slide of its own.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum By {
    Step,
    Stone,
}

/// What `--step` names.
#[derive(Clone, Copy)]
pub(super) enum Steps {
    One(u64),
    Range { first: u64, last: u64 },
}

impl Steps {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let refusal = match values::whole(text) {
            Ok(step) => return Ok(Self::One(step)),
            Err(refusal) => refusal,
        };
        let (first, last) = text.split_once('-').filter(|it| !it.0.is_empty()).ok_or(refusal)?;
        let (first, last) = (values::whole(first)?, values::whole(last)?);
        if first > last {
            return Err("the first step must not come after the last".into());
        }
        Ok(Self::Range { first, last })
    }

    /// Refuses a step that the run does not have.
    pub(super) fn within(self, trace: &Trace) -> Result<RangeInclusive<usize>> {
        let (first, last) = match self {
            Self::One(step) => (step, step),
            Self::Range { first, last } => (first, last),
        };
        let steps = trace.steps.len();
        ensure!(last <= steps as u64, "--step {last} is past the end: this run has {steps} steps");
        Ok(first as usize..=last as usize)
    }
}

pub(super) fn by_step(
    trace: &Trace,
    steps: RangeInclusive<usize>,
    format: Format,
    destination: &Destination,
) -> Result<()> {
    check_count(steps.clone().count(), "choose some with --step A-B")?;
    let digits = trace.steps.len().to_string().len();
    let slide =
        |step| (format!("step-{step:0digits$}"), picture::at_step(trace, step, Frame::Slide));
    write(steps.map(slide), format, destination)
}

pub(super) fn by_stone(
    trace: &Trace,
    stones: usize,
    format: Format,
    destination: &Destination,
) -> Result<()> {
    let count = stones + 2;
    check_count(count, "choose a shorter river")?;
    let digits = count.to_string().len();
    let names = (1..).map(|number| format!("slide-{number:0digits$}"));
    write(names.zip(picture::by_stone(trace)), format, destination)
}

fn check_count(count: usize, advice: &str) -> Result<()> {
    let slides = counted(count, "slide");
    ensure!(count <= MAX_SLIDES, "that would be {slides}, and the limit is {MAX_SLIDES}; {advice}");
    Ok(())
}

/// Each slide is a name and its SVG. The names have numbers of one length, so that files sort in order.
fn write(
    slides: impl Iterator<Item = (String, String)>,
    format: Format,
    destination: &Destination,
) -> Result<()> {
    if format == Format::Pdf {
        ensure!(!destination.is_terminal(), "a terminal cannot show PDF; name a file with -o");
        let pdf = rendering::pdf(slides.map(|(_, svg)| svg))?;
        return destination.write(|out| out.write_all(&pdf));
    }
    let folder =
        destination.path().context("several slides need -o with a folder or a .pdf file")?;
    let is_picture_name =
        |extension: String| Format::Svg.suits(&extension) || Format::Png.suits(&extension);
    ensure!(
        !destination.extension().is_some_and(is_picture_name),
        "one picture cannot hold several slides; give -o a folder or a .pdf file"
    );
    output::make_folder(folder)?;
    let mut count = 0;
    for (name, svg) in slides {
        let path = folder.join(name).with_extension(format.name());
        let bytes = if format == Format::Png { rendering::png(&svg)? } else { svg.into_bytes() };
        output::save(&path, |out| out.write_all(&bytes))?;
        count += 1;
    }
    report::note(&format!("wrote {} to {}", counted(count, "slide"), escaped(folder.display())));
    Ok(())
}
