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
  share: ["Share", "分享", "共有"],
  rules: ["Rules for the next game", "下一局的规则", "次の対局のルール"],
  sound: ["Sound", "音效", "効果音"],
  goOn: ["Continue", "继续", "次へ"],
  retry: ["Try again", "重试", "再試行"],
  loading: ["Loading…", "加载中…", "読み込み中…"],
  weights: ["Downloading… {kb} KB", "正在下载… {kb} KB", "ダウンロード中… {kb} KB"],
  playLevel: ["Play at {level}", "改用“{level}”难度", "「{level}」で対局する"],
  lesserCoach: [
    "The data for hints could not be fetched, so this advice is of the level {level}.",
    "无法下载提示所需的数据，改由“{level}”难度给出建议。",
    "ヒント用のデータを取得できないため、「{level}」の助言を表示します。",
  ],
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
