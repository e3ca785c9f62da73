//! Just enough SVG for boards and plots. All text goes through one function, which escapes it.

use std::io::{self, Write};

use super::chart::{Anchor, Chart};
use super::picture::Picture;
use super::scene::{Point, Surface};
use crate::message::WriteError;
use crate::shade::{self, Rgb};

impl Picture<'_> {
    /// The picture as SVG.
    pub fn svg(&self) -> Result<String, WriteError> {
        let mut bytes = Vec::new();
        self.write_svg(&mut bytes)?;
        String::from_utf8(bytes).map_err(WriteError::new)
    }

    /// Like [`svg`](Self::svg), without holding the whole text in memory.
    pub fn write_svg(&self, out: &mut dyn Write) -> Result<(), WriteError> {
        let scene = super::lay_out(self, false)?;
        let title = format!("A Flood-It board, {} by {}", self.board.width(), self.board.height());
        let svg = Svg::new(scene.size()[0] as f64, scene.size()[1] as f64, &title);
        let mut stream = SvgStream { svg, out, outcome: Ok(()) };
        scene.draw_still(&mut stream);
        let SvgStream { svg, out, outcome } = stream;
        outcome.and_then(|()| out.write_all(svg.finish().as_bytes())).map_err(WriteError::new)
    }
}

pub struct Svg(String);

impl Svg {
    pub fn new(width: f64, height: f64, title: &str) -> Self {
        Self(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" role=\"img\">\n<title>{}</title>\n",
            escape(title)
        ))
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}

impl Chart for Svg {
    fn rect(&mut self, place: [f64; 4], fill: Rgb) {
        let [x, y, width, height] = place.map(round);
        self.0 += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{}\" shape-rendering=\"crispEdges\"/>\n",
            hex(fill)
        );
    }

    fn line(&mut self, from: (f64, f64), to: (f64, f64), width: f64, stroke: Rgb) {
        let [x1, y1, x2, y2] = [from.0, from.1, to.0, to.1].map(round);
        self.0 += &format!(
            "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{}\" stroke-width=\"{width}\"/>\n",
            hex(stroke)
        );
    }

    fn circle(&mut self, (x, y): (f64, f64), radius: f64, fill: Rgb) {
        self.0 += &format!(
            "<circle cx=\"{}\" cy=\"{}\" r=\"{radius}\" fill=\"{}\"/>\n",
            round(x),
            round(y),
            hex(fill)
        );
    }

    // A capital's height is about 0.72 of the font's `size`.
    fn text(&mut self, (x, y): (f64, f64), text: &str, size: f64, anchor: Anchor, fill: Rgb) {
        let anchor = ["start", "middle", "end"][anchor as usize];
        self.0 += &format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{anchor}\" fill=\"{}\">{}</text>\n",
            round(x),
            round(y + 0.36 * size),
            round(size),
            hex(fill),
            escape(text)
        );
    }
}

/// Writes each element as soon as it is drawn, until a write fails.
struct SvgStream<'a> {
    svg: Svg,
    out: &'a mut dyn Write,
    outcome: io::Result<()>,
}

impl SvgStream<'_> {
    fn add(&mut self, element: impl FnOnce(&mut Svg)) {
        if self.outcome.is_ok() {
            element(&mut self.svg);
            self.outcome = self.out.write_all(self.svg.0.as_bytes());
            self.svg.0.clear();
        }
    }
}

impl Surface for SvgStream<'_> {
    fn fill(&mut self, place: [usize; 4], shade: Rgb) {
        self.add(|svg| svg.rect(place.map(|part| part as f64), shade));
    }

    fn triangle(&mut self, [x, y]: [usize; 2], side: usize, shade: Rgb) {
        let path = format!("M{x} {y}h{side}l-{side} {side}z");
        self.add(|svg| svg.0 += &format!("<path d=\"{path}\" fill=\"{}\"/>\n", hex(shade)));
    }

    fn polygon(&mut self, corners: &[Point], shade: Rgb) {
        let points: Vec<String> =
            corners.iter().map(|&[x, y]| format!("{},{}", round(x), round(y))).collect();
        // The stroke closes the hairline that smoothing would leave between two cells.
        let paint = format!("fill=\"{0}\" stroke=\"{0}\" stroke-width=\".5\"", hex(shade));
        self.add(|svg| svg.0 += &format!("<polygon points=\"{}\" {paint}/>\n", points.join(" ")));
    }

    fn disc(&mut self, [x, y]: Point, radius: f64, shade: Rgb) {
        self.add(|svg| svg.circle((x, y), round(radius), shade));
    }

    fn mark(&mut self, place: [usize; 2], side: usize, text: &str, ink: Rgb) {
        let [x, y] = place.map(|part| part as f64 + side as f64 / 2.0);
        // About half as high as the square, or less if that would be too wide for it.
        let size = side as f64 * (1.3 / text.len() as f64).min(0.48);
        self.add(|svg| svg.text((x, y), text, size, Anchor::Middle, ink));
    }

    fn write(&mut self, [x, y]: [usize; 2], text: &str, ink: Rgb) {
        self.add(|svg| svg.text((x as f64, y as f64), text, 14.0, Anchor::Start, ink));
    }
}

/// To a tenth of a pixel, which keeps the file short.
fn round(number: f64) -> f64 {
    (10.0 * number).round() / 10.0
}

fn hex(shade: Rgb) -> String {
    format!("#{}", shade::to_hex(shade))
}

/// Also replaces the characters that XML does not allow at all.
fn escape(text: &str) -> String {
    let is_barred = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_barred, "\u{fffd}")
}
