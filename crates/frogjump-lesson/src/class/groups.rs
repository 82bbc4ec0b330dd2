//! Sorts a class by what went wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use frogjump_judge::Failure;
use frogjump_terms::{Fault, Slip, Value};

use super::{Nearness, Work};

/// The students with whom the same thing went wrong.
pub(super) struct Group<'a> {
    pub(super) title: &'static str,
    pub(super) members: Vec<&'a Work<'a>>,
}

/// The largest group comes first. Work that is right is in none.
pub(super) fn by_mistake<'a>(class: &'a [Work]) -> Vec<Group<'a>> {
    let mut by_title = BTreeMap::<_, Vec<_>>::new();
    for work in class {
        if let Some(title) = title(work) {
            by_title.entry(title).or_default().push(work);
        }
    }
    let mut groups =
        Vec::from_iter(by_title.into_iter().map(|(title, members)| Group { title, members }));
    groups.sort_by_key(|group| (Reverse(group.members.len()), group.members[0].nearness()));
    groups
}

fn title(work: &Work) -> Option<&'static str> {
    let flaw = work.hint().and_then(|hint| hint.mend()?.flaws.first());
    Some(match work.nearness() {
        Nearness::Right => return None,
        Nearness::RightButSlow => "Right on small inputs, but too costly on large ones",
        Nearness::OneLineSlip | Nearness::SmallSlip => kind_of_slip(flaw?.slip),
        Nearness::NoSmallMend | Nearness::Wrong => symptom(work.failure()?),
        Nearness::DoesNotCompile => "It does not compile or load",
        Nearness::NotJudged => "Nothing was judged",
    })
}

fn kind_of_slip(slip: Slip) -> &'static str {
    use Slip::*;
    match slip {
        MissingOffset(_) | ExtraOffset(_) | NotPositive => "The wrong moves are tried",
        MissingOpening => "The start is taken for granted",
        Comparison | OffByOne | TooSmall | MovingBound => "A bound or a size is off",
        OutOfRange | MissingKey | UncheckedSearch | MereKey => "A look-up is not checked",
        IndexForItem | ItemForIndex => "Indexes and positions are mixed up",
        NarrowKey | ArrayAsKey => "The memo has the wrong key",
        NoMemory | NeverStored | UnknownAsFalse | SlowLookUp => "Work is done again and again",
        EndsLoop | EarlyReturn | ExclusiveBranches => "The search gives up too early",
        ResultDropped | ResultOverwritten | MissingReturn | Copied => "A result is lost",
        SharedRows | SharedByCalls | NotReset => "Things that must be apart are shared",
        NarrowType | NotReduced => "A number grows too large",
        Operator | Negation | Constant | WrongValue | Swapped | WrongFunction => {
            "An expression has a slip"
        }
        Direction | KeepsLooping | Needless | Misplaced | NeverRemoved => {
            "The steps are not the right ones, or not in order"
        }
    }
}

/// Without a mend, all that is known is how it fails.
fn symptom(failure: &Failure) -> &'static str {
    match (&failure.fault, &failure.case.expected) {
        (Fault::WrongAnswer(Value::Bool(false)), Value::Bool(true)) => "It misses a route",
        (Fault::WrongAnswer(Value::Bool(true)), Value::Bool(false)) => {
            "It crosses a river that has no route"
        }
        (Fault::WrongAnswer(_), _) => "It gives a wrong answer",
        (Fault::Crash(_), _) => "It crashes",
        _ => "It breaks a limit on a small input",
    }
}
