//! The verdict comes from what a program claims, and from nothing else.

use super::{after_boards, assert_statuses, debug, debug_freely, edited, example, status};

const EACH: &str = "for b in boards(6): print(b)\n";
const DRAW: &str =
    "def draw(b):\n    for q in b: print(*('.Q'[q == c] for c in range(6)))\n    print()\n";

#[test]
fn one_false_claim_fails_it() {
    let case =
        |ending: &str, status, words| (after_boards(&format!("{EACH}{ending}")), status, words);
    assert_statuses(
        &[
            case("print('Total solutions:', 4)", 0, "all the solutions"),
            case("print('Total: 4, of which 1 unique solution')", 0, ""),
            case("print('Took', 57, 'steps')", 0, ""),
            case("print('Total solutions:', 5)", 1, "gives the total as 5"),
            case("cost = 0\nprint(cost)", 0, ""),
            case("print(5)", 1, "stands alone"),
            case("print('No solution exists')", 1, "says that there is no solution"),
            case("print((0, 2, 4, 1, 3, 5))", 1, "attack each other"),
            case("print('count =', 153)", 2, "unless it means something else"),
        ],
        true,
    );
}

#[test]
fn a_total_is_labelled_or_stands_alone_at_the_end() {
    let case = |ending: &str, status, words| (format!("n = int(input())\n{ending}"), status, words);
    assert_statuses(
        &[
            case("print(7)\nprint(4)", 0, "4 is the right total"),
            case("print(4)\nprint(7)", 1, "The 7 that stands alone"),
            case("print(4)\nprint([1, 3, 5, 0, 2, 4])", 2, "may be their total"),
            case("print(3)\nprint([1, 3, 5, 0, 2, 4])", 1, "3 missing"),
            case("if __name__ == '_main_': print(4)", 2, "two underscores"),
            case("print(4, 'solutions in', 153, 'calls')", 0, ""),
            case("print(4)\nprint('Time:', 0.25)", 0, ""),
            case("print(1, 'distinct solution')", 0, "up to rotation"),
            case("print('Lab 4: N-Queens')", 2, "no solution and no total"),
            case("print('Lab 4')\nprint('No solution')", 1, "says that there is no solution"),
        ],
        true,
    );
}

#[test]
fn a_total_may_count_the_boards_given_unless_all_are_wanted() {
    let source = after_boards("for b in [*boards(6)][:2]: print(b)\nprint(2, 'solutions')");
    assert!(debug(&source, 6, false).unwrap().ok);
    assert!(!debug(&source, 6, true).unwrap().ok);
}

#[test]
fn silence_is_no_claim_even_where_there_is_no_solution() {
    let (code, said) = status(debug(example("all_solutions"), 3, true));
    assert!(code == 2 && said.contains("print \"No solution\""), "{said}");
}

#[test]
fn a_faulty_board_is_progress_only_where_the_run_shows_that() {
    let climb = "import random\nrandom.seed(1)\nn = 6\n\
        def cost(b): return sum(abs(b[i] - b[j]) in (0, j - i) for j in range(n) for i in range(j))\n\
        b = [0] * n\ndraw(b)\n\
        while cost(b):\n    r = random.randrange(n)\n    \
        b = min((b[:r] + [c] + b[r + 1:] for c in range(n)), key=lambda b: cost(b) + 2 * random.random())\n    draw(b)\n";
    let climb = format!("{DRAW}{climb}");
    let stuck = edited(&climb, "while cost(b)", "for _ in range(2)");
    let dead_ends = edited(
        example("first_solution"),
        "    return False\n\n\nn =",
        "    print('Stuck:', queens + [-1] * (n - row))\n    return False\n\n\nn =",
    );
    let population = "import random\npool = [(1, 3, 5, 0, 2, 4), (0, 1, 2, 3, 4, 5)]\nprint(pool)\nprint(pool[0])";
    let faulty_then_right = "for b in [(0, 2, 4, 1, 3, 5), *boards(6)]: print(b)";
    assert_statuses(
        &[
            (climb, 0, "read as progress"),
            (population.into(), 0, "read as progress"),
            (stuck, 1, "1 read, 0 valid"),
            (dead_ends, 0, "read as progress"),
            (after_boards(faulty_then_right), 1, "attack each other"),
            (
                after_boards(&format!(
                    "{DRAW}b = next(boards(6))\ndraw([q + 1 for q in b])\nprint(b)"
                )),
                1,
                "has no queen",
            ),
            (after_boards("[(0, 2, 4), next(boards(6))]"), 1, "In what your program returned"),
        ],
        false,
    );
}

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
fn a_true_result_passes_with_a_warning_if_its_run_or_its_shape_is_wrong() {
    let lucky = debug(
        &edited(example("first_solution"), "abs(queens[r] - col)", "col - queens[r]"),
        4,
        false,
    )
    .unwrap();
    assert!(lucky.ok && lucky.warnings[0].contains("on a / diagonal"), "{lucky:?}");

    let right = edited(
        example("shared_board"),
        "append(self.board)",
        "append([row[:] for row in self.board])",
    );
    assert_eq!(debug(&right, 6, true).unwrap().warnings, [""; 0]);
    let of_lists = debug(&edited(&right, "\"\".join(line)", "line"), 6, true).unwrap();
    assert!(of_lists.ok && of_lists.warnings[0].contains("one string"), "{of_lists:?}");
}

