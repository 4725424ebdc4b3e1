//! How the bots bid and play.

use qipai::doudizhu::ai::{BeatenBy, InfoSet, Reasons};
use qipai::doudizhu::{Action, AllPass, Auction, Cards, Deal, Doudizhu, Engine, Options};
use qipai::table::{Advice, BotSearch, Bots, Budget, Game, Level, SearchRunner, Seat, Seed, Table};

use crate::cards;

const LEARNED: [Level; 3] = [Level::Casual, Level::Strong, Level::Master];

fn think(search: BotSearch<Engine>) -> Advice<Action, Reasons> {
    SearchRunner::new(search, Budget::Work(60)).finish()
}

/// The game after `history`, in which a dot is a pass, with the seat to play holding `hand`.
/// Seat 0 is the landlord, and the bottom is the lowest three cards that it has played.
fn position(history: &str, hand: &str) -> Doudizhu {
    let moves: Vec<_> = history.split_whitespace().collect();
    let played = |seat| moves.iter().skip(seat).step_by(3).copied().collect::<String>();
    let mut hands = [0, 1, 2].map(|seat| cards(&played(seat).replace('.', "")));
    let bottom: Cards = hands[0].iter().take(3).collect();
    hands[moves.len() % 3] += cards(hand);
    let mut rest = (Cards::DECK - hands[0] - hands[1] - hands[2]).iter();
    hands[0] -= bottom;
    let hands = hands.map(|hand| hand + rest.by_ref().take(17 - usize::from(hand.len())).collect());
    let mut game = Doudizhu::with_deal(Options::default(), Deal::of(hands).unwrap(), Seed(0));
    for action in ["bid1", ".", "."].iter().chain(&moves) {
        game.apply(game.to_act()[0], &action.replace('.', "pass").parse().unwrap()).unwrap();
    }
    assert_eq!(game.view(game.to_act()[0]).hand.cards(), cards(hand));
    game
}

fn advice(game: &Doudizhu, level: Level, seed: u128) -> Advice<Action, Reasons> {
    think(Engine::default().start(&game.view(game.to_act()[0]), level, Seed(seed)).unwrap())
}

/// Every learned level, on several seeds, makes a move that `is_good`.
#[track_caller]
fn assert_plays(history: &str, hand: &str, is_good: impl Fn(&str) -> bool) {
    let game = position(history, hand);
    for level in LEARNED {
        for seed in 0..8 {
            let action = advice(&game, level, seed).action.to_string();
            assert!(is_good(&action), "{level} plays {action} from {hand}");
        }
    }
}

/// The landlord has led a six, and has one card left.
const LAST_CARD: &str = "3456789TJQ . . 334455 . . AA . . 6";

#[test]
fn the_peasant_before_a_landlord_on_his_last_card_plays_high() {
    for partners in [".", "8"] {
        let history = format!("{LAST_CARD} {partners}");
        assert_plays(&history, "347778899TTJJQQK2", |play| ["K", "2"].contains(&play));
    }
}

#[test]
fn a_peasant_leads_no_single_to_a_landlord_on_his_last_card() {
    let history = format!("{LAST_CARD} . R . .");
    assert_plays(&history, "3667799TTJJQQKK2", |play| play.len() > 1 || play == "2");
    assert_plays(&history, "356688899JJQQKKK", |play| play.len() > 1);
}

#[test]
fn a_peasant_neither_beats_nor_bombs_a_partner_who_is_about_to_go_out() {
    let partners_run = "2 . . 3456789TJQ . . 444 . . AA";
    for history in [format!("333 . . 5 {partners_run}"), format!("333 . . 5 . {partners_run} .")] {
        assert_plays(&history, "5566799TTJQKKKK22", |play| play == "pass");
    }
}

#[test]
fn a_peasant_feeds_a_low_single_to_a_partner_on_his_last_card() {
    let history = "333 . . 5 . 2 . . 3456789TJQ . . 444 . . 66 KK AA . .";
    assert_plays(history, "55688899JJJQQ2B", |play| ["5", "6"].contains(&play));
}

#[test]
fn every_level_goes_out_when_it_can() {
    assert_plays("56789TJQKA . . 33 . . 66 . .", "444457", |play| play == "444457");
}

#[test]
fn the_novice_follows_its_rules() {
    let novice = |hand: &str, history: &[&str]| {
        let history: Vec<_> = history.iter().map(|&play| Some(cards(play))).collect();
        let bottom = if history.is_empty() { &hand[..3] } else { "BQK" };
        let info_set = InfoSet::new(cards(hand), cards(bottom), &history).unwrap();
        think(Engine::default().choose(info_set, Level::Novice, Seed(0)).unwrap())
            .action
            .to_string()
    };
    for (hand, history, expected) in [
        ("33445566789JJJQQQAA2", &[][..], "3456789"),
        ("334455889JJJQQQAA22B", &[], "334455"),
        ("33446688TJJJQQQAA22B", &[], "JJJQQQ"),
        ("33446688TTJJJKKAA22B", &[], "JJJ"),
        ("333346688TTJJKKAA22B", &[], "66"),
        ("33334444555568888TBR", &[], "6"),
        ("3333444455557777JJJJ", &[], "3333"),
        ("3555778899TTJJAA2", &["4"], "5"),
        ("35555778899TTJJA2", &["44"], "77"),
        ("35555778899TTJJA2", &["AA"], "5555"),
        ("3555778899TTJJAA2", &["22"], "pass"),
    ] {
        assert_eq!(novice(hand, history), expected, "{hand} after {history:?}");
    }
}

