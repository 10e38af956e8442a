//! The variable that was not put back when a queen was lifted, where that explains a departure.

use super::departure::{Departure, DepartureKind};
use super::run::{Direction, ProgramRun, is_attacked};
use super::trace::{State, Trace};
use super::value::Value;
use crate::board::Square;
use crate::search::recorded::StepKind;
use itertools::Itertools;

/// Only this many of the latest placements are examined.
const MAX_SPANS: usize = 400;

pub struct Blame {
    pub name: String,
    /// The queen who was lifted, or who is missing.
    pub queen: Square,
    pub fault: VariableFault,
}

pub enum VariableFault {
    /// The variable still has this mark of the lifted queen.
    Kept(Mark),
    /// The list is longer than it was before that queen was placed.
    Longer,
    /// The list of the queens has this value, which lacks a queen that is still on the board.
    Shorter(Value),
    /// The variable lost the mark of this other queen, which is still on the board.
    Lost(Square),
    /// Lifting the queen changed the other queens' entries in their list.
    CorruptedList { before: Value, after: Value },
}

/// A queen's time on the board.
struct PlacementSpan<'a> {
    square: Square,
    /// The queens on the levels before.
    above: Vec<Square>,
    /// The indices of the moves that placed and lifted the queen.
    placed: usize,
    lifted: Option<usize>,
    was_safe: bool,
    /// The variables just before and just after the placement.
    before: &'a State,
    during: &'a State,
}

/// A variable that placing a queen changes.
pub struct Marker {
    pub name: String,
    /// That of the lines of which it keeps track, if it plainly does.
    pub direction: Option<Direction>,
    /// Whether one queen makes several marks in it, as on a grid of attacked squares.
    pub has_many_marks: bool,
}

pub fn blame(trace: &Trace, run: &ProgramRun, departure: &Departure) -> Option<Blame> {
    let spans = spans(run, departure.at);
    let step = run.moves.get(departure.at).or(run.moves.last())?;
    let now = step.before.as_ref().unwrap_or(&step.state);
    let mut suspects = shared_variables(trace, run, &spans, now);
    suspects.sort_by_key(|suspect| suspect.direction.is_none());
    // The most specific fault comes first.
    let tests = [Suspect::corruption, Suspect::wrong_mark, Suspect::growth, Suspect::shrinkage];
    tests.iter().cartesian_product(&suspects).find_map(|(test, suspect)| {
        let (queen, fault) = test(suspect, departure)?;
        Some(Blame { name: trace.names[suspect.name].clone(), queen, fault })
    })
}

/// The variables that all the calls of the search share.
fn shared_variables<'a>(
    trace: &'a Trace,
    run: &'a ProgramRun,
    spans: &'a [PlacementSpan],
    now: &'a State,
) -> Vec<Suspect<'a>> {
    let names = run.variables.watched.iter().filter(|name| !run.variables.own.contains(name));
    names.map(|&name| Suspect::new(trace, run, name, spans, now)).collect()
}

pub fn markers(trace: &Trace, run: &ProgramRun) -> Vec<Marker> {
    let spans = spans(run, run.moves.len());
    let now = State::default();
    let marker = |suspect: Suspect| {
        let most_marks = suspect.spans.iter().map(|(_, marks)| marks.len()).max()?;
        let name = trace.names[suspect.name].clone();
        (most_marks > 0).then_some(Marker {
            name,
            direction: suspect.direction,
            has_many_marks: most_marks > 1,
        })
    };
    shared_variables(trace, run, &spans, &now).into_iter().filter_map(marker).collect()
}

fn spans(run: &ProgramRun, end: usize) -> Vec<PlacementSpan<'_>> {
    let mut spans = Vec::<Option<PlacementSpan>>::new();
    let mut standing = Vec::new();
    let mut queens = Vec::new();
    for (at, step) in run.moves.iter().enumerate().take(end) {
        if step.kind == StepKind::Place {
            let square = step.square;
            let was_safe = !is_attacked(step.square, &queens);
            standing.push(spans.len());
            let above = queens.clone();
            queens.push(square);
            let span = |before| PlacementSpan {
                square,
                above,
                placed: at,
                lifted: None,
                was_safe,
                before,
                during: &step.state,
            };
            spans.push(step.before.as_ref().map(span));
        } else if step.kind == StepKind::Remove {
            queens.pop();
            if let Some(span) = standing.pop().and_then(|index| spans[index].as_mut()) {
                span.lifted = Some(at);
            }
        }
    }
    spans.into_iter().flatten().tail(MAX_SPANS).collect()
}

