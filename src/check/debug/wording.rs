//! The findings of a run, in the program's own numbering and direction.

use super::blame::{Blame, Mark, VariableFault};
use super::departure::{Departure, DepartureKind};
use super::run::ProgramRun;
use super::source::Source;
use super::{Finding, FindingKind, Language};
use crate::board::Square;
use itertools::Itertools;

pub struct FindingWriter<'a> {
    pub run: &'a ProgramRun,
    /// A log has none.
    pub source: Option<&'a Source>,
}

impl FindingWriter<'_> {
    pub fn departure(&self, departure: &Departure, blame: Option<&Blame>) -> Finding {
        let Departure { square, queens, line, .. } = departure;
        let is_repeated = departure.kind == DepartureKind::Repeated;
        let with = self.with(queens);
        let named = self.square(*square);
        let board = [queens, &[*square][..]].concat();
        let (kind, mut message) = match departure.kind {
            DepartureKind::Attacked if self.run.stores_nothing => {
                let attack = self.attack(*square, queens, "its choice of");
                let message = format!(
                    "{with}, your program accepted {named}, {attack}. \
                     No variable was seen to change with a choice. Is the queen ever stored?"
                );
                (FindingKind::Attacked, message)
            }
            DepartureKind::Attacked => {
                let attack = self.attack(*square, queens, "the queen at");
                (
                    FindingKind::Attacked,
                    format!("{with}, your program put a queen at {named}, {attack}."),
                )
            }
            DepartureKind::Refused | DepartureKind::Untried => {
                let how = self.how_skipped(departure);
                (
                    FindingKind::Skipped,
                    format!("{with}, your program passed over {named}, which is safe.{how}"),
                )
            }
            DepartureKind::Repeated => {
                let message = format!(
                    "{with}, your program tries {named} over and over, and never moves on."
                );
                (FindingKind::Endless, message)
            }
        };
        if let Some(blame) = blame {
            message += &format!(" {}", self.blame(blame));
        }
        Finding {
            path: (!is_repeated).then(|| path(&board)),
            line: Some(*line).filter(|&line| line > 0 && !is_repeated),
            variable: blame.map(|blame| blame.name.clone()),
            ..Finding::new(kind, message)
        }
    }

    pub fn early_stop(&self, departure: &Departure) -> Finding {
        let finding = self.departure(departure, None);
        let cause = "It stops at its first solution. If one is enough, print that board and ask for just one.";
        Finding { message: format!("{cause} {}", finding.message), ..finding }
    }

    pub fn unreported(&self, queens: &[Square]) -> Finding {
        let message = format!(
            "{}, your program had a solution, but it reported none. \
             Is a full board noticed, and is it printed, or passed back up by every call?",
            self.with(queens)
        );
        Finding { path: Some(path(queens)), ..Finding::new(FindingKind::Unreported, message) }
    }

    /// `queens` are at a dead end, and `square` is the next that backtracking would try.
    pub fn never_backs_up(&self, queens: &[Square], square: Square, placing_line: u32) -> Finding {
        let message = format!(
            "{}, no square of {} {} is safe. Your program never lifts a queen, so it passes over {}.",
            self.with(queens),
            self.run.terms.by.names()[0],
            self.run.terms.number(queens.len() as u8),
            self.square(square)
        );
        Finding {
            path: Some(path(&[&queens[..square.row.into()], &[square]].concat())),
            lines: Vec::from_iter(
                Some(placing_line).filter(|&line| line > 0 && self.source.is_some()),
            ),
            ..Finding::new(FindingKind::Skipped, message)
        }
    }

    pub fn off_board(&self, line: u32) -> Finding {
        let across = self.run.terms.by.names()[1];
        let message = format!(
            "{}, your program put a queen in {across} {}, which is off the board. \
             Does line {line} run one too far?",
            self.with(&self.run.queens_before(usize::MAX)),
            self.run.terms.number(self.run.size)
        );
        Finding { lines: vec![line], ..Finding::new(FindingKind::Output, message) }
    }

    pub fn full_too_soon(&self, line: u32) -> Finding {
        let message = format!(
            "Line {line} ends the search at {} queens, so the last {} of the {size}×{size} board is never tried.",
            self.run.size - 1,
            self.run.terms.by.names()[0],
            size = self.run.size
        );
        Finding::new(FindingKind::Output, message)
    }

    /// `With queens in columns 0 and 2`
    pub fn with(&self, queens: &[Square]) -> String {
        let across = self.run.terms.by.names()[1];
        let numbers = queens.iter().map(|queen| self.run.terms.number(queen.col)).collect_vec();
        let (one, many) = if self.run.stores_nothing {
            ("Having chosen", "Having chosen")
        } else {
            ("With a queen in", "With queens in")
        };
        match numbers.split_last() {
            None => "On the empty board".into(),
            Some((only, [])) => format!("{one} {across} {only}"),
            Some((last, rest)) => {
                format!("{many} {across}s {} and {last}", rest.iter().join(", "))
            }
        }
    }

    /// `in row 2, with queens in columns 0 and 2`
    pub fn place_of(&self, square: Square, queens: &[Square]) -> String {
        let level = self.run.terms.by.names()[0];
        let with = self.with(&queens[..queens.len().min(square.row.into())]).to_lowercase();
        format!("in {level} {}, {with}", self.run.terms.number(square.row))
    }

    fn square(&self, square: Square) -> String {
        let square = self.run.real(square);
        let terms = self.run.terms;
        format!("row {}, column {}", terms.number(square.row), terms.number(square.col))
    }

    fn attack(&self, square: Square, queens: &[Square], her: &str) -> String {
        let attacker =
            queens.iter().rfind(|queen| queen.attacks(square)).copied().unwrap_or(square);
        let from = self.run.real(attacker);
        let to = self.run.real(square);
        let line = match (from.row.cmp(&to.row), from.col.cmp(&to.col)) {
            (down, _) if down.is_eq() => "in the same row as",
            (_, across) if across.is_eq() => "in the same column as",
            (down, across) if down == across => "on a \\ diagonal with",
            _ => "on a / diagonal with",
        };
        format!("which is {line} {her} {}", self.square(attacker))
    }

    fn how_skipped(&self, &Departure { kind, line, .. }: &Departure) -> String {
        let level = self.run.terms.by.names()[0];
        if let Some(source) = self.source
            && let Some(name) = source.function_at(line)
        {
            let rest = match source.language {
                Language::Python => {
                    "and returned None. Is a `return True` missing, or indented too far?"
                }
                _ => "without a result. Is a `return` missing, or inside a loop?",
            };
            return format!(" `{name}` ran off its end {rest}");
        }
        match self.source.filter(|_| line > 0) {
            None => String::new(),
            Some(_) if kind == DepartureKind::Refused => format!(" Line {line} refused it."),
            Some(source) if source.may_exit(line) || source.is_test(line) => {
                format!(" Line {line} left the {level} before it was tried.")
            }
            Some(_) => format!(" Line {line} never came to it."),
        }
    }

    fn blame(&self, Blame { name, queen, fault }: &Blame) -> String {
        let her = format!("the queen at {}", self.square(*queen));
        let state = match fault {
            VariableFault::Kept(Mark::Added(member)) => format!("`{name}` still holds {member}"),
            VariableFault::Kept(Mark::Removed(member)) => format!("`{name}` still lacks {member}"),
            VariableFault::Kept(Mark::Item(indices, item)) => {
                format!(
                    "`{name}{}` is still {item}",
                    indices.iter().map(|index| format!("[{index}]")).join("")
                )
            }
            VariableFault::Kept(Mark::Bit(bit, is_set)) => {
                format!("Bit {bit} of `{name}` is still {}", u8::from(*is_set))
            }
            VariableFault::Longer => format!("`{name}` still has an entry"),
            VariableFault::CorruptedList { before, after } => {
                return format!(
                    "But `{name}` no longer shows those queens: it was {before} before {her} was placed, \
                     and {after} once she was lifted."
                );
            }
            VariableFault::Shorter(list) => {
                return format!(
                    "But by then `{name}` is {list}: {her} was taken out of it too soon."
                );
            }
            VariableFault::Lost(other) => {
                let other = self.square(*other);
                return format!(
                    "`{name}` lost track of the queen at {other} when {her} was lifted."
                );
            }
        };
        format!("{state} from {her}, who was lifted.")
    }
}

fn path(queens: &[Square]) -> Vec<u32> {
    queens.iter().map(|queen| u32::from(queen.col) + 1).collect()
}
