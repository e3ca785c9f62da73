//! Shapes and text as pixels, one *band* of a picture's rows at a time.

use std::ops::Range;

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};

use super::scene::{Point, Surface};
use crate::message::WriteError;
use crate::shade::Rgb;

/// One band of a picture. What is drawn outside it is dropped.
pub struct Canvas {
    /// The whole picture's width and height.
    pub size: [usize; 2],
    band_height: usize,
    /// The rows that `pixels` holds.
    rows: Range<usize>,
    pixels: Vec<Rgb>,
    /// The steps between no ink and full ink.
    ink_levels: u32,
}

impl Canvas {
    pub fn new(size: [usize; 2], band_pixels: usize, ink_levels: u32) -> Self {
        let band_height = band_pixels.div_ceil(size[0]);
        Self { size, band_height, rows: 0..0, pixels: Vec::new(), ink_levels }
    }

    /// Gives `take` the pixels of each band, from the top down.
    pub fn each_band(
        &mut self,
        draw: &dyn Fn(&mut Self),
        take: &mut dyn FnMut(&[Rgb]) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let [width, height] = self.size;
        for top in (0..height).step_by(self.band_height) {
            self.rows = top..height.min(top + self.band_height);
            self.pixels.resize(width * self.rows.len(), [0; 3]);
            draw(self);
            take(&self.pixels)?;
        }
        Ok(())
    }

    /// Those of `height` rows from `top` that are in the band.
    fn clip(&self, top: usize, height: usize) -> Range<usize> {
        top.max(self.rows.start)..(top + height).min(self.rows.end)
    }

    fn row(&mut self, y: usize) -> &mut [Rgb] {
        &mut self.pixels[(y - self.rows.start) * self.size[0]..][..self.size[0]]
    }

    /// Fills the pixels whose centers lie in a shape. `span` gives its left and right end at a
    /// height between `top` and `bottom`.
    fn fill_spans(&mut self, [top, bottom]: [f64; 2], shade: Rgb, span: impl Fn(f64) -> [f64; 2]) {
        /// A pixel's center is nudged off the half pixels that sides often run through, so that two
        /// shapes agree on their common side in spite of rounding.
        const CENTER: f64 = 0.499_99;
        let first = |at: f64| (at - CENTER).ceil() as usize;
        for y in self.clip(first(top), first(bottom) - first(top)) {
            let [left, right] = span(y as f64 + CENTER).map(|x| first(x).min(self.size[0]));
            self.row(y)[left.min(right)..right].fill(shade);
        }
    }

    /// Draws text from its top left, `zoom` times as large as the font.
    pub fn text(
        &mut self,
        [left, top]: [usize; 2],
        text: &str,
        font: RasterHeight,
        zoom: usize,
        ink: Rgb,
    ) {
        if self.clip(top, font.val() * zoom).is_empty() {
            return;
        }
        let glyph = |c| get_raster(c, FontWeight::Bold, font);
        for (at, glyph) in text.chars().filter_map(|c| glyph(c).or_else(|| glyph('?'))).enumerate()
        {
            let width = glyph.width() * zoom;
            for y in self.clip(top, glyph.height() * zoom) {
                for x in 0..width {
                    let opacity = glyph.pixel(x / zoom, (y - top) / zoom).unwrap_or(0);
                    self.blend([left + at * width + x, y], ink, opacity);
                }
            }
        }
    }

    /// Mixes ink into a pixel of one of the band's rows, unless it is past the right edge.
    fn blend(&mut self, [x, y]: [usize; 2], ink: Rgb, opacity: u8) {
        if x >= self.size[0] {
            return;
        }
        let levels = self.ink_levels;
        let level = (u32::from(opacity) * levels + 127) / 255;
        for (part, ink) in self.row(y)[x].iter_mut().zip(ink) {
            *part = ((u32::from(*part) * (levels - level) + u32::from(ink) * level) / levels) as u8;
        }
    }
}

impl Surface for Canvas {
    fn fill(&mut self, [x, y, width, height]: [usize; 4], shade: Rgb) {
        for y in self.clip(y, height) {
            self.row(y)[x..x + width].fill(shade);
        }
    }

    fn triangle(&mut self, [x, y]: [usize; 2], side: usize, shade: Rgb) {
        (0..side).for_each(|row| self.fill([x, y + row, side - row, 1], shade));
    }

    fn polygon(&mut self, corners: &[Point], shade: Rgb) {
        let ends = |[least, most]: [f64; 2], at: f64| [least.min(at), most.max(at)];
        let heights = corners.iter().map(|corner| corner[1]).fold([f64::MAX, 0.0], ends);
        self.fill_spans(heights, shade, |y| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = sides.filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            let cross = |(from, to): (&Point, &Point)| {
                from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1])
            };
            crossed.map(cross).fold([f64::MAX, 0.0], ends)
        });
    }

    fn disc(&mut self, [x, y]: Point, radius: f64, shade: Rgb) {
        self.fill_spans([y - radius, y + radius], shade, |own| {
            let half = (radius * radius - (own - y).powi(2)).max(0.0).sqrt();
            [x - half, x + half]
        });
    }

    fn shows(&self, top: usize, height: usize) -> bool {
        !self.clip(top, height).is_empty()
    }

    fn mark(&mut self, [x, y]: [usize; 2], side: usize, text: &str, ink: Rgb) {
        // The larger font is used if it leaves about 10 pixels on each side. It is zoomed to stay
        // near half of the square's height.
        let has_room = side >= 20 + 12 * text.len();
        let font = if has_room { RasterHeight::Size24 } else { RasterHeight::Size16 };
        let zoom = (side / 48).max(1);
        let width = zoom * text.len() * get_raster_width(FontWeight::Bold, font);
        let left = x + side.saturating_sub(width) / 2;
        let top = y + side.saturating_sub(zoom * font.val()) / 2;
        self.text([left, top], text, font, zoom, ink);
    }

    fn write(&mut self, [x, y]: [usize; 2], text: &str, ink: Rgb) {
        let font = RasterHeight::Size16;
        self.text([x, y - font.val() / 2], text, font, 1, ink);
    }
}
