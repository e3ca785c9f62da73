//! How each of a board's colors is shown: its shade, and the mark that is written on its cells.

use crate::board::Shades;
use crate::colors::{self, NAMED};
use crate::label_shades::{self, Claim};
use crate::shade::{self, Oklab};
use crate::{Board, Color, label};

use crate::shade::Rgb;

/// Two shades that are nearer than this in [`Oklab`] are easily taken for one.
const TOO_ALIKE: f32 = 7.0;

/// More colors than this cannot all look different, so no time is spent on trying.
const MAX_KEPT_APART: usize = 64;

/// How a color is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swatch {
    /// Red, green and blue.
    pub shade: [u8; 3],
    /// Black or white, whichever reads better on the shade.
    pub ink: [u8; 3],
    /// A few ASCII characters that no other color of the board has: its label if
    /// that is short, else its initials or a number.
    pub mark: String,
    /// The shade in words, such as `light-blue`, if it has a name.
    pub name: Option<&'static str>,
}

impl Board {
    /// The same board, to be drawn in these shades. Each is a label with its red, green and blue.
    /// Any other label gets the shade that it suggests, and shades do not affect equality.
    ///
    /// ```
    /// use bestplay_flood::{Board, render::Picture};
    ///
    /// let board = "ab/ba".parse::<Board>()?.with_shades([("a", [10, 20, 30])]);
    /// assert_eq!(Picture::new(&board).swatches()[0].shade, [10, 20, 30]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_shades(mut self, given: impl IntoIterator<Item = (impl AsRef<str>, Rgb)>) -> Self {
        let own = |(label, shade): (_, Rgb)| Some((self.color(AsRef::as_ref(&label))?, shade));
        let given: Vec<(Color, Rgb)> = given.into_iter().filter_map(own).collect();
        // A stored board brings all its shades back, and must not then count as having its own.
        for implied in [Shades::ByLabel, Shades::Tatham] {
            self.shades = implied;
            let shades = shades(&self);
            if given.iter().all(|&(color, shade)| shades[color.index()] == shade) {
                return self;
            }
        }
        let labeled = given.iter().map(|&(color, shade)| (self.label(color).to_owned(), shade));
        self.shades = Shades::Given(labeled.collect());
        self
    }

    /// The same board, with its digits drawn as in Simon Tatham's Flood, where 0 is red.
    #[must_use]
    pub fn with_tatham_shades(mut self) -> Self {
        self.shades = Shades::Tatham;
        self
    }

    /// The shade that a color came with, as a screenshot's do, unless the labels imply it anyway.
    /// May panic on a color from another board.
    pub fn given_shade(&self, color: Color) -> Option<Rgb> {
        let Shades::Given(given) = &self.shades else { return None };
        given.iter().find(|(label, _)| label == self.label(color)).map(|&(_, shade)| shade)
    }

    pub(crate) fn has_given_shades(&self) -> bool {
        matches!(self.shades, Shades::Given(_))
    }

    /// The same board, with each color drawn as on an `earlier` board of the same game.
    pub(crate) fn with_shades_of(mut self, earlier: &Self) -> Self {
        // A label that had to give up its shade must not get it back when the other is gone.
        if matches!(earlier.shades, Shades::ByLabel) && self.labels().ne(earlier.labels()) {
            return self.with_shades(earlier.labels().zip(shades(earlier)));
        }
        self.shades = earlier.shades.clone();
        self
    }
}

