//! The commands that study strategies and moves.

use serde_json::{Value, json};

use crate::run::{EXAMPLE, flood};

fn one(args: &str, input: &str) -> Value {
    let run = flood(&format!("{args} --json"), input);
    assert_eq!((run.status, run.json().len()), (0, 1), "{}", run.stderr);
    run.json().remove(0)
}

#[test]
fn analyze_gives_each_moves_length_and_every_solution() {
    let answer = one("analyze 123/331", "");
    assert_eq!(
        answer["options"],
        json!([
            {"color": "2", "length": 3, "optimal": true, "best": true, "lower_bound": 3, "gain": 1},
            {"color": "3", "length": 4, "optimal": true, "best": false, "lower_bound": 4, "gain": 2},
        ])
    );
    assert_eq!(one("analyze 123/231/312 --all", "")["solutions"], json!([["2", "3", "1", "2"]]));
    assert!(
        flood("analyze 123/312/231 --count", "")
            .stdout
            .ends_with("There are 8 optimal solutions.\n")
    );
    assert_eq!(one("analyze", "11")["hint"], Value::Null);
}

#[test]
fn review_goes_on_from_a_games_own_moves() {
    let answer = one("review --moves 1,3,1,2", ";ColorFill;4;3;3;-1;123122313312;1;12;");
    assert_eq!(
        [&answer["lost_moves"], &answer["moves"][1]["better"], &answer["finished"]],
        [&json!([2]), &json!("3"), &json!(true)]
    );
    assert!(
        flood("review --moves 2312", EXAMPLE)
            .stdout
            .contains("No move lost ground. The game took 4")
    );
    assert!(flood("review", EXAMPLE).stderr.contains("--moves"));
}

#[test]
fn explain_gives_scores_and_layers() {
    let steps = &one("solve 123/331 --strategy cells --explain", "")["steps"];
    assert_eq!(
        steps[0],
        json!({"color": "3", "options": [{"color": "2", "gain": 1, "score": "1 cell"}, {"color": "3", "gain": 2, "score": "2 cells"}]})
    );
    assert_eq!(
        one("solve 123/331 --strategy bfs --explain", "")["layers"][1],
        json!({"kept": 2, "duplicates": 0, "contained": 1})
    );
}

#[test]
fn compare_is_the_same_from_a_seed_and_from_its_boards() {
    let moves = |args: &str, input: &str| {
        let run = flood(&format!("compare --strategies cells,tatham --csv {args}"), input);
        run.stdout
            .lines()
            .map(|line| line.split(',').take(9).collect::<Vec<_>>().join(","))
            .collect::<Vec<_>>()
    };
    let seeded = moves("--random 8x8c5 --count 40 --seed a --threads 3", "");
    assert_eq!(
        seeded,
        moves("--threads 1", &flood("generate 8x8c5 --count 40 --seed a", "").stdout)
    );
    assert!(seeded.len() == 3 && seeded[1].starts_with("cells,40,"));
    let hurried = flood("compare --random 30x30 --count 2 --seed a --time-limit 0", "").stdout;
    assert!(hurried.contains("Over best known") && hurried.contains("cut short on 2 boards"));
    assert_eq!(one("compare 123/331 --strategies cells", "")["excesses"], json!({"1": 1}));
}

#[test]
fn a_counterexample_is_a_board_that_solve_confirms() {
    let found = one("counterexample --strategy reach", "");
    let length = |strategy: &str| {
        one(&format!("solve --strategy {strategy}"), &found["rows"].to_string())["length"].as_u64()
    };
    assert!(
        length("reach") > length("optimal") && length("reach") == found["strategy_length"].as_u64()
    );
    assert_eq!([&found["smallest"], &found["every_tie_break"]], [true, true]);
    assert_eq!(
        [
            flood("counterexample --strategy bfs", "").status,
            flood("counterexample --time-limit 0", "").status
        ],
        [2, 1]
    );
}

#[test]
fn a_generated_limit_is_par_and_the_spare_moves() {
    let ids = flood(
        "generate 7x7c5 --seed a --count 5 --par 8 --greedy-loses 3 --spare 2 --to tatham",
        "",
    )
    .stdout;
    let answers = flood("solve --json", &ids).json();
    assert!(
        answers.len() == 5
            && answers.iter().all(|answer| answer["length"] == 8 && answer["move_limit"] == 10)
    );
    assert!(
        flood("solve --json --strategy cells", &ids)
            .json()
            .iter()
            .all(|answer| answer["length"].as_u64() >= Some(11))
    );
    assert_eq!(one("generate 4x3c4 --seed abc --proved", "")["par"], 6);
}

