//! A round on a wall that a test has stacked.

use qipai::riichi::{
    Action, Event, Options, Refusal, Round, Settlement, Standing, Tile, View, Wall, parse_tiles,
};
use qipai::table::{Rng, Seat, Seed};

use crate::{log_of, replay};

/// The tiles that matter, in mpsz. The rest of the wall is filled from what is left.
#[derive(Clone, Copy)]
pub struct Setup {
    /// By seat. Seat 0 deals.
    pub hands: [&'static str; 4],
    pub draws: &'static str,
    /// The draws at the very end of the wall.
    pub last_draws: &'static str,
    pub replacements: &'static str,
    pub indicators: &'static str,
    pub ura: &'static str,
    pub standing: Standing,
    pub options: Options,
}

pub fn setup(hands: [&'static str; 4], draws: &'static str) -> Setup {
    Setup {
        hands,
        draws,
        last_draws: "",
        replacements: "",
        indicators: "3z",
        ura: "3z",
        standing: Standing::opening(Seat(0)),
        options: Options::default(),
    }
}

impl Setup {
    pub fn deal(self) -> Stage {
        let (mut spare, mut places) = (Wall::sorted(false).0.to_vec(), [None; Wall::SIZE]);
        let last = Wall::DRAWS.end - parse_tiles(self.last_draws).unwrap().len();
        let hands = (0..4).map(|seat| (Wall::hand(seat).start, self.hands[usize::from(seat)]));
        for (start, text) in hands.chain([
            (Wall::DRAWS.start, self.draws),
            (last, self.last_draws),
            (Wall::REPLACEMENTS.start, self.replacements),
            (Wall::INDICATORS.start, self.indicators),
            (Wall::URA.start, self.ura),
        ]) {
            for (place, tile) in (start..).zip(parse_tiles(text).unwrap()) {
                let copy = spare.iter().position(|spare| spare.kind() == tile.kind());
                spare.remove(copy.unwrap_or_else(|| panic!("a fifth {tile}")));
                places[place] = Some(tile);
            }
        }
        Rng::new(Seed(1)).shuffle(&mut spare);
        let wall = Wall(places.map(|tile: Option<Tile>| tile.or_else(|| spare.pop()).unwrap()));
        let mut events = Vec::new();
        Stage { round: Round::deal(self.options, self.standing, wall, &mut events), events }
    }

    pub fn play(self, script: &str) -> Stage {
        let mut stage = self.deal();
        stage.play(script);
        stage
    }
}

#[derive(Clone)]
pub struct Stage {
    pub round: Round,
    pub events: Vec<Event>,
}

impl Stage {
    /// Plays steps such as `0:5m 2:pon-5m5m`. The step `.` discards the tile just drawn, and `-`
    /// has all pass who may still claim. Steps that are not claims make them pass too.
    pub fn play(&mut self, script: &str) -> &mut Self {
        for step in script.split_whitespace() {
            let claims = ["chi", "pon", "ron", "pass"].iter().any(|verb| step.contains(verb));
            if step.ends_with(":kan") || claims && !step.contains("riichi") {
                self.step(step);
                continue;
            }
            self.pass();
            let turn = self.round.board().turn;
            match (step, self.round.hand(turn).drawn) {
                ("-", _) => {}
                (".", drawn) => self.step(&format!("{turn}:{}", drawn.unwrap())),
                _ => self.step(step),
            }
        }
        self
    }

    fn step(&mut self, step: &str) {
        self.attempt(step).unwrap_or_else(|refusal| panic!("{step}: {refusal}"));
    }

    fn attempt(&mut self, step: &str) -> Result<(), Refusal> {
        let (seat, action) = step.split_once(':').unwrap();
        self.round.apply(Seat(seat.parse().unwrap()), action.parse().unwrap(), &mut self.events)
    }

    fn pass(&mut self) {
        let passes = |round: &Round, seat| round.legal(seat).contains(&Action::Pass);
        while let Some(seat) = Seat::all(4).find(|&seat| passes(&self.round, seat)) {
            self.round.apply(seat, Action::Pass, &mut self.events).unwrap();
        }
    }

    /// Has everybody discard what they draw until a draw leaves so many tiles.
    pub fn run_down_to(&mut self, left: u8) -> &mut Self {
        while self.play("-").round.board().left > left {
            self.play(".");
        }
        self
    }

    pub fn refusal(&self, step: &str) -> Refusal {
        let mut trial = self.clone();
        let refusal = trial.attempt(step).expect_err(step);
        assert!(trial.round == self.round && trial.events == self.events);
        refusal
    }

    /// The legal actions of a seat other than plain discards.
    pub fn choices(&self, seat: u8) -> String {
        let legal = self.round.legal(Seat(seat)).into_iter();
        let special = legal.filter(|action| !matches!(action, Action::Discard(_)));
        special.map(|action| action.to_string()).collect::<Vec<_>>().join(" ")
    }

    pub fn view(&self, seat: u8) -> View {
        let (board, hand) = (self.round.board().clone(), *self.round.hand(Seat(seat)));
        View { board, hand, legal: self.round.legal(Seat(seat)), settlement: None }
    }

    pub fn json(&self, seat: u8) -> serde_json::Value {
        serde_json::to_value(self.view(seat)).unwrap()
    }

    /// How the round ended. Its log must replay too, so every staged ending tests the replay.
    pub fn settlement(&self) -> &Settlement {
        assert!(self.round.settlement().is_some(), "the round is not over");
        replay(self.round.board().options, &log_of(&self.events)).unwrap();
        self.round.settlement().unwrap()
    }

    /// The yaku of the first win, without dora.
    pub fn yaku(&self) -> String {
        let ids = self.settlement().wins[0].score.yaku.iter().map(|earned| earned.id.word());
        ids.filter(|id| !id.ends_with("dora")).collect::<Vec<_>>().join(" ")
    }

    /// The types of the last mjai lines.
    pub fn last_lines(&self, count: usize) -> String {
        let log = log_of(&self.events);
        let types = log[log.len() - count..].iter().map(|line| line.split('"').nth(3).unwrap());
        types.collect::<Vec<_>>().join(" ")
    }
}
