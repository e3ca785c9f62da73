//! Making a board from a seed, if asked with a given difficulty.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use bestplay_flood::format::{Format, NoteKind, Writer};
use bestplay_flood::study::{Difficulty, Level, StudyError};
use bestplay_flood::{Board, BoardSpec, Puzzle, Rules, Solution, Start, Stop, Strategy};

use super::convert::{Converter, Written};
use super::free::FreeMove;
use super::labels::{labels, rows};
use super::text_memory;
use crate::{Budget, Error, Message, Result, Settings, records};

/// A board's *par* is the length of its shortest solution.
#[derive(Clone, Debug)]
pub struct Request {
    pub size: BoardSpec,
    /// The start, the neighbors and the wrapping of a board of that size.
    pub rules: Rules,
    /// A board whose shape, rules and colors are taken instead. See [`Request::like`].
    pub like: Option<Board>,
    /// Whether par is that of free moves. It is then always proved.
    pub free: bool,
    /// With free moves, the label that the board must end in.
    pub target: Option<String>,
    /// The format that the board will be written in.
    pub to: Format,
    /// Whether to prove par, even if no difficulty is asked for.
    pub proved: bool,
    /// Whether to prove par, and give a shortest solution too.
    pub solution: bool,
    pub par: Option<RangeInclusive<usize>>,
    pub difficulty: Option<Level>,
    /// The least number of moves that `strategy` must take beyond par.
    pub greedy_loses: Option<usize>,
    pub strategy: Strategy,
    /// The moves beyond par that a format's move limit allows.
    pub spare: Option<u16>,
}

impl Request {
    /// Reads the settings that choose a board by its difficulty, and not those for writing it.
    pub fn parse(settings: &Settings) -> Result<Self> {
        // Here `size` has the colors too, so it is not for a reader.
        let mut of_board = settings.clone();
        of_board.0.remove("size");
        let reading = super::read::Request::parse(&of_board)?;
        Ok(Self {
            size: settings.require("size", str::parse)?,
            rules: reading.rules(Rules::default()),
            like: None,
            free: reading.free,
            target: reading.target,
            to: Format::Json,
            proved: false,
            solution: settings.flag("solution")?,
            par: settings.get("par", par)?,
            difficulty: settings.get("difficulty", str::parse)?,
            greedy_loses: settings.get("greedy_loses", str::parse)?,
            strategy: settings.require("strategy", str::parse)?,
            spare: None,
        })
    }

    /// The same request, for boards with the shape, the rules and the colors of this one.
    pub fn like(self, board: Board) -> Result<Self> {
        let size = format!("{}x{}c{}", board.width(), board.height(), board.colors().len());
        let size =
            size.parse().map_err(|_| Error::invalid("a new board needs at least two colors"))?;
        Ok(Self { size, like: Some(board), ..self })
    }

    /// Whether its boards are more than rows of cells under the usual rules, and so need JSON.
    pub fn is_beyond_rows(&self) -> bool {
        let has_shape = |board: &Board| {
            board.is_graph() || board.hole_label().is_some() || board.rules() != Rules::default()
        };
        self.target.is_some()
            || self.like.as_ref().map_or(self.rules != Rules::default(), has_shape)
    }

    /// Whether the board's par must be proved.
    pub fn is_graded(&self) -> bool {
        let asks_for_difficulty =
            self.par.is_some() || self.difficulty.is_some() || self.greedy_loses.is_some();
        self.free || self.proved || self.solution || asks_for_difficulty
    }

