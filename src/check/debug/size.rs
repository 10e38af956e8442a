//! The size of a program's board: the one that it was given, or else one that it declares.

use super::attempt::{Attempt, Record};
use super::claims::Text;
use super::output::Output;
use super::source::{Source, words};
use super::trace::{Event, Trace};
use super::verdict::total;
use crate::check::read::{Form, Statement};
use itertools::Itertools;
use std::collections::BTreeMap;

/// The names of a size, the likeliest first, without case and underscores.
const NAMES: [&str; 24] = [
    "n",
    "boardsize",
    "nqueens",
    "numqueens",
    "numberofqueens",
    "numofqueens",
    "numofqueen",
    "noofqueens",
    "noofqueen",
    "queennumber",
    "queencount",
    "queencounts",
    "queenscount",
    "totalqueens",
    "size",
    "gridsize",
    "boardlength",
    "boardwidth",
    "queens",
    "nq",
    "dimension",
    "dimensions",
    "dim",
    "side",
];

/// A smaller board has one square or no solution, so a broken search is right there too.
const MIN_TO_PASS: u32 = 4;
/// A larger number is more likely the room in an array than a size, and is slow to count.
const MAX_TESTED: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Given,
    Declared,
    /// Nothing names it, so it is that of its boards, or of its search.
    Assumed,
}

pub struct Sizes {
    /// In the order in which it solves them. There is at least one.
    pub list: Vec<u32>,
    pub origin: Origin,
}

impl Sizes {
    pub fn one(size: u32, origin: Origin) -> Self {
        Self { list: vec![size], origin }
    }

    /// For a program that shows nothing but a total: the size that has it, if its source has that
    /// number. The totals of the smallest boards may be met by chance.
    pub fn of_total(record: &Record) -> Option<Self> {
        let text = Text::read(&record.printed.text, None).ok()?;
        let statement = text.claims.statements.iter().exactly_one().ok()?;
        let size = size_with_total(7, statement.count)?;
        record.source.has_word(&size.to_string()).then(|| Self::one(size, Origin::Assumed))
    }

    /// Gives each of the `statements` its size, and adds those, if one place prints the totals of
    /// several sizes. A loop over the sizes seldom names its counter like a size.
    pub fn add_series(&mut self, statements: &mut Vec<Statement>, output: &Output) {
        // The reader takes only the last of several bare numbers for a total.
        let mut totals = match statements[..] {
            [last] if last.form == Form::LoneNumber => {
                let numbers = output.bare_numbers_like(last.line);
                numbers.map(|(line, count)| Statement { line, count, ..last }).collect()
            }
            _ => statements.clone(),
        };
        let is_series = totals.len() > 1
            && totals.iter().all(|total| total.size.is_none())
            && totals.iter().map(|total| output.place_of(total.line)).all_equal();
        if !is_series {
            return;
        }
        let counts = totals.iter().map(|total| total.count).collect_vec();
        let Some(sizes) = series(&counts, self.last()) else { return };
        for (total, &size) in totals.iter_mut().zip(&sizes) {
            total.size = Some(size);
        }
        *statements = totals;
        self.list = self.list.iter().copied().chain(sizes).sorted().dedup().collect();
    }

    /// Adds the other sizes of which it states the total, unless that total is all that it gives.
    pub fn add_those_tested(
        &mut self,
        declarations: &Declarations,
        statements: &[&Statement],
        has_boards: bool,
    ) {
        let is_counted = |size| {
            let is_total = |statement: &&Statement| {
                statement.size.is_none() && total(size) == Some(statement.count)
            };
            size <= MAX_TESTED && !self.list.contains(&size) && statements.iter().any(is_total)
        };
        let tested = declarations.tested_beside(self.last(), is_counted);
        if has_boards || statements.len() > 1 {
            self.list.splice(0..0, tested);
        }
    }

    /// A program may go on to a larger size once its trace has ended, and give only the total.
    pub fn add_those_counted<'a>(&mut self, statements: impl Iterator<Item = &'a Statement>) {
        for statement in statements.filter(|statement| statement.size.is_none()) {
            self.list.extend(size_with_total(self.last().max(7) + 1, statement.count));
        }
    }

    pub fn are_all_tiny(&self) -> bool {
        self.list.iter().all(|&size| size < MIN_TO_PASS)
    }

    pub fn last(&self) -> u32 {
        self.list.last().copied().unwrap_or(0)
    }
}

