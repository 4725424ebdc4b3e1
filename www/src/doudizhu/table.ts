/** The Dou Dizhu table. The seat that is shown sits at the foot, and play runs to the right. */

import type { GameShapes } from "../engine/games.ts";
import type { SeatUpdate } from "../engine/types.ts";
import { cardName, ranksOf } from "../ui/cards.ts";
import { button, type Child, el, fill, set } from "../ui/dom.ts";
import { patch } from "../ui/patch.ts";
import { type Translate, translator } from "../ui/words.ts";
import type { Host, Scene, Table } from "../widget/contract.ts";
import { bidText, isCards, saidText } from "./actions.ts";
import { lastPlay, mustPass } from "./automatic.ts";
import { turnButtons } from "./buttons.ts";
import { Fan } from "./fan.ts";
import { messages } from "./messages.ts";
import { allPassed, bottomAndStake, counter, lastTurns, nameplate, spread } from "./pieces.ts";
import { resultPanel } from "./result.ts";
import { placeOf, seatKey, seatsByPlace } from "./seats.ts";
import { cardsFor, sweptPlay, tappedPlay } from "./selection.ts";
import { Suits } from "./suits.ts";
import type { Event, Outcome, View } from "./types.ts";

type Doudizhu = GameShapes["doudizhu"];

/** The foot, the right and the left. */
const PLACES = [0, 1, 2];
/** Long enough to see what the table is about to do for the person. */
const BEAT_MS = 800;

export class DoudizhuTable implements Table<Doudizhu> {
  readonly root = el("div", "table doudizhu");
  readonly #host: Host<Doudizhu>;
  readonly #t: Translate<typeof messages>;
  readonly #fan: Fan;
  readonly #suits: Suits;
  readonly #middle = el("div", "middle");
  readonly #counter = el("div", "counting");
  readonly #seats = PLACES.map((place) => el("div", `seat seat${place}`));
  readonly #turns = PLACES.map((place) => el("div", `turn turn${place}`));
  readonly #buttons = el("div", "buttons");
  readonly #autoplay: HTMLButtonElement;
  #scene!: Scene<Doudizhu>;

