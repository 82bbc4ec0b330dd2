//! 64 positions by 64 jump sizes, and the arithmetic on them.

use fearless_simd::{prelude::*, u64x4};

use super::blocks::Target;

/// Bit b of row r says: the frog can arrive at the block's position b by the band's jump r.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Tile(pub(super) [u64; 64]);

/// The rows just outside a tile, which belong to the neighbouring bands.
#[derive(Clone, Copy)]
pub(super) struct Edges {
    pub(super) below: u64,
    pub(super) above: u64,
}

impl Tile {
    pub(super) const EMPTY: Self = Self([0; 64]);

    #[inline(always)]
    fn four_rows<S: Simd>(&self, simd: S, first: usize) -> u64x4<S> {
        u64x4::from_slice(simd, &self.0[first..first + 4])
    }

    /// How many states it holds, and the positions that have any.
    pub(super) fn census(&self) -> (u64, u64) {
        self.0.iter().fold((0, 0), |(n, any), row| (n + u64::from(row.count_ones()), any | row))
    }

    /// Adds every state that jumps under 64 reach without leaving the block.
    #[inline(always)]
    pub(super) fn close(&mut self, stones: u64, above: u64) {
        loop {
            let mut changed = false;
            for jump in 1..64 {
                let faster = self.0.get(jump + 1).copied().unwrap_or(above);
                let landed = ((self.0[jump - 1] | self.0[jump] | faster) << jump) & stones;
                changed |= landed & !self.0[jump] != 0;
                self.0[jump] |= landed;
            }
            if !changed {
                return;
            }
        }
    }

    /// Makes every jump of this band at once. Landings in the near block are added to `near`, and
    /// those in the far block replace `self`. Tells for each of the two whether there were any.
    #[inline(always)]
    pub(super) fn jump<S: Simd>(
        &mut self,
        simd: S,
        edges: Edges,
        [near_block, far_block]: [Target; 2],
        near: &mut Self,
    ) -> [bool; 2] {
        let splat = |word| u64x4::splat(simd, word);
        let (mut any_near, mut any_far) = (splat(0), splat(0));
        let mut shifts = u64x4::from_slice(simd, &[0, 1, 2, 3]);
        let mut previous = splat(edges.below);
        let mut rows = self.four_rows(simd, 0);
        for first in (0..64).step_by(4) {
            let next =
                if first < 60 { self.four_rows(simd, first + 4) } else { splat(edges.above) };
            let leaving = previous.slide::<3>(rows) | rows | rows.slide::<1>(next);

            let landed_near = (leaving << shifts) & near_block.stones;
            // In two shifts, because row 0 would otherwise be shifted by 64.
            let landed_far = (leaving >> 1 >> (shifts ^ 63)) & far_block.stones;
            let merged = near.four_rows(simd, first) | landed_near;
            merged.store_slice(&mut near.0[first..first + 4]);
            landed_far.store_slice(&mut self.0[first..first + 4]);

            any_near |= landed_near;
            any_far |= landed_far;
            (previous, rows, shifts) = (rows, next, shifts + 4);
        }
        [union(any_near) != 0, union(any_far) != 0]
    }
}

#[inline(always)]
fn union<S: Simd>(words: u64x4<S>) -> u64 {
    words[0] | words[1] | words[2] | words[3]
}
