//! The limits of one call, and the switch that ends it.

use bestplay_jobs::Settings;
use pyo3::prelude::*;

use crate::call::{Outcome, Record, SettingsText, interruptible, record};

#[pyclass(frozen, module = "bestplay._core")]
pub struct Budget(pub bestplay_jobs::Budget);

#[pymethods]
impl Budget {
    #[new]
    fn new(settings: SettingsText) -> Outcome<Self> {
        Ok(Self(bestplay_jobs::Budget::parse(&Settings(settings))?))
    }

    /// A budget with its own time limit and switch, that draws on this one's memory.
    fn share(&self, time_limit: &str) -> Outcome<Self> {
        let time = bestplay_jobs::budget::time_limit(time_limit)
            .map_err(|cause| bestplay_jobs::Error::bad_value("time_limit", time_limit, cause))?;
        Ok(Self(self.0.with_time(time).with_own_cancel()))
    }

    fn cancel(&self) {
        self.0.cancel();
    }

    #[getter]
    fn canceled(&self) -> bool {
        self.0.is_canceled()
    }

    /// In bytes.
    #[getter]
    fn memory(&self) -> usize {
        self.0.memory()
    }

    #[getter]
    fn threads(&self) -> usize {
        self.0.threads().get()
    }
}

impl Budget {
    /// Runs a job that Ctrl-C can end, and gives its record.
    pub fn run<T: serde::Serialize + Send + 'static>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&bestplay_jobs::Budget) -> bestplay_jobs::Result<T> + Send + 'static,
    ) -> Outcome<Record> {
        record(py, &self.wait(py, job)?)
    }

    /// Like [`Self::run`], for a result that is more than a record.
    pub fn wait<T: Send + 'static>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&bestplay_jobs::Budget) -> bestplay_jobs::Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let budget = self.0.clone();
        Ok(interruptible(py, || self.cancel(), move || job(&budget))??)
    }
}
