//! How each thing on the board looks.

use super::{Colour, Layout, Paint, Path, Point, Segment, Shape, digits, frame};
use crate::art::QUEEN;
use crate::board::Square;

const DARK: Colour = Colour::hex(0x343945);
const LIGHT: Colour = Colour::hex(0xeeebe3);
const FLASH: Colour = Colour::hex(0x2f7bff);
const DANGER: Colour = Colour::hex(0xe0342a);
/// From the board's edge to the middle of its numbers.
const NUMBER_DISTANCE: f32 = 13.0;

/// The colour of the square beneath, against which a mark must stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Dark,
    Light,
}

/// Everything that a picture can show, back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    /// Keeps the page from showing between the squares of a scaled SVG.
    Backing,
    Square(Tone),
    Tint,
    Hatch(Tone),
    Block,
    Flash {
        tenths: u8,
    },
    Pin,
    Cross(Tone),
    CrossOnBlock,
    Dot(Tone),
    Lifted(Tone),
    Clash(Tone),
    Culprit(Tone),
    CurrentRow,
    /// The line to a square this many rows and columns away.
    Attack {
        down: i16,
        across: i16,
    },
    Queen,
    Frame {
        solved: bool,
    },
    RowNumber(u8),
    ColumnNumber(u8),
}

impl Tone {
    pub fn of(square: Square) -> Self {
        if square.is_dark() { Self::Dark } else { Self::Light }
    }

    fn stone(self) -> [Colour; 3] {
        let (stone, sheen, shade) = match self {
            Self::Dark => (DARK, 0x1f, Colour::BLACK.with_alpha(0x73)),
            Self::Light => (LIGHT, 0xd9, Colour::hex(0x4a4020).with_alpha(0x14)),
        };
        [Colour::WHITE.with_alpha(sheen).over(stone), stone, shade.over(stone)]
    }

    fn hatch(self) -> Colour {
        self.pick(Colour::WHITE.with_alpha(0x73), Colour::hex(0x1c2029).with_alpha(0x66))
    }

    fn mark(self) -> Colour {
        self.pick(Colour::hex(0xff9d94), Colour::hex(0xc62828))
    }

    fn dot(self) -> Colour {
        self.pick(Colour::hex(0x9cc0ff), Colour::hex(0x1f63e0))
    }

    fn pick(self, on_dark: Colour, on_light: Colour) -> Colour {
        if self == Self::Dark { on_dark } else { on_light }
    }
}

impl Figure {
    /// Back to front, in pixels from the top left corner of the figure's square.
    pub fn shapes(self, layout: Layout) -> Vec<Shape> {
        let tile = Tile { side: layout.side.into() };
        let (origin, board) = (Point::default(), f32::from(layout.board_width()));
        let middle = tile.centre().0;
        match self {
            Self::Backing => vec![Path::rounded(origin, Point::both(board), 0.0).filled(DARK)],
            Self::Square(tone) => {
                vec![Shape {
                    path: tile.whole(),
                    paint: Paint::Gradient(tone.stone()),
                    stroke: None,
                }]
            }
            Self::Tint => vec![tile.whole().filled(DANGER.with_alpha(0x1a))],
            Self::Hatch(tone) => {
                vec![stripes(8, 0.15, false).placed(tile.side, origin).filled(tone.hatch())]
            }
            Self::Block => tile.block(),
            Self::Flash { tenths } => {
                vec![tile.whole().filled(FLASH.with_alpha((f32::from(tenths) * 25.5) as u8))]
            }
            Self::Pin => tile.pin(),
            Self::Cross(tone) => vec![tile.cross(tile.at_least(3.0, 0.15), tone.mark())],
            Self::CrossOnBlock => vec![tile.cross(0.2 * tile.side, Colour::WHITE)],
            Self::Dot(tone) => {
                vec![Path::circle(tile.centre(), tile.at_least(2.0, 0.1)).filled(tone.dot())]
            }
            Self::Lifted(tone) => {
                vec![tile.dashes(0.26).stroked(tone.mark(), tile.at_least(1.0, 0.036))]
            }
            Self::Clash(tone) => {
                vec![tile.disc(0.45).stroked(tone.mark(), tile.at_least(1.5, 0.04))]
            }
            Self::Culprit(tone) => vec![
                tile.disc(0.47).filled(DANGER.with_alpha(0x66)),
                tile.dashes(0.435).stroked(tone.mark(), tile.at_least(2.0, 0.06)),
            ],
            Self::CurrentRow => {
                let (far, width) =
                    (Point(board, tile.side), Point::both(tile.at_least(1.5, 0.035)));
                vec![
                    Path::rounded(origin, far, 0.0)
                        .with_hole(width, far - width, 0.0)
                        .filled(FLASH),
                ]
            }
            Self::Attack { down, across } => tile.attack(down, across),
            Self::Queen => {
                // A tiny queen needs all of her square, and a bolder outline.
                let size = f32::from(layout.size);
                let (scale, outline) =
                    ((0.86 + size / 100.0).clamp(0.96, 1.16), (size / 2.0).max(6.0));
                tile.queen(scale, Colour::hex(0xf6c453), Colour::hex(0x261a05), outline)
            }
            Self::Frame { solved } => frame::shapes(layout, solved),
            Self::RowNumber(row) => vec![digits::number(row, Point(-NUMBER_DISTANCE, middle))],
            Self::ColumnNumber(col) => vec![digits::number(col, Point(middle, -NUMBER_DISTANCE))],
        }
    }
}

