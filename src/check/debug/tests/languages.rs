//! Programs in C, C++, Java and JavaScript, built and run as the command does it.

use super::{Outcome, edited, status};
use crate::board::Puzzle;
use crate::board::notation::{Axis, Base, Terms};
use crate::check::debug::FindingKind::{Attacked, Crashed, Endless, Output, Skipped, Unreported};
use crate::check::debug::Language::{self, C, Cpp, Java, JavaScript};
use crate::check::debug::{EXAMPLES, Execution, Request, Session};
use crate::cli::debug::{parse::parse, runner};
use crate::player::panels::code::{Method, Program};
use crate::player::settings::{CodeLanguage, Keyword, Setting};
use crate::search::recorded::Recorded;
use crate::search::{Algorithm, Event, Fuel, Timeline};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use std::rc::Rc;

const PROBED: [Language; 4] = [C, Cpp, Java, JavaScript];

fn request(language: Language, source: &str, all: bool) -> Request {
    let file = std::env::temp_dir().join(format!("n-queens-test/mine.{}", language.extension()));
    let syntax = parse(source, language);
    Request {
        source: source.into(),
        language,
        syntax,
        file: file.display().to_string(),
        size: Some(6),
        all,
        call: None,
    }
}

pub fn debug(language: Language, source: &str, all: bool) -> Outcome {
    runner::debug(request(language, source, all), 60.0)
}

/// Each case is a program, its exit status, and words that must be said of it.
#[track_caller]
fn assert_statuses(cases: &[(Language, String, u8, &str)], seconds: f64) {
    let run = |(language, source, ..): &(Language, String, _, _)| {
        status(runner::debug(request(*language, source, false), seconds))
    };
    let statuses: Vec<_> = cases.par_iter().map(run).collect();
    for ((_, source, wanted, words), (status, said)) in cases.iter().zip(statuses) {
        assert!(status == *wanted && said.contains(words), "{status}: {said}\n{source}");
    }
}

fn listing(language: Language, method: Method, terms: Terms) -> String {
    Program { language: CodeLanguage::named(language.id()).unwrap(), method, terms, size: 6 }.text()
}

fn from_zero(language: Language, method: Method) -> String {
    listing(language, method, Terms { base: Base::Zero, by: Axis::Row })
}

fn events(mut timeline: Box<dyn Timeline>) -> Vec<Event> {
    let step = || {
        (!timeline.is_finished()).then(|| timeline.forward(&mut Fuel::unlimited()))?;
        timeline.last()
    };
    std::iter::from_fn(step).collect()
}

#[test]
#[ignore = "needs gcc, g++, javac and node"]
fn each_of_our_own_listings_is_followed_step_for_step() {
    let methods =
        [(Method::Loop, "backtrack"), (Method::Sets, "backtrack"), (Method::Masks, "bitmask")];
    let terms =
        [Terms { base: Base::Zero, by: Axis::Row }, Terms { base: Base::One, by: Axis::Column }];
    iproduct!(PROBED, methods, terms).collect_vec().into_par_iter().for_each(
        |(language, (method, strategy), terms)| {
            let source = listing(language, method, terms);
            let diagnosis = debug(language, &source, true).unwrap();
            assert!(diagnosis.ok && diagnosis.warnings.is_empty(), "{diagnosis:?}");
            let recording = diagnosis.recording.expect(&source);
            assert_eq!(recording.language.as_deref(), Some(language.id()));
            // Nothing in `place(k, i)` says which of the two is the row.
            let by = if (language, method) == (C, Method::Loop) { Axis::Row } else { terms.by };
            assert_eq!(recording.terms.by, by, "{source}");
            let algorithm = <&Algorithm as Setting>::parse(strategy).unwrap();
            let expected = events(algorithm.start(&Puzzle::plain(6).unwrap(), by));
            assert_eq!(events(Recorded::start(&Rc::new(recording))), expected, "{source}");
        },
    );
}

