//! A seat's updates stay the same when the tiles that it cannot see are swapped. This needs a
//! match on a chosen wall, which no public function deals.

use std::cell::Cell;

use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;
use crate::riichi::Tile;
use crate::table::SeatUpdate;

/// A hand being played, with all that one seat has been told of it.
struct Watched {
    game: Match,
    viewer: Seat,
    told: Vec<String>,
    steps: usize,
}

impl Watched {
    fn new(wall: Wall, viewer: Seat) -> Self {
        let round = Round::deal(Options::default(), Standing::opening(Seat(0)), wall, &mut vec![]);
        let game = Match { rng: Rng::new(Seed(0)), round, outcome: None };
        let told = vec![serde_json::to_string(&SeatUpdate::of(&game, viewer)).unwrap()];
        Self { game, viewer, told, steps: 0 }
    }

    fn step(&mut self, seat: Seat, action: Action) -> Vec<Event> {
        let before = self.game.clone();
        let events = self.game.apply(seat, &action).unwrap();
        let updates = SeatUpdate::of_step(&before, &self.game, self.viewer, events.clone());
        self.told.extend(updates.iter().map(|update| serde_json::to_string(update).unwrap()));
        self.steps += 1;
        events
    }

    /// Has every seat that is asked answer, in any order. Only `claim` is not a pass.
    fn answer(&mut self, claim: Option<(Seat, Action)>, rng: &mut Rng) -> Vec<Event> {
        let mut events = Vec::new();
        while self.game.round.board().offer().is_some() {
            let seat = *rng.pick(&self.game.to_act()).unwrap();
            let action = claim.filter(|claim| claim.0 == seat).map_or(Action::Pass, |it| it.1);
            events.extend(self.step(seat, action));
        }
        events
    }
}

/// What a seat does in its turn, and the claim that follows.
type Turn = (Action, Option<(Seat, Action)>);

/// Where in the wall each tile came from that the viewer has not seen.
struct Unseen {
    wall: Wall,
    held: [Vec<usize>; 4],
    draws: Vec<usize>,
    replacements: Vec<usize>,
    after_kan: bool,
    /// Places that were drawn, with the other tile that was then discarded.
    kept: Vec<(usize, Tile)>,
}

impl Unseen {
    fn new(wall: Wall) -> Self {
        let mut held = [0, 1, 2, 3].map(|place| Vec::from_iter(Wall::hand(place)));
        let mut draws = Vec::from_iter(Wall::DRAWS);
        held[0].push(draws.remove(0));
        let replacements = Wall::REPLACEMENTS.collect();
        Self { wall, held, draws, replacements, after_kan: false, kept: Vec::new() }
    }

    fn show(&mut self, seat: Seat, tile: Tile) {
        let index = self.held[seat].iter().rposition(|&place| self.wall.0[place] == tile);
        self.held[seat].remove(index.unwrap());
    }

    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Draw { seat, .. } => {
                let from = if self.after_kan { &mut self.replacements } else { &mut self.draws };
                self.held[seat].push(from.remove(0));
                self.after_kan = false;
            }
            Event::Discard { seat, tile, drawn, .. } => {
                self.kept.extend(self.held[seat].last().filter(|_| !drawn).map(|&it| (it, tile)));
                self.show(seat, tile);
            }
            Event::Meld { seat, ref meld } => {
                meld.from_hand().iter().for_each(|&tile| self.show(seat, tile));
                self.after_kan = meld.is_kan();
            }
            _ => {}
        }
    }

    /// The wall with the unseen tiles shuffled, such that no discard turns into the tile just drawn.
    fn swapped(&self, viewer: Seat, rng: &mut Rng) -> Wall {
        let hands = seats().filter(|&seat| seat != viewer).flat_map(|seat| &self.held[seat]);
        let places: Vec<_> = hands.chain(&self.draws).copied().chain(Wall::URA).collect();
        let mut wall = self.wall.clone();
        for &place in &places {
            let other = *rng.pick(&places).unwrap();
            let fits = |place, from| !self.kept.contains(&(place, wall.0[from]));
            if fits(place, other) && fits(other, place) {
                wall.0.swap(place, other);
            }
        }
        wall
    }
}

/// Plays at random, with calls and kans but with no riichi or win, which would show hidden tiles.
fn play(watched: &mut Watched, unseen: &mut Unseen, count: u32, rng: &mut Rng) -> Vec<Turn> {
    let mut turns = Vec::new();
    while turns.len() < count as usize && watched.game.round.board().kans() < 3 {
        let seat = watched.game.round.board().turn;
        let mut legal = watched.game.legal(seat);
        legal.retain(|action| matches!(action, Action::Discard(_) | Action::Kan(_)));
        let is_kan = matches!(legal[0], Action::Kan(_));
        let action = if is_kan { legal[0] } else { *rng.pick(&legal).unwrap() };
        let mut events = watched.step(seat, action);

        let mut calls = Vec::new();
        for seat in seats().filter(|_| watched.game.round.board().offer().is_some()) {
            let legal = watched.game.legal(seat).into_iter();
            calls.extend(legal.filter(|&it| it != Action::Ron).map(|action| (seat, action)));
        }
        let claim = rng.pick(&calls).copied();
        events.extend(watched.answer(claim, rng));
        events.iter().for_each(|event| unseen.follow(event));
        turns.push((action, claim.filter(|claim| claim.1 != Action::Pass)));
    }
    turns
}

#[test]
fn updates_do_not_change_when_unseen_tiles_are_swapped() {
    let (rng_seed, other_claims) = (RngSeed::Fixed(1), Cell::new(0));
    let config = Config { cases: 200, rng_seed, failure_persistence: None, ..Config::default() };
    let test = |(seed, viewer, count)| {
        let (mut rng, viewer) = (Rng::new(Seed(seed)), Seat(viewer));
        let wall = Wall::shuffled(&mut rng, true);
        let (mut real, mut unseen) = (Watched::new(wall.clone(), viewer), Unseen::new(wall));
        let turns = play(&mut real, &mut unseen, count, &mut rng);

        let mut swapped = Watched::new(unseen.swapped(viewer, &mut rng), viewer);
        for (action, claim) in turns {
            swapped.step(swapped.game.round.board().turn, action);
            swapped.answer(claim, &mut rng);
        }
        assert_eq!(real.told, swapped.told);
        other_claims.set(other_claims.get() + usize::from(real.steps != swapped.steps));
        Ok(())
    };
    TestRunner::new(config).run(&(0..u128::MAX, 0..SEATS, 5..60_u32), test).unwrap();
    assert!(other_claims.get() > 100, "the swaps seldom changed who was asked to claim");
}
