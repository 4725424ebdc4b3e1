/** Dou Dizhu in the study screen: moves by trick, reasons, and the candidates on the cards. */

import type { GameShapes } from "../engine/games.ts";
import type { Alternative, Guide, GuideOptions, Pins, Rated } from "../study/guide.ts";
import { markPin, pin } from "../study/marks.ts";
import { common, finePercent, sentences } from "../study/wording.ts";
import { cardClass, RANKS } from "../ui/cards.ts";
import { type Child, el } from "../ui/dom.ts";
import { type Messages, percent, signed, translator } from "../ui/words.ts";
import { isCards, question } from "./actions.ts";
import { coach } from "./coach.ts";
import { highToLow } from "./fan.ts";
import style from "./guide.css";
import { messages as table } from "./messages.ts";
import { seatCount, seatKey } from "./seats.ts";
import type { PlayReasons, View } from "./types.ts";

type Doudizhu = GameShapes["doudizhu"];
type Option = Alternative<Doudizhu>;

const messages = {
  ...common,
  bidding: ["Bidding", "叫地主", "競り"],
  doubling: ["Doubling", "加倍", "ダブル"],
  trick: ["Trick", "一轮", "一巡"],
  nthTrick: ["Trick {n}", "第 {n} 轮", "{n} 巡目"],
  previous: ["Previous trick", "上一轮", "前の巡"],
  next: ["Next trick", "下一轮", "次の巡"],
  move: ["{section} · {who}", "{section} · {who}", "{section}・{who}"],
  player: ["Player {n}", "玩家 {n}", "プレイヤー {n}"],

  bids: [
    "As the landlord this hand wins about {chance} of the time.",
    "这手牌当地主的胜率约为 {chance}。",
    "この手で地主になると、勝率は約 {chance} です。",
  ],
  noBid: ["It leaves the bid to the others.", "把地主让给别人。", "地主をほかの人に譲ります。"],
  inSeat: [
    "This side wins about {chance} of the time with this hand.",
    "这手牌己方的胜率约为 {chance}。",
    "この手での味方の勝率は約 {chance} です。",
  ],
  rob: ["Robbing doubles the stake.", "抢地主使倍数翻倍。", "横取りすると倍率が 2 倍になります。"],
  double: [
    "Doubling makes a win and a loss count twice.",
    "加倍后输赢都翻倍。",
    "ダブルすると、勝っても負けても点が 2 倍になります。",
  ],
  show: [
    "Showing doubles the stake, but tells the peasants where every card is.",
    "明牌使倍数翻倍，但农民就知道了每张牌在谁手里。",
    "手札を公開すると倍率は 2 倍ですが、農民にすべての札の場所が分かります。",
  ],
  bidWorth: [
    "On average that brings {points} points.",
    "这样平均得 {points} 分。",
    "平均すると {points} 点になります。",
  ],
  goesOut: [
    "It plays the last cards, and wins.",
    "出完所有的牌，获胜。",
    "最後の札を出して勝ちです。",
  ],
  letsPartner: ["It lets the partner's play stand.", "不压队友的牌。", "味方の札を通します。"],
  passes: ["It keeps the cards for later.", "留着牌以后再用。", "札を後のために残します。"],
  overPartner: ["It beats the partner's play.", "压了队友的牌。", "味方の札にかぶせます。"],
  bomb: [
    "It spends a bomb, which doubles the stake.",
    "用掉炸弹，倍数翻倍。",
    "爆弾を使い、倍率が 2 倍になります。",
  ],
  nothing: ["Nothing can beat it.", "没有牌能压住。", "誰にも返されません。"],
  bombs: ["Only a bomb can beat it.", "只有炸弹能压住。", "返せるのは爆弾だけです。"],
  spendsHigh: [
    "It spends high cards, which could win the lead later.",
    "用掉了大牌，它们本可以留着抢回出牌权。",
    "後で手番を取り返せる強い札を使ってしまいます。",
  ],
  shedsLow: [
    "It sheds low cards, which are hard to play later.",
    "先走掉以后难出的小牌。",
    "後では出しにくい弱い札を処理します。",
  ],
  mayGoOut: [
    "An opponent holds just as many cards, and might go out on it.",
    "有对手正好剩这么多张牌，可能就此走完。",
    "相手の残り枚数と同じなので、上がられるおそれがあります。",
  ],
  oneLeft: ["One more play then ends the hand.", "再出一手即可走完。", "あと 1 回で上がれます。"],
  playsLeft: [
    "The rest needs {n} more plays.",
    "剩下的牌还要 {n} 手。",
    "残りは {n} 回で出し切れます。",
  ],
  breaksUp: [
    "It leaves a clumsier hand, which needs {n} plays where {other} would do.",
    "剩下的牌更散，要 {n} 手，本来 {other} 手就够。",
    "残りがばらけ、{other} 回で済むところが {n} 回かかります。",
  ],
  lower: [
    "This side then wins {own} of the time, against {other} after the best.",
    "此后己方胜率为 {own}，最佳出法是 {other}。",
    "勝率は {own} で、最善なら {other} です。",
  ],
  wins: ["This side then wins {own} of the time.", "此后己方胜率为 {own}。", "勝率は {own} です。"],
  fewerPoints: [
    "It wins as often, but the stake makes it worth fewer points.",
    "胜率不低，但算上倍数后得分更少。",
    "勝率は劣りませんが、倍率を考えると得点が下がります。",
  ],

  value: ["Chance of winning", "胜率", "勝率"],
  ofHand: ["Chance with this hand", "这手牌的胜率", "この手の勝率"],
  points: ["Expected points", "期望得分", "期待得点"],
  left: ["Plays still needed", "剩余手数", "上がりまでの回数"],
  rollouts: ["Guessed deals played out", "模拟的牌局数", "試した配り方の数"],
  method: [
    "The coach is qipai's own engine: it plays each choice out over guesses at the hidden cards, as the Master bot does, and over more of them where it suspects a mistake.",
    "教练是 qipai 自己的引擎：像“大师”那样猜测暗牌并模拟到终局，疑似失误的地方会增加模拟次数。",
    "コーチは qipai 独自のエンジンです。「達人」と同じく伏せ札を推測して最後まで試し、ミスらしい手では試す回数を増やします。",
  ],
  measured: [
    "At 50 ms a move, the Master won 91.9% (± 0.8) of 2,000 deals against RLCard's rule-based player, and the network alone 90.8% (± 0.9). DouZero's published share is 88.9%.",
    "每步 50 毫秒时，“大师”对 RLCard 的规则程序，2,000 副牌胜率 91.9%（± 0.8），只用网络为 90.8%（± 0.9）。DouZero 公布的数字是 88.9%。",
    "一手 50 ミリ秒の「達人」は、RLCard のルール型プログラムに 2,000 配りで 91.9%（± 0.8）、ネットワークだけでは 90.8%（± 0.9）勝ちました。DouZero の公表値は 88.9% です。",
  ],
  stakes: [
    "A loss allows for the stake, so a bid or a bomb can cost more than its change in the chance of winning.",
    "损失计入了倍数，所以叫分或炸弹的损失可能大于胜率的变化。",
    "損失には倍率も含めるため、競りや爆弾の損失は勝率の差より大きくなることがあります。",
  ],
  limits: [
    "It has played neither DouZero itself nor expert people. Between equals, its chances of winning are true to about three points.",
    "它没有与 DouZero 本身或人类高手对局过。水平相当时，给出的胜率误差约在三个百分点以内。",
    "DouZero そのものや人間の上級者とは対局していません。互角の相手なら、勝率の誤差は 3 ポイント程度です。",
  ],
} as const satisfies Messages;

