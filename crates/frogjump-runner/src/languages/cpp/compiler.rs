//! Finds the C++ compilers, and what each of them can do.
//!
//! Reading the standard headers is most of the time that a solution takes to compile. So they are
//! precompiled once for each compiler, and kept in the user's cache folder. Only our own files are
//! compiled into that folder, unconfined; a confined compiler can read it and no more.

use std::ffi::{OsStr, c_long};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use frogjump_terms::Error;

use super::checks::{self, Checks};
use super::features;
use crate::process::cache::{self, Shelf, keep, renew};
use crate::process::{Release, Scratch, Tool, platform, tool};

/// Whether `long` has fewer bits here than on LeetCode, as it has on Windows.
pub(super) const HAS_NARROW_LONG: bool = c_long::BITS < 64;

const SOURCES: [(&str, &str); 7] = [
    ("answer.hpp", include_str!("answer.hpp")),
    ("checked-vector.hpp", include_str!("checked-vector.hpp")),
    ("prelude.hpp", include_str!("prelude.hpp")),
    ("widths.hpp", include_str!("widths.hpp")),
    ("fallback/bits/stdc++.h", include_str!("standard-library.hpp")),
    ("harness.cpp", include_str!("harness.cpp")),
    ("sanitizer.cpp", include_str!("sanitizer.cpp")),
];
/// Newest first. Compilers from before C++23 was finished call it `c++2b`.
const STANDARDS: [(u32, &str); 5] = [
    (23, "-std=c++23"),
    (23, "-std=c++2b"),
    (20, "-std=c++20"),
    (17, "-std=c++17"),
    (14, "-std=c++14"),
];
/// The two macros make libstdc++ and libc++ check each index.
const FLAGS: &[&str] = &[
    "-O1",
    "-g1",
    "-w",
    // These two are the defaults on LeetCode's x86 machines, but not on ARM.
    "-fsigned-char",
    "-ffp-contract=off",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    // The harness uses Windows' own threads there. A static program cannot load some other
    // program's copy of the standard library from the PATH.
    if cfg!(windows) { "-static" } else { "-pthread" },
];
/// Lets the sanitizer walk from an allocation in the library up to the solution.
const KEEP_FRAMES: &str = "-fno-omit-frame-pointer";
/// A program that does nothing must start within this time. Some sanitizers hang on some systems.
const SANITIZER_START_LIMIT: Duration = Duration::from_secs(1);
const START_LIMIT: Duration = Duration::from_secs(10);
/// What was built for another version takes over 100 MB. If it is new, that version may be running.
const BUILDS_KEPT_FOR: Duration = Duration::from_secs(24 * 60 * 60);
/// What comes before a solution, and a copy of it that has been precompiled.
const PLAIN: &str = "prelude.hpp";
const PRECOMPILED: &str = "precompiled-prelude.hpp";

/// The compilers to try, in order: the one in `CXX`, the usual two, and the newest numbered ones.
pub(crate) fn tools() -> Vec<Tool> {
    let chosen = env::var("CXX").ok().filter(|line| !line.trim().is_empty());
    let newest = |name: &str| {
        let mut numbered = (13..40).rev().map(|version| format!("{name}-{version}"));
        numbered.find(|program| tool::find_on_path(program).is_some())
    };
    let lines =
        [chosen, Some("g++".into()), newest("clang++"), Some("clang++".into()), newest("g++")];
    lines.into_iter().flatten().map(|line| Tool::new(&line, platform::ANY_CPP_COMPILER)).collect()
}

/// A solution's file, and the folder with the headers that it names in quotes, if it needs any.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) file: &'a Path,
    pub(super) beside: Option<&'a Path>,
}

pub(super) struct Compiler {
    tool: Tool,
    /// Such as `g++ 12.2.0`.
    pub(super) name: String,
    pub(super) is_clang: bool,
    /// Whether it is about as new as LeetCode's.
    pub(super) is_current: bool,
    /// The year of the newest standard whose flag it takes, such as 17. It may have only parts of it.
    pub(super) standard: u32,
    standard_flag: &'static str,
    pub(super) checks: &'static Checks,
    /// Holds our sources, and what has been built from them.
    folder: PathBuf,
}

