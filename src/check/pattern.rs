//! What all the faults share. It names a cause only where the evidence rules out the others.

use super::Along;
use crate::board::columns_in;
use crate::board::notation::{Grouped, Terms};
use itertools::Itertools;

/// Something true of all the faults, or all the missing solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// No other bug that is known prints these boards.
    Bug(&'static str),
    /// `is_uncopied` if there is one for each solution, and it is no solution itself.
    AllTheSame {
        is_uncopied: bool,
    },
    /// `only_grow` if no board ever loses a queen.
    TooManyQueens {
        only_grow: bool,
    },
    UnusedSlot {
        size: u32,
    },
    /// `come_first` if all this size's solutions follow.
    OtherSize {
        come_first: bool,
    },
    OnlyTheLast,
    OneLine(Along),
    Diagonals,
    EachRepeated {
        times: u64,
    },
    NothingFound,
    OnlyOne,
    OnePerClass,
    FirstRowSkips {
        columns: u16,
    },
    StopsEarly,
}

impl Pattern {
    /// As a sentence or two.
    pub fn text(self, terms: Terms) -> String {
        let [by, across] = terms.by.names();
        match self {
            Self::Bug(cause) => {
                format!("These are exactly the boards that a search finds if {cause}.")
            }
            Self::AllTheSame { is_uncopied } => {
                format!("Every placement is the same.{}", if is_uncopied { NOT_COPIED } else { "" })
            }
            Self::TooManyQueens { only_grow: true } => NOT_TAKEN_OFF.into(),
            Self::TooManyQueens { .. } => "Every faulty board has too many queens.".into(),
            Self::UnusedSlot { size } => format!(
                "Without its first number, each list is a solution that counts from 1. If slot 0 \
                 is unused, give the size, {}, to have it left out.",
                Grouped(size)
            ),
            Self::OtherSize { come_first: true } => LEFT_OVER.into(),
            Self::OtherSize { .. } => "Every faulty board is a solution of another size.".into(),
            Self::OnlyTheLast => ONLY_THE_LAST.into(),
            Self::OneLine(along) => format!("Every clash is {along}."),
            Self::Diagonals => "Every clash is on a diagonal.".into(),
            Self::EachRepeated { times } => {
                format!("Every solution comes {} times.", Grouped(times))
            }
            Self::NothingFound => "No placement is given at all.".into(),
            Self::OnlyOne => "Only one solution is given.".into(),
            Self::OnePerClass => ONE_PER_CLASS.into(),
            Self::FirstRowSkips { columns } => format!(
                "The missing solutions are just those with the queen of {by} {} in {across} {}.",
                terms.number(0_u8),
                any_of(columns, terms)
            ),
            Self::StopsEarly => STOPS_EARLY.into(),
        }
    }
}

const ONLY_THE_LAST: &str = "Only the last board is a solution. If the others show progress, have \
                             the last judged alone (--last).";
const ONE_PER_CLASS: &str = "There is exactly one solution of each kind: the missing ones are \
                             their rotations and reflections.";
const STOPS_EARLY: &str =
    "The solutions given are the first ones in order, so the search or its output stops early.";
const NOT_COPIED: &str =
    " Is the board saved without being copied, so that each entry shows how it ended up?";
const NOT_TAKEN_OFF: &str = "Each board keeps all the queens of the one before. Is each queen \
                             taken off again when the search backtracks?";
const LEFT_OVER: &str = "Solutions of another size come before all the right ones. Are they left \
                         from an earlier call, in a list that is never emptied?";

/// A mask of columns as `1, 2 or 8`.
fn any_of(columns: u16, terms: Terms) -> String {
    let list = columns_in(columns.into()).map(|col| terms.number(col)).join(", ");
    list.rsplit_once(", ").map(|(others, last)| format!("{others} or {last}")).unwrap_or(list)
}
