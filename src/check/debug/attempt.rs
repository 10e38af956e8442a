//! One attempt at a program: what the recorder is asked to run, and what comes back.

use super::output::Output;
use super::probes::SyntaxNode;
use super::source::Source;
use super::stop::{Stop, StopKind};
use super::trace::Trace;
use super::{DebugError, Language};
use serde::{Deserialize, Serialize};

macro_rules! recorder_file {
    ($name:literal) => {
        (concat!("n_queens_recorder/", $name), include_str!(concat!("recorder/", $name)))
    };
}

/// The files of the Python package `n_queens_recorder`, whose `main(folder)` makes one attempt.
pub const RECORDER: [(&str, &str); 6] = [
    recorder_file!("__init__.py"),
    recorder_file!("console.py"),
    recorder_file!("entry.py"),
    recorder_file!("stop.py"),
    recorder_file!("tracer.py"),
    recorder_file!("values.py"),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Request {
    pub source: String,
    pub language: Language,
    /// The nodes of its `text_to_parse`. Python needs none.
    pub syntax: Vec<SyntaxNode>,
    /// Its absolute path.
    pub file: String,
    /// The size to offer it. Without one, several are tried.
    pub size: Option<u32>,
    /// Whether its result must be all the solutions, once each.
    pub all: bool,
    /// An expression to evaluate once it has run, such as `solve(6)`.
    pub call: Option<String>,
}

impl Request {
    /// Whether its user has left the size open.
    pub fn has_choice_of_size(&self) -> bool {
        self.size.is_none() && self.call.is_none()
    }
}

/// One run of the program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub source: String,
    pub file: String,
    pub size: u32,
    pub call: Option<String>,
    /// Whether the size is its argument, as well as its standard input.
    pub has_argument: bool,
    /// Whether its standard input has a 1 before the size, as the number of cases.
    pub has_case_count: bool,
    pub is_traced: bool,
    /// The recorder stops it after this long. It cannot interrupt a single built-in call, so the
    /// host must end it a little later.
    pub seconds: f64,
    /// The highest recursion limit that the host can honour.
    pub max_depth: u32,
}

impl Attempt {
    pub const SECONDS: u32 = 10;
    /// What the host adds: for the time that is traced, and for writing the report.
    pub const GRACE_SECONDS: u32 = 6;
    pub const MAX_DEPTH: u32 = 50_000;

    pub fn standard_input(&self) -> String {
        format!("{}{}\n", if self.has_case_count { "1\n" } else { "" }, self.size)
    }

    /// The files that Python's `main(folder)` expects there.
    pub fn files(&self) -> [(&'static str, String); 2] {
        let json = serde_json::to_string(self).unwrap_or_default();
        [("attempt.json", json), ("size.txt", self.standard_input())]
    }
}

/// As the host brings it back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Execution {
    /// The probes' notes, or Python's `report.json`. That is missing if the program ended the
    /// interpreter itself.
    pub report: Option<String>,
    pub stdout: String,
    pub stderr: String,
    pub ending: Ending,
    /// Such as `SIGSEGV`, if it crashed.
    pub signal: Option<String>,
    pub has_read_input: bool,
    /// The run of the probed copy, where this is that of the plain one.
    pub probed: Option<Box<Execution>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    #[default]
    Exited,
    /// The host ended it at a limit.
    OutOfTime,
    TooMuchOutput,
    /// It died, or its interpreter did.
    Crashed,
}

/// An execution, once it has been read.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Record {
    pub trace: Trace,
    pub stop: Option<Stop>,
    /// Whether it read its standard input.
    pub read_size: bool,
    /// The calls that could start a file that only defines things. A lone one was made.
    pub entries: Vec<String>,
    /// The text that was run, if it had to be cleaned in order to compile.
    pub repaired: Option<String>,
    /// In Python, the lines at which a statement begins, in order.
    pub statements: Vec<u32>,
    pub returned: String,
    /// What it returned, if that was only true or false.
    pub returned_flag: Option<bool>,
    /// Whether that came from a last line that also printed, as `main()` does.
    pub may_be_status: bool,
    /// Why LeetCode would reject what was returned.
    pub warning: Option<String>,
    /// The first undefined step of C or C++: its line, and what that does.
    #[serde(skip)]
    pub fault: Option<(u32, &'static str)>,
    #[serde(skip)]
    pub source: Source,
    #[serde(skip)]
    pub printed: Output,
    #[serde(skip)]
    pub stderr: String,
}

impl Record {
    pub fn has_stop(&self, kind: StopKind) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.kind == kind)
    }

    pub fn of_python(attempt: &Attempt, execution: &Execution) -> Result<Self, DebugError> {
        let mut record: Self = match (&execution.report, execution.ending) {
            (Some(report), _) => serde_json::from_str(report).map_err(|error| {
                DebugError::new(format!("The recorder's report is damaged: {error}."))
            })?,
            (None, Ending::Exited) => Self::default(),
            (None, Ending::OutOfTime) => Self::stopped(StopKind::Time),
            (None, Ending::TooMuchOutput) => Self::stopped(StopKind::Output),
            (None, Ending::Crashed) => Self::stopped(StopKind::Interpreter),
        };
        record.trace.is_cut |= execution.report.is_none();
        record.printed = Output::read(&execution.stdout);
        record.stderr.clone_from(&execution.stderr);
        let text = record.repaired.as_ref().unwrap_or(&attempt.source);
        record.source = Source::of_python(text, &record.statements);
        Ok(record)
    }

    fn stopped(kind: StopKind) -> Self {
        Self {
            stop: Some(Stop { kind, message: "Python".into(), ..Stop::default() }),
            ..Self::default()
        }
    }

    /// What it printed and then returned, or else its standard error.
    pub fn shown_output(&self) -> String {
        let printed = &self.printed.text;
        if printed.is_empty() && self.returned.is_empty() {
            return self.stderr.clone();
        }
        let is_ended = printed.is_empty() || printed.ends_with('\n') || self.returned.is_empty();
        format!("{printed}{}{}", if is_ended { "" } else { "\n" }, self.returned)
    }
}
