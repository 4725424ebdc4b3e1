//! Simultaneous perturbation stochastic approximation (Spall, 1992).
//!
//! Every number is nudged one way at random for one player and the other way for its opponent.
//! After a pair of games all of them move a little towards the winner's.

use qipai::gomoku::Colour;
use qipai::table::{AnyError, Seed};
use qipai_arena::gomoku::{Bot, Numbers, Openings, Pair, Pairs};
use qipai_arena::{BudgetFlags, PlayerSpec};

/// A nudge is this part of a number's first value, and no less than the least.
const NUDGE: f64 = 0.3;
const LEAST_NUDGE: f64 = 3.0;
/// The part of a nudge that a won game moves a number by, at the start and at the end.
const RATES: (f64, f64) = (0.02, 0.006);

#[derive(clap::Args)]
pub struct Tune {
    /// The level to start from, with any settings
    #[arg(default_value = "master")]
    player: PlayerSpec,
    /// How many pairs of games to play
    #[arg(long)]
    pairs: u32,
    #[command(flatten)]
    budget: BudgetFlags,
    #[command(flatten)]
    contest: Pairs,
    /// What the openings and the players' chance follow from
    #[arg(long, default_value = "1")]
    seed: Seed,
}

impl Tune {
    pub fn run(self) -> Result<(), AnyError> {
        let spec = self.budget.apply(&self.player);
        let (mut up, mut down) = (Bot::from_spec(&spec)?, Bot::from_spec(&spec)?);
        let mut openings = Openings::new(self.contest.boards.clone(), self.seed);
        let first = up.numbers()?;
        let mut values: Vec<f64> = first.values().map(|&value| value.into()).collect();
        let sizes: Vec<f64> = values.iter().map(|value| (NUDGE * value).max(LEAST_NUDGE)).collect();
        for pair in 1..=self.pairs {
            let sign = |size: &f64| if openings.rng.below(2) == 0 { *size } else { -size };
            let nudges: Vec<f64> = sizes.iter().map(sign).collect();
            let nudged = |times: f64| -> Numbers {
                let numbers =
                    values.iter().zip(&nudges).map(|(value, nudge)| value + times * nudge);
                first
                    .keys()
                    .cloned()
                    .zip(numbers.map(|number| number.round().max(1.0) as i32))
                    .collect()
            };
            up.set_numbers(&nudged(1.0))?;
            down.set_numbers(&nudged(-1.0))?;
            if pair % 100 == 0 || pair == self.pairs {
                let settings: Vec<_> =
                    nudged(0.0).iter().map(|(key, value)| format!("{key}={value}")).collect();
                println!("{pair}: {}", settings.join(","));
            }
            let opening = Pair::draw(&mut openings)?;
            let mut result = |colour| self.contest.game([&mut up, &mut down], &opening, colour);
            let lead = result(Colour::Black)? + result(Colour::White)?;
            let rate = RATES.0 + (RATES.1 - RATES.0) * f64::from(pair) / f64::from(self.pairs);
            for (value, nudge) in values.iter_mut().zip(&nudges) {
                *value = (*value + rate * f64::from(lead) * nudge).max(0.0);
            }
        }
        Ok(())
    }
}
