//! The search of a function that calls itself.

use super::calls::{Calls, OUTSIDE};
use super::choice::{self, Choice, ChoiceForm};
use super::pruning::fold_late_tests;
use super::terms::{
    FillingOrder, Level, chooses_its_level, filling_order, find_level, grid_axis,
    grid_contradicts_run, named_axis,
};
use super::tries::{Try, tries};
use super::walk::{Tree, add_moves};
use crate::board::notation::{Axis, Base};
use crate::check::debug::run::{MAX_SIZE, ProgramRun, Variables};
use crate::check::debug::source::Source;
use crate::check::debug::trace::{Event, Function, Trace};
use crate::check::debug::value::Value;
use itertools::Itertools;

pub struct Recursion<'a> {
    trace: &'a Trace,
    function: &'a Function,
    calls: Calls,
    choice: Choice,
    level: Option<Level>,
}

impl<'a> Recursion<'a> {
    /// The function whose calls look most like a search of a board no larger than `widest`.
    pub fn find(trace: &'a Trace, widest: u8) -> Option<Self> {
        let called = |event| if let Event::Call(function) = event { Some(function) } else { None };
        let named = trace.functions.iter().positions(|function| function.names_itself);
        let functions = trace.events().filter_map(called).duplicates().chain(named).unique();
        let found = functions.filter_map(|index| {
            let function = trace.functions.get(index)?;
            let calls = Calls::of(trace, index);
            let (fit, choice) = choice::find(trace, &calls, function, widest)?;
            let level = find_level(trace, &calls, function, choice.root);
            Some((fit, Self { trace, function, calls, choice, level }))
        });
        found.max_by_key(|&(fit, _)| fit).map(|(_, recursion)| recursion)
    }

    /// How many squares of a level it tries or takes.
    pub fn width(&self, source: &Source) -> u8 {
        let (min_col, max_col) = self.extent(source);
        max_col + u8::from(min_col == 0)
    }

    pub fn reachable_names(&self) -> Vec<usize> {
        self.calls.reachable.clone()
    }

    /// Its moves, unless the program's variables show them to be misread.
    pub fn run(&self, source: &Source, size: u8) -> Option<ProgramRun> {
        let mut run = ProgramRun {
            size,
            variables: self.variables(),
            // A cache answers some calls unseen.
            is_depth_first: !source.line(self.function.line).contains("cache"),
            is_whole: !self.trace.is_cut,
            ..ProgramRun::default()
        };
        run.terms.base = self.base(source, size);
        let calls = self.levels(size.saturating_add(2));
        if !self.has_one_level_per_call(&calls, size) && !self.recurses_endlessly(&calls, size) {
            return None;
        }
        run.stores_nothing = self.stores_nothing(&calls, &run.variables);
        let tries = |call| self.tries(call);
        add_moves(
            &mut run,
            &Tree { trace: self.trace, source, calls: &self.calls, tries: &tries },
            &calls,
        );
        fold_late_tests(&mut run);
        // Two loops choose a row as well as a column, so the calls need not be the rows in order.
        run.is_depth_first &= source.loop_depth(run.call_line) < 2;
        let order = filling_order(self.trace, &run);
        run.is_reversed =
            order.map_or_else(|| self.counts_down(size), |order| order == FillingOrder::FromLast);
        run.terms.by =
            grid_axis(self.trace, &run).or_else(|| self.axis_by_names()).unwrap_or_default();
        // With no loop and no queen stored it is a helper, such as one that walks along a diagonal.
        let is_helper = run.stores_nothing && !source.is_in_loop(run.call_line);
        // What a helper has left in a variable of its own may be anything, so something must bear it out.
        let is_unconfirmed = self.is_choice_borrowed() && order.is_none() && !run.has_solution();
        let is_misread = is_helper
            || is_unconfirmed
            || order == Some(FillingOrder::Other)
            || self.starts_late(&run)
            || chooses_its_level(self.trace, self.function, &run)
            || grid_contradicts_run(self.trace, self.function, &run);
        (!run.moves.is_empty() && !is_misread).then_some(run)
    }

    /// Whether the choice is read from a variable of another function, which the search never sets.
    fn is_choice_borrowed(&self) -> bool {
        let name = &self.trace.names[self.choice.name];
        let has_it = |function: &Function| {
            function.locals.contains(name) || function.parameters.contains(name)
        };
        !self.calls.watched.contains(&self.choice.name)
            && !has_it(self.function)
            && self.trace.functions.iter().any(has_it)
    }

    /// Whether it starts at the last row, as in `solve(row - 1)` from `solve(n - 1)`.
    fn counts_down(&self, size: u8) -> bool {
        self.level.is_some_and(|level| {
            let is_named = named_axis(self.trace, level.name).is_some();
            level.step == -1 && level.first + 1 >= size.into() && is_named
        })
    }

    /// `def solve(col)` goes by columns, and so does a search that chooses with `for row in …`.
    fn axis_by_names(&self) -> Option<Axis> {
        let of_level = self.level.and_then(|level| named_axis(self.trace, level.name));
        let chooses_row = self.choice.form == ChoiceForm::Number
            && named_axis(self.trace, self.choice.name) == Some(Axis::Row);
        of_level.or(chooses_row.then_some(Axis::Column))
    }

