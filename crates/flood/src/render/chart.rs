//! What a plot is drawn with, as SVG or as PNG. Lengths are in the SVG's pixels.

use super::svg::Svg;
use crate::shade::Rgb;

/// The point of a text that its place is given for.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// Something to draw a plot on.
pub trait Chart {
    /// Fills a rectangle, given as left, top, width and height.
    fn rect(&mut self, place: [f64; 4], fill: Rgb);
    fn line(&mut self, from: (f64, f64), to: (f64, f64), width: f64, stroke: Rgb);
    fn circle(&mut self, center: (f64, f64), radius: f64, fill: Rgb);
    /// `place` has the middle of a capital's height.
    fn text(&mut self, place: (f64, f64), text: &str, size: f64, anchor: Anchor, fill: Rgb);
}

/// What `draw` draws, as SVG of this width and height.
pub fn svg([width, height]: [f64; 2], title: &str, draw: &dyn Fn(&mut dyn Chart)) -> String {
    let mut svg = Svg::new(width, height, title);
    draw(&mut svg);
    svg.finish()
}

#[cfg(feature = "pictures")]
pub use self::pixels::png;

#[cfg(feature = "pictures")]
mod pixels {
    use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster_width};

    use super::{Anchor, Chart, Rgb};
    use crate::message::WriteError;
    use crate::render::canvas::Canvas;
    use crate::render::raster::{BAND_PIXELS, write_png};
    use crate::render::scene::{self, Surface};

    /// A PNG has only one size of letters. At this scale they are about as wide as the SVG's.
    const FONT: RasterHeight = RasterHeight::Size24;
    const SCALE: f64 = 1.6;

    /// What `draw` draws in this width and height, as PNG.
    pub fn png(size: [f64; 2], draw: &dyn Fn(&mut dyn Chart)) -> Result<Vec<u8>, WriteError> {
        let mut canvas = Canvas::new(size.map(|side| (SCALE * side) as usize), BAND_PIXELS, 255);
        let mut bytes = Vec::new();
        write_png(&mut canvas, &|canvas| draw(canvas), &mut bytes).map(|()| bytes)
    }

    fn point((x, y): (f64, f64)) -> [f64; 2] {
        [SCALE * x, SCALE * y]
    }

    impl Chart for Canvas {
        fn rect(&mut self, [x, y, width, height]: [f64; 4], fill: Rgb) {
            let corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)];
            self.polygon(&corners.map(point), fill);
        }

        fn line(&mut self, from: (f64, f64), to: (f64, f64), width: f64, stroke: Rgb) {
            scene::line(self, point(from), point(to), (SCALE * width).round(), stroke);
        }

        fn circle(&mut self, center: (f64, f64), radius: f64, fill: Rgb) {
            self.disc(point(center), SCALE * radius, fill);
        }

        fn text(&mut self, place: (f64, f64), text: &str, _: f64, anchor: Anchor, fill: Rgb) {
            let width = text.chars().count() * get_raster_width(FontWeight::Bold, FONT);
            let [x, y] = point(place).map(|part| part as usize);
            let left = x.saturating_sub(width * anchor as usize / 2);
            Self::text(self, [left, y.saturating_sub(FONT.val() / 2)], text, FONT, 1, fill);
        }
    }
}
