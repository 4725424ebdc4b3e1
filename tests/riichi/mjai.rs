//! The mjai bot, and the replay of logs that are right, untidy or wrong.

use qipai::riichi::Options;
use qipai::riichi::mjai::{Bot, Message};
use qipai::table::{Budget, Level, Rng, Seat, Seed};
use serde_json::{Value, json};

use crate::stage::setup;
use crate::whole_games::play;
use crate::{log_of, replay};

/// Line 3 is a riichi, 7 a discard that seat 2 calls, and 10 the win.
fn short_log() -> Vec<String> {
    let stacked = setup(["56m234567p23488s", "7z", "77z7m", ""], "1z9m");
    log_of(&stacked.play("0:riichi-1z 1:7z 2:pon-7z7z - 2:7m 0:ron -").events)
}

fn replay_edited(line: usize, from: &str, to: &str) -> String {
    let mut log = short_log();
    assert!(log[line - 1].contains(from), "{}", log[line - 1]);
    log[line - 1] = log[line - 1].replacen(from, to, 1);
    replay(Options::default(), &log).unwrap_err()
}

#[test]
fn a_wrong_line_is_named_with_its_cause() {
    for (line, from, to, cause) in [
        (1, "\"5m\",\"6m\"", "\"5mr\",\"5mr\"", "more than one red five"),
        (1, "\"5m\",", "", "expected 13 tiles, found 12"),
        (1, "\"5m\"", "\"?\"", "hidden"),
        (2, "\"E\"", "\"9z\"", "\"9z\" is not a tile"),
        (4, "\"E\"", "\"5m\"", "needs a hand that is ready"),
        (5, "reach_accepted", "rich", "\"rich\" is not a type"),
        (6, "\"actor\":1", "\"actor\":2", "expected a draw by seat 1"),
        (6, "\"actor\":1", "\"actor\":4", "actor: expected a whole number from 0 to 3"),
        (7, "false", "true", "not just drawn"),
        (7, "}", "", "is not JSON"),
        (8, "\"actor\":2", "\"actor\":3", "seat 3 cannot play pon-7z7z"),
        (9, "\"actor\":2", "\"actor\":1", "cannot be done at this moment"),
        (10, "\"deltas\":[", "\"deltas\":[1", "the payments differ"),
        (10, "[\"W\"]", "[]", "needs ura_markers"),
        (10, "\"actor\":0", "\"actor\":3", "does not complete the hand"),
    ] {
        let error = replay_edited(line, from, to);
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_ron_in_furiten_is_refused_though_no_claim_was_open() {
    let mut log =
        log_of(&setup(["56m234567p23488s", "", "7m", ""], "4m1z1z").play(". . 2:7m").events);
    log.truncate(7);
    log.push(json!({ "type": "hora", "actor": 0, "target": 2 }).to_string());
    let error = replay(Options::default(), &log).unwrap_err();
    assert!(error.starts_with("line 8: ") && error.contains("furiten"), "{error}");
}

#[test]
fn a_log_must_be_whole_and_its_rounds_must_follow_one_another() {
    let error = |log: &[String]| replay(Options::default(), log).unwrap_err();
    let log = short_log();
    assert_eq!(error(&[]), "line 1: the log has no round");
    assert_eq!(error(&log[..7]), "line 7: the round stops before it is over");
    assert!(error(&log[1..]).starts_with("line 1: no round is on"));
    assert!(error(&[&log[..], &log[..]].concat()).starts_with("line 12: the rules lead to"));

    let long = log_of(&play(2, |_, _| {}).1);
    let third = long.iter().enumerate().filter(|(_, it)| it.contains("start_kyoku")).nth(2);
    assert!(error(&long[..third.unwrap().0]).ends_with("the game stops before it is over"));
}

#[test]
fn untidy_logs_replay_like_clean_ones() {
    let untidy = |line: &String| {
        [format!("\u{feff} {}\r", line.replacen('{', r#"{"x":[1],"#, 1)), "\r".into()]
    };
    let log: Vec<_> = short_log().iter().flat_map(untidy).collect();
    assert_eq!(
        replay(Options::default(), &log),
        Ok(replay(Options::default(), &short_log()).unwrap())
    );
}

fn bot(seat: u8) -> Bot {
    Bot::new(Seat(seat), Options::default(), Level::Casual, Budget::Work(1), Seed(1))
}

fn answer(bot: &mut Bot, line: &str) -> Result<Value, String> {
    let reply = Message::read_all(line).and_then(|messages| bot.answer(&messages));
    reply.map(|reply| serde_json::to_value(reply).unwrap()).map_err(|error| error.to_string())
}

#[test]
fn the_bot_answers_riichi_in_two_replies_and_otherwise_only_when_it_may_act() {
    let mut bot = bot(0);
    let replies: Vec<_> = short_log().iter().map(|line| answer(&mut bot, line).unwrap()).collect();
    assert_eq!(replies[1], json!({ "type": "reach", "actor": 0 }));
    assert_eq!(replies[2], json!({ "type": "dahai", "actor": 0, "pai": "E", "tsumogiri": true }));
    assert_eq!(replies[8], json!({ "type": "hora", "actor": 0, "target": 2, "pai": "7m" }));
    assert_eq!(replies.iter().filter(|reply| reply["type"] != "none").count(), 3);
}

#[test]
fn the_bot_answers_the_last_of_an_array_and_forgets_a_refused_line() {
    let (mut bot, log) = (bot(0), short_log());
    let bad = format!("[{},{}]", log[..8].join(","), log[1]);
    assert_eq!(answer(&mut bot, &bad), Err("the draw is out of turn".into()));
    assert_eq!(answer(&mut bot, &format!("[{}]", log[..9].join(","))).unwrap()["type"], "hora");
}

#[test]
fn altered_logs_never_panic_the_replay_or_the_bot() {
    let (mut rng, mut refused) = (Rng::new(Seed(1)), 0);
    for seed in 0..20 {
        let whole = log_of(&play(seed, |_, _| {}).1);
        let round = &whole[..=whole.iter().position(|line| line.contains("end_kyoku")).unwrap()];
        for _ in 0..40 {
            let mut log = round.to_vec();
            let [at, other] = [(); 2].map(|()| rng.below(log.len() as u32) as usize);
            match rng.below(4) {
                0 => drop(log.remove(at)),
                1 => log.insert(at, rng.pick(&whole).unwrap().clone()),
                2 => log.swap(at, other),
                _ => {
                    let [from, to] = [(); 2].map(|()| rng.below(10).to_string());
                    log[at] = log[at].replace(&from, &to);
                }
            }
            refused += u32::from(replay(Options::default(), &log).is_err());
            let mut bot = bot(rng.below(4) as u8);
            log.iter().for_each(|line| drop(answer(&mut bot, line)));
        }
    }
    assert!(refused > 500, "{refused}");
}
