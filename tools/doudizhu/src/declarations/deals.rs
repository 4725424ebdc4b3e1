//! Deals that are played out with each landlord, with the hand hidden and with it shown.
//!
//! No declaration but `show` changes the play, so the result of any others can be looked up.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use indicatif::ProgressIterator;
use qipai::doudizhu::ai::bidding::high_card_points;
use qipai::doudizhu::ai::declaring::{Outlook, Terms};
use qipai::doudizhu::ai::{Evaluator, Net};
use qipai::doudizhu::{
    self, Cards, Deal, Declaration, Engine, OpenAction, OpenEngine, OpenGame, SEATS, Setup, Variant,
};
use qipai::table::{AnyError, Bots, Game, Level, Rng, Seat, Seed};
use qipai_arena::read_weights;

const GUESSES: u32 = 12;
/// Where a weights file has its checksum.
const CHECKSUM: std::ops::Range<usize> = 6..10;

#[derive(clap::Args)]
pub struct Deals {
    /// The net that evaluates and plays the hands
    #[arg(long)]
    weights: PathBuf,
    /// The folder that keeps the deals played so far, apart for each net and seed
    #[arg(long)]
    checkpoints: PathBuf,
    #[arg(long, default_value_t = 15_000)]
    deals: u64,
    #[arg(long, default_value = "1")]
    seed: Seed,
}

/// What a seat knows of its own cards.
#[derive(Clone, Copy)]
pub struct Hand {
    pub terms: Terms,
    pub high_cards: u8,
    pub bombs: u8,
}

pub struct PlayedDeal {
    /// Each seat's hand: after the auction with each landlord, and last in the auction.
    hands: [[Hand; 3]; 4],
    /// The stakes that each landlord wins, with the hand hidden and shown.
    pub won: [[f64; 2]; 3],
}

impl PlayedDeal {
    pub fn hand(&self, seat: Seat, landlord: Option<Seat>) -> &Hand {
        &self.hands[landlord.map_or(3, Seat::index)][seat]
    }
}

/// A line of the checkpoint: each hand's chance and bonus, and the stakes won.
type Saved = ([[[f64; 2]; 3]; 4], [[f64; 2]; 3]);

impl Deals {
    /// Plays those that the checkpoint lacks.
    pub fn play(&self) -> Result<Vec<PlayedDeal>, AnyError> {
        let engine = Engine::with_net(read_weights(&self.weights, Net::from_bytes)?);
        let (mut evaluator, engine) = (engine.evaluator(Level::Strong)?, engine.into());
        let checksum = u32::from_le_bytes(fs::read(&self.weights)?[CHECKSUM].try_into()?);
        let path = self.checkpoints.join(format!("deals-{checksum:08x}-{}.jsonl", self.seed));
        fs::create_dir_all(&self.checkpoints)?;
        let mut file = File::options().create(true).append(true).open(&path)?;
        let text = fs::read_to_string(&path)?;
        // A run that was stopped may have left part of a line.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        file.set_len(whole.len() as u64)?;
        let mut saved: Vec<Saved> =
            whole.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        for number in (saved.len()..self.deals as usize).progress() {
            let played = play(self.seed.branch(number as u64), &engine, &mut evaluator)?;
            writeln!(file, "{}", serde_json::to_string(&played)?)?;
            saved.push(played);
        }
        let restored = |(number, saved)| restored(self.seed.branch(number), saved);
        Ok((0..self.deals).zip(saved).map(restored).collect())
    }
}

/// The cards of each seat, in the order of [`PlayedDeal::hands`], and the bottom.
fn hands_of(seed: Seed) -> ([[Cards; 3]; 4], Cards) {
    let Deal { hands, bottom } = Deal::new(&mut Rng::new(seed));
    let mut all = [hands.map(|hand| hand.cards()); 4];
    (0..3).for_each(|landlord| all[landlord][landlord] += bottom.cards());
    (all, bottom.cards())
}

fn restored(seed: Seed, (outlooks, won): Saved) -> PlayedDeal {
    let (cards, _) = hands_of(seed);
    let hand = |row: usize, seat: usize| {
        let ([chance, bonus], cards) = (outlooks[row][seat], cards[row][seat]);
        let terms = Outlook { chance, bonus }.terms(cards);
        Hand { terms, high_cards: high_card_points(cards), bombs: cards.bombs() }
    };
    PlayedDeal { hands: [0, 1, 2, 3].map(|row| [0, 1, 2].map(|seat| hand(row, seat))), won }
}

fn play(seed: Seed, engine: &OpenEngine, evaluator: &mut Evaluator) -> Result<Saved, AnyError> {
    let ((cards, bottom), rng) = (hands_of(seed), &mut Rng::new(seed.branch(0)));
    let mut outlook = |row: u8, seat: u8| {
        let hand = cards[usize::from(row)][Seat(seat)];
        let Outlook { chance, bonus } = match row {
            SEATS => Outlook::in_auction(hand, GUESSES, evaluator, rng),
            landlord => {
                let place = Seat((seat + SEATS - landlord) % SEATS);
                Outlook::in_seat((place, hand), bottom, GUESSES, evaluator, rng)
            }
        };
        [chance, bonus]
    };
    let outlooks = [0, 1, 2, 3].map(|row| [0, 1, 2].map(|seat| outlook(row, seat)));
    let mut won = [[0.0; 2]; 3];
    for landlord in Seat::all(SEATS) {
        let stakes = |shows| stakes_won(seed, landlord, shows, engine);
        won[landlord] = [stakes(false)?, stakes(true)?];
    }
    Ok((outlooks, won))
}

/// What `landlord` wins, in units of the stake before the first lead.
fn stakes_won(seed: Seed, landlord: Seat, shows: bool, bots: &OpenEngine) -> Result<f64, AnyError> {
    let mut variant = Variant::default();
    variant.show_hand = shows;
    let options = doudizhu::Options { first_bidder: landlord, ..Default::default() };
    let mut game = OpenGame::new(Setup::from(options).with_variant(variant), seed);
    while let [seat] = game.to_act()[..] {
        let view = game.view(seat);
        let action = match game.legal(seat)[..] {
            _ if view.view.landlord.is_none() => OpenAction::PASS,
            [.., show @ OpenAction::Declare(Declaration::Show)] => show,
            [forced] => forced,
            _ => bots.start(&view, Level::Strong, Seed(0))?.best().action,
        };
        game.apply(seat, &action)?;
    }
    let points = game.outcome().map_or(0, |outcome| outcome.points[landlord]);
    Ok(f64::from(points) / if shows { 4.0 } else { 2.0 })
}
