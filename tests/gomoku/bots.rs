//! The searching levels. Budgets are in nodes, so nothing here depends on the clock.

use std::collections::BTreeSet;

use qipai::gomoku::ai::{Analysis, Request};
use qipai::gomoku::{Colour, Engine, Position, Rule, Size};
use qipai::table::{Budget, Level, Progress, Rng, SearchRunner, Seed};
use serde_json::json;

use crate::{any_size, call, crowd, point, position};

const SEARCHING: [Level; 3] = [Level::Casual, Level::Strong, Level::Master];
const QUIET: &str = "h8 i9 k7 g6 j6 i5";

fn think(engine: &Engine, position: &Position, request: Request, work: u64) -> Analysis {
    SearchRunner::new(engine.analyse(position, request).unwrap(), Budget::Work(work)).finish()
}

#[test]
fn every_move_and_line_is_legal_whatever_the_position_and_budget() {
    let (engine, mut rng) = (Engine::default(), Rng::new(Seed(10)));
    for number in 0..400 {
        let (size, stones) =
            (any_size(&mut rng), [0, 1, 5, 20, 45, 80, 400][rng.below(7) as usize]);
        let position =
            crowd(Rule::ALL[number % 3], size, stones, 3 + (stones / 25) as u8, &mut rng);
        let level = *rng.pick(Level::ALL).unwrap();
        let request = Request { top: 1 + rng.below(3) as usize, ..Request::new(level, Seed(1)) };
        let work = [1, 30, 1500][rng.below(3) as usize];
        let analysis = think(&engine, &position, request, work);
        assert!(analysis.nodes <= work);
        for ranked in analysis.moves {
            assert_eq!(ranked.reasons.line[0], ranked.point);
            let mut end = position.clone();
            assert!(
                ranked.reasons.line.iter().all(|&at| end.play(at).is_ok()),
                "{:?}",
                end.moves()
            );
        }
    }
}

#[test]
fn the_answer_does_not_depend_on_how_the_work_is_cut_into_steps() {
    let (engine, position) = (Engine::default(), position(Rule::Renju, QUIET));
    let request = Request { top: 2, ..Request::new(Level::Master, Seed(1)) };
    let mut search = engine.analyse(&position, request.clone()).unwrap();
    for _ in 0..1000 {
        assert_eq!(search.step(7), Progress::Worked(7));
    }
    assert_eq!(search.best(), think(&engine, &position, request, 7000));
}

#[test]
fn a_forced_move_takes_next_to_no_search() {
    let engine = Engine::default();
    for (why, moves, wanted) in [
        ("five", "a1 h8 a2 i8 a3 j8 a4 k8", "a5"),
        ("a block", "c2 d2 k9 e2 m12 f2 a14 g2", "h2"),
        ("a block in a lost game", "c4 d4 m13 e4 m10 f4 a15 g4 o1 h9 k1 i9 o15 j9", "h4"),
        ("a four and a three", "e8 d8 f8 a1 g8 a15 h6 o1 h7 o15", "h8"),
    ] {
        let request = Request::new(Level::Master, Seed(1));
        let analysis = think(&engine, &position(Rule::Renju, moves), request, 1_000_000);
        assert_eq!(analysis.moves[0].point, point(wanted), "{why}");
        assert!(analysis.nodes <= 8000, "{why}: {} nodes", analysis.nodes);
    }
}

#[test]
fn no_level_blocks_on_a_forbidden_point() {
    let (engine, lost) =
        (Engine::default(), position(Rule::Renju, "f8 d4 g8 e5 h9 f6 h10 o1 c3 g7"));
    for level in SEARCHING {
        let best = &think(&engine, &lost, Request::new(level, Seed(1)), 1000).moves[0];
        assert_eq!((lost.check(best.point), best.reasons.loss_in), (Ok(()), Some(1)));
    }
}

#[test]
fn openings_vary_with_the_seed() {
    let engine = Engine::default();
    for level in SEARCHING {
        let opening = |seed| {
            let mut position = Position::new(Rule::Renju, Size::default());
            for _ in 0..4 {
                let best =
                    think(&engine, &position, Request::new(level, Seed(seed)), 3000).moves[0].point;
                position.play(best).unwrap();
            }
            position.moves().to_vec()
        };
        assert_eq!(opening(1), opening(1));
        assert!((0..10).map(opening).collect::<BTreeSet<_>>().len() >= 6, "{level}");
    }
}

#[test]
fn each_level_wins_whole_games_against_the_novice() {
    let engine = Engine::default();
    for (number, level) in SEARCHING.into_iter().cycle().take(9).enumerate() {
        let colour = Colour::BOTH[number % 2];
        let mut position =
            Position::new(Rule::ALL[number / 3], Size::new([15, 20, 13][number / 3]).unwrap());
        while position.winner().is_none() {
            let level = if position.turn() == colour { level } else { Level::Novice };
            let request = Request::new(level, Seed(position.moves().len() as u128));
            position.play(think(&engine, &position, request, 2000).moves[0].point).unwrap();
        }
        assert_eq!(position.winner(), Some(colour.into()), "{level}");
    }
}

#[test]
fn advice_ranks_the_best_few_with_reasons() {
    let mut state = call("start", "1").unwrap();
    for action in ["h8", "h9", "i8", "g10", "j8"] {
        state = call("play", json!({"record": state["record"], "action": action})).unwrap();
    }
    let advise = |level| {
        call("advise", json!({"record": state["record"], "level": level, "top": 3})).unwrap()
    };
    assert_eq!(advise("novice")["candidates"], json!([]));

    let advice = advise("strong");
    let [best, second] = advice["candidates"].as_array().unwrap().as_slice() else {
        panic!("an open three has just two defences: {advice}");
    };
    assert_eq!(
        (&best["action"], &best["reasons"]["blocks"]),
        (&advice["action"], &json!("open-four"))
    );
    assert!(
        best["value"].as_f64() >= second["value"].as_f64() && best["action"] != second["action"]
    );

    let choice = call("choose", json!({"moves": QUIET, "level": "strong", "top": 5})).unwrap();
    let points = choice["candidates"].as_array().unwrap().iter().map(|it| it["action"].as_str());
    assert_eq!(points.collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn a_proved_win_has_its_length_and_its_threat() {
    let argument = json!({"moves": "e8 d8 f8 a1 g8 a15 h6 o1 h7 o15", "level": "strong"});
    let choice = call("choose", argument).unwrap();
    let reasons = &choice["candidates"][0]["reasons"];
    assert_eq!((&choice["score"], &reasons["winIn"]), (&json!(1.0), &json!(3)));
    assert_eq!((&reasons["makes"], &reasons["lossIn"]), (&json!("four-three"), &json!(null)));
}
