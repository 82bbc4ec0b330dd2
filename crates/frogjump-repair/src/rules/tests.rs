//! Each rule must fix its own example, in every language and in several harmless styles.

use std::time::Duration;

use frogjump_judge::{CanCross, Facts, Problem};
use frogjump_runner::{ParsedFile, Purpose};
use frogjump_terms::Language::*;

use super::*;
use crate::code::{Dialect, body_of};
use crate::patch::apply;

/// The file around an example. `go` calls itself only if the example does.
fn frame(language: Language, is_method: bool) -> &'static str {
    match (language, is_method) {
        (Python, false) => {
            "seen = {}\ndef go(k):\n    nums = NUMS; dp = [0]; dp[0] = nums[0]\n    i = 0\n    n = 3\n    found = False\n    BODY\ndef canCross(nums):\n    return go(0)\n"
        }
        (Python, true) => {
            "seen = {}\nclass Solution:\n    def go(self, k):\n        nums = NUMS; dp = [0]; dp[0] = nums[0]\n        i = 0\n        n = 3\n        found = False\n        BODY\n    def canCross(self, nums):\n        return self.go(0)\n"
        }
        (JavaScript, false) => {
            "const seen = new Map();\nfunction go(k) {\n    let nums = NUMS, dp = [0], i = 0, n = 3, found = false;\n    dp[0] = nums[0];\n    BODY\n}\nvar canCross = function (nums) {\n    return go(0);\n};\n"
        }
        (JavaScript, true) => {
            "const seen = new Map();\nclass Solution {\n    go(k) {\n        let nums = NUMS, dp = [0], i = 0, n = 3, found = false;\n        dp[0] = nums[0];\n        BODY\n    }\n    canCross(nums) {\n        return this.go(0);\n    }\n}\n"
        }
        (Cpp, _) => {
            "map<int, int> seen;\nbool go(int k) {\n    vector<int> nums, dp;\n    int i = 0, n = 3;\n    bool found = false;\n    BODY\n}\nbool canCross(vector<int>& nums) {\n    return go(0);\n}\n"
        }
        (Java, _) => {
            "class Solution {\n    Map<Integer, Integer> seen;\n    boolean go(int k) {\n        int[] nums, dp;\n        int i = 0, n = 3;\n        boolean found = false;\n        BODY\n    }\n    boolean canCross(int[] nums) {\n        return go(0);\n    }\n}\n"
        }
        (Rust, _) => {
            "static seen: Map<i32, i32> = NEW;\nfn go(k: i32) -> bool {\n    let nums: Vec<i32>;\n    let dp: Vec<i32>;\n    let i = 0;\n    let n = 3;\n    let found = false;\n    BODY\n}\nfn can_cross(nums: Vec<i32>) -> bool {\n    return go(0);\n}\n"
        }
    }
}

/// An example's statements in a language. With `is_loose`, they get needless brackets and braces.
fn translate(writer: &Writer, node: Node, is_loose: bool) -> Vec<String> {
    let (language, text) = (writer.dialect.language, |it: Node| writer.expression(it).text);
    let block = |heading: String, body: Vec<Node>| {
        let lines = Vec::from_iter(body.into_iter().flat_map(|it| translate(writer, it, is_loose)));
        let (open, close) = match language {
            Python => (":", None),
            _ if lines.len() == 1 && !is_loose && language != Rust => ("", None),
            _ => (" {", Some("}".to_owned())),
        };
        let lines = lines.into_iter().map(|line| format!("    {line}"));
        Vec::from_iter([heading + open].into_iter().chain(lines).chain(close))
    };
    let tested = |word, test| match language {
        Python | Rust if !is_loose => format!("{word} {}", text(test)),
        _ => format!("{word} ({})", text(test)),
    };
    match (node.kind(), node.condition()) {
        ("program" | "else_clause", _) => {
            node.parts().into_iter().flat_map(|it| translate(writer, it, is_loose)).collect()
        }
        ("if_statement", Some(test)) => {
            let mut lines = block(tested("if", test), body_of(node));
            if let Some(otherwise) = node.field("alternative").map(|it| it.parts()[0]) {
                let mut rest = translate(writer, otherwise, is_loose);
                match (otherwise.is(Role::If), language) {
                    (true, Python) => rest[0].insert_str(0, "el"),
                    (true, _) => rest[0].insert_str(0, "else "),
                    (false, _) => rest = block("else".into(), vec![otherwise]),
                }
                lines.extend(rest);
            }
            lines
        }
        ("while_statement", Some(test)) => block(tested("while", test), body_of(node)),
        ("for_statement", _) if node.text(writer.template).contains("--") => {
            let down = "for (int j = n - 1; j >= 0; j--)";
            let headings = [
                "for j in reversed(range(0, n))",
                down,
                down,
                "for j in (0..n).rev()",
                &down.replace("int", "let"),
            ];
            block(headings[language as usize].into(), body_of(node))
        }
        ("for_statement", _) => {
            let headings = [
                "for j in range(0, n)",
                "for (int j = 0; j < n; j++)",
                "for (int j = 0; j < n; j++)",
                "for j in 0..n",
                "for (let j = 0; j < n; j++)",
            ];
            block(headings[language as usize].into(), body_of(node))
        }
        ("for_in_statement", _) => {
            let headings = [
                "for j in ITEMS",
                "for (int j : ITEMS)",
                "for (int j : ITEMS)",
                "for j in ITEMS",
                "for (const j of ITEMS)",
            ];
            block(
                headings[language as usize].replace("ITEMS", &text(node.field("right").unwrap())),
                body_of(node),
            )
        }
        ("return_statement", _) if is_loose && !node.parts().is_empty() => {
            vec![writer.dialect.returning(&format!("({})", text(node.parts()[0])))]
        }
        _ => writer.lines(node),
    }
}

