//! `qipai gomoku engine` and `pbrain-qipai`, driven as a manager would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use qipai::gomoku::Point;
use serde_json::json;

use crate::call;

fn spawn(program: &str, arguments: &[&str]) -> Child {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// All that the engine says to `script`, in which `;` ends a line.
fn output(script: &str) -> Vec<String> {
    let mut engine = spawn(env!("CARGO_BIN_EXE_qipai"), &["gomoku", "engine", "--seed", "1"]);
    let script = format!("\u{feff}INFO max_node 500;{script};").replace(';', "\r\n");
    engine.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

fn answers(script: &str) -> Vec<String> {
    output(script).into_iter().filter(|line| !line.starts_with("MESSAGE")).collect()
}

/// Black's expected result after moves written as `X,Y X,Y`.
fn black_result(moves: &str) -> f64 {
    let point = |text: &str| {
        let (x, y) = text.split_once(',').unwrap();
        Point::new(x.parse().unwrap(), y.parse().unwrap()).unwrap().to_string()
    };
    let moves: Vec<_> = moves.split(' ').map(point).collect();
    let analysis = call("analyse", json!({"moves": moves.concat(), "work": 20_000})).unwrap();
    let value = analysis["candidates"][0]["value"].as_f64().unwrap();
    if moves.len() % 2 == 0 { value } else { 1.0 - value }
}

const THEIR_FOUR: &str = "BOARD;0,0,2;1,0,2;2,0,2;3,0,2;9,9,1;12,9,1;9,12,1;DONE";

#[test]
fn it_plays_takes_back_and_ends() {
    let script =
        format!("start 20;{THEIR_FOUR};TAKEBACK 4,0;TAKEBACK 0,0;turn 4, 0;RESTART;END;ABOUT");
    let answers = answers(&script);
    assert_eq!(answers[..4], ["OK", "4,0", "OK", "OK"]);
    assert!(["0,0", "5,0"].contains(&answers[4].as_str()));
    assert_eq!(answers[5..], ["OK"]);
}

#[test]
fn the_rule_decides_whether_six_wins() {
    let six = "BOARD;1,2,1;14,0,2;2,2,1;14,1,2;3,2,1;14,2,2;5,2,1;0,14,2;6,2,1;14,3,2;DONE";
    let script = format!("START 15;{six};INFO rule 1;{six};INFO rule 4;{six};INFO rule 8;{six}");
    let answers = answers(&script);
    assert_eq!(answers[..4], ["OK", "4,2", "14,4", "14,4"]);
    assert!(answers[4].starts_with("ERROR rule 8"));
}

#[test]
fn bad_lines_are_refused_and_change_nothing() {
    let bad = [
        ("START 8", "ERROR \"8\" is not a size from 9 to 20"),
        ("RECTSTART 15,20", "ERROR \"15,20\" is not a square board"),
        ("TURN 15,0", "ERROR \"15,0\" is not X,Y from 0 to 14"),
        ("TURN 0,0", "ERROR 0,0 is taken"),
        ("TAKEBACK 7,7", "ERROR 7,7 has no stone"),
        ("BOARD;1,1,1;1,1,2;DONE", "ERROR 1,1 is taken"),
        ("BOARD;1,1,3;2,2,1;DONE", "ERROR \"1,1,3\" is not X,Y,1 or X,Y,2"),
        ("INFO timeout_turn soon;JUGGLE", "UNKNOWN command \"JUGGLE\""),
    ];
    let lines = bad.map(|(line, _)| line).join(";");
    let answers = answers(&format!("BEGIN;START 15;{THEIR_FOUR};{lines};TAKEBACK 4,0;BEGIN"));
    assert_eq!(answers[..3], ["ERROR there is no board: send START first", "OK", "4,0"]);
    assert_eq!(answers[3..11], bad.map(|(_, answer)| answer));
    assert_eq!(answers[11..], ["OK", "4,0"]);
}

const QUIET: &str = "7,7,1;8,8,2;10,6,1;6,5,2;9,5,1;8,4,2;DONE";

#[test]
fn pbrain_needs_no_arguments_and_yxstop_ends_its_search() {
    let mut engine = spawn(env!("CARGO_BIN_EXE_pbrain-qipai"), &[]);
    let mut input = engine.stdin.take().unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    // With stones only in the corners nothing can be proved, so the search does not end by itself.
    let script = "info show_detail 1;START 15 15;INFO max_depth 225;board;0,0,1;14,14,2;DONE;";
    input.write_all(script.replace(';', "\n").as_bytes()).unwrap();
    assert_eq!(lines.next().unwrap(), "OK");
    assert!(lines.any(|line| line.starts_with("MESSAGE REALTIME BEST ")));
    input.write_all(b"yxstop\nyxstop\nABOUT\nEND\n").unwrap();
    let rest: Vec<_> = lines.filter(|line| !line.starts_with("MESSAGE")).collect();
    assert!(matches!(&rest[..], [at, about] if at.contains(',') && about.starts_with("name=")));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn max_depth_and_max_node_each_end_a_search() {
    let said =
        output(&format!("START 15;BOARD;{QUIET};INFO max_node -1;INFO max_depth 6;BOARD;{QUIET}"));
    assert!(said[1].contains(" nodes 500 "), "{said:?}");
    assert!(said[3].starts_with("MESSAGE depth 6 "), "{said:?}");
}

#[test]
fn swap2_opens_evenly_and_takes_the_better_colour() {
    let opening = &answers("START 15;INFO max_node 3000;SWAP2BOARD;DONE")[1];
    assert_eq!(opening.split(' ').count(), 3);
    assert!((0.35..0.65).contains(&black_result(opening)), "{opening}");

    let script = "START 15;SWAP2BOARD;7,7;0,0;8,8;DONE;TURN 8,8;TURN 6,6;\
        SWAP2BOARD;0,0;7,7;14,14;8,8;0,14;DONE;SWAP2BOARD;7,7;DONE;SWAP2BOARD;7,7;7,7;8,8;DONE";
    let said = answers(script);
    assert_eq!(said[1..3], ["SWAP", "ERROR 8,8 is taken"]);
    assert!(black_result(&format!("7,7 0,0 8,8 6,6 {}", said[3])) > 0.8, "{said:?}");
    assert!(black_result(&format!("0,0 7,7 14,14 8,8 0,14 {}", said[4])) < 0.2, "{said:?}");
    assert_eq!(said[5..], ["ERROR Swap2 has 0, 3 or 5 stones, not 1", "ERROR 7,7 is taken"]);

    let two = &answers("START 15;INFO max_node 3000;SWAP2BOARD;6,9;6,8;8,12;DONE")[1];
    assert_eq!(two.split(' ').count(), 2, "{two}");
    assert!((0.3..0.7).contains(&black_result(&format!("6,9 6,8 8,12 {two}"))), "{two}");
}

#[test]
fn yixin_board_gets_swap2_as_messages() {
    let three = "yxboard;7,7,2;0,0,1;8,8,2;done";
    let five = "yxboard;0,0,2;7,7,1;14,14,2;8,8,1;0,14,2;done";
    let said =
        output(&format!("START 15 15;{three};yxswap2step2;{five};yxswap2step3;yxswap2step1"));
    assert_eq!(said[1..3], ["MESSAGE SWAP2 SWAP1 YES", "MESSAGE SWAP2 SWAP2 NO"]);
    let starts: Vec<_> = said[3..].iter().map(|line| &line[..19]).collect();
    assert_eq!(starts, [1, 2, 3].map(|number| format!("MESSAGE SWAP2 MOVE{number}")));
}

#[test]
fn yxshowforbid_lists_blacks_points_whoever_owns_black() {
    let board = |black, white| {
        let pairs = [("5,3", "0,0"), ("6,3", "0,2"), ("7,1", "0,4"), ("7,2", "0,6")];
        pairs.map(|(one, other)| format!("{one},{black};{other},{white};")).concat()
    };
    let (ours, theirs) = (board(1, 2), board(2, 1));
    let script = format!(
        "START 15;INFO rule 2;BEGIN;yxboard;{ours}done;yxshowforbid;yxboard;{theirs}done;\
        yxshowforbid;INFO rule 0;yxshowforbid"
    );
    let said = answers(&script);
    assert!(said[1].starts_with("ERROR rule 2"));
    assert_eq!(said[2..], ["FORBID 0703.", "FORBID 0703.", "FORBID ."]);
}

#[test]
fn yxnbest_ranks_moves_and_yxblock_bars_them() {
    let three = "yxboard;7,5,2;7,4,1;3,5,2;0,0,1;4,5,2;0,14,1;5,5,2;14,14,1;done";
    let open = "yxboard;3,7,2;0,0,1;4,7,2;0,14,1;5,7,2;done";
    let said = output(&format!("START 15;yxboard;{QUIET};yxnbest 3;{open};yxsearchdefend"));
    let ranks: Vec<_> = said.iter().filter_map(|line| line.strip_prefix("MESSAGE (")).collect();
    assert_eq!(ranks.iter().map(|rank| &rank[..1]).collect::<String>(), "12312");
    // It names points with the rows from the top.
    assert!(
        ["pv H13 ", "pv H9 "].iter().all(|name| ranks[3..].concat().contains(name)),
        "{said:?}"
    );

    let ask = format!("{three};BEGIN");
    let script = format!(
        "START 15;{ask};yxblock;6,5;done;{ask};yxblockundo;6,5;done;{ask};\
        yxblock;6,5;done;yxblockreset;yxhashclear;{ask}"
    );
    let blocks: Vec<_> = answers(&script)[1..].iter().map(|point| point == "6,5").collect();
    assert_eq!(blocks, [true, false, true, true]);
}

#[test]
fn yxbalance_aims_at_a_score() {
    let (two, one) = ("yxboard;7,7,1;7,8,2;done", "yxboard;7,7,2;done");
    let said = answers(&format!("START 15;{two};yxbalanceone -300;{one};yxbalancetwo 0"));
    assert!(black_result(&format!("7,7 7,8 {}", said[1])) < 0.35, "{said:?}");
    assert_eq!(said[2].split(' ').count(), 2);
    assert!((0.3..0.7).contains(&black_result(&format!("7,7 {}", said[2]))), "{said:?}");
}

#[test]
fn a_command_that_is_not_supported_gets_one_answer() {
    let script = "yxshowinfo;yxquerydatabaseall;7,7;8,8;done;yxhashdump;my file;yxdraw;yxstop";
    let unknown = |name| format!("UNKNOWN command \"YX{name}\"");
    assert_eq!(answers(script), ["QUERYDATABASEALL", "HASHDUMP", "DRAW"].map(unknown));
}
