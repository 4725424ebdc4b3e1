/** A table's stay in one room, from connecting to leaving. */

import type { GameName, Shapes, SharedFunctions } from "../engine/types.ts";
import { readCode } from "../room/code.ts";
import { GuestRoom, newGuestRoom } from "../room/guest-room.ts";
import { HostRoom } from "../room/host-room.ts";
import { connectMqtt } from "../room/mqtt.ts";
import type { Room, RoomCallbacks } from "../room/room.ts";
import { button, type Child, el, fill } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { say, translator } from "../ui/words.ts";
import { Advisor } from "../widget/advisor.ts";
import type { GameModule } from "../widget/contract.ts";
import type { RoomPlace } from "../widget/element-callbacks.ts";
import { messages as storage } from "../widget/storage-messages.ts";
import { Store } from "../widget/store.ts";
import { Switches } from "../widget/switches.ts";
import { botsOf } from "./bots.ts";
import { CLOSURES, hostUnreachable, relayUnreachable } from "./errors.ts";
import { NAME_SETTING, nameField } from "./lobby.ts";
import { messages } from "./messages.ts";
import { type RoomSave, RoomStore } from "./room-store.ts";
import { RoomView } from "./room-view.ts";
import type { T } from "./sources.ts";

const TICK_MS = 50;
const PATIENCE_MS = 8000;

export interface Loaded<G extends Shapes> {
  game: GameName;
  module: GameModule<G>;
  engine: SharedFunctions<G>;
}

export function storeOf({ element, frame }: RoomPlace): Store | undefined {
  const key = element.getAttribute("storage");
  return key
    ? new Store(key, (problem) => frame.showNotice(say(storage[problem], frame.language)))
    : undefined;
}

export class Visit<G extends Shapes> {
  readonly code: string;
  /** Once the person has sat down. */
  view: RoomView<G> | undefined;
  readonly #place: RoomPlace;
  readonly #loaded: Loaded<G>;
  readonly #store: Store | undefined;
  readonly #saves: RoomStore<G>;
  readonly #run = new AbortController();
  readonly #t: T = (key, values) => translator(messages, this.#place.frame.language)(key, values);
  #room: Room<G> | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  /** Whether the person has been told that nobody answers. */
  #isOverdue = false;