fn bid(hand: &str, earlier: &[u8], level: Level, seed: u128) -> Action {
    let auction =
        earlier.iter().fold(Auction::default(), |so_far, &bid| so_far.after(bid).unwrap());
    let search = Engine::default().bid(cards(hand), auction, AllPass::First, level, Seed(seed));
    think(search.unwrap()).action
}

#[test]
fn the_novice_bids_at_random_among_the_open_bids() {
    let bids: Vec<_> =
        (0..60).map(|seed| bid("3555778899TTJJAA2", &[1], Level::Novice, seed)).collect();
    let times = |bid| bids.iter().filter(|&&said| said == Action::from_bid(bid)).count();
    assert!(times(1) == 0 && [0, 2, 3].map(times).iter().all(|&times| times >= 10), "{bids:?}");
}

#[test]
fn learned_levels_bid_on_strong_hands_and_pass_on_weak_ones() {
    for level in LEARNED {
        for earlier in [&[][..], &[0], &[2], &[0, 0], &[1, 2]] {
            assert_eq!(bid("56789TTKKKAA222BR", earlier, level, 1), Action::Bid(3));
        }
        for earlier in [&[0][..], &[1], &[0, 2]] {
            assert_eq!(bid("33445668899TJJKKA", earlier, level, 1), Action::Pass);
        }
    }
}

#[test]
fn a_long_shot_is_bombed_for_the_win_but_not_for_points() {
    let (history, hand) = ("3456789TJQ . . 55 . . 66 . . AA . . 222 .", "3457889TJJQQKKKKA");
    let view = position(history, hand).view(Seat(2));
    let moves: Vec<_> = history.split(' ').map(|made| made.parse().ok()).collect();
    let ask = |info_set, level| think(Engine::default().choose(info_set, level, Seed(1)).unwrap());
    let (bomb, at_table) = (Action::Play(cards("KKKK")), InfoSet::at_table(&view).unwrap());
    let for_the_win = InfoSet::new(cards(hand), cards("555"), &moves).unwrap();
    assert_eq!(ask(for_the_win, Level::Strong).action, bomb);
    assert_eq!(ask(at_table.clone(), Level::Strong).action, Action::Pass);

    // Passing loses one stake for certain, so doubling pays from one chance in four.
    let searched = ask(at_table, Level::Master);
    let bombing = searched.candidates.iter().find(|candidate| candidate.action == bomb).unwrap();
    assert!(matches!(bombing.reasons, Reasons::Play { rollouts: 1.., .. }));
    assert_eq!(searched.action == bomb, bombing.value > 0.25);
}

#[test]
fn the_master_knows_a_certain_win_without_rollouts() {
    let game = position("3456789TJQKA . . 44 . .", "3222BR");
    let best = advice(&game, Level::Master, 1).candidates.remove(0);
    let Reasons::Play { beaten_by, points, rollouts, .. } = best.reasons else { panic!() };
    assert_eq!(
        (best.value, beaten_by, points, rollouts),
        (1.0, Some(BeatenBy::Nothing), Some(4.0), 0)
    );
}

#[test]
fn reasons_tell_of_the_hand_left_and_the_unseen_cards() {
    let advice = advice(&position("3456789TJQKA . . 44 . .", "35AA2R"), Level::Casual, 1);
    let reasons = |play| {
        let candidate = advice.candidates.iter().find(|it| it.action == Action::Play(cards(play)));
        let Reasons::Play { plays_left, beaten_by, .. } = candidate.unwrap().reasons else {
            panic!()
        };
        (plays_left, beaten_by.unwrap())
    };
    assert_eq!(reasons("R"), (4, BeatenBy::Nothing));
    assert_eq!(reasons("A"), (5, BeatenBy::Higher));
}

#[test]
fn whole_games_are_legal_ranked_and_repeatable_at_every_level() {
    let engine = Engine::default();
    for (seed, &level) in (0..24).zip(Level::ALL.iter().cycle()) {
        let options = Options { first_bidder: Seat(seed as u8 % 3), all_pass: AllPass::Redeal };
        let mut table = Table::<Doudizhu>::new(options, Seed(seed));
        while let [seat] = table.game().to_act()[..] {
            let ask = || {
                SearchRunner::new(table.ask(&engine, seat, level, None).unwrap(), Budget::Work(5))
            };
            let advice = ask().finish();
            assert_eq!(advice, ask().finish());
            let mut legal = table.game().legal(seat);
            let mut worths = Vec::new();
            for candidate in &advice.candidates {
                legal.remove(legal.iter().position(|&action| action == candidate.action).unwrap());
                worths.push(match candidate.reasons {
                    Reasons::Play { points, .. } => {
                        assert!((0.0..=1.0).contains(&candidate.value));
                        points.unwrap()
                    }
                    Reasons::Bid { .. } => candidate.value,
                });
            }
            assert!(level == Level::Novice || legal.is_empty());
            table.play(seat, advice.action).unwrap();
            assert!(
                worths.len() < 2
                    || advice.candidates[0].value == 1.0
                    || worths.is_sorted_by(|high, low| high >= low),
                "{advice:?}"
            );
        }
    }
}
