//! Chi, pon and the three kans.

use qipai::riichi::{Draw, Refusal};
use qipai::table::Seat;

use crate::stage::{Setup, setup};

#[test]
fn every_way_to_call_is_offered_once_with_and_without_the_red_five() {
    let stage = setup(["4m", "235046m19p19s127z", "", ""], "9p").play("0:4m");
    assert_eq!(stage.choices(1), "chi-2m3m chi-3m5m chi-3m0m chi-5m6m chi-0m6m pass");
    let stage = setup(["5p", "", "550p19m19s124567z", ""], "9p").play("0:5p");
    assert_eq!(stage.choices(2), "kan pon-5p5p pon-5p0p pass");
}

#[test]
fn chi_is_only_from_the_left_and_only_for_a_run() {
    let stage = setup(["4m", "23m89m19p19s12567z", "56m19p19s1245677z", ""], "2p").play("0:4m");
    assert_eq!(stage.refusal("2:chi-5m6m"), Refusal::NotFromLeft);
    assert_eq!(stage.refusal("1:chi-8m9m"), Refusal::NoSet);
    assert_eq!(stage.refusal("1:pon-2m3m"), Refusal::NoSet);
    assert_eq!(stage.refusal("1:chi-5m6m"), Refusal::NotHeld);
    assert_eq!(stage.refusal("0:pass"), Refusal::NotNow);
}

#[test]
fn ron_beats_pon_and_pon_beats_chi_whoever_speaks_first() {
    let hands = ["4m", "23m19p19s1245677z", "44m19p19s1245566z", "56m234567p23488s"];
    let offered = setup(hands, "9m").play("0:4m");
    for script in ["1:chi-2m3m 2:pon-4m4m 3:pass", "3:pass 2:pon-4m4m 1:chi-2m3m"] {
        assert_eq!(offered.clone().play(script).round.board().turn, Seat(2));
    }
    let mut stage = offered.clone();
    assert_eq!(stage.play("2:pon-4m4m 1:chi-2m3m 3:ron").settlement().wins[0].seat, Seat(3));
}

#[test]
fn a_call_may_not_be_swapped_at_either_end() {
    let stage = setup(["4m", "45679m19p19s1257z", "", ""], "9p").play("0:4m 1:chi-5m6m -");
    assert_eq!(stage.refusal("1:4m"), Refusal::SwapCall);
    assert_eq!(stage.refusal("1:7m"), Refusal::SwapCall);
    assert_eq!(stage.round.legal(Seat(1)).len(), 9);
    assert_eq!(stage.json(1)["discards"][0]["refusal"]["code"], "swap-call");
}

#[test]
fn a_call_that_would_leave_only_swaps_is_not_offered() {
    let hands = ["125z4m", "112255z4567m9p99s", "", ""];
    let script = "0:1z 1:pon-1z1z - 1:9p . . 0:2z 1:pon-2z2z - 1:9s . . 0:5z 1:pon-5z5z - 1:9s . .";
    let stage = setup(hands, "").play(&format!("{script} 0:4m"));
    assert_eq!(stage.choices(1), "ron pass");
    assert_eq!(stage.json(1)["hand"], serde_json::json!(["4m", "5m", "6m", "7m"]));
}

#[test]
fn a_concealed_kan_shows_its_dora_at_once_and_shortens_the_wall() {
    let stage = Setup { replacements: "7z", ..setup(["1111m", "", "", ""], "") }.play("0:kan-1m");
    assert_eq!(stage.last_lines(3), "ankan dora tsumo");
    assert_eq!((&stage.json(0)["drawn"], stage.round.board().left), (&"7z".into(), 68));
}

#[test]
fn an_open_kan_shows_its_dora_with_the_discard_and_not_for_a_win_on_the_replacement() {
    let hands = ["1m", "111m234567p2349s", "", ""];
    let stage = Setup { replacements: "9s", ..setup(hands, "") }.play("0:1m 1:kan -");
    assert_eq!(stage.clone().play("1:2p").round.board().indicators.len(), 2);
    let mut stage = stage;
    assert_eq!(stage.play("1:tsumo").yaku(), "rinshan-kaihou");
    assert_eq!(stage.settlement().board.indicators.len(), 1);
}

#[test]
fn a_second_kan_shows_the_dora_that_was_waiting() {
    let stage = setup(["1m", "111m2222p", "", ""], "").play("0:1m 1:kan 1:kan-2p");
    assert_eq!(stage.last_lines(6), "daiminkan tsumo ankan dora dora tsumo");
}

#[test]
fn an_added_kan_can_be_robbed_in_time_for_ippatsu() {
    let hands = ["4m", "", "44m9p", "56m234567p23488s"];
    let script = "0:4m 2:pon-4m4m - 2:9p 3:riichi-1z . . 2:kan-4m";
    // Seat 3 lets the first 4m go by, but that was before its riichi.
    let mut stage = setup(hands, "1z1z2z2z4m").play(script);
    assert_eq!(stage.play("3:ron").yaku(), "riichi ippatsu chankan pinfu tanyao");
    assert_eq!(stage.settlement().board.indicators.len(), 1);
}

#[test]
fn a_concealed_kan_cannot_be_robbed_even_by_thirteen_orphans() {
    let stage = setup(["1111m", "99m19p19s1234567z", "", ""], "").play("0:kan-1m");
    assert_eq!(stage.choices(1), "");
}

#[test]
fn four_kans_by_two_seats_abort_after_the_discard_and_allow_no_call() {
    let hands = ["111122223333m", "4444m9p", "99p", ""];
    let script = "0:kan-1m 0:kan-2m 0:kan-3m . 1:kan-4m 1:9p";
    assert_eq!(setup(hands, "").play(script).settlement().draw, Some(Draw::FourKans));
}

#[test]
fn four_kans_by_one_seat_go_on_and_allow_no_fifth() {
    let stacked = Setup { replacements: "44m", ..setup(["1111222233334m", "7777p", "", ""], "4m") };
    let stage = stacked.play("0:kan-1m 0:kan-2m 0:kan-3m 0:kan-4m . -");
    assert_eq!(stage.refusal("1:kan-7p"), Refusal::FifthKan);
}

#[test]
fn the_last_tile_allows_no_kan_and_the_last_discard_no_call() {
    let stacked = Setup { last_draws: "9p", ..setup(["", "1111m", "99p", ""], "") };
    let mut stage = stacked.deal();
    assert_eq!(stage.run_down_to(0).refusal("1:kan-1m"), Refusal::TooLate);
    assert_eq!(stage.play("1:9p").settlement().draw, Some(Draw::Exhaustive));
}
