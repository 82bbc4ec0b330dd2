//! The sweep: one pass down the river, in which states are bits and a shift makes 64 jumps at once.
//!
//! Write the arrivals as a table, with a row for each jump and a column for each position. This is
//! the river `0 1 3 5 6 8`, with all but its row 3 filled in:
//!
//! ```text
//! position           0 1 2 3 4 5 6 7 8
//! stones             1 1 . 1 . 1 1 . 1
//! arrives by 1       . 1 . . . . 1 . .
//! arrives by 2       . . . 1 . 1 . . 1
//!
//! can leave by 3     . . . 1 . 1 . . 1     rows 2, 3 and 4, ORed
//! shifted by 3       . . . . . . 1 . 1
//! arrives by 3       . . . . . . 1 . 1     ANDed with the stones
//! ```
//!
//! ORing a row with its two neighbours is the rule of [`next_jumps`], applied to a
//! whole row at once. The rest of this module cuts the table up, so that only the parts with a state
//! in them exist:
//!
//! - A *block* is 64 positions, so that a row of it is one word. Only [`blocks`] with a stone exist.
//! - A *band* is 64 jumps, and a [`tile`] is one band of one block. A jump of 64q + r is a shift by r,
//!   into the *near* block q ahead and the *far* block after that.
//! - The arrivals at blocks still to come wait in the inboxes of the [`frontier`].
//! - Jumps under 64 can land in their own block, so a block is *settled* before it is *sent* on.
//!
//! Two [`Engine`]s do that. [`bits`] knows only which states exist, and [`values`] keeps a number for
//! each. [`frogs`] takes over where the states are few. [`census`] counts the states, and [`walk`]
//! finds a route back through them.

mod bits;
mod blocks;
mod census;
mod frogs;
mod frontier;
mod inbox;
mod measures;
#[cfg(test)]
mod tests;
mod tile;
mod value_rows;
mod values;
mod vectors;
mod walk;

use std::ops::RangeInclusive;

use fearless_simd::{Fallback, Simd};

use super::opening::Rest;
use super::shortcuts::probe;
use super::{Crossing, Stats, next_jumps};
use bits::Bits;
use blocks::Blocks;
pub(super) use census::stats;
use frogs::Frog;
use frontier::Frontier;
use measures::Fewest;
pub(super) use measures::{Measure, RouteCount, RouteCountModulo};
use values::Values;
use vectors::Vectors;
pub(super) use vectors::detect_vectors;

/// Progress is reported, and a checkpoint may be taken, after this many blocks.
const BLOCKS_PER_LEG: usize = 256;

/// A valid river, and how to work on it.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub(super) river: Rest<'a>,
    pub(super) vectors: Option<Vectors>,
    pub(super) progress: &'a dyn Fn(f64),
}

pub(super) fn can_cross(job: Job) -> bool {
    let blocks = Blocks::new(job.river.stones);
    let mut sweep = Sweep::new(job, &blocks, Bits::default());
    // The sweep pauses now and then. If few states are left, the hard part of the river may be over,
    // and a probe may finish sooner. Each pause comes twice as far on, so that few probes are wasted.
    let mut end = BLOCKS_PER_LEG;
    loop {
        sweep.finish_before(end, |_, _| {}, |_| {});
        if !sweep.ahead.is_alive() {
            return sweep.has_crossed();
        }
        if sweep.here.tiles.is_empty() && sweep.slowest_state().and_then(probe).is_some() {
            return true;
        }
        end *= 2;
    }
}

pub(super) fn cross(job: Job) -> Crossing {
    walk::back(job, Bits::default())
}

pub(super) fn fewest(job: Job) -> Crossing {
    walk::back(job, Values::new(Fewest))
}

/// The measure of all routes across a crossable river.
pub(super) fn total<M: Measure>(job: Job, measure: M) -> M::Value {
    let blocks = Blocks::new(job.river.stones);
    let mut sweep = Sweep::new(job, &blocks, Values::new(measure));
    sweep.finish_before(usize::MAX, |_, _| {}, |_| {});
    sweep.here.total(measure, sweep.here.reached().ilog2())
}

/// Keeps every state, and returns a function from a stone's position to its arrivals.
pub(super) fn all_arrivals(job: Job) -> impl Fn(u64) -> Vec<u64> + use<> {
    let blocks = Blocks::new(job.river.stones);
    let mut kept = Vec::new();
    Sweep::new(job, &blocks, Bits::default())
        .run(usize::MAX, &mut |_, inbox| kept.push(inbox.clone()));
    move |position| {
        let (block, bit) = blocks.locate(position);
        kept.get(block).map_or(Vec::new(), |inbox| inbox.jumps(bit))
    }
}

/// A way to hold arrivals and move them forward.
///
/// Implementations are `#[inline(always)]`, so that they are compiled for the vector instructions
/// that [`Sweep::run`] selects.
trait Engine {
    /// What it keeps for each state.
    type Value: Clone;
    type Inbox: Arrivals<Value = Self::Value>;

