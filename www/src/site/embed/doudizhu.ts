/** Dou Dizhu's positions and hands. */

import { question } from "../../doudizhu/actions.ts";
import { seatCount } from "../../doudizhu/seats.ts";
import type { Position, Seat } from "../../doudizhu/types.ts";
import type { GameShapes } from "../../engine/games.ts";
import { readCards } from "../../hand/read-cards.ts";
import { CARD_BACK, cardClass, cardName, RANKS, ranksOf } from "../../ui/cards.ts";
import { el } from "../../ui/dom.ts";
import { cardPalette } from "../palette.ts";
import { language } from "../shell.ts";
import { type Draft, present } from "./draft.ts";
import { choiceField, type GameForm, switchRow } from "./editing.ts";
import { t } from "./messages.ts";
import { type PieceRow, pieceRows } from "./piece-rows.ts";

const HANDS = ["landlord", "peasant", "secondPeasant"] as const;

/** A diagram is of the hand that is to play. */
const drawnHand = ({ turn }: Draft): string => HANDS[Number(turn)] ?? HANDS[0];

/** Suits are kept only where the author has written some. */
function written(cards: string[], before: string): string {
  const typed = (text: string) => text.replaceAll(CARD_BACK, "_");
  const earlier = readCards(before);
  const hasSuits = `${earlier}` !== `${readCards(typed(ranksOf(earlier)))}`;
  return typed(hasSuits ? cards.join(" ") : ranksOf(cards));
}

function row(field: string, label: string): PieceRow {
  return {
    field,
    label,
    pieces: (text) =>
      readCards(text).map((card, index, all) => ({
        classes: cardClass(card),
        name: cardName(card, language),
        without: written(all.toSpliced(index, 1), text),
      })),
    add(text, rank) {
      const cards = readCards(text);
      const after = cards.findLastIndex(
        ([other = ""]) => RANKS.indexOf(other) <= RANKS.indexOf(rank),
      );
      const next = written(cards.toSpliced(after + 1, 0, rank), text);
      // It throws at a fifth copy.
      readCards(next);
      return next;
    },
  };
}

export const doudizhu: GameForm<Position, GameShapes["doudizhu"]> = {
  fields: [...HANDS, "turn", "beat", "beatBy"],
  sample: { landlord: "334456777888JJKBR" },
  ruleKeys: () => [],

  positionOf({ landlord = "", peasant = "", secondPeasant, turn, beat, beatBy }) {
    const hands = [landlord, peasant, ...(secondPeasant?.trim() ? [secondPeasant] : [])];
    const led = beat?.trim() && { beat, ...present({ beatBy: beatBy && Number(beatBy) }) };
    return { hands, turn: Number(turn || 0), ...led };
  },

  fieldsOf({ hands, turn = 0, beat, beatBy }) {
    const [landlord, peasant, secondPeasant] = hands;
    const seats = { turn: `${turn}`, beatBy: beatBy?.toString() };
    return { landlord, peasant, secondPeasant, beat, ...seats };
  },

  positionAt(viewOf) {
    const { view } = viewOf();
    const [{ landlord, turn, toBeat, history }, seats] = [view, seatCount(view)];
    if (landlord === null || turn === null || question(view)) return undefined;
    const place = (seat: number) => ((seat - landlord + seats) % seats) as Seat;
    const hands = HANDS.slice(0, seats).map((_, at) => viewOf((landlord + at) % seats).view.hand);
    const led = toBeat && history.findLast(({ cards }) => cards.length > 0);
    const beat = led && { beat: ranksOf(led.cards), beatBy: place(led.seat) };
    return { hands: hands.map(ranksOf), turn: place(turn), ...beat };
  },

  diagramAt: ({ view }) => ({ landlord: view.hand.join(" ") }),

  diagram: (draft) => [
    "qipai-hand",
    { cards: draft[drawnHand(draft)] || true, counts: !!draft.counts, inline: !!draft.inline },
  ],

  controls(editing) {
    if (editing.draft.form === "diagram") {
      const rows = pieceRows(editing, [row(drawnHand(editing.draft), t("hand"))], cardPalette);
      return [...rows, switchRow(editing, ["inline", "counts"])];
    }
    const rows = [...HANDS, "beat" as const].map((field) => row(field, t(field)));
    const seats = HANDS.map((hand, seat) => [`${seat}`, t(hand)] as const);
    return [
      ...pieceRows(editing, rows, cardPalette),
      el(
        "div",
        "fields",
        choiceField(editing, "turn", t("toPlay"), seats),
        choiceField(editing, "beatBy", t("beatBy"), [["", t("lastPlayer")], ...seats]),
      ),
    ];
  },
};
