use super::EXAMPLES;
use super::*;
use crate::board::notation::{Axis, Base, Terms, write_squares};
use crate::board::{Placement, Puzzle, Square};
use crate::check::read::Queen;
use crate::testing::{cases, puzzles, reference_solutions, squares};
use proptest::collection::vec;
use proptest::prelude::*;

const ALL: Options = Options {
    size: None,
    all: true,
    total_suffices: false,
    last: false,
    queens: "",
    blocked: "",
    terms: Terms { base: Base::One, by: Axis::Row },
    largest_counted: 16,
};

fn report(input: &str, options: Options) -> Report {
    check(input.as_bytes(), &options).unwrap()
}

/// What a textbook solver prints for `size`, given when it takes `(row, col)` to be attacked by
/// the queen of an earlier row, and how many columns it tries.
fn solver_output(size: i32, columns: i32, attacks: fn([i32; 2], [i32; 2]) -> bool) -> Vec<String> {
    let mut boards = vec![Vec::new()];
    for row in 0..size {
        let extend = |board: &Vec<i32>| {
            let is_safe = |&col: &i32| !(0..).zip(board).any(|(r, &c)| attacks([r, c], [row, col]));
            (0..columns)
                .filter(is_safe)
                .map(|col| [&board[..], &[col]].concat())
                .collect::<Vec<_>>()
        };
        boards = boards.iter().flat_map(extend).collect();
    }
    boards.iter().map(|board| format!("{board:?}\n")).collect()
}

fn attacks([r, c]: [i32; 2], [row, col]: [i32; 2]) -> bool {
    c == col || (c - col).abs() == row - r
}

fn patterns(lines: &[String]) -> Vec<Pattern> {
    report(&lines.concat(), Options { size: Some(8), ..ALL }).patterns
}

fn cause(lines: &[String]) -> &'static str {
    let cause = |pattern| if let Pattern::Bug(cause) = pattern { Some(cause) } else { None };
    patterns(lines).into_iter().find_map(cause).unwrap_or("none")
}

#[test]
fn names_the_bug_that_prints_exactly_these_boards() {
    type Attacks = fn([i32; 2], [i32; 2]) -> bool;
    let bugs: [(Attacks, &str); 6] = [
        (|[r, c], [row, col]| c == col || col - c == row - r, "abs()"),
        (|[_, c], [_, col]| c == col, "does not test the diagonals"),
        (|a, b| a[1] == b[1] || b[0] - a[0] == 1 && attacks(a, b), "only the one before"),
        (|a, b| a[0] > 0 && attacks(a, b), "never reaches the first queen"),
        (|a, b| b[0] - a[0] > 1 && attacks(a, b), "one short of the queen"),
        (|a, b| attacks(a, b) && (a[1] > 0 || b[1] == 0), "short of the edge"),
    ];
    for (test, words) in bugs {
        let output = solver_output(8, 8, test);
        assert!(cause(&output).contains(words), "{words}: {}", cause(&output));
        // Part of that list could come from another bug, or from a local search on its way.
        assert_eq!([cause(&output[..1]), cause(&output[1..])], ["none"; 2], "{words}");
    }
    for size in [4, 5] {
        let untested = solver_output(size, size, |_, _| false).concat();
        let sentences = report(&untested, Options::default()).sentences().concat();
        assert!(sentences.contains("never refuses a square"), "{sentences}");
    }
    assert!(cause(&solver_output(8, 9, attacks)).contains("one past the edge"));
    assert!(cause(&solver_output(7, 8, attacks)).contains("one queen too soon"));
}

#[test]
fn names_the_bug_of_a_search_by_column_too() {
    let draw = |list: &String| {
        let rows: Vec<_> = list.matches(char::is_numeric).map(|row| row.parse().unwrap()).collect();
        let line = |row: u8| {
            rows.iter().map(|&at: &u8| if at == row { 'Q' } else { '.' }).collect::<String>()
        };
        (0..8).map(|row| line(row) + "\n").collect::<String>() + "\n"
    };
    let grids: Vec<_> =
        solver_output(8, 8, |a, b| a[0] > 0 && attacks(a, b)).iter().map(draw).collect();
    assert!(cause(&grids).contains("never reaches the first queen"));
}

