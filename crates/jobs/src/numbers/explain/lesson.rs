//! A lesson's headings, paragraphs, formulas and tables, both as plain text and one by one.

use std::fmt::Display;

use crate::records;

/// In columns.
pub const WIDTH: usize = 80;

const INDENT: &str = "    ";

records! {
    /// A part of a lesson, for a front end that lays it out itself.
    #[serde(tag = "kind", content = "content", rename_all = "lowercase")]
    pub enum LessonPart {
        Heading(String),
        Paragraph(String),
        /// Lines that are to be kept as they are, in a font of one width.
        Lines(String),
        /// Rows, of which the first has the headings. A cell that ends in `*` is marked.
        Table(Vec<Vec<String>>),
    }
}

/// In a record, this is its text.
#[derive(Clone, Debug, Default, serde::Serialize)]
#[serde(transparent)]
pub struct Lesson {
    pub text: String,
    #[serde(skip)]
    pub parts: Vec<LessonPart>,
}

impl Lesson {
    pub fn heading(&mut self, text: &str) {
        self.parts.push(LessonPart::Heading(text.into()));
        self.gap();
        self.text += &format!("{text}\n{}\n", "-".repeat(text.len()));
    }

    /// A paragraph, broken into lines at its spaces.
    pub fn say(&mut self, text: &str) {
        self.parts.push(LessonPart::Paragraph(text.into()));
        self.gap();
        let mut column = 0;
        for word in text.split(' ') {
            if column > 0 {
                let fits = column + 1 + word.len() <= WIDTH;
                self.text.push(if fits { ' ' } else { '\n' });
                column = if fits { column + 1 } else { 0 };
            }
            self.text += word;
            column += word.len();
        }
        self.text.push('\n');
    }

    /// Lines that are indented, and otherwise kept as they are.
    pub fn show(&mut self, lines: &str) {
        self.parts.push(LessonPart::Lines(lines.trim_end().into()));
        self.indent(lines);
    }

    pub fn table(&mut self, rows: &[Vec<String>]) {
        self.parts.push(LessonPart::Table(rows.to_vec()));
        self.indent(&Self::aligned(rows));
    }

    fn indent(&mut self, lines: &str) {
        self.gap();
        for line in lines.lines() {
            self.text.extend([INDENT, line.trim_end(), "\n"]);
        }
    }

    /// Whether the table would stay within the lesson's width.
    pub fn fits(rows: &[Vec<String>]) -> bool {
        Self::aligned(rows).lines().all(|line| INDENT.len() + line.len() <= WIDTH)
    }

    /// Columns that are each aligned at the right.
    fn aligned(rows: &[Vec<String>]) -> String {
        let width =
            |column: usize| rows.iter().filter_map(|row| row.get(column)).map(String::len).max();
        let mut lines = String::new();
        for row in rows {
            for (column, cell) in row.iter().enumerate() {
                let room = width(column).unwrap_or(0) + if column > 0 { 2 } else { 0 };
                lines.extend([&" ".repeat(room - cell.len()), cell].map(String::as_str));
            }
            lines.push('\n');
        }
        lines
    }

    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("--\n") {
            self.text.push('\n');
        }
    }
}

/// A table's row of headings, from text that is split by `|`.
pub fn headings(text: &str) -> Vec<String> {
    text.split('|').map(String::from).collect()
}

/// A cell with a star after it, or a space, so that the digits of a column line up.
pub fn starred(cell: &dyn Display, has_star: bool) -> String {
    format!("{cell}{}", if has_star { "*" } else { " " })
}

pub fn joined<T: Display>(items: &[T], separator: &str) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(separator)
}
