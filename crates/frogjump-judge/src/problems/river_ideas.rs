//! The textbook's ideas for the problems about a river.

use frogjump_terms::Fault;

use crate::{Failure, Idea, Traits};

pub(super) fn next_idea(traits: Traits, failure: &Failure) -> Option<Idea> {
    let input = &failure.case.input;
    let has_far_stone = input.largest() > 10_000_000;
    Some(match &failure.fault {
        Fault::TooCostly { .. } => CHEAP_CALLS,
        _ if traits.is_blank() => STATES,
        Fault::TimeLimit(_) | Fault::MemoryLimit(_) | Fault::Crash(_) if has_far_stone => {
            SIZE_BY_STONES
        }
        fault if fault.is_limit() && input.weight() > 100 => QUICK_LOOK_UPS,
        _ if traits.records => return None,
        fault if fault.is_limit() && !failure.case.is_light() => MEMO,
        Fault::WrongAnswer(_) if !traits.recurses => GO_BACK,
        _ => return None,
    })
}

const STATES: Idea = [
    "Cross [0,1,3,5,6,8,12,17] by hand. On each stone, what must you know to tell where the frog can go next?",
    "You need the stone, and the jump k that landed on it. That pair is a state. It leads to at most three others, by jumps of k−1, k and k+1.",
    "Write a function of a stone and a last jump. It succeeds on the last stone. Otherwise it calls itself for each of the three jumps that is at least 1 and lands on a stone. Start on 0, with a last jump of 0.",
];

const GO_BACK: Idea = [
    "When two jumps both land on stones, can you tell at once which of them leads across? Try [0,1,2,3,6] and [0,1,2,3,5,6,7].",
    "No rule picks the right jump in advance. The frog must be able to go back, and try each of the others.",
    "Write a function of a stone and a last jump, which calls itself for each jump that lands and fails only when all of them fail. Or keep a stack of the states that are still to be tried.",
];

const MEMO: Idea = [
    "On [0,1,2,3,4,5], by how many routes can the frog reach stone 5 with a last jump of 1? Does what happens next depend on the route?",
    "It depends only on the stone and the last jump. There are fewer than n² such states, so each needs to be worked out only once.",
    "Keep a set or a map whose key is the stone together with the jump. Look a state up before you work on it, and put it in afterwards, failures too.",
];

const QUICK_LOOK_UPS: Idea = [
    "A river of 2,000 stones has up to about 100,000 states. How much work does your code do for each?",
    "A state leads to at most three others, so it needs only three look-ups, and no walk along the stones or along a list.",
    "Put the positions into a hash set or a hash map once. Keep the states that are known in a set or a table too, so that each look-up is one step.",
];

const SIZE_BY_STONES: Idea = [
    "A river has at most 2,000 stones, but a stone can lie at 2,147,483,647. Which of the two does your work grow with?",
    "Only the stones matter, and never the water between them. No jump is longer than the number of stones.",
    "Index your table by a stone's place in the list, and find that place with a map from positions. Skip any gap that is longer than the number of stones.",
];

const CHEAP_CALLS: Idea = [
    "Even a river of two stones takes your code a long time. Which of its work does not depend on the river?",
    "A table of fixed size is filled at every call, however few of its cells are needed. On n stones, no jump is longer than n.",
    "Size your table by the number of stones, or keep only the states that are reached, in a set or a map.",
];
