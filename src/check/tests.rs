use super::*;
use crate::board::Square;
use crate::notation::write_squares;
use crate::read::Queen;
use crate::testing::{random_puzzle, reference_solutions};

const ALL: Options =
    Options { size: None, all: true, queens: "", blocked: "", largest_counted: 16 };

fn report(input: &str, options: Options) -> Report {
    check(input.as_bytes(), &options).unwrap()
}

/// What a textbook solver prints for size 8, given when it takes `(row, col)` to be attacked
/// by the queen of an earlier row.
fn solver_output(attacks: fn([i32; 2], [i32; 2]) -> bool) -> Vec<String> {
    let mut boards = vec![Vec::new()];
    for row in 0..8 {
        let extend = |board: &Vec<i32>| {
            let is_safe = |&col: &i32| !(0..).zip(board).any(|(r, &c)| attacks([r, c], [row, col]));
            (0..8).filter(is_safe).map(|col| [&board[..], &[col]].concat()).collect::<Vec<_>>()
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

#[test]
fn points_at_a_faulty_safety_test() {
    let no_abs = solver_output(|[r, c], [row, col]| c == col || col - c == row - r);
    assert_eq!(report(&no_abs.concat(), ALL).sentences()[0], "2,113 read, 92 valid; 8×8 has 92.");
    assert_eq!(patterns(&no_abs), [Pattern::OneLine { along: Along::Rising, is_telling: true }]);

    let no_diagonals = solver_output(|[_, c], [_, col]| c == col);
    assert_eq!(patterns(&no_diagonals), [Pattern::Diagonals { is_telling: true }]);

    let previous_row = solver_output(|a, b| a[1] == b[1] || b[0] - a[0] == 1 && attacks(a, b));
    assert_eq!(
        patterns(&previous_row),
        [Pattern::Diagonals { is_telling: false }, Pattern::NeverNeighbours]
    );

    let skips_the_first = solver_output(|a, b| a[0] > 0 && attacks(a, b));
    assert_eq!(patterns(&skips_the_first), [Pattern::OneRow { row: 0 }]);

    let stops_short = solver_output(|a, b| b[0] - a[0] > 1 && attacks(a, b));
    assert_eq!(patterns(&stops_short), [Pattern::OnlyNeighbours]);
}

#[test]
fn points_at_a_faulty_search() {
    let right = solver_output(attacks);
    assert!(report(&right.concat(), ALL).ok());
    assert_eq!(patterns(&right), []);
    assert_eq!(patterns(&[]), [Pattern::NothingFound]);
    assert_eq!(patterns(&right[..1]), [Pattern::OnlyOne]);
    assert_eq!(patterns(&right[..50]), [Pattern::StopsEarly]);
    assert_eq!(patterns(&right[4..]), [Pattern::FirstRowSkips { columns: 1 }]);
    assert_eq!(patterns(&[right.concat(), right.concat()]), [Pattern::EachRepeated { times: 2 }]);
    assert_eq!(patterns(&vec![right[91].clone(); 92]), [Pattern::AllTheSame]);

    let distinct = crate::list::Solutions::new(&Puzzle::plain(8).unwrap(), true).unwrap();
    let distinct: Vec<_> = distinct.map(|placement| format!("{placement}\n")).collect();
    assert_eq!(patterns(&distinct), [Pattern::OnePerClass]);
}

#[test]
fn points_at_a_faulty_board() {
    for (input, pattern) in [
        ("[[], []]", Pattern::AllTheSame),
        ("QQ..\n..QQ\nQ...\n..Q.", Pattern::TooManyQueens),
        ("1 3 0 -1\n2 0 3 -1", Pattern::RowLeftOut { row: 3 }),
        ("1 3 5 2\n3 5 2 4", Pattern::OnePastTheEdge),
    ] {
        assert_eq!(report(input, Options::default()).patterns, [pattern]);
    }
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
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let size = rng.u8(1..=80);
        let mut squares: Vec<_> =
            (0..rng.u8(1..12)).map(|_| Square::new(rng.u8(..size), rng.u8(..size))).collect();
        squares.sort();
        squares.dedup();
        let options = Options { size: Some(size.into()), largest_counted: 0, ..Options::default() };
        let report = report(&write_squares(squares.clone()), options);

        let faults = &report.board().unwrap().faults;
        let is_accused = |queen: Queen| {
            faults
                .iter()
                .any(|fault| matches!(*fault, Fault::Clash(a, b, _) if a == queen || b == queen))
        };
        let is_attacked = |square: &Square| squares.iter().any(|other| other.attacks(*square));
        assert!(squares.iter().all(|square| is_accused((*square).into()) == is_attacked(square)));
        assert_eq!(report.ok(), squares.len() == size.into() && !squares.iter().any(is_attacked));
    }
}

#[test]
fn finds_what_is_missing_and_repeated_as_the_reference_does() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..300 {
        let size = rng.u8(4..=8);
        let puzzle = random_puzzle(&mut rng, size, 1);
        let (mut given, missing): (Vec<_>, Vec<_>) =
            reference_solutions(&puzzle).into_iter().partition(|_| rng.u8(..10) > 0);
        let repeated = rng.usize(..=given.len().min(1));
        given.extend_from_within(..repeated);
        rng.shuffle(&mut given);

        let input: String = given.iter().map(|placement| format!("{placement}\n")).collect();
        let (queens, blocked) = (&write_squares(puzzle.pins()), &write_squares(puzzle.blocked()));
        let report = report(&input, Options { size: Some(size.into()), queens, blocked, ..ALL });
        assert_eq!(report.ok(), missing.is_empty() && repeated == 0);
        assert_eq!(report.repeated(), Some(repeated as u64));
        assert_eq!(report.missing(), Some(missing.len() as u64));
        assert_eq!(report.census.unwrap().missing, missing[..missing.len().min(EXAMPLES)]);
    }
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
