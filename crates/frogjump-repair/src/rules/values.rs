//! Rules for a number, a variable or an operator that is wrong.

use frogjump_runner::syntax::Role;
use frogjump_terms::Mistake::*;

use super::Cost::*;
use super::Rewrite::*;
use super::{Rule, every, rule};
use crate::code::{
    is_cap, is_left_of_comparison, is_loop_bound, is_passed_on, is_read, is_returned, is_size,
    is_whole_value,
};
use crate::rewrites::expressions;

pub(super) const RULES: &[Rule] = &[
    rule(Size, Usual, "$N", To(&["$N + 1", "$N + 2"]))
        .when(is_size)
        .example("dp = newList(n);", "newList(n + 1)"),
    rule(Size, Usual, "$K", To(&["$bound"])).when(is_cap).example("if (k < 30) i = 0;", "k < 46"),
    rule(Size, Usual, "$K", By(expressions::raise_everywhere))
        .when(is_cap)
        .example("dp[30] = dp[30];", "dp[46] = dp[46]"),
    rule(Size, Likely, "$K", To(&["$number", "$number + 1"]))
        .when(is_cap)
        .example("if (k < 30) i = 0;", "k < n + 1"),
    rule(Size, Likely, "$N", To(&["length($input) + 1", "$number + 1"]))
        .when(|code, node| is_size(code, node) || expressions::is_value_of_size(code, node))
        .example("dp = newList(k);", "newList(length(nums) + 1)"),
    rule(Bound, Usual, "$N", To(&["$N + 1", "$N - 1"]))
        .when(is_loop_bound)
        .example("for (j = 0; j < n; j++) k = j;", "n + 1"),
    rule(Start, Usual, "$K", To(&["$K + 1", "$K - 1"]))
        .when(|code, node| is_whole_value(code, node) && !is_cap(code, node))
        .example("return go(1);", "go(0)"),
    rule(Bound, Likely, "$N", To(&["$N + 1", "$N - 1"]))
        .when(|code, node| is_whole_value(code, node) && !is_left_of_comparison(code, node))
        .example("i = k - 1;", "i = k - 2"),
    rule(Start, Rare, "$K", To(&["$K + 2", "$K - 2", "$number"]))
        .when(is_whole_value)
        .example("dp[0] = 1;", "dp[0] = n"),
    rule(Start, Likely, "$K", To(&["$number", "$input[0]"]))
        .when(is_returned)
        .example("return 1;", "return n"),
    rule(Start, Likely, "$K", To(&["infinity()"]))
        .when(|code, node| is_whole_value(code, node) && code.source.to_lowercase().contains("min"))
        .example("k = 0; k = min(k, i);", "k = infinity()"),
    rule(Start, Likely, "true", To(&["false"])).example("dp[0] = true;", "dp[0] = false"),
    rule(Start, Likely, "false", To(&["true"])).example("dp[0] = false;", "dp[0] = true"),
    rule(Value, Likely, "$V", To(&["$number"]))
        .when(is_passed_on)
        .example("dp[i] = true;", "dp[k] = true"),
    rule(Value, Rare, "$N", To(&["$number"]))
        .when(|code, node| code.constant(node).is_none())
        .example("n = i + 1;", "n = k + 1"),
    rule(Value, Rare, "$V", To(&["$V + $number", "$nearby", "0", "1"]))
        .when(is_passed_on)
        .example("return go(k);", "go(k + i)"),
    rule(Value, Rare, "$A", By(expressions::other_tables))
        .example("dp[i] = nums[i];", "dp[i] = dp[i]"),
    rule(Value, Likely, "$A += 1", By(expressions::add_cell_of_loop))
        .example("for (j of dp) dp[i] += 1;", "dp[i] += dp[j]"),
    rule(Value, Likely, "$V", To(&["$input[$V]"]))
        .when(is_read)
        .example("n = i + k;", "nums[i] + k"),
    rule(Value, Likely, "$A[$N]", To(&["$N"]))
        .when(is_read)
        .example("n = nums[i] + k;", "n = i + k"),
    rule(Value, Rare, "$N", To(&["get($table, $N)"]))
        .when(is_passed_on)
        .example("go(k);", "go(get(dp, k))"),
    rule(Value, Likely, "length($A) - 1", To(&["last($A)"]))
        .example("n = length(nums) - 1;", "last(nums)"),
    rule(Value, Likely, "length($A)", To(&["last($A)"]))
        .example("k = length(nums);", "k = last(nums)"),
    rule(Value, Rare, "$A[0]", To(&["last($A)"]))
        .when(is_read)
        .example("k = nums[0];", "last(nums)"),
    rule(Value, Likely, "$A + $B", Operator(&["-"])).example("n = i + k;", "i - k"),
    rule(Value, Likely, "$A - $B", Operator(&["+"])).example("n = i - k;", "i + k"),
    rule(Value, Likely, "$N * $M", Operator(&["+"])).example("n = i * k;", "i + k"),
    rule(Value, Likely, "$A += $B", Operator(&["=", "-="])).example("n += k;", "n = k"),
    rule(Value, Likely, "$A -= $B", Operator(&["+="])).example("n -= k;", "n += k"),
    rule(Value, Likely, "$A & $B", Operator(&["|"])).example("n = i & k;", "i | k"),
    rule(Value, Likely, "$A ^ $B", Operator(&["|"])).example("n = i ^ k;", "i | k"),
    rule(Value, Usual, "$A &= $B", Operator(&["|="])).example("found &= dp[i];", "found |= dp[i]"),
    rule(Value, Rare, "$N + $M", To(&["$N", "$M"])).example("n = i + k + 2;", "n = i + 2"),
    rule(Value, Likely, "$V - $N", To(&["$N - $V"])).example("n = i - k;", "k - i"),
    rule(Value, Likely, "$A[$N][$M]", To(&["$A[$M][$N]"])).example("dp[i][k] = 1;", "dp[k][i]"),
    every(Value, Likely, Role::Arguments, expressions::swap_neighbours)
        .example("f(i, k);", "f(k, i)"),
    every(Value, Likely, Role::List, expressions::swap_neighbours).example("f([i, k]);", "[k, i]"),
    rule(Value, Likely, "$A", By(expressions::look_alikes)).example("n = min(i, k);", "max(i, k)"),
    rule(Choice, Usual, "$A", By(expressions::continue_series))
        .example("return go(k) || go(k + 1);", "go(k - 1)"),
    every(Choice, Likely, Role::List, expressions::drop_item)
        .example("f([i, k, n, 0]);", "[i, k, 0]"),
    rule(Overflow, Usual, "$A += $B", To(&["$A = ($A + $B) % $modulus"]))
        .example("n += k;", "n = (n + k) % 97"),
    rule(Overflow, Usual, "$A + $B", To(&["($A + $B) % $modulus"]))
        .when(is_whole_value)
        .example("n = i + k;", "(i + k) % 97"),
    rule(Overflow, Usual, "return $A", To(&["return $A % $modulus"]))
        .example("return k;", "k % 97"),
    rule(Overflow, Usual, "$K", To(&["$modulus"])).when(is_cap).example("n = k % 100;", "k % 97"),
];
