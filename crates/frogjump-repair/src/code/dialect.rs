//! Writes new code in a file's own language, and with its own spacing.

use frogjump_terms::Language::{self, Cpp, Java, JavaScript, Python, Rust};

use super::regex;

/// Each function that a template may call, in Python, C++, Java, Rust and JavaScript.
#[rustfmt::skip]
const SPELLINGS: [(&str, [&str; 5]); 13] = [
    ("length", ["len($0)", "$0.size()", "$0.length", "$0.len()", "$0.length"]),
    ("last", ["$0[-1]", "$0.back()", "$0[$0.length - 1]", "$0[$0.len() - 1]", "$0[$0.length - 1]"]),
    ("min", ["min($0, $1)", "min($0, $1)", "Math.min($0, $1)", "$0.min($1)", "Math.min($0, $1)"]),
    ("max", ["max($0, $1)", "max($0, $1)", "Math.max($0, $1)", "$0.max($1)", "Math.max($0, $1)"]),
    ("abs", ["abs($0)", "abs($0)", "Math.abs($0)", "$0.abs()", "Math.abs($0)"]),
    ("has", ["$1 in $0", "$0.count($1)", "$0.containsKey($1)", "$0.contains_key(&($1))", "$0.has($1)"]),
    ("holds", ["$1 in $0", "$0.count($1)", "$0.contains($1)", "$0.contains(&($1))", "($1 in $0)"]),
    ("get", ["$0[$1]", "$0[$1]", "$0.get($1)", "$0[&($1)]", "$0.get($1)"]),
    ("put", ["$0[$1] = $2", "$0[$1] = $2", "$0.put($1, $2)", "$0.insert($1, $2)", "$0.set($1, $2)"]),
    ("add", ["$0.add($1)", "$0.insert($1)", "$0.add($1)", "$0.insert($1)", "$0.add($1)"]),
    ("isFilled", ["len($0) > 0", "!$0.empty()", "!$0.isEmpty()", "!$0.is_empty()", "$0.size > 0"]),
    ("declare", ["$0 = $1", "auto $0 = $1", "var $0 = $1", "let $0 = $1", "const $0 = $1"]),
    // This is above any count, and 1 can still be added to it.
    ("infinity", ["float('inf')", "1000000000", "1000000000", "1000000000", "Infinity"]),
];

pub(crate) struct Dialect {
    pub(crate) language: Language,
    /// One step of indenting.
    pub(crate) indent: String,
    /// What stands on each side of `+` and `-`: a space, or nothing.
    around_sum: &'static str,
    around_comparison: &'static str,
    after_if: &'static str,
    /// What ends a statement.
    end: &'static str,
}

impl Dialect {
    pub(crate) fn of(language: Language, source: &str) -> Self {
        let count = |pattern: &str| regex(pattern).find_iter(source).count();
        let space_unless =
            |tight: &str, loose: &str| if count(tight) > count(loose) { "" } else { " " };
        let code_lines =
            source.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with('*'));
        let indents = code_lines.map(|line| &line[..line.len() - line.trim_start().len()]);
        let indent = indents.filter(|it| !it.is_empty()).min_by_key(|it| it.len());
        let has_semicolons = language != Python && (language != JavaScript || count(r";\s*\n") > 0);
        Self {
            language,
            indent: indent.unwrap_or("    ").into(),
            around_sum: space_unless(r"[\w)\]][+-][\w(]", r"[\w)\]] [+-] [\w(]"),
            around_comparison: space_unless(r"\w(==|<=|>=|!=)\w", r"\w (===?|<=|>=|!==?) \w"),
            after_if: space_unless(r"\bif\(", r"\bif \("),
            end: if has_semicolons { ";" } else { "" },
        }
    }

    /// How it spells one of the [`SPELLINGS`]. `$0` stands for the first argument.
    pub(crate) fn spelling(&self, function: &str) -> Option<&'static str> {
        let (_, spellings) = SPELLINGS.iter().find(|(name, _)| *name == function)?;
        Some(spellings[self.language as usize])
    }

    /// A call of one of the [`SPELLINGS`].
    pub(crate) fn call(&self, function: &str, arguments: &[&str]) -> String {
        let spelling = self.spelling(function).expect("the function is listed").to_owned();
        let fill = |text: String, (place, argument)| text.replace(&format!("${place}"), argument);
        arguments.iter().copied().enumerate().fold(spelling, fill)
    }

    pub(crate) fn operator<'a>(&self, operator: &'a str) -> &'a str {
        match (self.language, operator) {
            (Python, "&&") => "and",
            (Python, "||") => "or",
            (JavaScript, "==") => "===",
            (JavaScript, "!=") => "!==",
            _ => operator,
        }
    }

    pub(crate) fn binary(&self, left: &str, operator: &str, right: &str) -> String {
        let space = match operator {
            "+" | "-" => self.around_sum,
            "<" | "<=" | ">" | ">=" | "==" | "!=" => self.around_comparison,
            _ => " ",
        };
        format!("{left}{space}{}{space}{right}", self.operator(operator))
    }

    pub(crate) fn truth(&self, value: bool) -> &'static str {
        match (self.language, value) {
            (Python, true) => "True",
            (Python, false) => "False",
            (_, true) => "true",
            (_, false) => "false",
        }
    }

    pub(crate) fn statement(&self, text: &str) -> String {
        format!("{text}{}", self.end)
    }

    pub(crate) fn returning(&self, value: &str) -> String {
        self.statement(&format!("return {value}"))
    }

    /// The lines of an `if` with this body.
    pub(crate) fn if_then(&self, condition: &str, body: &[String]) -> Vec<String> {
        let (opening, closing) = match (self.language, body) {
            (Python, _) => (format!("if {condition}:"), None),
            (Rust, _) => (format!("if {condition} {{"), Some("}".into())),
            (_, [only]) => return vec![format!("if{}({condition}) {only}", self.after_if)],
            _ => (format!("if{}({condition}) {{", self.after_if), Some("}".into())),
        };
        let body = body.iter().map(|line| format!("{}{line}", self.indent));
        [opening].into_iter().chain(body).chain(closing).collect()
    }

    /// One key for several numbers.
    pub(crate) fn key(&self, parts: &[&str]) -> String {
        match self.language {
            _ if parts.len() == 1 => parts[0].into(),
            Python | Rust => format!("({})", parts.join(", ")),
            Cpp => format!("{{{}}}", parts.join(", ")),
            Java => parts.join(" + \",\" + "),
            JavaScript => format!("`${{{}}}`", parts.join("},${")),
        }
    }
}
