//! Turns the library's answers into text and pictures.

pub(crate) mod canvas;
pub(crate) mod crossing;
pub(crate) mod leap;
pub(crate) mod scene;
pub(crate) mod strip;
pub(crate) mod trace;
pub(crate) mod tree_layout;
pub(crate) mod verdict;
pub(crate) mod words;
