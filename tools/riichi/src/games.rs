//! Many seeded games, shared among threads.

use std::io::{IsTerminal, stderr};
use std::sync::atomic::{AtomicU64, Ordering};

use qipai::riichi::{Length, Match, Options, Outcome};
use qipai::table::{AnyError, Game, Seat, Seed};

#[derive(clap::Args)]
pub struct Games {
    /// How many different deals of a whole match to play
    #[arg(long, default_value_t = 100)]
    pub walls: u64,
    /// The seed from which they branch
    #[arg(long, default_value_t = 1)]
    seed: u128,
    /// How long a match lasts: south or east
    #[arg(long, default_value = "south")]
    pub length: Length,
    /// How many threads play
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    threads: u64,
}

impl Games {
    pub fn seed_of(&self, wall: u64) -> Seed {
        Seed(self.seed).branch(wall)
    }

    /// Hands each match to `play` as it is dealt, with its number.
    pub fn each<T: Send>(
        &self,
        play: impl Fn(Match, u64) -> Result<T, AnyError> + Sync,
    ) -> Result<Vec<T>, AnyError> {
        let options = Options { length: self.length, ..Options::default() };
        let begun = AtomicU64::new(0);
        let deal = |wall| {
            let number = begun.fetch_add(1, Ordering::Relaxed) + 1;
            if stderr().is_terminal() {
                eprint!("{number} of {}\r", self.walls);
            }
            play(Match::new(options, self.seed_of(wall)), wall)
        };
        let share = |thread: u64| {
            let walls =
                thread * self.walls / self.threads..(thread + 1) * self.walls / self.threads;
            walls.map(deal).collect::<Result<Vec<_>, _>>()
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                (0..self.threads).map(|it| scope.spawn(move || share(it))).collect();
            let mut results = Vec::new();
            for thread in threads {
                results.extend(thread.join().map_err(|_| "a game panicked")??);
            }
            Ok(results)
        })
    }
}

/// From 1 to 4.
pub fn place(outcome: &Outcome, seat: Seat) -> f64 {
    1.0 + outcome.placings.iter().take_while(|placing| placing.seat != seat).count() as f64
}
