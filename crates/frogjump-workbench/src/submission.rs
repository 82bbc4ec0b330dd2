//! A source file, the problem that it solves, and the versions of its solution.

use std::time::Duration;

use frogjump_judge::{PROBLEMS, Problem, USUAL_PROBLEM, other_puzzle};
use frogjump_report::class::ColouredCode;
use frogjump_runner::{DEFAULT_EXPORT, Entry, Function, Outline, ParsedFile, Purpose, Unit};
use frogjump_terms::{CompileError, Language, Signature};

const MOST_FUNCTIONS_LISTED: usize = 12;
/// Each version is built and judged, so each takes as long as a file of its own.
const MAX_VERSIONS: usize = 16;

/// What the user has said about a file. What is not given is found from the file.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    /// The problem that it solves.
    pub problem: Option<&'static dyn Problem>,
    /// The name of the function to call, or `Class.name`.
    pub function: Option<&'a str>,
}

impl Wanted<'_> {
    /// The problem, where there is no function whose name could tell.
    pub fn usual_problem(&self) -> &'static dyn Problem {
        self.problem.unwrap_or(USUAL_PROBLEM)
    }
}

/// A source file that has a function to judge.
pub struct Submission {
    whole: ParsedFile,
    /// What lies between an editor plug-in's markers, if that holds the function.
    marked: Option<ParsedFile>,
    /// The function that the user named.
    named_function: Option<String>,
    problem: &'static dyn Problem,
    /// One for each version, in the order of the text.
    entries: Vec<Entry>,
    /// The inputs that an editor plug-in keeps in comments, each with its line.
    pub(crate) commented_inputs: Vec<(usize, String)>,
}

impl Submission {
    /// Finds the function to judge. If an editor plug-in's markers hold one, only that part counts.
    pub fn new(whole: ParsedFile, wanted: Wanted) -> Result<Self, CompileError> {
        let commented_inputs = whole.commented_inputs();
        let marked = whole.marked_part().filter(|part| find_solution(part, wanted).is_ok());
        let (problem, entries) = find_solution(marked.as_ref().unwrap_or(&whole), wanted)?;
        if entries.len() > MAX_VERSIONS {
            let message = format!(
                "The file has {} versions of the solution, and the limit is {MAX_VERSIONS}.",
                entries.len()
            );
            return Err(CompileError { message, ..CompileError::default() });
        }
        let named_function = wanted.function.map(String::from);
        Ok(Self { whole, marked, named_function, problem, entries, commented_inputs })
    }

    /// The same file with another text, if that still has the function to judge.
    pub(crate) fn with_text(&self, text: String) -> Option<Self> {
        let wanted =
            Wanted { problem: Some(self.problem), function: self.named_function.as_deref() };
        Self::new(self.whole.with_text(text).ok()?, wanted).ok()
    }

    /// Another `text` of the file, in the user's own bytes wherever it has not changed.
    pub fn bytes_with(&self, text: &str) -> Vec<u8> {
        self.whole.bytes_with(text)
    }

    /// The file as the user has it, with whatever lies outside the markers.
    pub(crate) fn whole_file(&self) -> &ParsedFile {
        &self.whole
    }

    /// Says which part of the file is judged, if it is not the whole.
    pub(crate) fn remark_on_markers(&self) -> Option<String> {
        let part = self.marked.as_ref()?;
        let loss =
            self.whole.lost_by_markers(part).map_or(String::new(), |loss| format!(" {loss}"));
        Some(format!("Only the code between the editor's markers was judged.{loss}"))
    }

    /// What the user should know about code that is left out.
    pub(crate) fn remarks(&self, has_failed: bool) -> impl Iterator<Item = String> {
        let has_loss = |part: &ParsedFile| self.whole.lost_by_markers(part).is_some();
        let may_be_cause = has_failed && self.marked.as_ref().is_some_and(has_loss);
        let on_classes = self.file().later_namesakes(&self.entries).into_iter().map(|line| {
            format!(
                "the class on line {line} was left out: it has the same name as the one with `{}`, \
                 so LeetCode would not accept the two together",
                self.function()
            )
        });
        self.remark_on_markers().filter(|_| may_be_cause).into_iter().chain(on_classes)
    }

    /// The part that is judged.
    fn file(&self) -> &ParsedFile {
        self.marked.as_ref().unwrap_or(&self.whole)
    }

