//! What `strong` and `master` do in plain positions, and what holds of all their advice.

use qipai::riichi::{
    Action, Engine, Forecast, Length, Match, Options, Reasons, Standing, View, Wind,
};
use qipai::table::{
    Advice, Bots, Budget, Candidate, Game, Level, Progress, Rng, SearchRunner, Seat, Seed,
};

use crate::stage::{Setup, Stage, setup};

fn advise(view: &View, level: Level, work: u64) -> Advice<Action, Reasons> {
    let search = Engine::default().start(view, level, Seed(1)).unwrap();
    SearchRunner::new(search, Budget::Work(work)).finish()
}

/// The best candidate before any search of hands that are not ready.
fn first_look(view: &View, level: Level, seed: u128, top: usize) -> Candidate<Action, Reasons> {
    let search = Engine::default().rank(view, level, Seed(seed), top).unwrap();
    SearchRunner::new(search, Budget::Work(1)).finish().candidates.remove(0)
}

#[track_caller]
fn both_choose(stage: &Stage, seat: u8, wanted: &str) {
    // A plain case has to hold however `strong`'s blur falls.
    let strong = (1..=20).map(|seed| (Level::Strong, seed));
    for (level, seed) in strong.chain([(Level::Master, 1)]) {
        let search = Engine::default().start(&stage.view(seat), level, Seed(seed)).unwrap();
        let advice = SearchRunner::new(search, Budget::Work(20_000)).finish();
        assert_eq!(advice.action.to_string(), wanted, "{level}: {:#?}", &advice.candidates[..2]);
    }
}

fn forecast(stage: &Stage, seat: u8, action: &str) -> Forecast {
    let candidates = advise(&stage.view(seat), Level::Strong, 5000).candidates;
    candidates.iter().find(|it| it.action.to_string() == action).unwrap().reasons.forecast.unwrap()
}

fn last_hand(scores: [i32; 4]) -> Standing {
    Standing { wind: Wind::South, number: 4, scores, ..Standing::opening(Seat(0)) }
}

fn against_dealers_riichi(hand: &'static str) -> Stage {
    setup(["56m234567p23488s", hand, "", ""], "6s1m").play("0:riichi-6s -")
}

#[test]
fn they_take_the_wider_wait_declare_riichi_and_win() {
    let mut stage = setup(["13m234567p78999s", "5m", "", ""], "4m").deal();
    both_choose(&stage, 0, "riichi-1m");
    both_choose(stage.play("0:riichi-1m 1:5m"), 0, "ron");
}

#[test]
fn they_fold_a_poor_hand_against_the_dealers_riichi_and_push_a_good_one() {
    let poor = against_dealers_riichi("2479m14589p3667s");
    both_choose(&poor, 1, "6s");
    assert!(advise(&poor.view(1), Level::Strong, 5000).candidates[0].reasons.folding);
    both_choose(&against_dealers_riichi("23m11178p067s44z9s"), 1, "riichi-9s");
}

#[test]
fn danger_rises_from_safe_tiles_through_suji_and_terminals_to_the_middle() {
    let stage = against_dealers_riichi("2479m1589p569s12z");
    let [safe, suji, terminal, middle] =
        ["6s", "9s", "9p", "5p"].map(|it| forecast(&stage, 1, it).deal_in);
    assert!(safe < 0.001 && safe < suji && suji < terminal && terminal < middle);
}

fn against_an_open_flush(hand: &'static str) -> Stage {
    let hands = [hand, "23p56p77z19m19s2s9p8p", "", ""];
    let script = "0:1p 1:chi-2p3p 1:1m . . . . . . 0:4p 1:chi-5p6p 1:9m . . . . . . 0:7z 1:pon-7z7z 1:2s . . -";
    setup(hands, "1z 2z3z4z 3m 1z2z 3z 4z1z 5z 7s 5z6z 6z 8m8m 9s").play(script)
}

