//! Two bots meet, by the protocol of the DouZero paper: no bidding, each deal from both sides.

use std::path::Path;
use std::str::FromStr;
use std::time::Instant;

use qipai::doudizhu::ai::{InfoSet, Net, World};
use qipai::doudizhu::{Action, Deal, Engine, LANDLORD, Pile, Play};
use qipai::table::{AnyError, Bots, Budget, Level, Rng, SearchRunner, Seed};

use crate::stats::{Samples, progress};

/// Plays two levels against each other, and gives the first one's share of wins
#[derive(clap::Args)]
pub struct Options {
    /// A level, or LEVEL=FILE to play it with other weights
    first: String,
    second: String,
    /// Each is played twice, with the sides swapped
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..))]
    deals: u32,
    /// The master's time for a move [default: 300]
    #[arg(long)]
    ms: Option<u64>,
    /// The master's guesses for a move, which makes the match repeatable
    #[arg(long, conflicts_with = "ms")]
    work: Option<u64>,
    #[arg(long, default_value = "1")]
    seed: Seed,
}

struct Player {
    engine: Engine,
    level: Level,
}

impl FromStr for Player {
    type Err = AnyError;

    fn from_str(text: &str) -> Result<Self, AnyError> {
        let Some((level, file)) = text.split_once('=') else {
            return Ok(Self { engine: Engine::default(), level: text.parse()? });
        };
        let level = level.parse()?;
        if !Engine::uses_weights(level) {
            return Err(format!("{level} takes no weights file").into());
        }
        Ok(Self { engine: Engine::with_net(read_net(file.as_ref())?), level })
    }
}

pub fn read_net(file: &Path) -> Result<Net, AnyError> {
    let read = || Ok(Net::from_bytes(&std::fs::read(file)?)?);
    read().map_err(|cause: AnyError| format!("{}: {cause}", file.display()).into())
}

pub fn run(options: &Options) -> Result<(), AnyError> {
    let (first, second): (Player, Player) = (options.first.parse()?, options.second.parse()?);
    let budget = options.ms.map(Budget::Ms).or(options.work.map(Budget::Work));
    let budget = budget.unwrap_or(Engine::default_budget(Level::Master));
    let (mut rng, started) = (Rng::new(options.seed), Instant::now());
    let [mut overall, mut as_landlord, mut as_peasants] = <[Samples; 3]>::default();
    for number in progress(options.deals) {
        let (deal, seed) = (Deal::new(&mut rng), options.seed.branch(number.into()));
        let landlord = f64::from(landlord_wins(deal, [&first, &second], budget, seed)?);
        let peasants = f64::from(!landlord_wins(deal, [&second, &first], budget, seed)?);
        overall.add((landlord + peasants) / 2.0);
        as_landlord.add(landlord);
        as_peasants.add(peasants);
    }
    let Options { first, second, deals, .. } = options;
    println!(
        "{first} against {second}, {deals} deals in {:.0?}: wins {overall} \
         (as landlord {as_landlord}, as peasants {as_peasants})",
        started.elapsed()
    );
    Ok(())
}

fn landlord_wins(
    deal: Deal,
    [landlord, peasants]: [&Player; 2],
    budget: Budget,
    seed: Seed,
) -> Result<bool, AnyError> {
    let mut world = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
    let mut history = Vec::new();
    loop {
        if let Some(winner) = world.public.winner() {
            return Ok(winner == LANDLORD);
        }
        let Player { engine, level } = if world.turn() == LANDLORD { landlord } else { peasants };
        let info_set = InfoSet::new(world.hand(), world.public.bottom, &history)?;
        let search = engine.choose(info_set, *level, seed.branch(history.len() as u64))?;
        let cards = match SearchRunner::new(search, budget).finish().action {
            Action::Play(cards) => Some(cards),
            _ => None,
        };
        world.make(cards.and_then(Play::classify));
        history.push(cards);
    }
}
