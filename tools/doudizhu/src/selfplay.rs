//! Games of a net against itself, turned into TD(λ) targets for `train.py`.

use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::sync::Arc;

use qipai::doudizhu::ai::features::{INPUTS, INPUTS_WITHOUT_MEMORY, Situation};
use qipai::doudizhu::ai::{Evaluator, Net, Rated, World, are_allies, best_of};
use qipai::doudizhu::{Deal, Pile, SEATS};
use qipai::table::{AnyError, Rng, Seat, Seed};

use crate::batch::{self, Sample};

/// How far, in log-odds, a seat strays from its best move in order to explore.
const TEMPERATURE: f64 = 0.04;
/// The share of games in which one side strays much further. Only the other side learns from
/// them: how to fight on in positions that a sharp opponent would never let slip.
const SLOPPY_GAMES: f64 = 0.25;
/// Positions beyond these log-odds teach little, so only a third of them are kept.
const DECIDED: f64 = 4.0;

/// Answers each net on standard input with batches of its games. `train.py` runs this.
#[derive(clap::Args)]
pub struct Options {
    /// How many positions make a batch
    #[arg(long)]
    batch: usize,
    /// How many batches each net is answered with
    #[arg(long)]
    batches: usize,
    /// How much of a target comes from later in the game than the seat's next decision
    #[arg(long)]
    lambda: f64,
    /// Leave out the inputs about who played and passed on what
    #[arg(long)]
    no_memory: bool,
    #[arg(long)]
    seed: Seed,
}

pub fn serve(options: &Options) -> Result<(), AnyError> {
    let (mut input, mut output) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    let inputs = if options.no_memory { INPUTS_WITHOUT_MEMORY } else { INPUTS };
    let mut rng = Rng::new(options.seed);
    batch::write_words(&mut output, &[inputs as u32])?;
    output.flush()?;
    while let Some(weights) = read_message(&mut input)? {
        let mut evaluator = Evaluator::new(Arc::new(Net::from_bytes(&weights)?));
        let (mut samples, mut games) = (Vec::new(), 0);
        while samples.len() < options.batch * options.batches {
            play(&mut evaluator, options, &mut rng, &mut samples);
            games += 1;
        }
        let order = rng.order(samples.len() as u32);
        batch::write_words(&mut output, &[games])?;
        for chosen in order.chunks_exact(options.batch).take(options.batches) {
            let chosen = chosen.iter().map(|&index| &samples[index as usize]);
            batch::write(&mut output, chosen.collect(), inputs)?;
        }
        output.flush()?;
    }
    Ok(())
}

/// Some bytes behind their number, or nothing once the trainer has gone.
fn read_message(input: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut len = [0; 4];
    match input.read_exact(&mut len) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(None),
        other => other?,
    }
    let mut message = vec![0; u32::from_le_bytes(len) as usize];
    input.read_exact(&mut message)?;
    Ok(Some(message))
}

/// A decision, with the net's chances of winning after the move made and after its best move.
struct Decision {
    world: World,
    chosen: Rated,
    best_chance: f64,
}

fn play(evaluator: &mut Evaluator, options: &Options, rng: &mut Rng, samples: &mut Vec<Sample>) {
    let deal = Deal::new(rng);
    let mut world = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
    let sloppy_side = (uniform(rng) < SLOPPY_GAMES).then(|| Seat(rng.below(2) as u8));
    let sloppiness = 0.15 + 0.85 * uniform(rng);
    let mut decisions = Vec::new();
    let winner = loop {
        if let Some(winner) = world.public.winner() {
            break winner;
        }
        let made = match evaluator.rate_choice(world.hand(), &world.public) {
            Err(forced) => forced,
            Ok(rated) if sloppy_side.is_some_and(|side| are_allies(side, world.turn())) => {
                draw(rated, sloppiness, rng).made
            }
            Ok(rated) => {
                let chosen = draw(rated, TEMPERATURE, rng);
                let best_chance = best_of(rated).logit.chance();
                decisions.push(Decision { world, chosen, best_chance });
                chosen.made
            }
        };
        world.make(made);
    };

    let mut targets = [0.0; SEATS as usize];
    for seat in Seat::all(SEATS).filter(|&seat| are_allies(seat, winner)) {
        targets[seat] = 1.0;
    }
    for Decision { world, chosen, best_chance } in decisions.into_iter().rev() {
        let seat = world.turn();
        if chosen.logit.nats().abs() < DECIDED || rng.below(3) == 0 {
            let situation = Situation::new(world.hand(), &world.public);
            let shared = situation.shared_inputs(!options.no_memory);
            let inputs = [shared.numbers(), situation.inputs_after(chosen.made).numbers()].concat();
            samples.push(Sample { seat, inputs, target: targets[seat] as f32 });
        }
        // Only the surprise after the move is passed back, so exploring is not held against
        // the moves before it.
        targets[seat] = best_chance + options.lambda * (targets[seat] - chosen.logit.chance());
    }
}

/// A move drawn by the softmax of the log-odds.
fn draw(rated: &[Rated], temperature: f64, rng: &mut Rng) -> Rated {
    let best = best_of(rated);
    let (mut chosen, mut total) = (best, 0.0);
    for &candidate in rated {
        let shortfall = (best.logit.nats() - candidate.logit.nats()) / temperature;
        if shortfall < 10.0 {
            let weight = (-shortfall).exp();
            total += weight;
            if uniform(rng) * total < weight {
                chosen = candidate;
            }
        }
    }
    chosen
}

fn uniform(rng: &mut Rng) -> f64 {
    f64::from(rng.bits()) / 2_f64.powi(32)
}
