//! What the element's class calls. Freeing a [`Widget`] is its whole teardown.

use crate::counter::Counter;
use crate::live::{Live, ScriptCount};
use js_sys::Function;
use n_queens::count::Question;
use n_queens::notation::{Quoted, parse_whole};
use n_queens::player::Action;
use n_queens::player::inquiry::Inquiry;
use n_queens::settings::{Attribute, Keyword, STEP_FORMS, parse_step};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
pub struct Widget(Rc<Live>);

#[wasm_bindgen]
impl Widget {
    /// Builds the widget in `frame`, inside `host`'s shadow root. It shows nothing until `start`.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Element, frame: Element, start_worker: Function) -> Self {
        Self(Live::new(host, frame, start_worker))
    }

    /// Reads the attributes and draws. `step` is where the element stood when it was removed.
    pub fn start(&self, step: Option<String>) {
        self.0.update(&mut |state| {
            for &(name, attribute) in Attribute::ALL {
                if let Some(text) = self.0.host.get_attribute(name) {
                    state.player.set_attribute(attribute, Some(text));
                }
            }
            if let Some(goal) = step.as_deref().and_then(parse_step) {
                state.player.act(Action::Seek(goal));
            }
        });
    }

    /// While it is, nothing but `state` may be called.
    pub fn drawing(&self) -> bool {
        self.0.is_drawing()
    }

    pub fn attribute(&self, name: &str, text: Option<String>) {
        if let Some(attribute) = Attribute::parse(name) {
            self.0.note_attribute(attribute, text);
        }
    }

    /// The state as JSON, with any pending attributes applied.
    pub fn state(&self) -> String {
        self.0.snapshot()
    }

    pub fn play(&self) {
        self.0.act(Action::Play);
    }

    pub fn pause(&self) {
        self.0.act(Action::Pause);
    }

    pub fn reset(&self) {
        self.0.act(Action::RESET);
    }

    /// Moves by `steps`, then calls `done`. Returns a message if `steps` is bad.
    pub fn step(&self, forward: bool, steps: &str, done: Function) -> Option<String> {
        let Some(count) = parse_whole(steps.trim()) else {
            return Some(format!(
                "The number of steps must be a whole number from 0, not {}.",
                Quoted(steps)
            ));
        };
        self.0.make_move(if forward { Action::Forward(count) } else { Action::Back(count) }, done);
        None
    }

    /// Moves to `step`, then calls `done`. Returns a message if `step` is bad.
    pub fn seek(&self, step: &str, done: Function) -> Option<String> {
        let Some(goal) = parse_step(step) else {
            return Some(format!("A step must be {STEP_FORMS}, not {}.", Quoted(step)));
        };
        self.0.make_move(Action::Seek(goal), done);
        None
    }

    /// Counts the solutions and calls `done` with a `bigint`, or with nothing if it is given up.
    pub fn count(&self, workers: Option<u32>, done: Function) {
        self.0.update(&mut |state| {
            let inquiry = Inquiry::new(
                state.player.settings().puzzle.clone(),
                Question::Total,
                f64::INFINITY,
            );
            let counter = Counter::start(&self.0, &inquiry, workers);
            state.script_counts.push(ScriptCount { counter, done: done.clone() });
        });
    }

    /// Stops the count that would call `done`.
    pub fn abort(&self, done: &Function) {
        self.0.update(&mut |state| state.script_counts.retain(|count| count.done != *done));
    }
}
