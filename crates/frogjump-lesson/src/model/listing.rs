//! The code that a run is shown against, and the line of it that each step belongs to.

use frogjump::jump::textbook::{Method, Step};
use serde::Serialize;

use super::{MethodLesson, is_code};
use crate::Language;

/// A method's pseudocode, its model solution in one language, or a learner's own code.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[doc(hidden)]
pub struct Listing {
    /// A language's name, `pseudocode` or `yours`.
    pub name: &'static str,
    title: &'static str,
    /// Only a model solution has one.
    #[serde(skip)]
    pub language: Option<Language>,
    pub lines: Vec<String>,
    /// Only an exported page has them. A served one asks for them when it shows the listing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub colours: Option<String>,
    /// A step on line n is shown on line `line_numbers[n - 1]` of this listing. Both count from 1.
    line_numbers: Vec<usize>,
}

impl Listing {
    /// The method's model solution in `language` if it has one, and otherwise its pseudocode.
    pub(crate) fn new(method: Method, language: Option<Language>) -> Self {
        let model = language.and_then(|language| Self::of_model(method, language));
        model.unwrap_or_else(|| Self::plain("pseudocode", "Pseudocode", method.pseudocode()))
    }

    /// The pseudocode, and then any model solution in each language.
    pub(crate) fn all(method: Method) -> Vec<Self> {
        let models = Language::ALL.into_iter().filter_map(|it| Self::of_model(method, it));
        [Self::new(method, None)].into_iter().chain(models).collect()
    }

    /// Code whose own line numbers are those that the steps name.
    pub fn plain(name: &'static str, title: &'static str, lines: &[&str]) -> Self {
        let line_numbers = (1..=lines.len()).collect();
        let lines = lines.iter().map(|&line| line.into()).collect();
        Self { name, title, language: None, lines, colours: None, line_numbers }
    }

    fn of_model(method: Method, language: Language) -> Option<Self> {
        let lesson = MethodLesson::of(method)?;
        let model = super::Model::find(frogjump_judge::USUAL_PROBLEM.name(), method).ok()?;
        let lines: Vec<&str> = model.source(language).lines().collect();
        let number_of = |landmark: &str| {
            let index = lines.iter().position(|line| line.contains(landmark));
            index.expect("a test finds each landmark") + 1
        };
        Some(Self {
            language: Some(language),
            line_numbers: (lesson.landmarks)(language).into_iter().map(number_of).collect(),
            ..Self::plain(language.name(), language.title(), &lines)
        })
    }

    /// The number of the line that `step` belongs to, from 1.
    pub(crate) fn line_of(&self, step: Step) -> usize {
        self.line_numbers[usize::from(step.line) - 1]
    }

    /// Up to `count` numbered lines around line `marked`, without comments and blank lines. If the
    /// lines of all steps fit, it gives the same ones whichever is marked.
    pub(crate) fn excerpt(&self, marked: Option<usize>, count: usize) -> Vec<(usize, &str)> {
        let numbered = (1..).zip(self.lines.iter().map(String::as_str));
        let code = Vec::from_iter(numbered.filter(|(_, line)| is_code(line)));
        let place_of = |number: usize| code.partition_point(|&(other, _)| other < number);
        let places = self.line_numbers.iter().map(|&number| place_of(number));
        let first = places.clone().min().unwrap_or(0);
        let last = places.max().unwrap_or(0);
        let middle = match marked {
            Some(number) if last - first >= count => place_of(number),
            _ => (first + last).div_ceil(2),
        };
        let start = middle.saturating_sub(count / 2).min(code.len().saturating_sub(count));
        code.into_iter().skip(start).take(count).collect()
    }

    /// The line of this number, without its indent.
    pub(crate) fn code_at(&self, number: usize) -> &str {
        self.lines[number - 1].trim_start()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::methods::LESSONS;

    #[test]
    fn each_line_of_pseudocode_has_exactly_one_line_in_each_model() {
        for &MethodLesson { method, landmarks, .. } in LESSONS {
            for language in Language::ALL {
                let lines = Listing::new(method, Some(language)).lines;
                assert_eq!(landmarks(language).len(), method.pseudocode().len());
                for landmark in landmarks(language) {
                    let found = lines.iter().filter(|line| line.contains(landmark)).count();
                    assert_eq!(found, 1, "{landmark} in {method:?}, {language:?}");
                }
            }
        }
    }
}
