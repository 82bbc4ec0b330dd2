//! Builds Java. The harness finds the method by reflection, so private ones can be called too.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use frogjump_terms::{CompileError, Error, Language};

use super::grammar::GRAMMAR;
use super::overflow::with_exact_arithmetic;
use crate::harness::OurCopy;
use crate::languages::complaints::{self, Complaints};
use crate::neighbours::files_used_by;
use crate::process::{Feature, Launch, Release, Scratch, Tool};
use crate::syntax::{Edits, NodeExt};
use crate::unit::{Purpose, Unit};

const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";
/// These go around methods that have no class. The comments set them apart from the user's text.
const CLASS_START: &str = "/*frogjump*/ class Solution { ";
const CLASS_END: &str = " } /*frogjump*/";
/// For the compiler and the solution alike. By default, Java writes in the system's code page and
/// language. `file.encoding` changes that up to JDK 17, and the other four from then on.
const MACHINE_FLAGS: &str = "-XX:+IgnoreUnrecognizedVMOptions -XX:-PrintWarnings -XX:-UsePerfData \
    -XX:+UseSerialGC -Duser.language=en -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dstderr.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8 -Dsun.stderr.encoding=UTF-8";
/// The first two make the compiler start sooner: it runs too briefly to gain from optimising itself.
const COMPILER_FLAGS: &str =
    "-J-Xms64m -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -proc:none -g";
/// A bundle needs every error at once, also those of the later passes, such as unreachable code.
/// JDK 8 has its own name for that setting.
const ALL_ERRORS: &str = "-Xmaxerrs 100000 -XDshould-stop.ifError=FLOW -XDshouldStopPolicyIfError=FLOW \
    -XDcompilePolicy=simple";
/// By default the heap starts at a share of the machine's memory, which a cap may not allow.
const RUNTIME_FLAGS: &str = "-Xms128m -Xmx768m -XX:+ExitOnOutOfMemoryError \
    -XX:+DisplayVMOutputToStderr -XX:-OmitStackTraceInFastThrow";
