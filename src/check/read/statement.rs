//! The claims of a text that are not boards: its totals, and that there is no solution.

use super::sentence::{
    Meaning, Sentence, is_timing, lone_number, numbered_result, table_header, table_row,
};
use itertools::Itertools;

/// Past this, each new statement takes the place of the last.
const MAX_STATEMENTS: usize = 1000;
/// What a function returns when it finds nothing.
const EMPTY_RESULTS: [&str; 5] = ["None", "False", "false", "null", "-1"];
const EMPTY_LISTS: [&str; 3] = ["[]", "()", "set()"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    pub line: u32,
    pub form: Form,
    /// 0 for "no solution".
    pub count: u64,
    /// The size that it is about, if the text says so.
    pub size: Option<u32>,
    /// Otherwise the words may mean something else, so that its being false proves nothing.
    pub is_sure: bool,
    /// Whether it counts only in a text that makes no other claim.
    pub is_fallback: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `Total: 92`
    Labelled,
    /// `8  92`, under `N  Solutions`.
    TableRow,
    /// `92`, as the last thing printed.
    LoneNumber,
    /// `No solution`
    Denial,
    /// `None` or `[]`, as the last thing printed.
    EmptyResult,
}

impl Statement {
    pub fn new(line: u32, form: Form, count: u64) -> Self {
        Self { line, form, count, size: None, is_sure: true, is_fallback: false }
    }
}

struct FoundStatement {
    statement: Statement,
    /// The same for lines with the same words.
    label: u32,
    /// The size that the latest heading named.
    heading_size: Option<u32>,
}

/// Gathers statements, a line at a time.
#[derive(Default)]
pub(super) struct Statements {
    found: Vec<FoundStatement>,
    /// A statement that holds only if nothing more is printed.
    ending: Option<Statement>,
    last_lone_number: Option<u64>,
    heading_size: Option<u32>,
    awaits_number: bool,
    /// The columns of the table of totals that the last line is part of.
    table: Option<[usize; 3]>,
}

impl Statements {
    /// Takes a line that draws no board, and returns whether it states anything.
    pub fn add_line(&mut self, line: u32, text: &str, label: u32, size: Option<u32>) -> bool {
        if let Some((size, count)) = self.table.and_then(|table| table_row(text, table)) {
            self.add(
                Statement { size: Some(size), ..Statement::new(line, Form::TableRow, count) },
                line,
            );
            return true;
        } else if label != 0 {
            self.table = table_header(text);
        } else if text.contains(char::is_numeric) {
            self.table = None;
        }
        let awaits_number = std::mem::take(&mut self.awaits_number);
        if let Some(count) = lone_number(text) {
            let is_serial = self.last_lone_number.replace(count) == count.checked_sub(1);
            let is_serial = is_serial && count > 0;
            if awaits_number {
                self.add(Statement::new(line, Form::Labelled, count), label);
            }
            let lone = Statement::new(line, Form::LoneNumber, count);
            self.ending = (!awaits_number).then_some(Statement { is_sure: !is_serial, ..lone });
            return true;
        }
        let empty = Statement::new(line, Form::EmptyResult, 0);
        if EMPTY_LISTS.contains(&text.trim()) {
            self.ending = Some(empty);
            return true;
        } else if EMPTY_RESULTS.contains(&text.trim()) {
            // `print(solve())` prints None after all that `solve` printed.
            self.ending.get_or_insert(Statement { is_fallback: true, ..empty });
            return true;
        }
        if let Some(count) = size.and_then(|size| numbered_result(text, size)) {
            self.ending = Some(Statement {
                is_fallback: true,
                ..Statement::new(line, Form::Labelled, count)
            });
            return false;
        }
        if self.ending.is_some() && text.contains(char::is_alphanumeric) {
            let before_timing = self.ending.filter(|_| is_timing(text));
            self.ending = before_timing.map(|ending| Statement { is_fallback: true, ..ending });
        }
        label != 0 && self.add_sentence(line, text, label)
    }

    fn add_sentence(&mut self, line: u32, text: &str, label: u32) -> bool {
        // A total may introduce a list.
        let Sentence { size, meanings } = Sentence::read(text.split('[').next().unwrap_or(text));
        self.heading_size = size.or(self.heading_size);
        if meanings.is_empty() {
            // The heading `2 solution` shows that `1 solution` was one too.
            self.found.pop_if(|last| last.label == label && last.statement.count == 1);
        }
        let mut is_statement = false;
        for meaning in meanings {
            let (form, count, is_sure) = match meaning {
                Meaning::Total(count) => (Form::Labelled, count, true),
                Meaning::LikelyTotal(count) => (Form::Labelled, count, false),
                Meaning::NoSolution => (Form::Denial, 0, true),
                Meaning::LikelyNoSolution => (Form::Denial, 0, false),
                Meaning::Label => {
                    self.awaits_number = true;
                    continue;
                }
                Meaning::Failure => {
                    let denial = Statement::new(line, Form::Denial, 0);
                    self.ending = Some(Statement { size, is_sure: false, ..denial });
                    continue;
                }
                Meaning::Result(count) => {
                    let result = Statement::new(line, Form::Labelled, count);
                    self.ending = Some(Statement { size, is_fallback: true, ..result });
                    continue;
                }
            };
            self.add(Statement { size, is_sure, ..Statement::new(line, form, count) }, label);
            is_statement = true;
        }
        is_statement
    }

    fn add(&mut self, mut statement: Statement, label: u32) {
        let heading_size = self.heading_size;
        let is_counted_on = |last: &FoundStatement| {
            (last.label, last.heading_size) == (label, heading_size)
                && last.statement.count.checked_add(1) == Some(statement.count)
        };
        if self.found.last().is_some_and(is_counted_on) {
            // A running count numbers the boards, and may start at 0.
            statement.is_fallback = true;
            self.found.pop();
        }
        self.found.truncate(MAX_STATEMENTS - 1);
        self.found.push(FoundStatement { statement, label, heading_size });
    }

    /// Something other than words has been printed.
    pub fn add_board(&mut self) {
        self.ending = None;
        self.awaits_number = false;
    }

    pub fn is_in_table(&self) -> bool {
        self.table.is_some()
    }

    /// What the last line states. The reader may yet take that for a board.
    pub fn ending(&self) -> Option<Statement> {
        self.ending
    }

    pub fn to_vec(&self) -> Vec<Statement> {
        // One heading may be a mere title. Several that differ go with a result each.
        let are_headed = !self.found.iter().map(|found| found.heading_size).all_equal();
        let sizes_by_label = self
            .found
            .iter()
            .map(|found| (found.label, found.heading_size))
            .unique()
            .counts_by(|(label, _)| label);
        // After `n = 3: No solution`, a line is still about that size only if other sizes have it too.
        let with_heading = |(at, found): (usize, &FoundStatement)| {
            let is_first = at == 0 || self.found[at - 1].heading_size != found.heading_size;
            let is_under_heading = are_headed && (is_first || sizes_by_label[&found.label] > 1);
            let heading_size = found.heading_size.filter(|_| is_under_heading);
            Statement { size: found.statement.size.or(heading_size), ..found.statement }
        };
        self.found.iter().enumerate().map(with_heading).chain(self.ending).collect()
    }
}
