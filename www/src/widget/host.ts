/** The services that a room gives its table. */

import type { Shapes } from "../engine/types.ts";
import { button, type Child } from "../ui/dom.ts";
import type { Host } from "./contract.ts";
import type { Room } from "./room.ts";

/** A promise that `start` keeps, unless `signal` breaks it first. */
function unlessAborted(
  signal: AbortSignal,
  start: (done: () => void) => () => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => {
      reject(signal.reason);
      cancel();
    };
    const cancel = start(() => {
      signal.removeEventListener("abort", abort);
      resolve();
    });
    signal.addEventListener("abort", abort);
  });
}

export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  if (ms <= 0) return;
  await unlessAborted(signal, (done) => {
    const timer = setTimeout(done, ms);
    return () => clearTimeout(timer);
  });
}

export function createHost<G extends Shapes>(room: Room<G>): Host<G> {
  const { frame } = room;

  async function panel(title: string, ...body: Child[]): Promise<void> {
    if (room.pace === 0) return;
    await unlessAborted(room.signal, (done) => {
      const buttons = [button(frame.t("goOn"), () => frame.closePanel(), { class: "primary" })];
      frame.openPanel({ title, body, buttons, onGone: done });
      return () => frame.closePanel();
    });
  }

  return {
    language: frame.language,
    totals: () => room.totals(),
    isOn: (key) => room.isOn(key),
    turn: (key, on) => room.turn(key, on),
    play(action) {
      const { state, legal } = room.match;
      if (legal.length === 0) return null;
      if (!legal.includes(action)) {
        return room.rules.check({ record: state.record, seat: state.seat, action }).refusal;
      }
      void room.match.play(action);
      return null;
    },
    hint: () => room.open("hint"),
    notify: (text) => frame.notify(text),
    announce: (text) => frame.announce(text),
    sound(sound) {
      if (!room.isOn("sound")) return;
      // A game is no worse for a sound that cannot be fetched or played.
      import("../ui/sounds.ts").then(({ playSound }) => playSound(sound)).catch(() => {});
    },
    wait: (ms) => sleep(ms * room.pace, room.signal),
    animate(node, keyframes, ms, delayMs = 0) {
      if (room.pace === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      const [duration, delay] = [ms * room.pace, delayMs * room.pace];
      node.animate(keyframes, { duration, delay, easing: "ease-out", fill: "backwards" });
    },
    panel,
  };
}
