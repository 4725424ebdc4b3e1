import type { GameName } from "../../engine/types.ts";
import type { Messages, Words } from "../../ui/words.ts";

/** A board for `stones`, or the attributes of a `<qipai-hand>`. */
export interface Figure {
  caption: Words;
  board?: string[];
  cards?: string;
  tiles?: string;
  win?: string;
  melds?: string;
}

export interface Lesson {
  title: Words;
  text: Words;
  figures?: Figure[];
}

export const messages = {
  title: ["How to play", "怎么玩", "遊び方"],
  play: ["Play", "开始", "はじめる"],
  yaku: ["The yaku", "役种一览", "役の一覧"],
  aboutYaku: [
    "A winning hand needs at least one. Each example has its winning tile apart, and may hold other yaku too.",
    "和牌至少需要一个役。例子中和了牌单独摆放，也可能同时含有其他役。",
    "和了には役が一つ以上必要です。例では和了牌を離して置いています。他の役が複合していることもあります。",
  ],
  han: ["{han} han", "{han} 番", "{han} 翻"],
  yakuman: ["yakuman", "役满", "役満"],
  closedOnly: ["{closed}, closed only", "{closed}，门前限定", "{closed}・門前のみ"],
  lessOpen: ["{closed}, {open} if open", "{closed}，副露 {open} 番", "{closed}・鳴いて {open} 翻"],
} as const satisfies Messages;

const doudizhu: Lesson[] = [
  {
    title: ["Bid", "叫分", "宣言"],
    text: [
      "Each of three players gets 17 cards, and three stay face down. In turn, each passes or bids 1, 2 or 3. The highest bidder is the landlord, takes the three cards, and plays alone against the two peasants.",
      "三人各发 17 张，留 3 张底牌。每人依次叫 1、2、3 分或不叫。叫分最高者成为地主，拿走底牌，独自对抗两个农民。",
      "3 人に 17 枚ずつ配り、3 枚を伏せておきます。順にパスするか 1〜3 点を宣言し、最も高い人が地主になって 3 枚を取り、農民 2 人と戦います。",
    ],
    figures: [
      {
        cards: "3456789TJQKA2BR",
        caption: [
          "From low to high; suits do not count",
          "从小到大，不分花色",
          "弱い順。スートは関係ありません",
        ],
      },
    ],
  },
  {
    title: ["Play", "出牌", "札を出す"],
    text: [
      "The landlord leads any shape. Each player then passes, or plays the same shape, as long and higher. After two passes the last player leads again. Twos and jokers never join a run.",
      "地主先出任意牌型。其他人可以不出，或出牌型、张数相同而更大的牌。两家都不出时，由最后出牌的人重新领出。2 和王不能组成连牌。",
      "地主が好きな形を出します。続く人はパスするか、同じ形・同じ枚数でより強い札を出します。2 人がパスしたら、最後に出した人が新しく始めます。2 とジョーカーは連番に使えません。",
    ],
    figures: [
      { cards: "9", caption: ["Single", "单张", "1 枚"] },
      { cards: "JJ", caption: ["Pair", "对子", "ペア"] },
      {
        cards: "QQQ44",
        caption: [
          "Triple, bare or with a single or pair",
          "三张，可带一单或一对",
          "3 枚（1 枚かペアを付けられる）",
        ],
      },
      {
        cards: "56789",
        caption: ["Straight of five or more", "顺子（至少五张）", "5 枚以上の連番"],
      },
      {
        cards: "778899",
        caption: ["Three or more pairs in a run", "连对（至少三对）", "3 組以上の連続ペア"],
      },
      {
        cards: "88899935",
        caption: [
          "Plane: triples in a run, with wings",
          "飞机，可带翅膀",
          "飛行機（連続する 3 枚と翼）",
        ],
      },
      {
        cards: "666639",
        caption: ["Four with two singles or pairs", "四带二", "4 枚＋単札 2 枚かペア 2 組"],
      },
      {
        cards: "KKKK",
        caption: ["Bomb: beats any other shape", "炸弹：大过其他牌型", "爆弾：他のどの形にも勝つ"],
      },
      { cards: "BR", caption: ["Rocket: beats all", "王炸：最大", "ロケット：最強"] },
    ],
  },
  {
    title: ["Win", "胜负", "勝敗"],
    text: [
      "The first to play all their cards wins for their side. The stake is the bid, doubled for each bomb and rocket, and again if the peasants never played or the landlord played only once. The landlord wins or loses twice what each peasant does.",
      "先出完牌的一方获胜。底分是叫分，每个炸弹或王炸翻一倍，春天或反春再翻一倍。地主的输赢是每个农民的两倍。",
      "先に手札を出し切った側の勝ちです。点は宣言した数で、爆弾とロケットのたびに倍、農民が一度も出せないか地主が一度しか出せなければさらに倍になります。地主の得失点は農民 1 人の 2 倍です。",
    ],
  },
];

