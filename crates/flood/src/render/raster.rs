//! Pictures as PNG and as animated GIF.
//!
//! A picture is drawn and compressed one *band* of rows at a time, so that a large one takes
//! little memory.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use super::canvas::Canvas;
use super::picture::Picture;
use super::scene::Draw;
use crate::message::WriteError;
use crate::shade::Rgb;

/// The most frames, and the most pixels in all frames together. They bound a GIF's size and the
/// time to make it, at the price of several moves in each frame of a long game.
const MAX_FRAMES: usize = 200;
const MAX_ANIMATED_PIXELS: usize = 40_000_000;

/// The steps of ink at a letter's edge in a GIF. So few keep most frames within the 256 colors
/// that it holds exactly.
const GIF_INK_LEVELS: u32 = 4;

/// The colors that a GIF's frame can hold.
const GIF_COLORS: usize = 256;

/// The least pixels in a band. Every band takes a pass over the board's cells, so on a large board
/// it has two pixels for each cell instead.
pub(super) const BAND_PIXELS: usize = 1 << 18;

impl Picture<'_> {
    /// The picture as PNG.
    pub fn png(&self) -> Result<Vec<u8>, WriteError> {
        let mut bytes = Vec::new();
        self.write_png(&mut bytes).map(|()| bytes)
    }

    /// Like [`png`](Self::png), without holding the whole picture in memory.
    pub fn write_png(&self, out: &mut dyn Write) -> Result<(), WriteError> {
        let scene = super::lay_out(self, false)?;
        let mut canvas = Canvas::new(scene.size(), self.band_pixels(), 255);
        write_png(&mut canvas, &|canvas| scene.draw_still(canvas), out)
    }

    /// The moves as a GIF that loops. A long game shows several moves in each frame.
    pub fn gif(&self) -> Result<Vec<u8>, WriteError> {
        let mut bytes = Vec::new();
        self.write_gif(&mut bytes).map(|()| bytes)
    }

    /// Like [`gif`](Self::gif), without holding more than one compressed frame in memory.
    pub fn write_gif(&self, out: &mut dyn Write) -> Result<(), WriteError> {
        let scene = super::lay_out(self, true)?;
        let size = scene.size();
        let [width, height] = size.map(|side| side as u16);
        let frames = (MAX_ANIMATED_PIXELS / (size[0] * size[1])).clamp(1, MAX_FRAMES);
        let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(WriteError::new)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(WriteError::new)?;

        let mut canvas = Canvas::new(size, self.band_pixels(), GIF_INK_LEVELS);
        scene.each_frame(frames, &mut |draw, time| {
            let frame = gif::Frame { delay: time as u16, ..gif_frame(&mut canvas, draw)? };
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(WriteError::new)
        })?;
        encoder.into_inner().map(drop).map_err(WriteError::new)
    }

    fn band_pixels(&self) -> usize {
        BAND_PIXELS.max(2 * self.board.cells().len())
    }
}

