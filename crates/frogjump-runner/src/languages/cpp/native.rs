//! Builds C++. LeetCode has clang++ and C++23, so a file is blamed only once every compiler here has
//! refused it.

use std::path::Path;

use frogjump_terms::Error;

pub(crate) use super::compiler::tools;
use super::compiler::{Compiler, HAS_NARROW_LONG, Input};
use super::program::{COPY, OUT_OF_MEMORY, Texts};
use super::{checks, widths};
use crate::harness::OurCopy;
use crate::languages::complaints::{self, Complaints};
use crate::messages::regex;
use crate::process::platform::NEW_CPP_COMPILER;
use crate::process::{Launch, Scratch, platform};
use crate::unit::{Purpose, Unit};

pub(crate) fn build(unit: &Unit, scratch: &Scratch) -> Result<Launch, Error> {
    let texts = Texts::new(unit);
    let text = if HAS_NARROW_LONG { widths::widen(&texts.whole) } else { texts.whole.clone() };
    let file = scratch.write(COPY, &text)?;
    let input = Input { file: &file, beside: folder_with_headers(unit) };
    let binary = scratch.path("solution.exe");
    let copy = OurCopy::at(&file, unit, OUT_OF_MEMORY);
    let mut refusals = Vec::new();
    let mut unusable = Vec::new();
    for tool in tools() {
        let built = Compiler::prepare(tool, unit.is_bundle(), scratch)
            .map(|compiler| (compiler.compile(input, &binary, scratch), compiler));
        match built {
            Ok((Ok(()), Compiler { checks, .. })) => {
                checks.shortfall.inspect(|shortfall| (scratch.caller.note)(shortfall));
                platform::make_executable(&binary)?;
                let is_watched = unit.purpose == Purpose::Watch;
                let launch = Launch::new(move || checks::run(&binary, is_watched), copy);
                let is_capped = checks.shortfall.is_some();
                return Ok(if is_capped { launch.with_allocations_capped() } else { launch });
            }
            // Another compiler would only find the same mistakes in a bundle's variants.
            Ok((Err(Error::Compile(error)), _))
                if complaints::are_in_variants(&error.message, COPY, unit) =>
            {
                return Err(Error::Compile(complaints::of_bundle(&error.message, COPY)));
            }
            Ok((Err(Error::Compile(error)), compiler)) => refusals.push((compiler, error.message)),
            Ok((Err(Error::Interrupted), _)) | Err(Error::Interrupted) => {
                return Err(Error::Interrupted);
            }
            Ok((Err(error), _)) | Err(error) => unusable.push(error),
        }
    }
    // The newest compiler knows the most, so its complaint is the likeliest to be about a real mistake.
    let has_clang = refusals.iter().any(|(compiler, _)| compiler.is_clang);
    let age = |compiler: &Compiler| (!compiler.is_current, compiler.standard < 20);
    let Some((compiler, mut said)) = refusals.into_iter().min_by_key(|(compiler, _)| age(compiler))
    else {
        let broken_first = |error: &Error| error.to_string().contains("was not found");
        return Err(unusable
            .into_iter()
            .min_by_key(broken_first)
            .expect("some compiler was tried"));
    };
    // The user sees the errors of neither.
    if unit.is_bundle() || unit.is_traced() {
        return Err(Error::Compile(complaints::of_bundle(&said, COPY)));
    }
    let errors_in = |text: &str| {
        scratch.write(COPY, text)?;
        match compiler.check_alone(input, scratch) {
            Err(Error::Compile(error)) => Ok(Some(error.message)),
            checked => checked.map(|()| None),
        }
    };
    // The errors must quote the user's own text, and not the widened one.
    if text != texts.whole && said.contains(&format!("{COPY}:")) && !said.contains("undefined ref")
    {
        said = errors_in(&texts.whole)?.ok_or_else(|| {
            let why =
                "it needs a `long` of 64 bits, as LeetCode has; write `long long` in its place";
            Error::CannotRun(format!("no verdict: {why}"))
        })?;
    }
    let mut complaints = Complaints::read(&said, unit, &copy);
    excuse(&compiler, &complaints, input, &said, scratch)?;
    // An unclosed brace makes our call the first error. The file by itself shows the true one.
    if complaints.begin_in_our_text()
        && let Some(alone) = errors_in(texts.own.trim_end())?
    {
        complaints = Complaints::read(&alone, unit, &copy);
    }
    let mut error = texts.error(&complaints, unit);
    // Solutions use too much of C++17 and C++20 to tell each feature from a mistake.
    if compiler.standard < 20 {
        let name = compiler.name;
        return Err(Error::Unavailable(format!(
            "no verdict: {name} refuses the file, but it is older than C++20, so the file may \
             be right; install {NEW_CPP_COMPILER}\n{error}"
        )));
    }
    if !has_clang {
        error.message +=
            "\nLeetCode uses clang++, which is missing or broken here, and may accept this file.";
    }
    Err(Error::Compile(error))
}

/// Refuses a verdict if the compiler's first complaint comes from something that it cannot do.
fn excuse(
    compiler: &Compiler,
    complaints: &Complaints,
    input: Input,
    said: &str,
    scratch: &Scratch,
) -> Result<(), Error> {
    let name = &compiler.name;
    if let Some(folder) = input.beside.filter(|folder| !folder.as_os_str().is_ascii())
        && cfg!(windows)
        && regex("No such file|Invalid argument").is_match(said)
    {
        return Err(Error::CannotRun(format!(
            "no verdict: {name} cannot read the headers in {}; move them and the solution to a \
             folder whose path is plain ASCII",
            folder.display()
        )));
    }
    match compiler.lacked_feature(&complaints.first(), scratch)? {
        Some(feature) => Err(Error::Unavailable(format!(
            "no verdict: it uses `{feature}`, which {name} lacks here; install {NEW_CPP_COMPILER}"
        ))),
        None => Ok(()),
    }
}

/// The file's folder, if it includes a header from there.
fn folder_with_headers(unit: &Unit) -> Option<&Path> {
    let include = regex(r#"#\s*include\s*"([^"]+)""#);
    let mut headers = include.captures_iter(&unit.text).map(|found| unit.folder().join(&found[1]));
    headers.any(|header| header.is_file()).then(|| unit.folder())
}
