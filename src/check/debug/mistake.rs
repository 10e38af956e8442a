//! Mistakes that the trace shows directly. Each makes a right test look wrong, so they come first.

use super::follow::{Call, Calls, MomentKind, OUTSIDE};
use super::replay::Program;
use super::source::{is_in_word, words};
use super::trace::{Event, Function};
use super::value::Value;
use super::{Finding, FindingKind, Language};
use itertools::Itertools;

/// The names of a parameter that numbers the level.
const LEVELS: [&str; 12] =
    ["row", "col", "column", "r", "c", "k", "i", "x", "y", "level", "depth", "index"];

pub fn find(program: Program) -> Option<Finding> {
    let recursive =
        program.trace.functions.iter().enumerate().filter(|(_, function)| function.names_itself);
    shared_rows(program).or_else(|| size_as_text(program)).or_else(|| {
        recursive.into_iter().find_map(|(index, function)| {
            let calls = Calls::of(program.trace, index);
            unrun_generator(program, function, &calls)
                .or_else(|| empty_test(program, function))
                .or_else(|| shared_counter(program, function, &calls))
                .or_else(|| same_level(program, function, &calls))
                .or_else(|| choice_for_level(program, function, &calls))
        })
    })
}

fn at_line(line: u32, message: String) -> Finding {
    Finding { lines: vec![line], ..Finding::new(FindingKind::Output, message) }
}

/// `[[0] * n] * n`: every row of a grid changes at once.
fn shared_rows(Program { trace, source }: Program) -> Option<Finding> {
    let grids = trace.events().filter_map(|event| match event {
        Event::Set { name, value } => Some((name, trace.value(value)?.grid(3)?)),
        _ => None,
    });
    let is_shared = |grids: &Vec<Vec<&[Value]>>| {
        grids.iter().all(|rows| rows.iter().all_equal())
            && grids[0][0].iter().all_equal()
            && grids.iter().any(|rows| !rows[0].iter().all_equal())
    };
    let name = grids
        .into_group_map()
        .into_iter()
        .filter(|(_, grids)| is_shared(grids))
        .map(|(name, _)| name)
        .min()?;

    let is_python = source.language == Language::Python;
    let repeats = |line| {
        let name = trace.short_name(name);
        adds_a_variable(line, name)
            || if is_python { repeats_a_list(line, name) } else { fills_with_an_array(line) }
    };
    let line = (1..).zip(source.code()).find(|(_, line)| repeats(line))?.0;
    let example = match source.language {
        Language::Python => ", as in [[0] * n for _ in range(n)]",
        Language::JavaScript => ", as in Array.from({ length: n }, () => Array(n).fill(0))",
        _ => "",
    };
    let name = &trace.names[name];
    let message = format!(
        "Every row of `{name}` is the same list, so a queen who is put in one row shows in all. \
         Line {line} makes it so. Make a new list for each row{example}."
    );
    Some(Finding { variable: Some(name.clone()), ..at_line(line, message) })
}

/// `[[0] * n] * n`, or `board = [row] * n` where the grid has this `name`.
fn repeats_a_list(line: &str, name: &str) -> bool {
    let line = line.replace(' ', "");
    let starts_list = line.contains("=[") || line.contains("[[");
    let is_nested = starts_list && !line.contains("for") && line.matches(['[', '*']).count() > 2;
    line.contains("]*") && (is_nested || line.contains(&format!("{name}=[")))
}

/// `board.append(row)`, where the grid has this `name`.
fn adds_a_variable(line: &str, name: &str) -> bool {
    ["append", "push", "add"].iter().any(|method| {
        let argument = line
            .split_once(&format!("{name}.{method}("))
            .and_then(|(_, rest)| rest.split_once(')'));
        argument.is_some_and(|(argument, _)| argument.chars().all(is_in_word))
    })
}

/// `Array(n).fill(Array(n).fill(0))`, or `Arrays.fill(board, row)`.
fn fills_with_an_array(line: &str) -> bool {
    let line = line.replace(' ', "");
    let mut arguments = ["fill(", "nCopies("].into_iter().flat_map(|call| line.split(call).skip(1));
    arguments.any(|rest| {
        let filler = rest.split(')').next().and_then(|list| list.rsplit(',').next()).unwrap_or("");
        let is_named =
            filler.starts_with(char::is_alphabetic) && !["true", "false", "null"].contains(&filler);
        is_named || rest.starts_with('[')
    })
}

