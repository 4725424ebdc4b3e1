//! Writing a game as a log.

use super::Message;
use crate::riichi::{Action, Match, Options};
use crate::table::{Game, Seat, Seed, Step, Table};

/// The game so far as an mjai log, one event a line, with all tiles shown.
///
/// ```
/// use qipai::riichi::{Options, mjai};
/// use qipai::table::{Seed, Table};
///
/// let log = mjai::log(&Table::new(Options::default(), Seed(1)));
/// assert_eq!(log.lines().last(), Some(r#"{"type":"tsumo","actor":0,"pai":"2p"}"#));
/// ```
pub fn log(table: &Table<Match>) -> String {
    let record = table.record();
    log_of_steps(record.options, record.seed, &record.steps)
}

/// The same for steps that the rules allow.
pub(crate) fn log_of_steps(options: Options, seed: Seed, steps: &[(Seat, Step<Action>)]) -> String {
    let mut events = Vec::new();
    let mut game = Match::deal(options, seed, &mut events);
    for (seat, step) in steps {
        events.append(&mut match step {
            Step::Act(action) => game.apply(*seat, action).unwrap_or_default(),
            Step::Resign => game.resign(*seat),
        });
    }
    let mut log = String::new();
    let mut write = |message: &Message| log.extend([&message.to_string(), "\n"]);
    write(&Message::StartGame { names: ["A", "B", "C", "D"].map(String::from).into() });
    for event in &events {
        Message::of_event(event).iter().for_each(&mut write);
    }
    if game.outcome().is_some() {
        write(&Message::EndGame);
    }
    log
}
