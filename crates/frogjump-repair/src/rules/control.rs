//! Rules for statements: their order, their exits, and results that get lost.

use frogjump_runner::syntax::{NodeExt, Role};
use frogjump_terms::Language::{Cpp, Java, JavaScript, Python, Rust};
use frogjump_terms::Mistake::*;

use super::Cost::*;
use super::Rewrite::*;
use super::{Rule, every, rule};
use crate::code::{Sort, is_a_statement, is_conditional, is_in_loop, is_reassignment};
use crate::rewrites::{loops, statements};

pub(super) const RULES: &[Rule] = &[
    rule(GivesUp, Usual, "break", To(&["continue"])).example("for (j of nums) break;", "continue"),
    rule(Order, Likely, "continue", To(&["break"])).example("for (j of nums) continue;", "break"),
    rule(GivesUp, Usual, "return $A", To(&["continue", "break"]))
        .when(|code, node| is_in_loop(code, node) && !code.searches(node))
        .example("for (j of nums) if (j > k) return false;", "continue"),
    rule(GivesUp, Usual, "return $A = $SEARCH", To(&["if ($SEARCH) return $A = true"]))
        .when(is_conditional)
        .only(&[Cpp, Java, JavaScript])
        .example("if (k > 0) return found = go(k);", "if (go(k)) return found = true;"),
    rule(GivesUp, Usual, "return $SEARCH", To(&["if ($SEARCH) return true"]))
        .when(is_conditional)
        .example("for (j of nums) return go(j);", "if (go(j)) return true;"),
    rule(GivesUp, Usual, "return $A", By(statements::move_out)).example(
        "for (j of nums) { k = j; return false; }",
        "for (j of nums) k = j; return false;",
    ),
    every(GivesUp, Usual, Role::If, statements::separate_branches)
        .example("if (k > 0) go(k); else if (i > 0) go(i);", "go(k); if (i > 0) go(i);"),
    every(GivesUp, Usual, Role::If, statements::drop_else)
        .example("if (k > 0) go(k); else return false; n = 1;", "go(k); n = 1;"),
    rule(Lost, Usual, "$SEARCH", To(&["return $SEARCH", "if ($SEARCH) return true"]))
        .when(statements::is_unused_value)
        .example("go(k);", "if (go(k)) return true;"),
    rule(Lost, Likely, "$SEARCH", To(&["$flag = $flag || $SEARCH", "$number += $SEARCH"]))
        .when(statements::is_unused_value)
        .example("go(k);", "found = found || go(k);"),
    rule(Lost, Usual, "$A = $B", To(&["$A = $A || $B"]))
        .when(is_reassignment)
        .example("for (j of nums) found = go(j);", "found = found || go(j);"),
    rule(Lost, Usual, "$A = $B", To(&["$A += $B"]))
        .when(|code, node| {
            is_reassignment(code, node)
                && code.variables.sort_of_use(node.parts()[0]) != Some(Sort::Truth)
        })
        .example("for (j of nums) n = j;", "n += j;"),
    rule(Lost, Likely, "$A = $B", To(&["$A = min($A, $B)", "$A = max($A, $B)"]))
        .when(is_reassignment)
        .example("for (j of nums) dp[i] = j;", "max(dp[i], j)"),
    rule(Lost, Usual, "$A = $B % $C", To(&["$A = ($A + $B) % $C"]))
        .when(is_reassignment)
        .example("for (j of nums) dp[i] = j % 7;", "(dp[i] + j) % 7"),
    rule(Lost, Usual, "$A = [$B]", To(&["add($A, $B)"]))
        .only(&[Python, Cpp])
        .example("dp[i] = [k];", "add(dp[i], k)"),
    rule(Lost, Usual, "return", To(&["return false", "return 0", "return true"]))
        .example("if (k < 0) return;", "return false"),
    rule(Lost, Likely, "return $A", To(&["return $flag", "return has($table, $number)"]))
        .when(statements::ends_with_truth)
        .example("return true;", "return found"),
    rule(Lost, Rare, "break", To(&["return true"]))
        .example("for (j of nums) break;", "return true"),
    every(Lost, Usual, Role::Function, statements::missing_return)
        .only(&[Python, Cpp, JavaScript])
        .example("if (k < 0) return true; found = go(k);", "return found"),
    rule(Order, Usual, "$A = $B", By(statements::keep_old_value))
        .only(&[Cpp, Java, Rust, JavaScript])
        .example("i = k; k = i + k;", "k = previous + k;"),
    every(Order, Likely, Role::Loop, loops::reverse)
        .example("for (j = 0; j < n; j++) k = j;", "for (j = n - 1; j >= 0; j--) k = j;"),
    rule(Order, Likely, "$A", By(statements::move_out))
        .when(is_a_statement)
        .example("for (j of nums) { n = 0; k = j; }", "n = 0; for (j of nums) k = j;"),
    rule(Order, Likely, "$A", By(statements::move_in)).example(
        "for (j of nums) { k = j; i = j; } n = k;",
        "for (j of nums) { k = j; i = j; n = k; }",
    ),
    rule(Order, Rare, "$A", By(statements::reorder)).example("i = 0; k = 1;", "k = 1; i = 0;"),
    rule(Order, Rare, "$A", By(statements::delete))
        .example("i = 0; k = 1; n = 2;", "i = 0; n = 2;"),
    every(Order, Likely, Role::Call, statements::take_back)
        .example("dp.push(k); go(k);", "go(k); dp."),
];
