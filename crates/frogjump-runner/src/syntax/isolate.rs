//! Cuts a file down to one version of its solution, without the file's own trial runs.

use std::collections::{HashMap, HashSet};

use super::{Edits, Entry, Grammar, Item, Kind, Outline, Scope, blanked};

/// The text in which `entries[version]` can be built and called by itself. What is left out
/// becomes blanks, so all else stays where it is in the file.
pub(crate) fn isolate(
    grammar: &Grammar,
    source: &str,
    outline: &Outline,
    entries: &[Entry],
    version: usize,
) -> String {
    let Some(index) = entries[version].item else { return source.into() };
    let entry = &outline.items[index];
    let mut removed = trial_runs(outline, entry);
    removed.extend(later_namesakes(source, outline, entries));
    if entries.len() > 1 {
        removed.extend(other_versions(grammar, outline, entry, version, entries.len()));
    }
    let mut edits = Edits::default();
    for Item { range, .. } in removed {
        let blanks = blanked(&source[range.clone()]);
        edits.replace(range.clone(), blanks.replacen(' ', grammar.filler, grammar.filler.len()));
    }
    edits.apply_moving_lines(source)
}

/// The classes that follow the one with the only entry, and have its name. A learner's notes often
/// hold a `Solution` for each of several problems.
pub(crate) fn later_namesakes<'a>(
    source: &str,
    outline: &'a Outline,
    entries: &[Entry],
) -> Vec<&'a Item> {
    let [Entry { item: Some(index), .. }] = entries else { return Vec::new() };
    let classes = || outline.items.iter().filter(|item| item.kind == Kind::Class);
    let Some(own) = classes().find(|class| class.contains(&outline.items[*index])) else {
        return Vec::new();
    };
    let replaces_it = |other: &&Item| {
        // In a notebook, `class Solution(Solution)` adds to the class.
        let heading = source[other.range.clone()].lines().next().unwrap_or_default();
        let is_namesake = other.name == own.name && other.scopes == own.scopes;
        is_namesake && other.range.start >= own.range.end && heading.matches(&own.name).count() < 2
    };
    classes().filter(replaces_it).collect()
}

/// The code that tries the solution out: `main`, and whatever calls the solution without being
/// needed by it. Such code may read input, need a test library, or leave a cache filled.
fn trial_runs<'a>(outline: &'a Outline, entry: &Item) -> Vec<&'a Item> {
    let is_function = |item: &&Item| matches!(item.kind, Kind::Function(_));
    let mut functions = HashMap::<&str, Vec<&Item>>::new();
    for function in outline.items.iter().filter(is_function) {
        functions.entry(&function.name).or_default().push(function);
    }
    let mut needed = HashSet::from([entry.name.as_str()]);
    let mut waiting = vec![entry];
    while let Some(function) = waiting.pop() {
        for name in &function.mentions {
            if needed.insert(name) {
                waiting.extend(functions.get(name.as_str()).into_iter().flatten());
            }
        }
    }

    let can_be_trial = |item: &&Item| match item.kind {
        Kind::Function(_) => !needed.contains(item.name.as_str()),
        Kind::Statement | Kind::Declaration => item.scopes.is_empty() && item.name != entry.name,
        _ => false,
    };
    let mut trials = Vec::new();
    let mut users = HashMap::<&str, Vec<&Item>>::new();
    for item in outline.items.iter().filter(can_be_trial) {
        if item.name == "main" {
            trials.push(item);
        }
        for name in &item.mentions {
            users.entry(name).or_default().push(item);
        }
    }
    // What calls a trial run is one too, so the search goes on from each function that it finds.
    let mut names = vec![entry.name.as_str(), "main"];
    while let Some(name) = names.pop() {
        for trial in users.remove(name).unwrap_or_default() {
            names.extend(is_function(&trial).then_some(trial.name.as_str()));
            trials.push(trial);
        }
    }
    trials
}

/// Where several things have the same name, all but the one that belongs to this version.
fn other_versions<'a>(
    grammar: &Grammar,
    outline: &'a Outline,
    entry: &Item,
    version: usize,
    versions: usize,
) -> Vec<&'a Item> {
    let mut removed: Vec<&Item> = Vec::new();
    let deepest = outline.items.iter().map(|item| item.scopes.len()).max().unwrap_or(0);
    // Classes are settled before their members, which then compete only within the class that stays.
    for depth in 0..=deepest {
        let mut namesakes = HashMap::<_, Vec<&Item>>::new();
        for item in outline.items.iter().filter(|item| item.scopes.len() == depth) {
            if !removed.iter().any(|outer| outer.contains(item)) {
                namesakes.entry(identity(grammar, item)).or_default().push(item);
            }
        }
        for (_, mut group) in namesakes.into_iter().filter(|(identity, _)| identity.is_some()) {
            let kept = match group.iter().position(|item| item.contains(entry)) {
                Some(own) => own,
                None if group.len() == versions => version,
                None => {
                    group.iter().rposition(|item| item.range.start < entry.range.start).unwrap_or(0)
                }
            };
            group.remove(kept);
            removed.extend(group);
        }
    }
    removed
}

/// Two items with the same identity clash. One with none can be repeated freely.
fn identity<'a>(grammar: &Grammar, item: &'a Item) -> Option<(&'a [Scope], &'a str, Vec<String>)> {
    if matches!(item.kind, Kind::Extension | Kind::Module | Kind::Statement) || item.name.is_empty()
    {
        return None;
    }
    let parameters = item.parameters().filter(|_| grammar.has_overloads).unwrap_or_default();
    let types = parameters.iter().map(|parameter| parameter.type_name.replace([' ', '\n'], ""));
    Some((&item.scopes, &item.name, types.collect()))
}
