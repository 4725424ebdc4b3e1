/** The home page's form for opening a link, a record, a file or a list of moves. */

import { codedError } from "../engine/error.ts";
import { GAMES } from "../generated/names.ts";
import { el } from "../ui/dom.ts";
import { translator } from "../ui/words.ts";
import { functionsOf, rulesOf } from "../widget/engines.ts";
import { filePicker } from "./file-picker.ts";
import { messages } from "./home-messages.ts";
import { readShareLink } from "./share-link.ts";
import { errorLine, language, pageUrl } from "./shell.ts";

const t = translator(messages, language);
/** A record's own limit, with room for the rest of a link. */
const LARGEST_FILE = 110_000;

/** The page for a link, a record or a list of moves, once the engine has accepted it. */
async function addressOf(typed: string): Promise<string> {
  const { game = GAMES[0], record: text, place } = readShareLink(typed);
  if (!/^q\d+\./.test(text)) {
    (await functionsOf("gomoku")).status({ moves: text, size: 20 });
    const isLarge = /[p-t]|1[6-9]|20/i.test(text.normalize("NFKC"));
    return pageUrl("analyse", { moves: text, size: isLarge ? "20" : "15" });
  }
  return `${pageUrl("play", place)}#${(await rulesOf(game)).view({ record: text }).record}`;
}

/** A file of all the saved games goes to `importAll`. */
export function openSection(importAll: (file: File) => void): HTMLElement {
  const [error, showError] = errorLine();
  const open = (read: () => Promise<string>): Promise<void> =>
    read()
      .then(addressOf)
      .then((address) => location.assign(address), showError);
  const text = el("input", {
    type: "text",
    required: true,
    placeholder: t("paste"),
    "aria-label": t("paste"),
  });
  const readFile = async (file: File): Promise<string> => {
    if (file.size > LARGEST_FILE) {
      const most = LARGEST_FILE;
      throw codedError("file-too-large", { most }, `a file has at most ${most} bytes`);
    }
    return file.text();
  };
  const picker = filePicker(t("file"), (file) =>
    /\.json$/i.test(file.name) ? importAll(file) : open(() => readFile(file)),
  );
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void open(async () => text.value);
  };
  return el(
    "section",
    "box",
    el("h2", {}, t("openTitle")),
    el("form", { class: "row", onsubmit }, text, el("button", {}, t("open")), ...picker),
    error,
  );
}
