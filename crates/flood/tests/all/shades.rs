//! The shades in which boards are drawn, and how they last through a game and a save.

use std::collections::{HashMap, HashSet};

use bestplay_flood::format::{self, Format, Reader, Writer};
use bestplay_flood::render::Picture;
use bestplay_flood::session::Session;
use bestplay_flood::{Board, BoardSpec, Puzzle, Solver};

type Rgb = [u8; 3];

fn shades(board: &Board) -> HashMap<String, Rgb> {
    let labels = board.colors().map(|color| board.label(color).to_owned());
    labels.zip(Picture::new(board).swatches().iter().map(|swatch| swatch.shade)).collect()
}

fn row(labels: &[&str]) -> Board {
    Board::from_rows([labels]).unwrap()
}

/// A board drawn in these shades with no marks, as another game would show it, and read back.
fn screenshot(palette: &[u32]) -> Board {
    let spec: BoardSpec = format!("12x12c{}", palette.len()).parse().unwrap();
    let given = palette.iter().enumerate().map(|(at, &shade)| (at.to_string(), rgb(shade)));
    let board = spec.generate("shades").with_shades(given);
    let png = Picture::new(&board).marks(false).cell_size(16).png().unwrap();
    Reader::new(&png[..]).single().unwrap().puzzle.into_board()
}

fn rgb(number: u32) -> Rgb {
    number.to_be_bytes()[1..].try_into().unwrap()
}

const FLOOD_IT: [u32; 6] = [0xdc4a20, 0xf3f61d, 0x7e9d1e, 0x46b1e2, 0x605ca8, 0xed70a1];

#[test]
fn a_color_has_the_same_shade_alone_as_among_others() {
    for labels in [
        "0 1 2 3 4 5 6 7 8 9 10 11 12 50",
        "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
        "a b c d e f",
        "W O R Y g G B D",
        "red dark-red DarkOrange light_green teal cyan 🟦 #123456",
        "c0 c1 c2 c3 c4 c5",
        "cat dog fox",
        "# . 1 2 3",
    ] {
        let labels: Vec<&str> = labels.split(' ').collect();
        let together = shades(&row(&labels));
        assert_eq!(together.values().collect::<HashSet<_>>().len(), labels.len(), "{labels:?}");
        for label in labels {
            assert_eq!(shades(&row(&[label]))[label], together[label], "{label}");
        }
    }
}

#[test]
fn the_letters_of_the_greedy_trap_have_their_colors() {
    let board = row(&["B", "D", "G", "O", "R", "W", "Y", "g"]);
    let swatches = Picture::new(&board).swatches();
    assert_eq!(
        swatches.iter().map(|swatch| swatch.name.unwrap()).collect::<Vec<_>>().join(" "),
        "blue dark-blue dark-green orange red white yellow light-green"
    );
}

#[test]
fn labels_that_suggest_one_shade_are_kept_apart_all_through_a_game() {
    let board = row(&["red", "1", "R", "r", "2"]);
    let opening = shades(&board);
    assert_eq!(opening.values().collect::<HashSet<_>>().len(), 5);
    let game = Puzzle::new(board).with_played(["1", "R"]).unwrap();
    assert!(shades(game.board()).iter().all(|(label, shade)| opening[label] == *shade));
}

#[test]
fn a_tatham_game_keeps_its_shades_without_red() {
    let full: Puzzle = "4x1:0123,5".parse().unwrap();
    let opening = shades(full.board());
    assert_eq!(opening["0"], shades(&row(&["red"]))["red"]);
    let later = full.with_played(["1"]).unwrap();
    let saved: Puzzle = Session::new(&later).unwrap().save().unwrap().parse().unwrap();
    for puzzle in [later, saved, "3x1:123,5".parse().unwrap()] {
        assert!(puzzle.board().color("0").is_none());
        assert!(shades(puzzle.board()).iter().all(|(label, shade)| opening[label] == *shade));
    }
}

#[test]
fn a_screenshot_keeps_its_shades_through_a_game_and_both_kinds_of_save() {
    let board = screenshot(&FLOOD_IT);
    let own = shades(&board);
    assert_eq!(own.values().copied().collect::<HashSet<_>>(), FLOOD_IT.map(rgb).into());

    let game = Puzzle::new(board).with_played(["red", "pink"]).unwrap();
    let solution = Solver::new().solve(game.board()).unwrap();
    let converted = Writer::new(Format::TathamSave).write(&game, Some(&solution)).unwrap().text;
    for save in [Session::new(&game).unwrap().save().unwrap(), converted] {
        let read: Puzzle = save.parse().unwrap();
        assert_eq!((read.board(), shades(read.board())), (game.board(), own.clone()));
    }
}

