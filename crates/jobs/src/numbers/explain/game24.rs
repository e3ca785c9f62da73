//! The lesson of the 24 Game: pick two numbers, combine them, and repeat.

use bestplay_numbers::game24::Operator::{Add, Divide, Multiply, Subtract};
use bestplay_numbers::game24::{Puzzle, Rules, Solution, Step};
use bestplay_numbers::{Fraction, Stop, tables, textbook};

use super::lesson::{Lesson, headings, joined, starred};
use crate::budget::Clock;
use crate::{Result, records};

/// The taught method tries over 20 million ways for this many cards, and 126 times as many for one
/// more.
const MAX_CARDS: usize = 6;

/// Listing every result of a larger hand would take seconds.
const MAX_CARDS_LISTED: usize = 5;

/// How many results to list on each side of a target that cannot be made.
const NEIGHBORS: usize = 3;

/// The tolerance that most published solutions compare with.
const EPSILON: f64 = 1e-6;

records! {
    pub struct HandLesson {
        pub pairs: Vec<CombinedPair>,
        pub nearest_values?: Vec<String>,
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        pub explanation: Lesson,
    }

    pub struct CombinedPair {
        /// The numbers at hand before this step, in rising order.
        pub numbers: Vec<String>,
        pub left: String,
        pub operator: String,
        pub right: String,
        pub result: String,
    }
}

pub fn check_size(puzzle: &Puzzle) -> Result<()> {
    if puzzle.cards().len() > MAX_CARDS { Err(super::too_large("6 numbers")) } else { Ok(()) }
}

pub fn explain(
    puzzle: &Puzzle,
    best: &Solution,
    clock: &Clock,
    stopped: &mut Option<Stop>,
) -> HandLesson {
    let cards: Vec<Fraction> = puzzle.cards().iter().map(|card| card.value().clone()).collect();
    let (rules, target) = (puzzle.rules(), puzzle.target());
    let mut lesson = Lesson::default();
    method(&mut lesson, rules, target);

    let steps = best.expression.steps();
    let pairs = show_pairs(&mut lesson, &cards, &steps, rules);
    let reached = best.expression.value();
    lesson.say(&match best.solvable {
        Some(true) => format!("That leaves {target}, so the search ends with yes."),
        Some(false) => {
            format!("No order of pairs gives {target}. This one comes nearest, with {reached}.")
        }
        None => {
            format!("The budget ended first. This order of pairs came nearest, with {reached}.")
        }
    });
    if let (Some(step), Some(pair)) = (steps.first(), pairs.first()) {
        show_call(&mut lesson, &cards, step, pair, rules);
    }
    let nearest_values = (best.solvable == Some(false)).then(|| {
        *stopped = stopped.or(clock.numbers().exhausted());
        if cards.len() > MAX_CARDS_LISTED || stopped.is_some() {
            return vec![reached.to_string()];
        }
        show_nearest(&mut lesson, &cards, target, rules)
    });
    if let (Rules::Classic, Some(is_solvable)) = (rules, best.solvable) {
        match tables::game24_in_floats(&cards, target, &clock.numbers()) {
            Ok(miss) => show_floats(&mut lesson, is_solvable, miss),
            Err(stop) => *stopped = Some(stop),
        }
    }
    HandLesson { pairs, nearest_values, explanation: lesson }
}

fn method(lesson: &mut Lesson, rules: Rules, target: &Fraction) {
    lesson.heading("The method");
    lesson.say(
        "Every expression starts by combining some two of the numbers. So try each pair with each \
         operation, put the result in the pair's place, and solve the smaller hand in the same way. \
         Brackets need no handling, since they only say in which order the pairs are combined:",
    );
    let base = match rules {
        Rules::Countdown => format!("if {target} is among the numbers, yes"),
        _ => format!("if one number is left, whether it is {target}"),
    };
    lesson.show(&format!(
        "solvable(numbers) = {base}; otherwise\n\
         \x20   for some pair a, b, and some r of a+b, a-b, b-a, a*b, a/b, b/a:\n\
         \x20       solvable(the other numbers and r)"
    ));
    lesson.say(match rules {
        Rules::Countdown => "Skip any r that is not a whole number above 0.",
        Rules::Krypto => "Skip a division by 0, and any r that is not a whole number of 0 or more.",
        _ => "Skip a division by 0. Keep each number as an exact fraction, since a step need not be whole.",
    });
}

/// a+b, a-b, b-a, a*b, a/b and b/a, each unless the rules forbid it.
fn six_ways(Step { left: a, right: b, .. }: &Step, rules: Rules) -> [Option<Step>; 6] {
    [
        (a, Add, b),
        (a, Subtract, b),
        (b, Subtract, a),
        (a, Multiply, b),
        (a, Divide, b),
        (b, Divide, a),
    ]
    .map(|(left, operator, right)| rules.step(left.clone(), operator, right.clone()).ok())
}

