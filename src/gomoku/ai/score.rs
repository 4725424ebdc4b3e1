//! What a position is worth to the side to move.
//!
//! An estimate is in log-odds of winning, [`UNIT`] to one. Far above the estimates lie the likely
//! wins, against which every likely defence has failed, and above those the proved ones. Both
//! count down with the number of stones from the root to the five.

pub type Score = i32;

/// One unit of log-odds.
pub const UNIT: Score = 200;
/// The largest estimate.
pub const LARGEST_ESTIMATE: Score = 4000;
/// Above this a score is a win, proved or likely.
pub const DECISIVE: Score = 15_000;
/// Above this a win is proved.
pub const PROVED: Score = 29_000;
/// Above every score.
pub const INFINITE: Score = 30_001;
const WIN: Score = 30_000;
/// How far below a proved win a likely one is.
const DOUBT: Score = 10_000;

/// The score of completing five with the stone that is `stones` from the root.
pub fn win(stones: usize) -> Score {
    WIN - stones as Score
}

/// How many stones from the root a proved win or loss ends.
pub fn stones_to_end(score: Score) -> u32 {
    (WIN - score.abs()) as u32
}

/// The score of a position in which some moves were left out: a loss is then only likely.
pub fn doubted(score: Score) -> Score {
    if score <= -PROVED { score + DOUBT } else { score }
}

/// A score as it is seen from `stones` further down the line, or up it if that is negative.
pub fn seen_after(score: Score, stones: i32) -> Score {
    if score.abs() > DECISIVE { score + score.signum() * stones } else { score }
}

/// The expected result, from 0 to 1 in thousandths. Only a proof gives 0 or 1.
pub fn expectation(score: Score) -> f64 {
    if score.abs() >= PROVED {
        return f64::from(u8::from(score > 0));
    }
    // The standard library's exp differs from one platform to the next.
    let odds = libm::exp(f64::from(score.clamp(-20 * UNIT, 20 * UNIT)) / f64::from(UNIT));
    f64::from(((1000.0 * odds / (1.0 + odds) + 0.5) as u32).clamp(1, 999)) / 1000.0
}
