//! What the program says about itself.

use crate::{finish, frogjump, run};

fn commands() -> Vec<String> {
    let help = run("--help").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(String::from).collect()
}

#[test]
fn every_help_has_an_example_that_works() {
    let commands = commands();
    assert_eq!(commands.len(), 12);
    for command in commands.iter().map(String::as_str).chain([""]) {
        let help = run(&format!("{command} --help")).out;
        let examples: Vec<_> =
            help.lines().filter_map(|line| line.strip_prefix("  frogjump ")).collect();
        assert!(!examples.is_empty(), "{command}");
        for example in examples {
            let line = example.split(" > ").next().unwrap().split("   ").next().unwrap();
            let quoted = line.split('\'').enumerate();
            let words = quoted.flat_map(|(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            });
            // These two would wait for a browser or want the user's file, so only their flags are tried.
            let dry_run =
                (line.starts_with("serve") || line.starts_with("check")).then_some("--help");
            let folder = tempfile::tempdir().unwrap();
            let ran = finish(frogjump().current_dir(&folder).args(words).args(dry_run));
            assert!(ran.code < 2, "{example}: {}", ran.err);
        }
    }
}

#[test]
fn a_bare_call_shows_what_to_try() {
    let bare = run("");
    assert!(bare.code == 0 && bare.out.contains("frogjump cross 0 1 3"));
}

#[test]
fn the_man_page_and_completions_know_every_command() {
    let (man, completions) = (run("man").out, run("completions fish").out);
    for command in commands() {
        assert!(man.contains(&format!(".SH FROGJUMP {}", command.to_uppercase())));
        assert!(completions.contains(&format!("-a \"{command}\"")));
    }
    assert!(man.starts_with(['.']) && man.contains("\\-\\-fewest"));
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
    ] {
        run(line).assert_error("--");
    }
}
