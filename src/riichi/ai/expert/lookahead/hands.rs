//! The hands that the seat may come to hold, and what stays the same among them.

use super::memo::{Key, Memo};
use super::outline::{Outline, Outlines};
use super::packed::Packed;
use crate::riichi::ai::expert::discard_rates::DiscardRates;
use crate::riichi::ai::expert::opponent::is_beside;
use crate::riichi::ai::expert::reading::Reading;
use crate::riichi::ai::expert::wall_model::WallModel;
use crate::riichi::ai::learning::Target;
use crate::riichi::ai::route::{unseen_reds, valued};
use crate::riichi::{Kind, Kinds, Meld, MeldType, Suit, Tile, Tiles, Wall};

/// What a hand may keep to: nothing, the simples, one suit and the honours, or four sets.
pub(super) const ROUTES: usize = 6;
/// Where seven pairs are nearer, only this route sees the hand's sets.
pub(super) const FOUR_SETS: usize = 5;

/// A hand in the search.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) tiles: Packed,
    /// A bit for each suit whose red five was concealed at the start, and is not discarded since.
    pub(super) reds: u8,
    /// Which of [`Hands::laid`] lies beside it.
    pub(super) laid: usize,
    pub(super) route: usize,
    /// How many more draws it may keep that bring it no nearer to ready.
    pub(super) slack: u8,
}

impl Node {
    pub(super) fn key(self) -> Key {
        let rest = self.laid << 8 | self.route << 5 | usize::from(self.slack << 3 | self.reds);
        self.tiles.key(rest as u32)
    }

    /// The tile that goes when a kind is discarded: the red five is the last of its kind.
    pub(super) fn tile(self, kind: Kind) -> Tile {
        let is_last = self.reds >> kind.suit() as u8 & 1 == 1 && self.tiles.count(kind) == 1;
        Tile::red(kind).filter(|_| is_last).unwrap_or(kind.into())
    }

    pub(super) fn discarding(self, tile: Tile) -> Self {
        let reds = self.reds & !(u8::from(tile.is_red()) << tile.kind().suit() as u8);
        Self { tiles: self.tiles.plus(tile.kind(), -1), reds, ..self }
    }
}

/// The melds beside a hand.
#[derive(Clone)]
pub(super) struct MeldSet {
    pub(super) melds: Vec<Meld>,
    pub(super) kinds: Kinds,
    pub(super) closed: bool,
    /// The tiles that have gone into melds since the start.
    taken: Packed,
}

pub(super) struct Hands {
    outlines: Outlines,
    pub(super) laid: Vec<MeldSet>,
    calls: Memo,
    pub(super) routes: [(Kinds, Packed); ROUTES],
    /// The concealed tiles at the start.
    start: Packed,
    unseen: [u8; Kind::COUNT],
    river: Kinds,
    /// The fives whose red one is unseen.
    unseen_reds: Kinds,
    pub(super) valued: Kinds,
    pub(super) dora: [u8; Kind::COUNT],
    /// The chance of drawing one given unseen tile, on average.
    pub(super) draw: f32,
    wall_model: WallModel,
    /// The chance in a go-around that one given copy is discarded: without riichi, and in it.
    pub(super) discard_rates: [[f32; Kind::COUNT]; 2],
}

impl Hands {
    pub(super) fn new(Reading { view, seen, wall_model, model, .. }: &Reading) -> Self {
        let flush = |suit| Kinds::of(suit) | Kinds::HONOURS;
        let routes = [
            Kinds::ALL,
            Kinds::SIMPLES,
            flush(Suit::Man),
            flush(Suit::Pin),
            flush(Suit::Sou),
            Kinds::ALL,
        ];
        let mut hands = Self {
            outlines: Outlines::new(),
            laid: Vec::new(),
            calls: Memo::new(),
            routes: routes.map(|kinds| (kinds, Packed::mask(kinds))),
            start: Packed::of(&view.hand.tiles),
            unseen: [0; Kind::COUNT],
            river: view.player().discarded(),
            unseen_reds: unseen_reds(view, seen),
            valued: valued(view),
            dora: [0; Kind::COUNT],
            draw: 1.0 / (Wall::SIZE - seen.len()) as f32,
            wall_model: *wall_model,
            discard_rates: [[0.0; Kind::COUNT]; 2],
        };
        view.board.dora.iter().for_each(|kind| hands.dora[kind.index()] += 1);
        let discard_rates = DiscardRates::new(view, seen, wall_model);
        for kind in (!seen.kinds(4)).iter() {
            let copies = 4 - seen.count(kind);
            hands.unseen[kind.index()] = copies;
            for (riichi, chances) in [false, true].into_iter().zip(&mut hands.discard_rates) {
                let chance = model.answer(Target::Flow, &discard_rates.features(kind, riichi));
                chances[kind.index()] = chance / f32::from(copies);
            }
        }
        hands
    }

