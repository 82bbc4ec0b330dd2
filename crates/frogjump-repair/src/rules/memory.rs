//! Rules for what a solution remembers. Most of them touch several places at once.

use frogjump_runner::syntax::Role;
use frogjump_terms::Language::{Cpp, Java, JavaScript, Python};
use frogjump_terms::Mistake::*;

use super::Cost::*;
use super::Rewrite::*;
use super::{Rule, every, rule};
use crate::rewrites::{keys, lifetime, memo, new_memo};

pub(super) const RULES: &[Rule] = &[
    rule(Repeats, Usual, "$A", By(memo::store_results)).example(
        "if (has(seen, k)) return get(seen, k); go(k - 1); return false;",
        "put(seen, k, false)",
    ),
    rule(Repeats, Usual, "$A", By(memo::mark_as_seen))
        .example("if (holds(seen, k)) return false; return go(k - 1);", "add(seen, k)"),
    rule(Repeats, Usual, "$A", By(memo::tell_unknown_from_false))
        .example("if (get(seen, k)) return true;", "if (has(seen, k)) return get(seen, k);"),
    every(Repeats, Usual, Role::Function, lifetime::make_memo_once).example(
        "n = 5; declare(known, newList(9)); known[k] = go(k - 1);",
        "n = 5; known[k] = go(k - 1);",
    ),
    every(Repeats, Likely, Role::Function, new_memo::add_memo)
        .example("return go(k - 1);", "get(memo, k)"),
    every(Repeats, Likely, Role::Loop, new_memo::add_visited_set).example(
        "while (found) { declare(a, dp[0]); declare(b, dp[1]); dp.push(a + b); }",
        "visited",
    ),
    rule(Key, Usual, "$A", By(keys::widen)).example("add(seen, i);", "add(seen, key(i, k))"),
    rule(Key, Likely, "$V + $N", To(&["$V * $bound + $N"]))
        .when(crate::code::is_passed_on)
        .example("add(seen, i + k);", "i * 46 + k"),
    rule(Shared, Likely, "$A", By(lifetime::reset))
        .only(&[Python, Cpp, Java, JavaScript])
        .example("put(seen, k, true);", "seen.clear()"),
];
