import type { Messages } from "../ui/words.ts";

export const messages = {
  title: ["Cards, tiles and stones", "打牌，搓麻，下棋", "札と牌と石で遊ぼう"],
  lead: [
    "Three classic games against strong computer opponents, with hints and a review of every game.",
    "三种经典棋牌，强劲的电脑对手，每一局都有提示和复盘。",
    "三つの定番ゲームを、手ごわいコンピュータと。ヒントも対局後の検討も付いています。",
  ],
  doudizhu: [
    "One landlord, two peasants. Be first to play all your cards.",
    "一个地主，两个农民，先出完牌的一方获胜。",
    "地主ひとりに農民ふたり。先に手札を出し切れば勝ち。",
  ],
  riichi: [
    "Four players, Japanese rules. Build a hand, and mind your discards.",
    "四人日本麻将。做好自己的牌，也要小心放铳。",
    "四人打ち。手を作りつつ、放銃には気をつけて。",
  ],
  gomoku: [
    "Five in a row wins. Play freestyle, or renju with its forbidden points.",
    "五子连珠即胜。可选无禁手或有禁手规则。",
    "五つ並べれば勝ち。禁手なしでも連珠でも。",
  ],
  gomokuPicture: ["Stones on a board", "棋盘上的棋子", "盤上の石"],
  play: ["Play", "开始", "はじめる"],
  resume: ["Continue", "继续", "続きから"],
  rules: ["Rules", "规则", "ルール"],
  howToPlay: ["How to play", "怎么玩", "遊び方"],
  yourGames: ["Your games", "你的对局", "あなたの対局"],
  results: ["Wins – losses – draws", "胜 – 负 – 和", "勝 – 敗 – 分"],
  win: ["Won", "胜", "勝ち"],
  loss: ["Lost", "负", "負け"],
  draw: ["Drawn", "和", "引き分け"],
  shared: ["Two people", "双人对弈", "二人対局"],
  unfinished: ["Unfinished", "未完成", "中断中"],
  replay: ["Replay", "回放", "リプレイ"],
  remove: ["Delete", "删除", "削除"],
  sure: ["Delete this game for good?", "确定永久删除这一局吗？", "この対局を完全に削除しますか？"],
  more: ["Show more", "显示更多", "もっと見る"],
  openTitle: ["Open a game", "打开对局", "対局を開く"],
  paste: [
    "A link, a record or a list of Gomoku moves",
    "链接、对局记录或五子棋棋谱",
    "リンク、対局の記録、または五目並べの棋譜",
  ],
  open: ["Open", "打开", "開く"],
  file: ["Choose a file", "选择文件", "ファイルを選ぶ"],
} as const satisfies Messages;
