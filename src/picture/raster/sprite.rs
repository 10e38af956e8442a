//! A figure made ready to be painted many times.

use super::coverage::{self, Span};
use super::{Rect, flatten};
use crate::picture::drawing::{Colour, Figure, Layout, Paint, Point};

pub struct Sprite {
    /// Measured from the figure's origin.
    pub bounds: Rect,
    coats: Vec<(Vec<Span>, Ink)>,
}

enum Ink {
    Flat(Colour),
    /// The colour on each of a square's rising diagonals, by `x + y`.
    Diagonals(Vec<Colour>),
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
            bounds = spans.iter().map(area).fold(bounds, Rect::union);
            coats.push((spans, Ink::new(shape.paint, side)));
        }
        Self { bounds, coats }
    }

    /// Paints the sprite at `origin` in an image of `width`, but only within `clip`.
    pub fn paint(&self, pixels: &mut [[u8; 4]], width: usize, origin: [i32; 2], clip: Rect) {
        let clip = clip.moved(origin.map(|length| -length)).intersection(self.bounds);
        if clip.is_empty() {
            return;
        }
        for (spans, ink) in &self.coats {
            for span in spans {
                let part = area(span).intersection(clip);
                for row in part.moved(origin).rows(width) {
                    ink.apply(&mut pixels[row], (part.left + part.top) as usize, span.coverage);
                }
            }
        }
    }
}

fn area(span: &Span) -> Rect {
    Rect::run(span.x, span.y, span.length)
}

impl Ink {
    fn new(paint: Paint, side: u32) -> Self {
        match paint {
            Paint::Flat(colour) => Self::Flat(colour),
            Paint::Gradient([first, middle, last]) => {
                let half = |from: Colour, to| {
                    (1..=side).map(move |step| from.towards(to, (255 * step / side) as u8))
                };
                Self::Diagonals(half(first, middle).chain(half(middle, last)).collect())
            }
        }
    }

    /// Paints a `run` of pixels whose first is on `diagonal`.
    fn apply(&self, run: &mut [[u8; 4]], diagonal: usize, coverage: u8) {
        let blend = |pixel: &mut [u8; 4], colour: Colour| *pixel = colour.over(Colour(*pixel)).0;
        match self {
            Self::Flat(colour) => match colour.faded(coverage) {
                solid if solid.alpha() == u8::MAX => run.fill(solid.0),
                sheer => run.iter_mut().for_each(|pixel| blend(pixel, sheer)),
            },
            Self::Diagonals(colours) => {
                for (pixel, colour) in run.iter_mut().zip(colours.iter().skip(diagonal)) {
                    blend(pixel, colour.faded(coverage));
                }
            }
        }
    }
}
