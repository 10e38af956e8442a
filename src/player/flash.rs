//! The blue flash: its timing, and the limits that keep it safe to watch (WCAG 2.3.1).

use crate::board::Square;

/// The flash peaks, is gone, and ends, this many milliseconds after the square is tried.
pub const PEAK_MS: f64 = 100.0;
pub const GONE_MS: f64 = 130.0;
pub const END_MS: f64 = 200.0;

/// The most squares that start to flash in one frame.
pub const FLASHES_PER_FRAME: usize = 4;
/// Above these many steps a second, what would only flicker is left out: first the outline of the
/// current row, then the lines and marks too.
pub const QUICK_RATE: f64 = 6.0;
pub const BLUR_RATE: f64 = 60.0;

/// A peak opacity that changes luminance by less than the 0.10 that counts as a flash.
pub const SOFT: f64 = 0.1;
/// No square flashes fully more than three times a second.
const REST_MS: f64 = 340.0;
/// Half of the area that may flash at once. Queens and marks get the rest.
const LIT_AREA_PX: f64 = 11_000.0;

/// Decides which flashes may be shown in full.
#[derive(Default)]
pub struct FlashLimiter {
    recent: Vec<(Square, f64)>,
}

impl FlashLimiter {
    /// The peak opacity for a flash at `now_ms` on `square`, whose side is `side_px`.
    pub fn peak(&mut self, square: Square, now_ms: f64, side_px: f64) -> f64 {
        self.recent.retain(|&(_, began)| now_ms - began < REST_MS);
        let lit = self.recent.iter().filter(|&&(_, began)| now_ms - began < GONE_MS).count();
        let too_wide = lit > 0 && (lit + 1) as f64 * side_px * side_px > LIT_AREA_PX;
        if too_wide || self.recent.iter().any(|&(resting, _)| resting == square) {
            return SOFT;
        }
        self.recent.push((square, now_ms));
        1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_flashes_are_rare_on_a_square_and_few_at_once() {
        let (mut rng, mut limiter) = (fastrand::Rng::with_seed(1), FlashLimiter::default());
        let tries = (0..5000).map(|ms| (Square::new(rng.u8(0..3), rng.u8(0..3)), f64::from(ms)));
        let full: Vec<_> = tries.filter(|&(s, ms)| limiter.peak(s, ms, 60.0) > SOFT).collect();
        assert!(full.len() > 50);
        for &(square, ms) in &full {
            let within = |span| full.iter().filter(move |&&(_, t)| (ms..ms + span).contains(&t));
            assert!(within(1000.0).filter(|(other, _)| *other == square).count() <= 3);
            assert!(within(GONE_MS).count() * 60 * 60 < 21_824);
        }
    }

    #[test]
    fn the_opening_pace_flashes_in_full() {
        let mut limiter = FlashLimiter::default();
        for col in 0..8 {
            assert_eq!(limiter.peak(Square::new(0, col), f64::from(col) * 125.0, 60.0), 1.0);
        }
    }
}
