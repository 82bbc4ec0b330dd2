//! A file's variables: where each can be seen, and what sort of value it holds.
//!
//! No compiler is asked, so the sort is read from how a name is used. A wrong guess only costs a
//! patch that does not compile, or one that is not offered.

use std::collections::HashMap;

use frogjump_terms::Language;
use tree_sitter::Node;

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    Number,
    Truth,
    Collection,
    Other,
}

#[derive(Clone, Copy)]
pub(crate) struct Variable<'a> {
    pub(crate) name: &'a str,
    /// Its name, where it is declared.
    pub(crate) node: Node<'a>,
    /// The declaration, the parameter, or the loop that brings it in.
    pub(crate) declaration: Node<'a>,
    /// It can be seen only in here.
    pub(crate) scope: Node<'a>,
}

impl<'a> Variable<'a> {
    /// The value that it starts with, if it is declared with one of its own.
    pub(crate) fn value(&self) -> Option<Node<'a>> {
        let holder = self
            .node
            .parent()
            .filter(|holder| !holder.is(Role::Loop) && holder.kind() != "for_in_clause")?;
        holder.field("value").or(holder.field("right")).or(holder.field("default_value"))
    }
}

pub(crate) struct Variables<'a> {
    language: Language,
    source: &'a str,
    pub(crate) all: Vec<Variable<'a>>,
    sorts: HashMap<&'a str, Sort>,
}

impl<'a> Variables<'a> {
    pub(crate) fn new(language: Language, source: &'a str, nodes: &[Node<'a>]) -> Self {
        let mut all = Vec::new();
        for &node in nodes.iter().filter(|it| it.is(Role::Name) || it.kind() == "field_identifier")
        {
            let name = node.text(source);
            if let Some(declaration) =
                declaration_of(node).filter(|_| !["self", "_"].contains(&name))
            {
                all.push(Variable {
                    name,
                    node,
                    declaration,
                    scope: scope_of(declaration, language),
                });
            }
        }
        let mut sorts = HashMap::new();
        for variable in &all {
            let uses = || {
                nodes
                    .iter()
                    .copied()
                    .filter(|node| node.child_count() == 0 && node.text(source) == variable.name)
            };
            sorts.entry(variable.name).or_insert_with(|| sort_of(variable, uses(), source));
        }
        Self { language, source, all, sorts }
    }

    pub(crate) fn sort_of(&self, name: &str) -> Option<Sort> {
        self.sorts.get(name).copied()
    }

    /// The sort of the variable that a node uses, unless the node declares it or is no variable.
    pub(crate) fn sort_of_use(&self, node: Node) -> Option<Sort> {
        // The grammar takes `vector<int> row(n)` for a function, and so `n` for a type.
        let is_name = node.is(Role::Name) || node.kind() == "type_identifier";
        let sort = self.sort_of(node.text(self.source)).filter(|_| is_name)?;
        let parent = node.parent()?;
        let is_field = parent.is(Role::Member) && parent.parts().first() != Some(&node)
            || parent.field("name") == Some(node);
        (!is_field && self.all.iter().all(|variable| variable.node != node)).then_some(sort)
    }

    /// Whether a node is a plain name that nothing declares.
    pub(crate) fn is_undeclared(&self, node: Node) -> bool {
        node.is(Role::Name) && self.sort_of(node.text(self.source)).is_none()
    }

    /// The names of one sort that can be used at a node, the nearest first.
    pub(crate) fn visible(&self, at: Node, sort: Sort) -> Vec<&'a str> {
        let mut names = Vec::new();
        for variable in self.all.iter().rev() {
            if self.sorts[variable.name] == sort
                && self.can_see(at, variable)
                && !names.contains(&variable.name)
            {
                names.push(variable.name);
            }
        }
        names
    }

    pub(crate) fn is_visible(&self, name: &str, at: Node) -> bool {
        self.all.iter().any(|variable| variable.name == name && self.can_see(at, variable))
    }

    fn can_see(&self, at: Node, variable: &Variable) -> bool {
        let declared_at = variable.value().unwrap_or(variable.node).end_byte();
        let is_dynamic = matches!(self.language, Language::Python | Language::JavaScript);
        let is_from_outside =
            variable.node.enclosing(Role::Function) != at.enclosing(Role::Function);
        let is_member = variable.declaration.kind() == "field_declaration";
        // In `[k for k in ks]`, the variable is used before it is declared.
        let is_hoisted = is_member
            || is_dynamic && is_from_outside
            || variable.declaration.kind() == "for_in_clause";
        holds(variable.scope, at) && (declared_at <= at.start_byte() || is_hoisted)
    }

    /// A function's parameters, without `self`.
    pub(crate) fn parameters(&self, function: Node) -> Vec<Variable<'a>> {
        let body_start = function.field("body").map_or(0, |body| body.start_byte());
        let is_parameter =
            |it: &&Variable| it.scope == function && it.node.start_byte() < body_start;
        self.all.iter().filter(is_parameter).copied().collect()
    }

    /// Every declaration of a name.
    pub(crate) fn named(&self, name: &str) -> Vec<Variable<'a>> {
        self.all.iter().filter(|variable| variable.name == name).copied().collect()
    }
}