fn in_language(code: &str, language: Language, is_loose: bool) -> String {
    let tree = frogjump_runner::parse(JavaScript, code);
    let dialect = Dialect::of(language, "    a;\n");
    let text = translate(
        &Writer { dialect: &dialect, template: code, bindings: &[] },
        tree.root_node(),
        is_loose,
    )
    .join("\n");
    let text = text.replace("key(i, k)", &dialect.key(&["i", "k"]));
    // These have no one spelling that a template could use.
    let [new_list, list] = match language {
        Python => ["[0] * ($1)", "[$1]"],
        Cpp => ["vector<int>($1)", "{$1}"],
        Java => ["new int[$1]", "new int[]{$1}"],
        Rust => ["[0; $1]", "[$1]"],
        JavaScript => ["new Array($1)", "[$1]"],
    };
    let text = crate::code::regex(r"(^|[ (])\[([\w, ]+)\]")
        .replace_all(&text, format!("${{1}}{}", list.replace("$1", "${2}")))
        .into_owned();
    crate::code::regex(r"newList\((.*)\)").replace_all(&text, new_list).into_owned()
}

/// The text without what differs from one style to another.
fn squeezed(text: &str) -> String {
    text.replace("self.", "")
        .replace("this.", "")
        .replace([' ', '\n', '(', ')', '{', '}', ';', ':'], "")
}

/// Each line of code with its indent, which shows the block that it is in.
fn outline(text: &str) -> Vec<(usize, String)> {
    let lines = text.lines().map(|line| (line.len() - line.trim_start().len(), squeezed(line)));
    lines.filter(|(_, code)| !code.is_empty()).collect()
}

/// Whether the rule turns the wrong code into the fixed code, or into code that has it as a new piece.
fn fixes_its_example(
    rule: &Rule,
    language: Language,
    is_loose: bool,
    is_verbatim: bool,
) -> Result<(), String> {
    let [wrong, fixed] = rule
        .example
        .map(|it| if is_verbatim { it.into() } else { in_language(it, language, is_loose) });
    let frame = frame(language, is_loose);
    let indent = frame.lines().find(|line| line.contains("BODY")).unwrap().replace("BODY", "");
    let owner = if !frame.contains(".go(") {
        ""
    } else if language == Python {
        "self."
    } else {
        "this."
    };
    let file_with = |body: &str| {
        frame.replace(
            "BODY",
            &body.replace('\n', &format!("\n{indent}")).replace("go(", &format!("{owner}go(")),
        )
    };
    let text = file_with(&wrong);

    let file =
        ParsedFile::from_bytes(format!("a.{}", language.extensions()[0]).as_ref(), text.as_bytes())
            .unwrap();
    let entries = file.outline().defined(CanCross.signature().names, CanCross.signature());
    let unit = file.unit(&entries, 0, CanCross.signature(), Purpose::Check, Duration::ZERO);
    let facts = Facts {
        bounds: &[46],
        modulus: Some(97),
        openings: &["if (length($input) == 1) return $input[0];"],
    };
    let tree = frogjump_runner::parse(language, &unit.text);
    let patches = rule.patches(&Code::new(&unit, &tree, &facts).unwrap());
    let plain = |text: &str| if is_verbatim { text.into() } else { squeezed(text) };
    let count = |text: &str| plain(text).matches(&plain(&fixed)).count();
    let results = Vec::from_iter(patches.iter().map(|patch| apply(&[patch], &text)));
    let is_fixed = |result: &String| {
        (count(result) > count(&text)
            || !is_verbatim && outline(result) == outline(&file_with(&fixed)))
            && !frogjump_runner::parse(language, result).root_node().has_error()
    };
    results
        .iter()
        .any(is_fixed)
        .then_some(())
        .ok_or(format!("{language:?}, {is_loose}: {wrong:?} to {fixed:?}"))
}

#[test]
fn each_rule_fixes_its_example_in_every_language_and_style() {
    let mut failures = Vec::new();
    for rule in all() {
        let is_verbatim = pitfalls::RULES.iter().any(|it| it.example == rule.example);
        for &language in rule.languages.iter().take(if is_verbatim { 1 } else { usize::MAX }) {
            failures.extend(
                [false, true]
                    .into_iter()
                    .filter_map(|it| fixes_its_example(rule, language, it, is_verbatim).err()),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
