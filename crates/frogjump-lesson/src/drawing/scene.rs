//! A river as a picture: stones in water, hops above them and arrivals below.

use std::collections::{BTreeMap, BTreeSet};

use frogjump::jump::River;

use super::axis::{Axis, Scale};
use super::canvas::{Canvas, Ink, NODE_HEIGHT, Point, text_width};
use crate::Ending;
use crate::words::runs;

/// From the middle of the water to its edge.
const BANK: f64 = 22.0;
const ROW: f64 = 18.0;

/// How much space a river may take.
#[derive(Clone, Copy)]
pub struct Room {
    pub length: f64,
    /// The height of the highest hop.
    pub rise: f64,
    /// How many rows of arrivals fit under a stone.
    pub rows: usize,
    /// Whether to take the whole room even if less would do, so that slides of a run line up.
    pub is_fixed: bool,
}

impl Room {
    /// Nearly no limit. Common renderers give up at 32,767 pixels, and a PNG is drawn enlarged.
    pub const AMPLE: Self = Self { length: 16_000.0, rise: 150.0, rows: 40, is_fixed: false };
}

pub struct Scene<'a> {
    pub river: &'a River,
    pub arrivals: Option<&'a BTreeMap<u64, BTreeSet<u64>>>,
    /// The colour of each arc, keyed by the positions where it starts and ends.
    pub hops: BTreeMap<(u64, u64), Ink>,
    /// The stones that stand out.
    pub marks: BTreeMap<u64, Ink>,
    /// The two positions that must be in view, if the whole river cannot be.
    pub focus: (u64, u64),
}

impl<'a> Scene<'a> {
    pub fn new(river: &'a River) -> Self {
        let focus = (river.first(), river.first());
        Self { river, arrivals: None, hops: BTreeMap::new(), marks: BTreeMap::new(), focus }
    }

    pub fn show_path(&mut self, path: &[u64]) {
        self.hops.extend(path.array_windows().map(|&[from, to]| ((from, to), Ink::Green)));
        self.marks.extend(path.iter().map(|&stone| (stone, Ink::Green)));
        self.focus = path.last().map_or(self.focus, |&last| (last, last));
    }

    /// The route, or a way to the stone where the frog is stuck.
    pub fn show_ending(&mut self, ending: &Ending) {
        self.show_path(&ending.path);
        if let Some(stuck) = ending.crossing.stuck() {
            self.marks.insert(stuck.at, Ink::Red);
            self.focus = (stuck.at, stuck.next_stone);
        }
    }

    /// Draws it from left to right. Returns the point just below the middle of the drawing, and a
    /// sentence for the caption if only a part of the river fits.
    pub fn draw(&self, canvas: &mut Canvas, room: Room) -> (Point, Option<String>) {
        let axis = self.axis(room);
        let (middle, depth) = self.draw_along(canvas, &axis, room, Point);
        if !room.is_fixed && axis.is_whole() {
            return (Point(middle, depth), None);
        }
        let (left, right) = match axis.is_whole() {
            true => (-BANK, axis.length() + axis.tail() + BANK),
            false => (middle - room.length / 2.0, middle + room.length / 2.0),
        };
        let top = -BANK - room.rise - 4.0;
        let middle = left.midpoint(right);
        let depth = if room.is_fixed { BANK + ROW * room.rows as f64 + 4.0 } else { depth };
        canvas.reserve(Point(left, top), Point(right, depth));
        let remark = (!axis.is_whole()).then(|| {
            self.overview(canvas, &axis, Point(left, top - 20.0), right);
            let stones = crate::words::grouped(self.river.stones().len());
            format!("The strip on top has all {stones} stones, and shades the part that is drawn.")
        });
        (Point(middle, depth), remark)
    }

    /// Draws a short river from top to bottom, which suits a phone. Its arrivals are on the left.
    pub fn draw_downward(&self, canvas: &mut Canvas) {
        let stones = self.river.stones();
        let scale = Scale { cell: NODE_HEIGHT + 3.0, shore: 2 };
        let axis = Axis::new(stones, 0..stones.len(), scale);
        self.draw_along(canvas, &axis, Room::AMPLE, |along, across| Point(-across, along));
    }

