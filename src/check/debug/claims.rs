//! Reading the claims of a text, and of a program's whole output.

use super::attempt::Record;
use super::log::Log;
use super::progress::Printing;
use super::value::Value;
use crate::board::notation::Terms;
use crate::check::fault::is_solution;
use crate::check::read::{
    Cause, ClaimList, Form, Notation, ParsedBoard, Purpose, ReadError, Reader, Statement,
    TextSample,
};
use itertools::Itertools;

/// How many `print` statements may write debugging text that the reader does not understand.
const MAX_UNREAD_PLACES: usize = 8;

/// One text that a program gave: what it printed, or what it returned.
#[derive(Default)]
pub struct Text {
    pub claims: ClaimList,
    pub sample: TextSample,
    pub is_returned: bool,
    /// The boards that were left out as states on the way.
    pub progress: Vec<ParsedBoard>,
    /// Why a part of it that may hold boards was not read.
    pub unread: Option<ReadError>,
}

impl Text {
    pub fn read(text: &str, size: Option<u32>) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes(), size, Purpose::Every, Terms::default());
        let mut claims = ClaimList::read(&mut reader)?;
        if claims.is_empty() {
            claims.boards.extend(blank_grids(text));
        }
        Ok(Self { claims, sample: reader.text().clone(), ..Self::default() })
    }

    /// Whether it holds more than the `None` or `[]` that a function may return beside its result.
    pub fn has_own_claim(&self) -> bool {
        let ClaimList { boards, statements, .. } = &self.claims;
        !boards.is_empty() || statements.iter().any(|statement| !statement.is_fallback)
    }

    /// An error if it has no board, but has lines that may be one in an unknown form.
    pub fn unknown_form(&self) -> Option<ReadError> {
        let error = self.sample.unknown_form(self.has_own_claim());
        let is_boardless = self.claims.boards.is_empty() && self.progress.is_empty();
        self.unread.clone().or(error.filter(|_| is_boardless))
    }
}

/// The sizes of the boards in a program's output, in order. `size` helps to read them.
pub fn sizes_drawn(record: &Record, size: Option<u32>) -> Vec<u32> {
    let sizes_in = |text| sizes_in_text(text, size, record.trace.is_cut);
    let printed = &record.printed.text;
    let of_log = Log::of_program(printed, size).map(|log| vec![log.run.size.into()]);
    let printed = of_log.unwrap_or_else(|| sizes_in(printed));
    let mut sizes = printed.into_iter().chain(sizes_in(&record.returned)).unique().collect_vec();
    if sizes.is_empty() {
        sizes = sizes_in(&record.stderr);
    }
    sizes
}

fn sizes_in_text(text: &str, size: Option<u32>, is_cut: bool) -> Vec<u32> {
    let read = Text::read(text, size).or_else(|error| match error.cause {
        Cause::MixedSizes { size, .. } => Text::read(text, Some(size)),
        _ => Err(error),
    });
    let boards = read.map(|text| text.claims.boards).unwrap_or_default();
    let size_that_fits = |board: &ParsedBoard| {
        size_of(board).filter(|size| board.queens.iter().all(|queen| queen.is_within(size + 1)))
    };
    // Two or three numbers on a line, such as a square that is tried, do not show a size.
    let mut sizes =
        boards.iter().filter_map(size_that_fits).filter(|&size| size > 3).unique().collect_vec();
    // Past the end of the trace only the boards tell a new size, and a short board is none.
    if let Some(declared) = size.filter(|size| is_cut && sizes.contains(size)) {
        let is_solved = |size| {
            let mut of_size = boards.iter().filter(|board| size_that_fits(board) == Some(size));
            of_size.all(|board| is_solution(&board.queens, size))
        };
        sizes.retain(|&size| size >= declared || is_solved(size));
    }
    sizes
}

/// A list of squares has as many rows as queens, if it is whole. One whose queens would fit
/// half that board is several boards.
pub fn size_of(board: &ParsedBoard) -> Option<u32> {
    let queens = board.queens.len() as u32;
    let all_within = |size| board.queens.iter().all(|queen| queen.is_within(size));
    let is_whole =
        queens > 0 && all_within(queens + 1) && !(queens > 7 && all_within(queens / 2 + 1));
    board.rows.or(is_whole.then_some(queens))
}

