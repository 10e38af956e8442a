//! What came of the last run: the verdict, the board that plays it, and its tag.

use super::editor::Editor;
use super::outcome::{Evidence, Outcome, Reply, StoredRun};
use super::share;
use crate::language::{Message, text};
use crate::player::settings::Attribute;
use crate::web::Dom;
use crate::web::app::board::Board;
use crate::web::app::page::{by_id, field, keep, kept, on, on_click, reveal, session};
use crate::web::app::worker::Worker;
use crate::web::app::{keys, words};
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::Element;

/// In `sessionStorage`, so that a reload keeps the verdict.
const KEY: &str = "n-queens.last-run";

pub struct Replay {
    board: Board,
    editor: Rc<Editor>,
    /// What the page held when the run began.
    run_input: RefCell<String>,
    result: RefCell<Option<Result<Outcome, Message>>>,
    /// For a log, while it is being read.
    worker: RefCell<Option<Worker>>,
}

impl Replay {
    pub fn new(editor: &Rc<Editor>) -> Rc<Self> {
        let (run_input, outcome): (String, Option<Outcome>) =
            kept(session(), KEY).unwrap_or_default();
        let replay = Rc::new(Self {
            board: Board::find("replay"),
            editor: editor.clone(),
            run_input: run_input.into(),
            result: outcome.map(Ok).into(),
            worker: RefCell::default(),
        });
        let handler = |act: fn(&Self)| {
            let replay = replay.clone();
            move || act(&replay)
        };
        on_click("wrong-step", handler(Self::go_to_wrong_step));
        on_click("play-up", handler(Self::play_to_wrong_step));
        editor.on_change(handler(Self::draw_staleness));
        replay.board.on_change(handler(Self::mark_lines));
        let redraw = handler(Self::draw_staleness);
        on(&by_id("options"), "input", move |_| redraw());
        let mark_lines = handler(Self::mark_lines);
        on(&replay.board, "step", move |_| mark_lines());
        // Clear the end on pausing, so that the run can then be played past its wrong step.
        let board = replay.board.clone();
        on(&replay.board, "pause", move |_| board.set(Attribute::End, ""));
        let current_run = {
            let replay = replay.clone();
            move || replay.outcome(|outcome| outcome.run.clone())
        };
        share::connect(&replay.board, Rc::new(current_run));
        let board = replay.board.clone();
        words::on_change(move || board.set(Attribute::Lang, words::wording().tag()));
        replay.board.set(Attribute::Lang, words::wording().tag());
        keys::connect(&replay.board, None);
        replay.draw();
        replay
    }

    /// All that a verdict depends on.
    fn input(&self) -> String {
        let sizes = ["size", "board-size"].map(|id| field(id).value());
        serde_json::to_string(&(self.editor.program(), sizes)).unwrap_or_default()
    }

    pub fn begin(&self) {
        self.run_input.replace(self.input());
        self.finish(None);
    }

    pub fn diagnose(self: &Rc<Self>, evidence: &Evidence) {
        let Some(mut worker) = Worker::spawn() else {
            return self.refuse(text::APP_NO_WORKERS.into());
        };
        let replay = self.clone();
        worker.post(evidence, move |reply| match reply {
            Some(Reply::Outcome(outcome)) => replay.finish(Some(Ok(outcome))),
            _ => replay.refuse(text::APP_NO_WORKERS.into()),
        });
        self.worker.replace(Some(worker));
    }

    pub fn refuse(&self, reason: Message) {
        self.finish(Some(Err(reason)));
    }

    pub fn finish(&self, result: Option<Result<Outcome, Message>>) {
        let outcome = result.as_ref().and_then(|result| result.as_ref().ok());
        keep(session(), KEY, &(&*self.run_input.borrow(), outcome));
        let has_result = result.is_some();
        self.result.replace(result);
        self.worker.take();
        self.draw();
        let is_under_editor = by_id("result").get_bounding_client_rect().left()
            < by_id("input").get_bounding_client_rect().right();
        if is_under_editor && self.outcome(|outcome| outcome.run.as_ref().map(drop)).is_some() {
            by_id("result").scroll_into_view();
        } else if has_result {
            reveal(&by_id("verdict"));
        }
    }

    fn outcome<T>(&self, read: impl FnOnce(&Outcome) -> Option<T>) -> Option<T> {
        read(self.result.borrow().as_ref()?.as_ref().ok()?)
    }

