//! The weights file, and the samples from which it is made.

use qipai::riichi::learning::{Choice, Decision, Model, Sample, SampleCollector, Target};
use qipai::riichi::{Action, Engine, Length, Match, Options, View};
use qipai::table::{Bots, Budget, Game, Level, Rng, SearchRunner, Seat, Seed, WeightsError};

use crate::choose;
use crate::sealing::{HEADER, resealed};
use crate::stage::setup;

const WEIGHTS: &[u8] = include_bytes!("../../weights/riichi.bin");
const RELEASED: &[u8] = include_bytes!("released.bin");

fn first_view(seed: u128) -> View {
    Match::new(Options::default(), Seed(seed)).view(Seat(0))
}

fn decision(file: &[u8], view: &View) -> Decision {
    let model = Model::from_bytes(file).unwrap().into();
    Decision::new(view, model, &mut Rng::new(Seed(1))).unwrap()
}

/// How much less than the first of `decision` each of its choices is worth to the master.
fn losses(file: &[u8], view: &View, work: u64, decision: &Decision) -> Vec<f32> {
    let mut engine = Engine::default();
    engine.load_weights(file).unwrap();
    let search = engine.start(view, Level::Master, Seed(1)).unwrap();
    let candidates = SearchRunner::new(search, Budget::Work(work)).finish().candidates;
    let value = |action| candidates.iter().find(|it| it.action == action).unwrap().value as f32;
    decision.choices.iter().map(|it| value(decision.choices[0].action) - value(it.action)).collect()
}

#[track_caller]
fn assert_near(found: Vec<f32>, wanted: impl Iterator<Item = f32>) {
    let wanted: Vec<_> = wanted.collect();
    assert_eq!(found.len(), wanted.len());
    assert!(found.iter().zip(&wanted).all(|(a, b)| (a - b).abs() < 1e-4), "{found:?} {wanted:?}");
}

/// The released nets, and corrections with one unit at work in each layer, in its second block.
///
/// With x for an action's first feature and y for the table's second, that unit is first
/// `max(0, x + y / 4 − 1.1)`, and then `max(0, 0.1 − that)`, which is the output.
fn with_plain_corrections() -> Vec<u8> {
    let floats = |count: usize, place: usize, number: f32| {
        (0..count).flat_map(move |at| if at == place { number } else { 0.0 }.to_le_bytes())
    };
    let layer = |inputs: usize, input: usize, unit: usize, steps: i16| {
        let place = 32 * (inputs + input) + unit;
        let weights = (0..2 * 32 * inputs).map(move |at| steps * i16::from(at == place));
        floats(1, 0, 0.25).chain(weights.flat_map(i16::to_le_bytes))
    };
    let mut file = [&WEIGHTS[..HEADER], &RELEASED[HEADER..], &[2, 0, 3, 0, 2, 0, 2, 0]].concat();
    let (biases, output) =
        ([(64, 32 + 5, -1.1), (64, 32 + 7, 0.1)], [(3, 0, 0.0), (64, 32 + 7, 1.0)]);
    let numbers = biases.into_iter().chain(output);
    file.extend(numbers.flat_map(|(count, place, number)| floats(count, place, number)));
    file.extend(layer(2, 1, 5, 1).chain(layer(3, 0, 5, 4)).chain(layer(64, 32 + 5, 7, -4)));
    resealed(file)
}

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
    let count = |bytes: &[u8], at| usize::from(bytes[at]) + 256 * usize::from(bytes[at + 1]);
    let mut rest = &WEIGHTS[HEADER..];
    for width in widths {
        let (features, hidden) = (count(rest, 0), count(rest, 2));
        assert_eq!(features, width);
        rest = &rest[4 + 4 * (features + (features + 1) * hidden)..];
    }
    let Decision { features, choices, .. } = decision(WEIGHTS, &first_view(1));
    assert_eq!([count(rest, 0), count(rest, 2)], [features.len(), choices[0].features.len()]);
    assert!(samples.iter().flat_map(|it| &it.features).all(|feature| feature.is_finite()));
}

