//! Builds and traces any text of one solution.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use frogjump_judge::{Case, Input, Problem};
use frogjump_runner::{Caller, Detail, Host, Purpose, Unit};
use frogjump_terms::{Error, Recording, Reply};

/// Traced inputs are small, so a run that takes longer than this is stuck.
const TIME_LIMIT: Duration = Duration::from_secs(1);
/// Each crash ends a process, and no more than this many are started.
const MOST_PROCESSES: usize = 3;

/// A solution, and the place where its variants run.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    /// Builds and runs the code.
    pub host: &'a dyn Host,
    /// May cancel the work.
    pub caller: Caller<'a>,
    /// The problem that it solves.
    pub problem: &'a dyn Problem,
    /// Cuts a text of the whole file down to the solution, if it still has one.
    pub unit_of: &'a (dyn Fn(&str, Purpose) -> Option<Unit> + Sync),
    /// Saves building a text again, just to repeat a run.
    pub known: &'a KnownRuns,
}

/// The run of each text on each input that has been the first of its process.
#[derive(Default)]
pub struct KnownRuns(Mutex<HashMap<(String, Input), Run>>);

/// What a text did on one case, line by line.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) recording: Recording,
    pub(crate) reply: Reply,
}

impl Bench<'_> {
    /// The runs on as many of the cases as could be traced, from the first on.
    pub(crate) fn trace(&self, text: &str, cases: &[&Case]) -> Result<Vec<Run>, Error> {
        let known = || self.known.0.lock().expect("nothing panics while it is locked");
        let key = (text.to_owned(), cases[0].input.clone());
        if let Some(run) = known().get(&key).filter(|_| cases.len() == 1) {
            return Ok(vec![run.clone()]);
        }
        let mut runs = Vec::new();
        match self.add_runs(text, cases, &mut runs) {
            Ok(()) | Err(Error::Compile(_) | Error::Unavailable(_)) => {}
            Err(error) => return Err(error),
        }
        known().extend(runs.first().map(|run| (key, run.clone())));
        Ok(runs)
    }

    fn add_runs(&self, text: &str, cases: &[&Case], runs: &mut Vec<Run>) -> Result<(), Error> {
        let Some(unit) = (self.unit_of)(text, Purpose::Trace(Detail::Steps)) else { return Ok(()) };
        let function = unit.entry.name.clone();
        let program = self.host.build(unit, self.caller)?;
        for _ in 0..MOST_PROCESSES {
            let inputs = Vec::from_iter(cases[runs.len()..].iter().map(|it| it.input.numbers()));
            let captured = program.capture(&inputs, TIME_LIMIT * self.host.slowness())?()?;
            let recorded = captured.recordings(&function).into_iter().zip(captured.replies);
            runs.extend(recorded.map(|(recording, reply)| Run { recording, reply }));
            let is_stuck = |run: &Run| matches!(&run.reply, Reply::Fault(it) if it.is_limit());
            if runs.len() == cases.len() || runs.last().is_none_or(is_stuck) {
                break;
            }
        }
        Ok(())
    }
}
