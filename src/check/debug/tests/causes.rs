//! An explanation names the real cause and points at its line, or is not given.

use super::{debug, debug_all, debug_within, edited, example, finding, request};
use crate::check::debug::FindingKind::{Crashed, Output};
use itertools::Itertools;

const GENERATOR: &str = include_str!("solvers/generator.py");
const GRID: &str = include_str!("solvers/grid.py");
const IN_PLACE: &str = include_str!("solvers/in_place.py");
const APPENDS: &str = "n = 6\nfound = []\ndef go(row):\n    if row == n:\n        return print(found)\n    \
    for col in range(n):\n        if all(abs(q - col) not in (0, row - r) for r, q in enumerate(found)):\n            \
    found.append(col)\n            go(row + 1)\n            found.pop()\ngo(0)";
const SQUARES: &str = include_str!("solvers/squares.py");
const SCANS: &str = include_str!("solvers/scans.py");
const SETS: &str = include_str!("solvers/sets.py");

/// Each case is a right solver, a text in it, its replacement, and the text of the first line to
/// look at.
#[test]
fn the_first_line_to_look_at_is_the_mistake_or_where_it_is_missing() {
    let first = example("first_solution");
    let cases = [
        (first, "queens.pop()", "pass", "if solve("),
        (first, "queens.pop()", "queens.pop(0)", "queens.pop(0)"),
        (APPENDS, "            found.pop()", "        if found: found.pop()", "found.pop()"),
        (first, "abs(queens[r] - col)", "queens[r] - col", "if queens[r] - col"),
        (first, "queens[r] == col", "queens[r] == 9", "queens[r] == 9"),
        (first, "in range(row)", "in range(1, row)", "range(1, row)"),
        (first, "col in range(n)", "col in range(n - 1)", "range(n - 1)"),
        (first, "col in range(n)", "col in range(n + 1)", "range(n + 1)"),
        (first, "row == n", "row == n - 1", "row == n - 1"),
        (SETS, "row == n", "row > n", "row > n"),
        (first, "row + 1, n", "row, n", "solve(queens, row, n)"),
        (SETS, "falling.discard(row - col)", "falling.discard(col - row)", "discard(col - row)"),
        (SETS, "rising.discard(row + col)", "pass", "extend(row + 1)"),
        (SETS, " and row - col not in falling", "", "if col not in files"),
        (GRID, "[[0] * N for _ in range(N)]", "[[0] * N] * N", "[[0] * N] * N"),
        (GRID, "board[i + gap][j - gap]", "board[i + gap][j]", "board[i + gap][j]"),
        (GENERATOR, "yield from boards", "boards", "boards(n, board +"),
        (first, "if is_safe(queens, row, col)", "if is_safe(queens, col, row)", "queens, col, row"),
        (
            first,
            "            if solve(queens, row + 1, n):\n                return True\n            queens.pop()",
            "        if solve(queens, row + 1, n):\n            return True",
            "if solve(",
        ),
        (SETS, "rising.add(row + col)", "rising.add(row + col + 1)", "add(row + col + 1)"),
        (
            SCANS,
            "col + 1\n    while r >= 0 and c < n",
            "col + 1\n    while r >= 0 and c < 0",
            "c < 0",
        ),
        (SQUARES, "reach -= attacked", "pass", "difference_update"),
        (
            SETS,
            "if col not in files and row + col not in rising and row - col not in falling:",
            "if (col not in files\n and row + col in rising and row - col not in falling):",
            "if (col not in files",
        ),
    ];
    let requests = cases.map(|(source, old, new, _)| request(&edited(source, old, new), 6, false));
    for ((_, _, new, wanted), outcome) in cases.into_iter().zip(debug_all(&requests)) {
        let diagnosis = outcome.unwrap();
        let finding = diagnosis.finding.as_ref().unwrap_or_else(|| panic!("{new} passes"));
        let line = finding.lines.first().map_or("", |&line| diagnosis.source_line(line));
        assert!(
            line.contains(wanted) && finding.lines.len() <= 3,
            "{new}: {line:?} in {finding:?}"
        );
    }
}

#[test]
fn a_test_that_is_right_is_not_said_to_refuse() {
    let prints_squares = "    if j == N - 1:\n        for i in range(N):\n            if board[i][0]:\n                print(i)\n        return False\n    if j == N:";
    for (source, cause) in [
        (edited(GRID, "[[0] * N for _ in range(N)]", "[[0] * N] * N"), "the same list"),
        (edited(GRID, "[[0] * N for _ in range(N)]", "list([[0] * N] * N)"), "the same list"),
        (
            edited(
                GRID,
                "[[0] * N for _ in range(N)]",
                "[]\nline = [0] * N\nfor _ in range(N): board.append(line)",
            ),
            "the same list",
        ),
        (edited(GENERATOR, "yield from boards", "boards"), "`yield from`"),
        (edited(SETS, "extend(row + 1)", "extend(row)"), "`row` still 0"),
        (edited(GRID, "    if j == N:", prints_squares), "Line 17"),
    ] {
        let message = finding(&source, false).message;
        assert!(message.contains(cause) && !message.contains("refused"), "{message}");
    }
}

