//! What can be told with every hand in view, though not the order of the wall.

use qipai::riichi::learning::{Choice, Decision, flag};
use qipai::riichi::{Board, Kind, Kinds, Round, SEATS, Tiles, Win, score, shanten};
use qipai::table::Seat;

/// The han and fu of a win, without ura dora.
pub type Size = (u8, u8);

/// One seat's hand between turns.
#[derive(Clone, Default)]
pub struct Insight {
    pub tiles: Tiles,
    pub shanten: i8,
    pub accepts: Kinds,
    pub tsumos: Vec<(Kind, Size)>,
    pub rons: Vec<(Kind, Size)>,
    /// The chance of winning and the advantage in units, as the seat last judged them itself.
    pub outlook: [f32; 2],
}

impl Insight {
    /// Follows a change to the hand of `seat`.
    pub fn update(&mut self, round: &Round, seat: Seat) {
        let (board, hand) = (round.board(), round.hand(seat));
        let (tiles, player) = (hand.resting(), &board.players[seat]);
        let Ok(now) = shanten(&tiles) else { return };
        if tiles != self.tiles {
            let is_nearer = |kind: &Kind| {
                tiles.plus(&[(*kind).into()]).is_ok_and(|more| shanten(&more) == Ok(now - 1))
            };
            (self.tiles, self.shanten) = (tiles, now);
            self.accepts = Kind::all().filter(is_nearer).collect();
        }
        let wins = |tsumo| {
            let sized = |kind: Kind| {
                let win = Win {
                    melds: &player.melds,
                    tsumo,
                    seat: board.standing.wind_of(seat),
                    round: board.standing.wind,
                    dora: &board.indicators,
                    riichi: player.riichi.is_some().into(),
                    ippatsu: player.riichi.is_some_and(|riichi| riichi.ippatsu),
                    open_tanyao: board.options.open_tanyao,
                    ..Win::new(tiles, kind.into())
                };
                score(&win).ok().map(|score| (kind, (score.han, score.fu)))
            };
            hand.waits.iter().filter_map(sized).collect()
        };
        let is_furiten = hand.missed || hand.waits.meets(player.discarded());
        (self.tsumos, self.rons) = (wins(true), if is_furiten { Vec::new() } else { wins(false) });
    }
}

/// For each kind, the copies that are neither face up nor in any of `hands`.
pub fn in_wall(board: &Board, hands: &[Tiles]) -> [f32; Kind::COUNT] {
    let (shown, mut copies) = (board.seen_with(Tiles::default()), [0.0; Kind::COUNT]);
    for (kind, copies) in Kind::all().zip(&mut copies) {
        let held: u8 = hands.iter().map(|tiles| tiles.count(kind)).sum();
        *copies = f32::from(4_u8.saturating_sub(shown.count(kind) + held));
    }
    copies
}

pub fn hands_of(round: &Round) -> Vec<Tiles> {
    Seat::all(SEATS).map(|seat| round.hand(seat).tiles).collect()
}

/// What the critic knows beyond the seat that is to take `decision`.
pub fn describe(
    round: &Round,
    insights: &[Insight; 4],
    seat: Seat,
    decision: &mut Decision,
) -> Vec<f32> {
    let (wall, board) = (in_wall(round.board(), &hands_of(round)), round.board());
    let (total, draws) = (wall.iter().sum::<f32>(), f32::from(board.left) / 4.0);
    let (unit, Choice { value, accepts, .. }) = (decision.unit, decision.choices[0].clone());
    let copies = |kinds: Kinds| kinds.iter().map(|kind| wall[kind.index()]).sum::<f32>();
    let held = |kinds: Kinds, by: Seat| {
        f32::from(kinds.iter().map(|kind| round.hand(by).tiles.count(kind)).sum::<u8>())
    };
    let in_time = |copies: f32| 1.0 - (-2.0 * draws.min(8.0) * copies / total).exp();
    let mut features = vec![(copies(accepts) + 0.5).ln(), in_time(copies(accepts))];
    for other in decision.opponents {
        let insight = &insights[other];
        let (live, rons) = (copies(insight.accepts), insight.rons.iter().map(|it| it.0).collect());
        let mut payoff = |wins: &[(Kind, Size)], from| {
            let gain =
                |&(_, (han, fu))| (decision.value_of_win(other, from, han, fu) - value) / unit;
            wins.first().map_or(0.0, gain).clamp(-6.0, 6.0)
        };
        let (tsumo, ron) = (payoff(&insight.tsumos, None), payoff(&insight.rons, Some(seat)));
        features.extend([
            flag(insight.shanten == 0),
            flag(insight.shanten == 1),
            flag(insight.shanten == 2),
            f32::from(insight.shanten) / 2.0,
            (live + 0.5).ln(),
            flag(insight.shanten == 1) * in_time(live / 2.0),
            flag(!insight.tsumos.is_empty()) * in_time(live),
            flag(!insight.rons.is_empty()),
            tsumo,
            tsumo * in_time(live),
            ron,
            ron * held(rons, seat).min(1.0),
            held(rons, seat),
            decision.opponents.iter().filter(|&&it| it != other).map(|&it| held(rons, it)).sum(),
            held(accepts, other).min(4.0) / 2.0,
            board.dora.iter().map(|&it| f32::from(insight.tiles.count(it))).sum::<f32>()
                + f32::from(insight.tiles.reds()),
        ]);
        features.extend(insight.outlook);
    }
    features
}
