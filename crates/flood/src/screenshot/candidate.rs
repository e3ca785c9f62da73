//! A rectangle of tiles on one grid, which may be the board.

use super::grid::{Axis, Bounds, DIRECTIONS, Direction, Grid, Lines, Sample, Seam};
use super::pixels::{Pixels, distance, is_dull};
use super::{background, buttons};
use crate::shade::Rgb;

/// A board's width and height in cells.
pub type Size = (usize, usize);

/// The closest that fitted lines may be, in pixels. A cell any smaller has no pixel of its own.
const LEAST_SPACING: f64 = 3.0;

/// The most colors that are listed, which bounds the time that a photograph takes.
const MAX_LISTED_COLORS: usize = 64;

/// How many of a board's cells may be in doubt before it is not worth correcting them.
pub fn most_doubtful_cells(cells: usize) -> usize {
    (1 + cells / 16).min(24)
}

/// A reason not to trust a candidate.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Defect {
    /// Counted from 1.
    #[error("the cell in row {row}, column {column} is covered or unclear")]
    Covered { row: usize, column: usize },
    #[error("its outer cells cannot be told from the background")]
    UnclearMargin,
    #[error("it seems to go on past its edge, cut off or covered")]
    CutOff,
    #[error("its colors are only small spots on gray tiles")]
    Spots,
    #[error("its cells do not line up")]
    Uneven,
    #[error("there is a second board")]
    SecondBoard,
}

pub struct Candidate {
    pub grid: Grid,
    pub bounds: Bounds,
    /// For each cell of the grid.
    pub is_tile: Vec<bool>,
    /// The few cells within the bounds that are taken for covered tiles, once holes are filled.
    pub covered: Vec<usize>,
    /// Whether tiles that touch it were left out of the bounds.
    pub has_stray_tiles: bool,
    /// The sides from which buttons were left out.
    pub button_sides: Vec<Direction>,
    /// For each axis, the seams between the tiles within the bounds.
    pub seams: [Vec<Seam>; 2],
    /// Whether it has the size that the user gave, which settles where it ends.
    pub has_given_size: bool,
    /// Whether its outer cells could be a frame or a title bar as well as tiles.
    pub has_unclear_margin: bool,
    /// Whether the grid holds another full rectangle of tiles that is not much smaller.
    pub has_second_board: bool,
    /// The search fills this in, once the lines are fitted.
    pub defect: Option<Defect>,
}

/// A rectangle's outer row or column on one side, and the rest of it.
pub fn split_off(bounds: &Bounds, (axis, way): Direction) -> (Bounds, Bounds) {
    let mut side = bounds.clone();
    let mut rest = bounds.clone();
    if way < 0 {
        rest[axis].start += 1;
        side[axis].end = rest[axis].start;
    } else {
        rest[axis].end -= 1;
        side[axis].start = rest[axis].end;
    }
    (side, rest)
}

impl Candidate {
    /// The largest patch of tiles that has more than one color, if there is any.
    pub fn new(pixels: &Pixels, grid: Grid, size: Option<Size>) -> Option<Self> {
        let is_tile = background::tiles(pixels, &grid);
        let mut patches = background::patches(&grid, |cell| is_tile[cell], |_, _, _| true);
        patches
            .retain(|patch| !patch.iter().all(|&cell| grid.has_color(cell, grid.color(patch[0]))));
        patches.sort_by_key(Vec::len);
        let largest = patches.pop()?;
        // Anything under 3x3, or under a third of the largest, may be a row of buttons.
        let has_second_board = patches.last().is_some_and(|other| {
            let is_full = other.len() == grid.cells_in(&grid.bounds_of(other)).count();
            is_full && other.len() >= 9 && 3 * other.len() >= largest.len()
        });
        let mut candidate = Self {
            bounds: grid.bounds_of(&largest),
            grid,
            is_tile,
            covered: Vec::new(),
            has_stray_tiles: false,
            button_sides: Vec::new(),
            seams: Default::default(),
            has_given_size: false,
            has_unclear_margin: false,
            has_second_board,
            defect: None,
        };
        candidate.drop_stray_tiles();
        if Some(candidate.size()) != size {
            (candidate.bounds, candidate.button_sides) =
                buttons::bounds_without(&candidate, pixels);
        }
        candidate.has_unclear_margin = Some(candidate.size()) != size && !candidate.drop_margin();
        candidate.has_given_size =
            size.is_some_and(|size| candidate.size() == size || candidate.grow_to(size));
        candidate.find_seams(pixels);
        Some(candidate)
    }

    pub fn is_sound(&self) -> bool {
        self.defect.is_none()
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        let seams = self.seams.iter().map(|seams| size_of::<Seam>() * seams.capacity());
        size_of_val(&self.grid.cells[..]) + self.is_tile.len() + seams.sum::<usize>()
    }

    pub fn size(&self) -> Size {
        (self.bounds[0].len(), self.bounds[1].len())
    }

    /// The lesser of its width and its height.
    pub fn shorter_side(&self) -> usize {
        self.bounds[0].len().min(self.bounds[1].len())
    }

