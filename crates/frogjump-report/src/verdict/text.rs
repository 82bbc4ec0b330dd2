//! The report for a terminal. It fits on a screen, however long the input is, and offers flags.

use frogjump_judge::{Case, Failure};
use frogjump_terms::{CompileError, Fault};

use super::summary::{
    Acceptance, Finding, Rejection, Row, Summary, Witness, diagnosis, is_shortened, rows,
};
use super::{Report, RightAnswer};
use frogjump_lesson::screen::{BAD, FAINT, GOOD, Screen};
use frogjump_lesson::words::{counted, joined};

/// The commands that a failing file's report ends with, ready to be typed.
pub struct NextCommands {
    /// It runs the file on the failing input.
    pub debug: String,
    /// It looks for the line.
    pub hint: String,
}

impl Report {
    /// The report as text, with the `right` answer drawn in it. A compiler's message is not
    /// part of it, since that belongs on standard error.
    pub fn text(
        &self,
        right: Option<&RightAnswer>,
        next: Option<&NextCommands>,
        screen: Screen,
    ) -> String {
        let Summary { finding, versions, judged } = self.summary(screen);
        let mut paragraphs = Vec::new();
        if !versions.is_empty() {
            let count = counted(versions.len(), "version");
            let lines = versions.join("\n  ");
            paragraphs.push(format!("The file has {count}, and the last one counts.\n  {lines}"));
        }
        match finding {
            Finding::Accepted(accepted) => paragraphs.push(acceptance(accepted, screen)),
            Finding::Failed(failed) => paragraphs.extend(rejection(*failed, right, screen)),
            Finding::CompileError { .. } => {}
        }
        paragraphs.extend(judged);
        paragraphs.extend(self.failure().map(|failure| next_steps(failure, next, screen)));
        joined(paragraphs.iter().map(|paragraph| format!("{}\n", paragraph.trim_end())), "\n")
    }

    /// Only the headline of a failure, and its input and answers.
    pub(crate) fn failure_text(&self, screen: Screen) -> String {
        match self.summary(screen).finding {
            Finding::Failed(failed) => rejection(*failed, None, screen)[..2].join("\n\n"),
            _ => String::new(),
        }
    }

    /// Only the part of the text that names the mistake.
    pub fn diagnosis_text(&self) -> Option<String> {
        self.failure().and_then(diagnosis)
    }
}

/// Why a file does not compile, with the flag that helps if it lacks the function.
pub fn compile_message(CompileError { message, other_function, .. }: &CompileError) -> String {
    match other_function {
        Some(name) => {
            format!("{message}\nTo judge a function of another name, add `--function {name}`.")
        }
        None => message.clone(),
    }
}

fn acceptance(accepted: Acceptance, screen: Screen) -> String {
    let Acceptance { extent, slowest, growth, next } = accepted;
    let mut lines = vec![format!("{} {extent}", screen.paint(GOOD, "Accepted."))];
    lines.extend(slowest);
    lines.push(growth);
    lines
        .push(format!("\nNext, try \"{}\": frogjump new FILE --problem {}", next.title, next.name));
    lines.push(next.adds.into());
    lines.join("\n")
}

fn rejection(mut failed: Rejection, right: Option<&RightAnswer>, screen: Screen) -> Vec<String> {
    for (name, value) in &mut failed.rows {
        match *name {
            "your answer" if value.starts_with("none in") => *value += "; --time-limit allows more",
            "after" if value.ends_with("inputs") => *value += ", which --json lists",
            _ => {}
        }
    }
    let mut paragraphs = vec![format!("{} {}", screen.paint(BAD, failed.fault), failed.place)];
    let right = right.filter(|_| !failed.rows.is_empty());
    paragraphs.extend(Some(table(&failed.rows)).filter(|table| !table.is_empty()));
    paragraphs.extend(failed.evidence);
    paragraphs.extend(failed.caveat.map(String::from));
    paragraphs.extend(right.map(|right| right.text(screen)));
    paragraphs.extend(failed.witness.map(witness));
    paragraphs.extend(failed.diagnosis);
    paragraphs
}

fn next_steps(failure: &Failure, next: Option<&NextCommands>, screen: Screen) -> String {
    if let (Fault::TooCostly { .. }, Some(next)) = (&failure.fault, next) {
        return format!("Get a hint: {}", next.hint);
    }
    let case = &failure.case;
    let input = case.input.line();
    let shortened = screen.paint(FAINT, "The input is shortened here; --json prints all of it.");
    let look = match next {
        Some(next) if is_shortened(case) => {
            format!("{shortened}\nSee your code run: {}", next.debug)
        }
        Some(next) => format!("See your code run: {}", next.debug),
        None if is_shortened(case) => shortened,
        None if case.input.distance().is_some() => {
            format!("See it: frogjump leap {input} --tree --merged")
        }
        None if case.input.river().is_none() => String::new(),
        None => format!("Watch it: frogjump explain {input}"),
    };
    match next {
        Some(next) => format!("{look}\nFind the line: {}", next.hint),
        None => look,
    }
}

/// The input, the right answer and the solution's, one a line.
pub(crate) fn facts(case: &Case, got: &str) -> String {
    table(&rows(case, got.into()))
}

fn table(rows: &[Row]) -> String {
    joined(rows.iter().map(|(name, value)| format!("  {name:16}{value}")), "\n")
}

/// The sentence, and the list with a mark under each item that is chosen.
fn witness(Witness { sentence, items }: Witness) -> String {
    if items.iter().all(|&(_, times)| times == 0) {
        return sentence;
    }
    let mark = |times: usize| if times > 1 { format!("{times}×") } else { "↑".repeat(times) };
    let width =
        |&(item, times): &(i32, usize)| item.to_string().len().max(mark(times).chars().count()) + 2;
    let numbers = joined(items.iter().map(|it| format!("{:>1$}", it.0, width(it))), "");
    let marks = joined(items.iter().map(|it| format!("{:>1$}", mark(it.1), width(it))), "");
    format!("{sentence}\n\n{numbers}\n{marks}")
}
