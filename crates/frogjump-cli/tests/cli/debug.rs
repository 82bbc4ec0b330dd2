//! `debug`: a learner's own run.

use std::fs;
use std::path::Path;

use frogjump_lesson::Language;
use serde_json::{Value, json};

use crate::machine::is_installed;
use crate::{Run, finish, frogjump, run};

const FORGETS_THE_JUMP: &str = "
def canCross(stones):
    seen = set()
    def go(at, k):
        if at == stones[-1]: return True
        if at in seen: return False
        seen.add(at)
        return any(go(at + j, j) for j in (k - 1, k, k + 1) if j > 0 and at + j in stones)
    return go(0, 0)
";

/// Runs a command on a file called `frog`, with the language's extension.
pub(crate) fn on(source: &str, language: Language, command: &str, rest: &str) -> Run {
    let (folder, name) =
        (tempfile::tempdir().unwrap(), format!("frog.{}", language.extensions()[0]));
    fs::write(folder.path().join(&name), source).unwrap();
    finish(frogjump().current_dir(&folder).args([command, &name]).args(rest.split_whitespace()))
}

pub(crate) fn python(source: &str, rest: &str) -> Option<Run> {
    is_installed(Language::Python).then(|| on(source, Language::Python, "debug", rest))
}

pub(crate) fn count_calls(calls: &Value) -> usize {
    calls.as_array().unwrap().iter().map(|call| 1 + count_calls(&call["calls"])).sum()
}

/// The brute-force model makes one call for each way to reach a stone, and the sets model fills the true table.
fn traces_the_models(language: Language) {
    if !is_installed(language) {
        return;
    }
    let debug = |method: &str, rest: &str| {
        let source = run(&format!("solution {} --method {method}", language.name())).out;
        let ran = on(&source, language, "debug", rest);
        assert_eq!((ran.code, ran.err.as_str()), (0, ""));
        ran
    };
    let brute = debug("brute", "0 1 2 3 4 9 --json").json();
    assert_eq!((count_calls(&brute["calls"]), &brute["fault"]), (8, &Value::Null), "{brute}");
    assert!(brute["calls"][0]["args"] == json!([0, 0]) && brute["calls"][0]["result"] == false);
    let sets = debug("sets", "0 1 2 3 4 9").out;
    let row = |line: &str| line.split_whitespace().eq(["4", "1", "2", "1", "2"]);
    assert!(sets.lines().any(row) && !sets.contains('←'), "{sets}");
}

#[test]
fn python_is_traced() {
    traces_the_models(Language::Python);
}

#[test]
#[ignore = "slow"]
fn cpp_is_traced() {
    traces_the_models(Language::Cpp);
}

#[test]
#[ignore = "slow"]
fn java_is_traced() {
    traces_the_models(Language::Java);
}

#[test]
#[ignore = "slow"]
fn rust_is_traced() {
    traces_the_models(Language::Rust);
}

#[test]
#[ignore = "slow"]
fn javascript_is_traced() {
    traces_the_models(Language::JavaScript);
}

#[test]
#[ignore = "slow"]
fn with_no_river_it_takes_the_one_that_check_finds() {
    let Some(found) = python(FORGETS_THE_JUMP, "--json") else { return };
    assert_eq!((found.code, &found.json()["river"]), (1, &json!([0, 1, 2, 3, 6])));
    assert_eq!(found.json()["fault"], json!({"kind": "lost", "stone": 6, "last": 3}));
    let right = python(&run("solution python").out, "--json").unwrap();
    assert_eq!((right.code, &right.json()["river"]), (0, &json!([0, 1, 3, 5, 6, 8, 12, 17])));
}

#[test]
#[ignore = "slow"]
fn a_backward_search_gets_no_fault_but_the_first_wrong_stone() {
    let source = "
def canCross(s):
    def back(at, k):
        return (at, k) == (1, 1) or any(back(at - k, j) for j in (k - 1, k) if j > 0 and at - k in s)
    return any(back(s[-1], k) for k in range(1, len(s)))
";
    let Some(ran) = python(source, "0 1 3 4 6 7 --json") else { return };
    let found = ran.json();
    assert_eq!(
        (ran.code, &found["fault"], &found["first_wrong_stone"]),
        (1, &Value::Null, &json!(4))
    );
}

#[test]
fn prints_and_an_exception_are_shown_and_stay_text() {
    let source =
        "def canCross(stones):\n    print('</script><b>\\x1b[2J', end='')\n    return stones[9]\n";
    let Some(text) = python(source, "0 1") else { return };
    assert!(text.code == 1 && text.out.contains("</script><b>\\u{1b}[2J"), "{}", text.out);
    assert!(text.out.contains("Line 3: return stones[9]") && text.out.contains("IndexError"));
    assert!(!python(source, "0 1 --format html").unwrap().out.contains("<b>"));
}

