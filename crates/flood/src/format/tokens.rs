//! The cells on one line.

use unicode_segmentation::UnicodeSegmentation;

fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// Whether the cells stand apart, and so may be longer than one character.
pub fn is_spaced(text: &str) -> bool {
    text.contains(|c: char| c.is_whitespace() || is_delimiter(c))
}

/// The cells of a line: its words if it is spaced, else its characters. Nothing
/// between two commas, semicolons or tabs is an empty cell; after the last it is none.
pub fn cells(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if is_spaced(text) { Box::new(words(text)) } else { characters(text) }
}

/// Characters as a person counts them, so that an emoji with its selector is one.
pub fn characters(text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    if text.is_ascii() {
        Box::new((0..text.len()).map(|at| &text[at..=at]))
    } else {
        Box::new(text.graphemes(true))
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end_matches(is_delimiter).split(is_delimiter).flat_map(|field| {
        let empty = field.trim().is_empty().then_some("");
        field.split_whitespace().chain(empty)
    })
}

/// Whether labels written with nothing between them would be read back as they were.
pub fn can_run_together<'a>(mut labels: impl Iterator<Item = &'a str>) -> bool {
    // A mark, a joiner or half a flag would fuse with its neighbor.
    labels.all(|label| format!("a{label}{label}a").graphemes(true).eq(["a", label, label, "a"]))
}
