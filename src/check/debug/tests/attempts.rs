//! How a program is started, at which sizes, and how often.

use super::{
    EACH, Request, after_boards, assert_statuses, debug, debug_freely, debug_within, edited,
    example, request, status,
};

#[test]
fn a_program_that_takes_its_size_is_tried_at_several() {
    let passed = debug_freely(example("all_solutions"), true).unwrap();
    assert!(passed.ok && passed.summary[1].contains("sizes 4, 5, 6, 7 and 8"), "{passed:?}");

    let one_for_each_start =
        "n = int(input())\nfor b in {b[0]: b for b in boards(n)}.values(): print(b)";
    let failed = debug_freely(&after_boards(one_for_each_start), true).unwrap();
    assert_eq!((failed.ok, failed.size), (false, 5));
    assert!(failed.summary[1].contains("passed at sizes 4 and 6"), "{failed:?}");
    assert!(debug(&after_boards(one_for_each_start), 6, true).unwrap().ok);

    let unreadable_at_7 =
        "n = int(input())\nprint('Q . .\\n. Q . .' if n == 7 else len([*boards(n)]))";
    let error = debug_freely(&after_boards(unreadable_at_7), true).unwrap_err();
    assert!(error.message.contains("This is at size 7"), "{error}");

    // It reads something, but not its size.
    let unnamed = debug_freely("name = input()\nprint([0, 4, 7, 5, 2, 6, 1, 3])", false).unwrap();
    assert_eq!((unnamed.ok, unnamed.size), (true, 8));
    let fixed = debug_freely(&after_boards(&format!("name = input()\n{EACH}")), true).unwrap();
    assert!(fixed.ok && !fixed.summary.concat().contains("sizes"), "{fixed:?}");
}

#[test]
fn the_size_is_the_one_that_it_declares_whatever_its_boards_say() {
    let short =
        edited(&edited(example("first_solution"), "int(input())", "6"), "row == n", "row == n - 1");
    let diagnosis = debug(&short, 8, false).unwrap();
    assert_eq!((diagnosis.ok, diagnosis.size), (false, 6));

    let among_others = after_boards("size = 100\nN = 5\nfor b in boards(N): print(b)");
    assert_eq!(debug(&among_others, 6, true).map(|passed| (passed.ok, passed.size)), Ok((true, 5)));

    let lacks_one = after_boards("for n in (4, 5, 6): print(n != 5 and next(boards(n)))");
    assert!(debug(&lacks_one, 6, false).unwrap_err().message.contains("none is found for size 5"));
}

#[test]
fn a_stray_pair_of_numbers_does_not_set_the_size() {
    // No variable is named like a size.
    let counting = |total| format!("asked = int(input())\nprint(1, 1)\nprint({total})");
    assert_statuses(&[(counting(4), 0, "right total"), (counting(7), 1, "6×6 has 4")], false);
}

#[test]
fn a_variable_that_is_never_used_declares_no_size() {
    let source = "side = 4\nprint([0, 2, 4, 1, 3], end='\\n')";
    assert_eq!(debug_freely(source, false).map(|passed| (passed.ok, passed.size)), Ok((true, 5)));
}

#[test]
fn the_search_tells_which_of_two_declared_sizes_is_used() {
    let source = format!("N = 4\nunused = [0] * N\n{}", after_boards("print(len([*boards(5)]))"));
    assert_eq!(debug_freely(&source, false).map(|passed| (passed.ok, passed.size)), Ok((true, 5)));
}

#[test]
fn a_program_that_reads_its_size_in_a_loop_is_given_one_case() {
    let cases = |body| {
        after_boards(&format!(
            "k = int(input())\nfor _ in range(k):\n    n = int(input())\n    {body}"
        ))
    };
    assert_statuses(
        &[
            (cases("print(len([*boards(n)]))"), 0, "right total"),
            (cases("print(len([*boards(N)]))"), 1, "NameError"),
            (
                after_boards(
                    "k, *sizes = map(int, open(0).read().split())\nfor i in range(k): print(len([*boards(sizes[i])]))",
                ),
                0,
                "right total",
            ),
            // These are squares, and no cases.
            (cases("row, col = n, int(input())"), 2, "more input"),
        ],
        false,
    );
}