const isBomb = (action: string): boolean => /^(BR|(.)\2{3})$/.test(action);

const [LOW, HIGH] = [RANKS.indexOf("8"), RANKS.indexOf("A")];

/** The place of an action's highest card among the ranks. A pass is under them all. */
function height(action: string): number {
  return isCards(action) ? RANKS.indexOf(action.at(-1) ?? "") : -1;
}

/** How many cards each seat of the other side holds. */
function opponentCounts({ counts, seat, landlord }: View): number[] {
  return counts.filter((_, other) => other !== seat && (seat === landlord || other === landlord));
}

/** The trick that the next play belongs to, from 1. */
function trickNumber(view: View): number {
  let [number, passes] = [1, 0];
  for (const { cards } of view.history) {
    passes = cards.length > 0 ? 0 : passes + 1;
    if (passes === seatCount(view) - 1) number++;
  }
  return number;
}

/** The held cards that an action would take, as a hint picks them. */
function cardsOf(table: HTMLElement, { action }: Option): Element[] {
  const ranks = isCards(action) ? [...new Set(action)] : [];
  return ranks.flatMap((rank) => {
    const name = cardClass(rank).split(" ")[1];
    const match = "BR".includes(rank) ? `.${name}` : [..."shcd"].map((suit) => `.${name}${suit}`);
    return [...table.querySelectorAll(`.fan :is(${match})`)].slice(1 - action.split(rank).length);
  });
}

