//! Rules for the traps of one language or its library. Each example is in the first language of its rule.

use frogjump_runner::syntax::Role;
use frogjump_terms::Language::{Cpp, Java, JavaScript, Python, Rust};
use frogjump_terms::Mistake::*;

use super::Cost::*;
use super::Rewrite::*;
use super::{Rule, every, rule};
use crate::code::{is_a_statement, is_tested};
use crate::rewrites::{expressions, keys, lifetime, statements, types};

pub(super) const RULES: &[Rule] = &[
    // These work in place, and return nothing.
    rule(Value, Usual, "$A.reverse()", Verbatim("$A[::-1]"))
        .when(|code, node| !is_a_statement(code, node))
        .only(&[Python])
        .example("return dp.reverse()", "dp[::-1]"),
    rule(Order, Usual, "$A = $B", By(statements::assign_at_once))
        .only(&[Python])
        .example("i = k\nk = i + k", "i, k = k, i + k"),
    every(Repeats, Usual, Role::Function, lifetime::pass_memo_on)
        .only(&[JavaScript, Python])
        .example("function f(n, known = {}) { return f(n - 1); }", "f(n - 1, known)"),
    rule(Value, Likely, "$A / $B", Operator(&["//"]))
        .only(&[Python])
        .example("n = i / k", "i // k"),
    rule(Shared, Usual, "[$A] * $N", Verbatim("[$A for _ in range($N)]"))
        .when(types::holds_an_object)
        .only(&[Python])
        .example("dp = [set()] * n", "[set() for _ in range(n)]"),
    rule(Shared, Usual, "dict.fromkeys($A, $B)", Verbatim("{key: $B for key in $A}"))
        .only(&[Python])
        .example("dp = dict.fromkeys(nums, set())", "key: set() for key in nums"),
    rule(Size, Usual, "$A", By(lifetime::unbound_cache))
        .only(&[Python])
        .example("@lru_cache(128)\ndef f(): 0", "maxsize=None"),
    rule(Shared, Usual, "$A.fill($B)", Verbatim("$A.fill().map(() => $B)"))
        .when(types::holds_an_object)
        .only(&[JavaScript])
        .example("dp = Array(n).fill(new Set());", "map(() => new Set())"),
    // Without a comparison of its own, JavaScript sorts numbers as text.
    rule(Value, Usual, "$A.sort()", Verbatim("$A.sort((a, b) => a - b)"))
        .only(&[JavaScript])
        .example("nums.sort();", "a - b"),
    rule(Value, Likely, "$A in $B", Verbatim("$B.includes($A)"))
        .only(&[JavaScript])
        .example("found = k in nums;", "nums.includes(k)"),
    // An index of 0 counts as false.
    rule(Test, Likely, "$A.get($B)", To(&["has($A, $B)"]))
        .when(is_tested)
        .only(&[JavaScript, Python])
        .example("if (seen.get(k)) i = 0;", "seen.has(k)"),
    // A variable that is never declared is one and the same for all calls.
    rule(Shared, Usual, "$A = $B", Verbatim("let $A = $B"))
        .when(|code, node| node.named_child(0).is_some_and(|it| code.variables.is_undeclared(it)))
        .only(&[JavaScript])
        .example("next = k;", "let next = k"),
    // Only Python counts a negative index from the end.
    rule(Value, Usual, "$A[-1]", To(&["last($A)"]))
        .only(&[JavaScript, Java, Cpp])
        .example("k = nums[-1];", "nums[nums.length - 1]"),
    // Two boxed numbers over 127 are different objects even if they are equal.
    rule(Test, Likely, "$A.get($B) == $C", Verbatim("$A.get($B).equals($C)"))
        .only(&[Java])
        .example("found = seen.get(i) == seen.get(k);", "equals(seen.get(k))"),
    // A failed binary search gives any negative number.
    rule(Test, Likely, "$A != -1", To(&["$A >= 0"]))
        .only(&[Java])
        .example("found = i != -1;", "i >= 0"),
    rule(Test, Likely, "$A == -1", To(&["$A < 0"]))
        .only(&[Java])
        .example("found = i == -1;", "i < 0"),
    rule(Check, Likely, "$V - 1", Verbatim("$V.saturating_sub(1)"))
        .only(&[Rust])
        .example("i = k - 1;", "k.saturating_sub(1)"),
    rule(Bound, Usual, "$A", By(expressions::other_range_or_keyword))
        .only(&[Rust, JavaScript])
        .example("for j in 0..n {}", "0..=n"),
    rule(Order, Usual, "$A", By(statements::drop_stray_semicolon))
        .only(&[Cpp, Java, JavaScript])
        .example("if (found);k = 0;", "if (found)k = 0;"),
    every(Order, Usual, Role::Call, statements::take_what_is_read)
        .only(&[Cpp])
        .example("while (found) { k = dp.front(); }", "dp.pop()"),
    rule(Overflow, Likely, "$A", By(types::widen))
        .only(&[Cpp, Java, Rust, JavaScript])
        .example("short a = k;", "int a = k"),
    rule(Overflow, Likely, "$A", By(types::widen_arithmetic))
        .only(&[Cpp, Java])
        .example("int a = i * k;", "long long a = (long long)i * k"),
    every(Repeats, Usual, Role::Function, types::pass_by_reference)
        .only(&[Cpp])
        .example("auto f = [=](int a) { return dp[a]; };", "[&](int a)"),
    rule(Repeats, Likely, "$A.copy()", To(&["$A"]))
        .only(&[Python])
        .example("f(dp.copy())", "f(dp)"),
    rule(Repeats, Likely, "$A", By(types::search_a_set))
        .only(&[Python, JavaScript])
        .example("found = k in nums", "set(nums)"),
    rule(Key, Usual, "$A", By(keys::spell_out_arrays))
        .only(&[JavaScript, Java])
        .example("seen.add([i, k]);", "${i},${k}"),
    rule(Key, Usual, "$A", By(keys::separate_parts))
        .only(&[JavaScript, Java, Python, Cpp])
        .example("seen.add(`${i}${k}`);", "${i},${k}"),
];
