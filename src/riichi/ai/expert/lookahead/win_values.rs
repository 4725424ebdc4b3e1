//! What a ready hand can win, by the real scoring rules.

use super::hands::{Hands, Node};
use super::memo::Memo;
use crate::riichi::ai::expert::expectation::Expectation;
use crate::riichi::ai::expert::placement::PlacementValue;
use crate::riichi::play::others;
use crate::riichi::score::base;
use crate::riichi::{Kind, Kinds, SEATS, Score, Tiles, View, Win, Yaku, score};
use crate::table::Seat;

/// The chances of 0 to 3 han from one ura indicator, and from ippatsu.
const URA: [f32; 4] = [0.68, 0.24, 0.06, 0.02];
const IPPATSU: [f32; 4] = [0.82, 0.18, 0.0, 0.0];
/// The most chance of a ron in one go-around.
const MOST_RONS: f32 = 0.5;
/// The han that a kan adds on average, with its fu: without riichi, and in it.
const KAN_HAN: [f32; 2] = [0.7, 1.1];
/// The chances that a winning copy has, for each one that a kan's has: it may be discarded too.
const WINS_TO_KANS: f32 = 2.0;
const MOST_HAN: u8 = 13;

/// The wins of a go-around, each weighted by its chance.
#[derive(Clone, Copy, Default)]
pub(super) struct Wins {
    pub(super) rons: Expectation,
    pub(super) tsumos: Expectation,
}

#[derive(Clone, Copy)]
struct Size {
    han: u8,
    fu: u8,
}

pub(crate) struct WinValues {
    placement: PlacementValue,
    view: View,
    /// The chances of each number of han that luck adds to a riichi, with ippatsu and without.
    luck: [[f32; 6]; 2],
    sizes: Memo,
    worths: Vec<Expectation>,
    hands: Memo,
    wins: Vec<[Wins; 2]>,
}

fn add_luck(luck: [f32; 6], more: [f32; 4]) -> [f32; 6] {
    let mut sum = [0.0; 6];
    for (han, chance) in luck.into_iter().enumerate() {
        more.iter().zip(han..).for_each(|(share, total)| sum[total.min(5)] += chance * share);
    }
    sum
}

impl WinValues {
    pub(in super::super) fn new(view: &View, placement: PlacementValue) -> Self {
        let none = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        let ura = view.board.indicators.iter().fold(none, |luck, _| add_luck(luck, URA));
        let is_past = view.player().riichi.is_some();
        Self {
            placement,
            view: view.clone(),
            luck: [if is_past { ura } else { add_luck(ura, IPPATSU) }, ura],
            sizes: Memo::new(),
            worths: Vec::new(),
            hands: Memo::new(),
            wins: Vec::new(),
        }
    }

    /// The worth of taking the win that is at hand.
    pub(in super::super) fn at_hand(&mut self) -> Option<Expectation> {
        let win = self.view.position().win()?;
        let Score { han, fu, yakuman, .. } = score(&win).ok()?;
        let payer = (!win.tsumo).then_some(self.view.board.turn);
        let luck = if win.riichi > 0 { &self.luck[1][..] } else { &[1.0] };
        let each = |(extra, &chance)| {
            self.placement.own_win(&[payer], base(han + extra, fu, yakuman).0) * chance
        };
        (0..).zip(luck).map(each).reduce(|sum, worth| sum + worth)
    }

    fn worth(&mut self, Size { han, fu }: Size, tsumo: bool, riichi: bool) -> Expectation {
        let size = Size { han: han.min(MOST_HAN), fu: if han < 5 { fu } else { 30 } };
        let key = [size.han.into(), size.fu.into(), tsumo.into(), riichi.into()];
        if let Some(known) = self.sizes.get(key) {
            return self.worths[known];
        }
        let worth = if riichi {
            let luck = self.luck[0];
            let each = |(extra, chance)| {
                self.worth(Size { han: size.han + extra, fu }, tsumo, false) * chance
            };
            (1..).zip(luck).map(each).fold(Expectation::default(), |sum, worth| sum + worth)
        } else {
            let payers: Vec<Option<Seat>> = others(self.view.hand.seat).map(Some).collect();
            self.placement
                .own_win(if tsumo { &[None] } else { &payers }, base(size.han, size.fu, 0).0)
        };
        self.sizes.insert(key, self.worths.len());
        self.worths.push(worth);
        worth
    }

