//! A closure as a solution.

use std::cell::Cell;
use std::time::Duration;

use frogjump_judge::{Failure, Options, Problem, Verdict, check};
use frogjump_terms::{Error, Reply, RunningCopy, Solution, Value};

/// Answers one case. It is given the case's input, and the inputs that its copy had before.
pub(crate) struct Closure<F> {
    answer: F,
    clock: Cell<Duration>,
}

struct ClosureRun<'a, F> {
    solution: &'a Closure<F>,
    inputs: Vec<Vec<u64>>,
    next: usize,
}

impl<F: Fn(&[u64], &[Vec<u64>]) -> Reply> Solution for Closure<F> {
    fn start(&self, inputs: &[&[i64]], _: Duration) -> Result<Box<dyn RunningCopy + '_>, Error> {
        let inputs = inputs
            .iter()
            .map(|input| input.iter().map(|it| it.cast_unsigned()).collect())
            .collect();
        Ok(Box::new(ClosureRun { solution: self, inputs, next: 0 }))
    }

    fn wait(&self) -> Result<(), Error> {
        unreachable!("a closure answers at once")
    }

    fn clock(&self) -> Duration {
        self.clock.get()
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(4)
    }

    fn is_function(&self) -> bool {
        true
    }
}

impl<F: Fn(&[u64], &[Vec<u64>]) -> Reply> RunningCopy for ClosureRun<'_, F> {
    fn next_reply(&mut self) -> Result<Option<Reply>, Error> {
        let reply = (self.solution.answer)(&self.inputs[self.next], &self.inputs[..self.next]);
        self.next += 1;
        if let Reply::Answer(_, took) = reply {
            self.solution.clock.update(|now| now + took);
        }
        Ok(Some(reply))
    }
}

pub(crate) fn says(answer: bool) -> Reply {
    Reply::Answer(Value::Bool(answer), Duration::from_micros(10))
}

pub(crate) fn judge(
    problem: &dyn Problem,
    answer: impl Fn(&[u64], &[Vec<u64>]) -> Reply,
) -> Verdict {
    judge_with(problem, Options::default(), answer)
}

pub(crate) fn judge_with(
    problem: &dyn Problem,
    options: Options,
    answer: impl Fn(&[u64], &[Vec<u64>]) -> Reply,
) -> Verdict {
    check(problem, &Closure { answer, clock: Cell::default() }, options).unwrap()
}

pub(crate) fn failure(
    problem: &dyn Problem,
    answer: impl Fn(&[u64], &[Vec<u64>]) -> Reply,
) -> Failure {
    match judge(problem, answer) {
        Verdict::Failed(failure) => failure,
        Verdict::Accepted(_) => panic!("it was accepted"),
    }
}
