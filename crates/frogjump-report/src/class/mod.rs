//! What a teacher gets from grading: a report on the class, and a page to hand back to each student.

mod feedback;
mod groups;
mod markup;
mod report;

use frogjump_judge::{Failure, Verdict};
use frogjump_terms::Fault;

use crate::hint::{Help, Hint};
pub use feedback::feedback;
pub use report::report;

/// A limit that is broken on a larger input counts only once inputs of up to this size have passed.
const SMALL_INPUT: u64 = 16;

/// One student's work, or one file.
pub struct Work<'a> {
    /// The student's name, or else the file's.
    pub name: String,
    /// The file that counted.
    pub file: String,
    /// What the judge found, or why nothing was judged.
    pub result: Result<&'a Hint, String>,
    /// Sentences on how it was judged, and on the files that were not.
    pub notes: Vec<String>,
}

/// A source file, with a letter for the colour of each UTF-16 unit.
pub struct ColouredCode {
    /// The source.
    pub text: String,
    /// The letters, which the runner works out.
    pub colours: String,
}

/// How near the work is to being right, as far as the runs show. It is no mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nearness {
    /// The suite accepts it.
    Right,
    /// It is right on the small inputs, and breaks the limit on time or memory on a larger one.
    RightButSlow,
    /// A change to one line makes it right.
    OneLineMistake,
    /// A small change to several lines does.
    SmallMistakes,
    /// No small change was found that does, so the idea may be wrong.
    NoSmallFix,
    /// It fails, and no change was looked for.
    Wrong,
    /// It could not be built or loaded.
    DoesNotCompile,
    /// There was nothing to judge, or no way to judge it.
    NotJudged,
}

impl Nearness {
    /// `None` stands for work that was not judged.
    pub fn of(hint: Option<&Hint>) -> Self {
        let Some(Hint { report, help }) = hint else { return Self::NotJudged };
        match (report.result(), help) {
            (Err(_), _) => Self::DoesNotCompile,
            (Ok(Verdict::Accepted(_)), _) => Self::Right,
            (Ok(Verdict::Failed(failure)), _) if is_only_slow(failure) => Self::RightButSlow,
            (_, Some(help)) if help.accepted_text().is_none() => Self::NoSmallFix,
            (_, Some(help)) if is_one_line(help) => Self::OneLineMistake,
            (_, Some(_)) => Self::SmallMistakes,
            (_, None) => Self::Wrong,
        }
    }

    /// Its name in JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::RightButSlow => "right-but-slow",
            Self::OneLineMistake => "one-line-slip",
            Self::SmallMistakes => "small-slip",
            Self::NoSmallFix => "no-small-mend",
            Self::Wrong => "wrong",
            Self::DoesNotCompile => "does-not-compile",
            Self::NotJudged => "not-judged",
        }
    }

    fn in_words(self) -> String {
        match self {
            Self::OneLineMistake => "one-line mistake".into(),
            Self::SmallMistakes => "small mistakes".into(),
            Self::NoSmallFix => "no small fix".into(),
            _ => self.name().replace('-', " "),
        }
    }
}

fn is_one_line(help: &Help) -> bool {
    let [fix] = &help.fixes[..] else { return false };
    let diff = fix.diff(&help.text);
    ['+', '-'].iter().all(|&sign| diff.iter().filter(|line| line.sign == sign).count() <= 1)
}

fn is_only_slow(failure: &Failure) -> bool {
    let broke_a_limit = matches!(failure.fault, Fault::TimeLimit(_) | Fault::MemoryLimit(_));
    broke_a_limit && failure.case.input.weight() > SMALL_INPUT
        || matches!(failure.fault, Fault::TooCostly { .. })
}

impl Work<'_> {
    fn hint(&self) -> Option<&Hint> {
        self.result.as_ref().ok().copied()
    }

    fn nearness(&self) -> Nearness {
        Nearness::of(self.hint())
    }

    fn failure(&self) -> Option<&Failure> {
        self.hint()?.report.failure()
    }
}
