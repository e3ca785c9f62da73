//! The jobs that take many boards, or make their own.

use bestplay_flood::format::Format;
use bestplay_flood::study::{Comparison, Graph};
use bestplay_flood::{Board, BoardSpec, Rules, Strategy};
use bestplay_jobs::flood::compare::{self, BoardRow, Origin};
use bestplay_jobs::flood::convert::Converter;
use bestplay_jobs::flood::{counterexample, cover, generate, read};
use bestplay_jobs::{Budget, Error, Message, Settings};
use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::call::noted;
use crate::{Outcome, reply, send};

#[derive(Serialize, Tsify)]
pub struct Compared {
    /// One for each strategy.
    summaries: Vec<compare::Summary>,
    /// On request, one for each board, with each strategy's length under its name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "Record<string, unknown>[]")]
    boards: Vec<BoardRow>,
}

/// Every board of an input, each as a text in the format `json`.
#[wasm_bindgen]
pub fn read(input: &[u8], settings: Ts<Settings>, report: &Function) -> Outcome<Vec<String>> {
    let settings = settings.to_rust()?;
    let budget = Budget::parse(&settings)?;
    let mut texts = Vec::new();
    for entry in read::Request::parse(&settings)?.reader(input, Some(&budget)) {
        let entry = noted(entry, report)?;
        let written = Converter::new(Format::Json).write(&entry.puzzle, None)?;
        written.notes.into_iter().for_each(|note| send(report, note));
        texts.push(written.text);
    }
    Ok(texts)
}

/// `like` is a board whose shape, rules and colors are taken in place of a size.
#[wasm_bindgen]
pub fn generate(
    like: Option<Vec<u8>>,
    settings: Ts<Settings>,
    report: &Function,
) -> Outcome<Ts<generate::Generated>> {
    let mut settings = settings.to_rust()?;
    let budget = Budget::parse(&settings)?;
    let mut model = None;
    if let Some(input) = like {
        let reader = read::Request::parse(&settings)?.reader(&*input, Some(&budget));
        model = Some(noted(reader.single(), report)?.puzzle.into_board());
        // A request needs a size, which the model then replaces.
        settings.0.insert("size".into(), "2x2".into());
    }
    let request = generate::Request::parse(&settings)?;
    let request = model.into_iter().try_fold(request, generate::Request::like)?;
    reply(generate::run(&request, settings.text("seed").unwrap_or_default(), &budget)?)
}

/// Plays every board of the inputs, or else `count` boards of the size `random`.
#[wasm_bindgen]
pub fn compare(
    inputs: Vec<Uint8Array>,
    settings: Ts<Settings>,
    report: &Function,
) -> Outcome<Ts<Compared>> {
    let settings = settings.to_rust()?;
    let (budget, reading) = (Budget::parse(&settings)?, read::Request::parse(&settings)?);
    let listed = settings.text("strategies").unwrap_or(compare::DEFAULT_STRATEGIES);
    let parse = |name: &str| name.parse().map_err(|why| Error::bad_value("strategies", name, why));
    let strategies: Vec<Strategy> =
        listed.split([',', ' ']).map(parse).collect::<Result<_, _>>()?;
    let names: Vec<String> = strategies.iter().map(Strategy::to_string).collect();
    let wants_rows = settings.flag("per_board")?;
    wants_rows.then(|| BoardRow::check_names(&names)).transpose()?;

    let (mut sums, mut boards) = (Comparison::new(&strategies), Vec::new());
    let mut add = |board: &Board, origin: Origin| -> Outcome<()> {
        if let Some(trial) = compare::run(&strategies, board, &budget)? {
            sums.add(&trial);
            boards.extend(wants_rows.then(|| BoardRow::new(sums.boards(), origin, &names, &trial)));
        }
        Ok(())
    };
    if let Some(size) = settings.get("random", str::parse::<BoardSpec>)? {
        let seeds = BoardSpec::seeds(settings.text("seed").unwrap_or_default());
        for seed in seeds.take(settings.require("count", str::parse)?) {
            let board = size.generate(&seed).with_rules(reading.rules(Rules::default()))?;
            add(&board, Origin::Seed(seed))?;
        }
    }
    for input in inputs {
        for entry in reading.reader(&*input.to_vec(), Some(&budget)) {
            add(noted(entry, report)?.board(), Origin::Unknown)?;
        }
    }
    if sums.boards() == 0 {
        return Err(Error::invalid("there is no board to compare on").into());
    }
    reply(Compared { summaries: compare::summaries(&sums), boards })
}

#[wasm_bindgen]
pub fn counterexample(settings: Ts<Settings>) -> Outcome<Ts<counterexample::Counterexample>> {
    let settings = settings.to_rust()?;
    let request = counterexample::Request::parse(&settings)?;
    reply(counterexample::run(&request, &Budget::parse(&settings)?)?)
}

/// The graph is the text `input`, unless the setting `edges` has them as JSON.
#[wasm_bindgen(js_name = vertexCover)]
pub fn vertex_cover(
    input: &[u8],
    settings: Ts<Settings>,
    report: &Function,
) -> Outcome<Ts<cover::Cover>> {
    let settings = settings.to_rust()?;
    let budget = Budget::parse(&settings)?;
    let graph =
        match settings.get("edges", |text| serde_json::from_str::<Vec<Vec<String>>>(text))? {
            Some(edges) => Graph::from_edges(edges).map_err(Error::from)?,
            None => Graph::read_within(input, budget.reading_memory()).map_err(Error::from)?,
        };
    for note in graph.notes() {
        send(report, Message { line: note.line(), ..note.into() });
    }
    reply(cover::run(&graph, &budget)?)
}
