use super::*;
use crate::board::Square;
use crate::testing::{known_answers, puzzle, random_puzzle, reference_solutions};

/// The sums of one shard, counted in slices of `fuel`.
fn sums(counting: Result<Counting, CountError>, fuel: u32) -> Vec<u128> {
    let mut counting = counting.unwrap();
    while !counting.advance(fuel) {}
    counting.sums().to_vec()
}

fn answer_on(instructions: InstructionSet, puzzle: &Puzzle, question: Question) -> Answer {
    let counting = Counting::new(puzzle, question, Shard::WHOLE).map(|c| c.using(instructions));
    question.answer(puzzle, &sums(counting, u32::MAX))
}

fn assert_agrees_with_reference(puzzle: &Puzzle) {
    let (size, solutions) = (usize::from(puzzle.size()), reference_solutions(puzzle));
    let mut through = vec![0; size * size];
    for (row, &col) in solutions.iter().flat_map(|solution| solution.columns().iter().enumerate()) {
        through[row * size + col as usize] += 1;
    }
    let expected = Answer { total: solutions.len() as u128, distinct: None, through };
    for set in InstructionSet::available() {
        let context = format!("{} on {puzzle:?}", set.name());
        assert_eq!(answer_on(set, puzzle, Question::Total).total, expected.total, "{context}");
        assert_eq!(answer_on(set, puzzle, Question::Through), expected, "{context}");
    }
}

fn assert_matches_known_answers(instructions: InstructionSet, largest: u8) {
    for known in known_answers().take(largest.into()) {
        let answer = answer_on(instructions, &puzzle(known.size, "", ""), Question::Distinct);
        let found = (Some(answer.total), answer.distinct);
        assert_eq!(found, (known.solutions, known.distinct), "{}", instructions.name());
    }
}

#[test]
fn every_instruction_set_matches_the_known_answers() {
    InstructionSet::available().for_each(|set| assert_matches_known_answers(set, 13));
}

#[test]
#[ignore = "takes seconds, even in a release build"]
fn matches_the_known_answers_to_18() {
    assert_matches_known_answers(InstructionSet::best(), 18);
}

#[test]
fn every_instruction_set_agrees_with_the_reference_on_small_puzzles() {
    let mut rng = fastrand::Rng::with_seed(1);
    for size in 1..=9 {
        assert_agrees_with_reference(&puzzle(size, "", ""));
        for most_pins in [0, 0, 1, 2, 4, 40] {
            assert_agrees_with_reference(&random_puzzle(&mut rng, size, most_pins));
        }
    }
}

#[test]
fn finds_the_published_facts() {
    assert_eq!(count(&puzzle(8, "b4 d5", "")), Ok(2));
    assert_eq!(count(&puzzle(8, "", "r3c3 r6c6 r6c7 r7c4")), Ok(65));
    assert_eq!(count(&puzzle(4, "2 4 1 3", "")), Ok(1));
    let through = answer_on(InstructionSet::best(), &puzzle(8, "", ""), Question::Through).through;
    assert_eq!(through[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
    assert_eq!(through[Square::new(3, 0).index(8)..][..8], [18, 8, 12, 8, 8, 12, 8, 18]);
}
