//! Writes a canvas as SVG, with its title and caption.
//!
//! A picture sits on its own light paper, so it reads the same on any background. It uses no CSS,
//! which slide programs ignore.

use svg::node::element::{Path, Rectangle, Text, Title};
use svg::{Document, Node};

use super::canvas::{Arc, Canvas, FONT_SIZE, Ink, Point, Shape};

const MARGIN: f64 = 24.0;

/// How a picture is sized.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    /// As large as what it shows.
    Fitted,
    /// 1280 by 720, with no text under 16 pixels.
    Slide,
}

/// What a picture says in words.
pub struct Words {
    pub title: String,
    /// What is happening.
    pub lead: String,
    /// Sentences on how to read the picture.
    pub key: Vec<String>,
}

impl Frame {
    /// The largest drawing that still has 16-pixel text once it is enlarged to fill a slide.
    pub const SLIDE_ROOM: Point = Point(1050.0, 450.0);

    /// The finished picture.
    pub fn around(self, canvas: &Canvas, words: &Words) -> String {
        match self {
            Self::Fitted => fitted(canvas, words),
            Self::Slide => slide(canvas, words),
        }
    }
}

fn fitted(canvas: &Canvas, Words { title, lead, key }: &Words) -> String {
    let inner = canvas.bounds.width().max(prose_width(title, 19.0)).max(400.0);
    let wrapped = |text: &str| wrap(text, FONT_SIZE, inner.min(760.0));
    let lead = wrapped(lead);
    let key = wrapped(&key.join(" "));
    let lead_top = 64.0 + canvas.bounds.height() + 16.0;
    let height = lead_top + line_height(FONT_SIZE) * (lead.len() + key.len()) as f64 + MARGIN;

    let mut sheet = Sheet::new(Point(inner + 2.0 * MARGIN, height), title, Palette::Colour);
    sheet.heading(title, MARGIN + 10.0, 18.0);
    sheet.draw(canvas, 64.0, 1.0);
    let key_top = sheet.paragraph(&lead, lead_top, FONT_SIZE, Ink::Dark);
    sheet.paragraph(&key, key_top, FONT_SIZE, Ink::Grey);
    sheet.document.to_string()
}

fn slide(canvas: &Canvas, Words { title, lead, key }: &Words) -> String {
    let body = Point(1216.0, 520.0);
    let bounds = canvas.bounds;
    let zoom = (body.0 / bounds.width()).min(body.1 / bounds.height()).min(2.0);
    let mut sheet = Sheet::new(Point(1280.0, 720.0), title, Palette::Colour);
    sheet.heading(title, 34.0, 28.0);
    sheet.draw(canvas, 62.0 + (body.1 - zoom * bounds.height()) / 2.0, zoom);
    let key_top = sheet.paragraph(&at_most(2, wrap(lead, 21.0, body.0)), 590.0, 21.0, Ink::Dark);
    sheet.paragraph(&at_most(3, wrap(&key.join(" "), 16.0, body.0)), key_top, 16.0, Ink::Grey);
    sheet.document.to_string()
}

/// The drawing alone, for a page that has its own words. `title` is for screen readers.
pub fn figure(canvas: &Canvas, title: &str, palette: Palette) -> String {
    let size = Point(canvas.bounds.width() + 12.0, canvas.bounds.height() + 12.0);
    let mut sheet = Sheet::new(size, title, palette);
    sheet.draw(canvas, 6.0, 1.0);
    sheet.document.set("style", "max-width:100%;height:auto").to_string().replace('\n', "")
}

#[derive(Clone, Copy)]
pub enum Palette {
    Colour,
    /// For a printer.
    BlackAndWhite,
}

impl Palette {
    /// The colour of an ink's lines and text, and a tint of it for fills.
    fn colours(self, ink: Ink) -> (&'static str, &'static str) {
        match (self, ink) {
            (Self::Colour, Ink::Paper) => ("#fffdf7", "#fffdf7"),
            (Self::Colour, Ink::Dark) => ("#23303a", "#ffffff"),
            (Self::Colour, Ink::Grey) => ("#66727c", "#eceeef"),
            (Self::Colour, Ink::Green) => ("#1b7340", "#d5f0dc"),
            (Self::Colour, Ink::Blue) => ("#1b66b0", "#d8ebf9"),
            (Self::Colour, Ink::Orange) => ("#b04e00", "#ffe3c2"),
            (Self::Colour, Ink::Purple) => ("#7440b0", "#eadff8"),
            (Self::Colour, Ink::Red) => ("#bb2533", "#fcdcdc"),
            (Self::BlackAndWhite, Ink::Paper) => ("#ffffff", "#ffffff"),
            (Self::BlackAndWhite, Ink::Dark) => ("#000000", "#ffffff"),
            (Self::BlackAndWhite, Ink::Blue) => ("#000000", "#eeeeee"),
            (Self::BlackAndWhite, _) => ("#000000", "#cccccc"),
        }
    }
}

