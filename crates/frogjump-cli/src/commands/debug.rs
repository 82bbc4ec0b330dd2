use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::{Result, anyhow};
use encoding_rs_io::DecodeReaderBytes;
use frogjump_judge::{Case, OwnCases, signed};
use frogjump_report::review::Review;
use frogjump_report::verdict::compile_message;
use frogjump_terms::Error;
use frogjump_workbench::{Debugged, Job, Submission};

use super::judging::{self, SolutionArgs};
use super::{answer_code, values};
use crate::format::Format;
use crate::input::RiverArgs;
use crate::output::Destination;
use crate::{interrupt, output, report};

/// Show your solution's own run on one input, and where it goes wrong
#[derive(clap::Args)]
#[command(after_help = "\
With no input, it takes the one that `check` finds. For a problem without a river, give its arguments.
The solution runs with your own rights: this is no sandbox.
Exits with 0 if the answer is right, 1 if it is wrong, and 2 if it cannot be compiled or run.

Examples:
  frogjump debug solution.py
  frogjump debug solution.py 0 1 2 3 6 --steps
  frogjump debug coins.py \"[1,3,4]\" 6
  frogjump debug solution.py 0 1 2 3 6 -o run.html")]
pub(super) struct Args {
    /// A Python, C++, Java, Rust or JavaScript file that defines canCross or another problem's function
    file: PathBuf,
    #[command(flatten)]
    river: RiverArgs,
    #[command(flatten)]
    solution: SolutionArgs,
    #[command(flatten)]
    seed: values::Seed,
    /// The kind of output [default: from the name given to -o, or text]
    #[arg(long, conflicts_with = "json", value_parser = Format::parser(FORMATS))]
    format: Option<Format>,
    /// List the run line by line, with what each line changes
    #[arg(long)]
    steps: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    destination: Destination,
}

/// Any input that fits a problem's limits is far shorter.
const LONGEST_INPUT: u64 = 16 << 20;
const FORMATS: &[Format] = &[Format::Text, Format::Svg, Format::Png, Format::Html];

pub(super) fn run(args: &Args) -> Result<ExitCode> {
    args.destination.spare(args.river.path())?;
    args.destination.path().map(|path| judging::spare_solution(path, &args.file)).transpose()?;
    let format =
        args.destination.format(args.json.then_some(Format::Json).or(args.format), FORMATS)?;
    let submission = args.solution.read(&args.file).map_err(explained)?;
    let given = args.river.is_given().then(|| args.given_case(&submission)).transpose()?;
    let flag = interrupt::flag()?;
    let is_cancelled = &|| flag.load(Ordering::Relaxed);
    let watch = |work: &mut dyn FnMut(Job) -> Result<(), Error>| {
        args.solution.watch(args.seed.get(), is_cancelled, |job, _| work(job)).map_err(explained)
    };
    let debug = |job: Job, _: &_| frogjump_workbench::debug(&submission, given, job);
    let shown = args.solution.watch(args.seed.get(), is_cancelled, debug).map_err(explained);
    match shown.and_then(|debugged| show(args, format, &submission, debugged, &watch)) {
        Err(_) if is_cancelled() => Ok(interrupt::EXIT_CODE.into()),
        code => code,
    }
}

/// Does some work as a job whose progress is shown.
type Watch<'a> = &'a dyn Fn(&mut dyn FnMut(Job) -> Result<(), Error>) -> Result<()>;

fn show(
    args: &Args,
    format: Format,
    submission: &Submission,
    mut debugged: Debugged,
    watch: Watch,
) -> Result<ExitCode> {
    // A terminal gets the run at once, and the mistake when it is found. A file is written whole.
    let is_printed = format == Format::Text && args.destination.path().is_none();
    let wants_mistake = debugged.can_be_blamed() && matches!(format, Format::Text | Format::Html);
    if wants_mistake && !is_printed {
        watch(&mut |job| debugged.find_mistake(job))?;
    }
    let screen = args.destination.screen();
    let mistake = |debugged: &Debugged| {
        let text = debugged.review().fault_text(&args.file.to_string_lossy(), screen);
        text.map_or(String::new(), |text| format!("\n{}", report::revealed(&text)))
    };
    let review = Review { lists_steps: args.steps, ..debugged.review() };
    let destination = &args.destination;
    let mut written = match format {
        Format::Json => destination.write(|out| output::json(out, &review.json())),
        Format::Svg | Format::Png => destination.write_picture(&review.picture(), format),
        Format::Html => {
            let html = review.export(submission.colours());
            destination.write(|out| write!(out, "{html}"))
        }
        _ => {
            let text = report::revealed(&review.text(screen)) + &mistake(&debugged);
            destination.write(|out| write!(out, "{text}"))
        }
    };
    if wants_mistake && is_printed && written.is_ok() {
        watch(&mut |job| debugged.find_mistake(job))?;
        written = destination.write(|out| write!(out, "{}", mistake(&debugged)));
    }
    answer_code(debugged.passes(), written)
}

impl Args {
    fn given_case(&self, submission: &Submission) -> Result<Case> {
        let problem = submission.problem();
        let case = if problem.takes_river() {
            OwnCases::of_numbers(problem, signed(self.river.read()?.stones()))
        } else {
            let bytes = DecodeReaderBytes::new(self.river.open()?.bytes.take(LONGEST_INPUT));
            OwnCases::case(problem, &io::read_to_string(bytes)?)
        };
        case.map_err(anyhow::Error::msg)
    }
}

fn explained(error: Error) -> anyhow::Error {
    match error {
        Error::Compile(error) => {
            anyhow!("the solution does not compile or load\n\n{}", compile_message(&error))
        }
        other => other.into(),
    }
}
