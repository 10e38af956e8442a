//! A recursive search's own numbering and direction.

use super::calls::{Calls, OUTSIDE};
use crate::board::Square;
use crate::board::notation::Axis;
use crate::check::debug::run::{Move, ProgramRun};
use crate::check::debug::trace::{Function, Trace};
use crate::check::debug::value::Value;
use crate::search::recorded::StepKind;
use itertools::Itertools;

/// How many of the first queens are compared with a grid.
const QUEENS_SAMPLED: usize = 100;

/// The parameter that goes up or down by one with each call.
#[derive(Clone, Copy)]
pub struct Level {
    pub name: usize,
    /// Its value while the first level is filled.
    pub first: i64,
    pub step: i64,
}

pub fn find_level(trace: &Trace, calls: &Calls, function: &Function, root: usize) -> Option<Level> {
    let first_child = |&call: &usize| calls.list[call].children().next().map(|(child, _)| child);
    let chain = std::iter::successors(Some(root), first_child).filter(|&call| call != OUTSIDE);
    let entries = chain.filter_map(|call| calls.list[call].entry()).take(8).collect_vec();
    let parameters =
        trace.variables().filter(|&name| function.parameters.contains(&trace.names[name]));
    let levels = parameters.filter_map(|name| {
        let values: Vec<_> =
            entries.iter().map(|entry| trace.read_int(entry, name)).collect::<Option<_>>()?;
        let steps = values.windows(2).map(|pair| pair[1].saturating_sub(pair[0]));
        let steps =
            steps.chain((values.len() == 1 && named_axis(trace, name).is_some()).then_some(1));
        let step = steps.dedup().exactly_one().ok().filter(|step| matches!(step, -1 | 1))?;
        Some(Level { name, first: values[0], step })
    });
    levels.min_by_key(|level| -level.step)
}

/// Whether a variable is named like a row (`r`, `row`) or like a column (`c`, `col`).
pub fn named_axis(trace: &Trace, name: usize) -> Option<Axis> {
    let name = trace.short_name(name).to_lowercase();
    if name == "r" || name.contains("row") {
        Some(Axis::Row)
    } else {
        (name == "c" || name.contains("col")).then_some(Axis::Column)
    }
}

/// The order in which a program's own board shows its levels to be filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FillingOrder {
    FromFirst,
    FromLast,
    /// Neither, so that the calls are not the rows.
    Other,
}

/// By the entry of a list, or the cell of a grid, that each early placement sets.
pub fn filling_order(trace: &Trace, run: &ProgramRun) -> Option<FillingOrder> {
    let in_list = run.variables.watched.iter().find_map(|&name| order_in_list(trace, run, name));
    in_list
        .or_else(|| order_in_grid(trace, run, Axis::Row))
        .or_else(|| order_in_grid(trace, run, Axis::Column))
}

/// For a list in which each placement stores its column, as in `queens[row] = col`.
fn order_in_list(trace: &Trace, run: &ProgramRun, name: usize) -> Option<FillingOrder> {
    let changes = first_placements(run).filter_map(|step| {
        let before = trace.read(step.before.as_ref()?, name)?.items()?;
        let after =
            trace.read(&step.state, name)?.items().filter(|after| after.len() == before.len())?;
        let index =
            before.iter().zip(after).positions(|(old, new)| old != new).exactly_one().ok()?;
        Some((step.square, index as i64, &after[index]))
    });
    let changes = changes.collect_vec();
    let holds_column = |&(square, _, item): &(Square, i64, &Value)| {
        item.int() == Some(i64::from(square.col) + run.terms.base as i64)
    };
    let indices = changes.iter().map(|&(square, index, _)| (i64::from(square.row), index));
    (changes.len() > 2 && changes.iter().all(holds_column))
        .then(|| order_of(&indices.collect_vec()))
}

/// For a grid in which each placement sets one cell, as in `board[row][col] = 1`.
fn order_in_grid(trace: &Trace, run: &ProgramRun, by: Axis) -> Option<FillingOrder> {
    let cells = marked_cells(trace, run)
        .map(|(step, (row, col))| (step.square, by.orient(Square::new(row as u8, col as u8))));
    let cells = cells.collect_vec();
    let agrees = cells.len() > 2 && cells.iter().all(|(square, cell)| square.col == cell.col);
    let indices = cells.iter().map(|(square, cell)| (square.row.into(), cell.row.into()));
    agrees.then(|| order_of(&indices.collect_vec())).filter(|&order| order != FillingOrder::Other)
}

