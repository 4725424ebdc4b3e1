/** The game as a link, as text and as files. */

import { fetched } from "../engine/download.ts";
import { codedError, fieldError } from "../engine/error.ts";
import type { GameName, Shapes } from "../engine/types.ts";
import { button, el, fill } from "../ui/dom.ts";
import { explain } from "../ui/explain.ts";
import { saveFile } from "../ui/save-file.ts";
import type { GameModule } from "./contract.ts";
import { prepare } from "./extras.ts";
import type { Frame } from "./frame.ts";

export interface ShareOptions<G extends Shapes> {
  game: GameName;
  record: string;
  /** The seat to open it from, unless that is the record's default. */
  seat: number | undefined;
  /** The page that opens a record given in its fragment. */
  page: string | null;
  /** Whether the record gives away pieces that are still hidden. */
  spoils: boolean;
  coach: GameModule<G>["coach"];
  onClose(): void;
}

/** The record goes in the fragment, which a browser never sends to a server. */
function linkTo(page: string, record: string, seat: number | undefined): string {
  try {
    const url = new URL(`#${record}`, new URL(page, document.baseURI));
    if (seat !== undefined) url.searchParams.set("seat", String(seat));
    return url.href;
  } catch {
    throw fieldError("share", codedError("not-a-url", { text: page }, `"${page}" is not a URL`));
  }
}

export async function openShare<G extends Shapes>(
  frame: Frame,
  { game, record, seat, page, spoils, coach: load, onClose }: ShareOptions<G>,
): Promise<void> {
  const t = prepare(frame);
  const { coach } = await fetched(load());
  const value = page ? linkTo(page, record, seat) : record;
  const field = el("input", { type: "text", class: "link", readonly: true, value });
  const status = el("p", { class: "muted", role: "status" });
  const copy = async (): Promise<void> => {
    field.select();
    try {
      await navigator.clipboard.writeText(value);
      fill(copyButton, `✓ ${t("copied")}`);
      frame.announce(t("copied"));
    } catch {
      field.after(fill(status, t("copyByHand")));
    }
  };
  const copyButton = button(t("copy"), copy, { class: "primary" });
  const name = `${game}-${record.slice(-8)}`;
  const download = button(t("download"), () => saveFile(`${name}.qipai`, `${record}\n`));
  // Other formats may need a download, which the link must not wait for.
  coach.exports?.(record).then(
    (files) =>
      download.before(
        ...files.map(({ label, extension, text }) =>
          button(label, () => saveFile(`${name}.${extension}`, text)),
        ),
      ),
    async (error: unknown) => field.after(fill(status, await explain(error, frame.language))),
  );
  frame.openPanel({
    title: frame.t("share"),
    body: [
      el("label", {}, t(page ? "link" : "record"), field),
      spoils && el("p", "muted", t("spoiler")),
    ],
    buttons: [download, copyButton],
    onClose,
  });
}
