//! The calls, lines and values of a run, from `recorder/tracer.py` or from the `probes`.

use super::value::Value;
use itertools::Itertools;
use serde::{Deserialize, Deserializer};
use std::rc::Rc;

/// Variables past these are left out, as each state holds them all.
const MAX_NAMES: usize = 200;
/// The first code of an event that gives a variable its value.
const SET: u32 = 5;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Trace {
    pub functions: Vec<Function>,
    pub names: Vec<String>,
    #[serde(deserialize_with = "literals")]
    values: Vec<Value>,
    /// A code and a number for each.
    events: Vec<u32>,
    /// Whether the program ran on after the trace was full.
    pub is_cut: bool,
    /// Whether its lines and values were by then going round in a circle.
    pub is_stuck: bool,
    /// Whether it was traced to its end, and came to that by itself.
    pub is_finished: bool,
}

#[derive(Clone, Deserialize)]
pub struct Function {
    pub name: String,
    /// Where it is defined.
    pub line: u32,
    pub is_generator: bool,
    pub is_helper: bool,
    pub parameters: Vec<String>,
    /// The others that are its own.
    pub locals: Vec<String>,
    /// Whether it is written to call itself, though it may never come to that.
    pub names_itself: bool,
}

#[derive(Clone, Copy)]
pub enum Event {
    /// This line is about to run.
    Line(u32),
    /// A frame of this function begins. Frames are numbered in that order.
    Call(usize),
    /// This frame, a generator's, goes on.
    Resume(usize),
    /// The frame returns or yields at this line. A helper that runs off its end gives its first
    /// line.
    Leave(u32),
    /// A function that is not followed has returned at this line.
    Helper(u32),
    /// The variable has this value at the next `Line` or `Leave`, or had it at the next `Call`.
    Set { name: usize, value: u32 },
}

/// The value of each variable at one moment, as places in the trace's values; 0 is none.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct State(Rc<Vec<u32>>);

impl State {
    pub fn get(&self, name: usize) -> u32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn set(&mut self, name: usize, value: u32) {
        let values = Rc::make_mut(&mut self.0);
        values.resize(values.len().max(name + 1), 0);
        values[name] = value;
    }
}

impl Trace {
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.events.as_chunks().0.iter().filter_map(|&[code, number]| match code {
            0 => Some(Event::Line(number)),
            1 => Some(Event::Call(number as usize)),
            2 => Some(Event::Resume(number as usize)),
            3 => Some(Event::Leave(number)),
            4 => Some(Event::Helper(number)),
            _ => Some((code - SET) as usize)
                .filter(|name| self.variables().contains(name))
                .map(|name| Event::Set { name, value: number }),
        })
    }

    /// The functions that were called too often to be followed to the end.
    pub fn helpers(&self) -> Vec<usize> {
        self.functions.iter().positions(|function| function.is_helper).collect()
    }

    /// Whether some line ran several times, as it does in any search.
    pub fn has_loop(&self) -> bool {
        let lines = self
            .events()
            .filter_map(|event| if let Event::Line(line) = event { Some(line) } else { None });
        lines.counts().into_values().any(|count| count > 3)
    }

    /// Whether it came to call a function that is written to call itself.
    pub fn has_recursive_call(&self) -> bool {
        let is_recursive =
            |function| self.functions.get(function).is_some_and(|it: &Function| it.names_itself);
        self.events().any(|event| matches!(event, Event::Call(function) if is_recursive(function)))
    }

    pub fn variables(&self) -> std::ops::Range<usize> {
        0..self.names.len().min(MAX_NAMES)
    }

    pub fn short_name(&self, name: usize) -> &str {
        without_owner(&self.names[name])
    }

    pub fn value(&self, place: u32) -> Option<&Value> {
        self.values.get(place as usize).filter(|_| place > 0)
    }

    pub fn read(&self, state: &State, name: usize) -> Option<&Value> {
        self.value(state.get(name))
    }

    pub fn read_int(&self, state: &State, name: usize) -> Option<i64> {
        self.read(state, name)?.int()
    }
}

/// For the probes, whose notes are made into a trace here.
impl Trace {
    pub fn of(functions: Vec<Function>) -> Self {
        Self { functions, values: vec![Value::Word(String::new())], ..Self::default() }
    }

    /// Its place in the names, to which it is added if it is new.
    pub fn name(&mut self, name: &str) -> usize {
        self.names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.names.push(name.into());
            self.names.len() - 1
        })
    }

    pub fn add_value(&mut self, value: Value) -> u32 {
        self.values.push(value);
        self.values.len() as u32 - 1
    }

    pub fn push(&mut self, event: Event) {
        self.events.extend(match event {
            Event::Line(line) => [0, line],
            Event::Call(function) => [1, function as u32],
            Event::Resume(frame) => [2, frame as u32],
            Event::Leave(line) => [3, line],
            Event::Helper(line) => [4, line],
            Event::Set { name, value } => [SET + name as u32, value],
        });
    }

    pub fn event_count(&self) -> usize {
        self.events.len() / 2
    }

    pub fn truncate(&mut self, event_count: usize) {
        self.events.truncate(2 * event_count);
    }

    /// `replacement` is given each name and value that is set.
    pub fn replace_values(&mut self, replacement: impl Fn(usize, u32) -> Option<u32>) {
        for [code, value] in
            self.events.as_chunks_mut().0.iter_mut().filter(|[code, _]| *code >= SET)
        {
            *value = replacement((*code - SET) as usize, *value).unwrap_or(*value);
        }
    }

    /// Whether the later half is the same lines with the same values, four times or more.
    pub fn is_periodic(&self) -> bool {
        let half = &self.events.as_chunks::<2>().0[self.event_count() / 2..];
        // For each start of it, the longest other start that is also its end (Knuth, Morris and Pratt).
        let mut borders = vec![0];
        for event in half.iter().skip(1) {
            let mut border = borders[borders.len() - 1];
            while border > 0 && half[border] != *event {
                border = borders[border - 1];
            }
            borders.push(border + usize::from(half[border] == *event));
        }
        half.len() > 1 && 4 * borders[borders.len() - 1] >= 3 * half.len()
    }

    /// The line of each call that is in progress at its end, the innermost first.
    pub fn last_lines(&self) -> Vec<u32> {
        let mut lines = vec![0];
        for event in self.events() {
            match (event, lines.last_mut()) {
                (Event::Line(line), Some(last)) => *last = line,
                (Event::Call(_), _) => lines.push(0),
                (Event::Leave(_), _) => _ = lines.pop(),
                _ => {}
            }
        }
        lines.into_iter().rev().filter(|&line| line > 0).unique().collect()
    }
}

fn literals<'a, D: Deserializer<'a>>(input: D) -> Result<Vec<Value>, D::Error> {
    Ok(Vec::<String>::deserialize(input)?.iter().map(|text| Value::parse(text)).collect())
}

/// `board` for `self.board`.
pub fn without_owner(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}
