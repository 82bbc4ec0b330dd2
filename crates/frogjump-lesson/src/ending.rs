//! How a river ends for the frog, worked out once so that no renderer has to solve anything.

use frogjump::jump::{Crossing, River};

/// The longest river that is explained or drawn.
pub const MAX_STONES: usize = 2_000;

/// A river with its answer.
pub struct Ending<'a> {
    /// The river.
    pub river: &'a River,
    /// Its answer.
    pub crossing: Crossing,
    /// The route across, or one to where the frog is stuck. Empty if the river is too long to draw.
    pub path: Vec<u64>,
}

impl<'a> Ending<'a> {
    /// Solves the river.
    pub fn solve(river: &'a River) -> Self {
        Self::new(river, river.cross())
    }

    /// Takes an answer that is already known.
    pub fn new(river: &'a River, crossing: Crossing) -> Self {
        let path = match &crossing {
            _ if river.stones().len() > MAX_STONES => Vec::new(),
            Crossing::Route(route) => route.stones().to_vec(),
            Crossing::Stuck(stuck) => {
                let reached = river.stones().partition_point(|&stone| stone <= stuck.at);
                let start = River::new(&river.stones()[..reached]).expect("it has the first stone");
                Ending::solve(&start).path
            }
        };
        Self { river, crossing, path }
    }
}
