use crate::failure::{Failure, Outcome};
use crate::puzzle_args::PuzzleArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Outcome {
    args.puzzle.puzzle(32)?;
    Err(Failure::usage("list is not built yet"))
}

pub fn classic_dialogue() -> Outcome {
    Err(Failure::usage("list is not built yet"))
}
