//! Leap trees as SVG.

use anyhow::Result;
use frogjump::leap::Leap;

use super::view::{Choices, depth_that_fits};
use super::{Diagram, Merged, legend, move_name, ways};
use crate::drawing::{Canvas, Frame, Ink, Point, TreeLayout, Words, text_width};
use crate::words::counted;

const LEVEL: f64 = 66.0;
/// A larger picture cannot be read on a screen.
const READABLE: Point = Point(2_400.0, 2_000.0);
/// Common renderers give up at 32,767 pixels, and a PNG is drawn enlarged.
const DRAWABLE: Point = Point(16_000.0, 16_000.0);

/// A picture, and what it says of the part that it leaves out.
pub struct Picture {
    /// The SVG document.
    pub svg: String,
    /// A sentence from its caption, if it had to be folded.
    pub folded: Option<String>,
}

fn picture(canvas: &Canvas, frame: Frame, mut words: Words, folded: Option<String>) -> Picture {
    words.key.extend(folded.clone());
    Picture { svg: frame.around(canvas, &words), folded }
}

/// The largest size of a picture. If the user asked for a depth, it may be too large to read.
fn room(frame: Frame, depth: Option<u64>) -> Point {
    match frame {
        Frame::Slide => Frame::SLIDE_ROOM,
        Frame::Fitted if depth.is_some() => DRAWABLE,
        Frame::Fitted => READABLE,
    }
}

fn move_ink(length: u64) -> Ink {
    match length {
        1 => Ink::Blue,
        2 => Ink::Orange,
        _ => Ink::Purple,
    }
}

fn node_ink(remaining: u64) -> Ink {
    if remaining == 0 { Ink::Green } else { Ink::Dark }
}

/// The tree, top-down, to `depth` or as deep as fits.
pub fn tree(leap: &Leap, depth: Option<u64>, frame: Frame) -> Result<Picture> {
    let is_folded = |name: &[u64]| depth == Some(name.len() as u64 - 1);
    folded_to_fit(leap, is_folded, &[], frame, room(frame, depth))
}

/// The tree as the page's user has folded it, with the way that the frog walked.
pub(crate) fn as_chosen(leap: &Leap, choices: &Choices, frame: Frame) -> Result<Picture> {
    let depth = depth_that_fits(&Merged::new(leap, None)?);
    let is_folded = |name: &[u64]| {
        let starts_folded = name.len() as u64 > depth;
        starts_folded != choices.toggled.iter().any(|toggled| toggled == name)
    };
    folded_to_fit(leap, is_folded, &choices.way, frame, room(frame, Some(depth)))
}

/// The tree with the folds that were asked for. If it overflows `room`, its lowest levels are folded too.
fn folded_to_fit(
    leap: &Leap,
    is_folded: impl Fn(&[u64]) -> bool,
    way: &[u64],
    frame: Frame,
    room: Point,
) -> Result<Picture> {
    let fitting = |depth: usize| {
        let diagram = Diagram::folded_where(leap, |name| name.len() > depth || is_folded(name));
        let diagram = diagram.ok()?;
        let Point(width, height) = Placement::new(&diagram).size();
        (width <= room.0 && height <= room.1).then_some((depth, diagram))
    };
    // All of it is tried first. A tree that is cut has wide counts under its nodes, so the whole
    // tree may fit where a shallower one does not. One that is cut at this depth is too high.
    let too_deep = (room.1 / LEVEL) as usize;
    let (kept, diagram) = match fitting(too_deep).or_else(|| (1..).map_while(fitting).last()) {
        Some(deepest) => deepest,
        None => (0, Diagram::new(leap, Some(0))?),
    };
    let folded = (kept < too_deep).then(|| {
        let moves = counted(kept, "move");
        format!("The tree is too big to read, so it is folded after {moves}.")
    });

    let mut canvas = Canvas::default();
    let place = Placement::new(&diagram);
    let walked = diagram.nodes_along(way);
    for edge in walked.windows(2) {
        canvas.wide_line(place.of(edge[0]), place.of(edge[1]), 9.0, Ink::Green);
    }
    draw_levels(&mut canvas, &diagram, usize::MAX);
    let mut key = vec!["A node is the distance that remains.".into()];
    key.extend((walked.len() > 1).then(|| "The wide green line is the frog's way.".into()));
    Ok(picture(&canvas, frame, Words { title: diagram.title(), lead: legend(leap), key }, folded))
}

