import type { Words } from "./words.ts";

/** The errors that a page can show, by their English wording. The first that fits is taken. */
// biome-ignore format: one error to a row reads best
export const errorMessages: readonly Words[] = [
  // Records
  ["a record has at most {a} characters, and this has {b}", "对局记录最多 {a} 个字符，而这份有 {b} 个", "記録は最大 {a} 文字ですが、これは {b} 文字あります"],
  ["a file has at most {a} bytes", "文件最大 {a} 字节", "ファイルは最大 {a} バイトです"],
  ["an argument has at most {a} bytes", "输入最大 {a} 字节", "入力は最大 {a} バイトです"],
  ["the record is of format {a}, and this qipai reads only format {b}", "这份记录的格式版本是 {a}，而当前的 qipai 只能读取版本 {b}", "この記録は形式 {a} ですが、この qipai が読めるのは形式 {b} だけです"],
  ["the record is of {a}, not of {b}", "这是 {a} 的记录，不是 {b} 的", "これは {a} の記録で、{b} のものではありません"],
  ["the record's heading is wrong: {cause}", "记录的开头有误：{cause}", "記録の先頭が正しくありません：{cause}"],
  ["step {a} of the record is wrong: {cause}", "记录的第 {a} 步有误：{cause}", "記録の {a} 手目が正しくありません：{cause}"],
  ["the weights file has been cut off or damaged", "对手的数据文件不完整或已损坏", "対戦相手のデータファイルが途中で切れているか、壊れています"],
  ["this is not the game's weights file", "这不是本游戏对手的数据文件", "これはこのゲームの対戦相手のデータファイルではありません"],
  ["these {a} bytes are not Gomoku's weights, or not all of them", "五子棋对手的数据文件有误或不完整（{a} 字节）", "五目並べの対戦相手のデータファイルが違うか、途中で切れています（{a} バイト）"],

  // Where a cause lies
  ["cannot play {a} as stone {b}: {cause}", "第 {b} 手不能下在 {a}：{cause}", "{b} 手目を {a} に打てません：{cause}"],
  ["cannot play {a}: {cause}", "不能走 {a}：{cause}", "{a} はできません：{cause}"],
  ["item {a}: {cause}", "第 {a} 项：{cause}", "{a} 番目：{cause}"],
  ["{field}: {cause}", "{field}：{cause}", "{field}：{cause}"],

  ["{a} is not a record", "{a} 不是对局记录", "{a} は対局の記録ではありません"],
  ["{a} has been cut off or altered", "{a} 不完整或已被改动", "{a} は途中で切れているか、書き換えられています"],

  // Attributes and options
  ["it is missing, and must be doudizhu, riichi or gomoku", "未指定，应为 doudizhu、riichi 或 gomoku", "指定がありません。doudizhu、riichi、gomoku のどれかにしてください"],
  ["unknown field {a}: expected {b}", "未知的字段 {a}，应为 {b}", "{a} という項目はありません。{b} のどれかにしてください"],
  ["expected a whole number from {a} to {b}, found {c}", "应为 {a} 到 {b} 的整数，实际是 {c}", "{a} から {b} までの整数が必要ですが、{c} になっています"],
  ["expected {a}, found {b}", "应为 {a}，实际是 {b}", "{a} が必要ですが、{b} になっています"],
  ["{a} is not a whole number from 0 to 2^128 - 1", "{a} 不是 0 到 2^128 - 1 之间的整数", "{a} は 0 から 2^128 - 1 までの整数ではありません"],
  ["{a} is not a number from 0 to {b}", "{a} 不是 0 到 {b} 之间的数", "{a} は 0 から {b} までの数ではありません"],
  ["give tiles or cards, not both", "tiles 和 cards 只能指定一个", "tiles と cards はどちらか一方だけ指定してください"],

  // Cards and tiles
  ["{a} in {b} is not a card: cards are written 3456789TJQKA2BR", "{b} 中的 {a} 不是一张牌：请用 3456789TJQKA2BR 书写", "{b} の {a} は札ではありません。3456789TJQKA2BR で書いてください"],
  ["{a} holds more of {b} than the deck, which has {c}", "{a} 中的 {b} 太多了，一副牌只有 {c} 张", "{a} の {b} が多すぎます。1 組には {c} 枚しかありません"],
  ["{a} in {b} is not a digit or one of the suits m, p, s and z", "{b} 中的 {a} 既不是数字，也不是 m、p、s、z", "{b} の {a} は数字でも m・p・s・z でもありません"],
  ["{a} needs a suit (m, p, s or z) after its digits", "{a} 的数字后面缺少花色（m、p、s 或 z）", "{a} の数字の後に m・p・s・z のどれかが必要です"],
  ["the suit {a} in {b} has no digits before it", "{b} 中的花色 {a} 前面没有数字", "{b} の {a} の前に数字がありません"],
  ["there is no tile {a}: the honours are 1z to 7z", "没有 {a} 这张牌：字牌是 1z 到 7z", "{a} という牌はありません。字牌は 1z から 7z です"],
  ["{a} is not one tile, such as 5m", "{a} 不是一张牌（例如 5m）", "{a} は 1 枚の牌ではありません（例：5m）"],
  ["there are more than four of {a}", "{a} 超过了四张", "{a} が 5 枚以上あります"],
  ["there is more than one red five {a}", "赤五 {a} 超过了一张", "赤5（{a}）が 2 枚以上あります"],
  ["there are too many copies of {a}", "{a} 的张数太多", "{a} の枚数が多すぎます"],
  ["a diagram has at most {a} characters", "手牌图最多 {a} 个字符", "手牌図は最大 {a} 文字です"],
  ["{a} has no suit", "{a} 缺少花色", "{a} に種類の指定がありません"],
  ["{a} is not a tile", "{a} 不是麻将牌", "{a} は牌ではありません"],
  ["{a} is not a card", "{a} 不是扑克牌", "{a} は札ではありません"],

  // Scoring
  ["{a} cannot be melded as {b}", "{a} 不能作为 {b} 副露", "{a} は {b} にできません"],
  ["the hand must have 13 tiles without the winning one, counting 3 a meld, and has {a}", "除和了牌外应有 13 张（每组副露算 3 张），现在是 {a} 张", "和了牌を除いて 13 枚（副露は 3 枚と数えます）必要ですが、{a} 枚です"],
  ["{a} does not complete the hand", "{a} 不能让这手牌和牌", "{a} では和了形になりません"],
  ["the hand is complete but has no yaku", "已是和牌形，但没有役", "和了形ですが役がありません"],
  ["riichi needs a closed hand", "立直必须门前清", "リーチは門前でなければできません"],
  ["ippatsu needs riichi", "一发必须先立直", "一発にはリーチが必要です"],
  ["rinshan needs tsumo and a kan", "岭上开花必须是杠后自摸", "嶺上開花にはカンとツモが必要です"],
  ["chankan cannot be tsumo", "抢杠不能是自摸", "槍槓はツモ和了にできません"],
  ["a win on the first draw needs tsumo, no meld, no riichi", "天和、地和必须自摸，且没有副露和立直", "天和・地和はツモ和了で、副露もリーチもない場合だけです"],
  ["there are at most five indicators", "指示牌最多五张", "表示牌は最大 5 枚です"],

  // Gomoku
  ["{a} is not a point: write a column letter and a row number from 1, such as h8", "{a} 不是棋盘上的点：请写列的字母和行的数字，例如 h8", "{a} は盤上の点ではありません。h8 のように列の文字と行の数字で書いてください"],
  ["the point is taken", "这里已经有棋子了", "そこには石があります"],
  ["the point is off the board", "这个点在棋盘之外", "そこは盤の外です"],
  ["renju forbids black to make six or more in a row", "长连是黑棋的禁手", "長連は黒の禁手です"],
  ["renju forbids black to make two fours at once", "四四是黑棋的禁手", "四四は黒の禁手です"],
  ["renju forbids black to make two threes at once", "三三是黑棋的禁手", "三三は黒の禁手です"],
  ["the game is over: black has five through {a}", "对局已经结束：黑棋经过 {a} 已连成五子", "対局は終わっています。{a} を通る黒の五連があります"],
  ["the game is over: white has five through {a}", "对局已经结束：白棋经过 {a} 已连成五子", "対局は終わっています。{a} を通る白の五連があります"],
  ["the game is over", "对局已经结束", "対局は終わっています"],

  ["{a} is not JSON", "{a} 不是 JSON", "{a} は JSON ではありません"],
  ["{a} is not a URL", "{a} 不是网址", "{a} は URL ではありません"],
  ["{a} is not one of {b}", "{a} 无效，应为 {b} 之一", "{a} は使えません。{b} のどれかにしてください"],
  ["{a} is not {b} or {c}", "{a} 无效，应为 {b} 或 {c}", "{a} は使えません。{b}、{c} のどれかにしてください"],
];

/** English that stands inside the values of those messages. */
export const errorTerms: readonly Words[] = [
  ["true or false", "布尔值", "真偽値"],
  ["an object", "对象", "オブジェクト"],
  ["an array", "数组", "配列"],
  ["a string", "字符串", "文字列"],
  ["the string", "字符串", "文字列"],
  [" or ", " 或 ", " または "],
];
