// Nodes a second of Gomoku's master in WebAssembly and natively, on the same searches in turn.
// Run `./build.sh` and `cargo build --release` first.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { load } from "qipai";

const WORK = 100_000;
const ROUNDS = 3;

const program = fileURLToPath(new URL("../target/release/qipai", import.meta.url));
const child = spawn(program, ["gomoku", "choose"], { stdio: ["pipe", "pipe", "inherit"] });
const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
const gomoku = await load("gomoku");

const doors = {
  native: async (argument) => {
    child.stdin.write(`${JSON.stringify(argument)}\n`);
    return JSON.parse((await lines.next()).value);
  },
  wasm: (argument) => gomoku.choose(argument),
};

const positions = readFileSync(new URL("gomoku-positions.txt", import.meta.url), "utf8");
const totals = { nodes: 0, native: 0, wasm: 0 };
for (const line of positions.trim().split("\n")) {
  const [rule, moves] = line.split(" ");
  const argument = { rule, moves, level: "master", seed: 1, work: WORK };
  // The quickest round is the one least disturbed by compiling and by other programs.
  const quickest = { native: Infinity, wasm: Infinity };
  const answers = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, choose] of Object.entries(doors)) {
      const start = performance.now();
      answers[name] = await choose(argument);
      quickest[name] = Math.min(quickest[name], performance.now() - start);
    }
  }
  assert.deepEqual(answers.wasm, answers.native);
  totals.nodes += answers.native.nodes;
  totals.native += quickest.native;
  totals.wasm += quickest.wasm;
}
child.stdin.end();

for (const name of Object.keys(doors)) {
  console.log(`${name}: ${Math.round(totals.nodes / totals[name])}k nodes a second`);
}
console.log(`wasm reaches ${Math.round((100 * totals.native) / totals.wasm)}% of native`);
