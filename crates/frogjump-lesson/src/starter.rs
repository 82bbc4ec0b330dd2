//! The file that a learner starts from: the statement, two examples, and a function that compiles.

use frogjump_judge::Problem;
use frogjump_terms::{Shape, Signature};

use crate::Language;
use crate::words::joined;

/// The starter's text. Its function always returns the same value, so it runs and is wrong.
pub fn source(problem: &dyn Problem, language: Language) -> String {
    let mark = if language == Language::Python { "#" } else { "//" };
    let commented = |line: &str| format!("{mark} {line}").trim_end().to_owned();
    let comment = joined(problem.description().statement.lines().map(commented), "\n");
    format!("{comment}\n\n{}", function(problem.signature(), language))
}

/// The starter without its statement.
pub(crate) fn function(signature: Signature, language: Language) -> String {
    let template = match language {
        Language::Python => include_str!("../starters/python.txt"),
        Language::Cpp => include_str!("../starters/cpp.txt"),
        Language::Java => include_str!("../starters/java.txt"),
        Language::Rust => include_str!("../starters/rust.txt"),
        Language::JavaScript => include_str!("../starters/javascript.txt"),
    };
    let parameters = signature
        .parameters()
        .map(|(name, shape)| format!(" * @param {{{}}} {name}", language.type_name(shape)));
    template
        .replace("$DECLARATION", &language.declaration(signature))
        .replace("$PARAMETERS", &joined(parameters, "\n"))
        .replace("$RETURNS", language.type_name(signature.returns))
        .replace("$VALUE", plainest_value(signature.returns, language))
}

fn plainest_value(shape: Shape, language: Language) -> &'static str {
    match (shape, language) {
        (Shape::Bool, Language::Python) => "False",
        (Shape::Bool, _) => "false",
        (Shape::Number, _) => "0",
        (Shape::List, Language::Cpp) => "{}",
        (Shape::List, Language::Java) => "new int[0]",
        (Shape::List, Language::Rust) => "Vec::new()",
        (Shape::List, _) => "[]",
    }
}
