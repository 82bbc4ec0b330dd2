//! Writes a rule's template, which is in JavaScript, in the language and the style of a file.

use frogjump_runner::syntax::{NodeExt, Role, Roles};
use frogjump_terms::Language;
use tree_sitter::Node;

use crate::code::Dialect;

/// The text of an expression, and how tightly its outermost operator binds.
#[derive(Clone)]
pub(crate) struct Expression {
    pub(crate) text: String,
    strength: u8,
}

const TIGHTEST: u8 = 9;
const NEGATION: u8 = 8;
const SUM: u8 = 6;
const COMPARISON: u8 = 4;

/// How tightly an operator binds. The languages disagree on bits, so those always get brackets.
pub(crate) fn strength(operator: &str) -> u8 {
    match operator {
        "*" | "/" | "//" | "%" => 7,
        "+" | "-" => SUM,
        "<" | "<=" | ">" | ">=" | "==" | "!=" | "in" | "not in" => COMPARISON,
        "&&" => 3,
        "||" => 2,
        _ => 0,
    }
}

impl Expression {
    /// A name, a number or a call, which needs no brackets anywhere.
    pub(crate) fn atom(text: impl ToString) -> Self {
        Self { text: text.to_string(), strength: TIGHTEST }
    }

    /// A piece of the file. `operator` is its outermost one, if it has any.
    pub(crate) fn of(node: Node, text: &str, operator: &str) -> Self {
        let strength = match node.role() {
            Role::Binary | Role::Assignment => strength(operator),
            Role::Cast => NEGATION - 1,
            _ if node.kind().contains("condition") || node.kind().contains("ternary") => 1,
            _ if text.starts_with("not ") => COMPARISON - 1,
            _ => TIGHTEST,
        };
        Self { text: text.into(), strength }
    }

    /// Its text, in brackets if it binds less tightly than `least`.
    pub(crate) fn at_least(&self, least: u8) -> String {
        if self.strength < least { format!("({})", self.text) } else { self.text.clone() }
    }

    /// Adds a constant, which is folded into one that the expression ends with.
    pub(crate) fn plus(&self, amount: i64, dialect: &Dialect) -> Self {
        if let Ok(constant) = self.text.parse::<i64>() {
            return Self::atom(constant.saturating_add(amount));
        }
        let text = self.at_least(SUM);
        let (base, offset) = text.split_at(text.rfind(['+', '-']).unwrap_or(0));
        let (base, total) = match offset.replace(' ', "").parse::<i64>() {
            Ok(offset) => (base.trim_end(), offset.saturating_add(amount)),
            Err(_) => (&*text, amount),
        };
        let text = match total {
            0 => base.into(),
            1.. => dialect.binary(base, "+", &total.to_string()),
            _ => dialect.binary(base, "-", &total.unsigned_abs().to_string()),
        };
        Self { text, strength: SUM }
    }
}

/// A template, and what each `$` name in it stands for.
pub(crate) struct Writer<'a> {
    pub(crate) dialect: &'a Dialect,
    pub(crate) template: &'a str,
    pub(crate) bindings: &'a [(&'a str, Expression)],
}

impl Writer<'_> {
    /// The lines of a statement, or of each statement in a block.
    pub(crate) fn lines(&self, node: Node) -> Vec<String> {
        let dialect = self.dialect;
        match (node.role(), node.condition(), node.field("consequence")) {
            (Role::If, Some(test), Some(body)) => {
                dialect.if_then(&self.expression(test).text, &self.lines(body))
            }
            _ if node.is(Role::Block) || node.parent().is_none() => {
                node.parts().into_iter().flat_map(|it| self.lines(it)).collect()
            }
            _ => vec![dialect.statement(self.expression(node).text.trim_end_matches(';'))],
        }
    }

    pub(crate) fn expression(&self, node: Node) -> Expression {
        let (node, dialect) = (node.bare(), self.dialect);
        let text = node.text(self.template);
        if let Some((_, bound)) = self.bindings.iter().find(|(name, _)| *name == text) {
            return bound.clone();
        }
        if let Some((left, operator, right)) = node.sides(self.template) {
            return self.binary(left, &self.template[operator], right);
        }
        match node.role() {
            Role::Truth => Expression::atom(dialect.truth(text == "true")),
            Role::Unary if text.starts_with('!') => self.opposite(node.parts()[0]),
            _ => Expression::atom(self.built_in(node).unwrap_or_else(|| self.copy(node))),
        }
    }

    /// The condition that holds exactly when this one does not.
    pub(crate) fn opposite(&self, condition: Node) -> Expression {
        const OPPOSITES: [(&str, &str); 4] =
            [("<", ">="), (">", "<="), ("==", "!="), ("in", "not in")];
        let condition = condition.bare();
        let mut pairs = OPPOSITES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
        if let Some((left, _, right)) = condition.sides(self.template)
            && let Some((_, opposite)) = pairs.find(|it| it.0 == condition.operator(self.template))
        {
            return self.binary(left, opposite, right);
        }
        let inner = self.expression(condition);
        match (self.dialect.language, inner.text.split_once(" in ")) {
            (Language::Python, Some((key, set))) if inner.strength == COMPARISON => {
                Expression { text: format!("{key} not in {set}"), ..inner }
            }
            (Language::Python, _) => Expression {
                text: format!("not {}", inner.at_least(COMPARISON)),
                strength: COMPARISON - 1,
            },
            _ => Expression::atom(format!("!{}", inner.at_least(NEGATION))),
        }
    }

    fn binary(&self, left: Node, operator: &str, right: Node) -> Expression {
        let (left, right) = (self.expression(left), self.expression(right));
        let strength = strength(operator);
        let text = match (operator, right.text.parse::<i64>()) {
            ("+", Ok(amount)) => return left.plus(amount, self.dialect),
            ("-", Ok(amount)) => return left.plus(-amount, self.dialect),
            _ => {
                let needs_order = ["-", "/", "%"].contains(&operator);
                let right = right.at_least(strength + u8::from(needs_order));
                self.dialect.binary(&left.at_least(strength), operator, &right)
            }
        };
        Expression { text, strength }
    }

    /// A call such as `length(nums)`, which each language spells in its own way.
    fn built_in(&self, call: Node) -> Option<String> {
        let (None, name) = call.callee()? else { return None };
        let mut text = self.dialect.spelling(name.text(self.template))?.to_owned();
        for (place, argument) in call.arguments().into_iter().enumerate() {
            let argument = self.expression(argument);
            text =
                text.replace(&format!("${place}."), &format!("{}.", argument.at_least(TIGHTEST)));
            text = text.replace(&format!("${place}"), &argument.text);
        }
        Some(text)
    }

    /// The template's own text, with each part written in its place.
    fn copy(&self, node: Node) -> String {
        let (mut text, mut done) = (String::new(), node.start_byte());
        for part in node.parts() {
            text += &self.template[done..part.start_byte()];
            text += &self.expression(part).text;
            done = part.end_byte();
        }
        text + &self.template[done..node.end_byte()]
    }
}
