//! The weights files, in their container and as they were first released.

use qipai::gomoku::ai::{Analysis, Request};
use qipai::gomoku::{Engine, Rule};
use qipai::table::{Bots, Budget, Level, Rng, SearchRunner, Seed, WeightsError};

use crate::position;
use crate::sealing::{HEADER, resealed};

const FULL: &[u8] = include_bytes!("../../weights/gomoku.bin");
const SMALL: &[u8] = include_bytes!("../../weights/gomoku-small.bin");
const QUIET: &str = "h8 i9 k7 g6 j6 i5";

/// The same numbers in the first format. Until the nets are retrained, this is the released file.
fn unsealed(file: &[u8]) -> Vec<u8> {
    [b"qgn1", &file[HEADER..]].concat()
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
    for file in [FULL, SMALL] {
        assert_eq!(analyse_by(&unsealed(file)), analyse_by(file));
    }
}

#[test]
fn a_damaged_file_is_refused_in_either_format() {
    for file in [FULL.to_vec(), SMALL.to_vec(), unsealed(FULL), unsealed(SMALL)] {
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
}

#[test]
fn other_files_are_refused_and_leave_the_bots_as_they_were() {
    assert_eq!(refusal(b""), WeightsError::NotWeights);
    assert_eq!(refusal(b"<!doctype html>"), WeightsError::NotWeights);
    assert_eq!(refusal(include_bytes!("../../weights/riichi.bin")), WeightsError::NotWeights);
    assert_eq!(refusal(&[b"QGMK\x02", &SMALL[5..]].concat()), WeightsError::OtherVersion(2));

    let mut engine = Engine::default();
    engine.load_weights(SMALL).unwrap();
    engine.load_weights(&FULL[..1000]).unwrap_err();
    assert_eq!(analyse(&engine), analyse_by(SMALL));
}

#[test]
fn any_numbers_of_somebody_elses_give_a_legal_move() {
    let (mut rng, mut file) = (Rng::new(Seed(11)), FULL.to_vec());
    file[HEADER..].fill_with(|| rng.bits() as u8);
    for file in [unsealed(&file), resealed(file)] {
        let best = analyse_by(&file).moves[0].point;
        assert_eq!(position(Rule::Renju, QUIET).check(best), Ok(()));
    }
}
