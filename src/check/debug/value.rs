//! A literal in Python's notation, as a recorder or a program prints it.

use itertools::Itertools;
use std::fmt;

const MAX_DEPTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Int(i64),
    /// `None`, `True`, a string in its quotes, or any other text.
    Word(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    /// Sorted.
    Set(Vec<Value>),
    Dict(Vec<(Value, Value)>),
}

impl Value {
    /// What is not a literal is one word.
    pub fn parse(text: &str) -> Self {
        let mut rest = text;
        let value = parse_value(&mut rest, 0).filter(|_| rest.trim().is_empty());
        value.unwrap_or_else(|| Self::Word(text.into()))
    }

    pub fn int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) | Self::Tuple(items) = self { Some(items) } else { None }
    }

    /// `self[index]`
    pub fn item(&self, index: usize) -> Option<&Self> {
        let key = Self::Int(index as i64);
        match self {
            Self::Dict(pairs) => pairs.iter().find(|pair| pair.0 == key).map(|pair| &pair.1),
            _ => self.items()?.get(index),
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Word(_))
    }

    /// Whether the recorder could not look into it, or into its items.
    pub fn is_opaque(&self) -> bool {
        matches!(self, Self::Word(word) if word == "…")
            || self.items().and_then(<[_]>::first).is_some_and(Self::is_opaque)
    }

    /// A square board whose rows are strings, as a grid of their letters.
    pub fn with_rows_as_lists(self) -> Self {
        let grid = self.items().filter(|rows| rows.len() > 3).and_then(|rows| {
            let letters = |row: &Self| {
                let Self::Word(word) = row else { return None };
                let text = word.strip_prefix('\'')?.strip_suffix('\'')?;
                let letters =
                    text.chars().map(|letter| Self::Word(format!("'{letter}'"))).collect_vec();
                (letters.len() == rows.len()).then_some(Self::List(letters))
            };
            rows.iter().map(letters).collect()
        });
        grid.map_or(self, Self::List)
    }

    /// Its rows, if it is a square table with at least `size` of them.
    pub fn grid(&self, size: u8) -> Option<Vec<&[Self]>> {
        let rows: Vec<_> = self.items()?.iter().map(Self::items).collect::<Option<_>>()?;
        let is_row = |row: &&[Self]| row.len() == rows.len() && row.iter().all(Self::is_scalar);
        (rows.len() >= size.into() && rows.iter().all(is_row)).then_some(rows)
    }
}

/// Skips spaces and `start`, if that comes next.
fn take(rest: &mut &str, start: &str) -> bool {
    let Some(after) = rest.trim_start().strip_prefix(start) else { return false };
    *rest = after;
    true
}

fn parse_value(rest: &mut &str, depth: usize) -> Option<Value> {
    let item = |rest: &mut &str| parse_value(rest, depth + 1);
    if depth > MAX_DEPTH {
        None
    } else if take(rest, "set()") {
        Some(Value::Set(Vec::new()))
    } else if take(rest, "[") {
        parse_items(rest, "]", item).map(Value::List)
    } else if take(rest, "(") {
        parse_items(rest, ")", item).map(Value::Tuple)
    } else if take(rest, "{") {
        let entries = parse_items(rest, "}", |rest| {
            Some((item(rest)?, if take(rest, ":") { Some(item(rest)?) } else { None }))
        })?;
        if entries.iter().all(|entry| entry.1.is_some()) {
            Some(Value::Dict(entries.into_iter().filter_map(|(k, v)| Some((k, v?))).collect()))
        } else {
            Some(Value::Set(entries.into_iter().map(|entry| entry.0).sorted().collect()))
        }
    } else {
        parse_word(rest)
    }
}

fn parse_items<T>(
    rest: &mut &str,
    closer: &str,
    item: impl Fn(&mut &str) -> Option<T>,
) -> Option<Vec<T>> {
    let mut items = Vec::new();
    while !take(rest, closer) {
        items.push(item(rest)?);
        take(rest, ",");
    }
    Some(items)
}

fn parse_word(rest: &mut &str) -> Option<Value> {
    let text = rest.trim_start();
    let length = match text.chars().next()? {
        quote @ ('\'' | '"') => text[1..].find(quote)? + 2,
        _ => text.find([',', ':', ')', ']', '}']).unwrap_or(text.len()),
    };
    let word = text[..length].trim_end();
    *rest = &text[length..];
    (length > 0).then(|| word.parse().map_or_else(|_| Value::Word(word.into()), Value::Int))
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(number) => write!(f, "{number}"),
            Self::Word(word) => f.write_str(word),
            Self::List(items) => write!(f, "[{}]", items.iter().format(", ")),
            Self::Tuple(items) if items.len() == 1 => write!(f, "({},)", items[0]),
            Self::Tuple(items) => write!(f, "({})", items.iter().format(", ")),
            Self::Set(items) if items.is_empty() => f.write_str("set()"),
            Self::Set(items) => write!(f, "{{{}}}", items.iter().format(", ")),
            Self::Dict(pairs) => {
                let pairs = pairs.iter().map(|(key, value)| format!("{key}: {value}"));
                write!(f, "{{{}}}", pairs.format(", "))
            }
        }
    }
}
