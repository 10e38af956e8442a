//! What one line of words says about the number of solutions.

use itertools::Itertools;

/// A longer line is data, or prose that states no result.
const MAX_LINE_BYTES: usize = 300;

/// What is counted. A word that starts like one of these is a name for solutions.
const SOLUTIONS: &str = "solution solucion solución soluç soluc soluz solut lösung loesung \
    oplossing rozwiąza решени çözüm solusi ways arrangement placement configuration answers";
/// The same in scripts without spaces, where it may stand anywhere in a word.
const SOLUTIONS_INSIDE: &str = "解 方案 摆法 擺法 摆放 擺放 放法 种 種 가지 경우";
/// These may count solutions, or something else.
const VAGUE_THINGS: &str = "results boards possibilities combinations count cnt";
/// These say that a number counts whatever the line is about.
const COUNTING: &str = "total number count num amount nombre número numero anzahl cantidad \
    количество всего jumlah aantal liczba";
/// These name a result that is the last thing printed.
const RESULTS: &str = "answer ans result res output";
/// A word that starts like one of these shows that a number counts something other than solutions.
const OTHER_MEASURES: &str = "time sec ms step node call iter tried tries try check test attempt \
    backtrack conflict attack clash fitness generation cost move swap restart candidate partial \
    invalid explor visit examin evaluat consider generat expand first last only max limit expect \
    far more per show display print remain population run trial rate length size permutation fail \
    reject wrong average avg mean enter choose select sample error";
/// These show that a "no solution" is about one stage of the search.
const STAGES: &str = "row rows col cols column columns position positions here from backtrack \
    backtracking restart restarting restarts retry retrying attempt attempts try trying iteration \
    iterations generation generations yet more other further if when only branch path step steps \
    state square cell continuing within after limit current start except unless";
/// All the words of a plain "no solution".
const PLAIN_DENIAL: &str = "no not none zero solution solutions exist exists existing found find \
    there is are was were be could can cannot does doesn t s do has have for the this that given a \
    an any board problem puzzle possible valid feasible sorry n queen queens with of to size \
    chessboard value answer unable failed available input at all on error result output solved";
/// With these, all the words of a total that counts every solution and nothing else.
const PLAIN_TOTAL: &str = "different distinct unique fundamental final place placing put arrange solve we i \
    it in on by so such each other they chess yes as";
/// From two on. "One solution" introduces a board.
const NUMBER_WORDS: &str = "two three four five six seven eight nine ten eleven twelve";
const NEGATIONS: &str =
    "no not nothing cannot t none unable failed sin keine aucune pas nenhuma não нет";
const DENIALS: &str = "impossible unsolvable 无解 無解";
const QUEENS: &str = "queen reina rainha reine dame regin ферз 皇后";

#[derive(Clone, PartialEq)]
enum Token {
    Word(String),
    Number(u64),
    Fraction,
    Mark(char),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Meaning {
    /// `92 solutions`
    Total(u64),
    /// `count = 92`
    LikelyTotal(u64),
    /// `Answer: 92`, which is a total only as the last thing printed.
    Result(u64),
    /// `Number of solutions:`, with its number on the next line.
    Label,
    /// `No solution exists`
    NoSolution,
    /// The same among words that are not known.
    LikelyNoSolution,
    /// `Not possible`, which is about the whole search only as the last thing printed.
    Failure,
}

#[derive(Default, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// The size of board that it names, as in `N = 8` or `8×8`.
    pub size: Option<u32>,
    pub meanings: Vec<Meaning>,
}

impl Sentence {
    pub fn read(line: &str) -> Self {
        if line.len() > MAX_LINE_BYTES {
            return Self::default();
        }
        let mut tokens = tokens(line);
        drop_timestamp(&mut tokens);
        let sizes = take_sizes(&mut tokens);
        let size = sizes.first().copied();
        if !sizes.iter().all_equal() {
            // Such as a remark on sizes 2 and 3.
            return Self::default();
        }
        let meanings = denial(&tokens).or_else(|| size.and(self_test(&tokens))).map_or_else(
            || tokens.split(ends_clause).filter_map(total).collect(),
            |meaning| vec![meaning],
        );
        Self { size, meanings }
    }
}

