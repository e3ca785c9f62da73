//! Makes boards with a given *par*, the length of a shortest solution, or on which strategies lose
//! moves.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::climb::{self, Grade, Source};
use super::error::StudyError;
use crate::budget::StopSignal;
use crate::{Board, BoardSpec, ParseError, Solution, Solver, Strategy};

/// What a board must be. The default asks only that its optimum be proved.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Difficulty {
    /// The length of its shortest solution.
    pub par: Option<usize>,
    /// If this is set too, that length may be anything from `par` to this.
    pub max_par: Option<usize>,
    /// How much thought it takes to match par.
    pub level: Option<Level>,
    /// A strategy, and the least number of moves that it must take beyond par.
    pub loses: Option<(Strategy, usize)>,
}

/// How much thought it takes to match a board's par, told by which strategies do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// `reach`, a rule that a person can follow at a glance, matches par.
    Easy,
    /// `reach` does not, but `tatham`, which looks three moves ahead, does.
    Medium,
    /// Neither does.
    Hard,
}

impl Level {
    const NAMES: [(Self, &str); 3] =
        [(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];

    /// The strategies that define it, and whether each must match par. The boards of stored seeds
    /// depend on this, so it may not change.
    fn tests(self) -> &'static [(&'static str, bool)] {
        match self {
            Self::Easy => &[("reach", true)],
            Self::Medium => &[("reach", false), ("tatham", true)],
            Self::Hard => &[("reach", false), ("tatham", false)],
        }
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        named.map(|&(level, _)| level).ok_or_else(|| ParseError::expected("easy, medium or hard"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1)
    }
}

/// A board that meets a [`Difficulty`]. See [`Solver::generate`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Graded {
    /// The board. It is never finished.
    pub board: Board,
    /// A shortest solution, proved.
    pub optimal: Solution,
    /// The game of the strategy that had to lose, if there was one.
    pub played: Option<Solution>,
}

impl Solver {
    /// Makes a board of a difficulty, within one time limit. It is the seed's own
    /// board if that will do. The same request always gives the same board, unless
    /// it names a beam.
    ///
    /// ```
    /// use bestplay_flood::{Solver, study::Difficulty};
    ///
    /// let mut difficulty = Difficulty::default();
    /// difficulty.par = Some(9);
    /// let graded = Solver::new().generate("10x10c6".parse()?, "abc", &difficulty)?;
    /// assert_eq!(graded.optimal.moves().len(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn generate(
        &self,
        spec: BoardSpec,
        seed: impl AsRef<[u8]>,
        difficulty: &Difficulty,
    ) -> Result<Graded, StudyError> {
        difficulty.check(spec).map_err(StudyError::Impossible)?;
        self.find(Source::Spec(spec), seed.as_ref(), difficulty)
    }

    /// Like [`generate`](Self::generate), for a board with the shape, the rules and the colors of
    /// `first`. It is `first` itself if that will do.
    pub fn generate_like(
        &self,
        first: &Board,
        seed: impl AsRef<[u8]>,
        difficulty: &Difficulty,
    ) -> Result<Graded, StudyError> {
        climb::check_par(first, difficulty.pars().as_ref())?;
        let has_choice = first.colors().len() > 2;
        difficulty
            .check_losses("such a", has_choice, first.cell_count())
            .map_err(StudyError::Impossible)?;
        self.find(Source::Like(first), seed.as_ref(), difficulty)
    }

    fn find(
        &self,
        source: Source<'_>,
        seed: &[u8],
        difficulty: &Difficulty,
    ) -> Result<Graded, StudyError> {
        let signal = self.start_clock();
        climb::climb(source, seed, |board| {
            let optimal = self.solve_within(&board, &Strategy::default(), &signal)?;
            let play = |(strategy, _): &(Strategy, _)| self.solve_within(&board, strategy, &signal);
            let played = difficulty.loses.as_ref().map(play).transpose()?;
            let par = optimal.moves().len();
            let (mut distance, is_long) = climb::miss(par, difficulty.pars().as_ref());
            if let Some((played, (_, wanted))) = played.as_ref().zip(difficulty.loses.as_ref()) {
                distance += wanted.saturating_sub(played.moves().len() - par);
            }
            for (name, must_match) in difficulty.level.map_or(&[][..], Level::tests) {
                let strategy = name.parse().expect("it is a built-in strategy");
                let lost = self.solve_within(&board, &strategy, &signal)?.moves().len() - par;
                distance += if *must_match { lost } else { usize::from(lost == 0) };
            }
            let result = Graded { board, optimal, played };
            Ok((par > 0).then_some(Grade { distance, is_long, result }))
        })
    }

    /// Solves a board in the time that `signal` has left. Being stopped by a budget is an error.
    pub(super) fn solve_within(
        &self,
        board: &Board,
        strategy: &Strategy,
        signal: &StopSignal,
    ) -> Result<Solution, StudyError> {
        signal.check().map_err(StudyError::NotFound)?;
        let solution =
            self.clone().strategy(strategy.clone()).time_limit(signal.left()).solve(board)?;
        solution.stopped().map_or(Ok(solution), |stop| Err(StudyError::NotFound(stop)))
    }
}

impl Difficulty {
    fn pars(&self) -> Option<RangeInclusive<usize>> {
        self.max_par.or(self.par).map(|most| self.par.unwrap_or(1)..=most)
    }

    /// Refuses a request that plainly no board of this size can meet.
    fn check(&self, spec: BoardSpec) -> Result<(), String> {
        let BoardSpec { width, height, colors } = spec;
        // Each move gains a cell, and playing every color once takes the flood a cell farther from
        // its corner in every direction.
        let most = (width * height - 1).min((width + height - 2) * colors);
        if let Some(par) = self.pars().and_then(|pars| climb::impossible_par(&pars, most)) {
            return Err(format!(
                "no {spec} board has a par of {par}: it lies between 1 and {most}"
            ));
        }
        self.check_losses(&format!("a {spec}"), colors > 2 && width.min(height) > 1, width * height)
    }

    /// Refuses to look for lost moves where there can be none. `which` describes the board.
    fn check_losses(&self, which: &str, has_choice: bool, cells: usize) -> Result<(), String> {
        let loses = self.loses.as_ref().map_or(0, |&(_, moves)| moves);
        let loses = loses.max(self.level.is_some_and(|level| level != Level::Easy).into());
        if let Some((strategy, 1..)) = self.loses.as_ref().filter(|own| own.0.is_exact()) {
            Err(format!("`{strategy}` is exact, so it never loses a move"))
        } else if loses > 0 && !has_choice {
            Err(format!("{which} board leaves no choice of move, so no strategy loses one"))
        } else if loses > 0 && self.pars().is_some_and(|pars| *pars.end() == 1) {
            Err("a par of 1 leaves no choice of move, so no strategy loses one".into())
        } else if loses > 0 && loses.saturating_add(self.par.unwrap_or(1)) >= cells {
            Err(format!("{which} board has too few cells for a game that long"))
        } else {
            Ok(())
        }
    }
}
