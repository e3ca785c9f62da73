//! The web page's links, and links to Tatham's game on other sites.

use bestplay_flood::format::{self, Format, Reader};
use bestplay_flood::{Neighbors, Puzzle};

use crate::common::{notes, read, show};

/// Two links as release 0.1.0 of the page wrote them, and one with shades.
const SPARE: &str =
    "#/flood?v=1&width=4&cells=012011202201&labels=1+2+3&start=5&diagonal=1&spare=1&sum=q44kdw";
const LIMIT: &str =
    "#/flood?v=1&width=3&cells=210002&labels=%3Fx+red+%C3%A9&wrap=1&limit=5&sum=1o6nzob";
const SHADES: &str = "#/flood?v=2&width=2&cells=0110&labels=a+b&shades=0a141e.c86400&sum=tsv9k7";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn the_page_s_links_keep_their_rules_from_any_address() {
    for text in [
        SPARE.into(),
        format!("https://example.org/games/{SPARE}"),
        format!("file:///C:/My Games/index.html{SPARE}"),
        format!("Try [this one](http://localhost:5173/{SPARE}). It is hard."),
    ] {
        let board = puzzle(&text).into_board();
        assert_eq!(show(&board), "1 2 3 1/2 2 3 1/3 3 1 2");
        assert_eq!((board.start(), board.rules().neighbors), ((1, 1), Neighbors::Eight));
        assert!(format::is_typed_board(&text) && notes(&text).contains("solution plus 1"));
    }
    let limited = puzzle(LIMIT);
    assert_eq!(show(limited.board()), "é red ?x/?x ?x é");
    assert_eq!((limited.board().rules().wrap, limited.move_limit()), (true, Some(5)));
    let flat = Reader::new(LIMIT.as_bytes()).wrap(false).single().unwrap();
    assert_eq!((flat.format, flat.board().rules().wrap), (Format::Link, false));

    let board = puzzle(SHADES).into_board();
    let shades: Vec<_> = board.colors().map(|color| board.given_shade(color)).collect();
    assert_eq!(shades, [Some([10, 20, 30]), Some([200, 100, 0])]);
}

#[test]
fn a_damaged_link_is_refused_or_means_the_same() {
    for link in [SPARE, LIMIT, SHADES] {
        for at in "#/flood?".len()..link.len() {
            let changed = format!("{}7{}", &link[..at], &link[at + 1..]);
            for text in [&link[..at], &changed] {
                let outcome = text.parse::<Puzzle>();
                assert!(outcome.is_err() || outcome == Ok(puzzle(link)), "{text}");
            }
        }
    }
    assert!(read(SPARE.replace("v=1", "v=4"))[0].contains("version 4"));
    assert!(read(format!("{SPARE} {LIMIT}"))[0].contains("several links"));
}

#[test]
fn a_seed_is_found_wherever_a_link_keeps_it() {
    for text in [
        "https://puzzles.twistymaze.com/flood?id=4x3c4m1%23abc",
        "https://puzzles.twistymaze.com/flood/?x=1&id=4x3c4m1#abc",
        "puzzles.twistymaze.com/flood?id=4x3%3A321121033212%2C7",
        "chiark.greenend.org.uk/~sgtatham/puzzles/js/flood.html#4x3c4m1%23abc",
        "4x3c4m1%23abc",
        "4x3%3a321121033212%2c7",
    ] {
        assert_eq!(puzzle(text), puzzle("4x3c4m1#abc"), "{text}");
    }
    assert_eq!(puzzle("https://example.org/flood?id=4x3%23a+b"), puzzle("4x3#a b"));
    assert!(read("https://puzzles.twistymaze.com/net?id=5x5%231")[0].contains("not to a game"));
}

#[test]
fn version_3_has_shapes_holes_and_free_moves() {
    let link =
        "#/flood?v=3&width=3&cells=01.100&labels=a+b&shape=hexagons&free=1&target=b&sum=1qgnjt5";
    assert!(read(link)[0].contains("for free moves"));
    let puzzle = Reader::new(link.as_bytes()).free_moves(None).single().unwrap().puzzle;
    let board = puzzle.board();
    assert_eq!((board.rules().neighbors, board.is_hole(0, 2)), (Neighbors::Six, true));
    assert_eq!((board.colors().len(), puzzle.target()), (2, board.color("b")));
    // An earlier version's checksum does not vouch for these fields.
    assert_eq!(self::puzzle(&format!("{SPARE}&shape=hexagons&free=1")), self::puzzle(SPARE));
}
