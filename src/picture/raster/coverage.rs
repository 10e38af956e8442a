//! How much of each pixel a shape covers. The work follows the outline, not the area.

use super::flatten::Edge;
use crate::picture::drawing::Point;

/// Pixels of one row that are covered alike.
pub struct Span {
    pub x: i32,
    pub y: i32,
    pub length: i32,
    /// Out of 255.
    pub coverage: u8,
}

/// What one edge gives to one pixel.
struct Sample {
    x: i32,
    y: i32,
    amount: f32,
}

/// The inside of closed `edges`. Each edge changes the coverage of all that lies to its right,
/// adding on its way down and subtracting on its way up.
pub fn fill(edges: &[Edge]) -> Vec<Span> {
    let mut changes = Vec::new();
    for &[from, to] in edges.iter().filter(|[from, to]| from.1 != to.1) {
        let slope = (to.0 - from.0) / (to.1 - from.1);
        for y in pixels_between(from.1, to.1, 0.0) {
            let [enters, leaves] = [from.1, to.1].map(|end| end.max(y as f32).min(y as f32 + 1.0));
            // A shallow edge crosses many pixels of the row, so it is taken in pieces.
            let pieces = 1 + (2.0 * slope * (leaves - enters)).abs() as u32;
            let height = (leaves - enters) / pieces as f32;
            for piece in 0..pieces {
                let middle = from.0 + slope * (enters + height * (piece as f32 + 0.5) - from.1);
                let (x, missed) = (middle.floor() as i32, middle - middle.floor());
                changes.push(Sample { x, y, amount: height * (1.0 - missed) });
                changes.push(Sample { x: x + 1, y, amount: height * missed });
            }
        }
    }
    let mut spans = Vec::new();
    for row in in_reading_order(&mut changes).chunk_by(|a, b| a.y == b.y) {
        let mut covered = 0.0;
        for (change, next) in row.iter().zip(&row[1..]) {
            covered += change.amount;
            spans.extend(span(change, next.x - change.x, covered.abs()));
        }
    }
    spans
}

/// All that lies within half of `width` from the nearest edge, which rounds the ends and joins.
pub fn stroke(edges: &[Edge], width: f32) -> Vec<Span> {
    let reach = width / 2.0 + 0.5;
    let mut samples = Vec::new();
    for &edge @ [from, to] in edges {
        let along = to - from;
        for y in pixels_between(from.1, to.1, reach) {
            // Only the part of the edge that passes near this row can reach it.
            let [a, b] = match along.1 == 0.0 {
                true => [from.0, to.0],
                false => [y as f32 - reach, y as f32 + 1.0 + reach]
                    .map(|level| from.0 + along.0 * ((level - from.1) / along.1).clamp(0.0, 1.0)),
            };
            for x in pixels_between(a, b, reach) {
                let amount = reach - distance(Point(x as f32 + 0.5, y as f32 + 0.5), edge);
                samples.extend((amount > 0.0).then_some(Sample { x, y, amount }));
            }
        }
    }
    let pixels = in_reading_order(&mut samples).chunk_by(|a, b| (a.x, a.y) == (b.x, b.y));
    let nearest = |pixel: &[Sample]| pixel.iter().map(|sample| sample.amount).fold(0.0, f32::max);
    pixels.filter_map(|pixel| span(&pixel[0], 1, nearest(pixel))).collect()
}

fn pixels_between(a: f32, b: f32, margin: f32) -> std::ops::Range<i32> {
    (a.min(b) - margin).floor() as i32..(a.max(b) + margin).ceil() as i32
}

fn distance(point: Point, [from, to]: Edge) -> f32 {
    let along = to - from;
    let share = (point - from).dot(along) / along.dot(along).max(f32::EPSILON);
    (point - from - along * share.clamp(0.0, 1.0)).length()
}

/// One number compares faster than a pair, and no row is near 65,536 pixels long.
fn in_reading_order(samples: &mut [Sample]) -> &[Sample] {
    samples.sort_unstable_by_key(|sample| (sample.y << 16) + sample.x);
    samples
}

fn span(start: &Sample, length: i32, share: f32) -> Option<Span> {
    let coverage = (share.min(1.0) * 255.0 + 0.5) as u8;
    (length > 0 && coverage > 0).then_some(Span { x: start.x, y: start.y, length, coverage })
}
