//! The forms in which learners keep their own cases.

use frogjump_judge::{CanCross, ClimbStairs, OwnCases, Problem};

fn inputs(problem: &dyn Problem, text: &str) -> Vec<Vec<i64>> {
    OwnCases::read(problem, text)
        .unwrap()
        .cases
        .into_iter()
        .map(|case| case.input.numbers().to_vec())
        .collect()
}

#[test]
fn every_form_gives_the_same_cases() {
    for text in [
        "[0,1,3]\n[0,2]\n",
        "# mine\r\n0 1 3\r\n\r\nstones = [0, 2]",
        "input:\n[0,1,3]\noutput:\ntrue\n\ninput:\n[0,2]\noutput:\n\n",
        "Input\nstones =\n[0,1,3]\nUse Testcase\nStdout\n7 7\nOutput\nfalse\nExpected\ntrue\n0 2",
        "Input: stones = [0,1,3]\nOutput: true\nExplanation: 2 jumps.\nInput: stones = [0,2]",
    ] {
        assert_eq!(inputs(&CanCross, text), [vec![0, 1, 3], vec![0, 2]], "{text}");
        assert_eq!(OwnCases::read(&CanCross, text).unwrap().notes, [""; 0]);
    }
    assert_eq!(inputs(&ClimbStairs, "n = 5\ninput:\n45\n"), [[5], [45]]);
}

#[test]
fn a_wrong_expectation_and_a_bad_line_are_named() {
    let own = OwnCases::read(&CanCross, "input:\n[0,2]\noutput:\ntrue").unwrap();
    assert_eq!(own.notes, ["line 4 expects true, which is wrong: the correct answer is false"]);
    for (text, error) in [
        ("[0,1]\n[0,x]", "line 2: `x` is not a number"),
        ("[5,6]", "line 1: that input is outside the problem's limits"),
        ("output:\ntrue", "line 2: this answer has no input"),
        ("[0,1]\nExpected: maybe", "line 2: the answer must be true or false"),
    ] {
        let said = OwnCases::read(&CanCross, text).unwrap_err();
        assert!(said.starts_with(error), "{said}");
    }
}
