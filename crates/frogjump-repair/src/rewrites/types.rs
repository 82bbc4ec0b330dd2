//! Types that are too narrow, collections that are copied or shared, and lists that should be sets.

use frogjump_runner::syntax::{NodeExt, Role, Roles, holds};
use frogjump_terms::Language::{self, Cpp, Java, JavaScript, Python, Rust};
use tree_sitter::Node;

use crate::code::{Code, Sort};
use crate::patch::Edit;

/// Some types, and the wider one for them.
const WIDER: [(Language, &str, &str); 9] = [
    (
        Cpp,
        "short,unsigned short,char,unsigned char,uint8_t,uint16_t,int16_t,size_t,unsigned,bool",
        "int",
    ),
    (Cpp, "int", "long long"),
    (Cpp, "float", "double"),
    (Java, "short,byte", "int"),
    (Java, "int", "long"),
    (Java, "float", "double"),
    (Rust, "u8,u16", "usize"),
    (Rust, "i8,i16,i32", "i64"),
    (JavaScript, "Int8Array,Uint8Array,Int16Array,Uint16Array,Int32Array", "Float64Array"),
];

/// Widens one type, those on its line, or all that are the same.
pub(crate) fn widen<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let narrow = code.text(node);
    let fits =
        |it: &&(Language, &str, _)| it.0 == code.language && it.1.split(',').any(|it| it == narrow);
    let (.., wide) = WIDER.iter().find(fits)?;
    // The judge calls the function by the types in its first line, so those stay.
    let is_in_signature = |it| {
        code.entry.is_some_and(|entry| {
            holds(entry, it) && entry.field("body").is_some_and(|body| !holds(body, it))
        })
    };
    let is_whole = |it: Node| {
        it.parent().is_some_and(|outer| {
            outer.kind() != "sized_type_specifier" && code.text(outer) != narrow
        })
    };
    let same = code
        .nodes
        .iter()
        .filter(|&&it| code.text(it) == narrow && is_whole(it) && !is_in_signature(it));
    let widened = |is_chosen: &dyn Fn(Node) -> bool| {
        same.clone()
            .filter(|&&it| is_chosen(it))
            .map(|it| (it.byte_range(), wide.to_string()))
            .collect()
    };
    let row = node.start_position().row;
    Some(vec![widened(&|it| it.start_position().row == row), widened(&|_| true)])
}

/// Does one sum or product in 64 bits, together with the variable that takes it.
pub(crate) fn widen_arithmetic<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let (left, ..) =
        node.sides(code.source).filter(|_| ["+", "*", "<<"].contains(&code.operator(node)))?;
    let wide = if code.language == Cpp { "long long" } else { "long" };
    let cast = (!left.is(Role::Binary))
        .then(|| (left.byte_range(), format!("({wide}){}", code.text(left))))?;
    let taker =
        code.variables.all.iter().find(|it| it.value().is_some_and(|value| holds(value, node)));
    let retyped =
        taker.and_then(|it| it.declaration.field("type")).map(|it| (it.byte_range(), wide.into()));
    Some(vec![[cast].into_iter().chain(retyped).collect()])
}

/// Whether `[item] * n` or `fill(item)` puts one object in every place.
pub(crate) fn holds_an_object(code: &Code, node: Node) -> bool {
    let item = node.arguments().pop().or(node.parts()[0].parts().pop());
    item.is_some_and(|it| {
        matches!(it.role(), Role::List | Role::Binary | Role::Call)
            || code.text(it).starts_with(['{', 'n'])
    })
}

/// C++ copies a collection for each call, unless it is passed by reference.
pub(crate) fn pass_by_reference(code: &Code, function: Node) -> Option<Vec<Edit>> {
    let mut all = Edit::new();
    for variable in code.variables.all.iter().filter(|it| holds(function, it.node)) {
        let is_parameter = variable.declaration.kind() == "parameter_declaration";
        let is_copy = is_parameter && variable.node.parent() == Some(variable.declaration)
            || variable.value().is_some_and(|it| it.is(Role::Subscript));
        if is_copy && code.variables.sort_of(variable.name) == Some(Sort::Collection) {
            all.extend(
                variable
                    .declaration
                    .field("type")
                    .map(|it| (it.end_byte()..it.end_byte(), "&".into())),
            );
        }
    }
    let captures =
        function.descendants().into_iter().filter(|it| it.kind() == "lambda_default_capture");
    all.extend(captures.map(|it| (it.byte_range(), "&".into())));
    Some(all.iter().map(|it| vec![it.clone()]).chain([all.clone()]).collect())
}

/// Searches a set in place of a list, be it the input or a list that is only added to.
pub(crate) fn search_a_set<'a>(code: &Code<'a>, node: Node<'a>) -> Option<Vec<Edit>> {
    let searched = |it: Node<'a>| match code.language {
        Python => it.parts().pop().filter(|_| ["in", "not in"].contains(&code.operator(it))),
        _ => it.callee()?.0.filter(|_| code.called(it) == "includes"),
    };
    let name = code.text(searched(node)?);
    let new_set =
        |items| format!("{}({items})", if code.language == Python { "set" } else { "new Set" });
    let mut edit = Edit::new();
    for (list, method) in code.all(Role::Call).filter_map(Roles::callee) {
        let new = match code.text(method) {
            "includes" => "has",
            "append" | "push" => "add",
            _ => continue,
        };
        edit.extend(
            list.filter(|&it| code.text(it) == name).map(|_| (method.byte_range(), new.into())),
        );
    }
    if name == code.inputs[0] {
        let set = code.new_name(["present", "members", "items"]);
        let made = code.dialect.statement(&code.dialect.call("declare", &[set, &new_set(name)]));
        edit.push(code.insert_before(code.opening()?, &[made]));
        let lists =
            code.nodes.iter().filter_map(|&it| searched(it)).filter(|&it| code.text(it) == name);
        edit.extend(lists.map(|list| (list.byte_range(), set.into())));
    } else {
        let empty =
            code.variables.named(name).first()?.value().filter(|&it| code.text(it) == "[]")?;
        edit.push((empty.byte_range(), new_set("")));
    }
    Some(vec![edit])
}