#[test]
fn what_cannot_be_read_is_passed_over_only_if_it_came_before_any_result() {
    let first = example("first_solution");
    let noise = "print('Q . .', '. . Q .', sep='\\n')";
    let count = after_boards(&format!("{noise}\nprint(len([*boards(6)]))"));
    assert_statuses(
        &[
            (
                edited(first, "    if row == n:", &format!("    {noise}\n    if row == n:")),
                0,
                "Passed",
            ),
            (format!("{first}{noise}"), 2, "cannot be read"),
            (count.replace("print(len(", "print(1 + len("), 1, "stands alone"),
            (count, 2, "cannot be read"),
        ],
        false,
    );
    let at_rest = format!("{}rest = [-1] * n\nprint(rest)", example("all_solutions"));
    assert!(debug(&at_rest, 6, true).unwrap().ok);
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
fn squares_that_are_printed_singly_are_no_boards() {
    let ending = "for col in range(3):\n    print('Refused')\n    print((1, col))\nprint(next(boards(6)) != ())";
    assert_statuses(&[(after_boards(ending), 2, "no solution and no total")], false);
}

#[test]
fn a_count_of_cases_is_known_by_its_name() {
    let ending = "case_count = int(input())\nfor _ in range(case_count): print(len([*boards(int(input()))]))";
    assert_statuses(&[(after_boards(ending), 0, "right total")], false);
}

#[test]
fn a_search_that_crashes_early_does_not_show_its_size() {
    let source = "n = 8\ndef solve(queens):\n    for col in range(8):\n        \
        if all(abs(col - other) > 1 for other in queens): solve([*queens, 1 // (2 - len(queens)) * 0 + col])\nsolve([])";
    let diagnosis = debug(source, 6, false).unwrap();
    assert_eq!((diagnosis.ok, diagnosis.size), (false, 8));
}

#[test]
fn a_program_that_only_asserts_its_total_has_not_failed() {
    let source = "n = 6
def count(queens):
    if len(queens) == n: return 1
    total = 0
    for col in range(n):
        if all(col != other and abs(col - other) != len(queens) - row for row, other in enumerate(queens)):
            total += count(queens + [col])
    return total
found = count([])";
    assert!(!debug(source, 6, true).unwrap().ok);
    let error = debug(&format!("{source}\nassert found == 4"), 6, true).unwrap_err();
    assert!(error.message.contains("its assertions"), "{error}");
}

#[test]
fn a_right_total_does_not_excuse_a_drawn_board_of_another_size() {
    let source = "n = int(input())\nprint('Solutions:', n - 2)\nfor row in range(n * n): print('Q', '. ' * (n * n - 1))";
    assert!(!debug(source, 4, true).unwrap().ok);
}

#[test]
fn what_may_be_no_part_of_the_result_does_not_fail_it() {
    let count = "print(len([*boards(6)]))\n";
    let case = |ending: &str, status, words| (after_boards(ending), status, words);
    assert_statuses(
        &[
            case(
                &format!("{count}rest = [[] for _ in range(12)]\nprint(rest)"),
                2,
                "nothing like a board",
            ),
            case(
                &format!("{count}print([p for b in boards(6) for p in enumerate(b)])"),
                2,
                "nothing like a board",
            ),
            case(
                &format!("{EACH}sums = [[3, 4], [1, 4, 2]]\nprint(sums)"),
                2,
                "nothing like a board",
            ),
            case(&format!("{EACH}print(next(boards(6)))"), 2, "gives some again"),
            case(
                "for q in next(boards(6)):\n    for c in range(6): print(int(q == c))",
                2,
                "one of a series",
            ),
            case(&format!("{EACH}{EACH}"), 0, "all the solutions"),
            case(
                "for b in [(0, 2, 4, 1, 3, 5), *boards(6)]: print(b, 'yes' if b[0] else 'no')",
                2,
                "only be a try",
            ),
            case(&format!("{DRAW}draw([-1] * 6)\n{count}"), 2, "is empty"),
            case(&format!("{DRAW}for b in boards(6): draw([-1] * 6)\n{count}"), 1, "no queen"),
            case(
                "print(6, end='', flush=True)\nfor b in boards(6): print(*(q + 1 for q in b))",
                2,
                "run together",
            ),
            // The root and 152 queens.
            case(&format!("{count}print(153)"), 2, "may count its steps"),
            // Each of these is all that it gives, or comes from the line that gives its solutions.
            case("print(sum(1 for _ in boards(6)) + 149)", 1, "stands alone"),
            case("print([[] for _ in boards(6)])", 1, ""),
            case(
                "print([(r, 0) for r in range(6)] * 3)\nprint((0, 2, 4, 1, 3, 5))",
                1,
                "1 read, 0 valid",
            ),
            case("for b in [*boards(6), (3, 4)]: print(b)", 1, "have no queen"),
            case("for b in [*boards(6)] * 2: print(b)", 1, "repeated"),
        ],
        true,
    );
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
fn silence_fails_only_a_search_that_was_run() {
    let unused = after_boards("board = [[0] * 6 for _ in range(6)]\nif not board: boards(6)");
    let unprinted = after_boards("found = [*boards(6)]");
    assert_statuses(&[(unused, 2, "--call"), (unprinted, 1, "reported none")], true);
}

#[test]
fn a_local_search_may_show_its_solution_twice() {
    let steps = "n = 4\nfor board in [[0, 0, 0, 2], [1, 0, 0, 2], [1, 3, 0, 2], [1, 3, 0, 2]]: print(board)";
    let spoilt = edited(steps, "[1, 3, 0, 2]]", "[1, 3, 0, 3]]");
    assert_statuses(&[(steps.into(), 0, "as progress"), (spoilt, 1, "attack each other")], false);
}

#[test]
fn a_sound_search_that_shows_each_try_has_not_claimed_it() {
    let source = "n = 5
queens = [-1] * n
def go(row):
    for col in range(n):
        queens[row] = col
        print(queens)
        if all(abs(queens[r] - col) not in (0, row - r) for r in range(row)) and row < n - 1: go(row + 1)
    queens[row] = -1
go(0)";
    let (code, said) = status(debug(source, 5, true));
    assert!(code != 1, "{said}");
    let lax = edited(source, "(0, row - r)", "(0,)");
    assert_eq!(status(debug(&lax, 5, true)).0, 1);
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
            (solver("self.found = [*boards(count)]"), 2, "neither prints nor returns"),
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
fn an_empty_board_may_show_that_there_is_no_solution() {
    let showing = |sizes| {
        after_boards(&format!(
            "for side in {sizes}:\n    for q in next(boards(side), [-1] * side): print(*('_Q'[q == c] for c in range(side)))\n    print()"
        ))
    };
    assert!(debug_freely(&showing("range(2, 7)"), false).unwrap().ok);
    let error = debug_freely(&showing("[3]").replace("side", "n"), false).unwrap_err();
    assert!(error.message.contains("No solution"), "{error}");
}

#[test]
fn what_a_search_shows_on_its_way_to_a_returned_result_does_not_fail_it() {
    let source = "def solve(n):
    found, queens = [], [0] * n
    def go(row):
        print(queens, row, n)
        if row == n: return found.append(queens[:])
        for col in range(n):
            if all(abs(queens[r] - col) not in (0, row - r) for r in range(row)):
                queens[row] = col
                go(row + 1)
    go(0)
    return found";
    let (code, said) = status(debug(source, 6, true));
    assert!(code != 1, "{said}");
    assert_eq!(status(debug(&edited(source, "queens[:]", "queens"), 6, true)).0, 1);
}
