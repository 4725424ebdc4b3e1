//! What holds for a game from a written position, whatever the game.

use qipai::table::{Bots, Budget, Game, Level, Options, Rng, SearchRunner, Seed, Table};
use serde_json::Value;

/// Has `level` play every seat to the end, and checks that the record gives the same game.
pub fn play_out<B: Bots>(
    bots: &B,
    mut table: Table<B::Game>,
    level: Level,
    work: u64,
) -> Table<B::Game>
where
    B::Game: PartialEq,
{
    while let Some(&seat) = table.game().to_act().first() {
        let search = table.ask(bots, seat, level, None).unwrap();
        let advice = SearchRunner::new(search, Budget::Work(work)).finish();
        assert!(advice.candidates.iter().all(|it| it.value.is_finite()), "{}", table.record());
        let played = table.play(seat, advice.action);
        assert!(played.is_ok(), "{level} was refused after {}", table.record());
    }
    let record = table.record().to_string();
    assert!(record.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte)));
    let replayed: Table<B::Game> = record.parse().unwrap();
    assert!(replayed.game() == table.game() && table.game().outcome().is_some(), "{record}");
    assert_eq!(replayed.record().options, table.record().options);
    table
}

/// Alters the position's text at random. What is still read is canonical, and can be played.
/// Tells how many were read.
pub fn alter_text<G: Game>(setup: &G::Options, times: usize, rng: &mut Rng) -> usize {
    let text: Vec<char> = setup.position_text().unwrap().chars().collect();
    let letters = [&text[..], &['-', '0', '9', 'z', 'E', ' ', '王']].concat();
    let is_read = |_: &usize| {
        let mut altered = text.clone();
        for _ in 0..=rng.below(2) {
            let place = rng.below(altered.len() as u32) as usize;
            let end = altered.len().min(place + rng.below(3) as usize);
            let letter = rng.pick(&letters).copied().filter(|_| rng.below(3) > 0);
            altered.splice(place..end, letter);
        }
        let altered = String::from_iter(altered);
        let Ok(read) = setup.clone().with_position_text(&altered) else { return false };
        assert_eq!(read.position_text().unwrap(), altered);
        let seat = G::people(&read)[0];
        let mut game = G::new(read, Seed(1));
        game.apply(seat, &game.legal(seat)[0]).unwrap();
        true
    };
    (0..times).filter(is_read).count()
}

/// Each sample is a `start` argument, the record of a whole game from it, and its outcome.
pub fn check_samples(samples: &str, call: impl Fn(&str, String) -> Result<Value, String>) {
    let samples: Vec<Value> = serde_json::from_str(samples).unwrap();
    assert!(!samples.is_empty());
    for sample in samples {
        let state = call("view", sample["record"].as_str().unwrap().into()).unwrap();
        assert_eq!(state["record"], sample["record"]);
        assert_eq!(state["outcome"], sample["outcome"]);
        let rewound = serde_json::json!({ "record": sample["record"], "steps": 0 });
        assert_eq!(call("view", rewound.to_string()), call("start", sample["start"].to_string()));
    }
}