    /// Whether each call is one level deeper than its caller. It might instead stay on its level,
    /// or stand for a step back.
    fn has_one_level_per_call(&self, calls: &[(usize, usize)], size: u8) -> bool {
        let Some(Level { name, step, .. }) = self.level else {
            return calls.iter().all(|&(_, level)| level <= size.into());
        };
        let mut origins =
            calls.iter().filter(|&&(call, _)| call != OUTSIDE).filter_map(|&(call, level)| {
                let number = self.trace.read_int(self.calls.list[call].entry()?, name)?;
                Some(number.wrapping_sub(step * level as i64))
            });
        named_axis(self.trace, name).is_none() || origins.all_equal()
    }

    /// Whether it only ever goes deeper, past the last level and until it is stopped.
    fn recurses_endlessly(&self, calls: &[(usize, usize)], size: u8) -> bool {
        let never_returns = self.calls.list[OUTSIDE + 1..].iter().all(|call| call.exit().is_none());
        // With a second recursive call, each call is more likely a step than a level.
        let has_one_call = self.calls.list[OUTSIDE + 1..]
            .iter()
            .filter_map(|call| call.first_call_line())
            .all_equal();
        never_returns
            && has_one_call
            && self.calls.list.len() > 4 * usize::from(size)
            && calls.len() > size.into()
    }

    /// Whether its first level is not the board's first, so that every queen would be shown too
    /// high.
    fn starts_late(&self, run: &ProgramRun) -> bool {
        self.choice.root != OUTSIDE
            && self
                .level
                .is_some_and(|level| level.step == 1 && level.first > run.terms.base as i64)
            && run.full_boards().is_empty()
    }

    /// Whether each call begins with the same variables as its caller did, but for its level.
    fn stores_nothing(&self, calls: &[(usize, usize)], variables: &Variables) -> bool {
        let entries = calls.iter().filter_map(|&(call, _)| self.calls.list[call].entry());
        let entries = entries.collect_vec();
        let may_hold_queens = |name: &usize| {
            let is_collection =
                self.trace.read(entries[0], *name).is_some_and(|value| !value.is_scalar());
            (is_collection || variables.watched.contains(name))
                && !variables.own.contains(name)
                && self.level.is_none_or(|level| level.name != *name)
        };
        let is_opaque = |name| self.trace.read(entries[0], name).is_some_and(Value::is_opaque);
        entries.len() > 2
            && !self.trace.variables().any(is_opaque)
            && (self.trace.variables().filter(may_hold_queens))
                .all(|name| entries.iter().map(|entry| entry.get(name)).all_equal())
    }

    fn tries(&self, call: (usize, usize)) -> Vec<Try<'_>> {
        tries(self.trace, &self.calls, &self.choice, call)
    }

    /// Each call with its level, down to `deepest`.
    fn levels(&self, deepest: u8) -> Vec<(usize, usize)> {
        let mut calls = vec![(self.choice.root, 0)];
        let mut done = 0;
        while let Some(&(call, level)) =
            calls.get(done).filter(|&&(_, level)| level < deepest.into())
        {
            calls.extend(self.calls.list[call].children().map(|(child, _)| (child, level + 1)));
            done += 1;
        }
        calls
    }

    /// The least and the greatest column.
    fn extent(&self, source: &Source) -> (u8, u8) {
        let calls = self.levels(MAX_SIZE).into_iter().map(|call| self.tries(call)).enumerate();
        // A full board may have a loop of its own, to print itself.
        let searching = calls
            .filter(|(at, tries)| *at == 0 || tries.iter().any(|attempt| attempt.child.is_some()));
        let tries = searching.flat_map(|(_, tries)| tries);
        let columns =
            tries.filter(|attempt| !attempt.is_overshoot(source)).map(|attempt| attempt.col);
        columns.minmax().into_option().unwrap_or((0, 0))
    }

    fn base(&self, source: &Source, size: u8) -> Base {
        let (min_col, max_col) = self.extent(source);
        let counts_from_one =
            if min_col == 0 || matches!(self.choice.form, ChoiceForm::Bit | ChoiceForm::NewBit) {
                false
            } else if max_col >= size {
                true
            } else if let Some(level) = self.level.filter(|level| level.step == 1) {
                // It tries neither 0 nor `size`, so go by the number of its first level.
                level.first == 1
            } else {
                max_col + 1 < size
            };
        if counts_from_one { Base::One } else { Base::Zero }
    }

    fn variables(&self) -> Variables {
        let is_own = |&name: &usize| self.function.locals.contains(&self.trace.names[name]);
        let choice = matches!(self.choice.form, ChoiceForm::Number | ChoiceForm::Argument)
            .then_some(self.choice.name);
        Variables {
            watched: self.calls.watched.clone(),
            own: self.calls.watched.iter().copied().filter(is_own).collect(),
            coordinates: self.level.map(|level| level.name).into_iter().chain(choice).collect(),
            choice,
        }
    }
}
