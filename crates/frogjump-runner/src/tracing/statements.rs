//! Adds to a function the calls that report each line and the variables in view.
//!
//! Before each statement the tracer looks at the variables, and is then told the statement's line.
//! The languages with braces differ only in their [`Dialect`].

use tree_sitter::Node;

use crate::syntax::{Edits, NodeExt, Role, Roles};

/// The kinds of node that hold a row of statements.
const BLOCKS: [&str; 7] = [
    "block",
    "compound_statement",
    "statement_block",
    "case_statement",
    "switch_case",
    "switch_default",
    "switch_block_statement_group",
];

/// What is particular to one language.
pub(crate) struct Dialect {
    /// Whether the lines of a lambda with no name are reported, as those of the function around it.
    pub(crate) enters_lambdas: bool,
    pub(crate) may_omit_semicolons: bool,
    /// The names to which a declaration, a list of parameters, or the head of a loop gives a value.
    pub(crate) declared: for<'tree> fn(Node<'tree>, &str) -> Vec<Node<'tree>>,
    /// Whether a variable may be read at a byte of the function. Those in view there are given too.
    pub(crate) is_readable: fn(Node, usize, &[Node], &str) -> bool,
    /// The statement that looks at some variables. It is given the tracer's name, the names of the
    /// function's own variables, the variables to look at, and the source.
    pub(crate) look: fn(&str, &str, &[Node], &str) -> String,
}

impl Dialect {
    /// Adds the calls to a function, whose tracer is in the variable `tracer`. Call this after that
    /// variable's declaration is inserted, and before any other edit to the body.
    pub(crate) fn add_steps(&self, function: Node, tracer: &str, source: &str, edits: &mut Edits) {
        let Some(body) = function.field("body") else { return };
        let mut stepping = Stepping { dialect: self, source, tracer, edits };
        let mut view = View { shared: stepping.shared_by(function), ..View::default() };
        stepping.declare(function, &mut view);
        let start = body.start_byte() + usize::from(body.is(Role::Block));
        stepping.line(start, function);
        match body.is(Role::Block) {
            true => stepping.visit(body, &view),
            false => stepping.look(start, &view, &[]),
        }
    }
}

struct Stepping<'a> {
    dialect: &'a Dialect,
    source: &'a str,
    tracer: &'a str,
    edits: &'a mut Edits,
}

/// The variables in view at some place, each as a node that spells its name.
#[derive(Clone, Default)]
struct View<'tree> {
    own: Vec<Node<'tree>>,
    /// Fields, globals, and the variables of a function around this one.
    shared: Vec<Node<'tree>>,
    /// In a lambda with no name: the function's variables that it does not mention, and may not read.
    unmentioned: Vec<Node<'tree>>,
}

