//! Which variable holds the choice that each call stands for, and how.

use super::calls::{Calls, MomentKind, OUTSIDE};
use crate::board::Line;
use crate::check::debug::run::MAX_SIZE;
use crate::check::debug::trace::{Function, State, Trace};
use itertools::Itertools;

/// One way to read a column from a call. It counts from 0 or from 1, as the program does.
#[derive(Clone, Copy)]
pub struct Choice {
    pub name: usize,
    pub form: ChoiceForm,
    /// The call whose children are the first level.
    pub root: usize,
    /// Whether the variable is the function's own, so that each value that it takes is a try.
    pub shows_tries: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChoiceForm {
    /// The caller's number.
    Number,
    /// The caller's single bit.
    Bit,
    /// The number that is passed.
    Argument,
    /// The bit that a mask gains in being passed.
    NewBit,
    /// The item of a list for this level, where the first level has this index.
    Item(usize),
}

/// How well a choice accounts for the calls. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    /// Otherwise it refused every first queen, if it is the search at all.
    goes_deeper: bool,
    /// It starts afresh in every call, and some of its values lead to none: a loop over the
    /// squares.
    loops_over_squares: bool,
    /// Safe squares count twice, and siblings that differ once.
    points: usize,
    is_callers: bool,
    shows_tries: bool,
}

/// The best choice among those that give no column over `widest`.
pub fn find(
    trace: &Trace,
    calls: &Calls,
    function: &Function,
    widest: u8,
) -> Option<(Fit, Choice)> {
    let roots = [calls.largest_root()?, OUTSIDE];
    let forms = [
        ChoiceForm::Number,
        ChoiceForm::Bit,
        ChoiceForm::Argument,
        ChoiceForm::NewBit,
        ChoiceForm::Item(0),
        ChoiceForm::Item(1),
    ];
    // The first queen is chosen outside the function only if its calls go deeper from there.
    let goes_deeper = calls.list[roots[0]].children().next().is_some();
    let roots = roots.into_iter().filter(|&root| root != OUTSIDE || goes_deeper);
    let choices =
        itertools::iproduct!(roots, forms, trace.variables()).filter_map(|(root, form, name)| {
            let is_parameter = function.parameters.contains(&trace.names[name]);
            let is_local = function.locals.contains(&trace.names[name]);
            let is_possible = match form {
                ChoiceForm::Number | ChoiceForm::Bit => !is_parameter,
                ChoiceForm::Argument | ChoiceForm::NewBit => is_parameter,
                ChoiceForm::Item(_) => calls.watched.contains(&name),
            };
            let shows_tries = is_local && matches!(form, ChoiceForm::Number | ChoiceForm::Bit);
            is_possible.then_some(Choice { name, form, root, shows_tries })
        });
    let fits =
        choices.filter_map(|choice| Some((choice.fit(trace, calls, function, widest)?, choice)));
    fits.min_by_key(|&(fit, _)| std::cmp::Reverse(fit))
}

impl Choice {
    /// The column that the variable holds in `state`.
    pub fn held(&self, trace: &Trace, state: &State) -> Option<u8> {
        let number = trace.read_int(state, self.name)?;
        if self.form == ChoiceForm::Bit { bit_place(number) } else { column(number) }
    }

    /// The column for which `parent`, whose variables are `state`, makes the call `child`.
    pub fn of_call(
        &self,
        (trace, calls): (&Trace, &Calls),
        (parent, level): (usize, usize),
        (child, state): (usize, &State),
    ) -> Option<u8> {
        let passed = |call: usize| trace.read(calls.list[call].entry()?, self.name);
        match self.form {
            ChoiceForm::Number | ChoiceForm::Bit => self.held(trace, state),
            ChoiceForm::Argument => column(passed(child)?.int()?),
            ChoiceForm::NewBit if parent == OUTSIDE => bit_place(passed(child)?.int()?),
            ChoiceForm::NewBit => bit_place(passed(child)?.int()? ^ passed(parent)?.int()?),
            ChoiceForm::Item(first) => column(passed(child)?.item(level + first)?.int()?),
        }
    }

