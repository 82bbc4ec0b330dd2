//! What a problem knows that helps a learner whose solution fails.

/// What a fix may need to know.
#[derive(Default)]
pub struct Facts {
    /// The sizes that are just enough for a table or a cap.
    pub bounds: &'static [u64],
    /// What answers are reduced by.
    pub modulus: Option<u64>,
    /// Checks that a solution may need before all else. They are in JavaScript, with `$input` for the input.
    pub openings: &'static [&'static str],
}

/// Inputs that each show something.
pub struct Examples {
    /// One that shows what a right solution does.
    pub worked: Vec<i64>,
    /// A small one on which a search with no memo repeats its work.
    pub repeats: Vec<i64>,
    /// One on which such a search takes far more steps than one with a memo.
    pub needs_memo: Vec<i64>,
}

/// What kind of code a solution is.
#[derive(Clone, Copy, Debug)]
pub struct Traits {
    /// It has a loop, or a function inside another, as a callback is.
    pub repeats: bool,
    /// One of its functions calls itself.
    pub recurses: bool,
    /// It adds to a collection, writes to a table, or has a cache.
    pub records: bool,
}

impl Traits {
    /// Whether it has neither a loop nor a recursion, like the starter.
    pub fn is_blank(self) -> bool {
        !self.repeats && !self.recurses
    }
}

/// A question to think about, then the idea, then how to put it into code.
pub type Idea = [&'static str; 3];

/// What bears out the right answer to a list: the items that a best choice takes.
pub struct Witness {
    /// Their indexes.
    pub chosen: Vec<usize>,
    /// The choice in words.
    pub sentence: String,
}

/// The textbook's table for one input.
pub struct TrueTable {
    /// What cell `i` holds. It follows the word "holds".
    pub meaning: &'static str,
    /// A cell that has no answer is `None`.
    pub cells: Vec<Option<i64>>,
}
