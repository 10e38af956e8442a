//! The verdict on a program's claims. The checker judges each text at each size, and all must hold.

use super::claims::{Text, size_of};
use super::progress::is_far_off;
use super::session;
use crate::board::Puzzle;
use crate::board::notation::Terms;
use crate::check::read::{ClaimList, Note, ParsedBoard, Statement};
use crate::check::{CheckError, MAX_SIZE_FOR_ALL, Options, Pattern, Report, Verdict, judge};
use crate::solve::count::count;
use itertools::Itertools;
use std::collections::HashSet;

pub enum Judgement {
    /// With the sentence that says so.
    Pass(String),
    Fail(Box<JudgedText>),
    /// With the reason.
    Undecided(String),
    NoClaim,
}

/// The checker's report on one text at one size.
pub struct JudgedText {
    pub report: Report,
    /// The boards that were judged.
    pub boards: Vec<ParsedBoard>,
    pub is_returned: bool,
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// Those that the program solves, in order.
    pub sizes: &'a [u32],
    pub all: bool,
    /// The terms in which to speak.
    pub terms: Terms,
}

/// How many solutions there are, if that is quickly counted.
pub fn total(size: u32) -> Option<u64> {
    let size = u8::try_from(size).ok().filter(|&size| size <= MAX_SIZE_FOR_ALL)?;
    count(&Puzzle::plain(size).ok()?).ok()?.try_into().ok()
}

impl Question<'_> {
    pub fn judge(self, texts: &[Text]) -> Judgement {
        // `None` beside a result is no claim of its own.
        let has_own_claim = texts.iter().any(Text::has_own_claim);
        let unknown_form = texts.iter().find_map(Text::unknown_form);
        let claiming = texts
            .iter()
            .filter(|text| text.has_own_claim() || !has_own_claim && unknown_form.is_none());
        let mut judged = match self.judge_each(claiming) {
            Ok(judged) => judged,
            Err(error) => return self.unreadable(&error.text(self.terms)),
        };
        // All the solutions may be printed and one returned, or the other way round.
        let passed = judged.iter().filter(|part| part.report.ok()).map(|part| part.report.size);
        let passed = passed.unique().collect_vec();
        let is_settled = |report: &Report| {
            passed.contains(&report.size)
                && !report.has_false_claim()
                && report.statements.iter().all(|statement| statement.is_true())
                && !(self.all && report.repeated() > Some(0))
        };
        let sentence =
            judged.iter().find(|part| part.report.ok()).map(|part| part.report.conclusion());
        let largest_drawn =
            judged.iter().filter(|part| part.report.read > 0).map(|part| part.report.size).max();
        let has_total = judged.iter().any(|part| !part.report.statements.is_empty());
        judged.retain(|part| !is_settled(&part.report));
        let worst = judged.into_iter().min_by_key(|part| part.report.verdict() != Verdict::Fail);
        // Of several totals without a label, only the last is a claim.
        let needs_answer = |size: u32| size > 3 && (!has_total || Some(size) < largest_drawn);
        let unanswered =
            self.sizes.iter().find(|&&size| needs_answer(size) && !passed.contains(&size));
        match (worst, unknown_form, sentence) {
            (Some(worst), ..) if worst.report.verdict() == Verdict::Fail => {
                Judgement::Fail(Box::new(worst))
            }
            (_, Some(error), _) if largest_drawn.is_none() => {
                self.unreadable(&error.text(self.terms))
            }
            (Some(JudgedText { report, .. }), ..)
                if report.statements.iter().any(|judged| judged.size == report.size)
                    || report.read > 0 =>
            {
                let causes = report.cause_sentences(self.terms).into_iter();
                Judgement::Undecided(causes.chain([report.conclusion()]).join(" "))
            }
            (.., None) => Judgement::NoClaim,
            (.., Some(sentence)) => match unanswered {
                Some(size) => Judgement::Undecided(format!(
                    "Its result is right for {}, but none is found for size {size}.",
                    session::sizes(&passed)
                )),
                None if passed.len() > 1 => {
                    Judgement::Pass(format!("Passed, for each of the {}.", session::sizes(&passed)))
                }
                None => Judgement::Pass(sentence),
            },
        }
    }

    /// The checker's report on each text, at each size for which it makes a claim.
    fn judge_each<'t>(
        self,
        texts: impl Iterator<Item = &'t Text>,
    ) -> Result<Vec<JudgedText>, CheckError> {
        let mut judged = Vec::new();
        for (text, &size) in texts.cartesian_product(self.sizes) {
            let mut claims = self.claims_at(size, &text.claims);
            if claims.is_empty() {
                continue;
            }
            let boards = claims.boards.iter().cloned().collect();
            let report = judge(&mut claims, &self.options(size))?;
            judged.push(JudgedText { report, boards, is_returned: text.is_returned });
        }
        Ok(judged)
    }

    /// The same failure, told without the boards that begin at these `lines`.
    pub fn judge_without(self, failure: Box<JudgedText>, lines: &HashSet<u32>) -> Box<JudgedText> {
        let JudgedText { report, boards, is_returned } = &*failure;
        let boards =
            boards.iter().filter(|board| !lines.contains(&board.line)).cloned().collect_vec();
        let mut claims = ClaimList {
            size: Some(report.size),
            boards: boards.clone().into(),
            statements: report.statements.iter().map(|judged| judged.statement).collect(),
            notes: report.notes.clone(),
        };
        let is_returned = *is_returned;
        let report = judge(&mut claims, &self.options(report.size)).ok();
        let report = report.filter(|report| report.verdict() == Verdict::Fail);
        report.map_or(failure, |report| Box::new(JudgedText { report, boards, is_returned }))
    }

    pub fn unreadable(self, cause: &str) -> Judgement {
        Judgement::Undecided(format!("The result cannot be read: {cause}."))
    }

    fn options(self, size: u32) -> Options<'static> {
        let all = self.all;
        let terms = self.terms;
        Options { size: Some(size), all, total_suffices: true, terms, ..Options::default() }
    }

    /// A claim that is about none of the sizes goes with the last.
    fn claims_at(self, size: u32, claims: &ClaimList) -> ClaimList {
        let known = |size: Option<u32>| size.filter(|size| self.sizes.contains(size));
        let last = self.sizes.last().copied();
        let size_of_statement = |statement: &Statement| {
            let has_total =
                |size: &u32| self.sizes.len() > 1 && total(*size) == Some(statement.count);
            let earlier = claims.boards.iter().rfind(|board| board.line < statement.line);
            match statement.size {
                Some(_) => known(statement.size),
                None => {
                    self.sizes.iter().copied().rfind(has_total).or(known(earlier.and_then(size_of)))
                }
            }
        };
        // Among several sizes, `[]` or an empty grid is the answer at 2 and 3.
        let is_unsolvable = |size: &u32| matches!(size, 2 | 3);
        let is_no_solution = |board: &ParsedBoard| {
            self.sizes.len() > 1
                && board.queens.is_empty()
                && self.sizes.iter().chain(&board.rows).any(is_unsolvable)
        };
        // A list of the totals of several sizes is no board.
        let largest = self.sizes.iter().copied().max().filter(|_| self.sizes.len() > 1);
        let is_totals = |board: &ParsedBoard| largest.is_some_and(|size| is_far_off(board, size));
        let boards =
            claims.boards.iter().filter(|board| !(is_no_solution(board) || is_totals(board)));
        let statements = claims.statements.iter().copied();
        ClaimList {
            size: Some(size),
            boards: boards
                .filter(|board| known(size_of(board)).or(last) == Some(size))
                .cloned()
                .collect(),
            statements: statements
                .filter(|statement| size_of_statement(statement).or(last) == Some(size))
                .collect(),
            notes: claims.notes.clone(),
        }
    }
}

