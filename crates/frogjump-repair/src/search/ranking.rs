//! Puts first the patches that fit a failure.

use frogjump_judge::Failure;
use frogjump_terms::{CrashKind, Fault, Mistake};

use crate::patch::Patch;

/// Orders patches by cost, and then by the `suspicion` of their lines.
///
/// One that fits the failure counts as a class cheaper, and one that cannot be its cause as the dearest.
pub(super) fn sort(patches: &mut [Patch], failure: &Failure, suspicion: impl Fn(usize) -> f64) {
    let (likely, unlikely) = kinds_for(failure);
    let class = |patch: &Patch| match patch.cost as i32 {
        cost if likely.contains(&patch.mistake) => cost - 1,
        cost if unlikely.contains(&patch.mistake) => cost + 2,
        cost => cost,
    };
    patches.sort_by(|a, b| {
        class(a).cmp(&class(b)).then(suspicion(b.line).total_cmp(&suspicion(a.line)))
    });
}

/// The kinds of mistake that often fail in this way, and those that hardly can.
fn kinds_for(failure: &Failure) -> (&'static [Mistake], &'static [Mistake]) {
    use Mistake::*;
    match &failure.fault {
        _ if matches!(failure.repeats, frogjump_judge::Repeats::After(_)) => (&[Shared], &[]),
        Fault::Crash(crash) => match crash.kind {
            CrashKind::Overflow => (&[Overflow], &[Repeats]),
            CrashKind::NoAnswer => (&[Lost], &[Repeats, Overflow]),
            _ => (&[Size, Check], &[Overflow]),
        },
        Fault::WrongAnswer(_) if failure.case.is_light() => (&[], &[Repeats, Overflow]),
        Fault::WrongAnswer(_) => (&[Size, Key, Overflow], &[Repeats]),
        _ if failure.case.is_light() => (&[Check], &[Overflow]),
        _ => (&[Repeats, Size], &[Overflow]),
    }
}
