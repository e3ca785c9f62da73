//! The lesson of Bag of Mice: a table over the smaller bags.

use bestplay_numbers::tables;

use super::lesson::{Lesson, starred};
use crate::{Budget, Result, records};

/// A large table is cut to its last rows and columns, which are those that the answer is made from.
const ROWS_SHOWN: usize = 12;
const COLUMNS_SHOWN: usize = 7;

records! {
    pub struct MiceLesson {
        pub table: Vec<Vec<f64>>,
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        pub explanation: Lesson,
    }
}

pub fn explain(white: u64, gray: u64, budget: &Budget) -> Result<MiceLesson> {
    super::check_cells((white + 1).saturating_mul(gray + 1), budget)?;
    let (white, gray) = (white as usize, gray as usize);
    let table = tables::mice(white, gray);
    let mut lesson = Lesson::default();
    lesson.heading("The method");
    lesson.say(
        "Let win[w][g] be the first player's chance when it is their turn, and the bag holds w white \
         mice and g gray ones, n in all. They win at once by drawing white. Otherwise they can win \
         only if the second player draws gray too. Then a white or a gray mouse escapes, and it is \
         their turn again with a smaller bag:",
    );
    lesson.show(
        "win[0][g] = 0\n\
         win[w][g] = w/n + g/n * (g-1)/(n-1) * later\n\
         later     = w/(n-2) * win[w-1][g-2] + (g-2)/(n-2) * win[w][g-3]",
    );
    lesson.say(
        "If g < 2, the players cannot both draw gray, so win[w][g] = w/n. If g = 2, no gray mouse is \
         left to escape, so drop the second term of later. Fill the rows in rising order of w, each from \
         left to right. That takes O(w * g) time.",
    );
    show_table(&mut lesson, &table, white, gray);
    lesson.heading("One cell in full");
    lesson.show(&worked_cell(&table, white, gray));
    let chance = table[white][gray];
    lesson.say(&format!(
        "The second player wins all the remaining games, also those in which nobody draws white. That is 1 - \
         {chance:.6} = {:.6}.",
        1.0 - chance
    ));
    Ok(MiceLesson { table, explanation: lesson })
}

fn show_table(lesson: &mut Lesson, table: &[Vec<f64>], white: usize, gray: usize) {
    let whites = (white + 1).saturating_sub(ROWS_SHOWN)..=white;
    let grays = (gray + 1).saturating_sub(COLUMNS_SHOWN)..=gray;
    // A round takes two gray mice and a white one, or three gray ones.
    let is_used = |w: usize, g: usize| {
        let gray_escapes = (gray - g).checked_sub(2 * (white - w));
        gray_escapes.is_some_and(|gone| gone % 3 == 0 && (white > 0 || gone == 0))
    };
    let mut rows = vec![vec!["g".to_owned()], vec!["w".to_owned()]];
    rows[0].extend(grays.clone().map(|g| starred(&g, false)));
    for w in whites.clone() {
        let cell = |g| starred(&format_args!("{:.4}", table[w][g]), is_used(w, g));
        rows.push([w.to_string()].into_iter().chain(grays.clone().map(cell)).collect());
    }
    lesson.heading("The table");
    lesson.table(&rows);
    lesson.say(
        "The answer is at the bottom right. Nobody has a choice in this game, so the stars mark the \
         bags that the first player may come to face.",
    );
    if *whites.start() > 0 || *grays.start() > 0 {
        lesson.say(&format!(
            "The table is cut to that corner. In full it has {} by {} cells.",
            white + 1,
            gray + 1
        ));
    }
}

fn worked_cell(table: &[Vec<f64>], w: usize, g: usize) -> String {
    let (n, chance) = (w + g, table[w][g]);
    if w == 0 {
        return format!("win[0][{g}] = 0, since there is no white mouse to draw");
    } else if g < 2 {
        return format!("win[{w}][{g}] = {w}/{n} = {chance:.6}");
    }
    let mut terms = vec![(w, w - 1, g - 2)];
    terms.extend((g >= 3).then(|| (g - 2, w, g - 3)));
    let (mut names, mut values, mut later) = (Vec::new(), Vec::new(), 0.0);
    for (escaping, w, g) in terms {
        names.push(format!("{escaping}/{} * win[{w}][{g}]", n - 2));
        values.push(format!("{escaping}/{} * {:.6}", n - 2, table[w][g]));
        later += escaping as f64 / (n - 2) as f64 * table[w][g];
    }
    format!(
        "later = {}\n      = {} = {later:.6}\nwin[{w}][{g}] = {w}/{n} + {g}/{n} * {}/{} * {later:.6} = {chance:.6}",
        names.join(" + "),
        values.join(" + "),
        g - 1,
        n - 1,
    )
}