    /// Refuses settings that conflict. [`run`] does this too.
    pub fn check(&self) -> Result<()> {
        if self.spare.is_some() && !self.to.has_limit() {
            let error = Error::invalid(format!("{} has no move limit", self.to)).about("spare");
            return Err(error.remedy("to write one", "to", Some("tatham")));
        }
        if self.free && self.greedy_loses.is_some() {
            return Err(Error::invalid("free moves have no greedy rule").about("greedy_loses"));
        } else if self.free && self.difficulty.is_some() {
            let error = Error::invalid("free moves have no levels").about("difficulty");
            return Err(error.remedy("for a harder or an easier board", "par", None));
        } else if self.free && self.to.has_limit() {
            let cause = format!("{} would give the move limit of a fixed start", self.to);
            return Err(Error::invalid(cause).remedy("for free moves", "to", Some("json")));
        }
        let start = self.like.as_ref().map_or(self.rules, Board::rules).start;
        if self.to == Format::CodeGolf && self.is_graded() && start != Start::Center {
            let cause = "a difficulty holds for one start, and code-golf starts in the center";
            return Err(Error::invalid(cause).remedy(
                "to measure it there",
                "start",
                Some("center"),
            ));
        }
        Ok(())
    }

    fn seed_board(&self, seed: &str) -> Result<Board> {
        if let Some(like) = &self.like {
            return Ok(like.recolored(seed));
        }
        let mut rules = self.rules;
        if self.to == Format::CodeGolf && rules.start == Start::default() {
            rules.start = Start::Center;
        }
        Ok(self.size.generate(seed).with_rules(rules)?)
    }

    /// A board with the target, if it has that color.
    pub fn puzzle(&self, board: Board) -> Puzzle {
        let target = self.target.as_ref().filter(|label| board.color(label).is_some());
        let with_target =
            |puzzle: Puzzle, label: &String| puzzle.with_target(label).expect("the board has it");
        target.into_iter().fold(Puzzle::new(board), with_target)
    }

    fn cannot_write(&self, mut error: Error) -> Error {
        error.0.text = format!("cannot write {} that way: {}", self.size, error.0.text);
        error
    }
}

/// Reads a par such as `15`, or a range of them such as `15-18`.
pub fn par(text: &str) -> Result<RangeInclusive<usize>> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err(Error::invalid("expected a number of moves, or a rising range such as 15-18")),
    }
}

records! {
    /// A shortest solution: colors, or free moves.
    #[serde(untagged)]
    pub enum GeneratedMoves {
        Colors(Vec<String>),
        Free(Vec<FreeMove>),
    }

    pub struct Generated {
        pub seed: String,
        pub width: usize,
        pub height: usize,
        #[serde(rename = "rows", serialize_with = "rows", skip_serializing_if = "Board::is_graph")]
        #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
        pub board: Board,
        /// The keys of the format `json` that rows alone lack, so that the record can be read back.
        #[serde(flatten)]
        #[cfg_attr(feature = "typescript", tsify(type = "Record<string, unknown>"))]
        pub beyond_rows: BTreeMap<String, serde_json::Value>,
        /// Given only if it was proved.
        pub par?: usize,
        /// The moves that the strategy of `greedy_loses` takes.
        pub strategy_length?: usize,
        /// The level that was asked for.
        pub difficulty?: String,
        /// On request.
        pub solution?: GeneratedMoves,
        #[serde(skip)]
        checked: Option<Solution>,
    }
}

/// How many boards of a size may be made at once, and written in a format if one is given. It is
/// an error if not even one fits in the memory limit.
pub fn boards_at_once(
    size: BoardSpec,
    to: Option<Format>,
    budget: &Budget,
) -> Result<NonZeroUsize> {
    let cells = size.width() * size.height();
    let label = if size.colors() <= 36 { 1 } else { size.colors().ilog10() as usize + 1 };
    let cell_text = match to {
        None => 0,
        Some(Format::Grid | Format::Lines) if label == 1 => 1,
        Some(_) => label + 3,
    };
    let text =
        to.map_or(0, |_| text_memory::needed(size.width(), size.height(), cells * cell_text));
    // A cell takes two bytes, and as much again while the board is made.
    let bytes = 2 * cells + text.max(2 * cells);
    budget.check_memory(&format!("making a board of {size}"), bytes)?;
    let fitting = NonZeroUsize::new(budget.reading_memory() / bytes).unwrap_or(NonZeroUsize::MIN);
    Ok(fitting.min(budget.threads()))
}

