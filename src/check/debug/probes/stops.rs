//! Why a copy of the program did not come to its end, from its notes and from how it died.

use super::instrument::READERS;
use super::legend::Legend;
use super::notes::{lines_of, notes_of, split};
use crate::check::debug::source::{Source, words};
use crate::check::debug::stop::{Stop, StopKind};
use crate::check::debug::{Ending, Execution};

const MAX_CALLERS: usize = 5;
/// What a program prints as it dies for lack of memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["bad_alloc", "heap out of memory", "Allocation failed", "Fatal process out of memory"];
/// What a page or a test runner has, and a program here does not.
const MISSING_GLOBALS: [&str; 15] = [
    "window",
    "Worker",
    "$",
    "jQuery",
    "React",
    "_",
    "readline",
    "createCanvas",
    "requestAnimationFrame",
    "describe",
    "test",
    "it",
    "expect",
    "Test",
    "Vue",
];

/// A misuse of memory that the sanitizer saw.
pub struct Fault {
    pub lines: Vec<u32>,
    /// Such as `reads outside an array`. There is none if it only asked for too much.
    pub misuse: Option<&'static str>,
}

pub fn first_fault(legend: &Legend, notes: &str) -> Option<Fault> {
    split(notes).filter(|(letter, _)| *letter == "F").find_map(|(_, words)| {
        let (name, rest) = words.split_once(' ')?;
        let (is_write, probes) = rest.split_once(' ')?;
        let misuse = match (name, is_write) {
            ("allocation-size-too-big" | "out-of-memory" | "rss-limit-exceeded", _) => None,
            ("heap-use-after-free" | "stack-use-after-scope", _) => {
                Some("uses memory that has been given back")
            }
            ("double-free" | "bad-free", _) => Some("frees memory that it does not own"),
            (_, "1") if name.ends_with("flow") => Some("writes outside an array"),
            _ if name.ends_with("flow") => Some("reads outside an array"),
            _ => return None,
        };
        Some(Fault { lines: lines_of(legend, probes), misuse })
    })
}

/// Where a function of C or C++ first ran off its end, so that its caller got any value at all.
pub fn missing_result(legend: &Legend, notes: &str) -> Option<(u32, &'static str)> {
    let reached = split(notes).filter(|(letter, _)| matches!(*letter, "L" | "H"));
    let end = reached
        .filter_map(|(_, probe)| probe.parse().ok())
        .find(|probe| legend.ends_without_result.contains(probe))?;
    Some((legend.probes[end].line, "ends a function without returning a value"))
}

/// The cause for which the probes ended their copy, and where.
pub fn probed_stop<'a>(legend: &Legend, notes: &'a str) -> Option<(&'a str, Vec<u32>)> {
    let (_, words) = split(notes).rfind(|(letter, _)| *letter == "S")?;
    let (cause, probes) = words.split_once(' ').unwrap_or((words, ""));
    Some((cause, lines_of(legend, probes)))
}

pub fn at(kind: StopKind, lines: &[u32]) -> Stop {
    let callers = lines.iter().skip(1).take(MAX_CALLERS).copied().collect();
    Stop { kind, line: lines.first().copied().unwrap_or(0), callers, ..Stop::default() }
}

/// For the copy that gives the verdict. `probed` has the notes of the probed one.
pub fn stop_of(
    source: &Source,
    legend: &Legend,
    execution: &Execution,
    probed: &str,
) -> Option<Stop> {
    let fault = first_fault(legend, probed);
    let ended = probed_stop(legend, probed);
    let is_out_of_memory = OUT_OF_MEMORY.iter().any(|words| execution.stderr.contains(words));
    let notes = notes_of(execution);
    let has_died = execution.ending == Ending::Crashed || probed_stop(legend, notes).is_some();
    match (execution.ending, fault, ended) {
        (.., Some(("input", lines))) => Some(at(StopKind::Input, &lines)),
        (_, Some(Fault { lines, misuse: None }), _) => Some(at(StopKind::Memory, &lines)),
        (Ending::OutOfTime, ..) => Some(at(StopKind::Time, &[])),
        (Ending::TooMuchOutput, ..) => Some(at(StopKind::Output, &[])),
        _ if has_died && is_out_of_memory => Some(at(StopKind::Memory, &[])),
        (_, fault, ended) if has_died && source.language.is_native() => {
            Some(of_signal(source, execution, fault, ended))
        }
        _ if has_died => {
            Some(Stop { message: source.language.name().into(), ..at(StopKind::Interpreter, &[]) })
        }
        _ => Some(of_exception(source, split(notes).find(|(letter, _)| *letter == "!")?.1)),
    }
}