/// The number that is all of `text`, perhaps with commas between its thousands.
pub fn lone_number(text: &str) -> Option<u64> {
    let text = Some(text.trim()).filter(|text| text.len() < 26)?;
    let (number, rest) = split_number(text);
    number.replace(',', "").parse().ok().filter(|_| rest.is_empty())
}

/// Whether the line only says how long the program took.
pub fn is_timing(line: &str) -> bool {
    let tokens = if line.len() > MAX_LINE_BYTES { Vec::new() } else { tokens(line) };
    tokens == [Token::Fraction] || has_start(&tokens, "time sec ms elapsed took runtime")
}

/// Whether a line of a program, such as `print(cost)`, names a measure and nothing like a total.
pub fn names_other_measure(code: &str) -> bool {
    const MEASURES: &str = "time elapsed step node call iter conflict attack clash fitness generation cost energy restart";
    let tokens = tokens(code.split('#').next().unwrap_or(""));
    has_start(&tokens, MEASURES) && !has_start(&tokens, "sol ans res len total")
}

/// The places of the size and the total, and the number of columns, in a header such as `N
/// Solutions  Time`.
pub fn table_header(line: &str) -> Option<[usize; 3]> {
    let names = fields(line).map(|name| Token::Word(name.to_lowercase())).take(9).collect_vec();
    let size = names.iter().position(|name| name.is("n size queens"))?;
    let total = names.iter().position(|name| name.names_solutions() || name.is("total count"))?;
    // `Solutions for N Queens` is a title.
    let is_title = names.iter().any(|name| name.is("for of the to all is are problem puzzle"))
        || names.iter().filter(|name| name.is("n queens")).count() > 1;
    (names.len() < 9 && !is_title && !line.contains(char::is_numeric)).then_some([
        size,
        total,
        names.len(),
    ])
}

/// The size and the total in a row under such a header.
pub fn table_row(line: &str, [size, total, count]: [usize; 3]) -> Option<(u32, u64)> {
    let fields = fields(line).take(count + 1).collect_vec();
    let number = |at: usize| lone_number(fields.get(at)?).filter(|_| fields.len() == count);
    Some((number(size)?.try_into().ok()?, number(total)?))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_csv = !line.trim().contains([' ', '\t']);
    let fields =
        line.split(move |mark: char| mark.is_whitespace() || mark == '|' || is_csv && mark == ',');
    fields
        .map(|field| field.trim_matches(','))
        .filter(|field| !field.is_empty() && !field.starts_with('('))
}

/// The `92` of `8 92` or `8: 92` at size 8, and of a judge's `#1 92`.
pub fn numbered_result(line: &str, size: u32) -> Option<u64> {
    let tokens = if line.len() > 40 { Vec::new() } else { tokens(line) };
    let (first, count) = tokens.iter().filter_map(Token::number).collect_tuple()?;
    let is_case = first == 1 && tokens.contains(&Token::Mark('#'));
    let is_plain = |token: &Token| {
        token.is("case") || token.word().is_none() && !matches!(token, Token::Mark('(' | '[' | '{'))
    };
    (tokens.iter().all(is_plain) && (is_case || first == u64::from(size) && size > 3))
        .then_some(count)
}

/// Splits off `92`, `14,200` or `0.25`.
fn split_number(text: &str) -> (&str, &str) {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    while end > 0 && text[end..].starts_with(',') && digits(end + 1) == 3 {
        end += 4;
    }
    if end > 0 && text[end..].starts_with('.') && digits(end + 1) > 0 {
        end += 1 + digits(end + 1);
    }
    text.split_at(end)
}

