//! A program that ended without a claim. That fails only where it plainly has no result.

use super::ProgramCase;
use crate::check::debug::claims::Text;
use crate::check::debug::conclusion::Conclusion;
use crate::check::debug::explain::{Explainer, LocatedFinding, wrong_output};
use crate::check::debug::source::words;
use crate::check::debug::{Language, mistake};
use itertools::Itertools;

/// A program that names one of these may give its result where it cannot be read.
const UNREADABLE_OUTPUTS: [&str; 20] = [
    "matplotlib",
    "pygame",
    "tkinter",
    "turtle",
    "PIL",
    "cv2",
    "IPython",
    "swing",
    "javafx",
    "open",
    "csv",
    "fopen",
    "freopen",
    "ofstream",
    "ifstream",
    "FileWriter",
    "PrintWriter",
    "FileOutputStream",
    "fstream",
    "writeFileSync",
];

impl ProgramCase<'_> {
    pub(super) fn conclude_without_claim(&self, texts: &[Text]) -> Conclusion {
        let source = self.program.source;
        let size = self.question.sizes.last().copied().unwrap_or(0);
        let is_blank = texts.iter().all(|text| text.sample.is_blank())
            && self.record.printed.text.trim().is_empty()
            && self.record.stderr.is_empty();
        let unreadable_output = UNREADABLE_OUTPUTS.into_iter().find(|name| source.has_word(name));
        let found_nothing = self.explainer.as_ref().is_some_and(Explainer::found_nothing);
        let explanation = || {
            let mistake = mistake::find(self.program).map(LocatedFinding::from);
            mistake.or_else(|| self.explainer.as_ref()?.explain_no_solution(self.question.all))
        };
        // Assertions that hold are silent.
        let tests_itself = source.has_word("assert");
        // It may keep its board for another call to show.
        let reports_success = self.record.returned_flag == Some(true);
        let is_silent =
            is_blank && unreadable_output.is_none() && !tests_itself && !reports_success;
        let has_no_result = !matches!(size, 2 | 3) && (found_nothing || is_silent);
        let has_searched = self.run.is_some() || self.record.trace.has_recursive_call();
        // LeetCode would have called the same method.
        let is_started = has_searched || self.record.warning.is_some();
        if has_no_result && is_started && self.record.entries.len() < 2 {
            let message = format!("Your program reported no solution, but {size}×{size} has some.");
            let message =
                if self.is_size_known { message } else { "Your program reported nothing.".into() };
            return Conclusion::Wrong(explanation().unwrap_or_else(|| wrong_output(message)));
        }
        let entries = &self.record.entries;
        let is_compiled = !matches!(source.language, Language::Python | Language::JavaScript);
        if has_no_result && is_compiled && source.has_word("main") && entries.is_empty() {
            let message = "Your program's `main` ran to its end, and printed nothing.";
            return Conclusion::Wrong(wrong_output(message.into()));
        }
        let advice = if entries.len() > 1 {
            let calls = entries.iter().map(|call| format!("`{call}`")).join(" or ");
            format!(
                "It only defines things, and could be started by {calls}. Name one with --call."
            )
        } else if let Some(name) = unreadable_output.filter(|&name| name != "open" || is_blank) {
            format!("What it draws or saves with `{name}` cannot be read, so print its result too.")
        } else if matches!(size, 2 | 3) {
            format!("{size}×{size} has none, so print \"No solution\".")
        } else if !has_searched && words(&source.text()).contains(&"_main_") {
            "`_main_` needs two underscores on each side.".into()
        } else if entries.is_empty()
            && !has_searched
            && source.has_function()
            && (is_blank || !self.record.trace.has_loop())
        {
            "None of its functions was seen to start a search. Name the call with --call.".into()
        } else if reports_success {
            "It only returned true. Print or return the board too.".into()
        } else if is_blank && tests_itself {
            "It printed nothing, and its assertions do not show its result. Print that too, or name the call with --call.".into()
        } else if is_blank {
            "It printed nothing.".into()
        } else {
            "Print each solution as a list or a grid, or print their number.".into()
        };
        Conclusion::undecided(format!(
            "Your program gave no solution and no total that can be read. {advice}"
        ))
    }
}
