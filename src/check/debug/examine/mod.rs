//! The diagnosis of one attempt at a program.

mod silence;
mod stopped;

use super::attempt::Record;
use super::claims::{self, Text};
use super::conclusion::{Conclusion, Subject};
use super::doubt::{Doubt, doubt};
use super::explain::{Explainer, LocatedFinding, wrong_output};
use super::follow::{Recursion, find_search};
use super::guess::Guess;
use super::progress::{Printing, is_same_board};
use super::replay::Program;
use super::run::{MAX_SIZE, ProgramRun};
use super::size::{Declarations, Origin, Sizes};
use super::source::Source;
use super::stop::{Stop, StopKind, advice};
use super::suspect::MAX_LINES;
use super::verdict::{JudgedText, Judgement, Question};
use super::{Attempt, DebugError, Diagnosis, FindingKind, Language, Request, mistake, session};
use crate::check::read::{Cause, ParsedBoard, ReadError};
use crate::search::recorded::StepKind;
use itertools::Itertools;

const ONLY_TINY_SIZES: &str = "Your program tries itself only below size 4, where almost any search is right. \
    Give it a larger size, or name the call with --call.";

pub struct Examination {
    pub outcome: Result<Diagnosis, DebugError>,
    /// Whether it solved the size that it was offered.
    pub takes_size: bool,
    /// Whether it came as far as a search or a claim.
    pub has_begun: bool,
}

pub fn examine(request: &Request, attempt: &Attempt, record: &Record) -> Examination {
    let source = &record.source;
    let has_call = attempt.call.is_some() || record.entries.len() == 1;
    if let Some(error) = record.stop.as_ref().and_then(|stop| cannot_run(stop, source, has_call)) {
        return Examination { outcome: Err(error), takes_size: false, has_begun: false };
    }
    // What a program prints before it is stopped is no result, and may be slow to read.
    let has_result = record.stop.as_ref().is_none_or(Stop::is_waiting);
    let declarations = Declarations::of(attempt, record);
    let drawn = if has_result && !declarations.is_settled() {
        claims::sizes_drawn(record, declarations.likeliest())
    } else {
        Vec::new()
    };
    let widest = declarations.widest().and_then(|size| u8::try_from(size).ok());
    let recursion = Recursion::find(&record.trace, widest.unwrap_or(MAX_SIZE).min(MAX_SIZE));
    let width = recursion.as_ref().map(|recursion| u32::from(recursion.width(source)));
    let mut known_sizes = declarations.settle(&drawn, width);
    if known_sizes.is_none() && has_result && request.size.is_none() {
        known_sizes = Sizes::of_total(record);
    }
    let is_size_known = known_sizes.is_some() || request.size.is_some();
    let mut sizes = known_sizes.unwrap_or(Sizes::one(attempt.size, Origin::Assumed));

    // Of several sizes, the one with the largest search is followed.
    let size = width.filter(|width| sizes.list.contains(width)).unwrap_or(sizes.last());
    let small_size = u8::try_from(size).ok().filter(|size| (1..=MAX_SIZE).contains(size));
    let run =
        small_size.and_then(|size| find_search(&record.trace, source, recursion.as_ref(), size));
    let solved = sizes.list.clone();
    let printing = Printing {
        output: &record.printed,
        sizes: &solved,
        all: request.all,
        source,
        run: run.as_ref(),
    };
    let mut texts = if has_result { claims::of_program(record, printing) } else { Ok(Vec::new()) };
    if let Some(printed) = texts.iter_mut().flatten().next() {
        sizes.add_series(&mut printed.claims.statements, &record.printed);
    }
    let claims = || texts.iter().flatten().map(|text| &text.claims);
    let statements = claims().flat_map(|claims| &claims.statements);
    let boards = || claims().flat_map(|claims| &claims.boards);
    if sizes.origin == Origin::Given {
        sizes.add_those_tested(&declarations, &statements.collect_vec(), boards().next().is_some());
    } else if record.trace.is_cut {
        sizes.add_those_counted(statements);
    }
    let has_claim = texts.iter().flatten().any(Text::has_own_claim);
    let has_begun = run.is_some() || has_claim;

    let program = Program { source, trace: &record.trace };
    let terms = run.as_ref().map(|run| run.terms).unwrap_or_default();
    let case = ProgramCase {
        question: Question { sizes: &sizes.list, all: request.all, terms },
        is_size_known,
        record,
        program,
        run: run.as_ref(),
        explainer: run.as_ref().map(|run| Explainer::new(run, Some(program))),
        notes: notes(attempt, record, &sizes, is_size_known),
    };
    let judgement = match &texts {
        Ok(texts) => case.question.judge(texts),
        Err(error) => case.question.unreadable(&error.text(terms)),
    };
    let judgement = match judgement {
        Judgement::Fail(failure) => {
            case.confirm(failure, texts.as_deref().unwrap_or_default(), printing, sizes.origin)
        }
        Judgement::Pass(_) if sizes.are_all_tiny() && request.has_choice_of_size() => {
            Judgement::Undecided(ONLY_TINY_SIZES.into())
        }
        judgement => judgement,
    };
    let size = if let Judgement::Fail(failure) = &judgement { failure.report.size } else { size };
    let unread = texts.as_ref().map_or_else(Some, |texts| texts.first()?.unread.as_ref());
    let (conclusion, notes) = match case.explain_unreadable(unread) {
        Some(located) => (Conclusion::Wrong(located), case.notes),
        None => case.conclude(judgement, texts.as_deref().unwrap_or_default()),
    };

    let takes_size = sizes.origin == Origin::Given;
    let is_of_size = takes_size && boards().all(|board| board.rows <= Some(attempt.size + 1));
    let guess = Guess { record, has_search: run.is_some(), has_claim, is_of_size };
    let conclusion = match &conclusion {
        Conclusion::Wrong(located) => {
            guess.doubt(&located.finding).map_or(conclusion, Conclusion::undecided)
        }
        _ => conclusion,
    };

    let run = run.filter(|run| {
        u32::from(run.size) == size && is_borne_out(run, &conclusion, source, boards())
    });
    let subject =
        Subject { size, run, program: Some(program), output: &record.shown_output(), notes };
    Examination { outcome: subject.conclude(conclusion), takes_size, has_begun }
}

