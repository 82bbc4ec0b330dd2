//! Pictures. Shapes are put on a [`Canvas`], and a [`Frame`] turns the canvas into SVG.

mod axis;
mod call_tree;
mod canvas;
mod excerpt;
mod frame;
mod grid;
mod scene;
mod tree_layout;

pub use call_tree::{Drawn, FOLDED, Growth, draw_tree};
pub use canvas::{Canvas, Ink, Point, text_width};
pub(crate) use excerpt::draw_excerpt;
pub use frame::Frame;
pub use frame::{Palette, Words, figure};
pub(crate) use grid::draw_grid;
pub use scene::{Room, Scene};
pub(crate) use tree_layout::TreeLayout;
