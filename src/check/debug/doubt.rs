//! Whether a failure can be stood behind.
//!
//! Programs print more than their results, and any of it may read as a claim. So a result that reads
//! as false fails only if one of its faults is plainly part of the result, or if the run shows a
//! wrong step. Otherwise it is unclear what is claimed.

use super::claims::Text;
use super::progress::{Printing, is_drawn, is_far_off, is_other_length, length};
use super::size::Origin;
use super::source::words;
use super::verdict::{JudgedText, Judgement, Question};
use crate::check::fault::is_solution;
use crate::check::read::{Form, Notation, ParsedBoard, Queen, Statement};
use crate::check::{JudgedStatement, Truth};
use crate::search::recorded::StepKind;
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::slice;

pub enum Doubt {
    /// Each of the faults is in doubt. With the reason for the first.
    Whole(String),
    /// Only the boards that begin at these lines are.
    Boards(HashSet<u32>),
}

/// `texts` are all that the program gave.
pub fn doubt(
    failure: &JudgedText,
    texts: &[Text],
    printing: Printing,
    origin: Origin,
) -> Option<Doubt> {
    let JudgedText { report, boards, .. } = failure;
    let size = report.size;
    let is_solved = |board: &&ParsedBoard| {
        board.rows.is_none_or(|rows| rows == size) && is_solution(&board.queens, size)
    };
    let (solutions, faulty): (Vec<_>, Vec<_>) = boards.iter().partition(is_solved);
    let bare_total =
        printing.output.bare_numbers().find(|&(_, number)| Some(number) == report.total());
    let has_true_result = !solutions.is_empty()
        || bare_total.is_some()
        || report.statements.iter().any(JudgedStatement::is_true);
    let place = |board: &&ParsedBoard| printing.output.place_of(board.line);
    let solutions = solutions.into_iter().into_group_map_by(place);
    let evidence =
        Evidence { failure, texts, printing, origin, solutions, bare_total, has_true_result };

    if let Some(reason) = evidence.against_printing() {
        return Some(Doubt::Whole(reason));
    }

    // One place prints one kind of thing, so a doubt about one of its boards holds for all.
    let by_place = faulty.into_iter().into_group_map_by(place).into_values();
    let by_place = by_place.sorted_by_key(|boards| boards[0].line);
    let mut lines = HashSet::new();
    let mut of_boards = Vec::new();
    let mut shows_tries = false;
    for boards in by_place {
        let reason = (evidence.against_size(&boards))
            .or_else(|| boards.iter().find_map(|board| evidence.against_board(board)))
            .or_else(|| evidence.against_numbering(&boards))
            .or_else(|| evidence.against_empty_board(&boards))
            .or_else(|| evidence.against_tries(&boards));
        lines.extend(boards.iter().filter(|_| reason.is_some()).map(|board| board.line));
        shows_tries |= reason.is_some() && evidence.solutions.contains_key(&place(&boards[0]));
        of_boards.push(reason);
    }
    let false_statements = report.statements.iter().filter(|judged| judged.truth == Truth::False);
    let of_statements = false_statements.map(|judged| evidence.against_statement(judged.statement));
    // Solutions that are shown among tries may well come twice.
    let of_coverage = (report.valid > 0 && report.is_incomplete() && !shows_tries)
        .then(|| evidence.against_coverage());
    let mut reasons = of_boards.into_iter().chain(of_statements).chain(of_coverage);
    let whole = reasons.next()?.filter(|_| reasons.all(|reason| reason.is_some()));
    whole.map(Doubt::Whole).or((!lines.is_empty()).then_some(Doubt::Boards(lines)))
}

struct Evidence<'a> {
    failure: &'a JudgedText,
    texts: &'a [Text],
    printing: Printing<'a>,
    origin: Origin,
    /// Those that each place printed.
    solutions: HashMap<Option<usize>, Vec<&'a ParsedBoard>>,
    /// A line that holds only the true total, and that total.
    bare_total: Option<(u32, u64)>,
    has_true_result: bool,
}

