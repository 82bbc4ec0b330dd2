//! The engine in-process.

use crate::baselines;
use crate::measure::{heading, rivers, row, seconds, time, times};

pub(crate) fn against_baselines() {
    let columns = ["river", "states", "stats", "map of sets", "sorted lists", "DFS", "table"];
    heading("50,000 stones: how many times as long as `stats`", &columns);
    for (name, river) in rivers(50_000) {
        let stones = river.stones();
        let (stats, ours) = time(|| river.stats());
        let counting = [baselines::map_of_sets, baselines::sorted_lists].map(|baseline| {
            let (answer, theirs) = time(|| baseline(stones));
            assert_eq!(answer, (stats.crossable, stats.states), "{name}");
            times(theirs / ours)
        });
        let deciding = [baselines::memoised_dfs, baselines::table].map(|baseline| {
            let (answer, theirs) = time(|| baseline(stones));
            assert_eq!(answer, stats.crossable, "{name}");
            times(theirs / ours)
        });
        row(&[
            name,
            &stats.states.to_string(),
            &seconds(ours),
            &counting[0],
            &counting[1],
            &deciding[0],
            &deciding[1],
        ]);
    }
}
