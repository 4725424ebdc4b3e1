/** A Deal button, and the seed of the deal, which can also be typed. */

import { button } from "../../ui/dom.ts";
import { labelled, textInput } from "../fields.ts";
import { t } from "./messages.ts";

/** `deal` gives back the seed that it used. */
export function dealer(
  deal: (seed?: string) => Promise<string>,
  onError: (error: unknown) => void,
) {
  const seed = textInput({ inputmode: "numeric" });
  const run = (typed?: string): Promise<void> =>
    deal(typed).then((used) => {
      seed.value = used;
    }, onError);
  seed.addEventListener("change", () => run(seed.value.trim() || undefined));
  return {
    button: button(t("deal"), () => run(), { class: "primary" }),
    field: labelled(t("seed"), seed),
    deal: run,
    forgetSeed(): void {
      seed.value = "";
    },
  };
}