/// Whether the key under which each square was marked numbers its line, as in `sums[row + col]`.
fn keys_number_lines(keys: &[(Square, i64)], direction: Direction) -> bool {
    // Lines may be numbered from either side. Negative indices make a second offset.
    let offset_count = |sign: i64| {
        keys.iter()
            .map(|&(square, key)| key.wrapping_add(sign * direction.number(square)))
            .unique()
            .count()
    };
    let max_offsets = if keys.len() > 4 { 2 } else { 1 };
    let mut pairs = keys.iter().tuple_combinations();
    keys.len() > 2
        && offset_count(1).min(offset_count(-1)) <= max_offsets
        && pairs.all(|(&(a, key_a), &(b, key_b))| direction.joins(a, b) == (key_a == key_b))
}

/// A variable that may be at fault, with what each placement did to it.
struct Suspect<'a> {
    trace: &'a Trace,
    run: &'a ProgramRun,
    name: usize,
    /// Each queen, with the marks that she made.
    spans: Vec<(&'a PlacementSpan<'a>, Vec<Mark>)>,
    direction: Option<Direction>,
    now: &'a State,
}

impl<'a> Suspect<'a> {
    fn new(
        trace: &'a Trace,
        run: &'a ProgramRun,
        name: usize,
        spans: &'a [PlacementSpan],
        now: &'a State,
    ) -> Self {
        let marks_of = |span: &PlacementSpan| {
            Some(Mark::between(trace.read(span.before, name)?, trace.read(span.during, name)?))
        };
        let spans =
            spans.iter().map(|span| (span, marks_of(span).unwrap_or_default())).collect_vec();
        let keys = spans.iter().filter_map(|(span, marks)| {
            Some((span.square, marks.iter().exactly_one().ok()?.key()?))
        });
        let keys = keys.collect_vec();
        let direction = Direction::ALL.into_iter().find(|&along| keys_number_lines(&keys, along));
        Self { trace, run, name, spans, direction, now }
    }

    /// A mark that should have gone explains a skipped square, and a lost one an accepted attack.
    fn wrong_mark(&self, departure: &Departure) -> Option<(Square, VariableFault)> {
        match departure.kind {
            DepartureKind::Refused | DepartureKind::Untried => self.kept_mark(departure),
            DepartureKind::Attacked => self.lost_mark(departure),
            DepartureKind::Repeated => None,
        }
    }

    fn shows(&self, mark: &Mark, state: &State) -> bool {
        self.trace.read(state, self.name).is_some_and(|value| mark.is_in(value))
    }

    /// The lifted queens, the latest first, each with the variables once she was gone.
    fn lifted(&self) -> impl Iterator<Item = (&PlacementSpan<'a>, &[Mark], &State)> {
        let spans = self.spans.iter().rev();
        spans.filter_map(|(span, marks)| {
            Some((*span, &marks[..], &self.run.moves[span.lifted?].state))
        })
    }

    /// A lifted queen whose mark would rule out the square.
    fn kept_mark(&self, departure: &Departure) -> Option<(Square, VariableFault)> {
        // Most tests of a grid look only at the levels before.
        let is_ahead = |span: &PlacementSpan| {
            self.direction.is_none() && span.square.row >= departure.square.row
        };
        self.lifted().sorted_by_key(|(span, ..)| is_ahead(span)).find_map(|(span, marks, after)| {
            let mark =
                marks.iter().find(|mark| self.shows(mark, after) && self.shows(mark, self.now))?;
            let explains = match self.direction {
                Some(direction) => direction.joins(span.square, departure.square),
                None => {
                    departure.kind == DepartureKind::Refused
                        && self.mark_explains_rejection(span, mark, departure.square)
                }
            };
            explains.then(|| (span.square, VariableFault::Kept(mark.clone())))
        })
    }

