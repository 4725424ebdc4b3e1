/** How to play each game, and the list of yaku. */

import { GAMES } from "../generated/names.ts";
import { yakuNames } from "../riichi/yaku.ts";
import { type Child, el } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { say, translator } from "../ui/words.ts";
import { type Figure, type Lesson, lessons, messages } from "./learn/lessons.ts";
import { type YakuExample, yakuExamples } from "./learn/yaku.ts";
import { language, pageUrl, showPage } from "./shell.ts";
import { stones } from "./stones.ts";

const t = translator(messages, language);

function figure({ caption, board, ...hand }: Figure): HTMLElement {
  const text = say(caption, language);
  return el(
    "figure",
    {},
    board ? stones(board, text) : el("qipai-hand", hand),
    el("figcaption", {}, text),
  );
}

function lesson({ title, text, figures = [] }: Lesson): Child[] {
  return [
    el("h3", {}, say(title, language)),
    el("p", {}, say(text, language)),
    figures.length > 0 && el("div", "figures", ...figures.map(figure)),
  ];
}

function worth({ han, open }: YakuExample): string {
  const closed = han === "yakuman" ? t("yakuman") : t("han", { han });
  if (open === undefined) return t("closedOnly", { closed });
  return open === han ? closed : t("lessOpen", { closed, open });
}

function yakuEntry(example: YakuExample): HTMLElement {
  const { id, about, hand, win, melds = [] } = example;
  const drawn = melds.map(({ type, tiles }) =>
    type === "ankan" ? `_${tiles.slice(2)}_` : `${tiles[0]}'${tiles.slice(1)}`,
  );
  return el(
    "li",
    {},
    el("h3", {}, say(yakuNames[id], language), " ", el("small", "muted", worth(example))),
    el("p", {}, say(about, language)),
    el("qipai-hand", { tiles: hand, win, melds: drawn.join(" ") }),
  );
}

const sections = GAMES.map((game) =>
  el(
    "section",
    { class: "box lesson", id: game },
    el("h2", {}, say(names[game], language)),
    ...lessons[game].flatMap(lesson),
    el("div", "row", el("a", { class: "primary", href: pageUrl("play", { game }) }, t("play"))),
  ),
);
const contents = [...GAMES.map((game) => [game, say(names[game], language)]), ["yaku", t("yaku")]];

showPage(
  "learn",
  t("title"),
  el("h1", {}, t("title")),
  el(
    "div",
    "row",
    ...contents.map(([id, name]) => el("a", { class: "button", href: `#${id}` }, name)),
  ),
  ...sections,
  el(
    "section",
    { class: "box", id: "yaku" },
    el("h2", {}, t("yaku")),
    el("p", {}, t("aboutYaku")),
    el("ul", "yaku", ...yakuExamples.map(yakuEntry)),
  ),
);
document.getElementById(location.hash.slice(1))?.scrollIntoView();
