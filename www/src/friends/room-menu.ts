/** The panels that a person opens in a room. */

import type { Shapes } from "../engine/types.ts";
import { button, type Child, checkbox, el } from "../ui/dom.ts";
import { say } from "../ui/words.ts";
import { messages as extras, prepare } from "../widget/extras.ts";
import { confirmResigning, ruleButtons } from "../widget/menu.ts";
import type { RoomSources } from "./sources.ts";
import { phraseButtons } from "./status-strip.ts";

export interface MenuRoutes {
  leave(): void;
  /** A panel has been dismissed. */
  onClose(): void;
}

export function leaveButton<G extends Shapes>(
  { frame, room, t }: RoomSources<G>,
  { leave, onClose }: MenuRoutes,
): HTMLElement {
  const label = t(room.host ? "endRoom" : "leave");
  const stay = (): void => {
    frame.closePanel();
    onClose();
  };
  return button(label, () =>
    frame.openPanel({
      title: t(room.host ? "reallyEnd" : "reallyLeave"),
      body: [],
      buttons: [button(label, leave), button(t("stay"), stay, { class: "primary" })],
      onClose,
    }),
  );
}

/** `lobby` is left out where it is on the stage already. */
export function openRoomMenu<G extends Shapes>(
  sources: RoomSources<G>,
  lobby: Child,
  routes: MenuRoutes,
): void {
  const [{ game, module, element, frame, switches, room, t }, { onClose }] = [sources, routes];
  const allowsHints = room.player.report?.settings.hints;
  const offered = module.switches.filter(
    ({ isHint, isSolo }) => !isSolo && (allowsHints || !isHint),
  );
  const boxes = [...offered, { key: "sound", label: extras.sound }].map(({ key, label }) =>
    checkbox(say(label, frame.language), switches.isOn(key), (on) => switches.turn(key, on)),
  );
  const { deal } = room.player.save;
  const resign = () => confirmResigning(frame, () => room.player.resign(), onClose);
  frame.openPanel({
    title: t("room"),
    body: [
      el("div", "switches", ...boxes),
      el("div", "menu-row", ...ruleButtons(frame, { game, fail: element.fail, onClose })),
      lobby,
    ],
    buttons: [
      leaveButton(sources, routes),
      deal && !deal.conclusion && button(prepare(frame)("resign"), resign),
    ],
    onClose,
  });
}

export function openPhrases<G extends Shapes>(
  { frame, room, t }: RoomSources<G>,
  onClose: () => void,
): void {
  const body = phraseButtons(t, (phrase) => {
    room.player.say(phrase);
    frame.closePanel();
    onClose();
  });
  frame.openPanel({ title: t("say"), body: [body], buttons: [], onClose });
}