impl Compiler {
    pub(super) fn prepare(tool: Tool, is_bundle: bool, scratch: &Scratch) -> Result<Self, Error> {
        let said = tool.version(scratch)?;
        let release = Release::read("C++", &said);
        // On macOS, `g++` is Apple's clang too.
        let (product, current) = match (said.contains("Apple"), said.contains("clang")) {
            (true, true) => ("Apple clang", "17"),
            (false, true) => ("clang++", "18"),
            (_, false) => ("g++", "14"),
        };
        let name = format!("{product} {}", release.version);
        let Some((standard, standard_flag)) = newest_standard(&tool, scratch)? else {
            let install = platform::NEW_CPP_COMPILER;
            return Err(Error::Unavailable(format!("{name} lacks C++14; install {install}")));
        };
        let builds = scratch.cache_folder(&format!("cpp-{}", cache::digest(&tool)));
        let folder = Shelf::at(builds, BUILDS_KEPT_FOR).place((&said, SOURCES, FLAGS));
        for (name, text) in SOURCES {
            keep(&folder.join(name), |draft| Ok(fs::write(draft, text)?))?;
        }
        let mut compiler = Self {
            tool,
            name,
            is_clang: product != "g++",
            is_current: !release.is_before(current),
            standard,
            standard_flag,
            checks: &checks::NONE,
            folder,
        };
        for checks in checks::choices(is_bundle) {
            compiler.checks = checks;
            match compiler.probe(scratch) {
                Ok(()) => return Ok(compiler),
                Err(Error::Interrupted) => return Err(Error::Interrupted),
                Err(_) => compiler.checks = &checks::NONE,
            }
        }
        compiler.probe(scratch).map_err(|error| compiler.blame(error))?;
        Ok(compiler)
    }

    /// Builds and runs a program that does nothing. Only the building is cached, since whether the
    /// sanitizers work also depends on the kernel and on limits.
    fn probe(&self, scratch: &Scratch) -> Result<(), Error> {
        let program = self.built("probe.exe");
        keep(&program, |draft| {
            let scratch = scratch.unconfined()?;
            let source = scratch.write("probe.cpp", "int main() {}")?;
            self.make_program(&[&source], &[], draft, &scratch)
        })?;
        let may_hang = self.checks.has_address_sanitizer();
        let limit = if may_hang { SANITIZER_START_LIMIT } else { START_LIMIT };
        tool::complete(checks::run(&program, false), limit, scratch).map(drop)
    }

    pub(super) fn compile(
        &self,
        input: Input,
        binary: &Path,
        scratch: &Scratch,
    ) -> Result<(), Error> {
        let objects = self.our_objects(scratch).map_err(|error| self.blame(error))?;
        let build = || {
            let arguments = self.arguments_for(input, scratch)?;
            let arguments = Vec::from_iter(arguments.iter().map(|it| it as &dyn AsRef<OsStr>));
            self.make_program(&arguments, &objects, binary, scratch)
        };
        match build() {
            // The system's headers have been updated since they were precompiled.
            Err(Error::Compile(error)) if error.message.contains(&format!("{PRECOMPILED}.gch")) => {
                renew(&self.built("prelude-name"), |draft| self.choose_prelude(draft, scratch))?;
                build()
            }
            built => built,
        }
    }

    /// Looks for errors in a file without linking it.
    pub(super) fn check_alone(&self, input: Input, scratch: &Scratch) -> Result<(), Error> {
        let mut arguments = self.arguments_for(input, scratch)?;
        arguments.push("-fsyntax-only".into());
        self.run(scratch, &Vec::from_iter(arguments.iter().map(|it| it as &dyn AsRef<OsStr>)))
    }

