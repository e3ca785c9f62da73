//! The graph that every solver works on. It has a node for each *region*, a connected patch of one
//! color, and an edge between regions that touch.

use std::ops::Range;

use crate::{Board, Color};

/// A region's number. The start is 0, and numbers rise with distance from it.
pub(crate) type Region = u32;

/// The region of a hole.
pub(crate) const NONE: Region = Region::MAX;

#[derive(Clone)]
pub(crate) struct Regions {
    colors: Vec<u16>,
    /// Region `r`'s neighbors are `edges[offsets[r]..offsets[r + 1]]`.
    offsets: Vec<u32>,
    edges: Vec<Region>,
    /// How many regions of each color there are besides the start.
    counts_by_color: Vec<u32>,
}

impl Regions {
    pub fn new(board: &Board) -> Self {
        Self::with_cells(board).0
    }

    /// The graph, and the region of each cell. Regions that the start cannot reach come last, one
    /// *island* after another: a set of regions that touch each other and no more.
    pub fn with_cells(board: &Board) -> (Self, Vec<Region>) {
        let cells = board.cells();

        // Label the cells breadth first. `members` lists them region by region.
        let mut region_of = vec![NONE; cells.len()];
        let mut members: Vec<u32> = Vec::with_capacity(cells.len());
        let mut colors: Vec<u16> = Vec::new();
        // The last region to list each region as its neighbor.
        let mut listed_by: Vec<Region> = Vec::new();
        let mut offsets = vec![0];
        let mut edges = Vec::new();

        let mut fill = |seed: usize, region_of: &mut [u32], members: &mut Vec<u32>| {
            let region = colors.len() as Region;
            colors.push(cells[seed].0);
            region_of[seed] = region;
            let mut next = members.len();
            members.push(seed as u32);
            while let Some(&cell) = members.get(next) {
                next += 1;
                for other in board.touching(cell as usize) {
                    if cells[other] == cells[seed] && region_of[other] == NONE {
                        region_of[other] = region;
                        members.push(other as u32);
                    }
                }
            }
        };

        fill(board.start_index(), &mut region_of, &mut members);
        listed_by.push(NONE);
        let mut seeds = (0..cells.len()).filter(|&cell| cells[cell] != Color::HOLE);
        for at in 0..board.cell_count() {
            if at == members.len() {
                let seed = seeds.find(|&cell| region_of[cell] == NONE).expect("a cell is left");
                fill(seed, &mut region_of, &mut members);
                listed_by.push(NONE);
            }
            let cell = members[at] as usize;
            let region = region_of[cell];
            if region as usize == offsets.len() {
                offsets.push(edges.len() as u32);
            }
            for other in board.touching(cell) {
                if region_of[other] == NONE {
                    fill(other, &mut region_of, &mut members);
                    listed_by.push(NONE);
                }
                let neighbor = region_of[other];
                if neighbor != region && listed_by[neighbor as usize] != region {
                    listed_by[neighbor as usize] = region;
                    edges.push(neighbor);
                }
            }
        }
        offsets.push(edges.len() as u32);

        let mut counts_by_color = vec![0; board.colors().len()];
        for &color in &colors[1..] {
            counts_by_color[usize::from(color)] += 1;
        }
        (Self { colors, offsets, edges, counts_by_color }, region_of)
    }

    /// A graph to be filled by [`Self::push`].
    pub fn empty(colors: usize) -> Self {
        Self {
            colors: Vec::new(),
            offsets: vec![0],
            edges: Vec::new(),
            counts_by_color: vec![0; colors],
        }
    }

