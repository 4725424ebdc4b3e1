//! What a manager's `INFO` lines set, and how much time and memory follow from it.

use qipai::gomoku::Rule;
use qipai::table::{AnyError, Budget};

/// What a move may take until the manager says.
const DEFAULT_MS: u64 = 1000;
/// A move gets no more than this part of what is left of the game's time.
const MOVES_TO_GO: u64 = 16;
/// What the program needs besides its hash table.
const OVERHEAD_BYTES: u64 = 8 << 20;
/// About what a millisecond of search fills, with room for several moves.
const TABLE_BYTES_PER_MS: u64 = 48 << 10;
const LARGEST_TABLE_BYTES: u64 = 64 << 20;

/// For most of these the protocol lets zero mean no limit.
#[derive(Default)]
pub struct Limits {
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    bytes: u64,
    nodes: u64,
    rule_bits: u64,
}

impl Limits {
    /// Takes in one `INFO` line. The protocol allows no answer, so what is not understood is let be.
    pub fn set(&mut self, key: &str, value: &str) {
        // A clock that has run out may show a negative time.
        let Ok(value) = value.parse::<i64>().map(|value| value.max(0).unsigned_abs()) else {
            return;
        };
        match key {
            "TIMEOUT_TURN" => self.turn_ms = Some(value),
            "TIMEOUT_MATCH" => self.match_ms = Some(value),
            "TIME_LEFT" => self.left_ms = Some(value),
            "MAX_MEMORY" => self.bytes = value,
            "MAX_NODE" => self.nodes = value,
            "RULE" => self.rule_bits = value,
            _ => {}
        }
    }

    /// Forgets the clock of the last game.
    pub fn new_game(&mut self) {
        self.left_ms = None;
    }

    /// Counts a move's time off the game's, for managers that do not send `time_left`.
    pub fn spend(&mut self, ms: f64) {
        self.left_ms = self.clock_ms().map(|left| left.saturating_sub(ms.ceil() as u64));
    }

    pub fn rule(&self) -> Result<Rule, AnyError> {
        match self.rule_bits {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Standard),
            4 | 5 => Ok(Rule::Renju),
            bits => {
                Err(format!("rule {bits} is not 0 (freestyle), 1 (standard) or 4 (renju)").into())
            }
        }
    }

    fn clock_ms(&self) -> Option<u64> {
        self.left_ms.or(self.match_ms).filter(|_| self.match_ms != Some(0))
    }

    /// How long to think, leaving a little for the last step and the pipe.
    pub fn thinking_ms(&self) -> f64 {
        let share = self.clock_ms().map_or(u64::MAX, |left| left / MOVES_TO_GO);
        let allowed = self.turn_ms.unwrap_or(DEFAULT_MS).min(share).min(Budget::MAX_MS) as f64;
        allowed - (3.0 + allowed / 50.0).min(100.0)
    }

    pub fn work(&self) -> Budget {
        Budget::Work(if self.nodes == 0 { u64::MAX } else { self.nodes })
    }

    /// The most that a hash table may take.
    pub fn most_table_bytes(&self) -> usize {
        let spare =
            if self.bytes == 0 { u64::MAX } else { self.bytes.saturating_sub(OVERHEAD_BYTES) };
        spare.min(LARGEST_TABLE_BYTES) as usize
    }

    /// The size of table that suits the thinking time.
    pub fn table_bytes(&self) -> usize {
        let useful =
            (self.thinking_ms().max(10.0) as u64 * TABLE_BYTES_PER_MS).min(LARGEST_TABLE_BYTES);
        self.most_table_bytes().min(useful as usize)
    }
}
