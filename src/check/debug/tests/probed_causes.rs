//! The causes that are named, or rightly not named, in C, C++ and JavaScript.

use super::edited;
use super::languages::debug;
use crate::check::debug::EXAMPLES;
use crate::check::debug::FindingKind::{Attacked, Output};
use crate::check::debug::Language::{C, Cpp, JavaScript};
use itertools::Itertools;

#[test]
#[ignore = "needs node"]
fn a_grid_whose_rows_are_one_array_is_named() {
    let example = EXAMPLES
        .iter()
        .find(|example| (example.language, example.all) == (JavaScript, false))
        .unwrap();
    let source = edited(example.source, "Array.from({ length: n }, () => ", "Array(n).fill(");
    let finding = debug(JavaScript, &source, false).unwrap().finding.unwrap();
    assert_eq!((finding.lines, finding.variable.as_deref()), (vec![2], Some("board")));
}

#[test]
#[ignore = "needs gcc"]
fn a_grid_that_loses_a_queen_is_blamed_and_its_short_boards_are_no_other_size() {
    let diagnosis = debug(C, include_str!("solvers/erasing.c"), true).unwrap();
    let finding = diagnosis.finding.unwrap();
    assert_eq!(
        (diagnosis.size, finding.kind, finding.variable.as_deref()),
        (6, Attacked, Some("board")),
        "{finding:?}"
    );
    assert!(finding.lines.contains(&17), "{finding:?}");
}

#[test]
#[ignore = "needs gcc"]
fn what_a_helper_leaves_in_its_parameter_is_not_taken_for_the_queen() {
    let source = "int n = 8, closed[8][24];
void close_from(int row, int column) {
    if (row == n) return;
    closed[row][column] = 1;
    close_from(row + 1, column);
}
void fill(int row) {
    if (row == n) return;
    for (int i = 0; i < n; i++)
        if (!closed[row][i]) {
            close_from(row, i);
            close_from(row, i + 1);
            for (int j = 0; j < n; j++) closed[row][j] = 1;
        }
    fill(row + 1);
}
int main(void) { fill(0); }";
    let diagnosis = debug(C, source, false).unwrap();
    assert_eq!((diagnosis.finding.unwrap().kind, diagnosis.recording), (Output, None));
}

#[test]
#[ignore = "needs gcc"]
fn a_missing_return_is_the_first_line_to_look_at_if_its_value_is_used() {
    let with_main = |body: &str| {
        let source = format!(
            "#include <stdio.h>\nint solve(int n) {{\n  if (n < 0) return 1;\n}}\nint main(void) {{ int n = 6; {body} }}"
        );
        debug(C, &source, false).unwrap().finding.unwrap().lines
    };
    assert_eq!(with_main("printf(\"%d\", 0 * solve(n));"), [4]);
    assert!(with_main("solve(n); puts(\"0\");").is_empty());
}

#[test]
#[ignore = "needs gcc"]
fn a_scan_that_meets_its_own_queen_is_the_first_line_to_look_at() {
    let source = "int board[6][6];
int is_attacked(int row, int col) {
  for (int i = 0; i < 6; i++) {
    if (i <= row && board[row - i][col]) return 1;
    if (i <= row && i <= col && board[row - i][col - i]) return 1;
  }
  return 0;
}
void place(int row) {
  for (int col = 0; col < 6; col++) {
    board[row][col] = 1;
    if (row == 0 || !is_attacked(row, col)) {
      if (row < 5) place(row + 1);
    }
    board[row][col] = 0;
  }
}
int main(void) { place(0); }";
    assert_eq!(debug(C, source, true).unwrap().finding.unwrap().lines, [3, 4]);
}

#[test]
#[ignore = "needs g++"]
fn the_lines_that_set_a_grid_up_are_not_blamed_for_a_missing_undo() {
    let source = "#include <cstdlib>
int n = 6;
bool solve(int **grid, int row) {
  for (int col = 0; col < n; col++) {
    bool is_safe = true;
    for (int r = 0; r < row; r++)
      for (int c = 0; c < n; c++)
        if (grid[r][c] && (c == col || abs(c - col) == row - r)) is_safe = false;
    if (!is_safe) continue;
    grid[row][col] = 1;
    if (row + 1 == n || solve(grid, row + 1)) return true;
  }
  return false;
}
int main() {
  int **grid = new int *[n];
  for (int i = 0; i < n; i++)
    grid[i] = new int[n]();
  solve(grid, 0);
}";
    assert_eq!(debug(Cpp, source, false).unwrap().finding.unwrap().lines, [11, 10]);
}

#[test]
#[ignore = "needs gcc"]
fn a_shared_counter_that_only_scans_is_not_blamed() {
    let source = "#include <stdio.h>
int n = 6, j, x[6];
void slide(int k) {
  x[k]++;
  for (j = 0; j < k; j++)
    if (x[j] == x[k])
      slide(k);
}
int main(void) { for (int k = 0; k < n; k++) slide(k), printf(\"%d \", x[k]); }";
    let finding = debug(C, source, false).unwrap().finding.unwrap();
    assert!(!finding.message.contains("shares"), "{finding:?}");
}

#[test]
#[ignore = "needs node"]
fn a_search_that_chooses_whole_squares_is_not_read_as_one_by_rows() {
    let source = "const n = 6, queens = [];
function after(square) {
  for (let at = square.row * n + square.col + 1; at < n * n; at++) {
    const row = Math.floor(at / n), col = at % n;
    if (queens.every(([r, c]) => r != row && c != col && Math.abs(r - row) != Math.abs(c - col))) return { row, col };
  }
}
function place(left) {
  if (left == 0) return true;
  let next = after({ row: 0, col: -1 });
  while (next) {
    queens.push([next.row, next.col]);
    if (place(left - 1)) return true;
    queens.pop();
    next = after(next);
  }
}
place(n);
console.log(queens);";
    let diagnosis = debug(JavaScript, source, false).unwrap();
    assert!(diagnosis.ok && diagnosis.warnings.is_empty(), "{diagnosis:?}");
}

#[test]
#[ignore = "needs gcc"]
fn a_queen_who_is_kept_in_an_array_of_structs_is_stored() {
    let source = "struct { int row, col; } queens[6];
int safe(int row, int col) {
    for (int r = 0; r < row - 1; r++)
        if (queens[r].col == col || abs(queens[r].col - col) == row - r) return 0;
    return 1;
}
int solve(int row) {
    if (row == 6) return 1;
    for (int col = 0; col < 6; col++) {
        if (!safe(row, col)) continue;
        queens[row].col = col;
        if (solve(row + 1)) return 1;
    }
    return 0;
}
int main() { solve(0); for (int r = 0; r < 6; r++) printf(\"%d \", queens[r].col); }";
    let finding = debug(C, source, false).unwrap().finding.unwrap();
    assert!(!finding.message.contains("ever stored") && finding.lines.contains(&3), "{finding:?}");
}

#[test]
#[ignore = "needs gcc and g++"]
fn runs_that_are_seeded_by_the_clock_differ() {
    let source = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>
int main() { srand(time(0)); printf(\"1 3 0 2\\nLuck: %d\\n\", rand()); }";
    for language in [C, Cpp] {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        let logging = format!("fprintf(fopen({log:?}, \"a\"), \"%d\\n\", rand()); }}");
        let source = edited(source, " }", &logging);
        assert!(debug(language, &source, false).unwrap().ok);
        let numbers = std::fs::read_to_string(log).unwrap();
        assert!(numbers.lines().unique().count() > 10, "{numbers}");
    }
}
