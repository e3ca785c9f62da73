//! Pictures of boards and games.
//!
//! The palette stays distinct under the three kinds of color blindness, and each
//! cell that is large enough also carries a mark. The flood has a dark outline, and
//! the start has a corner cut off, or a dot if it is no square. Holes are left blank.
//!
//! ```
//! use bestplay_flood::render::Picture;
//!
//! let svg = Picture::new(&"123/231".parse()?).svg()?;
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "pictures")]
mod canvas;
mod cells;
pub(crate) mod chart;
mod graph_places;
mod layout;
mod picture;
#[cfg(feature = "pictures")]
mod raster;
mod scene;
mod shapes;
mod sheet;
mod svg;

pub use self::graph_places::check_nodes;
pub use self::picture::Picture;
use self::scene::Scene;
use crate::message::WriteError;
pub use crate::palette::Swatch;

/// Lays a picture out for its kind of game.
fn lay_out<'a>(
    picture: &'a Picture<'a>,
    is_animated: bool,
) -> Result<Box<dyn Scene + 'a>, WriteError> {
    Ok(match picture.free_moves {
        Some(moves) => Box::new(sheet::Sheet::new(picture, moves, is_animated)?),
        None => Box::new(layout::Layout::new(picture, is_animated)?),
    })
}
