//! Another program, spoken to by the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use qipai::gomoku::{Point, Position, Rule};
use qipai::table::{AnyError, Budget, Seed};

use super::player::{Answer, Player};

/// The time allowed to an engine that is limited by nodes, and on top of any other's limit.
const AMPLE_MS: u64 = 60_000;

pub struct GomocupEngine {
    child: Child,
    lines: Receiver<String>,
    budget: Budget,
    /// The moves that the engine knows of.
    told: Vec<Point>,
}

impl GomocupEngine {
    pub fn start(command: &str, budget: Budget) -> Result<Self, AnyError> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().unwrap_or_default());
        let child = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|cause| format!("cannot run {command:?}: {cause}"))?;
        let output = BufReader::new(child.stdout.take().ok_or("the engine has no output")?);
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Ok(Self { child, lines, budget, told: Vec::new() })
    }

    fn ms(&self) -> u64 {
        if let Budget::Ms(ms) = self.budget { ms } else { AMPLE_MS }
    }

    fn send(&mut self, text: &str) -> Result<(), AnyError> {
        let input = self.child.stdin.as_mut().ok_or("the engine has no input")?;
        Ok(input.write_all(format!("{text}\n").as_bytes())?)
    }

    /// Gives the answer, and the last message before it that has a score.
    fn ask(&mut self, text: &str) -> Result<(String, String), AnyError> {
        self.send(text)?;
        let mut message = String::new();
        loop {
            let line = self.lines.recv_timeout(Duration::from_millis(self.ms() + AMPLE_MS));
            let line = line.map_err(|_| "the engine has stopped answering")?.trim().to_lowercase();
            if !["message", "debug"].iter().any(|word| line.starts_with(word)) && !line.is_empty() {
                return Ok((line, message));
            } else if line.contains("eval") {
                message = line;
            }
        }
    }
}

/// The word after `key` in a message such as `depth 18-32 | eval -m9 | node 852k`.
fn figure<'a>(message: &'a str, key: &str) -> Option<&'a str> {
    message.split_whitespace().skip_while(|word| word.trim_end_matches('s') != key).nth(1)
}

fn score(word: &str) -> Option<i32> {
    match word.split_once('m') {
        Some((sign, stones)) => {
            Some((30_000 - stones.parse().unwrap_or(99)) * if sign == "-" { -1 } else { 1 })
        }
        None => word.parse().ok(),
    }
}

fn count(word: &str) -> Option<u64> {
    let scale = if word.ends_with('k') {
        1e3
    } else if word.ends_with('m') {
        1e6
    } else {
        1.0
    };
    Some((word.trim_end_matches(['k', 'm']).parse::<f64>().ok()? * scale) as u64)
}

impl Player for GomocupEngine {
    fn new_game(&mut self, position: &Position, _: Seed) -> Result<(), AnyError> {
        self.told.clear();
        let (answer, _) = self.ask(&format!("START {}", position.board().size().get()))?;
        if answer != "ok" {
            return Err(format!("the engine answered START with {answer:?}").into());
        }
        let rule = match position.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        self.send(&format!(
            "INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {}",
            self.ms()
        ))?;
        match self.budget {
            Budget::Work(nodes) => self.send(&format!("INFO max_node {nodes}")),
            Budget::Ms(_) => Ok(()),
        }
    }

    fn choose(&mut self, position: &Position) -> Result<Answer, AnyError> {
        let (moves, at) =
            (position.moves(), |point: Point| format!("{},{}", point.column(), point.row()));
        let request = match moves.split_last() {
            Some((&last, earlier)) if earlier == self.told => format!("TURN {}", at(last)),
            _ => {
                let owner = |point| {
                    if position.board().stone(point) == Some(position.turn()) { 1 } else { 2 }
                };
                let stones = moves.iter().map(|&point| format!("{},{}\n", at(point), owner(point)));
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        };
        let (answer, message) = self.ask(&request)?;
        let read =
            |(x, y): (&str, &str)| Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?);
        let point = answer.split_once(',').and_then(read);
        let point = point.ok_or_else(|| format!("the engine's move is {answer:?}"))?;
        self.told = [moves, &[point]].concat();
        Ok(Answer {
            point,
            score: figure(&message, "eval").and_then(score),
            depth: figure(&message, "depth").and_then(|word| word.split('-').next()?.parse().ok()),
            nodes: figure(&message, "node").and_then(count),
        })
    }
}

impl Drop for GomocupEngine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn figures_are_read_from_messages() {
    let message = "message speed 878k | depth 18-32 | eval -m9 | node 852k | time 970ms";
    assert_eq!(figure(message, "eval").and_then(score), Some(-29_991));
    assert_eq!(figure(message, "node").and_then(count), Some(852_000));
    assert_eq!(figure("message depth 3 eval -12 nodes 500", "node").and_then(count), Some(500));
}