/// Each pair is a level, and the index at which the program stored that level's queen.
fn order_of(indices: &[(i64, i64)]) -> FillingOrder {
    if indices.iter().map(|(level, index)| index - level).all_equal() {
        FillingOrder::FromFirst
    } else if indices.iter().map(|(level, index)| index + level).all_equal() {
        FillingOrder::FromLast
    } else {
        FillingOrder::Other
    }
}

fn first_placements(run: &ProgramRun) -> impl Iterator<Item = &Move> {
    run.moves.iter().filter(|step| step.kind == StepKind::Place).take(QUEENS_SAMPLED)
}

/// Whether the program's grid shows the levels to be rows or columns. `run` must still go by rows.
pub fn grid_axis(trace: &Trace, run: &ProgramRun) -> Option<Axis> {
    let marked = marked_cells(trace, run).map(|(step, cell)| (run.real(step.square), cell));
    let mut telling = marked.filter(|(square, _)| square.row != square.col);
    telling.find_map(|(square, cell)| {
        [Axis::Row, Axis::Column].into_iter().find(|by| is_cell_of(by.orient(square), cell))
    })
}

/// Whether a grid shows queens where the run has none, as when a call loops over every row.
pub fn grid_contradicts_run(trace: &Trace, function: &Function, run: &ProgramRun) -> bool {
    let marked = marked_cells(trace, run).collect_vec();
    let agreeing = marked.iter().filter(|(step, cell)| is_cell_of(run.real(step.square), *cell));
    let agreeing = agreeing.count();
    let is_local = |name: &&usize| !function.parameters.contains(&trace.names[**name]);
    let locals = run.variables.own.iter().filter(is_local);
    let chooses_both = locals.clone().cartesian_product(locals).any(|(&row, &col)| {
        let holds =
            |step: &Move, name, number| trace.read_int(&step.state, name) == Some(number as i64);
        row != col
            && marked
                .iter()
                .all(|(step, cell)| holds(step, row, cell.0) && holds(step, col, cell.1))
    });
    // A grid that the program keeps wrongly agrees with hardly any, and is indexed by the level.
    agreeing < marked.len() && (agreeing > 2 || chooses_both)
}

/// Whether each try has a `row` and a `col` of its own, and neither goes with the level, as in
/// `for row, col in free_squares`, or `next.row` beside `next.col`.
pub fn chooses_its_level(trace: &Trace, function: &Function, run: &ProgramRun) -> bool {
    let is_coordinate = |name: &&usize| {
        ["row", "col", "column"].contains(&trace.short_name(**name))
            && !function.parameters.contains(&trace.names[**name])
            && run.variables.choice != Some(**name)
    };
    // One that only scans the board for attacks is set after the square is chosen.
    let is_chosen_first = |&name: &usize| {
        first_placements(run).next().is_some_and(|first| {
            first.before.as_ref().is_some_and(|before| before.get(name) == first.state.get(name))
        })
    };
    let owner = |name: usize| Some(trace.names[name].rsplit_once('.')?.0);
    let is_chosen = |name: &&usize| {
        run.variables.own.contains(name) && is_chosen_first(name)
            || owner(**name).is_some() && owner(**name) == run.variables.choice.and_then(owner)
    };
    let is_unordered = |&name: &usize| {
        let index =
            |step: &Move| Some((step.square.row.into(), trace.read_int(&step.state, name)?));
        let indices: Option<Vec<_>> = first_placements(run).map(index).collect();
        indices.is_some_and(|indices| order_of(&indices) == FillingOrder::Other)
    };
    run.variables.watched.iter().filter(is_coordinate).filter(is_chosen).any(is_unordered)
}

/// A grid may count from 1.
fn is_cell_of(square: Square, cell: (usize, usize)) -> bool {
    [0, 1]
        .map(|base| (usize::from(square.row) + base, usize::from(square.col) + base))
        .contains(&cell)
}

/// Each early placement that changed just one cell of a grid, with that cell.
fn marked_cells<'a>(
    trace: &Trace,
    run: &'a ProgramRun,
) -> impl Iterator<Item = (&'a Move, (usize, usize))> {
    first_placements(run).cartesian_product(&run.variables.watched).filter_map(|(step, &name)| {
        let before = trace.read(step.before.as_ref()?, name)?.grid(run.size)?;
        let after = trace.read(&step.state, name)?.grid(run.size)?;
        let side = before.len().min(after.len());
        let cells = (0..side).cartesian_product(0..side);
        let cell =
            cells.filter(|&(row, col)| before[row][col] != after[row][col]).exactly_one().ok()?;
        Some((step, cell))
    })
}
