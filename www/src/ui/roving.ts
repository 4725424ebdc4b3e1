/** A group of buttons that is one stop for Tab, with the arrow keys moving inside it. */

function members(group: HTMLElement): HTMLButtonElement[] {
  return [...group.querySelectorAll<HTMLButtonElement>("button:enabled")];
}

/** Makes `member` the group's stop. Without one it keeps the stop, or else takes the first. */
export function setStop(group: HTMLElement, member?: Element | null): void {
  const all = members(group);
  const stop = member ?? all.find((other) => other.getAttribute("tabindex") === "0") ?? all[0];
  for (const other of group.querySelectorAll("button")) other.tabIndex = other === stop ? 0 : -1;
}

/** With `columns` the group is a grid, and the up and down keys move by a row. */
export function rove(group: HTMLElement, columns?: () => number): void {
  group.addEventListener("focusin", (event) => setStop(group, event.target as Element));
  group.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = members(group);
    const here = all.indexOf(event.target as HTMLButtonElement);
    const row = columns?.();
    const targets: Record<string, number | undefined> = {
      ArrowLeft: here - 1,
      ArrowRight: here + 1,
      ArrowUp: row && here - row,
      ArrowDown: row && here + row,
      Home: 0,
      End: all.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    all[target]?.focus({ preventScroll: true });
  });
}
