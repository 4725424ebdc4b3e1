/** The Gomoku table: the board, the two players, and whose move it is. */

import type { GameShapes } from "../engine/games.ts";
import type { State } from "../engine/types.ts";
import { button, el, fill } from "../ui/dom.ts";
import { type Translate, translator } from "../ui/words.ts";
import type { Host, Scene, Table } from "../widget/contract.ts";
import { Board } from "./board.ts";
import { colourOf } from "./colour.ts";
import { messages } from "./messages.ts";
import type { Colour, Outcome, Point } from "./types.ts";

type Gomoku = GameShapes["gomoku"];

export class GomokuTable implements Table<Gomoku> {
  readonly root = el("div", "table gomoku");
  readonly #host: Host<Gomoku>;
  readonly #t: Translate<typeof messages>;
  readonly #board: Board;
  readonly #players = [el("div"), el("div")];
  readonly #status = el("div", "status");
  #state: State<Gomoku> | undefined;
  #aimed: Point | undefined;

  constructor(host: Host<Gomoku>) {
    this.#host = host;
    this.#t = translator(messages, host.language);
    this.#board = new Board(this.#t, (point, byTouch) => this.#pick(point, byTouch));
    fill(this.root, ...this.#players, this.#board.root, this.#status);
  }

  async show({ state, replaying }: Scene<Gomoku>): Promise<void> {
    const { view, outcome, legal } = state;
    this.#state = state;
    this.#aimed = undefined;
    this.#board.draw(view.size, {
      stones: view.moves.map((point, index) => [point, colourOf(index)]),
      forbidden: outcome ? [] : view.forbidden,
      line: outcome?.line ?? [],
      numbered: this.#host.isOn("numbers"),
      toPlace: legal.length > 0 ? colourOf(state.seat) : undefined,
    });
    this.#drawPlayers(state);
    fill(this.#status, this.#statusText(state, replaying));
    await this.#actOut(state);
  }

  pause(): number {
    return 450;
  }

  suggest(point: Point): void {
    this.#aimed = point;
    this.#board.aim(point);
    if (!this.#state?.legal.length) return;
    const place = button(this.#t("place", { point }), () => this.#play(point), {
      class: "primary",
    });
    fill(this.#status, place);
  }

  result(state: State<Gomoku>, outcome: Outcome) {
    return { title: this.#verdict(state, outcome), body: [], compact: true };
  }

  /** A finger covers its target, so a first tap only aims. */
  #pick(point: Point, byTouch: boolean): void {
    const mustAim = byTouch && point !== this.#aimed && this.#state?.legal.includes(point);
    if (mustAim) this.suggest(point);
    else this.#play(point);
  }

  #play(point: Point): void {
    const refusal = this.#host.play(point);
    if (refusal) this.#host.notify(this.#t(refusal.code));
  }

  #verdict({ people }: State<Gomoku>, { winner }: Outcome): string {
    if (winner === "draw") return this.#t("draw");
    if (people.length > 1) return this.#t("colourWins", { colour: this.#t(winner) });
    return this.#t(winner === colourOf(people[0] ?? 0) ? "youWin" : "youLose");
  }

  #statusText(state: State<Gomoku>, replaying: boolean): string {
    const { outcome, view, people } = state;
    if (outcome) return this.#verdict(state, outcome);
    const seat = view.turn ?? 0;
    if (replaying || people.length > 1)
      return this.#t("toMove", { colour: this.#t(colourOf(seat)) });
    return this.#t(people.includes(seat) ? "yourMove" : "thinking");
  }

  #drawPlayers({ people, view }: State<Gomoku>): void {
    for (const [seat, node] of this.#players.entries()) {
      const colour = colourOf(seat);
      const name = people.length > 1 ? colour : people.includes(seat) ? "you" : "computer";
      const wins = this.#t("wins", { n: this.#host.totals()[seat] ?? 0 });
      node.className = `player ${colour}${view.turn === seat ? " to-move" : ""}`;
      fill(node, el("div", {}, el("b", {}, this.#t(name)), el("small", {}, wins)));
    }
  }

  async #actOut({ events, people }: State<Gomoku>): Promise<void> {
    const host = this.#host;
    for (const event of events) {
      if (event.type === "stone") {
        const node = this.#board.point(event.point);
        if (node) host.animate(node, [{ scale: 1.45, opacity: 0.3 }, {}], 140);
        host.sound("place");
        host.announce(
          this.#t("stone", { colour: this.#t(colourOf(event.seat)), point: event.point }),
        );
        continue;
      }
      const { line, winner } = event.outcome;
      for (const [index, point] of line.entries()) {
        const node = this.#board.point(point);
        if (node) host.animate(node, [{}, { scale: 1.3 }, {}], 320, 150 + index * 70);
      }
      host.sound(people.map(colourOf).includes(winner as Colour) ? "win" : "lose");
      await host.wait(line.length * 140);
    }
  }
}
