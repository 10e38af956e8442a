//! Running a program: one worker asks for attempts and judges them, and the sandbox makes them.

use super::outcome::{Evidence, Outcome, Reply};
use super::replay::Replay;
use super::sandbox::{self, Sandbox, SandboxEvent};
use crate::check::debug::{
    Attempt, Copies, Ending, Execution, JAVASCRIPT_RUNTIME, Language, RECORDER, Request,
    text_to_parse, without_notes,
};
use crate::language::{Message, text};
use crate::web::Dom;
use crate::web::app::page::{self, after, by_id};
use crate::web::app::words;
use crate::web::app::worker::Worker;
use serde_json::json;
use std::cell::RefCell;
use std::rc::Rc;

/// Of Python's files together. A compressed response does not tell its own length.
const PYTHON_BYTES: f64 = 13_600_000.0;

pub struct Runner {
    replay: Rc<Replay>,
    state: RefCell<State>,
}

#[derive(Default)]
struct State {
    /// These two keep what they have loaded from run to run.
    python: Option<Sandbox>,
    parser: Option<Sandbox>,
    /// The worker that judges, for as long as the run lasts.
    judge: Option<Worker>,
    language: Language,
    /// The attempt in hand. It has one run for Python, and else the plain copy's and the probed one's.
    runs: Vec<Run>,
    /// Goes up as each attempt ends, so that the timer of an earlier attempt does nothing.
    attempts: u32,
}

#[derive(Default)]
struct Run {
    /// Each copy of a JavaScript program has one of its own.
    sandbox: Option<Sandbox>,
    /// As much as has been passed on so far.
    execution: Execution,
    has_ended: bool,
}

impl Runner {
    pub fn new(replay: &Rc<Replay>) -> Rc<Self> {
        Rc::new(Self { replay: replay.clone(), state: RefCell::default() })
    }

    pub fn is_busy(&self) -> bool {
        self.state.borrow().judge.is_some()
    }

    /// Does nothing unless a program is running.
    pub fn stop(&self) {
        if !self.is_busy() {
            return;
        }
        let printed =
            self.state.borrow().runs.first().map(|run| without_notes(&run.execution.stdout));
        let sentences = vec![words::wording().say(&text::APP_STOPPED.into())];
        self.state.borrow_mut().python = None;
        self.state.borrow_mut().parser = None;
        self.finish(Ok(Outcome {
            sentences,
            output: printed.unwrap_or_default(),
            ..Outcome::default()
        }));
    }

    pub fn start(self: &Rc<Self>, request: Request) {
        if page::address().starts_with("file:") {
            return self.finish(Err(text::APP_SERVE_IT.into()));
        }
        self.state.borrow_mut().judge = Worker::spawn();
        self.state.borrow_mut().language = request.language;
        self.draw(None);
        page::reveal(&by_id("working"));
        if request.language == Language::Python {
            return self.submit(&Evidence::Program(request));
        }
        let runner = self.clone();
        let text = text_to_parse(&request.source);
        let receive = move |event| match event {
            SandboxEvent::Ended(nodes) => {
                let syntax = serde_json::from_str(&nodes).unwrap_or_default();
                runner.submit(&Evidence::Program(Request { syntax, ..request.clone() }));
            }
            SandboxEvent::Missing => runner.give_up(),
            _ => {}
        };
        let mut state = self.state.borrow_mut();
        state.parser.get_or_insert_with(|| Sandbox::start(sandbox::PARSER)).post(&text, receive);
    }

    fn submit(self: &Rc<Self>, evidence: &Evidence) {
        self.state.borrow_mut().attempts += 1;
        let runner = self.clone();
        let receive = move |reply| match reply {
            Some(Reply::Attempt(attempt, None)) => runner.run_python(&attempt),
            Some(Reply::Attempt(attempt, Some(copies))) => runner.run_copies(&attempt, &copies),
            Some(Reply::Outcome(outcome)) => runner.finish(Ok(outcome)),
            None => runner.finish(Err(text::APP_NO_WORKERS.into())),
        };
        let posted =
            self.state.borrow_mut().judge.as_mut().map(|judge| judge.post(evidence, receive));
        if posted.is_none() {
            self.finish(Err(text::APP_NO_WORKERS.into()));
        }
    }

    fn run_python(self: &Rc<Self>, attempt: &Attempt) {
        let runner = self.clone();
        let mut state = self.state.borrow_mut();
        state.runs = vec![Run::default()];
        let python = state.python.get_or_insert_with(|| Sandbox::start(sandbox::PYTHON));
        python.post(&json!([RECORDER, attempt.files()]).to_string(), move |event| {
            runner.receive(0, event)
        });
    }

