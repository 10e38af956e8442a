//! Play mode: the player's moves, their history, and what is known about the position.

use super::advice::{Advice, Verdict, pinned};
use super::inquiry::Inquiry;
use crate::board::{Puzzle, Square};
use crate::count::Question;
use crate::settings::{Mode, Settings};

/// Hints that would take longer than this on one thread are out of reach.
const HINT_SECONDS: f64 = 60.0;

/// What a move can change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Layout {
    /// Oldest first.
    pub queens: Vec<Square>,
    /// In reading order.
    pub blocked: Vec<Square>,
}

#[derive(Default)]
pub struct Game {
    puzzle: Puzzle,
    layout: Layout,
    past: Vec<Layout>,
    future: Vec<Layout>,
    /// Whether a touch blocks a square, where it would place a queen.
    pub blocking: bool,
    /// The square of the last touch, if the rules allowed nothing there.
    pub refused: Option<Square>,
    /// None outside play mode.
    advice: Option<Advice>,
    pub(super) hints: Option<Inquiry>,
    /// The player's queens, while "Solve from here" has them pinned.
    pub(super) lent: Option<Vec<Square>>,
}

impl Game {
    /// The pins, then the player's queens from the oldest.
    pub fn queens(&self) -> Vec<Square> {
        self.puzzle.pins().chain(self.layout.queens.iter().copied()).collect()
    }

    /// The pairs of queens that attack each other, the newer one second and the newest pair last.
    /// Queens in one line are paired with their neighbours only, so that the pairs stay few.
    pub fn clashes(&self) -> Vec<(Square, Square)> {
        let (queens, mut pairs) = (self.queens(), Vec::new());
        let heading = |a: Square, b: Square| {
            (a.row.cmp(&b.row) as i8 * 3 + a.col.cmp(&b.col) as i8 + 4) as usize
        };
        for (index, &queen) in queens.iter().enumerate() {
            let distance =
                |other: Square| other.row.abs_diff(queen.row).max(other.col.abs_diff(queen.col));
            let mut nearest: [Option<Square>; 9] = [None; 9];
            for &older in queens[..index].iter().filter(|older| older.attacks(queen)) {
                let slot = &mut nearest[heading(queen, older)];
                if slot.is_none_or(|other| distance(older) < distance(other)) {
                    *slot = Some(older);
                }
            }
            pairs.extend(nearest.iter().flatten().map(|&older| (older, queen)));
        }
        pairs
    }

    /// The puzzle with the player's queens pinned, unless any clash.
    pub fn as_puzzle(&self) -> Option<Puzzle> {
        pinned(&self.puzzle, &self.layout.queens)
    }

    pub fn is_won(&self) -> bool {
        self.as_puzzle().is_some_and(|puzzle| puzzle.pins().count() == puzzle.size().into())
    }

    pub fn verdict(&self) -> &Verdict {
        self.advice.as_ref().map_or(&Verdict::Undecided, |advice| &advice.verdict)
    }

    /// The count behind the hints, if they are on and no queens clash.
    pub fn hints(&self) -> Option<&Inquiry> {
        self.hints.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether the watched search began with "Solve from here".
    pub fn is_lent(&self) -> bool {
        self.lent.is_some()
    }

    /// Takes up new settings. A position that did not come from a move starts a new history.
    pub(super) fn follow(&mut self, settings: &Settings) {
        let layout = Layout {
            queens: settings.position.clone(),
            blocked: settings.puzzle.blocked().collect(),
        };
        let same_board = self.puzzle.size() == settings.puzzle.size()
            && self.puzzle.pins().eq(settings.puzzle.pins());
        if layout != self.layout || !same_board {
            (self.past, self.future) = Default::default();
            (self.advice, self.hints, self.refused) = (None, None, None);
        }
        (self.puzzle, self.layout) = (settings.puzzle.clone(), layout);

        let active = settings.mode == Mode::Play;
        let advice = self.advice.take().filter(|_| active);
        self.advice =
            advice.or_else(|| active.then(|| Advice::new(&self.puzzle, &self.layout.queens)));
        // Most positions are decided at once, and then the caption never flickers.
        self.work();
        let hints = self.hints.take();
        if active && settings.hints {
            self.hints = hints
                .or_else(|| Some(Inquiry::new(self.as_puzzle()?, Question::Through, HINT_SECONDS)));
        }
    }

    pub(super) fn has_work(&self) -> bool {
        self.advice.as_ref().is_some_and(Advice::has_work)
    }

    pub(super) fn work(&mut self) {
        self.advice.iter_mut().for_each(Advice::work);
    }

    pub(super) fn touch(&mut self, square: Square) -> Option<Layout> {
        let blocked = self.puzzle.is_blocked(square);
        if !self.puzzle.contains(square) {
            return None;
        }
        if self.puzzle.is_pinned(square) || blocked && !self.blocking {
            self.refused = Some(square);
            return None;
        }
        let mut next = self.layout.clone();
        next.queens.retain(|&queen| queen != square);
        if self.blocking {
            let stays_blocked =
                |&other: &Square| self.puzzle.is_blocked(other) != (other == square);
            next.blocked = Square::all(self.puzzle.size()).filter(stays_blocked).collect();
        } else if next == self.layout {
            next.queens.push(square);
        }
        self.record(next)
    }

    pub(super) fn clear(&mut self) -> Option<Layout> {
        let next = Layout { queens: Vec::new(), ..self.layout.clone() };
        if next == self.layout { None } else { self.record(next) }
    }

    pub(super) fn undo(&mut self) -> Option<Layout> {
        let previous = self.past.pop()?;
        self.future.push(self.layout.clone());
        self.adopt(previous)
    }

    pub(super) fn redo(&mut self) -> Option<Layout> {
        let next = self.future.pop()?;
        self.past.push(self.layout.clone());
        self.adopt(next)
    }

    fn record(&mut self, next: Layout) -> Option<Layout> {
        self.past.push(self.layout.clone());
        self.future.clear();
        self.adopt(next)
    }

    fn adopt(&mut self, layout: Layout) -> Option<Layout> {
        (self.advice, self.hints, self.refused) = (None, None, None);
        self.layout = layout.clone();
        Some(layout)
    }
}
