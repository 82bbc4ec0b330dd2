//! What a file's arithmetic shows: the numbers that it multiplies by, and one telling kind of sum.

use tree_sitter::Node;

use super::{NodeExt, Roles};

/// The value of a whole number as any of the languages writes it, such as `1_000L`, `1e3` or `0xff`.
pub fn whole_number(literal: &str) -> Option<u64> {
    let text = literal.to_lowercase().replace(['_', '\''], "");
    let digits = text.split(['u', 'l', 'n', 'i']).next()?;
    if let Some(hex) = digits.strip_prefix("0x") {
        return u64::from_str_radix(hex, 16).ok();
    }
    let real = || digits.parse::<f64>().ok().filter(|it| it.fract() == 0.0).map(|it| it as u64);
    digits.parse().ok().or_else(real)
}

/// The numbers by which the file may pack two values into one. A number may reach an operator
/// through a name, so every number in the file counts once the file has the operator at all.
pub(crate) fn multipliers(root: Node, source: &str) -> Vec<u64> {
    let nodes = root.descendants();
    let operators = Vec::from_iter(nodes.iter().map(|node| node.operator(source)));
    let has = |wanted: &[&str]| operators.iter().any(|operator| wanted.contains(operator));
    let (multiplies, shifts, masks, raises) =
        (has(&["*", "%"]), has(&["<<"]), has(&["&"]), has(&["**"]));
    let mut found = Vec::new();
    let leaves = nodes.iter().filter(|node| node.child_count() == 0);
    for number in leaves.filter_map(|leaf| whole_number(leaf.text(source))) {
        let power_of = |base: u64| base.checked_pow(number.try_into().ok()?);
        found.extend(Some(number).filter(|_| multiplies));
        found.extend(power_of(2).filter(|_| shifts || raises));
        found.extend(power_of(10).filter(|_| raises));
        // A mask such as 1023 keeps 1024 values, and `N + 1` is a usual multiplier.
        let next = number.saturating_add(1);
        let is_one_short = masks && next.is_power_of_two() || multiplies && number % 100 == 0;
        found.extend(Some(next).filter(|_| is_one_short));
    }
    found.sort_unstable();
    found.dedup();
    found
}
