//! What a program prints beside its result neither fails it nor excuses it.

use super::{EACH, after_boards, assert_statuses, debug, debug_freely, edited, example, status};

const DRAW: &str =
    "def draw(b):\n    for q in b: print(*('.Q'[q == c] for c in range(6)))\n    print()\n";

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
fn squares_that_are_printed_singly_are_no_boards() {
    let ending = "for col in range(3):\n    print('Refused')\n    print((1, col))\nprint(next(boards(6)) != ())";
    assert_statuses(&[(after_boards(ending), 2, "no solution and no total")], false);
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
            case(
                "marks = [[2, 1, 2, 2, 1, 3]] * 6\nfor row in marks: print(row)",
                2,
                "nothing like a board",
            ),
            case(&format!("{EACH}steps = (2, 2, -5, 2, 2)\nprint(steps)"), 0, "all the solutions"),
            case("for b in boards(6): print([*enumerate(b, 1)])", 2, "from different numbers"),
            case("print([1, 3, 5])", 2, "nothing like a board"),
            case("partial = [1, 3, 5]\nprint(partial)", 1, "3 rows, not 6"),
            case("for r in range(6): print(r, *[-1] * 5)", 2, "nothing like a board"),
            case("for b in [*boards(6), (3, 4)]: print(b)", 1, "have no queen"),
            case("for b in [*boards(6)] * 2: print(b)", 1, "repeated"),
        ],
        true,
    );
}

#[test]
fn a_local_search_may_show_its_solution_twice() {
    let steps = "n = 4\nfor board in [[0, 0, 0, 2], [1, 0, 0, 2], [1, 3, 0, 2], [1, 3, 0, 2]]: print(board)";
    let spoilt = edited(steps, "[1, 3, 0, 2]]", "[1, 3, 0, 3]]");
    assert_statuses(&[(steps.into(), 0, "as progress"), (spoilt, 1, "attack each other")], false);
}

#[test]
fn boards_that_are_larger_than_a_solution_are_no_steps_towards_it() {
    let source = "n = 4\nfor board in [[0, 0, 0, 2, 1], [1, 0, 0, 2, 1], [1, 3, 0, 2]]: print(board[:n + 1])";
    let (code, said) = status(debug(source, 4, false));
    assert!(code == 1 && said.contains("5 rows, not 4") && !said.contains("--last"), "{said}");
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

#[test]
fn a_solution_of_another_size_fails_only_where_the_size_is_beyond_doubt() {
    let case = |size: &str, status, words| {
        (after_boards(&format!("n = int(input())\nprint(max(boards({size})))")), status, words)
    };
    assert_statuses(
        &[
            case("8 + 0 * n", 2, "a solution of 8×8"),
            case("n + 1", 1, "7 rows, not 6"),
            case("n - 1", 1, "5 queens"),
        ],
        false,
    );
}

#[test]
fn a_program_that_goes_by_chance_may_count_its_trials() {
    let source = "n = 6\nprint((1, 3, 5, 0, 2, 4)[:n])\nprint('Solutions found:', 15)";
    let random = format!("import random\n{source}");
    let relabelled = edited(&random, "Solutions found", "Trials");
    assert_statuses(
        &[
            (random, 2, "may count its trials"),
            (relabelled, 0, "Passed"),
            (source.into(), 1, "6×6 has 4"),
        ],
        false,
    );
}

#[test]
fn a_shuffled_list_that_happens_to_be_the_solution_does_not_fail_a_program() {
    let source = "n = 4
def show(order): print(order)
for order in ('1302', '0123', '3201'): show([*map(int, order)])
print('Answer:', [1, 3, 0, 2][:n])";
    let random = format!("import random\n{source}");
    let goes_on = format!("{random}\nshow([3, 2, 1, 0])");
    assert_statuses(
        &[
            (random, 0, "read as progress"),
            (goes_on, 2, "only be a try"),
            (source.into(), 1, "attack each other"),
        ],
        false,
    );
}
