//! Classes as the platforms export them. The workbench tests how each platform names its entries.

use std::fs;

use serde_json::json;

use super::students::{results, zipped};
use super::{Class, RIGHT, WRONG as OTHER_PROBLEM, lacks};
use crate::Run;

const WRONG: &str = "def climbStairs(n): return 0";
const MAIN: &str = "from helper import go\ndef climbStairs(n): return go(n)";
const HELPER: &str =
    "def go(n):\n    a = b = 1\n    for _ in range(n): a, b = b, a + b\n    return a";

fn grade(files: &[(&str, &str)]) -> Run {
    let class = Class::with(&[]);
    let files = Vec::from_iter(files.iter().map(|(name, text)| (*name, text.as_bytes())));
    fs::write(class.path("export.zip"), zipped(&files)).unwrap();
    class.run("grade export.zip --students --json")
}

#[track_caller]
fn assert_rows(files: &[(&str, &str)], found: &str, rows: &[&str]) {
    if !lacks("python3") {
        let graded = grade(files);
        assert_eq!(results(&graded.out), rows, "{}", graded.err);
        assert!(graded.err.lines().next().unwrap().contains(found), "{}", graded.err);
    }
}

#[test]
fn a_class_is_found_inside_any_outer_folder() {
    let metadata =
        "submission_7:\n  :submitters:\n  - :name: A\nsubmission_8:\n  :submitters:\n  - :name: B";
    let gradescope = [
        ("x/submission_metadata.yml", metadata),
        ("x/submission_7/a.py", WRONG),
        ("x/submission_8/a.py", RIGHT),
    ];
    assert_rows(
        &gradescope,
        "2 students in export.zip/x, laid out as by Gradescope",
        &["A wrong-answer", "B accepted"],
    );
    let plain = [("x/Week 3/A/a.py", WRONG), ("x/Week 3/B/a.py", RIGHT), ("readme.md", "")];
    assert_rows(&plain, "2 students in export.zip/x/Week 3", &["A wrong-answer", "B accepted"]);
    assert_rows(&[("A/a.py", MAIN), ("A/helper.py", HELPER)], "1 student", &["A accepted"]);
}

#[test]
fn an_ambiguous_class_is_refused() {
    grade(&[("x/a.py", WRONG), ("x/b.py", RIGHT)]).assert_error("a class or one student's files");
    let two_exports =
        ["x/A_1", "x/B_2", "y/C_3"].map(|it| format!("{it}_assignsubmission_file/a.py"));
    grade(&two_exports.each_ref().map(|it| (&**it, RIGHT))).assert_error("several students");
    grade(&[("a.py", RIGHT), ("b.py", OTHER_PROBLEM)]).assert_error("--problem");
}

#[test]
fn another_problem_than_the_classs_is_not_right() {
    let files = [("a.py", OTHER_PROBLEM), ("b.py", OTHER_PROBLEM), ("c.py", RIGHT)];
    assert_rows(&files, "3 students", &["a wrong-answer", "b wrong-answer", "c not-judged"]);
}

#[test]
fn every_attempt_is_judged() {
    let names =
        [1, 2, 3, 4, 5, 6].map(|it| format!("Frog_s_1_Versuch_2026-01-02-03-04-0{it}_a.py"));
    let mut files = names.each_ref().map(|name| (&**name, WRONG));
    files[0].1 = RIGHT;
    assert_rows(&files, "Blackboard", &["s_1 accepted"]);
}

#[test]
fn a_file_that_was_sent_again_or_later_can_be_imported() {
    assert_rows(
        &[("a_47_9080_frog-1.py", MAIN), ("a_47_9081_helper-1.py", HELPER)],
        "Canvas",
        &["a accepted"],
    );
    let brightspace = [
        ("index.html", ""),
        ("39-25 - A - Sep 24, 2026 926 PM - frog.py", MAIN),
        ("39-25 - A - Sep 24, 2026 927 PM - helper.py", HELPER),
    ];
    assert_rows(&brightspace, "Brightspace", &["A accepted"]);
}

#[test]
fn namesakes_get_their_ids_and_no_students_folder_is_skipped() {
    let moodle = [
        ("Participant_9_assignsubmission_file/a.py", RIGHT),
        ("Participant_10_assignsubmission_file/a.py", WRONG),
        (". C_13_assignsubmission_file/a.py", WRONG),
        (". C_13_assignsubmission_file/pyvenv.cfg", ""),
        (". C_13_assignsubmission_file/lib/a.py", RIGHT),
    ];
    assert_rows(
        &moodle,
        "Moodle",
        &[". C wrong-answer", "Participant (9) accepted", "Participant (10) wrong-answer"],
    );
}

#[test]
fn a_notebooks_scratch_cells_do_not_count() {
    let notebook = |cells: &[&str]| {
        json!({ "cells": Vec::from_iter(cells.iter().map(|it| json!({ "cell_type": "code", "source": it }))) }).to_string()
    };
    let installs = "try:\n    import math\nexcept ImportError:\n    !pip install x";
    let a = notebook(&[
        "pip install numpy",
        "for x in y:",
        installs,
        RIGHT,
        "set.add?",
        "print(climbStairs(",
        "return 1",
    ]);
    let b = notebook(&["def climbStairs(n)\n    return 1"]);
    assert_rows(
        &[("a.ipynb", &a), ("b.ipynb", &b)],
        "2 students",
        &["a accepted", "b compile-error"],
    );
}
