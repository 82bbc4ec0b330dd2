//! The review as SVG: the river, and the learner's call tree below it.

use frogjump_judge::BlameKind;

use super::Review;
use super::tree::Node;
use frogjump_lesson::Ending;
use frogjump_lesson::drawing::{
    Canvas, Drawn, FOLDED, Frame, Growth, Ink, Point, Room, Scene, Words, draw_tree,
};
use frogjump_lesson::words::{grouped, joined};

const MOST_CALLS: usize = 200;
const DEEPEST: usize = 40;
const TREE_ROOM: Point = Point(2_400.0, 2_000.0);

impl Review<'_> {
    /// The review as a picture.
    pub fn picture(&self) -> String {
        let mut canvas = Canvas::default();
        let mut caption = Vec::new();
        let tree_top = match &self.ending {
            Some(ending) => self.draw_river(ending, &mut canvas, &mut caption).down(16.0),
            None => Point(0.0, 0.0),
        };
        self.draw_calls(tree_top, &mut canvas, &mut caption);
        caption.extend(self.mapping());
        let plain = |text: &String| text.replace('`', "");
        let words = Words {
            title: plain(&self.closing_sentence()),
            lead: plain(&joined(self.finding().into_iter().chain(self.waste()), " ")),
            key: caption.iter().map(plain).collect(),
        };
        Frame::Fitted.around(&canvas, &words)
    }

    /// Draws the river, explains it in `caption`, and returns the point below its middle.
    fn draw_river(&self, ending: &Ending, canvas: &mut Canvas, caption: &mut Vec<String>) -> Point {
        let arrivals = self.arrivals_of_calls().or_else(|| self.arrivals_of_table());
        let mut scene = Scene::new(ending.river);
        scene.arrivals = arrivals.as_ref();
        scene.show_path(&ending.path);
        caption.push(match ending.crossing.is_crossable() {
            true => "Green is a legal route.".into(),
            false => "Green is as far as the frog can get.".into(),
        });
        if let Some((from, to)) = self.faulty_jump() {
            scene.hops.extend((from < to).then_some(((from, to), Ink::Red)));
            scene.marks.insert(to, Ink::Red);
            scene.focus = (from, to);
            let kind = self.inspection.blame.as_ref().map(|blame| blame.kind);
            let verb = if kind == Some(BlameKind::Lost) { "misses" } else { "invents" };
            caption.push(format!("Red is what your code {verb}."));
        }
        if arrivals.is_some() {
            caption.push("Under each stone are the jumps by which your code gets there.".into());
        }
        let (foot, remark) = scene.draw(canvas, Room::AMPLE);
        caption.extend(remark);
        foot
    }

    /// Draws the tree of calls from `top` down, and explains it in `caption`.
    fn draw_calls(&self, top: Point, canvas: &mut Canvas, caption: &mut Vec<String>) {
        let tree = self.tree(MOST_CALLS, DEEPEST);
        // With no river, even a tree of one node is drawn, so that the picture is not empty.
        if tree.has_calls() || self.ending.is_none() {
            let nodes: Vec<Drawn> = tree.nodes.iter().map(drawn).collect();
            if draw_tree(canvas, top, TREE_ROOM, Growth::Downward, &nodes, 0) {
                caption.push(FOLDED.into());
            }
        }
        if tree.nodes.iter().any(|node| node.is_repeat) {
            caption.push("Orange calls repeat an earlier one.".into());
        }
        if tree.left_out > 0 {
            caption.push(format!("The tree stops after {} calls.", grouped(tree.nodes.len() - 1)));
        }
    }
}

fn drawn(node: &Node) -> Drawn {
    let ink = if node.is_repeat { Ink::Orange } else { Ink::Dark };
    Drawn { parent: node.parent, label: node.with_result(), ink }
}