#[test]
fn a_program_that_goes_by_chance_is_run_again() {
    let in_run = |run: u32, step: &str, ending: &str| {
        let folder = tempfile::tempdir().unwrap();
        let marks = folder.path().join("marks");
        let source = format!(
            "import os, random\nwith open({marks:?}, 'a') as file: file.write('x')\n\
             if os.path.getsize({marks:?}) >= {run}:\n    {step}\n{ending}"
        );
        status(debug_freely(&source, false))
    };
    let fixed = "print([1, 3, 0, 2])";
    let sized = after_boards("print(next(boards(int(input()))))");
    for (outcome, wanted, words) in [
        (in_run(1, "pass", fixed), 0, "each of 15 runs"),
        (in_run(1, "pass", &sized), 0, "each of 15 runs"),
        (in_run(1, "for step in range(300_000): pass", fixed), 0, "each of 3 runs"),
        (in_run(15, "random.choice([])", fixed), 1, "IndexError"),
        (in_run(15, "random.choice([])", &sized), 1, "IndexError"),
        (in_run(2, "while True: print('x' * 10000)", fixed), 2, "passed in an earlier run"),
    ] {
        assert!(outcome.0 == wanted && outcome.1.contains(words), "{outcome:?}");
    }
}

#[test]
fn a_search_that_crashes_early_does_not_show_its_size() {
    let source = "n = 8\ndef solve(queens):\n    for col in range(8):\n        \
        if all(abs(col - other) > 1 for other in queens): solve([*queens, 1 // (2 - len(queens)) * 0 + col])\nsolve([])";
    let diagnosis = debug(source, 6, false).unwrap();
    assert_eq!((diagnosis.ok, diagnosis.size), (false, 8));
}

#[test]
fn a_program_may_try_itself_at_other_sizes_first() {
    let show =
        "def show(n): print(next(boards(n), 'No solution'))\nshow(3)\nshow(4)\nshow(int(input()))";
    let passed = debug_freely(&after_boards(show), false).unwrap();
    assert!(passed.ok && passed.summary[1].contains("4, 5, 6, 7 and 8"), "{passed:?}");
    let ignores_it = after_boards("N = 4\nsize = int(input())\nprint(next(boards(N)), size * '')");
    assert!(!debug_freely(&ignores_it, false).unwrap().ok);
    for tests in [
        "assert count(4) == 2 and count(8) == 92",
        "print('Solutions:', count(5))\nprint('Solutions:', count(7))",
    ] {
        let source = after_boards(&format!(
            "def count(n): return len([*boards(n)])\n{tests}\nprint('Solutions:', count(int(input())))"
        ));
        assert!(debug_freely(&source, false).unwrap().ok, "{tests}");
        let one_more = edited(&source, "count(int(input()))", "count(int(input())) + 1");
        assert!(!debug_freely(&one_more, false).unwrap().ok, "{tests}");
    }
    let wrong_at_6 =
        after_boards(&edited(show, "print(next", "print((0, 2, 4, 1, 3, 5) if n == 6 else next"));
    assert!(!debug_freely(&wrong_at_6, false).unwrap().ok);
}

#[test]
fn a_function_that_only_a_test_calls_is_the_entry() {
    let source = "def count(n): return n - 2\ndef test(): print(count(4))";
    assert_statuses(&[(source.into(), 0, "`count(6)`")], true);
}

