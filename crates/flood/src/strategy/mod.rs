//! The ways to solve a board, and their names.

mod advice;
mod bfs;
mod border;
mod depth_first;
mod gain;
pub(crate) mod learned;
pub(crate) mod next_moves;
mod outlook;
mod random;
mod reach;
mod rule;
mod tatham;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use self::gain::{Cells, Lookahead, Share};
pub(crate) use self::rule::DynRule;
pub use self::rule::Rule;
pub(crate) use self::tatham::tatham_length;
use crate::explanation::ExplanationBuilder;
use crate::incumbent::Tracker;
use crate::position::RegionMap;
use crate::search::{self, SearchContext};
use crate::{Board, ParseError, Position, Stop};

/// The most moves that `cells:N` and `share:N` may look ahead. It bounds their recursion; the time,
/// which grows exponentially, runs out long before on most boards.
const MAX_DEPTH: u64 = 32;
/// The widest beam that may be asked for, which keeps the arithmetic on widths from overflowing.
const MAX_WIDTH: u64 = 10_000_000;

/// How a [`Solver`](crate::Solver) looks for moves. The default is `optimal`.
///
/// Parse one of these names, or make one [from a rule](Self::from_rule) of your own.
///
/// | Name | What it does |
/// |---|---|
/// | `optimal` | Finds a shortest solution and proves it |
/// | `beam`, `beam:WIDTH` | Runs that search's beam alone, with no proof |
/// | `cells`, `cells:N` | Floods the most cells in one move, or in `N`. It is also named `greedy`. |
/// | `share`, `share:N` | Floods the largest part of what is left of a color |
/// | `reach` | Adds the most cells to the regions that touch the flood |
/// | `border` | Removes a color, or else leaves the most cells touching the flood |
/// | `tatham` | Plays as the solver in Simon Tatham's Flood does |
/// | `learned` | Scores the position after each move with weights learned from best play |
/// | `advice`, `advice:N` | Follows four pieces of advice for players, or the first `N` |
/// | `random`, `random:SEED` | Plays any color that gains a cell |
/// | `bfs`, `backtrack`, `branch-and-bound` | Plain, slow and exact |
#[derive(Clone)]
pub struct Strategy {
    name: Arc<str>,
    pub(crate) method: Method,
}

#[derive(Clone)]
pub(crate) enum Method {
    Optimal,
    /// A beam of this width, or of the default one.
    Beam(Option<usize>),
    Bfs,
    DepthFirst {
        prune: bool,
    },
    Rule(Arc<dyn DynRule>, ScoreInputs),
}

/// What a rule's scores depend on, which decides what a search for counterexamples may claim.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ScoreInputs {
    /// Only which cells share a color, so that renaming the colors or mirroring the board changes
    /// no score.
    Pattern,
    /// A random seed, so that the rule has no ties to explore.
    Chance,
    /// Anything. The rule is the caller's own, or it rounds sums whose order follows the cells'.
    Unknown,
}

impl Strategy {
    /// A strategy that plays by a rule, and is shown under this name.
    pub fn from_rule(name: &str, rule: impl Rule) -> Self {
        Self { name: name.into(), method: Method::Rule(Arc::new(rule), ScoreInputs::Unknown) }
    }

    /// Whether it always finds a shortest solution, given the time and memory.
    pub fn is_exact(&self) -> bool {
        matches!(self.method, Method::Optimal | Method::Bfs | Method::DepthFirst { .. })
    }

    pub(crate) fn is_rule(&self) -> bool {
        matches!(self.method, Method::Rule(..))
    }

    /// Whether it plays on a [`Position`], and not on the graph alone.
    fn needs_cells(&self) -> bool {
        match self.method {
            Method::Optimal | Method::Beam(_) | Method::Bfs => false,
            Method::DepthFirst { .. } | Method::Rule(..) => true,
        }
    }