#[test]
fn vertex_cover_names_the_vertices() {
    let answer = one("vertex-cover", "hub a\nhub b\nc hub\n");
    assert_eq!([&answer["cover"], &answer["length"]], [&json!(["hub"]), &json!(6)]);
    assert!(flood("vertex-cover", "a b c").stderr.contains("stdin: line 1: expected an edge"));
}

/// With no time at all, `solve` gives the bounds that any study can have for free.
#[test]
fn a_hurried_study_bounds_the_optimum_no_worse_than_solve() {
    let board = flood("generate 50x50c6 --seed a", "").stdout;
    let bounds = |args: &str| {
        let answer = one(args, &board);
        (answer["lower_bound"].as_u64().unwrap(), answer["length"].as_u64().unwrap())
    };
    let (least, most) = bounds("solve --time-limit 0");
    let moves = "012345".repeat(40);
    for limit in ["0", "200ms"] {
        for study in ["analyze".into(), format!("review --moves {moves}")] {
            let (lower, upper) = bounds(&format!("{study} --time-limit {limit}"));
            assert!(least <= lower && upper <= most, "{study}: {lower} to {upper}");
        }
    }
}

#[test]
fn compare_gives_a_row_for_each_board() {
    let args = "compare --random 6x6c4 --count 5 --seed =1+1 --strategies greedy,learned";
    let rows = flood(&format!("{args} --per-board --json"), "").json();
    assert_eq!([&rows[4]["board"], &rows[4]["seed"]], [&json!(5), &json!("=1+1-4")]);
    for summary in flood(&format!("{args} --json"), "").json() {
        let length = |row: &Value| row[summary["strategy"].as_str().unwrap()].as_f64().unwrap();
        assert_eq!(summary["mean_moves"], rows.iter().map(length).sum::<f64>() / 5.0);
    }
    // A spreadsheet must not run the seed.
    let csv = flood(&format!("{args} --per-board --csv"), "").stdout;
    let start = "board,seed,best_length,lower_bound,proved,greedy,learned,cut_short\n1,'=1+1,";
    assert!(csv.starts_with(start), "{csv}");
    assert_eq!(
        flood("compare 123/331 --strategies cells --per-board", "").stdout,
        "Board  Optimum  cells  Input\n    1        3      4  123/331\n"
    );
    assert_eq!(flood("compare 12 --strategies cells,cells --per-board", "").status, 2);
}

#[test]
fn a_plot_may_be_a_png() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("costs.PNG");
    assert_eq!(flood(&format!("compare 123/331 --plot {}", path.display()), "").status, 0);
    let picture = image::open(&path).unwrap().into_rgb8();
    let is_colored = |pixel: &&image::Rgb<u8>| pixel.0[0] != pixel.0[2];
    assert!(picture.width() == 1600 && picture.pixels().filter(is_colored).count() > 1000);
    assert_eq!(flood("compare 123/331 --plot costs.gif", "").status, 2);
}

#[test]
fn a_generated_board_comes_with_a_solution_that_holds_from_its_start() {
    for more in ["--start center --difficulty hard --par 6-7", "--free --par 3-4"] {
        let made = one(&format!("generate 6x6c4 --seed a --solution {more}"), "");
        let moves = made["solution"].as_array().unwrap().iter().map(|own| match own.as_str() {
            Some(color) => color.to_owned(),
            None => format!("{},{},{}", own["row"], own["column"], own["color"].as_str().unwrap()),
        });
        let (free, gap) = if more.contains("--free") { ("--free", ";") } else { ("", ",") };
        let moves = moves.collect::<Vec<_>>().join(gap);
        let verdict = flood(&format!("verify {free} --json --moves {moves}"), &made.to_string());
        assert_eq!((verdict.status, &*verdict.stderr), (0, ""));
        assert_eq!(verdict.json()[0]["length"], made["par"]);
    }
    for bad in [
        "--par 7-6",
        "--par 90-99",
        "--free --difficulty easy",
        "--free --start center",
        "--solution --to ufpr",
        "--par 1 --difficulty hard",
    ] {
        assert_eq!(flood(&format!("generate 6x6c4 {bad}"), "").status, 2, "{bad}");
    }
}
