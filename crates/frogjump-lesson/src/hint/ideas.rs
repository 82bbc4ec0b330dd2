//! The next idea for a learner whose file no small change mends, in three steps.

use frogjump_judge::{ClimbStairs, CountRoutes, FindRoute, MinJumps, Problem};

/// How far the learner has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The file has no loop and no recursion, like the starter.
    NoSearch,
    /// It loops, but neither recurses nor records anything.
    OneWalk,
    /// It passes a limit on an input of a few dozen stones or steps.
    SlowOnSmallInputs,
    /// It passes a limit only on a large river.
    SlowOnLargeRivers,
    /// It gives no answer when a stone is far away.
    SizedByPosition,
    /// Each call takes long, even on a tiny input.
    CostlyCalls,
    /// It searches, and is wrong.
    Searching,
}

impl Standing {
    /// A question to think about, then the idea, then how to put it into code.
    pub(crate) fn steps(self, problem: &dyn Problem) -> [String; 3] {
        if problem.name() == ClimbStairs.name() {
            return self.for_a_distance().map(String::from);
        }
        let [question, idea, plan] = self.for_a_river();
        let result = match problem.name() {
            _ if !matches!(self, Self::NoSearch | Self::OneWalk | Self::Searching) => "",
            name if name == FindRoute.name() => {
                " For the route, keep the state that each state was reached from, and walk back from the last stone."
            }
            name if name == MinJumps.name() => {
                " For the fewest jumps, keep a count for each state, and take the least."
            }
            name if name == CountRoutes.name() => {
                " For the number of routes, keep a count for each state, add them up, and reduce every sum."
            }
            _ => "",
        };
        [question.into(), idea.into(), format!("{plan}{result}")]
    }

    fn for_a_river(self) -> [&'static str; 3] {
        match self {
            Self::NoSearch => [
                "Cross [0,1,3,5,6,8,12,17] by hand. On each stone, what must you know to tell where the frog can go next?",
                "You need the stone, and the jump k that landed on it. That pair is a state. It leads to at most three others, by jumps of k−1, k and k+1.",
                "Write a function of a stone and a last jump. It succeeds on the last stone. Otherwise it calls itself for each of the three jumps that is at least 1 and lands on a stone. Start on 0, with a last jump of 0.",
            ],
            Self::OneWalk => [
                "When two jumps both land on stones, can you tell at once which of them leads across? Try [0,1,2,3,6] and [0,1,2,3,5,6,7].",
                "No rule picks the right jump in advance. The frog must be able to go back, and try each of the others.",
                "Write a function of a stone and a last jump, which calls itself for each jump that lands and fails only when all of them fail. Or keep a stack of the states that are still to be tried.",
            ],
            Self::SlowOnSmallInputs => [
                "On [0,1,2,3,4,5], by how many routes can the frog reach stone 5 with a last jump of 1? Does what happens next depend on the route?",
                "It depends only on the stone and the last jump. There are fewer than n² such states, so each needs to be worked out only once.",
                "Keep a set or a map whose key is the stone together with the jump. Look a state up before you work on it, and put it in afterwards, failures too.",
            ],
            Self::SlowOnLargeRivers => [
                "A river of 2,000 stones has up to about 100,000 states. How much work does your code do for each?",
                "A state leads to at most three others, so it needs only three look-ups, and no walk along the stones or along a list.",
                "Put the positions into a hash set or a hash map once. Keep the states that are known in a set or a table too, so that each look-up is one step.",
            ],
            Self::SizedByPosition => [
                "A river has at most 2,000 stones, but a stone can lie at 2,147,483,647. Which of the two does your work grow with?",
                "Only the stones matter, and never the water between them. No jump is longer than the number of stones.",
                "Index your table by a stone's place in the list, and find that place with a map from positions. Skip any gap that is longer than the number of stones.",
            ],
            Self::CostlyCalls => [
                "Even a river of two stones takes your code a long time. Which of its work does not depend on the river?",
                "A table of fixed size is filled at every call, however few of its cells are needed. On n stones, no jump is longer than n.",
                "Size your table by the number of stones, or keep only the states that are reached, in a set or a map.",
            ],
            Self::Searching => [
                "For each stone of the failing river, write down every jump that can land on it. Then see what your code holds; `debug` shows it.",
                "One stone can be reached by several jumps, and each allows different next ones. None of them can stand in for another, not even the longest.",
                "Keep a set of jumps for each stone, with 0 for the first. Go through the stones in order. For each k in a stone's set, add k−1, k and k+1 to the sets of the stones that they land on, if they are at least 1.",
            ],
        }
    }

    fn for_a_distance(self) -> [&'static str; 3] {
        match self {
            Self::SlowOnSmallInputs => [
                "To count the ways for 6, how often is the count for 2 worked out?",
                "There are only 45 distances, and the count for each never changes. Each needs to be worked out only once.",
                "Keep each count in a map or a list as you find it. Or go upward from 1 in a loop, and keep just the last two counts.",
            ],
            _ => [
                "List the ways to cover 4. Sort them by their last move. What is left of each without that move?",
                "A way ends in a step or in a jump. So the ways to cover n are those to cover n − 1, together with those to cover n − 2.",
                "There is 1 way to cover 0, and 1 way to cover 1. Go upward in a loop, and make each count the sum of the two before it.",
            ],
        }
    }
}
