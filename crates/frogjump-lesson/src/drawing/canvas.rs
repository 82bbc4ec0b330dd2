//! The shapes that every picture is made of, and the places that they take.

use std::f64::consts::PI;

pub(super) const FONT_SIZE: f64 = 14.0;
pub(super) const NODE_HEIGHT: f64 = 28.0;
const TEXT_HEIGHT: f64 = 17.0;

#[derive(Clone, Copy, Default)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn down(self, by: f64) -> Self {
        Self(self.0, self.1 + by)
    }

    pub fn halfway_to(self, other: Self) -> Self {
        Self(self.0.midpoint(other.0), self.1.midpoint(other.1))
    }

    pub(super) fn distance_to(self, other: Self) -> f64 {
        ((other.0 - self.0).powi(2) + (other.1 - self.1).powi(2)).sqrt()
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    pub(super) left: f64,
    pub(super) top: f64,
    pub(super) right: f64,
    pub(super) bottom: f64,
}

impl Area {
    fn around(Point(x, y): Point, width: f64, height: f64) -> Self {
        let across = width / 2.0;
        let down = height / 2.0;
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    fn between(Point(x1, y1): Point, Point(x2, y2): Point) -> Self {
        Self { left: x1.min(x2), top: y1.min(y2), right: x1.max(x2), bottom: y1.max(y2) }
    }

    pub(super) fn width(self) -> f64 {
        self.right - self.left
    }

    pub(super) fn height(self) -> f64 {
        self.bottom - self.top
    }

    fn overlaps(self, other: Self) -> bool {
        let in_width = self.left < other.right && other.left < self.right;
        in_width && self.top < other.bottom && other.top < self.bottom
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Dark,
    Grey,
    Green,
    Blue,
    Orange,
    Purple,
    Red,
    /// The colour of the background, which hides what is under it.
    Paper,
}

pub(super) enum Shape {
    Line {
        from: Point,
        to: Point,
        width: f64,
        ink: Ink,
    },
    Arc(Arc, Ink),
    /// A rectangle with round ends, filled with a tint of the ink.
    Pill {
        area: Area,
        ink: Ink,
        has_outline: bool,
    },
    Text {
        centre: Point,
        text: String,
        ink: Ink,
    },
    /// Text in letters of one width. `start` is the middle of its left edge.
    Code {
        start: Point,
        text: String,
        ink: Ink,
    },
}

/// Half an ellipse. Drawn from left to right, it rises.
#[derive(Clone, Copy)]
pub struct Arc {
    pub(super) from: Point,
    pub(super) to: Point,
    pub(super) rise: f64,
}

impl Arc {
    /// The point at `part` of the way along it, from 0 to 1.
    fn point(self, part: f64) -> Point {
        let Self { from, to, rise } = self;
        let Point(x, y) = from.halfway_to(to);
        let Point(dx, dy) = Point(to.0 - from.0, to.1 - from.1);
        // From the middle of the line between its ends, the point lies `back` along that line
        // and `out` at a right angle to it. Both are measured in lengths of the line.
        let (sine, cosine) = (part * PI).sin_cos();
        let back = cosine / 2.0;
        let out = sine * rise / from.distance_to(to);
        Point(x - dx * back + dy * out, y - dy * back - dx * out)
    }
}

/// Roughly how wide `text` will be. The exact width depends on the viewer's font.
pub fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * FONT_SIZE * 0.62
}

pub(super) fn node_width(text: &str) -> f64 {
    (text_width(text) + 12.0).max(NODE_HEIGHT)
}

/// A drawing that grows to hold its shapes, wherever they are put.
#[derive(Default)]
pub struct Canvas {
    /// From the back to the front.
    pub(super) shapes: Vec<Shape>,
    pub(super) bounds: Area,
    /// Where the text and the nodes are.
    taken: Vec<Area>,
}

impl Canvas {
    /// Makes the drawing reach these two corners, even if no shape does.
    pub fn reserve(&mut self, corner: Point, opposite: Point) {
        self.grow_around(Area::between(corner, opposite));
    }

    fn grow_around(&mut self, area: Area) {
        let Area { left, top, right, bottom } = self.bounds;
        self.bounds = Area {
            left: left.min(area.left),
            top: top.min(area.top),
            right: right.max(area.right),
            bottom: bottom.max(area.bottom),
        };
    }

    pub fn line(&mut self, from: Point, to: Point, ink: Ink) {
        self.wide_line(from, to, 2.0, ink);
    }

    pub fn wide_line(&mut self, from: Point, to: Point, width: f64, ink: Ink) {
        self.shapes.push(Shape::Line { from, to, width, ink });
    }

    pub fn arc(&mut self, from: Point, to: Point, rise: f64, ink: Ink) -> Arc {
        let arc = Arc { from, to, rise };
        self.reserve(from, arc.point(0.5));
        self.shapes.push(Shape::Arc(arc, ink));
        arc
    }

    /// Tags an arc as near to its top as there is room. If there is none, the arc goes without.
    pub fn label(&mut self, arc: Arc, text: &str, ink: Ink) {
        let places = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].map(|part| arc.point(part));
        if let Some(&centre) = places.iter().find(|&&centre| self.has_room_for(centre, text)) {
            self.tag(centre, text, ink);
        }
    }

    pub(super) fn has_room_for(&self, centre: Point, text: &str) -> bool {
        let area = Area::around(centre, text_width(text) + 6.0, TEXT_HEIGHT);
        !self.taken.iter().any(|taken| taken.overlaps(area))
    }

    pub fn text(&mut self, centre: Point, text: &str, ink: Ink) {
        self.take(Area::around(centre, text_width(text), TEXT_HEIGHT));
        self.shapes.push(Shape::Text { centre, text: text.into(), ink });
    }

    pub(super) fn code(&mut self, start: Point, text: &str, ink: Ink) {
        self.shapes.push(Shape::Code { start, text: text.into(), ink });
    }

    /// Text that hides the line under it.
    pub fn tag(&mut self, centre: Point, text: &str, ink: Ink) {
        let area = self.take(Area::around(centre, text_width(text) + 6.0, TEXT_HEIGHT));
        self.shapes.push(Shape::Pill { area, ink: Ink::Paper, has_outline: false });
        self.text(centre, text, ink);
    }

    /// Text in a circle, or in a pill if it is long.
    pub fn node(&mut self, centre: Point, text: &str, ink: Ink) {
        let area = self.take(Area::around(centre, node_width(text), NODE_HEIGHT));
        self.shapes.push(Shape::Pill { area, ink, has_outline: true });
        self.text(centre, text, Ink::Dark);
    }

    /// A tinted strip between two corners.
    pub(super) fn band(&mut self, corner: Point, opposite: Point, ink: Ink) {
        self.reserve(corner, opposite);
        let area = Area::between(corner, opposite);
        self.shapes.push(Shape::Pill { area, ink, has_outline: false });
    }

    fn take(&mut self, area: Area) -> Area {
        self.grow_around(area);
        self.taken.push(area);
        area
    }
}
