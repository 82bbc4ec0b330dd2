//! Other puzzles that go by the name Frog Jump, which people bring to us by mistake.

use std::collections::HashSet;

const FROG_JMP: &str = "\
This looks like Codility's FrogJmp, which counts the jumps of one length D from X to Y.
frogjump is about LeetCode 403, where each jump is within 1 of the last.";
const HEIGHTS: &str = "This looks like the Frog Jump about heights. To judge it as that, name its function `minCost`.";

/// Says which other puzzle a file seems to solve. It goes by the parameters of the file's functions,
/// and by all the names in the file.
pub fn other_puzzle(functions: &[Vec<String>], names: &HashSet<String>) -> Option<&'static str> {
    let takes_x_y_d = |parameters: &Vec<String>| parameters.join(" ").eq_ignore_ascii_case("x y d");
    let mentions = |part: &str| names.iter().any(|name| name.to_lowercase().contains(part));
    if functions.iter().any(takes_x_y_d) || mentions("frogjmp") {
        return Some(FROG_JMP);
    }
    (names.contains("abs") && mentions("height")).then_some(HEIGHTS)
}

/// Whether numbers that are no river go up and down as the heights of AtCoder's Frog 1 do. A river
/// with a mistake in it starts at 0, or has one number out of place.
pub fn looks_like_heights(numbers: &[u64]) -> bool {
    let descents = numbers.windows(2).filter(|pair| pair[0] > pair[1]).count();
    let could_be_river = numbers.contains(&0) && numbers.contains(&1) && !has_repeat(numbers);
    numbers.len() >= 3 && descents > 0 && !could_be_river && (numbers[0] != 0 || descents > 1)
}

fn has_repeat(numbers: &[u64]) -> bool {
    HashSet::<&u64>::from_iter(numbers).len() < numbers.len()
}
