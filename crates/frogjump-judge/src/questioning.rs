//! Puts a list of cases to a solution, and checks the answers as they come.

use std::collections::VecDeque;
use std::time::Duration;

use frogjump_terms::{Error, Fault, Reply, RunningCopy, Solution, Value};

use crate::{Case, Problem};

/// How many copies of a function share a long list of cases. Each may take a gigabyte of memory.
const COPIES: usize = 2;

/// A solution, the problem that it solves, and how long to wait for it.
#[derive(Clone, Copy)]
pub(crate) struct Questioner<'a> {
    pub(crate) problem: &'a dyn Problem,
    pub(crate) solution: &'a dyn Solution,
    /// For each case.
    pub(crate) time_limit: Duration,
    /// When to stop asking, by the solution's clock.
    pub(crate) deadline: Duration,
}

/// How far a solution got through a list of cases.
pub(crate) struct Tally {
    /// The time of each right answer, from the first case on.
    pub(crate) passed: Vec<Duration>,
    /// What went wrong on the next case. Without one, the cases or the time ran out.
    pub(crate) fault: Option<Fault>,
}

impl<'a> Questioner<'a> {
    pub(crate) fn new(problem: &'a dyn Problem, solution: &'a dyn Solution) -> Self {
        Self { problem, solution, time_limit: solution.time_limit(), deadline: Duration::MAX }
    }

    /// The same, but it stops asking after `time`.
    pub(crate) fn within(self, time: Duration) -> Self {
        Self { deadline: self.solution.clock().saturating_add(time), ..self }
    }

    pub(crate) fn without_deadline(self) -> Self {
        Self { deadline: Duration::MAX, ..self }
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.deadline.saturating_sub(self.solution.clock())
    }

    pub(crate) fn is_late(&self) -> bool {
        self.solution.clock() > self.deadline
    }

    /// How many copies of the solution may run at once.
    pub(crate) fn copies(&self) -> usize {
        if self.solution.is_function() { COPIES } else { 1 }
    }

    /// Starts a fresh copy of the solution on these cases.
    pub(crate) fn start(&self, cases: &[&Case]) -> Result<Box<dyn RunningCopy + 'a>, Error> {
        let inputs = Vec::from_iter(cases.iter().map(|case| case.input.numbers()));
        self.solution.start(&inputs, self.time_limit)
    }

    /// Asks one fresh copy of the solution, up to its first fault.
    pub(crate) fn ask(&self, cases: &[&Case]) -> Result<Tally, Error> {
        self.ask_copies(cases, 1, &mut |_| true)
    }

    /// Deals the cases out to several copies, like cards, and finds the first fault in their order.
    /// After each right answer, `wants_more` is told its time and says whether to go on.
    pub(crate) fn ask_copies(
        &self,
        cases: &[&Case],
        copies: usize,
        wants_more: &mut dyn FnMut(Duration) -> bool,
    ) -> Result<Tally, Error> {
        let mut hands = Vec::new();
        for first in 0..copies.min(cases.len()) {
            let dealt: Vec<&Case> = cases[first..].iter().copied().step_by(copies).collect();
            hands.push(Hand::deal(self, &dealt)?);
        }
        let mut passed = Vec::new();
        while passed.len() < cases.len() && !self.is_late() {
            // Every copy is looked at each time round, because that is when its limits are checked.
            hands.iter_mut().try_for_each(Hand::collect_reply)?;
            let case = cases[passed.len()];
            match hands[passed.len() % copies].replies.pop_front() {
                Some(Reply::Answer(got, took)) if self.problem.accepts(case, &got) => {
                    passed.push(took);
                    if !wants_more(took) {
                        break;
                    }
                }
                Some(Reply::Answer(got, _)) => {
                    return Ok(Tally { passed, fault: Some(Fault::WrongAnswer(got)) });
                }
                Some(Reply::Fault(fault)) => return Ok(Tally { passed, fault: Some(fault) }),
                None => self.solution.wait()?,
            }
        }
        Ok(Tally { passed, fault: None })
    }

    /// What goes wrong when a fresh copy gets this case and no other.
    pub(crate) fn fault_alone(&self, case: &Case) -> Result<Option<Fault>, Error> {
        Ok(self.ask(&[case])?.fault)
    }

    /// The fault that ended `tally` through `cases`, if it also shows on that case alone.
    pub(crate) fn confirm(&self, cases: &[&Case], tally: &Tally) -> Result<Option<Fault>, Error> {
        // A whole program may read further cases before it answers the first.
        let was_alone = cases.len() == 1 || tally.passed.is_empty() && self.solution.is_function();
        // Nor is a function that ran out of time asked again, since that would double the wait.
        let timed_out =
            matches!(tally.fault, Some(Fault::TimeLimit(_))) && self.solution.is_function();
        if was_alone || timed_out {
            return Ok(tally.fault.clone());
        }
        self.fault_alone(cases[tally.passed.len()])
    }

    /// The answers of one fresh copy with their times, right or wrong, up to the first case that gets none.
    pub(crate) fn replies(&self, cases: &[&Case]) -> Result<Vec<(Value, Duration)>, Error> {
        let mut run = self.start(cases)?;
        let mut answers = Vec::new();
        while answers.len() < cases.len() && !self.is_late() {
            match run.next_reply()? {
                Some(Reply::Answer(answer, took)) => answers.push((answer, took)),
                Some(Reply::Fault(_)) => break,
                None => self.solution.wait()?,
            }
        }
        Ok(answers)
    }
}

/// The cases that were dealt to one copy of a solution.
struct Hand<'a> {
    /// `None` once the copy has finished, or has failed.
    run: Option<Box<dyn RunningCopy + 'a>>,
    unanswered: usize,
    /// The replies that have come, but have not been checked yet.
    replies: VecDeque<Reply>,
}

impl<'a> Hand<'a> {
    fn deal(questioner: &Questioner<'a>, cases: &[&Case]) -> Result<Self, Error> {
        let run = questioner.start(cases)?;
        Ok(Self { run: Some(run), unanswered: cases.len(), replies: VecDeque::new() })
    }

    fn collect_reply(&mut self) -> Result<(), Error> {
        if let Some(run) = &mut self.run
            && let Some(reply) = run.next_reply()?
        {
            self.unanswered -= 1;
            if self.unanswered == 0 || matches!(reply, Reply::Fault(_)) {
                self.run = None;
            }
            self.replies.push_back(reply);
        }
        Ok(())
    }
}
