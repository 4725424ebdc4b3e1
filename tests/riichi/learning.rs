//! The weights file, and the samples from which it is made.

use qipai::riichi::learning::{Model, Sample, SampleCollector, Target};
use qipai::riichi::{Engine, Length, Match, Options};
use qipai::table::{Bots, Game, Level, Rng, Seed, WeightsError};

use crate::choose;
use crate::sealing::{HEADER, resealed};

const WEIGHTS: &[u8] = include_bytes!("../../weights/riichi.bin");

fn samples_of_a_match() -> Vec<Sample> {
    let model = Engine::default().model(Level::Master).unwrap();
    let mut collector = SampleCollector::new(model, Rng::new(Seed(1)));
    let mut game = Match::new(Options { length: Length::East, ..Options::default() }, Seed(2));
    while let Some(&seat) = game.to_act().first() {
        let events = game.apply(seat, &choose(&game.view(seat), Level::Casual)).unwrap();
        collector.watch(game.round(), seat, &events);
    }
    collector.finish(Length::East, &game.outcome().unwrap())
}

#[test]
fn every_net_has_a_weight_for_each_of_its_features() {
    let samples = samples_of_a_match();
    let asked = |&target| samples.iter().find(|it| it.question == target).unwrap();
    let widths = Target::ALL.iter().map(|target| asked(target).features.len());
    let mut rest = &WEIGHTS[HEADER..];
    for width in widths {
        let [features, hidden] =
            [0, 2].map(|at| usize::from(rest[at]) + 256 * usize::from(rest[at + 1]));
        assert_eq!(features, width);
        rest = &rest[4 + 4 * (features + (features + 1) * hidden)..];
    }
    assert!(rest.is_empty());
    assert!(samples.iter().flat_map(|it| &it.features).all(|feature| feature.is_finite()));
}

#[test]
fn the_tiles_that_opponents_hold_are_read_better_than_by_chance() {
    let model = Engine::default().model(Level::Master).unwrap();
    let mut samples = samples_of_a_match();
    samples.retain(|sample| sample.question == Target::Held);
    let answer = |sample: &Sample| model.answer(Target::Held, &sample.features);
    samples.sort_by(|one, other| answer(one).total_cmp(&answer(other)));
    let held = |samples: &[Sample]| samples.iter().map(|it| it.truth).sum::<f32>();
    let third = samples.len() / 3;
    assert!(held(&samples[..third]) * 2.0 < held(&samples[samples.len() - third..]));
}

#[test]
fn a_damaged_file_is_refused() {
    let altered = |at: usize, bytes: &[u8]| {
        [&WEIGHTS[..at], bytes, &WEIGHTS[(at + bytes.len()).min(WEIGHTS.len())..]].concat()
    };
    for (file, error) in [
        (include_bytes!("../../weights/doudizhu-casual.bin").to_vec(), WeightsError::NotWeights),
        (altered(4, &[7]), WeightsError::OtherVersion(7)),
        (altered(5000, b"flaw"), WeightsError::Damaged),
        (WEIGHTS[..WEIGHTS.len() - 1].to_vec(), WeightsError::Damaged),
        (resealed(altered(HEADER + 2, &[5])), WeightsError::Damaged),
        (resealed(altered(HEADER + 4, &f32::NAN.to_le_bytes())), WeightsError::Damaged),
        (resealed(altered(WEIGHTS.len(), &[0])), WeightsError::Damaged),
    ] {
        assert_eq!(Model::from_bytes(&file).err(), Some(error));
        assert!(Engine::default().load_weights(&file).is_err());
    }
    assert!(Model::from_bytes(&resealed(WEIGHTS.to_vec())).is_ok());
}