#[test]
fn every_board_has_the_same_shades_after_a_save() {
    for labels in ["0 1 2", "1 2 3 4 5 6 7 8 9 10", "W O R Y g G B D", "1 red R", "é cat"] {
        let board = row(&labels.split(' ').collect::<Vec<_>>());
        let save = Session::new(&Puzzle::new(board.clone())).unwrap().save().unwrap();
        assert_eq!(shades(&save.parse().unwrap()), shades(&board), "{save}");
    }
}

#[test]
fn shades_get_names_that_tell_them_apart() {
    let check = |palette: &[u32], expected: &str| {
        let own = shades(&screenshot(palette));
        let name = |&shade| own.iter().find(|(_, own)| **own == rgb(shade)).unwrap().0.as_str();
        assert_eq!(palette.iter().map(name).collect::<Vec<_>>().join(" "), expected);
    };
    check(&FLOOD_IT, "red yellow green light-blue purple pink");
    check(&[0x101880, 0x2060e0, 0x70c0f0, 0xc8e0ff], "dark-blue blue light-blue pale-blue");
    check(&[0x101010, 0x505050, 0x888888, 0xc4c4c4], "black dark-gray gray light-gray");
    check(&[0x303030, 0x7f7f7f, 0xc3c3c3, 0xff7d27], "black gray light-gray orange");
    check(&[0xb9adea, 0xebcdbc, 0x4f529c, 0xc8ecc3], "light-purple peach purple light-green");
    check(&[0x0c5c20, 0x30b048, 0xb0f0b0, 0xff0000], "dark-green green light-green red");
}

#[test]
fn a_screenshot_of_six_colors_gives_an_id_that_every_build_of_the_game_loads() {
    let puzzle = Puzzle::new(screenshot(&FLOOD_IT)).with_move_limit(Some(30));
    let id = Writer::new(Format::Tatham).write(&puzzle, None).unwrap().text;
    assert_eq!(id["12x12:".len()..][..144].chars().max(), Some('5'));
}

#[test]
fn a_screenshot_of_tatham_s_game_keeps_its_digits_when_a_color_is_gone() {
    let board = screenshot(&[0xff0000, 0x00ff00, 0x334cff]);
    let puzzle = Puzzle::new(board).with_move_limit(Some(30));
    let id = Writer::new(Format::Tatham).write(&puzzle, None).unwrap().text;
    assert_eq!(id["12x12:".len()..][..144].chars().collect::<HashSet<_>>(), ['0', '2', '3'].into());
}

#[test]
fn a_picture_with_steps_numbers_them_and_still_reads_as_its_board() {
    let board = screenshot(&FLOOD_IT);
    let solution = Solver::new().solve(&board).unwrap();
    let picture = Picture::new(&board).steps(solution.moves());
    let svg = picture.svg().unwrap();
    let own = shades(&board);
    for (number, &color) in (1..).zip(solution.moves()) {
        let [r, g, b] = own[board.label(color)];
        let before = &svg[..svg.find(&format!(">{number}.</text>")).unwrap()];
        let square = before.rsplit("<rect").next().unwrap();
        assert!(square.contains(&format!("#{r:02x}{g:02x}{b:02x}")), "{number}: {square}");
    }
    let read = Reader::new(&picture.png().unwrap()[..]).single().unwrap();
    assert_eq!(format::write(read.board(), Format::Grid), format::write(&board, Format::Grid));
}

#[test]
fn a_save_holds_the_most_moves_that_a_game_may_have_and_no_more() {
    let moves = ["3", "4"].into_iter().cycle().take(Puzzle::MAX_PLAYED);
    let game = Puzzle::new(row(&["1", "2", "3", "4"])).with_played(moves).unwrap();
    let solution = Solver::new().solve(game.board()).unwrap();
    let save = Writer::new(Format::TathamSave).write(&game, Some(&solution)).unwrap().text;
    assert_eq!(save.parse::<Puzzle>().unwrap().played().len(), Puzzle::MAX_PLAYED);

    let (start, _) = save.split_once("SOLVE").unwrap();
    let error = format!("{start}MOVE    :2:M2\n").parse::<Puzzle>().unwrap_err();
    assert!(error.cause().contains("100000"), "{error}");
}

#[test]
fn a_bright_green_gets_black_ink() {
    let board = row(&["a", "b"]).with_shades([("a", rgb(0x00cc00)), ("b", rgb(0x006400))]);
    let inks: Vec<Rgb> = Picture::new(&board).swatches().iter().map(|swatch| swatch.ink).collect();
    assert_eq!(inks, [[0; 3], [255; 3]]);
}
