//! Which version of a toolchain is installed, and what that version lacks.

use frogjump_terms::Error;

use crate::messages::{printable, regex};

/// Something that solutions use: the version that brought it, and a pattern for what an older
/// version says of it. The first group that matches is its name.
pub(crate) type Feature = (&'static str, &'static str);

/// A product such as Python, in one version.
#[derive(Clone)]
pub(crate) struct Release {
    product: &'static str,
    /// Numbers and dots. It is empty if the version is not known.
    pub(crate) version: String,
}

impl Release {
    /// Takes the version from what a tool has `said` of itself.
    pub(crate) fn read(product: &'static str, said: &str) -> Self {
        let found = regex(r"(?m)\d+(\.\d+)+|\b\d+$").find(said.trim());
        Self { product, version: found.map_or("", |it| it.as_str()).into() }
    }

    pub(crate) fn is_before(&self, version: &str) -> bool {
        let numbers = |text: &str| Vec::from_iter(text.split('.').flat_map(str::parse::<u32>));
        !self.version.is_empty() && numbers(&self.version) < numbers(version)
    }

    /// Refuses a verdict if what was `said` of a failure shows a feature that this version lacks.
    pub(crate) fn excuse(&self, said: &str, features: &[Feature]) -> Result<(), Error> {
        let Self { product, version } = self;
        for (since, sign) in features.iter().filter(|(since, _)| self.is_before(since)) {
            let Some(found) = regex(sign).captures(said) else { continue };
            let name = printable(found.iter().skip(1).flatten().take(1).map(|it| it.as_str()));
            return Err(Error::Unavailable(format!(
                "no verdict: it uses `{name}`, which {product} {version} lacks; \
                 install {product} {since} or later"
            )));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_found_in_what_tools_print() {
        for (said, version) in [
            ("g++.exe (Rev5, Built by MSYS2 project) 5.3.0\nCopyright (C) 2015", "5.3.0"),
            ("Apple clang version 17.0.0 (clang-1700.0.13.5)", "17.0.0"),
            ("javac 1.8.0_472", "1.8.0"),
            ("javac 21\n", "21"),
            ("v18.20.5", "18.20.5"),
            ("unknown", ""),
        ] {
            assert_eq!(Release::read("", said).version, version);
        }
    }

    #[test]
    fn only_an_older_version_is_excused() {
        let features = [("3.10", r"no (pairwise)|no (aiter)")];
        let excuse = |version, said| Release::read("Python", version).excuse(said, &features);
        assert_eq!(
            excuse("3.9.1", "no aiter").unwrap_err().to_string(),
            "no verdict: it uses `aiter`, which Python 3.9.1 lacks; install Python 3.10 or later"
        );
        assert!(excuse("3.9.1", "no pairwiz").is_ok());
        assert!(excuse("3.10.0", "no aiter").is_ok());
    }
}
