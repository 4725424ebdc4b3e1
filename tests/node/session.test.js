// Whole games through `www/src/session`, with no DOM and with people in any seats.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as soon } from "node:timers/promises";
import { load } from "qipai";
import { GAMES, importSource, playThrough } from "./helpers.js";

const { Session, defaultPeople } = await importSource("www/src/session/session.ts");
const { botController } = await importSource("www/src/session/bot.ts");
const { LocalController } = await importSource("www/src/session/local.ts");

const RULES = { doudizhu: {}, riichi: { length: "hand" }, gomoku: { size: 9 } };
const SEED = "271828182845904523536";
const games = {};
for (const name of GAMES) {
  const { module: traits } = await importSource(`www/src/${name}/${name}.ts`);
  games[name] = { name, traits, engine: await load(name) };
}

/** A person who gets copies of what is sent and answers some time later. */
function slowPerson(choose = ({ legal }) => legal[0], delay = 1) {
  const person = {
    kind: "local",
    observed: [],
    turns: [],
    async observe(...given) {
      person.observed.push(...structuredClone(given));
      await soon();
    },
    async act(turn) {
      person.turns.push(turn);
      for (let wait = 0; wait < delay; wait++) await soon();
      await turn.play(choose(turn.update));
    },
  };
  return person;
}

/** A session that has not started. Seats without a controller in `people` get a bot. */
function open({ name, traits, engine }, people, state, level = "novice") {
  state ??= engine.start({ seed: SEED, rules: RULES[name] });
  const heard = { moves: [], pauses: [] };
  const bot = botController(async ({ seat }) =>
    engine.advise({ record: session.match.state.record, seat, level }),
  );
  let session;
  const ended = new Promise((resolve, reject) => {
    const initial = { state, totals: [], seeded: true };
    session = new Session(engine, traits, initial, (seat) => people[seat] ?? bot, {
      pause: async (events) => void heard.pauses.push(events),
      changed() {},
      moved: (move) => heard.moves.push(move),
      ended: resolve,
      failed: reject,
    });
  });
  return { session, match: session.match, ended, ...heard };
}

async function playOut(...given) {
  const opened = open(...given);
  opened.match.resume();
  await opened.ended;
  return opened;
}

/** People at one screen, who do nothing until the test acts for them. */
function screen(seat) {
  const shown = [];
  let prompted = () => {};
  const local = new LocalController(seat, {
    show: async (update) => void shown.push(update),
    prompt: () => prompted(),
  });
  const turn = () =>
    local.turn ??
    new Promise((resolve) => {
      prompted = () => resolve(local.turn);
    });
  return { local, shown, turn };
}

/** The first riichi state in which a discard is open to several seats' claims. */
function contestedDiscard() {
  for (let seed = 0; ; seed++) {
    const states = [...playThrough(games.riichi.engine, { seed, rules: RULES.riichi })];
    const found = states.find(({ toAct }) => toAct.length === 2);
    if (found) return found;
  }
}

for (const game of Object.values(games)) {
  const { name, engine, traits } = game;
  const seats = [...Array(traits.seats(engine.start({}).view)).keys()];

  test(`${name} runs to its end with people in any seats, each fed its own updates alone`, async () => {
    assert.equal(typeof document, "undefined");
    for (let mask = 0; mask < 2 ** seats.length; mask++) {
      const people = seats.map((seat) => (mask >> seat) & 1 && slowPerson(undefined, 4 - seat));
      const { match } = await playOut(
        game,
        people.map((person) => person || undefined),
      );
      const { record, outcome } = match.state;
      assert.deepEqual(engine.view(record).outcome, outcome);
      for (const [seat, person] of people.entries()) {
        if (!person) continue;
        assert.deepEqual(person.observed, engine.updates({ record, seat, since: 0 }).updates);
        assert.deepEqual(person.observed.at(-1).outcome, outcome);
        const own = engine.steps(record).steps.filter((step) => step.seat === seat);
        assert.equal(person.turns.length, own.length);
        for (const turn of person.turns) {
          assert.deepEqual(Object.keys(turn).sort(), ["play", "signal", "update"]);
          assert.equal(turn.update.seat, seat);
        }
        for (const update of [...person.observed, ...person.turns.map((turn) => turn.update)]) {
          const keys = Object.keys(update).sort();
          assert.deepEqual(keys, ["events", "legal", "outcome", "seat", "view"]);
          assert.doesNotMatch(JSON.stringify(update), new RegExp(`${SEED}|toAct|q1\\.`));
        }
      }
    }
  });

  test(`in ${name} the result, the totals and the next game follow the person's seat`, async () => {
    for (const seat of seats) {
      const { session } = await playOut(game, { [seat]: slowPerson() });
      const { outcome, rules } = session.match.state;
      assert.deepEqual(session.people, [seat]);
      assert.equal(session.resultFor(session.seat), traits.verdict(outcome, seat));
      const next = session.next(traits.nextRules(rules, [seat]));
      assert.deepEqual(next.totals, traits.points(outcome));
      assert.equal(BigInt(next.state.seed), BigInt(SEED) + 1n);
    }
  });
}

