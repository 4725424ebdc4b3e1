//! Serves `train.py`: it is sent nets, and answers with batches from their games.

mod batch;
mod game;
mod samples;

use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::sync::Arc;

use qipai::doudizhu::ai::features::InputSet;
use qipai::doudizhu::ai::{Evaluator, Net};
use qipai::table::{AnyError, Rng, Seed};

use samples::Sampler;

/// Answers each net and earlier self on standard input with batches of games. `train.py` runs this.
#[derive(clap::Args)]
pub struct Options {
    /// How many samples make a batch
    #[arg(long)]
    batch: usize,
    /// How many batches each net is answered with
    #[arg(long)]
    batches: usize,
    /// The λ of TD(λ): how much of a target comes from later in the game than the seat's next decision
    #[arg(long)]
    trace: f64,
    /// How readily a decision is also played out with a rival move; 0 for never
    #[arg(long, default_value_t = 0.0)]
    pairs: f64,
    /// The share of the samples that come from games against the earlier self, all of them pairs
    #[arg(long, default_value_t = 0.0)]
    league: f64,
    /// Give only the inputs about the cards as they lie
    #[arg(long)]
    plain: bool,
    #[arg(long)]
    seed: Seed,
}

pub fn serve(options: &Options) -> Result<(), AnyError> {
    if options.league > 0.0 && options.pairs <= 0.0 {
        return Err("--league needs --pairs".into());
    }
    let (mut input, mut output) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    let input_set = if options.plain { InputSet::Plain } else { InputSet::Relations };
    let mut rng = Rng::new(options.seed);
    batch::write_words(&mut output, &[input_set.size() as u32])?;
    output.flush()?;
    while let Some(mut learner) = read_net(&mut input)? {
        let mut earlier = read_net(&mut input)?.ok_or("the earlier self is missing")?;
        let (mut samples, mut games) = (Vec::new(), 0);
        let wanted = options.batch * options.batches;
        let mut sampler = Sampler { learner: &mut learner, input_set, options, rng: &mut rng };
        while samples.len() < wanted {
            let is_league = (samples.len() as f64) < options.league * wanted as f64;
            sampler.add_game(is_league.then_some(&mut earlier), &mut samples);
            games += 1;
        }
        let order = rng.order(samples.len() as u32);
        batch::write_words(&mut output, &[games])?;
        for chosen in order.chunks_exact(options.batch).take(options.batches) {
            let chosen = chosen.iter().map(|&index| &samples[index as usize]);
            batch::write(&mut output, chosen.collect(), input_set.size())?;
        }
        output.flush()?;
    }
    Ok(())
}

/// A weights file behind its length, or nothing once the trainer has gone.
fn read_net(input: &mut impl Read) -> Result<Option<Evaluator>, AnyError> {
    let mut len = [0; 4];
    match input.read_exact(&mut len) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(None),
        other => other?,
    }
    let mut file = vec![0; u32::from_le_bytes(len) as usize];
    input.read_exact(&mut file)?;
    Ok(Some(Evaluator::new(Arc::new(Net::from_bytes(&file)?))))
}