#[test]
#[ignore = "slow"]
fn a_memo_does_not_lack_a_state_that_returns_before_it_is_stored() {
    let source = "
def canCross(stones):
    memo = {}
    def go(at, k):
        if at == stones[-1]: return True
        if (at, k) not in memo:
            memo[at, k] = any(go(at + j, j) for j in (k - 1, k, k + 1) if j > 0 and at + j in stones)
        return memo[at, k]
    return go(0, 0)
";
    let Some(right) = python(source, "0 1 2 3") else { return };
    assert!(
        right.out.contains("in `memo` at its end") && !right.out.contains("lacks"),
        "{}",
        right.out
    );
    // This one never slows down. It calls the last stone with a jump of 3, but not of 1 or 2.
    let wrong =
        source.replace("(k - 1, k, k + 1)", "(k, k + 1)").replace("return True", "return False");
    let shown = python(&wrong, "0 1 3 4 5 6").unwrap().out;
    let lacking = Vec::from_iter(shown.lines().filter(|line| line.contains("lacks")));
    assert!(lacking[0].starts_with("  4 ") && lacking[2].ends_with("lacks 1 2"), "{shown}");
}

#[test]
#[ignore = "slow"]
fn the_command_that_check_suggests_runs_the_same_long_river() {
    if !is_installed(Language::Python) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    // Neither the suite nor shrinking can come upon this river.
    let river = Vec::from_iter((0..30).map(|stone| stone * 1001));
    let source = format!("def canCross(stones): return stones == {river:?}");
    fs::write(folder.path().join("frog.py"), source).unwrap();
    fs::write(folder.path().join("cases.txt"), format!("{river:?}")).unwrap();
    let in_folder = || {
        let mut command = frogjump();
        command.current_dir(&folder).env("FROGJUMP_CACHE", folder.path());
        command
    };
    let checked =
        finish(in_folder().args("check frog.py --cases cases.txt --time-limit 9.5".split(' ')));
    let (_, suggested) = checked.out.split_once("See your code run: frogjump ").unwrap();
    let suggested = suggested.lines().next().unwrap();
    assert!(suggested.contains("--time-limit 9.5"), "{suggested}");
    let debugged = finish(in_folder().args(suggested.split_whitespace()).arg("--json"));
    assert_eq!(debugged.json()["river"], json!(river));
}

#[test]
#[ignore = "slow"]
fn a_refused_allocation_is_shown_at_its_line_and_not_among_the_prints() {
    if !is_installed(Language::Cpp) {
        return;
    }
    let source = "bool canCross(vector<int>& s) {\n  puts(\"hi\");\n  vector<int> reach(s.back());\n  return reach[s[1]];\n}";
    let found = on(source, Language::Cpp, "debug", "0 1 2147483647 --json").json();
    assert_eq!((&found["line"], &found["printed"]), (&json!(3), &json!("hi\n")), "{found}");
}

#[test]
#[ignore = "slow"]
fn an_endless_recursion_shows_how_it_began() {
    let source = "def go(at, k): return go(at, k)\ndef canCross(stones): return go(1, 0)\n";
    let Some(ran) = python(source, "0 1 --json") else { return };
    let found = ran.json();
    assert!(found["cut"] == true && found["calls"][0]["calls"][0]["repeat"] == true, "{}", ran.err);
}

#[test]
fn slow_code_is_told_how_much_it_repeats() {
    let source = "def ways(n): return 1 if n < 2 else ways(n - 1) + ways(n - 2)\ndef climbStairs(n): return ways(n)";
    let Some(ran) = python(source, "6") else { return };
    let waste = "`ways(2)` is worked out most often: 5 times. Repeated work accounts for 14 of the 25 calls.";
    assert!(ran.code == 0 && ran.out.contains(waste), "{}", ran.out);
    python(source, "46").unwrap().assert_error("outside the problem's limits");
}

#[test]
#[ignore = "slow"]
fn a_run_that_tracing_would_change_is_shown_without_calls() {
    let source =
        "def clean(): return sys.getprofile() is None\ndef canCross(stones): return clean()";
    let Some(ran) = python(source, "0 1 --json") else { return };
    assert!(
        ran.code == 0 && ran.json()["calls"] == json!([]) && ran.err.contains("ends differently")
    );
}

#[test]
#[ignore = "slow"]
fn the_guides_walk_through_is_what_the_tool_says() {
    if !is_installed(Language::Python) {
        return;
    }
    let guide =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/guide.md"))
            .unwrap();
    let section = guide.split("## From a verdict to a fixed file").nth(1).unwrap();
    let blocks: Vec<_> = section
        .split("```")
        .skip(1)
        .step_by(2)
        .map(|block| block.split_once('\n').unwrap().1)
        .collect();
    let [wrong, shown, fix, ..] = blocks[..] else { panic!("{section}") };
    let checked = on(wrong, Language::Python, "check", "").out;
    assert!(checked.contains("frogjump debug frog.py 0 1 2 3 6\n"), "{checked}");
    assert_eq!(python(wrong, "0 1 2 3 6").unwrap().out, shown);
    let side = |sign| {
        String::from_iter(
            fix.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix(sign)?))),
        )
    };
    assert_eq!(on(&wrong.replace(&side('-'), &side('+')), Language::Python, "check", "").code, 0);
}