#[test]
#[ignore = "needs gcc, g++, javac and node"]
fn a_planted_bug_is_found_at_its_line() {
    // What is changed, what it becomes, the finding, and words of a line that it must point at.
    let of_sets = [
        ("sums[sum] = diffs[diff] = false", "sums[sum] = false", Skipped, "solve(row + 1)"),
        (" || diffs[diff])", ")", Attacked, "if (cols[col]"),
        ("col < N; col++", "col < N - 1; col++", Skipped, "col < N - 1"),
    ];
    let mut cases: Vec<_> = iproduct!([C, Cpp, Java], of_sets)
        .map(|(language, bug)| (language, Method::Sets, bug))
        .collect();
    cases.extend([
        (JavaScript, Method::Loop, ("(row, col)) {", "(row, col)); {", Output, "if (isSafe")),
        (JavaScript, Method::Sets, ("for (let col", "for (col", Output, "for (col")),
        (JavaScript, Method::Loop, ("const n = 6", "const n = prompt()", Output, "row === n")),
        (Java, Method::Sets, ("solve(row + 1)", "solve(col + 1)", Output, "solve(col + 1)")),
        (C, Method::Loop, ("j < k; j++", "j < k - 1; j++", Attacked, "j < k - 1")),
        (
            Cpp,
            Method::Loop,
            ("queens[row] = col;", "queens.at(row + 1) = queens[row] = col;", Crashed, "queens.at"),
        ),
        (Java, Method::Sets, ("col < N; col++", "col <= N; col++", Crashed, "col <= N")),
        (Java, Method::Loop, ("print();", "", Unreported, "return")),
        (JavaScript, Method::Sets, ("sums.delete(row + col);", "", Skipped, "solve(row + 1)")),
        (JavaScript, Method::Loop, ("  return true;\n", "", Skipped, "function isSafe")),
        (
            JavaScript,
            Method::Loop,
            ("queens.pop();", "queens.length = 0;", Attacked, "queens.length = 0"),
        ),
        (JavaScript, Method::Masks, ("safe ^= bit;", "", Endless, "safe")),
    ]);
    cases.into_par_iter().for_each(|(language, method, (old, new, kind, words))| {
        let source = edited(&from_zero(language, method), old, new);
        let seconds = if kind == Endless { 5.0 } else { 60.0 };
        let diagnosis = runner::debug(request(language, &source, true), seconds).expect(&source);
        let finding = diagnosis.finding.as_ref().expect(&source);
        let is_named =
            finding.lines.iter().any(|&line| diagnosis.source_line(line).contains(words));
        assert!(finding.kind == kind && is_named, "{finding:?}\n{source}");
    });
}

#[test]
#[ignore = "needs gcc and node"]
fn the_examples_are_as_right_or_wrong_as_their_titles_say() {
    for example in EXAMPLES.iter().filter(|example| example.language != Language::Python) {
        let any_size =
            Request { size: None, ..request(example.language, example.source, example.all) };
        let diagnosis = runner::debug(any_size, 60.0).unwrap();
        assert_eq!(diagnosis.ok, example.id == "all_solutions", "{diagnosis:?}");
        assert!(
            diagnosis.recording.is_some()
                && (!diagnosis.ok || diagnosis.summary[1].contains("4, 5, 6, 7 and 8"))
        );
    }
}

#[test]
#[ignore = "needs gcc, g++, javac and node"]
fn each_way_to_hold_a_board_is_followed() {
    let solvers = [
        (C, include_str!("solvers/pointers.c")),
        (C, include_str!("solvers/no_recursion.c")),
        (Cpp, include_str!("solvers/lambda.cpp")),
        (Cpp, include_str!("solvers/streams.cpp")),
        (Cpp, include_str!("solvers/members.cpp")),
        (Java, include_str!("solvers/objects.java")),
        (JavaScript, include_str!("solvers/callbacks.js")),
    ];
    solvers.into_par_iter().for_each(|(language, source)| {
        let diagnosis = debug(language, source, true).expect(source);
        assert!(diagnosis.ok && diagnosis.warnings.is_empty(), "{:?}\n{source}", diagnosis.finding);
        let recording = Rc::new(diagnosis.recording.expect(source));
        let placed = events(Recorded::start(&recording))
            .into_iter()
            .filter(|event| matches!(event, Event::Place(_)));
        assert_eq!(placed.count(), 152, "{source}");
        assert!(recording.values.iter().any(|value| value.len() > 12), "{:?}", recording.names);
    });
}

const C_MAIN: &str =
    "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n  int n = 6;\n  BODY\n}\n";
const JAVA_MAIN: &str = "import java.util.*;\npublic class Any {\n  public static void main(String[] args) {\n    int n = 6;\n    BODY\n  }\n}\n";
const PRINT: &str = r#"puts("1 3 5 0 2 4");"#;

fn in_main(language: Language, body: &str) -> String {
    match language {
        Java => JAVA_MAIN.replace("BODY", body),
        JavaScript => format!("const n = 6;\n{body}\n"),
        _ => C_MAIN.replace("BODY", body),
    }
}

