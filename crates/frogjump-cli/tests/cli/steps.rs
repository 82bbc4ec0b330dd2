//! `debug --steps`, and the grids of tables.

use frogjump_lesson::Language;
use serde_json::{Value, json};

use crate::debug::{on, python};
use crate::machine::is_installed;

/// Each source has the same lines: a helper that writes a cell as it returns, and a loop with a
/// variable of its own that calls it.
fn steps_through(language: Language, source: &str) {
    if !is_installed(language) {
        return;
    }
    let ran = on(source, language, "debug", "0 1 --steps --json");
    assert_eq!((ran.code, ran.err.as_str(), &ran.json()["cut"]), (0, "", &json!(false)));
    let steps = ran.json()["steps"].as_array().unwrap().clone();
    let changes_to = |place: &str| {
        let steps = steps.iter().filter(|step| step["changed"].get(place).is_some());
        Value::from_iter(steps.map(|it| json!([it["line"], it["depth"], it["changed"][place]])))
    };
    assert_eq!(changes_to("i"), json!([[6, 1, 0], [6, 1, 1]]), "{steps:?}");
    assert_eq!(changes_to("next"), json!([[7, 1, 1], [7, 1, 2]]), "{steps:?}");
    assert_eq!(changes_to("k"), json!([[1, 2, 1], [1, 2, 2]]), "{steps:?}");
    assert_eq!(changes_to("dp[1][2]"), json!([[2, 2, 7]]), "{steps:?}");
    assert_eq!(steps.last().unwrap()["line"], 10);
}

#[test]
fn python_is_stepped() {
    let source = "def mark(dp, k):
    dp[1][k] = 7

def canCross(s):
    dp = [[0] * 3 for _ in s]
    for i in range(2):
        next = i + 1
        mark(dp, next)

    return True";
    steps_through(Language::Python, source);
}

#[test]
fn javascript_is_stepped_without_semicolons() {
    let source = "function mark(dp, k) {
    if (k) return dp[1][k] = 7
}
function canCross(s) {
    const dp = s.map(() => [0, 0, 0])
    for (let i = 0; i < 2; i++) {
        const next = i + 1
        mark(dp, next)
    }
    return true
}";
    steps_through(Language::JavaScript, source);
}

#[test]
#[ignore = "slow"]
fn rust_is_stepped_past_a_move_and_a_borrow() {
    let source = "fn mark(dp: &mut Vec<Vec<i32>>, k: usize) {
    dp[1][k] = 7;
}
fn can_cross(s: Vec<i32>) -> bool {
    let mut dp: Vec<Vec<i32>> = s.into_iter().map(|_| vec![0; 3]).collect();
    for i in 0..2 {
        let next = i + 1;
        mark(&mut dp, next);
    }
    let row = &mut dp[0]; row[0] = 1; row[0] == 1
}";
    steps_through(Language::Rust, source);
}

#[test]
#[ignore = "slow"]
fn cpp_is_stepped() {
    let source = "int dp[2001][2001]; int mark(int k) {
    return dp[1][k] = 7;
}
bool canCross(vector<int>& s) {
    int next;
    for (int i = 0; i < 2; i++) {
        next = i + 1;
        mark(next + 0 * dp[0][0]);
    }
    return true;
}";
    steps_through(Language::Cpp, source);
}

#[test]
#[ignore = "slow"]
fn java_is_stepped() {
    let source = "class Solution { int mark(int[][] dp, int k) {
    return dp[1][k] = 7;
}
boolean canCross(int[] s) {
    int[][] dp = new int[2][3]; int next;
    for (int i = 0; i < 2; i++) {
        next = i + 1;
        mark(dp, next);
    }
    return true;
} }";
    steps_through(Language::Java, source);
}

#[test]
#[ignore = "slow"]
fn a_long_run_is_cut_at_the_limit_and_says_so() {
    let source = "def canCross(s):\n    for i in range(9000):\n        j = i\n    return True";
    let Some(listed) = python(source, "0 1 --steps --json") else { return };
    assert_eq!(listed.json()["steps"].as_array().unwrap().len(), 5_000);
    assert_eq!(listed.json()["cut"], true);
    assert!(python(source, "0 1 --steps").unwrap().out.contains("cut after 5,000"));
    let unlisted = python(source, "0 1 --json").unwrap().json();
    assert!(unlisted["cut"] == false && unlisted.get("steps").is_none());
}

#[test]
#[ignore = "slow"]
fn a_run_that_steps_would_change_keeps_its_calls() {
    let source = "def clean(): return sys.gettrace() is None\ndef canCross(s): return clean()";
    let Some(ran) = python(source, "0 1 --steps") else { return };
    assert!(ran.out.contains("clean() = true") && ran.out.contains("steps could not be recorded"));
}

