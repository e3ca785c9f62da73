//! The choice of vector instructions.

use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;

use crate::ParseError;

/// A set of vector instructions that this CPU has. Every level gives the same
/// answers. The default is the widest, except that AVX2 goes before AVX-512, which
/// was 2 to 11% slower on the one CPU that both have been timed on.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel {
    name: &'static str,
    pub(crate) level: Level,
}

impl SimdLevel {
    /// The levels that this CPU has, widest first. The last is `portable`.
    pub fn available() -> Vec<Self> {
        #[allow(unused_imports, reason = "a target with no vector level")]
        use fearless_simd::Simd;
        let _best = Level::new();
        let levels = [
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx512", _best.as_avx512().map(Simd::level)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("avx2", _best.as_avx2().map(Simd::level)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse4.2", _best.as_sse4_2().map(Simd::level)),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            ("sse2", _best.as_sse2().map(Simd::level)),
            #[cfg(target_arch = "aarch64")]
            ("neon", _best.as_neon().map(Simd::level)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("simd128", _best.as_wasm_simd128().map(Simd::level)),
            ("portable", Some(Level::fallback())),
        ];
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }
}

impl Default for SimdLevel {
    fn default() -> Self {
        let levels = Self::available();
        levels[usize::from(levels[0].name == "avx512")]
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}

/// Reads `auto` or the name of a level that this CPU has: `avx512`, `avx2`,
/// `sse4.2`, `sse2`, `neon`, `simd128` or `portable`.
impl FromStr for SimdLevel {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let levels = Self::available();
        let wanted = if text == "auto" { Self::default().name } else { text };
        let named = |level: &&Self| level.name.eq_ignore_ascii_case(wanted);
        levels.iter().find(named).copied().ok_or_else(|| {
            let names: Vec<&str> = levels.iter().map(|level| level.name).collect();
            ParseError::expected(format!("auto or a level that this CPU has: {}", names.join(", ")))
        })
    }
}
