use serde_json::json;

use crate::{piped, run, words};

#[test]
fn routes_are_counted_and_listed() {
    assert_eq!(run("routes 0 1 2 3 4").out, "3\n");
    assert_eq!(run("routes 0 1 2 3 4 --modulo 2 --json").json(), json!({ "routes": "1" }));
    assert_eq!(run("routes 0 1 2 3 4 --list").out, "0 1 2 3 4\n0 1 2 4\n0 1 3 4\n");
    assert_eq!(run("routes 0 1 2 3 4 --list --limit 1 --json").out, "[0,1,2,3,4]\n");
    let none = run("routes 0 2 --list");
    assert!(none.code == 0 && none.out.is_empty() && none.err.contains("no route"));
}

#[test]
fn a_list_starts_at_once_behind_a_vast_dead_end() {
    // Only the fastest frog clears the last gap, and it comes last in order.
    let listed = piped("routes --list --json", &words((0..=5_050).chain([5_151])));
    assert_eq!(listed.json(), json!(Vec::from_iter((0..=101).map(|k| k * (k + 1) / 2))));
}

#[test]
fn past_the_limit_modulo_is_offered() {
    let river = words(0..30_001);
    piped("routes", &river).assert_error("--modulo");
    piped("routes --list", &river).assert_error("30000");
    assert_eq!(piped("routes --modulo 1", &river).out, "0\n");
}

#[test]
fn fewest_jumps() {
    assert_eq!(run("cross 0 1 2 3 4 5 6 --fewest --json").json()["jumps"], json!([1, 2, 3]));
    assert_eq!(run("cross 0 1 2 3 4 8 --fewest").code, 1);
    run("cross 0 1 --fewest --method memo").assert_error("--fewest");
}

#[test]
fn each_line_keeps_its_order_across_workers() {
    let size = |line: u64| if line.is_multiple_of(500) { 20_000 } else { 1 + line % 7 };
    let input: String = (0..5_000).map(|line| words(0..size(line)) + "\n").collect();
    let answers = piped("cross --each-line --fewest --json", &input).out;
    let stones = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["stones"].as_u64();
    assert!(answers.lines().map(stones).eq((0..5_000).map(|line| Some(size(line)))));
}
