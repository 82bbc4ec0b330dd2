//! The languages that a solution may be written in.

use std::path::Path;

use crate::{Shape, Signature};

/// A language that a learner may write in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Python 3.9 or later.
    Python,
    /// C++17 or later.
    Cpp,
    /// Java.
    Java,
    /// Rust.
    Rust,
    /// JavaScript.
    JavaScript,
}

impl Language {
    /// Every language, in the order in which they are offered.
    pub const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::Java, Self::Rust, Self::JavaScript];

    /// Its name on the command line, in JSON and on a block of code in Markdown.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Rust => "rust",
            Self::JavaScript => "javascript",
        }
    }

    /// Its name in a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Rust => "Rust",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The extensions of its files, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Python => &["py"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Java => &["java"],
            Self::Rust => &["rs"],
            Self::JavaScript => &["js", "mjs", "cjs"],
        }
    }

    /// The language that has this name or extension, in capitals or not.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let is_named = |it: &Self| it.name() == word || it.extensions().contains(&word.as_str());
        Self::ALL.into_iter().find(is_named)
    }

    /// The language that a file's extension names.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_string_lossy().to_lowercase();
        Self::ALL.into_iter().find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// The usual extensions, as in `.py, .cpp`.
    pub fn known_extensions() -> String {
        Self::ALL.map(|language| format!(".{}", language.extensions()[0])).join(", ")
    }

    /// Whether a number that overflows on LeetCode just wraps round, and is no error.
    pub fn lets_overflow_wrap(self) -> bool {
        matches!(self, Self::Java | Self::Rust)
    }

    /// The type that LeetCode uses for a shape.
    pub fn type_name(self, shape: Shape) -> &'static str {
        let [truth, number, list] = match self {
            Self::Python => ["bool", "int", "list[int]"],
            Self::Cpp => ["bool", "int", "vector<int>"],
            Self::Java => ["boolean", "int", "int[]"],
            Self::Rust => ["bool", "i32", "Vec<i32>"],
            Self::JavaScript => ["boolean", "number", "number[]"],
        };
        match shape {
            Shape::Bool => truth,
            Shape::Number => number,
            Shape::List => list,
        }
    }

    /// The first line of a function with this signature, as LeetCode writes it.
    pub fn declaration(self, signature: Signature) -> String {
        let name = signature.names[usize::from(self == Self::Rust)];
        let parameter = |(name, shape): (&str, Shape)| match (self, self.type_name(shape)) {
            (Self::Python | Self::Rust, kind) => format!("{name}: {kind}"),
            (Self::Cpp, kind) if shape == Shape::List => format!("{kind}& {name}"),
            (Self::Cpp | Self::Java, kind) => format!("{kind} {name}"),
            (Self::JavaScript, _) => name.into(),
        };
        let parameters = Vec::from_iter(signature.parameters().map(parameter)).join(", ");
        let returns = self.type_name(signature.returns);
        match self {
            Self::Python => format!("def {name}(self, {parameters}) -> {returns}"),
            Self::Cpp => format!("{returns} {name}({parameters})"),
            Self::Java => format!("public {returns} {name}({parameters})"),
            Self::Rust => format!("pub fn {name}({parameters}) -> {returns}"),
            Self::JavaScript => format!("var {name} = function ({parameters})"),
        }
    }
}