    /// Whether the lifted queen attacks the square, and the program never accepted a square that a
    /// leftover mark attacked from the same direction.
    fn mark_explains_rejection(&self, span: &PlacementSpan, mark: &Mark, square: Square) -> bool {
        let direction = |from: Square, to: Square| {
            (from == to || from.attacks(to)).then(|| (from.row.cmp(&to.row), from.col.cmp(&to.col)))
        };
        let way = direction(span.square, square);
        // A list with an entry for each level is meant to be written over.
        let is_overwritten = matches!(mark, Mark::Item(indices, _) if indices.len() == 1)
            && span.square.row == square.row;
        let was_ignored = |(old, marks, _): (&PlacementSpan, &[Mark], &State)| {
            self.spans.iter().any(|(new, _)| {
                new.was_safe
                    && old.lifted < Some(new.placed)
                    && direction(old.square, new.square) == way
                    && marks.iter().any(|mark| self.shows(mark, new.before))
            })
        };
        way.is_some()
            && !matches!(mark, Mark::Bit(..))
            && !is_overwritten
            && !self.lifted().any(was_ignored)
    }

    /// A queen whose removal also erased the mark of one that attacks the square.
    fn lost_mark(&self, departure: &Departure) -> Option<(Square, VariableFault)> {
        let mut standing = self.spans.iter().filter(|(span, _)| span.lifted.is_none());
        standing.find_map(|(attacker, marks)| {
            let mark = match &marks[..] {
                [only] => only,
                _ => marks.iter().find(|mark| self.is_of_square(mark, departure.square))?,
            };
            let explains = match self.direction {
                Some(direction) => direction.joins(attacker.square, departure.square),
                None => {
                    attacker.square.attacks(departure.square)
                        && (marks.len() > 1
                            || matches!(mark, Mark::Item(indices, _) if indices.len() == 2))
                }
            };
            let (culprit, ..) = self.lifted().find(|(span, _, after)| {
                self.shows(mark, span.before) && !self.shows(mark, after)
            })?;
            (explains && !self.shows(mark, self.now))
                .then_some((culprit.square, VariableFault::Lost(attacker.square)))
        })
    }

    /// Whether it is the square's cell of a grid, or its pair in a set.
    fn is_of_square(&self, mark: &Mark, square: Square) -> bool {
        let Square { row, col } = self.run.real(square);
        let pair =
            [row, col].map(|index| Value::Int(i64::from(index) + self.run.terms.base as i64));
        match mark {
            Mark::Item(indices, _) => *indices == pair,
            Mark::Added(member) => member.items() == Some(&pair),
            _ => false,
        }
    }

    /// A queen whose removal damaged the entries of the others, as `queens.pop(0)` does.
    fn corruption(&self, departure: &Departure) -> Option<(Square, VariableFault)> {
        let read = |state: &State| self.trace.read(state, self.name);
        (0..=1).find_map(|first| {
            let holds = |state: &State, queens: &[Square]| {
                queens.iter().all(|queen| {
                    let item =
                        read(state).and_then(|list| list.item(first + usize::from(queen.row)));
                    item == Some(&Value::Int(i64::from(queen.col) + self.run.terms.base as i64))
                })
            };
            let is_of_queens =
                self.spans.iter().all(|(span, _)| holds(span.during, &[span.square]));
            let (span, _, after) = self.lifted().find(|(span, _, after)| {
                holds(span.before, &span.above) && !holds(after, &span.above)
            })?;
            let fault = VariableFault::CorruptedList {
                before: read(span.before)?.clone(),
                after: read(after)?.clone(),
            };
            (is_of_queens && !holds(self.now, &departure.queens)).then_some((span.square, fault))
        })
    }

    /// A queen that is still on the board and is missing from the list, as after one `pop()` too
    /// many.
    fn shrinkage(&self, departure: &Departure) -> Option<(Square, VariableFault)> {
        let items = |state: &State| self.trace.read(state, self.name)?.items();
        let (first, _) = self.spans.first()?;
        let column = Value::Int(i64::from(first.square.col) + self.run.terms.base as i64);
        // An entry is the queen's column, or her square.
        let is_entry = |item: &Value| {
            *item == column
                || item.items().is_some_and(|pair| pair.len() == 2 && pair.contains(&column))
        };
        // An untried square has no moment of its own, so `now` is a later one.
        let is_of_queens = departure.kind != DepartureKind::Untried
            && items(first.before)?.is_empty()
            && matches!(items(first.during)?, [item] if is_entry(item));
        let missing = departure.queens.get(items(self.now)?.len()).filter(|_| is_of_queens)?;
        Some((*missing, VariableFault::Shorter(self.trace.read(self.now, self.name)?.clone())))
    }

