//! The lesson of Can I Win: a search that remembers its answer for each set of numbers taken.

use bestplay_numbers::Stop;
use bestplay_numbers::can_i_win::Game;

use super::lesson::{Lesson, headings, joined, starred};
use crate::budget::Clock;
use crate::{Result, records};

/// Each number left is a row of the table, and costs a search.
const MAX_NUMBERS: usize = 100;

/// With up to this many numbers left, the table has every position that play can come to.
const ALL_POSITIONS: usize = 5;

/// The most rows of a cut table to show as text, apart from those of the sample game.
const MOST_SHOWN: usize = 24;

records! {
    pub struct CanIWinLesson {
        pub table: Vec<CanIWinPosition>,
        pub replies?: Vec<Reply>,
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        pub explanation: Lesson,
    }

    pub struct CanIWinPosition {
        /// In rising order, without the numbers that were `used` before the question.
        pub taken: Vec<u64>,
        pub needed: i64,
        /// Whether the player to move wins, unless the budget ended first.
        pub wins: Option<bool>,
        pub winning_move: Option<u64>,
    }

    pub struct Reply {
        pub r#move: u64,
        pub reply: u64,
    }
}

pub fn check_size(game: &Game) -> Result<()> {
    game.numbers().nth(MAX_NUMBERS).map_or(Ok(()), |_| Err(super::too_large("100 numbers")))
}

