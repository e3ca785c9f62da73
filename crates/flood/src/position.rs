//! A game on the graph of regions, the connected patches of one color, with moves that can be taken
//! back.

use crate::budget::StopSignal;
use crate::regions::{self, Region, Regions};
use crate::{Board, Color};

/// A board's graph of regions, and which cells belong to each.
pub(crate) struct RegionMap<'a> {
    pub board: &'a Board,
    pub regions: Regions,
    /// By cell. A hole has [`regions::NONE`].
    pub region_of: Vec<Region>,
    /// By region: the number of its cells.
    pub sizes: Vec<u32>,
}

impl<'a> RegionMap<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (regions, region_of) = Regions::with_cells(board);
        let mut sizes = vec![0; regions.len()];
        let of_cells = region_of.iter().filter(|&&region| region != regions::NONE);
        of_cells.for_each(|&region| sizes[region as usize] += 1);
        Self { board, regions, region_of, sizes }
    }

    /// A map with only the graph, for a search that never looks at cells.
    pub fn without_cells(board: &'a Board) -> Self {
        Self { board, regions: Regions::new(board), region_of: Vec::new(), sizes: Vec::new() }
    }
}

/// Where a region stands relative to the flood.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Far,
    /// Touching the flood.
    Frontier,
    Flooded,
}

/// A game in progress, as a [`Rule`](crate::Rule) sees it.
///
/// The counts are kept up to date, so each takes constant time, and trying a
/// move costs only as much as the move gains.
pub struct Position<'a> {
    map: &'a RegionMap<'a>,
    signal: &'a StopSignal,
    places: Vec<Place>,
    /// By color: the unflooded regions that touch the flood.
    waiting: Vec<Vec<Region>>,
    /// By color: the cells in `waiting`.
    gains: Vec<usize>,
    /// By color: the cells not yet flooded.
    left: Vec<usize>,
    cells_left: usize,
    /// The regions that are flooded or touch the flood, in the order met.
    reached: Vec<Region>,
    flooded: Vec<Region>,
    moves: Vec<Color>,
    /// The lengths of `reached` and `flooded` before each move.
    marks: Vec<(u32, u32)>,
}

impl<'a> Position<'a> {
    /// An upper bound on the memory that a position and a built-in rule's tables take for each
    /// cell.
    pub(crate) const BYTES_PER_CELL: usize = 64;

    pub(crate) fn new(map: &'a RegionMap<'a>, signal: &'a StopSignal) -> Self {
        let colors = map.regions.color_count();
        let mut left = vec![0; colors];
        for (region, &size) in (0..).zip(&map.sizes) {
            left[map.regions.color(region)] += size as usize;
        }
        let mut position = Self {
            map,
            signal,
            places: vec![Place::Far; map.regions.len()],
            waiting: vec![Vec::new(); colors],
            gains: vec![0; colors],
            cells_left: left.iter().sum(),
            left,
            reached: Vec::new(),
            flooded: Vec::new(),
            moves: Vec::new(),
            marks: Vec::new(),
        };
        position.reach(0);
        position.flood(map.regions.color(0));
        position
    }

