//! The address bar is the state. `from-url.js` has already read it; this keeps it up to date.

use crate::board::Board;
use crate::page::{self, by_id};
use n_queens::notation::Quoted;
use n_queens::settings::{Attribute, Mode};
use n_queens::share::{damaged_parameters, link};
use n_queens::web::{Dom, window};
use wasm_bindgen::JsValue;

pub fn connect(board: &Board) {
    let query = window().location().search().unwrap_or_default();
    if let Some(part) = damaged_parameters(&query).first() {
        by_id("damage").put_text(&format!(
            "This link looks damaged: {} could not be read. The rest is shown.",
            Quoted(part)
        ));
    }
    let watched = board.clone();
    board.on_change(move || write(&watched));
}

fn write(board: &Board) {
    // On the way to a distant step, the address that asked for it is still the best one.
    if board.is_seeking() {
        return;
    }
    let mut pairs = board.attributes_present();
    pairs.retain(|(attribute, _)| *attribute != Attribute::At);
    if board.step() > 0 && board.settings().mode == Mode::Watch {
        pairs.push((Attribute::At, board.step().to_string()));
    }
    // Replacing leaves the Back button alone. A sandboxed frame refuses, and nothing else depends on it.
    _ = window().history().and_then(|history| {
        history.replace_state_with_url(&JsValue::NULL, "", Some(&link(&page::address(), &pairs)))
    });
}
