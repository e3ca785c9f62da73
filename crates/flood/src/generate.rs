//! Random boards from a seed. A seed gives the same board on every machine and in every release.

use std::fmt;
use std::str::FromStr;

use crate::tatham_rng::TathamRng;
use crate::{Board, Color, ParseError};

/// The size and number of colors of a random board, written `14x14c6`: width,
/// height, colors. `14` alone is square, and the colors default to 6.
///
/// The generator is that of Simon Tatham's Flood, so seed `abc` gives his board
/// `#abc`. Colors are labeled `0` to `9`, then `A` to `Z`; with more than 36 they
/// are numbers from 0. A color may happen to be missing.
///
/// ```
/// use bestplay_flood::{BoardSpec, format};
///
/// let board = "4x3c4".parse::<BoardSpec>()?.generate("abc");
/// assert_eq!(format::write(&board, format::Format::Grid)?, "3211\n2103\n3212\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSpec {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) colors: usize,
}

impl BoardSpec {
    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of colors that cells are drawn from.
    pub fn colors(&self) -> usize {
        self.colors
    }

    /// The board for a seed, which may be any bytes. It is never all one color.
    pub fn generate(&self, seed: impl AsRef<[u8]>) -> Board {
        self.paint(&self.draw(&mut TathamRng::new(seed.as_ref())))
    }

    /// Draws color numbers in reading order, again and again until they are not all alike.
    pub(crate) fn draw(&self, rng: &mut TathamRng) -> Vec<u16> {
        loop {
            let cells: Vec<u16> =
                (0..self.width * self.height).map(|_| rng.below(self.colors) as u16).collect();
            if cells.iter().any(|&cell| cell != cells[0]) {
                return cells;
            }
        }
    }

    /// The board with these color numbers.
    pub(crate) fn paint(&self, cells: &[u16]) -> Board {
        self.paint_with(cells, |color| self.label(color))
    }

    /// The label that its boards have for a color, counted from 0.
    pub fn label(&self, color: usize) -> String {
        match char::from_digit(color as u32, 36) {
            Some(digit) if self.colors <= 36 => digit.to_ascii_uppercase().to_string(),
            _ => color.to_string(),
        }
    }

    /// The board with these color numbers, labeled from 1.
    pub(crate) fn paint_from_one(&self, cells: &[u16]) -> Board {
        self.paint_with(cells, |color| (color + 1).to_string())
    }

    fn paint_with(&self, cells: &[u16], label: impl Fn(usize) -> String) -> Board {
        let labels: Vec<String> = (0..self.colors).map(label).collect();
        let rows =
            cells.chunks(self.width).map(|row| row.iter().map(|&cell| &labels[usize::from(cell)]));
        Board::from_rows(rows).expect("a spec is within the limits")
    }

    /// The endless run of seeds `S`, `S-1`, `S-2` and so on, as in Tatham's `--generate`.
    pub fn seeds(first: &str) -> impl Iterator<Item = String> + use<> {
        let first = first.to_owned();
        (0..).map(move |at| Self::nth_seed(&first, at))
    }

    /// One of [`seeds`](Self::seeds), counted from 0, without making those before it.
    ///
    /// ```
    /// assert_eq!(bestplay_flood::BoardSpec::nth_seed("abc", 2), "abc-2");
    /// ```
    pub fn nth_seed(first: &str, at: u64) -> String {
        if at == 0 { first.into() } else { format!("{first}-{at}") }
    }
}

impl Board {
    /// A board with the same shape, holes and rules, whose cells a seed draws from this one's
    /// colors. It is all one color only if this one is.
    #[must_use]
    pub fn recolored(&self, seed: impl AsRef<[u8]>) -> Self {
        self.paint(&self.draw(&mut TathamRng::new(seed.as_ref())))
    }

    /// Like [`BoardSpec::draw`], with the holes left as they are.
    pub(crate) fn draw(&self, rng: &mut TathamRng) -> Vec<u16> {
        let colors = self.colors().len();
        loop {
            let mut draw =
                |own: Color| if own == Color::HOLE { own.0 } else { rng.below(colors) as u16 };
            let cells: Vec<u16> = self.cells().iter().map(|&own| draw(own)).collect();
            let first = cells[self.start_index()];
            if colors == 1 || cells.iter().any(|&cell| cell != first && cell != Color::HOLE.0) {
                return cells;
            }
        }
    }

    /// The same board with these color numbers.
    pub(crate) fn paint(&self, cells: &[u16]) -> Self {
        let labels = cells.iter().map(|&cell| self.label(Color(cell)));
        let board = self.with_labels(labels, self.hole_label());
        board.expect("the labels and the holes are this board's").with_shades_of(self)
    }
}

impl FromStr for BoardSpec {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number = |digits: &str| {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(ParseError::expected("WIDTHxHEIGHTcCOLORS, such as 14x14c6"));
            }
            // A number too large to hold is refused below, with the limit that it passes.
            Ok(digits.parse().unwrap_or(usize::MAX))
        };
        let (size, colors) = text.split_once(['c', 'C']).unwrap_or((text, "6"));
        let (width, height) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        let width = number(width)?;
        let height = number(height)?;
        let colors = number(colors)?;
        if !(2..=Board::MAX_CELLS).contains(&width.saturating_mul(height)) {
            return Err(ParseError::expected(format!("2 to {} cells", Board::MAX_CELLS)));
        }
        if !(2..=Board::MAX_COLORS).contains(&colors) {
            return Err(ParseError::expected(format!("2 to {} colors", Board::MAX_COLORS)));
        }
        Ok(Self { width, height, colors })
    }
}

impl fmt::Display for BoardSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}c{}", self.width, self.height, self.colors)
    }
}