/// `solve(row + 1)` in a generator, where `yield from solve(row + 1)` is meant.
fn unrun_generator(
    Program { source, .. }: Program,
    function: &Function,
    calls: &Calls,
) -> Option<Finding> {
    let name = &function.name;
    let calls_itself = |&line: &u32| {
        let mut words =
            words(source.line(line)).filter(|word| !["self", "yield", "return"].contains(word));
        words.next() == Some(name)
    };
    let made = &calls.list[OUTSIDE + 1..];
    // Python reports a call when it closes a generator that never ran, but no line.
    let has_run = |(child, _): (usize, _)| {
        calls.list[child].moments.iter().any(|moment| moment.kind == MomentKind::Line)
    };
    let never_goes_deeper = !made.iter().flat_map(Call::children).any(has_run);
    let line =
        made.iter().flat_map(|call| &call.moments).map(|moment| moment.line).find(calls_itself)?;
    let delegation = if source.language == Language::Python { "yield from" } else { "yield*" };
    let message = format!(
        "Line {line} calls `{name}`, which is a generator, and never runs it. So the search goes \
         no further than its first queen. Is `{delegation}` missing?"
    );
    (function.is_generator && never_goes_deeper).then(|| at_line(line, message))
}

/// `solve(row)` where `solve(row + 1)` is meant.
fn same_level(
    Program { trace, .. }: Program,
    function: &Function,
    calls: &Calls,
) -> Option<Finding> {
    let root = &calls.list[calls.largest_root()?];
    let line = root.first_call_line()?;
    let entries = calls.list[OUTSIDE + 1..].iter().filter_map(|call| call.entry()).collect_vec();
    let parameters =
        trace.variables().filter(|&name| function.parameters.contains(&trace.names[name]));
    let numbers = parameters
        .filter_map(|name| Some((name, trace.read_int(root.entry()?, name)?)))
        .collect_vec();
    let is_constant =
        |&(name, _): &(usize, i64)| entries.iter().map(|entry| entry.get(name)).all_equal();
    let is_level =
        |name: &str| LEVELS.contains(&name) || name.contains("row") || name.contains("col");
    let &(name, value) =
        numbers.iter().find(|(name, value)| is_level(&trace.names[*name]) && *value < 2)?;
    let message = format!(
        "Line {line} calls `{}` with `{}` still {value}, so the search never moves on. Is a + 1 missing?",
        function.name, trace.names[name]
    );
    numbers.iter().all(is_constant).then(|| at_line(line, message))
}

/// `solve(col + 1)` where `solve(row + 1)` is meant.
fn choice_for_level(
    Program { trace, source }: Program,
    function: &Function,
    calls: &Calls,
) -> Option<Finding> {
    let root = &calls.list[calls.largest_root()?];
    let line = root.first_call_line().filter(|&line| source.loop_depth(line) == 1)?;
    let first_test = source.function_around(line).find(|&line| source.is_test(line))?;
    let names = |names: &[String]| {
        trace.variables().filter(|&name| names.contains(&trace.names[name])).collect_vec()
    };
    let made = calls.list[OUTSIDE + 1..].iter().flat_map(Call::children);
    let made =
        made.filter_map(|(child, state)| Some((state, calls.list[child].entry()?))).collect_vec();
    // By how much the parameter always exceeds one of the caller's variables.
    let offset = |parameter: usize, variable: usize| {
        let offset = |&(caller, callee)| {
            trace.read_int(callee, parameter)?.checked_sub(trace.read_int(caller, variable)?)
        };
        made.iter().map(offset).all_equal_value().ok().flatten()
    };
    let parameters = names(&function.parameters);
    let has_level = parameters.iter().any(|&name| matches!(offset(name, name), Some(1 | -1)));
    let ends_the_search = |name: &&usize| {
        words(source.line(first_test)).contains(&trace.names[**name].as_str())
            && !source.is_in_loop(first_test)
            && offset(**name, **name).is_none()
    };
    let taken_from = |&parameter: &usize| {
        let mut locals = names(&function.locals).into_iter();
        Some((parameter, locals.find(|&local| matches!(offset(parameter, local), Some(0 | 1)))?))
    };
    // A call that is given two such numbers is given a square, and not a level.
    let taken = parameters.iter().filter_map(taken_from).exactly_one().ok();
    let (level, choice) = taken.filter(|(level, _)| ends_the_search(&level))?;
    let [level, choice] = [level, choice].map(|name| &trace.names[name]);
    let message = format!(
        "Line {line} calls `{}` with `{level}` taken from `{choice}`, so the search does not go one step deeper \
         with each queen. Is `{level} + 1` meant?",
        function.name
    );
    (!has_level && made.len() > 3).then(|| at_line(line, message))
}