/// The size of each count, with `known` among them: where each is some size's total, or most are
/// those of one size after another.
fn series(counts: &[u64], known: u32) -> Option<Vec<u32>> {
    let sizes = 1..=known.max(MAX_TESTED);
    let totals: BTreeMap<_, _> = sizes.map_while(|size| Some((size, total(size)?))).collect();
    // A 0 or a 1 may be any failure, and tells no size.
    let size_of = |count| {
        totals.range(MIN_TO_PASS..).find(|&(_, total)| total == count).map(|(&size, _)| size)
    };
    let by_total: Option<Vec<_>> = counts.iter().map(size_of).collect();
    let consecutive = totals.keys().map(|&first| (first..).take(counts.len()).collect());
    by_total.into_iter().chain(consecutive).find(|sizes: &Vec<u32>| {
        let is_true = |&(size, count): &(&u32, &u64)| totals.get(size) == Some(count);
        sizes.contains(&known) && 2 * sizes.iter().zip(counts).filter(is_true).count() > sizes.len()
    })
}

/// The size, of at least `least`, that has `count` solutions.
fn size_with_total(least: u32, count: u64) -> Option<u32> {
    let mut totals = (least..).map_while(|size| Some((size, total(size)?)));
    let (size, total) = totals.find(|&(_, total)| total >= count)?;
    (total == count).then_some(size)
}

/// What a run says of its size, before its output is read.
pub struct Declarations {
    given: Option<u32>,
    /// The size that it read, whatever became of that.
    offered: Option<u32>,
    /// Whether it only read the size, and nothing shows that it used it.
    is_given_in_doubt: bool,
    /// The values of each variable that is named like a size, the likeliest first.
    variables: Vec<Vec<u32>>,
    /// The values of one that is never used. It may be a leftover, such as `n = 4` beside a 5×5
    /// grid, so it counts only where nothing else shows a size.
    unused: Option<Vec<u32>>,
    is_cut: bool,
    /// Whether it crashed or was stopped, perhaps before its search had tried a whole row.
    is_stopped: bool,
}

impl Declarations {
    pub fn of(attempt: &Attempt, record: &Record) -> Self {
        let source = &record.source;
        let is_used = |name: &str| source.count_word(name) > 1;
        let is_size = |name: &str| is_used(name) && !is_last_index(source, name);
        let mut variables = size_variables(&record.trace, is_size);
        let has_argument = attempt.has_argument && source.reads_arguments();
        if has_argument && attempt.size >= MIN_TO_PASS {
            // Such as `n = args.length`.
            variables.retain(|values| values.iter().any(|&size| size >= MIN_TO_PASS));
        }
        let unused = size_variables(&record.trace, |name| !is_used(name)).into_iter().next();
        let numbers = attempt.call.iter().flat_map(|call| words(call)).flat_map(str::parse);
        variables
            .extend(numbers.exactly_one().ok().filter(|&size| size > 0).map(|size| vec![size]));
        let is_called =
            matches!(&record.entries[..], [call] if call.contains(&format!("({})", attempt.size)));
        let was_offered = record.read_size || has_argument;
        // The variable may have had other values first, or be lowered to the last index afterwards.
        let holds_it = |values: &Vec<u32>| {
            values.last() == Some(&attempt.size) || *values == [attempt.size, attempt.size - 1]
        };
        // It may have read the number as something else, such as a choice from a menu.
        let is_taken =
            variables.is_empty() && !attempt.has_case_count || variables.iter().any(holds_it);
        let given = (is_called || was_offered && is_taken).then_some(attempt.size);
        Self {
            given,
            offered: was_offered.then_some(attempt.size),
            is_given_in_doubt: !is_called && variables.is_empty(),
            variables,
            unused,
            is_cut: record.trace.is_cut,
            is_stopped: record.stop.is_some(),
        }
    }

    /// Whether the size is known without reading the output.
    pub fn is_settled(&self) -> bool {
        let has_other_size = self.variables.iter().flatten().any(|&size| Some(size) != self.given);
        self.is_given_surely() && !has_other_size
    }

    fn is_given_surely(&self) -> bool {
        self.given.is_some() && !self.is_given_in_doubt
    }

    /// The likeliest size, by which to read the output.
    pub fn likeliest(&self) -> Option<u32> {
        self.given.or_else(|| self.variables.first()?.last().copied())
    }

    /// No column of its search is past this.
    pub fn widest(&self) -> Option<u32> {
        self.given.or_else(|| self.variables.iter().flatten().copied().max())
    }

    /// Those of its own sizes that it shows something of, by `is_shown`. A program may try itself at
    /// 3 and 4 before it reads its size.
    fn tested_beside(&self, given: u32, is_shown: impl Fn(u32) -> bool) -> Vec<u32> {
        let is_lowered = |values: &&Vec<u32>| **values == [given, given - 1];
        let values = self.variables.iter().filter(|values| !is_lowered(values)).flatten();
        values.copied().filter(|&size| size != given && is_shown(size)).unique().collect()
    }

