//! Turns a drawing into pixels.

mod coverage;
mod flatten;
mod rect;
mod sprite;

pub use rect::Rect;

use super::drawing::{Drawing, Figure, Layout, Stamp};
use sprite::Sprite;

/// A square of pixels that shows one drawing after another, repainting only what differs.
pub struct Canvas {
    layout: Layout,
    zoom: u8,
    /// Red, green, blue and opacity, in reading order.
    pixels: Vec<[u8; 4]>,
    shown: Drawing,
    /// Every figure that has been drawn so far.
    sprites: Vec<(Figure, Sprite)>,
}

impl Canvas {
    pub fn new(layout: Layout, zoom: u8) -> Self {
        let width = usize::from(layout.width()) * usize::from(zoom);
        let pixels = vec![[0; 4]; width * width];
        Self { layout, zoom, pixels, shown: Drawing::default(), sprites: Vec::new() }
    }

    pub fn width(&self) -> usize {
        usize::from(self.layout.width()) * usize::from(self.zoom)
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// Replaces the drawing, and returns the area that was repainted.
    pub fn show(&mut self, drawing: Drawing) -> Rect {
        let changes: Vec<_> =
            drawing.without(&self.shown).chain(self.shown.without(&drawing)).collect();
        let mut stale = Rect::EMPTY;
        for stamp in changes {
            let sprite = self.sprite_index(stamp.figure);
            stale = stale.union(self.sprites[sprite].1.bounds.moved(self.origin(stamp)));
        }
        let width = self.width();
        let stale = stale.intersection(Rect::square(width as i32));
        stale.rows(width).for_each(|row| self.pixels[row].fill([0; 4]));
        for (figure, stamps) in drawing.layers() {
            let sprite = self.sprite_index(figure);
            for &stamp in stamps {
                let origin = self.origin(stamp);
                self.sprites[sprite].1.paint(&mut self.pixels, width, origin, stale);
            }
        }
        self.shown = drawing;
        stale
    }

    fn origin(&self, stamp: Stamp) -> [i32; 2] {
        self.layout.corner(stamp.at).map(|length| length * i32::from(self.zoom))
    }

    fn sprite_index(&mut self, figure: Figure) -> usize {
        self.sprites.iter().position(|&(known, _)| known == figure).unwrap_or_else(|| {
            self.sprites.push((figure, Sprite::new(figure, self.layout, self.zoom)));
            self.sprites.len() - 1
        })
    }
}