pub fn run(request: &Request, seed: &str, budget: &Budget) -> Result<Generated> {
    request.check()?;
    boards_at_once(request.size, None, budget)?;
    // The seed's own board shows whether the format can hold it, before any search.
    let own = request.puzzle(request.seed_board(seed)?);
    let needs_solution = Writer::new(request.to).wants_solution(&own);
    let needs_solution = needs_solution.map_err(|error| request.cannot_write(error.into()))?;

    let solver = budget.solver();
    let mut board = own.into_board();
    let (mut solution, mut par, mut strategy_length) = (None, None, None);
    let mut moves = None;
    if request.free {
        let target = request.target.as_deref();
        let made = solver.generate_free_in_range(&board, target, seed, request.par.clone());
        let solved;
        (board, solved) = made.map_err(|error| match error {
            StudyError::NotFound(Stop::TimeLimit) if request.par.is_none() => {
                let cause = "the board's par could not be proved within the time limit";
                let error = Error::from(Message::new(Stop::TimeLimit.name(), cause));
                error.remedy("for an easier board", "par", Some("6"))
            }
            _ => error.into(),
        })?;
        par = Some(solved.moves().len());
        moves = Some(GeneratedMoves::Free(FreeMove::all(&board, solved.moves())));
    } else if request.is_graded() {
        let mut difficulty = Difficulty::default();
        (difficulty.par, difficulty.max_par) =
            request.par.clone().map(RangeInclusive::into_inner).unzip();
        difficulty.level = request.difficulty;
        difficulty.loses = request.greedy_loses.map(|moves| (request.strategy.clone(), moves));
        let graded = if request.like.is_none() && request.rules == Rules::default() {
            solver.generate(request.size, seed, &difficulty)?
        } else {
            solver.generate_like(&board, seed, &difficulty)?
        };
        board = graded.board;
        moves = Some(GeneratedMoves::Colors(labels(&board, graded.optimal.moves())));
        solution = Some(graded.optimal);
        strategy_length = graded.played.map(|played| played.moves().len());
    } else if needs_solution {
        solution = Some(solver.solve(&board)?);
    }
    let proved = solution.as_ref().filter(|solution| solution.is_optimal());
    let mut beyond_rows = BTreeMap::new();
    if request.is_beyond_rows() {
        text_memory::check(&board, budget)?;
        let text = Writer::new(Format::Json).write(&request.puzzle(board.clone()), None)?.text;
        beyond_rows = serde_json::from_str(&text).unwrap_or_default();
        beyond_rows.remove("rows");
    }
    Ok(Generated {
        seed: seed.into(),
        width: board.width(),
        height: board.height(),
        board,
        beyond_rows,
        par: par.or(proved.map(|solution| solution.moves().len())),
        strategy_length,
        difficulty: request.difficulty.map(|level| level.to_string()),
        solution: moves.filter(|_| request.solution),
        checked: solution,
    })
}

impl Generated {
    /// The board in the request's format, with a move limit if that has one. The record is
    /// taken and given back, so that its board need not be copied.
    pub fn write(self, request: &Request, converter: &mut Converter) -> Result<(Self, Written)> {
        let solution = self.checked.as_ref();
        let spare = usize::from(request.spare.unwrap_or(0));
        let limit = solution.map(|solution| solution.moves().len() + spare);
        let limit = limit.filter(|_| request.to.has_limit());
        let puzzle = request.puzzle(self.board).with_move_limit(limit);
        let written = converter.write(&puzzle, solution);
        let written = written.map_err(|error| request.cannot_write(error))?;
        if self.solution.is_some()
            && written.notes.iter().any(|note| note.kind == NoteKind::Changed.name())
        {
            let cause = format!(
                "{} renames this board's colors, so the solution would not fit it",
                request.to
            );
            return Err(Error::invalid(cause).remedy("to keep the names", "to", Some("json")));
        }
        Ok((Self { board: puzzle.into_board(), ..self }, written))
    }
}