    /// The hand that an action leaves, having put `taken` into a new meld.
    pub(super) fn root(&mut self, tiles: &Tiles, melds: &[Meld], taken: &Tiles) -> Node {
        let laid = self.laid.iter().position(|laid| laid.melds == melds);
        let laid = laid.unwrap_or_else(|| self.lay(melds.into(), Packed::of(taken)));
        let reds = Kind::all().filter(|&kind| Tile::red(kind).is_some_and(|red| tiles.has(red)));
        let reds = reds.map(|kind| 1 << kind.suit() as u8).sum();
        Node { tiles: Packed::of(tiles), reds, laid, route: 0, slack: 0 }
    }

    fn lay(&mut self, melds: Vec<Meld>, taken: Packed) -> usize {
        let kinds = melds.iter().fold(Kinds::NONE, |kinds, meld| kinds | meld.kinds());
        self.laid.push(MeldSet { closed: !melds.iter().any(Meld::is_open), melds, kinds, taken });
        self.laid.len() - 1
    }

    /// The hand after the first two of `set` call the third.
    pub(super) fn calling(&mut self, node: Node, set: [Kind; 3]) -> Node {
        let [low, high, called] = set.map(|kind| kind.index() as u32);
        let key = [low.min(called), high.max(called), node.laid as u32, 0];
        let laid = self.calls.get(key).unwrap_or_else(|| {
            let MeldSet { mut melds, taken, .. } = self.laid[node.laid].clone();
            let form = if set[0] == set[1] { MeldType::Pon } else { MeldType::Chi };
            melds.push(Meld { form, tiles: set.map(Tile::from).into(), from: None });
            self.calls.insert(key, self.laid.len());
            self.lay(melds, set.into_iter().fold(taken, |taken, kind| taken.plus(kind, 1)))
        });
        Node { tiles: node.tiles.plus(set[0], -1).plus(set[1], -1), laid, ..node }
    }

    pub(super) fn held(&mut self, node: Node) -> [Kinds; 3] {
        self.outlines.held(node.tiles)
    }

    /// The outline along the hand's route. Tiles off the route are the first to go.
    pub(super) fn outline(&mut self, node: Node) -> Outline {
        let ((kinds, mask), sets) = (self.routes[node.route], 4 - self.laid[node.laid].melds.len());
        let mut outline = self.outlines.of(node.tiles.masked(mask), sets, node.route != FOUR_SETS);
        outline.accepts = outline.accepts & kinds;
        if node.tiles.masked(mask) != node.tiles {
            outline.spares = self.held(node)[0] & !kinds;
        }
        outline
    }

    /// How many more copies of a kind the hand has than at the start.
    fn gained(&self, node: Node, kind: Kind) -> i8 {
        let now = node.tiles.count(kind) + self.laid[node.laid].taken.count(kind);
        now as i8 - self.start.count(kind) as i8
    }

    pub(super) fn unseen(&self, node: Node, kind: Kind) -> f32 {
        self.unseen[kind.index()].saturating_sub(self.gained(node, kind).max(0) as u8).into()
    }

    /// The unseen copies of a kind, each counted by how likely it is to be in the wall.
    pub(super) fn in_wall(&self, node: Node, kind: Kind) -> f32 {
        self.unseen(node, kind) * self.wall_model.factor(kind)
    }

    /// How many red fives the hand can expect to have got since the start, once it wins on `last`.
    pub(super) fn reds_to_come(&self, node: Node, last: Kind) -> f32 {
        let share = |five| {
            let got = self.gained(node, five).max(0) + i8::from(five == last);
            f32::from(got) / f32::from(self.unseen[five.index()])
        };
        self.unseen_reds.iter().map(share).sum()
    }

    /// The copies in the wall that would make a kan of a triplet, and leave the hand as it is.
    pub(super) fn kan_draws(&mut self, node: Node) -> f32 {
        let [held, _, triplets] = self.held(node);
        let pons = self.laid[node.laid].melds.iter().filter(|meld| meld.form == MeldType::Pon);
        let loose = triplets.iter().filter(|&kind| !is_beside(kind, 1, held));
        loose.chain(pons.map(|pon| pon.tiles[0].kind())).map(|it| self.in_wall(node, it)).sum()
    }

    /// Whether the seat has discarded one of `waits`, before the search or on the way to the hand.
    pub(super) fn is_furiten(&self, node: Node, waits: Kinds) -> bool {
        waits.meets(self.river) || waits.iter().any(|kind| self.gained(node, kind) < 0)
    }
}
