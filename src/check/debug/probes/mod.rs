//! Programs in C, C++, Java and JavaScript.
//!
//! The host runs two copies of such a program at once. The plain one is the user's text, and gives
//! the verdict. The probed one also notes its calls, lines and values, and is believed only as far as
//! it prints the same.
//!
//! From the syntax `tree` come the `definitions`, the `entry` and the `outline`. `instrument` adds
//! the probes, which read the variables in `scope` and call the `runtime/` of their language.
//! `record` makes one record of both runs, by their `notes` and `stops`.

mod capacity;
mod definitions;
mod entry;
mod insertion;
mod instrument;
mod legend;
mod notes;
mod outline;
mod record;
mod scope;
mod stops;
mod tree;

use super::output::with_plain_line_ends;
use super::source::{Source, is_in_word};
use super::{Language, Request};
use definitions::Definitions;
use entry::Start;
use insertion::Insertion;
use instrument::{READERS, instrument};
use itertools::Itertools;
use legend::Legend;
pub use record::lacks_input;
use serde::{Deserialize, Serialize};
pub use tree::SyntaxNode;
use tree::{Node, Role, Tree};

/// A larger or deeper program gets no probes. This is about 2,000 lines.
const MAX_NODES: usize = 20_000;
const MAX_DEPTH: usize = 200;

macro_rules! runtime_files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("runtime/", $name)))),*]
    };
}

pub const C_RUNTIME: [(&str, &str); 5] =
    runtime_files!("probes.c", "probes.h", "values.hpp", "conio.h", "leetcode.h");
pub const JAVA_RUNTIME: [(&str, &str); 4] =
    runtime_files!("Launcher.java", "Literal.java", "Notes.java", "Probes.java");
/// Defines `createProbes` and `addSurroundings`, for Node's launcher or the page's.
pub const JAVASCRIPT_RUNTIME: &str = concat!(
    include_str!("runtime/literal.js"),
    include_str!("runtime/probes.js"),
    include_str!("runtime/surroundings.js"),
);
pub const NODE_LAUNCHER: &str = include_str!("runtime/node.cjs");

/// What the host is to build and run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Copies {
    pub plain: String,
    pub probed: Option<String>,
    /// Whether the two may differ by chance, so that the probed one must be run to its end.
    pub is_random: bool,
    pub has_own_main: bool,
    /// In C and C++, a `main` to use in place of the program's.
    pub main: Option<String>,
    /// In Java: the name that its file must have, the class and the method to start, and the lines
    /// that only wait for Enter.
    pub public_class: Option<String>,
    pub class: String,
    pub method: String,
    pub waits: Vec<u32>,
    /// In JavaScript, whether it imports or exports.
    pub is_module: bool,
}

pub struct ProbedProgram {
    pub copies: Copies,
    source: Source,
    is_repaired: bool,
    legend: Legend,
    entries: Vec<String>,
    /// Those outside its functions, and all of them.
    outer_constants: Vec<(String, i64)>,
    constants: Vec<(String, i64)>,
    /// Where the parser first lost its way.
    error_line: Option<u32>,
}

/// Without the odd spaces that come with a copy from a page.
fn cleaned(source: &str) -> String {
    let text = with_plain_line_ends(source.trim_start_matches('\u{feff}'));
    let visible = text
        .chars()
        .filter(|letter| !matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'));
    visible
        .map(|letter| if letter.is_whitespace() && !letter.is_ascii() { ' ' } else { letter })
        .collect()
}

/// The text for the host to parse. It is ASCII, so that every parser counts its places in bytes.
pub fn text_to_parse(source: &str) -> String {
    let ascii = |byte: u8| if byte.is_ascii() { byte.into() } else { 'x' };
    let text: String = cleaned(source).bytes().map(ascii).collect();
    text.split("new ").map(without_stars_in_type).join("new ")
}

/// The grammar of C++ cannot read `new int *[n]`, so it is shown `new int  [n]`.
fn without_stars_in_type(after_new: &str) -> String {
    let is_of_type = |letter| is_in_word(letter) || " :<>*".contains(letter);
    match after_new.split_once('[').filter(|(kind, _)| kind.chars().all(is_of_type)) {
        Some((kind, rest)) => format!("{}[{rest}", kind.replace('*', " ")),
        None => after_new.into(),
    }
}

impl ProbedProgram {
    pub fn new(request: &Request) -> Self {
        let text = cleaned(&request.source);
        let is_small = request.syntax.len() <= MAX_NODES
            && request.syntax.iter().all(|node| node.depth <= MAX_DEPTH);
        // The top levels are enough to find how it starts.
        let nodes = request
            .syntax
            .iter()
            .filter(|node| is_small || node.depth < 5)
            .take(MAX_NODES)
            .cloned()
            .collect_vec();
        let tree = Tree::new(&text, &nodes);
        let definitions = Definitions::of(&tree, request.language);
        let source = outline::outline(&definitions);
        let start = Start::of(&definitions, request.call.as_deref());
        let (probes, legend) = if is_small { instrument(&definitions) } else { Default::default() };
        let constants = |with_locals| {
            let constants = scope::constants(&definitions, with_locals).into_iter();
            constants.map(|(name, number)| (name.into(), number)).collect()
        };
        let top_level = || tree.nodes().next().into_iter().flat_map(Node::children);
        let is_public = |class: &Node| {
            class.role() == Role::Class
                && class
                    .children()
                    .any(|part| part.kind() == "modifiers" && part.text().contains("public"))
        };
        let copies = Copies {
            plain: Insertion::apply(&text, start.insertions.iter()),
            probed: is_small
                .then(|| Insertion::apply(&text, probes.iter().chain(&start.insertions))),
            is_random: source.is_random(),
            has_own_main: start.has_own_main,
            main: start.main,
            public_class: top_level()
                .find(is_public)
                .and_then(|class| Some(class.field("name")?.text().into())),
            class: start.class,
            method: start.method.into(),
            waits: waits(&tree),
            is_module: top_level()
                .any(|node| matches!(node.kind(), "import_statement" | "export_statement")),
        };
        Self {
            copies,
            is_repaired: request.language != Language::JavaScript
                && tree.text != with_plain_line_ends(request.source.trim_start_matches('\u{feff}')),
            legend,
            entries: start.entries,
            outer_constants: constants(false),
            constants: constants(true),
            error_line: tree.nodes().find(|node| node.kind() == "ERROR").map(Node::line),
            source,
        }
    }
}

/// The lines that read and drop what they get, as `scanner.nextLine();` does.
fn waits(tree: &Tree) -> Vec<u32> {
    let is_dropped =
        |call: &Node| call.parent().is_some_and(|parent| parent.kind() == "expression_statement");
    let reads = |call: &Node| {
        call.called_name().is_some_and(|name| name == "read" || READERS.contains(&name))
    };
    tree.with_role(Role::Call).filter(is_dropped).filter(reads).map(Node::line).collect()
}
