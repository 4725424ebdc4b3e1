//! The learned bidder against fixed thresholds, with the cards then played by one level.

use qipai::doudizhu::ai::bidding::high_card_points;
use qipai::doudizhu::{self, Action, Doudizhu, Engine, Phase, SEATS};
use qipai::table::{AnyError, Budget, Game, Level, SearchRunner, Seat, Seed, Table};

use crate::stats::{Samples, progress};

/// Seats the learned bidder with two that go by high cards, and gives its points a deal
#[derive(clap::Args)]
pub struct Options {
    /// The high-card points at which the others bid 1, 2 and 3
    #[arg(long, num_args = 3, default_values_t = [7, 9, 11])]
    thresholds: Vec<u8>,
    /// The level that bids, and that plays every seat's cards
    #[arg(long, default_value = "strong")]
    level: Level,
    /// Each is played three times, with the learned bidder in each seat
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..))]
    deals: u32,
    #[arg(long, default_value = "1")]
    seed: Seed,
}

pub fn run(options: &Options) -> Result<(), AnyError> {
    let (engine, mut samples) = (Engine::default(), Samples::default());
    for number in progress(options.deals) {
        let seed = options.seed.branch(number.into());
        let points = Seat::all(SEATS).map(|learner| points(&engine, options, seed, learner));
        samples.add(f64::from(points.sum::<Result<i32, _>>()?) / f64::from(SEATS));
    }
    // Three seats that bid alike would average exactly nothing.
    let Options { level, thresholds, deals, .. } = options;
    println!("{level} against thresholds {thresholds:?}, {deals} deals: {samples} points a deal");
    Ok(())
}

fn points(engine: &Engine, options: &Options, seed: Seed, learner: Seat) -> Result<i32, AnyError> {
    let mut table = Table::<Doudizhu>::new(doudizhu::Options::default(), seed);
    while let [seat] = table.game().to_act()[..] {
        let view = table.game().view(seat);
        let action = if view.phase == Phase::Bidding && seat != learner {
            let points = high_card_points(view.hand.cards());
            let bid = options.thresholds.iter().filter(|&&least| points >= least).count() as u8;
            let is_open = view.bids.iter().all(|earlier| earlier.bid < bid);
            Action::from_bid(if is_open { bid } else { 0 })
        } else {
            let search = table.ask(engine, seat, options.level, None)?;
            SearchRunner::new(search, Budget::Work(100)).finish().action
        };
        table.play(seat, action)?;
    }
    Ok(table.game().outcome().map_or(0, |outcome| outcome.points[learner]))
}
