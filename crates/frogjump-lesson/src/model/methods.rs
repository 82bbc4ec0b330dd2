//! All that the lesson adds to a textbook method: its idea in words, and its model solution.
//!
//! A method needs no entry here. Without one, it is shown with its pseudocode alone.

use frogjump::jump::textbook::Method;

use crate::Language::{self, Cpp, Java, JavaScript, Python, Rust};

/// How one method of crossing a river is taught.
pub(crate) struct MethodLesson {
    pub(super) method: Method,
    pub(crate) idea: &'static str,
    /// For each line of the pseudocode, a landmark: some text that only the matching line of the
    /// model solution has. The files hold no markers, because learners read them as they are.
    pub(super) landmarks: fn(Language) -> Vec<&'static str>,
}

pub(super) const LESSONS: &[MethodLesson] = &[
    MethodLesson {
        method: Method::Brute,
        idea: "The idea: from each stone, try the three jumps, and back up when none works. \
            Different routes meet in the same state, a stone and a last jump, and each searches it again. \
            So the work can grow exponentially.",
        landmarks: brute_landmarks,
    },
    MethodLesson {
        method: Method::Memo,
        idea: "The idea: what can happen next depends only on the stone and the last jump. \
            Once that state has failed it will always fail, so remember it. \
            There are at most n² states, and each is searched once.",
        landmarks: memo_landmarks,
    },
    MethodLesson {
        method: Method::Sets,
        idea: "The idea: for each stone, keep the set of jumps that land on it. \
            Go from left to right, and pass each arrival on to the stones that it can reach. \
            The frog can cross if the last stone gets any arrival.",
        landmarks: sets_landmarks,
    },
    MethodLesson {
        method: Method::Table,
        idea: "The idea: lay the memo's states out as a table, with a row for each stone and a column \
            for each jump. Jumps only go forward, so fill it from the top row down, with no recursion. \
            The frog can cross if the last row gets a true cell.",
        landmarks: table_landmarks,
    },
];

impl MethodLesson {
    pub(crate) fn of(method: Method) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.method == method)
    }
}

const NEXT_CALL: &str = "cross(stone + jump, jump)";
const FIRST_CALL: &str = "cross(stones[0], 0)";

/// The line that begins the recursive function.
fn definition(language: Language) -> &'static str {
    match language {
        Python => "def cross",
        Cpp | Java => "cross(long",
        Rust => "fn cross",
        JavaScript => "function cross",
    }
}

fn brute_landmarks(language: Language) -> Vec<&'static str> {
    let give_up = match language {
        Python => "return False",
        Rust => "false",
        Cpp | Java | JavaScript => "return false",
    };
    vec![definition(language), "stone ==", "k - 1", "jump < 1", NEXT_CALL, give_up, FIRST_CALL]
}

fn memo_landmarks(language: Language) -> Vec<&'static str> {
    let (look_up, remember) = match language {
        Python => ("in failed", "failed.add"),
        Cpp => ("failed[stone + jump]", "failed[stone]"),
        Rust => ("failed.contains", "failed.insert"),
        Java | JavaScript => ("failed.get(stone + jump)", "failed.get(stone)"),
    };
    let definition = definition(language);
    vec![definition, "stone ==", "k - 1", "jump < 1", look_up, NEXT_CALL, remember, FIRST_CALL]
}

fn sets_landmarks(language: Language) -> Vec<&'static str> {
    let [each_stone, each_arrival, water, add, answer] = match language {
        Python => ["for stone in stones:", "for k in", "not in arrivals", "add(jump)", "return"],
        Cpp => ["long stone :", "int k :", "count(stone + jump)", "insert(jump)", "return"],
        Java => ["long stone :", "int k :", "containsKey(stone + jump)", "add(jump)", "return"],
        Rust => ["for &stone in", "for k in", "let Some(landing)", "insert(jump)", "is_empty()"],
        JavaScript => ["stone of", "const k of", "has(stone + jump)", "add(jump)", "size > 0"],
    };
    vec!["stones[0]", each_stone, each_arrival, "k - 1", "jump < 1", water, add, answer]
}

fn table_landmarks(language: Language) -> Vec<&'static str> {
    let [each_row, each_cell, water] = match language {
        Python => ["in enumerate(stones):", "for k in", "not in row_of"],
        Cpp => ["int i = 0", "int k = 0", "!rowOf.count"],
        Java => ["int i = 0", "int k = 0", "!rowOf.containsKey"],
        Rust => ["for (i, &stone)", "for k in", "let Some(&row)"],
        JavaScript => ["stones.entries()", "let k = 0", "row === undefined"],
    };
    vec!["table[0][0]", each_row, each_cell, "k - 1", "jump < 1", water, "][jump", "table[n - 1]"]
}
