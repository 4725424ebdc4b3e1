/** The home page: one click starts a game, with level and rules at hand. */

import { fieldOf, type Strength, skillOf, strengthOf } from "../engine/skill.ts";
import type { GameName } from "../engine/types.ts";
import { GAMES, LEVELS } from "../generated/names.ts";
import { clockChoice } from "../gomoku/time-control.ts";
import { stones } from "../rules/stones.ts";
import { el, fill, set } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { ruleFields } from "../ui/rule-fields.ts";
import { strengthField } from "../ui/strength-field.ts";
import { say, translator } from "../ui/words.ts";
import { CHOICES } from "../widget/choices.ts";
import { rulesOf } from "../widget/engines.ts";
import { type Entry, isOpen } from "../widget/saved-game.ts";
import { Saves } from "../widget/saves.ts";
import { cardRules } from "./card-rules.ts";
import { messages } from "./home-messages.ts";
import { levelNote } from "./level-note.ts";
import { openSection } from "./open-game.ts";
import { RATINGS } from "./rating.ts";
import { SavedGames, savedUrl } from "./saved-games.ts";
import { language, pageUrl, showPage, store } from "./shell.ts";
import { drawStandings } from "./standings.ts";

const t = translator(messages, language);
const savedGames = new SavedGames(new Saves(store));
const PICTURES = {
  doudizhu: () => el("qipai-hand", { cards: "♠10♥J♣Q♦K♠ARB" }),
  riichi: () => el("qipai-hand", { tiles: "0m1p1s67z" }),
  gomoku: () =>
    stones(["...xo....", "..oxxo...", "..xoxo...", "...oox...", "......x.."], t("gomokuPicture")),
};

/** The rules that were last chosen, less any that this version does not offer. */
function savedRules(game: GameName, choices = CHOICES[game]): Record<string, unknown> {
  const settings = store.settings();
  const known = choices.flatMap(({ key, values }) => {
    const found = values.find(([value]) => String(value) === settings[`${game}.${key}`]);
    return found ? [[key, found[0]]] : [];
  });
  return Object.fromEntries(known);
}

/** The opponents that were last chosen, or else last played. A newcomer starts at the lowest rung. */
async function savedStrength(game: GameName): Promise<Strength> {
  const all = [...LEVELS, ...RATINGS[game].map((_, index) => index + 1)];
  const known = (strength: unknown) => all.find((it) => `${it}` === `${strength}`);
  const chosen = known(store.settings()[`${game}.level`]);
  if (chosen) return chosen;
  // The level in somebody else's game, or in one with friends, was not the person's choice.
  const isOwn = ({ practice, withFriends }: Entry) => practice !== "imported" && !withFriends;
  const last = (await savedGames.overview.latest(game)).find(isOwn);
  return known(last?.skill ?? last?.level) ?? 1;
}

/** The way back into the latest game, while there is more of it. */
function continueLink(game: GameName): HTMLElement {
  const link = el("a", { class: "button", hidden: true }, t("resume"));
  savedGames.watch(async ({ latest }) => {
    const [last] = await latest(game);
    set(link, { hidden: !last || !isOpen(last), href: last && savedUrl(last) });
  });
  return link;
}

/** The guided game, for whoever has yet to play this game. */
function guidedLink(game: GameName, name: string): HTMLElement {
  const href = pageUrl("play", { game, guided: "", new: "" });
  const label = `${t("guided")}: ${name}`;
  const link = el("a", { class: "button newcomer", href, "aria-label": label }, t("guided"));
  savedGames.watch(async ({ latest, tallies }) => {
    const [saved, counted] = await Promise.all([latest(game), tallies]);
    const hasPlayed = saved.some(({ begun, memo }) => begun && !memo?.guided);
    set(link, { hidden: hasPlayed || counted.some((result) => result.game === game) });
  });
  return link;
}

function gameCard(game: GameName): HTMLElement {
  const rules = savedRules(game);
  const clocks = game === "gomoku" ? [clockChoice()] : [];
  const timing = savedRules(game, clocks);
  const name = say(names[game], language);
  let level: Strength | undefined;
  const play = el("a", { class: "primary", "aria-label": `${t("play")}: ${name}` }, t("play"));
  const invite = el(
    "a",
    { class: "button", "aria-label": `${t("withFriends")}: ${name}` },
    t("withFriends"),
  );
  const updateLink = (): void => {
    const setup = {
      game,
      ...(level && { [fieldOf(level)]: `${level}` }),
      rules: JSON.stringify(rules),
    };
    play.href = pageUrl("play", { ...setup, ...(timing as Record<string, string>), new: "" });
    invite.href = pageUrl("play", { ...setup, friends: "" });
  };
  const keepRules = (): void => {
    for (const [key, value] of Object.entries({ ...rules, ...timing }))
      store.saveSetting(`${game}.${key}`, `${value}`);
    updateLink();
  };
  const { presets, fields } = cardRules(CHOICES[game], rules, keepRules);
  updateLink();
  // The link must not wait for the engine, or an early click would get the default level.
  const remembered = savedStrength(game).then((saved) => {
    level = saved;
    updateLink();
    return saved;
  });

  const levelField = el(
    "label",
    "field",
    el("span", {}, say(names.level, language)),
    el("select", { disabled: true }),
  );
  // Without the engine there is no choice of level, and the table says what went wrong.
  rulesOf(game).then(
    async (engine) => {
      const all = engine.levels();
      level = strengthOf(all, skillOf(all, await remembered));
      const field = strengthField(all, level, language, (chosen) => {
        level = chosen;
        store.saveSetting(`${game}.level`, `${chosen}`);
        updateLink();
      });
      fill(levelField, levelField.firstChild, field);
      levelField.after(levelNote(game, all, field));
      updateLink();
    },
    () => {},
  );

  return el(
    "article",
    { class: "box game", "aria-label": name },
    el("div", "picture", PICTURES[game]()),
    presets,
    el("h2", {}, name),
    el("p", "muted", t(game)),
    guidedLink(game, name),
    levelField,
    el(
      "details",
      {},
      el("summary", {}, t("rules")),
      fields,
      ...ruleFields(clocks, timing, language, keepRules),
    ),
    el(
      "div",
      "row",
      play,
      continueLink(game),
      el("a", { class: "plain", href: `${pageUrl("learn")}#${game}` }, t("howToPlay")),
    ),
    invite,
  );
}

// A page that comes back from the browser's history would list the games as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// The page's notices tell of damage that has been come across by then.
for (const game of GAMES) store.games(game);

const standings = el("section", { class: "box", hidden: true });
savedGames.watch(async ({ tallies }) => drawStandings(standings, await tallies));

showPage(
  "index",
  t("title"),
  el("div", "hero", el("h1", {}, t("title")), el("p", "muted", t("lead"))),
  el("div", "games", ...GAMES.map(gameCard)),
  standings,
  savedGames.root,
  openSection((file) => savedGames.import(file)),
);
