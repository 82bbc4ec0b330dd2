//! What every job works with, and how it tells of its progress.

use std::time::Duration;

use frogjump_judge::{Case, Failure, Options, Stage};
use frogjump_lesson::words::counted;
use frogjump_report::verdict::fault_name;
use frogjump_runner::{Caller, Host, Program, Purpose, usual_time_limit};
use frogjump_terms::{Crash, CrashKind, Error, Fault};

use crate::submission::Submission;

/// What a job is busy with.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    /// Compiling the solution.
    Building,
    /// Putting the suite to it.
    Checking(Stage<'a>),
    /// Running it on one input.
    Running,
    /// Trying small changes to it, of which this many are done.
    Fixing(usize),
}

impl Progress<'_> {
    /// What is going on, in words for the user.
    pub fn label(self) -> String {
        let verdict = self.verdict().map_or(String::new(), |verdict| format!("{verdict} "));
        match self {
            Self::Building => "Building".into(),
            Self::Checking(Stage::Judging(_)) => "Judging: nothing has failed so far".into(),
            Self::Checking(Stage::Failing(_)) => format!("{verdict}Looking closer"),
            Self::Checking(Stage::Shrinking(_, size)) => {
                format!("{verdict}Making the input smaller: {}", counted(size, "number"))
            }
            Self::Fixing(done) => format!("Trying small changes: {done} so far"),
            Self::Running => "Running".into(),
        }
    }

    /// The share of the work that is done, from 0 to 1, where that is known.
    pub fn done(self) -> Option<f64> {
        match self {
            Self::Checking(Stage::Judging(done)) => Some(done),
            _ => None,
        }
    }

    /// The verdict, such as `Wrong answer.`, if it is known while its input is still being shrunk.
    pub fn verdict(self) -> Option<&'static str> {
        let (Self::Checking(Stage::Failing(Failure { fault, .. }))
        | Self::Checking(Stage::Shrinking(fault, _))) = self
        else {
            return None;
        };
        // After an overflow the file may be judged again, with arithmetic that wraps round.
        let is_overflow = matches!(fault, Fault::Crash(Crash { kind: CrashKind::Overflow, .. }));
        (!is_overflow).then(|| fault_name(fault))
    }
}

/// Where a job runs code, who is waiting for it, and what they have chosen.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// Builds and runs the code.
    pub host: &'a dyn Host,
    /// May cancel the job, and is told its notes.
    pub caller: Caller<'a>,
    /// Called as the work goes on.
    pub show: &'a dyn Fn(Progress),
    /// For each input. `None` takes the usual one for the language and the problem.
    pub time_limit: Option<Duration>,
    /// Chooses the suite.
    pub seed: u64,
    /// Tried before the suite.
    pub own_cases: &'a [Case],
    /// Adds the suites of further seeds.
    pub is_thorough: bool,
}

impl<'a> Job<'a> {
    /// One with the usual choices, which nobody watches.
    pub fn on(host: &'a dyn Host) -> Self {
        Self {
            host,
            caller: Caller::default(),
            show: &|_| {},
            time_limit: None,
            seed: 0,
            own_cases: &[],
            is_thorough: false,
        }
    }

    pub(crate) fn note(&self, note: &str) {
        (self.caller.note)(note);
    }

    /// The part of the job that builds a submission. Unlike the whole, threads can share it.
    pub(crate) fn builder(&self, submission: &'a Submission) -> Builder<'a> {
        let usual = submission.problem().time_limit(usual_time_limit(submission.language()));
        let time_limit = self.time_limit.unwrap_or(usual * self.host.slowness());
        Builder { host: self.host, caller: self.caller, submission, time_limit }
    }

    /// Gives `work` the options for judging a file that has these `multipliers`.
    pub(crate) fn with_options<T>(
        &self,
        multipliers: &[u64],
        work: impl FnOnce(Options) -> T,
    ) -> T {
        work(Options {
            seed: self.seed,
            own_cases: self.own_cases,
            multipliers,
            is_thorough: self.is_thorough,
            slowness: self.host.slowness(),
            progress: &|stage| (self.show)(Progress::Checking(stage)),
        })
    }
}

/// Builds one submission, as often as needed.
#[derive(Clone, Copy)]
pub(crate) struct Builder<'a> {
    pub(crate) host: &'a dyn Host,
    pub(crate) caller: Caller<'a>,
    pub(crate) submission: &'a Submission,
    pub(crate) time_limit: Duration,
}

impl<'a> Builder<'a> {
    pub(crate) fn build(
        &self,
        version: usize,
        purpose: Purpose,
    ) -> Result<Box<dyn Program + 'a>, Error> {
        self.host.build(self.submission.unit(version, purpose, self.time_limit), self.caller)
    }

    /// The same, but it does not repeat the notes that an earlier build gave.
    pub(crate) fn quiet(self) -> Self {
        Self { caller: Caller { note: &|_| {}, ..self.caller }, ..self }
    }
}
