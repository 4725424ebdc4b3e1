//! Matches from written positions, and `choose` on them.

use qipai::riichi::{
    Length, Match, Meld, MeldType, OpenEngine, OpenGame, Options, Phase, Setup, Tiles, Wall, Wind,
    WrittenPosition, parse_tiles, shanten,
};
use qipai::table::{Bots, Budget, Game, Level, Options as _, Rng, SearchRunner, Seat, Seed, Table};
use serde_json::{Value, json};

use crate::positions::{alter_text, check_samples, play_out};
use crate::{call, choose, tiles};

/// Ready without its last tile.
const HAND: &str = "123m456p789s1122z7z";

fn start(position: &Value) -> Result<Value, String> {
    call("start", json!({ "seed": 1, "position": position }))
}

/// `fields` with [`HAND`], unless they have another.
fn with_hand(mut fields: Value) -> Value {
    fields.as_object_mut().unwrap().entry("hand").or_insert(json!(HAND));
    fields
}

/// What a seat sees at its draws in a hand between bots, less the others' melds and their kans'
/// indicators. Some rivers are cut short.
fn real_setups(seed: u128) -> Vec<Setup> {
    let first_dealer = Seat((seed % 4) as u8);
    let red_fives = !seed.is_multiple_of(3);
    let rules = Options { length: Length::Hand, red_fives, first_dealer, ..Options::default() };
    let (mut game, mut rng, mut setups) =
        (Match::new(rules, Seed(seed)), Rng::new(Seed(seed)), vec![]);
    while let Some(&seat) = game.to_act().first() {
        let view = game.view(seat);
        if let Phase::Drew { .. } = view.board.phase {
            let mut position = WrittenPosition::new(view.hand.resting().sorted());
            position.hand.extend(view.hand.drawn);
            position.melds = view.player().melds.clone();
            position.dora =
                view.board.indicators.iter().copied().take(1 + view.player().kans()).collect();
            position.dora.truncate(if rng.below(4) == 0 { 0 } else { 5 });
            position.seat = view.board.standing.wind_of(seat);
            position.round = *rng.pick(Wind::ALL).unwrap();
            for (other, player) in Seat::all(4).zip(&view.board.players) {
                let wind = view.board.standing.wind_of(other) as usize;

                let lying: Vec<_> = player.river.iter().filter(|it| !it.called).collect();
                position.riichi[wind] = lying.iter().position(|it| it.riichi);
                let is_cut = position.riichi[wind].is_none() && rng.below(6) == 0;
                position.rivers[wind] =
                    lying.iter().map(|it| it.tile).filter(|_| !is_cut).collect();
            }
            setups.push(Setup::at(rules, position).unwrap());
        }
        game.apply(seat, &choose(&view, Level::ALL[seed as usize % 2])).unwrap();
    }
    setups
}

/// Tiles at random, with lopsided rivers, up to four melds and three riichi, and any scores.
fn odd_position(rng: &mut Rng) -> WrittenPosition {
    let (mut pool, mut melds) = (Wall::sorted(true).0.to_vec(), Vec::new());
    for _ in 0..rng.below(8).saturating_sub(3) {
        let form = *rng.pick(&MeldType::ALL[1..]).unwrap();
        let at = 4 * rng.below(pool.len() as u32 / 4) as usize;
        let alike = pool.drain(at..at + 4).take(if form == MeldType::Pon { 3 } else { 4 });
        melds.push(Meld::new(form, alike.collect(), None).unwrap());
    }
    rng.shuffle(&mut pool);
    let mut position = WrittenPosition::new(pool.drain(..14 - 3 * melds.len()).collect());
    let mut room = 69 - melds.iter().filter(|meld| meld.is_kan()).count();
    position.melds = melds;
    [position.seat, position.round] = [(); 2].map(|()| *rng.pick(Wind::ALL).unwrap());
    position.scores = Some([(); 4].map(|()| *rng.pick(&[0, 900, 25_000, 200_000]).unwrap()));
    for &wind in Wind::ALL {
        let length = room.min(*rng.pick(&[0, 1, 9, 24, 24]).unwrap());
        room -= length;
        position.rivers[wind as usize] = pool.drain(..length).collect();
        let declares = length > 0 && wind != position.seat && rng.below(2) == 0;
        position.riichi[wind as usize] =
            declares.then(|| rng.below(length.min(16) as u32) as usize);
    }
    position
}