fn tokens(line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = line.replace("(s)", "s").replace("(S)", "s").to_lowercase();
    while let Some(first) = rest.chars().next() {
        let length = if first.is_ascii_digit() {
            let number = split_number(&rest).0;
            let whole = number.strip_suffix(".0").unwrap_or(number).replace(',', "");
            tokens.push(whole.parse().map_or(Token::Fraction, Token::Number));
            number.len()
        } else if first.is_alphabetic() {
            let length = rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len());
            let word = &rest[..length];
            let number = (2..).zip(NUMBER_WORDS.split(' ')).find(|&(_, known)| known == word);
            tokens
                .push(number.map_or(Token::Word(word.into()), |(number, _)| Token::Number(number)));
            length
        } else {
            // `8--Queens` is `8-Queens`.
            let is_repeated_dash = first == '-' && tokens.last() == Some(&Token::Mark('-'));
            if !first.is_whitespace() && !is_repeated_dash {
                tokens.push(Token::Mark(first));
            }
            first.len_utf8()
        };
        rest.drain(..length);
    }
    tokens
}

impl Token {
    fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    fn number(&self) -> Option<u64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    fn is(&self, words: &str) -> bool {
        self.word().is_some_and(|word| words.split(' ').any(|known| known == word))
    }

    fn starts_like(&self, starts: &str) -> bool {
        self.word().is_some_and(|word| starts.split(' ').any(|start| word.starts_with(start)))
    }

    fn names_solutions(&self) -> bool {
        self.starts_like(SOLUTIONS) || self.is_unspaced_name()
    }

    fn is_unspaced_name(&self) -> bool {
        let word = self.word().filter(|word| !word.is_ascii());
        word.is_some_and(|word| SOLUTIONS_INSIDE.split(' ').any(|name| word.contains(name)))
    }

    fn is_plural(&self) -> bool {
        let endings = ["s", "en", "ni", "ий", "ań"];
        self.word().is_some_and(|word| endings.iter().any(|ending| word.ends_with(ending)))
    }
}

fn has_start(tokens: &[Token], starts: &str) -> bool {
    tokens.iter().any(|token| token.starts_like(starts))
}

/// Removes all up to the end of a time such as `08:28:20,257`, with which a logger begins each
/// line.
fn drop_timestamp(tokens: &mut Vec<Token>) {
    use Token::{Mark, Number};
    let is_time =
        |window: &[Token]| matches!(window, [Number(_), Mark(':'), Number(_), Mark(':'), _]);
    if let Some(at) = tokens.windows(5).position(is_time) {
        tokens.drain(..at + 5);
    }
}

