//! A *shade* is what a color looks like: its red, green and blue, in sRGB.

pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [255; 3];
pub const BLACK: Rgb = [0; 3];

/// The shade that is written `0xRRGGBB`.
pub const fn rgb(number: u32) -> Rgb {
    let [_, r, g, b] = number.to_be_bytes();
    [r, g, b]
}

/// Reads six hexadecimal digits.
pub fn from_hex(text: &str) -> Option<Rgb> {
    let is_hex = text.len() == 6 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    u32::from_str_radix(text, 16).ok().filter(|_| is_hex).map(rgb)
}

pub fn to_hex([r, g, b]: Rgb) -> String {
    format!("{r:02x}{g:02x}{b:02x}")
}

/// Three parts of `shade` and two of `other`, which is enough to tell the result from `shade`.
pub fn tinted(shade: Rgb, other: Rgb) -> Rgb {
    [0, 1, 2].map(|at| ((3 * u16::from(shade[at]) + 2 * u16::from(other[at])) / 5) as u8)
}

/// Each part as an amount of light, from 0 to 1.
fn linear(shade: Rgb) -> [f32; 3] {
    shade.map(|part| match f32::from(part) / 255.0 {
        part @ ..0.04045 => part / 12.92,
        part => ((part + 0.055) / 1.055).powf(2.4),
    })
}

/// Black or white, whichever reads better on a shade.
pub fn ink(shade: Rgb) -> Rgb {
    // The luma of ITU-R BT.601, in thousandths, against about half of its range.
    let [r, g, b] = shade.map(u32::from);
    let looks_light = 299 * r + 587 * g + 114 * b > 125_000;
    // That underrates a pure green. WCAG asks for a contrast of 3 even for large type.
    let [r, g, b] = linear(shade);
    let contrast_with_white = 1.05 / (0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    if looks_light || contrast_with_white < 3.0 { BLACK } else { WHITE }
}

/// A shade in Björn Ottosson's Oklab space, in which distance is how unlike two shades look.
#[derive(Clone, Copy)]
pub struct Oklab([f32; 3]);

impl Oklab {
    pub fn of(shade: Rgb) -> Self {
        let times = |matrix: [[f32; 3]; 3], [x, y, z]: [f32; 3]| {
            matrix.map(|[a, b, c]| a * x + b * y + c * z)
        };
        let to_cones = [[0.4122, 0.5363, 0.0515], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
        let to_lab =
            [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
        Self(times(to_lab, times(to_cones, linear(shade)).map(f32::cbrt)))
    }

    /// Black and white are 100 apart. The two axes of hue count double, since people tell colors
    /// apart more by hue than by lightness.
    pub fn distance(self, other: Self) -> f32 {
        let [lightness, a, b] = [0, 1, 2].map(|at| self.0[at] - other.0[at]);
        100.0 * (lightness * lightness + 4.0 * (a * a + b * b)).sqrt()
    }

    /// Lightness from 0 to 1, chroma (0 for a gray, up to about 0.3), and hue in radians.
    #[cfg(feature = "pictures")]
    pub fn polar(self) -> [f32; 3] {
        let [lightness, a, b] = self.0;
        [lightness, a.hypot(b), b.atan2(a)]
    }
}
