//! Judging somebody's own program, and finding where it first goes wrong. There are four stages.
//!
//! 1. **Run.** A `session` asks the command or the page for each `attempt`. Python is run by the
//!    package in `recorder/`, and C, C++, Java and JavaScript with `probes`. For another language,
//!    the user supplies a `log` instead.
//! 2. **Read.** `claims` reads what it printed and returned, for the `size` that it was given or
//!    declares, and leaves out what the run shows to be `progress`.
//! 3. **Judge.** `verdict` puts those claims, and nothing else, to the checker's `judge`. A failure
//!    is withheld where the claims are in `doubt`, or may come of our `guess` at its entry.
//! 4. **Explain.** `follow` makes a `run` of the trace. If that fits the claims, `explain` picks a
//!    `mistake` or the first `departure` from backtracking, a variable to `blame` and the lines
//!    that are `suspect`. `replay` makes the run into a recording.
//!
//! `examine` runs stages 2 to 4 for a program, and `log` runs them for a log.

mod attempt;
mod blame;
mod claims;
mod conclusion;
mod content;
mod departure;
mod diagnosis;
mod doubt;
mod examine;
mod explain;
mod follow;
mod guess;
mod language;
mod log;
mod mistake;
mod notebook;
mod output;
mod probes;
mod progress;
mod replay;
mod run;
mod samples;
mod session;
mod size;
mod source;
mod stop;
mod suspect;
mod trace;
mod value;
mod variables;
mod verdict;
mod wording;

pub use attempt::{Attempt, Ending, Execution, RECORDER, Request};
pub use content::Content;
pub use diagnosis::{DebugError, Diagnosis, Finding, FindingKind};
pub use language::{Language, Recognised};
pub use log::{MAX_LOG_BYTES, diagnose_log};
pub use notebook::code_of_notebook;
pub use output::without_notes;
pub use probes::{
    C_RUNTIME, Copies, JAVA_RUNTIME, JAVASCRIPT_RUNTIME, NODE_LAUNCHER, SyntaxNode, lacks_input,
    text_to_parse,
};
pub use samples::{EXAMPLES, PRINT_LINES};
pub use session::{Next, Session};

#[cfg(all(test, feature = "python-tests"))]
mod tests;
