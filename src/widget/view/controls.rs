//! The buttons and menus under the board. Only those of the chosen level exist.

use super::buttons::{Buttons, Id};
use n_queens::board::Puzzle;
use n_queens::notation::Grouped;
use n_queens::player::Player;
use n_queens::settings::{Attribute, Controls, Keyword, Speed};
use n_queens::web::Dom;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlSelectElement};

const RATES: [u64; 7] = [1, 2, 8, 30, 200, 5000, 1_000_000];

pub struct ControlsView {
    root: Element,
    /// The level and the mode that the controls were built for.
    built: Option<(Controls, bool)>,
    buttons: Buttons,
    menus: Vec<Menu>,
}

struct Menu {
    attribute: Attribute,
    select: HtmlSelectElement,
    /// Holds a value that an author set and the menu does not list.
    other: Element,
    shown: String,
}

impl ControlsView {
    pub fn new(parent: &Element) -> Self {
        let root = parent.add("div", "controls").with("part", "controls");
        Self { root, built: None, buttons: Buttons::default(), menus: Vec::new() }
    }

    pub fn main_button(&self) -> Option<Element> {
        self.buttons.get(Id::Main).cloned()
    }

    pub fn draw(&mut self, player: &Player) {
        let settings = player.settings();
        let wanted = (settings.controls(), player.is_game());
        if self.built.replace(wanted) != Some(wanted) {
            self.build(wanted.0, wanted.1);
        }
        self.buttons.draw(player);
        for menu in &mut self.menus {
            menu.choose(match (menu.attribute, settings.speed) {
                (Attribute::Size, _) => settings.puzzle.size().to_string(),
                (Attribute::Strategy, _) => settings.strategy.name().into(),
                (_, Speed::Auto) => "auto".into(),
                (_, Speed::Max) => "max".into(),
                (_, Speed::StepsPerSecond(rate)) => two_decimals(rate),
            });
        }
    }

    fn build(&mut self, level: Controls, is_game: bool) {
        self.root.clear();
        (self.buttons, self.menus) = Default::default();
        self.root.show(level > Controls::None);
        match level {
            Controls::None => return,
            _ if is_game => {
                self.group("", &[Id::Main, Id::Undo, Id::Redo]);
                self.group("", &[Id::Hints, Id::Block, Id::Clear]);
            }
            Controls::Minimal => _ = self.group("lone", &[Id::Main, Id::Reset]),
            _ => {
                self.group("", &[Id::Main, Id::Back, Id::Forward, Id::Reset]);
                let rates = RATES.map(|rate| (rate.to_string(), format!("{}/s", Grouped(rate))));
                let named = |name: &str| [(name.to_ascii_lowercase(), name.to_string())];
                let speeds = named("Auto").into_iter().chain(rates).chain(named("Max"));
                self.menu(&self.root.clone(), Attribute::Speed, "Speed", &mut speeds.into_iter());
            }
        }
        if level < Controls::Full {
            return self.buttons.add(&self.root, if is_game { &[] } else { &[Id::TakeOver] });
        }
        if !is_game {
            self.group("", &[Id::PreviousSolution, Id::NextSolution, Id::DeadEnd, Id::Skip]);
        }
        let options = self.group("options", &[]);
        let mut sizes = (1..=Puzzle::MAX_SEARCH_SIZE)
            .map(|size| (size.to_string(), format!("{size} × {size}")));
        self.menu(&options, Attribute::Size, "Size", &mut sizes);
        if !is_game {
            let names = ["Backtrack", "Lookahead"]
                .map(|name| (name.to_ascii_lowercase(), name.to_string()));
            self.menu(&options, Attribute::Strategy, "Strategy", &mut names.into_iter());
        }
        self.buttons.add(&options, &[Id::Attacks, if is_game { Id::Watch } else { Id::TakeOver }]);
    }

    fn group(&mut self, class: &str, ids: &[Id]) -> Element {
        let group = self.root.add("div", &format!("group {class}"));
        self.buttons.add(&group, ids);
        group
    }

    fn menu(
        &mut self,
        parent: &Element,
        attribute: Attribute,
        name: &str,
        choices: &mut dyn Iterator<Item = (String, String)>,
    ) {
        let select = parent
            .add("label", "")
            .with_text(name)
            .add("select", "")
            .with("name", attribute.name())
            .with("aria-label", name);
        for (value, text) in choices {
            select.add("option", "").with("value", &value).with_text(&text);
        }
        let other = select.add("option", "");
        self.menus.push(Menu {
            attribute,
            select: select.unchecked_into(),
            other,
            shown: String::new(),
        });
    }
}

impl Menu {
    fn choose(&mut self, value: String) {
        if value == self.shown && self.select.value() == value {
            return;
        }
        self.other.remove();
        self.select.set_value(&value);
        if self.select.value() != value {
            self.other = self
                .select
                .add("option", "")
                .with("value", &value)
                .with_text(&format!("{value}/s"));
            self.select.set_value(&value);
        }
        self.shown = value;
    }
}

/// Without the standard float formatter, which is too large for the widget.
fn two_decimals(number: f64) -> String {
    let hundredths = (number * 100.0 + 0.5) as u64;
    match (hundredths / 100, hundredths / 10 % 10, hundredths % 10) {
        (whole, 0, 0) => whole.to_string(),
        (whole, tenth, 0) => format!("{whole}.{tenth}"),
        (whole, tenth, last) => format!("{whole}.{tenth}{last}"),
    }
}