/// Whether the run is fit to be shown beside the conclusion, and the `boards` that were claimed.
fn is_borne_out<'a>(
    run: &ProgramRun,
    conclusion: &Conclusion,
    source: &Source,
    boards: impl Iterator<Item = &'a ParsedBoard>,
) -> bool {
    // Refusals alone, or clashes that no variable holds, are a search only where they are the finding.
    let is_search = run.moves.iter().any(|step| step.kind == StepKind::Place)
        && !(run.stores_nothing && run.has_attacked_queen());
    match conclusion {
        // A right result that the run never came to shows that the search was misread.
        Conclusion::Right { .. } if run.is_whole && run.is_depth_first => {
            is_search && (run.has_solution() || matches!(run.size, 2 | 3))
        }
        Conclusion::Wrong(located) if located.finding.kind != FindingKind::Output => true,
        // A local search that ends on none of its boards was followed in a scratch copy.
        Conclusion::Wrong(_) if run.is_whole && run.is_of_a_variable && source.is_random() => {
            let last = run.queens_before(usize::MAX).into_iter();
            let last = last.map(|queen| run.real(queen).into()).collect_vec();
            let mut boards = boards.peekable();
            is_search
                && (boards.peek().is_none()
                    || boards.any(|board| is_same_board(&last, &board.queens, run.size)))
        }
        _ => is_search,
    }
}

/// For a program that does not compile, or a call that does not fit it.
fn cannot_run(stop: &Stop, source: &Source, has_call: bool) -> Option<DebugError> {
    let is_of_the_call = stop.kind == StopKind::Exception
        && stop.line == 0
        && (source.language == Language::Python || has_call && !source.language.is_native());
    let message = match advice(stop, source) {
        Some(advice) => advice,
        None if stop.kind == StopKind::Syntax || is_of_the_call => stop.cause(false),
        None => return None,
    };
    Some(DebugError::new(message).at(stop.line))
}

/// Sentences on what was assumed, or changed, in order to run the program.
fn notes(attempt: &Attempt, record: &Record, sizes: &Sizes, is_size_known: bool) -> Vec<String> {
    let mut notes = Vec::new();
    if record.repaired.is_some() {
        let language = record.source.language;
        let indent = if language == Language::Python { " or its common indent" } else { "" };
        let name = language.name();
        notes.push(format!(
            "It was run without its odd spaces{indent}, which {name} itself refuses."
        ));
    }
    if let [call] = &record.entries[..] {
        notes.push(format!("It was started by the call `{call}`."));
    }
    let named = session::sizes(&sizes.list);
    match sizes.origin {
        Origin::Declared if sizes.list != [attempt.size] => {
            notes.push(format!("It fixes its own {}.", named.replacen(' ', ", ", 1)))
        }
        Origin::Assumed if is_size_known => {
            notes.push(format!("It names no size, so it is taken to solve {named}."))
        }
        _ => {}
    }
    notes
}

struct ProgramCase<'a> {
    question: Question<'a>,
    is_size_known: bool,
    record: &'a Record,
    program: Program<'a>,
    run: Option<&'a ProgramRun>,
    explainer: Option<Explainer<'a>>,
    notes: Vec<String>,
}

