//! Why a move lost, in terms that a player can check on the board.

use super::review::{Judgment, Reviewed};
use crate::regions::Region;
use crate::{Color, Position};

/// A fact about a move that is proved to have lost. The first that holds is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It flooded no cell.
    GainedNothing,
    /// The better move floods all that is left of its color, which is always best.
    CouldRemove,
    /// It brought no new patch to touch the flood.
    OpenedNothing,
    /// The better move brings more of the patches that are farthest from the flood a step nearer.
    #[non_exhaustive]
    FellBehind {
        /// The row of a cell in one that only the better move brings nearer, counted from 0.
        row: usize,
        /// Its column. On a graph it is the node.
        column: usize,
        /// The patches that must be flooded to get to that cell, its own included.
        distance: usize,
    },
}

/// Gives a move that lost its reason, if there is one. `position` is the one before the move, and
/// `played` is `None` if the move gained nothing.
pub(crate) fn explain(position: &mut Position<'_>, played: Option<Color>, reviewed: &mut Reviewed) {
    if reviewed.judgment != Judgment::Lost {
        return;
    }
    let Some(played) = played else {
        reviewed.reason = Some(Reason::GainedNothing);
        return;
    };
    let Some(&better) = reviewed.better.first() else { return };
    let removal = position.removals().min_by_key(|&color| color != better);
    let reached = position.reached().len();
    reviewed.reason = if let Some(removal) = removal {
        // Removing a color sooner never hurts, so the better line may as well start with it.
        reviewed.better.retain(|&color| color != removal);
        reviewed.better.insert(0, removal);
        Some(Reason::CouldRemove)
    } else if position.after(played, |next| next.reached().len()) == reached {
        Some(Reason::OpenedNothing)
    } else {
        fell_behind(position, played, better)
    };
}

fn fell_behind(position: &mut Position<'_>, played: Color, better: Color) -> Option<Reason> {
    let map = position.map();
    let distances =
        |position: &mut Position<'_>| map.regions.distances_from(position.flooded().to_vec());
    let farthest = distances(position).into_iter().max()?;
    let [after_played, after_better] =
        [played, better].map(|color| position.after(color, distances));
    let still_far = |distances: &[u32]| distances.iter().filter(|&&own| own == farthest).count();
    if still_far(&after_better) >= still_far(&after_played) {
        return None;
    }
    let is_behind = |&region: &Region| {
        after_played.get(region as usize) == Some(&farthest)
            && after_better[region as usize] < farthest
    };
    let cell = map.region_of.iter().rposition(is_behind)?;
    let width = map.board.width();
    Some(Reason::FellBehind {
        row: cell / width,
        column: cell % width,
        distance: farthest as usize,
    })
}
