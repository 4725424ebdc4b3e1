/** The page with the table. Its query sets up a game, and its fragment may hold a record. */

import { GAMES } from "../generated/names.ts";
import { el, set } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { say } from "../ui/words.ts";
import { readLink } from "../widget/link.ts";
import { lendHeader } from "./lend-header.ts";
import { askToPersist } from "./persist.ts";
import { addRatingNote } from "./rating-note.ts";
import { keepReplayPlace } from "./replay-place.ts";
import { language, pageUrl, query, STORAGE, showPage, store } from "./shell.ts";
import { warnBeginners } from "./warn-beginners.ts";

const SWITCHES = { autoPass: true, autoFinish: true, ponder: true };

const room = /^#room=(.*)/.exec(location.hash)?.[1];
const { record, names: players } = readLink(room === undefined ? location.hash : "");
const game =
  GAMES.find((name) => name === (room ?? record).split(".")[1]) ?? query.get("game") ?? GAMES[0];
const known = GAMES.find((name) => name === game);
const title = known ? say(names[known], language) : "qipai";

await customElements.whenDefined("qipai-game");
const table = el("qipai-game", {
  ...{ game, room, names: players, storage: STORAGE, sound: "on", share: "play.html" },
  switches: JSON.stringify(SWITCHES),
  analysis: pageUrl("analyse"),
  saved: (!record && query.get("saved")) || "any",
});
for (const name of ["level", "skill", "seed", "rules", "position", "clock", "seat", "step", "pace"])
  set(table, { [name]: query.get(name) ?? undefined });
if (query.has("guided")) table.guided = "on";
if (record) table.record = record;
if (query.has("new")) table.newGame();

/** Whether the link opens a replay even of an unfinished game. */
let opensReplay = query.has("step") || players !== undefined;

const kept = query.has("pace") ? { pace: query.get("pace") ?? "" } : undefined;
let isInRoom = room !== undefined;

/** Once a game is saved, the address must not set up another when the page is reloaded. */
function forgetSetup(): void {
  const isLookedAt = location.hash && (table.state.over || opensReplay);
  opensReplay = false;
  if (isLookedAt || isInRoom || !store.tabGame(game)) return;
  history.replaceState(null, "", pageUrl("play", { game, ...kept }));
}

table.addEventListener("qipai-ready", forgetSetup);
if (!isInRoom) keepReplayPlace(table);
// In a room the address is its link, so a reload or the browser's history leads back to the seat.
table.addEventListener("qipai-seats", async ({ detail }) => {
  isInRoom = detail.seats.length > 0;
  if (isInRoom)
    history.replaceState(null, "", `${pageUrl("play", kept)}#room=${await table.invite()}`);
  else history.replaceState(null, "", pageUrl("play", { game, ...kept }));
});
// Undo leaves a finished game without starting another.
table.addEventListener("qipai-turn", () => location.hash && forgetSetup());
for (const name of ["qipai-move", "qipai-end"])
  table.addEventListener(name, askToPersist, { once: true });
// The table is all that this page has, so a replay's keys work before anything has the focus.
addEventListener("keydown", (event) => {
  if (event.target !== document.body) return;
  const frame = table.shadowRoot?.querySelector("[part=frame]");
  const { key, altKey, ctrlKey, metaKey } = event;
  const copy = new KeyboardEvent("keydown", { key, altKey, ctrlKey, metaKey, cancelable: true });
  if (frame?.dispatchEvent(copy) === false) event.preventDefault();
});
addEventListener("hashchange", () => location.reload());

showPage("play", title, el("h1", "unseen", title), table);
if (known) addRatingNote(table, known);
if (known === "gomoku") warnBeginners(table, SWITCHES);
lendHeader(table);
// The table shows what went wrong.
if (query.has("friends")) table.invite().catch(() => {});
