//! The element's `state`, as JSON. Rows and columns count from 1.

use super::Player;
use crate::board::Square;
use crate::search::{Counters, Step};

impl Player {
    pub fn snapshot(&self) -> String {
        let (search, size) = (self.search(), self.settings.puzzle.size());
        let Counters { tried, placed, removed, solutions } = search.counters();
        let columns = array((0..size).map(|row| {
            let queen = search.queens().find(|queen| queen.row == row);
            queen.map_or("null".into(), |queen| (queen.col + 1).to_string())
        }));
        let last = search.last().map_or("null".into(), step);
        let position =
            array(self.settings.position.iter().map(|&queen| format!("{{{}}}", fields(queen))));
        format!(
            "{{\"size\":{size},\"step\":{},\"tried\":{tried},\"placed\":{placed},\
             \"removed\":{removed},\"solutions\":{solutions},\"columns\":{columns},\"last\":{last},\
             \"position\":{position},\"playing\":{},\"seeking\":{},\"finished\":{}}}",
            search.step(),
            self.is_playing(),
            self.is_seeking(),
            search.is_finished(),
        )
    }
}

fn step(step: Step) -> String {
    let mut json = format!("{{\"kind\":\"{}\",{}", step.kind(), fields(step.square()));
    if let Step::Reject(_, reason) = step {
        json += &format!(",\"reason\":\"{}\"", reason.name());
        if let Some(queen) = reason.attacker() {
            json += &format!(",\"attacker\":{{{}}}", fields(queen));
        }
    }
    json + "}"
}

fn fields(square: Square) -> String {
    format!("\"row\":{},\"col\":{}", square.row + 1, square.col + 1)
}

fn array(items: impl Iterator<Item = String>) -> String {
    items.fold(String::from("["), |json, item| {
        let separator = if json.len() > 1 { "," } else { "" };
        json + separator + &item
    }) + "]"
}
