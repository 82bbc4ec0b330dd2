//! In Java, each variant is a class, which holds the file's own classes.

use tree_sitter::Node;

use crate::languages::packing::Packing;
use crate::syntax::{Edits, NodeExt};
use crate::unit::Unit;

pub(crate) fn packing(unit: &Unit, root: Node) -> Packing {
    let mut common = Edits::default();
    let mut head = String::new();
    for node in root.parts() {
        let text = node.text(&unit.text);
        match node.kind() {
            "package_declaration" | "import_declaration" => {
                common.remove(node.byte_range());
                head.extend(text.contains(" java").then(|| format!("{text}\n")));
            }
            "class_declaration" if !text.starts_with("static") => {
                common.insert(node.start_byte(), "static ")
            }
            _ => {}
        }
    }
    Packing {
        step: "frogjump.Variants.step()",
        common,
        shared_end: 0,
        head,
        variant: |_, number, text| format!("class Variant{number} {{\n{text}\n}}\n"),
        tail,
        entry: "answer",
    }
}

fn tail(unit: &Unit, _: usize) -> String {
    let owners =
        String::from_iter(unit.entry.scopes.iter().map(|scope| format!("${}", scope.name)));
    let method = &unit.entry.name;
    let takes = unit.signature.takes.name();
    format!(
        "class Bundle {{ static Object answer(int[] numbers) {{ \
         return frogjump.Variants.answer(\"{owners}\", \"{method}\", \"{takes}\", numbers); }} }}\n"
    )
}
