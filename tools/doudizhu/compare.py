"""Measures Dou Dizhu's speed as ratios of CPU time, the two sides taking turns in one run.

moves   move generation on 20-card leading hands, against RLCard's
wasm    the master's rollouts in WebAssembly, against native; the answers must be equal
"""

import argparse
import json
import random
import resource
import statistics
import subprocess
import time

RANKS = "3456789TJQKA2BR"
DECK = RANKS[:13] * 4 + "BR"
ROUNDS = 5
HANDS = 4000
PASSES = 200
GAMES = 4
GUESSES = 200
WASM_DOOR = """
import { createInterface } from "node:readline";
import { load } from "qipai";
const game = await load("doudizhu");
for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(game.choose(JSON.parse(line))));
}
"""


def run(command: list[str], lines: list[str]) -> tuple[list[str], float]:
    """A program's lines of output, and the CPU seconds that it took, its start included."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    output = subprocess.check_output(command, input="\n".join(lines), text=True)
    return output.splitlines(), spent() - before


def in_order(cards: list[str]) -> str:
    return "".join(sorted(cards, key=RANKS.index))


def moves(folder: str, rng: random.Random) -> tuple[float, float]:
    """Our hands a second, and RLCard's."""
    from rlcard.games.doudizhu.judger import DoudizhuJudger

    hands = [in_order(rng.sample(DECK, 20)) for _ in range(HANDS)]
    started = time.process_time()
    leads = sum(len(DoudizhuJudger.playable_cards_from_hand(hand)) for hand in hands)
    theirs = time.process_time() - started
    output, ours = run([f"{folder}/doudizhu-tools", "time-moves", f"--passes={PASSES}"], hands)
    if output != [str(leads * PASSES)]:
        raise SystemExit(f"we find {int(output[0]) / PASSES} leads, and RLCard {leads}")
    return HANDS * PASSES / ours, HANDS / theirs


def positions(choose: list[str], rng: random.Random) -> list[dict[str, object]]:
    """Every position of a game that `strong` plays."""
    deck = rng.sample(DECK, len(DECK))
    hands, bottom = [deck[:20], deck[20:37], deck[37:]], in_order(deck[:3])
    history: list[str] = []
    found: list[dict[str, object]] = []
    while all(hands):
        hand = hands[len(history) % 3]
        found.append({"hand": in_order(hand), "bottom": bottom, "history": history.copy()})
        answers, _ = run(choose, [json.dumps({**found[-1], "level": "strong"})])
        history.append(json.loads(answers[0])["play"])
        for card in history[-1].removeprefix("pass"):
            hand.remove(card)
    return found


def wasm(folder: str, rng: random.Random) -> tuple[float, float]:
    """Rollouts a second in WebAssembly and natively, without the time that a program takes to start."""
    choose = [f"{folder}/qipai", "doudizhu", "choose"]
    budget = {"level": "master", "work": GUESSES, "seed": rng.getrandbits(32)}
    lines = [json.dumps(each | budget) for _ in range(GAMES) for each in positions(choose, rng)]
    node = ["node", "--input-type=module", "--eval", WASM_DOOR]
    (native, native_seconds), (output, wasm_seconds) = run(choose, lines), run(node, lines)
    native_seconds -= run(choose, [])[1]
    wasm_seconds -= run(node, [])[1]
    answers = [json.loads(line) for line in native]
    if answers != [json.loads(line) for line in output]:
        raise SystemExit("wasm and native give different answers")
    rollouts = sum(each["reasons"]["rollouts"] for one in answers for each in one["candidates"])
    return rollouts / wasm_seconds, rollouts / native_seconds


def main() -> None:
    comparisons = {"moves": moves, "wasm": wasm}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("comparison", choices=comparisons)
    parser.add_argument("--programs", default="target/release", help="the folder that has them")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, ratios = random.Random(options.seed), []
    for _ in range(ROUNDS):
        first, second = comparisons[options.comparison](options.programs, rng)
        ratios.append(first / second)
        print(f"{first:,.0f} against {second:,.0f} a second: {ratios[-1]:.2f} times", flush=True)
    print(f"median {statistics.median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
