//! Whether a program may fail by a call that we chose for it.
//!
//! The only method that needs no more than a number may be `print_board()`, may take that number as
//! something else, or may keep its result in a field. None of that is the program's fault.

use super::attempt::Record;
use super::trace::without_owner;
use super::{Finding, FindingKind};

/// LeetCode says what these are given, and what they return.
pub const LEETCODE_NAMES: [&str; 2] = ["solveNQueens", "totalNQueens"];
const SOLVING: [&str; 5] = ["solv", "queen", "search", "backtrack", "main"];
const NOT_SOLVING: [&str; 5] = ["print", "show", "display", "draw", "random"];

pub struct Guess<'a> {
    pub record: &'a Record,
    pub has_search: bool,
    pub has_claim: bool,
    /// Whether it solves the size that it was offered, and draws no larger board.
    pub is_of_size: bool,
}

impl Guess<'_> {
    /// Why the finding may be the fault of the call, if one was chosen.
    pub fn doubt(&self, finding: &Finding) -> Option<String> {
        let [call] = &self.record.entries[..] else { return None };
        let name = without_owner(call).to_lowercase();
        let has_any = |words: &[&str]| words.iter().any(|word| name.contains(&word.to_lowercase()));
        let is_named_solver = has_any(&SOLVING) && !has_any(&NOT_SOLVING);
        let has_searched = self.has_search || self.record.trace.has_recursive_call();
        let has_number = call
            .split('(')
            .skip(1)
            .any(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()));
        let is_silence = matches!(finding.kind, FindingKind::Unreported | FindingKind::Output)
            && finding.variable.is_none()
            && !self.has_claim
            && self.record.returned_flag != Some(false);
        let cause = if has_any(&LEETCODE_NAMES) {
            return None;
        } else if !has_searched && !is_named_solver {
            "was not seen to start a search"
        } else if has_number && !self.is_of_size {
            "does not take its number as the size"
        } else if is_silence {
            "gives no result that can be read"
        } else {
            return None;
        };
        Some(format!(
            "Your program only defines things, and `{call}` {cause}. Name the call with --call."
        ))
    }
}
