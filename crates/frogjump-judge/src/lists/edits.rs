//! The edits by which a failing list shrinks (delta debugging).

use std::iter::successors;

use crate::Input;

/// The input without one half of its list, then without one quarter, and so on.
pub(super) fn fewer_items(input: &Input) -> impl Iterator<Item = Vec<i64>> {
    let halve = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    successors(halve(&input.list().len()), halve).flat_map(|length| without_runs(input, length))
}

/// The input without each run of `length` items in turn.
pub(super) fn without_runs(input: &Input, length: usize) -> impl Iterator<Item = Vec<i64>> {
    let (numbers, end) = (input.numbers(), input.list().len());
    (0..end)
        .step_by(length)
        .map(move |at| [&numbers[..at], &numbers[end.min(at + length)..]].concat())
}

/// The input with all its numbers nearer to `least`, and then with one at a time.
pub(super) fn lower_numbers(input: &Input, least: i64) -> impl Iterator<Item = Vec<i64>> {
    let numbers = input.numbers();
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    let ranks =
        numbers.iter().map(|number| least + sorted.partition_point(|it| it < number) as i64);
    let all = [ranks.collect(), numbers.iter().map(|number| number / 2).collect()];
    let single = numbers.iter().enumerate().flat_map(move |(at, &number)| {
        let smaller = [least, number / 2, number - number / 8, number - number.signum(), -number];
        smaller.map(|new| [&numbers[..at], &[new], &numbers[at + 1..]].concat())
    });
    all.into_iter().chain(single)
}
