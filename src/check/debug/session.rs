//! Which attempts to make at a program. The command and the page each run them in their own way.

use super::attempt::Record;
use super::examine::{Examination, examine};
use super::probes::{Copies, ProbedProgram};
use super::stop::{Stop, StopKind};
use super::{Attempt, DebugError, Diagnosis, Ending, Execution, Language, Request};
use itertools::Itertools;
use std::ops::RangeInclusive;

const FIRST_SIZE: u32 = 6;
/// Size 6 has at most one solution for each first column, which hides some bugs.
const OTHER_SIZES: [u32; 4] = [4, 5, 7, 8];
/// How often a program that goes by chance must pass. Fifteen find most faults of one run in ten.
const RANDOM_RUNS: RangeInclusive<usize> = 3..=15;
/// Once its runs have this many events in all, the fewest runs will do, so that the wait is short.
const RANDOM_EVENTS: usize = 250_000;
/// A browser's stack holds this many calls, even through generators and caches.
const SAFE_DEPTH: u32 = 100;

type Outcome = Result<Diagnosis, DebugError>;

pub struct Session {
    request: Request,
    /// Python has a recorder in place of probes.
    probed: Option<ProbedProgram>,
    attempt: Attempt,
    stage: Stage,
    /// Of all the traces so far.
    events: usize,
}

pub enum Next {
    Attempt(Box<Session>),
    Done(Box<Outcome>),
}

enum Stage {
    First,
    /// It never began its search, so it is offered the size in another way.
    OtherOffer {
        first: Outcome,
    },
    /// It ran out of time, and may show its fault on a smaller board.
    Smaller {
        first: Outcome,
    },
    /// It has passed so far.
    OtherSize(Passes),
    /// It goes by chance, and may have been lucky so far.
    Rerun(Reruns),
}

struct Passes {
    first: Diagnosis,
    sizes: Vec<u32>,
    left_out: Vec<u32>,
    is_random: bool,
}

struct Reruns {
    first: Diagnosis,
    /// Those at which it has passed, which are taken in turn.
    sizes: Vec<u32>,
    passed: usize,
}

impl Session {
    pub fn new(request: Request) -> Self {
        let attempt = Attempt {
            source: request.source.clone(),
            file: request.file.clone(),
            size: request.size.unwrap_or(FIRST_SIZE),
            call: request.call.clone(),
            has_argument: true,
            has_case_count: false,
            is_traced: true,
            seconds: Attempt::SECONDS.into(),
            max_depth: Attempt::MAX_DEPTH,
        };
        let probed = (request.language != Language::Python).then(|| ProbedProgram::new(&request));
        Self { request, probed, attempt, stage: Stage::First, events: 0 }
    }

