//! The paper around the board. It is drawn over the squares, and so rounds their corners.

use super::{Colour, Layout, Path, Point, Shape};

/// The board brings its own paper, so that its numbers can be read on a page of any colour.
const PAPER: Colour = Colour::WHITE;
const PAPER_RADIUS: f32 = 12.0;
const EDGE: Colour = Colour::hex(0x7f8694).with_alpha(0x55);
const ACCENT: Colour = Colour::hex(0x1f63e0);
/// A blur is this many faint bands, each reaching further than the last.
const BLUR_BANDS: u8 = 8;

pub fn shapes(layout: Layout, solved: bool) -> Vec<Shape> {
    let far = Point::both(layout.board_width().into());
    let radius = 60.0 / f32::from(layout.size.max(8));
    let surround = |spread: f32, drop: f32, outer_radius: f32| {
        let (spread, drop) = (Point::both(spread), Point(0.0, drop));
        Path::rounded(drop - spread, far + drop + spread, outer_radius).with_hole(
            Point::default(),
            far,
            radius,
        )
    };
    let band = |spread: f32, drop: f32| surround(spread, drop, radius + spread + drop);

    let mut shapes = vec![surround(Layout::MARGIN.into(), 0.0, PAPER_RADIUS).filled(PAPER)];
    for step in 1..=BLUR_BANDS {
        let (reach, alpha) = (f32::from(step), BLUR_BANDS + 2 - step);
        shapes.push(match solved {
            true => band(3.0 + 1.4 * reach, 0.0).filled(ACCENT.with_alpha(alpha + alpha / 2)),
            false => band(0.9 * reach, 0.8 * reach).filled(Colour::BLACK.with_alpha(alpha)),
        });
    }
    shapes.push(if solved { band(3.0, 0.0).filled(ACCENT) } else { band(1.0, 0.0).filled(EDGE) });
    shapes
}
