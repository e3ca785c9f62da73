//! The search for a board that meets a request.
//!
//! It draws random boards and keeps the one closest to the request. If none meets it, that board is
//! changed a cell at a time, keeping each change that leaves it no farther away.

use std::ops::RangeInclusive;

use super::error::StudyError;
use crate::tatham_rng::TathamRng;
use crate::{Board, BoardSpec, Color};

/// The random boards drawn before the closest is changed a cell at a time. The boards of stored
/// seeds depend on this and on every draw below, so none may change.
const DRAWS: usize = 100;

/// Where boards come from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// Squares under the usual rules. The first board is the seed's own.
    Spec(BoardSpec),
    /// The shape, the rules and the colors of a board, which is also the first.
    Like(&'a Board),
}

/// How near a board comes to a request.
pub struct Grade<T> {
    /// By how many moves it falls short, or 0 if it meets the request.
    pub distance: usize,
    /// Whether its game is longer than was asked for.
    pub is_long: bool,
    pub result: T,
}

/// The result for the first board that meets a request. `grade` gives `None` for a board that will
/// not do at all, and ends a hopeless search with its error when a budget runs out.
pub fn climb<T>(
    source: Source<'_>,
    seed: &[u8],
    grade: impl Fn(Board) -> Result<Option<Grade<T>>, StudyError>,
) -> Result<T, StudyError> {
    let mut rng = TathamRng::new(seed);
    let mut cells = source.first(&mut rng);
    let mut closest = grade(source.paint(&cells))?;
    let mut tries = 0;
    loop {
        if let Some(found) = closest.take_if(|grade| grade.distance == 0) {
            return Ok(found.result);
        }
        tries += 1;
        let next = match &closest {
            Some(closest) if tries >= DRAWS => source.change(&cells, closest.is_long, &mut rng),
            _ => source.draw(&mut rng),
        };
        let most = closest.as_ref().map_or(usize::MAX, |closest| closest.distance);
        if let Some(graded) = grade(source.paint(&next))?.filter(|own| own.distance <= most) {
            cells = next;
            closest = Some(graded);
        }
    }
}

/// By how many moves a par misses those asked for, and whether it is too long.
pub fn miss(par: usize, wanted: Option<&RangeInclusive<usize>>) -> (usize, bool) {
    let (least, most) = wanted.map_or((par, par), |pars| (*pars.start(), *pars.end()));
    (least.saturating_sub(par) + par.saturating_sub(most), par > most)
}

/// The pars asked for in words, if none of them lies between 1 and `most`.
pub fn impossible_par(pars: &RangeInclusive<usize>, most: usize) -> Option<String> {
    let (&first, &last) = (pars.start(), pars.end());
    let text = if first == last { first.to_string() } else { format!("{first} to {last}") };
    (first.max(1) > last.min(most)).then_some(text)
}

/// Refuses a par that plainly no board like this one can have.
pub fn check_par(like: &Board, pars: Option<&RangeInclusive<usize>>) -> Result<(), StudyError> {
    let cells = like.cell_count();
    let cause = match pars.and_then(|pars| impossible_par(pars, cells)) {
        _ if like.colors().len() < 2 => "a new board needs at least two colors".into(),
        Some(par) => format!("no board of {cells} cells has a par of {par}"),
        None => return Ok(()),
    };
    Err(StudyError::Impossible(cause))
}

impl Source<'_> {
    fn first(self, rng: &mut TathamRng) -> Vec<u16> {
        match self {
            Self::Spec(spec) => spec.draw(rng),
            Self::Like(board) => board.cells().iter().map(|color| color.0).collect(),
        }
    }

    fn draw(self, rng: &mut TathamRng) -> Vec<u16> {
        match self {
            Self::Spec(spec) => spec.draw(rng),
            Self::Like(board) => board.draw(rng),
        }
    }

    fn paint(self, cells: &[u16]) -> Board {
        match self {
            Self::Spec(spec) => spec.paint(cells),
            Self::Like(board) => board.paint(cells),
        }
    }

    /// Repaints one cell: like a neighbor to shorten the game, and otherwise at random.
    fn change(self, cells: &[u16], shorten: bool, rng: &mut TathamRng) -> Vec<u16> {
        let mut cells = cells.to_vec();
        let at = rng.below(cells.len());
        let (beside, colors) = match self {
            Self::Spec(spec) => {
                let step = [1, spec.width][rng.below(2)];
                let ends = [at.saturating_sub(step), (at + step).min(cells.len() - 1)];
                (ends[rng.below(2)], spec.colors)
            }
            Self::Like(_) if cells[at] == Color::HOLE.0 => return cells,
            Self::Like(board) => {
                let touching: Vec<usize> = board.touching(at).chain([at]).collect();
                (touching[rng.below(touching.len())], board.colors().len())
            }
        };
        cells[at] = if shorten { cells[beside] } else { rng.below(colors) as u16 };
        cells
    }
}
