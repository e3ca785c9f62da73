//! Boards as spreadsheets, pandas, R and chats give them, and files that are no text at all.

use bestplay_flood::format::{Format, Reader};

use crate::common::{notes, read, show};

const BOARD: [[usize; 4]; 3] = [[3, 2, 3, 1], [2, 2, 3, 1], [3, 3, 1, 2]];
const SHOWN: &str = "3 2 3 1/2 2 3 1/3 3 1 2";

fn table(cell: impl Fn(usize) -> String, gap: &str, end: &str) -> String {
    BOARD.map(|row| row.map(&cell).join(gap)).join(end)
}

#[test]
fn a_field_is_one_cell_whatever_it_holds() {
    for (field, label) in [
        ("N,0", "N.0"),
        ("N,5", "N.5"),
        ("N,00E+00", "N.00E+00"),
        ("N,0,0", "N-0-0"),
        ("Color N", "Color-N"),
        ("цвет N", "цвет-N"),
        ("#00000N", "#00000N"),
        ("N 0 0", "N-0-0"),
        ("a;N", "a-N"),
        ("a \"N\"", "a-\"N\""),
    ] {
        let cell = |pattern: &str, color: usize| pattern.replace('N', &color.to_string());
        let wanted = [table(|color| cell(label, color), " ", "/")];
        for gap in [",", ";", "\t", "|", ", ", " "] {
            let quoted = |color| format!("\"{}\"", cell(field, color).replace('"', "\"\""));
            let text = table(quoted, gap, "\r\n");
            assert_eq!(read(&text), wanted, "{text}");
            let needs_quotes =
                field.contains(['"', ';']) || field == "N 0 0" || gap.contains([',', ' ']);
            let text = table(|color| cell(field, color), gap, "\r\n");
            assert!(needs_quotes || read(&text) == wanted, "{text}");
        }
    }
    assert_eq!(notes("1,0;2,0\n2,0;3,0"), "");
    assert_eq!(read("1.0 2.0\n2.0 3.0\n\n1.0 2.0 3.0"), ["1.0 2.0/2.0 3.0", "1.0 2.0 3.0"]);
    assert_eq!(read("1 2; 2 3\n\n1 2; 2 1"), ["1 2/2 3", "1 2/2 1"]);
}

#[test]
fn headings_are_dropped_with_a_note() {
    for text in [
        "0,1,2,3\n3,2,3,1\n2,2,3,1\n3,3,1,2",
        ",0,1,2,3\n0,3,2,3,1\n1,2,2,3,1\n2,3,3,1,2",
        "Unnamed: 0,0,1,2,3\n0,3,2,3,1\n1,2,2,3,1\n2,3,3,1,2",
        "   0  1  2  3\n0  3  2  3  1\n1  2  2  3  1\n2  3  3  1  2",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",3,2,3,1\n\"2\",2,2,3,1\n\"3\",3,3,1,2",
        "row;c1;c2;c3;c4\nA;3;2;3;1\nB;2;2;3;1\nC;3;3;1;2",
        "| | 0 | 1 | 2 | 3 |\n|--:|--:|--:|--:|--:|\n|0|3|2|3|1|\n|1|2|2|3|1|\n|2|3|3|1|2|",
    ] {
        assert_eq!(read(text), [SHOWN], "{text}");
        assert!(notes(text).starts_with("dropped"), "{text}");
    }
    // People make boards like these, whose first rows count up too.
    for text in [
        "0,1,2,3\n1,2,3,4\n2,3,4,5\n3,4,5,6",
        "0,1,2,3\n4,4,4,4\n4,4,4,4",
        "0 1 2 3\n3 2 3 1\n2 2 3 1",
    ] {
        assert_eq!(read(text), [text.replace(',', " ").replace('\n', "/")]);
        assert!(notes(text).contains("though it counts the columns"), "{text}");
    }
    let named = Reader::new(&b"0,1,2,3\n3,2,1,1\n2,2,1,3"[..]).format(Format::Grid).single();
    assert_eq!(show(named.unwrap().board()), "0 1 2 3/3 2 1 1/2 2 1 3");
}

#[test]
fn comments_and_keys_are_never_cells() {
    let rows = table(|color| color.to_string(), "", "\n");
    for text in [
        "# x\n".repeat(100) + &rows,
        "# x\n# in words\n".repeat(50) + "\n" + &rows,
        format!("{rows}\n# x"),
        format!("rows: {BOARD:?}"),
        format!("\"rows\": {BOARD:?}"),
        format!("x={BOARD:?}"),
        format!("array({BOARD:?}, dtype=int8)"),
        "| | | | |\n|:-:|:-:|:-:|:-:|\n|3|2|3|1|\n|2|2|3|1|\n|3|3|1|2|".into(),
    ] {
        assert_eq!(read(&text), [SHOWN], "{text}");
    }
    assert_eq!(read("# x\nx #\nx x"), ["# x/x #/x x"]);
}