const riichi: Lesson[] = [
  {
    title: ["The hand", "手牌", "手牌"],
    text: [
      "You hold 13 tiles. On your turn you draw one and discard one, aiming at four sets and a pair. A set is three of a kind, or three in a row in one suit.",
      "手里有 13 张牌，每巡摸一张、打一张，目标是凑成四个面子和一个雀头。面子是三张相同的牌，或同花色的三张连牌。",
      "手牌は 13 枚。自分の番に 1 枚ツモって 1 枚捨て、4 面子 1 雀頭を目指します。面子は同じ牌 3 枚か、同じ種類の連続する 3 枚です。",
    ],
    figures: [
      { tiles: "123456789m", caption: ["Characters, 1 to 9", "万子", "萬子"] },
      { tiles: "123456789p", caption: ["Circles", "筒子", "筒子"] },
      { tiles: "123456789s", caption: ["Bamboo", "索子", "索子"] },
      {
        tiles: "1234567z",
        caption: [
          "East, south, west, north, and three dragons",
          "字牌：东南西北白发中",
          "字牌：東南西北白發中",
        ],
      },
      { tiles: "234m567p78999s77z", win: "7z", caption: ["A complete hand", "和牌形", "和了形"] },
    ],
  },
  {
    title: ["Calls", "鸣牌", "鳴き"],
    text: [
      "You may take a discard to finish a set: chi for a run, from the player on your left only, and pon or kan from anyone. The set lies open, and an open hand has fewer ways to score.",
      "可以用别人打出的牌组成面子：吃只能吃上家，碰和杠不限。鸣牌后面子要亮出，能做的役也会变少。",
      "捨て牌をもらって面子を作れます。チーは上家からだけ、ポンとカンは誰からでも。鳴いた面子は公開され、使える役は減ります。",
    ],
    figures: [
      { melds: "3'45s", caption: ["Chi", "吃", "チー"] },
      { melds: "66'6z", caption: ["Pon", "碰", "ポン"] },
      { melds: "2222'p", caption: ["Kan", "杠", "カン"] },
    ],
  },
  {
    title: ["Riichi and winning", "立直与和牌", "リーチと和了"],
    text: [
      "You win on your own draw (tsumo) or on a discard (ron), and only with a yaku. The easiest is riichi: with a closed hand one tile from complete, stake 1,000 points and change it no more. If a tile that you wait for is among your own discards, you are furiten and cannot ron.",
      "可以自摸，也可以荣和别人打出的牌，但必须有役。最简单的役是立直：门前听牌时支付 1000 点，之后不再换牌。如果自己打出过所听的牌，就是振听，不能荣和。",
      "ツモかロンで和了しますが、役が必要です。いちばん簡単なのはリーチで、門前でテンパイしたら 1000 点を供託し、以後は手を変えません。待ち牌を自分で捨てているとフリテンになり、ロンできません。",
    ],
  },
  {
    title: ["Points", "点数", "点数"],
    text: [
      "Yaku give han, and each dora adds one: a red five, or the tile after the indicator. Points about double with each han, up to 8,000 at five, and the dealer gets half as much again. All start on 25,000, and the most points at the end wins.",
      "每个役都有番数，每张宝牌（赤五或指示牌的下一张）再加一番。每多一番点数大约翻倍，五番为 8000 点，庄家是 1.5 倍。每人从 25000 点开始，终局点数最高者获胜。",
      "役で翻が付き、ドラ（赤5、または表示牌の次の牌）1 枚につき 1 翻増えます。1 翻ごとに点はほぼ倍になり、5 翻で 8000 点、親は 1.5 倍です。25000 点から始め、最後に最も多い人が勝ちです。",
    ],
  },
];

const gomoku: Lesson[] = [
  {
    title: ["Five in a row", "五子连珠", "五つ並べる"],
    text: [
      "Black starts, and the players take turns to place a stone. Five in a row, across, down or slanting, wins. In freestyle six or more wins too; in the other rules it may not.",
      "黑棋先行，双方轮流落子。横、竖、斜任一方向连成五子即胜。无禁手规则下长连也算赢，其他规则则不一定。",
      "黒から交互に石を置き、縦・横・斜めのどれかに五つ並べたら勝ちです。禁手なしでは六つ以上でも勝ちですが、他のルールではそうとは限りません。",
    ],
  },
  {
    title: ["Threats", "进攻", "攻め方"],
    text: [
      "A four must be blocked at once, and an open three before it becomes an open four. Make two threats with one stone, and only one can be stopped.",
      "冲四必须马上挡，活三也要在变成活四之前挡住。一手棋同时形成两个威胁，对方就只能挡住一个。",
      "四はすぐに止めなければならず、三も棒四になる前に止める必要があります。一手で二つの狙いを作れば、相手は片方しか止められません。",
    ],
    figures: [
      { board: [".......", ".*xxx*.", "......."], caption: ["An open three", "活三", "三"] },
      { board: [".......", "oxxxx*.", "......."], caption: ["A four", "冲四", "四"] },
      {
        board: [".......", "....x..", "....x..", "oxxx*..", "......."],
        caption: ["A four-three wins", "四三取胜", "四三で勝ち"],
      },
    ],
  },
  {
    title: ["Renju", "禁手", "連珠の禁手"],
    text: [
      "Moving first is a great advantage, so renju forbids black three kinds of move, unless it makes exactly five. The board marks those points with a cross.",
      "先手优势很大，所以连珠规则禁止黑棋下以下三种棋（同时恰好成五的除外）。棋盘上用叉标出这些点。",
      "先手はとても有利なので、連珠では黒に三つの禁手があります（ちょうど五ができる場合を除く）。盤上では × で示されます。",
    ],
    figures: [
      {
        board: [".......", "....x..", "....x..", "..xx!..", "......."],
        caption: ["Double three", "三三", "三三"],
      },
      {
        board: ["....x..", "....x..", "....x..", ".xxx!..", "......."],
        caption: ["Double four", "四四", "四四"],
      },
      { board: ["........", ".xxx!xx.", "........"], caption: ["Six in a row", "长连", "長連"] },
    ],
  },
];

export const lessons: Record<GameName, Lesson[]> = { doudizhu, riichi, gomoku };