fn of_signal(
    source: &Source,
    execution: &Execution,
    fault: Option<Fault>,
    ended: Option<(&str, Vec<u32>)>,
) -> Stop {
    let signal = execution.signal.as_deref().unwrap_or("a signal");
    let complaint =
        execution.stderr.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("").trim();
    let (message, lines) = match (fault, ended) {
        (Some(Fault { lines, misuse: Some(misuse) }), _) => (format!("it {misuse}"), lines),
        (_, Some(("depth", lines))) if signal == "SIGSEGV" => {
            ("its recursion has filled the stack".into(), lines)
        }
        (_, ended) => {
            let message = match signal {
                "SIGSEGV" | "SIGBUS" => "a segmentation fault",
                "SIGFPE" => "a division by zero",
                "SIGABRT" => complaint.trim_start_matches("what():").trim(),
                _ => "",
            };
            (message.into(), ended.filter(|(cause, _)| *cause == "signal").unwrap_or_default().1)
        }
    };
    let uses_file = |line: &u32| {
        words(source.line(*line))
            .any(|word| ["fscanf", "fgets", "fprintf", "fclose"].contains(&word))
    };
    let uses_argument = |line: &u32| words(source.line(*line)).any(|word| word == "argv");
    let kind = match lines.first() {
        // Somebody else, or the system, killed it.
        _ if matches!(signal, "SIGKILL" | "SIGTERM") => StopKind::System,
        Some(line) if uses_file(line) && source.has_word("fopen") => StopKind::System,
        Some(line) if uses_argument(line) => StopKind::Input,
        _ => StopKind::Exception,
    };
    Stop { name: signal.into(), message, ..at(kind, &lines) }
}

fn of_exception(source: &Source, note: &str) -> Stop {
    let mut parts = note.split('\t');
    let [name, message, lines] = [(); 3].map(|()| parts.next().unwrap_or(""));
    // A call that was added to start the program is on no line of its own.
    // A stack that overflows does so on entering a function, where the call to it says more.
    let is_own = |line: &u32| {
        words(source.line(*line)).next().is_some() && source.function_at(*line).is_none()
    };
    let lines: Vec<u32> =
        lines.split(' ').filter_map(|line| line.parse().ok()).filter(is_own).collect();
    let is_at_input = lines.first().is_some_and(|&line| {
        words(source.line(line))
            .any(|word| READERS.contains(&word) || ["args", "argv"].contains(&word))
    });
    let is_missing_global =
        message.strip_suffix(" is not defined").is_some_and(|name| MISSING_GLOBALS.contains(&name));
    let kind = match name {
        "input" => StopKind::Input,
        "main" => StopKind::NoMain,
        "window" | "HeadlessException" => StopKind::Window,
        "SyntaxError" if !message.contains("JSON") => StopKind::Syntax,
        "MODULE_NOT_FOUND" | "ERR_MODULE_NOT_FOUND" => StopKind::Module,
        "OutOfMemoryError" => StopKind::Memory,
        "RangeError"
            if message.contains("allocation failed") || message.contains("string length") =>
        {
            StopKind::Memory
        }
        "IOException"
        | "NoClassDefFoundError"
        | "ENOENT"
        | "EACCES"
        | "ERR_REQUIRE_ESM"
        | "SecurityError"
        | "NetworkError" => StopKind::System,
        "TypeError" if message.contains("fetch") => StopKind::System,
        "ReferenceError" if is_missing_global => StopKind::System,
        "InputMismatchException" | "NumberFormatException" | "ArrayIndexOutOfBoundsException"
            if is_at_input =>
        {
            StopKind::Input
        }
        _ => StopKind::Exception,
    };
    let message = if kind == StopKind::Module {
        message.split('\'').nth(1).unwrap_or(message)
    } else {
        message
    };
    Stop { name: name.into(), message: message.chars().take(300).collect(), ..at(kind, &lines) }
}