impl Stepping<'_> {
    /// The variables from outside a function that it mentions. Others may be out of its reach.
    fn shared_by<'tree>(&self, function: Node<'tree>) -> Vec<Node<'tree>> {
        let inside = function.descendants();
        let mut shared = Vec::new();
        for outer in function.ancestors() {
            // A class's fields are in view all through it, but other variables only below their line.
            let is_class = matches!(outer.kind(), "class_body" | "field_declaration_list");
            let is_in_view = |part: &Node| is_class || part.end_byte() <= function.start_byte();
            let declarations = outer.parts().into_iter().filter(is_declaration).filter(is_in_view);
            for declaration in declarations.chain([outer]) {
                shared.extend((self.dialect.declared)(declaration, self.source));
            }
        }
        shared.retain(|name| {
            name.end_byte() <= function.start_byte() || name.start_byte() >= function.end_byte()
        });
        shared.retain(|name| self.is_among(*name, &inside));
        let is_own_field = |node: &Node| {
            matches!(node.kind(), "member_expression" | "field_expression")
                && ["this.", "self."].iter().any(|it| node.text(self.source).starts_with(it))
                && node.parts().first().is_some_and(|owner| matches!(owner.kind(), "this" | "self"))
                && node.parent().and_then(|parent| parent.field("function")) != Some(*node)
        };
        shared.extend(inside.into_iter().filter(is_own_field));
        shared
    }

    fn is_among(&self, name: Node, nodes: &[Node]) -> bool {
        nodes.iter().any(|node| node.text(self.source) == name.text(self.source))
    }

    fn declare<'tree>(&self, node: Node<'tree>, view: &mut View<'tree>) {
        for name in (self.dialect.declared)(node, self.source) {
            view.own.retain(|other| other.text(self.source) != name.text(self.source));
            view.own.push(name);
        }
    }

    /// Finds the statements inside `node`.
    fn visit<'tree>(&mut self, node: Node<'tree>, view: &View<'tree>) {
        if BLOCKS.contains(&node.kind()) {
            let is_label =
                |part: &Node| part.kind().ends_with("label") || node.field("value") == Some(*part);
            // In C++ our calls must follow a label, so that a `goto` comes to them too.
            let past_label = |part: Node<'tree>| match (node.kind(), part.kind()) {
                ("compound_statement", "labeled_statement") => part.parts().pop().unwrap_or(part),
                _ => part,
            };
            let statements =
                Vec::from_iter(node.parts().into_iter().filter(|it| !is_label(it)).map(past_label));
            return self.statements(&statements, view.clone());
        }
        let mut inner = view.clone();
        if node.is(Role::Function) {
            let is_argument = node.parent().is_some_and(|it| it.kind().starts_with("argument"));
            if !self.dialect.enters_lambdas || !is_argument {
                return;
            }
            let inside = node.descendants();
            inner
                .unmentioned
                .extend(inner.own.extract_if(.., |name| !self.is_among(*name, &inside)));
            inner.shared.retain(|name| self.is_among(*name, &inside));
        } else if node.kind().ends_with("_item") || node.kind().contains("class") {
            return;
        }
        self.declare(node, &mut inner);
        for part in node.parts() {
            let is_in = |field: &str| node.field(field) == Some(part);
            let is_branch = node.kind() == "else_clause"
                || node.kind() == "if_statement" && (is_in("consequence") || is_in("alternative"));
            if node.is(Role::Loop) && is_in("body") {
                self.branch(part, Some((node, view)), &inner);
            } else if is_branch && part.kind() != "else_clause" {
                self.branch(part, None, &inner);
            } else if is_in("body")
                || is_in("consequence")
                || node.kind() == "match_arm" && is_in("value")
            {
                self.visit(part, &inner);
            } else {
                self.visit(part, view);
            }
        }
    }

    /// Does a branch of an `if`, or the body of a loop. A loop is given with the view from outside it.
    fn branch<'tree>(
        &mut self,
        body: Node<'tree>,
        a_loop: Option<(Node, &View)>,
        view: &View<'tree>,
    ) {
        let has_braces = BLOCKS.contains(&body.kind());
        let start = body.start_byte() + usize::from(has_braces);
        if !has_braces {
            self.edits.insert(start, "{");
        }
        // A statement without its semicolon may end where another edit does, and must enclose that.
        let is_open = !body.text(self.source).ends_with([';', '}']);
        if is_open {
            self.edits.close(body.end_byte(), "}");
        }
        // Each turn is a step on the loop's own line, which gets the changes to what its head mentions.
        if let Some((a_loop, outside)) = a_loop {
            let head = a_loop.parts().into_iter().filter(|part| *part != body);
            self.look(start, outside, &Vec::from_iter(head.flat_map(NodeExt::descendants)));
            self.line(start, a_loop);
        }
        if has_braces {
            self.visit(body, view);
        } else {
            self.statements(&[body], view.clone());
            self.edits.insert(body.end_byte(), if is_open { "" } else { "}" });
        }
    }

    fn statements<'tree>(&mut self, statements: &[Node<'tree>], mut view: View<'tree>) {
        let mut follows_attribute = false;
        for &statement in statements {
            let kind = statement.kind();
            let is_run = !kind.ends_with("_item")
                && !kind.starts_with("preproc")
                && kind != "case_statement";
            if is_run && !follows_attribute {
                self.look(statement.start_byte(), &view, &[]);
                if !shares_line_with_its_head(statement) {
                    self.line(statement.start_byte(), statement);
                }
            }
            follows_attribute = kind == "attribute_item";
            self.visit(statement, &view);
            if is_declaration(&statement) {
                self.declare(statement, &mut view);
            }
            // A variable that was declared without a value comes into view when it gets one.
            let assignment = statement.parts().pop().filter(|it| {
                kind == "expression_statement" && it.kind() == "assignment_expression"
            });
            let target = assignment.and_then(|it| it.field("left")).filter(|it| it.is(Role::Name));
            let is_known = |it| self.is_among(it, &view.own) || self.is_among(it, &view.shared);
            view.own.extend(target.filter(|&it| !is_known(it)));
        }
        // The block's variables are about to go. After a statement such as `return`, nothing may follow.
        let is_plain = |last: &&Node| {
            last.kind() == "expression_statement" || last.kind().ends_with("declaration")
        };
        let Some(last) = statements.last().filter(is_plain) else { return };
        if last.text(self.source).ends_with(';') {
            self.look(last.end_byte(), &view, &[]);
        } else if self.dialect.may_omit_semicolons {
            self.edits.close(last.end_byte(), self.look_text(last.end_byte(), &view, &[]));
        }
    }

    fn line(&mut self, at: usize, node: Node) {
        self.edits.insert(at, format!("{}.line({});", self.tracer, node.start_position().row + 1));
    }

    /// Looks at the variables in view, apart from any that are among `left_out`.
    fn look(&mut self, at: usize, view: &View, left_out: &[Node]) {
        self.edits.insert(at, self.look_text(at, view, left_out));
    }

    fn look_text(&self, at: usize, view: &View, left_out: &[Node]) -> String {
        let mut in_view = view.own.clone();
        for &name in &view.shared {
            if !self.is_among(name, &in_view) {
                in_view.push(name);
            }
        }
        let is_wanted = |name: &Node| {
            !self.is_among(*name, left_out)
                && (self.dialect.is_readable)(*name, at, &view.own, self.source)
        };
        let wanted = Vec::from_iter(in_view.into_iter().filter(is_wanted));
        let own = view.own.iter().chain(&view.unmentioned);
        let own = Vec::from_iter(own.map(|name| name.text(self.source))).join(" ");
        let look = (self.dialect.look)(self.tracer, &own, &wanted, self.source);
        // The semicolon ends the statement before, which JavaScript may have left open.
        format!(";{look}")
    }
}

fn is_declaration(node: &Node) -> bool {
    node.kind().ends_with("declaration") && !node.is(Role::Function)
}

/// Whether a statement opens a branch or a loop's body on the line of the `if` or the loop itself.
fn shares_line_with_its_head(statement: Node) -> bool {
    let Some(parent) = statement.parent() else { return false };
    let head = match BLOCKS.contains(&parent.kind()) {
        true => parent.parent().filter(|_| parent.parts().first() == Some(&statement)),
        false => Some(parent),
    };
    head.is_some_and(|head| {
        ["if_", "for_", "enhanced_for", "while_"].iter().any(|it| head.kind().starts_with(it))
            && head.start_position().row == statement.start_position().row
    })
}
