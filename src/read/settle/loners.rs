//! Things that stand alone, and mean what their company says: `2413`, `92` and `[]`.

use super::is_permutation;
use crate::read::rows::{Gap, Kind, Row, Rows};
use crate::read::{Cause, Note, ReadError};

/// The largest board whose columns each have one digit.
const MOST_DIGITS: u32 = 9;
/// No total or serial number of so small a board has this many digits, unless the list is wrong.
const TOO_LONG_FOR_A_LABEL: u32 = 4;

/// A lone number is a label beside placements written another way, and else may be one itself.
pub fn settle_lone_numbers(rows: &mut Rows, size: Option<u32>) -> Result<(), ReadError> {
    let are_alone = rows.list.iter().all(|row| row.kind == Kind::Digits);
    if are_alone && join_one_column_per_line(rows) {
        return Ok(());
    }
    let width = if are_alone { packed_width(rows, size)? } else { None };
    for row in rows.list.iter_mut().filter(|row| row.kind == Kind::Digits) {
        let is_placement = width.is_some_and(|width| match row.labelled {
            true => row.len == width && width >= TOO_LONG_FOR_A_LABEL,
            false => row.len == width || row.len >= TOO_LONG_FOR_A_LABEL,
        });
        if is_placement && row.len > MOST_DIGITS {
            return Err(Cause::TooManyDigits.at(row.line));
        }
        row.kind = if is_placement { Kind::Numbers } else { Kind::Label };
    }
    rows.sweep();
    Ok(())
}

/// The length of the placements written like `2413`, if there are any.
fn packed_width(rows: &Rows, size: Option<u32>) -> Result<Option<u32>, ReadError> {
    if size.is_some() {
        return Ok(size);
    }
    let could_be_columns = |row: &&Row| {
        let is_long = row.len >= TOO_LONG_FOR_A_LABEL;
        let fits = rows.values_of(row).iter().all(|&digit| digit as u32 <= row.len);
        if row.labelled { is_long && fits } else { is_long || fits }
    };
    let width = rows.list.iter().filter(could_be_columns).map(|row| row.len).max();
    // A column of totals holds a 1 or a 0 sooner or later, and must not pass for a board of 1.
    let is_doubtful = |row: &&Row| {
        let is_in_list = rows.opening.as_ref().is_some_and(|(_, text)| text.contains('['));
        !row.labelled && rows.values_of(row) != [1] && !(is_in_list && rows.values_of(row) == [0])
    };
    match rows.list.iter().find(is_doubtful) {
        Some(row) if width == Some(1) => Err(Cause::LoneNumbers.at(row.line)),
        _ => Ok(width),
    }
}

/// Makes one placement of a column of numbers that has each of them once.
fn join_one_column_per_line(rows: &mut Rows) -> bool {
    let lines = rows.list.iter().filter(|row| !row.labelled);
    let append = |sum: i32, &digit: &i32| sum.saturating_mul(10).saturating_add(digit);
    let columns: Vec<_> =
        lines.clone().map(|row| rows.values_of(row).iter().fold(0, append)).collect();
    let Some(&first) =
        lines.clone().next().filter(|_| columns.len() >= 4 && is_permutation(&columns))
    else {
        return false;
    };
    let len = columns.len() as u32;
    rows.list = vec![Row { start: 0, len, kind: Kind::Numbers, gap: Gap::Break, ..first }];
    rows.values = columns;
    rows.note(Note::OneColumnPerLine);
    true
}

/// `[]` by itself is a list of no placements. In company it is a placement of no queens.
pub fn settle_empty_lists(rows: &mut Rows) {
    if matches!(rows.list[..], [Row { kind: Kind::BareEmptyList, .. }]) {
        rows.list.clear();
    }
    for row in rows.list.iter_mut().filter(|row| row.kind == Kind::BareEmptyList) {
        row.kind = Kind::Numbers;
    }
}
