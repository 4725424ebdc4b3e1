//! Our half of `compare.py moves`.

use std::hint::black_box;
use std::io;

use qipai::doudizhu::{Cards, moves};
use qipai::table::AnyError;

/// Finds the leads of the hands on standard input, and prints how many there are
#[derive(clap::Args)]
pub struct Options {
    /// How many times over, so that there is enough to time
    #[arg(long, default_value_t = 1)]
    passes: u32,
}

pub fn run(options: &Options) -> Result<(), AnyError> {
    let hands: Result<Vec<Cards>, AnyError> =
        io::stdin().lines().map(|line| Ok(line?.parse()?)).collect();
    let (hands, mut leads) = (hands?, 0);
    for _ in 0..options.passes {
        leads +=
            hands.iter().map(|&hand| black_box(moves(black_box(hand), None)).len()).sum::<usize>();
    }
    println!("{leads}");
    Ok(())
}
