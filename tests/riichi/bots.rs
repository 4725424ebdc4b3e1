//! What `novice` and `casual` do in plain positions.

use qipai::riichi::Options;
use qipai::table::Level::{self, Casual, Novice};

use crate::choose;
use crate::stage::{Setup, Stage, setup};

fn choice(stage: &Stage, seat: u8, level: Level) -> String {
    choose(&stage.view(seat), level).to_string()
}

#[test]
fn both_take_the_wider_wait_declare_riichi_and_win() {
    for level in [Novice, Casual] {
        let stage = setup(["13m234567p78999s", "5m", "", ""], "4m").deal();
        assert_eq!(choice(&stage, 0, level), "riichi-1m");
        assert_eq!(choice(stage.clone().play("0:riichi-1m 1:5m"), 0, level), "ron");
    }
}

#[test]
fn only_casual_keeps_a_dora_at_some_cost_in_speed() {
    let stage = Setup { indicators: "1z", ..setup(["1346m2479p2589s2z", "", "", ""], "5s") }.deal();
    assert_eq!(choice(&stage, 0, Novice), "2z");
    assert_ne!(choice(&stage, 0, Casual), "2z");
}

#[test]
fn casual_calls_only_when_a_yaku_is_left() {
    let stacked = setup(["7z4z4m", "23m78p12389s4477z", "", ""], "");
    assert_eq!(choice(&stacked.play("0:7z"), 1, Casual), "pon-7z7z");
    assert_eq!(choice(&stacked.play("0:7z"), 1, Novice), "pass");
    assert_eq!(choice(&stacked.play("0:4z"), 1, Casual), "pass");
    assert_eq!(choice(&stacked.play("0:4m"), 1, Casual), "pass");

    let simples = setup(["4m", "23m340p22067s78p1z", "", ""], "");
    assert_eq!(choice(&simples.play("0:4m"), 1, Casual), "chi-2m3m");
    let options = Options { open_tanyao: false, ..simples.options };
    assert_eq!(choice(&Setup { options, ..simples }.play("0:4m"), 1, Casual), "pass");
}

#[test]
fn casual_folds_a_slow_hand_against_a_riichi_and_pushes_a_ready_one() {
    let against = |hand| setup(["56m234567p23488s", hand, "", ""], "6s1m").play("0:riichi-6s -");
    let slow = against("2479m1589p567s12z");
    assert_eq!(choice(&slow, 1, Casual), "6s");
    assert_ne!(choice(&slow, 1, Novice), "6s");
    assert_eq!(choice(&against("23m11178p567s66z5p"), 1, Casual), "riichi-5p");
}
