//! The learner's own cases: one input a line, or as leetgo and LeetCode show them.
//!
//! ```text
//! [0,1,3]        input:         Input
//! 0 1 2 4        [0,1,3]        stones =
//!                output:        [0,1,3]
//!                true           Output
//!                               false
//!                               Expected
//!                               true
//! ```

use frogjump::jump::River;
use frogjump_terms::{Takes, Value};

use crate::{Case, Problem, lists, signed};

/// The kind of every case that the learner gave.
const KIND: &str = "your own";

/// The cases in a file.
#[derive(Debug, Default)]
pub struct OwnCases {
    /// Each with the right answer, whatever the file expects.
    pub cases: Vec<Case>,
    /// A sentence for each answer that the file expects and that is not right.
    pub notes: Vec<String>,
    /// Whether the file puts `input:` and `output:` before its values.
    is_labelled: bool,
}

/// What the next value in a file is.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Input,
    /// The expected answer or, if one of those follows, what the learner's code gave.
    Output,
    Expected,
    /// Text that runs to the next label.
    Remark,
}

const LABELS: [(&str, Field); 8] = [
    ("last executed input", Field::Input),
    ("input", Field::Input),
    ("output", Field::Output),
    ("expected output", Field::Expected),
    ("expected", Field::Expected),
    ("stdout", Field::Remark),
    ("explanation", Field::Remark),
    ("use testcase", Field::Remark),
];

impl OwnCases {
    /// Reads a file's text. An error names the line.
    pub fn read(problem: &dyn Problem, text: &str) -> Result<Self, String> {
        let mut own = Self::default();
        // For each case, the last answer that follows it, with its line.
        let mut answers: Vec<Option<(usize, &str)>> = Vec::new();
        let mut field = Field::Input;
        // A list that waits for the number on the next line.
        let mut begun = String::new();
        let has_two_arguments = problem.signature().takes == Takes::ListAndNumber;
        let text = text.replace("\r\n", "\n");
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            let (label, value) = split_label(line.trim());
            own.is_labelled |= label.is_some();
            field = label.unwrap_or(field);
            if value.is_empty() || value.starts_with('#') || value.starts_with("//") {
                continue;
            }
            match (field, answers.last_mut()) {
                (Field::Input, _) if value.ends_with('=') => {}
                (Field::Input, _)
                    if has_two_arguments && begun.is_empty() && value.ends_with(']') =>
                {
                    begun = value.into();
                }
                (Field::Input, _) => {
                    let case = Self::case(problem, &(std::mem::take(&mut begun) + value));
                    own.cases.push(case.map_err(|why| format!("line {number}: {why}"))?);
                    answers.push(None);
                }
                (Field::Remark, _) => {}
                (_, None) => {
                    return Err(format!("line {number}: this answer has no input before it"));
                }
                (_, Some(answer)) => (*answer, field) = (Some((number, value)), Field::Input),
            }
        }
        if !begun.is_empty() {
            return Err("at its end: the last list has no number after it".into());
        }
        for (case, answer) in own.cases.iter().zip(answers) {
            let Some((number, text)) = answer else { continue };
            let returns = problem.signature().returns;
            let said = Value::parse_printed(text, returns)
                .ok_or_else(|| format!("line {number}: the answer must be {returns}"))?;
            if !problem.accepts(case, &said) {
                let right = &case.expected;
                own.notes.push(format!(
                    "line {number} expects {said}, which is wrong: the correct answer is {right}"
                ));
            }
        }
        Ok(own)
    }

    /// The case for one input as people write it, such as `stones = [0,1,3]` or `n = 5`.
    pub fn case(problem: &dyn Problem, text: &str) -> Result<Case, String> {
        let numbers = match problem.takes_river() {
            true => signed(text.parse::<River>().map_err(|error| error.message())?.stones()),
            false => lists::read(text, problem.signature())?,
        };
        Self::of_numbers(problem, numbers)
    }

    /// The case for numbers that the learner gave, or why the problem does not allow them.
    pub fn of_numbers(problem: &dyn Problem, numbers: Vec<i64>) -> Result<Case, String> {
        let case = problem.case(KIND, numbers);
        case.ok_or_else(|| {
            format!("that input is outside the problem's limits: {}", problem.description().allowed)
        })
    }

    /// The lines to add to this file for `case`, in the file's own form, unless it has the case.
    pub fn lines_to_add(&self, case: &Case) -> Vec<String> {
        let input = Vec::from_iter(case.input.arguments().map(|(_, value)| value.to_string()));
        match self.is_labelled {
            _ if self.cases.iter().any(|known| known.input == case.input) => Vec::new(),
            true => {
                let output = vec!["output:".into(), case.expected.to_string()];
                [vec![String::new(), "input:".into()], input, output].concat()
            }
            false => input,
        }
    }
}

/// The label that starts a line, if it has one, and the rest of the line.
fn split_label(line: &str) -> (Option<Field>, &str) {
    for (label, field) in LABELS {
        if let Some((start, rest)) = line.split_at_checked(label.len())
            && start.eq_ignore_ascii_case(label)
            && (rest.is_empty() || rest.trim_start().starts_with([':', '：']))
        {
            return (Some(field), rest.trim_start_matches([' ', ':', '：']));
        }
    }
    (None, line)
}
