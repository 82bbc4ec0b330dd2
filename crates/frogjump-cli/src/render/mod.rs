//! Turns the library's answers into text and pictures.

pub(crate) mod crossing;
pub(crate) mod strip;
pub(crate) mod words;