/// A search whose memo is read and written by the given lines.
fn with_memo(start: &str, look_up: &str, handed_on: &str) -> String {
    format!(
        "
def canCross(stones):
    def go(at, k, memo):
        if at == stones[-1]: return True
        {look_up}
        found = False
        for j in (k - 1, k, k + 1):
            if j > 0 and at + j in stones: found = found or go(at + j, j, {handed_on})
        memo[at, k] = found
        return found
    return go(0, 0, {start})
"
    )
}

#[test]
#[ignore = "slow"]
fn a_broken_memo_is_told_by_what_became_of_its_entry() {
    let by_key = "if (at, k) in memo: return memo[at, k]";
    let by_truth = "if memo.get((at, k)): return True";
    let all_false = "{(at, k): False for at in range(8) for k in range(4)}";
    let signs = ["it is gone when", "it is still there when", "not known yet"];
    for (source, sign) in [
        (with_memo("{}", by_key, "dict(memo)"), Some(signs[0])),
        (with_memo("{}", by_truth, "memo"), Some(signs[1])),
        (with_memo(all_false, by_truth, "memo"), Some(signs[2])),
        (with_memo("{}", by_key, "memo"), None),
    ] {
        let Some(ran) = python(&source, "0 1 2 3 4 5 6 7 12") else { return };
        assert_eq!(signs.into_iter().find(|sign| ran.out.contains(sign)), sign, "{}", ran.out);
    }
}

const FORGETFUL_LOOP: &str = "
def canCross(stones):
    todo, seen, river = [(0, 0)], set(), set(stones)
    while todo:
        at, k = todo.pop()
        if at == stones[-1]: return True
        if (at, k) in seen: continue
        todo += [(at + j, j) for j in (k - 1, k, k + 1) if j > 0 and at + j in river]
    return False
";

#[test]
#[ignore = "slow"]
fn a_loop_repeats_work_only_if_it_goes_on_from_a_state_twice() {
    let fixed = FORGETFUL_LOOP.replace("continue", "continue\n        seen.add((at, k))");
    for (source, repeats) in [(FORGETFUL_LOOP, true), (&fixed, false)] {
        let Some(ran) = python(source, "0 1 2 3 4 5 6 7 12") else { return };
        assert_eq!(ran.out.contains("is taken from `todo`"), repeats, "{}", ran.out);
    }
}

#[test]
#[ignore = "slow"]
fn a_time_limit_is_shown_on_a_small_river_and_still_fails() {
    let Some(ran) = python(FORGETFUL_LOOP, "--time-limit 1") else { return };
    assert!(ran.code == 1 && ran.out.contains("[0,1,2,3,4,5,6,7,12]"), "{}", ran.out);
    let checked = on(FORGETFUL_LOOP, Language::Python, "check", "--time-limit 1").out;
    assert!(
        checked.contains("from `todo`") && checked.contains("--time-limit 1 0 1 2 3 4 5 6 7 12"),
        "{checked}"
    );
}

#[test]
#[ignore = "slow"]
fn debug_starts_from_what_check_found_until_the_file_or_its_neighbour_changes() {
    if !is_installed(Language::Python) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    // Only a search asks about the river 0 3.
    let log = tempfile::NamedTempFile::new().unwrap();
    let searches = |command: &str| {
        fs::write(&log, "").unwrap();
        let mut frogjump = frogjump();
        frogjump.current_dir(&folder).env("FROGJUMP_CACHE", folder.path().join("1234"));
        let found = finish(frogjump.args([command, "frog.py", "--json"]));
        assert_eq!(found.code, 1, "{}", found.err);
        fs::read_to_string(&log).unwrap().contains("[0, 3]")
    };
    let source = format!(
        "def canCross(stones):\n    with open({:?}, 'a') as log: print(stones, file=log)\n    return len(stones) > 2 and True or stones[1] == 1\n",
        log.path()
    );
    write("frog.py", &source);
    assert!(searches("check") && !searches("debug") && searches("check"));
    write("frog.py", &format!("{source}# changed\n"));
    assert!(searches("debug") && !searches("debug"));
    write("helper.py", "ANSWER = True");
    write("frog.py", &format!("import helper\n{}", source.replace("True", "helper.ANSWER")));
    assert!(searches("check") && !searches("debug"));
    write("helper.py", "ANSWER = 1");
    assert!(searches("debug"));
}
