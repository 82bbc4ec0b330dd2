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

    #[inline(always)]
    fn rows_after<S: Simd>(&self, simd: S, first: usize, above: u64) -> u64x4<S> {
        if first < 60 { self.four_rows(simd, first + 4) } else { u64x4::splat(simd, above) }
    }

    /// How many states it holds, and the positions that have any.
    #[inline(always)]
    pub(super) fn census(&self) -> (u64, u64) {
        self.0.iter().fold((0, 0), |(n, any), row| (n + u64::from(row.count_ones()), any | row))
    }

    /// Adds every state that jumps under 64 reach without leaving the block.
    #[inline(always)]
    pub(super) fn close<S: Simd>(&mut self, simd: S, stones: u64, above: u64) {
        // Long jumps leave the block at once, so each pass has fewer rows that can still change.
        let mut unsettled = 64;
        while unsettled > 0 {
            let mut changed = 0;
            let mut previous = u64x4::splat(simd, 0);
            for first in (0..unsettled).step_by(4) {
                let rows = self.four_rows(simd, first);
                let leaving = leaving(previous, rows, self.rows_after(simd, first, above));
                // Row 0 is a jump of 0, which lands nowhere.
                let allowed = u64x4::splat(simd, stones)
                    & u64x4::from_slice(simd, &FORWARD[first..first + 4]);
                let landed = rows | ((leaving << shifts(simd, first)) & allowed);
                if landed.simd_eq(rows).any_false() {
                    changed = first + 8;
                }
                landed.store_slice(&mut self.0[first..first + 4]);
                previous = landed;
            }
            unsettled = changed.min(64);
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

        let mut previous = splat(edges.below);
        let mut rows = self.four_rows(simd, 0);
        for first in (0..64).step_by(4) {
            let next = self.rows_after(simd, first, edges.above);
            let (leaving, shifts) = (leaving(previous, rows, next), shifts(simd, first));

            let landed_near = (leaving << shifts) & near_block.stones;
            // In two shifts, because row 0 would otherwise be shifted by 64.
            let landed_far = (leaving >> 1 >> (shifts ^ 63)) & far_block.stones;
            let merged = near.four_rows(simd, first) | landed_near;
            merged.store_slice(&mut near.0[first..first + 4]);
            landed_far.store_slice(&mut self.0[first..first + 4]);

            any_near |= landed_near;
            any_far |= landed_far;
            (previous, rows) = (rows, next);
        }
        [union(any_near) != 0, union(any_far) != 0]
    }
}

#[inline(always)]
fn union<S: Simd>(words: u64x4<S>) -> u64 {
    words[0] | words[1] | words[2] | words[3]
}

/// For each of four rows, where the frog can leave by its jump: the row ORed with its neighbours.
#[inline(always)]
fn leaving<S: Simd>(previous: u64x4<S>, rows: u64x4<S>, next: u64x4<S>) -> u64x4<S> {
    previous.slide::<3>(rows) | rows | rows.slide::<1>(next)
}

#[inline(always)]
fn shifts<S: Simd>(simd: S, first: usize) -> u64x4<S> {
    u64x4::from_slice(simd, &[0, 1, 2, 3]) + first as u64
}

const FORWARD: [u64; 64] = {
    let mut rows = [u64::MAX; 64];
    rows[0] = 0;
    rows
};
