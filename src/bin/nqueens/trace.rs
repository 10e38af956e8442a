use crate::failure::{Failure, Outcome};
use crate::puzzle_args::PuzzleArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: Args) -> Outcome {
    args.puzzle.puzzle(32)?;
    Err(Failure::usage("trace is not built yet"))
}