/// The shade of each of a board's colors. It is the one that was given or that its label suggests,
/// unless a label with a stronger [`Claim`] has one too like it.
pub fn shades(board: &Board) -> Vec<Rgb> {
    let wish = |color| {
        let label = board.label(color);
        let given = match board.shades {
            Shades::Tatham => label_shades::of_tatham_digit(label),
            _ => board.given_shade(color),
        };
        given.map_or_else(|| label_shades::suggested(label), |shade| (Claim::Given, shade))
    };
    let (claims, mut shades): (Vec<Claim>, Vec<Rgb>) = board.colors().map(wish).unzip();
    if shades.len() > MAX_KEPT_APART {
        return shades;
    }

    let mut order: Vec<usize> = (0..shades.len()).collect();
    order.sort_by_key(|&at| claims[at]);
    let mut taken = Vec::new();
    let mut displaced = Vec::new();
    let room = |taken: &[Oklab], shade| {
        let shade = Oklab::of(shade);
        taken.iter().map(|other| other.distance(shade)).fold(f32::MAX, f32::min)
    };
    for at in order {
        let least = match claims[at] {
            Claim::Given => 0.0,
            // The user knows these by their shades, so only the very same shade displaces one.
            Claim::Name | Claim::Number => f32::MIN_POSITIVE,
            Claim::Letter | Claim::Arbitrary => TOO_ALIKE,
        };
        if room(&taken, shades[at]) >= least {
            taken.push(Oklab::of(shades[at]));
        } else {
            displaced.push(at);
        }
    }
    for at in displaced {
        let choices = (0..2 * MAX_KEPT_APART).map(label_shades::nth);
        let rooms = choices.map(|shade| (room(&taken, shade), shade));
        shades[at] = rooms.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are choices").1;
        taken.push(Oklab::of(shades[at]));
    }
    shades
}

pub fn swatches(board: &Board) -> Vec<Swatch> {
    let marks = label::distinct(board.labels(), initials)
        .unwrap_or_else(|| (1..=board.colors().len()).map(|number| number.to_string()).collect());
    let swatch = |((color, shade), mark): ((Color, Rgb), String)| {
        // A screenshot's labels are the names of its shades.
        let by_label = board.given_shade(color).and_then(|_| colors::named(board.label(color)));
        let named = by_label.or_else(|| NAMED.iter().position(|named| named.shade == shade));
        let name = named.map(|at| NAMED[at].name);
        Swatch { shade, ink: shade::ink(shade), mark, name }
    };
    board.colors().zip(shades(board)).zip(marks).map(swatch).collect()
}

/// One or two ASCII characters for a label, if it suggests any.
fn initials(label: &str) -> Option<String> {
    let is_short = |text: &str| (1..=2).contains(&text.len()) && text.is_ascii();
    if is_short(label) {
        return Some(label.into());
    } else if let Some(at) = colors::named(label) {
        return Some(NAMED[at].mark.into());
    }
    let mut initials: String = label.split('-').filter_map(|word| word.chars().next()).collect();
    initials.get_mut(..1)?.make_ascii_uppercase();
    is_short(&initials).then_some(initials)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::label_shades::nth;

    /// Normal sight, then Machado, Oliveira and Fernandes's protanopia, deuteranopia and
    /// tritanopia.
    const SIGHTS: [[[f64; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    /// A shade as someone sees it, in CIELAB, where distance is how unlike two shades look.
    fn lab(shade: Rgb, sight: [[f64; 3]; 3]) -> [f64; 3] {
        let times = |matrix: [[f64; 3]; 3], v: [f64; 3]| {
            matrix.map(|row| (0..3).map(|at| row[at] * v[at]).sum::<f64>().clamp(0.0, 1.0))
        };
        let linear = shade.map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        let to_xyz = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
        let [x, y, z] = times(to_xyz, times(sight, linear)).map(f64::cbrt);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    }

    #[test]
    fn eleven_shades_stay_apart_for_color_blind_eyes() {
        let pairs = || (0..11).flat_map(|a| (0..a).map(move |b| (a, b)));
        for (sight, (a, b)) in (0..4).flat_map(|sight| pairs().map(move |pair| (sight, pair))) {
            let p = lab(nth(a), SIGHTS[sight]);
            let q = lab(nth(b), SIGHTS[sight]);
            let difference = (0..3).map(|at| (p[at] - q[at]).powi(2)).sum::<f64>().sqrt();
            assert!(difference > 15.0, "sight {sight}, shades {a} and {b}: {difference}");
        }
    }

    #[test]
    fn named_colors_have_marks_and_shades_of_their_own() {
        for (at, a) in NAMED.iter().enumerate() {
            for b in &NAMED[..at] {
                let distance = Oklab::of(a.shade).distance(Oklab::of(b.shade));
                assert!(
                    a.mark != b.mark && distance >= TOO_ALIKE,
                    "{}, {}: {distance}",
                    a.name,
                    b.name
                );
            }
        }
    }
}