    /// `drawn` has the sizes of its boards, and `width` is how many squares of a row it tries.
    pub fn settle(&self, drawn: &[u32], width: Option<u32>) -> Option<Sizes> {
        let fits =
            |size: &u32| drawn.is_empty() || drawn.iter().any(|other| other.abs_diff(*size) < 2);
        let searched = self
            .offered
            .filter(|size| width == Some(*size) || drawn.len() > 1 && drawn.contains(size));
        if let Some(size) =
            self.given.or(searched).filter(|size| self.is_given_surely() || fits(size))
        {
            let mut list =
                self.tested_beside(size, |other| drawn.contains(&other) && drawn.contains(&size));
            list.push(size);
            return Some(Sizes { list, origin: Origin::Given });
        }
        let covers = |values: &&Vec<u32>| drawn.iter().all(|size| values.contains(size));
        // A board may be a row short or long. One further off shows that the name misleads.
        let is_near = |values: &&Vec<u32>| {
            let is_near = |size: &u32| drawn.iter().any(|other| other.abs_diff(*size) < 2);
            values.iter().any(|size| is_near(size) || Some(*size) == width)
        };
        // With no board to tell a global `N = 4` from a parameter `n = 5`, the search's width does.
        let fits_search = |values: &&Vec<u32>| {
            drawn.is_empty() && width.is_some_and(|width| values.contains(&width))
        };
        let variables = || self.variables.iter();
        let likeliest = variables()
            .find(fits_search)
            .or_else(|| variables().find(covers))
            .or_else(|| variables().find(is_near));
        if let Some(values) = likeliest {
            // It may go on to other sizes once the trace has ended.
            let goes_on = self.is_cut && drawn.iter().any(|size| values.contains(size));
            let list = values.iter().chain(drawn.iter().filter(|_| goes_on)).copied().unique();
            return Some(Sizes { list: list.collect(), origin: Origin::Declared });
        }
        let width = width.filter(|_| !self.is_stopped || self.unused.is_none());
        let list = match (drawn, width) {
            ([size], Some(width)) if width == size + 1 => vec![width],
            ([], Some(width)) => vec![width],
            ([], None) => {
                return Some(Sizes { list: self.unused.clone()?, origin: Origin::Declared });
            }
            _ => drawn.to_vec(),
        };
        Some(Sizes { list, origin: Origin::Assumed })
    }
}

/// Whether it is first set as in `n = board.length - 1`.
fn is_last_index(source: &Source, name: &str) -> bool {
    let assignments = source.code().filter_map(|line| line.split_once('='));
    let mut of_name = assignments.filter(|(target, _)| {
        target.trim_end().ends_with(name) && words(target).last() == Some(name)
    });
    of_name.next().is_some_and(|(_, value)| {
        let value = value.replace([' ', ';'], "");
        value.ends_with("-1") && value != "-1" && !words(&value).contains(&name)
    })
}

/// A variable that changes within a recursion counts something else. So does one that is ever 0,
/// unless that is only before it gets its one value.
fn size_variables(trace: &Trace, is_wanted: impl Fn(&str) -> bool) -> Vec<Vec<u32>> {
    let rank = |name| {
        let name = trace.short_name(name);
        let plain_name = name.to_lowercase().replace('_', "");
        NAMES.iter().position(|&known| known == plain_name).filter(|_| is_wanted(name))
    };
    let ranks = trace.variables().map(rank).collect_vec();
    let mut values = vec![Some(Vec::new()); ranks.len()];
    let mut began_at_zero = vec![false; ranks.len()];
    let helpers = trace.helpers();
    let mut stack = Vec::new();
    for event in trace.events() {
        match event {
            Event::Call(function) => stack.push(Some(function)),
            Event::Resume(_) => stack.push(None),
            Event::Leave(_) => {
                stack.pop();
            }
            // A helper's `n` may be anything, as in `is_safe(queens, n)`.
            Event::Set { .. }
                if stack.last().copied().flatten().is_some_and(|top| helpers.contains(&top)) => {}
            Event::Set { name, value } if ranks[name].is_some() => {
                let Some(number) = trace.value(value).and_then(|value| value.int()) else {
                    continue;
                };
                let is_recursing = stack.len() > 20 || !stack.iter().flatten().all_unique();
                let size = u32::try_from(number).ok().filter(|&size| size > 0 && !is_recursing);
                match (&mut values[name], size) {
                    (Some(sizes), None) if sizes.is_empty() && number == 0 => {
                        began_at_zero[name] = true
                    }
                    (Some(sizes), Some(size))
                        if !began_at_zero[name] || sizes.iter().all(|&old| old == size) =>
                    {
                        sizes.push(size)
                    }
                    (sizes, _) => *sizes = None,
                }
            }
            _ => {}
        }
    }
    // The last is the one that it held last.
    let distinct = |sizes: Vec<u32>| {
        let mut sizes = sizes.into_iter().rev().unique().collect_vec();
        sizes.reverse();
        sizes
    };
    let ranked =
        ranks.into_iter().zip(values).filter_map(|(rank, sizes)| Some((rank?, distinct(sizes?))));
    let ranked = ranked.filter(|(_, sizes)| !sizes.is_empty());
    ranked.sorted_by_key(|(rank, sizes)| (*rank, sizes.len())).map(|(_, sizes)| sizes).collect()
}
