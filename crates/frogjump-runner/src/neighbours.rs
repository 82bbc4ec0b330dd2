//! Finds the other files that a solution uses: its modules, headers, classes and data.
//!
//! It goes by the names in the text, and follows them from file to file.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use frogjump_terms::Language;

use crate::messages::regex;
use crate::source::read_source;

/// These stand for the folder that they are in.
const PACKAGE_FILES: [&str; 3] = ["__init__", "index", "mod"];

/// The files that `solution` may read as it is built and run. They are looked for beside it, on the
/// languages' search paths, and in the `further` folders.
pub fn files_used_by(solution: &Path, further: &[&Path]) -> BTreeSet<PathBuf> {
    let mut folders = BTreeSet::from_iter(further.iter().map(|folder| folder.to_path_buf()));
    for list in ["PYTHONPATH", "NODE_PATH"].into_iter().filter_map(env::var_os) {
        folders.extend(env::split_paths(&list));
    }
    let Ok(solution) = fs::canonicalize(solution) else { return BTreeSet::new() };
    let mut used = BTreeSet::from([solution.clone()]);
    let mut classes = HashSet::new();
    let mut waiting = vec![solution.clone()];
    while let Some(file) = waiting.pop() {
        let text = read_source(&file).unwrap_or_default();
        let names = names_of_files(&text);
        classes.extend(java_classes(&file));
        folders.extend(file.parent().map(Path::to_owned));
        for other in folders.iter().flat_map(|folder| files_in_reach(folder, &names)) {
            let Ok(other) = fs::canonicalize(other) else { continue };
            let is_used = match [&file, &other].map(|it| Language::of_file(it)) {
                [Some(Language::Java), Some(Language::Java)] => {
                    supplies_class(&other, &text, &mut classes)
                }
                _ => is_named(&other, &names),
            };
            if is_used && used.insert(other.clone()) {
                waiting.push(other);
            }
        }
    }
    used.remove(&solution);
    used
}

/// The words in statements that import, and the parts of each string that could be a path.
fn names_of_files(text: &str) -> HashSet<&str> {
    let imports = regex(r"(?m)(?:^|[;:])[ \t]*(?:pub )?(?:import|from|mod|use)\b.*");
    let is_between_words = |c: char| !c.is_alphanumeric() && c != '_';
    let words = imports.find_iter(text).flat_map(|found| found.as_str().split(is_between_words));
    let strings = regex(r#""[^"\n]*"|'[^'\n]*'"#);
    let parts =
        strings.find_iter(text).flat_map(|found| found.as_str().split(['"', '\'', '/', '\\']));
    words.chain(parts).filter(|name| !name.is_empty()).collect()
}

/// The files in a folder, and in those below it that are among the `names`.
fn files_in_reach(folder: &Path, names: &HashSet<&str>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.path().is_file() {
            files.push(entry.path());
        } else if !entry.path().is_symlink()
            && names.contains(&*entry.file_name().to_string_lossy())
        {
            files.extend(files_in_reach(&entry.path(), names));
        }
    }
    files
}

fn is_named(file: &Path, names: &HashSet<&str>) -> bool {
    let has = |name: Option<&std::ffi::OsStr>| {
        names.contains(&*name.unwrap_or_default().to_string_lossy())
    };
    let is_package = PACKAGE_FILES.iter().any(|it| file.file_stem() == Some(it.as_ref()));
    // Only code is named without its extension.
    let is_module =
        has(file.file_stem()) || is_package && has(file.parent().and_then(Path::file_name));
    has(file.file_name()) || is_module && Language::of_file(file).is_some()
}

/// Whether a Java file defines a class that `user` mentions, and none that is `known` already.
fn supplies_class(file: &Path, user: &str, known: &mut HashSet<String>) -> bool {
    let defined = java_classes(file);
    let is_mentioned = |class: &String| {
        user.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == class)
    };
    let is_needed =
        defined.iter().any(is_mentioned) && !defined.iter().any(|it| known.contains(it));
    if is_needed {
        known.extend(defined);
    }
    is_needed
}

/// The classes that a Java file defines. They need not be named like the file.
fn java_classes(file: &Path) -> Vec<String> {
    let is_java = Language::of_file(file) == Some(Language::Java);
    let text = is_java.then(|| read_source(file).ok()).flatten().unwrap_or_default();
    let definition = regex(r"(?m)^[ \ta-z]*\b(?:class|interface|enum|record)\s+(\w+)");
    definition.captures_iter(&text).map(|found| found[1].to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of the files that the first one uses.
    fn used(files: &[(&str, &str)]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let used = files_used_by(&folder.path().join(files[0].0), &[]);
        used.iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
    }

    #[test]
    fn imports_are_followed_and_a_variable_is_no_file() {
        let python = [
            ("main.py", "from lib.jumps import after\nfixed = open('rivers.txt')"),
            ("lib/__init__.py", ""),
            ("lib/jumps.py", "import rule"),
            ("rule.py", ""),
            ("rivers.txt", ""),
            ("fixed.py", ""),
        ];
        assert_eq!(used(&python), ["__init__.py", "jumps.py", "rivers.txt", "rule.py"]);
        assert_eq!(used(&[("a.cpp", "#include \"b.h\""), ("b.h", ""), ("b.cpp", "")]), ["b.h"]);
        assert_eq!(used(&[("a.js", "require('./b')"), ("b.js", ""), ("b.txt", "")]), ["b.js"]);
    }

    #[test]
    fn a_java_file_is_known_by_its_classes() {
        let java = [
            ("A.java", "class Solution { Jumps jumps; }"),
            ("Helpers.java", "final class Jumps {}"),
            ("Earlier.java", "class Solution {}\nclass Jumps {}"),
        ];
        assert_eq!(used(&java), ["Helpers.java"]);
    }
}
