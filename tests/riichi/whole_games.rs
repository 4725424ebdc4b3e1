//! What holds after every action of hundreds of seeded matches.

use std::collections::BTreeSet;

use qipai::riichi::mjai::{Listener, Message};
use qipai::riichi::{
    Action, Event, Kind, Length, Match, Options, Phase, Round, Tile, Tiles, View, Wall,
};
use qipai::table::{Game, Level, Rng, Seat, Seed, Table};

use crate::{choose, log_of, replay};

fn any_options(rng: &mut Rng) -> Options {
    Options {
        length: *rng.pick(&[Length::East, Length::East, Length::South, Length::Hand]).unwrap(),
        red_fives: rng.below(4) > 0,
        open_tanyao: rng.below(4) > 0,
        first_dealer: Seat(rng.below(4) as u8),
    }
}

/// Mostly sensible, so that hands are won, but fond of calls and kans, so that rare rules come up.
fn lively(view: &View, rng: &mut Rng) -> Action {
    let is_kan = |action: &&Action| matches!(action, Action::Kan(_) | Action::OpenKan);
    match (view.legal.iter().find(is_kan), rng.below(10)) {
        (Some(&kan), ..8) => kan,
        (_, 0) => *rng.pick(&view.legal).unwrap(),
        _ => choose(view, Level::Novice),
    }
}

/// Plays a match, with `inspect` called before each action. Gives its table and all its events.
pub fn play(seed: u32, mut inspect: impl FnMut(&Match, &[Event])) -> (Table<Match>, Vec<Event>) {
    let (seed, mut rng) = (Seed(seed.into()), Rng::new(Seed(u128::from(seed) << 64)));
    let (options, mut events) = (any_options(&mut rng), Vec::new());
    let mut table = Table::<Match>::new(options, seed);
    assert_eq!(&Match::deal(options, seed, &mut events), table.game());
    while let Some(&seat) = rng.pick(&table.game().to_act()) {
        inspect(table.game(), &events);
        events.extend(table.play(seat, lively(&table.game().view(seat), &mut rng)).unwrap());
    }
    (table, events)
}

fn assert_tiles_are_conserved(round: &Round) {
    let (board, Wall(wall)) = (round.board(), round.wall());
    let mut all = board.seen_with(Tiles::default());
    for seat in Seat::all(4) {
        all = all.plus(&round.hand(seat).tiles.sorted()).unwrap();
        assert_eq!(round.hand(seat).tiles.len(), usize::from(board.players[seat].concealed));
    }
    // An added tile may yet be robbed, and its replacement is still in the wall.
    let replaced = board.kans() - usize::from(matches!(board.phase, Phase::Added(_)));
    let undrawn = Wall::DRAWS.end - replaced - usize::from(board.left)..Wall::DRAWS.end;
    let unturned = Wall::INDICATORS.start + board.indicators.len()..Wall::SIZE;
    for range in [undrawn, Wall::REPLACEMENTS.start + replaced..Wall::REPLACEMENTS.end, unturned] {
        all = all.plus(&wall[range]).unwrap();
    }
    assert_eq!((all.len(), all.reds()), (136, if board.options.red_fives { 3 } else { 0 }));
}

#[test]
fn tiles_and_points_are_conserved_and_records_and_logs_replay() {
    let mut met = BTreeSet::new();
    for seed in 0..250 {
        let (table, events) = play(seed, |game, _| {
            let standing = game.round().board().standing;
            let sticks = 1000 * i32::from(standing.sticks);
            assert_eq!(standing.scores.iter().sum::<i32>() + sticks, 100_000);
            assert_tiles_are_conserved(game.round());
        });
        let outcome = table.game().outcome().unwrap();
        assert_eq!(outcome.scores.iter().sum::<i32>(), 100_000);
        assert_eq!(outcome.placings.iter().map(|placing| placing.result).sum::<i32>(), 0);

        let again: Table<Match> = table.record().to_string().parse().unwrap();
        assert!(again.game() == table.game());
        let log = log_of(&events);
        assert_eq!(replay(table.record().options, &log).unwrap().scores, outcome.scores);
        met.extend(log.iter().map(|line| line.split('"').nth(3).unwrap().to_owned()));
    }
    assert_eq!(met.len(), 14, "{met:?}");
}

