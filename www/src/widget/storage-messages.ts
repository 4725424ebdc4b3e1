import type { Messages } from "../ui/words.ts";

export const messages = {
  unsaved: [
    "This browser is not letting the game be saved. You can play on.",
    "浏览器无法保存对局，但你可以继续游戏。",
    "このブラウザでは対局を保存できません。このまま遊べます。",
  ],
  gone: [
    "That game is no longer saved.",
    "该对局已不在存档中。",
    "その対局はもう保存されていません。",
  ],
  unreadable: [
    "Some saved data is damaged or from a later version. It has been left as it is.",
    "部分存档已损坏或来自更新的版本，已原样保留。",
    "保存データの一部が壊れているか、新しい版のものです。そのまま残してあります。",
  ],
} as const satisfies Messages;
