//! Names a wrong idea of a puzzle, if a solution gives all the answers that the idea would give.

use std::time::Duration;

use frogjump::jump::Dice;
use frogjump_terms::{CrashKind, Error, Fault, Value};

use crate::questioning::Questioner;
use crate::{Case, Diagnosis, Failure, Input, schedule};

const TIME_FOR_SAMPLE: Duration = Duration::from_millis(1_500);
const TIME_FOR_CASE: Duration = Duration::from_millis(400);
/// Nothing is said of fewer answers than this.
const ENOUGH_ANSWERS: usize = 40;

/// A wrong idea that no small fix removes.
pub struct LookAlike {
    /// It follows the words "it answers like".
    pub(crate) habit: &'static str,
    /// The usual ways to put the idea into code.
    pub(crate) solutions: &'static [fn(&Input) -> Value],
}

pub(crate) fn find(
    questioner: Questioner,
    suite: &[Case],
    failure: &Failure,
) -> Result<Option<Diagnosis>, Error> {
    let got = match &failure.fault {
        Fault::WrongAnswer(got) => got,
        Fault::Crash(crash) if crash.kind == CrashKind::NoAnswer => {
            let wanted = questioner.problem.signature().returns;
            let seen = format!("One path through the function does not return {wanted}.");
            return Ok(Some(Diagnosis::Cause(seen)));
        }
        _ => return Ok(None),
    };
    let (failed, look_alikes) = (&failure.case, questioner.problem.look_alikes());
    let gives = |solution: fn(&Input) -> Value, case: &Case, answer: &Value| {
        solution(&case.input) == *answer
    };
    let is_suspect = |it: &LookAlike| it.solutions.iter().any(|&it| gives(it, failed, got));
    let has_suspect = failed.input.weight() <= 100 && look_alikes.iter().any(is_suspect);
    // A solution that always says the same fails among the first cases.
    if !has_suspect && failure.cases > schedule::OPENING {
        return Ok(None);
    }
    // The cases are mixed, so that even the first few are of many kinds.
    let mut cases = Vec::from_iter(suite.iter().filter(|case| case.is_light()));
    let mut dice = Dice::new(0);
    cases.sort_by_cached_key(|_| dice.roll(0..=1 << 30));
    cases.truncate(if has_suspect { usize::MAX } else { ENOUGH_ANSWERS });
    let impatient = Questioner { time_limit: TIME_FOR_CASE, ..questioner.within(TIME_FOR_SAMPLE) };
    let replies = impatient.replies(&cases)?;
    if replies.len() >= ENOUGH_ANSWERS && replies.iter().all(|(answer, _)| answer == got) {
        let seen = format!("It answers {got} on every small input that was compared.");
        return Ok(Some(Diagnosis::Behaviour(seen)));
    }
    let answers =
        || cases.iter().copied().zip(replies.iter().map(|it| &it.0)).chain([(failed, got)]);
    let agrees = |it: &&LookAlike| {
        it.solutions.iter().any(|&it| answers().all(|(case, answer)| gives(it, case, answer)))
    };
    Ok(match Vec::from_iter(look_alikes.iter().filter(agrees))[..] {
        [LookAlike { habit, .. }] if replies.len() >= ENOUGH_ANSWERS => {
            Some(Diagnosis::Cause(format!(
                "On all {} small inputs that were compared, it answers like {habit}.",
                replies.len()
            )))
        }
        _ => None,
    })
}
