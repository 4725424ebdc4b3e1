//! The yaku, and what each is worth.

use crate::table::text::word_enum;

word_enum! {
    /// A scoring pattern. The three sorts of dora are listed too, though they cannot win alone.
    pub enum Yaku {
        /// Riichi was declared.
        Riichi = "riichi",
        /// Riichi was declared on the first discard, before any call.
        DoubleRiichi = "double-riichi",
        /// A win within one go-around of riichi, with no call between.
        Ippatsu = "ippatsu",
        /// A closed hand drew its own winning tile.
        MenzenTsumo = "menzen-tsumo",
        /// A win on the tile that another adds to a pon.
        Chankan = "chankan",
        /// A win on a replacement tile.
        Rinshan = "rinshan-kaihou",
        /// A win on the last draw.
        Haitei = "haitei",
        /// A win on the last discard.
        Houtei = "houtei",
        /// Four runs, a pair of no value and a two-sided wait.
        Pinfu = "pinfu",
        /// No terminal or honour.
        Tanyao = "tanyao",
        /// Two equal runs.
        Iipeikou = "iipeikou",
        /// A triplet of the seat's wind.
        SeatWind = "jikaze",
        /// A triplet of the round's wind.
        RoundWind = "bakaze",
        /// A triplet of white dragons.
        Haku = "haku",
        /// A triplet of green dragons.
        Hatsu = "hatsu",
        /// A triplet of red dragons.
        Chun = "chun",
        /// Seven different pairs.
        Chiitoitsu = "chiitoitsu",
        /// A terminal or honour in every set and the pair.
        Chanta = "chanta",
        /// 123, 456 and 789 of one suit.
        Ittsu = "ittsu",
        /// The same run in all three suits.
        SanshokuDoujun = "sanshoku-doujun",
        /// The same triplet in all three suits.
        SanshokuDoukou = "sanshoku-doukou",
        /// Three kans.
        Sankantsu = "sankantsu",
        /// Four triplets.
        Toitoi = "toitoi",
        /// Three concealed triplets.
        Sanankou = "sanankou",
        /// Two triplets of dragons and a pair of the third.
        Shousangen = "shousangen",
        /// Only terminals and honours.
        Honroutou = "honroutou",
        /// Twice two equal runs.
        Ryanpeikou = "ryanpeikou",
        /// A terminal in every set and the pair.
        Junchan = "junchan",
        /// One suit and honours.
        Honitsu = "honitsu",
        /// One suit alone.
        Chinitsu = "chinitsu",
        /// The dealer's hand is complete as dealt.
        Tenhou = "tenhou",
        /// Another's hand is complete on the first draw, before any call.
        Chiihou = "chiihou",
        /// Three triplets of dragons.
        Daisangen = "daisangen",
        /// Four concealed triplets.
        Suuankou = "suuankou",
        /// Only honours.
        Tsuuiisou = "tsuuiisou",
        /// Only green tiles.
        Ryuuiisou = "ryuuiisou",
        /// Only terminals.
        Chinroutou = "chinroutou",
        /// 1112345678999 of one suit and one more, closed.
        ChuurenPoutou = "chuuren-poutou",
        /// Each terminal and honour, one of them twice.
        KokushiMusou = "kokushi-musou",
        /// Four triplets of winds.
        Daisuushii = "daisuushii",
        /// Three triplets of winds and a pair of the fourth.
        Shousuushii = "shousuushii",
        /// Four kans.
        Suukantsu = "suukantsu",
        /// Tiles that follow a dora indicator.
        Dora = "dora",
        /// Red fives.
        AkaDora = "aka-dora",
        /// Tiles that follow an ura indicator, for a hand in riichi.
        UraDora = "ura-dora",
    }
}

impl Yaku {
    /// Whether it is a limit hand by itself.
    pub fn is_yakuman(self) -> bool {
        (Self::Tenhou..=Self::Suukantsu).contains(&self)
    }

    /// Its han in a closed or an open hand. A yakuman counts 13, and each dora 1.
    pub fn han(self, closed: bool) -> u8 {
        let closed = u8::from(closed);
        match self {
            _ if self.is_yakuman() => 13,
            Self::Chinitsu => 5 + closed,
            Self::Ryanpeikou => 3,
            Self::Junchan | Self::Honitsu => 2 + closed,
            Self::Chanta | Self::Ittsu | Self::SanshokuDoujun => 1 + closed,
            Self::DoubleRiichi | Self::Chiitoitsu | Self::SanshokuDoukou | Self::Sankantsu => 2,
            Self::Toitoi | Self::Sanankou | Self::Shousangen | Self::Honroutou => 2,
            _ => 1,
        }
    }
}

/// A set of yaku.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct YakuSet(u64);

impl YakuSet {
    /// Adds `yaku` if it `holds`.
    pub(super) fn note(&mut self, yaku: Yaku, holds: bool) {
        self.0 |= u64::from(holds) << yaku as u8;
    }

    /// The yakuman alone if there is one, since they set all else aside.
    pub(super) fn counted(self) -> impl Iterator<Item = Yaku> + Clone {
        let held = Yaku::ALL.iter().copied().filter(move |&yaku| self.0 >> yaku as u8 & 1 == 1);
        let limit = held.clone().any(Yaku::is_yakuman);
        held.filter(move |yaku| yaku.is_yakuman() == limit)
    }
}
