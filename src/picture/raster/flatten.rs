//! Replaces curves by straight edges.

use crate::picture::drawing::{Path, Point, Segment};

/// How far, in pixels, an edge may stray from its curve.
const TOLERANCE: f32 = 0.05;

/// A straight edge, from one point to another.
pub type Edge = [Point; 2];

pub fn edges(path: &Path) -> Vec<Edge> {
    let (mut edges, mut start, mut pen) = (Vec::new(), Point::default(), Point::default());
    for &segment in &path.0 {
        match segment {
            Segment::Move(to) => start = to,
            Segment::Line(to) => edges.push([pen, to]),
            Segment::Curve { control, to } => curve(&mut edges, [pen, to], control),
            Segment::Arc { radius, clockwise, to } => arc(&mut edges, [pen, to], radius, clockwise),
            Segment::Close => edges.push([pen, start]),
        }
        pen = match segment {
            Segment::Move(_) | Segment::Close => start,
            Segment::Line(to) | Segment::Curve { to, .. } | Segment::Arc { to, .. } => to,
        };
    }
    edges
}

fn halfway(a: Point, b: Point) -> Point {
    (a + b) * 0.5
}

fn curve(edges: &mut Vec<Edge>, [from, to]: Edge, control: Point) {
    let controls = [halfway(from, control), halfway(control, to)];
    let middle = halfway(controls[0], controls[1]);
    if (middle - halfway(from, to)).length() > TOLERANCE {
        curve(edges, [from, middle], controls[0]);
        curve(edges, [middle, to], controls[1]);
    } else {
        edges.push([from, to]);
    }
}

fn arc(edges: &mut Vec<Edge>, [from, to]: Edge, radius: f32, clockwise: bool) {
    let half_chord = (to - from) * 0.5;
    let bulge = radius - (radius * radius - half_chord.dot(half_chord)).max(0.0).sqrt();
    if bulge > TOLERANCE {
        let outwards = if clockwise { -bulge } else { bulge };
        let middle = from + half_chord + half_chord.turned() * (outwards / half_chord.length());
        arc(edges, [from, middle], radius, clockwise);
        arc(edges, [middle, to], radius, clockwise);
    } else {
        edges.push([from, to]);
    }
}
