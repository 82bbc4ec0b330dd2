// Keeps the page's TypeScript types equal to the Rust types that it is sent.

use std::collections::BTreeMap;
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

/// The declaration of each type that was visited and of all that it holds, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        // Only a type that derives `TS` has a path. A number or a list needs no declaration.
        if T::output_path().is_some() {
            self.0.insert(T::ident(&config), on_one_line(&T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

/// Drops the comments that were copied from Rust.
fn on_one_line(declaration: &str) -> String {
    let lines = declaration.lines().map(str::trim);
    let code: Vec<&str> = lines.filter(|line| !line.starts_with(['/', '*'])).collect();
    format!("export {}\n", code.join(" "))
}

impl Declarations {
    /// Rewrites a file in the lesson's `web` folder, and fails, if the file is stale.
    fn keep_in(self, name: &str, opening: &str) {
        let heading = "// Written by `cargo test typescript` from the Rust types, which explain the fields.";
        let wanted = format!("{heading}\n\n{opening}\n{}", String::from_iter(self.0.into_values()));
        let path = format!("{}/../frogjump-lesson/web/{name}", env!("CARGO_MANIFEST_DIR"));
        if fs::read_to_string(&path).ok().as_ref() != Some(&wanted) {
            fs::write(&path, wanted).unwrap();
            panic!("{path} was stale and has been rewritten; run `npm run types`, and commit it");
        }
    }
}
