//! Says what an inspection found, in the names that the solution uses.

use frogjump::jump::textbook::State;

use super::{BlameKind, Inspection, JumpNaming, Mapping, StoneNaming, WrongCell, walk};

const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

impl Inspection {
    /// The first thing in the run that differs from the truth: a cell, a state or a choice.
    pub fn observation(&self) -> Option<String> {
        self.wrong_cell_sentence()
            .or_else(|| self.state_sentence())
            .or_else(|| walk::sentence(self))
            .or_else(|| self.comparison.as_ref().filter(|_| self.is_wrong_answer())?.sentence())
    }

    fn state_sentence(&self) -> Option<String> {
        let (blame, name) = (self.blame.as_ref()?, &self.mapping()?.name);
        let State { stone, last } = blame.state;
        Some(match blame.kind {
            BlameKind::Lost => format!(
                "A route goes to stone {stone} by a jump of {last}, but `{name}` never gets there."
            ),
            BlameKind::Invented if stone == 0 => format!(
                "`{name}` starts with a last jump of {last}. It must be 0, so that the first jump is 1."
            ),
            BlameKind::Invented => {
                format!("`{name}` gets to stone {stone} by a jump of {last}, but the frog cannot.")
            }
        })
    }

    /// What the first wrong cell of a table should hold, and why.
    fn wrong_cell_sentence(&self) -> Option<String> {
        let WrongCell { table, place: (row, column), state, is_missing } =
            self.wrong_cell.as_ref()?;
        let State { stone, last } = state;
        let (ends, can) = if *is_missing { ("unset", "can") } else { ("set", "cannot") };
        let truth = match self.backward_mapping {
            Some(_) => format!("{can} finish from stone {stone} after a jump of {last}"),
            None => format!("{can} reach stone {stone} by a jump of {last}"),
        };
        Some(format!(
            "The first wrong cell of `{table}` is in row {row}, column {column}. It ends {ends}, but the frog {truth}."
        ))
    }
}

impl Mapping {
    /// How the numbers of a call are read.
    pub fn sentence_for_calls(&self) -> String {
        let (stone, jump) = self.meanings();
        let (stone_at, jump_at) = (ORDINALS[self.stone.0], ORDINALS[self.jump.0]);
        format!(
            "In `{}`, the {stone_at} number is read as {stone}, and the {jump_at} as {jump}.",
            self.name
        )
    }

    /// How the entries of a table are read.
    pub fn sentence_for_table(&self) -> String {
        let (stone, jump) = self.meanings();
        let (first, second) =
            if self.stone.0 < self.jump.0 { (stone, jump) } else { (jump, stone) };
        format!("An entry of `{}` is read as {first}, then {second}.", self.name)
    }

    fn meanings(&self) -> (&'static str, &'static str) {
        let stone = match self.stone.1 {
            StoneNaming::Position => "a stone's position",
            StoneNaming::Index => "a stone's index",
        };
        let jump = match self.jump.1 {
            JumpNaming::Last => "the jump that landed on the stone",
            JumpNaming::Next => "a jump that leaves the stone",
            JumpNaming::From => "the stone that the frog came from",
        };
        (stone, jump)
    }
}