/// Removes each mention of a size: `8x8`, `8-Queens`, `N = 8`, `size 8`, `for 8` or `queens(8)`.
fn take_sizes(tokens: &mut Vec<Token>) -> Vec<u32> {
    use Token::{Mark, Number};
    let mut sizes = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        let is_name = |name: &Token| name.is("n size dimension") || name.starts_like(QUEENS);
        // In `Solutions for N: 92` the number is the total. In `Solutions of 8 big queens: 92` too.
        let may_be_total = |rest: &[Token]| {
            let has_earlier_total = tokens[..at].iter().enumerate().any(|(index, token)| {
                token.number().is_some()
                    && !tokens[..index].last().is_some_and(|word| word.is("for of with"))
            });
            rest.iter().all(|token| token.number().is_none())
                && tokens[..at].iter().any(Token::names_solutions)
                && !has_earlier_total
        };
        let mention = match &tokens[at..] {
            [Number(size), by, Number(other), ..]
                if size == other && (by.is("x by") || *by == Mark('*')) =>
            {
                Some((*size, 3))
            }
            [Number(size), Mark('-' | '_'), queens, ..] if queens.starts_like(QUEENS) => {
                Some((*size, 3))
            }
            [Number(size), queens, ..] if queens.starts_like(QUEENS) => Some((*size, 2)),
            [name, Mark('('), Number(size), Mark(')'), ..] if name.word().is_some() => {
                let is_call = name.word().is_some_and(|word| word.contains("queen") || word == "n");
                is_call.then_some((*size, 4))
            }
            [name, Mark('='), Number(size), ..] if name.is("n") => Some((*size, 3)),
            [name, sign, Number(size), rest @ ..]
                if is_name(name) && (matches!(sign, Mark('=' | ':')) || sign.is("is of")) =>
            {
                (!may_be_total(rest) && !rest.first().is_some_and(Token::names_solutions))
                    .then_some((*size, 3))
            }
            [name, Number(size), rest @ ..] if name.is("n size for") => {
                let goes_on = rest.first().is_some_and(|next| {
                    next.is("x by") || next.starts_like(QUEENS) || matches!(next, Mark('*' | '-'))
                });
                (!goes_on).then_some((*size, 2))
            }
            _ => None,
        };
        match mention {
            Some((size, length)) => {
                sizes.extend(u32::try_from(size));
                tokens.drain(at..at + length);
            }
            None => at += 1,
        }
    }
    sizes
}

/// `92 solutions, 12 unique` and `92 solutions in 2057 calls` are two clauses each.
fn ends_clause(token: &Token) -> bool {
    matches!(token, Token::Mark(',' | ';' | '|' | '(' | ')' | '!' | '。'))
        || token.is("after using and took")
}

fn denial(tokens: &[Token]) -> Option<Meaning> {
    let is_negated = tokens.iter().any(|token| token.is(NEGATIONS));
    let is_about_solving =
        |token: &Token| token.names_solutions() || token.is("possible solved found solve place");
    let is_denial = is_negated && tokens.iter().any(is_about_solving) || has_start(tokens, DENIALS);
    // `No. of solutions` is a label.
    let words = || tokens.iter().filter(|token| token.word().is_some());
    let is_label = words().tuple_windows().any(|(first, second)| first.is("no") && second.is("of"));
    let has_number = tokens.iter().any(|token| matches!(token, Token::Number(_) | Token::Fraction));
    if !is_denial || is_label || has_number || tokens.iter().any(|token| token.is(STAGES)) {
        return None;
    }
    let is_plain = words().all(|token| token.is(PLAIN_DENIAL) || token.starts_like(DENIALS));
    Some(if !tokens.iter().any(Token::names_solutions) {
        Meaning::Failure
    } else if is_plain {
        Meaning::NoSolution
    } else {
        Meaning::LikelyNoSolution
    })
}

/// `n = 8: expected 92, got 92`
fn self_test(tokens: &[Token]) -> Option<Meaning> {
    let got = tokens.iter().position(|token| token.is("got"))?;
    let count = tokens[got..].iter().find_map(Token::number)?;
    has_start(tokens, "expect").then_some(Meaning::Total(count))
}

