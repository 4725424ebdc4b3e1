import { button, el } from "../ui/dom.ts";

/** A button that asks for a file, and its hidden field. */
export function filePicker(label: string, onPick: (file: File) => void): HTMLElement[] {
  const onchange = (): void => {
    const [file] = field.files ?? [];
    if (file) onPick(file);
    // The same file may be chosen again.
    field.value = "";
  };
  const field = el("input", { type: "file", hidden: true, onchange });
  return [button(label, () => field.click()), field];
}