#[test]
fn says_what_the_missing_or_repeated_solutions_share() {
    let right = solver_output(8, 8, attacks);
    assert!(report(&right.concat(), ALL).ok());
    assert_eq!(patterns(&right), []);
    assert_eq!(patterns(&[]), [Pattern::NothingFound]);
    assert_eq!(patterns(&right[..1]), [Pattern::OnlyOne]);
    assert_eq!(patterns(&right[..50]), [Pattern::StopsEarly]);
    assert_eq!(patterns(&right[4..]), [Pattern::FirstRowSkips { columns: 1 }]);
    assert_eq!(patterns(&[right.concat(), right.concat()]), [Pattern::EachRepeated { times: 2 }]);
    assert_eq!(
        patterns(&vec![right[91].clone(); 92]),
        [Pattern::AllTheSame { is_uncopied: false }]
    );
    let last_tried = patterns(&vec!["8 8 8 8 8 8 8 8\n".into(); 92]);
    assert!(last_tried.contains(&Pattern::AllTheSame { is_uncopied: true }));
    assert_eq!(patterns(&vec![right[91].clone(); 3]), [Pattern::AllTheSame { is_uncopied: false }]);

    let distinct = crate::solve::list::Solutions::new(&Puzzle::plain(8).unwrap(), true).unwrap();
    let distinct: Vec<_> = distinct.map(|placement| format!("{placement}\n")).collect();
    assert_eq!(patterns(&distinct), [Pattern::OnePerClass]);

    let earlier = solver_output(5, 5, attacks).concat();
    assert_eq!(
        patterns(&[earlier.clone(), right.concat()]),
        [Pattern::OtherSize { come_first: true }]
    );
    assert_eq!(patterns(&[right.concat(), earlier]), [Pattern::OtherSize { come_first: false }]);
}

#[test]
fn offers_a_cause_only_on_evidence() {
    let overfull = "QQ..\n..QQ\nQ...\n..Q.\n\n";
    for (input, patterns) in [
        ("[[], []]", &[Pattern::AllTheSame { is_uncopied: true }][..]),
        ("1 2 3 4 5 6 7 8", &[]),
        ("1 1 1 1", &[]),
        (overfull, &[]),
        (
            &format!("{overfull}QQQ.\n..QQ\nQ...\n..Q."),
            &[Pattern::TooManyQueens { only_grow: true }],
        ),
        (
            &format!("{overfull}Q.QQ\n..QQ\nQ...\n..Q."),
            &[Pattern::TooManyQueens { only_grow: false }],
        ),
        ("0 2 4 6 1 3 5", &[]),
        ("0 3 1 4 2", &[]),
        ("0 1 5 8 6 3 7 2 4", &[Pattern::UnusedSlot { size: 8 }]),
        ("-1 2 4 1 3", &[Pattern::UnusedSlot { size: 4 }]),
        ("1 1 1 1\n2 4 1 3", &[Pattern::OnlyTheLast]),
        // A pass comes with no bug.
        ("2 4 1 3\n2 4 1 3", &[]),
    ] {
        assert_eq!(report(input, Options::default()).patterns, patterns, "{input}");
    }
}

#[test]
fn a_solution_given_again_in_another_form_is_no_repeat() {
    let report = report("2 4 1 3\n3 1 4 2\nThe first:\n.Q..\n...Q\nQ...\n..Q.", ALL);
    assert_eq!((report.ok(), report.read), (true, 2));
}

#[test]
fn counts_the_attacking_pairs_as_the_textbook_does() {
    let report = report("5 6 7 4 5 6 7 6", Options::default());
    assert!(report.sentences()[1].ends_with("It has 17 attacking pairs."));
}

#[test]
fn does_not_call_unread_text_an_empty_list() {
    let on_four = Options { size: Some(4), ..ALL };
    for input in [
        "b d a c\nc a d b",
        "Empty Queen Empty\nQueen Empty Empty",
        "two 2, four 4; one 1 three 3",
        "[I@1b6d3586",
    ] {
        assert!(check(input.as_bytes(), &on_four).is_err(), "{input}");
    }
    let silent = "$ ./queens\nEnter n: 4\nNo solution.\nProcess returned 0 (0x0)   time : 0.031 s";
    assert_eq!(report(silent, on_four).patterns, [Pattern::NothingFound]);
}

