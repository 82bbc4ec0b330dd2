//! A learner's own run on one case, as text, as JSON, as a picture and as a page.

mod grid;
mod json;
mod picture;
mod playback;
mod steps;
mod table;
mod text;
mod tree;
mod variables;

use frogjump::jump::River;
use frogjump_judge::{Inspection, repeats};
use frogjump_terms::{Change, Datum, Difference, Event, Fault, Recording, Reply, Value, Waste};

use frogjump_lesson::Ending;
use frogjump_lesson::words::{counted, duration, grouped, on_line, shortened};
use grid::Place;
pub use json::DebugJson;
pub use playback::Playback;
pub(crate) use variables::Lines;

/// What `debug` shows.
pub struct Review<'a> {
    /// The problem's name.
    pub problem: &'static str,
    /// What the solution did.
    pub inspection: &'a Inspection,
    /// What it printed.
    pub printed: &'a str,
    /// The name of its function.
    pub function: &'a str,
    /// Its source.
    pub source: &'a str,
    /// The solved river, if the input is one.
    pub ending: Option<Ending<'a>>,
    /// What an earlier call has left behind, if the run follows others in the same process.
    pub leftover: Option<&'a Change>,
    /// Where the run first differs from that of the fixed file, if that has been looked for and found.
    pub difference: Option<&'a Difference>,
    /// Whether text and JSON list the steps. The page always has them.
    pub lists_steps: bool,
}

impl Review<'_> {
    fn river(&self) -> Option<&River> {
        self.ending.as_ref().map(|ending| ending.river)
    }

    fn recording(&self) -> Option<&Recording> {
        self.inspection.recording.as_ref()
    }

    fn answer(&self) -> Option<&Value> {
        match &self.inspection.reply {
            Reply::Answer(answer, _) => Some(answer),
            Reply::Fault(_) => None,
        }
    }

    fn fault(&self) -> Option<&Fault> {
        match &self.inspection.reply {
            Reply::Answer(..) => None,
            Reply::Fault(fault) => Some(fault),
        }
    }

    /// One sentence on how the run ended.
    fn closing_sentence(&self) -> String {
        let expected = crate::verdict::answer(&self.inspection.case.expected);
        let end = match &self.inspection.reply {
            Reply::Answer(answer, _) | Reply::Fault(Fault::WrongAnswer(answer)) => {
                let answer = crate::verdict::answer(answer);
                if self.inspection.is_right {
                    return format!("`{}` returns {answer}, which is right.", self.function);
                }
                format!("returns {answer}")
            }
            Reply::Fault(Fault::Crash(crash)) => format!("crashes{}", on_line(crash.line)),
            Reply::Fault(Fault::TimeLimit(limit) | Fault::TooCostly { limit, .. }) => {
                format!("gives no answer in {}", duration(limit.as_secs_f64()))
            }
            Reply::Fault(fault @ Fault::MemoryLimit(_)) => {
                format!("runs out of memory{}", on_line(fault.line()))
            }
            Reply::Fault(Fault::OutputLimit(_)) => "prints too much".into(),
        };
        format!("`{}` {end}, and the right answer is {expected}.", self.function)
    }

    /// What the run shows with no fix at hand.
    fn finding(&self) -> Option<String> {
        let leak = self.leftover.map(|Change { place, value }| {
            format!("An earlier call has left `{place}` = {} behind.", shortened(value, 200))
        });
        leak.or_else(|| self.inspection.observation())
    }

    /// The cell to mark in a table: the one that the mistake writes, or else the first that ends wrong.
    fn wrong_cell_in(&self, name: &str) -> Option<Place> {
        if let Some(Difference { event: Event::Value { place, .. }, .. }) = self.difference
            && let Some(keys) = place.strip_prefix(name).filter(|keys| keys.starts_with('['))
        {
            match Datum::Text(keys.into()).rows()[0][..] {
                [column] => return Some((0, column)),
                [row, column] => return Some((row, column)),
                _ => {}
            }
        }
        self.inspection.wrong_cell.as_ref().filter(|cell| cell.table == name).map(|cell| cell.place)
    }

    /// How the solution's numbers were read as states.
    fn mapping(&self) -> Option<String> {
        if let Some(mapping) = &self.inspection.backward_mapping {
            let sentence = mapping.sentence_for_table();
            return Some(format!("{sentence} It is set if the frog can finish from there."));
        }
        match &self.inspection.call_mapping {
            Some(mapping) => Some(mapping.sentence_for_calls()),
            None => Some(self.inspection.table_mapping.as_ref()?.sentence_for_table()),
        }
    }

    /// How much of its work is repeated.
    fn waste(&self) -> Option<String> {
        let recording = self.recording()?;
        let Some(Waste { call, times, saved }) = recording.waste() else {
            return repeats::loop_sentence(recording);
        };
        let memo = repeats::memo_sentence(recording, call);
        let memo = memo.map_or(String::new(), |sentence| format!("\n{sentence}"));
        let calls = counted(recording.calls.len(), "call");
        let saved = grouped(saved);
        let (at_least, of) =
            if recording.is_cut { ("at least ", "the first") } else { ("", "the") };
        Some(format!(
            "`{call}` is worked out most often: {at_least}{}. Repeated work accounts for {saved} of {of} {calls}.{memo}",
            counted(times, "time")
        ))
    }
}