    /// The board that the game began with.
    pub fn board(&self) -> &'a Board {
        self.map.board
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Color] {
        &self.moves
    }

    /// The colors that would gain a cell, in label order.
    pub fn options(&self) -> Vec<Color> {
        self.board().colors().filter(|&color| self.gain(color) > 0).collect()
    }

    /// The cells that a color would flood.
    pub fn gain(&self, color: Color) -> usize {
        self.gains[color.index()]
    }

    /// The cells of a color that are not yet flooded.
    pub fn cells_left_of(&self, color: Color) -> usize {
        self.left[color.index()]
    }

    /// The cells that are not yet flooded.
    pub fn cells_left(&self) -> usize {
        self.cells_left
    }

    /// Whether the whole board is one color.
    pub fn is_finished(&self) -> bool {
        self.cells_left == 0
    }

    /// Whether a cell, counted from 0, is flooded. Panics if it is off the board.
    pub fn is_flooded(&self, row: usize, column: usize) -> bool {
        let width = self.board().width();
        let region = self.map.region_of[row * width..][..width][column];
        region != regions::NONE && self.has_flooded(region)
    }

    /// Plays a move, calls `look`, and takes the move back.
    pub fn after<T>(&mut self, color: Color, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(color);
        let seen = look(self);
        self.undo();
        seen
    }

    /// Whether the time is up or the search was canceled. A slow rule should then
    /// return any score, which will not be used.
    pub fn should_stop(&self) -> bool {
        self.signal.check().is_err()
    }

    pub(crate) fn map(&self) -> &'a RegionMap<'a> {
        self.map
    }

    /// The colors that one move would flood entirely. Playing one is always a best move.
    pub(crate) fn removals(&self) -> impl Iterator<Item = Color> {
        let is_removed = |&color: &Color| self.gain(color) >= self.cells_left_of(color).max(1);
        self.board().colors().filter(is_removed)
    }

    pub(crate) fn has_flooded(&self, region: Region) -> bool {
        self.places[region as usize] == Place::Flooded
    }

    pub(crate) fn reached(&self) -> &[Region] {
        &self.reached
    }

    pub(crate) fn flooded(&self) -> &[Region] {
        &self.flooded
    }

    /// The flooded regions as bits, which identify the position.
    pub(crate) fn key(&self) -> Box<[u64]> {
        let mut key = vec![0; self.places.len().div_ceil(64)].into_boxed_slice();
        self.flooded.iter().for_each(|&region| key[region as usize / 64] |= 1 << (region % 64));
        key
    }

    /// The moves so far as color indices, which is how the searches keep them.
    pub(crate) fn line(&self) -> Vec<u16> {
        self.moves.iter().map(|color| color.0).collect()
    }

    pub(crate) fn play(&mut self, color: Color) {
        self.moves.push(color);
        self.marks.push((self.reached.len() as u32, self.flooded.len() as u32));
        self.flood(color.index());
    }

    /// Plays [removals](Self::removals) until there is none.
    pub(crate) fn play_removals(&mut self) {
        loop {
            let Some(color) = self.removals().next() else { return };
            self.play(color);
        }
    }

    /// Takes back the last move and returns it.
    pub(crate) fn undo(&mut self) -> Option<Color> {
        let (color, (reached, flooded)) = self.moves.pop().zip(self.marks.pop())?;
        let RegionMap { regions, sizes, .. } = self.map;
        for region in self.reached.drain(reached as usize..) {
            self.places[region as usize] = Place::Far;
            self.waiting[regions.color(region)].pop();
            self.gains[regions.color(region)] -= sizes[region as usize] as usize;
        }
        for region in self.flooded.drain(flooded as usize..) {
            self.places[region as usize] = Place::Frontier;
            self.waiting[color.index()].push(region);
            self.gains[color.index()] += sizes[region as usize] as usize;
        }
        self.left[color.index()] += self.gains[color.index()];
        self.cells_left += self.gains[color.index()];
        Some(color)
    }

    /// The graph of the unflooded regions, with the whole flood as its start region.
    pub(crate) fn rest(&self) -> Regions {
        const UNMET: Region = Region::MAX;
        let regions = &self.map.regions;
        let mut numbers = vec![UNMET; regions.len()];
        self.flooded.iter().for_each(|&region| numbers[region as usize] = 0);
        let mut queue = self.waiting.concat();
        (1..).zip(&queue).for_each(|(number, &region)| numbers[region as usize] = number);

        let mut rest = Regions::empty(regions.color_count());
        let flood = self.moves.last().map_or(regions.color(0), |color| color.index());
        rest.push(flood, 1..=queue.len() as Region);
        let mut at = 0;
        while let Some(&region) = queue.get(at) {
            at += 1;
            for &next in regions.neighbors(region) {
                if numbers[next as usize] == UNMET {
                    queue.push(next);
                    numbers[next as usize] = queue.len() as Region;
                }
            }
            let start = (self.places[region as usize] == Place::Frontier).then_some(0);
            let others = regions.neighbors(region).iter().map(|&next| numbers[next as usize]);
            rest.push(regions.color(region), start.into_iter().chain(others.filter(|&n| n != 0)));
        }
        rest
    }

    fn flood(&mut self, color: usize) {
        let gain = std::mem::take(&mut self.gains[color]);
        self.left[color] -= gain;
        self.cells_left -= gain;
        let first = self.flooded.len();
        self.flooded.append(&mut self.waiting[color]);
        for at in first..self.flooded.len() {
            let region = self.flooded[at];
            self.places[region as usize] = Place::Flooded;
            for &next in self.map.regions.neighbors(region) {
                if self.places[next as usize] == Place::Far {
                    self.reach(next);
                }
            }
        }
    }

    fn reach(&mut self, region: Region) {
        let color = self.map.regions.color(region);
        self.places[region as usize] = Place::Frontier;
        self.reached.push(region);
        self.waiting[color].push(region);
        self.gains[color] += self.map.sizes[region as usize] as usize;
    }
}
