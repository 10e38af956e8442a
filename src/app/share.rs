//! Share: the link and the snippets for what is on screen, with a preview of the result.

use crate::board::Board;
use crate::page::{self, by_id, field, on, on_click};
use crate::pictures;
use js_sys::{Function, Reflect, Symbol};
use n_queens::notation::Grouped;
use n_queens::search::Goal;
use n_queens::settings::{Attribute, Keyword, Mode, Settings};
use n_queens::share::{iframe_snippet, inline_snippet, link, script_snippet};
use n_queens::web::{Dom, write_clipboard};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Each kind's radio button, and what to do with its text.
const KINDS: [(&str, &str); 4] = [
    ("kind-link", "It reopens this page as the preview shows it."),
    (
        "kind-script",
        "Paste both lines into your post. To depend on no other site, keep a copy of n-queens.js on your own, and point src at it.",
    ),
    ("kind-iframe", "For hosts that allow frames but no scripts."),
    ("kind-inline", "The whole script is inside, for hosts such as Blogger that keep no files."),
];

pub struct Share {
    board: Board,
    stretch: RefCell<Stretch>,
}

/// The steps chosen by "Start here" and "End here", which belong to one run.
#[derive(Default)]
struct Stretch {
    start: Option<u64>,
    end: Option<u64>,
    /// Whether to leave out a stretch that the board itself has.
    whole: bool,
    run: Option<(n_queens::Puzzle, n_queens::Strategy)>,
}

/// What a button does to the stretch, given the step on screen.
type Choice = fn(&mut Stretch, u64);

pub fn connect(board: &Board) {
    let share = Rc::new(Share { board: board.clone(), stretch: RefCell::default() });
    let choices: [(&str, Choice); 4] = [
        ("open-share", |_, _| {}),
        ("start-here", |it, step| {
            (it.start, it.end) = (Some(step), it.end.filter(|&end| end >= step))
        }),
        ("end-here", |it, step| {
            (it.start, it.end) = (it.start.filter(|&start| start <= step), Some(step))
        }),
        ("whole-run", |it, _| (it.start, it.end, it.whole) = (None, None, true)),
    ];
    for (id, choose) in choices {
        let share = share.clone();
        on_click(id, move || {
            let step = share.board.step();
            choose(&mut share.stretch.borrow_mut(), step);
            share.draw();
        });
    }
    let it = share.clone();
    on(&by_id("share"), "change", move |_| it.draw());
    let it = share.clone();
    board.on_change(move || {
        if !it.board.is_playing() {
            it.draw();
        }
    });
    on_click("copy", copy);
    pictures::connect(&share);
}

impl Share {
    /// What is on screen, with the chosen stretch. Only good values get this far.
    pub fn settings(&self) -> Settings {
        let (mut settings, step) = (self.board.settings(), self.board.step());
        let stretch = &mut *self.stretch.borrow_mut();
        let run = Some((settings.puzzle.clone(), settings.strategy));
        if stretch.run != run {
            *stretch = Stretch { run, ..Stretch::default() };
        }
        let sought = settings.at.take().filter(|_| self.board.is_seeking());
        if field("share-bare").checked() {
            settings.simplify();
        }
        if settings.mode == Mode::Play {
            return settings;
        }
        if stretch.whole {
            settings.show_whole_run();
        }
        if stretch.start.is_none() && stretch.end.is_none() {
            settings.at = sought.or((step > 0).then_some(Goal::Step(step)));
        }
        settings.start = stretch.start.map_or(settings.start, Goal::Step);
        settings.end = stretch.end.map(Goal::Step).or(settings.end);
        if field("share-loop").checked() {
            (settings.autoplay, settings.looping) = (true, true);
        }
        settings
    }

    /// The step on screen, whatever stretch is chosen.
    pub fn step(&self) -> u64 {
        self.board.step()
    }

    fn draw(&self) {
        if by_id("share").has_attribute("hidden") {
            return;
        }
        let settings = self.settings();
        let pairs = settings.to_attributes();
        by_id("stretch").show(settings.mode == Mode::Watch);
        by_id("save-gif").show(settings.mode == Mode::Watch);
        by_id("stretch-steps").put_text(&self.describe_stretch());

        let page = page::address();
        let folder = &page[..page.rfind('/').map_or(0, |slash| slash + 1)];
        let (kind, advice) =
            KINDS.into_iter().find(|(id, _)| field(id).checked()).unwrap_or(KINDS[0]);
        let text = match kind {
            "kind-script" => script_snippet(folder, &pairs),
            "kind-iframe" => iframe_snippet(folder, &pairs),
            "kind-inline" => inline_snippet(&self.script_source().unwrap_or_default(), &pairs),
            _ => link(&page, &pairs),
        };
        if field("shared").value() != text {
            field("shared").set_value(&text);
            by_id("copied").clear();
        }
        let is_local = ["file:", "http://localhost", "http://127.0.0.1"]
            .iter()
            .any(|start| page.starts_with(start));
        let caveat = if is_local && kind != "kind-inline" {
            " This address works only on this computer."
        } else {
            ""
        };
        by_id("advice").put_text(&format!("{advice}{caveat}"));
        preview(&pairs);
    }

    fn describe_stretch(&self) -> String {
        match *self.stretch.borrow() {
            Stretch { start: None, end: None, .. } => {
                "Move the board to a step, then mark it.".into()
            }
            Stretch { start, end, .. } => {
                let end = end.map_or("the end".into(), |end| format!("step {}", Grouped(end)));
                format!("From step {} to {end}.", Grouped(start.unwrap_or(0)))
            }
        }
    }

    fn script_source(&self) -> Option<String> {
        let class = Reflect::get(&self.board, &"constructor".into()).ok()?;
        let source: Function =
            Reflect::get(&class, &Symbol::for_("n-queens.source")).ok()?.dyn_into().ok()?;
        source.call0(&JsValue::UNDEFINED).ok()?.as_string()
    }
}

/// A fresh element each time, because that is what a reader will get.
fn preview(pairs: &[(Attribute, String)]) {
    let (holder, key) = (by_id("preview"), link("", pairs));
    if holder.get_attribute("data-shows").as_ref() != Some(&key) {
        holder.put("data-shows", Some(&key));
        holder.clear();
        let element = holder.add("n-queens", "");
        pairs.iter().for_each(|(attribute, text)| element.put(attribute.name(), Some(text)));
    }
}

fn copy() {
    let report = |copied: bool| {
        if !copied {
            by_id("shared").take_focus();
            field("shared").select();
        }
        by_id("copied").put_text(if copied {
            "Copied."
        } else {
            "The browser refused. The text is selected: copy it from there."
        });
    };
    write_clipboard(&field("shared").value().into(), Box::new(report));
}