#[test]
fn a_value_that_is_set_before_the_loop_is_no_square() {
    let source = edited(
        IN_PLACE,
        "    for col in range(n):",
        "    col = 0\n    if row > n:\n        return\n    for col in range(1, n):",
    );
    let message = finding(&source, true).message;
    assert!(message.ends_with("Line 15 never came to it."), "{message}");
}

#[test]
fn a_first_queen_that_is_placed_unseen_leads_to_no_square() {
    let source = edited(
        IN_PLACE,
        "place([-1] * n, 0)",
        "place([0] + [-1] * (n - 1), 1)\nprint('No solution')",
    );
    let finding = finding(&source, false);
    assert_eq!((finding.kind, finding.path), (Output, None), "{}", finding.message);
}

#[test]
fn a_last_queen_with_lines_of_her_own_is_not_said_to_be_refused() {
    let last = "            if row == n - 1:\n                print(5)\n                return\n            rows[row] = col";
    let finding = finding(&edited(IN_PLACE, "            rows[row] = col", last), true);
    assert_eq!((finding.kind, finding.path), (Output, None), "{}", finding.message);
}

#[test]
fn a_board_that_belongs_to_the_class_is_seen() {
    let source = "class Queens:\n    at = [-1] * 6\n    def go(self, row):\n        if row == 6:\n            return print(self.at)\n        \
        for col in range(6):\n            if col not in self.at[:row]:\n                self.at[row] = col\n                self.go(row + 1)\nQueens().go(0)";
    let message = finding(source, true).message;
    assert!(message.starts_with("With a queen in column 0, your program put"), "{message}");
}

#[test]
fn a_search_that_counts_down_is_told_of_its_own_rows() {
    let source = "n = 6\nat = [-1] * n\ndef put(k):\n    if k == 0:\n        return print(at)\n    for x in range(n):\n        \
        if all(at[j] != x for j in range(k, n)):\n            at[k - 1] = x\n            put(k - 1)\n            at[k - 1] = -1\nput(n)";
    let message = finding(source, true).message;
    assert!(
        message.contains("at row 4, column 1") && message.contains("row 5, column 0"),
        "{message}"
    );
}

#[test]
fn a_search_that_is_not_backtracking_is_not_compared_with_it() {
    let climber = "def cost(b): return sum(abs(b[i] - b[j]) in (0, j - i) for j in range(8) for i in range(j))\n\
        now = [0] * 8\nfor step in range(3):\n    print(now)\n    \
        now = min((now[:r] + [c] + now[r + 1:] for r in range(8) for c in range(8)), key=cost)";
    let breadth_first = "n = 6\nat = [-1] * n\nfor row in range(n):\n    for col in range(n):\n        at[row] = col\nprint('No solution')";
    for (source, words) in [(climber, "Line 3:"), (breadth_first, "says that there is no solution")]
    {
        let finding = finding(source, false);
        assert!(finding.kind == Output && finding.message.contains(words), "{finding:?}");
    }
}

#[test]
fn a_wrong_step_that_cannot_cause_the_wrong_result_is_not_given_for_it() {
    let half = edited(IN_PLACE, "for col in range(n)", "for col in range(n if row else n // 2)");
    let finding = finding(&edited(&half, "\"Found\", rows", "sorted(rows)"), false);
    assert_eq!((finding.kind, finding.path), (Output, None), "{}", finding.message);
}

#[test]
fn a_crash_shows_what_its_traceback_would() {
    let source = "def draw(dial):\n    return '.'[dial]\ndef turn():\n    draw(3)\nturn()";
    let finding = finding(source, false);
    assert_eq!((finding.kind, finding.lines.iter().join(" ")), (Crashed, "2 4 5".into()));
    assert!(
        finding.message.ends_with("from line 4, `draw(3)`; from line 5, `turn()`."),
        "{finding:?}"
    );
}

#[test]
fn a_needless_test_of_the_row_is_not_the_mistake() {
    let source = "def fits(queens, row, col):
    if any(r == row for r, c in queens):
        return False
    if any(c == col for r, c in queens):
        return False
    if any(r - c == row - col for r, c in queens):
        return False
    if any(r + c == row + col + 99 for r, c in queens):
        return False
    return True
def go(queens, row, n):
    if row == n:
        print(queens)
    for col in range(n):
        if fits(queens, row, col):
            go(queens + [(row, col)], row + 1, n)
go([], 0, 6)";
    assert_eq!(finding(source, false).lines, [8]);
}

