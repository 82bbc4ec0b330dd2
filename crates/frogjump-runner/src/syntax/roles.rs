//! The five grammars have different names for the same things. This file knows those names, so that
//! the code that edits a file needs none of them.

use std::iter::successors;
use std::ops::Range;

use tree_sitter::Node;

use super::NodeExt;

/// What a node is, in any language.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "most names say it all")]
pub enum Role {
    Name,
    Number,
    Truth,
    Text,
    /// Values in brackets, such as a list or a tuple.
    List,
    Parentheses,
    Cast,
    Unary,
    Binary,
    Assignment,
    Subscript,
    Member,
    Call,
    Arguments,
    Function,
    Block,
    If,
    Loop,
    Return,
    Break,
    Continue,
    Other,
}

/// Ways to take a node apart that work in every language.
pub trait Roles<'tree>: Copy {
    /// What it is.
    fn role(self) -> Role;
    /// The nodes that it is in, innermost first.
    fn ancestors(self) -> impl Iterator<Item = Node<'tree>>;
    /// The expression itself, without parentheses or the statement that only holds it.
    fn bare(self) -> Node<'tree>;
    /// Of a binary expression or an assignment: its left side, its operator and its right side.
    fn sides(self, source: &str) -> Option<(Node<'tree>, Range<usize>, Node<'tree>)>;
    /// Of a subscript: what is indexed, and the index.
    fn base_and_index(self) -> Option<(Node<'tree>, Node<'tree>)>;
    /// Of a call: the object before the dot, if there is one, and the function's name.
    fn callee(self) -> Option<(Option<Node<'tree>>, Node<'tree>)>;
    /// Of a call: what it is given.
    fn arguments(self) -> Vec<Node<'tree>>;
    /// Of a function, or of its declarator in C++: what it takes.
    fn parameters(self) -> Vec<Node<'tree>>;
    /// Of an `if` or a loop: what it tests.
    fn condition(self) -> Option<Node<'tree>>;

    /// Whether it has this role.
    fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// The innermost node of this role that it is in.
    fn enclosing(self, role: Role) -> Option<Node<'tree>> {
        self.ancestors().find(|outer| outer.is(role))
    }

    /// The innermost loop that it is in, within its own function.
    fn enclosing_loop(self) -> Option<Node<'tree>> {
        self.ancestors().take_while(|outer| !outer.is(Role::Function)).find(|it| it.is(Role::Loop))
    }

    /// Its operator, or nothing if it has no two sides.
    fn operator(self, source: &str) -> &str {
        self.sides(source).map_or("", |(_, operator, _)| &source[operator])
    }
}

impl<'tree> Roles<'tree> for Node<'tree> {
    fn role(self) -> Role {
        match self.kind() {
            _ if !self.is_named() => Role::Other,
            "identifier" => Role::Name,
            "integer"
            | "float"
            | "number"
            | "number_literal"
            | "integer_literal"
            | "decimal_integer_literal"
            | "hex_integer_literal"
            | "decimal_floating_point_literal" => Role::Number,
            "true" | "false" | "boolean_literal" => Role::Truth,
            "string" | "string_literal" | "template_string" => Role::Text,
            "list" | "tuple" | "set" | "expression_list" | "array" | "initializer_list"
            | "array_initializer" | "array_expression" | "tuple_expression" => Role::List,
            "parenthesized_expression" | "condition_clause" => Role::Parentheses,
            "cast_expression" | "type_cast_expression" => Role::Cast,
            "unary_expression" | "unary_operator" | "not_operator" => Role::Unary,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Role::Binary,
            "assignment"
            | "assignment_expression"
            | "augmented_assignment"
            | "augmented_assignment_expression"
            | "compound_assignment_expr" => Role::Assignment,
            "subscript" | "subscript_expression" | "array_access" | "index_expression" => {
                Role::Subscript
            }
            "attribute" | "field_expression" | "field_access" | "member_expression" => Role::Member,
            "call" | "call_expression" | "method_invocation" => Role::Call,
            "argument_list" | "arguments" => Role::Arguments,
            "function_definition"
            | "lambda"
            | "lambda_expression"
            | "method_declaration"
            | "function_declaration"
            | "function_expression"
            | "arrow_function"
            | "generator_function"
            | "generator_function_declaration"
            | "method_definition"
            | "function_item"
            | "closure_expression" => Role::Function,
            "block" | "compound_statement" | "statement_block" => Role::Block,
            "if_statement" | "if_expression" | "elif_clause" => Role::If,
            "for_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "for_in_statement"
            | "while_statement"
            | "do_statement"
            | "for_expression"
            | "while_expression"
            | "loop_expression" => Role::Loop,
            "return_statement" | "return_expression" => Role::Return,
            "break_statement" | "break_expression" => Role::Break,
            "continue_statement" | "continue_expression" => Role::Continue,
            _ => Role::Other,
        }
    }

    fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(self.parent(), Node::parent)
    }

    fn bare(self) -> Self {
        let is_wrapper = self.is(Role::Parentheses) || self.kind() == "expression_statement";
        match self.parts().pop() {
            Some(inner) if is_wrapper => inner.bare(),
            _ => self,
        }
    }

    fn sides(self, source: &str) -> Option<(Self, Range<usize>, Self)> {
        if !matches!(self.role(), Role::Binary | Role::Assignment) {
            return None;
        }
        let [left, right] = self.parts()[..] else { return None };
        let between = &source[left.end_byte()..right.start_byte()];
        let start = right.start_byte() - between.trim_start().len();
        Some((left, start..start + between.trim().len(), right))
    }

    fn base_and_index(self) -> Option<(Self, Self)> {
        let [base, index] = self.parts()[..] else { return None };
        let index =
            if index.kind() == "subscript_argument_list" { index.parts().pop()? } else { index };
        self.is(Role::Subscript).then_some((base, index))
    }

    fn callee(self) -> Option<(Option<Self>, Self)> {
        if self.kind() == "method_invocation" {
            return Some((self.field("object"), self.field("name")?));
        }
        let function = self.field("function").filter(|_| self.is(Role::Call))?;
        Some(match function.parts()[..] {
            [object, .., name] if function.is(Role::Member) => (Some(object), name),
            _ => (None, function.field("name").unwrap_or(function)),
        })
    }

    fn arguments(self) -> Vec<Self> {
        let list = self.field("arguments").filter(|list| list.is(Role::Arguments));
        list.map(NodeExt::parts).unwrap_or_default()
    }

    fn parameters(self) -> Vec<Self> {
        match self.field("parameters").or(self.field("parameter")) {
            Some(lone) if lone.is(Role::Name) => vec![lone],
            list => list.map(NodeExt::parts).unwrap_or_default(),
        }
    }

    fn condition(self) -> Option<Self> {
        self.field("condition").map(Roles::bare)
    }
}

/// Whether `inner` lies within `outer`.
pub fn holds(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}
