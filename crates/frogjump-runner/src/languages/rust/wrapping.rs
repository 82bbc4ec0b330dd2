//! Makes a Rust file stand on its own, though it may have been one module of a crate.

use frogjump_terms::Takes;
use tree_sitter::Node;

use super::grammar::GRAMMAR;
use crate::syntax::{Edits, NodeExt};
use crate::unit::Unit;

/// Takes the place of an item that is removed, since an attribute before it needs something to apply to.
const NOTHING: &str = "const _: () = ();";

/// The unit's text or a variant of it, with what it needs around it. The second part is the
/// expression that calls it on `line`.
pub(super) fn wrap(unit: &Unit, source: &str) -> (String, String) {
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    let mut modules: Vec<&str> = Vec::new();
    for node in tree.root_node().parts() {
        let name = node.field_text("name", source);
        match node.kind() {
            "mod_item" if node.field("body").is_none() => {
                edits.replace(node.byte_range(), NOTHING);
                modules.push(name);
            }
            "impl_item" => unhook(node, tree.root_node(), unit, source, &mut edits),
            "extern_crate_declaration" => edits.replace(node.byte_range(), NOTHING),
            "use_declaration" => {
                let path = node.field_text("argument", source).trim_start_matches("::");
                let local = path.trim_start_matches("crate::").trim_start_matches("super::");
                let first = local.split("::").next().unwrap_or_default();
                let is_beside = module_beside(unit, first).is_some();
                let is_inline_module =
                    tree.root_node().parts().iter().any(|it| {
                        it.field("body").is_some() && it.field_text("name", source) == first
                    });
                if is_beside && !is_inline_module {
                    edits.replace(node.byte_range(), format!("use {};", local.replace('\n', " ")));
                    modules.push(first);
                } else if !["std", "core", "self"].contains(&first) && !is_inline_module {
                    // It names a part of the learner's crate that is not here, such as `Solution`.
                    edits.replace(node.byte_range(), NOTHING);
                }
            }
            _ => {}
        }
    }
    let function = tree.root_node().descendants().into_iter().filter(|node| {
        node.kind() == "function_item" && node.field_text("name", source) == unit.entry.name
    });
    let mut takes_self = false;
    for node in function {
        takes_self |= node.descendants().iter().any(|part| part.kind() == "self_parameter");
        make_reachable(node, &mut edits);
    }

    let mut text = edits.apply(source) + "\n";
    modules.sort_unstable();
    modules.dedup();
    for name in modules {
        text.extend(
            module_beside(unit, name).map(|path| format!("#[path = {path:?}] mod {name};\n")),
        );
    }
    let has_struct =
        tree.root_node().parts().iter().any(|it| it.field_text("name", source) == "Solution");
    if !has_struct {
        text += "pub struct Solution;\n";
    }
    (text + "use std::{cmp::*, collections::*};\n", call(unit, takes_self))
}

/// Does away with a trait that hooks the solution to the rest of a crate, which is not here.
fn unhook(block: Node, file: Node, unit: &Unit, source: &str, edits: &mut Edits) {
    let (Some(hook), Some(owner)) = (block.field("trait"), block.field("type")) else { return };
    let count_named = |within: Node, kind: &str, name: &str| {
        let nodes = within.descendants().into_iter();
        nodes.filter(|it| it.kind() == kind && it.field_text("name", source) == name).count()
    };
    let path = Vec::from_iter(hook.text(source).split("::"));
    let is_here = count_named(file, "trait_item", path[path.len() - 1]) > 0
        || path.iter().any(|name| module_beside(unit, name).is_some());
    let entries = count_named(block, "function_item", &unit.entry.name);
    if is_here || (entries == 0 && !["super", "crate"].contains(&path[0])) {
        return;
    }
    if entries > 0 && entries == count_named(file, "function_item", &unit.entry.name) {
        // The solution itself is in this block, so only the trait's name goes.
        edits.remove(hook.start_byte()..owner.start_byte());
    } else {
        edits.replace(block.byte_range(), NOTHING);
    }
}

fn module_beside(unit: &Unit, name: &str) -> Option<std::path::PathBuf> {
    let places = [format!("{name}.rs"), format!("{name}/mod.rs")];
    let paths = places.into_iter().map(|place| unit.folder().join(place));
    paths.filter(|path| *path != unit.path).find(|path| path.is_file())
}

/// Makes a function public, and the modules around it, so that our `main` can call it.
fn make_reachable(function: Node, edits: &mut Edits) {
    let outward = || std::iter::successors(Some(function), Node::parent);
    if outward().any(|node| node.field("trait").is_some() || node.kind() == "trait_item") {
        return;
    }
    for node in outward().filter(|node| matches!(node.kind(), "function_item" | "mod_item")) {
        if node.parts().iter().all(|part| part.kind() != "visibility_modifier") {
            edits.insert(node.start_byte(), "pub ");
        }
    }
}

/// The expression that calls the solution on `line`. The compiler infers the type of the numbers.
fn call(unit: &Unit, takes_self: bool) -> String {
    let is_borrowed =
        unit.entry.parameter.as_ref().is_some_and(|parameter| parameter.type_name.starts_with('&'));
    let borrow = if is_borrowed { "&mut " } else { "" };
    let input = match unit.signature.takes {
        Takes::Number => format!("{borrow}@number(line)"),
        Takes::List => format!("{borrow}@list(line)"),
        Takes::ListAndNumber => {
            format!("{borrow}@list(@split_last(line).0), @number(@split_last(line).1)")
        }
        Takes::LengthAndList => format!("@length(line), {borrow}@list(line)"),
    };
    let input = input.replace('@', "crate::frogjump_harness::");
    let path = unit.entry.path("::");
    match path.rsplit_once("::").filter(|_| takes_self) {
        Some((owner, name)) => format!("({owner} {{}}).{name}({input})"),
        None => format!("{path}({input})"),
    }
}
