//! `qipai gomoku engine`, driven as a manager would.

use std::io::Write;
use std::process::{Command, Stdio};

/// The engine's answers to `script`, in which `;` ends a line, without its messages.
fn answers(script: &str) -> Vec<String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_qipai"))
        .args(["gomoku", "engine", "--seed", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let script = format!("\u{feff}INFO max_node 500;{script};").replace(';', "\r\n");
    engine.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().filter(|line| !line.starts_with("MESSAGE")).map(String::from).collect()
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
