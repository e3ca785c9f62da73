//! Random boards that are the same everywhere and forever.

use std::fmt;
use std::str::FromStr;

use sha1_smol::Sha1;

use crate::{Board, ParseError};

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
    width: usize,
    height: usize,
    colors: usize,
}

impl BoardSpec {
    /// The board for a seed, which may be any bytes. It is never all one color.
    pub fn generate(&self, seed: impl AsRef<[u8]>) -> Board {
        let label = |color: usize| match char::from_digit(color as u32, 36) {
            Some(digit) if self.colors <= 36 => digit.to_ascii_uppercase().to_string(),
            _ => color.to_string(),
        };
        let labels: Vec<String> = (0..self.colors).map(label).collect();
        let mut stream = Stream::new(seed.as_ref());
        loop {
            let cells: Vec<u16> =
                (0..self.width * self.height).map(|_| stream.below(self.colors)).collect();
            if cells.iter().any(|&cell| cell != cells[0]) {
                let rows = cells
                    .chunks(self.width)
                    .map(|row| row.iter().map(|&cell| &labels[usize::from(cell)]));
                return Board::from_rows(rows).expect("a spec is within the limits");
            }
        }
    }

    /// The endless run of seeds `S`, `S-1`, `S-2` and so on, as in Tatham's `--generate`.
    pub fn seeds(first: &str) -> impl Iterator<Item = String> + use<> {
        let first = first.to_owned();
        (0u64..).map(move |at| if at == 0 { first.clone() } else { format!("{first}-{at}") })
    }
}

impl FromStr for BoardSpec {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let number =
            |digits: &str| match digits.bytes().all(|b| b.is_ascii_digit()) && !digits.is_empty() {
                true => Ok(digits.parse().unwrap_or(usize::MAX)),
                false => Err(ParseError::expected("WIDTHxHEIGHTcCOLORS, such as 14x14c6")),
            };
        let (size, colors) = text.split_once(['c', 'C']).unwrap_or((text, "6"));
        let (width, height) = size.split_once(['x', 'X', '×']).unwrap_or((size, size));
        let (width, height, colors) = (number(width)?, number(height)?, number(colors)?);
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

/// SHA-1 in counter mode. Stored seeds depend on every detail, so none may change.
struct Stream {
    /// A little-endian counter, then a fixed half.
    state: [u8; 40],
    bytes: std::array::IntoIter<u8, 20>,
}

fn sha1(data: &[u8]) -> [u8; 20] {
    Sha1::from(data).digest().bytes()
}

impl Stream {
    fn new(seed: &[u8]) -> Self {
        let counter = sha1(seed);
        let mut state = [0; 40];
        state[..20].copy_from_slice(&counter);
        state[20..].copy_from_slice(&sha1(&counter));
        Self { state, bytes: sha1(&state).into_iter() }
    }

    fn byte(&mut self) -> u8 {
        loop {
            if let Some(byte) = self.bytes.next() {
                return byte;
            }
            for digit in &mut self.state[..20] {
                *digit = digit.wrapping_add(1);
                if *digit != 0 {
                    break;
                }
            }
            self.bytes = sha1(&self.state).into_iter();
        }
    }

    /// A fair draw by rejection. From 32 colors on it takes two bytes, high byte first.
    fn below(&mut self, limit: usize) -> u16 {
        let bits = limit.ilog2() + 4;
        let share = (1 << bits) / limit;
        loop {
            let raw = (0..bits.div_ceil(8)).fold(0, |raw, _| raw << 8 | usize::from(self.byte()));
            let draw = raw % (1 << bits) / share;
            if draw < limit {
                return draw as u16;
            }
        }
    }
}