    fn run_copies(self: &Rc<Self>, attempt: &Attempt, copies: &Copies) {
        let start = |(index, text): (usize, &String)| {
            let job = json!({
                "runtime": JAVASCRIPT_RUNTIME,
                "text": text,
                "is_module": copies.is_module,
                "is_probed": index > 0,
                "is_traced": index > 0 && attempt.is_traced,
                "size": attempt.size,
                "arguments": Vec::from_iter(attempt.has_argument.then(|| attempt.size.to_string())),
                "input": attempt.standard_input(),
            });
            let runner = self.clone();
            let mut sandbox = Sandbox::start(sandbox::JAVASCRIPT);
            sandbox.post(&job.to_string(), move |event| runner.receive(index, event));
            Run { sandbox: Some(sandbox), ..Run::default() }
        };
        let texts = [&copies.plain].into_iter().chain(&copies.probed);
        self.state.borrow_mut().runs = texts.enumerate().map(start).collect();
    }

    /// The event is of the run with this `index`.
    fn receive(self: &Rc<Self>, index: usize, event: SandboxEvent) {
        let is_python = self.state.borrow().language == Language::Python;
        match event {
            SandboxEvent::Loading(bytes) => self.draw(is_python.then_some(bytes / PYTHON_BYTES)),
            SandboxEvent::Running => {
                self.draw(None);
                let runner = self.clone();
                let attempt = self.state.borrow().attempts;
                // Python's recorder stops a program itself, unless that is within one built-in call.
                let seconds = Attempt::SECONDS + if is_python { Attempt::GRACE_SECONDS } else { 0 };
                after(seconds as i32 * 1000, move || runner.end_if_running(attempt, index));
            }
            SandboxEvent::Printed(text) => self.change(index, |run| run.execution.stdout += &text),
            SandboxEvent::Notes(text) => {
                self.change(index, |run| *run.execution.report.get_or_insert_default() += &text)
            }
            SandboxEvent::Ended(json) => match serde_json::from_str(&json) {
                Ok(execution) => self
                    .change(index, |run| *run = Run { sandbox: None, execution, has_ended: true }),
                Err(_) => self.give_up(),
            },
            SandboxEvent::Missing => self.give_up(),
        }
    }

    /// Changes a run that is still going, and submits the attempt if that was the last.
    fn change(self: &Rc<Self>, index: usize, change: impl FnOnce(&mut Run)) {
        let mut state = self.state.borrow_mut();
        let Some(run) = state.runs.get_mut(index).filter(|run| !run.has_ended) else { return };
        change(run);
        if state.runs.iter().all(|run| run.has_ended) {
            let mut executions =
                std::mem::take(&mut state.runs).into_iter().map(|run| run.execution);
            let plain = executions.next().unwrap_or_default();
            drop(state);
            self.submit(&Evidence::Execution(Execution {
                probed: executions.next().map(Box::new),
                ..plain
            }));
        }
    }

    fn end_if_running(self: &Rc<Self>, attempt: u32, index: usize) {
        if self.state.borrow().attempts != attempt {
            return;
        }
        self.state.borrow_mut().python = None;
        self.change(index, |run| {
            run.execution.ending = Ending::OutOfTime;
            run.sandbox = None;
            run.has_ended = true;
        });
    }

    fn give_up(&self) {
        let language = self.state.borrow().language;
        self.state.borrow_mut().python = None;
        self.state.borrow_mut().parser = None;
        let reason = if language == Language::Python {
            text::APP_NO_PYTHON
        } else {
            text::APP_NO_JAVASCRIPT
        };
        self.finish(Err(reason.into()));
    }

    fn finish(&self, result: Result<Outcome, Message>) {
        self.state.borrow_mut().attempts += 1;
        self.state.borrow_mut().judge = None;
        self.state.borrow_mut().runs.clear();
        self.draw(None);
        self.replay.finish(Some(result));
    }

    /// `loaded` is the share of Python that has arrived.
    fn draw(&self, loaded: Option<f64>) {
        let is_busy = self.is_busy();
        words::put(&by_id("run"), if is_busy { text::STOP } else { text::APP_RUN });
        by_id("working").show(is_busy);
        by_id("stage").put("data-busy", is_busy.then_some(""));
        by_id("progress").put("value", loaded.map(|share| share.to_string()).as_deref());
        let doing = if loaded.is_some() { text::APP_LOADING_PYTHON } else { text::APP_RUNNING };
        words::put(&by_id("doing"), doing);
    }
}
