/** The game as a link, as text and as files. */

import { fetched } from "../engine/download.ts";
import type { Shapes } from "../engine/types.ts";
import { button, el } from "../ui/dom.ts";
import { prepare } from "./extras.ts";
import type { Room } from "./room.ts";

function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** The record goes in the fragment, which a browser never sends to a server. */
function linkTo(page: string, record: string): string {
  try {
    return new URL(`#${record}`, new URL(page, document.baseURI)).href;
  } catch {
    throw new Error(`share: "${page}" is not a URL`);
  }
}

export async function open<G extends Shapes>(room: Room<G>): Promise<void> {
  const t = prepare(room);
  const { frame, game } = room;
  const { record, outcome } = room.match.state;
  const { coach } = await fetched(room.module.coach());
  const page = room.owner.shareUrl();
  const value = page ? linkTo(page, record) : record;
  const field = el("input", { type: "text", class: "link", readonly: true, value });
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(value);
      frame.notify(t("copied"));
    } catch {
      frame.notify(t("copyByHand"));
    }
  };
  const name = `${game}-${record.slice(-8)}`;
  const exports = (coach.exports ?? []).map(({ label, extension, write }) =>
    button(label, () =>
      write(record).then((text) => saveFile(`${name}.${extension}`, text), room.owner.fail),
    ),
  );
  frame.openPanel({
    title: frame.t("share"),
    body: [
      el("label", {}, t(page ? "link" : "record"), field),
      room.module.hasHiddenHands && !outcome && el("p", "muted", t("spoiler")),
    ],
    buttons: [
      ...exports,
      button(t("download"), () => saveFile(`${name}.qipai`, `${record}\n`)),
      button(t("copy"), copy, { class: "primary" }),
    ],
    onClose: () => room.afterPanel(),
  });
}
