//! Proves the published optimum of every public board. See `docs/testing.md`.

use std::path::{Path, PathBuf};
use std::process::Command;

fn data() -> PathBuf {
    std::env::var_os("BESTPLAY_DATA").expect("BESTPLAY_DATA names the data folder").into()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    files
}

fn bestplay(args: &[&str], input: Option<&Path>) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_bestplay"))
        .arg("flood")
        .args(args)
        .args(input)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn proved_lengths(input: &Path, start: &str) -> Vec<String> {
    let args =
        ["solve", "--json", "--time-limit", "none", "--memory-limit", "256M", "--start", start];
    let length = |line: &str| {
        let answer: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(answer["optimal"], true, "{}: {line}", input.display());
        answer["length"].to_string()
    };
    bestplay(&args, Some(input)).lines().map(length).collect()
}

fn words(path: &Path) -> Vec<String> {
    std::fs::read_to_string(path).unwrap().split_whitespace().map(String::from).collect()
}

#[test]
#[ignore = "needs the public data"]
fn every_set_has_its_published_lengths() {
    let mut sets = files(&data().join("flood"));
    sets.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    assert!(!sets.is_empty());
    for set in sets {
        let start = if set.ends_with("floodtest.txt") { "center" } else { "top-left" };
        assert_eq!(
            proved_lengths(&set, start),
            words(&set.with_extension("optimal")),
            "{}",
            set.display()
        );
    }
}

#[test]
#[ignore = "needs the public data"]
fn the_99_problems_have_their_published_lengths() {
    let folder = data().join("flood/99problems");
    let published: Vec<String> =
        files(&folder).iter().filter_map(|file| words(file).pop()).collect();
    assert_eq!(published.len(), 99);
    assert_eq!(proved_lengths(&folder, "top-left"), published);
}

#[test]
#[ignore = "needs the public data"]
fn seeds_give_the_real_games_boards() {
    let pairs = std::fs::read_to_string(data().join("tatham/seed-pairs.tsv")).unwrap();
    assert!(pairs.lines().count() > 1);
    for pair in pairs.lines().skip(1) {
        let (seed_id, game_id) = pair.split_once('\t').unwrap();
        let (params, seed) = seed_id.split_once('#').unwrap();
        let spec = params.split('m').next().unwrap();
        let cells =
            bestplay(&["generate", spec, &format!("--seed={seed}")], None).replace('\n', "");
        assert_eq!(Some(cells.as_str()), game_id.split([':', ',']).nth(1), "{seed_id}");
    }
}
