//! The summaries of `compare`, or its rows for each board, as a table or as CSV.

use std::time::Duration;

use bestplay_jobs::flood::compare::{BoardRow, Summary};
use serde_json::Value;

use super::table::Table;
use crate::output::{self, FAINT};
use crate::units::{self, count};

/// The only text is a built-in strategy's name, so nothing needs quoting.
pub fn csv(summaries: &[Summary]) -> String {
    let margin =
        |margin: Option<f64>| margin.map_or(String::new(), |margin| format!("{margin:.4}"));
    let columns = |summary: &Summary| {
        [
            ("strategy", summary.strategy.clone()),
            ("boards", summary.boards.to_string()),
            ("mean_moves", format!("{:.4}", summary.mean_moves)),
            ("moves_margin", margin(summary.moves_margin)),
            ("mean_excess", format!("{:.4}", summary.mean_excess)),
            ("excess_margin", margin(summary.excess_margin)),
            ("worst_excess", summary.worst_excess.to_string()),
            ("optimal_boards", summary.optimal_boards.to_string()),
            ("optimal_rate", format!("{:.4}", summary.optimal_rate)),
            ("seconds_per_board", format!("{:.7}", summary.seconds_per_board)),
            ("stopped_boards", summary.stopped_boards.to_string()),
            ("unproved_boards", summary.unproved_boards.to_string()),
        ]
    };
    let header = summaries.first().map(|first| columns(first).map(|(name, _)| name).join(","));
    let rows = summaries.iter().map(|summary| columns(summary).map(|(_, value)| value).join(","));
    header.into_iter().chain(rows).map(|line| line + "\n").collect()
}

pub fn table(summaries: &[Summary], title: &str) -> String {
    let Some(&Summary { boards, unproved_boards, .. }) = summaries.first() else {
        return String::new();
    };
    let mut headings =
        ["Strategy", "Mean moves", "Mean excess", "Worst", "Optimal", "Time a board"];
    let mut legend = "Excess is moves above the proved optimum.".to_owned();
    if unproved_boards > 0 {
        headings[2] = "Over best known";
        headings[4] = "Proved optimal";
        legend = format!(
            "On {} the optimum was not proved, and excess is over the best known.",
            count(unproved_boards, "board")
        );
    }
    if boards > 1 {
        legend += " ± is a 95% confidence interval.";
    }
    let mut table = Table::new("<>>>>><", &headings);
    summaries.iter().for_each(|summary| table.add(row(summary)));
    format!("{title}\n\n{}\n{legend}\n", table.finish())
}

fn row(summary: &Summary) -> [String; 7] {
    let mean = |mean: f64, margin: Option<f64>| {
        format!("{mean:.2}") + &margin.map_or(String::new(), |margin| format!(" ± {margin:.2}"))
    };
    let time = Duration::from_secs_f64(summary.seconds_per_board);
    // Only every board is 100%, and only none is 0%.
    let mut percent = 100.0 * summary.optimal_rate;
    if (1..summary.boards).contains(&summary.optimal_boards) {
        percent = percent.clamp(0.1, 99.9);
    }
    [
        summary.strategy.clone(),
        mean(summary.mean_moves, summary.moves_margin),
        mean(summary.mean_excess, summary.excess_margin),
        summary.worst_excess.to_string(),
        format!("{percent:.1}%"),
        match time.as_micros() {
            micros @ ..1000 => format!("{micros} µs"),
            _ => units::duration(time),
        },
        match summary.stopped_boards {
            0 => String::new(),
            boards => format!("cut short on {}", count(boards, "board")),
        },
    ]
}

/// A cell of a board's row. A list of strategies has spaces between them.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => output::escaped(text),
        Value::Array(names) => names.iter().map(cell).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}

/// One board's row as CSV, after the header if it is the first.
pub fn board_csv(BoardRow(row): &BoardRow, is_first: bool) -> String {
    // A spreadsheet would run a file's name or a seed that starts like a formula.
    let as_text = |text: String| match text.trim_start().starts_with(['=', '+', '-', '@']) {
        true => format!("'{text}"),
        false => text,
    };
    let mut csv = csv::Writer::from_writer(Vec::new());
    let header = is_first.then(|| row.iter().map(|(key, _)| key.clone()).collect());
    let cells: Vec<String> = row.iter().map(|(_, value)| as_text(cell(value))).collect();
    for line in header.into_iter().chain([cells]) {
        csv.write_record(line).expect("it is written to memory");
    }
    String::from_utf8_lossy(&csv.into_inner().unwrap_or_default()).into_owned()
}

/// One board's row for a person, after the headings if it is the first. Rows are printed as they
/// come, so each column is as wide as its heading, and the board's origin goes last.
pub fn board_line(BoardRow(row): &BoardRow, is_first: bool) -> String {
    let get = |key: &str| {
        row.iter().find(|(own, _)| own == key).map_or(String::new(), |own| cell(&own.1))
    };
    let (best, bound) = (get("best_length"), get("lower_bound"));
    let optimum = if best == bound { best } else { format!("{bound}-{best}") };
    let cut_short = get("cut_short");
    let mut columns = vec![("Board", get("board")), ("Optimum", optimum)];
    let lengths = row.iter().skip_while(|(key, _)| key != "proved").filter(|own| own.1.is_number());
    columns.extend(lengths.map(|(name, length)| (name.as_str(), cell(length))));
    let headings: String = columns.iter().map(|(name, _)| format!("{name:>4}  ")).collect();
    let pad = |(name, text): &(&str, String)| format!("{text:>0$}  ", name.len().max(4));
    let mut line = columns.iter().map(pad).collect::<String>() + &get("seed") + &get("file");
    if !get("line").is_empty() {
        line += &format!(":{}", get("line"));
    }
    if !cut_short.is_empty() {
        line += &format!("  cut short: {cut_short}");
    }
    let origin = if row[1].0 == "seed" { "Seed" } else { "Input" };
    if is_first { format!("{FAINT}{headings}{origin}{FAINT:#}\n{line}\n") } else { line + "\n" }
}
