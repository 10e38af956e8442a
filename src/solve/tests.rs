use super::*;
use crate::board::Square;
use crate::testing::{puzzle, random_puzzle, reference_solutions};

fn is_solution(placement: &Placement) -> bool {
    let columns = placement.columns();
    let apart =
        |a: usize, b: usize| ![0, b - a].contains(&(columns[a].abs_diff(columns[b]) as usize));
    columns.iter().all(|&col| (col as usize) < columns.len())
        && (0..columns.len()).all(|b| (0..b).all(|a| apart(a, b)))
}

fn solves(placement: &Placement, puzzle: &Puzzle) -> bool {
    let is_open = |(row, &col): (u8, &u32)| puzzle.open_columns(row) >> col & 1 == 1;
    placement.columns().len() == puzzle.size().into()
        && is_solution(placement)
        && (0..).zip(placement.columns()).all(is_open)
}

/// The answer, which must come within `fuel`: a bound on work that no clock can upset.
#[track_caller]
fn decide(puzzle: &Puzzle, fuel: u32) -> Option<Placement> {
    let Poll::Ready(answer) = Solver::new(puzzle).poll(fuel) else {
        panic!("undecided: {puzzle:?}")
    };
    assert!(answer.as_ref().is_none_or(|placement| solves(placement, puzzle)), "{puzzle:?}");
    answer
}

fn blocking(size: u8, mut is_blocked: impl FnMut(Square) -> bool) -> Puzzle {
    let blocked: Vec<_> = Square::all(size).filter(|&square| is_blocked(square)).collect();
    Puzzle::new(size, &[], &blocked).unwrap()
}

#[test]
fn constructs_a_solution_of_every_size_that_has_one() {
    for size in 0..400 {
        match construct(size) {
            Some(found) => assert!(found.columns().len() == size as usize && is_solution(&found)),
            None => assert!([0, 2, 3].contains(&size)),
        }
    }
}

#[test]
fn agrees_with_the_reference() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..1500 {
        let size = rng.u8(1..=9);
        let puzzle = random_puzzle(&mut rng, size, 3);
        assert_eq!(decide(&puzzle, 100_000).is_none(), reference_solutions(&puzzle).is_empty());
    }
}

#[test]
fn agrees_with_the_reference_on_boards_hard_enough_to_start_over() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut solvable = 0;
    for _ in 0..200 {
        let puzzle = blocking(13, |_| rng.u8(0..100) < 55);
        let found = decide(&puzzle, 100_000);
        assert_eq!(found.is_none(), reference_solutions(&puzzle).is_empty(), "{puzzle:?}");
        solvable += usize::from(found.is_some());
    }
    assert!((20..180).contains(&solvable), "both answers are tested: {solvable}");
}

#[test]
fn large_boards_with_pins_have_no_heavy_tail() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..600 {
        let size = rng.u8(20..=64);
        decide(&random_puzzle(&mut rng, size, 3 * size), 100_000);
    }
}

#[test]
fn finds_a_solution_hidden_among_blocked_squares() {
    let mut rng = fastrand::Rng::with_seed(4);
    for size in 24..=32 {
        let hidden = construct(size.into()).unwrap();
        let is_hidden = |s: Square| hidden.columns()[usize::from(s.row)] == s.col.into();
        let puzzle = blocking(size, |square| !is_hidden(square) && rng.u8(0..100) < 78);
        assert!(decide(&puzzle, 2_000_000).is_some());
    }
}

#[test]
fn sees_that_there_are_too_few_lines() {
    for size in [28, 45, 64] {
        assert_eq!(decide(&blocking(size, Square::is_dark), 10_000), None);
        let half = size / 2;
        assert_eq!(decide(&blocking(size, |s| s.row <= half && s.col >= half), 100_000), None);
    }
}

#[test]
fn finds_a_small_contradiction_in_a_large_board() {
    // The four bottom rows are confined to a 4×4 corner, less one square of each of its solutions.
    let puzzle = blocking(40, |s| s.row >= 36 && (s.col >= 4 || s.row == 36 && s.col % 3 != 0));
    assert_eq!(decide(&puzzle, 10_000), None);
}

#[test]
fn the_answer_does_not_depend_on_the_slices_and_is_repeated() {
    let hopeless = blocking(20, Square::is_dark);
    for puzzle in [puzzle(30, "r1c1 r9c4", "r2c3"), puzzle(6, "r1c1", ""), hopeless] {
        let mut solver = Solver::new(&puzzle);
        while solver.poll(1).is_pending() {}
        assert_eq!(solver.poll(1), Poll::Ready(solve(&puzzle)));
    }
}
