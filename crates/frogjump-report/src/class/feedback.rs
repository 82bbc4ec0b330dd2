//! The page that is handed back to one student.

use frogjump_judge::Failure;
use maud::{Markup, html};

use super::markup::{document, paragraph, quoted, river};
use super::{ColouredCode, Work};
use crate::hint::{Help, Hint};
use crate::verdict::{Finding, Rejection};
use frogjump_lesson::screen::Screen;

/// A whole HTML document. It has the hint up to `level`, which runs from 0, for none, to 3.
pub fn feedback(work: &Work, code: Option<&ColouredCode>, level: usize) -> String {
    let hint = work.hint();
    let fix = hint.and_then(|hint| hint.fixes().first()).filter(|_| level > 0);
    let hinted = fix.map_or(&[][..], |fix| &fix.lines);
    let faulty = hint.and_then(|hint| match hint.report.result() {
        Ok(_) => hint.report.failure()?.fault.line(),
        Err(error) => error.line,
    });
    let mark = |number: usize| match number {
        _ if hinted.contains(&number) => "hinted",
        _ if faulty == Some(number) => "faulty",
        _ => "",
    };
    let levels = hint.and_then(|hint| hint.help.as_ref()).map(levels).unwrap_or_default();
    let body = html! {
        section.card {
            @match &work.result {
                Ok(hint) => (verdict(hint, level)),
                Err(why) => { h2.wrong { "Nothing was judged." } pre { (why) } }
            }
            @if let Some(judged) = hint.and_then(|it| it.report.summary(Screen::PLAIN).judged) { p { (judged) } }
            @for note in &work.notes { p.hint { (note) } }
        }
        @if level > 0 && !levels.is_empty() {
            section.card { h2 { "Hint" } @for shown in levels.iter().take(level) { (shown) } }
        }
        @if let Some(code) = code {
            section.card { h2 { bdi { (work.file) } } (listing(code, mark)) }
        }
    };
    document(&work.name, body)
}

fn verdict(hint: &Hint, level: usize) -> Markup {
    match hint.report.summary(Screen::PLAIN).finding {
        Finding::Accepted(accepted) => html! {
            h2.right { "Accepted. " (accepted.extent) }
            (paragraph(&accepted.growth))
        },
        Finding::Failed(rejection) => {
            let failure = hint.report.failure().expect("it failed");
            failed(&rejection, failure, level)
        }
        Finding::CompileError { message, .. } => html! {
            h2.wrong { "It does not compile or load." }
            pre { (message) }
        },
    }
}

fn failed(rejection: &Rejection, failure: &Failure, level: usize) -> Markup {
    let Rejection { fault, place, rows, witness, evidence, caveat, diagnosis, .. } = rejection;
    // A diagnosis says what is wrong, which is the second level of a hint.
    let diagnosis = diagnosis.as_deref().filter(|_| level >= 2);
    html! {
        h2.wrong { (fault) " " (place) }
        dl { @for (name, value) in rows { dt { (name) } dd { (value) } } }
        @if let Some(witness) = witness { p { (witness.sentence) } }
        @if let Some(evidence) = evidence { pre { (evidence) } }
        @for text in caveat.iter().copied().chain(diagnosis) { (paragraph(text)) }
        (river(&failure.case))
    }
}

fn levels(help: &Help) -> Vec<Markup> {
    let sentences = help
        .sentences()
        .into_iter()
        .map(|it| html! { @for text in it.lines() { (paragraph(text)) } });
    let change = help.fixes.first().map(|fix| quoted(fix.diff(&help.text), help));
    sentences.chain(change).collect()
}

/// `mark` gives the class of each line, by its number.
fn listing(code: &ColouredCode, mark: impl Fn(usize) -> &'static str) -> Markup {
    let mut letters = code.colours.chars();
    let coloured =
        Vec::from_iter(code.text.chars().map(|character| {
            (character, letters.nth(character.len_utf16() - 1).map_or("", class_of))
        }));
    let lines = coloured.split_inclusive(|&(character, _)| character == '\n');
    html! {
        pre { @for (number, line) in (1..).zip(lines) {
            span class=(mark(number)) {
                span.margin { (format!("{number:3}  ")) }
                @for run in line.chunk_by(|a, b| a.1 == b.1) {
                    span class=(run[0].1) { (String::from_iter(run.iter().map(|it| it.0))) }
                }
            }
        } }
    }
}

fn class_of(letter: char) -> &'static str {
    let classes = ["keyword", "type", "function", "string", "number", "comment"];
    classes.into_iter().find(|class| class.starts_with(letter)).unwrap_or("")
}
