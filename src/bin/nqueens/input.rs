//! Reading a file, or standard input.

use crate::failure::Failure;
use n_queens::read::{Cause, MAX_INPUT};
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

/// The bytes at `path`, where `-` is standard input.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if path == Path::new("-") { read_stdin() } else { read_file(path) };
    bytes.map_err(|error| Failure::usage(format!("cannot read {}: {error}", name(path))))
}

/// What a message calls the input.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        writeln!(io::stderr(), "Type or paste the text, then press {end} on a line of its own.")?;
    }
    read_within_limit(io::stdin().lock())
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_INPUT as u64 {
        return Err(too_long());
    }
    read_within_limit(file)
}

/// Stops at the limit, so that an endless pipe is refused too.
fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_INPUT { Err(too_long()) } else { Ok(bytes) }
}

fn too_long() -> io::Error {
    io::Error::other(Cause::TooLong.to_string())
}
