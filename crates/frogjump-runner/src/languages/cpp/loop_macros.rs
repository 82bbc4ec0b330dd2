//! Writes out the macros that stand for a loop's head, such as `REP(i, 0, n)`.
//!
//! The parser takes one for a call, so whatever we add would come between the loop and its body.

use regex_lite::Captures;

use crate::messages::regex;

/// Every line keeps its number.
pub(crate) fn expand(source: &str) -> String {
    let definition = regex(
        r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\(([\w, ]*)\)[ \t]*((?:for|while)\b.*\))[ \t]*(?://.*)?$",
    );
    let mut text = source.to_owned();
    let mut expanded: Vec<String> = Vec::new();
    // One macro may be defined by another, and becomes a loop once that is written out.
    while let Some(found) =
        definition.captures_iter(&text).find(|it| !expanded.iter().any(|name| *name == it[1]))
    {
        let [name, parameters, head] = [1, 2, 3].map(|group| found[group].to_owned());
        let parameters = Vec::from_iter(parameters.split(',').map(str::trim));
        let uses = regex(&format!(
            r"(?<define>define[ \t]+)?\b{name}[ \t]*\((?<arguments>(?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*)\)"
        ));
        let write_out = |found: &Captures| {
            let arguments = split_at_outer_commas(&found["arguments"]);
            if found.name("define").is_some() || arguments.len() != parameters.len() {
                return found[0].to_owned();
            }
            let substitute = |word: &Captures| {
                let place = parameters.iter().position(|it| *it == &word[0]);
                place.map_or(&word[0], |place| arguments[place].trim()).to_owned()
            };
            regex(r"\w+").replace_all(&head, substitute).into_owned()
        };
        text = uses.replace_all(&text, write_out).into_owned();
        expanded.push(name);
    }
    text
}

fn split_at_outer_commas(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    list.split(is_separator).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_loop_is_written_out_even_through_another_macro() {
        let source = "#define FOR(i,a,b) for (int i = a; i < (b); i++)\n#define rep(i, n) FOR(i, 0, n)\nrep(k, min(a, f(b))) go(k);";
        let last_line = "for (int k = 0; k < (min(a, f(b))); k++) go(k);";
        assert_eq!(super::expand(source).lines().nth(2), Some(last_line));
    }
}
