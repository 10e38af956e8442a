//! The run that the element plays.

use super::{debug, edited, example};
use crate::board::notation::{Axis, Base, Terms};
use crate::board::{Puzzle, Square};
use crate::search::recorded::{Recording, StepKind};
use crate::search::{Search, Step, Strategy};
use std::collections::HashMap;

fn recording(source: &str, size: u32, all: bool) -> Recording {
    debug(source, size, all).unwrap().recording.unwrap()
}

/// The variables once `count` steps are made.
fn variables(recording: &Recording, count: usize) -> HashMap<&str, &str> {
    let changes = recording.steps[..count].iter().flat_map(|step| &step.changes);
    changes
        .map(|&(name, value)| {
            (&*recording.names[name as usize], &*recording.values[value as usize])
        })
        .collect()
}

#[test]
fn a_plain_solver_takes_the_steps_of_backtrack() {
    let mut search = Search::new(&Puzzle::new(6, &[], &[]).unwrap(), Strategy::Backtrack).unwrap();
    let wanted: Vec<_> = std::iter::from_fn(|| search.forward())
        .map(|step| match step {
            Step::Place(square) => (StepKind::Place, square),
            Step::Reject(square, _) => (StepKind::Reject, square),
            Step::Remove(square) => (StepKind::Remove, square),
        })
        .collect();
    for source in [
        example("all_solutions"),
        include_str!("solvers/from_one.py"),
        include_str!("solvers/late.py"),
        include_str!("solvers/generator.py"),
    ] {
        let steps: Vec<_> =
            recording(source, 6, true).steps.iter().map(|step| (step.kind, step.square)).collect();
        assert!(steps == wanted, "{source}");
    }
}

#[test]
fn steps_light_the_lines_that_make_them() {
    let recording = recording(example("first_solution"), 4, false);
    let lines: Vec<_> = recording.steps.iter().take(9).map(|step| step.line).collect();
    assert_eq!(lines, [15, 3, 5, 15, 3, 5, 5, 5, 18]);
    assert_eq!(recording.names, ["row", "col", "queens"]);
    assert_eq!(variables(&recording, 4)["queens"], "[0, 2]");
    assert_eq!(variables(&recording, 9)["queens"], "[0]");
    assert_eq!(recording.steps.last().unwrap().kind, StepKind::Place);
}

#[test]
fn grids_masks_and_sets_are_shown_as_such() {
    let grid = recording(include_str!("solvers/grid.py"), 6, false);
    assert_eq!(grid.terms, Terms { base: Base::Zero, by: Axis::Column });
    assert_eq!(grid.steps[1].square, Square::new(0, 1));
    assert!(variables(&grid, 1)["board"].starts_with("1 0 0 0 0 0\n0 0"));

    let masks = recording(include_str!("solvers/masks.py"), 6, true);
    assert!(masks.steps.iter().all(|step| step.kind != StepKind::Reject));
    assert_eq!(variables(&masks, 2)["spot"], "0b000100");

    let sets = recording(example("all_solutions"), 6, true);
    assert_eq!(variables(&sets, 4)["diffs"], "{-1, 0}");
}

#[test]
fn a_square_that_was_never_tried_gets_a_step_to_land_on() {
    let recording =
        recording(&edited(example("all_solutions"), "range(n)", "range(n - 1)"), 6, true);
    let note = recording.note.unwrap();
    let step = &recording.steps[note.step as usize - 1];
    assert_eq!((step.kind, step.square, note.line), (StepKind::Reject, Square::new(2, 5), 10));
}

#[test]
fn the_stored_form_is_json_that_cannot_end_its_script() {
    let stored = recording(&format!("{}# </script>", example("one_diagonal")), 4, false).to_json();
    assert!(stored.starts_with(r#"{"version":1,"size":4,"base":0,"by":"row","source":"def "#));
    assert!(stored.contains(r#""steps":[[0,1,1,15,0,1,1,1,2,2],[1,2,1,3,"#), "{stored}");
    assert!(stored.contains(
        r#""whole":true,"note":{"step":3,"line":15,"lines":[5],"variable":"","message":"With"#
    ));
    assert!(!stored.contains('<') && serde_json::from_str::<serde_json::Value>(&stored).is_ok());
}

#[test]
fn a_local_search_is_not_played_on_a_board_other_than_its_result() {
    let source = "import random
random.seed(3)
n = 6
def cost(b): return sum(abs(b[i] - b[j]) in (0, j - i) for j in range(n) for i in range(j))
best = [0] * n
for step in range(20):
    tried = best[:]
    tried[random.randrange(n)] = random.randrange(n)
    if cost(tried) < cost(best): best = tried
print(best)";
    let diagnosis = debug(source, 6, false).unwrap();
    assert!(!diagnosis.ok && diagnosis.recording.is_none(), "{:?}", diagnosis.summary);
}
