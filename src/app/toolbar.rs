//! The page's own controls: size, mode, Explore, and the two drawers.

use crate::board::Board;
use crate::page::{by_id, field, on, on_click, root};
use n_queens::notation::{parse_whole, write_squares};
use n_queens::settings::{Attribute, Controls, Keyword, Mode, Theme};
use n_queens::web::Dom;
use n_queens::{Puzzle, Square};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

const DRAWERS: [&str; 2] = ["share", "check"];

pub fn connect(board: &Board) {
    for size in 1..=Puzzle::MAX_SEARCH_SIZE {
        by_id("size")
            .add("option", "")
            .with("value", &size.to_string())
            .with_text(&format!("{size} × {size}"));
    }
    let it = board.clone();
    on(&by_id("size"), "change", move |_| {
        let size = parse_whole(&field("size").value()).unwrap_or(1) as u8;
        it.settings().resized(size).iter().for_each(|(attribute, text)| it.set(*attribute, text));
    });

    let it = board.clone();
    on_click("explore", move || {
        let leaving = it.settings().controls() == Controls::Full;
        it.set(Attribute::Controls, if leaving { "" } else { Controls::Full.name() });
        it.set(Attribute::Panels, if leaving { "" } else { "code map solutions" });
    });

    // "Solve from here" pins the player's queens; these are the pins that the game itself had.
    let game_pins: Rc<RefCell<Option<Vec<Square>>>> = Rc::default();
    let (it, pins) = (board.clone(), game_pins.clone());
    on_click("play", move || take_over(&it, pins.take()));
    let it = board.clone();
    on_click("watch", move || it.set(Attribute::Mode, ""));

    let it = board.clone();
    let follow = move || {
        let settings = it.settings();
        let (exploring, is_game) =
            (settings.controls() == Controls::Full, settings.mode == Mode::Play);
        if is_game {
            game_pins.replace(Some(settings.puzzle.pins().collect()));
        }
        field("size").set_value(&settings.puzzle.size().to_string());
        by_id("explore").put_text(if exploring { "Simple view" } else { "Explore" });
        by_id("watch").put_flag("aria-pressed", !is_game);
        by_id("play").put_flag("aria-pressed", is_game);
        root().put(
            "data-wide",
            (exploring || settings.panels.code || settings.panels.solutions).then_some(""),
        );
        root().put("data-exploring", exploring.then_some(""));
        root().put("data-theme", (settings.theme != Theme::Auto).then(|| settings.theme.name()));
    };
    follow();
    board.on_attributes(follow);
    DRAWERS.into_iter().for_each(connect_drawer);
}

fn take_over(board: &Board, game_pins: Option<Vec<Square>>) {
    let settings = board.settings();
    if settings.mode == Mode::Play {
        return;
    }
    let puzzle = &settings.puzzle;
    let pins = game_pins
        .filter(|pins| pins.iter().all(|&pin| puzzle.is_pinned(pin)))
        .unwrap_or_else(|| puzzle.pins().collect());
    // Who has just watched the search succeed wants a board to fill, not its answer.
    let watched = board.queens();
    let kept =
        if watched.len() == usize::from(puzzle.size()) { puzzle.pins().collect() } else { watched };
    let queens = write_squares(kept.into_iter().filter(|queen| !pins.contains(queen)));
    if !queens.is_empty() {
        board.set(Attribute::Queens, &write_squares(pins));
        board.set(Attribute::Position, &queens);
    }
    board.set(Attribute::Mode, Mode::Play.name());
}

fn connect_drawer(id: &'static str) {
    let close = move || {
        show_drawer(None);
        by_id(&format!("open-{id}")).take_focus();
    };
    on_click(&format!("open-{id}"), move || {
        if !by_id(id).has_attribute("hidden") {
            return close();
        }
        show_drawer(Some(id));
        by_id("stage").scroll_into_view();
        by_id(id).take_focus();
    });
    on_click(&format!("close-{id}"), close);
    on(&by_id(id), "keydown", move |event| {
        if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" {
            close();
        }
    });
}

fn show_drawer(open: Option<&str>) {
    root().put("data-drawer", open);
    for id in DRAWERS {
        by_id(id).show(open == Some(id));
        by_id(&format!("open-{id}")).put_flag("aria-expanded", open == Some(id));
    }
}
