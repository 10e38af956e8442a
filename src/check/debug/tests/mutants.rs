//! Hundreds of small changes to right solvers. `mutants.py` makes them, and judges what each
//! returns.

use super::{debug_all, map_in_python, request, status};
use crate::check::debug::{Finding, FindingKind, diagnose_log};
use serde::Deserialize;
use serde_json::json;

/// `MUTATION_SEED=7 cargo test mutant` tries others.
const SEED: u64 = 1;
const MUTANTS_OF_A_STYLE: usize = 50;

#[derive(Deserialize)]
struct Mutant {
    change: String,
    line: u32,
    program: String,
    size: u32,
    all: bool,
    is_right: bool,
    /// What it prints with the line that makes a log: with its result, and perhaps without.
    logs: Vec<String>,
}

impl Mutant {
    /// Whether the first line to look at is a test that the change has left alone, along with the
    /// `return` or `continue` that it leads to. A crash is shown where it happens.
    fn has_right_test_blamed(&self, finding: &Finding) -> bool {
        let text = |line: u32| self.program.lines().nth(line as usize - 1).unwrap().trim();
        finding.lines.first().is_some_and(|&first| {
            let is_test =
                ["if ", "elif ", "return all"].iter().any(|start| text(first).starts_with(start));
            let is_changed =
                first == self.line || first + 1 == self.line && text(first).ends_with(':');
            is_test
                && !text(first).contains("go(")
                && !is_changed
                && finding.kind != FindingKind::Crashed
        })
    }
}

#[test]
fn no_broken_mutant_passes_no_right_one_fails_and_no_right_test_is_blamed() {
    let seed = std::env::var("MUTATION_SEED").map_or(SEED, |seed| seed.parse().unwrap());
    let question = json!([include_str!("solvers/mutable.py"), seed, MUTANTS_OF_A_STYLE]);
    let made = map_in_python(include_str!("mutants.py"), "make(*arguments)", &[question]).remove(0);
    let mutants: Vec<Mutant> = serde_json::from_value(made).unwrap();
    let requests: Vec<_> =
        mutants.iter().map(|mutant| request(&mutant.program, mutant.size, mutant.all)).collect();

    let mut wrong = Vec::new();
    let mut undecided = Vec::new();
    let mut verdicts = 0;
    for (mutant, outcome) in mutants.iter().zip(debug_all(&requests)) {
        let finding = outcome.as_ref().ok().and_then(|diagnosis| diagnosis.finding.as_ref());
        if let Some(finding) = finding.filter(|finding| mutant.has_right_test_blamed(finding)) {
            wrong.push(format!("{}, size {}: {finding:?}", mutant.change, mutant.size));
        }
        let logs = mutant
            .logs
            .iter()
            .map(|log| diagnose_log(log.as_bytes(), Some(mutant.size), mutant.all));
        for (form, outcome) in
            ["program", "log", "bare log"].iter().zip([outcome].into_iter().chain(logs))
        {
            let (code, said) = status(outcome);
            let case = format!("{form}, {}, size {}: {said}", mutant.change, mutant.size);
            verdicts += 1;
            if (code == 0) != mutant.is_right {
                wrong.push(case);
            } else if code == 2 {
                undecided.push(case);
            }
        }
    }
    let right = mutants.iter().filter(|mutant| mutant.is_right).count();
    println!(
        "{} mutants, {right} right; {verdicts} runs and logs, undecided: {undecided:#?}",
        mutants.len()
    );
    assert_eq!(wrong, [""; 0]);
    assert!(mutants.len() > 300 && right > 30 && 10 * undecided.len() < verdicts);
}
