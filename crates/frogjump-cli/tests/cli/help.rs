//! What the program says about itself.

use std::fs;
use std::path::Path;

use crate::machine::skips;
use crate::serve::Server;
use crate::{finish, frogjump, run};

/// The commands that `--help` lists, in its order.
fn commands() -> Vec<String> {
    let help = run("--help").out;
    let groups = help.lines().take_while(|line| *line != "Options:");
    let names = groups.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !name.is_empty()).map(String::from).collect()
}

#[test]
#[ignore = "slow"]
fn every_help_has_an_example_that_works() {
    for command in commands().iter().map(String::as_str).chain([""]) {
        let help = run(&format!("{command} --help")).out;
        let examples: Vec<_> =
            help.lines().filter_map(|line| line.strip_prefix("  frogjump ")).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            let line = example.split(" > ").next().unwrap().split("   ").next().unwrap();
            assert_example_works(line, tempfile::tempdir().unwrap().path());
        }
    }
}

/// Runs `line` beside the solutions that the examples name.
pub(crate) fn assert_example_works(line: &str, folder: &Path) {
    fs::write(folder.join("solution.py"), "def canCross(stones): return True").unwrap();
    if line.contains("coins.py \"") {
        fs::write(folder.join("coins.py"), "def coinChange(coins, amount): return 0").unwrap();
    }
    fs::write(folder.join("frog.pl"), r#"$| = 1; print "true\n" while <>"#).unwrap();
    let quoted = line.split('"').enumerate();
    let words = quoted.flat_map(|(index, part)| {
        if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    if line.starts_with("serve") {
        // Any free port, and no browser.
        let quiet = ["--port=0", "--no-open"].into_iter().filter(|_| !line.contains("--no-open"));
        return drop(Server::of(Server::command().current_dir(folder).args(words.chain(quiet))));
    }
    let ran = finish(frogjump().current_dir(folder).args(words));
    let is_missing = ["install Python", "cannot be run"].iter().any(|why| ran.err.contains(why));
    let is_skipped = is_missing && skips(&ran.err);
    // Only `check` and `debug`, given these wrong solutions, and `cross` have a "no" to exit with.
    let says_no = ran.code == 1
        && ["check", "hint", "debug", "cross"].iter().any(|name| line.starts_with(name));
    assert!(ran.code == 0 || says_no || is_skipped, "{line}: {}", ran.err);
}

#[test]
fn the_help_and_a_bare_call_lead_with_the_learners_path() {
    let path = ["new", "check", "hint", "debug", "serve"];
    assert_eq!(commands()[..5], path);
    let bare = run("");
    let to_try = bare.out.lines().filter_map(|line| line.strip_prefix("  frogjump "));
    assert!(to_try.filter_map(|line| line.split(' ').next()).take(5).eq(path), "{}", bare.out);
    assert_eq!(bare.code, 0);
}

#[test]
fn the_man_page_and_completions_know_every_command() {
    let (man, completions) = (run("man").out, run("completions fish").out);
    for command in commands() {
        assert!(man.contains(&format!(".SH FROGJUMP {}", command.to_uppercase())));
        assert!(completions.contains(&format!("-a \"{command}\"")));
    }
    assert_eq!(man.matches(".SH FROGJUMP ").count(), commands().len());
    assert!(!completions.contains("stand-guard"));
    assert!(man.contains("\n.TH frogjump 1") && man.contains("\\-\\-fewest"));
}

#[test]
fn flags_that_conflict_are_refused() {
    for line in [
        "cross 0 1 --verdict --fewest",
        "cross 0 1 --sort --mask",
        "routes 0 1 --list --modulo 7",
        "routes 0 1 --limit 1",
        "explain 0 1 --json --format svg",
        "leap 3 --list --tree",
        "leap 3 --modulo 7 --tree",
        "generate ramp --list",
        "generate --list --stones 5",
        "generate ramp --force",
        "generate --suite cases -o cases.json",
    ] {
        run(line).assert_error("--");
    }
}

#[test]
fn text_is_not_written_under_the_name_of_another_format() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| finish(frogjump().current_dir(&folder).args(line.split(' ')));
    run("explain 0 1 -o a.JPG").assert_error("a .jpg file; on offer here");
    run("explain 0 1 -o a.json").assert_error("--json");
    run("leap 5 -o a.svg").assert_error("--tree");
    run("leap 5 --tree -o a.pdf").assert_error(".svg");
    run("generate --list -o a.json").assert_error("--json");
    run("deck -o a.apkg").assert_error(".txt");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    for (line, name, start) in [
        ("leap 5 --json", "a.json", "{"),
        ("leap 5 --tree", "a.htm", "<!"),
        ("explain 0 1 --format text", "a.svg", "The sets"),
        ("generate ramp", "ramp.json", "[0,1,3,"),
    ] {
        run(&format!("{line} -o {name}"));
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start), "{line}");
    }
}