#[test]
fn a_call_that_we_chose_fails_only_by_what_it_gives() {
    let solver = |body: &str| {
        after_boards(&format!("class Solver:\n    def solve(self, count):\n        {body}"))
    };
    let on_eight = "size = 8\n        for q in next(boards(size))[:count] + (-1,) * (size - count): print(*('.Q'[q == c] for c in range(size)))";
    assert_statuses(
        &[
            (solver("self.found = [*boards(count)]"), 2, "gives no result"),
            (solver(on_eight), 2, "does not take its number as the size"),
            (solver("return len([*boards(count)]) + 1"), 1, "6×6 has 4"),
            (
                after_boards("def solveNQueens(n): return [*boards(n)]\nfound = solveNQueens(4)"),
                0,
                "`solveNQueens(6)`",
            ),
        ],
        false,
    );
}

#[test]
fn a_last_index_is_no_size() {
    let source = "board = [1, 3, 0, 2]\nn = len(board) - 1\nprint(board[:n + 1])";
    assert_eq!(debug_freely(source, false).map(|passed| (passed.ok, passed.size)), Ok((true, 4)));
}

#[test]
fn a_call_that_only_returns_true_has_not_failed() {
    let source =
        after_boards("kept = []\ndef solve(n):\n    kept.extend(boards(n))\n    return bool(kept)");
    let called = Request { call: Some("solve(6)".into()), ..request(&source, 6, false) };
    let error = debug_within(&called, 60.0).unwrap_err();
    assert!(error.message.contains("only returned true"), "{error}");
}

#[test]
fn totals_of_one_size_after_another_are_each_judged_at_their_own() {
    let series = |size: &str, count: &str| {
        after_boards(&format!("{size}\nfor j in range(4, n + 1): print('Solutions:', {count})"))
    };
    let count = "len([*boards(j)])";
    for size in ["n = int(input())", "n = 7"] {
        assert!(debug_freely(&series(size, count), true).unwrap().ok, "{size}");
    }
    let with_gap = edited(&series("n = 7", count), "range(4, n + 1)", "(4, 6, n)");
    assert!(debug_freely(&with_gap, true).unwrap().ok);
    assert_statuses(
        &[
            (series("n = 6", &format!("{count} + (j == 5)")), 1, "as 11, but 5×5 has 10"),
            (series("n = 6", "len([*boards(min(j, 5))])"), 1, "as 10, but 6×6 has 4"),
            (
                series("n = 6", &format!("{count} - 2 * (j == 5)")).replace("'Solutions:', ", ""),
                1,
                "5×5 has 10",
            ),
            (series("n = 6", "0"), 1, "6×6 has 4"),
            ("n = 6\nprint('Unique solutions:', 2)\nprint('Solutions:', n - 2)".into(), 1, "as 2"),
        ],
        true,
    );
}

#[test]
fn a_true_total_shows_a_size_that_nothing_names() {
    let counting = |extra| {
        let source = format!(
            "from itertools import permutations as p\n\
             def count(k): return sum(len({{c + r for r, c in enumerate(b)}}) + len({{c - r for r, c in enumerate(b)}}) == 2 * k for b in p(range(k)))\n\
             print('Solutions:', count(7){extra})"
        );
        status(debug_freely(&source, true))
    };
    let (code, said) = counting("");
    assert!(code == 0 && said.contains("taken to solve size 7"), "{said}");
    for wrong in [" + 1", " + 52"] {
        assert_eq!(counting(wrong).0, 2, "{wrong}");
    }
}

#[test]
fn a_program_that_tries_itself_only_below_size_four_has_shown_nothing() {
    for (result, size) in [("[['Q' * n] * n]", 1), ("[]", 3)] {
        let source = format!("def solve(n): return {result}\nprint(solve({size}))");
        let (code, said) = status(debug_freely(&source, true));
        assert!(code == 2 && said.contains("only below size 4"), "{said}");
        assert!(debug(&source, size, true).unwrap().ok);
    }
}

#[test]
fn the_number_of_arguments_is_no_size() {
    let source = "import sys
n = len(sys.argv)
if n == 2: print('Solutions:', [2, 10, 4, 40, 92][int(sys.argv[1]) - 4])";
    let (code, said) = status(debug_freely(source, true));
    assert!(code == 0 && said.contains("4, 5, 6, 7 and 8"), "{said}");
}
