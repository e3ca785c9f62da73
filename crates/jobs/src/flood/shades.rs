//! The shades in which a board is drawn, as records and stored boards hold them.

use std::collections::BTreeMap;

use bestplay_flood::Board;
use bestplay_flood::render::Picture;

/// Red, green and blue.
pub type Shade = [u8; 3];

/// Each label and its shade as `#rrggbb`, if the board came with shades, as a screenshot does.
pub fn given(board: &Board) -> Option<BTreeMap<String, String>> {
    let entry = |color| Some((board.label(color).to_owned(), hex(board.given_shade(color)?)));
    Some(board.colors().filter_map(entry).collect()).filter(|all: &BTreeMap<_, _>| !all.is_empty())
}

/// A shade as `#rrggbb`.
pub fn hex([r, g, b]: Shade) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// The shade of each color, in label order.
pub fn all(board: &Board) -> Vec<Shade> {
    Picture::new(board).swatches().iter().map(|swatch| swatch.shade).collect()
}

/// The shades to store with a board, unless [`restore`] gives them back unaided.
pub fn to_store(board: &Board) -> Option<Vec<Shade>> {
    let labels: Vec<String> = board.colors().map(|color| board.label(color).into()).collect();
    let bare = Board::from_rows([&labels]).expect("they are the labels of a board");
    Some(all(board)).filter(|own| *own != all(&restore(bare, &labels, None)))
}

/// A stored board in the shades that were stored with its labels. Version 1 of the stored forms
/// had none, and drew the digits of a board with a 0 as Tatham's game does.
pub fn restore(board: Board, labels: &[String], stored: Option<&[Shade]>) -> Board {
    match stored {
        Some(shades) => board.with_shades(labels.iter().zip(shades.iter().copied())),
        None if labels.iter().any(|label| label == "0") => board.with_tatham_shades(),
        None => board,
    }
}
