use crate::{run, words};

const WORKED: &str = "0 1 3 5 6 8 12 17";

#[test]
fn every_method_checks_the_first_jump() {
    for method in ["auto", "brute", "memo", "sets", "table"] {
        assert_eq!(run(&format!("cross --method {method} 0 2")).code, 1);
        assert_eq!(run(&format!("cross --method {method} --json {WORKED}")).json()["jumps"][5], 5);
    }
}

#[test]
fn markdown_nests_calls() {
    let handout = run("explain --format markdown --method memo 0 1 2 3 4 8").out;
    insta::assert_snapshot!(handout.split_once("\n![").unwrap().0);
}

#[test]
fn json_has_each_try() {
    let explained = run(&format!("explain --json {WORKED}"));
    assert!(
        explained
            .out
            .starts_with(r#"{"method":"sets","crossable":true,"cut":false,"steps":[{"line":1,"#)
    );
    assert!(
        explained.out.contains(r#""try":{"from":1,"last":1,"jump":2,"to":3,"outcome":"lands"}"#)
    );
    assert!(
        explained
            .out
            .contains(r#""try":{"from":0,"last":0,"jump":-1,"to":null,"outcome":"not-forward"}"#)
    );
    let at_the_edge = run(&format!("explain --json {}", u64::MAX)).out;
    assert!(at_the_edge.contains(r#""jump":1,"to":null,"outcome":"water""#));
}

#[test]
fn a_long_run_is_cut_and_says_so() {
    let cut = run(&format!("explain --method brute --format svg {}", words((0..40).chain([99]))));
    assert_eq!(cut.code, 0);
    assert!(
        cut.err.contains("cut at the limit of 1,000,000 steps")
            && cut.out.contains("Not crossable")
    );
    run(&format!("explain {}", words(0..2_001))).assert_error("2,000 stones");
    run("explain 0 1 --format svg --step 99").assert_error("10 steps");
    run("explain 0 1 --step 1").assert_error("--format svg");
}

#[test]
fn memoising_pays() {
    let compared = run(&format!("compare --json {}", words((0..=20).chain([29])))).json();
    let field = |method: usize, name: &str| compared["methods"][method][name].as_u64().unwrap();
    assert!(field(0, "visits") > 50 * field(1, "visits"));
    assert_eq!(field(0, "repeats"), field(0, "visits") - field(1, "visits"));
}

#[test]
fn a_method_out_of_budget_says_so() {
    let river = words((0..=199).chain([220]));
    run(&format!("cross --method brute {river}")).assert_error("10000000 visits; --budget");
    let compared = run(&format!("compare --json --budget 5000 {river}")).json();
    assert!(compared["methods"][0]["crossable"].is_null());
    assert_eq!(compared["methods"][1]["crossable"], false);
    assert!(
        run(&format!("compare --budget 5000 {river}")).out.contains("brute stopped at its budget")
    );
    run("cross --budget 5 0 1").assert_error("--method");
}

#[test]
fn the_table_fills_in_and_follows_the_frog_down_a_long_river() {
    let explain = |rest: &str| run(&format!("explain --method table {rest}")).out;
    let first = "| stone \\ jump | 0 | 1 | 2 |\n| --- | --- | --- | --- |\n| 0 | T | · | · |\n| 1 | · | T | · |\n";
    let markdown = explain("0 1 3 --format markdown");
    for last_row in ["| 3 | · | · | · |", "| 3 | · | · | T |"] {
        assert!(markdown.contains(&format!("{first}{last_row}")), "{markdown}");
    }
    let ramp = Vec::from_iter((0..30).map(|jump| (jump * (jump + 1) / 2).to_string()));
    let text = explain(&ramp.join(" "));
    assert!(
        text.contains("(part)  18  19")
            && text.contains(&format!("435{}   T\n", "   ·".repeat(11)))
    );
}
