//! Declaring riichi, and what keeps a complete hand from winning.

use qipai::riichi::{Options, Refusal, Standing};
use qipai::table::Seat;
use serde_json::json;

use crate::stage::{Setup, setup};

/// Waits on 4m and 7m, with pinfu and tanyao.
const READY: &str = "56m234567p23488s";
/// Waits on 2m, with no yaku.
const BARE: &str = "13m234567p78999s";

#[test]
fn riichi_needs_a_ready_closed_hand_a_stick_and_another_draw() {
    let stacked = setup([READY, "", "", ""], "1z");
    assert_eq!(stacked.deal().choices(0), "riichi-1z");
    assert_eq!(stacked.deal().refusal("0:riichi-5m"), Refusal::NotReady);

    let scores = [900, 33_000, 33_000, 33_100];
    let poor = Setup { standing: Standing { scores, ..stacked.standing }, ..stacked };
    assert_eq!(poor.deal().refusal("0:riichi-1z"), Refusal::NoStick);

    let late = Setup { last_draws: "1z1z2z2z1z2z", ..setup([READY, "", "", ""], "") };
    assert_eq!(late.deal().run_down_to(5).choices(0), "riichi-1z");
    assert_eq!(late.deal().run_down_to(1).refusal("0:riichi-1z"), Refusal::TooLate);

    let open = setup(["8s", "56m234567p2288s1z", "", ""], "").play("0:8s 1:pon-8s8s -");
    assert_eq!(open.refusal("1:riichi-1z"), Refusal::OpenHand);
}

#[test]
fn riichi_locks_the_hand() {
    let stage = setup([READY, "", "", ""], "1z2z2z2z9m").play("0:riichi-1z . . . -");
    assert_eq!(stage.round.legal(Seat(0)), ["9m".parse().unwrap()]);
    assert_eq!(stage.refusal("0:5m"), Refusal::InRiichi);
    assert_eq!(stage.round.board().standing.scores[0], 24_000);
}

#[test]
fn a_call_ends_ippatsu_and_the_chance_of_a_double_riichi() {
    let stacked = setup([READY, "7m", "11z9p7m", ""], "1z");
    assert_eq!(
        stacked.play("0:riichi-1z 1:7m 0:ron -").yaku(),
        "double-riichi ippatsu pinfu tanyao"
    );
    let called = stacked.play("0:riichi-1z 2:pon-1z1z - 2:7m 0:ron -");
    assert_eq!(called.yaku(), "double-riichi pinfu tanyao");
    let later = setup(["1z7m", "11z9p", READY, ""], "9m2z2z9m").play("0:1z 1:pon-1z1z - 1:9p");
    assert_eq!(
        later.clone().play("2:riichi-2z . 0:7m 2:ron -").yaku(),
        "riichi ippatsu pinfu tanyao"
    );
}

#[test]
fn a_riichi_discard_that_deals_in_costs_no_stick() {
    let stage = setup([BARE, READY, "", ""], "7m").play("0:riichi-7m 1:ron -");
    assert_eq!(stage.settlement().scores, [23_000, 27_000, 25_000, 25_000]);
}

#[test]
fn a_kan_in_riichi_must_be_of_the_drawn_tile_and_keep_the_wait() {
    let after = |hand, draws| setup([hand, "", "", ""], draws).play("0:riichi-1z . . . -");
    assert_eq!(after("111m56m234567p88s", "1z2z2z2z1m").choices(0), "kan-1m");
    assert_eq!(after("1113m234567p888s", "1z2z2z2z1m").refusal("0:kan-1m"), Refusal::ChangesWait);
    assert_eq!(after("111123m23456p88s", "1z2z2z2z4m").refusal("0:kan-1m"), Refusal::ChangesWait);
}

#[test]
fn a_wait_among_the_own_discards_bars_ron_on_every_wait_but_not_tsumo() {
    let mut stage = setup([READY, "7m", "", ""], "4m2z2z2z7m").play("0:4m 1:7m -");
    assert_eq!(stage.json(0)["denied"], json!({ "tile": "7m", "obstacle": "furiten" }));
    assert_eq!(stage.play(". . 0:tsumo").yaku(), "menzen-tsumo pinfu tanyao");
}

#[test]
fn a_winning_tile_let_go_bars_ron_until_the_next_own_discard() {
    let mut stage = setup([READY, "4m7m", "7m", ""], "1z2z2z2z1z1z").play(". 1:4m 0:pass 2:7m");
    assert_eq!(stage.json(0)["furiten"], "temporary-furiten");
    assert_eq!(stage.choices(0), "");
    assert_eq!(stage.play(". . 1:7m").choices(0), "ron pass");
}

#[test]
fn a_winning_tile_let_go_in_riichi_bars_ron_for_good() {
    let script = "0:riichi-1z 1:4m 0:pass . . . 1:7m";
    let stage = setup([READY, "4m7m", "", ""], "1z2z2z2z1z1z").play(script);
    assert_eq!(stage.json(0)["denied"], json!({ "tile": "7m", "obstacle": "riichi-furiten" }));
}

#[test]
fn a_tile_that_had_no_yaku_makes_furiten_too() {
    // 1m leaves no yaku, where 4m would bring tanyao.
    let stage = setup(["23m222567p23488s", "1m", "4m", ""], "1z2z2z").play(". 1:1m");
    assert_eq!(stage.json(0)["denied"], json!({ "tile": "1m", "obstacle": "no-yaku" }));
    assert_eq!(stage.clone().play("2:4m").json(0)["denied"]["obstacle"], "temporary-furiten");
}

#[test]
fn an_open_hand_of_simples_wins_only_with_open_tanyao() {
    let stacked = setup(["8s", "56m234567p2288s1z", "7m", ""], "");
    let script = "0:8s 1:pon-8s8s - 1:1z 2:7m";
    assert_eq!(stacked.play(script).choices(1), "ron pass");
    let options = Options { open_tanyao: false, ..stacked.options };
    assert_eq!(Setup { options, ..stacked }.play(script).json(1)["denied"]["obstacle"], "no-yaku");
}

#[test]
fn the_view_gives_each_discard_its_waits_with_unseen_counts_yaku_and_furiten() {
    let stacked = Setup { indicators: "2m", ..setup([BARE, "", "", ""], "4m") };
    let discards = stacked.deal().json(0)["discards"].clone();
    let waits = json!([
        { "tile": "2m", "unseen": 3, "yaku": "always" },
        { "tile": "5m", "unseen": 4, "yaku": "always" },
    ]);
    assert_eq!((&discards[0]["waits"], &discards[0]["riichi"]), (&waits, &"riichi-1m".into()));
    assert_eq!(discards[2]["waits"], json!([{ "tile": "2m", "unseen": 3, "yaku": "tsumo" }]));
    assert_eq!((&discards[1]["waits"], &discards[1]["shanten"]), (&json!([]), &json!(1)));

    let complete = setup([READY, "", "", ""], "4m").deal().json(0);
    assert_eq!(complete["discards"][0]["furiten"], true);
    assert_eq!(discards[0]["furiten"], false);
}
