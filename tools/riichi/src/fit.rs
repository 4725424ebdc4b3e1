//! Checks the built-in model against self-play, and fits a new one to the same games.

use std::path::PathBuf;

use qipai::riichi::learning::{Features, Lesson, Model, Notebook, Question};
use qipai::riichi::{Event, Match, Settlement};
use qipai::table::{AnyError, Game};

use crate::games::Games;
use crate::player::Player;
use crate::tally::calibration;
use crate::{regression, resample};

#[derive(clap::Args)]
pub struct Fit {
    /// The players, who take the seats in turn
    #[arg(required = true)]
    players: Vec<Player>,
    /// Where to write the weights, as Rust: src/riichi/ai/learning/fitted.rs
    #[arg(long)]
    write: Option<PathBuf>,
    #[command(flatten)]
    games: Games,
}

impl Fit {
    fn play(
        &self,
        mut game: Match,
        number: u64,
    ) -> Result<(Vec<Lesson>, Vec<Settlement>), AnyError> {
        let (mut notebook, mut hands) = (Notebook::default(), Vec::new());
        while let Some(&seat) = game.to_act().first() {
            let player = &self.players[(number as usize + seat.index()) % self.players.len()];
            let events = game.apply(seat, &player.choose(&game, seat)?)?;
            notebook.watch(game.round(), seat, &events);
            for event in events {
                if let Event::End { settlement } = event {
                    hands.push(*settlement);
                }
            }
        }
        let outcome = game.outcome().ok_or("the match did not end")?;
        Ok((notebook.finish(self.games.length, &outcome), hands))
    }

    pub fn run(&self) -> Result<(), AnyError> {
        let (games, hands): (Vec<_>, Vec<_>) =
            self.games.each(|game, number| self.play(game, number))?.into_iter().unzip();
        let places = resample::lessons(&hands.concat(), self.games.length)?;
        let (model, mut rows) = (Model::default(), String::new());
        for &question in Question::ALL {
            let lessons: Vec<_> =
                games.iter().flatten().filter(|it| it.question == question).collect();
            let pairs = lessons.iter().map(|it| (model.answer(question, &it.features), it.truth));
            println!("{question}: {}", calibration(pairs.collect(), 5));
            if self.write.is_some() {
                let lessons =
                    if question == Question::Ahead { places.iter().collect() } else { lessons };
                rows += &row(question, &regression::fit(question, &lessons));
            }
        }
        if let Some(path) = &self.write {
            let head = "//! Written by `qipai-riichi-tools fit`, in the order of each question's features.";
            let lints = "#[rustfmt::skip]\n#[allow(clippy::approx_constant)]";
            let name = format!("pub(super) const WEIGHTS: [&[f32]; {}]", Question::ALL.len());
            std::fs::write(path, format!("{head}\n\n{lints}\n{name} = [\n{rows}];\n"))?;
        }
        Ok(())
    }
}

fn row(question: Question, weights: &Features) -> String {
    let used = weights.iter().rposition(|&weight| weight != 0.0).map_or(0, |last| last + 1);
    let line = |weights: &[f32]| {
        let numbers: String = weights.iter().map(|weight| format!(" {weight:.3},")).collect();
        format!("       {numbers}\n")
    };
    let lines: String = weights[..used].chunks(10).map(line).collect();
    format!("    // {question}\n    &[\n{lines}    ],\n")
}