/// One square to draw on. Shares are of its side.
#[derive(Clone, Copy)]
struct Tile {
    side: f32,
}

impl Tile {
    fn centre(self) -> Point {
        Point::both(self.side / 2.0)
    }

    /// A `share` of the side, but never so few `pixels` that it is lost.
    fn at_least(self, pixels: f32, share: f32) -> f32 {
        pixels.max(share * self.side)
    }

    fn whole(self) -> Path {
        Path::rounded(Point::default(), Point::both(self.side), 0.0)
    }

    fn disc(self, share: f32) -> Path {
        Path::circle(self.centre(), share * self.side)
    }

    /// A circle of ten dashes, each as long as the gap after it.
    fn dashes(self, share: f32) -> Path {
        const COS_SIN_18_DEGREES: (f32, f32) = (0.951_056_5, 0.309_017);
        let (cos, sin) = COS_SIN_18_DEGREES;
        let turn = |spoke: Point| spoke * cos + spoke.turned() * sin;
        let radius = share * self.side;
        let (mut spoke, mut path) = (Point(radius, 0.0), Path::default());
        for _ in 0..10 {
            let (from, to) = (self.centre() + spoke, self.centre() + turn(spoke));
            path.0.extend([Segment::Move(from), Segment::Arc { radius, clockwise: true, to }]);
            spoke = turn(turn(spoke));
        }
        path
    }

    fn cross(self, reach: f32, colour: Colour) -> Shape {
        let bar = |arm: Point| Path::line(self.centre() - arm, self.centre() + arm);
        let arm = Point::both(0.76 * reach);
        bar(arm).and(bar(arm.turned())).stroked(colour, 0.44 * reach)
    }

    /// The line stops short of both centres, clear of the queen and the mark.
    fn attack(self, down: i16, across: i16) -> Vec<Shape> {
        let gap = Point(across.signum().into(), down.signum().into()) * (0.3 * self.side);
        let target = self.centre() + Point(across.into(), down.into()) * self.side;
        let line = Path::line(self.centre() + gap, target - gap);
        vec![line.clone().stroked(Colour::WHITE.with_alpha(0xb3), 4.0), line.stroked(DANGER, 2.0)]
    }

    /// `outline_width` is in the art's own units, of which a square has 100.
    fn queen(self, scale: f32, body: Colour, outline: Colour, outline_width: f32) -> Vec<Shape> {
        let unit = scale * self.side / 100.0;
        let part = |art| {
            let path = Path::parse(art).placed(unit, self.centre() * (1.0 - scale));
            [path.clone().stroked(outline, outline_width * unit), path.filled(body)]
        };
        QUEEN.into_iter().flat_map(part).collect()
    }

    /// A smaller, silver queen on a disc.
    fn pin(self) -> Vec<Shape> {
        let inner = Path::circle(self.centre(), 0.45 * self.side - self.at_least(1.0, 0.03));
        let mut shapes =
            vec![self.disc(0.45).filled(Colour::WHITE), inner.filled(Colour::hex(0x1b4fb0))];
        shapes.extend(self.queen(0.72, Colour::WHITE, Colour::hex(0x0d2554), 6.0));
        shapes
    }

    /// A striped slab in a white border.
    fn block(self) -> Vec<Shape> {
        const SLAB: Colour = Colour::hex(0x2a2e37);
        let (border, radius) = (self.at_least(1.0, 0.025), 0.07 * self.side);
        let (near, far) = (Point::both(0.16 * self.side), Point::both(0.84 * self.side));
        let outline = |spread: f32| {
            Path::rounded(near - Point::both(spread), far + Point::both(spread), radius + spread)
        };
        vec![
            outline(2.0 * border).filled(SLAB),
            stripes(6, 0.5, true).placed(far.0 - near.0, near).filled(Colour::hex(0x9aa1ae)),
            outline(border).with_hole(near, far, radius).filled(Colour::WHITE),
        ]
    }
}

/// An even `count` of diagonal stripes across a unit square, which cover a `share` of it.
fn stripes(count: u8, share: f32, falling: bool) -> Path {
    // Where the diagonal `x + y = sum` meets the top or right edge, and the left or bottom one.
    let ends = |sum: f32| {
        let (far, near) = (sum.min(1.0), (sum - 1.0).max(0.0));
        [(far, near), (near, far)].map(|(x, y)| Point(x, if falling { 1.0 - y } else { y }))
    };
    let period = 2.0 / f32::from(count);
    (1..=count).map(f32::from).fold(Path::default(), |path, stripe| {
        let ([a, d], [b, c]) = (ends((stripe - share) * period), ends(stripe * period));
        path.and(Path::polygon([a, b, c, d]))
    })
}
