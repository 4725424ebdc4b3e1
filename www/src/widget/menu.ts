/** The menu: level, switches, the next game's rules, New game and Resign. */

import type { Shapes } from "../engine/types.ts";
import { button, checkbox, el, fill, select } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { type Language, say } from "../ui/words.ts";
import type { Choice } from "./contract.ts";
import { messages } from "./messages.ts";
import type { Room } from "./room.ts";

/** A field for each choice, which writes what is chosen into `rules`. */
export function ruleFields(
  choices: readonly Choice[],
  rules: Record<string, unknown>,
  language: Language,
  onChange?: () => void,
): HTMLElement[] {
  return choices.map(({ key, label, values, initial = values[0]?.[0] }) => {
    const options = values.map(
      ([value, words]) => [JSON.stringify(value), say(words, language)] as const,
    );
    const field = select(options, JSON.stringify(rules[key] ?? initial), (value) => {
      rules[key] = JSON.parse(value);
      onChange?.();
    });
    return el("label", "field", el("span", {}, say(label, language)), field);
  });
}

export function openMenu<G extends Shapes>(room: Room<G>): void {
  const { frame, module, match } = room;
  const { t, language } = frame;
  const rules = { ...room.nextRules() };
  let rulesChanged = false;
  const levels = room.levels.levels.map((level) => [level, say(names[level], language)] as const);
  const switches = [...module.switches, { key: "sound", label: messages.sound }];
  const resign = (): void => {
    frame.closePanel();
    match.resign();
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