    /// The name of a feature that the `complaint` mentions, and that this compiler lacks.
    pub(super) fn lacked_feature<'a>(
        &self,
        complaint: &'a str,
        scratch: &Scratch,
    ) -> Result<Option<&'a str>, Error> {
        for (name, trial) in features::mentioned(complaint) {
            let file = scratch.write("trial.cpp", &trial)?;
            match self.check_alone(Input { file: &file, beside: None }, scratch) {
                Err(Error::Compile(_)) => return Ok(Some(name)),
                checked => checked?,
            }
        }
        Ok(None)
    }

    fn arguments_for(&self, input: Input, scratch: &Scratch) -> Result<Vec<PathBuf>, Error> {
        let choice = self.built("prelude-name");
        keep(&choice, |draft| self.choose_prelude(draft, scratch)).map_err(|it| self.blame(it))?;
        let prelude = self.built(&fs::read_to_string(choice)?);
        let mut arguments = vec![input.file.into(), KEEP_FRAMES.into(), "-include".into(), prelude];
        if let Some(beside) = input.beside {
            arguments.extend(["-iquote".into(), beside.into()]);
        }
        Ok(arguments)
    }

    /// Writes the name of the header that is to come before solutions. That is the precompiled one,
    /// if this compiler can both make it and read it.
    fn choose_prelude(&self, choice: &Path, scratch: &Scratch) -> Result<(), Error> {
        let scratch = &scratch.unconfined()?;
        let text = self.prelude_text(scratch)?;
        for name in [PLAIN, PRECOMPILED] {
            keep(&self.built(name), |draft| Ok(fs::write(draft, &text)?))?;
        }
        let empty = scratch.write("empty.cpp", "")?;
        let try_out =
            |name| self.run(scratch, &[&"-fsyntax-only", &empty, &"-include", &self.built(name)]);
        // Both compilers take a `.gch` file in place of the header whose name it extends.
        let precompiled = renew(&self.built(&format!("{PRECOMPILED}.gch")), |draft| {
            self.run(scratch, &[&"-c", &"-xc++-header", &self.built(PRECOMPILED), &"-o", &draft])
        });
        let name = match precompiled.and_then(|()| try_out(PRECOMPILED)) {
            Ok(()) => PRECOMPILED,
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            Err(_) => try_out(PLAIN).map(|()| PLAIN)?,
        };
        Ok(fs::write(choice, name)?)
    }

    /// Our check of indexes is left out if this library refuses it.
    fn prelude_text(&self, scratch: &Scratch) -> Result<String, Error> {
        let checked = self.folder.join("checked-vector.hpp");
        let mut headers = match self.run(scratch, &[&"-fsyntax-only", &"-xc++", &checked]) {
            Err(Error::Compile(_)) => vec!["prelude.hpp"],
            accepted => accepted.map(|()| vec!["checked-vector.hpp", "prelude.hpp"])?,
        };
        headers.extend(HAS_NARROW_LONG.then_some("widths.hpp"));
        Ok(headers.iter().map(|header| format!("#include \"../{header}\"\n")).collect())
    }

    /// Compiles the parts that every solution is linked with.
    fn our_objects(&self, scratch: &Scratch) -> Result<Vec<PathBuf>, Error> {
        let object = |name: &str| {
            let source = self.folder.join(format!("{name}.cpp"));
            let object = self.built(&format!("{name}.o"));
            keep(&object, |draft| {
                self.run(&scratch.unconfined()?, &[&"-c", &source, &"-o", &draft])
            })?;
            Ok(object)
        };
        let sanitizer = (*self.checks == checks::OURS).then_some("sanitizer");
        ["harness"].into_iter().chain(sanitizer).map(object).collect()
    }

    /// Compiles the file that the `arguments` name, and links it with the `objects`.
    fn make_program(
        &self,
        arguments: &[&dyn AsRef<OsStr>],
        objects: &[PathBuf],
        program: &Path,
        scratch: &Scratch,
    ) -> Result<(), Error> {
        let mut linking = Vec::from_iter(objects.iter().map(|it| it as &dyn AsRef<OsStr>));
        linking.extend([&"-o" as &dyn AsRef<OsStr>, &program]);
        if *self.checks != checks::OURS {
            return self.run(scratch, &[arguments, &linking].concat());
        }
        // The linker must not hear of the checks, or it would look for the sanitizers' library.
        let object = scratch.path("program.o");
        self.run(scratch, &[arguments, &[&"-c", &"-o", &object]].concat())?;
        linking.insert(0, &object);
        self.run_with(&checks::NONE, scratch, &linking)
    }

    /// Puts a failure of our own code down to the compiler.
    fn blame(&self, error: Error) -> Error {
        match error {
            Error::Compile(_) if self.standard < 20 => {
                let install = platform::NEW_CPP_COMPILER;
                Error::Unavailable(format!("{} is too old; install {install}", self.name))
            }
            error => self.tool.blame(error),
        }
    }

    /// Where something that depends on the choice of checks is kept.
    fn built(&self, name: &str) -> PathBuf {
        self.folder.join(self.checks.name).join(name)
    }

    fn run(&self, scratch: &Scratch, arguments: &[&dyn AsRef<OsStr>]) -> Result<(), Error> {
        self.run_with(self.checks, scratch, arguments)
    }

    fn run_with(
        &self,
        checks: &Checks,
        scratch: &Scratch,
        arguments: &[&dyn AsRef<OsStr>],
    ) -> Result<(), Error> {
        let mut flags = [&[self.standard_flag], FLAGS].concat();
        flags.extend(checks.flags.split_whitespace());
        // A bundle needs every error at once, and Clang would stop at 20.
        flags.extend((self.is_clang && *checks == checks::QUICK).then_some("-ferror-limit=0"));
        let fallback = self.folder.join("fallback");
        let mut all = Vec::from_iter(flags.iter().map(|flag| flag as &dyn AsRef<OsStr>));
        all.extend([&"-idirafter" as &dyn AsRef<OsStr>, &fallback]);
        all.extend(arguments);
        self.tool.run(scratch, &all).map(drop)
    }
}

fn newest_standard(tool: &Tool, scratch: &Scratch) -> Result<Option<(u32, &'static str)>, Error> {
    let empty = scratch.write("empty.cpp", "")?;
    let newest =
        STANDARDS.into_iter().find(|(_, flag)| tool.run(scratch, &[flag, &"-E", &empty]).is_ok());
    // An interrupt must not pass for a compiler that knows none of them.
    scratch.pause()?;
    Ok(newest)
}