/// The node that declares a name, if this is where it is declared.
fn declaration_of(name: Node) -> Option<Node> {
    let mut node = name;
    loop {
        let parent = node.parent()?;
        let kind = parent.kind();
        let is_in = |fields: &[&str]| fields.iter().any(|field| parent.field(field) == Some(node));
        let is_function_name = parent.is(Role::Function) && is_in(&["name", "declarator"]);
        if is_function_name || is_in(&["value", "right", "size", "type", "default_value"]) {
            return None;
        }
        if kind.ends_with("_pattern") || kind == "pattern_list" || kind.ends_with("_declarator") {
            node = parent;
            continue;
        }
        let declares = match kind {
            "assignment" | "for_statement" | "for_in_statement" | "for_in_clause" => {
                is_in(&["left"])
            }
            "enhanced_for_statement" | "const_item" | "preproc_def" => is_in(&["name"]),
            "class_declaration" | "import_declaration" | "use_declaration"
            | "using_declaration" => false,
            _ => {
                kind.contains("parameter")
                    || kind.ends_with("declaration")
                    || is_in(&["pattern", "declarator", "parameter", "parameters"])
            }
        };
        return declares.then_some(parent);
    }
}

fn scope_of(declaration: Node, language: Language) -> Node {
    let is_scope = |node: &Node| match node.role() {
        Role::Function => true,
        Role::Block | Role::Loop | Role::If => language != Language::Python,
        _ => {
            [
                "comprehension",
                "generator_expression",
                "class_body",
                "declaration_list",
                "class_definition",
            ]
            .iter()
            .any(|ending| node.kind().ends_with(ending))
                || node.parent().is_none()
        }
    };
    [declaration].into_iter().chain(declaration.ancestors()).find(is_scope).unwrap_or(declaration)
}

fn sort_of<'a>(variable: &Variable, uses: impl Iterator<Item = Node<'a>>, source: &str) -> Sort {
    let mut is_indexed = false;
    for name in uses {
        let Some(parent) = name.parent() else { continue };
        let has_text = parent.parts().iter().any(|side| side.is(Role::Text));
        if ["+", "-", "<", "<=", ">", ">="].contains(&parent.operator(source)) && !has_text {
            return Sort::Number;
        }
        let is_first = parent.parts().first() == Some(&name);
        let is_iterated = (parent.is(Role::Loop) || parent.kind() == "for_in_clause")
            && parent.field("right").or(parent.field("value")) == Some(name);
        is_indexed |= is_iterated
            || is_first
                && (matches!(parent.role(), Role::Subscript | Role::Member)
                    || parent.field("object") == Some(name))
            || !is_first && ["in", "not in"].contains(&parent.operator(source));
        if parent.callee() == Some((None, name)) {
            return Sort::Other;
        }
    }
    let type_name = variable.declaration.field_text("type", source).to_lowercase();
    let value = variable.value();
    if is_indexed
        || type_name.contains(['<', '['])
        || variable.node.parent().is_some_and(|it| it.kind() == "array_declarator")
    {
        Sort::Collection
    } else if type_name.starts_with("bool") || value.is_some_and(|it| it.is(Role::Truth)) {
        Sort::Truth
    } else if type_name == "string"
        || value.is_some_and(|it| matches!(it.role(), Role::List | Role::Text | Role::Function))
    {
        Sort::Other
    } else {
        Sort::Number
    }
}