    /// Adds the next region. Each edge must be given from both ends.
    pub fn push(&mut self, color: usize, neighbors: impl IntoIterator<Item = Region>) {
        self.counts_by_color[color] += u32::from(!self.colors.is_empty());
        self.colors.push(color as u16);
        self.edges.extend(neighbors);
        self.offsets.push(self.edges.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.colors.len()
    }

    /// The number of edges, each counted once from each end.
    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub fn color_count(&self) -> usize {
        self.counts_by_color.len()
    }

    /// How many regions of each color there are besides the start.
    pub fn counts_by_color(&self) -> &[u32] {
        &self.counts_by_color
    }

    /// The regions of each island. They must be numbered as [`Self::with_cells`] does.
    pub fn islands(&self) -> Vec<Range<Region>> {
        let is_first = |&region: &Region| self.neighbors(region).iter().all(|&next| next > region);
        let firsts: Vec<Region> = (0..self.len() as Region).filter(is_first).collect();
        let ends = firsts[1..].iter().copied().chain([self.len() as Region]);
        firsts.iter().zip(ends).map(|(&first, end)| first..end).collect()
    }

    /// Each region's distance, in edges, from the nearest of `sources`.
    pub fn distances_from(&self, mut sources: Vec<Region>) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.len()];
        sources.iter().for_each(|&region| distances[region as usize] = 0);
        self.breadth_first(&mut sources, &mut distances);
        distances
    }

    /// A breadth-first search from the regions in `queue`, whose distances must be set and
    /// equal. It appends each region that it finds with a distance of `u32::MAX`, and sets
    /// that distance.
    pub fn breadth_first(&self, queue: &mut Vec<Region>, distances: &mut [u32]) {
        let mut is_met: Vec<bool> = distances.iter().map(|&own| own != u32::MAX).collect();
        let mut buffer = Vec::new();
        let mut front = 0..queue.len();
        queue.reserve(self.len() - queue.len());
        while !front.is_empty() {
            let farther = distances[queue[front.start] as usize] + 1;
            let found = self.meet_neighbors(&queue[front.clone()], &mut is_met, &mut buffer);
            found.iter().for_each(|&region| distances[region as usize] = farther);
            queue.extend_from_slice(found);
            front = front.end..queue.len();
        }
    }

    /// The neighbors of each of these regions in turn, put into `buffer`.
    pub fn all_neighbors<'a>(
        &self,
        regions: &[Region],
        buffer: &'a mut Vec<Region>,
    ) -> &'a mut [Region] {
        concatenate::<_, 8>(&self.edges, regions.iter().map(|&at| self.edges_of(at)), buffer)
    }

    /// Marks the neighbors of these regions as met, and returns those that were not. It makes three
    /// simple passes, which the CPU runs about three times as fast as one loop that does it all.
    pub fn meet_neighbors<'a>(
        &self,
        regions: &[Region],
        is_met: &mut [bool],
        buffer: &'a mut Vec<Region>,
    ) -> &'a [Region] {
        const WAS_MET: Region = 1 << 31;
        let found = self.all_neighbors(regions, buffer);
        for next in found.iter_mut() {
            *next |= WAS_MET * Region::from(std::mem::replace(&mut is_met[*next as usize], true));
        }
        let mut len = 0;
        for at in 0..found.len() {
            let next = found[at];
            found[len] = next;
            len += usize::from(next < WAS_MET);
        }
        &found[..len]
    }

    #[inline]
    pub fn color(&self, region: Region) -> usize {
        usize::from(self.colors[region as usize])
    }

    /// Where a region's edges lie among all the edges.
    #[inline]
    pub fn edges_of(&self, region: Region) -> Range<usize> {
        self.offsets[region as usize] as usize..self.offsets[region as usize + 1] as usize
    }

    #[inline]
    pub fn neighbors(&self, region: Region) -> &[Region] {
        &self.edges[self.edges_of(region)]
    }
}

impl Board {
    /// For each cell in reading order: the fewest patches that must be flooded to get to it from
    /// the start, its own included. That is 0 in the flood. It is `None` for a hole, and for a cell
    /// that the flood cannot reach.
    ///
    /// ```
    /// let board: bestplay_flood::Board = "abba".parse()?;
    /// assert_eq!(board.distances(), [0, 1, 1, 2].map(Some));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distances(&self) -> Vec<Option<u32>> {
        let (regions, region_of) = Regions::with_cells(self);
        let distances = regions.distances_from(vec![0]);
        let distance = |region: Region| distances.get(region as usize).copied();
        region_of.into_iter().map(|region| distance(region).filter(|&own| own < u32::MAX)).collect()
    }
}

/// Joins these ranges of `items` at the start of `buffer`, and returns the result. Copying a fixed
/// `USUAL` items from each, and keeping as many as it has, spares most ranges a branch.
#[inline(always)]
pub(crate) fn concatenate<'a, T: Copy + Default, const USUAL: usize>(
    items: &[T],
    ranges: impl Iterator<Item = Range<usize>>,
    buffer: &'a mut Vec<T>,
) -> &'a mut [T] {
    let mut len = 0;
    for range in ranges {
        let count = range.end - range.start;
        if buffer.len() < len + count + USUAL {
            buffer.resize((2 * len + count + USUAL).max(256), T::default());
        }
        match items[range.start..].first_chunk::<USUAL>() {
            Some(chunk) if count <= USUAL => buffer[len..len + USUAL].copy_from_slice(chunk),
            _ => buffer[len..len + count].copy_from_slice(&items[range]),
        }
        len += count;
    }
    &mut buffer[..len]
}
