//! The regions around a *target* region, for the pair bound (`pair_bound.rs`).

use std::sync::OnceLock;

use crate::regions::{Region, Regions};

/// The most regions in a ball. A table's time and memory grow with its square. It is enough for one
/// ball to cover half of a 70x70 board with 6 colors, which is far past any proof.
pub const MAX_REGIONS: usize = 2048;

/// Stands for a neighbor that is outside the ball.
const OUTSIDE: u16 = u16::MAX;

/// The regions within some number of edges, the *radius*, of a target.
pub struct Ball {
    /// By region of the whole board: its distance from the target, in edges.
    pub distances: Vec<u32>,
    /// Nearest first, starting with the target. Tables name a region by its index here.
    pub regions: Vec<Region>,
    /// How many of them lie within 0, 1, 2... edges, up to the radius.
    pub ends: Vec<usize>,
    /// Index `i`'s neighbors are `edges[offsets[i]..offsets[i + 1]]`.
    offsets: Vec<u32>,
    edges: Vec<u16>,
}

impl Ball {
    /// The ball of this radius, or of the largest one that has at most [`MAX_REGIONS`].
    pub fn new(graph: &Regions, target: Region, radius: usize) -> Self {
        let mut regions = vec![target];
        let mut distances = vec![u32::MAX; graph.len()];
        distances[target as usize] = 0;
        graph.breadth_first(&mut regions, &mut distances);
        let within =
            |edges| regions.partition_point(|&at| distances[at as usize] as usize <= edges);
        let ends: Vec<usize> =
            (0..=radius).map(within).take_while(|&end| end <= MAX_REGIONS).collect();
        regions.truncate(ends[ends.len() - 1]);
        regions.shrink_to_fit();

        let mut indices = vec![OUTSIDE; graph.len()];
        (0..).zip(&regions).for_each(|(index, &region)| indices[region as usize] = index);
        let mut offsets = Vec::with_capacity(regions.len() + 1);
        offsets.push(0);
        offsets.extend(regions.iter().scan(0, |end, &region| {
            *end += graph.edges_of(region).len() as u32;
            Some(*end)
        }));
        let edges = graph
            .all_neighbors(&regions, &mut Vec::new())
            .iter()
            .map(|&next| indices[next as usize])
            .collect();
        Self { distances, regions, ends, offsets, edges }
    }

    /// How many regions lie within so many edges, unless the ball does not go that far.
    pub fn within(&self, edges: usize) -> Option<usize> {
        self.ends.get(edges).copied()
    }

    /// The indices of a region's neighbors. One outside the ball has an index past them all.
    #[inline(always)]
    pub fn neighbors(&self, index: usize) -> &[u16] {
        &self.edges[self.offsets[index] as usize..self.offsets[index + 1] as usize]
    }
}

/// Each region's ball, made when it is first wanted. The same far targets come up in many pairs and
/// in every layer.
pub struct Balls<'a> {
    graph: &'a Regions,
    pub radius: usize,
    balls: Vec<OnceLock<Box<Ball>>>,
}

impl<'a> Balls<'a> {
    pub fn new(graph: &'a Regions, radius: usize) -> Self {
        Self { graph, radius, balls: (0..graph.len()).map(|_| OnceLock::new()).collect() }
    }

    pub fn of(&self, target: Region) -> &Ball {
        self.balls[target as usize]
            .get_or_init(|| Box::new(Ball::new(self.graph, target, self.radius)))
    }

    /// An upper bound on the memory once `more` further balls are made.
    pub fn bytes(&self, more: usize) -> usize {
        let made = self.balls.iter().filter(|ball| ball.get().is_some()).count();
        let each = 12 * self.graph.len() + 2 * self.graph.edge_count() + 8 * self.radius + 128;
        16 * self.graph.len() + each * (made + more).min(self.graph.len())
    }
}
