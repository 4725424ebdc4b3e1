//! A call whose answer may take some thinking.

use serde::Serialize;

use super::json;
use crate::table::{AnyError, Budget, Search, SearchRunner};

type Slice = dyn FnMut(f64) -> Option<Result<String, AnyError>>;

/// A call under way. Dropping it cancels it.
pub struct Job(Box<Slice>);

impl Job {
    /// Works for about `slice_ms`, and gives the result as JSON once there is one.
    pub fn advance(&mut self, slice_ms: f64) -> Result<Option<String>, AnyError> {
        (self.0)(slice_ms).transpose()
    }

    /// Works to the end, and gives the result as JSON.
    pub fn finish(mut self) -> Result<String, AnyError> {
        loop {
            if let Some(json) = self.advance(f64::INFINITY)? {
                return Ok(json);
            }
        }
    }

    fn done(json: String) -> Self {
        Self(Box::new(move |_| Some(Ok(json.clone()))))
    }
}

/// The job of a function that has its result at once.
pub fn answer(result: &impl Serialize) -> Result<Job, AnyError> {
    Ok(Job::done(json::write(result)?))
}

/// The job of a function that spends `budget` on `search`, then makes its result of the answer.
pub fn answer_after<S: Search + 'static, R: Serialize>(
    search: S,
    budget: Budget,
    result: impl Fn(S::Answer) -> R + 'static,
) -> Result<Job, AnyError> {
    let mut runner = SearchRunner::new(search, budget);
    Ok(Job(Box::new(move |slice_ms| {
        let done = runner.run_for(slice_ms);
        done.then(|| json::write(&result(runner.best())))
    })))
}
