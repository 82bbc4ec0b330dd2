//! Counts the states as the sweep passes them.

use super::bits::Bits;
use super::blocks::Blocks;
use super::{Job, Stats, Sweep};

pub(super) fn take(job: Job) -> Stats {
    let blocks = Blocks::new(job.stones);
    let mut sweep = Sweep::new(job, &blocks, Bits::default());
    let (mut states, mut reachable) = (0, 0);
    sweep.finish(
        #[inline(always)]
        |_, here| {
            let (count, reached) = here.census();
            states += count;
            reachable += u64::from(reached.count_ones());
        },
    );
    Stats { crossable: sweep.has_crossed(), reachable, states, farthest: sweep.farthest() }
}