#[test]
fn the_master_takes_half_of_a_correction_between_discards_and_more_of_one_for_a_riichi() {
    let ready = setup(["123m456p2378s999s", "", "", ""], "1z").deal().view(0);
    assert!(ready.legal.iter().any(|it| matches!(it, Action::Riichi(_))));
    for view in (1..=9).map(first_view).chain([ready]) {
        let decision = decision(WEIGHTS, &view);
        let first = &decision.choices[0];
        let loss = |it: &Choice| {
            let are_plain = [first, it].iter().all(|it| matches!(it.action, Action::Discard(_)));
            let share = if are_plain { 0.5 } else { 0.8 };
            first.first_look - it.first_look - share * (it.value - it.first_look)
        };
        assert_near(losses(WEIGHTS, &view, 1, &decision), decision.choices.iter().map(loss));
        assert!(decision.choices.iter().any(|it| (it.value - it.first_look).abs() > 1e-3));
    }
}

#[test]
fn corrections_are_read_and_added_as_documented() {
    let (file, view) = (with_plain_corrections(), first_view(4));
    let decision = decision(&file, &view);
    let (first, unit) = (&decision.choices[0], decision.unit);
    let corrections = decision.choices.iter().map(|it| it.value - it.first_look).collect();
    let hidden = |it: &Choice| (it.features[0] + decision.features[1] / 4.0 - 1.1).max(0.0);
    assert!(hidden(first) == 0.0 && decision.choices.iter().any(|it| hidden(it) > 0.01));
    assert_near(corrections, decision.choices.iter().map(|it| -unit * hidden(it).min(0.1)));

    // The released file has the same small nets, and goes by the search alone.
    let [unsearched, searched] = [1, u64::MAX].map(|work| losses(RELEASED, &view, work, &decision));
    assert!(unsearched.iter().zip(&searched).any(|(a, b)| (a - b).abs() > 1e-3));
    assert_near(unsearched, decision.choices.iter().map(|it| first.first_look - it.first_look));
    let mean = |(it, searched): (&Choice, f32)| (first.value - it.value + searched) / 2.0;
    let wanted = decision.choices.iter().zip(searched).map(mean);
    assert_near(losses(&file, &view, u64::MAX, &decision), wanted);
}

#[test]
fn the_corrections_see_more_in_a_safe_spare_tile_than_the_first_look_does() {
    let hands = ["2378m234p11s999s4z", "4z", "4z", ""];
    let stacked = setup(hands, "1z 1z1z2z 2z 2z3z3z 5z 5z5z6z 6z 6z7z7z 6p");
    let view = stacked.play(". 1:4z 2:4z . . . . . . . . . . . . . -").view(0);
    let choices = decision(WEIGHTS, &view).choices;
    let [keeping, throwing] = ["6p", "4z"].map(|discard| {
        let choice = choices.iter().find(|it| it.action.to_string() == discard).unwrap();
        choice.value - choice.first_look
    });
    assert!(keeping > throwing + 0.005);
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
    let huge_corrections = [&WEIGHTS[..HEADER], &RELEASED[HEADER..], &[0xff; 8]].concat();
    for (file, error) in [
        (include_bytes!("../../weights/doudizhu-casual.bin").to_vec(), WeightsError::NotWeights),
        (altered(4, &[7]), WeightsError::OtherVersion(7)),
        (altered(5000, b"flaw"), WeightsError::Damaged),
        (WEIGHTS[..WEIGHTS.len() - 1].to_vec(), WeightsError::Damaged),
        (resealed(altered(HEADER + 2, &[5])), WeightsError::Damaged),
        (resealed(altered(HEADER + 4, &f32::NAN.to_le_bytes())), WeightsError::Damaged),
        (resealed(huge_corrections), WeightsError::Damaged),
        (resealed(altered(4, &[1])), WeightsError::Damaged),
        (resealed(altered(WEIGHTS.len(), &[0])), WeightsError::Damaged),
    ] {
        assert_eq!(Model::from_bytes(&file).err(), Some(error));
        assert!(Engine::default().load_weights(&file).is_err());
    }
    assert!(Model::from_bytes(&resealed(WEIGHTS.to_vec())).is_ok());
}