#[test]
fn a_hand_alone_is_the_dealers_first_turn() {
    let state = start(&json!({ "hand": "３２１m 456p 789s 東東南南 中" })).unwrap();
    assert!(
        state["record"].as_str().unwrap().contains("_position-123m456p789s11227z-seatE-roundE..")
    );
    let (view, board) = (&state["view"], &state["view"]["board"]);
    assert_eq!(
        [&state["seat"], &view["drawn"], &board["left"]],
        [&json!(0), &json!("7z"), &json!(69)]
    );
    assert_eq!(board["indicators"].as_array().unwrap().len(), 1);
    let played = call("play", json!({ "record": state["record"], "action": "riichi-7z" })).unwrap();
    assert_eq!(played["view"]["board"]["players"][0]["riichi"]["double"], true);
    assert_eq!(call("undo", json!({ "record": played["record"] })).unwrap(), state);
    let resigned = call("resign", json!({ "record": state["record"] })).unwrap();
    assert_eq!(resigned["outcome"]["resigned"], 0);
    let error = call("log", json!({ "record": state["record"] })).unwrap_err();
    assert!(error.contains("started at a written position"), "{error}");
    assert!(start(&json!({ "hand": "5555m456p789s1122z" })).is_ok());
}

#[test]
fn everything_written_is_on_the_table() {
    let position = json!({
        "hand": "23m789s11z4m", "melds": [{ "type": "chi", "tiles": "604p" }, { "type": "ankan", "tiles": "5555z" }],
        "dora": "3m9p", "seat": "W", "round": "S", "scores": [31000, 18000, 20000, 30000],
        "rivers": ["19m2z", "4z8p8p", "7z"], "riichi": [{ "seat": "S", "discard": 2 }],
    });
    let state =
        call("start", json!({ "position": position, "rules": { "firstDealer": 3 } })).unwrap();
    assert_eq!([&state["people"], &state["toAct"]], [&json!([1]); 2]);
    assert!(state["legal"].as_array().unwrap().contains(&json!("4m")));
    let board = &state["view"]["board"];
    let scores = [18000, 20000, 30000, 31000];
    let standing =
        json!({ "wind": "S", "number": 1, "dealer": 3, "honba": 0, "sticks": 1, "scores": scores });
    assert_eq!([&board["standing"], &board["dora"]], [&standing, &json!(["4m", "1p"])]);
    assert_eq!(board["left"], 70 - 7 - 1 - 1);
    let [south, west] = [0, 1].map(|seat| &board["players"][seat]);
    assert_eq!(south["riichi"], json!({ "double": false, "paid": true, "ippatsu": false }));
    assert_eq!([&south["river"][1]["riichi"], &south["river"][2]["drawn"]], [true, true]);
    assert_eq!([&west["concealed"], &west["melds"][0]["from"]], [8, 0]);
}

#[test]
fn riichi_may_be_written_in_several_ways() {
    let record = |riichi| {
        let position = json!({ "seat": 2, "rivers": ["9m", "19p"], "riichi": riichi });
        start(&with_hand(position)).unwrap()["record"].clone()
    };
    let plain = record(json!(["S"]));
    assert!(plain.as_str().unwrap().contains("-seatW-roundE-riverE9m-riverS19p-riichiS2."));
    for other in
        [json!("s"), json!([1]), json!([false, true, false, false]), json!([{ "seat": 1 }])]
    {
        assert_eq!(record(other), plain);
    }
    assert_ne!(record(json!([{ "seat": "S", "discard": 1 }])), plain);
    assert_eq!(record(json!([])), record(json!(null)));
}

