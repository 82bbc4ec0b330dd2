//! A sheet of questions to print, and its key.

mod exercises;

use std::collections::HashSet;

use anyhow::{Result, ensure};
use frogjump::jump::Dice;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Language;
use crate::words::PUZZLE;
use exercises::Exercise;
pub use exercises::{KINDS, Kind};

/// The most questions on one sheet.
pub const MAX_QUESTIONS: usize = 30;

/// The exercises of one sheet. Each of its forms is a whole HTML document.
pub struct Worksheet {
    seed: u64,
    exercises: Vec<Exercise>,
}

impl Worksheet {
    /// Takes the `kinds` in turn, and asks nothing twice. `language` changes only the code.
    pub fn new(kinds: &[Kind], count: usize, seed: u64, language: Language) -> Result<Self> {
        let most: usize = kinds.iter().map(|kind| kind.most).sum();
        ensure!(count <= most, "these kinds have only {most} different questions");
        let turns = (0..).flat_map(|round| kinds.iter().filter(move |kind| round < kind.most));
        let mut dice = Dice::new(seed);
        let mut asked = HashSet::new();
        let exercises = turns.take(count).map(|kind| {
            loop {
                if let Some(exercise) = (kind.roll)(&mut dice, language)
                    && asked.insert(exercise.question.0.clone())
                {
                    break exercise;
                }
            }
        });
        Ok(Self { seed, exercises: exercises.collect() })
    }

    /// The questions, and then the key on a page of its own.
    pub fn with_key(&self) -> String {
        self.document(html! { (self.questions()) (self.answers()) })
    }

    /// The questions and the key, as two documents.
    pub fn apart(&self) -> [String; 2] {
        [self.questions(), self.answers()].map(|body| self.document(body))
    }

    fn questions(&self) -> Markup {
        html! {
            header { h1 { "Frog Jump, sheet " (self.seed) } p { "Name " span.blank.long {} } }
            p { (PUZZLE) " It only moves forward, and may skip stones." }
            @for (number, exercise) in (1..).zip(&self.exercises) {
                section { h2 { (number) ". " (exercise.title) } (exercise.question) }
            }
        }
    }

    fn answers(&self) -> Markup {
        html! {
            div #key {
                h1 { "Key to sheet " (self.seed) }
                @for (number, exercise) in (1..).zip(&self.exercises) {
                    section { h2 { (number) ". " (exercise.title) } (exercise.answer) }
                }
            }
        }
    }

    fn document(&self, body: Markup) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Frog Jump, sheet " (self.seed) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body { (body) }
            }
        };
        page.into_string()
    }
}
