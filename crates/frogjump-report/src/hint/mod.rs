//! A hint: where to look, what happens there, and the change. With no fix, what was seen.

mod fix;
mod sentences;
mod text;

use frogjump_judge::{Failure, Idea};
use serde::{Deserialize, Serialize};

use crate::verdict::{CheckJson, Report, input};
pub(crate) use fix::DiffLine;
pub use fix::{At, Fix};
pub use sentences::{explanation, what_happens};

/// What `hint` found.
pub struct Hint {
    /// The verdict on the file as it is.
    pub report: Report,
    /// There is none for a file that is right or does not compile, or if none was asked for.
    pub help: Option<Help>,
}

/// The help that a failing file gets.
#[derive(Serialize, Deserialize)]
pub struct Help {
    /// The file as it is.
    pub text: String,
    /// In the order in which to make them.
    pub fixes: Vec<Fix>,
    /// The lines of the file that the fixes change, all together.
    pub lines: Vec<usize>,
    /// Three steps to go on with, unless the fixes lead to an accepted file.
    pub steps: Option<[String; 3]>,
}

impl Help {
    /// The steps for a file that no fix was found for. What was `seen` comes before any `idea`.
    pub fn steps(failure: &Failure, seen: Vec<String>, idea: Option<Idea>) -> [String; 3] {
        let mut seen = sentences::fault(failure).into_iter().chain(seen);
        let by_hand = format!(
            "Work out {} by hand, and write down each value that you need.",
            input(&failure.case)
        );
        let compare = "Go through your own run step by step, and find the first value that differs from yours.";
        match idea {
            Some([question, idea, plan]) => [
                Vec::from_iter(seen.take(1).chain([question.into()])).join("\n"),
                idea.into(),
                plan.into(),
            ],
            None => {
                let mut steps = [seen.next(), seen.next(), Some(by_hand), Some(compare.into())]
                    .into_iter()
                    .flatten();
                let last = "Try your own small inputs too. The smallest that fails is the easiest to follow.";
                std::array::from_fn(|_| steps.next().unwrap_or(last.into()))
            }
        }
    }

    /// The text after every fix, if that is accepted.
    pub fn accepted_text(&self) -> Option<&str> {
        self.fixes.last().filter(|fix| fix.is_accepted()).map(|fix| &*fix.source)
    }
}

/// What `hint --json` prints.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintJson<'a> {
    #[serde(flatten)]
    check: CheckJson<'a>,
    #[serde(rename = "mend")]
    #[cfg_attr(test, ts(skip))]
    all_fixes: Option<AllFixes<'a>>,
    #[cfg_attr(test, ts(as = "Vec<Fix>"))]
    fixes: &'a [Fix],
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, as = "Option<[String; 3]>"))]
    idea: Option<&'a [String; 3]>,
}

#[derive(Serialize)]
struct AllFixes<'a> {
    lines: &'a [usize],
    says: String,
    source: &'a str,
}

impl Hint {
    /// The fixes, in the order in which to make them.
    pub fn fixes(&self) -> &[Fix] {
        self.help.as_ref().map_or(&[], |help| &help.fixes)
    }

    /// The help, if its fixes lead to an accepted file.
    pub fn complete_help(&self) -> Option<&Help> {
        self.help.as_ref().filter(|help| help.accepted_text().is_some())
    }

    /// The hint for a program. It holds every level.
    pub fn json(&self) -> HintJson<'_> {
        let all_fixes = self.help.as_ref().and_then(|help| {
            let says = Vec::from_iter(help.fixes.iter().map(|fix| &*fix.says)).join("\n");
            Some(AllFixes { lines: &help.lines, says, source: help.accepted_text()? })
        });
        let idea = self.help.as_ref().and_then(|help| help.steps.as_ref());
        HintJson { check: self.report.json(), all_fixes, fixes: self.fixes(), idea }
    }
}
