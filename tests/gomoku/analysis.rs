//! What the analysis board asks of the engine: whole lines, and a search that goes on.

use qipai::gomoku::ai::Request;
use qipai::gomoku::{Engine, Rule, Size};
use qipai::table::api::JsonApi;
use qipai::table::{Level, Progress, Rng, Seed};
use serde_json::{Value, json};

use crate::{call, crowd};

#[test]
fn a_line_is_whole_whenever_the_search_is_stopped() {
    let (engine, mut rng) = (Engine::default(), Rng::new(Seed(15)));
    let (mut open, mut short, mut proved, mut unfinished) = (0, 0, 0, 0);
    for number in 0..45 {
        let position = crowd(Rule::ALL[number % 3], Size::default(), 4 + number / 4, 3, &mut rng);
        let mut search = engine.analyse(&position, Request::new(Level::Master, Seed(1))).unwrap();
        for _ in 0..40 {
            let progress = search.step(500);
            let analysis = search.best();
            let (best, mut end) = (&analysis.moves[0].reasons, position.clone());
            assert!(best.line.iter().all(|&point| end.play(point).is_ok()), "{:?}", end.moves());
            assert!(best.line.len() >= analysis.depth.min(3) as usize || end.winner().is_some());
            if best.win_in.is_some() {
                proved += 1;
                unfinished += usize::from(end.winner() != Some(position.turn().into()));
            } else if end.winner().is_none() {
                open += 1;
                short += usize::from(best.line.len() < analysis.depth as usize);
            }
            if progress == Progress::Finished {
                break;
            }
        }
    }
    assert!(open > 500 && short * 50 < open, "{short} of {open} are shorter than the depth");
    assert!(proved > 10 && unfinished == 0, "{unfinished} of {proved} wins end in no five");
}

fn new_api() -> Box<dyn JsonApi> {
    qipai::json_apis().into_iter().find(|api| api.game() == "gomoku").unwrap()
}

fn answer(api: &dyn JsonApi, function: &str, argument: Value) -> Value {
    serde_json::from_str(&api.call(function, &argument.to_string()).unwrap()).unwrap()
}

#[test]
fn only_the_master_with_memory_starts_from_what_analyse_found() {
    let api = new_api();
    let found = answer(&*api, "analyse", json!({"moves": "d4e5g3c6", "work": 200_000}));
    let moves = format!("d4e5g3c6{}", found["candidates"][0]["action"].as_str().unwrap());
    let choose = |api: &dyn JsonApi, skill, rule, memory| {
        let argument = json!({
            "moves": moves, "rule": rule, "skill": skill, "memory": memory, "seed": 1, "work": 2000
        });
        answer(api, "choose", argument)
    };
    for (skill, rule, memory) in
        [(13, "freestyle", false), (12, "freestyle", true), (13, "renju", true)]
    {
        assert_eq!(choose(&*api, skill, rule, memory), choose(&*new_api(), skill, rule, false));
    }
    let depth = |memory| choose(&*api, 13, "freestyle", memory)["depth"].as_u64().unwrap();
    assert!(depth(true) >= depth(false) + 2);
}

#[test]
fn analyse_goes_on_with_one_position_and_starts_anew_with_another() {
    let analyse = |api: &dyn JsonApi, moves, work| {
        answer(api, "analyse", json!({"moves": moves, "top": 8, "work": work}))
    };
    let api = new_api();
    let first = analyse(&*api, "h8i9k7g6", 10_000);
    let second = analyse(&*api, "H8 I9 K7 G6", 20_000);
    assert_eq!(second, analyse(&*new_api(), "h8i9k7g6", 30_000));
    assert!(second["depth"].as_u64() > first["depth"].as_u64());
    assert_eq!(second["candidates"].as_array().unwrap().len(), 8);
    assert_eq!(analyse(&*api, "h8i9", 700)["nodes"], 700);

    let forced = analyse(&*api, "c2d2k9e2m12f2a14g2", 20_000);
    assert_eq!((&forced["nodes"], &forced["finished"]), (&json!(20_000), &json!(false)));
    let won = analyse(&*api, "h8i9k7g6j6i5", 300_000);
    let value = |rank: usize| won["candidates"][rank]["value"].as_f64().unwrap();
    assert!(value(0) == 1.0 && value(7) < 1.0 && won["finished"] == false, "{won}");
    assert_eq!(analyse(&*api, "h8a1h9a3h10a5", 20_000)["finished"], true);
}

#[test]
fn status_judges_stones_that_were_set_up() {
    let status = |black, rule| call("status", json!({"black": black, "white": "a1", "rule": rule}));
    let five = json!({"winner": "black", "line": ["c3", "d3", "e3", "f3", "g3"]});
    assert_eq!(status("o9 e3 c3 d3 f3 g3", "renju"), Ok(five));
    assert_eq!(status("c3d3e3f3g3h3", "standard"), Ok(json!({"winner": null, "line": []})));
    assert!(status("a1", "renju").unwrap_err().contains("taken"));
}

#[test]
fn points_reads_a_list_as_it_is_typed() {
    let listed = call("points", "1. Ｈ８ – i9; 2. h10");
    assert_eq!(listed, Ok(json!({"points": ["h8", "i9", "h10"]})));
}
