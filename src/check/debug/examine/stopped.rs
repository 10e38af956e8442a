//! A program that crashed, or that we stopped.

use super::ProgramCase;
use crate::check::debug::conclusion::Conclusion;
use crate::check::debug::explain::{Explainer, LocatedFinding};
use crate::check::debug::follow::is_within_recursion;
use crate::check::debug::replay::Program;
use crate::check::debug::run::ProgramRun;
use crate::check::debug::stop::{Stop, StopKind};
use crate::check::debug::suspect::MAX_LINES;
use crate::check::debug::{DebugError, Finding, FindingKind, mistake};
use itertools::Itertools;

impl ProgramCase<'_> {
    pub(super) fn conclude_stopped(&mut self, stop: &Stop) -> Conclusion {
        let located = if stop.kind == StopKind::Exception {
            Some(self.explain_crash(stop))
        } else if stop.is_at_limit() {
            self.explain_infinite_loop(stop)
        } else {
            None
        };
        let undecided = || DebugError::new(stop.cause(self.program.trace.is_stuck)).at(stop.line);
        located.map_or_else(|| Conclusion::Undecided(undecided()), Conclusion::Wrong)
    }

    fn explain_crash(&mut self, stop: &Stop) -> LocatedFinding {
        let traceback = stop.traceback(self.program.source);
        if stop.line == 0 {
            let message = format!("Your program raised {}", stop.exception());
            return Finding::new(FindingKind::Crashed, message).into();
        }
        let mut message = stop.cause(false) + &traceback;
        // An index that is out of range most often comes from the loop around it.
        let is_of_index = stop.name.contains("Index") || stop.message.contains("outside an array");
        let header = self.program.source.loop_around(stop.line).filter(|_| is_of_index);
        let mut lines = [stop.line]
            .into_iter()
            .chain(header)
            .chain(stop.callers.iter().copied())
            .take(MAX_LINES)
            .collect_vec();
        let mistake = mistake::find(self.program);
        let departure = || self.explainer.as_ref()?.first_departure(self.question.all, 0);
        if let Some(mistake) = mistake {
            message = format!("{message} {}", mistake.message);
            lines = mistake.lines;
        } else if let Some(departure) = departure() {
            let line = self.program.source.line(stop.line).trim();
            self.notes.push(format!("Later it crashed, at `{line}`. {message}"));
            return departure;
        } else if let Some((run, explainer)) = self.run.zip(self.explainer.as_ref()) {
            let queens = run.queens_before(usize::MAX);
            if run.is_whole && run.is_backtracking() && !queens.is_empty() {
                let when = if queens.len() == usize::from(run.size) {
                    "the board was full when "
                } else {
                    ""
                };
                let with = explainer.words().with(&queens);
                message = format!(
                    "{with}, {when}line {} raised {}{traceback}",
                    stop.line,
                    stop.exception()
                );
            }
        }
        Finding { line: Some(stop.line), lines, ..Finding::new(FindingKind::Crashed, message) }
            .into()
    }

    /// Meeting one of our limits is a fault only where the run shows that it would never end.
    fn explain_infinite_loop(&self, stop: &Stop) -> Option<LocatedFinding> {
        // A search that leaves things to chance may come back to a board, and still end.
        let Program { source, trace } = self.program;
        if source.is_random() {
            return None;
        }
        let mistake = mistake::find(self.program).filter(|mistake| mistake.variable.is_none());
        if let Some(mistake) = mistake {
            return Some(Finding { kind: FindingKind::Endless, ..mistake }.into());
        }
        let explainer = self.explainer.as_ref();
        // Calls that come round again may be a slow count through all boards, misread as a search.
        let is_understood =
            trace.is_stuck || self.run.is_some_and(ProgramRun::holds_three_safe_queens);
        let repetition = explainer
            .filter(|_| is_understood)
            .and_then(|explainer| explainer.explain_repetition(self.question.all));
        repetition.or_else(|| {
            // It may be stuck before its first move.
            let is_searching =
                explainer.map_or_else(|| is_within_recursion(trace), Explainer::ends_mid_search);
            let stack = [stop.line].into_iter().chain(stop.callers.iter().copied());
            let lines = stack
                .flat_map(|line| source.whiles_around(line))
                .unique()
                .take(MAX_LINES)
                .collect_vec();
            let line = lines.first().copied().unwrap_or(stop.line);
            let message =
                format!("Your program goes round and round at line {line}, and nothing changes.");
            let finding = Finding { lines, ..Finding::new(FindingKind::Endless, message) };
            (trace.is_stuck && is_searching).then(|| finding.into())
        })
    }
}
