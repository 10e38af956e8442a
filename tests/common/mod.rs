//! Runs the `nqueens` command as a user would.

// Each test file is its own crate, and uses its own part of this.
#![allow(dead_code)]

use std::io::Write;
use std::process::{Command, Stdio};

/// What a finished run left behind.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The command with `args`, for tests that handle the pipes themselves.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the command with nothing on standard input.
pub fn nqueens(args: &[&str]) -> Run {
    nqueens_with_input(args, "")
}

/// Runs the command with `input` on standard input.
pub fn nqueens_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(args).spawn().expect("the command starts");
    let (mut stdin, input) = (child.stdin.take().expect("stdin is piped"), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may exit without reading it all, so a failed write is no fault.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().expect("the command ends")
    });
    Run {
        status: output.status.code().expect("no signal ended the command"),
        stdout: String::from_utf8(output.stdout).expect("standard output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("standard error is UTF-8"),
    }
}

impl Run {
    /// The standard output of a run that must have exited with 0.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:#?}");
        self.stdout
    }

    /// Asserts exit status 2, nothing on standard output, and a message that holds `cause`.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:#?}");
        assert!(self.stderr.contains(cause), "expected {cause:?} in {:?}", self.stderr);
    }
}
