//! The weights file, and the lessons from which it is made.

use qipai::riichi::learning::{Lesson, Model, Notebook, Question};
use qipai::riichi::{Length, Match, Options, Roster};
use qipai::table::{Bots, Game, Level, Rng, Seed, WeightsError};

use crate::choose;
use crate::sealing::{HEADER, resealed};

const WEIGHTS: &[u8] = include_bytes!("../../weights/riichi.bin");

fn lessons_of_a_match() -> Vec<Lesson> {
    let model = Roster::default().model(Level::Master).unwrap();
    let mut notebook = Notebook::new(model, Rng::new(Seed(1)));
    let mut game = Match::new(Options { length: Length::East, ..Options::default() }, Seed(2));
    while let Some(&seat) = game.to_act().first() {
        let events = game.apply(seat, &choose(&game.view(seat), Level::Casual)).unwrap();
        notebook.watch(game.round(), seat, &events);
    }
    notebook.finish(Length::East, &game.outcome().unwrap())
}

#[test]
fn every_net_has_a_weight_for_each_of_its_features() {
    let lessons = lessons_of_a_match();
    let asked = |&question| lessons.iter().find(|it| it.question == question).unwrap();
    let widths = Question::ALL.iter().map(|question| asked(question).features.len());
    let mut rest = &WEIGHTS[HEADER..];
    for width in widths {
        let [features, hidden] =
            [0, 2].map(|at| usize::from(rest[at]) + 256 * usize::from(rest[at + 1]));
        assert_eq!(features, width);
        rest = &rest[4 + 4 * (features + (features + 1) * hidden)..];
    }
    assert!(rest.is_empty());
    assert!(lessons.iter().flat_map(|it| &it.features).all(|feature| feature.is_finite()));
}

#[test]
fn the_tiles_that_opponents_hold_are_read_better_than_by_chance() {
    let model = Roster::default().model(Level::Master).unwrap();
    let mut lessons = lessons_of_a_match();
    lessons.retain(|lesson| lesson.question == Question::Held);
    let answer = |lesson: &Lesson| model.answer(Question::Held, &lesson.features);
    lessons.sort_by(|one, other| answer(one).total_cmp(&answer(other)));
    let held = |lessons: &[Lesson]| lessons.iter().map(|it| it.truth).sum::<f32>();
    let third = lessons.len() / 3;
    assert!(held(&lessons[..third]) * 2.0 < held(&lessons[lessons.len() - third..]));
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
        assert!(Roster::default().load_weights(&file).is_err());
    }
    assert!(Model::from_bytes(&resealed(WEIGHTS.to_vec())).is_ok());
}
