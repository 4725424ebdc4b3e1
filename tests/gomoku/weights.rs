//! The weights files, in their container and as they were first released.

use qipai::gomoku::ai::{Analysis, Request};
use qipai::gomoku::{Engine, Rule};
use qipai::table::{Bots, Budget, Level, Rng, SearchRunner, Seed, WeightsError};

use crate::position;
use crate::sealing::{HEADER, resealed};

const FULL: &[u8] = include_bytes!("../../weights/gomoku.bin");
const SMALL: &[u8] = include_bytes!("../../weights/gomoku-small.bin");
const QUIET: &str = "h8 i9 k7 g6 j6 i5";

/// The full and the small file of the release, which have no checksum.
const RELEASED: [&[u8]; 2] = [include_bytes!("released.bin"), include_bytes!("released-small.bin")];

/// The same numbers in the container, as version 1.
fn sealed(released: &[u8]) -> Vec<u8> {
    resealed([&SMALL[..HEADER], &released[4..]].concat())
}

fn refusal(file: &[u8]) -> WeightsError {
    *Engine::default().load_weights(file).unwrap_err().downcast().unwrap()
}

fn analyse(engine: &Engine) -> Analysis {
    let search =
        engine.analyse(&position(Rule::Renju, QUIET), Request::new(Level::Master, Seed(1)));
    SearchRunner::new(search.unwrap(), Budget::Work(2000)).finish()
}

fn analyse_by(file: &[u8]) -> Analysis {
    let mut engine = Engine::default();
    engine.load_weights(file).unwrap();
    analyse(&engine)
}

#[test]
fn a_file_plays_the_same_in_either_format() {
    assert_eq!(analyse_by(FULL), analyse(&Engine::default()));
    assert_ne!(analyse_by(SMALL), analyse_by(FULL));
    for file in RELEASED {
        assert_eq!(analyse_by(&sealed(file)), analyse_by(file));
    }
}

#[test]
fn the_released_files_judge_positions_as_they_did() {
    // For each rule, the release's estimate and move after one node, with black to move, and with white.
    let estimates =
        [[0.928, 0.286, 0.941, 0.204, 0.894, 0.305], [0.931, 0.305, 0.911, 0.297, 0.851, 0.493]];
    let favourites = [["i7", "i7"], ["k5", "i7"]];
    for ((file, estimates), favourites) in RELEASED.into_iter().zip(estimates).zip(favourites) {
        let mut engine = Engine::default();
        engine.load_weights(file).unwrap();
        for (case, estimate) in estimates.into_iter().enumerate() {
            let moves = format!("{QUIET} {}", ["", "j8"][case % 2]);
            let request = Request::new(Level::Master, Seed(1));
            let search = engine.analyse(&position(Rule::ALL[case / 2], &moves), request).unwrap();
            let best = &SearchRunner::new(search, Budget::Work(1)).finish().moves[0];
            assert_eq!(best.point.to_string(), favourites[case % 2], "case {case}");
            assert!((best.expectation() - estimate).abs() < 0.01, "case {case}: {best:?}");
        }
    }
}

#[test]
fn a_damaged_file_is_refused_in_either_format() {
    for file in [FULL, SMALL, RELEASED[0], RELEASED[1]].map(<[u8]>::to_vec) {
        let length = file.len();
        for at in (HEADER..length).step_by(length / 20).chain([length - 1]) {
            let mut flipped = file.clone();
            flipped[at] ^= 1;
            assert_eq!(refusal(&flipped), WeightsError::Damaged, "byte {at} of {length}");
        }
        for blank in [length / 2..length * 3 / 4, HEADER..length] {
            let mut zeroed = file.clone();
            zeroed[blank].fill(0);
            assert_eq!(refusal(&zeroed), WeightsError::Damaged);
        }
        for cut in [4, 7, length - 1] {
            assert_eq!(refusal(&file[..cut]), WeightsError::Damaged);
        }
    }
    assert_eq!(refusal(&resealed([SMALL, &[0, 0]].concat())), WeightsError::Damaged);
    assert_eq!(refusal(&[&FULL[..5], &SMALL[5..]].concat()), WeightsError::Damaged);
}

#[test]
fn other_files_are_refused_and_leave_the_bots_as_they_were() {
    assert_eq!(refusal(b""), WeightsError::NotWeights);
    assert_eq!(refusal(b"<!doctype html>"), WeightsError::NotWeights);
    assert_eq!(refusal(include_bytes!("../../weights/riichi.bin")), WeightsError::NotWeights);
    assert_eq!(refusal(&[b"QGMK\x03", &SMALL[5..]].concat()), WeightsError::OtherVersion(3));

    let mut engine = Engine::default();
    engine.load_weights(SMALL).unwrap();
    engine.load_weights(&FULL[..1000]).unwrap_err();
    assert_eq!(analyse(&engine), analyse_by(SMALL));
}

#[test]
fn any_numbers_of_somebody_elses_give_a_legal_move() {
    let mut rng = Rng::new(Seed(11));
    let mut random = |file: &[u8]| {
        let mut file = file.to_vec();
        file[HEADER..].fill_with(|| rng.bits() as u8);
        file
    };
    for file in [random(RELEASED[0]), resealed(random(FULL))] {
        let best = analyse_by(&file).moves[0].point;
        assert_eq!(position(Rule::Renju, QUIET).check(best), Ok(()));
    }
}
