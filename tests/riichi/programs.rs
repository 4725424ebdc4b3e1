//! `mjai`, `selfplay` and `replay` on the command line.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

fn run(arguments: &str, input: &[u8]) -> (String, i32) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_qipai"))
        .arg("riichi")
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.code().unwrap())
}

#[test]
fn selfplay_repeats_itself_and_its_log_replays_from_standard_input() {
    for level in ["novice", "casual"] {
        let arguments =
            format!(r#"selfplay --games 3 --seed 5 --level {level} --rules {{"length":"east"}}"#);
        let (log, status) = run(&arguments, b"");
        assert_eq!((run(&arguments, b"").0 == log, status), (true, 0));
        let (summary, status) =
            run("replay", format!("\u{feff}{}", log.replace('\n', "\r\n")).as_bytes());
        let summary: Value = serde_json::from_str(&summary).unwrap();
        assert_eq!((&summary["games"], status), (&3.into(), 0));
        assert_eq!(summary["rounds"], log.matches("start_kyoku").count());
    }
}

#[test]
fn replay_names_a_missing_file_and_a_line_that_is_not_text() {
    let (reply, status) = run("replay no-such-log.jsonl", b"");
    assert!(reply.contains("cannot read no-such-log.jsonl") && status == 1, "{reply}");
    let (reply, status) = run("replay -", b"\n\xff\xfe{\n");
    assert!(reply.contains("line 2: the line is not UTF-8") && status == 1, "{reply}");
}

#[test]
fn the_bot_goes_on_after_a_bad_line_and_refuses_a_level_that_it_lacks() {
    let (replies, status) = run("mjai --seat 2", b"nonsense\n{\"type\":\"start_game\"}\n");
    assert!(replies.starts_with("{\"error\"") && replies.ends_with("\n{\"type\":\"none\"}\n"));
    assert_eq!(status, 1);
    assert_eq!(run("mjai --seat 0 --level grandmaster", b""), (String::new(), 2));
}
