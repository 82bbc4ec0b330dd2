//! The sweep itself: takes the blocks in order and moves their states forward.

use fearless_simd::{Level, Simd, dispatch};

use super::blocks::Blocks;
use super::frontier::Frontier;
use super::tile::{Edges, Tile};

/// Is shown each block's arrivals once they are complete.
pub(super) trait Watcher {
    fn tile(&mut self, block: usize, band: u64, tile: &Tile);
}

impl Watcher for () {
    fn tile(&mut self, _: usize, _: u64, _: &Tile) {}
}

/// A block's arrivals so far, by descending band: the order in which they come in.
#[derive(Clone, Default)]
struct Inbox {
    tiles: Vec<(u64, Box<Tile>)>,
}

impl Inbox {
    #[inline(always)]
    fn tile(&mut self, band: u64, spare: &mut Spare) -> &mut Tile {
        let at = self.tiles.iter().rposition(|(other, _)| *other > band).map_or(0, |at| at + 1);
        if self.tiles.get(at).is_none_or(|(other, _)| *other != band) {
            self.tiles.insert(at, (band, spare.take()));
        }
        &mut self.tiles[at].1
    }
}

/// Tiles whose block is done.
#[derive(Clone, Default)]
#[expect(clippy::vec_box, reason = "tiles change hands as pointers")]
struct Spare(Vec<Box<Tile>>);

impl Spare {
    #[inline(always)]
    fn take(&mut self) -> Box<Tile> {
        let mut tile = self.0.pop().unwrap_or_else(|| Box::new(Tile::EMPTY));
        *tile = Tile::EMPTY;
        tile
    }
}

#[derive(Clone)]
pub(super) struct BitSweep {
    frontier: Frontier<Inbox>,
    spare: Spare,
}

impl BitSweep {
    pub(super) fn new() -> Self {
        let mut start = Inbox::default();
        let mut spare = Spare::default();
        start.tile(0, &mut spare).0[0] = 1;
        Self { frontier: Frontier::starting_with(start), spare }
    }

    pub(super) fn current(&self) -> usize {
        self.frontier.current()
    }

    pub(super) fn is_alive(&self) -> bool {
        self.frontier.is_alive()
    }

    /// Sweeps the blocks before `end`, or until no state is alive.
    pub(super) fn run(
        &mut self,
        level: Level,
        blocks: &Blocks,
        end: usize,
        watcher: &mut impl Watcher,
    ) {
        dispatch!(level, simd => self.run_with(simd, blocks, end, watcher));
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &mut self,
        simd: S,
        blocks: &Blocks,
        end: usize,
        watcher: &mut impl Watcher,
    ) {
        let mut inbox = Inbox::default();
        while self.is_alive() && self.current() < end {
            let block = self.current();
            self.frontier.advance(&mut inbox);
            let above = inbox.tiles.iter().find(|(band, _)| *band == 1).map_or(0, |(_, t)| t.0[0]);
            if above != 0 || inbox.tiles.last().is_some_and(|(band, _)| *band == 0) {
                inbox.tile(0, &mut self.spare).close(simd, blocks.stones(block), above);
            }

            let mut tiles = inbox.tiles.drain(..).peekable();
            let mut previous = None;
            while let Some((band, mut tile)) = tiles.next() {
                watcher.tile(block, band, &tile);
                let above = previous.filter(|(other, _)| *other == band + 1).map(|(_, row)| row);
                let below =
                    tiles.peek().filter(|(other, _)| other + 1 == band).map(|(_, t)| t.0[63]);
                previous = Some((band, tile.0[0]));
                if above.is_none() {
                    self.jump_word(blocks, block, band * 64 + 64, tile.0[63]);
                }
                if below.is_none() && band > 0 {
                    self.jump_word(blocks, block, band * 64 - 1, tile.0[0]);
                }
                let edges = Edges { below: below.unwrap_or(0), above: above.unwrap_or(0) };
                let targets = blocks.targets(block, band);
                let mut near = Tile::EMPTY;
                let landed = tile.jump(simd, edges, targets, &mut near);
                if landed[0] && band > 0 {
                    let into = self.frontier.inbox(targets[0].index).tile(band, &mut self.spare);
                    into.0.iter_mut().zip(&near.0).for_each(|(row, new)| *row |= new);
                }
                if landed[1] {
                    let there = &mut self.frontier.inbox(targets[1].index).tiles;
                    match there.last_mut() {
                        Some((other, into)) if *other == band => {
                            into.0.iter_mut().zip(&tile.0).for_each(|(row, new)| *row |= new)
                        }
                        _ => {
                            there.push((band, tile));
                            continue;
                        }
                    }
                }
                self.spare.0.push(tile);
            }
        }
    }

    #[inline(always)]
    fn jump_word(&mut self, blocks: &Blocks, block: usize, jump: u64, leaving: u64) {
        if leaving == 0 {
            return;
        }
        let wide = u128::from(leaving) << (jump % 64);
        for (target, word) in
            blocks.targets(block, jump / 64).into_iter().zip([wide as u64, (wide >> 64) as u64])
        {
            if word & target.stones != 0 && target.index != block {
                self.frontier.inbox(target.index).tile(jump / 64, &mut self.spare).0
                    [(jump % 64) as usize] |= word & target.stones;
            }
        }
    }
}
