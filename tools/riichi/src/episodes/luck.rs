//! Measures of luck whose mean is exactly zero, so that taking them off a result leaves it fair.

use qipai::riichi::learning::{Decision, flag};
use qipai::riichi::{Kind, Kinds, Round, SEATS, Settlement, Tile, Tiles};
use qipai::table::Seat;

use super::oracle::{Insight, Size, hands_of, in_wall};

/// How many measures a draw has.
pub const MEASURES: usize = 12;

/// One seat's draw, against all that it might have drawn.
pub struct Draw<'a> {
    seat: Seat,
    insights: &'a [Insight; 4],
    in_riichi: bool,
    /// For each kind, 1 if it came, less the chance that it would.
    surprise: [f32; Kind::COUNT],
    dora: Kinds,
    /// The kinds that some other seat in riichi has not discarded.
    unsafe_kinds: Kinds,
    /// The kinds that the hand has, or has a neighbour of.
    near: Kinds,
}

impl<'a> Draw<'a> {
    /// `round` has followed it already.
    pub fn new(round: &Round, insights: &'a [Insight; 4], seat: Seat, tile: Tile) -> Self {
        let (board, held) = (round.board(), insights[seat].tiles.kinds(1));
        let mut wall = in_wall(board, &hands_of(round));
        wall[tile.kind().index()] += 1.0;
        let total: f32 = wall.iter().sum();
        let mut surprise = wall.map(|copies| -copies / total);
        surprise[tile.kind().index()] += 1.0;
        let others = Seat::all(SEATS).filter(|&it| it != seat).map(|it| &board.players[it]);
        let threats = others.filter(|player| player.riichi.is_some());
        Self {
            seat,
            insights,
            in_riichi: board.players[seat].riichi.is_some(),
            surprise,
            dora: board.dora.iter().copied().collect(),
            unsafe_kinds: threats.fold(Kinds::NONE, |kinds, player| kinds | !player.discarded()),
            near: held | held.iter().flat_map(|it| [it.step(-1), it.step(1)]).flatten().collect(),
        }
    }

    fn of(&self, kinds: Kinds) -> f32 {
        kinds.iter().map(|kind| self.surprise[kind.index()]).sum()
    }

    /// As `observer` would feel it, who expected `value` of its last decision.
    pub fn measures(&self, observer: Seat, decision: &mut Decision, value: f32) -> [f32; MEASURES] {
        let (own, unit) = (&self.insights[self.seat], decision.unit);
        let tsumos: Kinds = own.tsumos.iter().map(|it| it.0).collect();
        let mut payoff = |winner, from, wins: &[(Kind, Size)], among: Kinds| {
            let each = wins.iter().filter(|it| among.has(it.0)).map(|&(kind, (han, fu))| {
                let gain = (decision.value_of_win(winner, from, han, fu) - value) / unit;
                gain * self.surprise[kind.index()]
            });
            each.sum::<f32>()
        };
        let tsumo = payoff(self.seat, None, &own.tsumos, Kinds::ALL);
        // By whether the observer is the winner, and whether the tile is of no use to the drawer.
        let mut rons = [[0.0; 2]; 2];
        for winner in Seat::all(SEATS).filter(|&it| it != self.seat) {
            let kept = if self.in_riichi { tsumos } else { self.near | own.accepts };
            for (sum, among) in rons[usize::from(winner == observer)].iter_mut().zip([kept, !kept])
            {
                *sum +=
                    payoff(winner, Some(self.seat), &self.insights[winner].rons, among & !tsumos);
            }
        }
        let (forced, free) = (flag(self.in_riichi), flag(!self.in_riichi));
        let nearer = |steps: bool| flag(steps) * self.of(own.accepts);
        [
            tsumo,
            self.of(tsumos),
            nearer(own.shanten == 1),
            nearer(own.shanten == 2),
            nearer(own.shanten > 2),
            free * self.of(self.near & !own.accepts),
            free * self.of(self.dora & !tsumos),
            free * self.of(self.unsafe_kinds & !own.accepts),
            forced * (rons[0][1] + rons[1][1]),
            free * (rons[0][0] + rons[1][0]),
            free * rons[0][1],
            free * rons[1][1],
        ]
    }
}

