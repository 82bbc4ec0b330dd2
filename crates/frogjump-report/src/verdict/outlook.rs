//! What follows "Accepted": how the time grows beside the known solutions, and what to try next.

use std::time::Duration;

use frogjump_judge::{Accepted, HIGHEST_SQUARE, PROBLEMS, Problem};
use serde::Serialize;

use frogjump_lesson::words::duration;

/// A scan for each state measures about 2.5, since the rivers that are timed have n^1.5 states.
const LOWEST_CUBE: f64 = 2.35;
/// Of a solution this quick, the times on smaller rivers are mostly noise.
const QUICK: Duration = Duration::from_millis(5);
/// Frog Leap takes this long only if it repeats work. Starting up takes less.
const SLOW_LEAP: Duration = Duration::from_millis(200);

/// The problem to try next.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct NextProblem {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    /// What it adds to the one that is solved.
    pub(super) adds: &'static str,
}

impl NextProblem {
    /// The first problem follows the last.
    pub(super) fn after(solved: &dyn Problem) -> Self {
        let mut later = PROBLEMS.iter().skip_while(|it| it.name() != solved.name()).skip(1);
        let next = later.next().unwrap_or(&PROBLEMS[0]).description();
        Self { name: next.name, title: next.title(), adds: next.adds }
    }
}

/// How the time grows, and whether that is as good as the known solutions.
pub(super) fn growth(
    Accepted { slowest: (case, took), growth, .. }: &Accepted,
    problem: &dyn Problem,
) -> String {
    match case.input.distance() {
        Some(distance) => on_distances(distance, *took),
        None if problem.takes_river() => on_rivers(*growth, *took),
        None => format!("The known solutions take {}.", problem.description().known_cost),
    }
}

fn on_rivers(growth: Option<f64>, took: Duration) -> String {
    const KNOWN: &str = "the known solutions, which take up to n² steps on n stones";
    let Some(power) = growth else {
        let why = if took < QUICK { "It is too quick to tell" } else { "The timings do not show" };
        return format!(
            "{why} how its time grows. The known solutions take up to n² steps on n stones."
        );
    };
    let comparison = match power {
        ..=HIGHEST_SQUARE => format!("That is as good as {KNOWN}."),
        ..LOWEST_CUBE => format!("That is a little worse than {KNOWN}, but may be noise."),
        _ => format!(
            "It passes, but that is close to cubic, and worse than {KNOWN}.\n\
             The usual cause is a scan of the stones or of a list for each state; a set or a map needs none."
        ),
    };
    format!("On a solid river with a dead end, its time grows as about n^{power:.1}.\n{comparison}")
}

fn on_distances(distance: u64, took: Duration) -> String {
    let time = duration(took.as_secs_f64());
    if took < SLOW_LEAP {
        return format!("No distance takes over {time}. The known solutions take n additions.");
    }
    format!(
        "It passes, but takes {time} at a distance of {distance}, where the known solutions take \
         {distance} additions.\nThe usual cause is a recursion with no memo, whose time grows exponentially."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_is_compared_with_the_known_solutions_only_if_it_was_measured() {
        let second = Duration::from_secs(1);
        for (power, took, words) in [
            (Some(1.5), second, "n^1.5.\nThat is as good as"),
            (Some(2.3), second, "may be noise"),
            (Some(2.5), second, "close to cubic"),
            (None, second, "The timings do not show"),
            (None, second / 1_000, "too quick to tell"),
        ] {
            assert!(on_rivers(power, took).contains(words), "{words}");
        }
        assert!(on_distances(45, second).contains("exponentially"));
        assert!(!on_distances(45, second / 1_000).contains("exponentially"));
    }

    #[test]
    fn each_problem_leads_to_another() {
        let next = Vec::from_iter(PROBLEMS.iter().map(|&it| NextProblem::after(it).name));
        assert_eq!(
            next,
            [
                "heights", "robber", "coins", "lis", "cross", "route", "fewest", "routes", "stock",
                "leap"
            ]
        );
    }
}
