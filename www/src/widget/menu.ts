/** The menu: level, switches, the next game's rules, New game and Resign. */

import type { GameName, Level } from "../engine/types.ts";
import type { Choice } from "../ui/choice.ts";
import { button, checkbox, el, fill, select } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { ruleFields } from "../ui/rule-fields.ts";
import { say } from "../ui/words.ts";
import type { Switch } from "./contract.ts";
import type { Frame } from "./frame.ts";
import { messages } from "./messages.ts";

export interface MenuOptions<Rules> {
  game: GameName;
  levels: Level[];
  level: Level;
  switches: readonly Switch[];
  choices: readonly Choice[];
  /** Those of the next game, unless the person changes them. */
  rules: Rules;
  isOver: boolean;
  setLevel(level: string): void;
  isOn(key: string): boolean;
  turn(key: string, on: boolean): void;
  share(): void;
  review(): void;
  resign(): void;
  /** It is given the rules only if the person has changed them. */
  newGame(rules?: Rules): void;
  onClose(): void;
}

export function openMenu<Rules extends object>(frame: Frame, menu: MenuOptions<Rules>): void {
  const { t, language } = frame;
  const rules = { ...menu.rules };
  let rulesChanged = false;
  const levels = menu.levels.map((level) => [level, say(names[level], language)] as const);
  const switches = [...menu.switches, { key: "sound", label: messages.sound }];
  const resign = (): void => {
    frame.closePanel();
    menu.resign();
  };
  fill(frame.aside);
  frame.openPanel({
    title: say(names[menu.game], language),
    body: [
      el(
        "label",
        "field",
        el("span", {}, say(names.level, language)),
        select(levels, menu.level, menu.setLevel),
      ),
      el(
        "div",
        "switches",
        ...switches.map(({ key, label }) =>
          checkbox(say(label, language), menu.isOn(key), (on) => menu.turn(key, on)),
        ),
      ),
      el("h3", {}, t("rules")),
      ...ruleFields(menu.choices, rules as Record<string, unknown>, language, () => {
        rulesChanged = true;
      }),
    ],
    buttons: [
      button(t("share"), menu.share),
      menu.isOver ? button(t("review"), menu.review) : button(t("resign"), resign),
      button(t("newGame"), () => menu.newGame(rulesChanged ? rules : undefined), {
        class: "primary",
      }),
    ],
    onClose: menu.onClose,
  });
}
