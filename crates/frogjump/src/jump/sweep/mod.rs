//! The bit-parallel sweep.

mod bits;
mod blocks;
mod frontier;
mod tile;

use fearless_simd::Level;

use super::{Crossing, Route, Stats, Stuck};
use bits::{BitSweep, Watcher};
use blocks::Blocks;
use tile::Tile;

/// A valid river, and how to work on it.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) stones: &'a [u64],
    pub(super) level: Level,
    pub(super) progress: &'a dyn Fn(f64),
}

const BLOCKS_PER_STRETCH: usize = 1024;

#[derive(Default)]
struct Census {
    states: u64,
    earlier_stones: u64,
    block: usize,
    reached: u64,
}

impl Watcher for Census {
    #[inline(always)]
    fn tile(&mut self, block: usize, _: u64, tile: &Tile) {
        let (states, reached) = tile.census();
        if block != self.block {
            self.earlier_stones += u64::from(self.reached.count_ones());
            (self.block, self.reached) = (block, 0);
        }
        self.states += states;
        self.reached |= reached;
    }
}

fn survey(job: Job, blocks: &Blocks, mut before_stretch: impl FnMut(&BitSweep)) -> Stats {
    let (mut sweep, mut census) = (BitSweep::new(), Census::default());
    while sweep.is_alive() {
        before_stretch(&sweep);
        sweep.run(job.level, blocks, sweep.current() + BLOCKS_PER_STRETCH, &mut census);
        (job.progress)(sweep.current() as f64 / blocks.len() as f64);
    }
    let farthest = blocks.farthest(census.block, census.reached);
    Stats {
        crossable: job.stones.last() == Some(&farthest),
        reachable: census.earlier_stones + u64::from(census.reached.count_ones()),
        states: census.states,
        farthest,
    }
}

pub(super) fn stats(job: Job) -> Stats {
    survey(job, &Blocks::new(job.stones), |_| {})
}

pub(super) fn can_cross(job: Job) -> bool {
    stats(job).crossable
}

impl Watcher for Vec<(usize, u64, Tile)> {
    fn tile(&mut self, block: usize, band: u64, tile: &Tile) {
        self.push((block, band, tile.clone()));
    }
}

/// Walks back from the farthest stone, sweeping each stretch again from its saved start.
pub(super) fn cross(job: Job) -> Crossing {
    let blocks = Blocks::new(job.stones);
    let mut starts = Vec::new();
    let stats = survey(job, &blocks, |sweep| starts.push(sweep.clone()));
    let (mut tiles, mut first_block) = (Vec::<(usize, u64, Tile)>::new(), usize::MAX);
    let mut arrivals = |position: u64| -> Vec<u64> {
        let (block, bit) = blocks.locate(position);
        while block < first_block {
            let mut sweep = starts.pop().expect("the first stretch starts at block 0");
            first_block = sweep.current();
            tiles.clear();
            sweep.run(job.level, &blocks, block + 1, &mut tiles);
        }
        let from = tiles.partition_point(|(other, ..)| *other < block);
        let here = tiles[from..].iter().take_while(|(other, ..)| *other == block);
        here.flat_map(|(_, band, tile)| {
            (0..64)
                .filter(move |&row| tile.0[row] >> bit & 1 == 1)
                .map(move |row| band * 64 + row as u64)
        })
        .collect()
    };
    let mut at = stats.farthest;
    let last_jumps = arrivals(at);
    if !stats.crossable {
        return Crossing::Stuck(Stuck::new(job.stones, at, last_jumps));
    }
    let (mut stones, mut jump) = (vec![at], last_jumps[0]);
    while jump > 0 {
        at -= jump;
        stones.push(at);
        jump =
            arrivals(at).into_iter().find(|k| k.abs_diff(jump) <= 1).expect("a state has a cause");
    }
    stones.reverse();
    Crossing::Route(Route { stones })
}
