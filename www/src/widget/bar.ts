/** The bar over the table: the game's name, the level, and the tools. */

import type { Shapes } from "../engine/types.ts";
import { el, fill, set } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { names } from "../ui/names.ts";
import { say } from "../ui/words.ts";
import { openMenu } from "./menu.ts";
import type { Room } from "./room.ts";

export function drawBar<G extends Shapes>(room: Room<G>): void {
  const { t, language, heading, tools, root } = room.frame;
  const title = say(names[room.game], language);
  const hasBots = room.match.state.people.length === 1;
  set(root, { "aria-label": title });
  fill(
    heading,
    el("b", {}, title),
    hasBots && el("span", "chip", say(names[room.level], language)),
  );
  const actions = { undo: () => room.undo(), hint: () => room.open("hint") };
  fill(
    tools,
    ...room.module.tools.map((tool) =>
      iconButton(tool, t(tool), actions[tool], { "data-tool": tool }),
    ),
    iconButton("menu", t("menu"), () => openMenu(room)),
  );
  updateTools(room);
}

export function updateTools<G extends Shapes>({ match, frame }: Room<G>): void {
  const isOpen = { undo: match.state.canUndo, hint: match.legal.length > 0 };
  for (const tool of frame.tools.querySelectorAll("button")) {
    tool.disabled = isOpen[tool.dataset.tool as "undo"] === false;
  }
}
