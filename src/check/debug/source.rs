//! A program's text, with what the diagnosis asks of each line: its kind and its depth.

use super::Language;
use itertools::Itertools;

/// A program that names one of these leaves things to chance.
const CHANCE: [&str; 8] = [
    "random",
    "Random",
    "rand",
    "shuffle",
    "random_shuffle",
    "random_device",
    "mt19937",
    "ThreadLocalRandom",
];

#[derive(Clone, Default)]
pub struct Source {
    pub language: Language,
    lines: Vec<Line>,
}

#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    /// Without its comment.
    pub code: String,
    /// Greater for a line within a block than for the line that opens it.
    pub depth: usize,
    /// Whether a statement begins on it.
    pub is_statement: bool,
    /// What begins on it, in order.
    pub kinds: Vec<Kind>,
    /// The name of a function of several lines that begins on it.
    pub function: Option<String>,
    /// The depth of the test whose `else` is on it.
    pub else_depth: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Function,
    /// A loop over items.
    For,
    /// A loop with a condition, as C's `for` is too.
    While,
    Test,
    /// `return` or `break`
    Exit,
    Other,
}

const LOOPS: &[Kind] = &[Kind::For, Kind::While];

impl Line {
    fn of_python(text: &str) -> Self {
        let code = text.split('#').next().unwrap_or("");
        let depth = text.len() - text.trim_start().len();
        let first = words(text).next().unwrap_or("");
        let mut kinds = vec![match first {
            "def" => Kind::Function,
            "for" => Kind::For,
            "while" => Kind::While,
            "if" | "elif" => Kind::Test,
            "return" | "break" => Kind::Exit,
            _ => Kind::Other,
        }];
        if words(code).any(|word| word == "for" || word == "while")
            && !code.trim_end().ends_with(':')
        {
            kinds.extend([Kind::For, Kind::Other]);
        }
        let is_long_function = first == "def" && words(text).all(|word| word != "return");
        Self {
            text: text.into(),
            code: code.into(),
            depth,
            is_statement: false,
            kinds,
            function: words(text).nth(1).filter(|_| is_long_function).map(String::from),
            else_depth: (first == "else").then_some(depth),
        }
    }
}

impl Source {
    pub fn new(language: Language, lines: Vec<Line>) -> Self {
        Self { language, lines }
    }

    /// `statements` has the lines at which one begins, in order.
    pub fn of_python(text: &str, statements: &[u32]) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut lines: Vec<_> = text.split(['\n', '\r']).map(Line::of_python).collect();
        for at in (0..lines.len()).rev() {
            lines[at].is_statement = statements.binary_search(&(at as u32 + 1)).is_ok();
            // Python counts a function from its first decorator.
            if lines[at].text.trim_start().starts_with('@') {
                lines[at].function = lines.get(at + 1).and_then(|next| next.function.clone());
            }
        }
        Self::new(Language::Python, lines)
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    fn get(&self, number: u32) -> Option<&Line> {
        self.lines.get((number as usize).wrapping_sub(1))
    }

    /// Lines count from 1, and one that is not there is empty.
    pub fn line(&self, number: u32) -> &str {
        self.get(number).map_or("", |line| &line.text)
    }

    /// A line without its comment.
    pub fn code_of(&self, number: u32) -> &str {
        self.get(number).map_or("", |line| &line.code)
    }

    /// The code of this line, and of the further lines over which its statement runs.
    pub fn statement(&self, number: u32) -> impl Iterator<Item = &str> {
        let mut open = 0;
        let lines = (number..=self.lines.len() as u32).map(|line| self.code_of(line));
        lines.take_while_inclusive(move |code| {
            open += code.matches('(').count() as i32 - code.matches(')').count() as i32;
            open > 0 || code.trim_end().ends_with('\\')
        })
    }

    /// Those with which this line calls `function`, if none has brackets of its own.
    pub fn arguments(&self, number: u32, function: &str) -> impl Iterator<Item = &str> {
        let after_name =
            self.code_of(number).split_once(function).map(|(_, rest)| rest.trim_start());
        let list = after_name.and_then(|rest| Some(rest.strip_prefix('(')?.split_once(')')?.0));
        list.filter(|list| !list.contains(['(', '[']))
            .into_iter()
            .flat_map(|list| list.split(','))
            .map(str::trim)
    }