impl ProgramCase<'_> {
    /// The failure stands if the run shows a wrong step, or else as far as it is beyond doubt.
    fn confirm(
        &self,
        failure: Box<JudgedText>,
        texts: &[Text],
        printing: Printing,
        origin: Origin,
    ) -> Judgement {
        match doubt(&failure, texts, printing, origin).filter(|_| !self.shows_wrong_step(&failure))
        {
            None => Judgement::Fail(failure),
            Some(Doubt::Whole(reason)) => Judgement::Undecided(reason),
            Some(Doubt::Boards(lines)) => {
                Judgement::Fail(self.question.judge_without(failure, &lines))
            }
        }
    }

    fn conclude(mut self, judgement: Judgement, texts: &[Text]) -> (Conclusion, Vec<String>) {
        let has_progress = texts.iter().any(|text| !text.progress.is_empty());
        if has_progress && matches!(judgement, Judgement::Pass(_)) {
            self.notes.push(
                "The boards that it prints on its way are read as progress, and not judged.".into(),
            );
        }
        let conclusion = match (judgement, &self.record.stop) {
            (Judgement::Pass(_) | Judgement::Fail(_), _) if !self.is_size_known => {
                Conclusion::undecided(
                    "The size of your program's board cannot be told. Give it with --size, \
                     read it from the input, or name it n.",
                )
            }
            (Judgement::Pass(sentence), stop) => {
                let waits = |stop: &Stop| {
                    format!("It was stopped at line {}, where it waits for its user.", stop.line)
                };
                self.notes.extend(stop.as_ref().map(waits));
                let mut warnings =
                    self.explainer.as_ref().map(Explainer::warnings).unwrap_or_default();
                warnings.extend(self.record.warning.clone().or_else(|| self.fault()));
                Conclusion::Right { sentence, warnings }
            }
            (Judgement::Fail(failure), None) => Conclusion::Wrong(self.explain(&failure)),
            // It may have more to print once it has its answer, but cannot take back a faulty
            // board.
            (Judgement::Fail(failure), Some(_))
                if failure.report.valid < failure.report.read
                    && self.run.is_some_and(|run| run.is_depth_first) =>
            {
                Conclusion::Wrong(self.explain(&failure))
            }
            (_, Some(stop)) => self.conclude_stopped(stop),
            (Judgement::Undecided(reason), None) => Conclusion::undecided(reason),
            (Judgement::NoClaim, None) => self.conclude_without_claim(texts),
        };
        (self.with_fault(conclusion), self.notes)
    }

    /// An undefined step may be behind any wrong result, so it is the first place to look.
    fn with_fault(&self, conclusion: Conclusion) -> Conclusion {
        match (conclusion, self.fault().zip(self.record.fault)) {
            (Conclusion::Wrong(mut located), Some((sentence, (line, _))))
                if located.finding.kind != FindingKind::Crashed =>
            {
                let finding = &mut located.finding;
                finding.message += &format!(" {sentence}");
                // A test that reads outside an array was led there by its loop.
                let source = self.program.source;
                finding.lines = source
                    .loop_around(line)
                    .filter(|_| source.is_test(line))
                    .into_iter()
                    .chain([line])
                    .chain(finding.lines.iter().copied())
                    .unique()
                    .take(MAX_LINES)
                    .collect();
                Conclusion::Wrong(located)
            }
            (conclusion, _) => conclusion,
        }
    }

    /// The reader refuses a grid that lacks a row, and lists that hold both 0 and the size. Those are
    /// false claims where the run shows the same wrong bound.
    fn explain_unreadable(&self, error: Option<&ReadError>) -> Option<LocatedFinding> {
        let run = self.run?;
        let size = usize::from(run.size);
        let is_borne_out = match error?.cause {
            Cause::GridNotSquare { rows, width } => (rows + 1, width) == (size, size),
            Cause::ZeroAndSize { .. } => run.off_board_line.is_some(),
            _ => false,
        };
        self.explainer.as_ref().filter(|_| is_borne_out)?.wrong_bound()
    }

    /// That a solution is unreported, or a queen off the board, follows from how the output and the
    /// size were read, and so confirms neither.
    fn shows_wrong_step(&self, failure: &JudgedText) -> bool {
        self.run.is_none_or(|run| run.off_board_line.is_none())
            && self
                .find_cause(failure)
                .is_some_and(|cause| cause.finding.kind != FindingKind::Unreported)
    }

    fn find_cause(&self, failure: &JudgedText) -> Option<LocatedFinding> {
        let mistake = mistake::find(self.program).map(LocatedFinding::from);
        mistake.or_else(|| self.explainer.as_ref()?.explain(failure))
    }

    fn explain(&self, failure: &JudgedText) -> LocatedFinding {
        self.find_cause(failure).unwrap_or_else(|| {
            let verb = if failure.is_returned { "returned" } else { "printed" };
            wrong_output(format!("In what your program {verb}: {}", failure.sentences()))
        })
    }

    fn fault(&self) -> Option<String> {
        let (line, misuse) = self.record.fault?;
        Some(format!(
            "Line {line} {misuse}, so what your program does from there on is a matter of luck."
        ))
    }
}