/// `line` is the sample game. If the budget ends, some positions are left open, and `stopped` says
/// why.
pub fn explain(
    game: &Game,
    used: &[u64],
    line: &[u64],
    clock: &Clock,
    stopped: &mut Option<Stop>,
) -> CanIWinLesson {
    let mut lesson = Lesson::default();
    method(&mut lesson);
    if !used.is_empty() {
        lesson.heading("The numbers already used");
        lesson.say(&format!(
            "This game starts after {} had been used. Below, those are left out of the numbers and \
             of \"taken\", and the target is what is still needed after them: {}.",
            joined(used, ", "),
            game.needed()
        ));
    }
    if game.needed() <= 0 || game.needed() as u64 > game.available() {
        lesson.heading("This game");
        lesson.say(&format!(
            "The numbers add up to {}, and {} is needed. So one of those two checks settles it, and there is no table to fill.",
            game.available(),
            game.needed()
        ));
        return CanIWinLesson { table: Vec::new(), replies: None, explanation: lesson };
    }
    let mut moves: Vec<u64> = game.numbers().collect();
    let is_whole = moves.len() <= ALL_POSITIONS;
    moves.dedup();
    let sorted = |taken: &[u64]| taken.iter().fold(Vec::new(), |set, &number| with(&set, number));
    let on_line: Vec<Vec<u64>> =
        (0..line.len().max(1)).map(|count| sorted(&line[..count])).collect();

    // Positions are listed by how many numbers were taken, and each one adds those after it.
    let mut sets = vec![Vec::new()];
    let mut table = Vec::new();
    while let Some(taken) = sets.get(table.len()).cloned() {
        let mut position = game.clone();
        taken.iter().for_each(|&number| position.play(number).expect("the game was not over"));
        let expands = is_whole || taken.is_empty();
        let is_due = |set: &Vec<u64>| expands || on_line.contains(set);
        for number in position.numbers().filter(|&number| (number as i64) < position.needed()) {
            let next = with(&taken, number);
            if is_due(&next) && !sets.contains(&next) {
                sets.push(next);
            }
        }
        let found = position.winning_move(&clock.numbers());
        *stopped = stopped.or(found.err());
        let wins = found.ok().map(|found| found.is_some());
        table.push(CanIWinPosition {
            taken,
            needed: position.needed(),
            wins,
            winning_move: found.ok().flatten(),
        });
    }

    show_table(&mut lesson, &table, &on_line, is_whole);
    let after = |number: u64| table.iter().find(|position| position.taken == [number]);
    show_cell(
        &mut lesson,
        &table[0],
        &moves.iter().map(|&number| (number, after(number))).collect::<Vec<_>>(),
    );
    let reply = |&number: &u64| Some(Reply { r#move: number, reply: after(number)?.winning_move? });
    let replies = (table[0].wins == Some(false)).then(|| moves.iter().filter_map(reply).collect());
    CanIWinLesson { table, replies, explanation: lesson }
}

/// A set in rising order, with one more number.
fn with(set: &[u64], number: u64) -> Vec<u64> {
    let (lower, higher) = set.split_at(set.partition_point(|&other| other < number));
    [lower, &[number], higher].concat()
}

fn method(lesson: &mut Lesson) {
    lesson.heading("The method");
    lesson.say(
        "All that matters in a position is the set of numbers taken, and not who took them or in which \
         order. The set gives the total, and so how much is still needed. Let wins(taken) say whether \
         the player to move can force a win. They can if some number that is left reaches the target, \
         or leaves the opponent a position that is lost:",
    );
    lesson.show(
        "needed      = target - sum(taken)\n\
         wins(taken) = for some x not in taken:\n\
         \x20                 x >= needed, or not wins(taken with x added)",
    );
    lesson.say(
        "Write the set as a bit mask, with a bit for each number, and remember each mask's answer in a table, so that it is worked \
         out only once. With n numbers there are at most 2^n masks, and each tries n moves. The answer \
         is wins(nothing taken). Make two checks first: a target of 0 or less is a win, and if all the \
         numbers together fall short of it, nobody wins.",
    );
}

fn show_table(
    lesson: &mut Lesson,
    table: &[CanIWinPosition],
    on_line: &[Vec<u64>],
    is_whole: bool,
) {
    let mut rows = vec![headings("taken|needed|wins |by taking")];
    for (at, CanIWinPosition { taken, needed, wins, winning_move }) in table.iter().enumerate() {
        let is_on_line = on_line.contains(taken);
        if is_whole || at <= MOST_SHOWN || is_on_line && taken.len() <= 16 {
            rows.push(vec![
                format!("{{{}}}", joined(taken, ",")),
                needed.to_string(),
                starred(
                    &wins.map_or("unknown", |wins| if wins { "yes" } else { "no" }),
                    is_on_line,
                ),
                winning_move.map_or(String::new(), |number| number.to_string()),
            ]);
        }
    }
    lesson.heading("The table");
    lesson.table(&rows);
    lesson.say("Stars mark the positions of the sample game, in which the winner always leaves the opponent a \"no\".");
    if !is_whole {
        lesson.say("The table is cut to the first moves and that game.");
    }
}

/// Works out the first position, from the one after each move. A move that has none ends the game.
fn show_cell(
    lesson: &mut Lesson,
    start: &CanIWinPosition,
    moves: &[(u64, Option<&CanIWinPosition>)],
) {
    let mut lines = String::new();
    for (number, after) in moves {
        let outcome = match after {
            None => "that reaches the target, so it wins".into(),
            Some(CanIWinPosition { winning_move: Some(reply), .. }) => {
                format!("wins({{{number}}}) is yes, since the reply {reply} wins")
            }
            Some(CanIWinPosition { wins: Some(_), .. }) => {
                format!("wins({{{number}}}) is no, so this move wins")
            }
            Some(_) => "the budget ended before this was decided".into(),
        };
        lines += &format!("take {number}: {outcome}\n");
    }
    lesson.heading("One cell in full");
    lesson.say(&format!("For wins({{}}), with {} needed, try each move:", start.needed));
    lesson.show(&lines);
    lesson.say(match start.wins {
        Some(true) => "One winning move is enough, so wins({}) is yes.",
        Some(false) => {
            "Every move has a winning reply, so wins({}) is no: the player to move loses."
        }
        None => "The budget ended before wins({}) was decided.",
    });
}