test("a refused action leaves the turn open, and a used turn takes no other", async () => {
  const turns = [];
  const person = { kind: "local", act: (turn) => void turns.push(turn) };
  const { match } = open(games.gomoku, [person, person]);
  match.resume();
  for (const action of ["z99", "E5", "resign", 7]) {
    assert.throws(() => turns[0].play(action), /cannot play/);
  }
  assert.deepEqual([match.state.steps, match.stalled], [0, false]);
  await turns[0].play("e5");
  assert.throws(() => turns[0].play("e6"), /cannot play/);
  match.resign(0);
  assert.ok(turns[1].signal.aborted);
  assert.deepEqual([match.state.steps, match.state.outcome.resigned], [2, 0]);
});

test("a controller that fails stalls the game, which goes on once it is resumed", async () => {
  const person = slowPerson();
  let failures = 1;
  const flaky = {
    kind: "local",
    act: (turn) => (failures-- > 0 ? Promise.reject(new Error("no line")) : person.act(turn)),
  };
  const { match, ended } = open(games.doudizhu, [flaky]);
  match.resume();
  await assert.rejects(ended, /no line/);
  assert.deepEqual([match.stalled, match.state.steps], [true, 0]);
  match.resume();
  while (!match.over && !match.stalled) await soon();
  assert.ok(match.over);
});

test("undo goes back to the last step of a person here, whatever the rules say of colours", async () => {
  const { local, turn } = screen(1);
  const { match } = open(games.gomoku, { 1: local });
  match.resume();
  await turn();
  assert.equal(match.canUndo, false);
  const { record } = match.state;
  await local.play("a1");
  await turn();
  assert.deepEqual([match.state.steps, match.canUndo], [3, true]);
  match.undo();
  assert.equal((await turn()).update.seat, 1);
  assert.deepEqual([match.state.record, match.canUndo], [record, false]);
});

test("people who may claim one discard are asked together, and hear nothing of each other", async () => {
  const state = contestedDiscard();
  const people = {};
  for (const seat of state.toAct) {
    const person = slowPerson();
    people[seat] = { ...person, act: (turn) => void person.turns.push(turn) };
  }
  const { match } = open(games.riichi, people, state);
  match.resume();
  const [first, second] = Object.values(people);
  await second.turns[0].play("pass");
  await soon();
  assert.deepEqual([first.turns.length, first.turns[0].signal.aborted], [1, false]);
  assert.deepEqual([first.observed, second.observed], [[], []]);
  await first.turns[0].play("pass");
  assert.equal(first.observed[0].events.at(-1).type, "draw");
  match.stop();
});

test("an answer that waits for another's takes the offer off the screen", async () => {
  const state = contestedDiscard();
  const [own, other] = state.toAct;
  const { local, shown } = screen(own);
  const people = { [own]: local, [other]: { kind: "bot", act() {} } };
  open(games.riichi, people, state).match.resume();
  await local.play("pass");
  assert.deepEqual([local.legal, shown.map(({ legal }) => legal)], [[], [[]]]);
});

test("people at one screen answer one discard one after the other", async () => {
  const state = contestedDiscard();
  const { local } = screen(0);
  const people = Object.fromEntries(state.toAct.map((seat) => [seat, local]));
  const { match } = open(games.riichi, people, state);
  match.resume();
  for (const seat of state.toAct) {
    assert.deepEqual([local.seat, local.turn.update.seat], [seat, seat]);
    await local.play("pass");
  }
  assert.equal(match.state.steps, state.steps + 2);
  match.stop();
});

test("in riichi a bot pauses for each move that shows, and never for a claim let go", async () => {
  const { engine } = games.riichi;
  let hidden = 0;
  for (let seed = 0; seed < 12; seed++) {
    const state = engine.start({ seed, rules: RULES.riichi });
    const { match, moves, pauses } = await playOut(games.riichi, {}, state, "casual");
    const rons = moves.filter(({ action }) => action === "ron").length;
    assert.equal(pauses.length, moves.length - Math.max(rons - 1, 0));
    assert.ok(moves.every(({ action }) => action !== "pass"));
    hidden += match.state.steps - moves.length;
  }
  assert.ok(hidden > 50, `only ${hidden} claims were let go`);
});

test("by default people sit where the rules' colour says, and otherwise in seat 0", () => {
  const seatsOf = ({ engine, traits }, start) => defaultPeople(engine, traits, engine.start(start));
  assert.deepEqual(
    ["black", "white", "both"].map((colour) => seatsOf(games.gomoku, { rules: { colour } })),
    [[0], [1], [0, 1]],
  );
  assert.deepEqual(seatsOf(games.doudizhu, { rules: { firstBidder: 2 } }), [0]);
  assert.deepEqual(seatsOf(games.riichi, { rules: { firstDealer: 2 } }), [0]);
});