/// `row === n`, where `n` is still the text that `prompt()` gave.
fn size_as_text(Program { trace, source }: Program) -> Option<Finding> {
    let assignments = trace.events().filter_map(|event| match event {
        Event::Set { name, value } => Some((name, trace.value(value)?)),
        _ => None,
    });
    let is_size_in_quotes = |value: &&Value| {
        let Value::Word(word) = value else { return false };
        word.trim_matches('\'').trim().parse::<u8>().is_ok_and(|size| size > 3)
    };
    let variables = assignments.into_group_map().into_iter().sorted_by_key(|(name, _)| *name);
    let mut texts = variables.filter(|(_, values)| values.iter().all(is_size_in_quotes));
    texts.find_map(|(name, values)| {
        let name = &trace.names[name];
        let compares = |line: &str| {
            line.split("===").tuple_windows().any(|(left, right)| {
                words(left).last() == Some(name) || words(right).next() == Some(name)
            })
        };
        let mut lines = (1..).zip(source.code());
        let (line, _) = lines.find(|&(number, line)| compares(line) && source.is_test(number))?;
        let message = format!(
            "`{name}` is the text {}, and not a number, so the === on line {line} is never true. \
             Is Number(…) missing where it is read?",
            values[0]
        );
        Some(at_line(line, message))
    })
}

/// `if (is_safe(row, col)); { … }`
fn empty_test(Program { source, .. }: Program, function: &Function) -> Option<Finding> {
    let is_empty_test = |&line: &u32| {
        let code =
            source.code().nth(line as usize - 1).unwrap_or("").replace(char::is_whitespace, "");
        let mut depth = 0;
        let end = code.find(|letter| {
            depth += i32::from(letter == '(') - i32::from(letter == ')');
            letter == ')' && depth == 0
        });
        code.starts_with("if(") && end.is_some_and(|end| code[end..].starts_with(");"))
    };
    let line = source.function_around(function.line + 1).find(is_empty_test)?;
    let message = format!(
        "A semicolon ends the `if` on line {line}, so what follows it runs whatever the test says."
    );
    Some(at_line(line, message))
}

/// `for (col = 0; …)` around the recursive call, where `col` is global.
fn shared_counter(
    Program { trace, source }: Program,
    function: &Function,
    calls: &Calls,
) -> Option<Finding> {
    let root = &calls.list[calls.largest_root()?];
    let call_line = root.first_call_line()?;
    let line = source.loop_around(call_line)?;
    let header = source.line(line).replace(char::is_whitespace, "");
    let counter = words(header.strip_prefix("for(")?.split_once('=')?.0).exactly_one().ok()?;
    let is_own = function.locals.iter().chain(&function.parameters).any(|own| own == counter);
    let name = trace.variables().find(|&name| trace.names[name] == counter && !is_own)?;
    // A loop that only tests its counter scans for attacks, and may lose its place without harm.
    let uses_it = |other: u32| {
        (other == call_line || source.is_in(other, line) && !source.is_test(other))
            && words(source.code_of(other)).contains(&counter)
    };
    let is_choice = source.function_around(call_line).any(uses_it);
    let is_changed_by_a_call = calls.list[OUTSIDE + 1..].iter().any(|call| {
        call.children().any(|(child, before)| {
            calls.list[child].exit().is_some_and(|exit| exit.state.get(name) != before.get(name))
        })
    });
    let message = format!(
        "Every call of `{}` shares one `{counter}`, so a deeper call moves the loop on line {line} of the call above it. \
         Declare `{counter}` in that loop.",
        function.name
    );
    (is_choice && is_changed_by_a_call).then(|| at_line(line, message))
}
