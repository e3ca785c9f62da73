//! Drawing a board, a game on it or a strategy's solution.
//!
//! [`run`] does any search that the picture needs. [`Kind::write`] then draws it.

use std::io::Write;
use std::str::FromStr;

use bestplay_flood::render::{self, Picture};
use bestplay_flood::{Board, Color, Puzzle, Strategy, free};

use super::free::solve::FreeSolution;
use super::solve::{self, Solution};
use super::{Moves, labels::labels};
use crate::{Budget, Error, Result, Settings};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Svg,
    Png,
    Gif,
}

impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match &*text.to_ascii_lowercase() {
            "svg" => Ok(Self::Svg),
            "png" => Ok(Self::Png),
            "gif" => Ok(Self::Gif),
            _ => Err(Error::invalid("expected svg, png or gif")),
        }
    }
}

impl Kind {
    pub fn write(self, picture: &Picture<'_>, out: &mut dyn Write) -> Result<()> {
        Ok(match self {
            Self::Svg => picture.write_svg(out),
            Self::Png => picture.write_png(out),
            Self::Gif => picture.write_gif(out),
        }?)
    }
}

#[derive(Clone, Debug)]
pub struct Request {
    pub to: Kind,
    /// Whether a move repaints any patch.
    pub free: bool,
    pub moves: Option<Moves>,
    /// The strategy whose solution is shown after `moves`. If there are no `moves`, a GIF and a
    /// picture of free moves show the optimal one by default.
    pub strategy: Option<Strategy>,
    pub cell_size: Option<usize>,
    /// Whether the cells carry their labels.
    pub marks: bool,
    /// By default it says what is proved of the solution.
    pub caption: Option<String>,
}

impl Request {
    pub fn parse(settings: &Settings, moves: Option<Moves>) -> Result<Self> {
        Ok(Self {
            to: settings.require("to", str::parse)?,
            free: settings.flag("free")?,
            moves,
            strategy: settings.get("strategy", str::parse)?,
            cell_size: settings.get("cell_size", str::parse)?,
            marks: !settings.flag("no_marks")?,
            caption: settings.text("caption").map(String::from),
        })
    }

    /// Refuses settings that conflict. [`run`] does this too.
    pub fn check(&self) -> Result<()> {
        if self.free && self.moves.is_some() && self.strategy.is_some() {
            let cause = "a picture of free moves shows either the moves given or the solution";
            return Err(Error::invalid(cause).about("strategy"));
        }
        Ok(())
    }
}

/// All that a picture shows.
pub struct Drawing<'a> {
    request: &'a Request,
    board: &'a Board,
    played: Vec<Color>,
    /// The moves to list below the board.
    steps: Vec<Color>,
    free_moves: Vec<free::Move>,
    caption: String,
    /// The solution that it shows, if it shows one with a fixed start.
    pub solution: Option<Solution>,
    /// Likewise with free moves.
    pub free_solution: Option<FreeSolution>,
}

pub fn run<'a>(request: &'a Request, puzzle: &'a Puzzle, budget: &Budget) -> Result<Drawing<'a>> {
    request.check()?;
    let board = puzzle.board();
    render::check_nodes(board)?;
    let mut drawing = Drawing {
        request,
        board,
        played: Vec::new(),
        steps: Vec::new(),
        free_moves: Vec::new(),
        caption: String::new(),
        solution: None,
        free_solution: None,
    };
    match &request.moves {
        Some(moves) if request.free => drawing.free_moves = moves.free(board)?,
        Some(moves) => drawing.played = moves.colors(board)?,
        None => {}
    }
    let shows_solution = request.moves.is_none() && (request.free || request.to == Kind::Gif);
    if let Some(strategy) = request.strategy.clone().or(shows_solution.then(Strategy::default)) {
        drawing.add_solution(&solve::Request { strategy, ..Default::default() }, puzzle, budget)?;
    }
    Ok(drawing)
}

impl Drawing<'_> {
    fn add_solution(
        &mut self,
        how: &solve::Request,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<()> {
        let (length, is_proved);
        if self.request.free {
            let solution = super::free::solve::run(how, puzzle, budget, |_| {})?.solution;
            (length, is_proved) = (solution.length, solution.optimal);
            self.free_moves = solution.checked.moves().to_vec();
            self.free_solution = Some(solution);
        } else {
            let game =
                Puzzle::new(self.board.clone()).with_played(labels(self.board, &self.played))?;
            let solution = solve::run(how, &game, budget, |_| {})?.solution;
            (length, is_proved) = (solution.length, solution.optimal);
            self.steps = Moves::Labels(solution.moves.clone()).colors(self.board)?;
            self.solution = Some(solution);
        }
        // The default strategy is named "optimal", which would claim too much of an unproved
        // solution.
        let name = how.strategy.to_string();
        self.caption = format!(
            "{}{length} move{}{}, {}proved shortest",
            if name == Strategy::default().to_string() { String::new() } else { name + ": " },
            if length == 1 { "" } else { "s" },
            if self.played.is_empty() { "" } else { " more" },
            if is_proved { "" } else { "not " },
        );
        if self.request.to == Kind::Gif {
            self.played.append(&mut self.steps);
        }
        Ok(())
    }

    pub fn picture(&self) -> Picture<'_> {
        let Request { marks, caption, cell_size, free, .. } = self.request;
        let picture = Picture::new(self.board).moves(&self.played).steps(&self.steps);
        let picture = picture.marks(*marks).caption(caption.as_ref().unwrap_or(&self.caption));
        let picture = if *free { picture.free_moves(&self.free_moves) } else { picture };
        cell_size.iter().copied().fold(picture, Picture::cell_size)
    }
}