  constructor(place: RoomPlace, loaded: Loaded<G>, code: string) {
    [this.#place, this.#loaded, this.code] = [place, loaded, code];
    this.#store = storeOf(place);
    this.#saves = new RoomStore(place.element, code);
  }

  /** Opens `fresh`, or else goes back to the seat that this browser has, or asks for one. */
  begin(fresh?: RoomSave<G>): void {
    const [saved, given] = [this.#saves.claim(), this.#place.element.getAttribute("name")];
    const name = given ?? String(this.#store?.settings()[NAME_SETTING] ?? "");
    if (saved) this.#connect(saved, given ?? saved.player.wishes.name);
    else if (fresh || given !== null) this.#connect(fresh ?? newGuestRoom(this.code), name);
    else this.#askForName(name);
  }

  rename(name: string): void {
    this.#room?.player.rename(name);
  }

  /** Lets go of the room, and keeps the seat. With `stays`, a reload comes back to it. */
  stop(stays = false): void {
    this.#run.abort();
    clearInterval(this.#timer);
    this.#room?.disconnect();
    this.view?.stop();
    if (stays) return;
    this.#saves.stepOut();
    this.#place.callbacks.emit("seats", { seats: [] });
  }

  #showCard(...content: Child[]): void {
    const { frame } = this.#place;
    const title = this.#t("invited", { game: say(names[this.#loaded.game], frame.language) });
    for (const part of [frame.tools, frame.heading, frame.footer, frame.aside]) fill(part);
    frame.note();
    frame.closePanel();
    fill(
      frame.stage,
      el("div", "table room", el("div", "room-card small", el("h2", {}, title), ...content)),
    );
  }

  #askForName(last: string): void {
    const [field, input] = nameField(last, this.#t);
    const onsubmit = (event: Event): void => {
      event.preventDefault();
      this.#store?.saveSetting(NAME_SETTING, input.value);
      this.#connect(newGuestRoom(this.code), input.value);
    };
    input.required = true;
    const sit = el("button", { class: "primary", part: "button primary" }, this.#t("sitDown"));
    this.#showCard(el("form", { onsubmit }, field, sit), el("small", "muted", this.#t("trust")));
  }

  #connect(saved: RoomSave<G>, name: string): void {
    const [{ frame, callbacks: element }, { game, module, engine }] = [this.#place, this.#loaded];
    const [store, t, { signal }] = [this.#store, this.#t, this.#run];
    const save = (): void => {
      if (!signal.aborted && !this.#saves.save(saved)) store?.report("unsaved");
    };
    const callbacks: RoomCallbacks<G> = {
      connect: connectMqtt,
      changed: save,
      heard: () => this.#update(),
      moved: (move) => element.emit("move", move),
      concluded: (deal) => this.view?.conclude(deal),
    };
    const advisor = new Advisor<G>(game, engine.levels(), frame);
    const context = {
      engine,
      traits: module,
      now: Date.now,
      random: Math.random,
      pace: element.pace,
    };
    const room =
      "host" in saved
        ? new HostRoom({ ...context, ...botsOf(advisor, signal, element.fail) }, saved, callbacks)
        : new GuestRoom(context, saved, callbacks);
    const switches = new Switches({
      ofGame: () => module.switchedOn?.(frame.language),
      ofPage: element.defaults,
      store: () => store,
      changed: () => this.view?.redraw(),
    });
    switches.load();
    const link = () => this.#link();
    const sources = { ...this.#loaded, frame, element, advisor, switches, store, room, link, t };
    this.#room = room;
    this.view = new RoomView(sources, () => this.#leave());
    this.#showCard(
      el("p", "muted", t("connecting")),
      button(t("playAlone"), () => this.#exit()),
    );
    room.player.rename(name);
    const since = Date.now();
    this.#timer = setInterval(() => this.#tick(Date.now() - since), TICK_MS);
  }

  #link(): string {
    const url = new URL(this.#place.callbacks.shareUrl() ?? location.href, document.baseURI);
    url.hash = `room=${this.code}`;
    return url.href;
  }

  #tick(waitedMs: number): void {
    const [room, { callbacks }] = [this.#room, this.#place];
    if (this.#saves.isOvertaken) this.#close("elsewhere");
    if (this.#run.signal.aborted) return;
    room?.tick();
    this.#update();
    if (!room || room.player.report || room.closure || this.#isOverdue || waitedMs < PATIENCE_MS)
      return;
    this.#isOverdue = true;
    callbacks.fail(room.isOnline ? hostUnreachable() : relayUnreachable(readCode(this.code).relay));
  }

  #update(): void {
    const room = this.#room;
    if (!room || this.#run.signal.aborted) return;
    if (this.#isOverdue && room.player.report) {
      this.#isOverdue = false;
      this.#place.frame.clearProblem();
    }
    this.view?.update();
    if (room.closure) this.#close(room.closure);
  }

  /** A game that is on the table stays there, with its result and its review. */
  #close(closure: keyof typeof CLOSURES): void {
    const [{ callbacks }, t, player] = [this.#place, this.#t, this.#room?.player];
    const hasGame = player?.report && player.save.deal?.latest && closure === "ended";
    if (hasGame) clearInterval(this.#timer);
    else this.stop(true);
    if (closure === "ended" || closure === "full") this.#saves.forget();
    this.#run.abort();
    const offer =
      closure === "elsewhere"
        ? { label: t("useHere"), take: () => this.#takeOver() }
        : { label: t("playAlone"), take: () => this.#exit() };
    if (hasGame) this.view?.rebuild();
    else this.#showCard(button(offer.label, offer.take, { class: "primary" }));
    callbacks.fail(CLOSURES[closure](), undefined, hasGame ? offer : undefined);
  }

  #leave(): void {
    if (!this.#run.signal.aborted) this.#room?.leave();
    // The host's own player hears of the end first, and saves the game.
    queueMicrotask(() => {
      this.#saves.forget();
      this.#exit();
    });
  }

  #takeOver(): void {
    this.#place.element.setAttribute("room", this.code);
    this.#place.restart();
  }

  #exit(): void {
    const { element, restart } = this.#place;
    this.stop(true);
    if (location.hash.includes(this.code))
      history.replaceState(history.state, "", location.pathname + location.search);
    element.removeAttribute("room");
    if (!element.hasAttribute("game")) element.setAttribute("game", this.#loaded.game);
    restart();
  }
}