/// What the first ura indicator of the first win brought to the seat of `decision`, in places.
pub fn of_ura(settlement: &Settlement, decision: &mut Decision) -> Option<f32> {
    let win = settlement.wins.first().filter(|win| win.score.yakuman == 0)?;
    let mut hands: Vec<_> =
        settlement.hands.iter().map(|tiles| Tiles::of(tiles).ok()).collect::<Option<_>>()?;
    let melded = settlement.board.players[win.seat].melds.iter().flat_map(|meld| &meld.tiles);
    let whole: Vec<_> =
        settlement.hands[win.seat].iter().chain(melded).chain([&win.tile]).collect();
    if win.from.is_none() {
        hands.push(Tiles::of(&[win.tile]).ok()?);
    }
    let han =
        |indicator: Kind| whole.iter().filter(|it| it.kind() == indicator.dora()).count() as u8;
    let (came, wall) = (win.ura.first()?.kind(), in_wall(&settlement.board, &hands));
    let mut value = |indicator| {
        let han = win.score.han - han(came) + han(indicator);
        decision.value_of_win(win.seat, win.from, han, win.score.fu)
    };
    let mean: f32 = Kind::all().map(|kind| wall[kind.index()] * value(kind)).sum();
    Some(value(came) - mean / wall.iter().sum::<f32>())
}

#[cfg(test)]
mod tests {
    use qipai::riichi::{Engine, Match, Options, Standing, Wall};
    use qipai::table::{Game, Level, Rng, Seed};

    use super::*;

    /// The measures of the dealer's first draw, for each tile that it could be.
    fn first_draws(wall: &Wall) -> Vec<[f32; MEASURES]> {
        let (dealer, model) = (Seat(0), Engine::default().model(Level::Master).unwrap());
        let view = Match::new(Options::default(), Seed(1)).view(dealer);
        let mut decision = Decision::new(&view, model, &mut Rng::new(Seed(1))).unwrap();
        let hidden = (Wall::DRAWS.start..Wall::SIZE).filter(|&it| it != Wall::INDICATORS.start);
        let measures = |place| {
            let (mut wall, tile) = (wall.clone(), wall.0[place]);
            wall.0.swap(Wall::DRAWS.start, place);
            let round =
                Round::deal(Options::default(), Standing::opening(dealer), wall, &mut vec![]);
            let mut insights = <[Insight; 4]>::default();
            Seat::all(SEATS).for_each(|seat| insights[seat].update(&round, seat));
            Draw::new(&round, &insights, dealer, tile).measures(dealer, &mut decision, -2.5)
        };
        hidden.map(measures).collect()
    }

    #[test]
    fn luck_adds_up_to_nothing_over_all_that_might_be_drawn() {
        // Each seat is dealt four triplets and a tile, so that all are ready.
        let sorted = Wall::sorted(true).0;
        let (mut ready, mut spare) = (Vec::new(), sorted[80..].to_vec());
        for (index, copies) in sorted[..80].chunks(4).enumerate() {
            let (dealt, rest) = copies.split_at(if index % 5 < 4 { 3 } else { 1 });
            ready.extend(dealt);
            spare.extend(rest);
        }
        let ready = Wall([ready, spare].concat().try_into().unwrap());
        for wall in [ready, Wall::shuffled(&mut Rng::new(Seed(3)), true)] {
            let draws = first_draws(&wall);
            assert!(draws.iter().flatten().any(|measure| measure.abs() > 0.5));
            for measure in 0..MEASURES {
                let total: f32 = draws.iter().map(|draw| draw[measure]).sum();
                assert!(total.abs() < 1e-3, "measure {measure} adds up to {total}");
            }
        }
    }
}
