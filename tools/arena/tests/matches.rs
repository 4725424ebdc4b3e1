//! The `arena` program. Every budget here is in work, so nothing depends on the clock.

use std::process::Command;

/// The first line of its report, or else its error.
fn arena(arguments: &str) -> Result<String, String> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_arena"));
    let output = program.args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if !output.status.success() {
        return Err(text(output.stderr));
    }
    Ok(text(output.stdout).lines().next().unwrap().into())
}

#[test]
fn between_equal_players_each_deal_comes_out_exactly_even() {
    for (arguments, even) in [
        ("doudizhu casual casual --deals 9", "18 games: wins 0.5000 ± 0.0000"),
        ("doudizhu-bidding casual casual --deals 9", "27 games: +0.0000 ± 0.0000 points"),
        ("riichi casual casual --deals 2 --length east", "8 games: rank 2.500 ± 0.000"),
    ] {
        let report = arena(arguments).unwrap();
        assert!(report.contains(even), "{report}");
    }
}

#[test]
fn the_score_is_the_first_players_however_many_threads_play() {
    for (arguments, label) in [
        ("doudizhu strong novice --deals 20", "wins "),
        ("gomoku master novice --deals 4 --nodes 300", "score "),
    ] {
        let report = arena(arguments).unwrap();
        let score: f64 = report.split_once(label).unwrap().1[..5].parse().unwrap();
        assert!(score > 0.5, "{report}");
        assert_eq!(arena(&format!("{arguments} --threads 3")), Ok(report));
    }
}

#[test]
fn a_player_that_cannot_be_made_is_refused_with_the_cause() {
    for (arguments, cause) in [
        ("doudizhu mastr strong", "mastr"),
        ("doudizhu casual,weights=new.bin strong", "casual takes no weights file"),
        ("doudizhu strong,thresholds=7/9/11 strong", "\"thresholds\""),
        ("doudizhu-bidding strong strong,thresholds=7/9", "thresholds=7/9"),
        ("riichi strong,weights=../../weights/gomoku.bin casual", "gomoku.bin: this is not"),
        ("gomoku master,razor=1 master", "razor=1"),
        ("gomoku master ./no-such-engine", "cannot run \"./no-such-engine\""),
    ] {
        let error = arena(&format!("{arguments} --deals 1")).unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}
