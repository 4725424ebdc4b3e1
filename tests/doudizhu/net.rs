//! The weights files and the arithmetic.

use std::sync::Arc;

use qipai::doudizhu::ai::features::{InputSet, Situation};
use qipai::doudizhu::ai::{Evaluator, InfoSet, Net, World, best_of};
use qipai::doudizhu::{Deal, Engine, Pile};
use qipai::table::{Bots, Level, Rng, Search, Seed, WeightsError};

use crate::cards;
use crate::sealing::{HEADER, resealed};

const LARGE: &[u8] = include_bytes!("../../weights/doudizhu.bin");
const SMALL: &[u8] = include_bytes!("../../weights/doudizhu-casual.bin");
const RELEASED: &[u8] = include_bytes!("released.bin");

fn evaluator(file: &[u8]) -> Evaluator {
    Evaluator::new(Arc::new(Net::from_bytes(file).unwrap()))
}

/// Every position of some games of the large net.
fn positions(games: usize) -> Vec<World> {
    let (mut rng, mut net, mut positions) = (Rng::new(Seed(7)), evaluator(LARGE), Vec::new());
    for _ in 0..games {
        let deal = Deal::new(&mut rng);
        let mut world = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
        while world.public.winner().is_none() {
            positions.push(world);
            world.make(best_of(net.rate(world.hand(), &world.public)).made);
        }
    }
    positions
}

#[test]
fn the_released_file_judges_as_it_did() {
    let history = ["33", "55", "pass", "KK", "pass", "pass", "9"].map(|made| made.parse().ok());
    let info_set = InfoSet::new(cards("446778TTJQQKAAR"), cards("39B"), &history).unwrap();
    let mut engine = Engine::default();
    engine.load_weights(RELEASED).unwrap();
    let advice = engine.choose(info_set, Level::Strong, Seed(1)).unwrap().best();
    let values = advice.candidates.iter().map(|it| format!("{} {}", it.action, it.value));
    assert_eq!(
        values.take(5).collect::<Vec<_>>(),
        ["pass 0.321", "J 0.3179", "T 0.2991", "K 0.2978", "Q 0.283"]
    );
}

/// A net whose answer is a sum of one random byte for each input that is on, and those bytes.
fn adding_net(set: InputSet) -> (Vec<u8>, Vec<u8>) {
    let mut rng = Rng::new(Seed(8));
    let bytes: Vec<u8> = (0..set.size()).map(|_| rng.below(128) as u8).collect();
    let mut file = LARGE[..HEADER].to_vec();
    file.extend([set.size() as u16, 16].map(u16::to_le_bytes).as_flattened());
    file.extend(bytes.iter().flat_map(|&byte| [&[byte][..], &[0; 15]].concat()));
    for _ in 0..3 {
        // Each layer hands its first input on, and has no other weight or bias.
        for (weight, size) in [(1024_i16, 16 * 64 + 128), (1024, 32 * 64 + 128), (1, 64 + 4)] {
            file.extend(weight.to_le_bytes().into_iter().chain(vec![0; size - 2]));
        }
    }
    (resealed(file), bytes)
}

#[test]
fn changing_a_base_gives_the_sums_of_the_inputs_that_training_lists() {
    let positions = positions(30);
    for set in InputSet::ALL {
        let (file, bytes) = adding_net(set);
        let mut net = evaluator(&file);
        for world in &positions {
            let situation = Situation::new(world.hand(), &world.public);
            for rated in net.rate_choice(world.hand(), &world.public).unwrap_or_default() {
                let inputs = situation.inputs(set, rated.made);
                let sum: i32 = inputs.iter().map(|&it| i32::from(bytes[usize::from(it)])).sum();
                assert_eq!(rated.logit.0, sum, "{set:?}: {:?} in {world:?}", rated.made);
            }
        }
    }
}

#[test]
fn the_shortlist_spares_much_and_gives_little_away() {
    let (mut net, mut all, mut listed, mut loss) = (evaluator(LARGE), 0, 0, 0.0);
    for world in positions(200) {
        let Ok(rated) = net.rate_choice(world.hand(), &world.public).map(<[_]>::to_vec) else {
            continue;
        };
        let shortlist = net.rate_shortlist(world.hand(), &world.public).unwrap();
        assert!(!shortlist.is_empty() && shortlist.iter().all(|it| rated.contains(it)));
        (all, listed) = (all + rated.len(), listed + shortlist.len());
        loss += best_of(&rated).logit.chance() - best_of(shortlist).logit.chance();
    }
    assert!(10 * listed < 6 * all && loss / 200.0 < 0.005, "{listed} of {all}, losing {loss}");
}

#[test]
fn vector_instructions_equal_the_scalar_reference() {
    let mut rng = Rng::new(Seed(5));
    // Random weights also drive the sums into overflow and saturation.
    let mut noise = LARGE.to_vec();
    noise[HEADER + 4..].fill_with(|| rng.bits() as u8);
    for file in [LARGE, SMALL, RELEASED, &resealed(noise)] {
        let read = || Net::from_bytes(file).unwrap();
        let (mut fast, mut plain) =
            (Evaluator::new(Arc::new(read())), Evaluator::new(Arc::new(read().scalar())));
        for _ in 0..20 {
            let deal = Deal::new(&mut rng);
            let mut world = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
            while world.public.winner().is_none() {
                let rated = fast.rate(world.hand(), &world.public);
                assert_eq!(rated, plain.rate(world.hand(), &world.public));
                world.make(rng.pick(rated).unwrap().made);
            }
        }
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let altered = |at: usize| {
        let mut file = SMALL.to_vec();
        file[at] ^= 2;
        file
    };
    for (file, error) in [
        (Vec::new(), WeightsError::NotWeights),
        (b"<!doctype html>".to_vec(), WeightsError::NotWeights),
        (altered(4), WeightsError::OtherVersion(3)),
        (altered(5000), WeightsError::Damaged),
        (SMALL[..7].to_vec(), WeightsError::Damaged),
        (SMALL[..SMALL.len() - 1].to_vec(), WeightsError::Damaged),
        (resealed(altered(HEADER)), WeightsError::Damaged),
        (resealed(altered(HEADER + 2)), WeightsError::Damaged),
        (resealed(SMALL[..SMALL.len() - 1].to_vec()), WeightsError::Damaged),
        (resealed([SMALL, &[0]].concat()), WeightsError::Damaged),
    ] {
        assert_eq!(Net::from_bytes(&file).err(), Some(error));
    }
}

#[test]
fn refused_weights_leave_the_bots_as_they_were() {
    let mut engine = Engine::default();
    engine.load_weights(SMALL).unwrap();
    assert!(engine.load_weights(&LARGE[..1000]).is_err());
    let deal = Deal::new(&mut Rng::new(Seed(6)));
    let world = World::opening(deal.hands.map(Pile::cards), deal.bottom.cards());
    let rated = |level| engine.evaluator(level).unwrap().rate(world.hand(), &world.public).to_vec();
    assert_eq!(rated(Level::Strong), rated(Level::Casual));
}
