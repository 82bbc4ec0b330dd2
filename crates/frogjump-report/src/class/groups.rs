//! Sorts a class by its first mistakes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use frogjump_judge::Failure;
use frogjump_terms::{Fault, Mistake, Value};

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
    let first_fix = work.hint().and_then(|hint| hint.fixes().first());
    Some(match (work.nearness(), first_fix) {
        (Nearness::Right, _) => return None,
        (_, Some(fix)) => kind_of_mistake(fix.kind),
        (Nearness::RightButSlow, _) => "Right on small inputs, but too costly on large ones",
        (Nearness::DoesNotCompile, _) => "It does not compile or load",
        (Nearness::NotJudged, _) => "Nothing was judged",
        _ => symptom(work.failure()?),
    })
}

fn kind_of_mistake(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::Bound => "A bound is off by one",
        Mistake::Size => "A table or a cap has the wrong size",
        Mistake::Start => "A first value or a base case is wrong",
        Mistake::Test => "A test asks the wrong thing",
        Mistake::Check => "A check is missing",
        Mistake::Value => "The wrong value is used",
        Mistake::Choice => "The wrong moves are tried",
        Mistake::Order => "A step comes at the wrong moment",
        Mistake::GivesUp => "The search gives up too early",
        Mistake::Lost => "A result is lost",
        Mistake::Shared => "Things that must be apart are shared",
        Mistake::Overflow => "A number grows too large",
        Mistake::Key => "The memo has the wrong key",
        Mistake::Repeats => "Work is done again and again",
    }
}

/// Without a fix, all that is known is how it fails.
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
