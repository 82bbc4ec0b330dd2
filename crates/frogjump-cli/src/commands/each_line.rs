//! `cross --each-line`: many rivers, one answer a line, on every core.
//!
//! Each batch of lines goes to whichever worker is free, with a channel for its answers. The printer
//! gets those channels in the order of the input and waits on each, so the answers stay in order.

use std::io::{BufRead, Write};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result};
use frogjump::jump::River;
use frogjump::jump::read::{ErrorKind, Line, Lines, Reader};

use crate::input::{RiverArgs, RiverSource};
use crate::report::BadRiver;
use crate::{output, report};

const MAX_BATCH_LINES: usize = 512;

/// Writes a river's answer.
type Answerer<'a> = &'a (dyn Fn(&River, &mut Vec<u8>) -> Result<()> + Sync);

#[derive(Default)]
struct Answers {
    text: Vec<u8>,
    remarks: Vec<Remark>,
    rivers: Vec<RiverSummary>,
}

/// Enough of a river to notice a line that only gives the number of stones on the next.
#[derive(Clone, Copy)]
struct RiverSummary {
    line: u64,
    first: u64,
    stones: u64,
}

impl RiverSummary {
    /// A note for the user, if this river is one number that equals the length of `next`.
    fn warning(self, next: Self) -> Option<String> {
        let Self { line, first, stones } = self;
        (stones == 1 && next.stones > 1 && first == next.stones)
            .then(|| format!("line {line}: took {first} as a river of one stone, not as a count"))
    }
}

enum Remark {
    Note(String),
    Error(String),
}

pub(super) fn run(args: &RiverArgs, json: bool, answer: Answerer) -> Result<ExitCode> {
    let reader = args.reader();
    let mut input = args.open()?;
    refuse_solution(&reader, &mut input)?;
    let mut lines = reader.lines(input.bytes);
    let workers = thread::available_parallelism().map_or(1, usize::from);
    let (jobs, waiting_jobs) = mpsc::channel::<(Vec<Line>, Sender<Answers>)>();
    let waiting_jobs = Mutex::new(waiting_jobs);
    // Reading waits while this queue is full, so only a few batches are ever in memory.
    let (channels, printer_queue) = mpsc::sync_channel(2 * workers);
    thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(|| {
                let next_job = || waiting_jobs.lock().ok()?.recv().ok();
                while let Some((batch, done)) = next_job() {
                    // This fails only if the printer has stopped, and it tells why.
                    let _ = done.send(answer_batch(batch, json, answer));
                }
            });
        }
        let printer = scope.spawn(move || print(&printer_queue));
        let (mut read, mut lines_seen) = (Ok(()), 0);
        while read.is_ok() {
            // Early batches are short, so that a few hard rivers are shared out too.
            let mut batch = Vec::new();
            read = read_batch(&mut batch, &mut lines, MAX_BATCH_LINES.min(lines_seen / 16 + 1));
            lines_seen += batch.len();
            let (done, answers) = mpsc::channel();
            let is_queued = !batch.is_empty() && channels.send(answers).is_ok();
            if !is_queued || jobs.send((batch, done)).is_err() {
                break;
            }
        }
        drop((jobs, channels));
        let code = printer.join().expect("the printer does not panic")?;
        read.context(input.name).map(|()| code)
    })
}

/// Some lines of a solution would pass for rivers, so the start of the input is looked at as a whole.
fn refuse_solution(reader: &Reader, input: &mut RiverSource) -> Result<()> {
    let head = input.bytes.fill_buf().context(input.name.clone())?;
    let mut lines = reader.lines(head).flatten();
    let starts_with_river = lines.next().is_some_and(|line| line.read().is_ok());
    if starts_with_river || lines.next().is_none() {
        return Ok(());
    }
    match reader.read(head) {
        Err(error) if error.kind() == ErrorKind::Solution => {
            Err(BadRiver { name: input.name.clone(), error }.into())
        }
        _ => Ok(()),
    }
}

/// Waits for one line only, so that a program that feeds lines one by one gets each answer at once.
fn read_batch<'a>(batch: &mut Vec<Line<'a>>, lines: &mut Lines<'a>, most: usize) -> Result<()> {
    while batch.is_empty() || batch.len() < most && lines.is_ready() {
        let Some(line) = lines.next() else { break };
        batch.push(line?);
    }
    Ok(())
}

fn answer_batch(batch: Vec<Line>, json: bool, answer: Answerer) -> Answers {
    let Answers { mut text, mut remarks, mut rivers } = Answers::default();
    for line in batch {
        let number = line.number();
        let answered = line.read().map_err(Into::into).and_then(|reading| {
            let about = |note| Remark::Note(format!("line {number}: {note}"));
            remarks.extend(reading.notes.iter().map(about));
            let (first, stones) = (reading.river.first(), reading.river.stones().len() as u64);
            rivers.push(RiverSummary { line: number, first, stones });
            answer(&reading.river, &mut text)
        });
        if let Err(error) = answered {
            let message = report::about_line(number, &error);
            let placeholder = match json {
                true => serde_json::json!({ "error": message }).to_string(),
                false => "error".into(),
            };
            text.extend(placeholder.bytes().chain([b'\n']));
            remarks.push(Remark::Error(message));
        }
    }
    Answers { text, remarks, rivers }
}

fn print(channels: &Receiver<Receiver<Answers>>) -> Result<ExitCode> {
    let (mut code, mut previous) = (ExitCode::SUCCESS, None::<RiverSummary>);
    for answers in channels {
        let Answers { text, remarks, rivers } = answers.recv()?;
        for river in rivers {
            let warning = previous.replace(river).and_then(|before| before.warning(river));
            warning.inspect(|warning| report::note(warning));
        }
        for remark in remarks {
            match remark {
                Remark::Note(note) => report::note(&note),
                Remark::Error(message) => {
                    report::error(&message);
                    code = report::error_code();
                }
            }
        }
        output::print(|out| out.write_all(&text))?;
    }
    Ok(code)
}
