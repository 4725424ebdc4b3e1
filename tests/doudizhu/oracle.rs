//! The rules again, slow and obvious: every subset of a hand is held against every shape.

use std::collections::HashMap;

use qipai::doudizhu::{Cards, Combination, Kind, Rank};

/// Kind, copies in the body, shortest and longest body, wings for each rank of it, their size.
const SHAPES: [(Kind, u8, usize, usize, usize, u8); 13] = [
    (Kind::Single, 1, 1, 1, 0, 1),
    (Kind::Pair, 2, 1, 1, 0, 1),
    (Kind::Triple, 3, 1, 1, 0, 1),
    (Kind::TripleSingle, 3, 1, 1, 1, 1),
    (Kind::TriplePair, 3, 1, 1, 1, 2),
    (Kind::Straight, 1, 5, 12, 0, 1),
    (Kind::PairStraight, 2, 3, 10, 0, 1),
    (Kind::Plane, 3, 2, 6, 0, 1),
    (Kind::PlaneSingles, 3, 2, 5, 1, 1),
    (Kind::PlanePairs, 3, 2, 4, 1, 2),
    (Kind::QuadSingles, 4, 1, 1, 2, 1),
    (Kind::QuadPairs, 4, 1, 1, 2, 2),
    (Kind::Bomb, 4, 1, 1, 0, 1),
];

pub fn combinations(cards: Cards) -> Vec<Combination> {
    let counts: Vec<u8> = Rank::all().map(|rank| cards.count(rank)).collect();
    let has_jokers = counts[13] + counts[14] == 2;
    if has_jokers {
        let rocket = Combination { kind: Kind::Rocket, rank: Rank::SMALL_JOKER, length: 1 };
        return if cards.len() == 2 { vec![rocket] } else { vec![] };
    }
    let mut found = Vec::new();
    for (kind, copies, shortest, longest, wings, wing_size) in SHAPES {
        let a_rank = usize::from(copies) + wings * usize::from(wing_size);
        let length = usize::from(cards.len()) / a_rank;
        if length * a_rank != usize::from(cards.len()) || !(shortest..=longest).contains(&length) {
            continue;
        }
        for (low, rank) in Rank::all().enumerate().take(if length == 1 { 15 } else { 13 - length })
        {
            let fits = |at: usize| match counts[at] {
                count if (low..low + length).contains(&at) => count == copies,
                count if wing_size == 2 => count == 0 || count == 2,
                3 => !(at < 12 && (at + 1 == low || at == low + length)),
                count => count < 4,
            };
            if (0..15).all(fits) {
                found.push(Combination { kind, rank, length: length as u8 });
            }
        }
    }
    found
}

pub fn beats(play: Combination, other: Combination) -> bool {
    match (play.kind, other.kind) {
        (_, Kind::Rocket) => false,
        (Kind::Rocket, _) => true,
        (ours, theirs) if ours == theirs => play.length == other.length && play.rank > other.rank,
        (ours, _) => ours == Kind::Bomb,
    }
}

pub fn subsets(hand: Cards) -> Vec<Cards> {
    Rank::all().fold(vec![Cards::NONE], |parts, rank| {
        let more = |part| (0..=hand.count(rank)).map(move |n| part + Cards::alike(rank, n));
        parts.into_iter().flat_map(more).collect()
    })
}

pub fn leads(hand: Cards) -> Vec<(Cards, Combination)> {
    let read = |part| combinations(part).into_iter().map(move |combination| (part, combination));
    subsets(hand).into_iter().flat_map(read).collect()
}

pub fn fewest_plays(hand: Cards) -> usize {
    let plays = leads(hand);
    let mut left = vec![hand];
    let mut taken = 0;
    while !left.contains(&Cards::NONE) {
        let after = |part: Cards| {
            plays
                .iter()
                .filter(move |(play, _)| part.holds(*play))
                .map(move |(play, _)| part - *play)
        };
        left = left.into_iter().flat_map(after).collect();
        left.sort();
        left.dedup();
        taken += 1;
    }
    taken
}

/// The hands, the seat to play, and the play to beat with its seat.
pub type Position = ([Cards; 3], usize, Option<(usize, Combination)>);

pub fn successors((hands, turn, standing): Position) -> Vec<(Cards, Position)> {
    let next = (turn + 1) % 3;
    let mut found = Vec::new();
    for (play, combination) in leads(hands[turn]) {
        if standing.is_none_or(|(_, other)| beats(combination, other)) {
            let mut hands = hands;
            hands[turn] -= play;
            found.push((play, (hands, next, Some((turn, combination)))));
        }
    }
    if let Some((seat, _)) = standing {
        found.push((Cards::NONE, (hands, next, standing.filter(|_| seat != next))));
    }
    found
}

pub fn landlord_wins(position: Position, known: &mut HashMap<Position, bool>) -> bool {
    let (hands, turn, _) = position;
    if hands.contains(&Cards::NONE) {
        return hands[0].is_empty();
    }
    if let Some(&wins) = known.get(&position) {
        return wins;
    }
    let mut results = successors(position).into_iter().map(|(_, next)| landlord_wins(next, known));
    let wins = if turn == 0 { results.any(|wins| wins) } else { results.all(|wins| wins) };
    known.insert(position, wins);
    wins
}