#[test]
fn a_test_is_not_said_to_refuse_what_its_else_does() {
    let source = "def go(queens, n):
    if len(queens) == n:
        return print(queens)
    for col in range(n):
        if not queens:
            go([col], n)
        else:
            if col not in queens and abs(col - queens[-1]) > 1:
                go(queens + [col], n)
go([], 6)";
    assert_eq!(finding(source, false).lines, [8]);
}

#[test]
fn a_recursive_walk_along_a_line_is_no_search() {
    let source = "n = 6
def is_clear(row, col):
    below = row + 1
    beside = col
    return below == n or is_clear(below, beside)
is_clear(0, 0)
print([0, 0, 0, 0, 0, 0])";
    let finding = finding(source, false);
    assert!(finding.path.is_none() && !finding.message.contains("stored"), "{finding:?}");
}

#[test]
fn a_right_test_is_not_blamed_for_meeting_a_queen_who_was_left_behind() {
    let source = "n = 6
grid = [[0] * n for _ in range(n)]
def is_free(row, col):
    for k in range(n):
        if grid[k][col] or grid[row][k]:
            return False
    for k in range(1, min(row, col) + 1):
        if grid[row - k][col - k]:
            return False
    for k in range(1, min(n - 1 - row, col) + 1):
        if grid[row + k][col - k]:
            return False
    return True
def go(row):
    for col in range(n):
        if is_free(row, col):
            grid[row][col] = 1
            if row + 1 == n:
                print(grid)
            else:
                go(row + 1)
                grid[row][col] = 0
go(0)";
    assert_eq!(finding(source, false).lines, [11]);
}

#[test]
fn a_greedy_program_is_told_that_it_never_backs_up() {
    let source = "n = 8
grid = [[0] * n for _ in range(n)]
placed = set()
for row in range(n):
    for col in range(n):
        if all(r != row and c != col and abs(r - row) != abs(c - col) for r, c in placed):
            grid[row][col] = 1
            placed.add((row, col))
for line in grid:
    print(*line)";
    let finding = finding(source, false);
    assert_eq!(
        (finding.kind, finding.path),
        (crate::check::debug::FindingKind::Skipped, Some(vec![1, 3, 5, 2, 8]))
    );
    assert!(
        finding.message.contains("no square of row 5 is safe. Your program never lifts a queen")
    );
}

#[test]
fn a_call_that_is_given_its_square_is_not_said_to_confuse_row_and_column() {
    let source = "n = 4
def solve(x, y, queens):
    if x == n and y == n:
        return False
    if len(queens) == n:
        return True
    for square in range(n * n):
        row, col = divmod(square, n)
        if all(r != row and c != col and abs(r - row) != abs(c - col) for r, c in queens):
            solve(row, col, queens + [(row, col)])
    return False
if not solve(0, 0, []):
    print('No solution')";
    let message = finding(source, false).message;
    assert!(!message.contains("taken from"), "{message}");
}

#[test]
fn what_an_earlier_loop_leaves_in_its_variable_is_no_queen() {
    let source = "n = 6
free = []
for i in range(n): free.append(True)
def go(row):
    for i in range(n):
        if free[i]:
            for j in range(n): free[j] = False
            go(row + 1)
go(0)
print(0)";
    assert_eq!(finding(source, true).path, Some(vec![1, 3]));
}

#[test]
fn a_slow_search_of_another_kind_is_not_said_to_be_endless() {
    let odometer = "n = 9
queens = [0] * n
def advance(row):
    for col in range(n):
        if queens[row] == col and col + 1 < n:
            queens[row] = col + 1
            return
    queens[row] = 0
    advance(row + 1)
while len(set(queens)) < n or any(abs(queens[a] - queens[b]) == b - a for b in range(n) for a in range(b)):
    advance(0)
print(queens)";
    let by_squares = "n = 9
def go(row, col, queens):
    if row == n:
        return
    next_row, next_col = divmod(row * n + col + 1, n)
    for more in ([(row, col)], []):
        go(next_row, next_col, queens + more)
go(0, 0, [])";
    for source in [odometer, by_squares] {
        let error = debug_within(&request(source, 9, false), 0.5).unwrap_err();
        assert!(error.message.contains("our limit"), "{error}");
    }
}

#[test]
fn a_search_by_chance_is_not_said_to_pass_over_a_square() {
    let source =
        edited(example("first_solution"), "col in range(n)", "col in random.sample(range(n), 1)");
    let source = format!("import random\nrandom.seed(1)\n{source}");
    assert_eq!(finding(&source, false).kind, Output);
}

