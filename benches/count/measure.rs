//! Timing things, and watching the command's memory.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The least seconds of `runs` runs: other work on the machine can only add time.
pub fn seconds<T>(runs: u32, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let started = Instant::now();
        std::hint::black_box(work());
        started.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

fn nqueens(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nqueens"));
    command.args(args.split(' ')).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// The seconds that `nqueens ARGS > /dev/null` takes, start-up included.
pub fn command_seconds(runs: u32, args: &str) -> f64 {
    seconds(runs, || assert!(nqueens(args).status().expect("the command starts").success()))
}

/// The most megabytes that an endless `nqueens ARGS` holds in its first second. Linux only.
pub fn peak_megabytes(args: &str) -> Option<f64> {
    let mut child = nqueens(args).spawn().expect("the command starts");
    std::thread::sleep(Duration::from_secs(1));
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
    child.kill().and_then(|()| child.wait()).expect("the command ends");
    let status = status.ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
