//! Tells how well a file fits the task, so that the solution can be picked from a student's files.

use std::path::Path;

use frogjump_judge::{PROBLEMS, other_puzzle};
use frogjump_runner::{DEFAULT_EXPORT, Function, ParsedFile};
use frogjump_terms::{CompileError, Language, Signature};

use crate::submission::{Submission, Wanted};

/// Why a file may be the solution, the best reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It defines the function that was asked for.
    Defines,
    /// It only uses that name. The function may be in another file, or hidden by a syntax error.
    Uses,
    /// It defines the function of another of our problems.
    SolvesAnother,
    /// It has none of the usual names, but exactly one function could take the input.
    OtherName,
}

/// A file that can be judged.
pub(super) struct Candidate {
    /// The file, with the function that would be called.
    pub(super) submission: Submission,
    /// Why it may be the solution.
    pub(super) fit: Fit,
}

impl Candidate {
    /// The error says why there is nothing to judge in the file.
    pub(super) fn new(file: ParsedFile, wanted: Wanted) -> Result<Self, CompileError> {
        let outline = file.outline();
        let usual = wanted.usual_problem().signature();
        let defines = |it: Signature| !outline.defined(it.names, it).is_empty();
        let named = wanted.function.filter(|name| !outline.defined(&[name], usual).is_empty());
        let mut function = named.map(String::from);
        let fit = if named.is_some() || defines(usual) {
            Fit::Defines
        } else if !outline.only_mentioned(usual.names).is_empty() {
            Fit::Uses
        } else if PROBLEMS.iter().any(|problem| defines(problem.signature())) {
            Fit::SolvesAnother
        } else {
            function = only_fitting_function(&file, wanted);
            Fit::OtherName
        };
        let submission = Submission::new(file, Wanted { function: function.as_deref(), ..wanted })?;
        Ok(Self { submission, fit })
    }
}

fn only_fitting_function(file: &ParsedFile, wanted: Wanted) -> Option<String> {
    let functions = file.outline().functions();
    let parameters = Vec::from_iter(functions.iter().map(|it| it.parameters.clone()));
    if other_puzzle(&parameters, &file.outline().mentions).is_some() {
        return None;
    }
    let signature = wanted.usual_problem().signature();
    let fits = |it: &&Function| it.could_take(signature) && it.entry.name != DEFAULT_EXPORT;
    let mut fitting = Vec::from_iter(functions.iter().filter(fits));
    // Where types do not tell a solution from its helpers, the name of the parameter may.
    if fitting.len() > 1 {
        fitting.retain(|it| it.parameters[0] == signature.parameter_names[0]);
    }
    match fitting[..] {
        [only] => Some(only.entry.name.clone()),
        _ => None,
    }
}

/// The language in which a text holds a solution with the fewest syntax errors, if there is one.
pub(super) fn language_of_text(bytes: &[u8], wanted: Wanted) -> Option<Language> {
    // C++ comes last, since its grammar also takes a good deal of JavaScript and Java.
    const STRICTEST_FIRST: [Language; 5] =
        [Language::Python, Language::JavaScript, Language::Rust, Language::Java, Language::Cpp];
    let unparsed_in = |language: Language| {
        let name = Path::new("text").with_extension(language.extensions()[0]);
        let file = ParsedFile::from_bytes(&name, bytes).ok()?;
        let unparsed = file.unparsed_bytes();
        // Prose may name the function, and may happen to parse as a function of another name.
        match Candidate::new(file, wanted).ok()?.fit {
            Fit::Defines | Fit::SolvesAnother => Some(unparsed),
            Fit::OtherName => (unparsed == 0).then_some(0),
            Fit::Uses => None,
        }
    };
    let readings = STRICTEST_FIRST.into_iter().filter_map(|it| Some((it, unparsed_in(it)?)));
    readings.min_by_key(|&(_, unparsed)| unparsed).map(|(language, _)| language)
}

#[cfg(test)]
mod tests {
    use frogjump_lesson::model::Model;

    use super::*;

    #[test]
    fn a_text_is_read_in_its_own_language_and_prose_in_none() {
        let model = Model::find("cross", frogjump::jump::textbook::Method::Memo).unwrap();
        for language in Language::ALL {
            let found = language_of_text(model.source(language).as_bytes(), Wanted::default());
            assert_eq!(found, Some(language));
        }
        let prose = b"My canCross(stones) is in the other file. I ran out of time (sorry).";
        assert_eq!(language_of_text(prose, Wanted::default()), None);
    }

    #[test]
    fn a_function_of_another_name_is_taken_only_if_it_alone_fits() {
        let chosen = |name: &str, source: &str| {
            let file = ParsedFile::from_bytes(name.as_ref(), source.as_bytes()).unwrap();
            let candidate = Candidate::new(file, Wanted::default()).ok()?;
            Some(candidate.submission.function().to_owned())
        };
        let typed = "int twice(int x) { return x; } bool go(vector<int>& v) { return true; }";
        assert_eq!(chosen("a.cpp", typed).unwrap(), "go");
        assert_eq!(chosen("a.py", "def f(x): pass\ndef go(stones): pass").unwrap(), "go");
        assert_eq!(chosen("a.py", "def f(x): pass\ndef g(y): pass"), None);
    }
}
