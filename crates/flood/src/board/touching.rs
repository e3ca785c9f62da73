//! Which cells of a board touch, and so which can be reached from the start.

use super::{Board, Color};
use crate::{BoardError, Neighbors, Rules};

impl Board {
    /// The cells that touch one, which are never holes. A narrow wrapping board can repeat a cell,
    /// or yield the cell itself.
    ///
    /// It is written to be inlined whole. With iterator adapters, a rule of thumb on a million
    /// cells took 40% longer.
    #[inline(always)]
    pub(crate) fn touching(&self, cell: usize) -> impl Iterator<Item = usize> {
        let width = self.width as isize;
        let cells = self.cells.len() as isize;
        let wrap = self.rules.wrap;
        let (row, column) = (cell as u32 / self.width as u32, cell as u32 % self.width as u32);
        let (offsets, listed) = match &self.edges {
            Some(edges) => (&[][..], edges.neighbors(cell)),
            None => (self.offsets(row as usize, column as usize), &[][..]),
        };
        let column = column as isize;
        let row_start = cell as isize - column;
        let within = move |at: isize, size: isize| match at {
            _ if (0..size).contains(&at) => Some(at),
            _ => wrap.then(|| at.rem_euclid(size)),
        };
        let has_holes = self.hole.is_some();
        let (mut offsets, mut listed) = (offsets.iter(), listed.iter());
        std::iter::from_fn(
            #[inline(always)]
            move || loop {
                let other = if let Some(&(down, right)) = offsets.next() {
                    let Some(start) = within(row_start + down * width, cells) else { continue };
                    let Some(column) = within(column + right, width) else { continue };
                    (start + column) as usize
                } else {
                    *listed.next()? as usize
                };
                if !has_holes || self.cells[other] != Color::HOLE {
                    return Some(other);
                }
            },
        )
    }

    /// On a board of triangles, whether a cell points left, and so touches the one to its right.
    /// Row and column count from 0.
    ///
    /// That is so if they add up to an even number. On a board from a screenshot of KAMI 2, it is
    /// so if they add up to an odd one.
    pub fn points_left(&self, row: usize, column: usize) -> bool {
        (row + column).is_multiple_of(2) != self.is_mirrored
    }

    /// The same board, with each triangle pointing the other way if `is_mirrored`, as on KAMI 2's
    /// screen. Other shapes have no mirror image, and stay as they are.
    #[must_use]
    pub fn with_mirrored_triangles(self, is_mirrored: bool) -> Self {
        Self { is_mirrored: is_mirrored && self.rules.neighbors == crate::Neighbors::Three, ..self }
    }

    /// The row and column offsets of the places that touch one.
    fn offsets(&self, row: usize, column: usize) -> &'static [(isize, isize)] {
        self.rules.neighbors.offsets(row, column + usize::from(self.is_mirrored))
    }

    /// Refuses rules under which the cells would not fit together.
    pub(super) fn check_shape(&self, rules: Rules) -> Result<(), BoardError> {
        let is_even = |side: usize| side.is_multiple_of(2);
        let reason = match rules.neighbors {
            neighbors if self.is_graph() && (rules.wrap || neighbors != Neighbors::Four) => {
                "a graph's edges say which nodes touch, so it takes no neighbors and no wrapping"
            }
            Neighbors::Six if rules.wrap && !is_even(self.height()) => {
                "hexagons can wrap only with an even number of rows"
            }
            Neighbors::Three if rules.wrap && !(is_even(self.height()) && is_even(self.width)) => {
                "triangles can wrap only with even numbers of rows and columns"
            }
            _ => return Ok(()),
        };
        Err(BoardError::Shape { reason })
    }

    /// The first cell that no path of touching cells joins to the start, if there is one.
    pub(crate) fn unreachable_cell(&self) -> Option<usize> {
        if self.hole.is_none() && !self.is_graph() && self.rules.neighbors != Neighbors::Three {
            return None;
        }
        let mut is_met: Vec<bool> = self.cells.iter().map(|&cell| cell == Color::HOLE).collect();
        let mut pending = vec![self.start_index() as u32];
        is_met[self.start_index()] = true;
        while let Some(cell) = pending.pop() {
            for next in self.touching(cell as usize) {
                if !std::mem::replace(&mut is_met[next], true) {
                    pending.push(next as u32);
                }
            }
        }
        is_met.iter().position(|&is_met| !is_met)
    }
}
