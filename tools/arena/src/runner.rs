//! Many deals, shared among threads.

use indicatif::ProgressBar;
use qipai::table::{AnyError, Seed};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

#[derive(clap::Args)]
pub struct Runner {
    /// How many different deals, walls or openings to play
    #[arg(long, visible_alias = "walls", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    pub deals: u64,
    /// What they and the players' chance follow from
    #[arg(long, default_value = "1")]
    pub seed: Seed,
    /// How many threads play, or 0 for one on each core. Timed players need a core each
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

impl Runner {
    /// Plays each deal by its number, and gives the results in that order.
    pub fn each<T: Send>(
        &self,
        play: impl Fn(u64) -> Result<T, AnyError> + Sync,
    ) -> Result<Vec<T>, AnyError> {
        self.each_with(&ProgressBar::new(self.deals), || Ok(()), |(), number| play(number))
    }

    /// The same, with `players` made anew for each run of deals that one thread takes on.
    pub(crate) fn each_with<P, T: Send>(
        &self,
        progress: &ProgressBar,
        players: impl Fn() -> Result<P, AnyError> + Sync + Send,
        play: impl Fn(&mut P, u64) -> Result<T, AnyError> + Sync,
    ) -> Result<Vec<T>, AnyError> {
        let play = |players: &mut Result<P, AnyError>, number| {
            let result = play(players.as_mut().map_err(|error| error.to_string())?, number);
            progress.inc(1);
            result
        };
        let pool = ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        let results =
            pool.install(|| (0..self.deals).into_par_iter().map_init(players, play).collect());
        progress.finish_and_clear();
        results
    }
}