#[test]
fn names_each_kind_of_fault() {
    let on_four = Options { size: Some(4), ..Options::default() };
    for (input, options, sentence) in [
        ("[[]]", on_four, "there is no queen"),
        ("2 4 1", on_four, "it has 3 rows, not 4"),
        ("2 4 1 -1", on_four, "row 4 has no queen"),
        ("2 4 1 7", on_four, "r4c7 is off the board"),
        ("r2c2", on_four, "3 rows have no queen, the first being row 1"),
        ("b4 d3 a2 c1 c1", on_four, "r4c3 is named twice"),
        ("2 4 1 3", Options { blocked: "a2", ..on_four }, "r3c1 is a blocked square"),
        ("2 4 1 3", Options { queens: "r1c3", ..on_four }, "the pinned queen at r1c3 is not there"),
    ] {
        let report = report(input, options);
        assert_eq!((report.ok(), &report.sentences()[1]), (false, &format!("Line 1: {sentence}.")));
    }
}

#[test]
fn agrees_with_comparing_every_pair() {
    let boards = (1..=80u8).prop_flat_map(|size| (Just(size), vec(squares(size), 1..12)));
    proptest!(cases(3000), |((size, mut squares) in boards)| {
        squares.sort();
        squares.dedup();
        let options = Options { size: Some(size.into()), largest_counted: 0, ..Options::default() };
        let report = report(&write_squares(squares.clone()), options);

        let faults = &report.board().unwrap().faults;
        let is_accused = |queen: Queen| {
            faults
                .listed
                .iter()
                .any(|fault| matches!(*fault, Fault::Clash(a, b, _) if a == queen || b == queen))
        };
        let is_attacked = |square: &Square| squares.iter().any(|other| other.attacks(*square));
        let is_whole = faults.listed.len() < 20;
        assert!(!is_whole || squares.iter().all(|square| is_accused((*square).into()) == is_attacked(square)));
        let attackers = |a: &Square| squares.iter().filter(|b| b.attacks(*a)).count() as u64;
        assert_eq!(2 * faults.attacking_pairs(), squares.iter().map(attackers).sum::<u64>());
        assert_eq!(
            report.ok(),
            squares.len() == usize::from(size) && !squares.iter().any(is_attacked)
        );
    });
}

/// A puzzle, and about nine in ten of its solutions in any order, perhaps with one repeated.
fn flawed_lists() -> impl Strategy<Value = (Puzzle, Vec<Placement>)> {
    puzzles(4..=8, 1).prop_flat_map(|puzzle| {
        let all = reference_solutions(&puzzle);
        let dropped = vec(prop::bool::weighted(0.1), all.len());
        let given = (dropped, 0..=1usize).prop_map(move |(dropped, repeats)| {
            let kept = all.iter().zip(dropped).filter(|(_, is_dropped)| !is_dropped);
            let kept = kept.map(|(solution, _)| solution.clone());
            kept.clone().chain(kept.take(repeats)).collect::<Vec<_>>()
        });
        (Just(puzzle), given.prop_shuffle())
    })
}

#[test]
fn finds_what_is_missing_and_repeated_as_the_reference_does() {
    proptest!(cases(300), |((puzzle, given) in flawed_lists())| {
            let (found, missing): (Vec<_>, Vec<_>) =
                reference_solutions(&puzzle).into_iter().partition(|solution| given.contains(solution));
    let size = puzzle.size();
    let repeated = given.len() - found.len();

            let input: String = given.iter().map(|placement| format!("{placement}\n")).collect();
            let input = if given.is_empty() { "No solution".into() } else { input };
    let queens = &write_squares(puzzle.pins());
    let blocked = &write_squares(puzzle.blocked());
            let report = report(&input, Options { size: Some(size.into()), queens, blocked, ..ALL });
            assert_eq!(report.ok(), missing.is_empty() && repeated == 0);
            assert_eq!(report.repeated(), Some(repeated as u64));
            assert_eq!(report.missing(), Some(missing.len() as u64));
            assert_eq!(report.coverage.unwrap().missing, missing[..missing.len().min(EXAMPLES)]);
        });
}