    fn wrong_step(&self) -> Option<u32> {
        self.outcome(|outcome| outcome.run.as_ref()?.wrong_step)
    }

    fn play_to_wrong_step(&self) {
        self.board.set(Attribute::End, &self.wrong_step().unwrap_or(0).to_string());
        self.board.seek(0.0);
        self.board.play();
    }

    fn go_to_wrong_step(&self) {
        self.board.set(Attribute::At, "");
        self.board.set(Attribute::At, &self.wrong_step().unwrap_or(0).to_string());
    }

    fn draw(&self) {
        draw_verdict(self.result.borrow().as_ref());
        by_id("jumps").show(self.wrong_step().is_some());
        let run = self.outcome(|outcome| outcome.run.clone());
        by_id("playback").show(run.is_some());
        self.board.pause();
        self.board.clear();
        share::close();
        if let Some(StoredRun { stored, size, has_source, .. }) = run {
            self.board.add("script", "").with("type", "application/json").put_text(&stored);
            self.board.set(Attribute::Size, &size.to_string());
            self.board
                .set(Attribute::Panels, if has_source { "code map tree" } else { "map tree" });
            self.go_to_wrong_step();
        }
        self.draw_staleness();
    }

    /// Marks the verdict as out of date if the input has changed since the run.
    fn draw_staleness(&self) {
        let is_stale =
            self.outcome(|_| Some(())).is_some() && self.input() != *self.run_input.borrow();
        by_id("stale").show(is_stale);
        self.mark_lines();
    }

    /// The editor is the run's listing, for as long as it has the same text.
    fn mark_lines(&self) {
        let is_fresh = by_id("stale").has_attribute("hidden");
        let suspects = self.outcome(|outcome| {
            Some(outcome.lines.iter().map(|(line, _)| *line).collect::<Vec<_>>())
        });
        let current = self.outcome(|outcome| {
            outcome.run.as_ref()?.lines.get(self.board.step() as usize).copied()
        });
        let (suspects, current) = if is_fresh { (suspects, current) } else { (None, None) };
        let suspects = suspects.unwrap_or_default();
        // At the wrong step, the mistake matters more than the line that acts on it.
        let is_at_wrong_step = self.wrong_step().map(u64::from) == Some(self.board.step());
        let suspect = suspects.first().copied();
        let sought = if is_at_wrong_step { suspect.or(current) } else { current.or(suspect) };
        self.editor.mark(&suspects, current.unwrap_or(0), sought.unwrap_or(0));
    }
}

fn draw_verdict(result: Option<&Result<Outcome, Message>>) {
    let verdict = by_id("verdict");
    let outcome = result.and_then(|result| result.as_ref().ok());
    verdict.clear();
    let class = match outcome.and_then(|outcome| outcome.is_right) {
        Some(true) => "report pass",
        Some(false) => "report fail",
        None => "report",
    };
    verdict.put("class", Some(class));
    let output = outcome.map_or("", |outcome| &outcome.output);
    by_id("printed").show(!output.is_empty());
    by_id("output").put_text(output);
    match result {
        Some(Ok(Outcome { finding, sentences, warnings, lines, .. })) => {
            if let Some(finding) = finding {
                add_sentence(&verdict, "", finding);
                add_lines(&verdict, lines);
            }
            for sentence in sentences {
                add_sentence(&verdict, "", sentence);
            }
            for warning in warnings {
                add_sentence(&verdict, "warning", &format!("Warning: {warning}"));
            }
        }
        Some(Err(reason)) => words::put(&verdict.add("p", ""), reason.clone()),
        None => {}
    }
}

/// A sentence has the program's own names between backticks.
fn add_sentence(verdict: &Element, class: &str, sentence: &str) {
    let paragraph = verdict.add("p", class).with("lang", "en");
    let is_paired = sentence.matches('`').count().is_multiple_of(2);
    let parts = sentence.split(|mark| mark == '`' && is_paired);
    for (text, tag) in parts.zip(["span", "code"].iter().cycle()) {
        paragraph.add(tag, "").put_text(text);
    }
}

fn add_lines(verdict: &Element, lines: &[(u32, String)]) {
    if lines.is_empty() {
        return;
    }
    words::put(&verdict.add("p", "note"), text::APP_LOOK_HERE);
    let listing = verdict.add("pre", "code");
    for (number, text) in lines {
        listing.add("span", "quoted").put_text(&format!("{number:>3} | {text}"));
    }
}
