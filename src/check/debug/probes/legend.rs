//! What the numbers in the probes' notes stand for.

use crate::check::debug::trace;

#[derive(Default)]
pub struct Legend {
    pub functions: Vec<trace::Function>,
    pub probes: Vec<Probe>,
    /// The name of each variable that a probe reads.
    pub slots: Vec<String>,
    pub loops: Vec<Loop>,
    /// The probes at the end of each function that elsewhere returns a value, which is used.
    pub ends_without_result: Vec<usize>,
}

pub struct Probe {
    pub line: u32,
    pub kind: ProbeKind,
    pub function: Option<usize>,
    /// The variables that it reads, the nearest last.
    pub slots: Vec<usize>,
    /// The loops of its function that it is in, from the outside in.
    pub loops: Vec<usize>,
    /// Whether each pass of its innermost loop begins with it.
    pub begins_pass: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ProbeKind {
    Statement,
    Return,
    Break,
    /// After the last statement of a function.
    End,
}

pub struct Loop {
    pub line: u32,
    pub counters: Vec<String>,
}