/// The numbers, in rising order, after a step has replaced two of them with its result.
fn after(numbers: &[Fraction], step: &Step) -> Vec<Fraction> {
    let mut numbers = numbers.to_vec();
    for used in [&step.left, &step.right] {
        numbers.iter().position(|number| number == used).map(|at| numbers.remove(at));
    }
    numbers.insert(numbers.partition_point(|number| *number < step.result), step.result.clone());
    numbers
}

fn show_pairs(
    lesson: &mut Lesson,
    cards: &[Fraction],
    steps: &[Step],
    rules: Rules,
) -> Vec<CombinedPair> {
    let mut rows = vec![headings("numbers|a|b|a+b |a-b |b-a |a*b |a/b |b/a ")];
    // For long numbers, a row has room only for the result that is taken.
    let mut narrow = vec![headings("numbers|step")];
    let mut numbers = cards.to_vec();
    let mut pairs = Vec::new();
    for step in steps {
        let ways = six_ways(step, rules);
        let taken = ways.iter().position(|way| way.as_ref() == Some(step));
        let cell = |(at, way): (usize, &Option<Step>)| match way {
            Some(way) => starred(&way.result, Some(at) == taken),
            None => starred(&"-", false),
        };
        let [left, right, result] =
            [&step.left, &step.right, &step.result].map(Fraction::to_string);
        let start = [joined(&numbers, " "), left.clone(), right.clone()];
        rows.push(start.into_iter().chain(ways.iter().enumerate().map(cell)).collect());
        narrow.push(vec![joined(&numbers, " "), starred(step, true)]);
        let before = numbers.iter().map(Fraction::to_string).collect();
        pairs.push(CombinedPair {
            numbers: before,
            left,
            operator: step.operator.to_string(),
            right,
            result,
        });
        numbers = after(&numbers, step);
    }
    rows.push(vec![joined(&numbers, " ")]);
    lesson.heading("The pairs combined");
    narrow.extend(rows.last().cloned());
    lesson.table(if Lesson::fits(&rows) { &rows } else { &narrow });
    if !steps.is_empty() {
        lesson.say(
            "Each row combines one pair. A star marks the result that goes on to the next row.",
        );
    }
    pairs
}

/// The calls that the first pair leads to.
fn show_call(
    lesson: &mut Lesson,
    cards: &[Fraction],
    step: &Step,
    pair: &CombinedPair,
    rules: Rules,
) {
    let mut lines = String::new();
    let ways = six_ways(step, rules);
    for (at, way) in ways.iter().enumerate().filter_map(|(at, way)| Some((at, way.as_ref()?))) {
        if !ways[..at].iter().flatten().any(|earlier| earlier == way) {
            let mark = if way == step { "  *" } else { "" };
            lines += &format!("{way}, then solvable({}){mark}\n", joined(&after(cards, way), " "));
        }
    }
    lesson.heading("One call in full");
    lesson.say(&format!(
        "solvable({}) tries every pair of its numbers, and is yes as soon as one call is. For the pair {} and {}, the calls are:",
        pair.numbers.join(" "),
        pair.left,
        pair.right
    ));
    lesson.show(&lines);
}

fn show_nearest(
    lesson: &mut Lesson,
    cards: &[Fraction],
    target: &Fraction,
    rules: Rules,
) -> Vec<String> {
    let results: Vec<Fraction> = textbook::game24(cards, rules).into_keys().collect();
    let (below, above) = results.split_at(results.partition_point(|result| result < target));
    let sides =
        [&below[below.len().saturating_sub(NEIGHBORS)..], &above[..above.len().min(NEIGHBORS)]];
    let [lower, higher] =
        sides.map(|side| if side.is_empty() { "none".into() } else { joined(side, ", ") });
    lesson.heading("The nearest values");
    lesson.say(&format!(
        "Of the different results that this hand can make, {} in all, the nearest are:",
        results.len()
    ));
    lesson.show(&format!("below {target}: {lower}\nabove {target}: {higher}"));
    sides.concat().iter().map(Fraction::to_string).collect()
}

/// `miss` is how near to the target the method comes in floats.
fn show_floats(lesson: &mut Lesson, is_solvable: bool, miss: f64) {
    let consequence = match (is_solvable, miss < EPSILON) {
        (true, true) if miss > 0.0 => {
            "So a test with == says no, which is wrong. An epsilon of 1e-6 happens to mend this hand, but it is wrong on others."
        }
        (true, false) => "So a test with an epsilon of 1e-6 says no, which is wrong.",
        (false, true) => "So a test with an epsilon of 1e-6 says yes, which is wrong.",
        _ => return,
    };
    lesson.heading("A shortcut that fails here");
    lesson.say(&format!("In floats, the nearest result is {miss:.2e} away from the target. {consequence} Exact fractions need no epsilon."));
}
