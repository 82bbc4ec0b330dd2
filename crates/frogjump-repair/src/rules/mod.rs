//! The rules, which are data. Each finds a pattern in the syntax tree, and rewrites it.
//!
//! Patterns, templates and examples are all in JavaScript, and serve every language. In a template,
//! a `$` name in small letters stands for each of several choices in turn: see [`choices`].

mod conditions;
mod control;
mod memory;
mod pitfalls;
#[cfg(test)]
mod tests;
mod values;

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use frogjump_terms::{Language, Mistake};
use tree_sitter::Node;

use crate::code::{Code, Sort, around, as_statement};
use crate::patch::{Edit, Patch};
use crate::pattern::{Captures, Matcher};
use crate::rewrites::guards;
use crate::template::{Expression, Writer, strength};

/// Only this many of the nearest variables are tried in one place.
const MOST_VARIABLES: usize = 6;

/// How often a rule's mistake is the one that a learner made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cost {
    Usual,
    Likely,
    Rare,
}

#[derive(Clone, Copy)]
pub(crate) struct Rule {
    mistake: Mistake,
    cost: Cost,
    find: Find,
    /// Where the pattern applies.
    place: for<'a> fn(&Code<'a>, Node<'a>) -> bool,
    languages: &'static [Language],
    rewrite: Rewrite,
    /// Some wrong code, and a piece of what the rule makes of it.
    #[cfg_attr(not(test), expect(dead_code, reason = "the example is the rule's test"))]
    example: [&'static str; 2],
}

#[derive(Clone, Copy)]
enum Find {
    Pattern(&'static str),
    Every(Role),
}

/// Gives the edits for a node that a rule has found.
type Procedure = for<'a> fn(&Code<'a>, Node<'a>) -> Option<Vec<Edit>>;

#[derive(Clone, Copy)]
enum Rewrite {
    /// Each template takes the node's place.
    To(&'static [&'static str]),
    /// Each operator takes the place of the node's own.
    Operator(&'static [&'static str]),
    /// The node runs only if a condition holds.
    Guard(&'static [&'static str]),
    /// This text takes the node's place, and is not translated.
    Verbatim(&'static str),
    /// For an edit that touches several places.
    By(Procedure),
}

pub(crate) fn all() -> impl Iterator<Item = &'static Rule> {
    let tables = [conditions::RULES, values::RULES, control::RULES, memory::RULES, pitfalls::RULES];
    tables.into_iter().flatten()
}

/// A rule that finds a [pattern](crate::pattern).
const fn rule(mistake: Mistake, cost: Cost, pattern: &'static str, rewrite: Rewrite) -> Rule {
    let (find, languages) = (Find::Pattern(pattern), &Language::ALL);
    Rule { mistake, cost, find, place: |_, _| true, languages, rewrite, example: ["", ""] }
}

/// A rule that finds every node of a role.
const fn every(mistake: Mistake, cost: Cost, role: Role, procedure: Procedure) -> Rule {
    Rule { find: Find::Every(role), ..rule(mistake, cost, "", Rewrite::By(procedure)) }
}

impl Rule {
    const fn when(self, place: for<'a> fn(&Code<'a>, Node<'a>) -> bool) -> Self {
        Self { place, ..self }
    }

    const fn only(self, languages: &'static [Language]) -> Self {
        Self { languages, ..self }
    }

    const fn example(self, wrong: &'static str, fixed: &'static str) -> Self {
        Self { example: [wrong, fixed], ..self }
    }

    pub(crate) fn patches(&self, code: &Code) -> Vec<Patch> {
        if !self.languages.contains(&code.language) {
            return Vec::new();
        }
        let mut patches = Vec::new();
        for (node, captures) in self.matches(code) {
            let line = node.start_position().row + 1;
            let edits = self.edits(code, node, &captures).into_iter();
            patches.extend(edits.map(|edit| Patch {
                mistake: self.mistake,
                cost: self.cost,
                line,
                edit,
            }));
        }
        patches
    }

