//! `grade --students`, with its report and its feedback.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Class, RIGHT, lacks, rows};

const ONE_MISTAKE: &str = "def climbStairs(n):  # </pre><script>\n    a = b = 1\n    for _ in range(n):\n        a, b = b, a - b\n    return a\n";

pub(super) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row as `student verdict`.
pub(super) fn results(lines: &str) -> Vec<String> {
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    rows(lines).iter().map(|row| text(&row["student"]) + " " + &text(&row["verdict"])).collect()
}

#[test]
#[ignore = "slow"]
fn each_student_of_an_export_has_one_row() {
    if lacks("python3") {
        return;
    }
    let right = RIGHT.as_bytes();
    let notebook = json!({ "cells": [
        { "cell_type": "markdown", "source": "My climbStairs" },
        { "cell_type": "code", "source": ["!pip install nothing\n", RIGHT] },
    ] });
    let test = b"import unittest\ndef climbStairs(n): return 0";
    let export = zipped(&[
        ("Student Ä_1_assignsubmission_file/frog.py", right),
        ("Student Ä_1_assignsubmission_file/test_frog.py", test),
        ("Student Ä_1_assignsubmission_onlinetext/onlinetext.html", b"<p>Done</p>"),
        (
            "B_2_assignsubmission_file/work.zip",
            &zipped(&[("src/frog.py", right), ("__MACOSX/frog.py", b"")]),
        ),
        ("C_3_assignsubmission_file/frog.ipynb", notebook.to_string().as_bytes()),
        ("D_4_assignsubmission_file_answer.txt", right),
        (
            "E_5_assignsubmission_file_frog.py",
            b"from parts import ways\ndef climbStairs(n): return ways(n)",
        ),
        (
            "E_5_assignsubmission_file_parts.py",
            RIGHT
                .replace("climbStairs", "ways")
                .replace("@cache", "import functools\n@functools.cache")
                .as_bytes(),
        ),
        ("F_6_assignsubmission_file/frog.py", RIGHT.replace("climbStairs", "ways").as_bytes()),
        ("G_7_assignsubmission_file/draft.py", ONE_MISTAKE.as_bytes()),
        ("G_7_assignsubmission_file/final.py", right),
        ("H_8_assignsubmission_file/essay.pdf", b"%PDF"),
        ("H_9_assignsubmission_file/test_frog.py", test),
    ]);
    let class = Class::with(&[]);
    fs::write(class.path("export.zip"), export).unwrap();
    let graded = class.run("grade export.zip --students --problem leap --json");
    let accepted = ["B", "C", "D", "E", "F", "G"].map(|name| format!("{name} accepted"));
    let rest = ["H (8) not-judged", "H (9) not-judged", "Student Ä accepted"].map(String::from);
    assert_eq!(results(&graded.out), [&accepted[..], &rest].concat(), "{}", graded.out);
    for said in [
        "function ways was judged",
        "final.py counted",
        "essay.pdf: it is not",
        "test_frog.py: it is a test",
    ] {
        assert!(graded.err.contains(said) && graded.code == 0, "{said}: {}", graded.err);
    }
}

#[test]
#[ignore = "slow"]
fn cpp_files_that_need_each_other_are_built_together() {
    if lacks("g++") {
        return;
    }
    let class = Class::with(&[
        ("a/frog.cpp", "#include \"ways.h\"\nint climbStairs(int n) { return ways(n); }"),
        ("a/ways.h", "int ways(int n);"),
        (
            "a/ways.cpp",
            "#include \"ways.h\"\nint ways(int n) { long long a = 1, b = 1; while (n--) { b += a; a = b - a; } return a; }",
        ),
    ]);
    let graded = class.run("grade . --students --problem leap --json");
    assert_eq!(results(&graded.out), ["a accepted"], "{}", graded.out);
}