#[test]
fn admits_what_it_did_not_count() {
    let uncounted = Options { largest_counted: 3, ..ALL };
    let report_of_both = report("2 4 1 3\n3 1 4 2", uncounted);
    assert_eq!((report_of_both.verdict(), report_of_both.total()), (Verdict::Undecided, None));
    assert!(!report_of_both.ok());
    assert_eq!(report("2 4 1 3\n2 4 1 3", uncounted).verdict(), Verdict::Fail);
}

#[test]
fn a_stray_coordinate_costs_no_memory() {
    let report = report("r1c2000000000 r2c1", Options::default());
    assert_eq!((report.size, report.ok()), (2_000_000_000, false));
    assert!(report.to_json().len() < 20_000);
}

/// The verdict on `input`, where `None` is a refusal.
fn verdict(input: &str, options: Options) -> Option<Verdict> {
    check(input.as_bytes(), &options).ok().map(|report| report.verdict())
}

#[test]
fn totals_and_denials_are_claims() {
    use Verdict::{Fail, Pass, Undecided};
    let one = Options::default();
    let sized = |size, options| Options { size: Some(size), ..options };
    for (input, options, wanted) in [
        ("2413\n3142\nTotal: 2", ALL, Some(Pass)),
        ("2413\n3142\n2", ALL, Some(Pass)),
        ("2413\n3142\nTotal: 0", ALL, Some(Fail)),
        ("2413\n3142\nNo solution", one, Some(Fail)),
        ("2413\nTotal: 2", ALL, Some(Fail)),
        ("1 3 5 2 4\nSolutions found: 1", one, Some(Pass)),
        ("1 3 5 2 4\nSolutions found: 3", one, Some(Fail)),
        ("1 3 5 2 4\ncount = 3", one, Some(Undecided)),
        ("count = 0\n2 4 1 3\ncount = 1\n3 1 4 2", ALL, Some(Pass)),
        ("Number of solutions:\n3\n2 4 1 3\n3 1 4 2", ALL, Some(Fail)),
        ("No solution\n1 2 3 4\n2 4 1 3", Options { last: true, ..one }, Some(Pass)),
        ("92", sized(8, ALL), Some(Pass)),
        ("12 distinct solutions", sized(8, ALL), Some(Pass)),
        ("2680", sized(11, ALL), Some(Pass)),
        ("14,200", sized(12, one), Some(Pass)),
        ("6 4", sized(6, ALL), Some(Pass)),
        ("#1 92", sized(8, ALL), Some(Pass)),
        ("for n=8 -> 91", one, Some(Fail)),
        ("93", sized(8, one), Some(Fail)),
        ("2", Options { queens: "b4 d5", ..sized(8, ALL) }, Some(Pass)),
        ("8-Queens has 92 solutions", one, Some(Pass)),
        ("8-Queens has 92 solutions", sized(6, one), Some(Undecided)),
        ("N = 4\nSolutions: 2\nN = 5\nSolutions: 10", one, Some(Pass)),
        ("N = 4\nSolutions: 3\nN = 5\nSolutions: 10", one, Some(Fail)),
        ("N  Solutions  Time (s)\n----\n4  2  0.01\n5  10  0.02\n6  4  0.03", one, Some(Pass)),
        ("Solutions for N Queens\n2 4 1 3\n3 1 4 2", ALL, Some(Pass)),
        ("n,solutions\n4,2\n5,9\n6,4", one, Some(Fail)),
        ("Symmetric solutions: 4\nTotal solutions: 92", sized(8, ALL), Some(Pass)),
        ("2 4 1 3\nSymmetric solutions: 4", one, Some(Undecided)),
        ("2 4 1 3\nCould not place all the queens", one, Some(Undecided)),
        ("Total: 7", sized(20, one), Some(Undecided)),
        ("No solution", sized(20, one), Some(Fail)),
        ("No solution", sized(3, one), Some(Pass)),
        ("", sized(3, ALL), None),
        ("Lab 2: N-Queens", sized(4, one), None),
        ("92", one, None),
        ("10", one, None),
        ("2680", one, None),
    ] {
        assert_eq!(verdict(input, options), wanted, "{input:?}");
    }
}

