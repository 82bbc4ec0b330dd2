//! Finds statements, and adds, replaces or removes them without disturbing the file's layout.

use frogjump_terms::Language;
use tree_sitter::Node;

use super::Code;
use crate::patch::Replacement;
use frogjump_runner::syntax::{NodeExt, Role, Roles};

impl<'a> Code<'a> {
    /// The blanks at the start of a node's first line.
    pub(crate) fn indent_of(&self, node: Node) -> &'a str {
        let line = &self.source[node.start_byte() - node.start_position().column..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub(crate) fn starts_its_line(&self, node: Node) -> bool {
        self.indent_of(node).len() == node.start_position().column
    }

    /// A statement's lines, without the indent that they share.
    pub(crate) fn lines_of(&self, statement: Node) -> Vec<String> {
        let indent = self.indent_of(statement);
        let lines = self.text(statement).lines();
        lines.map(|line| line.strip_prefix(indent).unwrap_or(line).to_owned()).collect()
    }

    /// Puts several lines in place of a statement, laid out as that statement is.
    pub(crate) fn replace_statement(&self, statement: Node, lines: &[String]) -> Replacement {
        let range = statement.byte_range();
        let indent = self.indent_of(statement);
        let is_in_block = statement.parent().is_some_and(|it| it.is(Role::Block))
            || statement.enclosing(Role::Function).is_none();
        let is_lone_statement = lines.len() == 1 && !lines[0].starts_with("if");
        if is_lone_statement || is_in_block && self.starts_its_line(statement) {
            return (range, lines.join(&format!("\n{indent}")));
        }
        if self.dialect.language == Language::Python {
            let line_break = format!("\n{indent}{}", self.dialect.indent);
            let start = self.source[..range.start].trim_end().len();
            return (start..range.end, format!("{line_break}{}", lines.join(&line_break)));
        }
        let joined = Vec::from_iter(lines.iter().map(|line| line.trim())).join(" ");
        (range, if is_in_block { joined } else { format!("{{ {joined} }}") })
    }

    /// Puts lines before a statement that is in a block, or before a member of a class or a file.
    pub(crate) fn insert_before(&self, statement: Node, lines: &[String]) -> Replacement {
        let start = statement.start_byte();
        let line_break = if self.starts_its_line(statement) {
            format!("\n{}", self.indent_of(statement))
        } else {
            " ".into()
        };
        (start..start, lines.join(&line_break) + &line_break)
    }

    /// Likewise, after it and any comment on its last line.
    pub(crate) fn insert_after(&self, statement: Node, lines: &[String]) -> Replacement {
        let Some(end) = self.end_of_line(statement).filter(|_| self.starts_its_line(statement))
        else {
            return (statement.end_byte()..statement.end_byte(), format!(" {}", lines.join(" ")));
        };
        let line_break = format!("\n{}", self.indent_of(statement));
        (end..end, format!("{line_break}{}", lines.join(&line_break)))
    }

    /// Takes a statement out, with its line if it has that to itself.
    pub(crate) fn remove_statement(&self, statement: Node) -> Replacement {
        match self.end_of_line(statement).filter(|_| self.starts_its_line(statement)) {
            Some(end) => {
                let line_start = statement.start_byte() - statement.start_position().column;
                (line_start.saturating_sub(1)..end, String::new())
            }
            None => (statement.byte_range(), String::new()),
        }
    }

    /// Where a node's last line ends, unless more code follows it there.
    fn end_of_line(&self, node: Node) -> Option<usize> {
        let rest = self.source[node.end_byte()..].split('\n').next().unwrap_or_default();
        let is_comment = rest.trim_start().starts_with("//") || rest.trim_start().starts_with('#');
        (rest.trim().is_empty() || is_comment).then_some(node.end_byte() + rest.len())
    }

    /// The first statement of a function, after any that only documents it.
    pub(crate) fn first_statement(&self, function: Node<'a>) -> Option<Node<'a>> {
        let body = function.field("body").filter(|body| body.is(Role::Block))?;
        body.parts().into_iter().find(|statement| !statement.bare().is(Role::Text))
    }
}

pub(crate) fn is_statement(node: Node) -> bool {
    node.parent().is_some_and(|parent| {
        let is_body =
            ["body", "consequence", "alternative"].iter().any(|it| parent.field(it) == Some(node));
        let is_lone_body = matches!(parent.role(), Role::If | Role::Loop) && is_body
            || parent.kind() == "else_clause";
        parent.is(Role::Block)
            || is_lone_body && node.kind().ends_with("_statement") && !node.is(Role::Block)
    })
}

/// The innermost statement that a node is, or is in.
pub(crate) fn statement_of(node: Node) -> Option<Node> {
    [node].into_iter().chain(node.ancestors()).find(|&it| is_statement(it))
}

/// Whether a statement stands in a block, so that others can be put beside it.
pub(crate) fn is_in_block(statement: Node) -> bool {
    statement.parent().is_some_and(|parent| parent.is(Role::Block))
}

/// The statements of an `if` or a loop.
pub(crate) fn body_of(node: Node) -> Vec<Node> {
    match node.field("consequence").or(node.field("body")) {
        Some(body) if body.is(Role::Block) => body.parts(),
        other => Vec::from_iter(other),
    }
}