#[test]
fn a_win_counts_only_the_luck_that_is_written() {
    let yaku = |position: Value| {
        let record = start(&position).unwrap()["record"].clone();
        let state = call("play", json!({ "record": record, "action": "tsumo" })).unwrap();
        state["events"][0]["settlement"]["wins"][0]["score"]["yaku"].to_string()
    };
    let hand = "123m456p789s11222z";
    assert!(yaku(json!({ "hand": hand })).contains("tenhou"));
    assert!(!yaku(json!({ "hand": hand, "rivers": ["", "19m"] })).contains("tenhou"));
    assert!(yaku(json!({ "hand": hand, "rivers": ["19m"], "riichi": ["E"] })).contains("ippatsu"));
    let after_kan = |dora| {
        let melds = [json!({ "type": "daiminkan", "tiles": "5555z" })];
        yaku(json!({ "hand": "456p789s11222z", "melds": melds, "dora": dora }))
    };
    assert!(after_kan("1m").contains("rinshan") && !after_kan("12m").contains("rinshan"));
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let (pon, kan) =
        (json!({ "type": "pon", "tiles": "555z" }), json!({ "type": "ankan", "tiles": "5555z" }));
    let short = "456p789s1122z7z";
    let full =
        ["111222333444555666m", "111222333444555666s", "111222333777888999p", "777888999m777888s"];
    for (fields, cause) in [
        (
            json!({ "hand": "123m456p789s1122z" }),
            "needs 14 tiles (14, less 3 for each meld), and has 13",
        ),
        (json!({ "hand": "" }), "and has 0"),
        (json!({ "melds": [pon] }), "needs 11 tiles"),
        (json!({ "melds": [pon, pon, pon, pon, pon] }), "at most 4 melds"),
        (
            json!({ "hand": short, "melds": [{ "type": "chi", "tiles": "135m" }] }),
            "cannot be melded as chi",
        ),
        (json!({ "dora": "1z", "rivers": ["11z"] }), "more than four of 1z"),
        (json!({ "rivers": ["0m", "0m"] }), "more than one red five"),
        (json!({ "dora": "12m" }), "one for each kan, which makes 1, and has 2"),
        (
            json!({ "hand": short, "melds": [kan], "dora": "1m" }),
            "one for each kan, which makes 2, and has 1",
        ),
        (json!({ "seat": 4 }), "seat: expected a whole number from 0 to 3"),
        (json!({ "scores": [25000, 25000] }), "one for each of the 4 seats, found 2"),
        (json!({ "scores": [-100, 25000, 25000, 50100] }), "and -100 is not"),
        (json!({ "rivers": ["", "", "", "", ""] }), "found 5"),
        (
            json!({ "rivers": [format!("{}{}", full[0], full[1])] }),
            "a river has at most 24, and E's has 36",
        ),
        (
            json!({ "rivers": [full[0], full[1], full[2], "777888999m777888s3z"] }),
            "the wall allows 69",
        ),
        (json!({ "rivers": full, "riichi": ["S"] }), "S declared riichi with fewer than 4 tiles"),
        (json!({ "riichi": ["S"] }), "S is in riichi, so its river must hold the discard"),
        (json!({ "rivers": ["19m"], "riichi": [{ "seat": 0, "discard": 3 }] }), "with discard 3"),
        (json!({ "rivers": ["9m"], "riichi": ["E", 0] }), "E is named twice"),
        (
            json!({ "hand": short, "melds": [pon], "rivers": ["9m"], "riichi": ["E"] }),
            "closed hand",
        ),
        (
            json!({ "hand": "7z123m456p789s1122z", "rivers": ["9m"], "riichi": ["E"] }),
            "must be ready",
        ),
        (json!({ "rivers": ["9m", "9m", "9m", "9m"], "riichi": [0, 1, 2, 3] }), "four riichi"),
        (json!({ "rivers": ["4z", "4z", "4z", "4z"] }), "four first discards of one wind"),
        (json!({ "wall": "1m" }), "unknown field"),
    ] {
        let argument = json!({ "position": with_hand(fields) });
        for function in ["start", "choose"] {
            let error = call(function, &argument).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
    let position = with_hand(json!({ "dora": "0s" }));
    let error = call("start", json!({ "position": position, "rules": { "redFives": false } }));
    assert!(error.unwrap_err().contains("0s is a red five, and these rules have none"));
    let error = call("choose", json!({ "position": position, "events": [] }));
    assert!(error.unwrap_err().contains("or \"events\", not both"));
}

#[test]
fn choose_reads_a_position_and_sees_nothing_else() {
    for level in Level::ALL {
        let choice = |position: &Value, seed| {
            let argument = json!({ "position": position, "level": level, "seed": seed, "work": 2000, "top": 2 });
            call("choose", argument).unwrap()
        };
        let ready = choice(&with_hand(json!({})), 1);
        assert_eq!([&ready["action"], &ready["mjai"]["type"]], ["riichi-7z", "reach"]);
        if *level >= Level::Strong {
            // Nothing is dealt, not even an indicator, so the seed has nothing to change.
            assert_eq!(choice(&with_hand(json!({})), 2), ready);
        }
        if *level >= Level::Casual {
            let rivers = ["19m9p1s3z", "4z9s1p7z5p", "9m1z2z9p", "1m3z6z1s"];
            let threatened = json!({ "hand": "2468m2458p2468s56z", "seat": "W", "rivers": rivers, "riichi": ["S"] });
            let choice = choice(&threatened, 1);
            let is_safe = |it: &&Value| it["action"] == "5p";
            let safe = choice["candidates"].as_array().unwrap().iter().find(is_safe).unwrap();
            assert!(["5p", "6z"].contains(&choice["action"].as_str().unwrap()), "{choice}");
            assert_eq!(choice["candidates"][0]["reasons"]["folding"], true, "{level}");
            assert!(safe["reasons"]["forecast"]["dealIn"].as_f64().is_none_or(|risk| risk < 0.005));
        }
    }
}

#[test]
fn the_deal_is_a_whole_set_and_gives_each_riichi_a_ready_hand() {
    let (mut declared, mut furiten) = (0, 0);
    for (setup, seed) in (0..40).flat_map(real_setups).zip(0..) {
        let (game, written) =
            (OpenGame::new(setup.clone(), Seed(seed)), setup.written_view().unwrap());
        let (round, board) = (game.round(), game.round().board());
        assert_eq!(Tiles::of(&round.wall().0), Tiles::of(&Wall::sorted(setup.rules().red_fives).0));
        let seen = game.view(board.turn);
        assert_eq!((seen.hand, &seen.legal), (written.hand, &written.legal));
        assert_eq!((&board.players, board.left), (&written.board.players, written.board.left));

        let mut all = board.seen_with(tiles(""));
        for seat in Seat::all(4) {
            let (hand, player) = (round.hand(seat), &board.players[seat]);
            assert_eq!(hand.tiles.len(), usize::from(player.concealed));
            all = all.plus(&hand.tiles.sorted()).unwrap();
            if player.riichi.is_some() && seat != board.turn {
                assert_eq!(shanten(&hand.tiles), Ok(0));
                declared += 1;
                furiten += usize::from(hand.missed || hand.waits.meets(player.discarded()));
            }
        }
        let wall = &round.wall().0;
        let next = Wall::DRAWS.end - board.kans() - usize::from(board.left);
        let face_down = [
            &wall[next..Wall::DRAWS.end],
            &wall[Wall::REPLACEMENTS][board.kans()..],
            &wall[Wall::INDICATORS.start + board.indicators.len()..],
        ];
        assert_eq!(all.plus(&face_down.concat()).unwrap().len(), Wall::SIZE);
    }
    assert!(declared > 300, "{declared}");
    assert_eq!(furiten, 0);
}

/// The expected tiles follow from the steps in `docs/riichi.md`, with CPython's `random`.
#[test]
fn the_deal_never_changes() {
    let text = "234m406p789s12z-ankan5555z-seatW-roundE-riverE19m2z6s-riverS4z88p2s-riichiS2-riverW7z9m1p-riverN33z1s-riichiN3";
    let setup = Setup::default().with_position_text(text).unwrap();
    let game = OpenGame::new(setup, Seed(5));
    let (round, list) = (game.round(), |text| parse_tiles(text).unwrap());
    let hands = [0, 1, 3].map(|seat| round.hand(Seat(seat)).tiles);
    assert_eq!(hands, ["568m589p14467s46z", "06789m345678p22s", "22445p55s114466z"].map(tiles));
    assert_eq!(round.wall().0[Wall::DRAWS][15..19], list("1p3m9s6m"));
    assert_eq!(round.board().indicators, list("7m2z"));
}

#[test]
fn every_level_plays_real_positions_to_the_end() {
    let (bots, mut rng) = (OpenEngine::default(), Rng::new(Seed(1)));
    for seed in 100..160 {
        let (level, setups) = (Level::ALL[seed as usize / 2 % 4], real_setups(seed));
        for setup in [rng.pick(&setups), setups.last()] {
            let table = play_out(&bots, Table::new(setup.unwrap().clone(), Seed(seed)), level, 100);
            assert_eq!(table.game().outcome().unwrap().scores.iter().sum::<i32>(), 100_000);
        }
    }
}

#[test]
fn every_level_plays_odd_positions_to_the_end() {
    let (bots, mut rng) = (OpenEngine::default(), Rng::new(Seed(3)));
    let rules = Options { length: Length::Hand, ..Options::default() };
    for (seed, &level) in (0..260).zip(Level::ALL.iter().cycle()) {
        let setup = Setup::at(rules, odd_position(&mut rng)).unwrap();
        let view = setup.written_view().unwrap();
        let search = bots.start(&view, level, Seed(seed)).unwrap();
        assert!(view.legal.contains(&SearchRunner::new(search, Budget::Work(100)).finish().action));
        play_out(&bots, Table::new(setup, Seed(seed)), level, 100);
    }
}

#[test]
fn no_river_is_no_nagashi_mangan() {
    let rivers = [
        "",
        "222333444555666777888m345s",
        "222333444555666777888p678s",
        "111999m111999p111999s333z",
    ];
    let state =
        start(&json!({ "hand": "222345678s11224z", "seat": "S", "rivers": rivers })).unwrap();
    assert_eq!(state["view"]["board"]["left"], 0);
    let state = call("play", json!({ "record": state["record"], "action": "4z" })).unwrap();
    let settlement = &state["events"][1]["settlement"];
    assert_eq!(settlement["deltas"], json!([-4000, -2000, -2000, 8000]), "{state}");
}

#[test]
fn the_match_goes_on_under_its_length() {
    let bots = OpenEngine::default();
    for (&level, &round) in Level::ALL.iter().zip(Wind::ALL) {
        let mut position = real_setups(7).pop().unwrap().position().unwrap().clone();
        position.round = round;
        let setup = Setup::at(Options::default(), position).unwrap();
        let table = play_out(&bots, Table::new(setup, Seed(1)), level, 50);
        let standing = table.game().round().board().standing;
        let is_bust = table.game().outcome().unwrap().scores.iter().any(|&score| score < 0);
        assert!(
            is_bust || round > Wind::South || (standing.wind, standing.number) >= (Wind::South, 4)
        );
    }
}

#[test]
fn altered_text_is_refused_or_is_another_position() {
    let mut rng = Rng::new(Seed(2));
    let setups = (200..206).flat_map(real_setups);
    let read: Vec<_> = setups.map(|setup| alter_text::<OpenGame>(&setup, 20, &mut rng)).collect();
    assert!((read.len()..15 * read.len()).contains(&read.iter().sum()));
}

#[test]
fn stored_records_replay_to_the_same_end() {
    check_samples(include_str!("positions-1.json"), call);
}
