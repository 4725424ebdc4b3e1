/** Words for the bots' advice, and the game as an mjai log. */

import type { GameShapes } from "../engine/games.ts";
import { el } from "../ui/dom.ts";
import { tile } from "../ui/tiles.ts";
import { type Messages, translator } from "../ui/words.ts";
import type { Coach } from "../widget/contract.ts";
import { rulesOf } from "../widget/engines.ts";
import { messages as table } from "./messages.ts";

export const messages = {
  scale: ["Expected place", "期望顺位", "期待順位"],
  wins: ["wins the hand", "和牌", "和了"],
  folds: ["plays safe against the riichi", "对立直弃和防守", "リーチに対してオリる"],
  ready: [
    "ready, with {count} tiles to win on",
    "听牌，{count} 张可和",
    "テンパイ、待ち {count} 枚",
  ],
  away: [
    "{n} from ready; {count} tiles help",
    "{n} 向听，进张 {count} 张",
    "{n} 向聴、受け入れ {count} 枚",
  ],
} as const satisfies Messages;

export const coach: Coach<GameShapes["riichi"]> = {
  label(action, _, language) {
    const tiles = action.match(/\d[mpsz]/g) ?? [];
    const verb = action.replace(/-?(\d[mpsz])+$/, "") as "chi" | "";
    const word = verb && `${translator(table, language)(verb)} `;
    return el("span", "way", word, el("span", "tiles", ...tiles.map((it) => tile(it, language))));
  },
  scale: { label: messages.scale, range: [4, 1] },
  // These bots rank by rules of thumb, whose sums are no estimate of anything.
  worth: () => undefined,
  figure: (value) => value.toFixed(2),
  reason({ reasons: { shanten, count, folding } }, _, language) {
    const t = translator(messages, language);
    if (folding) return t("folds");
    return shanten < 0 ? t("wins") : t(shanten ? "away" : "ready", { n: shanten, count });
  },
  exports: [
    {
      label: "mjai",
      extension: "jsonl",
      write: async (record) => (await rulesOf("riichi")).log({ record }).log,
    },
  ],
};
