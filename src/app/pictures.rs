//! Saves the board as SVG or PNG, or a stretch as a GIF, a slice at a time.

use crate::page::{after, by_id, on_click};
use crate::share::Share;
use js_sys::{Array, Uint8Array};
use n_queens::picture::{self, Gif};
use n_queens::player::Player;
use n_queens::search::Goal;
use n_queens::web::{Dom, blob, download, now};
use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

const SLICE_MS: f64 = 12.0;
/// Each format's file extension and media type.
const FORMATS: [(&str, &str); 3] =
    [("svg", "image/svg+xml"), ("png", "image/png"), ("gif", "image/gif")];

struct Job {
    format: (&'static str, &'static str),
    /// Finds the step to draw, just as the element did.
    player: Player,
    gif: Option<Gif>,
    /// The job goes on while it is the latest one.
    number: u32,
    latest: Rc<Cell<u32>>,
}

pub fn connect(share: &Rc<Share>) {
    let latest = Rc::new(Cell::new(0));
    for format in FORMATS {
        let (share, latest) = (share.clone(), latest.clone());
        on_click(&format!("save-{}", format.0), move || {
            let mut settings = share.settings();
            settings.at = None;
            if format.0 != "gif" {
                (settings.start, settings.end) = (Goal::Step(share.step()), None);
            }
            let mut player = Player::default();
            settings
                .to_attributes()
                .into_iter()
                .for_each(|(name, text)| player.set_attribute(name, Some(text)));
            player.apply_attributes();
            latest.set(latest.get() + 1);
            Job { format, player, gif: None, number: latest.get(), latest: latest.clone() }.run();
        });
    }
    on_click("cancel-picture", move || {
        latest.set(latest.get() + 1);
        report("", false);
        by_id("save-svg").take_focus();
    });
}

impl Job {
    fn run(mut self) {
        let deadline = now() + SLICE_MS;
        while self.number == self.latest.get() {
            match self.advance() {
                Break(Ok(bytes)) => return self.save(&bytes),
                Break(Err(cause)) => return report(&cause, false),
                Continue(()) if now() < deadline => {}
                Continue(()) => {
                    let percent =
                        self.gif.as_ref().map_or(0, |gif| (100.0 * gif.progress()) as u32);
                    report(&format!("Drawing… {percent}%"), true);
                    return after(0, move || self.run());
                }
            }
        }
    }

    fn advance(&mut self) -> ControlFlow<Result<Vec<u8>, String>> {
        if self.player.is_seeking() {
            self.player.work();
            return Continue(());
        }
        match (self.format.0, self.gif.take()) {
            ("svg", _) => return Break(Ok(picture::svg(&self.player.scene()).into_bytes())),
            ("png", _) => return Break(Ok(picture::png(&self.player.scene()))),
            (_, Some(mut gif)) => match gif.advance() {
                true => self.gif = Some(gif),
                false => return Break(Ok(gif.finish())),
            },
            (_, None) => {
                let (settings, from) = (self.player.settings(), self.player.search().clone());
                let end =
                    settings.end.clone().unwrap_or(Goal::Solution(from.counters().solutions + 1));
                match Gif::new(from, end, settings.attacks, settings.speed) {
                    Ok(gif) => self.gif = Some(gif),
                    Err(too_long) => return Break(Err(format!("No GIF was made: {too_long}."))),
                }
            }
        }
        Continue(())
    }

    fn save(&self, bytes: &[u8]) {
        let name = format!("queens-{}.{}", self.player.settings().puzzle.size(), self.format.0);
        download(&blob(&Array::of1(&Uint8Array::from(bytes)), self.format.1), &name);
        report(&format!("Saved {name}."), false);
    }
}

fn report(text: &str, busy: bool) {
    by_id("picture-status").put_flag("aria-busy", busy);
    by_id("picture-status").put_text(text);
    by_id("cancel-picture").show(busy);
}