#[test]
#[cfg(target_os = "linux")]
fn a_student_reads_their_own_files_and_no_others() {
    if lacks("python3") || frogjump_runner::Confinement::shortfall().is_some() {
        return;
    }
    let class = Class::with(&[("a/data.txt", "own"), ("b/data.txt", "other")]);
    let others = class.path("b/data.txt");
    class.add("a/frog.py", &format!(
        "import os\ndef climbStairs(n):\n    own = open(os.path.join(os.path.dirname(__file__), 'data.txt')).read()\n    assert own == 'own'\n    return len(open({others:?}).read())"
    ));
    let row = rows(&class.run("grade . --students --json").out).remove(0);
    assert!(
        row["line"] == 5 && row["message"].as_str().unwrap().contains("PermissionError"),
        "{row}"
    );
}

#[test]
fn an_archive_stays_within_its_limits_and_its_folder() {
    let nested = (0..4).fold(RIGHT.as_bytes().to_vec(), |inner, depth| {
        zipped(&[(if depth == 0 { "frog.py" } else { "inner.zip" }, &inner)])
    });
    let names = Vec::from_iter((0..=1_000).map(|number| format!("{number}.dat")));
    let many = zipped(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..]))));
    let class = Class::with(&[("class/broken.zip", "not a zip")]);
    fs::create_dir_all(class.path("temp")).unwrap();
    fs::create_dir_all(class.path("class/empty")).unwrap();
    for (name, bytes) in [
        ("deep", nested),
        ("large", zipped(&[("frog.py", &vec![b'#'; 2 << 20])])),
        ("many", many),
        ("outside", zipped(&[("../../frog.py", RIGHT.as_bytes())])),
    ] {
        fs::write(class.path(&format!("class/{name}.zip")), bytes).unwrap();
    }
    let graded = crate::finish(
        class.command("grade class --students --json").env("TMPDIR", class.path("temp")),
    );
    let reasons =
        ["broken.zip", "3 deep", "no file was handed in", "1 MiB", "1,000 files", "leads out"];
    assert_eq!(graded.out.lines().count(), reasons.len());
    for (row, reason) in graded.out.lines().zip(reasons) {
        assert!(row.contains("not-judged") && row.contains(reason), "{row}");
    }
    assert_eq!(fs::read_dir(class.path("temp")).unwrap().count(), 0);
}

#[test]
#[ignore = "slow"]
fn the_report_and_the_feedback_tell_a_small_mistake_from_the_rest() {
    if lacks("python3") {
        return;
    }
    let slow = RIGHT.replace("@cache", "");
    let class = Class::with(&[
        ("first.py", ONE_MISTAKE),
        ("second.py", ONE_MISTAKE),
        ("third.py", &slow),
        ("fourth.py", RIGHT),
        ("fifth.py", "def climbStairs(n): return 'many'"),
    ]);
    class.run("grade . --students -o class.html --feedback pages");
    let report = class.read("class.html");
    let places = ["The wrong value is used (2)", "Work is done again and again (1)", "Right (1)"];
    assert!(places.map(|title| report.find(title).expect(title)).is_sorted());
    let page = class.read("pages/first.html");
    assert!(page.contains("Look at line 4.") && page.contains("&lt;/pre&gt;&lt;script&gt;"));
    assert!(
        !page.contains("It should become") && !page.contains("second") && !page.contains("<script")
    );

    fs::remove_file(class.path("class.html")).unwrap();
    let csv = class.run("grade . --students -o - --feedback pages --hint-level 3").out;
    let ends = [
        r#""fifth","no-small-mend","","""#,
        r#""first","one-line-slip","[4]","""#,
        r#""fourth","right","","""#,
        r#""second","one-line-slip","[4]","""#,
        r#""third","right-but-slow","#,
    ];
    assert_eq!(csv.lines().count(), ends.len() + 1, "{csv}");
    assert!(csv.lines().skip(1).zip(ends).all(|(line, end)| line.contains(end)), "{csv}");
    assert!(class.read("pages/first.html").contains("a, b = b, a + b"));
}