/// The first wrong cell's row and column, and the line of the step that last wrote it.
fn wrong_cell(source: &str, river: &str) -> Option<Value> {
    let found = python(source, &format!("{river} --steps --json"))?.json();
    let cell = &found["wrong_cell"];
    let line = cell["step"].as_u64().map(|step| &found["steps"][step as usize - 1]["line"]);
    Some(json!([cell["row"], cell["column"], line]))
}

const FORWARD: &str = "def canCross(s):
    ok = [[False] * (len(s) + 1) for _ in s]
    ok[0][0] = True
    for to in range(1, len(s)):
        for at in range(to):
            d = s[to] - s[at]
            if d > at + 1:
                continue
            ok[to][d] = any(ok[at][d - 1:d + 2])
    return any(ok[-1])";

#[test]
fn a_cell_that_is_wrongly_set_leads_to_the_step_that_wrote_it() {
    let source = FORWARD.replace("d - 1:d + 2", "max(d - 2, 0):d + 2");
    let Some(found) = wrong_cell(&source, "0 1 2 5") else { return };
    assert_eq!(found, json!([3, 3, 9]));
}

#[test]
#[ignore = "slow"]
fn a_table_that_stops_at_the_first_jump_leads_to_where_it_gave_up() {
    let source = FORWARD.replace("continue", "break");
    let Some(found) = wrong_cell(&source, "0 1 3 5") else { return };
    assert_eq!(found, json!([2, 2, null]));
    let shown = python(&source, "0 1 3 5").unwrap().out;
    assert!(shown.contains("\n  2  F  F [F] F  F\n") && shown.contains("\nfrog.py:8: "), "{shown}");
}

#[test]
fn a_cell_that_is_left_unset_does_not_lead_to_the_clearing_of_the_table() {
    let cleared =
        "[[None] * (len(s) + 1) for _ in s]\n    ok = [[False] * len(row) for row in ok];";
    let source = FORWARD.replace("[[False] * (len(s) + 1) for _ in s]\n   ", cleared);
    let Some(found) = wrong_cell(&source.replace("continue", "break"), "0 1 3 5") else { return };
    assert_eq!(found, json!([2, 2, null]));
}

#[test]
#[ignore = "slow"]
fn a_backward_table_is_read_from_its_last_row() {
    let source = "def canCross(s):
    n = len(s)
    dp = [[stone == s[-1]] * (n + 2) for stone in s]
    for i in range(n - 1):
        for k in range(n + 1):
            dp[i][k] = any(dp[s.index(s[i] + j)][j] for j in (k - 1, k, k + 1) if j > 0 and s[i] + j in s)
    return dp[0][0]";
    let Some(found) = wrong_cell(source, "0 1 3 5 6 8") else { return };
    assert_eq!(found, json!([2, 2, null]));
    let fixed = source.replace("range(n - 1)", "reversed(range(n - 1))");
    let shown = python(&fixed, "0 1 3 5 6 8").unwrap().out;
    assert!(shown.contains("can finish from there") && !shown.contains("wrong"), "{shown}");
}

#[test]
fn a_large_table_is_trimmed_to_the_part_that_is_used() {
    let source = "def canCross(s):
    dp = [[-1] * 2001 for _ in range(100)]
    dp[1][9] = 5
    return True";
    let Some(ran) = python(source, "0 1") else { return };
    assert!(
        ran.out.ends_with("      0   1   9\n  0  -1  -1  -1\n  1  -1  -1   5\n"),
        "{}",
        ran.out
    );
}

#[test]
#[ignore = "slow"]
fn a_string_is_shown_as_it_is_in_every_language() {
    for (language, source) in [
        (Language::Python, "def canCross(s):\n  key = TEXT\n  return True"),
        (Language::JavaScript, "function canCross(s) {\n  let key = TEXT;\n  return true;\n}"),
        (Language::Cpp, "bool canCross(vector<int>& s) {\n  string key = TEXT;\n  return true;\n}"),
        (
            Language::Java,
            "class Solution { boolean canCross(int[] s) {\n  String key = TEXT;\n  return true;\n} }",
        ),
        (Language::Rust, "fn can_cross(s: Vec<i32>) -> bool {\n  let key = TEXT;\n  true\n}"),
    ] {
        let text = r#""(3, 2) 青蛙 \"\\\t""#;
        if is_installed(language) {
            let ran = on(&source.replace("TEXT", text), language, "debug", "0 1 --steps");
            assert!(ran.out.contains(&format!("key = {text}")), "{}{}", ran.out, ran.err);
        }
    }
}

#[test]
#[ignore = "slow"]
fn cpp_is_stepped_through_a_goto_and_a_loop_macro() {
    let source = "#define REP(i, n) for (int i = 0; i < (n); ++i)
bool canCross(vector<int>& s) {
    int sum = 0;
again:
    REP(x, 2) sum += 2;
    if (sum < 8) goto again;
    return true;
}";
    if is_installed(Language::Cpp) {
        let ran = on(source, Language::Cpp, "debug", "0 1 --steps");
        assert!(ran.out.contains("sum = 8") && ran.err.is_empty(), "{}{}", ran.out, ran.err);
    }
}
