//! From the INPUT arguments to boards under the chosen rules.

use std::io::{BufRead, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use bestplay_flood::format::{self, Entry, Format, ReadError, Reader};
use bestplay_flood::{Board, Neighbors, Puzzle, Rules, Start};
use bestplay_jobs::flood::read;
use bestplay_jobs::{Budget, Error, shortened};

use super::drawing::{self, Drawing};
use crate::files::{self, is_stdin};
use crate::output;

/// How to read boards, and what their text cannot say.
#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Boards")]
pub struct BoardFlags {
    #[arg(long, default_value = "auto", value_parser = read::format)]
    #[arg(help = format!("auto, {}", Format::names().collect::<Vec<_>>().join(", ")))]
    format: FormatChoice,

    /// top-left, top-right, bottom-left, bottom-right, center, ROW,COL counted from 1, or a graph's
    /// node [default: the board's own, or top-left]
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    start: Option<Start>,

    /// 4 for squares that touch by their sides, 8 if also by their corners, 6 for hexagons, 3 for
    /// triangles [default: the board's own, or 4]
    #[arg(long, alias = "neighbours", value_name = "3|4|6|8")]
    neighbors: Option<Neighbors>,

    /// Let opposite edges touch
    #[arg(long)]
    wrap: bool,

    /// Leave out the cells with this label, such as . or '#'
    #[arg(long, value_name = "LABEL", allow_hyphen_values = true)]
    hole: Option<String>,

    /// Let a move repaint any patch, as in KAMI
    #[arg(long)]
    pub free: bool,

    /// With --free, the color that the board must end in [default: the board's own, or any]
    #[arg(long, value_name = "COLOR", allow_hyphen_values = true)]
    target: Option<String>,

    /// Whether g and G are two colors (match) or one (ignore) [default: match for letters, ignore
    /// for words]
    #[arg(long, value_name = "match|ignore", value_parser = read::match_case)]
    case: Option<bool>,

    /// The board's columns and rows, such as 14x14, to help find it in a screenshot
    #[arg(long, value_name = "WxH", value_parser = read::size)]
    size: Option<(usize, usize)>,
}

/// A format, or `None` for `auto`. Clap would take a bare `Option` for a flag that may be absent.
type FormatChoice = Option<Format>;

/// Where boards come from.
pub enum Input {
    File(PathBuf),
    /// A game ID, a link or the like, given as the argument itself.
    Typed(String),
}

impl Input {
    pub fn new(argument: &Path) -> Self {
        match argument.to_str().filter(|text| format::is_typed_board(text) && !argument.exists()) {
            Some(text) => Self::Typed(text.into()),
            None => Self::File(argument.into()),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::Typed(_) => None,
        }
    }

    /// Its name with nothing escaped.
    fn file(&self) -> Arc<str> {
        match self {
            Self::File(path) if is_stdin(path) => files::name(path).into(),
            Self::File(path) => path.to_string_lossy().into(),
            Self::Typed(text) => shortened(text, 32).into(),
        }
    }

    fn name(&self) -> Arc<str> {
        output::escaped(&self.file()).into()
    }
}

/// A board ready to play, and where it came from.
pub struct Loaded {
    pub puzzle: Puzzle,
    /// The input's name, for messages.
    pub source: Arc<str>,
    /// The same with nothing escaped, for JSON.
    pub file: Arc<str>,
    /// `None` for a board that was typed as an argument.
    pub path: Option<PathBuf>,
    pub line: Option<usize>,
    pub is_screenshot: bool,
    /// Whether it was read for free moves.
    pub is_free: bool,
    /// Whether a batch wants its result to start with a drawing of it.
    pub is_drawn: bool,
    /// The time that reading it spent on a search, which counts against its time limit.
    search_time: Duration,
    /// Each with its own line, if it is not about the board as a whole.
    notes: Vec<(Option<usize>, String)>,
}

impl Loaded {
    pub fn board(&self) -> &Board {
        self.puzzle.board()
    }

    /// What reading this board left of a budget.
    pub fn remaining(&self, budget: &Budget) -> Budget {
        budget.after(self.search_time)
    }

    pub fn place(&self) -> String {
        self.line.map_or(self.source.to_string(), |line| format!("{}: line {line}", self.source))
    }

    /// `file:line`, to start a line of results.
    pub fn tag(&self) -> String {
        self.line.map_or(self.source.to_string(), |line| format!("{}:{line}", self.source))
    }

    /// Its board as it stands, ready to draw.
    pub fn drawn(&self) -> Drawing<'_> {
        Drawing::of(&self.puzzle, self.is_free)
    }

    /// Its place and its drawing if it [`is_drawn`](Self::is_drawn), and otherwise nothing.
    pub fn drawing(&self) -> String {
        let draw = || format!("{}\n{}\n", self.tag(), self.drawn().board());
        self.is_drawn.then(draw).unwrap_or_default()
    }

    /// The reader's notes, each with its place. They show what was read from a
    /// screenshot, unless the board `is_shown` anyway.
    pub fn notes(&self, is_shown: bool) -> Vec<String> {
        let place = |(line, note): &(Option<usize>, String)| match line {
            Some(line) => format!("{}: line {line}: {note}", self.source),
            None => format!("{}: {note}", self.place()),
        };
        let mut notes: Vec<String> = self.notes.iter().map(place).collect();
        if let Some(first) = notes.first_mut().filter(|_| self.is_screenshot && !is_shown) {
            *first += &drawing::rows(self.board());
        }
        notes
    }
}

