//! Finds functions in an outline.

use frogjump_terms::{Signature, Takes};

use super::{Item, Kind, Outline, Parameter, Scope};

/// The name under which an outline lists what a JavaScript file exports as a whole.
pub const DEFAULT_EXPORT: &str = "module.exports";

/// A function to call.
#[derive(Clone)]
pub struct Entry {
    /// Its name, without its class.
    pub name: String,
    /// The classes and modules that it is in, outermost first.
    pub scopes: Vec<Scope>,
    /// The parameter that takes the input, if it is known.
    pub parameter: Option<Parameter>,
    /// Whether a parameter for the list's length comes before that one.
    pub(crate) takes_length: bool,
    /// Its place among the outline's items, unless the file only mentions it.
    pub(crate) item: Option<usize>,
}

impl Entry {
    /// A function that is in no class.
    pub(crate) fn free(name: &str) -> Self {
        Self {
            name: name.into(),
            scopes: Vec::new(),
            parameter: None,
            takes_length: false,
            item: None,
        }
    }

    /// Its name with those of its classes and modules.
    pub fn path(&self, separator: &str) -> String {
        let names = self.scopes.iter().map(|scope| scope.name.as_str());
        Vec::from_iter(names.chain([self.name.as_str()])).join(separator)
    }

    /// Whether it belongs to a class.
    pub fn is_method(&self) -> bool {
        self.scopes.last().is_some_and(|scope| scope.is_class)
    }
}

/// A function that a file defines.
pub struct Function {
    /// How to call it.
    pub entry: Entry,
    /// The line on which it is defined.
    pub line: usize,
    /// The names of its parameters.
    pub parameters: Vec<String>,
    /// How many of them must be given.
    required: usize,
}

impl Function {
    /// Whether it can be called with so many arguments.
    pub fn takes(&self, count: usize) -> bool {
        (self.required..=self.parameters.len()).contains(&count)
    }

    /// Whether the judge could call it, going by any declared type.
    pub fn could_take(&self, signature: Signature) -> bool {
        const SIGNS_OF_A_LIST: [&str; 6] = ["[", "<", "*", "list", "List", "Sequence"];
        let declared = self.entry.parameter.as_ref().map_or("", |it| &it.type_name);
        let is_list = SIGNS_OF_A_LIST.iter().any(|sign| declared.contains(sign));
        self.can_be_judged(signature)
            && (declared.is_empty() || is_list == (signature.takes != Takes::Number))
    }

    /// Whether it takes enough arguments, and is neither a constructor nor `main`.
    pub fn can_be_judged(&self, signature: Signature) -> bool {
        self.takes(signature.parameter_names.len())
            && !["main", "__init__", "constructor"].contains(&&*self.entry.name)
    }
}

impl Outline {
    /// Every function, in the order of the text.
    pub fn functions(&self) -> Vec<Function> {
        let function = |(index, item): (usize, &Item)| {
            let parameters = item.parameters()?;
            let entry = Entry {
                name: item.name.clone(),
                scopes: item.scopes.clone(),
                parameter: parameters.first().cloned(),
                takes_length: false,
                item: Some(index),
            };
            Some(Function {
                entry,
                line: item.line,
                parameters: parameters.iter().map(|parameter| parameter.name.clone()).collect(),
                required: parameters.iter().rposition(|it| it.is_required).map_or(0, |at| at + 1),
            })
        };
        self.items.iter().enumerate().filter_map(function).collect()
    }

    /// The functions that fit a signature and have one of `names`. A name may include its class.
    pub fn defined(&self, names: &[&str], signature: Signature) -> Vec<Entry> {
        let is_named = |entry: &Entry| {
            let path = format!(".{}", entry.path("."));
            names.iter().any(|name| path.ends_with(&format!(".{}", name.replace("::", "."))))
        };
        let taking = |count: usize| {
            let callable = self.functions().into_iter().filter(move |it| it.takes(count));
            callable.map(|function| function.entry).filter(is_named)
        };
        let mut entries = Vec::from_iter(taking(signature.parameter_names.len()));
        if entries.is_empty() && signature.takes == Takes::LengthAndList {
            entries.extend(taking(2).map(|entry| {
                let list = entry.item.and_then(|index| self.items[index].parameters()?.get(1));
                Entry { parameter: list.cloned(), takes_length: true, ..entry }
            }));
        }
        // Beside a function of its own, one that implements an interface is no second version.
        let is_own = |entry: &Entry| {
            entry.item.is_some_and(|index| matches!(self.items[index].kind, Kind::Function(_)))
        };
        if entries.iter().any(is_own) {
            entries.retain(is_own);
        }
        entries
    }

    /// One of `names` that the file uses, but has no function for. It may come from another file,
    /// or a syntax error may hide it. Calling it lets the compiler say what is wrong.
    pub fn only_mentioned(&self, names: &[&str]) -> Vec<Entry> {
        let functions = self.functions();
        let is_function = |name: &str| functions.iter().any(|it| it.entry.name == name);
        let name = names.iter().find(|name| self.mentions.contains(**name) && !is_function(name));
        let class = self.mentions.get("Solution");
        let scopes = Vec::from_iter(class.map(|name| Scope { name: name.clone(), is_class: true }));
        Vec::from_iter(name.map(|&name| Entry { scopes, ..Entry::free(name) }))
    }

    /// The line on which one of several versions begins: that of its class, if it has the class to
    /// itself.
    pub fn first_line(&self, entry: &Entry, versions: &[Entry]) -> usize {
        let Some(function) = entry.item.map(|index| &self.items[index]) else { return 1 };
        let holds_one_version = |outer: &Item| {
            let functions = versions.iter().filter_map(|version| version.item);
            functions.filter(|&index| outer.contains(&self.items[index])).count() == 1
        };
        let own = self.items.iter().find(|it| it.contains(function) && holds_one_version(it));
        own.unwrap_or(function).line
    }
}
