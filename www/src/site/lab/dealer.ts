/** A Deal button, and the seed of the deal, which can also be typed. */

import { button, set } from "../../ui/dom.ts";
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
  /** Whether the field holds a seed that the person has typed, and not yet asked to have dealt. */
  let isTyped = false;
  const dealTyped = (): Promise<void> => run((isTyped && seed.value.trim()) || undefined);
  const ask = (): void => {
    void dealTyped();
    isTyped = false;
  };
  set(seed, {
    oninput: () => {
      isTyped = true;
    },
    onchange: () => isTyped && dealTyped(),
    onkeydown: (event: KeyboardEvent) => event.key === "Enter" && isTyped && ask(),
  });
  return {
    button: button(t("deal"), ask, { class: "primary" }),
    field: labelled(t("seed"), seed),
    deal: run,
    forgetSeed(): void {
      seed.value = "";
    },
  };
}
