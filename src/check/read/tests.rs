use super::*;

const FIRST: &str = "4: r1c2 r2c4 r3c1 r4c3";
const BOTH: &str = "4: r1c2 r2c4 r3c1 r4c3 / r1c3 r2c1 r3c4 r4c2";

/// The size and the queens of each board, or the error.
fn summary(input: impl AsRef<[u8]>, size: Option<u32>) -> String {
    summary_for(Purpose::Every, input.as_ref(), size)
}

fn summary_for(purpose: Purpose, input: &[u8], size: Option<u32>) -> String {
    let mut reader = Reader::new(input, size, purpose, Default::default());
    match boards(&mut reader) {
        Ok(boards) if boards.is_empty() => reader.text().no_placement().to_string(),
        Ok(boards) => {
            let names = |board: &ParsedBoard| {
                board
                    .queens
                    .iter()
                    .map(|queen| queen.name(Default::default()))
                    .collect::<Vec<_>>()
                    .join(" ")
            };
            let boards: Vec<_> = boards.iter().map(names).collect();
            format!("{}: {}", reader.size().unwrap_or(0), boards.join(" / "))
        }
        Err(error) => error.to_string(),
    }
}

fn boards(reader: &mut Reader<&[u8]>) -> Result<Vec<ParsedBoard>, ReadError> {
    std::iter::from_fn(|| reader.next_board().transpose()).collect()
}

