//! The page's new games: on any shape, with holes, and with free moves.
//!
//! Random cells make a poor level for free moves, with hundreds of patches and a par that is hard
//! to prove. So a level is cut into *areas*: each cell belongs to the nearest of some random points,
//! and each area gets one color. Holes are areas too.

use bestplay_flood::session::Session;
use fastrand::Rng;

use super::board::{Board, HOLE, Shape};
use super::game::Game;
use super::{Dealer, SavedGame};
use crate::{Error, Result, Settings};

/// Enough for a level that takes some thought, and is proved at once.
const DEFAULT_AREAS: usize = 30;

/// With a fixed start, only the holes come from areas, and this many make holes of a fair size.
const AREAS_FOR_HOLES: usize = 24;

/// One area in this many is a hole.
const AREAS_PER_HOLE: usize = 7;

/// Holes may cut a board in two, and on a thin board nearly always do.
const MAX_TRIES: usize = 200;

/// Reads the settings of [`Dealer::parse`], and `shape`, `holes`, `free`, `areas` and `target`.
/// The last is a switch here, since the color is drawn too.
pub fn deal(settings: &Settings, seed: &str) -> Result<Game> {
    let dealer = Dealer::parse(settings)?;
    let mut plain = SavedGame::of(&Game::Fixed(dealer.deal(seed)?));
    plain.best.clear();
    plain.board.shape = settings.get("shape", shape)?.flatten();
    let (is_free, has_holes) = (settings.flag("free")?, settings.flag("holes")?);
    if !is_free && !has_holes {
        return plain.open();
    }

    let areas = if is_free { settings.get("areas", areas)? } else { Some(AREAS_FOR_HOLES) };
    let hash = seed.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(257) ^ u64::from(byte));
    let mut rng = Rng::with_seed(hash);
    for _ in 0..MAX_TRIES {
        let mut board = plain.board.clone();
        paint(&mut board, areas.unwrap_or(DEFAULT_AREAS), is_free, has_holes, &mut rng);
        let Ok(puzzle) = board.open() else { continue };
        let opening = puzzle.board();
        // A session with a fixed start refuses a board that is in several parts.
        if opening.colors().len() < 2 || Session::new(&puzzle).is_err() {
            continue;
        }
        if is_free {
            let target = rng.choice(opening.colors()).map(|color| opening.label(color));
            board =
                board.with_free_moves(target.filter(|_| settings.flag("target").unwrap_or(false)));
        }
        return SavedGame { board, ..plain }.open();
    }
    Err(Error::invalid("no board of this size has room for holes; make it larger, or do without"))
}

/// Cuts the board into areas, makes holes of some, and if `is_free` gives each other one a color.
fn paint(board: &mut Board, areas: usize, is_free: bool, has_holes: bool, rng: &mut Rng) {
    let mut cells: Vec<usize> = (0..board.cells.len()).collect();
    rng.shuffle(&mut cells);
    let points = &cells[..areas.min(cells.len())];
    let holes = if has_holes { points.len().div_ceil(AREAS_PER_HOLE) } else { 0 };
    // Rows of hexagons and of triangles lie closer together than their columns.
    let row_height = match board.shape {
        None => 1.0,
        Some(Shape::Hexagons) => 0.866,
        Some(Shape::Triangles | Shape::MirroredTriangles) => 0.577,
    };
    let width = board.width;
    let distance = |a: usize, b: usize| {
        let down = row_height * (a / width).abs_diff(b / width) as f64;
        down.hypot((a % width).abs_diff(b % width) as f64)
    };
    for (at, cell) in board.cells.iter_mut().enumerate() {
        let distances = points.iter().map(|&point| distance(at, point)).enumerate();
        let (area, _) = distances.min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is an area");
        if area < holes {
            *cell = HOLE;
        } else if is_free {
            *cell = (area % board.labels.len()) as isize;
        }
    }
}

fn shape(text: &str) -> Result<Option<Shape>> {
    match text {
        "squares" => Ok(None),
        "hexagons" => Ok(Some(Shape::Hexagons)),
        "triangles" => Ok(Some(Shape::Triangles)),
        _ => Err(Error::invalid("expected squares, hexagons or triangles")),
    }
}

fn areas(text: &str) -> Result<usize> {
    let areas = text.trim().parse().ok().filter(|areas| (4..=500).contains(areas));
    areas.ok_or_else(|| Error::invalid("expected a number from 4 to 500"))
}
