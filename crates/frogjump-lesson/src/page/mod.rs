//! The interactive page: one document, which is either served or exported with its data inside.

mod downloads;
mod exercises;
mod fields;
mod reply;
mod trace_page;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use frogjump::jump::River;
use frogjump::jump::textbook::Method;
use serde::Serialize;

use crate::Language;
use crate::leap::Merged;
use crate::leap::view::LeapTable;
use crate::player::Page;
use crate::trace::{DEFAULT_METHOD, Trace};
use exercises::Exercise;
pub use reply::reply;
use trace_page::trace_page;

/// In an exported page, each run is cut after this many steps.
pub const MAX_EXPORTED_STEPS: usize = 20_000;

macro_rules! embed {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../web/", $name)))),*] };
}

const MODULES: &[(&str, &str)] = embed! {
    "address.js", "call-tree.js", "code-panel.js", "code-view.js", "colours.js", "dom.js",
    "downloads.js", "drafts.js", "earlier-versions.js", "editor.js", "focus.js", "followed-file.js",
    "frog.js", "guide-view.js", "hint-panel.js", "judge.js", "leap-view.js", "main.js",
    "method-table.js", "my-code.js", "code-files.js", "findings.js", "own-input.js", "own-run.js", "player.js", "problem-card.js", "progress.js", "quiz.js",
    "report.js", "review-view.js", "river-picture.js", "river-view.js", "source.js",
    "start-view.js", "stored.js", "timeline.js", "tree.js", "typing.js", "undo-history.js", "variables.js",
    "verdict-panel.js"
};
const STYLES: &[(&str, &str)] = embed! { "style.css", "pictures.css", "player.css", "editor.css", "workbench.css", "guide.css" };
/// The colours and the type that every page shares.
pub const BASE_STYLE: &str = STYLES[0].1;
/// The guide as HTML, which `build.rs` writes.
const GUIDE: &str = include_str!(concat!(env!("OUT_DIR"), "/guide.html"));

/// What the page starts from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Boot<'a> {
    Served {
        #[cfg_attr(test, ts(type = "Position[] | null"))]
        stones: Option<&'a [u64]>,
        /// Whether the server was given a solution file to follow.
        follows: bool,
        exercises: Vec<Exercise>,
    },
    River {
        #[cfg_attr(test, ts(type = "Position[]"))]
        stones: &'a [u64],
        method: &'static str,
        listing: &'static str,
        step: u64,
        pages: Vec<Page>,
    },
    Leap {
        table: LeapTable,
        merged: bool,
    },
    #[cfg_attr(test, ts(skip))]
    Review(serde_json::Value),
}

/// The page that asks [`reply`] for its data. It opens on a file that the server `follows`, or on `river`.
pub fn served(river: Option<&River>, follows: bool) -> String {
    let stones = river.map(River::stones);
    document(&Boot::Served { stones, follows, exercises: Exercise::all() })
}

/// The same page for the one-file site, which answers the requests itself and so needs no network.
pub fn standalone() -> String {
    // Its workers evaluate the learner's code, and inherit this policy. The C++ compiler lies beside it.
    let policy = "script-src 'self' 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
    document_under(
        policy,
        &Boot::Served { stones: None, follows: false, exercises: Exercise::all() },
    )
}

/// A page that works from disk. It opens on `trace` at `step`, and holds every method's run.
/// The methods whose runs had to be cut are returned with it.
pub fn export_river(
    trace: &Trace,
    step: u64,
    colours: fn(Language, &str) -> String,
) -> (String, Vec<Method>) {
    let river = trace.ending.river;
    let mut pages = Vec::new();
    let mut cut = Vec::new();
    for &method in Method::ALL {
        let run = Trace::up_to(river, method, MAX_EXPORTED_STEPS);
        cut.extend(run.is_cut.then_some(method));
        pages.extend((0..).map_while(|number| trace_page(&run, number)));
    }
    for listing in pages.iter_mut().flat_map(|page| &mut page.listings) {
        listing.colours = listing.language.map(|it| colours(it, &listing.lines.join("\n")));
    }
    let method = trace.method.name();
    let listing = trace.listing().name;
    (document(&Boot::River { stones: river.stones(), method, listing, step, pages }), cut)
}

/// A page that works from disk. It opens on the tree unfolded to `depth`, or on the merged form.
pub fn export_leap(table: &Merged, depth: Option<u64>, merged: bool) -> String {
    document(&Boot::Leap { table: LeapTable::new(table, depth), merged })
}

/// A page that works from disk, and plays a learner's own run.
pub fn export_review(playback: &impl Serialize) -> String {
    document(&Boot::Review(serde_json::to_value(playback).expect("the data is plain")))
}

fn method_button(&method: &Method) -> String {
    let name = method.name();
    let title = method.title();
    let pressed = method == DEFAULT_METHOD;
    format!(r#"<button value="{name}" aria-pressed="{pressed}">{title}</button>"#)
}

fn option(value: &str, title: &str) -> String {
    format!(r#"<option value="{value}">{title}</option>"#)
}

fn document(boot: &Boot) -> String {
    document_under("script-src 'unsafe-inline' data:; connect-src 'self'", boot)
}

/// `policy` is the part of the content security policy that says what scripts may do.
fn document_under(policy: &str, boot: &Boot) -> String {
    // A page opened from disk may not fetch modules, so an import map holds them as data URLs.
    let imports = MODULES.iter().map(|(name, source)| {
        let source = BASE64_STANDARD.encode(source.replace("from \"./", "from \"frogjump/"));
        (format!("frogjump/{name}"), format!("data:text/javascript;base64,{source}").into())
    });
    let import_map = serde_json::json!({ "imports": serde_json::Map::from_iter(imports) });
    let boot_json = serde_json::to_string(boot).expect("the data is plain").replace('<', "\\u003c");
    include_str!("../../web/index.html")
        .replace("/*POLICY*/", policy)
        .replace("/*STYLE*/", &String::from_iter(STYLES.iter().map(|&(_, css)| css)))
        .replace("<!--GUIDE-->", if matches!(boot, Boot::Served { .. }) { GUIDE } else { "" })
        .replace(
            "<!--LANGUAGES-->",
            &String::from_iter(Language::ALL.map(|it| option(it.name(), it.title()))),
        )
        .replace("<!--METHODS-->", &String::from_iter(Method::ALL.iter().map(method_button)))
        .replace("\"IMPORT_MAP\"", &import_map.to_string())
        .replace("\"BOOT\"", &boot_json)
}

#[cfg(test)]
mod tests {
    include!("../../tests/shared/typescript.rs");

    #[test]
    fn the_pages_typescript_is_up_to_date() {
        let mut declarations = Declarations::default();
        declarations.visit::<super::Boot>();
        declarations.visit::<super::reply::RiverReply>();
        declarations.visit::<super::downloads::TextFile>();
        let position = "/** One that is too large for a JavaScript number arrives as a string; see source.js. */
export type Position = number | string;";
        declarations.keep_in("generated.d.ts", position);
    }
}