#[test]
fn what_may_not_be_the_board_gets_a_note() {
    for (text, note) in [
        ("1#2\n3#1\n212", "\"#\", first at row 1, column 2, is played as a color"),
        ("..#\n#..", "is played as a color"),
        ("1 -1 2\n2 1 -1\n-1 1 1", "\"-1\", first at"),
        ("[12]\n[21]", "\"[\", first at"),
        ("0,1,2\n1,0,2\n2,2,1", "counts the columns"),
        ("0,3,2\n1,2,2\n2,3,3", "counts the rows"),
        ("A B C\n1 2 2\n2 2 1", "first line as a row"),
        ("**1 2 3**\n**2 2 1**", "read \"**2\" and \"2\" as two colors"),
        ("A,1,2\nB,2,2\nC,1,1", "first column"),
        ("Row 1 1 2\nRow 2 2 2\nRow 3 1 1", "first column"),
        ("2,2,7\n1,2,8\n1,1,9", "last column"),
        ("3231\n2231\n3312\nhelp", "last line"),
        ("0,0,5\n0,1,6\n1,0,6\n1,1,5", "a cell's row, column and color"),
        ("323122313312", "a single row"),
        ("bgbr ggbr bbrg", "a single row"),
        ("Color 1 Color 2\nColor 2 Color 2\nColor 3 Color 1", "two words make one cell"),
        ("255 0 0 0 0 255\n0 0 255 0 255 0", "red, green and blue"),
        ("(255, 0, 0), (0, 0, 255)\n(0, 0, 255), (0, 255, 0)", "red, green and blue"),
        ("Color 1;Color 2;Color 1", "parts between semicolons"),
        ("1,2;2,1\n1,2;2,3", "if each line is a board"),
        ("[\"cat\", \"dog\"]\n[\"dog\", \"owl\"]", "each string as a row"),
    ] {
        assert!(notes(text).contains(note), "{text}: {}", notes(text));
    }
}

#[test]
fn only_a_title_that_fits_as_a_row_offers_that_reading() {
    assert_eq!(notes("My board\n123\n331"), "skipped \"My board\" as a title");
    let fits = "My own board\n3 2 3\n3 3 1";
    assert!(notes(fits).ends_with("if it is cells, set the format to grid"));
    let named = Reader::new(fits.as_bytes()).format(Format::Grid).single();
    assert_eq!(show(named.unwrap().board()), "My own board/3 2 3/3 3 1");
}

#[test]
fn what_is_surely_something_else_is_refused() {
    for (text, fault) in [
        (&b"1,0 2,0\n2,0 3,0"[..], "both spaces and another separator"),
        (b"1 2;2 1\n1 2;2 3", "both spaces and another separator"),
        (b"top: [1, 2]\ntop: [2, 2]", "a bracket or quote with no partner"),
        (b"A = [1 2; 2 3]", "not a semicolon"),
        (b"{}", "brackets hold no rows"),
        (b"[ ]", "brackets hold no rows"),
        (b"[[]]", "brackets hold no rows"),
        (b"[[], []]", "brackets hold no rows"),
        (b"[null]", "brackets hold no rows"),
        (b"example.org/play?board=1231", "no ID, link or array"),
        (b"Ann: 3231\n2231\n3312", "first row seems to follow words"),
        (b"here it is 3 2 3 1\n2 2 3 1\n3 3 1 2", "first row seems to follow words"),
        (b"```3231\n2231\n3312\n```", "line 2: row 2 has 4 cells"),
        (b"[[1,NaN]]", "if it is a color, set the format to json"),
        (b"rot;gr\xfcn\r\ngr\xfcn;rot\r\n", "save the file as UTF-8"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a HEIC picture; save it as PNG or JPEG"),
        (b"\0\0\0\x18ftypavif\0\0\0\0mif1avif", "an AVIF picture"),
        (b"\0\0\0\x14ftypqt  \0\0\0\0qt  ", "a video"),
        (b"BM\x46\0\0\0\0\0\0\0\x36\0\0\0", "a BMP picture"),
        (b"II*\0\x08\0\0\0\x0e\0\0\x01", "a TIFF picture"),
        (b"MM\0*\0\0\0\x08\0\x0e\x01\0", "a TIFF picture"),
        (b"RIFF\x24\0\0\0WEBPVP8 ", "a WebP picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an Excel or Word file"),
        (b"{\\rtf1\\ansi 12\\\n21}", "rich text"),
        (b"<svg xmlns=\"x\">", "HTML, SVG or XML"),
    ] {
        let results = read(text);
        assert!(results.len() == 1 && results[0].contains(fault), "{fault}: {results:?}");
    }
    assert_eq!(read("BM\nMB\n\nRIFF\nFIRR"), ["B M/M B", "R I F F/F I R R"]);
}