#[test]
fn a_branch_that_ends_the_search_without_a_return_is_named_by_its_test() {
    let source = edited(
        APPENDS,
        "row == n:\n        return print(found)\n    for col in range(n):\n",
        "row == 4:\n        print(found)\n    else:\n      for col in range(n):\n",
    );
    assert_eq!(finding(&source, true).lines, [4]);
}

#[test]
fn a_search_that_is_run_again_does_not_stop_at_its_first_solution() {
    let source = format!("{}queens = [4, 2, 0, 5, 3, 1]\nprint(queens)", example("first_solution"));
    let finding = finding(&source, true);
    assert!(finding.kind == Output && finding.message.contains("2 missing"), "{finding:?}");
}

#[test]
fn calls_that_are_steps_and_not_levels_blame_no_test() {
    let source = "n = 6
def go(queens):
    for col in range(n):
        if len(set(queens)) < len(queens):
            queens.pop()
            return go(queens)
        queens.append(col)
        return go(queens)
go([])";
    assert_eq!(finding(source, false).kind, Crashed);
}

#[test]
fn the_random_start_of_a_local_search_is_no_wrong_step() {
    let source = "import random\nn = 6\nqueens = []\nfor col in (0, 2, 4, 4, 1, 3): queens.append(random.choice([col]))\nprint(queens)";
    assert_eq!(finding(source, false).kind, Output);
}

#[test]
fn a_helper_that_calls_itself_is_not_blamed_for_a_missing_solution() {
    let ending = "def slide(x, y):\n    for i in range(n):\n        \
        if x < n and i == 2 * x % 3: return slide(x + 1, y)\n\
        n = 6\nslide(0, 0)\nfor b in [(1, 3, 5, 0, 2, 4), (2, 5, 1, 4, 0, 3)]: print(b)";
    let diagnosis = debug(ending, 6, true).unwrap();
    assert_eq!((diagnosis.finding.unwrap().kind, diagnosis.recording), (Output, None));
}

#[test]
fn a_search_that_takes_any_free_square_is_not_read_as_going_by_rows() {
    let source = "n = 6
queens, closed = {}, [[0] * n for _ in range(n)]
def mark(r, c, change):
    for y in range(n):
        for x in range(n): closed[y][x] += change * (y == r or x == c or abs(y - r) == abs(x - c))
def free(): return [(y, x) for y in range(n) for x in range(n) if not closed[y][x]]
def solve(left):
    if left == 0: return True
    squares = free()
    for i in range(len(squares)):
        row, col = squares[i]
        mark(row, col, 1)
        queens[row] = col
        if solve(left - 1): return True
        mark(row, col, -1)
solve(n)
print([queens[y] for y in range(n)])";
    let diagnosis = debug(source, 6, false).unwrap();
    assert!(diagnosis.ok && diagnosis.warnings.is_empty(), "{diagnosis:?}");
}

#[test]
fn a_search_that_looks_ahead_is_not_blamed_for_a_square_that_leads_nowhere() {
    let source = "n = 6
def free(queens, row): return [c for c in range(n) if all(abs(q - c) not in (0, row - r) for r, q in enumerate(queens))]
def go(queens):
    if len(queens) == n - 1: return
    for col in range(n):
        if col in free(queens, len(queens)) and all(free(queens + [col], row) for row in range(len(queens) + 1, n)):
            go(queens + [col])
go([])";
    let finding = finding(source, true);
    assert_eq!(finding.lines, [4], "{finding:?}");
    let narrow =
        edited(&edited(source, "== n - 1", "== n"), "col in range(n)", "col in range(n - 1)");
    assert_eq!(super::finding(&narrow, true).lines, [5]);
}

#[test]
fn a_loop_that_runs_off_the_board_fails_although_its_lists_cannot_be_read() {
    let source = edited(GENERATOR, "x in range(n)", "x in range(n + 1)");
    assert_eq!(finding(&source, true).lines, [5]);
}

#[test]
fn a_crash_is_not_told_by_a_list_that_only_grows_like_a_board() {
    let source = "n = 6\nscores = []\nfor _ in range(n): scores.append(0)\nprint(1 / sum(scores))";
    assert!(finding(source, false).message.starts_with("Line 4 raised"));
}

#[test]
fn a_queen_who_is_stored_but_not_yet_tested_is_no_wrong_step() {
    let source = "n = 6
queens, tries = [], []
def go():
    tries.append(1 / (31 - len(tries)))
    if any(abs(q - queens[-1]) in (0, len(queens) - 1 - r) for r, q in enumerate(queens[:-1])): return
    for col in range(n):
        queens.append(col)
        go()
        queens.pop()
go()";
    assert_eq!(finding(source, true).kind, Crashed);
}
