//! Draws a comparison of strategies. A strategy's *excess* is the moves that it takes beyond the
//! optimum. One panel has the mean excess against time, and the other its distribution.

use super::comparison::{Comparison, Summary};
use crate::label_shades;
use crate::render::chart::{self, Anchor, Chart};
use crate::shade::Rgb;

const WIDTH: f64 = 1000.0;
const TOP: f64 = 84.0;
const LONGEST_NAME: usize = 18;
const BOTTOM: f64 = 64.0;
const TEXT: Rgb = [0x22; 3];
const FAINT_TEXT: Rgb = [0x66; 3];
const GRID_LINE: Rgb = [0xdd; 3];
const FONT_SIZE: f64 = 13.0;
/// The most bars in a distribution, which leaves each about four pixels wide.
const BINS: usize = 72;

impl Comparison {
    /// An SVG picture of excess against time, beside the distribution of the excess.
    pub fn plot(&self, title: &str) -> String {
        chart::svg(size(self), title, &|chart| draw(chart, self, title))
    }

    /// The same picture as PNG, whose font has only the letters of Latin-1.
    #[cfg(feature = "pictures")]
    pub fn plot_png(&self, title: &str) -> Result<Vec<u8>, crate::message::WriteError> {
        chart::png(size(self), &|chart| draw(chart, self, title))
    }
}

/// The picture's width and height, with room for each strategy's row of bars.
fn size(comparison: &Comparison) -> [f64; 2] {
    [WIDTH, TOP + (36.0 * comparison.summaries().len() as f64).max(340.0) + BOTTOM]
}

fn draw(chart: &mut dyn Chart, comparison: &Comparison, title: &str) {
    let mut summaries = comparison.summaries();
    // A longer name would run from one panel into the other.
    for Summary { strategy, .. } in &mut summaries {
        if strategy.chars().count() > LONGEST_NAME {
            *strategy = strategy.chars().take(LONGEST_NAME - 3).collect::<String>() + "...";
        }
    }
    summaries.sort_by(|a, b| b.mean_excess.total_cmp(&a.mean_excess));
    let height = size(comparison)[1] - TOP - BOTTOM;
    chart.rect([0.0, 0.0, WIDTH, TOP + height + BOTTOM], [0xff; 3]);
    chart.text((24.0, 28.0), title, 18.0, Anchor::Start, TEXT);
    let baseline = if comparison.unproved() == 0 { "the optimum" } else { "the best known" };
    let heading = format!("Mean moves above {baseline}, with its 95% interval");
    chart.text((24.0, 62.0), &heading, FONT_SIZE, Anchor::Start, FAINT_TEXT);
    chart.text((680.0, 62.0), "Share of boards, by excess", FONT_SIZE, Anchor::Start, FAINT_TEXT);
    scatter(chart, &summaries, height);
    distributions(chart, &summaries, height);
    let caption = format!("Moves above {baseline}");
    chart.text((828.0, TOP + height + 44.0), &caption, FONT_SIZE, Anchor::Middle, FAINT_TEXT);
}

/// The color of the strategy at an index. It skips the palette's yellow, which is too pale on
/// white.
fn shade(at: usize) -> Rgb {
    label_shades::nth([0, 2, 3, 4, 5, 7, 9, 6, 11, 13][at % 10])
}

/// A round step that makes at most about eight ticks.
fn tick_step(most: f64) -> f64 {
    let power = 10f64.powf((most / 8.0).log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|n| n * power)
        .find(|step| most / step <= 8.0)
        .unwrap_or(10.0 * power)
}