/// An SVG document in the making.
struct Sheet {
    document: Document,
    width: f64,
    palette: Palette,
}

impl Sheet {
    fn new(Point(width, height): Point, title: &str, palette: Palette) -> Self {
        let width = width.ceil();
        let height = height.ceil();
        let paper = Rectangle::new().set("width", width).set("height", height);
        let document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("role", "img")
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("text-anchor", "middle")
            .add(Title::new(title))
            .add(paper.set("fill", palette.colours(Ink::Paper).1));
        Self { document, width, palette }
    }

    fn heading(&mut self, text: &str, y: f64, size: f64) {
        let heading = self.lettering(Point(self.width / 2.0, y), text, size, Ink::Dark);
        self.document.append(heading.set("font-weight", "bold"));
    }

    /// Returns where the next paragraph can start.
    fn paragraph(&mut self, lines: &[String], mut top: f64, size: f64, ink: Ink) -> f64 {
        for line in lines {
            let centre = Point(self.width / 2.0, top + line_height(size) / 2.0);
            self.document.append(self.lettering(centre, line, size, ink));
            top += line_height(size);
        }
        top
    }

    /// Draws the canvas `zoom` times its size, centred, from `top` down.
    fn draw(&mut self, canvas: &Canvas, top: f64, zoom: f64) {
        let bounds = canvas.bounds;
        let left = (self.width - zoom * bounds.width()) / 2.0;
        let place =
            |Point(x, y)| Point(left + zoom * (x - bounds.left), top + zoom * (y - bounds.top));
        for shape in &canvas.shapes {
            match *shape {
                Shape::Line { from, to, width, ink } => {
                    let Point(x1, y1) = place(from);
                    let Point(x2, y2) = place(to);
                    self.stroke(format!("M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}"), zoom * width, ink);
                }
                Shape::Arc(Arc { from, to, rise }, ink) => {
                    let Point(x1, y1) = place(from);
                    let Point(x2, y2) = place(to);
                    let radius = zoom * from.distance_to(to) / 2.0;
                    let rise = zoom * rise;
                    let turn = if from.0 == to.0 { 90 } else { 0 };
                    let curve = format!("A{radius:.1} {rise:.1} {turn} 0 1 {x2:.1} {y2:.1}");
                    self.stroke(format!("M{x1:.1} {y1:.1}{curve}"), zoom * 2.0, ink);
                }
                Shape::Pill { area, ink, has_outline } => {
                    let size = Point(zoom * area.width(), zoom * area.height());
                    let (line, tint) = self.palette.colours(ink);
                    let mut pill = pill(place(Point(area.left, area.top)), size).set("fill", tint);
                    if has_outline {
                        pill = pill.set("stroke", line).set("stroke-width", tenths(zoom * 2.0));
                    }
                    self.document.append(pill);
                }
                Shape::Text { centre, ref text, ink } => {
                    self.document.append(self.lettering(
                        place(centre),
                        text,
                        zoom * FONT_SIZE,
                        ink,
                    ));
                }
                Shape::Code { start, ref text, ink } => {
                    let code = self.lettering(place(start), text, zoom * FONT_SIZE, ink);
                    let code = code.set("font-family", "Consolas, Menlo, monospace");
                    self.document.append(code.set("text-anchor", "start"));
                }
            }
        }
    }

    fn stroke(&mut self, path: String, width: f64, ink: Ink) {
        let path =
            Path::new().set("d", path).set("fill", "none").set("stroke-width", tenths(width));
        self.document.append(path.set("stroke", self.palette.colours(ink).0));
    }

    fn lettering(&self, Point(x, y): Point, text: &str, size: f64, ink: Ink) -> Text {
        let placed = Text::new(text).set("x", tenths(x)).set("y", tenths(y + size * 0.35));
        placed.set("font-size", tenths(size)).set("fill", self.palette.colours(ink).0)
    }
}

fn pill(Point(x, y): Point, Point(width, height): Point) -> Rectangle {
    let placed = Rectangle::new().set("x", tenths(x)).set("y", tenths(y));
    let sized = placed.set("width", tenths(width)).set("height", tenths(height));
    sized.set("rx", tenths(width.min(height) / 2.0))
}

fn tenths(coordinate: f64) -> f64 {
    (coordinate * 10.0).round() / 10.0
}

fn line_height(size: f64) -> f64 {
    size * 1.35
}

/// Roughly how wide a sentence will be. Its letters are narrower than digits on average.
fn prose_width(text: &str, size: f64) -> f64 {
    text.chars().count() as f64 * size * 0.56
}

fn wrap(text: &str, size: f64, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if prose_width(line, size) + prose_width(word, size) < width => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The first lines, ending in an ellipsis if there were more.
fn at_most(count: usize, mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > count {
        lines.truncate(count);
        lines[count - 1].push('…');
    }
    lines
}