fn mains<const N: usize>(
    cases: [(Language, &str, u8, &'static str); N],
) -> [(Language, String, u8, &'static str); N] {
    cases.map(|(language, body, status, words)| (language, in_main(language, body), status, words))
}

#[test]
#[ignore = "needs gcc, g++, javac and node"]
fn a_compile_error_and_a_crash_are_given_at_the_users_line() {
    assert_statuses(
        &mains([
            (C, "missing = 1;", 2, "mine.c:5:3: error:"),
            (Cpp, "n.size();", 2, "mine.cpp:5:5: error:"),
            (Java, "int n = 7;", 2, "mine.java:5: error: variable n is already defined"),
            (JavaScript, "let let;", 2, "syntax error at line 2"),
            (C, "int *p = 0; p[n] = 1;", 1, "Line 5 raised SIGSEGV"),
            (
                C,
                "int *a = malloc(8); for (long i = 0; ; i++) a[i] = n;",
                1,
                "it writes outside an array",
            ),
            (C, "main();", 1, "its recursion has filled the stack"),
            (
                Java,
                "int[] a = new int[n]; a[n] = 1;",
                1,
                "Line 5 raised ArrayIndexOutOfBoundsException",
            ),
            (JavaScript, "[][n][n] = 1;", 1, "Line 2 raised TypeError"),
            (JavaScript, "setTimeout(() => n(), 60_000);", 1, "Line 2 raised TypeError"),
            (
                C,
                &format!("int *a = malloc(n * 4); n = a[n]; {PRINT}"),
                0,
                "Line 5 reads outside an array",
            ),
        ]),
        60.0,
    );
}

#[test]
#[ignore = "needs gcc, g++, javac and node"]
fn our_limits_and_its_surroundings_are_never_its_fault() {
    assert_statuses(
        &mains([
            (C, "for (volatile long i = 0; ; i++) n++;", 2, "our limit of 10 seconds"),
            (JavaScript, "for (let i = 0; ; i++);", 2, "too long to decide"),
        ]),
        1.0,
    );
    assert_statuses(
        &mains([
            (C, r#"for (long i = 0; ; i++) printf("%9999ld", i);"#, 2, "over 16 MB"),
            (C, "char *all = malloc(5000000000); all[n] = 1;", 2, "too much memory"),
            (Java, "long[][] all = new long[n * 1000][1000000];", 2, "too much memory"),
            (
                C,
                r#"int k; scanf("%d", &n); scanf("%d", &k); printf("%d\n", 5 / k);"#,
                2,
                "asks for more input at line 5",
            ),
            (
                Java,
                "Scanner in = new Scanner(System.in); n = in.nextInt() + in.nextInt();",
                2,
                "asks for more input at line 5",
            ),
            (JavaScript, "prompt(); prompt();", 2, "asks for more input"),
            (JavaScript, "require('left-over');", 2, "`left-over`"),
            (JavaScript, "document.getElementById('board');", 2, "opens a window"),
            (
                C,
                r#"FILE *in = fopen("no such file", "r"); fscanf(in, "%d", &n);"#,
                2,
                "cannot have here",
            ),
        ]),
        60.0,
    );
}

#[test]
#[ignore = "needs gcc, g++, javac and node"]
fn prompts_waits_and_progress_are_not_its_result() {
    let grid = r#"for (int r = 0; r < n; r++, puts("")) for (int c = 0; c < n; c++) putchar(c == (2 * r + 1) % 7 ? 'Q' : '.');"#;
    let wait = r#"Scanner in = new Scanner(System.in); n = in.nextInt();
        in.nextLine();
        in.nextLine();
        System.out.println("1 3 5 0 2 4");"#;
    let progress = edited(
        &from_zero(C, Method::Sets),
        "    solve(row + 1);",
        "    print();\n    solve(row + 1);",
    );
    let pasted = from_zero(Java, Method::Loop).replace("  ", "\u{a0} ").replace('\n', "\r\n");
    let mut cases = Vec::from(mains([
        (C, &format!(r#"printf("Size, from 4 to 9: "); scanf("%d", &n); {grid}"#), 0, "Passed"),
        (
            C,
            &format!(
                r#"char key; scanf("%d", &n); {PRINT} printf("Again? (y/n) "); scanf(" %c", &key);"#
            ),
            0,
            "waits for its user",
        ),
        (JavaScript, "console.log(n - 2);\nconsole.log(153);", 1, "The 153 that stands alone"),
        (
            JavaScript,
            "for (let found = 1; found < n; found++) console.log(found);",
            1,
            "is a total, but",
        ),
        (
            JavaScript,
            "console.log([...Array(n + 1).keys()].map((row) => (2 * row + 1) % 7));",
            2,
            "a solution of 7×7",
        ),
        (
            JavaScript,
            "console.log('0-1, 1-3, 2-5, 3-0, 4-2, 5-4, '.repeat(n - 4));",
            2,
            "on a line of its own",
        ),
        (Java, wait, 0, "Passed"),
        (
            JavaScript,
            r#"for (const c of [1, 3, 5, 0, 2, 4]) document.write(". ".repeat(c) + "Q " + ". ".repeat(n - 1 - c), "<br>");"#,
            0,
            "Passed",
        ),
        (JavaScript, "console.log('Total: %d', 5);", 1, "total as 5"),
    ]));
    cases.push((
        C,
        format!("#include <conio.h>\n{}", in_main(C, &format!("clrscr(); {PRINT} getch();"))),
        0,
        "Passed",
    ));
    cases.push((C, progress, 0, "read as progress"));
    cases.push((Java, format!("\u{feff}{pasted}"), 0, "without its odd spaces"));
    assert_statuses(&cases, 60.0);
}

#[test]
#[ignore = "needs gcc, g++, javac and node"]
fn a_file_that_only_defines_things_is_started_by_its_entry() {
    let boards = "char ***solveNQueens(int n, int *count, int **rows) {\n  static char *board[] = \
        {\".Q....\", \"...Q..\", \".....Q\", \"Q.....\", \"..Q...\", \"....Q.\"}, **all[] = {board};\n  *count = 1;\n  return all;\n}";
    let cases = [
        (C, boards, 0, "`solveNQueens(6)`"),
        (
            JavaScript,
            "const count = (n) => n - 2;\nconsole.assert(count(4) === 2);",
            0,
            "`count(6)`",
        ),
        (
            C,
            "int count(int n) { return n - 2; }\nint main(void) { /* to do */ return 0; }",
            0,
            "`count(6)`",
        ),
        (
            Java,
            "class A {\n  static int count(int n) { return n - 2; }\n  public static void main(String[] args) {}\n}",
            0,
            "`A.count(6)`",
        ),
        (
            C,
            "int count(int n, int less) { return n - less; }\nint main(void) {}",
            1,
            "printed nothing",
        ),
        (
            Cpp,
            "int solveNQueens(int n, int a, int b) { return n - a - b; }\nint solveNQueens(int n) { return solveNQueens(n, 1, 1); }",
            0,
            "`solveNQueens(6)`",
        ),
        (
            JavaScript,
            "const count = (n) => (n ? count(n - 1) : 4);\nif (process.env.NO_SUCH) count(6);",
            2,
            "--call",
        ),
        (
            JavaScript,
            "const totalNQueens = (n) => n - 2;\nconst total = totalNQueens(4);",
            0,
            "`totalNQueens(6)`",
        ),
        (
            JavaScript,
            "module.exports = { totalNQueens: function (n) { return n - 2; } };",
            0,
            "`module.exports.totalNQueens(6)`",
        ),
        (JavaScript, "const queens = { count(n) { return n - 2; } };", 0, "`queens.count(6)`"),
        (JavaScript, "exports.count = (n) => n - 2;", 0, "`exports.count(6)`"),
        (
            JavaScript,
            "function wrap(a, b) { const totalNQueens = (n) => n - 2; }",
            2,
            "The call raised",
        ),
        (C, "int totalNQueens(int n) { return abs(n) - 1; }", 1, "is a total, but"),
        (
            Cpp,
            "class Solution {\npublic:\n  int totalNQueens(int n) { return vector<int>(n - 2).size(); }\n};",
            0,
            "`Solution().totalNQueens(6)`",
        ),
        (
            Java,
            "class Solution {\n  public List<Integer> solveNQueens(int n) { return List.of(1, 3, 5, 0, 2, 4); }\n}",
            0,
            "`new Solution().solveNQueens(6)`",
        ),
        (
            JavaScript,
            "export default class Queens {\n  constructor(n) { this.n = n; }\n  solve() { return this.n - 2; }\n}",
            0,
            "`new Queens(6).solve()`",
        ),
        (
            JavaScript,
            "function one(n) { return 4; }\nfunction two(n) { return 4; }",
            2,
            "`one(6)` or `two(6)`",
        ),
    ];
    assert_statuses(
        &cases.map(|(language, source, status, words)| (language, source.into(), status, words)),
        60.0,
    );

    let sources = [
        (C, "int count(int n, int less) { return n - less; }\nint main(void) { for (;;); }"),
        (Java, "class Any {\n  private static int count(int n, int less) { return n - less; }\n}"),
        (JavaScript, "const count = (n, less) => n - less;"),
    ];
    for (language, source) in sources {
        let called =
            Request { call: Some("count(6, 2)".into()), ..request(language, source, true) };
        assert!(runner::debug(called.clone(), 60.0).unwrap().ok, "{source}");
        let error =
            runner::debug(Request { call: Some("missing(6)".into()), ..called }, 60.0).unwrap_err();
        assert!(
            error.message.starts_with("The call") && error.message.contains("missing"),
            "{error}"
        );
    }
}

#[test]
#[ignore = "needs gcc and node"]
fn a_search_that_cannot_be_followed_still_gets_its_verdict() {
    // The parser does not expand macros.
    let macros = format!(
        "#define each(i, n) for (int i = 0; i < n; i++)\n{}",
        in_main(C, r#"each(r, n) printf("%d ", 2 * r % n);"#)
    );
    let diagnosis = debug(C, &macros, false).unwrap();
    assert_eq!((diagnosis.finding.unwrap().kind, diagnosis.recording), (Output, None));
    let deep = in_main(
        JavaScript,
        &format!("console.log({}'1 3 5 0 2 4'{});", "(".repeat(300), ")".repeat(300)),
    );
    assert!(debug(JavaScript, &deep, false).unwrap().ok);
}

#[test]
fn damaged_source_and_damaged_notes_never_panic_and_no_line_moves() {
    let sources = [
        (C, include_str!("solvers/pointers.c")),
        (Cpp, include_str!("solvers/members.cpp")),
        (Java, include_str!("solvers/objects.java")),
        (JavaScript, include_str!("solvers/callbacks.js")),
    ];
    let mut random = fastrand::Rng::with_seed(23);
    for (language, source) in sources.repeat(100) {
        let mut letters = source.chars().collect_vec();
        for _ in 0..random.usize(1..5) {
            let start = random.usize(..letters.len());
            let end = letters.len().min(start + random.usize(..30));
            letters.splice(start..end, random.choice("{}();\"/*♛\n".chars().collect_vec()));
        }
        let session = Session::new(request(language, &String::from_iter(letters), false));
        let copies = session.copies().unwrap();
        assert_eq!(copies.probed.as_ref().unwrap().lines().count(), copies.plain.lines().count());

        let mut note = || {
            let letter = random
                .choice(["V", "L", "L", "C", "R", "H", "X", "P", "F", "S", "!", "="])
                .unwrap();
            format!(
                "{letter} {}{}\n",
                random.u8(..12),
                random.choice(["", "", " 1", ".a [1, [2]]"]).unwrap()
            )
        };
        let report = Some(std::iter::repeat_with(&mut note).take(200).collect::<String>());
        let probed = Execution {
            report,
            stdout: "\x1e\x1e{\"place\":[3]}\x1e".into(),
            ..Execution::default()
        };
        session.advance(&Execution { probed: Some(probed.into()), ..Execution::default() });
    }
}

#[test]
#[ignore = "needs javac"]
fn a_java_program_that_cannot_be_started_has_not_failed() {
    let sources =
        ["", "class A { static void main() {} }", "class A { public void main(String[] all) {} }"];
    assert_statuses(&sources.map(|source| (Java, source.into(), 2, "static void main(")), 60.0);
}

#[test]
#[ignore = "needs g++"]
fn input_that_runs_out_fails_no_program_however_its_main_is_written() {
    let with_cases = |statement: &str| {
        format!(
            "#include <iostream>\n#define each(i, n) for (int i = 0; i < n; i++)\nusing namespace std;\n\
             int main() {{\n  int t, n = 0;\n  cin >> t;\n  while (t--) {{\n    cin >> n;\n    \
             {statement}\n    cout << n - 2 << endl;\n  }}\n}}"
        )
    };
    let cases = [
        (Cpp, with_cases("int **rows = new int *[n];"), 0, "right total"),
        (Cpp, with_cases("each(i, n) n += 0;"), 2, "more input"),
    ];
    assert_statuses(&cases, 60.0);
}
