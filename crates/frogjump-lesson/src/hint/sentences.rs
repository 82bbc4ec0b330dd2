//! Says what is wrong, without saying what to write.
//!
//! Each sentence follows from the mend: it names a piece of the learner's code that had to change,
//! and the way in which it had to.

use frogjump::jump::Crossing;
use frogjump_judge::Failure;
use frogjump_terms::{Fault, Slip, Value};

use super::{Flaw, Mend};
use crate::verdict::{answer, input};
use crate::words::{abridged, joined, on_line};

/// A longer piece of code is cut.
const LONGEST_SUBJECT: usize = 60;

pub(crate) fn what_is_wrong(mend: &Mend, failure: &Failure) -> String {
    let is_river = failure.case.input.river().is_some();
    let flaws = mend.flaws.iter().map(|flaw| sentence(flaw, is_river));
    format!("{}\n{}", joined(flaws, "\nThere is a second slip. "), consequence(failure))
}

fn sentence(Flaw { slip, subject }: &Flaw, is_river: bool) -> String {
    let subject = subject.trim_end_matches([';', '{', ':', ' ']);
    let code = match subject.char_indices().nth(LONGEST_SUBJECT) {
        Some((cut, _)) => format!("`{}…`", &subject[..cut]),
        None => format!("`{subject}`"),
    };
    let jump = |offset: i64| match offset {
        0 => "k".into(),
        _ => format!("k{offset:+}").replace('-', "−"),
    };
    match *slip {
        Slip::MissingOffset(offset) if is_river => format!("A jump of {} is never tried. The rule allows k−1, k and k+1.", jump(offset)),
        Slip::ExtraOffset(offset) if is_river => format!("A jump of {} is tried too. The rule allows only k−1, k and k+1.", jump(offset)),
        Slip::MissingOffset(_) => format!("Beside {code}, one more move must be tried."),
        Slip::Comparison => format!("The test {code} is true at the wrong values. Think about the ones at its edge."),
        Slip::Operator => format!("{code} joins its parts by the wrong operator."),
        Slip::Negation => format!("The test {code} is the wrong way round."),
        Slip::Constant => format!("The value {code} is wrong there."),
        Slip::OffByOne | Slip::ExtraOffset(_) => format!("{code} is a little off, so it takes in too much or too little."),
        Slip::TooSmall if is_river => format!("{code} is too small. There can be 2,000 stones, and on n stones a jump can be n − 1."),
        Slip::TooSmall => format!("{code} is too small for the distances that are needed."),
        Slip::WrongValue => format!("{code} is not the value that belongs there."),
        Slip::IndexForItem => format!("{code} counts stones, where a position in the river is needed."),
        Slip::ItemForIndex => format!("{code} is a position in the river, where a stone's index is needed."),
        Slip::Swapped => format!("In {code}, two things are in each other's places."),
        Slip::WrongFunction => format!("{code} does not do what is needed there."),
        Slip::Direction => format!("The loop {code} runs the wrong way."),
        Slip::EndsLoop => format!("{code} ends the whole loop, though a later round may still find something."),
        Slip::KeepsLooping => format!("{code} goes on with the loop, where it must end."),
        Slip::Needless => format!("{code} should not be there: the rest is right without it."),
        Slip::Misplaced => format!("{code} runs at the wrong moment."),
        Slip::ExclusiveBranches => "A branch is skipped whenever the one before it is taken, but both may apply.".into(),
        Slip::EarlyReturn => format!("{code} leaves the function before the other choices have been tried."),
        Slip::ResultDropped => format!("What {code} finds is never passed on."),
        Slip::ResultOverwritten => format!("{code} replaces what was found before, and so loses it."),
        Slip::MissingReturn => format!("After {code}, the function ends without an answer."),
        Slip::NotPositive => format!("{code} can be 0 or less there, and nothing rules that out."),
        Slip::OutOfRange => format!("{code} can lie outside the table there, and nothing rules that out."),
        Slip::MissingKey => format!("At {code}, nothing checks that the key is there."),
        Slip::MissingOpening if is_river => "The first jump is taken for granted. It must be exactly 1, and there may be no stone at 1.".into(),
        Slip::MissingOpening => "The shortest distances need an answer of their own, before the rest.".into(),
        Slip::UncheckedSearch => format!("{code} comes from a binary search, which gives a place even if the value is not there."),
        Slip::NeverRemoved => format!("An item stays in {code} after it has been dealt with."),
        Slip::MovingBound => format!("{code} changes while the loop runs."),
        Slip::NotReduced => format!("{code} is not reduced by the modulus."),
        Slip::NarrowType => format!("The type at {code} cannot hold every value that it gets."),
        Slip::Copied => format!("{code} is a copy, so what is stored in it is lost."),
        Slip::SharedRows => format!("{code} puts one and the same object in every place, so writing to one writes to all."),
        Slip::SharedByCalls => format!("{code} sets a variable that all calls share, so a deeper call changes it."),
        Slip::MereKey => format!("{code} asks only whether the key is there, and not what it holds."),
        Slip::ArrayAsKey => format!("{code} compares arrays by identity, so it never finds an equal one."),
        Slip::NotReset => format!("{code} does not start afresh for each input."),
        Slip::SlowLookUp => format!("{code} goes through a whole list each time."),
        Slip::NoMemory => format!("{code} handles the same states again and again, since nothing remembers them."),
        Slip::NeverStored => format!("{code} is looked at, but a state that has been handled is not put into it."),
        Slip::NarrowKey if is_river => format!("With {code}, different states get the same key. A state is a stone together with the jump that landed on it."),
        Slip::NarrowKey => format!("With {code}, different states get the same key."),
        Slip::UnknownAsFalse => format!("A failure in {code} looks like no entry at all, so it is worked out again each time."),
    }
}

/// How the failing input shows it.
fn consequence(failure: &Failure) -> String {
    let shown = input(&failure.case);
    let got = match &failure.fault {
        Fault::WrongAnswer(got) => got,
        Fault::Crash(crash) => {
            return format!("On {shown}, that ends in a crash{}.", on_line(crash.line));
        }
        Fault::TimeLimit(_) | Fault::TooCostly { .. } => {
            return format!("On {shown}, that keeps it from answering in time.");
        }
        Fault::MemoryLimit(_) => return format!("On {shown}, that makes it run out of memory."),
        Fault::OutputLimit(_) => return format!("On {shown}, that makes it print too much."),
    };
    match (failure.case.input.river().map(|river| river.cross()), got) {
        (Some(Crossing::Route(route)), Value::Bool(_)) => {
            let jumps = abridged(&Vec::from_iter(route.jumps()), 6, ", ");
            format!("On {shown}, your code therefore misses the route with the jumps {jumps}.")
        }
        (Some(Crossing::Stuck(stuck)), Value::Bool(_)) => {
            format!(
                "On {shown}, your code therefore says true, though the frog gets no farther than {}.",
                stuck.at
            )
        }
        _ => format!(
            "On {shown}, your code therefore answers {} in place of {}.",
            answer(got),
            answer(&failure.case.expected)
        ),
    }
}
