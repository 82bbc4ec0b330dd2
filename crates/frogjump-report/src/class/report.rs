//! The class at a glance.

use std::collections::BTreeMap;

use frogjump_judge::Verdict;
use maud::{Markup, html};

use super::groups::{self, Group};
use super::markup::{document, paragraph, quoted, river};
use super::{Nearness, Work};
use crate::hint::DiffLine;
use crate::verdict::{answer, input};
use frogjump_lesson::words::grouped;

/// A whole HTML document. `skipped` has a sentence for each file that belongs to nobody.
pub fn report(class: &[Work], skipped: &[String]) -> String {
    let mut counts = BTreeMap::<Nearness, usize>::new();
    for work in class {
        *counts.entry(work.nearness()).or_default() += 1;
    }
    let right = Vec::from_iter(class.iter().filter(|work| work.nearness() == Nearness::Right));
    let body = html! {
        section.card {
            h2 { (grouped(class.len())) " in all" }
            ul { @for (&nearness, &count) in &counts {
                li { b { (grouped(count)) " " (nearness.in_words()) } (meaning(nearness)) }
            } }
        }
        @for group in groups::by_mistake(class) { (section(&group)) }
        @if !right.is_empty() { (section(&Group { title: "Right", members: right })) }
        @if !skipped.is_empty() {
            section.card { h2 { "Skipped" } ul { @for sentence in skipped { li { (sentence) } } } }
        }
    };
    document("The class at a glance", body)
}

fn meaning(nearness: Nearness) -> &'static str {
    match nearness {
        Nearness::RightButSlow => ": right on the small inputs, but over a limit on a larger one",
        Nearness::OneLineMistake => ": changing one line makes it pass the whole suite",
        Nearness::SmallMistakes => ": changing a few lines does",
        Nearness::NoSmallFix => ": no small change was found that fixes it, so look at its idea",
        Nearness::Wrong => ": no fix was looked for",
        Nearness::Right | Nearness::DoesNotCompile | Nearness::NotJudged => "",
    }
}

fn section(Group { title, members }: &Group) -> Markup {
    let step_of = |work: &Work| {
        let help = work.hint()?.help.as_ref()?;
        let fix = help.fixes.first()?;
        let line = DiffLine { sign: ' ', number: fix.at.as_ref()?.line };
        Some(html! { (quoted(vec![line], help)) (paragraph(&for_teacher(&fix.says))) })
    };
    let examples = members.iter().filter_map(|work| Some((&work.failure()?.case, step_of(work))));
    let example = examples.min_by_key(|(case, step)| (step.is_none(), case.input.weight()));
    html! {
        section.card {
            h2 { (title) " (" (grouped(members.len())) ")" }
            @if let Some((case, step)) = example {
                p {
                    "To show in class: on " code { (input(case)) } " the right answer is "
                    code { (answer(&case.expected)) } "."
                }
                (river(case))
                @if let Some(step) = step { (step) }
            }
            table {
                tr { th { "Who" } th { "Result" } th { "What was seen" } }
                @for work in members {
                    tr {
                        td { bdi { (work.name) } }
                        td { (work.nearness().in_words()) }
                        td { (findings(work)) @for note in &work.notes { p.hint { (note) } } }
                    }
                }
            }
        }
    }
}

fn for_teacher(sentences: &str) -> String {
    sentences.replace("your code", "the code")
}

fn findings(work: &Work) -> Markup {
    let hint = match &work.result {
        Ok(hint) => hint,
        Err(why) => return html! { p { (why) } },
    };
    match (hint.report.result(), hint.fixes().first()) {
        (Ok(Verdict::Accepted(_)), _) => {
            html! { p { "Accepted for " code { (hint.report.problem.name()) } "." } }
        }
        (Ok(Verdict::Failed(_)), Some(fix)) => {
            html! { (paragraph(&fix.look())) (paragraph(&for_teacher(&fix.says))) }
        }
        (Ok(Verdict::Failed(failure)), None) => html! {
            p { (failure.fault.verdict().replace('-', " ")) " on " code { (input(&failure.case)) } }
            @if let Some(diagnosis) = hint.report.diagnosis_text() { (paragraph(&diagnosis)) }
        },
        (Err(error), _) => html! { pre { (error.message) } },
    }
}