    /// The same with a fraction of a han `more`, as a mix of two sizes.
    fn worth_with(&mut self, size: Size, more: f32, tsumo: bool, riichi: bool) -> Expectation {
        let plain = self.worth(size, tsumo, riichi);
        if more == 0.0 {
            return plain;
        }
        plain + (self.worth(Size { han: size.han + 1, ..size }, tsumo, riichi) - plain) * more
    }

    /// The wins of a ready hand, without riichi and in it.
    pub(super) fn of(&mut self, hands: &mut Hands, node: Node, waits: Kinds) -> [Wins; 2] {
        let key = Node { route: 0, slack: 0, ..node }.key();
        if let Some(known) = self.hands.get(key) {
            return self.wins[known];
        }
        let may_kan = self.view.board.left > SEATS && self.view.board.kans() < 4;
        let kans = if may_kan { hands.kan_draws(node) } else { 0.0 };
        let copies: f32 = waits.iter().map(|kind| hands.in_wall(node, kind)).sum();
        let kan_first = if kans > 0.0 { kans / (kans + WINS_TO_KANS * copies) } else { 0.0 };
        let (laid, mut tiles) = (&hands.laid[node.laid], Tiles::default());
        let melded = laid.melds.iter().flat_map(|meld| &meld.tiles);
        let mut dora = melded.map(|tile| hands.dora[tile.kind().index()]).sum::<u8>();
        dora += node.reds.count_ones() as u8;
        for kind in Kind::all() {
            let count = node.tiles.count(kind);
            (0..count).for_each(|_| tiles.put(kind.into()));
            dora += count * hands.dora[kind.index()];
        }
        let is_locked_out = self.view.player().riichi.is_some() && self.view.hand.missed;
        let may_ron = !is_locked_out && !hands.is_furiten(node, waits);
        let mut wins = [Wins::default(); 2];
        for kind in waits.iter().filter(|&kind| hands.unseen(node, kind) > 0.0) {
            let plain = self.view.position().plain_win(tiles, kind.into(), false);
            // With riichi a closed hand always scores, and its han is easily taken off again.
            let win = Win { melds: &laid.melds, riichi: laid.closed.into(), ..plain };
            let (unseen, dora) = (hands.unseen(node, kind), dora + hands.dora[kind.index()]);
            let ((sizes, has_yaku), reds) = (sizes(&win, dora), hands.reds_to_come(node, kind));
            for (riichi, wins) in
                [false, true].into_iter().zip(&mut wins).take(1 + usize::from(laid.closed))
            {
                let more = (reds + kan_first * KAN_HAN[usize::from(riichi)]).min(1.0);
                if let Some(size) = sizes[0].filter(|_| may_ron && (has_yaku || riichi)) {
                    let chance = unseen * hands.discard_rates[usize::from(riichi)][kind.index()];
                    wins.rons = wins.rons + self.worth_with(size, more, false, riichi) * chance;
                }
                if let Some(size) = sizes[1] {
                    let chance = hands.in_wall(node, kind) * hands.draw;
                    wins.tsumos = wins.tsumos + self.worth_with(size, more, true, riichi) * chance;
                }
            }
        }
        for wins in &mut wins {
            // Very many waits share the same three discards.
            wins.rons = wins.rons * (MOST_RONS / wins.rons.win.max(MOST_RONS));
        }
        self.hands.insert(key, self.wins.len());
        self.wins.push(wins);
        wins
    }
}

/// The sizes of a ron and of a tsumo without riichi, and whether the ron then has a yaku.
fn sizes(win: &Win, dora: u8) -> ([Option<Size>; 2], bool) {
    let size = |score: &Score| match score.yakuman {
        0 => Size { han: score.han - win.riichi + dora, fu: score.fu },
        _ => Size { han: MOST_HAN, fu: 30 },
    };
    let ron = score(win).ok();
    let has =
        |wanted: &dyn Fn(Yaku) -> bool| ron.iter().flat_map(|it| &it.yaku).any(|it| wanted(it.id));
    let on_discard = ron.as_ref().map(size);
    // Only a triplet can read otherwise when self-drawn, so the rest are not scored twice.
    let tsumo = match on_discard {
        _ if win.hand.count(win.tile.kind()) == 2 && win.hand.kinds(3).len() >= 2 => {
            score(&Win { tsumo: true, ..*win }).ok().as_ref().map(size)
        }
        Some(Size { han, fu }) if win.riichi > 0 => {
            Some(Size { han: han + 1, fu: if fu == 25 { fu } else { fu.max(30) - 10 } })
        }
        open => open,
    };
    ([on_discard, tsumo], has(&|yaku| !matches!(yaku, Yaku::Riichi | Yaku::AkaDora)))
}