    /// A lifted queen that is still in the list of the queens, as when `pop()` is missing.
    fn growth(&self, departure: &Departure) -> Option<(Square, VariableFault)> {
        let length = |state: &State| Some(self.trace.read(state, self.name)?.items()?.len());
        let (span, ..) = self.lifted().find(|(span, _, after)| {
            length(span.before).is_some_and(|before| {
                length(span.during) == Some(before + 1) && length(after) > Some(before)
            })
        })?;
        let is_of_queens = length(self.spans.first()?.0.before) == Some(0)
            && length(self.now) > Some(departure.queens.len());
        (is_of_queens && departure.kind != DepartureKind::Repeated)
            .then_some((span.square, VariableFault::Longer))
    }
}

/// One difference that placing a queen made to a variable.
#[derive(Clone, PartialEq, Eq)]
pub enum Mark {
    Added(Value),
    Removed(Value),
    /// These indices lead to this item.
    Item(Vec<Value>, Value),
    Bit(u32, bool),
}

impl Mark {
    /// What `new` has that `old` had not.
    pub fn between(old: &Value, new: &Value) -> Vec<Self> {
        let only_in = |a: &[Value], b: &[Value]| {
            a.iter().filter(|item| !b.contains(item)).cloned().collect_vec()
        };
        let members = |old, new| {
            let added = only_in(new, old).into_iter().map(Self::Added);
            added.chain(only_in(old, new).into_iter().map(Self::Removed)).collect()
        };
        if old == new {
            return Vec::new();
        }
        match (old, new) {
            (Value::Int(old), Value::Int(new)) => {
                let bits = (0..63).filter(|bit| (old ^ new) >> bit & 1 == 1);
                bits.map(|bit| Self::Bit(bit, new >> bit & 1 == 1)).collect()
            }
            (Value::Set(old), Value::Set(new)) => members(old, new),
            (Value::List(old), Value::List(new)) if old.len() != new.len() => members(old, new),
            _ => {
                let old = entries(old);
                let changed = entries(new).into_iter().filter(|entry| !old.contains(entry));
                changed.map(|(indices, item)| Self::Item(indices, item.clone())).collect()
            }
        }
    }

    pub fn is_in(&self, value: &Value) -> bool {
        let has = |member| match value {
            Value::Set(items) | Value::List(items) => items.contains(member),
            _ => false,
        };
        match self {
            Self::Added(member) => has(member),
            Self::Removed(member) => !has(member),
            Self::Item(indices, item) => indices.iter().try_fold(value, index) == Some(item),
            Self::Bit(bit, is_set) => {
                value.int().is_some_and(|mask| (mask >> bit & 1 == 1) == *is_set)
            }
        }
    }

    /// The set member, index or bit that was marked: 7 for `sums.add(7)` or `sums[7] = True`.
    pub fn key(&self) -> Option<i64> {
        match self {
            Self::Added(member) | Self::Removed(member) => member.int(),
            Self::Item(indices, _) => indices.iter().exactly_one().ok()?.int(),
            Self::Bit(bit, _) => Some((*bit).into()),
        }
    }
}

fn index<'a>(value: &'a Value, key: &Value) -> Option<&'a Value> {
    match value {
        Value::Dict(pairs) => pairs.iter().find(|pair| pair.0 == *key).map(|pair| &pair.1),
        _ => value.item(key.int()?.try_into().ok()?),
    }
}

/// Each innermost item, with the indices that lead to it.
fn entries(value: &Value) -> Vec<(Vec<Value>, &Value)> {
    let items: Vec<_> = match value {
        Value::List(items) => (0..).map(Value::Int).zip(items).collect(),
        Value::Dict(pairs) => pairs.iter().map(|(key, item)| (key.clone(), item)).collect(),
        _ => return vec![(Vec::new(), value)],
    };
    let nested = items.into_iter().flat_map(|(key, item)| {
        let under_key =
            move |(indices, item): (Vec<Value>, _)| ([vec![key.clone()], indices].concat(), item);
        entries(item).into_iter().map(under_key)
    });
    nested.collect()
}
