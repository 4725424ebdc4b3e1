// Nothing covers what a decision depends on.
import assert from "node:assert/strict";

/** The frames that every state of a table must fit: two upright phones, one on its side, a desktop. */
export const FRAMES = [
  [320, 568],
  [390, 720],
  [667, 331],
  [1440, 900],
];

/**
 * Runs in the page. Gives a line for each match of `needed` that is outside the frame, is clipped
 * or has something painted over it. What `mayOverlap` matches may lie over its like, as cards in a fan do.
 */
function findFaults(table, { needed, mayOverlap }) {
  const root = table.shadowRoot;
  const frame = root.querySelector(".frame");
  // Hit tests would pass through whatever ignores the pointer.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  const sheets = [...root.adoptedStyleSheets];
  root.adoptedStyleSheets = [...sheets, solid];

  const isClear = (colour) => /^rgba\(.*, 0\)$/.test(colour);
  const isSeen = (node) =>
    node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const paints = (node) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(node);
    const hasText = [...node.childNodes].some((it) => it.nodeType === 3 && it.data.trim());
    const isFilled = !isClear(backgroundColor) || backgroundImage !== "none";
    return isSeen(node) && (isFilled || hasText || node.matches("svg, button"));
  };
  const nameOf = (node) => `${node.className.baseVal ?? node.className} "${node.textContent}"`;
  const isInside = (box, { left, right, top, bottom }) =>
    box.left > left - 1 && box.right < right + 1 && box.top > top - 1 && box.bottom < bottom + 1;
  const clips = (node) => getComputedStyle(node).overflow !== "visible";

  function faultOf(node) {
    const box = node.getBoundingClientRect();
    if (!isInside(box, frame.getBoundingClientRect())) return "is outside the frame";
    if (clips(node) && node.scrollWidth > node.clientWidth + 1) return "is cut short";
    for (let outer = node.parentElement; outer !== frame; outer = outer.parentElement) {
      if (clips(outer) && !isInside(box, outer.getBoundingClientRect()))
        return `is clipped by ${outer.className}`;
    }
    // Neighbours may touch, so the points keep a little inside.
    const [left, right, top, bottom] = [
      box.left + 2.5,
      box.right - 2.5,
      box.top + 2.5,
      box.bottom - 2.5,
    ];
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => [x, y]));
    for (const [x, y] of [...corners, [(left + right) / 2, (top + bottom) / 2]]) {
      const stack = root.elementsFromPoint(x, y);
      const cover = stack
        .slice(0, Math.max(stack.indexOf(node), 0))
        .filter((other) => !node.contains(other) && !other.contains(node))
        .filter((other) => !(mayOverlap && node.closest(mayOverlap) && other.closest(mayOverlap)))
        .find(paints);
      if (cover) return `is covered by ${nameOf(cover)}`;
      if (stack.length === 0) return "is outside the window";
    }
  }

  const faults = [...root.querySelectorAll(needed.join())].filter(isSeen).flatMap((node) => {
    const fault = faultOf(node);
    return fault ? `${nameOf(node)} in ${node.parentElement.className} ${fault}` : [];
  });
  root.adoptedStyleSheets = sheets;
  return faults;
}

/** Waits for the frame in which a page follows a new size, even under a clock that is paused. */
export function laidOut(page) {
  return page.evaluate(
    () =>
      new Promise((done) =>
        new ResizeObserver((_, observer) => done(observer.disconnect())).observe(document.body),
      ),
  );
}

/**
 * The faults of the table as it stands, in a frame of each size, or if it `isInPlace` in a window of that size.
 * `SHOTS` may name a folder for pictures.
 */
export async function overlaps(page, state, { needed, mayOverlap, frames = FRAMES, isInPlace }) {
  const table = page.locator("qipai-game");
  const faults = [];
  for (const [width, height] of frames) {
    await page.setViewportSize({ width, height });
    if (!isInPlace)
      await table.evaluate(({ style }) =>
        Object.assign(style, { position: "fixed", inset: 0, height: "100%" }),
      );
    await laidOut(page);
    const name = `${state}-${width}x${height}`;
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
    const found = await table.evaluate(findFaults, { needed, mayOverlap });
    faults.push(...found.map((fault) => `${name}: ${fault}`));
  }
  return faults;
}

/** Asserts that all of `needed` is in full view. Each of `present` must be among what was checked. */
export async function expectClear(page, state, { present = [], needed, ...options }) {
  for (const selector of present) await page.locator(selector).first().waitFor();
  assert.deepEqual(
    await overlaps(page, state, { needed: [...needed, ...present], ...options }),
    [],
  );
}
