//! The geometry of pictures, read back from their SVG.

use frogjump::jump::textbook::{Event, Method};
use frogjump::jump::{Dice, River};
use frogjump::leap::Leap;
use frogjump_lesson::trace::{Trace, picture};
use frogjump_lesson::{Frame, leap};

const RED: &str = "#bb2533";
const ORANGE: &str = "#b04e00";

#[derive(Debug)]
struct Label {
    text: String,
    x: f64,
    y: f64,
    size: f64,
}

impl Label {
    /// A digit of Helvetica or Arial is 0.556 of the font size wide. Prose is narrower.
    fn half_width(&self) -> f64 {
        let letter = if self.text.len() > 24 { 0.5 } else { 0.556 };
        self.text.chars().count() as f64 * self.size * letter / 2.0
    }
}

struct Picture {
    size: (f64, f64),
    labels: Vec<Label>,
    /// The number, the left edge and the right edge of each node that holds a plain number.
    stones: Vec<(u64, f64, f64)>,
    /// The colour of each arc, and the x of its two ends.
    arcs: Vec<(String, f64, f64)>,
}

fn read(svg: &str) -> Picture {
    let document = roxmltree::Document::parse(svg).unwrap();
    let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse().unwrap();
    let text = |node: roxmltree::Node| node.text().unwrap().trim().to_owned();
    let root = document.root_element();
    let size = (number(root, "width"), number(root, "height"));
    let mut picture = Picture { size, labels: Vec::new(), stones: Vec::new(), arcs: Vec::new() };
    for node in root.children() {
        if node.has_tag_name("text") {
            let [x, y, size] = ["x", "y", "font-size"].map(|name| number(node, name));
            picture.labels.push(Label { text: text(node), x, y, size });
        } else if node.has_tag_name("rect") && node.has_attribute("stroke") {
            let (left, width): (f64, f64) = (number(node, "x"), number(node, "width"));
            let position = text(node.next_sibling_element().unwrap()).parse().ok();
            let is_fold = text(node.next_sibling_element().unwrap()).starts_with('+');
            picture.stones.extend(position.filter(|_| !is_fold).map(|at| (at, left, left + width)));
        } else if let Some(path) = node.attribute("d").filter(|path| path.contains('A')) {
            let numbers = Vec::from_iter(path[1..].split([' ', 'A']).map(|it| it.parse().unwrap()));
            picture.arcs.push((node.attribute("stroke").unwrap().into(), numbers[0], numbers[7]));
        }
    }
    picture
}

impl Picture {
    #[track_caller]
    fn assert_legible(&self, frame: Frame, case: &str) {
        assert!(frame != Frame::Slide || self.size == (1280.0, 720.0), "{case}");
        assert!(self.size.0.max(self.size.1) < 20_000.0, "{case}");
        for (index, label) in self.labels.iter().enumerate() {
            assert!(frame != Frame::Slide || label.size >= 16.0, "{case}: {label:?}");
            let is_inside = label.half_width() <= label.x.min(self.size.0 - label.x);
            assert!(is_inside && label.y < self.size.1, "{case}: {label:?}");
            for other in &self.labels[..index] {
                let is_beside =
                    (label.x - other.x).abs() >= label.half_width() + other.half_width();
                let is_above = (label.y - other.y).abs() >= label.size.midpoint(other.size);
                assert!(is_beside || is_above, "{case}: {label:?} is on {other:?}");
            }
        }
    }

    /// Whether `x` is in the middle of the stone at `position` or, for water, clear of all stones
    /// and on the right side of each.
    fn shows_at(&self, position: u64, x: f64) -> bool {
        self.stones.iter().all(|&(stone, left, right)| match stone.cmp(&position) {
            std::cmp::Ordering::Less => right < x,
            std::cmp::Ordering::Equal => (left.midpoint(right) - x).abs() < 0.5,
            std::cmp::Ordering::Greater => x < left,
        })
    }
}

/// Mostly short gaps, so that the frog gets up speed, and now and then a wide one.
fn river(dice: &mut Dice) -> River {
    let first = [0, 0, 0, 995, 1 << 40][dice.roll(0..=4) as usize];
    let mut stones = vec![first, first + 1];
    for index in 0..[6, 18, 58][dice.roll(0..=2) as usize] {
        let widest = if dice.chance(8) { 40 } else { 1 + index / 4 };
        stones.push(stones[stones.len() - 1] + dice.roll(1..=widest));
    }
    River::new(stones).unwrap()
}

