//! Counts the states as the sweep passes them.

use std::cell::Cell;

use fearless_simd::Simd;

use super::bits::Bits;
use super::blocks::Blocks;
use super::{Job, Stats, Sweep};

pub(in crate::jump) fn stats(job: Job) -> Stats {
    let blocks = Blocks::new(job.river.stones);
    let mut sweep = Sweep::new(job, &blocks, Bits::default());
    let (states, reachable) = (Cell::new(0), Cell::new(0));
    let count = |more_states: u64, more_stones: u64| {
        states.update(|so_far| so_far + more_states);
        reachable.update(|so_far| so_far + more_stones);
    };
    sweep.finish_before(
        usize::MAX,
        |_, here| {
            // The vector instructions come with one that counts the bits of a word.
            let (states, reached) = match job.vectors {
                Some(simd) => simd.vectorize(
                    #[inline(always)]
                    || here.census(),
                ),
                None => here.census(),
            };
            count(states, reached.count_ones().into());
        },
        |frogs| count(frogs.len() as u64, frogs.chunk_by(|a, b| a.stone == b.stone).count() as u64),
    );
    Stats {
        crossable: sweep.has_crossed(),
        reachable: reachable.get(),
        states: states.get(),
        farthest: sweep.farthest(),
    }
}