    fn measure(&self) -> impl Measure<Value = Self::Value> + use<Self>;
    /// Adds one new state to a block that has not been settled.
    fn place(&mut self, inbox: &mut Self::Inbox, bit: u32, jump: u64, value: Self::Value);
    /// Adds the arrivals from within the block, whose mask is `stones`.
    fn settle(&mut self, simd: impl Simd, stones: u64, here: &mut Self::Inbox);
    /// Makes every jump out of `block`.
    fn send(
        &mut self,
        simd: impl Simd,
        blocks: &Blocks,
        block: usize,
        here: &Self::Inbox,
        ahead: &mut Frontier<Self::Inbox>,
    );
    /// Empties an inbox, and keeps its memory for the next.
    fn recycle(&mut self, done: &mut Self::Inbox);
}

/// The arrivals at one block.
trait Arrivals: Clone + Default {
    type Value;

    /// The position, the jump and the value of each, in any order.
    fn states(&self) -> impl Iterator<Item = (u32, u64, Self::Value)>;
    /// The positions that have any.
    fn reached(&self) -> u64;
    /// The jumps that land on one position, in any order.
    fn jumps(&self, bit: u32) -> Vec<u64>;
    /// Roughly the memory that it takes.
    fn bytes(&self) -> usize;
    /// A smaller copy, which keeps the arrivals by `jumps` and may drop the others.
    fn excerpt(&self, jumps: &RangeInclusive<u64>) -> Self;
}

/// A function that is called with the index and the arrivals of each block.
type Watch<'a, E> = dyn FnMut(usize, &<E as Engine>::Inbox) + 'a;

/// A pass down the river that is under way.
struct Sweep<'a, E: Engine> {
    job: Job<'a>,
    blocks: &'a Blocks,
    engine: E,
    /// The arrivals at the block swept last. In the end, that is the farthest that has any.
    here: E::Inbox,
    ahead: Frontier<E::Inbox>,
}

impl<'a, E: Engine> Sweep<'a, E> {
    fn new(job: Job<'a>, blocks: &'a Blocks, mut engine: E) -> Self {
        let mut ahead = Frontier::new();
        let value = engine.measure().start();
        engine.place(ahead.inbox(0), 0, job.river.arrival, value);
        Self { job, blocks, engine, here: E::Inbox::default(), ahead }
    }

    /// Sweeps the blocks before `end`, or until no state is alive. `watch` sees each one settled.
    ///
    /// `watch` is not generic, because each type of it would be one more copy of the engine.
    fn run(&mut self, end: usize, watch: &mut Watch<E>) {
        match self.job.vectors {
            Some(simd) => simd.vectorize(
                #[inline(always)]
                || self.run_with(simd, end, watch),
            ),
            None => self.run_with(Fallback::new(), end, watch),
        }
    }

    #[inline(always)]
    fn run_with(&mut self, simd: impl Simd, end: usize, watch: &mut Watch<E>) {
        while self.ahead.is_alive() && self.ahead.next_block() < end {
            self.engine.recycle(&mut self.here);
            let block = self.ahead.advance(&mut self.here);
            self.engine.settle(simd, self.blocks.stones(block), &mut self.here);
            watch(block, &self.here);
            self.engine.send(simd, self.blocks, block, &self.here, &mut self.ahead);
        }
    }

    /// Goes one leg after another up to block `end`, and reports the progress. `watch` sees the
    /// blocks that are swept, and `watch_frogs` the other states. The last leg is always swept.
    fn finish_before(
        &mut self,
        end: usize,
        mut watch: impl FnMut(usize, &E::Inbox),
        mut watch_frogs: impl FnMut(&[Frog<E::Value>]),
    ) {
        while self.ahead.is_alive() && self.ahead.next_block() < end {
            while self.ahead.next_block() < end
                && let Some(frogs) = self.follow()
            {
                watch_frogs(&frogs);
                (self.job.progress)(self.share_done());
            }
            self.run(self.ahead.next_block() + BLOCKS_PER_LEG, &mut watch);
            (self.job.progress)(self.share_done());
        }
    }

    fn share_done(&self) -> f64 {
        self.ahead.next_block() as f64 / self.blocks.len() as f64
    }

    /// The farthest stone that a finished sweep has reached.
    fn farthest(&self) -> u64 {
        self.blocks.start(self.ahead.next_block() - 1) + u64::from(self.here.reached().ilog2())
    }

    /// The rest of the river from the last stone reached, with the shortest jump that lands there.
    fn slowest_state(&self) -> Option<Rest<'a>> {
        let bit = self.here.reached().checked_ilog2()?;
        let stones = self.job.river.stones;
        let at = self.farthest();
        let arrival = self.here.jumps(bit).into_iter().min()?;
        Some(Rest { stones: &stones[stones.partition_point(|&stone| stone < at)..], arrival })
    }

    fn has_crossed(&self) -> bool {
        self.job.river.stones.last() == Some(&self.farthest())
    }
}

/// The indexes of the set bits, ascending.
#[inline(always)]
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize % 64);
        word &= word.wrapping_sub(1);
        place
    })
}

/// Whether a frog that came by `arrival` to a position in `word` can land on the same block's `stones`.
#[inline(always)]
fn lands_within(word: u64, arrival: u64, stones: u64) -> bool {
    next_jumps(arrival).any(|jump| jump < 64 && word << jump & stones != 0)
}
