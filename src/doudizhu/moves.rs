//! Finding every legal play.
//!
//! The ranks that a hand holds once, twice, three and four times are bit sets, so a few shifts
//! find all the bodies of one shape. Only wings need a search.

use super::rank::Ranks;
use super::{Cards, Combination, Kind, Play, Rank};

/// Every distinct play in `hand` that beats `beat`, or every lead if there is none to beat.
///
/// They come in the order of [`Kind`], then shortest first, then lowest first.
///
/// ```
/// use qipai::doudizhu::{Play, moves};
///
/// let beat: Play = "44".parse()?;
/// let plays = moves("335577BR".parse()?, Some(beat.combination()));
/// assert_eq!(plays.iter().map(Play::to_string).collect::<Vec<_>>(), ["55", "77", "BR"]);
/// # Ok::<(), qipai::table::AnyError>(())
/// ```
pub fn moves(hand: Cards, beat: Option<Combination>) -> Vec<Play> {
    let mut plays = Vec::with_capacity(if beat.is_some() { 8 } else { 64 });
    add_moves(hand, beat, &mut plays);
    plays
}

/// Adds what [`moves`] gives to a list that the caller keeps, which spares searches an allocation.
pub fn add_moves(hand: Cards, beat: Option<Combination>, plays: &mut Vec<Play>) {
    let mut finder = Finder { hand, plays };
    match beat {
        None => finder.leads(),
        Some(Combination { kind: Kind::Rocket, .. }) => return,
        Some(Combination { kind, rank, length }) => {
            let lows = hand.with_at_least(kind.copies()).run_starts(length).above(rank);
            finder.shape(kind, length, lows);
            if kind != Kind::Bomb {
                finder.shape(Kind::Bomb, 1, hand.with_at_least(4));
            }
        }
    }
    if hand.holds(Cards::JOKERS) {
        let combination = Combination { kind: Kind::Rocket, rank: Rank::SMALL_JOKER, length: 1 };
        plays.push(Play { cards: Cards::JOKERS, combination });
    }
}

struct Finder<'a> {
    hand: Cards,
    plays: &'a mut Vec<Play>,
}

impl Finder<'_> {
    fn leads(&mut self) {
        for &kind in &Kind::ALL[..Kind::Rocket as usize] {
            let (mut length, longest) = kind.lengths().into_inner();
            let mut lows = self.hand.with_at_least(kind.copies()).run_starts(length);
            while length <= longest && !lows.is_empty() {
                self.shape(kind, length, lows);
                (length, lows) = (length + 1, lows.lengthened());
            }
        }
    }

    /// The plays of one shape whose bodies start at `lows`.
    fn shape(&mut self, kind: Kind, length: u8, lows: Ranks) {
        for rank in lows {
            let combination = Combination { kind, rank, length };
            let body = Play { cards: Cards::run(rank, length, kind.copies()), combination };
            let spare = self.hand.outside(Ranks::span(rank, length));
            match kind {
                Kind::TripleSingle | Kind::PlaneSingles => self.single_wings(body, spare, length),
                Kind::QuadSingles => self.single_wings(body, spare, 2),
                Kind::TriplePair | Kind::PlanePairs => {
                    self.pair_wings(body, spare.with_at_least(2), length);
                }
                Kind::QuadPairs => self.pair_wings(body, spare.with_at_least(2), 2),
                _ => self.plays.push(body),
            }
        }
    }

    fn single_wings(&mut self, play: Play, mut spare: Cards, wanted: u8) {
        for rank in spare.ranks() {
            let most = spare.count(rank).min(wanted).min(most_as_wings(play.combination, rank));
            spare = spare.outside(Ranks::span(rank, 1));
            // Past the small joker only the big one is left, and wings never hold both.
            let rest = if rank == Rank::SMALL_JOKER { Cards::NONE } else { spare };
            for copies in (1..most + 1).rev() {
                let winged = Play { cards: play.cards + Cards::alike(rank, copies), ..play };
                if copies == wanted {
                    self.plays.push(winged);
                } else {
                    self.single_wings(winged, rest, wanted - copies);
                }
            }
        }
    }

    fn pair_wings(&mut self, play: Play, pairs: Ranks, wanted: u8) {
        for rank in pairs {
            let winged = Play { cards: play.cards + Cards::alike(rank, 2), ..play };
            if wanted == 1 {
                self.plays.push(winged);
            } else {
                self.pair_wings(winged, pairs.above(rank), wanted - 1);
            }
        }
    }
}

/// Wings never hold four alike, nor a triple that would lengthen the body.
fn most_as_wings(body: Combination, rank: Rank) -> u8 {
    let touches = rank.0 + 1 == body.rank.0 || rank.0 == body.rank.0 + body.length;
    if touches && rank <= Rank::ACE { 2 } else { 3 }
}