#[test]
fn ordinary_output_is_read() {
    let grid = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n";
    let large = crate::construct(120).unwrap();
    let one_to_a_line = large.columns().iter().map(|col| format!("{}\n", col + 1)).collect();
    for input in [
        "0 1 Q 1\nQ 1 1 3\n0 1 1 Q\n0 Q 2 1".into(),
        "0 1 -1 -1\n-1 0 0 1\n1 -1 -1 -1\n0 -1 1 -1".into(),
        "0[0, 1, 0, 0]\n1[0, 0, 0, 1]\n2[1, 0, 0, 0]\n3[0, 0, 1, 0]".into(),
        "a2b4c6d1e3f5\na3b6c2d5e1f4".into(),
        "Solution,Q1,Q2,Q3,Q4\n1,2,4,1,3\n2,3,1,4,2".into(),
        "['01', '13', '20', '32']".into(),
        "([[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]], True)".into(),
        format!("Answer 0 at 0.0000 s\n{grid}"),
        format!("Solution 100\n{grid}Solution 101\n{grid}"),
        format!("-----SOLN 1-----\n{grid}"),
        format!("-------- 1\n{grid}-------- 2\n{grid}"),
        format!("1 -\n{grid}2 -\n{grid}"),
        one_to_a_line,
    ] {
        assert_eq!(verdict(&input, Options::default()), Some(Verdict::Pass), "{input}");
    }
    // 100, 101 and 110 follow one another, and are no grid.
    let mut columns = (1..=120).collect::<Vec<_>>();
    columns.swap(101, 109);
    let neighbours: String = columns.iter().map(|col| format!("{col}\n")).collect();
    assert_eq!(report(&neighbours, Options::default()).size, 120);

    let unset = "32765 1 0 21907\n0 4198400 0 1\n1 0 32765 0\n21907 0 1 0";
    let error = check(unset.as_bytes(), &Options::default()).unwrap_err();
    assert!(error.to_string().contains("is every square set to 0"), "{error}");
}

#[test]
fn a_grid_of_bits_with_all_its_queens_in_one_row_is_one_board() {
    let report = check(&b"0 0 0 0\n1 1 1 1\n0 0 0 0\n0 0 0 0\n"[..], &Options::default()).unwrap();
    assert_eq!((report.read, report.valid), (1, 0));
}

#[test]
fn a_labelled_number_with_as_many_digits_as_the_board_has_rows_is_no_board() {
    for label in ["Student ID", "Steps", "Recursive calls"] {
        let text = format!("2 4 1 3\n{label}: 2041\n");
        assert!(check(text.as_bytes(), &Options::default()).unwrap().ok(), "{label}");
    }
}

#[test]
fn headings_that_count_the_solutions_are_no_total() {
    let passes = |text: &str| check(text.as_bytes(), &Options::default()).unwrap().ok();
    assert!(passes("1 solution\n1 3 5 2 4\n2 solution\n1 4 2 5 3\n3 solution\n2 4 1 3 5\n"));
    assert!(!passes("1 solution\n1 3 5 2 4\n1 4 2 5 3\n2 4 1 3 5\n"));
}

#[test]
fn a_size_that_has_had_its_result_does_not_head_the_next() {
    let passes = |text: &str| {
        check(text.as_bytes(), &Options { size: Some(6), ..Options::default() }).unwrap().ok()
    };
    let tests = "n = 2: No solution\nn = 3: No solution\n";
    assert!(passes(&format!("{tests}Total solutions: 4\n")));
    assert!(!passes(&format!("{tests}Total solutions: 0\n")));
    assert!(passes(
        "n = 5: 10 solutions\n2 distinct solutions\nn = 7: 40 solutions\n6 distinct solutions\n2 4 6 1 3 5\n"
    ));
}

#[test]
fn the_number_of_all_boards_is_a_total_although_it_looks_like_a_board() {
    let read = |input, size| report(input, Options { size: Some(size), ..ALL }).read;
    assert_eq!([read("16777216", 8), read("387420489", 9), read("16777215", 8)], [0, 0, 1]);
}
