//! What a lecturer prints: a deck of slides, a handout, and a worksheet with its key.

use std::fs;

use tempfile::TempDir;

use crate::{Run, finish, frogjump};

fn explain(folder: &TempDir, flags: &str) -> Run {
    finish(frogjump().current_dir(folder).args(["explain", "0,1,3"]).args(flags.split(' ')))
}

#[test]
fn a_pdf_has_a_page_for_each_step() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, pages) in [
        ("--slide -o a.pdf", 15),
        ("--slide --step 2-4 -o a.pdf", 3),
        ("--slide --by stone -o a.pdf", 5),
    ] {
        assert_eq!(explain(&folder, flags).code, 0);
        let pdf = fs::read(folder.path().join("a.pdf")).unwrap();
        assert_eq!(String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count(), pages);
    }
}

#[test]
fn a_folder_has_the_pictures_of_a_range_with_their_code() {
    let folder = tempfile::tempdir().unwrap();
    explain(&folder, "--slide --language cpp --step 9-10 -o deck");
    let deck = folder.path().join("deck");
    assert_eq!(fs::read_dir(&deck).unwrap().count(), 2);
    let ninth = fs::read_to_string(deck.join("step-09.svg")).unwrap();
    assert_eq!(ninth, explain(&folder, "--slide --language cpp --step 9").out.trim_end());
    assert!(ninth.contains("if (jump &lt; 1) continue;"));
}

#[test]
fn a_deck_that_cannot_be_made_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, cause) in [
        ("--slide --step 1-2", "need -o"),
        ("--slide --step 1-2 -o one.png", "cannot hold several"),
        ("--step 1-2 -o deck", "needs --slide"),
        ("--slide --step 1-99 -o deck", "past the end"),
        ("--slide --step 3-2 -o deck", "must not come after"),
        ("--by stone -o deck", "needs --slide"),
        ("--slide --by stone --step 2 -o deck", "no --step"),
        ("--slide --by stone --method memo -o deck", "sets or table"),
    ] {
        explain(&folder, flags).assert_error(cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_handout_can_keep_its_picture_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    explain(&folder, "--picture-beside -o week#3.md");
    let handout = fs::read_to_string(folder.path().join("week#3.md")).unwrap();
    assert!(handout.ends_with("](week%233.png)\n") && !handout.contains("data:"));
    assert!(fs::read(folder.path().join("week#3.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_lecture_has_the_rule_each_stone_and_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    explain(&folder, "--slide --by stone -o deck");
    let says =
        ["first jump is 1", "starts on 0", "it can land on 3", "by a jump of 2", "Crossable"];
    for (number, text) in (1..).zip(says) {
        let slide = fs::read_to_string(folder.path().join(format!("deck/slide-{number}.svg")));
        assert!(slide.unwrap().contains(text), "{text}");
    }
}

#[test]
fn a_worksheet_keeps_its_key_apart_and_asks_the_chosen_kinds() {
    let folder = tempfile::tempdir().unwrap();
    let worksheet = |flags: &str| {
        finish(frogjump().current_dir(&folder).arg("worksheet").args(flags.split(' ')))
    };
    worksheet("-o a.html --key ./a.html").assert_error("other than the sheet");
    worksheet("-o a.html --key b.pdf").assert_error("cannot write a .pdf");
    worksheet("--kinds line,line --questions 7").assert_error("only 6");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);

    worksheet("--kinds line,route -o a.html --key b.html");
    let [sheet, key] =
        ["a.html", "b.html"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    for text in [&sheet, &key] {
        assert!(text.contains("1. Find the wrong line") && text.contains("2. Find the route"));
        assert_eq!(text.matches("<section>").count(), 2);
    }
    assert!(key.contains("Key to sheet") && !sheet.contains("Key to sheet"));
}
