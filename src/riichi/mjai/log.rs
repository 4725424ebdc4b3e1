//! Writing a game as a log.

use super::Message;
use crate::riichi::Match;
use crate::table::{Game, Step, Table};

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
    let (record, mut events) = (table.record(), Vec::new());
    let mut game = Match::deal(record.options, record.seed, &mut events);
    for (seat, step) in &record.steps {
        if let Step::Act(action) = step {
            events.append(&mut game.apply(*seat, action).unwrap_or_default());
        }
    }
    let mut log = String::new();
    let mut write = |message: &Message| log.extend([&message.to_string(), "\n"]);
    write(&Message::StartGame { names: ["A", "B", "C", "D"].map(String::from).into() });
    for event in &events {
        Message::of_event(event).iter().for_each(&mut write);
    }
    if table.game().outcome().is_some() {
        write(&Message::EndGame);
    }
    log
}