    pub fn cell_count(&self) -> usize {
        self.bounds[0].len() * self.bounds[1].len()
    }

    /// Its cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = usize> + use<> {
        self.grid.cells_in(&self.bounds)
    }

    /// The samples of those of its cells that have one color.
    pub fn samples(&self) -> Vec<Sample> {
        self.cells().filter_map(|cell| self.grid.cells[cell]).collect()
    }

    /// The share of its cells that have one color.
    pub fn clear_share(&self) -> f64 {
        self.samples().len() as f64 / self.cell_count() as f64
    }

    /// The side of a square as large as a cell, in pixels.
    pub fn cell_side(&self) -> f64 {
        (self.grid.axes[0].spacing * self.grid.axes[1].spacing).sqrt()
    }

    /// The pixels that its tiles cover.
    pub fn area(&self) -> f64 {
        self.cells().filter(|&cell| self.is_tile[cell]).count() as f64 * self.cell_side().powi(2)
    }

    /// The share of the picture that its bounds cover.
    pub fn share_of(&self, pixels: &Pixels) -> f64 {
        self.cell_count() as f64 * self.cell_side().powi(2) / pixels.area()
    }

    /// Whether its cells are clearly not square.
    pub fn is_oblong(&self) -> bool {
        (self.grid.axes[0].spacing / self.grid.axes[1].spacing).ln().abs() > 0.15
    }

    /// The length of all its seams in pixels, which measures how much of the picture it explains.
    pub fn seam_length(&self) -> f64 {
        let [across, down] = self.seams.each_ref().map(|seams| seams.len() as f64);
        let length = across * self.grid.axes[1].spacing + down * self.grid.axes[0].spacing;
        // Thin slices of tiles find a long seam at each bevel, which must not outweigh the tiles.
        length.min((across + down) * self.cell_side())
    }

    /// The distinct colors of its cells that are not dull, and so are no background's.
    pub fn vivid_colors(&self) -> Vec<Rgb> {
        self.distinct_colors(self.cells(), |color| !is_dull(color))
    }

    /// The distinct colors of some cells that pass a test.
    pub fn distinct_colors(
        &self,
        cells: impl Iterator<Item = usize>,
        is_wanted: fn(Rgb) -> bool,
    ) -> Vec<Rgb> {
        let mut colors: Vec<Rgb> = Vec::new();
        for color in cells.filter_map(|cell| self.grid.color(cell)) {
            if is_wanted(color)
                && colors.len() < MAX_LISTED_COLORS
                && colors.iter().all(|&known| distance(known, color) > self.grid.tolerance)
            {
                colors.push(color);
            }
        }
        colors
    }

    /// Where it lies, for a message.
    pub fn place(&self) -> String {
        let [(left, right), (top, bottom)] = self.spans();
        format!(
            "between pixels ({:.0}, {:.0}) and ({right:.0}, {bottom:.0})",
            left.max(0.0),
            top.max(0.0)
        )
    }

    pub fn spans(&self) -> [(f64, f64); 2] {
        [0, 1].map(|axis| self.span(axis))
    }

    /// Where it starts and ends on an axis, in pixels.
    fn span(&self, axis: usize) -> (f64, f64) {
        let at = |line: usize| self.grid.axes[axis].at(line as f64);
        (at(self.bounds[axis].start), at(self.bounds[axis].end))
    }

    /// Lines that fit its seams better, if they move one of its sides by over 3% of a cell.
    pub fn refitted(&self) -> Option<Lines> {
        let lines = [0, 1].map(|axis| self.grid.axes[axis].fitted(&self.seams[axis]));
        let moves = |axis: usize, line: usize| {
            let shift = lines[axis].at(line as f64) - self.grid.axes[axis].at(line as f64);
            shift.abs() > 0.03 * lines[axis].spacing
        };
        let is_better = (0..2)
            .any(|axis| moves(axis, self.bounds[axis].start) || moves(axis, self.bounds[axis].end));
        (is_better && lines.iter().all(|axis| axis.spacing >= LEAST_SPACING)).then_some(lines)
    }

    /// The lines that cut a sound candidate into a larger size, if each cell divides evenly.
    pub fn divided_into(&self, (width, height): Size) -> Option<Lines> {
        let lines = [(0, width), (1, height)].map(|(axis, cells)| {
            let (start, end) = self.span(axis);
            Axis { origin: start, spacing: (end - start) / cells as f64 }
        });
        let (own_width, own_height) = self.size();
        let divides = width > own_width
            && height > 0
            && width.is_multiple_of(own_width)
            && height.is_multiple_of(own_height);
        (self.is_sound() && divides && lines.iter().all(|axis| axis.spacing >= LEAST_SPACING))
            .then_some(lines)
    }

    /// If its seams lie only around blocks of several cells, the lines around those blocks.
    pub fn coarser(&self) -> Option<Lines> {
        /// Oblong tiles are rare, so it takes this many seams on each axis to believe in them.
        const SEAMS_FOR_OBLONG: usize = 20;
        let fits = |axis: usize, block: usize| {
            let is_on_block =
                |seam: &Seam| (seam.line - self.bounds[axis].start).is_multiple_of(block);
            self.bounds[axis].len().is_multiple_of(block)
                && self.seams[axis].iter().all(is_on_block)
        };
        let may_be_oblong = self.seams.iter().all(|seams| seams.len() >= SEAMS_FOR_OBLONG);
        let blocks = [0, 1].map(|axis| {
            let is_block =
                |&block: &usize| fits(axis, block) && (may_be_oblong || fits(1 - axis, block));
            (1..=self.bounds[axis].len()).rfind(is_block).unwrap_or(1)
        });
        let axis = |axis: usize| Axis {
            origin: self.span(axis).0,
            spacing: blocks[axis] as f64 * self.grid.axes[axis].spacing,
        };
        (blocks != [1; 2]).then(|| [axis(0), axis(1)])
    }

    /// Its bounds, less one outer row or column after another while their cells pass a test.
    fn bounds_without(&self, is_extra: impl Fn(&[usize]) -> bool) -> Bounds {
        let shrink = |bounds: &Bounds| {
            let directions = DIRECTIONS.into_iter().filter(|&(axis, _)| bounds[axis].len() > 1);
            let mut splits = directions.map(|direction| split_off(bounds, direction));
            splits.find(|(side, _)| is_extra(&self.grid.cells_in(side).collect::<Vec<_>>()))
        };
        let mut bounds = self.bounds.clone();
        while let Some((_, rest)) = shrink(&bounds) {
            bounds = rest;
        }
        bounds
    }

    /// Drops sides of which at most a quarter are tiles: buttons that happen to lie on the grid.
    fn drop_stray_tiles(&mut self) {
        let bounds = self.bounds_without(|side| {
            4 * side.iter().filter(|&&cell| self.is_tile[cell]).count() <= side.len()
        });
        self.has_stray_tiles = bounds != self.bounds;
        self.bounds = bounds;
    }

    /// Drops a margin of one color that happens to end on the grid's lines. Returns `false` if
    /// there are sides of one color that could be either a margin or tiles.
    fn drop_margin(&mut self) -> bool {
        for direction in DIRECTIONS {
            let corner = self.grid.cells_in(&split_off(&self.bounds, direction).0).next();
            let Some(color) = corner.and_then(|cell| self.grid.color(cell)) else { continue };
            let is_margin = |cell: usize| self.grid.has_color(cell, Some(color));
            let core = self.bounds_without(|side| side.iter().all(|&cell| is_margin(cell)));
            if core == self.bounds {
                continue;
            }
            let is_frame = (0..2).all(|axis| {
                core[axis].start > self.bounds[axis].start && core[axis].end < self.bounds[axis].end
            });
            let is_also_inside = self.grid.cells_in(&core).any(is_margin);
            // The smaller what is left, the likelier that a side has one color by chance.
            let side = core[0].len().min(core[1].len());
            let is_dull = is_dull(color);
            if !is_also_inside && (is_dull && side >= 2 || is_frame && side >= 3) {
                self.bounds = core;
            } else if side >= 4 && (!is_also_inside || is_dull || is_frame) {
                // It may be a title bar, or a background in one of the tiles' colors.
                return false;
            }
        }
        true
    }

    /// Takes in tiles that look like the background, if there is just one way to reach a size.
    fn grow_to(&mut self, (width, height): Size) -> bool {
        let core = self.bounds_without(|side| {
            let mut colors = side.iter().filter_map(|&cell| self.grid.color(cell));
            let Some(first) = colors.clone().next() else { return true };
            colors.all(|color| is_dull(color) || distance(color, first) <= self.grid.tolerance)
        });
        // The only range of this length that holds the core and lies within the grid.
        let only_range = |axis: usize, length: usize| {
            let earliest = core[axis].end.saturating_sub(length);
            let latest = self.grid.size[axis].checked_sub(length)?.min(core[axis].start);
            (earliest == latest).then(|| earliest..earliest + length)
        };
        let Some((columns, rows)) = only_range(0, width).zip(only_range(1, height)) else {
            return false;
        };
        self.bounds = [columns, rows];
        self.cells().for_each(|cell| self.is_tile[cell] = self.grid.cells[cell].is_some());
        true
    }

    pub fn find_seams(&mut self, pixels: &Pixels) {
        self.seams = [0, 1].map(|axis| self.seams_on(pixels, axis));
    }

    fn seams_on(&self, pixels: &Pixels, axis: usize) -> Vec<Seam> {
        let seam = |cell: usize| {
            let next = self.grid.neighbor(cell, (axis, 1))?;
            let are_tiles = self.is_tile[cell] && self.is_tile[next];
            (are_tiles && !self.grid.runs_on(pixels, cell, next, axis))
                .then(|| self.grid.seam(pixels, cell, axis))?
        };
        let (_, all_but_last) = split_off(&self.bounds, (axis, 1));
        self.grid.cells_in(&all_but_last).filter_map(seam).collect()
    }
}