/// An old compiler cannot tell newer syntax from a mistake, so those signs are in the line that it quotes.
#[rustfmt::skip]
const FEATURES: &[Feature] = &[
    ("11", r"symbol: +class (var)\b"),
    ("11", r"symbol: +method (of|ofEntries|entry|copyOf|repeat|isBlank|strip|takeWhile|dropWhile|mismatch|orElseThrow)\("),
    ("11", r"(Arrays\.compare)\(|(toArray\(\w+\[\]::new\))|'(<>)' with anonymous"),
    ("17", r"symbol: +method (toList|mapMulti)\("),
    ("17", r#"\b(record) \w+ ?\(|\b(case .*->)|(instanceof [\w<>]+ \w+)|(""")|\b(sealed) "#),
    ("17", r"Illegal (static) declaration in inner class|(enum) types must not be local"),
    ("21", r"symbol: +method (reversed|(?:get|add|remove|put)(?:First|Last)|(?:pollF|f)irstEntry|(?:pollL|l)astEntry)\("),
    ("21", r"symbol: +(?:method (clamp|ceilDiv|ceilMod|new\w*Hash(?:Map|Set))\(|class (Sequenced\w+))"),
    ("21", r"error: (.+) (?:are|is) (?:a preview feature|not supported in -source)"),
    ("22", r"(unnamed variables) are a preview feature|'(_)' is a keyword"),
];

fn javac() -> Tool {
    Tool::new("javac", "a JDK").with_version_flag("-version")
}

pub(crate) fn tools() -> Vec<Tool> {
    vec![javac()]
}

pub(crate) fn build(unit: &Unit, scratch: &Scratch) -> Result<Launch, Error> {
    let Wrapped { mut text, package, public_class } = wrap(unit);
    if unit.purpose == Purpose::FindOverflow {
        text = with_exact_arithmetic(&text);
    }
    let name = format!("{public_class}.java");
    let copy = OurCopy::at(&scratch.path(&name), unit, &["OutOfMemoryError"]);
    let classes = scratch.path("classes");
    let mut files = vec![
        scratch.write(&name, &text)?,
        scratch.write("frogjump/Harness.java", include_str!("Harness.java"))?,
        scratch.write("javafx/util/Pair.java", include_str!("Pair.java"))?,
    ];
    if unit.purpose == Purpose::FindOverflow {
        files.push(scratch.write("frogjump/Exact.java", include_str!("Exact.java"))?);
    }
    if unit.is_bundle() {
        files.push(scratch.write("frogjump/Variants.java", include_str!("Variants.java"))?);
    }
    if unit.is_traced() {
        files.push(scratch.write("frogjump/Tracer.java", include_str!("Tracer.java"))?);
    }
    let javac = javac();
    // JDK 8 does not make this folder itself.
    fs::create_dir(&classes)?;
    let mut flags = Vec::from_iter(MACHINE_FLAGS.split(' ').map(|flag| format!("-J{flag}")));
    flags.extend(COMPILER_FLAGS.split(' ').map(String::from));
    flags.extend(ALL_ERRORS.split(' ').filter(|_| unit.is_bundle()).map(String::from));
    let compile = |other_sources: &Path, helpers: &[PathBuf]| {
        let mut arguments: Vec<&dyn AsRef<OsStr>> =
            vec![&"-d", &classes, &"-cp", &classes, &"-sourcepath", &other_sources];
        arguments.extend(flags.iter().map(|flag| flag as &dyn AsRef<OsStr>));
        arguments.extend(files.iter().chain(helpers).map(|file| file as &dyn AsRef<OsStr>));
        javac.run(scratch, &arguments)
    };
    // The files beside it are a second resort, since a learner's own Stack or Queue would hide Java's.
    let mut compiled = compile(&classes, &[]);
    if let Err(Error::Compile(error)) = &compiled
        && !complaints::are_in_variants(&error.message, &name, unit)
    {
        let root = root_of(unit, &package);
        let helpers = helpers(unit, scratch);
        if !helpers.is_empty() || unit.outline.mentions.iter().any(|name| root.join(name).is_dir())
        {
            compiled = compile(&root, &helpers);
        }
    }
    if let Err(Error::Compile(CompileError { message, .. })) = compiled {
        if unit.is_bundle() {
            return Err(Error::Compile(complaints::of_bundle(&message, &name)));
        }
        let complaints = Complaints::read(&without_our_text(&message), unit, &copy);
        if !message.contains(".java:") {
            return Err(javac.blame(Error::compile(message)));
        }
        // The user sees no errors of a copy that we have changed.
        if !unit.is_traced() && unit.purpose != Purpose::FindOverflow {
            Release::read("JDK", &javac.version(scratch)?).excuse(&complaints.first(), FEATURES)?;
        }
        return Err(Error::Compile(complaints.for_user()));
    }
    compiled?;

    let owners = unit.entry.scopes.iter().map(|scope| scope.name.as_str());
    let class = Vec::from_iter(owners).join("$");
    let class = if class.is_empty() { public_class } else { class };
    let class = if package.is_empty() { class } else { format!("{package}.{class}") };
    let (method, takes) = (unit.entry.name.clone(), unit.signature.takes);
    // The first `java` on the PATH is often an older one, which came with some other program.
    let java = Tool::new("java", "a JDK").with_version_flag("-version").beside(&javac);
    let java = if scratch.confinement.is_some() { behind_any_shim(java, scratch)? } else { java };
    let (to_run, to_ask) = (java.clone(), java.clone());
    let command = move || {
        let mut command = to_run.command();
        // It runs in a folder next to the classes. Their full path may not fit Windows' code page.
        command
            .args(MACHINE_FLAGS.split(' '))
            .args(RUNTIME_FLAGS.split(' '))
            .args(["-cp", "../classes"]);
        command.args(["frogjump.Harness", &class, &method, takes.name()]);
        command
    };
    let excuse = move |said: &str, scratch: &Scratch| {
        if !said.contains("UnsupportedClassVersionError") {
            return Ok(());
        }
        let runtime = Release::read("JDK", &to_ask.version(scratch)?).version;
        let compiler = Release::read("JDK", &javac.version(scratch)?).version;
        Err(Error::Unavailable(format!(
            "java {runtime} cannot run what javac {compiler} builds; \
             install one JDK, and put its `bin` folder first on the PATH"
        )))
    };
    Ok(Launch::new(command, copy).needing(java).excused_by(excuse))
}

/// A version manager's shim starts other processes, which a confined solution may not do.
fn behind_any_shim(java: Tool, scratch: &Scratch) -> Result<Tool, Error> {
    static HOME: OnceLock<Option<PathBuf>> = OnceLock::new();
    if HOME.get().is_none() {
        let settings = java.ask(scratch, &[&"-XshowSettings:properties", &"-version"])?;
        HOME.get_or_init(|| {
            settings
                .lines()
                .find_map(|line| line.trim().strip_prefix("java.home = "))
                .map(PathBuf::from)
        });
    }
    Ok(match HOME.get() {
        Some(Some(home)) => java.within(home.join("bin")),
        _ => java,
    })
}

/// Takes what we added out of the lines that the compiler quotes, and moves their carets to match.
fn without_our_text(message: &str) -> String {
    let mut lines = Vec::new();
    let mut shift = 0;
    for line in message.lines() {
        let is_caret = line.trim() == "^";
        let shifted = if is_caret { line.get(shift..).unwrap_or(line) } else { line };
        let own = shifted.replace(IMPORTS, "").replace(CLASS_START, "");
        shift = shifted.len() - own.len();
        lines.push(own.replace(CLASS_END, ""));
    }
    lines.join("\n")
}

struct Wrapped {
    text: String,
    package: String,
    /// Java wants the file named after this class.
    public_class: String,
}

/// Adds LeetCode's imports, and removes those that only the file's trial runs needed.
fn wrap(unit: &Unit) -> Wrapped {
    let source = &unit.text;
    if unit.is_bundle() {
        let text = format!("{IMPORTS}{source}");
        return Wrapped { text, package: String::new(), public_class: "Bundle".into() };
    }
    let tree = GRAMMAR.parse(source);
    let mut edits = Edits::default();
    let (mut package, mut public_class, mut imports_at) = ("", None, 0);
    let mut loose_members = Vec::new();
    for node in tree.root_node().parts() {
        let dotted = node.parts().into_iter().find(|part| part.kind().ends_with("identifier"));
        let dotted = dotted.map_or("", |name| name.text(source));
        match node.kind() {
            "package_declaration" => (package, imports_at) = (dotted, node.end_byte()),
            "import_declaration" if !dotted.starts_with("java") => {
                let is_needed = match node.text(source).contains('*') {
                    true => root_of(unit, package).join(dotted.replace('.', "/")).is_dir(),
                    false => unit.outline.is_used_outside(last_name(dotted), &node.byte_range()),
                };
                if !is_needed {
                    edits.remove(node.byte_range());
                }
            }
            "method_declaration" | "local_variable_declaration" => loose_members.push(node),
            _ => {
                let modifiers = node.parts().into_iter().find(|part| part.kind() == "modifiers");
                let Some(modifiers) = modifiers.filter(|it| it.text(source).contains("public"))
                else {
                    continue;
                };
                // Only one class of a file may be public.
                match public_class {
                    None => public_class = Some(node.field_text("name", source)),
                    Some(_) => edits.remove(modifiers.byte_range()),
                }
            }
        }
    }
    edits.insert(imports_at, IMPORTS);
    // Methods that were pasted without their class get one.
    if let [first, ..] = loose_members[..]
        && !unit.entry.is_method()
    {
        edits.insert(first.start_byte(), CLASS_START);
        edits.insert(loose_members[loose_members.len() - 1].end_byte(), CLASS_END);
    }
    Wrapped {
        text: edits.apply(source),
        package: package.into(),
        public_class: public_class.unwrap_or("Solution").into(),
    }
}

fn last_name(dotted: &str) -> &str {
    dotted.rsplit('.').next().unwrap_or(dotted)
}

/// The folder from which the file's package, and so every other, is counted.
fn root_of(unit: &Unit, package: &str) -> PathBuf {
    let depth = package.split_terminator('.').count();
    unit.folder().ancestors().nth(depth).unwrap_or(unit.folder()).into()
}

/// The files beside the unit that define classes which it uses. By itself, javac would look only in
/// a file that is named like the class.
fn helpers(unit: &Unit, scratch: &Scratch) -> Vec<PathBuf> {
    let is_helper =
        |file: &PathBuf| Language::of_file(file) == Some(Language::Java) && scratch.may_read(file);
    let plain = |file: PathBuf| dunce::simplified(&file).to_owned();
    files_used_by(&unit.path, &[]).into_iter().filter(is_helper).map(plain).collect()
}
