//! Describes a failure, by asking the solution about more rivers.
//!
//! Every sentence says what was seen. None names a part of the code, which the judge never reads.

mod answers;
mod crashes;
mod far_stones;
mod large_numbers;
mod look_alikes;
mod slowness;

use std::time::Duration;

use frogjump_terms::{Error, Fault, Solution};

use super::CanCross;
use crate::questioning::Questioner;
use crate::rivers::from_gaps;
use crate::{Case, Diagnosis, Failure, Problem};

/// The most time for the probes of a wrong answer or a crash. A usual solution needs far less.
const TIME_ALLOWED: Duration = Duration::from_secs(3);

pub(super) fn diagnose(
    solution: &dyn Solution,
    suite: &[Case],
    failure: &Failure,
) -> Result<Option<Diagnosis>, Error> {
    let questioner = Questioner::new(&CanCross, solution);
    let case = &failure.case;
    match &failure.fault {
        Fault::WrongAnswer(_) => answers::diagnose(questioner.within(TIME_ALLOWED), suite, case),
        Fault::Crash(crash) => crashes::diagnose(questioner.within(TIME_ALLOWED), case, crash),
        Fault::TimeLimit(_) => slowness::diagnose(questioner, case),
        Fault::MemoryLimit(_) => far_stones::diagnose(questioner, case),
        Fault::OutputLimit(_) | Fault::TooCostly { .. } => Ok(None),
    }
}

/// A river that is made to test one idea, unless it would break LeetCode's limits.
fn probe(gaps: impl IntoIterator<Item = u64>) -> Option<Case> {
    CanCross.case("probe", from_gaps(gaps))
}

fn cause(text: impl Into<String>) -> Option<Diagnosis> {
    Some(Diagnosis::Cause(text.into()))
}

fn behaviour(text: impl Into<String>) -> Option<Diagnosis> {
    Some(Diagnosis::Behaviour(text.into()))
}
