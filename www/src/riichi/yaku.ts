/** The names of the yaku and of the limit hands, as the players of each language say them. */

import type { Words } from "../ui/words.ts";
import type { Limit, YakuId } from "./types.ts";

export const yakuNames: Record<YakuId, Words> = {
  riichi: ["Riichi", "立直", "立直"],
  "double-riichi": ["Double riichi", "两立直", "ダブル立直"],
  ippatsu: ["Ippatsu", "一发", "一発"],
  "menzen-tsumo": ["Closed tsumo", "门前清自摸和", "門前清自摸和"],
  chankan: ["Robbing a kan", "抢杠", "槍槓"],
  "rinshan-kaihou": ["After a kan", "岭上开花", "嶺上開花"],
  haitei: ["Last draw", "海底摸月", "海底摸月"],
  houtei: ["Last discard", "河底捞鱼", "河底撈魚"],
  pinfu: ["Pinfu", "平和", "平和"],
  tanyao: ["All simples", "断幺九", "断幺九"],
  iipeikou: ["Pure double sequence", "一杯口", "一盃口"],
  jikaze: ["Seat wind", "自风", "自風牌"],
  bakaze: ["Round wind", "场风", "場風牌"],
  haku: ["White dragon", "役牌 白", "役牌 白"],
  hatsu: ["Green dragon", "役牌 发", "役牌 發"],
  chun: ["Red dragon", "役牌 中", "役牌 中"],
  chiitoitsu: ["Seven pairs", "七对子", "七対子"],
  chanta: ["Half outside hand", "混全带幺九", "混全帯幺九"],
  ittsu: ["Pure straight", "一气通贯", "一気通貫"],
  "sanshoku-doujun": ["Mixed triple sequence", "三色同顺", "三色同順"],
  "sanshoku-doukou": ["Triple triplets", "三色同刻", "三色同刻"],
  sankantsu: ["Three kans", "三杠子", "三槓子"],
  toitoi: ["All triplets", "对对和", "対々和"],
  sanankou: ["Three concealed triplets", "三暗刻", "三暗刻"],
  shousangen: ["Little three dragons", "小三元", "小三元"],
  honroutou: ["All terminals and honours", "混老头", "混老頭"],
  ryanpeikou: ["Twice pure double sequence", "二杯口", "二盃口"],
  junchan: ["Fully outside hand", "纯全带幺九", "純全帯幺九"],
  honitsu: ["Half flush", "混一色", "混一色"],
  chinitsu: ["Full flush", "清一色", "清一色"],
  tenhou: ["Blessing of heaven", "天和", "天和"],
  chiihou: ["Blessing of earth", "地和", "地和"],
  daisangen: ["Big three dragons", "大三元", "大三元"],
  suuankou: ["Four concealed triplets", "四暗刻", "四暗刻"],
  tsuuiisou: ["All honours", "字一色", "字一色"],
  ryuuiisou: ["All green", "绿一色", "緑一色"],
  chinroutou: ["All terminals", "清老头", "清老頭"],
  "chuuren-poutou": ["Nine gates", "九莲宝灯", "九蓮宝燈"],
  "kokushi-musou": ["Thirteen orphans", "国士无双", "国士無双"],
  daisuushii: ["Big four winds", "大四喜", "大四喜"],
  shousuushii: ["Little four winds", "小四喜", "小四喜"],
  suukantsu: ["Four kans", "四杠子", "四槓子"],
  dora: ["Dora", "宝牌", "ドラ"],
  "aka-dora": ["Red five", "赤宝牌", "赤ドラ"],
  "ura-dora": ["Ura dora", "里宝牌", "裏ドラ"],
};

export const limitNames: Record<Limit, Words> = {
  mangan: ["Mangan", "满贯", "満貫"],
  haneman: ["Haneman", "跳满", "跳満"],
  baiman: ["Baiman", "倍满", "倍満"],
  sanbaiman: ["Sanbaiman", "三倍满", "三倍満"],
  yakuman: ["Yakuman", "役满", "役満"],
};

export const hanFu = ["{han} han {fu} fu", "{han} 番 {fu} 符", "{fu} 符 {han} 翻"] as const;
