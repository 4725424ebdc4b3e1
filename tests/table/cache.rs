//! Going on from a known record costs only the new steps, as counted by a game that counts them.

use std::cell::Cell;

use qipai::gomoku::{Gomoku, Options, Point, Refusal};
use qipai::table::{
    self, Advice, AnyError, BotSearch, Bots, Budget, Game, Level, Seat, Seed, Settled, api,
};
use serde_json::json;

use crate::{GAMES, call, json_api, random_record, sealed};

thread_local!(static APPLIED: Cell<usize> = const { Cell::new(0) });

/// Gomoku's options, as if `size` had been added after a release.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
struct Later(Options);

impl table::Options for Later {
    const FIELDS: &[&str] = Options::FIELDS;
    const LATER_FIELDS: &[&str] = &["size"];

    fn read(args: &api::Args) -> Result<Self, AnyError> {
        Options::read(args).map(Self)
    }
}

#[derive(Clone)]
struct Counted(Gomoku);

impl Game for Counted {
    const NAME: &str = Gomoku::NAME;
    const SEATS: u8 = 2;
    type Options = Later;
    type Action = Point;
    type Event = <Gomoku as Game>::Event;
    type View = Vec<Point>;
    type Outcome = ();
    type Refusal = Refusal;

    fn new(Later(options): Later, seed: Seed) -> Self {
        Self(Gomoku::new(options, seed))
    }
    fn to_act(&self) -> Vec<Seat> {
        self.0.to_act()
    }
    fn legal(&self, seat: Seat) -> Vec<Point> {
        self.0.legal(seat)
    }
    fn apply(&mut self, seat: Seat, point: &Point) -> Result<Vec<Self::Event>, Refusal> {
        APPLIED.set(APPLIED.get() + 1);
        self.0.apply(seat, point)
    }
    fn resign(&mut self, seat: Seat) -> Vec<Self::Event> {
        self.0.resign(seat)
    }
    fn view(&self, seat: Seat) -> Vec<Point> {
        self.legal(seat)
    }
    fn outcome(&self) -> Option<()> {
        None
    }
}

#[derive(Default)]
struct FirstLegal;

impl Bots for FirstLegal {
    type Game = Counted;
    type Reasons = ();
    const LEVELS: &[Level] = Level::ALL;

    fn default_budget(_: Level) -> Budget {
        Budget::Work(1)
    }
    fn start(&self, legal: &Vec<Point>, _: Level, _: Seed) -> Result<BotSearch<Self>, AnyError> {
        Ok(Box::new(Settled(Advice { action: legal[0], candidates: Vec::new() })))
    }
}

#[test]
fn a_worker_plays_only_the_steps_that_it_has_not_seen_even_for_two_tables() {
    let [page, worker] = [(); 2].map(|()| api::json_api::<FirstLegal>(&[]));
    for steps in (3..=30).step_by(3) {
        for seed in [1, 2] {
            let record = random_record(&*page, seed, steps);
            APPLIED.take();
            call(&*worker, "advise", &record).unwrap();
            assert_eq!(APPLIED.take(), 3, "after {steps} steps");
            call(&*worker, "advise", &record).unwrap();
            assert_eq!(APPLIED.take(), 0);
            let argument = json!({ "record": record, "seat": 0, "since": steps - 3 });
            call(&*worker, "updates", argument).unwrap();
            assert_eq!(APPLIED.take(), 3);
        }
    }
}

#[test]
fn going_back_through_a_long_game_starts_from_nearby() {
    let [page, replay] = [(); 2].map(|()| api::json_api::<FirstLegal>(&[]));
    let games = (0..).map(|seed| random_record(&*page, seed, 100));
    let record = games.into_iter().find(|record| record.matches('_').count() > 99).unwrap();
    call(&*replay, "view", &record).unwrap();
    APPLIED.take();
    call(&*replay, "view", json!({ "record": record, "steps": 70 })).unwrap();
    assert_eq!(APPLIED.take(), 6);
}

#[test]
fn a_later_option_is_in_a_record_only_when_it_is_not_at_its_default() {
    let api = api::json_api::<FirstLegal>(&[]);
    for (size, options) in [(15, "rule-freestyle_colour"), (9, "rule-freestyle_size-9_colour")] {
        let state = call(&*api, "start", json!({ "rules": { "size": size } })).unwrap();
        assert!(state["record"].as_str().unwrap().contains(options), "{state}");
        assert_eq!(state["rules"]["size"], size);
    }
}

#[test]
fn what_was_asked_before_changes_no_answer() {
    for game in GAMES {
        let used = json_api(game);
        let record = random_record(&*used, 4, 30);
        for steps in [20, 0, 21, 5, 25, 1] {
            let argument = json!({ "record": record, "steps": steps });
            assert_eq!(call(&*used, "view", &argument), call(&*json_api(game), "view", &argument));
        }
    }
    // `h1` begins `h10`, and a record may be spelled in other ways than qipai's.
    let (used, heading) = (json_api("gomoku"), "q1.gomoku.1.rule-freestyle_size-15_colour-black");
    for steps in ["0h1", "0h10", "0h1_1H2", "0h1_", "0h1__", "0h1_1h1", "0h1_1h1_0?", "0h1_1h2"] {
        let record = sealed(&format!("{heading}.{steps}"));
        assert_eq!(call(&*used, "view", &record), call(&*json_api("gomoku"), "view", &record));
    }
}

#[test]
fn play_never_gives_a_record_that_is_too_long_to_read() {
    let api = json_api("doudizhu");
    let passes: Vec<_> = (0..16_650).map(|step| format!("{}pass", step % 3)).collect();
    let body = format!("q1.doudizhu.1.firstBidder-0_allPass-redeal.{}", passes.join("_"));
    let mut record = json!(sealed(&body));
    let error = loop {
        match call(&*api, "play", json!({ "record": record, "action": "pass" })) {
            Ok(state) => record = state["record"].clone(),
            Err(error) => break error,
        }
    };
    assert!(error.contains("at most 100000 characters, and this game's is full"), "{error}");
    assert!(call(&*json_api("doudizhu"), "view", json!({ "record": record })).is_ok());
}