impl JudgedText {
    /// What is wrong with the result, with one example.
    pub fn sentences(&self) -> String {
        let mut report = self.report.clone();
        let has_right_boards = report.valid == report.read && !report.is_incomplete();
        if report.false_statement().is_some() && (report.read == 0 || has_right_boards) {
            return report.cause_sentences(report.terms).swap_remove(0);
        }
        report.faulty.truncate(1);
        // Its advice is an option of `check` alone.
        report.patterns.retain(|&pattern| pattern != Pattern::OnlyTheLast);
        // The terms are the program's own.
        report
            .notes
            .retain(|note| !matches!(note, Note::CountsFromZero { .. } | Note::CountsFromOne));
        report.sentences().iter().dropping_back(1).join(" ")
    }

    /// Whether two queens attack each other on one of its faulty boards.
    pub fn has_clash(&self) -> bool {
        self.report.faulty.iter().any(|board| board.faults.attacking_pairs() > 0)
    }

    /// Whether it sets out to give more than one solution.
    pub fn is_of_many(&self) -> bool {
        let has_total =
            self.report.false_statement().is_some_and(|total| total.statement.count > 0);
        self.report.all || self.report.read > 1 || has_total
    }

    /// How many boards it gave or counted.
    pub fn reported(&self) -> u64 {
        let totals = self.report.statements.iter().map(|judged| judged.statement.count);
        totals.fold(self.report.read, u64::max)
    }
}