    /// The lines without their comments.
    pub fn code(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| line.code.as_str())
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.code().flat_map(words).any(|other| other == word)
    }

    /// The `n` of `\n` is no word.
    pub fn count_word(&self, word: &str) -> usize {
        let count =
            |line: &str| words(&line.replace("\\n", " ")).filter(|&other| other == word).count();
        self.code().map(count).sum()
    }

    pub fn has_function(&self) -> bool {
        self.lines.iter().any(|line| line.kinds.contains(&Kind::Function))
    }

    pub fn is_random(&self) -> bool {
        self.code().flat_map(words).any(|word| CHANCE.contains(&word))
    }

    /// A `main` names its arguments whether it reads them or not.
    pub fn reads_arguments(&self) -> bool {
        match self.language {
            Language::Python | Language::JavaScript => {
                self.has_word("argv") || self.has_word("argparse")
            }
            _ => {
                let mains = self.count_word("main");
                ["argv", "args", "arg", "av", "arguments"]
                    .iter()
                    .any(|name| self.count_word(name) > mains)
            }
        }
    }

    pub fn depth(&self, number: u32) -> usize {
        self.get(number).map_or(0, |line| line.depth)
    }

    fn kinds(&self, number: u32) -> &[Kind] {
        self.get(number).map_or(&[], |line| &line.kinds)
    }

    /// Whether the line begins with a statement of this kind.
    pub fn is(&self, number: u32, kind: Kind) -> bool {
        self.kinds(number).first() == Some(&kind)
    }

    fn has(&self, number: u32, kinds: &[Kind]) -> bool {
        self.kinds(number).iter().any(|kind| kinds.contains(kind))
    }

    pub fn is_test(&self, number: u32) -> bool {
        self.has(number, &[Kind::Test])
    }

    /// Whether the line leaves its loop, perhaps behind a test: `if (found) break;`.
    pub fn may_exit(&self, number: u32) -> bool {
        self.has(number, &[Kind::Exit])
    }

    /// The name of the function that begins here, unless it is all on one line.
    pub fn function_at(&self, number: u32) -> Option<&str> {
        self.get(number)?.function.as_deref()
    }

    /// Whether the line returns something other than a bare `True` or the like.
    pub fn returns_a_test(&self, number: u32) -> bool {
        self.is(number, Kind::Exit)
            && self.get(number).is_some_and(|line| words(&line.code).count() > 2)
    }

    /// The lines of the innermost function that this line is in.
    pub fn function_around(&self, number: u32) -> impl Iterator<Item = u32> {
        let start = self.blocks_around(number).find(|&line| self.is(line, Kind::Function));
        let lines = start.map_or(0..0, |start| start + 1..self.lines.len() as u32 + 1);
        let depth = self.depth(start.unwrap_or(0));
        lines.take_while(move |&line| !self.is_statement(line) || self.depth(line) > depth)
    }

    /// The first line of the function that this line is in or, outside any, of its outermost loop.
    pub fn block_of(&self, number: u32) -> Option<u32> {
        let blocks = || self.blocks_around(number);
        let function = blocks().find(|&line| self.is(line, Kind::Function));
        function.or_else(|| blocks().filter(|&line| self.has(line, LOOPS)).last())
    }

    /// Whether a statement that runs straight after the test `header` is in its block, and not in
    /// its `else`.
    pub fn is_in_body(&self, number: u32, header: u32) -> bool {
        let depth = self.depth(header);
        let is_else = |line| self.get(line).is_some_and(|line| line.else_depth == Some(depth));
        number == header || self.depth(number) > depth && !(header + 1..=number).any(is_else)
    }

    /// Whether the line is within the block that `header` opens.
    pub fn is_in(&self, number: u32, header: u32) -> bool {
        self.blocks_around(number).any(|line| line == header)
    }

    /// That of the block that `header` opens, unless the block is all on that line.
    pub fn first_statement_in(&self, header: u32) -> Option<u32> {
        let next = (header + 1..=self.lines.len() as u32).find(|&line| self.is_statement(line))?;
        (self.depth(next) > self.depth(header)).then_some(next)
    }

    pub fn is_in_loop(&self, number: u32) -> bool {
        let before_last = self.kinds(number).split_last().map_or(&[][..], |(_, before)| before);
        let is_whole_loop = before_last.iter().any(|kind| LOOPS.contains(kind));
        is_whole_loop || self.loop_around(number).is_some()
    }

    /// How many loops of its own function this line is in.
    pub fn loop_depth(&self, number: u32) -> usize {
        std::iter::successors(self.loop_around(number), |&line| self.loop_around(line)).count()
    }

    /// The `while` loops that this line is or is in, from the inside out.
    pub fn whiles_around(&self, number: u32) -> impl Iterator<Item = u32> {
        let lines = [number].into_iter().chain(self.blocks_around(number));
        lines.filter(|&line| self.is(line, Kind::While))
    }

    /// The innermost loop of its own function that this line is in.
    pub fn loop_around(&self, number: u32) -> Option<u32> {
        let mut blocks =
            self.blocks_around(number).take_while(|&line| !self.is(line, Kind::Function));
        blocks.find(|&line| self.has(line, LOOPS))
    }

    /// The first lines of the blocks that this line is in, from the inside out.
    fn blocks_around(&self, number: u32) -> impl Iterator<Item = u32> {
        let around = |&inner: &u32| {
            let mut above = (1..inner.min(self.lines.len() as u32 + 1)).rev();
            above.find(|&line| self.is_statement(line) && self.depth(line) < self.depth(inner))
        };
        std::iter::successors(around(&number), around)
    }

    fn is_statement(&self, number: u32) -> bool {
        self.get(number).is_some_and(|line| line.is_statement)
    }

    /// The `if` that guards a bare `return False` or the like, or else that line itself.
    pub fn deciding_line(&self, number: u32) -> u32 {
        if !self.is(number, Kind::Exit) || self.returns_a_test(number) {
            return number;
        }
        self.blocks_around(number).next().filter(|&above| self.is_test(above)).unwrap_or(number)
    }
}

pub fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty())
}
