import type { Messages } from "../ui/words.ts";

export const messages = {
  seat0: ["You", "你", "あなた"],
  seat1: ["Right", "下家", "下家"],
  seat2: ["Left", "上家", "上家"],
  landlord: ["Landlord", "地主", "地主"],
  peasant: ["Peasant", "农民", "農民"],
  hand: ["Your hand", "你的手牌", "あなたの手札"],
  bottom: ["Bottom cards", "底牌", "底札"],
  stake: ["Stake ×{n}", "倍数 ×{n}", "倍率 ×{n}"],
  left: ["Cards left: {n}", "剩余 {n} 张", "残り {n} 枚"],
  total: ["Total", "总分", "合計"],
  thisDeal: ["This deal", "本局", "今回"],
  counter: ["Count the unseen cards", "记牌器", "残り札を数える"],
  unseen: ["Unseen cards", "未出现的牌", "見えていない札"],
  smallJoker: ["☆", "小", "小"],
  bigJoker: ["★", "大", "大"],
  play: ["Play", "出牌", "出す"],
  pass: ["Pass", "不出", "パス"],
  noBid: ["Pass", "不叫", "パス"],
  bid: ["Bid {n}", "{n} 分", "{n} 点"],
  hint: ["Hint", "提示", "ヒント"],
  says: ["{seat}: {what}.", "{seat}：{what}。", "{seat}：{what}。"],
  redeal: ["All passed: a new deal.", "无人叫分，重新发牌。", "全員パスのため配り直します。"],
  bomb: ["Bomb!", "炸弹！", "爆弾！"],
  rocket: ["Rocket!", "王炸！", "ロケット！"],
  youWin: ["You win", "你赢了", "あなたの勝ち"],
  youLose: ["You lose", "你输了", "あなたの負け"],
  resigned: ["Resigned", "认输", "投了"],
  bombs: ["Bombs: {n}", "炸弹 {n} 个", "爆弾 {n} 回"],
  spring: ["Spring", "春天", "春天"],
  "anti-spring": ["Anti-spring", "反春", "反春天"],
  chooseCards: [
    "Choose the cards to play first.",
    "请先选择要出的牌。",
    "出す札を選んでください。",
  ],
  "not-a-play": [
    "Those cards do not make a play.",
    "这些牌不成牌型。",
    "その札は役になっていません。",
  ],
  "not-held": ["You do not hold those cards.", "你没有这些牌。", "その札は持っていません。"],
  "wrong-shape": [
    "You must follow with the same shape and length, or a bomb.",
    "必须跟相同牌型和张数的牌，或者出炸弹。",
    "同じ形・同じ枚数か、爆弾を出してください。",
  ],
  "too-low": [
    "That does not beat the play on the table.",
    "你的牌没有大过上一手。",
    "場の札より強くありません。",
  ],
  "must-lead": [
    "You lead, so you cannot pass.",
    "轮到你先出，不能不出。",
    "親番なのでパスできません。",
  ],
  "bid-too-low": [
    "A bid must be higher than the last.",
    "叫分必须高于之前的叫分。",
    "前の宣言より高くしてください。",
  ],
  "not-your-turn": ["It is not your turn.", "还没轮到你。", "あなたの番ではありません。"],
} as const satisfies Messages;

export function seatKey(seat: number): "seat0" | "seat1" | "seat2" {
  return `seat${seat as 0 | 1 | 2}`;
}
