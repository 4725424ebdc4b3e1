//! What a seat is told of a game: all that leaves the table.

use serde::Serialize;

use super::{Game, Seat};

/// What one seat is told of a game: enough to draw it, and to act in it.
///
/// It has no seed and no record. Neither what a seat's updates hold nor how many they are depends
/// on a piece that the seat cannot see, so they do not show who else could claim a discard.
///
/// ```
/// # #[cfg(feature = "doudizhu")] {
/// use qipai::doudizhu::{Action, Doudizhu};
/// use qipai::table::{Game, Seat, SeatUpdate, Seed};
///
/// let before = Doudizhu::new(Default::default(), Seed(7));
/// let mut after = before.clone();
/// let events = after.apply(Seat(0), &Action::Pass)?;
/// let updates = SeatUpdate::of_step(&before, &after, Seat(1), events);
/// assert_eq!(updates[0].legal.len(), 4);
/// # }
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(concrete(G = crate::gomoku::Gomoku), bound = ""))]
#[serde(bound = "")]
#[non_exhaustive]
pub struct SeatUpdate<G: Game> {
    /// The seat that is told.
    pub seat: Seat,
    /// The game as it sees it.
    #[cfg_attr(feature = "ts", ts(type = "G['view']"))]
    pub view: G::View,
    /// The actions open to it.
    #[cfg_attr(feature = "ts", ts(type = "string[]"))]
    pub legal: Vec<G::Action>,
    /// What has happened since its last update, as far as it may know.
    #[cfg_attr(feature = "ts", ts(type = "G['event'][]"))]
    pub events: Vec<G::Event>,
    /// How the game ended, once it has.
    #[cfg_attr(feature = "ts", ts(type = "G['outcome'] | null"))]
    pub outcome: Option<G::Outcome>,
}

impl<G: Game> SeatUpdate<G> {
    /// The game as it stands, with no events.
    pub fn of(game: &G, seat: Seat) -> Self {
        let (view, legal, outcome) = (game.view(seat), game.legal(seat), game.outcome());
        Self { seat, view, legal, events: Vec::new(), outcome }
    }

    /// What `seat` is told of a step that led from `before` to `after` and caused `events`.
    ///
    /// A step that makes nothing happen, such as one of several answers to a discard, gives no
    /// update. One that runs past a [`Game::claim_window`] gives two.
    pub fn of_step(before: &G, after: &G, seat: Seat, events: Vec<G::Event>) -> Vec<Self> {
        let mut events: Vec<_> = events.into_iter().map(|event| G::seen_by(event, seat)).collect();
        let mut updates = Vec::new();
        if events.is_empty() && after.outcome().is_none() {
            return updates;
        }
        if let Some((count, view)) = before.claim_window(seat, &events) {
            let later = events.split_off(count);
            let events = std::mem::replace(&mut events, later);
            updates.push(Self { seat, view, legal: Vec::new(), events, outcome: None });
        }
        updates.push(Self { events, ..Self::of(after, seat) });
        updates
    }
}