/// The texts in which a program makes its claims.
pub fn of_program(record: &Record, printing: Printing) -> Result<Vec<Text>, ReadError> {
    let size = printing.size();

    let log = Log::of_program(&record.printed.text, Some(size));
    let mut printed =
        read_printed(log.as_ref().map_or(&record.printed.text, |log| &log.rest), printing)?;
    if record.may_be_status && printed.has_own_claim() {
        return Ok(vec![printed]);
    }
    let returned = read_returned(record, size)?;
    if let Some(log) = log.filter(|_| !returned.has_own_claim()) {
        let own_boards = printed.claims.boards.len();
        log.add_full_boards(&mut printed);
        // A list of partial boards that is printed at the end may be meant as the result.
        let is_afterwards = |board| !printing.is_before(log.boards[0].0, board);
        if own_boards == 0 && printed.claims.boards.front().is_some_and(is_afterwards) {
            printed.claims.boards.clear();
        }
    }
    let mut texts = vec![printed, returned];
    if !texts.iter().any(Text::has_own_claim) {
        // Such as what `logging` writes.
        let is_of_size =
            |board: &ParsedBoard| board.rows.is_none_or(|rows| rows.abs_diff(size) < 2);
        let is_result =
            |text: &Text| text.has_own_claim() && text.claims.boards.iter().all(is_of_size);
        texts.extend(Text::read(&record.stderr, Some(size)).ok().filter(is_result));
    }
    Ok(texts)
}

fn read_returned(record: &Record, size: u32) -> Result<Text, ReadError> {
    let mut text = Text { is_returned: true, ..Text::read(&record.returned, Some(size))? };
    if record.returned_flag == Some(false) {
        let no_solution = Statement::new(1, Form::EmptyResult, 0);
        text.claims.statements.push(Statement { is_fallback: true, ..no_solution });
    }
    Ok(text)
}

/// If one `print` statement writes unreadable text, the output is read again without its lines.
fn read_printed(text: &str, printing: Printing) -> Result<Text, ReadError> {
    let output = printing.output;
    let mut unread = Vec::new();
    let mut first_error = None;
    let mut result = Text::read(text, Some(printing.size()));
    while let Err(error) = &result {
        let first_error: &ReadError = first_error.get_or_insert_with(|| error.clone());
        let place = error.line.and_then(|line| output.place_of(line));
        let is_new = |place: &usize| !unread.contains(place) && unread.len() < MAX_UNREAD_PLACES;
        unread.push(place.filter(is_new).ok_or_else(|| first_error.clone())?);
        let is_read = |line| output.place_of(line).is_none_or(|place| !unread.contains(&place));
        let mut lines =
            (1..).zip(text.lines()).map(|(number, line)| if is_read(number) { line } else { "" });
        result = Text::read(&lines.join("\n"), Some(printing.size()));
    }
    let mut text = result?;
    printing.leave_out_progress(&mut text);
    // It may be the result itself, unless it began before the program had its first board.
    let are_notes = text.claims.boards.front().is_some_and(|board| {
        printing.is_real(board)
            && unread.iter().all(|&place| printing.is_before(output.first_line_of(place), board))
    });
    if !unread.is_empty() && !are_notes {
        text.claims.boards.clear();
        text.unread = first_error;
    }
    Ok(text)
}

/// A list of grids without a queen, which the reader takes for decoration.
fn blank_grids(text: &str) -> Vec<ParsedBoard> {
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace() && !"[],'\"".contains(*mark));
    let is_blank = marks.all_equal_value().is_ok_and(|mark| mark.is_ascii_punctuation());
    let list = is_blank.then(|| Value::parse(text));
    let grids = list.iter().filter_map(Value::items).flatten().filter_map(Value::items);
    let blank = |rows: &[Value]| ParsedBoard {
        line: 1,
        rows: Some(rows.len() as u32),
        queens: Vec::new(),
        notation: Notation::Grid,
    };
    grids.map(blank).collect()
}
