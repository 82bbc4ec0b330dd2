//! A tree of calls as a picture. One that is too big is folded around the call that matters most.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::iter::successors;

use super::canvas::{Canvas, Ink, NODE_HEIGHT, Point, node_width};
use super::tree_layout::TreeLayout;
use crate::words::grouped;

/// What a caption says of a folded tree.
pub const FOLDED: &str = "The tree is folded: +N stands for N more calls.";
/// Folding tries to add at most this many calls.
const MOST_TRIES: usize = 600;

/// A node of a tree of calls.
#[derive(Clone)]
pub struct Drawn {
    pub parent: Option<usize>,
    pub label: String,
    pub ink: Ink,
}

/// The way in which a tree's levels follow each other.
#[derive(Clone, Copy)]
pub enum Growth {
    Downward,
    Rightward,
}

impl Growth {
    /// The distances between neighbouring nodes of the tree, across and down.
    fn spacing(self, nodes: &[Drawn]) -> Point {
        let widest = nodes.iter().map(|node| node_width(&node.label)).fold(0.0, f64::max);
        match self {
            Self::Downward => Point(widest + 10.0, NODE_HEIGHT + 20.0),
            Self::Rightward => Point(widest + 18.0, NODE_HEIGHT + 5.0),
        }
    }

    /// A place in the tree as a column and a row.
    fn cell(self, breadth: f64, depth: usize) -> Point {
        match self {
            Self::Downward => Point(breadth, depth as f64),
            Self::Rightward => Point(depth as f64, breadth),
        }
    }

    fn size(self, nodes: &[Drawn]) -> Point {
        let layout = TreeLayout::new(nodes.iter().map(|node| node.parent));
        let cells = self.cell(layout.leaves as f64, layout.levels);
        let spacing = self.spacing(nodes);
        Point(cells.0 * spacing.0, cells.1 * spacing.1)
    }
}

/// Draws the nodes, which are in depth-first order, within a `room` whose top is centred on `top`.
/// The node `focus` is always drawn. Returns whether the tree had to be folded.
pub fn draw_tree(
    canvas: &mut Canvas,
    top: Point,
    room: Point,
    growth: Growth,
    nodes: &[Drawn],
    focus: usize,
) -> bool {
    let fits = |nodes: &[Drawn]| {
        let Point(width, height) = growth.size(nodes);
        width <= room.0 && height <= room.1
    };
    let folded = (!fits(nodes)).then(|| Folding::new(nodes).around(focus, fits));
    let nodes = folded.as_deref().unwrap_or(nodes);

    let layout = TreeLayout::new(nodes.iter().map(|node| node.parent));
    let spacing = growth.spacing(nodes);
    let left = top.0 - growth.size(nodes).0 / 2.0;
    let at = |index: usize| {
        let Point(column, row) = growth.cell(layout.centres[index], layout.depths[index]);
        Point(left + (column + 0.5) * spacing.0, top.1 + (row + 0.5) * spacing.1)
    };
    for (index, node) in nodes.iter().enumerate() {
        let Some(parent) = node.parent else { continue };
        let mut from = at(parent);
        let mut to = at(index);
        if let Growth::Rightward = growth {
            // A line between the centres would pass under the nodes above and below.
            from.0 += node_width(&nodes[parent].label) / 2.0;
            to.0 -= node_width(&node.label) / 2.0;
        }
        canvas.line(from, to, Ink::Grey);
    }
    for (index, node) in nodes.iter().enumerate() {
        canvas.node(at(index), &node.label, node.ink);
    }
    folded.is_some()
}

/// Chooses the part of a tree to draw.
struct Folding<'a> {
    nodes: &'a [Drawn],
    /// How many nodes each subtree has.
    sizes: Vec<usize>,
}

impl<'a> Folding<'a> {
    fn new(nodes: &'a [Drawn]) -> Self {
        let mut sizes = vec![1; nodes.len()];
        for (index, node) in nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                sizes[parent] += sizes[index];
            }
        }
        Self { nodes, sizes }
    }

    /// Keeps `focus`, then the calls that led to it, then the others, nearest first, while they fit.
    fn around(&self, focus: usize, fits: impl Fn(&[Drawn]) -> bool) -> Vec<Drawn> {
        let mut kept = BTreeSet::from([focus]);
        let mut try_keeping = |index: usize| {
            let is_new = kept.insert(index);
            let does_fit = !is_new || fits(&self.folded(&kept));
            if !does_fit {
                kept.remove(&index);
            }
            does_fit
        };
        let ancestors = successors(Some(focus), |&index| self.nodes[index].parent);
        let way_to_focus: Vec<usize> = ancestors.take_while(|&index| try_keeping(index)).collect();
        let mut waiting: VecDeque<usize> =
            way_to_focus.iter().flat_map(|&it| self.children(it)).collect();
        for _ in 0..MOST_TRIES {
            let Some(index) = waiting.pop_front() else { break };
            if !way_to_focus.contains(&index) && try_keeping(index) {
                waiting.extend(self.children(index));
            }
        }
        self.folded(&kept)
    }

    /// In depth-first order, a node's next sibling comes right after its subtree.
    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let end = parent + self.sizes[parent];
        let within = move |index: usize| (index < end).then_some(index);
        successors(within(parent + 1), move |&child| within(child + self.sizes[child]))
    }

    /// The kept nodes, with a grey `+N` node for each row of neighbouring subtrees that is left out.
    /// If the root is not kept, one more grey node on top stands for all that lies outside.
    fn folded(&self, kept: &BTreeSet<usize>) -> Vec<Drawn> {
        let more =
            |parent, count| Drawn { parent, label: format!("+{}", grouped(count)), ink: Ink::Grey };
        let top = *kept.first().expect("the focus is kept");
        let outside = self.nodes.len() - self.sizes[top];
        let mut drawn = Vec::from_iter((outside > 0).then(|| more(None, outside)));
        let root = drawn.len().checked_sub(1);
        let mut new_index = BTreeMap::new();
        let mut index = top;
        let end = top + self.sizes[top];
        while index < end {
            let parent = self.nodes[index].parent.filter(|_| index != top);
            let new_parent = parent.map_or(root, |parent| Some(new_index[&parent]));
            if kept.contains(&index) {
                new_index.insert(index, drawn.len());
                drawn.push(Drawn { parent: new_parent, ..self.nodes[index].clone() });
                index += 1;
            } else {
                let siblings_end = parent.map_or(end, |parent| parent + self.sizes[parent]);
                let next =
                    kept.range(index..siblings_end).next().map_or(siblings_end, |&next| next);
                drawn.push(more(new_parent, next - index));
                index = next;
            }
        }
        drawn
    }
}
