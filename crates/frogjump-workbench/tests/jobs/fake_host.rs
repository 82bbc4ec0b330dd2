//! A host on which a closure stands in for the built code.

use std::sync::Mutex;
use std::time::Duration;
use std::vec;

use frogjump_runner::{Caller, Captured, Host, ParsedFile, Pending, Program, Purpose, Unit};
use frogjump_terms::{Error, Language, Reply, RunningCopy, Solution, Value};
use frogjump_workbench::{Job, Submission, Wanted};

/// It is given what was built, and one input.
pub(crate) type Answerer = fn(&Unit, &[u64]) -> Reply;

pub(crate) struct FakeHost {
    pub(crate) answer: Answerer,
    /// What a traced build writes on each input. With `None`, such a build does not compile.
    pub(crate) trace: Option<&'static str>,
    pub(crate) built: Mutex<Vec<Purpose>>,
}

impl FakeHost {
    pub(crate) fn new(answer: Answerer) -> Self {
        Self { answer, trace: None, built: Mutex::default() }
    }

    /// Does a job, and returns its notes too.
    pub(crate) fn work<T>(&self, work: impl FnOnce(Job) -> Result<T, Error>) -> (T, String) {
        let notes = Mutex::new(String::new());
        let caller = Caller { note: &|note| *notes.lock().unwrap() += note, ..Caller::default() };
        let result = work(Job { caller, ..Job::on(self) }).unwrap();
        (result, notes.into_inner().unwrap())
    }
}

pub(crate) fn submission(name: &str, source: &str) -> Submission {
    let file = ParsedFile::from_bytes(name.as_ref(), source.as_bytes()).unwrap();
    Submission::new(file, Wanted::default()).unwrap()
}

pub(crate) fn says(answer: bool) -> Reply {
    Reply::Answer(Value::Bool(answer), Duration::from_micros(10))
}

pub(crate) fn rightly(stones: &[u64]) -> Reply {
    says(frogjump::can_cross(stones).unwrap())
}

impl Host for FakeHost {
    fn build<'a>(&'a self, unit: Unit, _: Caller<'a>) -> Result<Box<dyn Program + 'a>, Error> {
        self.built.lock().unwrap().push(unit.purpose);
        let is_untraceable = matches!(unit.purpose, Purpose::Trace(_)) && self.trace.is_none();
        if is_untraceable || unit.text.contains("does_not_compile") {
            return Err(Error::compile("refused"));
        }
        Ok(Box::new(FakeProgram { host: self, unit }))
    }

    fn missing_toolchain(&self, _: Language) -> Option<String> {
        None
    }
}

struct FakeProgram<'a> {
    host: &'a FakeHost,
    unit: Unit,
}

impl FakeProgram<'_> {
    fn replies(&self, inputs: &[&[i64]]) -> Vec<Reply> {
        let unsigned = |input: &[i64]| Vec::from_iter(input.iter().map(|it| it.cast_unsigned()));
        inputs.iter().map(|input| (self.host.answer)(&self.unit, &unsigned(input))).collect()
    }
}

impl Program for FakeProgram<'_> {
    fn capture(&self, inputs: &[&[i64]], _: Duration) -> Result<Pending<'_>, Error> {
        let captured = Captured {
            replies: self.replies(inputs),
            printed: format!("{:?}", self.unit.purpose),
            trace: self.host.trace.unwrap_or_default().repeat(inputs.len()),
        };
        Ok(Box::new(|| Ok(captured)))
    }
}

impl Solution for FakeProgram<'_> {
    fn start(&self, inputs: &[&[i64]], _: Duration) -> Result<Box<dyn RunningCopy + '_>, Error> {
        Ok(Box::new(Replies(self.replies(inputs).into_iter())))
    }

    fn wait(&self) -> Result<(), Error> {
        unreachable!("a closure answers at once")
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }

    fn time_limit(&self) -> Duration {
        self.unit.time_limit
    }

    fn is_function(&self) -> bool {
        true
    }
}

struct Replies(vec::IntoIter<Reply>);

impl RunningCopy for Replies {
    fn next_reply(&mut self) -> Result<Option<Reply>, Error> {
        Ok(self.0.next())
    }
}
