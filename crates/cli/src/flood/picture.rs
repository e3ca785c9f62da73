//! A board and its moves, drawn for a terminal.

use anstyle::Ansi256Color;
use bestplay_flood::{Board, Color, Neighbors};
use unicode_width::UnicodeWidthStr;

use super::palette;
use crate::units::count;

/// More lines than this would only push the answer off the screen.
const MAX_LINES: usize = 100;

pub struct Painter<'a> {
    board: &'a Board,
    shades: Vec<Ansi256Color>,
    columns: usize,
    has_color: bool,
}

impl<'a> Painter<'a> {
    pub fn new(board: &'a Board) -> Self {
        let columns = terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
        let has_color =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        Self { board, shades: palette::shades(board), columns, has_color }
    }

    /// A caption, and the board as large as fits.
    pub fn board(&self) -> String {
        let board = self.board;
        let (width, height) = (board.width(), board.height());
        let label_width = board.colors().map(|color| board.label(color).width()).max().unwrap_or(1);
        let drawing = if width * (label_width + 2) <= self.columns && height <= MAX_LINES {
            self.labeled(label_width)
        } else if self.has_color && width <= self.columns && height <= 2 * MAX_LINES {
            self.compact()
        } else {
            "(too large to draw here)\n".into()
        };
        format!("{}\n\n{drawing}", self.caption())
    }

    /// The moves as colored chips, wrapped to the terminal.
    pub fn moves(&self, moves: &[Color]) -> String {
        let (mut text, mut used, mut lines) = (String::new(), 0, 0);
        for &color in moves {
            let label = self.board.label(color);
            if used > 0 && used + label.width() + 2 > self.columns {
                text.push('\n');
                (used, lines) = (0, lines + 1);
            }
            // Color multiplies the bytes, which a list of many screens cannot afford.
            let style = if lines < MAX_LINES {
                palette::on(self.shades[color.index()])
            } else {
                anstyle::Style::new()
            };
            text += &format!("{style} {label} {style:#}");
            used += label.width() + 2;
        }
        if moves.is_empty() { text } else { text + "\n\n" }
    }

    fn caption(&self) -> String {
        let (board, (row, column)) = (self.board, self.board.start());
        let colors = count(board.colors().len(), "color");
        let mut caption = format!(
            "{}x{}, {colors}, starting at row {}, column {}",
            board.width(),
            board.height(),
            row + 1,
            column + 1
        );
        if board.rules().neighbors == Neighbors::Eight {
            caption += ", 8 neighbors";
        }
        if board.rules().wrap {
            caption += ", edges wrap";
        }
        caption
    }

    /// Each cell shows its label, so that color is never the only cue. The start is in brackets.
    fn labeled(&self, label_width: usize) -> String {
        let mut text = String::new();
        for row in 0..self.board.height() {
            for column in 0..self.board.width() {
                let color = self.board.cell(row, column);
                let (label, style) =
                    (self.board.label(color), palette::on(self.shades[color.index()]));
                let (open, close) =
                    if (row, column) == self.board.start() { ('[', ']') } else { (' ', ' ') };
                let padding = " ".repeat(label_width - label.width());
                text += &format!("{style}{open}{label}{close}{padding}{style:#}");
            }
            text.push('\n');
        }
        text
    }

    /// Two cells to a character.
    fn compact(&self) -> String {
        let shade = |row, column| self.shades[self.board.cell(row, column).index()];
        let mut text = String::new();
        for row in (0..self.board.height()).step_by(2) {
            for column in 0..self.board.width() {
                let below = (row + 1 < self.board.height()).then(|| shade(row + 1, column).into());
                let style = shade(row, column).on_default().bg_color(below);
                text += &format!("{style}▀{style:#}");
            }
            text.push('\n');
        }
        text
    }
}
