//! The box, with its menus: which program is open, and what kind of text it is.

use super::programs::{Choice, Program, Programs};
use crate::check::debug::{Content, EXAMPLES, Language};
use crate::language::{Template, text};
use crate::web::app::page::{by_id, field, on};
use crate::web::app::words;
use crate::web::{Dom, window};
use itertools::Itertools;
use js_sys::Uint32Array;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// `js/editor.js`
    #[wasm_bindgen(js_namespace = debugTools, js_name = Editor)]
    type CodeBox;
    #[wasm_bindgen(constructor, js_namespace = debugTools, js_class = "Editor")]
    fn new(parent: &Element, on_change: JsValue, on_run: JsValue) -> CodeBox;
    #[wasm_bindgen(method)]
    fn text(this: &CodeBox) -> String;
    #[wasm_bindgen(method)]
    fn open(this: &CodeBox, text: &str);
    #[wasm_bindgen(method, js_name = setLanguage)]
    fn set_language(this: &CodeBox, name: &str);
    #[wasm_bindgen(method)]
    fn mark(this: &CodeBox, suspects: Uint32Array, current: u32, sought: u32);
}

/// In the order of [`EXAMPLES`].
const TITLES: [Template; EXAMPLES.len()] = [
    text::APP_FIRST_SOLUTION,
    text::APP_ALL_SOLUTIONS,
    text::APP_MISSING_UNDO,
    text::APP_ONE_DIAGONAL,
    text::APP_SHORT_LIST,
    text::APP_SHARED_BOARD,
    text::APP_ALL_SOLUTIONS,
    text::APP_MISSING_UNDO,
    text::APP_ALL_SOLUTIONS,
];

pub struct Editor {
    code: CodeBox,
    programs: RefCell<Programs>,
    /// What the open text looks like.
    detected: RefCell<Content>,
    listeners: RefCell<Vec<Box<dyn Fn()>>>,
    open_listeners: RefCell<Vec<Box<dyn Fn()>>>,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

impl Editor {
    /// `on_run` is given a recorded run that is pasted or dropped into the box.
    pub fn new(on_run: impl Fn(String) + 'static) -> Rc<Self> {
        let editor = Rc::<Self>::new_cyclic(|editor| {
            let editor = editor.clone();
            let on_change = Closure::<dyn Fn()>::new(move || {
                editor.upgrade().iter().for_each(|editor| editor.edit())
            });
            let on_run = Closure::<dyn Fn(String)>::new(on_run);
            Self {
                code: CodeBox::new(
                    &by_id("editor"),
                    on_change.into_js_value(),
                    on_run.into_js_value(),
                ),
                programs: Programs::load().into(),
                detected: Content::Output.into(),
                listeners: RefCell::default(),
                open_listeners: RefCell::default(),
            }
        });
        let contents =
            Language::ALL.map(Content::Program).into_iter().chain([Content::Log, Content::Output]);
        for content in contents {
            let option = by_id("content").add("option", "").with("value", &json(&content));
            match content {
                Content::Program(language) => option.put_text(language.name()),
                Content::Log => words::put(&option, text::APP_A_LOG),
                Content::Output => words::put(&option, text::APP_ITS_OUTPUT),
            }
        }
        editor.show();
        let handle = |target: &web_sys::EventTarget, kind, act: fn(&Self)| {
            let editor = editor.clone();
            on(target, kind, move |_| act(&editor));
        };
        handle(&by_id("call"), "input", Self::edit);
        handle(&by_id("wanted"), "input", Self::edit);
        handle(&by_id("content"), "change", Self::correct);
        handle(&by_id("examples"), "change", Self::choose);
        handle(&window(), "storage", |editor| {
            editor.programs.borrow_mut().copy_if_changed_elsewhere();
            editor.draw();
        });
        editor
    }

    /// Calls `listener` now, and whenever the program or its kind changes.
    pub fn on_change(&self, listener: impl Fn() + 'static) {
        listener();
        self.listeners.borrow_mut().push(Box::new(listener));
    }