    /// Whether the first queen would be what an earlier loop has left in its variable.
    fn is_left_over(&self, trace: &Trace, calls: &Calls) -> bool {
        let only_call = calls.list[OUTSIDE].children().exactly_one().ok();
        self.root == OUTSIDE
            && self.form == ChoiceForm::Number
            && only_call.is_some_and(|(_, state)| self.held(trace, state) > Some(1))
    }

    fn fit(&self, trace: &Trace, calls: &Calls, function: &Function, widest: u8) -> Option<Fit> {
        if self.is_left_over(trace, calls) {
            return None;
        }
        let mut points = 0;
        let mut deepest_safe = 0;
        let mut evidence = LoopEvidence::default();
        let mut pending = vec![(self.root, Vec::new())];
        while let Some((parent, path)) = pending.pop() {
            // The trace may end just as a call begins.
            let children = calls.list[parent].children();
            let children = children.filter(|&(child, _)| calls.list[child].entry().is_some());
            let mut columns = Vec::new();
            for child in children {
                let col = self.of_call((trace, calls), (parent, path.len()), child)?;
                if col > widest {
                    return None;
                }
                if !columns.contains(&col) {
                    let is_safe = is_safe(col, &path);
                    points += 2 * usize::from(is_safe) + usize::from(!columns.is_empty());
                    deepest_safe = deepest_safe.max(if is_safe { path.len() } else { 0 });
                    columns.push(col);
                } else {
                    evidence.has_repeat = true;
                }
                if path.len() + 1 < widest.into() {
                    pending.push((child.0, [&path[..], &[col]].concat()));
                }
            }
            if self.shows_tries && parent != OUTSIDE && (parent == self.root || !columns.is_empty())
            {
                let lines = calls.list[parent]
                    .moments
                    .iter()
                    .filter(|moment| moment.kind == MomentKind::Line);
                evidence.add(
                    lines.filter_map(|moment| self.held(trace, &moment.state)).dedup(),
                    &columns,
                );
            }
        }
        let is_callers = matches!(self.form, ChoiceForm::Number | ChoiceForm::Bit);
        let loops_over_squares = evidence.is_loop();
        let shows_tries = self.shows_tries;
        // Any recursion has numbers that change. These must look like queens, or be tried like
        // them.
        let goes_deeper = calls.list[self.root].children().next().is_some();
        let is_likely = if goes_deeper {
            shows_tries || deepest_safe >= 2
        } else {
            function.names_itself && loops_over_squares && evidence.tries > 2
        };
        is_likely.then_some(Fit {
            goes_deeper,
            loops_over_squares,
            points,
            is_callers,
            shows_tries,
        })
    }
}

/// Evidence on whether a variable is that of a loop over the squares, as in `for col in range(n)`.
#[derive(Default)]
struct LoopEvidence {
    /// Its first value in each call.
    starts: Vec<u8>,
    tries: usize,
    /// Some value leads to no call.
    has_refusal: bool,
    /// It changes by more than one.
    has_jump: bool,
    /// Two calls have the same value, as they would of a count of solutions.
    has_repeat: bool,
}

impl LoopEvidence {
    fn add(&mut self, tried: impl Iterator<Item = u8>, taken: &[u8]) {
        let tried = tried.collect_vec();
        self.starts.extend(tried.first());
        self.tries += tried.len();
        self.has_refusal |= tried.iter().any(|col| !taken.contains(col));
        self.has_jump |= tried.windows(2).any(|pair| pair[0].abs_diff(pair[1]) > 1);
    }

    fn is_loop(&self) -> bool {
        self.has_refusal && !self.has_jump && !self.has_repeat && self.starts.iter().all_equal()
    }
}

fn is_safe(col: u8, path: &[u8]) -> bool {
    let mut earlier = path.iter().rev().zip(1..);
    earlier.all(|(&other, down)| Line::spanning(down, other.abs_diff(col).into()).is_none())
}

fn column(number: i64) -> Option<u8> {
    u8::try_from(number).ok().filter(|&col| col <= MAX_SIZE)
}

fn bit_place(number: i64) -> Option<u8> {
    column(number.trailing_zeros().into()).filter(|_| number.count_ones() == 1)
}