/// Asserts that each input's summary passes `is_right`, and shows all that do not.
#[track_caller]
fn assert_each(cases: &[(&str, &str)], is_right: fn(&str, &str) -> bool) {
    let wrong = cases.iter().filter_map(|(input, expected)| {
        let got = summary(input, None);
        (!is_right(&got, expected))
            .then(|| format!("{input:?}\n    gave {got}\n    not  {expected}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    assert_each(cases, |got, expected| got == expected);
}

#[track_caller]
fn assert_all_read_as(expected: &str, inputs: &[&str]) {
    assert_read(&inputs.iter().map(|&input| (input, expected)).collect::<Vec<_>>());
}

#[test]
fn reads_columns() {
    assert_all_read_as(
        FIRST,
        &[
            "2 4 1 3",
            "2,4,1,3",
            "2\t4\t1\t3\t",
            "2;4;1;3",
            "2, 4, 1, 3,",
            "2,4,1,3,,,",
            "2 4 1 3.",
            "[1, 3, 0, 2]",
            "(1, 3, 0, 2)",
            "{2,4,1,3}",
            "[2; 4; 1; 3]",
            "|2|4|1|3|",
            "[2][4][1][3]",
            "2413",
            "1302",
            "2-4-1-3",
            "2E+00,4E+00,1E+00,3E+00",
            "Best: 2 -> 4 -> 1 -> 3",
            "2.00e+00 4.00e+00 1.00e+00 3.00e+00",
            "02 04 01 03",
            "\"2\",\"4\",\"1\",\"3\"",
            "'2413",
            "２，４，１，３",
            "[1 3 0 2]",
            "[1. 3. 0. 2.]",
            "2.0,4.0,1.0,3.0",
            "array([1, 3, 0, 2], dtype=int32)",
            "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]",
            "[1 3\n 0 2]",
            "[\n 1,\n 3,\n 0,\n 2\n]",
            "2\n4\n1\n3\n",
            "Queen 1: 2\nQueen 2: 4\nQueen 3: 1\nQueen 4: 3",
        ],
    );
}

#[test]
fn reads_squares() {
    assert_all_read_as(
        FIRST,
        &[
            "r1c2 r2c4 r3c1 r4c3",
            "R4C3,R3C1,R2C4,R1C2",
            "r0c1 r1c3 r2c0 r3c2",
            "b4 d3 a2 c1",
            "Qb4 Qd3 Qa2 Qc1",
            "♛b4 ♛d3 ♛a2 ♛c1",
            "['B4', 'D3', 'A2', 'C1']",
            "b4\nd3\na2\nc1",
            "(1,2) (2,4) (3,1) (4,3)",
            "[(0, 1), (1, 3), (2, 0), (3, 2)]",
            "((0,1),(1,3),(2,0),(3,2))",
            "[(0, 1), (1, 3),\n (2, 0), (3, 2)]",
            "[[1,2],[2,4],[3,1],[4,3]]",
            "row,col\n1,2\n2,4\n3,1\n4,3",
            "Q1: (1,2)\nQ2: (2,4)\nQ3: (3,1)\nQ4: (4,3)",
            "{0: 1, 1: 3, 2: 0, 3: 2}",
            "{0=1, 1=3, 2=0, 3=2}",
            "Row 1: Col 2\nRow 2: Col 4\nRow 3: Col 1\nRow 4: Col 3",
            "Queen 1 -> column 2\nQueen 2 -> column 4\nQueen 3 -> column 1\nQueen 4 -> column 3",
            "Queen 1 at row 1, column 2.\nQueen 2 at row 2, column 4.\nQueen 3 at row 3, column 1.\nQueen 4 at row 4, column 3.",
            r#"[{"row":1,"col":2},{"row":2,"col":4},{"row":3,"col":1},{"row":4,"col":3}]"#,
            "Column;Row\n2;1\n4;2\n\n1;3\n3;4",
            "1,2 2,4 3,1 4,3",
            "x[1] = 2\nx[2] = 4\nx[3] = 1\nx[4] = 3",
            "Q1=2, Q2=4, Q3=1, Q4=3",
            "1Q2/3Q/Q3/2Q1",
            "FEN: 1q2/3q/q3/2q1 w - - 0 1",
        ],
    );
}

#[test]
fn reads_grids_in_any_symbols_and_spacing() {
    let rows = [".Q..", "...Q", "Q...", "..Q."];
    let frames = [
        ("", "", ""),
        ("", " ", " "),
        ("", ",", ""),
        ("", "\t", ""),
        ("|", "|", "|"),
        ("| ", " | ", " |"),
        ("[", ", ", "]"),
        ("['", "', '", "']"),
        ("[", "][", "]"),
        ("│ ", " │ ", " │"),
    ];
    for queen in ["Q", "q", "1", "♛", "♕", "X", "*", "#"] {
        for empty in [".", "0", "-", "_", "x", "·"] {
            for (left, gap, right) in frames {
                let draw = |row: &str| {
                    let cells: Vec<_> =
                        row.chars().map(|c| if c == 'Q' { queen } else { empty }).collect();
                    format!("{left}{}{right}\n", cells.join(gap))
                };
                assert_read(&[(&rows.map(draw).concat(), FIRST)]);
            }
        }
    }
}

#[test]
fn reads_grids_with_trimmings() {
    assert_all_read_as(
        FIRST,
        &[
            ".Q../...Q/Q.../..Q.",
            "[.Q.., ...Q, Q..., ..Q.]",
            "0100 0001 1000 0010",
            ",Q,,\n,,,Q\nQ,,,\n,,Q,",
            "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]",
            "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
            "false true false false\nfalse false false true\ntrue false false false\nfalse false true false",
            "[' ', 'Q', ' ', ' ']\n[' ', ' ', ' ', 'Q']\n['Q', ' ', ' ', ' ']\n[' ', ' ', 'Q', ' ']",
            "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
            "|___|_Q_|___|___|\n|___|___|___|_Q_|\n|_Q_|___|___|___|\n|___|___|_Q_|___|",
            "+-+-+-+-+\n| |Q| | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | |Q| |\n+-+-+-+-+",
            ". Q1 . .\n. . . Q2\nQ3 . . .\n. . Q4 .",
            "O X O O\nO O O X\nX O O O\nO O X O",
            "  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
            "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
            "4 | . Q . . | 4\n3 | . . . Q | 3\n2 | Q . . . | 2\n1 | . . Q . | 1\n    a b c d",
            "\t1\t2\t3\t4\n\n1\t-\tQ\t-\t-\n\n2\t-\t-\t-\tQ\n\n3\tQ\t-\t-\t-\n\n4\t-\t-\tQ\t-",
            "1-\n*\tQ\t*\t*\t\n*\t*\t*\tQ\t\nQ\t*\t*\t*\t\n*\t*\tQ\t*\t",
            "  | Q |   |  \n  |   |   | Q\nQ |   |   |  \n  |   | Q |  ",
            "1 .Q..\n2 ...Q\n3 Q...\n4 ..Q.",
            "Row 1: 0 1 0 0\nRow 2: 0 0 0 1\nRow 3: 1 0 0 0\nRow 4: 0 0 1 0",
            "Enter n: . Q . .\n. . . Q\nQ . . .\n. . Q .\nTrue",
            "How many? 0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "Key: Q = queen, . = empty\n. \x1b[1;31mQ\x1b[0m . .\n. . . Q\nQ . . .\n. . Q .",
        ],
    );
}

#[test]
fn reads_several_placements_among_labels() {
    assert_all_read_as(
        BOTH,
        &[
            "Enter value of n : Possible placements are :\n2 4 1 3\n3 1 4 2\n",
            "Enter N (1-20): 2 4 1 3\n3 1 4 2\nTotal: 2 in 0.001 s, after 1,234 steps",
            "4\n2 4 1 3\n3 1 4 2\n2",
            "1\n2 4 1 3\n\n2\n3 1 4 2",
            "2413\n3142\n2",
            "2413, 3142",
            "2 4 1 3\n3 1 4 2\n14,200\nSteps (14,200)",
            "Solution 1: 2413\nSolution 2: 3142\nTotal: 2",
            "Solution 1: 2 4 1 3\nSolution 2: 3 1 4 2",
            "1. 2 4 1 3\n2. 3 1 4 2",
            "1) 2 4 1 3\n2) 3 1 4 2",
            "#1 2 4 1 3\n#2 3 1 4 2",
            "- 2 4 1 3\n- 3 1 4 2",
            "1 - 1 3 0 2\n2 - 2 0 3 1",
            "[1] 2 4 1 3\n[2] 3 1 4 2",
            "1 [1, 3, 0, 2]\n2 [2, 0, 3, 1]",
            "Solution 1 is 2 4 1 3\nSolution 2 is 3 1 4 2",
            "Solution 1 2 4 1 3\nSolution 2 3 1 4 2",
            "2 4 1 3 is a solution\n3 1 4 2 (valid)",
            "2 4 1 3; 3 1 4 2",
            "2 4 1 3, 3 1 4 2",
            "4 x 4\n1 / 2\n2 4 1 3\n2 / 2\n3 1 4 2",
            "[\n2 4 1 3\n3 1 4 2\n]",
            ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1",
            "q1,q2,q3,q4\n2,4,1,3\n,,,\n3,1,4,2\nTotal,2,,",
            "Fri Dec 25 2026 10:30:00\n8 x 8? No: 4x4...\n2 4 1 3\n...\n3 1 4 2\n2026-12-25 12/25/2026",
            r#"{"n": 4, "solutions": [[1, 3, 0, 2], [2, 0, 3, 1]], "errors": []}"#,
            r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
            ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
            "0100\n0001\n1000\n0010\n0010\n1000\n0001\n0100",
            "--- 1 ---\n-Q--\n---Q\nQ---\n--Q-\n--------\n# 2\n--Q-\nQ---\n---Q\n-Q--\n********",
            "#1\n.Q..\n...Q\nQ...\n..Q.\n----\n*** Solution 2 ***\n..Q.\nQ...\n...Q\n.Q..\n----",
            "(1,2)\n(2,4)\n(3,1)\n(4,3)\n(1,3)\n(2,1)\n(3,4)\n(4,2)",
            "[[(0,1),(1,3),(2,0),(3,2)],[(0,2),(1,0),(2,3),(3,1)]]",
            "b4 d3 a2 c1\n3 1 4 2",
            "Trying (1, 1)\n2 4 1 3\nTrying (1, 3)\n3 1 4 2",
            "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..",
        ],
    );
}

#[test]
fn reads_grids_by_their_shape() {
    assert_all_read_as(
        FIRST,
        &[
            "  Q\n      Q\nQ\n    Q",
            " D  \n   D\nD   \n  D ",
            ".R. \n . R\nR . \n .R.",
            "[]Q [][]\n[][][]Q \nQ [][][]\n[][]Q []",
            "|###| Q |###|   |\n|   |###|   |#Q#|\n|#Q#|   |###|   |\n|   |###| Q |###|",
            "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######",
            "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
            "1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1",
            ".  Q . . \n. . .  Q \n Q . . . \n. .  Q . ",
            ". Q . .  <- first\n. . . Q  # then this\nQ . . .\n. . Q .",
            ".Q..\n...Q\n\nQ...\n..Q.",
            ".Q.....QQ.....Q.",
            "((0 1 0 0) (0 0 0 1) (1 0 0 0) (0 0 1 0))",
            "o \x1b[32mo\x1b[0m o o\no o o \x1b[32mo\x1b[0m\n\x1b[32mo\x1b[0m o o o\no o \x1b[32mo\x1b[0m o",
        ],
    );
    assert_all_read_as(BOTH, &[".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q.."]);
    assert_read(&[("Q\n  Q\n    Q\n      Q", "4: r1c1 r2c2 r3c3 r4c4")]);
}

#[test]
fn reads_past_ordinary_text_and_habits() {
    assert_all_read_as(
        FIRST,
        &[
            "$ cc q.c -o q\nSize: 10x10, or 1 x 1\n2 4 1 3\nProcess returned 0 (0x0)",
            "r1,r2,r3,r4,Remarks\n2,4,1,3,looks fine",
            "n solutions\n1 1\n2 0\n3 0\n4 2\n\n2 4 1 3",
            "Before:\n....\n....\n....\n....\nAfter:\n.Q..\n...Q\nQ...\n..Q.",
            "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.",
            "3 1 4 2\n.Q..\n...Q\nQ...\n..Q.",
            "[1/2, 2/4, 3/1, 4/3]",
            "{'Q1': 2, 'Q2': 4, 'Q3': 1, 'Q4': 3}",
            "Q0 -> 1\nQ1 -> 3\nQ2 -> 0\nQ3 -> 2",
            "Queen 1 in column 1\nQueen 2 in column 3\nQueen 3 in column 0\nQueen 4 in column 2",
            "6 4 0.01\nSolution: [2, 4, 1, 3]\nConflicts: [0, 0, 0, 0]\nh: 4 -> 2 -> 1 -> 0",
            "[1,2, 2,4, 3,1, 4,3]",
            "Solution 1: 1 2\n2 4\n3 1\n4 3\n,\n,",
            "1. .Q..\n...Q\nQ...\n..Q.",
            "x[0] = 1\nx[1] = 3\nx[2] = 0\nx[3] = 2",
            "[,1] [,2] [,3] [,4]\n[1,] 2 4 1 3",
            "2 4 1 3\n%%%stat: nodes=11\n%%%stat: depth=2\n10×10 has 724\n11×11 has 2680",
            "R1 F2\nR2 F4\nR3 F1\nR4 F3",
            "Fila 1, casilla 2\nFila 2, casilla 4\nFila 3, casilla 1\nFila 4, casilla 3",
            "Step 1: h = 3\nStep 2: h = 2\nStep 3: h = 2\nStep 4: h = 0\n2 4 1 3",
        ],
    );
    assert_eq!(summary("[0, 2, 4, 1, 3]", Some(4)), FIRST);
    assert!(summary("0257948136", None).starts_with("10: r1c1 r2c3 r3c6"));
}

#[test]
fn reads_the_last_board_alone() {
    for input in
        ["[]\n[0]\n[1, 3]\n[1, 3, 0, 2]\nSteps: 9", "0 0 0 0\n2 4 1 3", "Q..\n.Q.\nDone\n2 4 1 3"]
    {
        assert_eq!(summary_for(Purpose::Last, input.as_bytes(), None), FIRST, "{input}");
    }
    let last = |input: &str| summary_for(Purpose::Last, input.as_bytes(), None);
    assert_eq!(last("0 1 2 3\n1 1 2 3"), "4: r1c2 r2c2 r3c3 r4c4");
    assert!(last("2 4 1 3\nQ...\n.Q..").starts_with("line 2: the grid"));
}

#[test]
fn reads_a_long_input_as_it_reads_a_short_one() {
    let copies = 40_000;
    for (start, each, end) in [
        ("", "2 4 1 3\n3 1 4 2\n", ""),
        ("", "2413\n3142\n", ""),
        ("", ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..\n", ""),
        ("", "1 .Q..\n2 ...Q\n3 Q...\n4 ..Q.\n----\n1 ..Q.\n2 Q...\n3 ...Q\n4 .Q..\n----\n", ""),
        ("", "1 3 0 2\n.Q..\n...Q\nQ...\n..Q.\n2 0 3 1\n..Q.\nQ...\n...Q\n.Q..\n", ""),
        ("", "(1,2)\n(2,4)\n(3,1)\n(4,3)\n(1,3)\n(2,1)\n(3,4)\n(4,2)\n", ""),
        ("", "2\n4\n1\n3\n3\n1\n4\n2\n", ""),
        ("[", "[[0, 1], [1, 3], [2, 0], [3, 2]], [[0, 2], [1, 0], [2, 3], [3, 1]], ", "]"),
    ] {
        let input = format!("{start}{}{end}", each.repeat(copies));
        let expected = format!("4: {}", vec![&BOTH[3..]; copies].join(" / "));
        assert!(summary(&input, None) == expected, "{each}");
        assert_eq!(summary_for(Purpose::Last, input.as_bytes(), None), "4: r1c3 r2c1 r3c4 r4c2");
    }
}

#[test]
fn reads_large_squares_in_every_form() {
    let columns = crate::solve::construct(3000).unwrap();
    let queens = (1..).zip(columns.columns().iter().map(|col| col + 1));
    let expected = summary(columns.to_string(), None);
    for form in ["(r,c)\n", "(r, c), ", "r: c, ", "Queen r: c\n", "x[r] = c\n", "r c\n", "c\n"] {
        let write = |(row, col): (u32, u32)| {
            form.replace('r', &row.to_string()).replace('c', &col.to_string())
        };
        assert!(summary(queens.clone().map(write).collect::<String>(), None) == expected, "{form}");
    }
}

#[test]
fn yields_boards_before_the_input_ends() {
    let list = format!("[{}", "[2, 4, 1, 3], ".repeat(500_000));
    let mut rest = list.as_bytes();
    let board =
        Reader::new(&mut rest, None, Purpose::Every, Default::default()).next_board().unwrap();
    assert_eq!(board.unwrap().queens.len(), 4);
    assert!(rest.len() > list.len() / 2);
}

#[test]
fn reads_any_encoding_and_line_ending() {
    let text = "\u{feff}Lösung:\r\n2\u{a0}4 1 3\r\n3 1 4 2\r\n";
    let inputs: [Vec<u8>; 4] = [
        text.into(),
        "2 4 1 3\r\n3 1 4 2".encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"L\xf6sung:\n2 4 1 3\n3 1 4 2".into(),
        b"2 4 1 3\r3 1 4 2\r".into(),
    ];
    for input in inputs {
        assert_eq!(summary(&input, None), BOTH, "{input:?}");
    }
    assert!(summary(b"PK\x03\x04\x14\0\0", None).starts_with("the input is not text"));
}

#[test]
fn reads_faulty_and_tiny_boards_as_they_stand() {
    assert_read(&[
        ("[[], []]", "0:  / "),
        ("[]\n[]", "0:  / "),
        ("Solutions: [(), ()]", "0:  / "),
        ("[[1, 3, 0, 2], []]", "4: r1c2 r2c4 r3c1 r4c3 / "),
        ("[1, 3, -1, None]", "4: r1c1 r2c3"),
        ("[-1]", "1: "),
        ("Solution 1: 2423", "4: r1c2 r2c4 r3c2 r4c3"),
        ("2413\n2419", "4: r1c2 r2c4 r3c1 r4c3 / r1c2 r2c4 r3c1 r4c9"),
        ("2 4 1 9", "4: r1c2 r2c4 r3c1 r4c9"),
        ("QQ--\n----\n----\n---Q", "4: r1c1 r1c2 r4c4"),
        ("- - -\n- - -\n- - -\n-----\n- - -\n- - -\n- - -", "3:  / "),
        ("0 0\n0 0", "2: "),
        (&"0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n".repeat(2), "4: r1c2 / r1c2"),
        ("....\n....\n....\n...Q\n\n....\n....\nQ...\n.Q..", "4: r4c4 / r3c1 r4c2"),
        ("0 0 0\n0 0 0", "3: r1c1 r2c1 r3c1 / r1c1 r2c1 r3c1"),
        ("X..\n...\n..X", "3: r1c1 r3c3"),
        ("(1,200) (2,100)", "200: r1c200 r2c100"),
        ("1,200\n2,100\n3,1", "200: r1c200 r2c100 r3c1"),
        ("a6 b4", "6: r1c1 r3c2"),
        ("4/4/4/4", "4: "),
        ("1 2\n2 1", "2: r1c1 r2c2 / r1c2 r2c1"),
    ]);
    let ones =
        ["1", "Q", "a1", "r1c1", "(0, 0)", "[[1]]", "[0]", "[[\"Q\"]]", "Solution 1: 1\nTotal: 1"];
    assert_all_read_as("1: r1c1", &ones);
}

#[test]
fn the_size_given_decides_between_readings() {
    assert_eq!(summary("r1c2", Some(8)), "8: r1c2");
    assert_eq!(summary("b4", Some(8)), "8: r5c2");
    assert_eq!(summary("2 4 1 3\n2 4", Some(4)), "4: r1c2 r2c4 r3c1 r4c3 / r1c2 r2c4");
    assert!(summary("0", Some(3)).contains("no placement"));
    assert!(summary("b4", Some(27)).contains("chess names stop"));
}

#[test]
fn names_the_line_and_the_cause_of_what_it_cannot_read() {
    let cases = [
        (" \n", "the input is empty"),
        ("[]", "line 1: there is no placement in \"[]\""),
        ("\nhello", "line 2: there is no placement in \"hello\""),
        ("Total solutions: 1", "line 1: there is no placement"),
        ("Enter n: 1", "line 1: there is no placement"),
        ("92", "line 1: there is no placement"),
        ("[I@1b6d3586", "line 1: \"[I@1b6d3586\" is the address of a Java array"),
        ("0", "line 1: there is no placement"),
        ("1\n0\n0\n2", "line 2: a number alone"),
        ("2 4 1 3\n3 1 x 2", "line 2: \"x\" is not a column"),
        ("2 4 (1) 3\n3 1 4 2", "line 1: \"(1)\" is not a column"),
        ("3 1 4 2\n2 4 <b>2</b> 3", "line 2: \"<b>2</b>\" is not a column"),
        ("2 4 1 3\n3 1 4 two", "line 2: \"two\" is not a column"),
        ("2 4 1 3\nl 3 4 2", "line 2: \"l\" is not a column"),
        ("2 4 1.5 3", "line 1: \"1.5\" is not a column"),
        ("2 4 1 99999999999", "line 1: \"99999999999\" is not a column"),
        ("NaN,2,4,1,3", "line 1: \"NaN\" is not a column"),
        ("#REF!,2,4,1,3", "line 1: \"#REF!\" is not a column"),
        ("#DIV/0!,4,6,1,3,5", "line 1: \"#DIV/0!\" is not a column"),
        ("2 4 1 3\n3 a b 2", "line 2: \"b\" is not a column"),
        ("2 4 x", "line 1: \"x\" is not a column"),
        ("2,4,,1,3", "line 1: a column is missing"),
        ("b4 d3 ?? c1", "line 1: \"??\" is not a square"),
        (". Q .\n. K .\nQ . .", "line 2: \"K\" does not belong"),
        (".Q..\n...K", "line 1: the grid that starts here has 2 rows of 4"),
        (". Q .\n. . 7\nQ . .", "line 2: \"7\" does not belong"),
        (".Q..\n...Q\nQ..\n..Q.", "line 3: this row has 3 squares"),
        (
            ".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q",
            "line 1: the grid that starts here has 3 rows of 4",
        ),
        ("X#\n#X", "line 1: either \"#\" or \"X\" could be the queen"),
        ("13579246810", "line 1: columns can run together only up to size 9"),
        ("2 4 1 3\n1 3 5 2 4", "line 2: this placement has 5 rows but the one at line 1 has 4"),
        ("1 2\n1 2 3\n1 2 3 4", "line 2: this placement has 3 rows but"),
        ("[Point[x=0,y=1]]", "line 1: there is no placement"),
        ("Q = queen", "line 1: there is no placement"),
        ("1 1\n2 0\n3 0\n4 2\n5 10", "line 1: there is no placement"),
        ("4 2 17\n5 10 54\n6 4 153", "line 1: there is no placement"),
        ("2 4 1 3\n0 1 0 0\n0 0 0 1\n1 0 0 0", "line 2: the grid that starts here has 3 rows"),
        ("2 4 1 3\nD\nD\n  D\n    D", "line 2: \"D\" may be part of a placement"),
        ("1 3 0 2\n2 4 1 3", "line 2: the input holds both 4 (here) and 0 (line 1)"),
        ("[[2,4,1,3],\n[3,1", "line 1: a bracket opens here and never closes"),
        ("1Q2/3Q/Q3/2K1", "line 1: \"1Q2/3Q/Q3/2K1\" is not a square FEN board"),
    ];
    assert_each(&cases, |got, expected| got.starts_with(expected));
}

#[test]
fn says_which_reading_it_chose() {
    for (input, note) in [
        ("\n1 3 0 2", Note::CountsFromZero { line: 2 }),
        (".X..\n...X\nX...\n..X.", Note::MarkIsQueen("X".into())),
        ("1,2,4,1,3\n2,3,1,4,2", Note::NumberedLines),
        ("Title\n2 4 1 3\nEnd", Note::Skipped { lines: 2, first: 1 }),
    ] {
        let mut reader = Reader::new(input.as_bytes(), None, Purpose::Every, Default::default());
        boards(&mut reader).unwrap();
        assert_eq!(reader.notes(), [note]);
    }
}

#[test]
fn reads_a_puzzle() {
    let setup = |input: &str, size| match read_setup(input.as_bytes(), size, Default::default()) {
        Ok(Setup { size, queens, blocked, .. }) => {
            let [queens, blocked] = [queens, blocked].map(crate::board::notation::write_squares);
            format!("{size}: {queens}; {blocked}")
        }
        Err(error) => error.to_string(),
    };
    assert_eq!(setup("X..\n.X.\n..X", None), "3: ; r1c1 r2c2 r3c3");
    assert_eq!(setup("QQ.\n###\n*.x", None), "3: r1c1 r1c2; r2c1 r2c2 r2c3 r3c1 r3c3");
    assert_eq!(setup("Q,,\n,,\n,,x", None), "3: r1c1; r3c3");
    assert_eq!(setup("...\n...\n...", Some(3)), "3: ; ");
    assert_eq!(setup("x", None), "1: ; r1c1");
    assert_eq!(setup("b4 d5", Some(8)), "8: r4c4 r5c2; ");
    assert_eq!(setup("2 -1 -1 3", None), "4: r1c2 r4c3; ");
    assert!(setup("2 4 1 3", Some(5)).starts_with("line 1: the board's size is 4, not 5"));
    assert!(setup("2 4 1 3\n3 1 4 2", None).starts_with("line 2: a second board"));
    assert!(setup("x.\n..\na1", None).starts_with("line 3: a second board"));
    assert_eq!(setup("x\n2 4 1 3", None), "4: r1c2 r2c4 r3c1 r4c3; ");
    assert!(setup("r65c1", None).contains("at most 64"));
    assert!(setup("2 4 1 5", None).contains("off the board"));
    assert!(setup("O.\n..", None).contains("\"O\" does not belong"));
}

#[test]
fn a_size_that_squares_show_is_traced_to_their_line() {
    let input = "\n".to_string() + &"(1,2) (2,4) (3,1) (4,3)\n".repeat(200_000) + "1 3 5 2 4";
    assert!(summary(input, None).contains("the one at line 2 has 4"));
}

#[test]
fn a_heading_that_gives_the_size_or_a_number_is_no_row() {
    let grid = ".Q..\n...Q\nQ...\n..Q.";
    let inputs = ["4 x 4\n", "4 x 4\n\n", "4 X 4\n", "4 × 4\n", "4x4\n", "4 * 4\n", "4 by 4:\n"];
    let numbered = [
        "=====1=====\n",
        "--- 1 ---\n",
        "*****1*****\n",
        "=====10=====\n",
        "###1###\n",
        "S1\n",
        "=========1\n",
        "1---------\n",
    ];
    let inputs: Vec<_> =
        inputs.iter().chain(&numbered).map(|heading| format!("{heading}{grid}")).collect();
    assert_all_read_as(FIRST, &inputs.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn chess_ranks_may_count_from_zero() {
    assert_all_read_as(FIRST, &["a1 b3 c0 d2", "1 : a1, b3, c0, d2", "a2 b4 c1 d3"]);
    assert_eq!(summary("a2 b4 c0 d3", None), "4: r1c2 r2c4 r3c1 r5c3");
}

#[test]
fn a_heading_may_run_into_the_line_of_the_last_square() {
    let forms = ["R row C col", "row R col C", "(R,C)", "R C", "Queen R is at C", "x[R] = C"];
    let headings = ["\t\tsolution found K", "Solution K:", " Solution K", "Next solution"];
    for (form, heading) in itertools::iproduct!(forms, headings) {
        let mut text = String::new();
        for (number, columns) in ["1", "2"].into_iter().zip(["2413", "3142"]) {
            text += &heading.replace('K', number);
            for (row, col) in
                "1234".matches(char::is_numeric).zip(columns.matches(char::is_numeric))
            {
                text += &format!("\n{}", form.replace('R', row).replace('C', col));
            }
        }
        assert_all_read_as(BOTH, &[&text, &format!("{text}Total solutions: 2")]);
    }
    assert_all_read_as(
        FIRST,
        &[
            "\n(3,1)\n(1,2)\n(4,3)\n(2,4)Done in 0 ms",
            "\nQueen: A2\nQueen: B4\nQueen: C1\nQueen: D3Done",
        ],
    );
}