/// Compresses what `draw` puts on a canvas.
pub(super) fn write_png(
    canvas: &mut Canvas,
    draw: &dyn Fn(&mut Canvas),
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let [width, height] = canvas.size.map(|side| side as u32);
    let pending = Pending::default();
    let mut encoder = png::Encoder::new(&pending, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let mut file = encoder.write_header().map_err(WriteError::new)?;
    let mut rows = file.stream_writer().map_err(WriteError::new)?;
    canvas.each_band(draw, &mut |pixels| {
        rows.write_all(pixels.as_flattened()).map_err(WriteError::new)?;
        out.write_all(&pending.0.take()).map_err(WriteError::new)
    })?;
    rows.finish().map_err(WriteError::new)?;
    file.finish().map_err(WriteError::new)?;
    out.write_all(&pending.0.take()).map_err(WriteError::new)
}

/// What the PNG encoder has written since the last band. It does not get the real output, since
/// its compressor panics on some failed writes and hides others.
#[derive(Default)]
struct Pending(RefCell<Vec<u8>>);

impl Write for &Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Draws a frame twice: once to choose its palette, and once to compress it. If it has too many
/// colors, the rarest give way to the nearest of the others.
fn gif_frame(canvas: &mut Canvas, draw: &Draw<'_>) -> Result<gif::Frame<'static>, WriteError> {
    let mut counts = BTreeMap::<Rgb, usize>::new();
    canvas.each_band(&|canvas| draw(canvas), &mut |pixels| {
        pixels.chunk_by(Rgb::eq).for_each(|run| *counts.entry(run[0]).or_default() += run.len());
        Ok(())
    })?;
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|shade| Reverse(counts[shade]));
    palette.truncate(GIF_COLORS);
    let nearest = |shade: Rgb| {
        let distance = |other: Rgb| -> u32 {
            shade.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (0..palette.len()).min_by_key(|&at| distance(palette[at])).unwrap_or(0) as u8
    };
    let indices: BTreeMap<Rgb, u8> = counts.keys().map(|&shade| (shade, nearest(shade))).collect();

    // A frame's data starts with the bits of an index, which are at least two.
    let bits = palette.len().max(4).next_power_of_two().ilog2() as u8;
    let mut data = vec![bits];
    let mut lzw = weezl::encode::Encoder::new(weezl::BitOrder::Lsb, bits);
    let mut band = Vec::new();
    canvas.each_band(&|canvas| draw(canvas), &mut |pixels| {
        band.clear();
        for run in pixels.chunk_by(Rgb::eq) {
            band.resize(band.len() + run.len(), indices[&run[0]]);
        }
        // The encoder's `into_vec` never returns from a piece that is not the last.
        let mut rest = &band[..];
        let mut piece = [0; 4096];
        while !rest.is_empty() {
            let step = lzw.encode_bytes(rest, &mut piece);
            step.status.map_err(WriteError::new)?;
            data.extend_from_slice(&piece[..step.consumed_out]);
            rest = &rest[step.consumed_in..];
        }
        Ok(())
    })?;
    lzw.into_vec(&mut data).encode_all(&[]).status.map_err(WriteError::new)?;
    let [width, height] = canvas.size.map(|side| side as u16);
    let palette = Some(palette.into_flattened());
    Ok(gif::Frame { width, height, palette, buffer: data.into(), ..Default::default() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::free_game::Move;
    use crate::render::{Scene, lay_out};
    use crate::{BoardSpec, random};

    /// The picture's pixels, drawn in bands of so many pixels.
    fn pixels(layout: &dyn Scene, band_pixels: usize, ink_levels: u32) -> Vec<Rgb> {
        let mut all = Vec::new();
        let mut keep = |band: &[Rgb]| {
            all.extend_from_slice(band);
            Ok(())
        };
        let mut canvas = Canvas::new(layout.size(), band_pixels, ink_levels);
        canvas.each_band(&|canvas| layout.draw_still(canvas), &mut keep).unwrap();
        all
    }

    #[test]
    fn bands_make_the_same_picture_as_one_canvas() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..60 {
            let board = random::any_shape(&mut rng, 6, 40);
            let spec = random::show(&board);
            let moves: Vec<_> = board.colors().take(rng.usize(..4)).collect();
            let picture = Picture::new(&board).moves(&moves).cell_size(rng.usize(1..90));
            let (row, column) = board.start();
            let free: Vec<_> = moves.iter().map(|&color| Move::new(row, column, color)).collect();
            let picture = if rng.bool() { picture.free_moves(&free) } else { picture };
            let picture = picture.caption("A caption");
            let layout = lay_out(&picture, false).unwrap();
            let whole = pixels(&*layout, usize::MAX / 2, 255);
            assert!(pixels(&*layout, rng.usize(1..5000), 255) == whole, "{spec}");
            let read = image::load_from_memory(&picture.png().unwrap()).unwrap();
            assert!(read.as_bytes() == whole.as_flattened(), "{spec}");
        }
    }

    #[test]
    fn a_gif_frame_is_exact_up_to_256_colors_and_near_beyond() {
        for (spec, most_error) in [("9x9c6", 0), ("40x40c1000", 12)] {
            let board = spec.parse::<BoardSpec>().unwrap().generate("frame");
            let picture = Picture::new(&board);
            let layout = lay_out(&picture, false).unwrap();
            let mut canvas = Canvas::new(layout.size(), 3000, GIF_INK_LEVELS);
            let frame = gif_frame(&mut canvas, &|canvas| layout.draw_still(canvas)).unwrap();
            let mut lzw = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, frame.buffer[0]);
            let palette = frame.palette.unwrap();
            let indices = lzw.decode(&frame.buffer[1..]).unwrap();
            let read = indices.iter().flat_map(|&index| &palette[3 * usize::from(index)..][..3]);
            let whole = pixels(&*layout, usize::MAX / 2, GIF_INK_LEVELS);
            assert_eq!(indices.len(), whole.len());
            let errors = read.zip(whole.as_flattened()).map(|(a, b)| usize::from(a.abs_diff(*b)));
            assert!(errors.sum::<usize>() <= most_error * 3 * whole.len(), "{spec}");
        }
    }
}
