//! The lesson of New 21: the chance of ever being on each total.

use bestplay_numbers::new21::{Die, Game};
use bestplay_numbers::tables;

use super::lesson::{Lesson, headings, starred};
use crate::numbers::limits::out_of_budget;
use crate::{Budget, Result, records};

/// A longer table is cut to the rows around its start, the stopping point, the limit and its end.
const MOST_ROWS: usize = 32;

/// A longer sum is shown by its first and last terms.
const MOST_TERMS: usize = 10;

records! {
    pub struct New21Lesson {
        pub table: Vec<f64>,
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        pub explanation: Lesson,
    }
}

/// The limit N, the stopping point K and the largest face W, as the problem is usually put.
#[derive(Clone, Copy)]
struct Sizes {
    n: Option<u64>,
    k: usize,
    w: usize,
}

pub fn explain(
    die: &Die,
    stop_at: u64,
    limit: Option<u64>,
    budget: &Budget,
) -> Result<New21Lesson> {
    let (faces, weight, largest) = die
        .faces()
        .fold((0, 0, 0), |(faces, sum, _), (face, weight)| (faces + 1, sum + weight, face));
    super::check_cells(stop_at + largest, budget)?;
    let game = Game::new(die.clone(), stop_at)?;
    let table = tables::new21(&game, &budget.start().numbers()).map_err(out_of_budget)?;
    let sizes = Sizes { n: limit, k: stop_at as usize, w: largest as usize };
    let is_fair = faces == largest && weight == largest;

    let mut lesson = Lesson::default();
    lesson.heading("The method");
    let of_limit = limit.map_or("N for the limit".into(), |n| format!("N = {n} for the limit"));
    lesson.say(&format!(
        "Write {of_limit}, K = {stop_at} for the stopping point, and W = {largest} for the largest face. \
         Let reach[i] be the chance that the total is ever exactly i. The last roll before that came \
         from one of the W totals below i, and only from one below K, since the player stops at K or \
         more:"
    ));
    if is_fair {
        lesson.show(
            "reach[0] = 1\nreach[i] = (sum of reach[j] for i-W <= j < i, with 0 <= j < K) / W",
        );
        lesson.say(
            "From one i to the next, that sum gains at most one term and loses at most one. So keep \
             it as a sliding window, which takes O(K + W) time in all:",
        );
        lesson.show(
            "window = 1 if K > 0, else 0\n\
             for i from 1 to K+W-1:\n\
             \x20   reach[i] = window / W\n\
             \x20   if i < K:        window += reach[i]\n\
             \x20   if 0 <= i-W < K: window -= reach[i-W]",
        );
    } else {
        lesson.show("reach[0] = 1\nreach[i] = sum of reach[i-f] * chance(f) for each face f, with 0 <= i-f < K");
    }
    lesson.say(
        "A game ends on exactly one total from K to K+W-1. So the answer is the sum of reach[i] for K <= i <= N.",
    );
    show_table(&mut lesson, &table, sizes);
    lesson.heading("One cell in full");
    show_cell(&mut lesson, &table, die, weight, sizes);
    if let Some(n) = limit.filter(|&n| is_fair && stop_at > 0 && n > stop_at + largest) {
        lesson.heading("A shortcut that fails here");
        let wrong = (n <= super::MAX_CELLS).then(|| careless_window(n as usize, sizes));
        let wrong = wrong.filter(|chance| (chance - 1.0).abs() >= 1e-6);
        lesson.say(&format!(
            "A widely copied sliding window runs i up to N, and subtracts reach[i-W] whenever i >= W. Once \
             N > K + W, as here, that subtracts totals of K or more, which never entered the window. {}",
            wrong.map_or("The true answer is exactly 1.".into(), |chance| format!("It gives {chance:.6}, and the true answer is 1."))
        ));
    }
    Ok(New21Lesson { table, explanation: lesson })
}

fn show_table(lesson: &mut Lesson, table: &[f64], Sizes { n, k, .. }: Sizes) {
    let last = table.len() - 1;
    let limit = n.map(|n| n.min(last as u64) as usize);
    let is_shown = |i: usize| {
        table.len() <= MOST_ROWS
            || [1, k, limit.unwrap_or(k), last].iter().any(|at| at.abs_diff(i) <= 2)
    };
    let mut rows = vec![headings("i|reach[i] |The player")];
    for (i, chance) in table.iter().enumerate() {
        let is_within = limit.is_some_and(|limit| i <= limit);
        let fate = match i {
            _ if i < k => "rolls again",
            _ if is_within || n.is_none() => "stops",
            _ => "is bust",
        };
        if is_shown(i) {
            rows.push(vec![
                i.to_string(),
                starred(&format_args!("{chance:.6}"), i >= k && is_within),
                fate.into(),
            ]);
        } else if is_shown(i - 1) {
            rows.push(headings("..."));
        }
    }
    lesson.heading("The table");
    lesson.table(&rows);
    if let Some(limit) = limit {
        let sum = table.iter().take(limit + 1).skip(k).fold(0.0, |sum, chance| sum + chance);
        lesson.say(&format!(
            "Stars mark the final totals within the limit. They add up to {sum:.6}."
        ));
    }
    if table.len() > MOST_ROWS {
        lesson.say(&format!("The table is cut. In full it has {} rows.", table.len()));
    }
}

/// Takes the total after the stopping point, which is the first whose sum the stopping point cuts
/// short.
fn show_cell(lesson: &mut Lesson, table: &[f64], die: &Die, weight: u64, Sizes { k, .. }: Sizes) {
    if k == 0 {
        return lesson.show("reach[0] = 1, since the game starts and ends there");
    }
    let i = (k + 1..table.len()).find(|&i| table[i] > 0.0).unwrap_or(k);
    let rolls = || {
        die.faces()
            .map(|(face, share)| (face as usize, share))
            .filter(|&(face, _)| face <= i && i - face < k)
    };
    let count = rolls().count();
    let mut lines = String::new();
    for (at, (face, share)) in rolls().enumerate() {
        let (from, chance) = (i - face, table[i - face]);
        if count <= MOST_TERMS || at < 3 || at == count - 1 {
            let term = chance * share as f64 / weight as f64;
            lines += &format!(
                "roll {face} from {from}: reach[{from}] * {share}/{weight} = {chance:.6} * {share}/{weight} = {term:.6}\n"
            );
        } else if at == 3 {
            lines += "...\n";
        }
    }
    lesson.show(&format!("{lines}reach[{i}] = the sum of those = {:.6}", table[i]));
    if i > k {
        lesson.say(&format!("There is no roll from {k}, because the player has stopped there."));
    }
}

/// What the faulty sliding window gives for a limit of `n`. It keeps only the last W chances.
fn careless_window(n: usize, Sizes { k, w, .. }: Sizes) -> f64 {
    let mut recent = vec![0.0; w];
    recent[0] = 1.0;
    let (mut window, mut answer) = (1.0, 0.0);
    for i in 1..=n {
        let reach = window / w as f64;
        *if i < k { &mut window } else { &mut answer } += reach;
        window -= std::mem::replace(&mut recent[i % w], reach);
    }
    answer
}
