//! These run the recorder, and solvers in five languages, with the real tools.

mod attempts;
mod causes;
mod claims;
mod findings;
mod languages;
mod limits;
mod logs;
mod mutants;
mod pasted;
mod planted;
mod probed_causes;
mod progress;
mod recordings;
mod surroundings;
mod truth;

use super::{Attempt, DebugError, Diagnosis, Execution, Finding, Next, Request, Session};
use crate::cli::debug::python::Python;
use rayon::prelude::*;
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

static PYTHON: LazyLock<Python> = LazyLock::new(|| Python::find().unwrap());

/// An ending for [`after_boards`] that prints each solution.
const EACH: &str = "for b in boards(6): print(b)\n";

type Outcome = Result<Diagnosis, DebugError>;

/// Evaluates `expression` for each of `inputs`, as `arguments`, in one Python that has imported
/// `module`.
fn map_in_python(module: &str, expression: &str, inputs: &[Value]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("subject.py"), module).unwrap();
    fs::write(folder.path().join("inputs.json"), json!(inputs).to_string()).unwrap();
    let script = format!(
        "import json, subject\n\
         inputs = json.load(open('inputs.json', 'rb'))\n\
         print(json.dumps([subject.{expression} for arguments in inputs]))"
    );
    let output =
        Command::new("python3").args(["-c", &script]).current_dir(&folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn execute(attempt: &Attempt, seconds: f64) -> Execution {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("program.py");
    fs::write(&file, &attempt.source).unwrap();
    PYTHON.run(&Attempt { seconds, file: file.display().to_string(), ..attempt.clone() }).unwrap()
}

fn debug_within(request: &Request, seconds: f64) -> Outcome {
    let mut session = Session::new(request.clone());
    loop {
        let execution = execute(session.attempt(), seconds);
        match session.advance(&execution) {
            Next::Attempt(next) => session = *next,
            Next::Done(outcome) => return *outcome,
        }
    }
}

fn request(source: &str, size: u32, all: bool) -> Request {
    Request { source: source.into(), size: Some(size), all, ..Request::default() }
}

fn debug_all(requests: &[Request]) -> Vec<Outcome> {
    requests.par_iter().map(|request| debug_within(request, 60.0)).collect()
}

/// With no size given.
fn debug_freely(source: &str, all: bool) -> Outcome {
    debug_within(&Request { size: None, ..request(source, 0, all) }, 60.0)
}

/// The exit status of each program at size 6, with what is said of it.
fn statuses(sources: &[String], all: bool) -> Vec<(u8, String)> {
    let requests: Vec<_> = sources.iter().map(|source| request(source, 6, all)).collect();
    debug_all(&requests).into_iter().map(status).collect()
}

fn status(outcome: Outcome) -> (u8, String) {
    match outcome {
        Ok(Diagnosis { finding: Some(finding), .. }) => (1, finding.message),
        Ok(diagnosis) => (0, [diagnosis.summary, diagnosis.warnings].concat().join(" ")),
        Err(error) => (2, error.message),
    }
}

/// Each case is a program, its exit status, and words that must be said of it.
#[track_caller]
fn assert_statuses(cases: &[(String, u8, &str)], all: bool) {
    let sources: Vec<_> = cases.iter().map(|case| case.0.clone()).collect();
    for ((source, wanted, words), (status, said)) in cases.iter().zip(statuses(&sources, all)) {
        assert!(status == *wanted && said.contains(words), "{status}: {said}\n{source}");
    }
}

/// A right `boards(n)`, which yields each solution, and then `ending`.
fn after_boards(ending: &str) -> String {
    edited(
        include_str!("solvers/generator.py"),
        "for solution in boards(6):\n    print(solution)\n",
        ending,
    )
}

fn debug(source: &str, size: u32, all: bool) -> Outcome {
    debug_all(&[request(source, size, all)]).remove(0)
}

#[track_caller]
fn finding(source: &str, all: bool) -> Finding {
    debug(source, 6, all).unwrap().finding.expect("it has a finding")
}

#[track_caller]
fn edited(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "no {old:?} in {source}");
    source.replacen(old, new, 1)
}

fn example(id: &str) -> &'static str {
    super::EXAMPLES.iter().find(|example| example.id == id).unwrap().source
}
