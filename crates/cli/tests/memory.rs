//! Every Flood command's peak memory stays within its limit.
//!
//! Linux counts a parent's peak into that of each process that it starts. So these tests have a
//! program of their own, and keep their input and output in files.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use wait4::Wait4;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn create(&self, name: &str) -> File {
        File::create(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, lines: impl Iterator<Item = String>) {
        let mut file = self.create(name);
        lines.for_each(|line| writeln!(file, "{line}").unwrap());
    }

    fn flood(&self, args: &str, output: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bestplay"));
        command.arg("flood").args(args.split(' ')).current_dir(&self.0).stdout(self.create(output));
        command
    }

    fn generate(&self, name: &str, boards: &str) {
        let args = format!("generate {boards} --seed memory");
        assert!(self.flood(&args, name).stderr(Stdio::null()).status().unwrap().success());
    }

    /// Requires the command to keep within the limit, and to answer or else blame that limit.
    fn check(&self, args: &str, megabytes: u64, is_answered: bool) {
        let limited = format!("{args} --memory-limit {megabytes}M --threads 8 --time-limit 2m");
        let mut child = self.flood(&limited, "out").stderr(Stdio::piped()).spawn().unwrap();
        let messages = std::io::read_to_string(child.stderr.take().unwrap()).unwrap();
        let ended = child.wait4().unwrap();
        assert_eq!(
            ended.status.code(),
            Some(if is_answered { 0 } else { 2 }),
            "{args}: {messages}"
        );
        assert!(is_answered || messages.contains("memory limit"), "{args}: {messages}");
        assert!(ended.rusage.maxrss <= megabytes << 20, "{args}: {}", ended.rusage.maxrss);
    }
}

#[test]
fn a_search_stops_at_the_limit() {
    let folder = Folder::new();
    for (boards, megabytes) in
        [("36x36c6 --count 2", 24), ("26x26c8 --count 12", 40), ("600x600c6", 64)]
    {
        folder.generate("boards", boards);
        folder.check("solve boards --json", megabytes, true);
        assert!(fs::read_to_string(folder.0.path().join("out")).unwrap().contains("memory-limit"));
    }
}

/// The pair bound's tables alone would take more than this limit, if all were kept.
#[test]
fn tables_leave_room_for_a_proof() {
    let folder = Folder::new();
    assert!(folder.flood("generate 32x32c6 --seed m-5", "board").status().unwrap().success());
    folder.check("solve board --json", 48, true);
    assert!(fs::read_to_string(folder.0.path().join("out")).unwrap().contains(r#""optimal":true"#));
}

#[test]
fn what_cannot_fit_is_refused_before_it_is_made() {
    let folder = Folder::new();
    folder.write("edges", (0..700).map(|at| format!("v{at} v{}", at + 1)));
    let row = ["a", "b"].map(|letter| letter.repeat(60) + " ").concat().repeat(200);
    folder.write("words", std::iter::repeat_n(row, 400));
    folder.write("moves", std::iter::repeat_n("2,1,".repeat(500), 90));
    for args in [
        "generate 2048x2048c1000 --seed a",
        "generate 1x4000000c6 --seed a",
        "compare --random 2048x2048c6 --seed a",
        "vertex-cover edges --board board",
        "convert words --to json --format grid",
        "review 12/21 --moves-file moves",
    ] {
        folder.check(args, 23, false);
    }
}

#[test]
fn long_input_is_refused_as_it_is_read() {
    let folder = Folder::new();
    let mut file = folder.create("long");
    (0..30_000).for_each(|_| file.write_all(&[b'1'; 1000]).unwrap());
    for args in ["solve long", "vertex-cover long", "verify 12/21 --moves-file long"] {
        folder.check(args, 24, false);
    }
}

#[test]
fn many_islands_of_many_colors_fit() {
    let folder = Folder::new();
    for island in [1, 2] {
        let cell = |at: usize| match at % (island + 1) {
            0 => ".".to_owned(),
            _ => (at % 61).to_string(),
        };
        let row = |row: usize| match row % 2 {
            0 => (1..=90).map(|at| cell(at + 6 * row)).collect::<Vec<_>>().join(" "),
            _ => ["."; 90].join(" "),
        };
        folder.write("islands", (0..[600, 40][island - 1]).map(row));
        folder.check("solve islands --free --hole . --json", 28, true);
        assert!(fs::read_to_string(folder.0.path().join("out")).unwrap().contains(":true"));
    }
    let colors = (0..100_000).map(|node| format!("{},", node % 1000));
    let [first, last] = [r#"{"edges":[],"colors":["#, "0]}"].map(|part| [part.to_owned()]);
    folder.write("graph", first.into_iter().chain(colors).chain(last));
    folder.check("solve graph --free --json", 80, true);
}

#[test]
fn long_answers_fit() {
    let folder = Folder::new();
    // Its colors can be played in any order, which gives 12! solutions.
    folder.write("orders", (1..=12).map(|color| format!("0,{color}")));
    folder.check("analyze orders --all", 32, true);
    folder.check("generate 1000x1000c6 --seed a --count 3", 24, true);
}

#[test]
fn pictures_and_boards_are_written_in_pieces() {
    let folder = Folder::new();
    folder.generate("small", "30x30c6");
    folder.generate("large", "490x490c6");
    folder.generate("column", "1x70000c6");
    for (args, megabytes) in [
        ("render small --cell-size 100 -o a.png", 24),
        ("render small --cell-size 100 --moves 1 -o a.gif", 20),
        ("render large -o a.svg", 24),
        ("generate 1200x1200c6 --seed a --json", 24),
        ("solve column --strategy cells --explain", 40),
    ] {
        folder.check(args, megabytes, true);
    }
}
