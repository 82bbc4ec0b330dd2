//! Finds what a confined process may read: the system, the toolchains, and our C++ cache.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::process::cache;

/// Runtimes and sanitizers read about themselves in `/proc`. Landlock closes the files, the memory
/// and the environment of other processes there.
const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm/transparent_hugepage",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/crypto-policies",
    "/etc/debian_version",
    "/etc/localtime",
    "/etc/lsb-release",
    "/etc/nsswitch.conf",
    "/etc/os-release",
    "/etc/passwd",
    "/etc/pki/tls/openssl.cnf",
    "/etc/ssl/openssl.cnf",
];
/// `/etc` holds secrets too. Entries whose names start like these configure a toolchain.
const SETTINGS_IN_ETC: &[&str] = &["ld.so.", "ld-musl", "clang", "java", "python"];
/// The programs that the languages start, directly or through a compiler.
const PROGRAMS: &[&str] =
    &["python3", "node", "java", "javac", "rustc", "cc", "g++", "clang++", "ld", "as"];
/// What a toolchain or a version manager keeps beside its `bin` or `shims`. The folder that holds
/// them is not opened whole, since it may also hold credentials, as `~/.cargo` does, or a project.
const PARTS: &[&str] = &[
    "bin",
    "lib",
    "lib64",
    "libexec",
    "include",
    "conf",
    "jre",
    "pyvenv.cfg",
    "pyenv.d",
    "plugins",
    "shims",
    "version",
    "versions",
    "installs",
    "Cellar",
];

/// Every file and folder that may be read. None of them holds anything `private`.
pub(super) fn paths(private: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
    let home = dirs::home_dir().and_then(|home| home.canonicalize().ok()).unwrap_or("/".into());
    let mut wanted: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).collect();
    wanted.extend(entries_starting(Path::new("/etc"), SETTINGS_IN_ETC));
    for program in installed_programs() {
        wanted.extend(installation_of(&program, &home));
        wanted.push(program);
    }
    wanted.extend(kept_elsewhere(&home));
    // Landlock takes rules only for what exists.
    wanted.extend(cache::shared_folder().filter(|cache| fs::create_dir_all(cache).is_ok()));

    let (private, mut allowed) = (resolved(private), Vec::new());
    for path in resolved(wanted) {
        allow_around(path, &private, &mut allowed);
    }
    allowed
}

/// The real paths of those that exist.
fn resolved(paths: impl IntoIterator<Item = PathBuf>) -> BTreeSet<PathBuf> {
    paths.into_iter().filter_map(|path| path.canonicalize().ok()).collect()
}

/// Allows `path` except for what is private within it. A Landlock rule cannot have exceptions, so a
/// folder that holds something private is allowed entry by entry.
fn allow_around(path: PathBuf, private: &BTreeSet<PathBuf>, allowed: &mut Vec<PathBuf>) {
    if !private.iter().any(|hidden| hidden.starts_with(&path) && *hidden != path) {
        return allowed.push(path);
    }
    for entry in entries(&path) {
        // A rule for a link would open whatever the link leads to.
        if !private.contains(&entry) && !entry.is_symlink() {
            allow_around(entry, private, allowed);
        }
    }
}

/// Each of our programs on the `PATH`, both where it is found and where its links lead. Later ones
/// count too, since a version manager's shim may hand over to them.
fn installed_programs() -> BTreeSet<PathBuf> {
    let chosen_compiler = env::var("CXX").unwrap_or_default();
    let names: Vec<&str> = chosen_compiler.split_whitespace().chain(PROGRAMS.to_vec()).collect();
    let folders = listed_in("PATH")
        .into_iter()
        .chain(listed_in("JAVA_HOME").into_iter().map(|jdk| jdk.join("bin")));
    let mut found = BTreeSet::new();
    for folder in resolved(folders) {
        found.extend(names.iter().map(|name| folder.join(name)).filter(|path| path.is_file()));
        found.extend(entries_starting(&folder, &["g++-", "clang++-"]));
    }
    found.extend(resolved(found.clone()));
    found
}

/// The parts that were installed with a program.
fn installation_of(program: &Path, home: &Path) -> Vec<PathBuf> {
    let folder = program.parent().filter(|it| it.ends_with("bin") || it.ends_with("shims"));
    // What lies in `~/bin` or `~/lib` is the user's own.
    let Some(prefix) = folder.and_then(Path::parent).filter(|prefix| *prefix != home) else {
        return Vec::new();
    };
    // Conda keeps its compilers' system headers in a folder such as `x86_64-conda-linux-gnu`.
    let for_target = entries_starting(prefix, &[&format!("{}-", env::consts::ARCH)]);
    PARTS.iter().map(|part| prefix.join(part)).chain(for_target).collect()
}

/// What toolchains need from outside their own folders.
fn kept_elsewhere(home: &Path) -> Vec<PathBuf> {
    let rustup = env::var_os("RUSTUP_HOME").map_or(home.join(".rustup"), PathBuf::from);
    let mut paths = vec![rustup.join("settings.toml"), home.join(".tool-versions")];
    paths.push(rustup.join("toolchains"));
    // `rustup toolchain link` makes a link to a toolchain that lies anywhere.
    paths.extend(entries(&rustup.join("toolchains")).filter(|entry| entry.is_symlink()));
    // These hold what `pip install --user` and `npm install --global` have added.
    paths.extend(entries_starting(&home.join(".local/lib"), &["python3"]));
    paths.extend(listed_in("NODE_PATH").into_iter().filter(|it| it.ends_with("node_modules")));
    paths
}

/// The absolute paths in a variable such as `PATH`.
fn listed_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).filter(|path| path.is_absolute()).collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn entries_starting(folder: &Path, starts: &[&str]) -> Vec<PathBuf> {
    let is_wanted = |entry: &PathBuf| {
        let name = entry.file_name().unwrap_or_default().to_string_lossy();
        starts.iter().any(|start| name.starts_with(start))
    };
    entries(folder).filter(is_wanted).collect()
}
