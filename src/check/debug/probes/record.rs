//! One record from the runs of both copies.

use super::capacity::{cut, cut_arrays};
use super::notes::{self, Printer, notes_of, split};
use super::stops::{at, first_fault, missing_result, probed_stop, stop_of};
use super::{ProbedProgram, entry};
use crate::check::debug::attempt::Record;
use crate::check::debug::output::{Output, READ_NOTE, with_plain_line_ends, without_notes};
use crate::check::debug::size::Declarations;
use crate::check::debug::stop::{Stop, StopKind};
use crate::check::debug::trace::Trace;
use crate::check::debug::value::Value;
use crate::check::debug::{Attempt, Ending, Execution};

/// A program that names one of these may print something else each time.
const CLOCKS: [&str; 13] = [
    "time",
    "clock",
    "chrono",
    "gettimeofday",
    "clock_gettime",
    "omp_get_wtime",
    "nanoTime",
    "currentTimeMillis",
    "now",
    "Date",
    "hrtime",
    "Thread",
    "thread",
];
/// The size to which arrays are cut, where the program names none.
const USUAL_SIZE: u32 = 8;

/// Whether the probed copy stopped for lack of input, so that the plain one need not run on.
pub fn lacks_input(probed: &Execution) -> bool {
    split(notes_of(probed))
        .next_back()
        .is_some_and(|(letter, words)| letter == "S" && words.starts_with("input"))
}

/// What its entry returned, as the notes have it.
fn returned_by(copy: &Execution) -> Option<&str> {
    split(notes_of(copy)).rfind(|(letter, _)| *letter == "=").map(|(_, text)| text)
}

impl ProbedProgram {
    pub fn record(&self, attempt: &Attempt, plain: &Execution) -> Record {
        let probed = plain.probed.as_deref();
        let probed_notes = probed.map_or("", notes_of);
        let stop_cause = probed_stop(&self.legend, probed_notes).map(|(cause, _)| cause);
        let has_probed_ended = stop_cause.is_none()
            && split(probed_notes).any(|(letter, _)| matches!(letter, "E" | "!"));
        let reads_clock = CLOCKS.iter().any(|word| self.source.has_word(word));
        let common = probed.and_then(|probed| common_output(plain, probed));
        // Where two runs cannot be compared, the probed one is as good as the other, and tells more.
        let is_judged = |probed: &&Execution| {
            lacks_input(probed)
                || self.copies.is_random
                || common.is_none() && reads_clock && has_probed_ended
        };
        let (judged, stdout) = match probed.filter(is_judged) {
            Some(probed) => (probed, Some(probed.stdout.clone())),
            None => (plain, common),
        };

        let stop = stop_of(&self.source, &self.legend, judged, probed_notes);
        let has_crashed = stop.as_ref().is_some_and(|stop| stop.kind == StopKind::Exception);
        let (mut trace, printers) = match stdout {
            Some(_) => notes::read(&self.legend, &self.outer_constants, probed_notes, has_crashed),
            None => notes::read(&self.legend, &self.constants, "", false),
        };
        let has_same_end =
            has_probed_ended || stop.is_some() && stop_cause.is_some_and(|cause| cause != "depth");
        let was_full = trace.is_cut;
        trace.is_cut |= !attempt.is_traced || stdout.is_none() || !has_same_end;
        trace.is_stuck = was_full && trace.is_periodic();
        trace.is_finished = !trace.is_cut && stop.is_none();

        let returned = returned_by(judged).unwrap_or("");
        let shown = stdout.as_ref().unwrap_or(&plain.stdout);
        // A question that got no answer is not part of the result.
        let is_asking = stop.as_ref().is_some_and(|stop| stop.kind == StopKind::Input);
        let printed = Output::read(
            shown.rsplit_once('\n').filter(|_| is_asking).map_or(shown, |(lines, _)| lines),
        );
        let misuse = first_fault(&self.legend, probed_notes)
            .and_then(|fault| Some((*fault.lines.first()?, fault.misuse?)));
        let mut record = Record {
            stop: stop.map(|stop| self.locate(stop, &trace)),
            trace,
            read_size: judged.has_read_input,
            entries: self
                .entries
                .iter()
                .map(|call| call.replace(entry::SIZE, &attempt.size.to_string()))
                .collect(),
            repaired: self.is_repaired.then(|| self.source.text()),
            returned: result_text(returned),
            returned_flag: returned.parse().ok(),
            may_be_status: !printed.text.is_empty()
                && (self.copies.has_own_main && attempt.call.is_none()
                    || ["0", "1"].contains(&returned)),
            fault: misuse.or_else(|| missing_result(&self.legend, probed_notes)),
            printed,
            stderr: judged.stderr.clone(),
            source: self.source.clone(),
            ..Record::default()
        };
        let size = Declarations::of(attempt, &record).likeliest().unwrap_or(USUAL_SIZE) as usize;
        name_places(&mut record, &printers, size);
        cut_arrays(&mut record.trace, size);
        record
    }

    /// Gives a line to a stop that has none, where one can be told.
    fn locate(&self, stop: Stop, trace: &Trace) -> Stop {
        match stop.kind {
            StopKind::Syntax if stop.line == 0 => {
                Stop { line: self.error_line.unwrap_or(0), ..stop }
            }
            StopKind::Time | StopKind::Output if trace.is_stuck => {
                at(stop.kind, &trace.last_lines())
            }
            _ => stop,
        }
    }
}

/// The plain copy's output with the probed copy's notes in it, if the two printed the same as far as
/// both came. A program that is killed loses what it has buffered.
fn common_output(plain: &Execution, probed: &Execution) -> Option<String> {
    let noted = without_notes(&probed.stdout.replace(READ_NOTE, ""));
    let printed = with_plain_line_ends(&plain.stdout);
    let is_probed_whole =
        split(notes_of(probed)).next_back().is_some_and(|(letter, _)| letter == "E")
            && !notes_of(probed).contains("\nS depth");
    if is_probed_whole && plain.ending == Ending::Exited {
        (printed == noted && returned_by(plain) == returned_by(probed))
            .then(|| probed.stdout.clone())
    } else if let Some(rest) = printed.strip_prefix(&noted) {
        Some(probed.stdout.clone() + rest)
    } else {
        (plain.ending != Ending::Exited && noted.starts_with(&printed))
            .then(|| probed.stdout.clone())
    }
}

/// Empty for what is no result.
fn result_text(returned: &str) -> String {
    match Value::parse(returned) {
        Value::Word(word) if ["true", "false", "null", "…"].contains(&word.as_str()) => {
            String::new()
        }
        _ => returned.replace("\\n", "\n"),
    }
}

/// The output numbers its places, and the notes say where each is and what it held.
fn name_places(record: &mut Record, printers: &[Printer], size: usize) {
    for place in &mut record.printed.places {
        let Some(printer) = place.lines.first().and_then(|&number| printers.get(number as usize))
        else {
            place.lines.clear();
            continue;
        };
        let held = printer.held.iter().filter_map(|&value| record.trace.value(value));
        // Its arrays may have room to spare, and may count from 1.
        let readings = held
            .filter(|value| !value.is_scalar())
            .flat_map(|value| [value.clone(), cut(value, 0..size), cut(value, 1..size + 1)]);
        place.held = readings.map(|value| value.to_string()).collect();
        place.lines.clone_from(&printer.lines);
    }
}
