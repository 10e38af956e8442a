//! The lines that may have misled a test: its call, its loop, and the variables that it reads.

use super::{MAX_LINES, Suspects, missed_direction};
use crate::check::debug::blame::{Marker, markers};
use crate::check::debug::departure::{Departure, DepartureKind};
use crate::check::debug::run::Move;
use crate::search::recorded::StepKind;
use itertools::Itertools;

impl Suspects<'_> {
    /// The `tests`, after the lines that may have misled them.
    pub(super) fn with_inputs(self, tests: Vec<u32>, departure: &Departure) -> Vec<u32> {
        let inputs = (self.unguarded_call(departure).into_iter())
            .chain(self.odd_call())
            .chain(self.odd_start())
            .chain(self.odd_store(&tests))
            .chain(self.setup_line(&tests, departure))
            .chain(self.marking_lines(&tests, departure))
            .chain(self.leftover_lines(&tests, departure))
            .chain(tests.first().and_then(|&test| self.scanning_loop(test, departure)));
        inputs.unique().take(MAX_LINES - 1).chain(tests.iter().copied()).collect()
    }

    /// The recursive call, if the test that guards the queen's square does not guard it too.
    fn unguarded_call(self, departure: &Departure) -> Option<u32> {
        let Self { source, run, .. } = self;
        let first = self.first_placement()?;
        let is_passed_by =
            |test| source.is_in(first.line, test) && !source.is_in(run.call_line, test);
        let is_unguarded = self.guards().any(|test| test != run.call_line && is_passed_by(test));
        (departure.kind == DepartureKind::Attacked && is_unguarded).then_some(run.call_line)
    }

    /// A call such as `is_safe(row + 1, col)`, or `is_safe(col, row)` where the helper has them the
    /// other way round.
    fn odd_call(self) -> Option<u32> {
        self.guards().find(|&line| {
            self.helpers_at(line).any(|helper| {
                let parameters = helper.parameters.iter().filter(|name| *name != "self");
                let arguments = self.source.arguments(line, &helper.name);
                parameters.zip(arguments).any(|(parameter, argument)| {
                    argument.contains(['+', '-']) && !argument.contains("->")
                        || argument != parameter
                            && helper.parameters.iter().any(|name| name == argument)
                })
            })
        })
    }

    /// The first call, if it counts the levels from 0 and the search counts its squares from 1.
    fn odd_start(self) -> Option<u32> {
        let Self { trace, run, .. } = self;
        let level = *run
            .variables
            .coordinates
            .first()
            .filter(|&&name| Some(name) != run.variables.choice)?;
        let first = trace.read_int(&run.moves.first()?.state, level)?;
        (first < run.terms.base as i64).then(|| self.outer_call_line())
    }

    /// A line such as `queens[row + 1] = col`, where the tests go by that list alone.
    fn odd_store(self, tests: &[u32]) -> Option<u32> {
        let name = &self.trace.names[self.collections_read(tests).exactly_one().ok()?];
        let line = self.first_placement()?.line;
        (line != self.run.call_line && self.names(line, name) && self.has_sum(line)).then_some(line)
    }

    fn first_placement(&self) -> Option<&Move> {
        self.run.moves.iter().find(|step| step.kind == StepKind::Place)
    }

    /// Where what the tests read is set up, if they refuse a square before that has changed.
    fn setup_line(self, tests: &[u32], departure: &Departure) -> Option<u32> {
        let moves = &self.run.moves;
        let start = moves[0].before.as_ref().unwrap_or(&moves[0].state);
        let is_as_it_began = |&name: &usize| {
            departure.kind == DepartureKind::Refused
                && moves[departure.at].state.get(name) == start.get(name)
        };
        let setting_up = |name: usize| {
            let name = &self.trace.names[name];
            self.changing_lines(name).find(|&line| self.names(line, name))
        };
        // Of several lists, one that is set up wrongly begins unlike the others.
        let read = self.collections_read(tests).collect_vec();
        let first_item = |name| self.trace.read(start, name).and_then(|value| value.item(0));
        let is_odd = |&name: &usize| {
            read.iter().all(|&other| other == name || first_item(other) != first_item(name))
        };
        read.iter().copied().filter(is_as_it_began).filter(is_odd).find_map(setting_up)
    }

    /// Where a queen is stored and should be lifted, if a refusing test reads a grid that has changed
    /// since the last standing queen was placed.
    fn leftover_lines(self, tests: &[u32], departure: &Departure) -> Vec<u32> {
        let Self { trace, run, .. } = self;
        let is_last_queen = |step: &&Move| {
            step.kind == StepKind::Place && Some(&step.square) == departure.queens.last()
        };
        let placed = run.moves[..departure.at].iter().rfind(is_last_queen);
        let Some(placed) = placed.filter(|_| departure.kind == DepartureKind::Refused) else {
            return Vec::new();
        };
        let now = &run.moves[departure.at].state;
        let has_changed = |name| {
            trace.read(now, name).is_some_and(|value| value.grid(run.size).is_some())
                && now.get(name) != placed.state.get(name)
        };
        if self.collections_read(tests).any(has_changed) {
            vec![run.call_line, placed.line]
        } else {
            Vec::new()
        }
    }

    /// The helper's loop that leads `test` to its squares, if the test only looks at them or the loop
    /// takes in its upper bound, as `j <= k` does.
    fn scanning_loop(self, test: u32, departure: &Departure) -> Option<u32> {
        let source = self.source;
        let header = source.loop_around(test).filter(|&header| header != self.run.choice_line)?;
        let tests = source
            .function_around(test)
            .filter(|&line| source.is_test(line) && source.is_in(line, header));
        let only_looks = !self.has_sum(test) && tests.count() == 1;
        let bounds = source.code_of(header).replace(' ', "");
        let may_overshoot =
            (bounds.contains("<=") || bounds.contains("+1)")) && !bounds.contains("-1");
        // A queen who is stored before she is tested may be met by a loop that begins too soon.
        let is_stored_first = self.first_placement().is_some_and(|first| {
            first.guards.iter().any(|&guard| first.line < guard && guard < self.run.call_line)
        });
        let may_meet_itself = may_overshoot || is_stored_first && bounds.contains("=0;");
        (only_looks || may_meet_itself && departure.kind == DepartureKind::Refused)
            .then_some(header)
    }

    /// Where the attacked lines are marked, if the tests go by such marks and read them all.
    fn marking_lines(self, tests: &[u32], departure: &Departure) -> Vec<u32> {
        let read =
            self.collections_read(tests).map(|name| self.trace.names[name].as_str()).collect_vec();
        let (read_markers, unread): (Vec<_>, Vec<_>) = markers(self.trace, self.run)
            .into_iter()
            .partition(|marker| read.contains(&marker.name.as_str()));
        let missed = missed_direction(departure);
        let is_of_missed = |marker: &Marker| missed.is_some() && marker.direction == missed;
        let is_by_marks = read.len() > 1 || read_markers.iter().any(|marker| marker.has_many_marks);
        let lacks_a_clause = read.len() == read_markers.len() && unread.iter().any(is_of_missed);
        if !is_by_marks || lacks_a_clause {
            return Vec::new();
        }
        // One that keeps no kind of line, or the same as another, is marked wrongly.
        let is_odd = |marker: &Marker| {
            let twins = read_markers.iter().filter(|other| other.direction == marker.direction);
            marker.direction.is_none() || twins.count() > 1
        };
        let likely = read_markers.iter().filter(|marker| is_of_missed(marker) || is_odd(marker));
        let marking = |marker: &Marker| {
            let lines = self.changing_lines(&marker.name).duplicates();
            lines.filter(|&line| line <= self.run.call_line).max()
        };
        let lines = likely.filter_map(marking).collect_vec();
        // A mark that is missing belongs before the call, and one that is an argument is made in it.
        if lines.is_empty() { vec![self.run.call_line] } else { lines }
    }

    /// The lists, sets and grids that these lines name.
    fn collections_read(self, lines: &[u32]) -> impl Iterator<Item = usize> {
        let Self { trace, run, .. } = self;
        let is_collection = move |name: &usize| {
            let value = run.moves.iter().find_map(|step| trace.read(&step.state, *name));
            value.is_some_and(|value| !value.is_scalar())
        };
        let is_read =
            move |&name: &usize| lines.iter().any(|&line| self.names(line, &trace.names[name]));
        trace
            .variables()
            .filter(is_read)
            .filter(is_collection)
            .unique_by(|&name| trace.short_name(name))
    }
}