    /// The whole river, squeezed no more than it must be, or else the stretch around the focus.
    fn axis(&self, room: Room) -> Axis<'a> {
        let stones = self.river.stones();
        let cell = self.cell();
        let free = |axis: &Axis| room.length - axis.tail() - 2.0 * BANK;
        let wholes =
            [2, 1, 0].map(|shore| Axis::new(stones, 0..stones.len(), Scale { cell, shore }));
        let length = free(&wholes[2]);
        wholes.into_iter().find(|axis| axis.length() <= free(axis)).unwrap_or_else(|| {
            let mut focus = BTreeSet::new();
            for position in [self.focus.0, self.focus.1] {
                // A position in the water needs the stones on both sides of it.
                focus.insert(stones.partition_point(|&stone| stone <= position).max(1) - 1);
                focus.insert(
                    stones.partition_point(|&stone| stone < position).min(stones.len() - 1),
                );
            }
            Axis::around(stones, &Vec::from_iter(focus), length, Scale { cell, shore: 0 })
        })
    }

    /// A cell is wide enough for a run of arrivals such as `10-14`, at any step.
    fn cell(&self) -> f64 {
        let stones = self.river.stones();
        // Reaching a jump of k takes k jumps, which cover 1 + 2 + … + k.
        let by_span = (self.river.last() - stones[0]).saturating_mul(2).isqrt();
        let shown =
            self.arrivals.into_iter().flat_map(|all| all.values().filter_map(BTreeSet::last));
        let longest = shown.copied().fold(by_span.min(stones.len() as u64 - 1), u64::max);
        (text_width(&format!("{longest}-{longest}")) + 2.0).max(40.0)
    }

    /// Draws the river in any direction. A place is given by how far it lies along the river and
    /// how far below the middle of the water, and `at` turns those two into a point on the canvas.
    /// Returns the place at the middle of the drawing's lower edge.
    fn draw_along(
        &self,
        canvas: &mut Canvas,
        axis: &Axis,
        room: Room,
        at: fn(f64, f64) -> Point,
    ) -> (f64, f64) {
        let place = |(&(from, to), &ink): (&(u64, u64), &Ink)| {
            Some(Hop { from, to, ink, start: axis.place_of(from)?, end: axis.place_of(to)? })
        };
        let mut hops: Vec<Hop> = self.hops.iter().filter_map(place).collect();
        // Grey hops are the least important: they go behind the others, and are labelled last.
        hops.sort_by_key(|hop| hop.ink != Ink::Grey);
        let end = hops.iter().map(|hop| hop.end).fold(axis.length(), f64::max);
        canvas.band(at(-BANK, -BANK), at(end + BANK, BANK), Ink::Blue);

        let squeezes = axis.squeezes(hops.iter().map(|hop| hop.to).max().unwrap_or(0));
        for cut in squeezes.iter().flat_map(|squeeze| squeeze.cuts) {
            draw_cut(canvas, cut, at);
        }
        let mut arcs = Vec::new();
        for &Hop { from, to, ink, start, end } in &hops {
            let rise = (20.0 + 1.3 * (end - start - 40.0).max(0.0).powf(0.8)).min(room.rise);
            let take_off = -NODE_HEIGHT / 2.0;
            arcs.push(canvas.arc(at(start, take_off), at(end, take_off), rise, ink));
            let splashes = self.river.has_stone(from) && !self.river.has_stone(to);
            // Hops into a squeezed stretch may end at one place.
            if splashes && canvas.has_room_for(at(end, 0.0), "×") {
                canvas.text(at(end, 0.0), "×", ink);
            }
        }
        let mut depth = BANK;
        for stone in &axis.stones {
            let ink = self.marks.get(&stone.position).copied().unwrap_or(Ink::Dark);
            canvas.node(at(stone.along, 0.0), &stone.position.to_string(), ink);
            for (row, text) in (1..).zip(self.arrival_rows(stone.position, room.rows)) {
                canvas.text(at(stone.along, BANK - 5.0 + ROW * f64::from(row)), &text, Ink::Blue);
                depth = depth.max(BANK + 4.0 + ROW * f64::from(row));
            }
        }
        for squeeze in &squeezes {
            let centre = at(squeeze.cuts[0].midpoint(squeeze.cuts[1]), BANK - 5.0 + ROW);
            if canvas.has_room_for(centre, &squeeze.holds) {
                canvas.text(centre, &squeeze.holds, Ink::Grey);
                depth = depth.max(BANK + 4.0 + ROW);
            }
        }
        for (hop, arc) in hops.iter().zip(arcs).rev() {
            canvas.label(arc, &(hop.to - hop.from).to_string(), hop.ink);
        }
        (end / 2.0, depth)
    }

    /// A stone's arrivals in at most `most` rows, ending in an ellipsis if there are more.
    fn arrival_rows(&self, stone: u64, most: usize) -> Vec<String> {
        let mut rows = runs(self.arrivals.and_then(|all| all.get(&stone)).into_iter().flatten());
        if rows.len() > most {
            rows.truncate(most - 1);
            rows.push("…".into());
        }
        rows
    }

    /// The whole river to scale, as a strip from `start` to `right` with a tick for each stone.
    fn overview(&self, canvas: &mut Canvas, axis: &Axis, start: Point, right: f64) {
        let first = self.river.stones()[0];
        let last = self.river.last();
        let y = start.1;
        let widths = [first, last].map(|stone| text_width(&stone.to_string()));
        canvas.text(Point(start.0 + widths[0] / 2.0, y), &first.to_string(), Ink::Grey);
        canvas.text(Point(right - widths[1] / 2.0, y), &last.to_string(), Ink::Grey);
        let left = start.0 + widths[0] + 16.0;
        let right = right - widths[1] - 16.0;
        let x = |stone: u64| left + (right - left) * (stone - first) as f64 / (last - first) as f64;

        let shown = [0, axis.stones.len() - 1].map(|at| x(axis.stones[at].position));
        canvas.band(
            Point(shown[0] - 10.0, y - 13.0),
            Point(shown[1] + 10.0, y + 13.0),
            Ink::Orange,
        );
        canvas.wide_line(Point(left, y), Point(right, y), 1.0, Ink::Blue);
        let plain = self.river.stones().iter().map(|&stone| (stone, Ink::Grey, 4.0));
        for (stone, ink, reach) in plain.chain(self.marks.iter().map(|(&at, &ink)| (at, ink, 8.0)))
        {
            canvas.line(Point(x(stone), y - reach), Point(x(stone), y + reach), ink);
        }
    }
}

/// A slanted break across the water, which shows that a stretch is not to scale.
fn draw_cut(canvas: &mut Canvas, along: f64, at: fn(f64, f64) -> Point) {
    let mut slash = |along: f64, width: f64, ink: Ink| {
        canvas.wide_line(at(along + 4.0, -BANK - 2.0), at(along - 4.0, BANK + 2.0), width, ink);
    };
    slash(along, 5.0, Ink::Paper);
    slash(along - 2.5, 1.0, Ink::Blue);
    slash(along + 2.5, 1.0, Ink::Blue);
}

/// A hop whose two ends are both in view.
struct Hop {
    from: u64,
    to: u64,
    ink: Ink,
    /// Where along the drawn river it starts and ends.
    start: f64,
    end: f64,
}
