import type { Translations } from "./translation.ts";

/** Events and logs of the mjai protocol, whose own field names stay as they are. */
// biome-ignore format: one error to a row reads best
export const mjai = {
  "in-mjai-event": ["不是 mjai 事件：{cause}", "mjai のイベントではありません：{cause}"],
  "in-seats-action": ["{seat} 号座位不能走 {action}：{cause}", "{seat} 番の席は {action} ができません：{cause}"],
  "not-one-event": ["“{text}”不是一个 mjai 事件", "「{text}」は 1 つの mjai イベントではありません"],
  "unknown-event-type": ["“{text}”不是 mjai 事件的类型", "「{text}」は mjai イベントの種類ではありません"],
  "not-an-mjai-tile": ["“{text}”不是一张牌（例如 3m、5pr、E）", "「{text}」は牌ではありません（例：3m、5pr、E）"],
  "hidden-tile": ["必须公开的牌被隐藏了（“?”）", "見えているはずの牌が伏せられています（「?」）"],
  "tile-count": ["应有 {expected} 张牌，实际是 {count} 张", "牌は {expected} 枚必要ですが、{count} 枚です"],
  "one-for-each-seat": ["四个座位应各有一项，实际有 {count} 项", "4 つの席に 1 つずつ必要ですが、{count} 個です"],
  "consumed-count": ["{meld}不能用 {count} 张手牌", "{meld}に手牌を {count} 枚使うことはできません"],

  "no-round": ["现在没有进行中的一局：应先有 start_kyoku", "局が始まっていません。先に start_kyoku が必要です"],
  "malformed-deal": ["配牌的格式不对", "配牌の形が正しくありません"],
  "draw-out-of-turn": ["还没轮到这次摸牌", "そのツモは順番が違います"],
  "discard-out-of-turn": ["还没轮到这次打牌", "その打牌は順番が違います"],
  "riichi-out-of-turn": ["还没轮到这次立直", "そのリーチは順番が違います"],
  "call-out-of-turn": ["鸣牌的时机不对，或鸣的不是最后打出的牌", "その鳴きは順番が違うか、直前の捨て牌のものではありません"],
  "empty-wall": ["牌山已经摸完", "山に牌が残っていません"],
  "no-riichi-to-accept": ["没有可以成立的立直", "成立させるリーチがありません"],
  "dora-without-kan": ["没有杠就不能翻新宝牌", "カンがなければ新しいドラはめくれません"],
  "no-pon": ["没有可以加杠的碰", "加カンできるポンがありません"],
  "short-hand": ["手牌张数不够", "手牌が足りません"],
  "not-just-drawn": ["标为摸切，但这不是刚摸到的牌", "ツモ切りとありますが、今ツモった牌ではありません"],

  "empty-log": ["牌谱里一局也没有", "牌譜に局がありません"],
  "game-goes-on": ["对局已经结束，牌谱却还在继续", "対局は終わっているのに、牌譜が続いています"],
  "game-stops": ["牌谱在对局结束前就中断了", "対局が終わる前に牌譜が途切れています"],
  "round-goes-on": ["这一局已经结束，牌谱却还在继续", "局は終わっているのに、牌譜が続いています"],
  "round-stops": ["牌谱在这一局结束前就中断了", "局が終わる前に牌譜が途切れています"],
  "expected-draw": ["这里应是 {seat} 号座位摸牌", "ここは {seat} 番の席のツモのはずです"],
  "expected-discard": ["这里应是 {seat} 号座位打牌", "ここは {seat} 番の席の打牌のはずです"],
  "expected-dora": ["这里应翻开杠宝牌", "ここでカンドラがめくられるはずです"],
  "expected-event": ["这里应是 {event}", "ここは {event} のはずです"],
  "ura-count": ["立直和牌需要 {count} 张里宝牌指示牌（ura_markers）", "リーチの和了には裏ドラ表示牌（ura_markers）が {count} 枚必要です"],
  "ura-differs": ["各和牌者的里宝牌指示牌不一致", "和了者どうしで裏ドラ表示牌が違います"],
  "payments-differ": ["点数收支与规则不符，应为 {expected}", "点数の移動がルールと合いません。正しくは {expected} です"],
  "standing-differs": ["按规则应为{wind} {number} 局 {honba} 本场，庄家是 {dealer} 号座位，立直棒 {sticks} 根，点数 {scores}", "ルールどおりなら{wind} {number} 局 {honba} 本場、親は {dealer} 番の席、供託 {sticks} 本、点数は {scores} です"],

  "in-event": ["第 {number} 个事件：{cause}", "{number} 番目のイベント：{cause}"],
  "no-start-kyoku": ["事件中没有 start_kyoku", "イベントに start_kyoku がありません"],
  "seat-needed": ["除非配牌只公开了一家，否则必须指定 seat", "配牌で見えている手が 1 つだけでなければ、seat の指定が必要です"],
  "no-round-after-events": ["这些事件之后没有进行中的一局", "これらのイベントの後には、進行中の局がありません"],
  "no-log-of-position": ["mjai 牌谱从配牌开始，而这局是从摆好的局面开始的", "mjai の牌譜は配牌から始まりますが、この対局は指定した局面から始まっています"],
} as const satisfies Translations;