    fn matches<'a>(&self, code: &Code<'a>) -> Vec<(Node<'a>, Captures<'a>)> {
        let mut found = match self.find {
            Find::Every(role) => Vec::from_iter(code.all(role).map(|node| (node, Vec::new()))),
            Find::Pattern(pattern) => {
                let tree = frogjump_runner::parse(Language::JavaScript, pattern);
                let root = (tree.root_node().parts()[0], pattern);
                let nodes = code.nodes.iter().filter(|node| node.bare() == **node);
                nodes.filter_map(|&it| Some((it, Matcher::captures(code, root, it)?))).collect()
            }
        };
        found.retain(|&(node, _)| (self.place)(code, node));
        found
    }

    fn edits<'a>(&self, code: &Code<'a>, node: Node<'a>, captures: &Captures<'a>) -> Vec<Edit> {
        let templates = match self.rewrite {
            Rewrite::By(procedure) => return procedure(code, node).unwrap_or_default(),
            Rewrite::Operator(operators) => {
                let Some((_, place, _)) = node.sides(code.source) else { return Vec::new() };
                let edit = |it| vec![(place.clone(), code.dialect.operator(it).into())];
                return operators.iter().copied().map(edit).collect();
            }
            Rewrite::Verbatim(text) => {
                let fill =
                    |text: String, (name, it): &(_, Node)| text.replace(name, code.text(*it));
                return vec![vec![(node.byte_range(), captures.iter().fold(text.into(), fill))]];
            }
            Rewrite::To(templates) | Rewrite::Guard(templates) => templates,
        };
        let mut edits = Vec::new();
        for template in templates {
            let tree = frogjump_runner::parse(Language::JavaScript, template);
            let root = tree.root_node().parts()[0].bare();
            for bindings in bindings(code, node, captures, template) {
                let writer = Writer { dialect: &code.dialect, template, bindings: &bindings };
                match self.rewrite {
                    Rewrite::Guard(_) => {
                        edits.extend(guards::around_use(code, node, captures, &writer, root))
                    }
                    _ => edits.push(replacing(code, node, &writer, root)),
                }
            }
        }
        edits
    }
}

/// Puts a template in the place of a node.
fn replacing(code: &Code, node: Node, writer: &Writer, template: Node) -> Edit {
    if let Some(statement) =
        as_statement(node).filter(|it| code.text(*it).ends_with(';') || template.is(Role::If))
    {
        return vec![code.replace_statement(statement, &writer.lines(template))];
    }
    let outer = node.parent().unwrap_or(node);
    let is_right_side = outer.is(Role::Binary) && outer.parts()[0] != node;
    let least = match outer.role() {
        Role::Cast | Role::Unary | Role::Member => strength("*") + 1,
        _ => {
            strength(code.operator(outer)) + u8::from(is_right_side && code.operator(outer) == "-")
        }
    };
    vec![(node.byte_range(), writer.expression(template).at_least(least))]
}

/// Every way to fill in the `$` names of a template.
fn bindings<'a>(
    code: &Code<'a>,
    node: Node<'a>,
    captures: &Captures,
    template: &str,
) -> Vec<Vec<(&'static str, Expression)>> {
    let mut all =
        vec![Vec::from_iter(captures.iter().map(|&(name, it)| (name, code.expression(it))))];
    let names = ["$number", "$flag", "$table", "$input", "$bound", "$modulus", "$nearby"];
    for name in names.into_iter().filter(|name| template.contains(name)) {
        let choices = choices(code, node, name);
        let extended = |known: &Vec<_>| {
            Vec::from_iter(choices.iter().map(|it| [&known[..], &[(name, it.clone())]].concat()))
        };
        all = all.iter().flat_map(extended).collect();
    }
    all
}

/// What a `$` name in small letters stands for at a node, the likeliest first.
fn choices<'a>(code: &Code<'a>, node: Node<'a>, name: &str) -> Vec<Expression> {
    // A variable that is compared with itself would only switch the comparison off.
    let beside =
        Some(around(node)).filter(|it| it.is(Role::Binary)).map_or(vec![node], NodeExt::parts);
    let variables = |sort| {
        let mut names = code.variables.visible(node, sort);
        names.retain(|&name| beside.iter().all(|&it| code.text(it) != name));
        Vec::from_iter(names.into_iter().take(MOST_VARIABLES).map(Expression::atom))
    };
    let is_nearby = |&other: &Node<'a>| {
        matches!(other.role(), Role::Binary | Role::Subscript)
            && other.start_position().row.abs_diff(node.start_position().row) <= 3
            && code.is_number(other)
            && !holds(other, node)
            && code.is_known_at(other, node)
    };
    match name {
        "$number" => variables(Sort::Number),
        "$flag" => variables(Sort::Truth),
        "$table" => variables(Sort::Collection),
        "$input" => {
            let is_list = |name| code.variables.sort_of(name) != Some(Sort::Number);
            let is_visible =
                |name: &str| name.contains('.') || code.variables.is_visible(name, node);
            let lists = code.inputs.iter().filter(|name| is_list(name) && is_visible(name));
            lists.map(Expression::atom).collect()
        }
        "$bound" => code.facts.bounds.iter().map(Expression::atom).collect(),
        "$modulus" => {
            let named = code.variables.visible(node, Sort::Number).into_iter();
            let mut named = named.filter(|it| it.to_lowercase().contains("mod") || *it == "M");
            let modulus = |it| named.next().map_or(Expression::atom(it), Expression::atom);
            Vec::from_iter(code.facts.modulus.map(modulus))
        }
        _ => code.nodes.iter().copied().filter(is_nearby).map(|it| code.expression(it)).collect(),
    }
}