/** The best is tinted and the played one raised, unless another's figures are open. */
function pinCards(table: HTMLElement, { candidates, opened }: Pins<Doudizhu>): void {
  const played = candidates.find(({ isPlayed }) => isPlayed);
  const shown = new Set<Rated<Doudizhu> | undefined>(opened ? [opened] : [candidates[0], played]);
  for (const candidate of [...shown].filter((it) => it !== undefined)) {
    const kind = candidate === (opened ?? played) ? "tint raises" : "tint";
    for (const card of cardsOf(table, candidate)) {
      card.append(pin(kind, "", { "data-mark": candidate.mark }), markPin(candidate.mark));
    }
  }
}

export function createGuide({ language, name, seat: foot }: GuideOptions): Guide<Doudizhu> {
  const [t, word] = [translator(messages, language), translator(table, language)];
  const points = (value: number) => signed(Number(value.toFixed(2)));

  function deed(
    { action, loss }: Option,
    { beatenBy, onPartner }: PlayReasons,
    view: View,
    rival?: Option,
  ): Child {
    if (action === "pass") return t(onPartner ? "letsPartner" : "passes");
    if (isBomb(action)) return t("bomb");
    if (onPartner) return t("overPartner");
    if (loss > 0 && rival && height(action) >= HIGH && height(action) > height(rival.action))
      return t("spendsHigh");
    if (beatenBy && beatenBy !== "higher") return t(beatenBy);
    if (opponentCounts(view).includes(action.length)) return t("mayGoOut");
    return loss === 0 && height(action) <= LOW && t("shedsLow");
  }

  function rest({ action, loss }: Option, { playsLeft: n }: PlayReasons, rival?: Option): Child {
    const other = rival?.reasons.type === "play" ? rival.reasons.playsLeft : n;
    if (action === "pass") return false;
    if (loss > 0 && other > 0 && n > other) return t("breaksUp", { n, other });
    return n === 1 ? t("oneLeft") : t("playsLeft", { n });
  }

  function outlook({ value, loss }: Option, rival?: Option): string {
    const [own, other] = [percent(value), percent(rival?.value ?? value)];
    if (!rival || loss === 0) return t("wins", { own });
    if (loss < 0.01) return t("nearTie");
    return value < rival.value && own !== other ? t("lower", { own, other }) : t("fewerPoints");
  }

  return {
    style,
    strength: [t("method"), t("measured"), t("limits"), t("stakes")],
    sections: { label: t("trick"), previous: t("previous"), next: t("next") },
    lossUnit: t("chance"),
    loss: finePercent,
    role(seat, _, { landlord }) {
      const side = landlord !== null && word(seat === landlord ? "landlord" : "peasant");
      return [t("player", { n: seat + 1 }), side].filter(Boolean).join(" · ");
    },
    nameMove({ seat }, { view }) {
      const early = view.phase === "bidding" ? "bidding" : question(view) && "doubling";
      const section = early ? t(early) : t("nthTrick", { n: trickNumber(view) });
      const who = name(seat) ?? word(seatKey(seat, { ...view, seat: foot() as View["seat"] }));
      return { section, full: t("move", { section, who }), short: who };
    },
    label(action, before) {
      const text = coach.label(action, before, language);
      if (!isCards(action)) return text;
      const ranks = highToLow([...action]).sort(
        (a, b) => action.split(b).length - action.split(a).length,
      );
      const faces: Record<string, string> = { T: "10", B: word("smallJoker"), R: word("bigJoker") };
      const cards = ranks.map((rank) => el("i", rank === "R" ? "red" : "", faces[rank] ?? rank));
      return el("span", { class: "ranks", role: "img", "aria-label": String(text) }, ...cards);
    },
    explain(candidate, rival, { view }) {
      const { action, reasons } = candidate;
      if (reasons.type === "bid") {
        const values = { chance: percent(reasons.chance) };
        const worth = t("bidWorth", { points: points(candidate.value) });
        const inAuction = action === "pass" ? "noBid" : "bids";
        const effect = (action === "rob" || action === "double" || action === "show") && t(action);
        const hand = t(view.landlord === null ? inAuction : "inSeat", values);
        return sentences(language, hand, effect, worth);
      }
      if (reasons.playsLeft === 0) return [t("goesOut")];
      const parts = [
        deed(candidate, reasons, view, rival),
        rest(candidate, reasons, rival),
        outlook(candidate, rival),
      ];
      return sentences(language, ...parts);
    },
    figures({ value, reasons }) {
      if (reasons.type === "bid") {
        return [
          [t("ofHand"), finePercent(reasons.chance)],
          [t("points"), points(value)],
        ];
      }
      const all: [string, Child][] = [
        [t("value"), finePercent(value)],
        [t("points"), reasons.points !== null && points(reasons.points)],
        [t("left"), reasons.playsLeft],
        [t("rollouts"), reasons.rollouts > 0 && reasons.rollouts],
      ];
      return all.filter(([, figure]) => figure !== false);
    },
    pin: pinCards,
  };
}