fn assert_true_and_legible(trace: &Trace, river: &River, step: usize, frame: Frame) {
    let case = format!("step {step} of {:?}", river.stones());
    let picture = read(&picture::at_step(trace, step, frame));
    picture.assert_legible(frame, &case);
    let Event::Try(tried) = trace.steps[step - 1].event else { return };
    let Some(to) = tried.to().filter(|_| step < trace.steps.len()) else { return };
    let colour = if river.has_stone(to) { ORANGE } else { RED };
    let &(_, start, end) = picture.arcs.iter().find(|arc| arc.0 == colour).expect(&case);
    assert!(picture.shows_at(tried.from.stone, start) && picture.shows_at(to, end), "{case}");
    assert_eq!(picture.stones.iter().any(|stone| stone.0 == to), river.has_stone(to), "{case}");
}

#[test]
fn each_arc_ends_where_its_jump_does_and_no_labels_overlap() {
    let mut dice = Dice::new(1);
    for &method in Method::ALL.iter().cycle().take(90) {
        let river = river(&mut dice);
        let trace = Trace::record(&river, method, u64::MAX, 3_000).unwrap();
        for frame in [Frame::Fitted, Frame::Slide, Frame::Slide, Frame::Slide] {
            let step = dice.roll(1..=trace.steps.len() as u64) as usize;
            assert_true_and_legible(&trace, &river, step, frame);
        }
        assert_true_and_legible(&trace, &river, trace.steps.len(), Frame::Slide);
    }
}

#[test]
fn a_miss_in_a_squeezed_gap_lands_in_water() {
    let river = River::new([0, 1, 2, 3, 4, 5, 6, 20]).unwrap();
    let trace = Trace::record(&river, Method::Sets, u64::MAX, 3_000).unwrap();
    for step in 1..=trace.steps.len() {
        assert_true_and_legible(&trace, &river, step, Frame::Fitted);
    }
    assert!(picture::at_step(&trace, 27, Frame::Fitted).contains("gap of 14"));
}

#[test]
fn leap_trees_are_legible_and_say_when_they_are_folded() {
    for distance in [0, 1, 5, 9, 15, 60, 1_000] {
        for moves in [&[1, 2][..], &[1, 2, 3], &[1, 3, 10], &[1]] {
            let leap = Leap::new(distance).with_moves(moves.iter().copied()).unwrap();
            for frame in [Frame::Fitted, Frame::Slide] {
                for draw in [leap::picture::tree, leap::picture::merged] {
                    let drawn = draw(&leap, None, frame).unwrap();
                    read(&drawn.svg).assert_legible(frame, &format!("{distance} by {moves:?}"));
                    assert_eq!(drawn.folded.is_some(), drawn.svg.contains("folded"));
                    assert!(distance < 60 || drawn.folded.is_some());
                }
            }
        }
    }
}

#[test]
fn a_leap_slide_of_an_unfolded_tree_is_folded_until_it_can_be_read() {
    for distance in [5_u64, 7, 12, 20, 100] {
        let by_steps =
            |moves: u64| Vec::from_iter((distance.saturating_sub(moves)..=distance).rev());
        let toggled = Vec::from_iter((4..9).map(by_steps));
        let request = serde_json::json!({
            "distance": distance, "merged": false, "slide": true, "toggled": toggled
        });
        let (_, reply) = frogjump_lesson::page::reply("leap-picture", &request.to_string());
        let file: serde_json::Value = serde_json::from_str(&reply).unwrap();
        let svg = file["text"].as_str().unwrap();
        read(svg).assert_legible(Frame::Slide, &distance.to_string());
        assert!(distance < 20 || svg.contains("so it is folded"));
    }
}

#[test]
fn the_slides_of_a_lecture_can_be_read() {
    for stones in [vec![0, 1, 3, 5, 6, 8, 12, 17], vec![0, 2], Vec::from_iter(0..40)] {
        let river = River::new(stones).unwrap();
        for method in [Method::Sets, Method::Table] {
            let slides = picture::by_stone(&Trace::record(&river, method, 9_999, 9_999).unwrap());
            assert_eq!(slides.len(), river.stones().len() + 2);
            slides.iter().for_each(|svg| read(svg).assert_legible(Frame::Slide, method.name()));
        }
    }
}
