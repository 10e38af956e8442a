//! What a reader or a script can ask for, and what each request does.

use super::Player;
use super::game::Layout;
use crate::board::Square;
use crate::notation::write_squares;
use crate::search::{Bar, Goal};
use crate::settings::{Attribute, Keyword, Mode};

/// A move that takes no more than this much work is never seen to be under way.
const PORTIONS_AT_ONCE: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play,
    Pause,
    PlayOrPause,
    Forward(u64),
    Back(u64),
    Seek(Goal),
    PreviousSolution,
    NextSolution,
    NextDeadEnd,
    SkipBranch,
    CancelJump,

    /// A control sets an attribute.
    Set(Attribute, String),
    Resize(u8),
    ToggleAttacks,
    ToggleHints,

    Watch,
    TakeOver,
    SolveFromHere,
    Touch(Square),
    ToggleBlockTool,
    Undo,
    Redo,
    Clear,

    /// Into this branch of the map, or else the widest that holds the current step.
    ZoomIn(Option<Bar>),
    ZoomOut,
    ShowSolutions(bool),
    TurnPage(isize),
    ToggleDistinct,
    /// The thumbnail at this place on the gallery's page.
    Choose(usize),
    StartOrCancelCount,
}

impl Action {
    pub const RESET: Self = Self::Seek(Goal::Step(0));
    pub const TO_END: Self = Self::Seek(Goal::Step(u64::MAX));
}

impl Player {
    pub fn act(&mut self, action: Action) {
        self.apply_attributes();
        let (search, settings) = (self.run.search(), &self.settings);
        let (step, solutions) = (search.step(), search.counters().solutions);
        match action {
            Action::PlayOrPause if self.is_playing() => self.pause(),
            Action::Play | Action::PlayOrPause => {
                if self.is_game() {
                    self.act(Action::Watch);
                }
                self.play();
            }
            Action::Pause => self.pause(),
            Action::Forward(steps) => {
                self.jump(Goal::Step(step.saturating_add(steps)));
                if steps == 1 && self.search().step() > step {
                    self.note_tried();
                }
            }
            Action::Back(steps) => self.jump(Goal::Step(step.saturating_sub(steps))),
            Action::Seek(goal) => self.jump(goal),
            Action::PreviousSolution => match solutions - u64::from(search.is_solution()) {
                0 => self.jump(Goal::Step(0)),
                number => self.jump(Goal::Solution(number)),
            },
            Action::NextSolution => self.jump(Goal::Solution(solutions + 1)),
            Action::NextDeadEnd => self.jump(Goal::DeadEndAfter(step)),
            Action::SkipBranch if search.stack().is_empty() => {}
            Action::SkipBranch => self.jump(Goal::Shallower(search.stack().len())),
            Action::CancelJump => self.run.cancel(),

            Action::Set(attribute, text) => self.write(attribute, &text),
            Action::Resize(size) => {
                for (attribute, text) in settings.resized(size) {
                    self.write(attribute, &text);
                }
            }
            Action::ToggleAttacks => self.write_if(Attribute::Attacks, !settings.attacks, ""),
            Action::ToggleHints => self.write_if(Attribute::Hints, !settings.hints, ""),

            Action::Watch => self.write(Attribute::Mode, Mode::Watch.name()),
            Action::TakeOver => self.take_over(),
            Action::SolveFromHere => self.solve_from_here(),
            Action::Touch(square) => self.make_move(|game| game.touch(square)),
            Action::ToggleBlockTool => self.game.blocking = !self.game.blocking,
            Action::Undo => self.make_move(|game| game.undo()),
            Action::Redo => self.make_move(|game| game.redo()),
            Action::Clear => self.make_move(|game| game.clear()),

            Action::ZoomIn(bar) => self.zoom_in(bar),
            Action::ZoomOut => self.atlas.zoom_out(&self.run),
            Action::ShowSolutions(in_front) => {
                self.solutions_in_front = in_front;
                self.gallery.want_totals(self.shows_solutions());
            }
            Action::TurnPage(by) => self.gallery.turn_page(by),
            Action::ToggleDistinct => self.gallery.toggle_distinct(),
            Action::Choose(index) => {
                if let Some(placement) = self.gallery.page().get(index) {
                    self.jump(Goal::Placement(placement.clone()));
                }
            }
            Action::StartOrCancelCount => {
                self.gallery.totals.iter_mut().for_each(|t| t.start_or_cancel())
            }
        }
        self.apply_attributes();
    }

    /// Pauses and moves. A short move is done before this returns.
    pub(super) fn jump(&mut self, goal: Goal) {
        self.pause();
        self.tried.clear();
        self.run.go(goal);
        (0..PORTIONS_AT_ONCE).for_each(|_| self.travel());
    }

    fn zoom_in(&mut self, bar: Option<Bar>) {
        let step = self.search().step();
        let bar = bar.or(self.atlas.branch_at(step).copied());
        let Some(bar) = bar.filter(|bar| self.atlas.can_zoom_into(bar)) else { return };
        if !(bar.from..=bar.to).contains(&step) {
            self.jump(Goal::Step(bar.from));
        }
        self.atlas.zoom_into(bar, &self.run);
    }

    /// Hands the watched queens to the player, with those that "Solve from here" pinned.
    fn take_over(&mut self) {
        let (mut pins, mut queens): (Vec<_>, _) =
            (self.settings.puzzle.pins().collect(), Vec::new());
        let lent = self.game.lent.take().filter(|lent| lent.iter().all(|q| pins.contains(q)));
        if let Some(lent) = lent {
            pins.retain(|pin| !lent.contains(pin));
            self.write(Attribute::Queens, &write_squares(pins));
            queens = lent;
        }
        queens.extend(self.search().stack());
        if !queens.is_empty() {
            self.write(Attribute::Position, &write_squares(queens));
        }
        self.write(Attribute::Mode, Mode::Play.name());
    }

    fn solve_from_here(&mut self) {
        let Some(puzzle) = self.game.as_puzzle() else { return };
        self.game.lent = Some(self.settings.position.clone());
        self.write(Attribute::Queens, &write_squares(puzzle.pins()));
        for attribute in [Attribute::Position, Attribute::Start, Attribute::End] {
            self.write(attribute, "");
        }
        self.act(Action::Play);
    }

    fn make_move(&mut self, change: impl FnOnce(&mut super::Game) -> Option<Layout>) {
        let Some(Layout { queens, blocked }) =
            self.is_game().then(|| change(&mut self.game)).flatten()
        else {
            return;
        };
        if !self.settings.puzzle.blocked().eq(blocked.iter().copied()) {
            self.write(Attribute::Blocked, &write_squares(blocked));
        }
        self.write(Attribute::Position, &write_squares(queens));
        self.apply_attributes();
        self.emit("change");
    }
}