impl Evidence<'_> {
    /// A function that returns a right result may show its search as it goes.
    fn against_printing(&self) -> Option<String> {
        let JudgedText { report, boards, is_returned } = self.failure;
        let returned = self.texts.iter().find(|text| text.is_returned && text.has_own_claim())?;
        let question =
            Question { sizes: self.printing.sizes, all: report.all, terms: report.terms };
        let first_boards =
            boards.iter().unique_by(|board| self.printing.output.place_of(board.line));
        let are_tries =
            first_boards.map(|board| self.printing.is_shown_by_search(board)).all_equal_value()
                == Ok(true);
        let is_right = || matches!(question.judge(slice::from_ref(returned)), Judgement::Pass(_));
        (!is_returned && report.false_statement().is_none() && are_tries && is_right()).then(|| {
            "What it returns is right, but the boards that its search prints are not. \
             If they only show its way, leave them out."
                .into()
        })
    }

    /// The `faulty` boards of a place may all be solutions of another size.
    fn against_size(&self, faulty: &[&ParsedBoard]) -> Option<String> {
        let size = self.size();
        let boards = faulty.iter().filter(|board| length(board) > 3).collect_vec();
        let (line, other) = boards.first().map(|board| (board.line, length(board)))?;
        // A smaller solution may be a search that gave up.
        let may_be_meant = self.has_true_result
            || match self.origin {
                // It may have read its number as something else, such as its first row.
                Origin::Given => other > size + 1,
                // `n = 7` with `<= n` throughout solves 8×8.
                Origin::Declared => other > size,
                Origin::Assumed => true,
            };
        let are_solved = boards.iter().all(|board| is_solution(&board.queens, length(board)));
        (may_be_meant && are_solved).then(|| {
            format!(
                "Your program is taken to solve size {size}, but line {line} of the output is a solution of \
                 {other}×{other}. If that is meant, keep that size in a variable named n. If not, see where its loops end."
            )
        })
    }

    /// Squares may be solutions whose rows and columns count from different numbers.
    fn against_numbering(&self, faulty: &[&ParsedBoard]) -> Option<String> {
        let are_solved_by = |(down, across): (i32, i32)| {
            faulty.iter().all(|board| {
                let moved = board.queens.iter().map(|queen| Queen {
                    row: queen.row.saturating_add(down),
                    col: queen.col.saturating_add(across),
                });
                board.notation == Notation::Squares
                    && is_solution(&moved.collect_vec(), self.size())
            })
        };
        (-1..=1).cartesian_product(-1..=1).any(are_solved_by).then(|| {
            format!(
                "The squares at line {} of the output are a solution only if rows and columns count from different numbers. \
                 Count both from 0, or both from 1.",
                faulty[0].line
            )
        })
    }

    /// A faulty board may be a list of something else.
    fn against_board(&self, board: &ParsedBoard) -> Option<String> {
        let size = self.size();
        let line = board.line;
        let is_among_solutions = self.solutions.contains_key(&self.printing.output.place_of(line));
        if is_among_solutions || self.failure.is_returned {
            return None;
        }
        // One that lacks queens may be a search that gave up, if a variable held it.
        let lacks_queens = !board.queens.is_empty() && board.queens.len() + 1 < size as usize;
        let is_fragment = lacks_queens && !self.printing.is_real(board);
        let is_unlike = is_other_length(board, size)
            && (length(board) > size || self.has_true_result)
            || (is_fragment || is_far_off(board, size)) && !is_drawn(board)
            || self.printing.is_row_of_a_grid(board);
        is_unlike.then(|| {
            format!(
                "Line {line} of the output is nothing like a board of size {size}. If it is no result, leave it out. \
                 Print each solution on a line of its own, or as a grid with rows such as \". Q . .\"."
            )
        })
    }

    /// A program that counts may show its board once, and one that finds nothing may show that.
    fn against_empty_board(&self, faulty: &[&ParsedBoard]) -> Option<String> {
        let [board] = faulty else { return None };
        let is_beside_total = self.has_true_result && self.solutions.is_empty();
        let may_be_right =
            is_beside_total && !self.failure.is_returned || matches!(self.size(), 2 | 3);
        (board.queens.is_empty() && may_be_right).then(|| {
            format!(
                "The board at line {} of the output is empty, and may be no result. \
                 Print only solutions, before their queens are lifted, or print \"No solution\".",
                board.line
            )
        })
    }

    /// The `faulty` boards of a place that prints may be tries, where the program has a solution too.
    fn against_tries(&self, faulty: &[&ParsedBoard]) -> Option<String> {
        let line = faulty[0].line;
        if self.failure.is_returned || self.solutions.is_empty() {
            return None;
        }
        let own_solutions = self.solutions.get(&self.printing.output.place_of(line));
        let shows_tries = own_solutions.is_some_and(|solutions| {
            self.are_each_try(faulty, solutions) || self.are_worded_apart(faulty, solutions)
        });
        (shows_tries || self.printing.source.is_random()).then(|| {
            format!(
                "Line {line} of the output is no solution, but may only be a try. Print the solutions alone."
            )
        })
    }

    /// Whether a sound search printed a board for each queen that it placed.
    fn are_each_try(&self, faulty: &[&ParsedBoard], solutions: &[&ParsedBoard]) -> bool {
        let printed = (faulty.len() + solutions.len()) as u64;
        self.printing.run.is_some_and(|run| run.is_backtracking() && !run.has_attacked_queen())
            && self.step_counts().first().is_some_and(|&placed| placed <= printed)
            && self.printing.is_shown_by_search(faulty[0])
    }

    /// Whether the lines of the solutions say something that the others do not.
    fn are_worded_apart(&self, faulty: &[&ParsedBoard], solutions: &[&ParsedBoard]) -> bool {
        let lines = self.printing.output.text.lines().collect_vec();
        let remark = |board: &&ParsedBoard| -> String {
            let line =
                lines.get(board.line as usize - 1).filter(|_| board.notation != Notation::Grid);
            line.unwrap_or(&"")
                .chars()
                .filter(|&letter| letter.is_alphabetic() || letter == '*')
                .collect()
        };
        let of_solutions: HashSet<_> = solutions.iter().map(remark).collect();
        faulty.iter().all(|board| !of_solutions.contains(&remark(board)))
    }

    /// A number may count trials. A bare one may be the last of many, or count the steps of the search.
    fn against_statement(&self, statement: Statement) -> Option<String> {
        let Statement { line, form, count, size, .. } = statement;
        if self.printing.source.is_random()
            && !self.solutions.is_empty()
            && count > 0
            && !self.failure.report.all
        {
            return Some(format!(
                "The {count} at line {line} of the output is not the total, but may count its trials. \
                 If so, label it as in \"Trials: {count}\"."
            ));
        }
        let output = self.printing.output;
        if self.failure.is_returned || size.is_some() || output.place_of(line).is_none() {
            return None;
        }
        let is_one_of_many = output.bare_numbers_like(line).count() >= self.size() as usize;
        let counts_steps = self.has_true_result && self.step_counts().contains(&count);
        (form == Form::LoneNumber && (is_one_of_many || counts_steps)).then(|| {
            let other = if is_one_of_many { "be one of a series" } else { "count its steps" };
            format!(
                "The {count} that stands alone at line {line} of the output is not the total, but may {other}. \
                 Say what it is, and print each solution as a list or a grid."
            )
        })
    }

    /// Some solutions may be shown again by another line, be garbled, or be examples of a bare total.
    fn against_coverage(&self) -> Option<String> {
        let report = &self.failure.report;
        let is_unrepeated =
            |boards: &Vec<&ParsedBoard>| boards.iter().map(|board| &board.queens).all_unique();
        if self.failure.is_returned || !self.solutions.values().all(is_unrepeated) {
            return None;
        }
        if report.missing() == Some(0) {
            return Some(
                "It gives all the solutions, and another of its lines gives some again. \
                 Leave that out to have them judged."
                    .into(),
            );
        }
        let left_out = self.texts.iter().flat_map(|text| &text.progress);
        let garbled = left_out
            .filter(|board| board.rows == Some(self.size()) && is_far_off(board, self.size()))
            .collect_vec();
        if let Some(board) =
            garbled.first().filter(|_| report.missing() == Some(garbled.len() as u64))
        {
            return Some(format!(
                "A solution is missing, but line {} of the output may be it, run together with another number. \
                 Begin each solution on a new line.",
                board.line
            ));
        }
        let (line, total) = self.bare_total.or_else(|| self.total_in_last_line())?;
        Some(format!(
            "It gives only some of the solutions, but line {line} of the output may be their total. \
             Label it, as in \"Solutions: {total}\"."
        ))
    }

    /// Whatever its words, such as `num = 92`.
    fn total_in_last_line(&self) -> Option<(u32, u64)> {
        let (line, text) = (1..).zip(self.printing.output.text.trim_end().lines()).last()?;
        let number = words(text).flat_map(str::parse).exactly_one().ok()?;
        (Some(number) == self.failure.report.total()).then_some((line, number))
    }

    fn size(&self) -> u32 {
        self.failure.report.size
    }

    /// The queens that the run placed, its calls, and the squares that it tried.
    fn step_counts(&self) -> Vec<u64> {
        let Some(run) = self.printing.run.filter(|run| run.is_whole) else { return Vec::new() };
        let count = |kind| run.moves.iter().filter(|step| step.kind == kind).count() as u64;
        let placed = count(StepKind::Place);
        vec![placed, placed + 1, placed + count(StepKind::Reject)]
    }
}
