//! Reading, writing and generating boards.

use bestplay_flood::format::{self, Format, Reader};
use bestplay_flood::{Board, BoardSpec};
use fastrand::Rng;

mod common;

fn show(board: &Board) -> String {
    let row = |row| {
        (0..board.width())
            .map(|column| board.label(board.cell(row, column)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..board.height()).map(row).collect::<Vec<_>>().join("/")
}

/// Each board, or its error.
fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    Reader::new(text.as_ref())
        .map(|entry| entry.map_or_else(|error| error.to_string(), |entry| show(&entry.board)))
        .collect()
}

fn notes(text: &str) -> String {
    Reader::new(text.as_bytes()).flat_map(|entry| entry.unwrap().notes).collect()
}

#[test]
fn one_board_in_many_spellings() {
    for text in [
        "1231\n2231\n3312",
        "\u{feff}\r\n1231 \r\n2231\r\n3312\r\n\r\n",
        "# my board\n\n1231\n2231\n3312",
        "1231\r2231\r3312\r",
        "1 2 3 1\n2  2 3 1\n 3 3 1 2\n",
        "1, 2, 3, 1,\n2,2,3,1\n3;3;1;2\n",
        "1\t2\t3\t1\n2\t2\t3\t1\n3\t3\t1\t2\n",
        "3 4 3\n1 2 3 1 \n2 2 3 1 \n3 3 1 02 \n",
        "# a comment\n3 4 3\n1 2 3 1 2 2 3 1 3 3 1 2 \n4\n",
    ] {
        assert_eq!(read(text), ["1 2 3 1/2 2 3 1/3 3 1 2"], "{text:?}");
        assert_eq!(notes(text), "", "{text:?}");
    }
}

#[test]
fn labels_are_the_users_own() {
    assert_eq!(read("red light-blue\nlight-blue <b>"), ["red light-blue/light-blue <b>"]);
    assert_eq!(read("🟥⬜️\n⬜️🟥"), ["🟥 ⬜️/⬜️ 🟥"]);
    assert_eq!(read("#.#\n.#."), ["# . #/. # ."]);
    let order = |text: &str| {
        let board: Board = text.parse().unwrap();
        board.colors().map(|color| board.label(color)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(order("10 9 07 7 0"), "0 07 9 10");
    assert_eq!(order("10 9 a B A"), "10 9 A B a");
}

#[test]
fn a_bad_board_is_an_error_in_its_place() {
    assert_eq!(
        read("ab\nba\n\nab\nb\nab\n\nba\nab"),
        ["a b/b a", "line 5: row 2 has 1 cell, but the first row has 2", "b a/a b"]
    );
    let (good, short) = ("ab".repeat(18), "ab".repeat(17));
    let boards = read(format!("{short}\n{good}\n{good}\n\n{good}"));
    assert_eq!(boards[0], "line 1: a one-line board must be square, but this one has 34 cells");
    assert!(boards.len() == 4 && boards[1..].iter().all(|board| board.starts_with("a b a b a b/")));
    assert_eq!(
        read("2 5 2\n1 2 1 2 1\n1 2 1 2\n1 5 2\n2 1 2 1 2"),
        ["line 3: row 2 has 4 cells, but the header on line 1 promises 5", "2 1 2 1 2"]
    );
}

#[test]
fn a_bad_header_board_swallows_no_good_one() {
    let one_line = read("2 2 3\n1 2 3 1\n4\n2 2 3\n1 2 3\n4\n2 2 3\n1 2 3 2\n4\n2 2 3\n1 1 3 2\n4");
    assert!(one_line[1].starts_with("line 5: "), "{one_line:?}");
    assert_eq!([&one_line[0], &one_line[2], &one_line[3]], ["1 2/3 1", "1 2/3 2", "1 1/3 2"]);
    assert_eq!(
        read("3 4 3\n1 2 3 1\n2 2 3 1\n1 4 3\n1 2 3 1"),
        ["line 1: the header promises 3 rows, but the board ends after 2", "1 2 3 1"]
    );
    assert_eq!(
        read("3 1 3\n1\n2\n3\n1"),
        ["line 5: the header on line 1 promises 3 rows, but there are more"]
    );
}

#[test]
fn each_block_has_its_own_format() {
    let line = "ab".repeat(18);
    let boards =
        read(format!("ab\nba\n\n4x3:012011202201,4\n\n{line}\n{line}\n\nabc\n\n1 5 2\n1 2 1 2 1"));
    assert!(
        boards[1].starts_with("line 4: this looks like a game ID")
            && boards[3].starts_with("a b a b a b/")
    );
    assert_eq!([&boards[0], &boards[4], &boards[5]], ["a b/b a", "a b c", "1 2 1 2 1"]);
}

#[test]
fn the_memory_limit_never_changes_a_reading() {
    let grid = ("12".repeat(450) + "\n").repeat(900);
    let heights = |bytes| {
        Reader::new(grid.as_bytes())
            .memory_limit(bytes)
            .map(|entry| entry.ok().map(|entry| entry.board.height()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [heights(1 << 20), heights(4 << 20), heights(64 << 20)],
        [[None], [None], [Some(900)]]
    );
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let many_colors = (0..1025).map(|color| format!("c{color} ")).collect::<String>();
    for (text, error) in [
        (&b""[..], "line 1: the input is empty, with no board in it"),
        (b" \n\n", "line 1: the input is empty, with no board in it"),
        (b"1231\n223\n3312", "line 2: row 2 has 3 cells, but the first row has 4"),
        (b"1 2 3\n1 2\n3 1 2", "line 2: row 2 has 2 cells, but the first row has 3"),
        (b"1,,2\n1,2,1", "line 1: the color \"\" is empty"),
        (b"ab\na\x1b", "line 2: the color \"\\u{1b}\" holds a control character"),
        (b"ab\n\xe9a\nab", "line 2: this is not UTF-8 text"),
        (b"a\0b\0", "line 1: this is binary data or UTF-16, not UTF-8 text"),
        (b"\x89PNG\r\n", "line 1: this is a picture, not text"),
        (
            b"1000000000 1000000000 6\n1 2 3",
            "line 1: the board has more than the limit of 4194304 cells",
        ),
        (b"1000000000 1000000000 6", "line 1: the board has more than the limit of 4194304 cells"),
        (b"0 5 2\n1 2 1 2 1", "line 1: the board has no cells"),
        (b"3 5 2\n1 2 1 2 1\n", "line 1: the header promises 3 rows, but the board ends after 1"),
        (
            b"1 5 2\n1 2 1 2 1\n1 2 1 2 1",
            "line 3: the header on line 1 promises 1 rows, but there are more",
        ),
        (b"1 5 2\n1 2 x 2 1\n", "line 2: expected a color number, found \"x\""),
        (many_colors.as_bytes(), "line 1: the board has more than the limit of 1024 colors"),
    ] {
        assert_eq!(read(text), [error]);
    }
    for text in [
        "4x3:012011202201,4",
        "12x12c6m5#123",
        ";ColorFill;4;3;3;-1;123122313312;2;123;",
        "[[1,2],[2,1]]",
        "[[1 2]\n [2 1]]",
        "4:0120112022010120,4",
        "12c6#abc",
        "| 1 | 2 |",
    ] {
        assert!(read(text)[0].starts_with("line 1: this looks like "), "{text}");
    }
}

#[test]
fn endless_input_is_refused_at_a_limit() {
    let first_error = |input| {
        Reader::new(std::io::BufReader::new(input))
            .memory_limit(1 << 20)
            .next()
            .unwrap()
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        first_error(std::io::repeat(b'1')),
        "line 1: the line is too long for the memory limit"
    );
    let rows = "12\n".repeat(40_000);
    let error = Reader::new(rows.as_bytes()).memory_limit(1 << 20).single().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 32769: the board has more than the 65536 cells that can be read within the memory limit"
    );
}

#[test]
fn ambiguous_text_takes_the_likelier_reading_and_says_so() {
    let lines = |length: usize, count: usize| {
        ("12".repeat(length)[..length].to_owned() + "\n").repeat(count)
    };
    for (text, boards, note) in [
        (lines(16, 16), 1, "to read each line as a 4x4 board, use --format lines"),
        (lines(100, 100), 1, "use --format lines"),
        (lines(9, 5), 1, "use --format lines"),
        (lines(100, 50) + "\n" + &lines(100, 50), 2, "use --format lines"),
        (lines(9, 1), 1, "read each line as a 3x3 board; to read a grid 9 wide, use --format grid"),
        (lines(100, 1), 1, "use --format grid"),
        (lines(9, 500), 500, "use --format grid"),
        (lines(64, 40), 40, "use --format grid"),
        (lines(36, 80), 80, "use --format grid"),
        (lines(2500, 9), 9, "use --format grid"),
        (lines(36, 1) + &lines(49, 1), 2, ""),
        (lines(2000, 1), 1, ""),
        ("2 3 2\n1 1 2\n1 2 2".into(), 1, "if it is a row of the board, use --format grid"),
        ("2 3 1\n1 1 2\n1 2 2".into(), 1, "if it is `rows columns colors`, use --format ufpr"),
        ("1 3 2\n1 1 2\n1 2 2".into(), 1, ""),
        ("1 5 2\n1 2 3 2 1".into(), 1, "the header says 2 colors, but the board has 3"),
    ] {
        assert_eq!(read(&text).len(), boards, "{text}");
        assert!(
            notes(&text).ends_with(note) && notes(&text).is_empty() == note.is_empty(),
            "{}",
            notes(&text)
        );
    }
    assert_eq!(Reader::new(lines(16, 16).as_bytes()).format(Format::Lines).count(), 16);
}

#[test]
fn written_boards_read_back() {
    let mut rng = Rng::with_seed(20);
    for _ in 0..2000 {
        let (width, height, colors) = (rng.usize(1..7), rng.usize(1..7), rng.usize(1..14));
        let board = common::cells(&mut rng, width, height, colors);
        for format in [Format::Grid, Format::Lines, Format::Ufpr] {
            let Ok(text) = format::write(&board, format) else {
                assert_eq!(format, Format::Lines);
                continue;
            };
            let twice = [text.as_str(); 2].join(format.separator());
            let back: Vec<Board> = Reader::new(twice.as_bytes())
                .format(format)
                .map(|entry| entry.unwrap().board)
                .collect();
            assert_eq!(back.len(), 2, "{twice}");
            assert_eq!(
                format::write(&back[1], Format::Ufpr),
                format::write(&board, Format::Ufpr),
                "{twice}"
            );
            assert!(format == Format::Ufpr || back[0] == board, "{twice}");

            // Left to guess, the reader gets it right or says what else it could be.
            let guessed = Reader::new(twice.as_bytes()).next().unwrap().unwrap();
            let is_tiny = width * height <= 4;
            assert!(guessed.board == back[0] || !guessed.notes.is_empty() || is_tiny, "{twice}");
        }
    }
}

#[test]
fn no_text_makes_the_reader_panic_or_loop() {
    let pieces = [
        "0",
        "1",
        "2",
        "3",
        "3",
        "12",
        "99999999999999999999",
        " ",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        ",",
        "#",
        "é",
        "\u{301}",
        "x",
        ":",
    ];
    let mut rng = Rng::with_seed(21);
    for _ in 0..30_000 {
        let text: String = (0..rng.usize(..30)).map(|_| rng.choice(pieces).unwrap()).collect();
        let results = Reader::new(text.as_bytes()).take(40).count();
        assert!((1..=text.len().max(1)).contains(&results), "{text:?}");
    }
}

/// Stored seeds rest on these. Up to 10 colors they are the real game's boards.
#[test]
fn seeds_never_change() {
    let generate = |spec: &str, seed: &str| {
        format::write(&spec.parse::<BoardSpec>().unwrap().generate(seed), Format::Grid).unwrap()
    };
    assert_eq!(generate("4x3c4", "abc"), "3211\n2103\n3212\n");
    assert_eq!(generate("2x1c3", "2"), "21\n");
    assert_eq!(generate("15x2c10", "007"), "560937776754214\n050852869469195\n");
    assert_eq!(generate("15x2c16", "abc"), "7E916987B21E241\n4B6330F7504C87D\n");
    assert_eq!(generate("15x2c36", ""), "8UA5Y1593MAZSJY\nGRPCEMK8UIIHT44\n");
    assert_eq!(generate("5x2c255", "é"), "146 34 228 84 95\n13 9 24 85 77\n");
    assert_eq!(generate("5x1c1024", "abc"), "910 449 697 183 786\n");
    assert!(BoardSpec::seeds("a").take(3).eq(["a", "a-1", "a-2"]));
}

#[test]
fn bad_sizes_are_refused() {
    for text in [
        "",
        "x",
        "1x1",
        "0x9",
        "5x5c1",
        "5x5c1025",
        "5x-5",
        "5x5c",
        "99999999999999999999x9",
        "3000x3000",
    ] {
        assert!(text.parse::<BoardSpec>().is_err(), "{text}");
    }
    assert_eq!("9".parse::<BoardSpec>().unwrap().to_string(), "9x9c6");
}
