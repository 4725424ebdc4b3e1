/** The menu: level, switches, the next game's rules, New game and Resign. */

import type { Shapes } from "../engine/types.ts";
import { button, checkbox, el, fill, select } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { ruleFields } from "../ui/rule-fields.ts";
import { say } from "../ui/words.ts";
import { messages } from "./messages.ts";
import type { Room } from "./room.ts";

export function openMenu<G extends Shapes>(room: Room<G>): void {
  const { frame, module, match } = room;
  const { t, language } = frame;
  const rules = { ...room.nextRules() };
  let rulesChanged = false;
  const levels = room.levels.levels.map((level) => [level, say(names[level], language)] as const);
  const switches = [...module.switches, { key: "sound", label: messages.sound }];
  const resign = (): void => {
    frame.closePanel();
    // A bot may have ended the game under the menu.
    if (!match.state.outcome) match.resign();
  };
  fill(frame.aside);
  frame.openPanel({
    title: say(names[room.game], language),
    body: [
      el(
        "label",
        "field",
        el("span", {}, say(names.level, language)),
        select(levels, room.level, (level) => room.owner.setLevel(level)),
      ),
      el(
        "div",
        "switches",
        ...switches.map(({ key, label }) =>
          checkbox(say(label, language), room.isOn(key), (on) => room.turn(key, on)),
        ),
      ),
      el("h3", {}, t("rules")),
      ...ruleFields(module.choices, rules, language, () => {
        rulesChanged = true;
      }),
    ],
    buttons: [
      button(t("share"), () => room.open("share")),
      match.state.outcome
        ? button(t("review"), () => room.open("review"))
        : button(t("resign"), resign),
      button(t("newGame"), () => room.newGame(rulesChanged ? rules : undefined), {
        class: "primary",
      }),
    ],
    onClose: () => room.afterPanel(),
  });
}
