import { common } from "../study/wording.ts";
import type { Messages } from "../ui/words.ts";

export const messages = {
  ...common,
  hand: ["Hand", "一局", "一局"],
  previous: ["Previous hand", "上一局", "前の局"],
  next: ["Next hand", "下一局", "次の局"],
  repeated: ["{round}-{n}", "{round} {n} 本场", "{round} {n} 本場"],
  move: ["{section}, turn {n}", "{section} 第 {n} 巡", "{section} {n} 巡目"],
  othersMove: ["{move}, {who}", "{move}，{who}", "{move}、{who}"],
  startsAs: ["Starts as {wind}", "起始{wind}家", "{wind}家スタート"],
  places: ["places", "顺位", "順位"],

  wins: [
    "It wins the hand, for about {points} points.",
    "和牌，约 {points} 点。",
    "約 {points} 点の和了です。",
  ],
  declines: ["It lets a win go.", "放弃和牌。", "和了を見逃します。"],
  redeals: ["It has the hand dealt again.", "流局，重新配牌。", "流局にして配り直します。"],
  passes: ["It lets the tile go.", "不鸣这张牌。", "鳴かずに見送ります。"],
  opens: [
    "It opens the hand, which gives up riichi.",
    "鸣牌后不能再立直。",
    "鳴くとリーチはできなくなります。",
  ],
  kan: [
    "It makes a kan, which turns up a new dora.",
    "开杠，会翻开新的宝牌。",
    "カンをして、新しいドラをめくります。",
  ],
  declares: [
    "It declares riichi, which adds value but locks the hand.",
    "宣言立直，打点提高，但不能再换牌。",
    "リーチで打点を上げます。手は変えられなくなります。",
  ],
  silent: ["It holds back from riichi.", "默听，不立直。", "リーチせずダマにします。"],
  ready: [
    "The hand is ready, with {count} left to win on.",
    "已听牌，还有 {count} 张可和。",
    "テンパイで、待ちは残り {count} 枚です。",
  ],
  oneAway: [
    "One step from ready, and {count} tiles get there.",
    "一向听，有 {count} 张进张。",
    "イーシャンテンで、受け入れは {count} 枚です。",
  ],
  away: [
    "{n} steps from ready, and {count} tiles bring it closer.",
    "{n} 向听，有 {count} 张进张。",
    "{n} 向聴で、受け入れは {count} 枚です。",
  ],

  riskier: [
    "It deals in {own} of the time, against {other} for the best.",
    "铳率为 {own}，而最佳打法是 {other}。",
    "放銃率は {own} で、最善なら {other} です。",
  ],
  safer: [
    "It is the safer choice: {own} to deal in, against {other}.",
    "这样更安全：铳率 {own}，而不是 {other}。",
    "こちらが安全です。放銃率は {other} ではなく {own} です。",
  ],
  slower: [
    "That is further from ready than the best.",
    "比最佳打法离听牌更远。",
    "最善よりテンパイが遠のきます。",
  ],
  faster: ["That is the faster way.", "这样更快。", "こちらが速い進め方です。"],
  narrower: [
    "The best has {other} such tiles.",
    "最佳打法有 {other} 张。",
    "最善なら {other} 枚あります。",
  ],
  wider: [
    "The alternative has only {other}.",
    "比另一种打法的 {other} 张多。",
    "もう一方の {other} 枚より広い形です。",
  ],
  cheaper: [
    "A win would bring about {own} points, against {other} for the best.",
    "和牌约 {own} 点，而最佳打法约 {other} 点。",
    "打点は約 {own} 点で、最善なら約 {other} 点です。",
  ],
  richer: [
    "A win is worth more this way: about {own} points, against {other}.",
    "这样打点更高：约 {own} 点，而不是 {other} 点。",
    "打点が高くなります。約 {other} 点ではなく約 {own} 点です。",
  ],
  rarer: [
    "It goes on to win {own} of the time, against {other} for the best.",
    "和率为 {own}，而最佳打法是 {other}。",
    "和了率は {own} で、最善なら {other} です。",
  ],
  likelier: [
    "It goes on to win more often: {own}, against {other}.",
    "这样和率更高：{own}，而不是 {other}。",
    "和了率が上がります。{other} ではなく {own} です。",
  ],
  throwsDora: ["It throws away a dora.", "打掉了一张宝牌。", "ドラを手放します。"],
  throwsValue: [
    "It throws away an honour of which three would make a yaku.",
    "打掉了一张役牌，它凑成刻子就有役。",
    "3 枚そろえば役になる役牌を手放します。",
  ],
  later: [
    "The coach expects less of it later in the hand.",
    "综合此后的进展，教练认为它稍差。",
    "この後の展開まで含めると、コーチの評価は下がります。",
  ],

  place: ["Expected place", "期望顺位", "期待順位"],
  shanten: ["Steps from ready (shanten)", "向听数", "向聴数"],
  accepts: ["Tiles that help: {count}", "进张 {count} 张", "受け入れ {count} 枚"],
  win: ["Chance of winning the hand", "和率", "和了率"],
  points: ["Points of such a win", "平均打点", "平均打点"],
  dealIn: ["Chance of dealing in", "铳率", "放銃率"],

  danger: ["Each tile's chance of dealing in, in %", "每张牌的铳率（%）", "牌ごとの放銃率（%）"],
  readyHead: ["Ready", "听牌", "聴牌"],
  isReady: ["{chance} ready", "听牌 {chance}", "テンパイ {chance}"],

  method: [
    "The coach is qipai's own engine. It searches each decision briefly, as the Master bot does, and for longer where it suspects a mistake.",
    "教练是 qipai 自己的引擎：用“大师”的方法对每个选择做简短搜索，疑似失误的地方再深入搜索。",
    "コーチは qipai 独自のエンジンです。「達人」と同じ方法で各局面を短く探索し、ミスらしい手はさらに深く調べます。",
  ],
  measured: [
    "At 20 ms a move, the Master's average place was 2.22 (± 0.11) in 400 matches against three of majiang-ai 1.0.13, where equals average 2.5.",
    "每步 20 毫秒时，“大师”对三个 majiang-ai 1.0.13，400 个半庄的平均顺位为 2.22（± 0.11）；实力相当时是 2.5。",
    "一手 20 ミリ秒の「達人」は、majiang-ai 1.0.13 の 3 人を相手に 400 半荘で平均順位 2.22（± 0.11）でした。互角なら 2.5 です。",
  ],
  limits: [
    "It has not played deep-learning engines such as Mortal. It declares riichi more often than expert people do.",
    "它没有与 Mortal 等深度学习引擎对局过，立直也比人类高手更频繁。",
    "Mortal などの深層学習エンジンとは対局していません。リーチは人間の上級者より多めです。",
  ],
} as const satisfies Messages;
