//! Copies or downloads the gallery's solutions. The text is gathered outside wasm memory, which
//! would never give the space back.

use crate::live::Live;
use js_sys::Array;
use n_queens::board::Puzzle;
use n_queens::notation::{Grouped, Plural};
use n_queens::player::Player;
use n_queens::player::gallery::{EXPORT_LIMIT, Export};
use n_queens::web::{blob, download, write_clipboard};

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Clipboard,
    File,
}

#[derive(Default)]
pub struct Saver {
    job: Option<Job>,
    /// What came of the last export, and the list that it was of.
    outcome: String,
    subject: (Puzzle, bool),
}

struct Job {
    export: Export,
    pieces: Array,
    destination: Destination,
    finished: bool,
}

impl Saver {
    pub fn begin(&mut self, player: &Player, destination: Destination) {
        self.job = Some(Job {
            export: player.gallery().export(),
            pieces: Array::new(),
            destination,
            finished: false,
        });
    }

    pub fn cancel(&mut self) {
        self.job = None;
        self.outcome.clear();
    }

    pub fn has_work(&self) -> bool {
        self.job.as_ref().is_some_and(|job| !job.finished)
    }

    pub fn status(&self) -> String {
        match &self.job {
            Some(job) => format!("{} so far…", Plural(job.export.lines as u64, "line")),
            None => self.outcome.clone(),
        }
    }

    pub fn work(&mut self) {
        if let Some(job) = self.job.as_mut().filter(|job| !job.finished) {
            let mut piece = String::new();
            job.finished = !job.export.write_some(&mut piece);
            if !piece.is_empty() {
                job.pieces.push(&piece.into());
            }
        }
    }

    /// Delivers a finished export, and drops one whose list is no longer on show.
    pub fn follow(&mut self, live: &Live, player: &Player) {
        let subject = (player.settings().puzzle.clone(), player.gallery().is_distinct());
        if subject != self.subject {
            self.subject = subject;
            self.cancel();
        }
        let Some(job) = self.job.take_if(|job| job.finished) else { return };
        let lines = match job.export.lines {
            EXPORT_LIMIT => format!("the first {} lines", Grouped(EXPORT_LIMIT as u64)),
            lines => Plural(lines as u64, "line").to_string(),
        };
        if job.destination == Destination::File {
            download(
                &blob(&job.pieces, "text/plain"),
                &format!("queens-{}.txt", self.subject.0.size()),
            );
            self.outcome = format!("Saved {lines}.");
            return;
        }
        let live = live.me.clone();
        let report = move |copied| {
            let outcome = if copied {
                format!("Copied {lines}.")
            } else {
                "The browser refused the clipboard. Use Download.".into()
            };
            live.upgrade()
                .iter()
                .for_each(|live| live.update(&mut |state| state.saver.outcome = outcome.clone()));
        };
        write_clipboard(&job.pieces.join(""), Box::new(report));
    }
}