#[test]
fn an_open_flush_makes_its_own_suit_dangerous() {
    let stage = against_an_open_flush("1p4p7z2m6m5p5s");
    assert!(forecast(&stage, 0, "5p").deal_in > forecast(&stage, 0, "5s").deal_in);
}

#[test]
fn the_master_expects_to_draw_fewer_tiles_of_a_suit_that_an_opponent_collects() {
    let chances = |hand| {
        let view = against_an_open_flush(hand).view(0);
        [Level::Strong, Level::Master].map(|level| {
            let candidates = advise(&view, level, 1).candidates;
            candidates.iter().map(|it| it.reasons.forecast.unwrap().win).fold(0.0, f64::max)
        })
    };
    let [in_its_suit, elsewhere] = ["1p4p7z12m567m3578p4z", "1p4p7z12m567m3568s4z"].map(chances);
    assert!(in_its_suit[1] / in_its_suit[0] < (elsewhere[1] / elsewhere[0]).min(1.0));
}

#[test]
fn hints_read_the_wall_as_the_master_does() {
    let view = against_an_open_flush("1p4p7z12m567m3578p4z").view(0);
    let forecast = |level, top| first_look(&view, level, 1, top).reasons.forecast;
    assert_eq!(forecast(Level::Strong, 3), forecast(Level::Master, 1));
    assert_ne!(forecast(Level::Strong, 1), forecast(Level::Master, 1));
}

#[test]
fn they_make_no_call_that_leaves_no_yaku() {
    let stacked =
        Setup { indicators: "8s", ..setup(["7z2m4z", "13m68p12599s77z1p9m", "", ""], "") };
    both_choose(&stacked.play("0:7z"), 1, "pon-7z7z");
    let bare = setup(["2m9s", "13m78p12399s46p1z9m", "", ""], "");
    both_choose(&bare.play("0:2m"), 1, "pass");
    both_choose(&bare.play("0:9s"), 1, "pass");

    let simples = Setup { indicators: "1s", ..setup(["3m", "24m340p22067s68p1z", "", ""], "") };
    both_choose(&simples.play("0:3m"), 1, "chi-2m4m");
    let options = Options { open_tanyao: false, ..simples.options };
    both_choose(&Setup { options, ..simples }.play("0:3m"), 1, "pass");
}

#[test]
fn they_call_without_a_yaku_to_be_ready_when_the_wall_runs_out() {
    let stacked = setup(["", "13m789p12399s46p1z", "", ""], "");
    let mut stage = Setup { last_draws: "2m4z", ..stacked }.deal();
    both_choose(stage.run_down_to(1).play("."), 1, "chi-1m3m");
}

#[test]
fn the_last_hand_is_played_for_place() {
    let ready = |scores| {
        let stacked = setup(["1z", "34m234567p789s99s", "", ""], "2z3z");
        Setup { standing: last_hand(scores), ..stacked }.play("0:1z -")
    };
    // Any win keeps the lead, and the stick would give it away.
    both_choose(&ready([18_000, 32_300, 31_700, 18_000]), 1, "3z");
    both_choose(&ready([33_000, 16_000, 21_000, 30_000]), 1, "riichi-3z");
}

#[test]
fn a_win_that_would_settle_last_place_is_let_go() {
    let offered = |scores| {
        let stacked = setup(["2m", "34m234567p789s99s", "", ""], "");
        Setup { standing: last_hand(scores), ..stacked }.play("0:2m")
    };
    both_choose(&offered([40_000, 18_000, 20_500, 21_500]), 1, "pass");
    both_choose(&offered([40_000, 19_500, 20_000, 20_500]), 1, "ron");
}

#[test]
fn a_kan_is_for_a_hand_that_will_win_and_not_against_a_riichi() {
    both_choose(&setup(["34m234567p99s111z", "", "", ""], "1z").deal(), 0, "kan-1z");
    both_choose(&against_dealers_riichi("111m479m158p6s124z"), 1, "6s");
}

