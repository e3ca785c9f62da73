//! The lesson of the Flower Game: a table over the stretches of the row.

use bestplay_numbers::tables;

use super::lesson::{Lesson, WIDTH, starred};
use crate::{Budget, Result, records};

records! {
    pub struct FlowersLesson {
        pub table: Vec<Vec<Option<i128>>>,
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        pub explanation: Lesson,
    }
}

/// `line` is the best play as `L` and `R`.
pub fn explain(row: &[i64], line: &str, budget: &Budget) -> Result<FlowersLesson> {
    super::check_cells((row.len() as u64).pow(2), budget)?;
    let table = tables::flowers(row);
    let mut lesson = Lesson::default();
    lesson.heading("The method");
    lesson.say(
        "Call the values a[0] to a[n-1]. Whatever has been taken, what is left is a stretch from \
         some a[i] to some a[j]. Let margin[i][j] be how far ahead the player who moves first on \
         that stretch ends, when both play their best. That player takes one end and gains its \
         value. The opponent then moves first on the rest, so the margin of the rest counts against \
         the player, who picks the better end:",
    );
    lesson.show(
        "margin[i][i] = a[i]\n\
         margin[i][j] = max(a[i] - margin[i+1][j], a[j] - margin[i][j-1])",
    );
    lesson.say(
        "A cell needs the one below it and the one to its left, so fill the rows from the bottom \
         up, each from left to right. That takes O(n^2) time. The first player does not lose if \
         margin[0][n-1] >= 0, and scores (sum + margin[0][n-1]) / 2.",
    );
    if let Some(last) = row.len().checked_sub(1) {
        let margin = |i: usize, j: usize| table[i][j].unwrap_or_default();
        show_table(&mut lesson, row, line, &table);
        lesson.heading("One cell in full");
        let best = margin(0, last);
        if last == 0 {
            lesson.show(&format!("margin[0][0] = a[0] = {best}"));
        } else {
            let choice = |end: &str, at: usize, i: usize, j: usize| {
                let (value, rest) = (row[at], margin(i, j));
                let lead = i128::from(value) - rest;
                format!("take the {end} a[{at}] - margin[{i}][{j}] = {value} - ({rest}) = {lead}\n")
            };
            let choices =
                choice("left end: ", 0, 1, last) + &choice("right end:", last, 0, last - 1);
            lesson.show(&format!("{choices}margin[0][{last}] = the larger of those = {best}"));
        }
        let greedy = exploited_larger_end(row);
        if greedy < best {
            lesson.heading("A shortcut that fails here");
            lesson.say(&format!(
                "Always taking the larger end gives the first player a margin of {greedy}, not \
                 {best}, against an opponent who knows the habit. It ignores what a move uncovers."
            ));
        }
    }
    Ok(FlowersLesson { table, explanation: lesson })
}

/// The first player's margin from always taking the larger end, or the left of two equal ones, if
/// the second player knows that and makes the most of it.
fn exploited_larger_end(row: &[i64]) -> i128 {
    // For each stretch of one length, by where it starts.
    let mut margins = vec![0; row.len() + 1];
    for length in 1..=row.len() {
        let is_first_to_move = (row.len() - length).is_multiple_of(2);
        for (i, stretch) in row.windows(length).enumerate() {
            let (left, right) = (i128::from(stretch[0]), i128::from(stretch[length - 1]));
            margins[i] = match is_first_to_move {
                true if left >= right => margins[i + 1] + left,
                true => margins[i] + right,
                false => (margins[i + 1] - left).min(margins[i] - right),
            };
        }
    }
    margins[0]
}

/// A large table is cut to its top right corner, where the game starts.
fn show_table(lesson: &mut Lesson, row: &[i64], line: &str, table: &[Vec<Option<i128>>]) {
    const MOST_SHOWN: usize = 12;
    let count = row.len();
    let corner = |size: usize| table[..size].iter().flat_map(move |cells| &cells[count - size..]);
    let fits = |&size: &usize| {
        let numbers = corner(size).flatten().map(i128::to_string);
        let values = row[..size].iter().chain(&row[count - size..]).map(i64::to_string);
        let widest = numbers
            .chain(values)
            .chain([count.to_string()])
            .map(|text| text.len())
            .max()
            .unwrap_or(0);
        (size + 1) * (widest + 3) + 14 <= WIDTH
    };
    let size = (1..=count.min(MOST_SHOWN)).rfind(fits).unwrap_or(1);
    let is_on_line = |i: usize, j: usize| {
        let moves = &line[..i + count - 1 - j];
        moves.matches('L').count() == i
    };

    let columns = count - size..count;
    let mut rows = vec![
        vec![String::new(), "j".into()],
        vec![String::new(), "a[j]".into()],
        vec!["i".into(), "a[i]".into()],
    ];
    rows[0].extend(columns.clone().map(|j| starred(&j, false)));
    rows[1].extend(columns.clone().map(|j| starred(&row[j], false)));
    for i in 0..size {
        let cell = |j: usize| {
            table[i][j].map_or(String::new(), |margin| starred(&margin, is_on_line(i, j)))
        };
        rows.push(
            [i.to_string(), row[i].to_string()]
                .into_iter()
                .chain(columns.clone().map(cell))
                .collect(),
        );
    }
    lesson.heading("The table");
    lesson.table(&rows);
    lesson.say(
        "A star marks each stretch that best play passes through. It starts at the top right. Taking \
         the left end moves down, and taking the right end moves left.",
    );
    if size < count {
        lesson.say(&format!(
            "The table is cut to its top right {size} by {size} cells, of {count} by {count}."
        ));
    }
}