    /// Calls `listener` whenever another program is opened.
    pub fn on_open(&self, listener: impl Fn() + 'static) {
        self.open_listeners.borrow_mut().push(Box::new(listener));
    }

    pub fn program(&self) -> Program {
        self.programs.borrow().open.clone()
    }

    pub fn content(&self) -> Content {
        self.programs.borrow().open.content.unwrap_or(*self.detected.borrow())
    }

    /// Opens a text as a program of its own, unless it is open already.
    pub fn add(&self, text: &str, content: Option<Content>) {
        if self.programs.borrow().open.text.trim_end() != text.trim_end() {
            self.programs.borrow_mut().start_new();
            self.code.open(text);
            let program = Program { text: self.code.text(), content, ..Program::default() };
            self.programs.borrow_mut().edit(program);
            self.show();
        }
    }

    /// `suspects` are the lines, from 1, at which to look for the mistake. `current` may be 0, and
    /// so may `sought`, which is brought into view.
    pub fn mark(&self, suspects: &[u32], current: u32, sought: u32) {
        self.code.mark(suspects.into(), current, sought);
    }

    fn edit(&self) {
        let text = self.code.text();
        let detected = Content::of(&text);
        let before = self.detected.replace(detected);
        // A correction lasts until the box is emptied, or another kind of text takes a program's place.
        let was_empty = self.programs.borrow().open.text.is_empty();
        let was_program = before.language().is_some() && !was_empty;
        let is_replaced = match text.is_empty() {
            true => !was_empty,
            false => detected != before && (was_program || detected.language().is_some()),
        };
        let content = self.programs.borrow().open.content.filter(|_| !is_replaced);
        let program = Program {
            text,
            content,
            call: field("call").value(),
            all: field("wanted").value() == "all",
        };
        self.programs.borrow_mut().edit(program);
        self.draw();
    }

    fn correct(&self) {
        let program = Program {
            content: serde_json::from_str(&field("content").value()).ok(),
            ..self.program()
        };
        self.programs.borrow_mut().edit(program);
        self.draw();
    }

    fn choose(&self) {
        match serde_json::from_str(&field("examples").value()) {
            Ok(choice) => self.programs.borrow_mut().choose(choice),
            Err(_) => self.programs.borrow_mut().start_new(),
        }
        self.show();
    }

    fn show(&self) {
        let Program { text, call, all, .. } = self.program();
        self.code.open(&text);
        self.detected.replace(Content::of(&text));
        field("call").set_value(&call);
        field("wanted").set_value(if all { "all" } else { "one" });
        self.draw();
        for listener in self.open_listeners.borrow().iter() {
            listener();
        }
    }

    fn draw(&self) {
        let content = self.content();
        field("content").set_value(&json(&content));
        self.code.set_language(content.language().map_or("", Language::id));
        by_id("not-kept").show(!self.programs.borrow().is_all_saved());
        by_id("hint").show(self.programs.borrow().open.text.is_empty());
        draw_choices(&self.programs.borrow());
        for listener in self.listeners.borrow().iter() {
            listener();
        }
    }
}

fn draw_choices(programs: &Programs) {
    let menu = by_id("examples");
    menu.clear();
    for (choice, number) in programs.own().iter().zip(1..) {
        words::put(
            &menu.add("option", "").with("value", &json(choice)),
            text::APP_MY_PROGRAM.count(number),
        );
    }
    words::put(&menu.add("option", "").with("value", ""), text::APP_NEW_PROGRAM);
    for (language, examples) in
        &EXAMPLES.iter().enumerate().chunk_by(|(_, example)| example.language)
    {
        let group = menu.add("optgroup", "").with("label", language.name());
        for (index, _) in examples {
            words::put(
                &group.add("option", "").with("value", &json(&Choice::Example(index))),
                TITLES[index],
            );
        }
    }
    field("examples").set_value(&json(&programs.choice));
}