#[test]
fn a_wait_on_a_five_is_worth_more_while_its_red_one_is_unseen() {
    let points = |red_fives| {
        let stacked = setup(["46m234567p78999s", "", "", ""], "1z");
        let options = Options { red_fives, ..stacked.options };
        forecast(&Setup { options, ..stacked }.deal(), 0, "riichi-1z").points
    };
    assert!(points(true) > points(false) + 300);
}

#[test]
fn a_triplet_is_worth_more_while_it_may_become_a_kan() {
    let points = |indicators| {
        let stacked = setup(["46m234567p99s444z", "", "", ""], "1z");
        forecast(&Setup { indicators, ..stacked }.deal(), 0, "riichi-1z").points
    };
    assert!(points("5z") > points("4z") + 150);
}

#[test]
fn a_yakuman_waits_in_silence() {
    both_choose(&setup(["23m99p555666777z", "", "", ""], "5s").deal(), 0, "5s");
    both_choose(&setup(["222m444p666888s1z", "", "", ""], "5m").deal(), 0, "5m");
}

#[test]
fn nine_terminals_are_shown_unless_they_are_nearly_thirteen() {
    both_choose(&setup(["159m159p159s123z2m", "", "", ""], "7s").deal(), 0, "nine-terminals");
    both_choose(&setup(["19m19p19s112345z5m", "", "", ""], "6z").deal(), 0, "5m");
}

#[test]
fn strong_varies_its_close_calls_in_play_and_not_in_hints() {
    let view = setup(["13459m3488p67s77z", "", "", ""], "4z").deal().view(0);
    let values = |level, top| [1, 2, 3].map(|seed| first_look(&view, level, seed, top).value);
    let is_steady = |[first, second, third]: [f64; 3]| first == second && second == third;
    assert!(!is_steady(values(Level::Strong, 1)));
    assert!(is_steady(values(Level::Strong, 3)) && is_steady(values(Level::Master, 1)));
}

#[test]
fn every_legal_action_gets_sound_figures_under_any_rules() {
    for seed in 0..24 {
        let mut rng = Rng::new(Seed(seed));
        let (red_fives, open_tanyao) = (seed % 3 > 0, seed % 4 > 0);
        let length = if seed < 2 { Length::East } else { Length::Hand };
        let options = Options { length, red_fives, open_tanyao, ..Options::default() };
        let mut game = Match::new(options, Seed(seed));
        while let Some(&seat) = game.to_act().first() {
            let view = game.view(seat);
            let advice = advise(&view, Level::Master, [1, 1, 40, 400][rng.below(4) as usize]);
            assert_eq!(advice.candidates.len(), view.legal.len());
            for action in &view.legal {
                let candidate = advice.candidates.iter().find(|it| it.action == *action).unwrap();
                let Forecast { win, deal_in, points, .. } = candidate.reasons.forecast.unwrap();
                assert!((-4.2..-0.9).contains(&candidate.value), "{candidate:?}");
                assert!(
                    (0.0..=1.0).contains(&win) && (0.0..=1.0).contains(&deal_in),
                    "{candidate:?}"
                );
                assert!((0..=96_000).contains(&points), "{candidate:?}");
            }
            // Wanton calls and kans reach positions that the bots would never get into.
            let is_meld =
                |it: &&Action| matches!(it, Action::Kan(_) | Action::OpenKan | Action::Pon(_));
            let wanton = view.legal.iter().find(is_meld).filter(|_| seed % 2 == 1);
            game.apply(seat, wanton.unwrap_or(&advice.action)).unwrap();
        }
    }
}

#[test]
fn the_size_of_the_steps_does_not_change_the_answer() {
    let view = setup(["13459m3488p67s77z", "", "", ""], "4z").deal().view(0);
    let finish = |limit| {
        let mut search = Engine::default().start(&view, Level::Master, Seed(1)).unwrap();
        let steps = (1..).find(|_| search.step(limit) == Progress::Finished).unwrap();
        (steps, search.best())
    };
    let ((many, slowly), (few, quickly)) = (finish(1), finish(u64::MAX));
    assert!(many > 10 * few);
    assert_eq!(slowly, quickly);
}
