//! How well a bot plays.

use super::text::word_enum;

word_enum! {
    /// How well a bot plays, weakest first.
    pub enum Level {
        /// Follows a few fixed rules.
        Novice = "novice",
        /// Plays sensibly and can be beaten.
        Casual = "casual",
        /// Plays well and answers quickly.
        Strong = "strong",
        /// Plays as well as its budget allows.
        Master = "master",
    }
}