    /// What each attempt runs, unless the program is Python.
    pub fn copies(&self) -> Option<&Copies> {
        self.probed.as_ref().map(|probed| &probed.copies)
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Takes what came of [`Self::attempt`].
    pub fn advance(mut self, execution: &Execution) -> Next {
        // A stack overflow kills the interpreter, so try again with a lower recursion limit.
        let may_be_too_deep = self.probed.is_none() && self.attempt.max_depth > SAFE_DEPTH;
        if execution.ending == Ending::Crashed && may_be_too_deep {
            self.attempt.max_depth = SAFE_DEPTH;
            return Next::Attempt(Box::new(self));
        }
        let record = match &self.probed {
            Some(probed) => Ok(probed.record(&self.attempt, execution)),
            None => Record::of_python(&self.attempt, execution),
        };
        let record = match record {
            Ok(record) => record,
            Err(error) => return done(Err(error)),
        };
        let Examination { outcome, takes_size, has_begun } =
            examine(&self.request, &self.attempt, &record);
        let is_out_of_time = record.has_stop(StopKind::Time);
        let is_pass = outcome.as_ref().is_ok_and(|diagnosis| diagnosis.ok);
        let is_random = record.source.is_random();
        self.events += if record.trace.is_cut { RANDOM_EVENTS } else { record.trace.event_count() };
        match std::mem::replace(&mut self.stage, Stage::First) {
            Stage::First if !has_begun && may_refuse_argument(&self.request, &record) => {
                self.attempt.has_argument = false;
                self.go_on(Stage::OtherOffer { first: outcome })
            }
            Stage::First if !is_pass && may_read_cases(&record) => {
                self.attempt.has_case_count = true;
                self.go_on(Stage::OtherOffer { first: outcome })
            }
            Stage::OtherOffer { first } if !self.accepts_offer(has_begun, takes_size, &record) => {
                done(first)
            }
            Stage::First | Stage::OtherOffer { .. } => match outcome {
                Ok(first) if is_pass && takes_size && self.request.has_choice_of_size() => {
                    let sizes = vec![FIRST_SIZE];
                    self.try_next_size(Passes { first, sizes, left_out: vec![], is_random })
                }
                Ok(first) if is_pass && is_random => {
                    let sizes = vec![self.attempt.size];
                    self.rerun(Reruns { first, sizes, passed: 1 })
                }
                first @ Err(_)
                    if takes_size && is_out_of_time && self.request.has_choice_of_size() =>
                {
                    self.attempt.size = OTHER_SIZES[0];
                    self.go_on(Stage::Smaller { first })
                }
                outcome => done(outcome),
            },
            Stage::Smaller { first } => match outcome {
                Ok(Diagnosis { ok: false, size, .. }) => {
                    let note =
                        format!("This is at size {size}. At {FIRST_SIZE} it ran out of time.");
                    done(with_note(outcome, note))
                }
                _ => done(first),
            },
            Stage::OtherSize(passes) => self.after_other_size(passes, outcome, takes_size, &record),
            Stage::Rerun(reruns) if is_pass => {
                self.rerun(Reruns { passed: reruns.passed + 1, ..reruns })
            }
            Stage::Rerun(reruns) => done(with_note(outcome, reruns.note(self.attempt.size))),
        }
    }

    /// Whether the program took the size as it is now offered.
    fn accepts_offer(&self, has_begun: bool, takes_size: bool, record: &Record) -> bool {
        if self.attempt.has_case_count {
            takes_size && (has_begun || record.has_stop(StopKind::Exception))
        } else {
            has_begun
        }
    }

    fn after_other_size(
        mut self,
        mut passes: Passes,
        outcome: Outcome,
        takes_size: bool,
        record: &Record,
    ) -> Next {
        let size = self.attempt.size;
        match outcome {
            Ok(Diagnosis { ok: true, .. }) if takes_size => passes.sizes.push(size),
            Err(_) if record.has_stop(StopKind::Time) => passes.left_out.push(size),
            // It did not pass, and is run again to learn why.
            _ if !self.attempt.is_traced => {
                self.attempt.is_traced = true;
                return self.go_on(Stage::OtherSize(passes));
            }
            // What it read was not its size after all.
            _ if !takes_size => return done(Ok(passes.first)),
            Err(_) if record.stop.as_ref().is_some_and(Stop::is_at_limit) => {
                passes.left_out.push(size);
            }
            outcome => return done(with_note(outcome, passes.note(size))),
        }
        self.try_next_size(passes)
    }

    fn rerun(mut self, reruns: Reruns) -> Next {
        let Reruns { sizes, passed, .. } = &reruns;
        let is_quick = self.events < RANDOM_EVENTS;
        let needed = if is_quick { RANDOM_RUNS.end() } else { RANDOM_RUNS.start() };
        if passed >= needed {
            let note = format!("It goes by chance, and passed in each of {passed} runs.");
            return done(with_note(Ok(reruns.first), note));
        }
        self.attempt.size = sizes[passed % sizes.len()];
        self.go_on(Stage::Rerun(reruns))
    }

    fn try_next_size(mut self, passes: Passes) -> Next {
        let tried = passes.sizes.len() + passes.left_out.len() - 1;
        // Tracing takes most of the time, but what goes by chance cannot be traced afterwards.
        self.attempt.is_traced = passes.is_random;
        if let Some(&size) = OTHER_SIZES.get(tried) {
            self.attempt.size = size;
            self.go_on(Stage::OtherSize(passes))
        } else if passes.is_random {
            let sizes = passes.sizes.clone();
            self.rerun(Reruns { passed: sizes.len(), sizes, first: passes.into_diagnosis() })
        } else {
            done(Ok(passes.into_diagnosis()))
        }
    }

    fn go_on(self, stage: Stage) -> Next {
        Next::Attempt(Box::new(Self { stage, ..self }))
    }
}

impl Passes {
    fn note(&self, size: u32) -> String {
        format!("This is at size {size}. It passed at {}.", sizes(&self.sizes))
    }

    fn into_diagnosis(mut self) -> Diagnosis {
        let mut note = format!("It was run, and passed, at {}.", sizes(&self.sizes));
        if !self.left_out.is_empty() {
            note += &format!(" It met our limits at {}.", sizes(&self.left_out));
        }
        self.first.summary.insert(1, note);
        self.first
    }
}

impl Reruns {
    fn note(&self, size: u32) -> String {
        let at = if self.sizes.len() > 1 { format!(" at size {size}") } else { String::new() };
        format!("It goes by chance, and passed in an earlier run{at}.")
    }
}

/// Puts the `note` straight after the verdict, or after the reason why there is none.
fn with_note(outcome: Outcome, note: String) -> Outcome {
    match outcome {
        Ok(mut diagnosis) => {
            diagnosis.summary.insert(1, note);
            Ok(diagnosis)
        }
        Err(error) => Err(DebugError { message: format!("{} {note}", error.message), ..error }),
    }
}

fn done(outcome: Outcome) -> Next {
    Next::Done(Box::new(outcome))
}

fn may_refuse_argument(request: &Request, record: &Record) -> bool {
    const READERS: [&str; 6] = ["optparse", "click", "typer", "fire", "unittest", "fileinput"];
    let has_given_up = record.stop.as_ref().is_none_or(|stop| !stop.is_at_limit());
    let may_read =
        record.source.reads_arguments() || READERS.iter().any(|name| request.source.contains(name));
    has_given_up && may_read
}

/// Online judges give the number of cases first, and then a size for each.
fn may_read_cases(record: &Record) -> bool {
    let is_in_loop = |&line: &u32| record.source.is_in_loop(line);
    let may_lack_input = match &record.stop {
        Some(stop) if stop.kind == StopKind::Input => {
            stop.callers.iter().chain([&stop.line]).any(is_in_loop)
        }
        Some(stop) if stop.kind != StopKind::Exception => false,
        // One that reads all its input at once crashes, or goes on with no size.
        _ => record.read_size,
    };
    may_lack_input && !record.trace.has_recursive_call()
}

/// `sizes 4, 5 and 6`
pub fn sizes(sizes: &[u32]) -> String {
    match sizes.iter().sorted().collect_vec().split_last() {
        Some((last, rest @ [_, ..])) => format!("sizes {} and {last}", rest.iter().join(", ")),
        _ => format!("size {}", sizes.iter().join("")),
    }
}
