//! Numbers as pen strokes, so that no picture needs a font.

use super::{Colour, Path, Point, Shape};

/// Each digit is drawn in a box of `ADVANCE` by `HEIGHT`.
const DIGITS: [&str; 10] = [
    "M40 0Q12 0 12 50Q12 100 40 100Q68 100 68 50Q68 0 40 0",
    "M18 16L42 0L42 100M18 100L66 100",
    "M14 10Q25 0 39 0Q65 0 65 26Q65 42 46 62L13 100L68 100",
    "M15 7Q26 0 38 0Q64 0 64 23Q64 46 33 47Q68 47 68 73Q68 100 37 100Q23 100 12 93",
    "M55 100L55 0L9 70L72 70",
    "M63 0L19 0L16 43Q26 38 37 38Q68 38 68 69Q68 100 36 100Q23 100 13 94",
    "M62 4Q55 0 46 0Q12 0 12 54Q12 100 41 100Q69 100 69 69Q69 39 42 39Q19 39 12 60",
    "M12 0L68 0L30 100",
    "M40 46Q15 42 15 23Q15 0 40 0Q65 0 65 23Q65 42 40 46Q12 50 12 74Q12 100 40 100\
     Q68 100 68 74Q68 50 40 46",
    "M18 96Q25 100 34 100Q68 100 68 46Q68 0 39 0Q11 0 11 31Q11 61 38 61Q61 61 68 40",
];
const ADVANCE: f32 = 82.0;
const HEIGHT: f32 = 100.0;
const PEN_WIDTH: f32 = 14.0;

const INK: Colour = Colour::hex(0x565d6b);
/// Pixels for each unit of the digits' boxes.
const SCALE: f32 = 0.08;

/// `number`, centred on `centre`.
pub fn number(number: u8, centre: Point) -> Shape {
    let text = number.to_string();
    let mut pen = centre - Point(ADVANCE * text.len() as f32, HEIGHT) * (SCALE / 2.0);
    let mut path = Path::default();
    for digit in text.bytes() {
        path = path.and(Path::parse(DIGITS[usize::from(digit - b'0')]).placed(SCALE, pen));
        pen.0 += ADVANCE * SCALE;
    }
    path.stroked(INK, PEN_WIDTH * SCALE)
}
