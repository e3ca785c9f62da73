//! A solution put into words or JSON.

use std::time::Duration;

use bestplay_flood::{SimdLevel, Solution, Stop};
use serde::Serialize;

use super::input::Loaded;
use super::picture::Painter;
use crate::output::{self, FAINT, GOOD, UNSURE};
use crate::units::{self, count, grouped};

#[derive(Clone, Copy)]
pub enum Layout {
    Json {
        with_file: bool,
    },
    /// One line that names the board's place.
    Line,
    /// The board and the moves in color.
    Picture,
}

/// Ready to print, so that the board need not wait in memory for its turn.
pub struct Answer {
    pub notes: Vec<String>,
    text: String,
    length: usize,
    optimal: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(serialize_with = "labels")]
    moves: (&'a Loaded, &'a Solution),
    length: usize,
    lower_bound: usize,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(flatten)]
    stats: Option<Stats>,
}

#[derive(Serialize)]
struct Stats {
    states: u64,
    seconds: f64,
    simd: String,
}

fn labels<S: serde::Serializer>(
    (loaded, solution): &(&Loaded, &Solution),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(solution.moves().iter().map(|&color| loaded.board.label(color)))
}

impl Answer {
    /// `stats` is the vector level in use, if statistics are wanted.
    pub fn new(
        loaded: &Loaded,
        solution: &Solution,
        layout: Layout,
        stats: Option<SimdLevel>,
    ) -> Self {
        let (length, optimal) = (solution.moves().len(), solution.is_optimal());
        let effort = || {
            let time = units::duration(solution.elapsed());
            match stats {
                Some(simd) => format!(
                    " {FAINT}({time}, {} states, {simd}){FAINT:#}",
                    grouped(solution.states())
                ),
                None if matches!(layout, Layout::Picture) => format!(" {FAINT}({time}){FAINT:#}"),
                None => String::new(),
            }
        };
        let text = match layout {
            Layout::Json { with_file } => output::json_line(&Json {
                moves: (loaded, solution),
                length,
                lower_bound: solution.lower_bound(),
                optimal,
                stopped: solution.stop().map(|stop| stop_names(stop).0),
                file: with_file.then_some(&*loaded.source),
                stats: stats.map(|simd| Stats {
                    states: solution.states(),
                    seconds: solution.elapsed().as_secs_f64(),
                    simd: simd.to_string(),
                }),
            }),
            Layout::Line => {
                let mut text =
                    format!("{}:{}: {}{}", loaded.source, loaded.line, verdict(solution), effort());
                for (at, &color) in solution.moves().iter().enumerate() {
                    text += if at == 0 { ": " } else { " " };
                    text += loaded.board.label(color);
                }
                text + "\n"
            }
            Layout::Picture => {
                let painter = Painter::new(&loaded.board);
                format!(
                    "{}\n{}{}{}\n",
                    painter.board(),
                    painter.moves(solution.moves()),
                    verdict(solution),
                    effort()
                )
            }
        };
        Self { notes: loaded.placed_notes(), text, length, optimal }
    }

    pub fn bytes(&self) -> usize {
        self.text.capacity()
    }

    pub fn print(&self) {
        self.notes.iter().for_each(|note| output::note(note));
        output::print(&self.text);
    }
}

/// The name in JSON, and the words for a person.
fn stop_names(stop: Stop) -> (&'static str, &'static str) {
    match stop {
        Stop::TimeLimit => ("time-limit", " within the time limit"),
        Stop::MemoryLimit => ("memory-limit", " within the memory limit"),
        _ => ("interrupted", " before the interrupt"),
    }
}

fn verdict(solution: &Solution) -> String {
    let length = count(solution.moves().len(), "move");
    if solution.is_optimal() {
        return format!("{GOOD}{length}, proved optimal{GOOD:#}");
    }
    let why = solution.stop().map_or("", |stop| stop_names(stop).1);
    format!(
        "{UNSURE}{length}, not proved optimal{UNSURE:#}{why}; the optimum is at least {}",
        grouped(solution.lower_bound() as u64)
    )
}

/// The sums over a batch.
#[derive(Default)]
pub struct Totals {
    proved: usize,
    unproved: usize,
    errors: usize,
    moves: usize,
}

impl Totals {
    /// `None` is a board that got an error.
    pub fn add(&mut self, answer: Option<&Answer>) {
        match answer {
            Some(Answer { optimal: true, .. }) => self.proved += 1,
            Some(_) => self.unproved += 1,
            None => self.errors += 1,
        }
        self.moves += answer.map_or(0, |answer| answer.length);
    }

    pub fn boards(&self) -> usize {
        self.proved + self.unproved + self.errors
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn describe(&self, elapsed: Duration) -> String {
        let (boards, time) = (count(self.boards(), "board"), units::duration(elapsed));
        let mut text = format!(
            "{boards} in {time}: {} in all, {} proved optimal",
            count(self.moves, "move"),
            grouped(self.proved as u64)
        );
        if self.unproved > 0 {
            text += &format!(", {} not proved", grouped(self.unproved as u64));
        }
        if self.errors > 0 {
            text += &format!(", {}", count(self.errors, "error"));
        }
        text
    }
}
