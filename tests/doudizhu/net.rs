//! The weights files and the arithmetic.

use std::sync::Arc;

use qipai::doudizhu::ai::{Evaluator, Net, World};
use qipai::doudizhu::{Deal, Engine, Pile};
use qipai::table::{Bots, Level, Rng, Seed, WeightsError};

use crate::sealing::{HEADER, resealed};

const LARGE: &[u8] = include_bytes!("../../weights/doudizhu.bin");
const SMALL: &[u8] = include_bytes!("../../weights/doudizhu-casual.bin");

#[test]
fn vector_instructions_equal_the_scalar_reference() {
    let mut rng = Rng::new(Seed(5));
    // Random weights also drive the sums into overflow and saturation.
    let mut noise = LARGE.to_vec();
    noise[HEADER + 4..].fill_with(|| rng.bits() as u8);
    for file in [LARGE, SMALL, &resealed(noise)] {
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

#[test]
fn the_files_keep_within_their_sizes() {
    assert!(SMALL.len() <= 30_000 && LARGE.len() <= 1_000_000);
}
