//! Plays matches for their samples, and checks the first player's model against them.

use std::path::PathBuf;
use std::sync::Mutex;

use qipai::riichi::learning::{Sample, SampleCollector, Target};
use qipai::riichi::{Event, Settlement};
use qipai::table::{AnyError, Game, Rng};
use qipai_arena::Runner;
use qipai_arena::calibration;
use qipai_arena::riichi::{Player, Walls};

use crate::dataset::DatasetWriter;
use crate::resample;

#[derive(clap::Args)]
pub struct Selfplay {
    /// The players, who take the seats in turn
    #[arg(required = true)]
    players: Vec<Player>,
    /// The folder to write the samples into, for train.py
    #[arg(long)]
    out: Option<PathBuf>,
    #[command(flatten)]
    runner: Runner,
    #[command(flatten)]
    walls: Walls,
}

impl Selfplay {
    fn play(&self, number: u64) -> Result<(Vec<Sample>, Vec<Settlement>), AnyError> {
        let seed = self.runner.seed.branch(number);
        let (mut game, rng) = (self.walls.deal(seed), Rng::new(seed.branch(0)));
        let (mut collector, mut hands) =
            (SampleCollector::new(self.players[0].model.clone(), rng), Vec::new());
        while let Some(&seat) = game.to_act().first() {
            let player = &self.players[(number as usize + seat.index()) % self.players.len()];
            let events = game.apply(seat, &player.choose(&game, seat)?)?;
            collector.watch(game.round(), seat, &events);
            for event in events {
                if let Event::End { settlement } = event {
                    hands.push(*settlement);
                }
            }
        }
        let outcome = game.outcome().ok_or("the match did not end")?;
        Ok((collector.finish(self.walls.length, &outcome), hands))
    }

    pub fn run(&self) -> Result<(), AnyError> {
        let model = &self.players[0].model;
        let writer = self.out.as_deref().map(DatasetWriter::new).transpose()?.map(Mutex::new);
        let save = |samples: &[Sample]| match &writer {
            Some(writer) => writer.lock().map_err(|_| "a game panicked")?.put(samples),
            None => Ok(()),
        };
        let games = self.runner.each(|number| {
            let (mut samples, hands) = self.play(number)?;
            let answer =
                |it: &Sample| (it.question, model.answer(it.question, &it.features), it.truth);
            let answers: Vec<_> = samples.iter().map(answer).collect();
            // Places are fitted on resampled matches, and only checked on the real ones.
            samples.retain(|sample| sample.question != Target::Ahead);
            save(&samples)?;
            Ok((answers, hands))
        })?;
        let (answers, hands): (Vec<_>, Vec<_>) = games.into_iter().unzip();
        if writer.is_some() {
            save(&resample::samples(&hands.concat(), self.walls.length)?)?;
        }
        for &target in Target::ALL {
            let own = answers.iter().flatten().filter(|it| it.0 == target);
            println!("{target}: {}", calibration(own.map(|it| (it.1, it.2)).collect(), 5));
        }
        Ok(())
    }
}