    /// The problem that it solves.
    pub fn problem(&self) -> &'static dyn Problem {
        self.problem
    }

    /// How many times the file defines its solution.
    pub fn versions(&self) -> usize {
        self.entries.len()
    }

    /// The index of the version that counts.
    pub(crate) fn last_version(&self) -> usize {
        self.entries.len() - 1
    }

    /// The [colours](frogjump_runner::colours) of the part that is judged.
    pub fn colours(&self) -> String {
        frogjump_runner::colours(self.language(), self.text())
    }

    /// The whole file, to be shown to its author.
    pub fn listing(&self) -> ColouredCode {
        let text = self.whole.text();
        ColouredCode { text: text.into(), colours: frogjump_runner::colours(self.language(), text) }
    }

    pub(crate) fn language(&self) -> Language {
        self.file().language()
    }

    /// The name of the function that is called.
    pub fn function(&self) -> &str {
        &self.entries[self.last_version()].name
    }

    pub(crate) fn text(&self) -> &str {
        self.file().text()
    }

    pub(crate) fn multipliers(&self) -> Vec<u64> {
        self.file().multipliers()
    }

    pub(crate) fn first_line(&self, version: usize) -> usize {
        self.file().outline().first_line(&self.entries[version], &self.entries)
    }

    pub(crate) fn unit(&self, version: usize, purpose: Purpose, time_limit: Duration) -> Unit {
        self.file().unit(&self.entries, version, self.problem.signature(), purpose, time_limit)
    }
}

/// The problem, and each version of its solution.
fn find_solution(
    file: &ParsedFile,
    wanted: Wanted,
) -> Result<(&'static dyn Problem, Vec<Entry>), CompileError> {
    let outline = file.outline();
    let usual_problem = wanted.usual_problem();
    let signature = usual_problem.signature();
    if let Some(name) = wanted.function {
        let own_name = name.rsplit(['.', ':']).next().unwrap_or(name);
        let by_name = PROBLEMS.iter().find(|it| it.signature().names.contains(&own_name));
        let problem = wanted.problem.or(by_name.copied()).unwrap_or(usual_problem);
        let entries = outline.defined(&[name], problem.signature());
        if entries.is_empty() {
            let message =
                format!("There is no function `{name}` of {}.", arguments(problem.signature()));
            return Err(nothing_to_call(message, outline, problem.signature()));
        }
        return Ok((problem, entries));
    }
    for is_defined in [true, false] {
        for &named in [usual_problem].iter().chain(PROBLEMS) {
            let (names, problem) = (named.signature().names, wanted.problem.unwrap_or(named));
            let entries = if is_defined {
                outline.defined(names, problem.signature())
            } else {
                outline.only_mentioned(names)
            };
            if !entries.is_empty() {
                return Ok((problem, entries));
            }
        }
    }
    let parameters = Vec::from_iter(outline.functions().into_iter().map(|it| it.parameters));
    let other = other_puzzle(&parameters, &outline.mentions);
    let exported = outline.defined(&[DEFAULT_EXPORT], signature);
    if other.is_none() && !exported.is_empty() {
        return Ok((usual_problem, exported));
    }
    let other = other.map_or(String::new(), |other| format!("{other}\n"));
    let declaration = file.language().declaration(signature);
    let place = if file.language() == Language::Python { " in `class Solution`" } else { "" };
    let message = format!("{other}There is nothing to call: define `{declaration}`{place}.");
    Err(nothing_to_call(message, outline, signature))
}

fn arguments(signature: Signature) -> &'static str {
    if signature.parameter_names.len() == 1 { "one argument" } else { "two arguments" }
}

/// Adds the functions that the file does have to a message.
fn nothing_to_call(mut message: String, outline: &Outline, signature: Signature) -> CompileError {
    let functions = outline.functions();
    let other_function =
        functions.iter().find(|it| it.can_be_judged(signature)).map(|it| it.entry.name.clone());
    message += if functions.is_empty() {
        "\nThe file defines no function."
    } else {
        "\nThe file defines:"
    };
    for Function { entry, line, parameters, .. } in functions.iter().take(MOST_FUNCTIONS_LISTED) {
        message += &format!("\n  line {line}: {}({})", entry.path("."), parameters.join(", "));
    }
    if !functions.is_empty()
        && functions.iter().all(|it| !it.takes(signature.parameter_names.len()))
    {
        message += &format!("\nNone of them takes just {}.", arguments(signature));
    }
    CompileError { message, other_function, ..CompileError::default() }
}
