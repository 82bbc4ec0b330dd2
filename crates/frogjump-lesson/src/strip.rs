//! A small river drawn in text:
//!
//! ```text
//! ╭1─┬──2──┬──2──┬───3────╮
//! ●  ●  ~  ●  ~  ●  ○  ~  ●
//! 0  1     3     5  6     8
//! ```

use anstyle::Style;

use crate::screen::{FAINT, GOOD, Screen, WATER};

/// Stones placed in columns. Water is to scale where the width allows, and squeezed otherwise.
pub struct Strip<'a> {
    stones: &'a [u64],
    columns: Vec<usize>,
    cell: usize,
    screen: Screen,
}

impl<'a> Strip<'a> {
    /// Lays the river out on the screen, or gives `None` if it is too wide.
    pub fn fit(stones: &'a [u64], screen: Screen) -> Option<Self> {
        let cell = stones.last()?.to_string().len().max(2) + 1;
        let cells = screen.width.saturating_sub(2) / cell;
        if stones.len() > cells {
            return None;
        }
        let widths = |widest: u64| {
            stones.windows(2).map(move |pair| (pair[1] - pair[0]).min(widest) as usize)
        };
        // Gaps are narrowed until the river fits, but not below 2 cells, which still show water.
        let widest = (2..=12).rev().find(|&widest| widths(widest).sum::<usize>() < cells)?;
        let mut columns = vec![0];
        for width in widths(widest) {
            columns.push(columns[columns.len() - 1] + width * cell);
        }
        Some(Self { stones, columns, cell, screen })
    }

    /// The hops of `route`, each labelled with its length.
    pub fn arcs(&self, route: &[u64]) -> String {
        let hops = route.windows(2).map(|hop| self.span(hop[0], hop[1]));
        self.screen.paint(GOOD, format!("╭{}╮", hops.collect::<Vec<_>>().join("┬")))
    }

    /// A single hop, which may start on any stone.
    pub fn one_arc(&self, from: u64, to: u64, style: Style) -> String {
        " ".repeat(self.column(from))
            + &self.screen.paint(style, format!("╭{}╮", self.span(from, to)))
    }

    fn span(&self, from: u64, to: u64) -> String {
        format!("{:─^width$}", to - from, width = self.column(to) - self.column(from) - 1)
    }

    fn column(&self, stone: u64) -> usize {
        self.columns[self.stones.partition_point(|&other| other < stone)]
    }

    /// Stones and water. The stones that are `used` are filled in, and `⋯` marks a squeezed gap.
    pub fn surface(&self, used: impl Fn(u64) -> bool) -> String {
        let mut cells = Vec::new();
        let mut before = self.stones[0];
        for (&stone, column) in self.stones.iter().zip(&self.columns) {
            let water = column / self.cell - cells.len();
            let is_squeezed = stone - before > water as u64 + 1;
            let mark = |cell: usize| if is_squeezed && cell == water / 2 { '⋯' } else { '~' };
            cells.extend((0..water).map(|cell| self.screen.paint(WATER, mark(cell))));
            before = stone;
            let (style, mark) = if used(stone) { (GOOD, '●') } else { (FAINT, '○') };
            cells.push(self.screen.paint(style, mark));
        }
        cells.join(&" ".repeat(self.cell - 1))
    }

    pub fn positions(&self) -> String {
        self.labels(|index| self.stones[index].to_string())
    }

    /// A line with `label(index)` under each stone.
    pub fn labels(&self, label: impl Fn(usize) -> String) -> String {
        let columns = self.columns.iter().enumerate();
        let line = columns.fold(String::new(), |line, (index, &column)| {
            format!("{line:column$}{}", label(index))
        });
        line.trim_end().to_owned()
    }
}