fn scatter(chart: &mut dyn Chart, summaries: &[Summary], height: f64) {
    let left = 64.0;
    let right = 540.0;
    let bottom = TOP + height;
    let decade = |summary: &Summary| summary.mean_time.as_secs_f64().max(1e-6).log10();
    let first = summaries.iter().map(decade).fold(0.0, f64::min).floor();
    let last = summaries.iter().map(decade).fold(first, f64::max).floor() + 1.0;
    let highest = |summary: &Summary| summary.mean_excess + summary.excess_margin.unwrap_or(0.0);
    let most = summaries.iter().map(highest).fold(1.0, f64::max);
    let step = tick_step(most);
    let ticks = (most / step).ceil();
    let x = |decade: f64| left + (right - left) * (decade - first) / (last - first);
    let y = |excess: f64| bottom - height * excess.max(0.0) / (ticks * step);

    for excess in (0..=ticks as usize).map(|tick| tick as f64 * step) {
        chart.line((left, y(excess)), (right, y(excess)), 1.0, GRID_LINE);
        let label = format!("{excess:.*}", usize::from(step < 1.0));
        chart.text((left - 10.0, y(excess)), &label, FONT_SIZE, Anchor::End, FAINT_TEXT);
    }
    for decade in first as i32..=last as i32 {
        let at = x(decade.into());
        let (unit, shift) = [("µs", 6), ("ms", 3), ("s", 0)][(decade + 6).clamp(0, 6) as usize / 3];
        chart.line((at, TOP), (at, bottom), 1.0, GRID_LINE);
        let label = format!("{} {unit}", 10f64.powi(decade + shift));
        chart.text((at, bottom + 20.0), &label, FONT_SIZE, Anchor::Middle, FAINT_TEXT);
    }
    chart.text(
        ((left + right) / 2.0, bottom + 44.0),
        "Time for a board",
        FONT_SIZE,
        Anchor::Middle,
        FAINT_TEXT,
    );

    let dots: Vec<(f64, f64)> =
        summaries.iter().map(|s| (x(decade(s)), y(s.mean_excess))).collect();
    let mut taken: Vec<[f64; 3]> = dots.iter().map(|&(x, y)| [x - 5.0, x + 5.0, y]).collect();
    for (at, (summary, &(x, middle))) in summaries.iter().zip(&dots).enumerate() {
        let margin = summary.excess_margin.unwrap_or(0.0);
        let ends = (y(summary.mean_excess - margin), y(summary.mean_excess + margin));
        chart.line((x, ends.0), (x, ends.1), 1.5, shade(at));
        chart.circle((x, middle), 5.0, shade(at));
        let place = label_place((x, middle), 7.8 * summary.strategy.chars().count() as f64, &taken);
        chart.text((place[0], place[2]), &summary.strategy, FONT_SIZE, Anchor::Start, TEXT);
        taken.push(place);
    }
}

/// The left, right and middle of a label beside a dot, clear of what is `taken` if it can be.
fn label_place((x, y): (f64, f64), width: f64, taken: &[[f64; 3]]) -> [f64; 3] {
    let places = [0.0, -13.0, 13.0, -26.0].into_iter().flat_map(|down| {
        [[x + 9.0, x + 9.0 + width, y + down], [x - 12.0 - width, x - 12.0, y + down]]
    });
    let is_clear = |&[left, right, middle]: &[f64; 3]| {
        left > 64.0
            && right < 600.0
            && taken.iter().all(|&[l, r, m]| r < left || right < l || (m - middle).abs() >= 12.0)
    };
    places.into_iter().find(is_clear).unwrap_or([x + 9.0, x + 9.0 + width, y])
}

/// A row of bars for each strategy, each row as tall as its greatest bar.
fn distributions(chart: &mut dyn Chart, summaries: &[Summary], height: f64) {
    let left = 680.0;
    let right = WIDTH - 24.0;
    let span = summaries.iter().map(|summary| summary.worst_excess).fold(4, usize::max) + 1;
    let per_bin = span.div_ceil(BINS);
    let bins = span.div_ceil(per_bin);
    let bar = (right - left) / bins as f64;
    let row = height / summaries.len().max(1) as f64;
    for (at, summary) in summaries.iter().enumerate() {
        let base = TOP + row * (at + 1) as f64;
        let mut counts = vec![0; bins];
        summary.excesses.iter().for_each(|&(excess, boards)| counts[excess / per_bin] += boards);
        let peak = counts.iter().copied().fold(1, usize::max) as f64;
        chart.line((left, base), (right, base), 1.0, GRID_LINE);
        for (bin, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let tall = ((row - 8.0) * count as f64 / peak).max(1.0);
            chart.rect([left + bar * bin as f64 + 0.5, base - tall, bar - 1.0, tall], shade(at));
        }
        chart.text((left - 10.0, base - 10.0), &summary.strategy, FONT_SIZE, Anchor::End, TEXT);
    }
    for excess in (0..span).step_by((tick_step(span as f64) as usize).max(1)) {
        let x = left + bar * (excess as f64 + 0.5) / per_bin as f64;
        chart.text(
            (x, TOP + height + 20.0),
            &excess.to_string(),
            FONT_SIZE,
            Anchor::Middle,
            FAINT_TEXT,
        );
    }
}
