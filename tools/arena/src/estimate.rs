//! The one statistic: a mean with its 95% interval.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// The mean of independent samples, kept by Welford's method. It displays as `mean ± margin`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    count: f64,
    mean: f64,
    /// The sum of the squared distances from the mean.
    squares: f64,
}

impl Estimate {
    pub fn add(&mut self, sample: f64) {
        let distance = sample - self.mean;
        self.count += 1.0;
        self.mean += distance / self.count;
        self.squares += distance * (sample - self.mean);
    }

    /// Adds the games of one deal. They share their luck, so together they are one sample.
    pub fn add_paired(&mut self, scores: impl IntoIterator<Item = f64>) {
        self.add(Self::from_iter(scores).mean);
    }

    pub fn count(&self) -> u64 {
        self.count as u64
    }

    pub fn mean(&self) -> f64 {
        self.mean
    }

    /// Half the width of the interval, by the normal approximation. One sample bounds nothing.
    pub fn margin(&self) -> f64 {
        if self.count < 2.0 {
            return f64::INFINITY;
        }
        1.96 * (self.squares / (self.count - 1.0) / self.count).sqrt()
    }

    /// The interval, for samples that cannot leave `range`.
    pub fn interval(&self, range: RangeInclusive<f64>) -> [f64; 2] {
        let (least, most) = range.into_inner();
        // If all the samples are alike, the rule of three bounds how often one would not be.
        let margin =
            if self.squares > 0.0 { self.margin() } else { 3.0 / self.count * (most - least) };
        [(self.mean - margin).max(least), (self.mean + margin).min(most)]
    }
}

impl FromIterator<f64> for Estimate {
    fn from_iter<I: IntoIterator<Item = f64>>(samples: I) -> Self {
        let mut estimate = Self::default();
        samples.into_iter().for_each(|sample| estimate.add(sample));
        estimate
    }
}

impl Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (places, plus) = (f.precision().unwrap_or(3), f.sign_plus() && self.mean >= 0.0);
        let sign = if plus { "+" } else { "" };
        write!(f, "{sign}{:.places$} ± {:.places$}", self.mean, self.margin())
    }
}

#[cfg(test)]
mod tests {
    use qipai::table::{Rng, Seed};

    use super::*;

    #[test]
    fn it_agrees_with_a_worked_example() {
        // The variance is 32/7, so the margin is 1.96 × √(4/7).
        let estimate = Estimate::from_iter([2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]);
        assert_eq!(format!("{estimate}, {estimate:+.1}"), "5.000 ± 1.482, +5.0 ± 1.5");
        assert_eq!(Estimate::from_iter([1.0]).margin(), f64::INFINITY);
    }

    #[test]
    fn luck_that_the_games_of_a_deal_share_drops_out() {
        let mut estimate = Estimate::default();
        for luck in [3.0, -8.0, 20.0] {
            estimate.add_paired([1.0 + luck, 1.0 - luck]);
        }
        assert_eq!((estimate.count(), estimate.mean(), estimate.margin()), (3, 1.0, 0.0));
    }

    #[test]
    fn a_clean_sweep_still_has_an_interval() {
        assert_eq!(Estimate::from_iter([1.0; 100]).interval(0.0..=1.0), [0.97, 1.0]);
    }

    #[test]
    fn the_interval_holds_the_truth_95_times_in_100() {
        let mut rng = Rng::new(Seed(1));
        let mut holds = || {
            let dice = Estimate::from_iter((0..200).map(|_| f64::from(rng.below(6))));
            (dice.mean() - 2.5).abs() <= dice.margin()
        };
        let count = (0..4000).filter(|_| holds()).count();
        assert!((3750..=3850).contains(&count), "{count} of 4000");
    }
}
