import type { Messages } from "../ui/words.ts";

export const messages = {
  menu: ["Menu", "菜单", "メニュー"],
  close: ["Close", "关闭", "閉じる"],
  hint: ["Hint", "提示", "ヒント"],
  undo: ["Undo", "悔棋", "待った"],
  newGame: ["New game", "新的一局", "新しい対局"],
  nextGame: ["Next game", "再来一局", "次の対局"],
  resign: ["Resign", "认输", "投了"],
  replay: ["Replay", "回放", "リプレイ"],
  review: ["Review", "复盘", "検討"],
  share: ["Share or save", "分享与保存", "共有・保存"],
  rules: ["Rules for the next game", "下一局的规则", "次の対局のルール"],
  sound: ["Sound", "音效", "効果音"],
  goOn: ["Continue", "继续", "次へ"],
  retry: ["Try again", "重试", "再試行"],
  loading: ["Loading…", "加载中…", "読み込み中…"],
  weights: ["Fetching the opponent… {kb} KB", "正在下载对手… {kb} KB", "対戦相手を取得中… {kb} KB"],
  yourTurn: ["Your turn.", "轮到你了。", "あなたの番です。"],
  unsaved: [
    "This browser is not letting the game be saved. You can play on.",
    "浏览器无法保存对局，但你可以继续游戏。",
    "このブラウザでは対局を保存できません。このまま遊べます。",
  ],
  unreadable: [
    "Some saved data is damaged or from a later version. It has been left as it is.",
    "部分存档已损坏或来自更新的版本，已原样保留。",
    "保存データの一部が壊れているか、新しい版のものです。そのまま残してあります。",
  ],
} as const satisfies Messages;
