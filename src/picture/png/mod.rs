//! Writes a drawing as PNG. One kind of image needs so little of the format that a general
//! encoder would not earn its weight in the app.

mod zlib;

use super::drawing::{Drawing, Layout};
use super::raster::Canvas;
use crate::player::scene::Scene;

/// Twice the natural size stays sharp on phones and in slides.
const ZOOM: u8 = 2;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits each of red, green, blue and opacity; the standard methods; no interlacing.
const PIXEL_FORMAT: &[u8] = &[8, 6, 0, 0, 0];
const PIXEL: usize = size_of::<[u8; 4]>();
const NO_FILTER: u8 = 0;

/// The board as a PNG file, up to 1,000 pixels square.
pub fn png(scene: &Scene) -> Vec<u8> {
    let layout = Layout::new(scene.size);
    let mut canvas = Canvas::new(layout, ZOOM);
    canvas.show(Drawing::of(scene));
    let mut rows = Vec::with_capacity(size_of_val(canvas.pixels()) + canvas.width());
    for row in canvas.pixels().chunks(canvas.width()) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row.as_flattened());
    }
    // A pixel is often the same as the one before it, the one up and to the right along
    // its gradient, or the one two squares back.
    let two_squares = 2 * usize::from(layout.side) * usize::from(ZOOM);
    let repeats = [PIXEL, 1 + (canvas.width() - 1) * PIXEL, two_squares * PIXEL];
    let side = (canvas.width() as u32).to_be_bytes();
    let header = chunk(b"IHDR", &[&side, &side, PIXEL_FORMAT].concat());
    let image = chunk(b"IDAT", &zlib::compress(&rows, repeats));
    [SIGNATURE, &header, &image, &chunk(b"IEND", &[])].concat()
}

fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let body = [kind, data].concat();
    [&(data.len() as u32).to_be_bytes(), &body[..], &crc32(&body).to_be_bytes()].concat()
}

fn crc32(bytes: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * POLYNOMIAL);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
