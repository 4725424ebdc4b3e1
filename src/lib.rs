//! Dou Dizhu, riichi mahjong and Gomoku: exact rules, analysis and computer opponents.
//!
//! Each game is a module behind a feature of the same name, and [`table`] holds what they share.

#[cfg(feature = "doudizhu")]
pub mod doudizhu;
#[cfg(feature = "gomoku")]
pub mod gomoku;
#[cfg(feature = "riichi")]
pub mod riichi;
pub mod table;

#[cfg(all(feature = "wasm", target_arch = "wasm32"))]
mod wasm;

use table::api::Door;

/// The JSON interface of every game in this build, as the command line and JavaScript see it.
pub fn doors() -> Vec<Box<dyn Door>> {
    vec![
        #[cfg(feature = "doudizhu")]
        table::api::door::<doudizhu::Roster>(doudizhu::api::FUNCTIONS),
        #[cfg(feature = "gomoku")]
        table::api::door::<gomoku::Roster>(gomoku::api::FUNCTIONS),
        #[cfg(feature = "riichi")]
        table::api::door::<riichi::Roster>(riichi::api::FUNCTIONS),
    ]
}
