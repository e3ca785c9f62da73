//! Terminal colors for a board's labels, from the 256 that nearly every terminal has.

use anstyle::{Ansi256Color, Style};
use bestplay_flood::Board;

/// Names that mean a color, and that color. The first ten follow Tatham's order.
const NAMED: [(&[&str], u8); 15] = [
    (&["red", "r", "🟥"], 160),
    (&["yellow", "y", "🟨"], 226),
    (&["green", "g", "🟩"], 34),
    (&["blue", "b", "🟦"], 27),
    (&["orange", "o", "🟧"], 208),
    (&["purple", "violet", "p", "v", "🟪"], 91),
    (&["brown", "🟫"], 95),
    (&["light-blue"], 117),
    (&["light-green"], 157),
    (&["pink"], 219),
    (&["cyan", "c"], 44),
    (&["white", "w", "⬜"], 231),
    (&["gray", "grey"], 245),
    (&["magenta", "m"], 199),
    (&["black", "k", "⬛"], 16),
];

/// A shade for each color. Labels that all name different colors get those.
pub fn shades(board: &Board) -> Vec<Ansi256Color> {
    let named = |label: &str| {
        let label = label.trim_end_matches('\u{fe0f}').to_lowercase();
        NAMED.iter().find(|(names, _)| names.contains(&label.as_str())).map(|&(_, shade)| shade)
    };
    let by_name: Option<Vec<u8>> = board.colors().map(|color| named(board.label(color))).collect();
    let distinct =
        |shades: &Vec<u8>| (0..shades.len()).all(|at| !shades[..at].contains(&shades[at]));
    let by_order = || {
        // A stride with no factor in common with 216 visits the whole color cube.
        let cube = (0..216u16).map(|at| (16 + (at * 79 + 40) % 216) as u8);
        let rest = cube.filter(|shade| NAMED.iter().all(|named| named.1 != *shade));
        NAMED.iter().map(|named| named.1).chain(rest).cycle().take(board.colors().len()).collect()
    };
    by_name.filter(distinct).unwrap_or_else(by_order).into_iter().map(Ansi256Color).collect()
}

/// Black or white text on a shade, whichever reads better.
pub fn on(shade: Ansi256Color) -> Style {
    let brightness = match u32::from(shade.0) {
        232.. => 140,
        index => {
            let level =
                |digit: u32| [0, 95, 135, 175, 215, 255][((index - 16) / digit % 6) as usize];
            (299 * level(36) + 587 * level(6) + 114 * level(1)) / 1000
        }
    };
    Ansi256Color(if brightness > 125 { 16 } else { 231 }).on(shade)
}