    /// The board's graph, with its cells only if this strategy needs them.
    pub(crate) fn map<'a>(&self, board: &'a Board) -> RegionMap<'a> {
        if self.needs_cells() { RegionMap::new(board) } else { RegionMap::without_cells(board) }
    }

    /// The memory that it needs before it can make a move, besides the board's graph.
    pub(crate) fn bytes_per_cell(&self) -> usize {
        match self.method {
            // A caller's own rule is allowed as much as the largest built-in one.
            Method::Rule(_, ScoreInputs::Unknown) => {
                Position::BYTES_PER_CELL + outlook::Measurer::BYTES_PER_CELL
            }
            _ if self.needs_cells() => Position::BYTES_PER_CELL,
            _ => 0,
        }
    }

    /// Runs the strategy. A search improves on the tracker's first solution, and a rule replaces it
    /// with its own game. If a budget stops a rule, a greedy method finishes that game.
    pub(crate) fn run(
        &self,
        map: &RegionMap<'_>,
        context: &SearchContext<'_>,
        tracker: &mut Tracker<'_>,
        explanation: Option<&mut ExplanationBuilder<'_>>,
    ) -> Result<(), Stop> {
        let position = || Position::new(map, context.signal);
        match &self.method {
            Method::Optimal => search::optimal(context, tracker),
            Method::Beam(width) => search::beam(context, tracker, *width),
            Method::Bfs => bfs::solve(context, tracker, explanation),
            Method::DepthFirst { prune } => {
                depth_first::solve(context, tracker, position(), *prune)
            }
            Method::Rule(rule, _) => {
                let mut position = position();
                let outcome =
                    rule::play(&mut *rule.fresh(), &mut position, context.signal, explanation);
                let mut moves = position.line();
                if !position.is_finished() {
                    moves.extend(search::first_incumbent(&position.rest()).moves);
                }
                tracker.replace_moves(moves);
                tracker.add_states(position.moves().len());
                outcome
            }
        }
    }
}

impl Default for Strategy {
    fn default() -> Self {
        Self { name: "optimal".into(), method: Method::Optimal }
    }
}

impl FromStr for Strategy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        fn rule(rule: impl Rule) -> Method {
            Method::Rule(Arc::new(rule), ScoreInputs::Pattern)
        }
        let text = text.trim().to_ascii_lowercase();
        let (name, setting) = text.split_once(':').map_or((&*text, None), |(a, b)| (a, Some(b)));
        let number = |what: &str, least: u64, most: u64| {
            let number = |setting: &str| {
                setting.parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(
                    || {
                        ParseError::expected(format!(
                            "{what} from {least} to {most} after `{name}:`"
                        ))
                    },
                )
            };
            setting.map(number).transpose()
        };
        let depth = || Ok(number("a number of moves", 1, MAX_DEPTH)?.unwrap_or(1) as usize);
        let method = match (name, setting) {
            ("optimal", None) => Method::Optimal,
            ("beam", _) => Method::Beam(number("a width", 1, MAX_WIDTH)?.map(|n| n as usize)),
            ("cells" | "greedy", _) => rule(Lookahead::<Cells>::new(depth()?)),
            ("share", _) => rule(Lookahead::<Share>::new(depth()?)),
            ("reach", None) => rule(reach::Reach::default()),
            ("border", None) => rule(border::Border::default()),
            ("tatham", None) => rule(tatham::Tatham::default()),
            ("learned", None) => {
                Method::Rule(Arc::new(learned::Learned::default()), ScoreInputs::Unknown)
            }
            ("advice", _) => {
                let pieces = number("a number", 1, advice::PIECES)?.unwrap_or(advice::PIECES);
                Method::Rule(Arc::new(advice::Advice::new(pieces)), ScoreInputs::Unknown)
            }
            ("random", _) => {
                let seed = number("a seed", 0, u64::MAX)?.unwrap_or(0);
                Method::Rule(Arc::new(random::Random { seed }), ScoreInputs::Chance)
            }
            ("bfs", None) => Method::Bfs,
            ("backtrack", None) => Method::DepthFirst { prune: false },
            ("branch-and-bound", None) => Method::DepthFirst { prune: true },
            _ => {
                return Err(ParseError::expected(
                    "optimal, beam[:WIDTH], cells[:N], share[:N], reach, border, tatham, learned, \
                     advice[:N], random[:SEED], bfs, backtrack or branch-and-bound",
                ));
            }
        };
        Ok(Self { name: text.into(), method })
    }
}

/// The strategy's name.
impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl fmt::Debug for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Strategy").field(&self.name).finish()
    }
}
