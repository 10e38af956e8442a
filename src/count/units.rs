//! A count's list of work units, as [`Shard`] defines it.

use super::Shard;
use super::border::Candidates;
use super::job::Job;
use super::prefixes::Prefixes;
use crate::board::Puzzle;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::Poll;

/// Part of the definition of a shard: it may never change.
const ENOUGH_PREFIXES: u32 = 20_000;
/// The fuel that looking at one border costs.
const BORDER_FUEL: u32 = 8;

/// The units of one shard. Clones deal from the same pack, so each unit goes to just one of them.
#[derive(Clone)]
pub struct Units {
    source: Source,
    dealer: Dealer,
}

#[derive(Clone)]
enum Source {
    Borders { candidates: Candidates, next: u32 },
    Prefixes(Box<(Job, Prefixes)>),
}

pub enum Unit<'a> {
    /// A whole job.
    Border(Job),
    /// The part of the puzzle's only job that starts with these queens.
    Prefix(&'a Job, &'a [u32]),
}

#[derive(Clone)]
struct Dealer {
    shard: Shard,
    /// How many of the shard's units have been claimed, by any clone.
    claimed: Arc<AtomicU32>,
    /// The unit that this clone has claimed and not yet reached.
    wanted: Option<u64>,
    seen: u64,
}

impl Dealer {
    /// Whether the next unit of the list is this clone's to count.
    fn takes_next(&mut self) -> bool {
        let claim = || self.shard.unit(self.claimed.fetch_add(1, Ordering::Relaxed));
        let wanted = self.wanted.unwrap_or_else(claim);
        let taken = wanted == self.seen;
        self.wanted = (!taken).then_some(wanted);
        self.seen += 1;
        taken
    }
}

impl Units {
    pub fn new(puzzle: &Puzzle, shard: Shard) -> Self {
        let source = if puzzle.is_plain() {
            Source::Borders { candidates: Candidates::new(puzzle.size()), next: 0 }
        } else {
            let job = Job::of_puzzle(puzzle);
            let prefixes = Prefixes::new(&job, prefix_depth(&job));
            Source::Prefixes(Box::new((job, prefixes)))
        };
        Self { source, dealer: Dealer { shard, claimed: Arc::default(), wanted: None, seen: 0 } }
    }

    /// Looks at the next unit of the list. It is pending when there is none for this clone yet.
    pub fn poll(&mut self, fuel: &mut u32) -> Poll<Option<Unit<'_>>> {
        match &mut self.source {
            Source::Borders { candidates, next } => {
                let Some(border) = candidates.get(*next) else { return Poll::Ready(None) };
                *next += 1;
                *fuel = fuel.saturating_sub(BORDER_FUEL);
                match border.class_size() {
                    Some(class_size) if self.dealer.takes_next() => {
                        Poll::Ready(Some(Unit::Border(border.job(class_size))))
                    }
                    _ => Poll::Pending,
                }
            }
            Source::Prefixes(search) => {
                let (job, prefixes) = &mut **search;
                match prefixes.poll(job, fuel) {
                    Poll::Ready(Some(queens)) if self.dealer.takes_next() => {
                        Poll::Ready(Some(Unit::Prefix(job, queens)))
                    }
                    Poll::Ready(None) => Poll::Ready(None),
                    _ => Poll::Pending,
                }
            }
        }
    }

    /// Roughly the share of the list still to come.
    pub fn share_left(&self) -> f64 {
        match &self.source {
            Source::Borders { candidates, next } => {
                1.0 - f64::from(*next) / f64::from(candidates.len())
            }
            Source::Prefixes(search) => search.1.share_left(&search.0),
        }
    }
}

fn prefix_depth(job: &Job) -> usize {
    let (mut depth, mut ways) = (0, 1);
    while ways < ENOUGH_PREFIXES && depth < job.rows().len() / 2 {
        ways *= job.rows()[depth].open.count_ones();
        depth += 1;
    }
    depth
}
