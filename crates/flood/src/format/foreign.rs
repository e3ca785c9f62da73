//! Text that is plainly in another notation, and must not be read as a strip of odd colors.

use super::ReadError;
use super::source::Line;

pub fn refuse(line: &Line) -> Result<(), ReadError> {
    let text = line.text.as_str();
    let what = match text {
        _ if is_game_id(text) => "a game ID",
        _ if text.starts_with("SAVEFILE:") => "a save file",
        _ if text.starts_with(";ColorFill;") => "a ColorFill ID",
        _ if ["http://", "https://", "sgtpuzzles:"]
            .iter()
            .any(|scheme| text.starts_with(scheme)) =>
        {
            "a link"
        }
        _ if text == "[" || text.starts_with(['[', '{']) && text.contains([',', '"', ' ']) => {
            "an array or JSON"
        }
        _ if text.starts_with("| ") && text.ends_with(" |") => "a table with borders",
        _ => return Ok(()),
    };
    Err(line.error(format!(
        "this looks like {what}, not a grid, a one-line board or a board with a header"
    )))
}

/// `4x3:012011202201,4` or `12c6#abc`.
fn is_game_id(text: &str) -> bool {
    let Some(at) = text.bytes().take(32).position(|byte| matches!(byte, b':' | b'#')) else {
        return false;
    };
    let (params, rest) = text.split_at(at);
    params.starts_with(|c: char| c.is_ascii_digit())
        && params.chars().all(|c| c.is_ascii_digit() || "xcm".contains(c))
        && (params.contains(['x', 'c', 'm']) || rest.starts_with(':') && rest.contains(','))
}