/// Where the nodes of a tree go.
struct Placement {
    layout: TreeLayout,
    /// The distance between neighbouring leaves.
    slot: f64,
}

impl Placement {
    fn new(diagram: &Diagram) -> Self {
        let widths = diagram.nodes.iter().map(|node| {
            let text = diagram.folded(node).unwrap_or(node.remaining.to_string());
            // The tags of neighbouring edges are half a slot apart.
            let tag = text_width(&node.length.unwrap_or(0).to_string()) + 8.0;
            (text_width(&text) + 18.0).max(2.0 * tag)
        });
        let layout = TreeLayout::new(diagram.nodes.iter().map(|node| node.parent));
        Self { layout, slot: widths.fold(48.0, f64::max) }
    }

    fn size(&self) -> Point {
        Point(self.layout.leaves as f64 * self.slot, self.layout.levels as f64 * LEVEL)
    }

    fn of(&self, index: usize) -> Point {
        Point(self.layout.centres[index] * self.slot, self.layout.depths[index] as f64 * LEVEL)
    }
}

/// Draws the first `levels` of the tree, and leaves room for the others.
pub(crate) fn draw_levels(canvas: &mut Canvas, diagram: &Diagram, levels: usize) {
    let place = Placement::new(diagram);
    let shown = || diagram.nodes.iter().enumerate().filter(|(_, node)| node.depth < levels);
    let edges = || {
        shown().filter_map(|(index, node)| {
            Some((place.of(node.parent?), place.of(index), node.length?))
        })
    };
    for (from, to, length) in edges() {
        canvas.line(from, to, move_ink(length));
    }
    for (from, to, length) in edges() {
        canvas.tag(from.halfway_to(to), &move_name(&diagram.leap, length), move_ink(length));
    }
    for (index, node) in shown() {
        canvas.node(place.of(index), &node.remaining.to_string(), node_ink(node.remaining));
        if let Some(ways) = diagram.folded(node) {
            canvas.text(place.of(index).down(28.0), &ways, Ink::Dark);
        }
    }
    let Point(width, height) = place.size();
    canvas.reserve(Point(0.0, 0.0), Point(width - place.slot, height - LEVEL));
}

/// The remainders in a row, with an arc for each move. A long row loses its middle.
pub fn merged(leap: &Leap, depth: Option<u64>, frame: Frame) -> Result<Picture> {
    let merged = Merged::new(leap, depth)?;
    let room = room(frame, depth);
    let widths = merged.nodes.iter().map(|node| text_width(&ways(&node.ways)) + 12.0);
    let slot = widths.fold(76.0, f64::max);
    let count = merged.nodes.len();
    let slots = (room.0 / slot) as usize;
    // A row that is too long keeps a third of its slots for its start, and one for an ellipsis.
    let head = slots / 3;
    let hidden = if count > slots { head..count - (slots - head - 1) } else { count..count };
    let at = |index: usize| {
        let column = if index < hidden.end { index } else { index + 1 - hidden.len() };
        Point(column as f64 * slot, 0.0)
    };
    let shown = || merged.nodes.iter().enumerate().filter(|(index, _)| !hidden.contains(index));

    let mut canvas = Canvas::default();
    let mut arcs = Vec::new();
    for (index, node) in shown() {
        for &length in node.moves.iter().rev() {
            let target = merged.index_of(node.remaining - length);
            if !hidden.contains(&target) {
                let passed = (at(target).0 - at(index).0) / slot - 1.0;
                let rise =
                    if passed < 0.5 { 0.0 } else { (28.0 + 24.0 * passed).min(room.1 - 60.0) };
                arcs.push((canvas.arc(at(index), at(target), rise, move_ink(length)), length));
            }
        }
    }
    for (index, node) in shown() {
        canvas.node(at(index), &node.remaining.to_string(), node_ink(node.remaining));
        canvas.text(at(index).down(30.0), &ways(&node.ways), Ink::Dark);
    }
    let folded = (!hidden.is_empty()).then(|| {
        canvas.text(at(hidden.start), "…", Ink::Dark);
        let remainders = counted(hidden.len(), "remainder");
        format!("The row is too long to read, so it is folded: {remainders} and their moves are left out.")
    });
    for (arc, length) in arcs {
        canvas.label(arc, &move_name(leap, length), move_ink(length));
    }
    let key = vec!["A node's ways are the sum of those it leads to, on its right.".into()];
    Ok(picture(&canvas, frame, Words { title: merged.title(), lead: legend(leap), key }, folded))
}
