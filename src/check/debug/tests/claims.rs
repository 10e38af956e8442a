//! The verdict comes from what a program claims, and from nothing else.

use super::{EACH, after_boards, assert_statuses, debug, edited, example, status};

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
            case("print([1, 3, 5, 0, 2, 4])\nprint('num =', 4)", 2, "may be their total"),
            case("print([1, 3, 5, 0, 2, 4])\nprint('num =', 3)", 1, "3 missing"),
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
fn silence_fails_only_a_search_that_was_run() {
    let unused = after_boards("board = [[0] * 6 for _ in range(6)]\nif not board: boards(6)");
    let unprinted = after_boards("found = [*boards(6)]");
    assert_statuses(&[(unused, 2, "--call"), (unprinted, 1, "reported none")], true);
}