/// What the arguments name, with folders opened one level in name order. No
/// argument means standard input.
pub fn expand(arguments: &[PathBuf]) -> Vec<Result<Input>> {
    if arguments.is_empty() {
        return vec![Ok(Input::File("-".into()))];
    }
    let expand = |argument: &PathBuf| {
        if is_stdin(argument) || !argument.is_dir() {
            return vec![Ok(Input::new(argument))];
        }
        match folder(argument).with_context(|| files::name(argument)) {
            Ok(files) => files.into_iter().map(Input::File).map(Ok).collect(),
            Err(error) => vec![Err(error)],
        }
    };
    arguments.iter().flat_map(expand).collect()
}

fn folder(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in path.read_dir()? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.path().is_dir() {
            output::note(&format!(
                "{}: skipped, since folders are opened only one level",
                files::name(&entry.path())
            ));
        } else {
            files.push(entry.path());
        }
    }
    ensure!(!files.is_empty(), "the folder has no files");
    files.sort();
    Ok(files)
}

impl BoardFlags {
    /// The flags of a command that has only these.
    pub fn of_shape(
        start: Option<Start>,
        neighbors: Option<Neighbors>,
        wrap: bool,
        hole: Option<String>,
        free: bool,
    ) -> Self {
        Self { start, neighbors, wrap, hole, free, ..Self::default() }
    }

    /// Every board of an input. A bad one is an error in its place.
    pub fn load_all(
        &self,
        input: &Input,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Result<Loaded>>> {
        let source = input.name();
        Ok(self.reader(input, Some(budget))?.map(move |entry| self.locate(entry, input, &source)))
    }

    /// The only board that an argument names, with its notes shown.
    pub fn load(&self, argument: &Path, budget: Option<&Budget>) -> Result<Loaded> {
        let input = Input::new(argument);
        let loaded = self.locate(self.reader(&input, budget)?.single(), &input, &input.name())?;
        loaded.notes(false).iter().for_each(|note| output::note(note));
        Ok(loaded)
    }

    /// Refuses the flags of free moves, for a command that has only the fixed start.
    pub fn refuse_free(&self, command: &str) -> Result<()> {
        ensure!(
            !self.free && self.target.is_none(),
            "{command} has no free moves; solve, analyze, review, verify, render and generate do"
        );
        Ok(())
    }

    /// The rules for a board that has none of its own.
    pub fn rules(&self) -> Rules {
        self.request().rules(Rules::default())
    }

    pub fn request(&self) -> read::Request {
        read::Request {
            format: self.format,
            start: self.start,
            neighbors: self.neighbors,
            wrap: self.wrap.then_some(true),
            hole: self.hole.clone(),
            free: self.free,
            target: self.target.clone(),
            match_case: self.case,
            size: self.size,
        }
    }

    fn reader(&self, input: &Input, budget: Option<&Budget>) -> Result<Reader<Box<dyn BufRead>>> {
        self.request().check()?;
        let text: Box<dyn BufRead> = match input {
            Input::File(path) => files::open(path)?,
            // Quotes keep the blanks that a seed may end with.
            Input::Typed(text)
                if text.contains('#') && text.ends_with(' ') && !text.contains("//") =>
            {
                Box::new(Cursor::new(format!("`{}`", text.trim_start())))
            }
            Input::Typed(text) => Box::new(Cursor::new(text.clone())),
        };
        let memory = budget.map_or(usize::MAX, Budget::reading_memory);
        Ok(self.request().reader(text, budget).memory_limit(memory))
    }

    /// Adds the input's name to a board or to its error.
    fn locate(
        &self,
        entry: Result<Entry, ReadError>,
        input: &Input,
        source: &Arc<str>,
    ) -> Result<Loaded> {
        let entry = entry.map_err(Error::from).with_context(|| Arc::clone(source))?;
        Ok(Loaded {
            source: Arc::clone(source),
            file: input.file(),
            path: input.path().map(PathBuf::from),
            line: entry.line.filter(|_| matches!(input, Input::File(_))),
            is_screenshot: entry.format == Format::Screenshot,
            is_free: self.free,
            is_drawn: false,
            search_time: entry.search_time,
            notes: entry
                .typed_notes
                .iter()
                .map(|note| (note.line(), output::worded(&note.into())))
                .collect(),
            puzzle: entry.puzzle,
        })
    }
}