fn total(clause: &[Token]) -> Option<Meaning> {
    let numbers = clause.iter().positions(|token| token.number().is_some()).collect_vec();
    // Another number may follow, as in `92 solutions in 0.1 seconds` or `out of 40320 placements`.
    let end = clause.iter().rposition(|token| token.is("in with en out among"));
    if let Some(end) = end.filter(|&end| numbers.first().is_some_and(|&first| first < end)) {
        return total(&clause[..end]);
    }
    if has_start(clause, OTHER_MEASURES) || clause.contains(&Token::Fraction) {
        return None;
    }
    let Some(&at) = numbers.last() else {
        let is_label = clause.iter().any(Token::names_solutions) && is_counting(clause);
        return is_label.then_some(Meaning::Label);
    };
    let count = clause[at].number()?;
    let before = &clause[..at];
    let after = &clause[at + 1..];
    let is_ordinal = matches!(before.last(), Some(Token::Mark('#')))
        || before.last().and_then(Token::word).is_some_and(|word| word.ends_with('第'))
        || after.first().is_some_and(|next| next.is("st nd rd th") || next.starts_like("번"));
    if is_ordinal || before.iter().tuple_windows().any(|(one, two)| one.is("out") && two.is("of")) {
        return None;
    }
    let is_last = after.iter().all(|token| token.word().is_none() && *token != Token::Mark(':'));
    let by_label = || counted_by_label(count, before).filter(|_| is_last && numbers.len() == 1);
    let meaning = counted_by_next_words(count, before, after).or_else(by_label)?;
    // Other words may narrow what is counted, as in `Symmetric solutions: 4`.
    let is_plain = |token: &Token| {
        token.word().is_none_or(|word| !word.is_ascii())
            || token.names_solutions()
            || token.starts_like(QUEENS)
            || [PLAIN_DENIAL, PLAIN_TOTAL, COUNTING].iter().any(|words| token.is(words))
    };
    // Arrangements may be all that were tried.
    let is_vague =
        has_start(clause, "arrangement placement configuration") && !has_start(clause, "valid");
    let is_narrowed =
        meaning == Meaning::Total(count) && (is_vague || !clause.iter().all(is_plain));
    Some(if is_narrowed { Meaning::LikelyTotal(count) } else { meaning })
}

/// `92 different solutions` or `Found 1 solution`, but not the heading `1 solution:`.
fn counted_by_next_words(count: u64, before: &[Token], after: &[Token]) -> Option<Meaning> {
    let mut words =
        after.iter().take_while(|token| token.word().is_some() && !token.is("is a")).take(4);
    let name = words.find(|token| token.names_solutions() || token.is(VAGUE_THINGS))?;
    let is_heading = before.is_empty()
        && !name.is_plural()
        && (count > 1 && !name.is_unspaced_name() || after.last() == Some(&Token::Mark(':')));
    // `3 of 92 solutions` numbers one of them.
    let is_of = |token: &Token| token.is("of") || *token == Token::Mark('/');
    let is_part = match before {
        [.., Token::Number(_), joiner] if is_of(joiner) => true,
        [.., Token::Number(_), _, joiner] => is_of(joiner),
        _ => false,
    };
    if is_heading || is_part {
        None
    } else if name.names_solutions() {
        Some(Meaning::Total(count))
    } else {
        Some(Meaning::LikelyTotal(count))
    }
}

/// `Solutions found: 92` or `Total 92`, but not the heading `Solution 92` or `Solution no. 92`.
fn counted_by_label(count: u64, label: &[Token]) -> Option<Meaning> {
    let has_sign = label.last().is_some_and(|last| last.word().is_none() || last.is("is are"));
    let words = label.iter().filter(|token| token.word().is_some()).collect_vec();
    match label.iter().position(Token::names_solutions) {
        Some(at) => {
            let name = &label[at];
            let is_total = name.is_plural()
                || is_counting(&label[..at])
                || label[at..].iter().any(|token| token.is("count total"))
                || name.is_unspaced_name()
                    && name.word().is_some_and(|word| word.contains(['数', '數', '수']));
            is_total.then_some(Meaning::Total(count))
        }
        None if words.iter().all(|word| word.is("total found is")) && is_counting(label) => {
            Some(Meaning::Total(count))
        }
        None if words.iter().any(|word| word.is(VAGUE_THINGS) || word.is("total")) => {
            let is_plain = |word: &&Token| {
                word.is(VAGUE_THINGS)
                    || word.is(COUNTING)
                    || word.is(PLAIN_DENIAL)
                    || word.is("final")
            };
            words.iter().all(is_plain).then_some(Meaning::LikelyTotal(count))
        }
        None => {
            let is_result = words.iter().all(|word| word.is("for"))
                || words.iter().any(|word| word.is(RESULTS));
            (has_sign && is_result).then_some(Meaning::Result(count))
        }
    }
}

