//! Means with their intervals, and progress towards them.

use std::fmt;

use indicatif::{ProgressBar, ProgressBarIter, ProgressIterator};

/// Independent samples of one quantity. It displays as their mean and its 95% interval.
#[derive(Default)]
pub struct Samples(Vec<f64>);

impl Samples {
    pub fn add(&mut self, sample: f64) {
        self.0.push(sample);
    }
}

impl fmt::Display for Samples {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.0.len() as f64;
        let mean = self.0.iter().sum::<f64>() / count;
        let squares: f64 = self.0.iter().map(|sample| (sample - mean).powi(2)).sum();
        write!(f, "{mean:.4} ± {:.4}", 1.96 * (squares / (count - 1.0) / count).sqrt())
    }
}

/// Counts up to `total`, with a bar on a terminal.
pub fn progress(total: u32) -> ProgressBarIter<std::ops::Range<u32>> {
    (0..total).progress_with(ProgressBar::new(total.into()))
}