  constructor(host: Host<Doudizhu>) {
    this.#host = host;
    this.#suits = new Suits(host);
    this.#t = translator(messages, host.language);
    this.#fan = new Fan(this.#t("hand"), host.language, {
      tapped: (rank) => tappedPlay(rank, this.#scene.update.legal, this.#lengthToBeat),
      swept: (ranks) => sweptPlay(ranks, this.#scene.update.legal, this.#lengthToBeat),
      swiped: () => this.root.matches(".to-play") && this.#playSelected(),
    });
    this.#autoplay = button(this.#t("autoplay"), () => this.#setAway(!this.#isAway), {
      class: "autoplay",
    });
    const [own, ...others] = this.#seats;
    const [ownTurn, ...turns] = this.#turns;
    fill(
      this.root,
      el("div", "top", this.#counter, this.#middle),
      el("div", "foot", own, ownTurn, this.#autoplay),
      ...others,
      ...turns,
      this.#fan.root,
      this.#buttons,
    );
    this.root.addEventListener("click", ({ target }) => {
      // A gesture in the hand ends in a click on the hand.
      if (!(target as Element).closest("button, .fan")) this.#fan.select([]);
    });
  }

  async show(scene: Scene<Doudizhu>): Promise<void> {
    const { update, dealt, replaying, revealed } = scene;
    const { view, events, outcome } = update;
    const { language } = this.#host;
    for (const event of events) {
      const isOwnPass = event.type === "pass" && event.seat === view.seat;
      if (isOwnPass || event.type === "redeal") this.#fan.select([]);
      if (event.type === "play" && event.seat === view.seat)
        this.#suits.align(event.cards, view.hand, this.#fan.selected);
    }
    if (replaying || outcome) this.#fan.select([]);
    this.#fan.draw(this.#suits.shown(view.hand));
    patch(this.#middle, ...bottomAndStake(view, language));
    patch(this.#counter, this.#host.isOn("counter") && !revealed && counter(view, language));
    const turns = lastTurns(view, language);
    for (const [place, seat] of seatsByPlace(view).entries()) {
      const shown = seat === view.landlord && view.declarations?.shown;
      const hand = place > 0 && (revealed?.[seat]?.hand ?? shown);
      const { name = this.#name(seat, view), face } = this.#host.character(seat) ?? {};
      const total = this.#host.totals()[seat] ?? 0;
      const player = { name: this.#host.name(seat) ?? name, face, total };
      const plate = nameplate(view, seat, player, language);
      patch(this.#seats[place] as HTMLElement, plate, hand && spread(hand, language));
      patch(this.#turns[place] as HTMLElement, this.#drawTurn(turns[seat]));
    }
    if ((replaying || outcome) && this.#isAway) this.#isAway = false;
    this.#offerTurn(scene);
    const isRedeal = events.some(({ type }) => type === "redeal");
    if (isRedeal) this.#host.notify(this.#t("redeal"));
    if (dealt || isRedeal) this.#dealOut();
    for (const event of events) {
      this.#tell(event, view);
      await (this.#host.actOut(event) ?? this.#actOut(event, view));
    }
  }

  suggest(action: string | undefined): void {
    if (!action) return;
    this.#fan.select(isCards(action) ? cardsFor(action, this.#fan.cards.toReversed()) : []);
    for (const node of this.#buttons.querySelectorAll("button")) {
      node.classList.toggle("advised", node.dataset.action === action);
    }
  }

  result({ view }: SeatUpdate<Doudizhu>, outcome: Outcome) {
    const hands = outcome.hands.map((hand) => this.#suits.shown(hand)) as Outcome["hands"];
    return resultPanel(view, { ...outcome, hands }, this.#host);
  }

  #name(seat: number, view: View): string {
    return this.#host.name(seat) ?? this.#t(seatKey(seat, view));
  }

  #drawTurn(turn: string | string[] | undefined): Child {
    if (typeof turn === "string") return el("span", "bubble", turn);
    return turn && spread(this.#suits.shown(turn), this.#host.language, true);
  }

  /** How many cards the play to beat has: none when the person leads. */
  get #lengthToBeat(): number {
    const { toBeat, history } = this.#scene.update.view;
    return (toBeat && history.findLast(({ cards }) => cards.length > 0)?.cards.length) ?? 0;
  }

  /** Whether a bot plays for the person. In the memo, it outlasts a new language and a reload. */
  get #isAway(): boolean {
    return this.#host.memo().autoplay === "on";
  }

  set #isAway(isAway: boolean) {
    this.#host.remember({ ...this.#host.memo(), autoplay: isAway ? "on" : "off" });
  }

  #setAway(isAway: boolean): void {
    this.#isAway = isAway;
    this.#fan.select([]);
    this.#offerTurn({ ...this.#scene });
  }

  /** Draws the buttons, and takes the turn after a beat if it is not the person's to think about. */
  #offerTurn(scene: Scene<Doudizhu>): void {
    const [{ update, replaying }, host, t] = [scene, this.#host, this.#t];
    const { view, legal, outcome } = update;
    const [wasAway, isAway] = [this.root.matches(".away"), this.#isAway];
    this.#scene = scene;
    this.root.classList.toggle("away", isAway);
    this.root.classList.toggle("to-play", legal.length > 0 && view.phase === "playing");
    set(this.#autoplay, { "aria-pressed": isAway, hidden: Boolean(replaying || outcome) });
    const act = (action: string) => this.#play(action);
    const presses = { act, playSelected: () => this.#playSelected(), hint: host.hint };
    // The way back must stay under a finger while the game goes on.
    if (!isAway) fill(this.#buttons, ...turnButtons(view, legal, t, presses));
    else if (!wasAway)
      fill(
        this.#buttons,
        button(t("resume"), () => this.#setAway(false), { class: "primary" }),
      );
    if (replaying || legal.length === 0) return;
    const forced =
      (host.isOn("autoPass") && mustPass(view, legal) && "pass") ||
      (host.isOn("autoFinish") && lastPlay(view, legal));
    if (!forced && !isAway) return;
    this.suggest(forced || undefined);
    const take = (): void => {
      if (scene !== this.#scene || !this.root.isConnected) return;
      if (forced) act(forced);
      else host.delegate();
    };
    // Even with no pace, the page hears of the turn first.
    host.wait(BEAT_MS).then(
      () => setTimeout(take),
      () => {},
    );
  }

  #playSelected(): void {
    const ranks = ranksOf(this.#fan.selected.toReversed());
    if (ranks) this.#play(ranks);
    else this.#host.notify(this.#t("chooseCards"));
  }

  #play(action: string): void {
    const refusal = this.#host.play(action);
    // Declarations are only offered when they are legal, so their refusals need no words here.
    const code = refusal?.code as keyof typeof messages;
    if (refusal) this.#host.notify(this.#t(code in messages ? code : "not-your-turn"));
  }

  #dealOut(): void {
    this.#host.sound("deal");
    for (const [index, card] of this.#fan.cards.entries()) this.#dealIn(card, 300, index * 28);
  }

  #dealIn(card: string, ms: number, delayMs = 0): void {
    const node = this.#fan.node(card);
    if (node) this.#host.animate(node, [{ translate: "0 -45cqh", opacity: 0 }, {}], ms, delayMs);
  }

  /** Puts an event into words, for a screen reader and where the table does not show it. */
  #tell(event: Event, view: View): void {
    const [host, t] = [this.#host, this.#t];
    const says = (seat: string, what: string) => host.announce(t("says", { seat, what }));
    const names = (cards: string[]) =>
      cards.map((card) => cardName(card, host.language)).join(", ");
    if (event.type === "end" || event.type === "redeal") return;
    const seat = this.#name(event.seat, view);
    if (event.type === "bid") says(seat, bidText(event.bid, t));
    else if (event.type === "said") says(seat, saidText(event, t));
    else if (event.type === "play") says(seat, names(this.#suits.shown(event.cards)));
    else says(seat, t(event.type));
    if (event.type !== "landlord") return;
    says(t("bottom"), names(event.bottom));
    if (allPassed(view)) host.notify(t("firstIsLandlord"));
  }

  /** Plainly, until life has come. */
  async #actOut(event: Event, view: View): Promise<void> {
    const host = this.#host;
    if (event.type === "redeal") return;
    if (event.type === "end") return host.wait(900);
    if (event.type === "landlord") {
      for (const card of event.bottom) this.#dealIn(card, 600);
      return host.wait(500);
    }
    const shown = this.#turns[placeOf(event.seat, view)]?.firstElementChild;
    if (shown) host.animate(shown, [{ scale: 0.6, opacity: 0 }, {}], 200);
    const isCall = event.type === "bid" ? event.bid : event.type === "said" && event.made;
    host.sound(event.type === "play" ? "place" : isCall ? "call" : "pass");
  }
}
