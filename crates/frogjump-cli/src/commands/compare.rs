use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::Result;
use frogjump::jump::River;
use frogjump::jump::textbook::{Method, Step};
use frogjump_lesson::screen::{Screen, WATER};
use frogjump_lesson::words::{duration, grouped, table};
use serde::Serialize;

use super::methods::Budget;
use crate::input::RiverArgs;
use crate::output;
use crate::progress::ProgressLine;

/// Show the work that each textbook method does on a river
#[derive(clap::Args)]
#[command(after_help = "Example:\n  frogjump compare 0 1 2 3 4 5 6 7 8 9 10 11 12 20")]
pub(super) struct Args {
    #[command(flatten)]
    river: RiverArgs,
    #[command(flatten)]
    budget: Budget,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Work {
    method: &'static str,
    crossable: Option<bool>,
    visits: u64,
    repeats: u64,
    seconds: f64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let river = args.river.read()?;
    let measured = |&method| measure(method, &river, args.budget.visits());
    let methods: Vec<Work> =
        ProgressLine::during("Comparing", |_| Method::ALL.iter().map(measured).collect());
    output::print(|out| match args.json {
        true => output::json(out, &HashMap::from([("methods", &methods)])),
        false => write!(out, "{}", text(&methods, output::screen())),
    })
}

fn measure(method: Method, river: &River, budget: u64) -> Work {
    let start = Instant::now();
    let solved = method.solve(river, budget).ok();
    let seconds = start.elapsed().as_secs_f64();
    Work {
        method: method.name(),
        crossable: solved.as_ref().map(|solved| solved.crossing.is_crossable()),
        visits: solved.map_or(budget, |solved| solved.visits),
        repeats: if method.remembers_states() { 0 } else { count_repeats(method, river, budget) },
        seconds,
    }
}

/// Runs the method a second time, so that the counting does not slow the run that is timed.
fn count_repeats(method: Method, river: &River, budget: u64) -> u64 {
    let (mut seen, mut visits) = (HashSet::new(), 0);
    let _ = method.observe(river, budget, |step: Step| {
        if let Some(state) = step.event.arrival().filter(|_| visits < budget) {
            seen.insert(state);
            visits += 1;
        }
        ControlFlow::Continue(())
    });
    visits - seen.len() as u64
}

fn text(methods: &[Work], screen: Screen) -> String {
    const LONGEST_BAR: f64 = 24.0;
    let most = methods.iter().map(|work| work.visits).max().unwrap_or(1) as f64;
    let rows = methods.iter().map(|work| {
        let verdict = match work.crossable {
            Some(true) => "crossable",
            Some(false) => "not crossable",
            None => "out of budget",
        };
        let cells = (LONGEST_BAR * work.visits as f64 / most).round() as usize;
        let bar = screen.paint(WATER, if cells == 0 { "▏".into() } else { "█".repeat(cells) });
        let (repeats, visits) = (grouped(work.repeats), grouped(work.visits));
        vec![work.method.into(), verdict.into(), duration(work.seconds), repeats, visits, bar]
    });
    let mut text = table(&["method", "verdict", "time", "repeats", "visits", ""], rows);
    text += "\nA visit enters a state: a stone, and the jump that landed there. A repeat enters one again.\n";
    text += "The table visits its true cells. Code that keeps a full table also reads the false ones.\n";
    if methods.iter().all(|work| work.repeats == 0) {
        text += "Nothing repeats here, so a cache saves nothing. Try 0 1 2 3 4 5 6 7 8 9 10 11 12 20.\n";
    }
    for Work { method, visits, .. } in methods.iter().filter(|work| work.crossable.is_none()) {
        let budget = grouped(visits);
        text += &format!(
            "{method} stopped at its budget of {budget} visits; --budget N allows more.\n"
        );
    }
    text
}