fn is_counting(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is(COUNTING))
}

#[cfg(test)]
mod tests {
    use super::Meaning::*;
    use super::*;

    #[test]
    fn totals_are_known_by_their_labels() {
        for (line, size) in [
            ("Total solutions: 92", None),
            ("Total: 92", None),
            ("Solutions found = 92", None),
            ("No. of solutions : 92", None),
            ("Total solution 92", None),
            ("solution_count=92", None),
            ("Found 92 solution(s) in 0.25 seconds.", None),
            ("92 solutions in 2057 calls", None),
            ("solutions: 92, nodes: 2057", None),
            ("The number of solutions is 92", None),
            ("Solutions for N: 92", None),
            ("8-Queens has 92 solutions", Some(8)),
            ("Solutions of 8--Queens: 92", Some(8)),
            ("Solutions of 8_queens: 92", Some(8)),
            ("There are 92 different ways to place 8 queens on an 8x8 board", Some(8)),
            ("Total solutions for 8 queens: 92", Some(8)),
            ("Number of solutions for a board of size 8: 92", Some(8)),
            ("n=8: expected 93, got 92 -> FAIL", Some(8)),
            ("N = 8, solutions = 92", Some(8)),
            ("2027-01-01 08:28:20,257 Total: 92", None),
            ("8皇后共有92种解法", Some(8)),
            ("所有摆放次数为：92", None),
            ("92 solutions out of 40320 possible placements", None),
            ("Out of 40320 placements, there are 92 solutions", None),
        ] {
            assert_eq!(
                Sentence::read(line),
                Sentence { size, meanings: vec![Total(92)] },
                "{line}"
            );
        }
        assert_eq!(Sentence::read("14,200 solutions").meanings, [Total(14200)]);
        assert_eq!(Sentence::read("There are five solutions").meanings, [Total(5)]);
        for line in ["Se encontraron 92 soluciones", "Symmetric solutions: 92", "92 arrangements"] {
            assert_eq!(Sentence::read(line).meanings, [LikelyTotal(92)], "{line}");
        }
        assert_eq!(Sentence::read("count = 92").meanings, [LikelyTotal(92)]);
        assert_eq!(Sentence::read("Answer: 92").meanings, [Result(92)]);
    }

    #[test]
    fn headings_and_other_measures_state_nothing() {
        for line in [
            "Lab 2: N-Queens",
            "Solutions of 8 big queens: 92",
            "Solution 2",
            "Solution #2:",
            "Solution: 2",
            "Solution no. 2",
            "Solution number 2",
            "Solution 2 of 92",
            "2nd solution",
            "2 solution",
            "08:28:20,257 Solution:",
            "4 out of 720 arrangements are valid",
            "2 4 1 3 is a solution",
            "第2种解法",
            "Answer 0 at 0.0000 s",
            "Showing the first 3 solutions",
            "Total steps: 876",
            "Total queens placed: 8",
            "Solutions checked: 720",
            "Expected 92 solutions",
            "Solution found in 12 steps",
            "Solution found after 12 restarts",
            "No more solutions",
            "No solution from this position, backtracking",
            "No solution found after 100 iterations",
            "There is no solution for n = 2 or n = 3",
        ] {
            assert_eq!(Sentence::read(line).meanings, [], "{line}");
        }
    }

    #[test]
    fn a_denial_is_sure_only_in_known_words() {
        for line in
            ["No solution", "Solution does not exist!", "Sorry, there's no solution for N = 3"]
        {
            assert_eq!(Sentence::read(line).meanings, [NoSolution], "{line}");
        }
        assert_eq!(Sentence::read("Alas, no solution, my friend").meanings, [LikelyNoSolution]);
        assert_eq!(Sentence::read("Nothing found.").meanings, [Failure]);
    }
}
