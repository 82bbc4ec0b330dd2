//! Rules for a test that is wrong, and for one that is missing.

use frogjump_runner::syntax::Role;
use frogjump_terms::Mistake::*;

use super::Cost::*;
use super::Rewrite::*;
use super::{Rule, every, rule};
use crate::code::{is_compared, is_read, is_tested};
use crate::rewrites::guards;

pub(super) const RULES: &[Rule] = &[
    rule(Bound, Usual, "$A < $B", Operator(&["<="])).example("if (i < n) k = 0;", "i <= n"),
    rule(Bound, Usual, "$A <= $B", Operator(&["<"])).example("if (i <= n) k = 0;", "i < n"),
    rule(Bound, Usual, "$A > $B", Operator(&[">="])).example("if (i > n) k = 0;", "i >= n"),
    rule(Bound, Usual, "$A >= $B", Operator(&[">"])).example("if (i >= n) k = 0;", "i > n"),
    rule(Bound, Likely, "$N == $M", Operator(&["<=", ">="]))
        .example("if (i == 1) k = 0;", "i <= 1"),
    rule(Test, Likely, "$N != $M", Operator(&[">", "<"])).example("if (k != 0) i = 0;", "k > 0"),
    rule(Test, Likely, "$A <= $B", Operator(&["==", ">="])).example("if (i <= n) k = 0;", "i == n"),
    rule(Test, Likely, "$A >= $B", Operator(&["==", "<="])).example("if (i >= n) k = 0;", "i == n"),
    rule(Test, Likely, "$A < $B", Operator(&[">", ">="])).example("if (i < n) k = 0;", "i > n"),
    rule(Test, Likely, "$A > $B", Operator(&["<", "<="])).example("if (i > n) k = 0;", "i < n"),
    rule(Test, Likely, "$A == $B", Operator(&["!="])).example("if (i == n) k = 0;", "i != n"),
    rule(Test, Likely, "$A != $B", Operator(&["=="])).example("if (i != n) k = 0;", "i == n"),
    rule(Test, Usual, "$A == $B", To(&["$A = $B"]))
        .when(crate::code::is_a_statement)
        .example("dp[0] == 1;", "dp[0] = 1"),
    rule(Test, Likely, "$A && $B", To(&["$A", "$B"]))
        .when(|code, node| !code.searches(node))
        .example("if (k > 0 && i > 5) return true;", "if (k > 0) return true;"),
    rule(Test, Likely, "$A || $B", To(&["$A", "$B"]))
        .when(|code, node| !code.searches(node))
        .example("if (k > 0 || i > 5) return true;", "if (i > 5) return true;"),
    rule(Test, Likely, "$A && $B", Operator(&["||"]))
        .example("found = i < n && found;", "n || found"),
    rule(Test, Likely, "$A || $B", Operator(&["&&"]))
        .example("found = i < n || found;", "n && found"),
    rule(Order, Rare, "$A && $B", To(&["$B && $A"]))
        .example("found = dp[i] && i < n;", "i < n && dp[i]"),
    rule(Test, Likely, "!$A", To(&["$A"])).example("if (!found) k = 0;", "if (found) k = 0;"),
    rule(Test, Likely, "$A", To(&["!$A"]))
        .when(|code, node| {
            is_tested(code, node) && !["&&", "||", "==", "!="].contains(&code.operator(node))
        })
        .example("if (found) k = 0;", "!found"),
    rule(Test, Likely, "$N - $M", To(&["abs($N - $M)"]))
        .when(is_compared)
        .example("if (i - k <= 1) n = 0;", "abs(i - k) <= 1"),
    rule(Test, Likely, "$A", By(guards::ask_for_items))
        .example("return has(seen, n);", "isFilled(get(seen, n))"),
    rule(Check, Likely, "$V", Guard(&["$V > 0"]))
        .when(is_read)
        .example("for (j of nums) { dp[j] = true; n = 0; }", "if (j <= 0) continue;"),
    rule(Check, Likely, "$V - $A", Guard(&["$V - $A > 0", "$V >= $A"]))
        .example("return go(k - 1) || go(k);", "k - 1 > 0 && go(k - 1)"),
    rule(Check, Likely, "$A[$N]", Guard(&["$N >= 0", "$N < length($A)"]))
        .when(|code, node| !code.text(node).ends_with("[0]"))
        .example("if (dp[k]) n = 0;", "k < length(dp) && dp[k]"),
    rule(Check, Rare, "$A[$V]", Guard(&["$V < $number", "$V <= $number", "$V < $number - 1"]))
        .example("dp[k] = true;", "if (k <= n) dp[k] = true;"),
    rule(Check, Likely, "$A[$N][$V]", Guard(&["$V <= $N + 1"]))
        .example("found = dp[i][k];", "if (k <= i + 1) found = dp[i][k];"),
    rule(Check, Likely, "$A", By(guards::check_key))
        .example("found = get(seen, k);", "if (has(seen, k)) found"),
    every(Start, Likely, Role::Function, guards::base_case)
        .example("return go(k - 2);", "if (k < 0) return false;"),
    every(Start, Usual, Role::Function, guards::opening)
        .example("", "if (length(nums) == 1) return nums[0];"),
];
