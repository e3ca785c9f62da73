//! Makes the weights of the strategy `learned`.
//!
//! It plays seeded boards, and has the search say which moves are best in each position. The network
//! is then fitted so that a softmax of its scores gives those moves most of the probability. The
//! first round's games are played by one measure alone, and the later ones by the network so far.
//! So it is trained on the kind of position that its own play leads to.
//!
//! The result depends only on the seed, and not on the machine or the number of threads.

use std::array::from_fn;
use std::ops::ControlFlow;

use super::position_solver::PositionSolver;
use crate::strategy::learned::{self, INPUTS, Inputs, Network, UNITS, WEIGHING};
use crate::strategy::next_moves::NextMoves;
use crate::tatham_rng::TathamRng;
use crate::{BoardSpec, Color, SolveError, Solver};

/// The sizes trained on, and how many boards of each a round has for each unit of effort.
const SIZES: [(&str, usize); 5] =
    [("14x14c6", 50), ("10x10c4", 8), ("12x12c10", 6), ("15x15c8", 3), ("20x20c6", 5)];
const ROUNDS: usize = 2;
/// One move in so many is random, which shows the network how to go on after a mistake.
const RANDOM_MOVES: usize = 10;

const EPOCHS: usize = 16;
const BATCH: usize = 128;
const LEARNING_RATE: f32 = 0.01;
const WEIGHT_DECAY: f32 = 0.01;

const HEADER: &str = "\
# The weights of the strategy `learned`. docs/learned.md has the command that makes this file.
# A line for each input has its weight in each hidden unit, and last its direct weight.
# The last line has the units' weights in the score.
";

const ZERO: Network = Network { rows: [[0.0; UNITS + 1]; INPUTS + 1] };

/// One position: the network's inputs for each move, and whether that move is a best one.
type Example = Vec<(Inputs, bool)>;

