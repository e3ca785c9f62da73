//! The answer for one stopping point, as text and as a picture.

use bestplay_jobs::numbers::new21::{FinalTotal, New21Answer, Request};

use super::chart;
use crate::numbers::queries::{AsText, WithRequest};
use crate::numbers::show::{bare_chance, decimal, equals, unfinished};
use crate::numbers::simulation;
use crate::output::GOOD;

impl WithRequest<Request, New21Answer> {
    pub fn picture(&self) -> String {
        let Request { limit, stop_at, .. } = self.request;
        let title = format!("Final totals when stopping at {stop_at}");
        let chance = limit.zip(self.record.probability);
        let chance =
            chance.map(|(limit, chance)| format!("Chance of at most {limit}: {chance:.4}. "));
        let caption = format!("{}Mean {}", chance.unwrap_or_default(), self.mean(4));
        chart::svg(&self.record.totals, limit, &title, &caption)
    }

    /// The sum is done on text, because a float would lose the overshoot beside a huge
    /// stopping point.
    fn mean(&self, places: usize) -> String {
        let overshoot = format!("{:.places$}", self.record.mean_overshoot);
        let (whole, part) = overshoot.split_once('.').unwrap_or((&overshoot, ""));
        let whole = self.request.stop_at + whole.parse::<u64>().unwrap_or(0);
        format!("{whole}.{}", part.trim_end_matches('0')).trim_end_matches('.').into()
    }
}

impl AsText for WithRequest<Request, New21Answer> {
    fn summary(&self) -> String {
        let cut = unfinished(self.record.stopped);
        let Some((limit, chance)) = self.request.limit.zip(self.record.probability) else {
            return format!("The final totals when stopping at {}{cut}", self.request.stop_at);
        };
        let simulated = self.record.estimate.map(|estimate| {
            format!(" ({} {})", simulation::describe(estimate), simulation::heading(estimate))
        });
        format!(
            "The total ends at {limit} or less with chance {GOOD}{}{GOOD:#}{}{}{cut}",
            decimal(chance),
            equals(&self.record.fraction),
            simulated.unwrap_or_default()
        )
    }

    fn plain(&self) -> String {
        self.record
            .probability
            .map(|chance| bare_chance(chance, &self.record.fraction))
            .unwrap_or_default()
    }

    fn explanation(&self) -> Option<&str> {
        self.record.lesson.as_ref().map(|lesson| &*lesson.explanation.text)
    }

    fn details(&self) -> String {
        let New21Answer { totals, mean_fraction, distribution, .. } = &self.record;
        let mut text = chart::text(totals, self.request.limit);
        text += &format!("The mean final total is {}{}\n", self.mean(9), equals(mean_fraction));
        for FinalTotal { total, probability, fraction } in distribution.iter().flatten() {
            text += &format!("{total} {}{}\n", decimal(*probability), equals(fraction));
        }
        text
    }
}
