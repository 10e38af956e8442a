//! A figure made ready to be painted many times.

use super::coverage::{self, Span};
use super::{Rect, flatten};
use crate::picture::drawing::{Colour, Figure, Layout, Paint, Point};

pub struct Sprite {
    /// Measured from the figure's origin.
    pub bounds: Rect,
    /// Back to front, each with its spans in reading order.
    coats: Vec<(Vec<Span>, Ink)>,
}

enum Ink {
    Flat(Colour),
    /// The colour on each of a square's rising diagonals, by `x + y`.
    Diagonals(Vec<[u8; 4]>),
}

impl Sprite {
    pub fn new(figure: Figure, layout: Layout, zoom: u8) -> Self {
        let (side, zoom) = (u32::from(layout.side) * u32::from(zoom), f32::from(zoom));
        let (mut bounds, mut coats) = (Rect::EMPTY, Vec::new());
        for shape in figure.shapes(layout) {
            let edges = flatten::edges(&shape.path.placed(zoom, Point::default()));
            let spans = match shape.stroke {
                Some(width) => coverage::stroke(&edges, width * zoom),
                None => coverage::fill(&edges),
            };
            bounds = spans
                .iter()
                .map(|span| Rect::run(span.x, span.y, span.length))
                .fold(bounds, Rect::union);
            coats.push((spans, Ink::new(shape.paint, side)));
        }
        Self { bounds, coats }
    }

    /// Paints the sprite with its origin at `x` and `y` in an image of `width`, but only within `clip`.
    pub fn paint(&self, pixels: &mut [[u8; 4]], width: usize, [x, y]: [i32; 2], clip: Rect) {
        let clip = clip.moved([-x, -y]).intersection(self.bounds);
        if clip.is_empty() {
            return;
        }
        for (spans, ink) in &self.coats {
            let above = spans.partition_point(|span| span.y < clip.top);
            for span in spans[above..].iter().take_while(|span| span.y < clip.bottom) {
                let (left, right) = (span.x.max(clip.left), clip.right.min(span.x + span.length));
                if left < right {
                    let start = (y + span.y) as usize * width + (x + left) as usize;
                    let run = &mut pixels[start..start + (right - left) as usize];
                    ink.apply(run, (left + span.y) as usize, span.coverage);
                }
            }
        }
    }
}

impl Ink {
    fn new(paint: Paint, side: u32) -> Self {
        match paint {
            Paint::Flat(colour) => Self::Flat(colour),
            Paint::Gradient([first, middle, last]) => {
                let half = |from: Colour, to| {
                    (1..=side).map(move |step| from.towards(to, (255 * step / side) as u8).0)
                };
                Self::Diagonals(half(first, middle).chain(half(middle, last)).collect())
            }
        }
    }

    /// Paints a `run` of pixels whose first is on `diagonal`.
    fn apply(&self, run: &mut [[u8; 4]], diagonal: usize, coverage: u8) {
        match self {
            Self::Flat(colour) => wash(run, colour.faded(coverage)),
            // Only squares have gradients, and they cover their pixels wholly.
            Self::Diagonals(colours) => {
                if let Some(colours) = colours.get(diagonal..diagonal + run.len()) {
                    run.copy_from_slice(colours);
                }
            }
        }
    }
}

/// Neighbouring pixels are often alike, and then one blend serves them all.
fn wash(run: &mut [[u8; 4]], colour: Colour) {
    if colour.alpha() == u8::MAX {
        return run.fill(colour.0);
    }
    let (mut under, mut blended) = (0, colour.0);
    for pixel in run {
        if u32::from_ne_bytes(*pixel) != under {
            (under, blended) = (u32::from_ne_bytes(*pixel), colour.over(Colour(*pixel)).0);
        }
        *pixel = blended;
    }
}