fn every_action() -> Vec<Action> {
    let tiles: Vec<Tile> = Tiles::of(&Wall::sorted(true).0).unwrap().distinct();
    let mut actions = vec![Action::OpenKan, Action::Tsumo, Action::Ron, Action::Pass];
    actions.extend(Kind::all().map(Action::Kan).chain([Action::NineTerminals]));
    for (at, &tile) in tiles.iter().enumerate() {
        actions.extend([Action::Discard(tile), Action::Riichi(tile)]);
        for &near in tiles[at..].iter().take(5) {
            actions.extend([Action::Chi([tile, near]), Action::Pon([tile, near])]);
        }
    }
    actions
}

#[test]
fn every_offered_action_applies() {
    for seed in 300..400 {
        play(seed, |game, _| {
            for seat in Seat::all(4) {
                let legal = game.legal(seat);
                assert_eq!(legal.is_empty(), !game.to_act().contains(&seat));
                for action in legal {
                    game.clone().apply(seat, &action).unwrap();
                }
            }
        });
    }
}

#[test]
fn every_other_action_is_refused_and_changes_nothing() {
    let actions = every_action();
    for seed in 500..510 {
        play(seed, |game, _| {
            let mut trial = game.clone();
            for seat in Seat::all(5) {
                let legal = game.legal(seat);
                for action in actions.iter().filter(|action| !legal.contains(action)) {
                    assert!(trial.apply(seat, action).is_err(), "{action}");
                }
            }
            assert!(trial == *game);
        });
    }
}

/// A view that can be rebuilt from one seat's lines, with all other tiles struck out, can depend
/// on nothing hidden.
#[test]
fn a_view_follows_from_what_its_seat_was_shown() {
    for seed in 600..800 {
        let (seat, mut heard, mut listener) = (Seat(seed as u8 % 4), 0, None);
        play(seed, |game, events| {
            let mut view = game.view(seat);
            let listener = listener.get_or_insert_with(|| Listener::new(seat, view.board.options));
            for event in &events[heard..] {
                let event = event.clone().seen_by(seat);
                assert_hides_the_others(&event, seat);
                Message::of_event(&event).iter().for_each(|line| listener.hear(line).unwrap());
            }
            heard = events.len();
            // A seat that has answered a claim is still shown the same table.
            let rebuilt = listener.view().unwrap();
            if view.legal.is_empty() && view.board.offer().is_some() {
                view.legal.clone_from(&rebuilt.legal);
            }
            assert_eq!(rebuilt, &view);
        });
    }
}

fn assert_hides_the_others(event: &Event, viewer: Seat) {
    for other in Seat::all(4).filter(|&seat| seat != viewer) {
        match event {
            Event::Deal { hands, .. } => assert!(hands[other].is_empty()),
            Event::Draw { seat, tile } if *seat == other => assert_eq!(*tile, None),
            Event::End { settlement } => {
                assert_eq!(!settlement.hands[other].is_empty(), settlement.shown.contains(&other));
            }
            _ => {}
        }
    }
}

#[test]
fn the_last_view_shows_only_the_hands_that_were_laid_open() {
    for seed in 800..820 {
        let settlement = play(seed, |_, _| {}).0.game().view(Seat(0)).settlement.unwrap();
        assert_hides_the_others(&Event::End { settlement: settlement.into() }, Seat(0));
    }
}

#[test]
fn later_deals_are_the_generators_next_shuffles() {
    let (table, events) = play(2, |_, _| {});
    let deals = events.iter().filter(|event| matches!(event, Event::Deal { .. })).count();
    let (mut rng, red_fives) = (Rng::new(Seed(2)), table.record().options.red_fives);
    let walls: Vec<_> = (0..deals).map(|_| Wall::shuffled(&mut rng, red_fives)).collect();
    assert!(deals > 1);
    assert_eq!(Some(table.game().round().wall()), walls.last());
}

#[test]
fn who_resigns_is_last_and_the_match_is_over() {
    let mut game = Match::new(Options::default(), Seed(1));
    game.resign(Seat(0));
    assert_eq!(game.outcome().unwrap().placings[3].seat, Seat(0));
    assert!(game.to_act().is_empty() && game.view(Seat(0)).legal.is_empty());
}
