//! A source file and what it defines.

use std::path::Path;
use std::time::Duration;

use frogjump_terms::{Error, Language, Signature, Takes};
use tree_sitter::Tree;

use crate::source::{self, Source};
use crate::syntax::{self, Entry, Item, Outline, arithmetic};
use crate::unit::{Purpose, Unit};
use crate::{languages, original_bytes};

/// A source file that has been parsed.
pub struct ParsedFile {
    source: Source,
    language: Language,
    outline: Outline,
}

impl ParsedFile {
    /// Reads a file, whose extension names its language.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::new(Source::read(path)?, language_of(path)?)
    }

    /// Takes code that lies in no folder, and so has nothing beside it to import.
    pub fn from_bytes(name: &Path, bytes: &[u8]) -> Result<Self, Error> {
        Self::new(Source::decode(name, bytes)?, language_of(name)?)
    }

    fn new(source: Source, language: Language) -> Result<Self, Error> {
        let outline = Outline::within_limits(languages::grammar(language), &source.text)
            .map_err(|why| source::refusal(&source.path, why))?;
        Ok(Self { source, language, outline })
    }

    /// The same file with only what lies between an editor plug-in's markers, if it has any.
    pub fn marked_part(&self) -> Option<Self> {
        let source = Source { text: self.source.marked_part()?, ..self.source.clone() };
        Self::new(source, self.language).ok()
    }

    /// The same file with another text.
    pub fn with_text(&self, text: String) -> Result<Self, Error> {
        Self::new(Source { text, ..self.source.clone() }, self.language)
    }

    /// Another text of it as a file. All that has not been changed is in the bytes that the user saved.
    pub fn bytes_with(&self, text: &str) -> Vec<u8> {
        original_bytes::restore(&self.source.original, text)
    }

    /// Names a function that the [marked `part`](Self::marked_part) needs, and has lost.
    pub fn lost_by_markers(&self, part: &Self) -> Option<String> {
        let mut functions = self.outline.items.iter().filter(|it| it.parameters().is_some());
        functions.find_map(|Item { name, line, range, .. }| {
            let (whole, kept) = (&self.text()[range.clone()], &part.text()[range.clone()]);
            if kept.trim().is_empty() {
                let is_needed = part.outline.mentions.contains(name)
                    && part.outline.items.iter().all(|it| it.name != *name);
                return is_needed.then(|| format!("`{name}`, on line {line}, is outside them."));
            }
            let marker = self
                .source
                .end_marker_after(*line)
                .filter(|_| kept.trim_end().len() < whole.trim_end().len())?;
            Some(format!("The marker on line {marker} ends it early, in the middle of `{name}`."))
        })
    }

    /// The lines of the classes that would take the place of the one with the only entry.
    pub fn later_namesakes(&self, entries: &[Entry]) -> Vec<usize> {
        syntax::later_namesakes(self.text(), &self.outline, entries)
            .iter()
            .map(|it| it.line)
            .collect()
    }

    /// The inputs that an editor plug-in keeps in comments, each with its line.
    pub fn commented_inputs(&self) -> Vec<(usize, String)> {
        self.source.commented_inputs()
    }

    /// The language that it is written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The source, in which every line has the number that it has in the file.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// What it defines.
    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The numbers by which it may pack two values into one, as in `i * 1000 + k` or `i << 10 | k`.
    pub fn multipliers(&self) -> Vec<u64> {
        arithmetic::multipliers(self.tree().root_node(), self.text())
    }

    /// How many bytes of it the parser could not make sense of.
    pub fn unparsed_bytes(&self) -> usize {
        let tree = self.tree();
        let mut waiting = vec![tree.root_node()];
        let mut bytes = 0;
        while let Some(node) = waiting.pop() {
            if node.is_error() || node.is_missing() {
                bytes += node.byte_range().len().max(1);
            } else if node.has_error() {
                waiting.extend(node.children(&mut node.walk()));
            }
        }
        bytes
    }

    fn tree(&self) -> Tree {
        languages::grammar(self.language).parse(self.text())
    }

    /// Cuts the file down to `entries[version]`. The other entries are other versions of it.
    pub fn unit(
        &self,
        entries: &[Entry],
        version: usize,
        mut signature: Signature,
        purpose: Purpose,
        time_limit: Duration,
    ) -> Unit {
        let grammar = languages::grammar(self.language);
        let text = syntax::isolate(grammar, self.text(), &self.outline, entries, version);
        if signature.takes == Takes::LengthAndList && !entries[version].takes_length {
            signature.takes = Takes::List;
        }
        let mut unit = Unit {
            language: self.language,
            path: self.source.path.clone(),
            outline: Outline::new(grammar, &text),
            text,
            entry: entries[version].clone(),
            signature,
            purpose,
            time_limit,
        };
        if let Purpose::Trace(detail) = purpose {
            unit.text = languages::instrument(&unit, detail);
            unit.outline = Outline::new(grammar, &unit.text);
        }
        unit
    }
}

fn language_of(path: &Path) -> Result<Language, Error> {
    Language::of_file(path).ok_or_else(|| {
        let known = Language::known_extensions();
        let why = format!("its name ends in none of {known}; --command judges any other language");
        source::refusal(path, why)
    })
}
