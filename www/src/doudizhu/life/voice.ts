/** What players say as they play. The Chinese is the table's own, and the rest serves without such a voice. */

import { cardNames, ranksOf } from "../../ui/cards.ts";
import type { Messages, Words } from "../../ui/words.ts";
import { copies } from "../selection.ts";
import type { Kind } from "../types.ts";

const PLANE = ["Plane", "飞机", "飛行機"] as const;
const WINGED = ["Plane with wings", "飞机带翅膀", "翼つき飛行機"] as const;

export const kindNames = {
  single: ["{rank}", "{rank}", "{rank}"],
  pair: ["Pair of {rank}s", "对{rank}", "{rank}のペア"],
  triple: ["Three {rank}s", "三个{rank}", "{rank}が三枚"],
  triple_single: ["Three and one", "三带一", "三枚と一枚"],
  triple_pair: ["Three and a pair", "三带一对", "三枚とペア"],
  straight: ["Straight", "顺子", "ストレート"],
  pair_straight: ["Run of pairs", "连对", "連続ペア"],
  plane: PLANE,
  plane_singles: WINGED,
  plane_pairs: WINGED,
  quad_singles: ["Four and two", "四带二", "四枚と二枚"],
  quad_pairs: ["Four and two pairs", "四带两对", "四枚とツーペア"],
  bomb: ["Bomb!", "炸弹！", "爆弾！"],
  rocket: ["Rocket!", "王炸！", "ロケット！"],
} as const satisfies Record<Kind, Words>;

const RANK_NAMES: Messages = {
  T: ["10", "10", "10"],
  J: ["jack", "勾", "ジャック"],
  Q: ["queen", "圈", "クイーン"],
  K: ["king", "老K", "キング"],
  A: ["ace", "尖", "エース"],
  B: cardNames.B,
  R: cardNames.R,
};

export const lastCards = [
  ["One card left!", "我就剩一张牌了！", "あと一枚！"],
  ["Two cards left!", "我就剩两张牌了！", "あと二枚！"],
] as const satisfies Words[];

/** Chosen by the turn's number, since words that depended on the hand would give it away. */
export const passes = [
  ["Pass", "不要", "パス"],
  ["Pass", "过", "パス"],
] as const satisfies Words[];

export function spokenPlay(kind: Kind, cards: string[]): Words {
  const ranks = ranksOf(cards);
  const [rank = ""] = [...ranks].sort((a, b) => copies(ranks, b) - copies(ranks, a));
  const named = (text: string, index: number) =>
    text.replace("{rank}", RANK_NAMES[rank]?.[index] ?? rank);
  return kindNames[kind].map(named) as readonly string[] as Words;
}
