//! What can be measured over all the routes to a state.

use dashu_int::UBig;

use crate::count::add_modulo;

pub(in crate::jump) trait Measure: Copy {
    type Value: Clone;
    /// That of a state with no route to it.
    const NONE: Self::Value;

    fn start(self) -> Self::Value;
    /// That of two sets of routes together.
    fn either(self, some: Self::Value, others: &Self::Value) -> Self::Value;
    /// That of the same routes, one jump longer.
    fn jumped(self, value: Self::Value) -> Self::Value {
        value
    }
}

/// The fewest jumps. A river has too few stones for them to overflow.
#[derive(Clone, Copy)]
pub(super) struct Fewest;

impl Measure for Fewest {
    type Value = u32;
    const NONE: u32 = u32::MAX / 2;

    fn start(self) -> u32 {
        0
    }

    #[inline(always)]
    fn either(self, some: u32, others: &u32) -> u32 {
        some.min(*others)
    }

    #[inline(always)]
    fn jumped(self, jumps: u32) -> u32 {
        jumps + 1
    }
}

/// How many routes there are.
#[derive(Clone, Copy)]
pub(in crate::jump) struct Routes;

impl Measure for Routes {
    type Value = UBig;
    const NONE: UBig = UBig::ZERO;

    fn start(self) -> UBig {
        UBig::ONE
    }

    fn either(self, some: UBig, others: &UBig) -> UBig {
        some + others
    }
}

#[derive(Clone, Copy)]
pub(in crate::jump) struct RoutesModulo(pub(in crate::jump) u64);

impl Measure for RoutesModulo {
    type Value = u64;
    const NONE: u64 = 0;

    fn start(self) -> u64 {
        1 % self.0
    }

    #[inline(always)]
    fn either(self, some: u64, others: &u64) -> u64 {
        add_modulo(some, *others, self.0)
    }
}
