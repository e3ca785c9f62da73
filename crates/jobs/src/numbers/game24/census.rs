//! How many hands of a whole deck can be solved.

use bestplay_numbers::game24::{self, Merge, Report};
use bestplay_numbers::{Fraction, Stop};

use super::settings::{Deck, for_deck};
use crate::numbers::limits::blamed;
use crate::{Budget, Result, Settings, records};

pub struct Request {
    pub deck: Deck,
    /// Asks for a count of the distinct solutions, and says which count as one.
    pub all: Option<Merge>,
}

impl Request {
    pub fn parse(settings: &Settings) -> Result<Self> {
        let merge = settings.get("merge", str::parse)?.unwrap_or_default();
        Ok(Self { deck: Deck::parse(settings)?, all: settings.flag("all")?.then_some(merge) })
    }
}

records! {
    pub struct CensusTotals {
        pub hands: u64,
        pub solvable: u64,
        pub problems: u64,
        pub hands_reaching_all: u64,
        pub needing_fractions?: u64,
        pub solutions?: u64,
        pub deal_probability: Option<f64>,
        pub deal_fraction: Option<String>,
        pub stopped?: &'static str,
        #[serde(skip)]
        report: Report,
    }

    pub struct Census {
        #[serde(flatten)]
        pub totals: CensusTotals,
        /// On request, the counts for each hand or for each target.
        pub lines: Option<Vec<CensusLine>>,
    }

    /// The counts for one hand, or for one target.
    #[derive(Default)]
    pub struct CensusLine {
        pub cards?: Vec<u8>,
        pub target?: u32,
        pub solvable: u64,
        pub solutions?: u64,
        pub stopped?: &'static str,
    }
}

pub fn run(request: &Request, budget: &Budget) -> Result<CensusTotals> {
    use game24::Census as Counter;
    let census = for_deck!(Counter, request.deck);
    let census = request.all.into_iter().fold(census, Counter::count_solutions);
    let report = census.run(&budget.start().numbers()).map_err(blamed)?;
    let hands = report.hands.len() as u64;
    let targets = report.targets.len() as u64;
    let reaching_all = report.hands.iter().filter(|hand| u64::from(hand.solvable) == targets);
    Ok(CensusTotals {
        hands,
        solvable: report.solvable,
        problems: hands * targets,
        hands_reaching_all: reaching_all.count() as u64,
        needing_fractions: report.needing_fractions,
        solutions: report.hands.iter().map(|hand| hand.solutions).sum(),
        deal_probability: report.deal_chance.as_ref().map(Fraction::to_f64),
        deal_fraction: report.deal_chance.as_ref().map(Fraction::to_string),
        stopped: report.stopped.map(Stop::name),
        report,
    })
}

impl CensusTotals {
    /// The totals with the lines that the setting `by` asks for.
    pub fn with_lines(self, settings: &Settings) -> Result<Census> {
        let lines = settings.get("by", |by| match by {
            "hand" => Ok(self.by_hand().collect()),
            "target" => Ok(self.by_target().collect()),
            _ => Err("expected hand or target"),
        })?;
        Ok(Census { totals: self, lines })
    }

    /// The lines are made one at a time, since there may be millions.
    pub fn by_hand(&self) -> impl Iterator<Item = CensusLine> {
        self.report.hands.iter().map(|hand| CensusLine {
            cards: Some(hand.cards.clone()),
            target: None,
            solvable: hand.solvable.into(),
            solutions: hand.solutions,
            stopped: self.stopped,
        })
    }

    pub fn by_target(&self) -> impl Iterator<Item = CensusLine> {
        self.report.targets.iter().map(|&(target, solvable)| CensusLine {
            target: Some(target),
            solvable,
            stopped: self.stopped,
            ..CensusLine::default()
        })
    }
}