/// Trains a network, and gives the text of its file. Time grows in proportion to `effort`.
/// `report` gets the number of positions after each round.
pub fn train(seed: &str, effort: usize, report: impl Fn(usize)) -> Result<String, SolveError> {
    let solver = Solver::new().time_limit(None);
    let mut network = ZERO;
    network.rows[learned::BEST_INPUT][UNITS] = -1.0;
    let mut examples = Vec::new();
    for round in 0..ROUNDS {
        let games = SIZES.iter().flat_map(|&(size, count)| {
            (0..count * effort).map(move |at| (size, format!("{seed} {round} {size} {at}")))
        });
        let mut outcome = Ok(());
        let play = |(size, seed): (&str, String)| label_game(&solver, &network, size, &seed);
        solver.batch(games, play, |game| {
            outcome = game.map(|game| examples.extend(game));
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        outcome?;
        network = fit(&examples, &mut TathamRng::new(seed.as_bytes()));
        report(examples.len());
    }
    let line = |row: &[f32; UNITS + 1]| row.map(|weight| format!("{weight:7.3}")).join(" ") + "\n";
    Ok(HEADER.to_owned() + &network.rows.iter().map(line).collect::<String>())
}

/// Plays one board with the network, and gives the positions in which some move loses.
fn label_game(
    solver: &Solver,
    network: &Network,
    size: &str,
    seed: &str,
) -> Result<Vec<Example>, SolveError> {
    let board = size.parse::<BoardSpec>().expect("it is one of SIZES").generate(seed);
    let mut rng = TathamRng::new(format!("{seed} moves").as_bytes());
    solver.with_position(&board, |context, mut position| {
        let mut solver = PositionSolver::new(context);
        let mut next_moves = NextMoves::default();
        let mut best = solver.solve(&position, None, 0)?;
        let mut examples = Vec::new();
        while !position.is_finished() {
            let options = position.options();
            let mut choices: Vec<(Color, Inputs)> = Vec::new();
            let score = |&&color: &&Color| {
                next_moves.score(&mut position, color, &WEIGHING, |colors, outlooks| {
                    choices.extend(colors.iter().copied().zip(learned::inputs(outlooks)));
                    choices.iter().map(|(_, own)| network.output(&network.hidden(own))).collect()
                })
            };
            let mut played = *options.iter().max_by_key(score).expect("the game is unfinished");
            if !choices.is_empty() && rng.below(RANDOM_MOVES) == 0 {
                played = choices[rng.below(choices.len())].0;
            }
            let mut example = Example::new();
            let mut after_played = None;
            for (color, inputs) in choices {
                let after = solver.solve_after(&mut position, color, &best)?;
                example.push((inputs, after.moves.len() < best.moves.len()));
                after_played = if color == played { Some(after) } else { after_played };
            }
            let is_best = || example.iter().map(|&(_, is_best)| is_best);
            if is_best().any(|is_best| is_best) && !is_best().all(|is_best| is_best) {
                examples.push(example);
            }
            best = after_played
                .map_or_else(|| solver.solve_after(&mut position, played, &best), Ok)?;
            position.play(played);
        }
        Ok(examples)
    })
}

/// Fits a new network with Adam, at a learning rate that falls to zero.
fn fit(examples: &[Example], rng: &mut TathamRng) -> Network {
    // The inputs are scaled to a mean square of 1, so that one learning rate suits them all.
    let moves = || examples.iter().flatten();
    let scales: Inputs = from_fn(|at| {
        let squares: f64 = moves().map(|(inputs, _)| f64::from(inputs[at] * inputs[at])).sum();
        (moves().count() as f64 / squares).sqrt() as f32
    });
    let scaled =
        |&(inputs, is_best): &(Inputs, bool)| (from_fn(|at| inputs[at] * scales[at]), is_best);
    let mut examples: Vec<Example> =
        examples.iter().map(|example| example.iter().map(scaled).collect()).collect();

    let mut network = ZERO;
    for row in &mut network.rows {
        row[..UNITS].fill_with(|| (rng.below(301) as f32 - 150.0) / 1000.0);
    }
    // Each weight's running means of its gradient, and of that gradient's square.
    let mut moments = [(0.0, 0.0); (INPUTS + 1) * (UNITS + 1)];
    let steps = (EPOCHS * examples.len().div_ceil(BATCH)) as f32;
    let mut step: f32 = 0.0;
    for _ in 0..EPOCHS {
        (1..examples.len()).for_each(|at| examples.swap(at, rng.below(at + 1)));
        for batch in examples.chunks(BATCH) {
            let mut gradient = ZERO;
            batch.iter().for_each(|example| add_gradient(&network, example, &mut gradient));
            step += 1.0;
            // The rate starts low, while the running means rest on few batches.
            let rate = LEARNING_RATE * (1.0 - step / steps) * (step / 200.0).min(1.0);
            let weights = network.rows.as_flattened_mut().iter_mut().zip(&mut moments);
            for ((weight, (mean, square)), slope) in weights.zip(gradient.rows.as_flattened()) {
                *mean = 0.9 * *mean + 0.1 * slope;
                *square = 0.99 * *square + 0.01 * slope * slope;
                *weight -= rate * (*mean / (f32::sqrt(*square) + 1e-6) + WEIGHT_DECAY * *weight);
            }
        }
    }
    for (row, scale) in network.rows.iter_mut().zip(scales) {
        *row = row.map(|weight| weight * scale);
    }
    network
}

/// Adds the gradient of one example's loss: minus the logarithm of its best moves' probability.
fn add_gradient(network: &Network, example: &Example, gradient: &mut Network) {
    let hidden: Vec<_> = example.iter().map(|(inputs, _)| network.hidden(inputs)).collect();
    let scores: Vec<f32> = hidden.iter().map(|hidden| network.output(hidden)).collect();
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = scores.iter().map(|score| exp(score - top)).collect();
    let all: f32 = odds.iter().sum();
    let best: f32 = odds.iter().zip(example).filter(|(_, own)| own.1).map(|(odds, _)| odds).sum();
    for (((inputs, is_best), hidden), odds) in example.iter().zip(&hidden).zip(odds) {
        let slope = odds / all - if *is_best { odds / best } else { 0.0 };
        let mut slopes = [slope; UNITS + 1];
        for unit in 0..UNITS {
            gradient.rows[INPUTS][unit] += slope * hidden[unit];
            slopes[unit] *= if hidden[unit] > 0.0 { network.rows[INPUTS][unit] } else { 0.0 };
        }
        for (row, input) in gradient.rows.iter_mut().zip(inputs) {
            *row = from_fn(|unit| row[unit] + slopes[unit] * input);
        }
    }
}

/// Nearly e to a power of at most 0, and never 0 itself. It is (1 + power / 1024) to the 1024th,
/// since the standard library's may differ in its last bit from one system to another.
fn exp(power: f32) -> f32 {
    (0..10).fold(1.0 + f64::from(power.max(-40.0)) / 1024.0, |base, _| base * base) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_learns_to_pick_best_moves_on_new_boards() {
        let solver = Solver::new().time_limit(None);
        let games = |seed: &str| -> Vec<Example> {
            let label = |seed: String| label_game(&solver, &ZERO, "7x7c5", &seed).unwrap();
            BoardSpec::seeds(seed).take(200).flat_map(label).collect()
        };
        let (seen, unseen) = (games("seen"), games("unseen"));
        let share_right = |network: &Network| {
            let score =
                |own: &&(Inputs, bool)| (1e4 * network.output(&network.hidden(&own.0))) as i32;
            let right = unseen.iter().filter(|example| example.iter().max_by_key(score).unwrap().1);
            right.count() as f64 / unseen.len() as f64
        };
        assert!(share_right(&ZERO) < 0.7);
        assert!(share_right(&fit(&seen, &mut TathamRng::new(b"a"))) > 0.9);
    }
}
