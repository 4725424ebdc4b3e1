//! Learns the table of declarations by fictitious play, as `fit_bids` does that of the bids.

use std::path::PathBuf;

use indicatif::ProgressIterator;
use qipai::doudizhu::ai::declaring::{LINES, MIXES, SCALE, TERMS, Terms};
use qipai::doudizhu::{self, AllPass, Bidding, OpenAction, SEATS, Setup, Variant};
use qipai::table::{AnyError, Rng, Seed};

use super::deals::Deals;
use super::tree::{Node, Seating};
use crate::least_squares::{Fit, dot, table_bytes};

/// A multiple of three, since each round lets another seat of the deals speak first.
const ROUNDS: u32 = 24;
/// The stakes that a player gives away to make an answer `e` times less likely.
const TEMPERATURE: f64 = 0.15;
/// The least chance of any answer. It keeps every context in the data, as people would.
const SURPRISE: f64 = 0.02;
/// A context that is less likely than this on a deal is not worth the time that it takes to fit.
const LEAST_REACH: f64 = 2e-4;
/// What a seat adds to the worth of speaking up, in stakes. Each deal draws one for each seat, so
/// that the table does not read more into a pass or a call than it can with strangers.
const BOLDNESS: [f64; 6] = [-4.0, -0.5, 0.0, 0.0, 0.0, 0.5];
const RIDGE: f64 = 0.3;

/// Learns the table that turns a hand's outlook into points for calling, robbing, doubling and showing
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    deals: Deals,
    /// The table to write
    #[arg(long)]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<(), AnyError> {
    let deals = options.deals.play()?;
    let mut table = vec![[0.0; TERMS]; MIXES * LINES];
    let mut rng = Rng::new(Seed(0));
    for setup in setups().into_iter().progress() {
        let root = Node::root(setup)?;
        let Node::Choice(first) = &root else { return Err("nobody is to speak".into()) };
        let table = &mut table[first.context.mix * LINES..][..LINES];
        for round in 0..ROUNDS {
            let (mut fits, first) = (vec![Fit::EMPTY; LINES], round as u8 % SEATS);
            for deal in &deals {
                let boldness = [(); 3].map(|()| rng.pick(&BOLDNESS).copied().unwrap_or_default());
                walk(&root, Seating { deal, first }, boldness, 1.0, table, &mut fits);
            }
            table.iter_mut().zip(fits).for_each(|(line, fit)| fit.blend_into(line, round, RIDGE));
        }
    }
    Ok(std::fs::write(&options.out, table_bytes(&table, SCALE))?)
}

/// Every mix of the rules but the classic ones.
fn setups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for &all_pass in AllPass::ALL {
        for bits in 1..8 {
            let mut variant = Variant::default();
            variant.bidding = if bits & 1 == 0 { Bidding::Points } else { Bidding::Rob };
            (variant.doubling, variant.show_hand) = (bits & 2 != 0, bits & 4 != 0);
            let options = doudizhu::Options { all_pass, ..Default::default() };
            setups.push(Setup::from(options).with_variant(variant));
        }
    }
    setups
}

/// What each seat expects from `node`, which comes about with the chance `reach`.
fn walk(
    node: &Node,
    seating: Seating,
    boldness: [f64; 3],
    reach: f64,
    table: &[Terms],
    fits: &mut [Fit<TERMS>],
) -> [f64; 3] {
    seating.points(node, |choice| {
        let (context, mut odds) = (&choice.context, [0.0; 4]);
        let hand = seating.hand(choice);
        let terms = context.completed(hand.terms);
        // Each bomb doubles the spread of the points. Unweighted, a few deals would sway a line.
        let weight = reach / f64::from(1 << (2 * hand.bombs));
        for (odds, &(action, line)) in odds.iter_mut().zip(&context.answers) {
            let bias = if action == OpenAction::PASS { 0.0 } else { boldness[choice.seat] };
            *odds = ((dot(table[line], terms) + bias) / TEMPERATURE).clamp(-600.0, 600.0).exp();
        }
        let chosen_share = 1.0 - SURPRISE * context.answers.len() as f64;
        let (total, mut mean) = (odds.iter().sum::<f64>(), [0.0; 3]);
        for ((next, odds), &(_, line)) in choice.next.iter().zip(odds).zip(&context.answers) {
            let chance = SURPRISE + chosen_share * odds / total;
            let points = walk(next, seating, boldness, reach * chance, table, fits);
            if reach >= LEAST_REACH {
                fits[line].add(terms, points[choice.seat] / context.stake, weight);
            }
            mean = [0, 1, 2].map(|seat| mean[seat] + chance * points[seat]);
        }
        mean
    })
}
