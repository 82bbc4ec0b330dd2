//! The file that a learner starts from: the statement, two examples, and a function that compiles.

use frogjump_judge::Problem;
use frogjump_terms::{Shape, Signature};

use crate::Language;
use crate::words::joined;

const RIVER: &str = "\
A frog stands on the first stone of a river. `stones` holds the positions of
2 to 2,000 stones in ascending order, from 0 up to at most 2^31 - 1.
Its first jump is 1. After a jump of k, the next is k - 1, k or k + 1.
Every jump goes forward and must land on a stone.";

const CROSS: &str = "\
Return whether the frog can land on the last stone.

Example: [0, 1, 3, 4, 6] gives true, by jumps of 1, 2, 1 and 2.
Example: [0, 1, 3, 7] gives false: a jump of 4 cannot follow one of 2.";

const ROUTE: &str = "\
Return the positions on any one route from the first stone to the last,
or an empty list if there is none.

Example: [0, 1, 3, 5, 6, 10] gives [0, 1, 3, 6, 10].
Example: [0, 1, 3, 7] gives []: a jump of 4 cannot follow one of 2.";

const FEWEST: &str = "\
Return the fewest jumps that take the frog to the last stone, or -1 if it
cannot get there.

Example: [0, 1, 2, 3] gives 2, by jumps of 1 and 2.
Example: [0, 1, 3, 7] gives -1: a jump of 4 cannot follow one of 2.";

const ROUTES: &str = "\
Return the number of routes from the first stone to the last, modulo
1,000,000,007.

Example: [0, 1, 2, 3, 4] gives 3, by jumps of 1 1 1 1, 1 1 2 or 1 2 1.
Example: [0, 1, 3, 7] gives 0: a jump of 4 cannot follow one of 2.";

const LEAP: &str = "\
Frog Leap

A frog covers a distance of 1 to 45 by steps of 1 and jumps of 2.
Return the number of ways to do so. The order of the moves matters.
LeetCode 70 asks the same, and names the function climbStairs.

Example: 3 gives 3, by 1 1 1, 1 2 or 2 1.
Example: 4 gives 5, by 1 1 1 1, 1 1 2, 1 2 1, 2 1 1 or 2 2.";

/// What the problem asks, with two examples, as plain text.
pub fn statement(problem: &dyn Problem) -> String {
    let (title, question) = match problem.name() {
        "cross" => ("Frog Jump (LeetCode 403)", CROSS),
        "route" => ("Frog Jump: find a route", ROUTE),
        "fewest" => ("Frog Jump: the fewest jumps", FEWEST),
        "routes" => ("Frog Jump: count the routes", ROUTES),
        "leap" => return LEAP.into(),
        other => unreachable!("the problem {other} needs a statement"),
    };
    format!("{title}\n\n{RIVER}\n\n{question}")
}

/// The first line of the problem's statement.
pub fn title(problem: &dyn Problem) -> String {
    statement(problem).lines().take(1).collect()
}

/// The starter's text. Its function always returns the same value, so it runs and is wrong.
pub fn source(problem: &dyn Problem, language: Language) -> String {
    let mark = if language == Language::Python { "#" } else { "//" };
    let commented = |line: &str| format!("{mark} {line}").trim_end().to_owned();
    let comment = joined(statement(problem).lines().map(commented), "\n");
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
    template
        .replace("$DECLARATION", &language.declaration(signature))
        .replace("$PARAMETER", signature.parameter)
        .replace("$TAKES", language.type_name(signature.takes))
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
