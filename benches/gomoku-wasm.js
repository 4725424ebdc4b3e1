// Nodes a second of Gomoku's master in WebAssembly and natively, on the same searches in turn.
// It counts processor time, which other programs disturb less than the clock's.
// Run `./build.sh` and `cargo build --release` first.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { load } from "qipai";

const WORK = 100_000;
const ROUNDS = 15;

const program = fileURLToPath(new URL("../target/release/qipai", import.meta.url));
const gomoku = await load("gomoku");
const positions = readFileSync(new URL("gomoku-positions.txt", import.meta.url), "utf8");
const calls = positions
  .trim()
  .split("\n")
  .map((line) => line.split(" "))
  .map(([rule, moves]) => ({ rule, moves, level: "master", seed: 1, work: WORK }));

function native() {
  const input = calls.map((call) => JSON.stringify(call)).join("\n");
  // The last line of the shell's `times` is what its children took: `0m1.25s 0m0.01s`.
  const script = ["-c", '"$0" gomoku choose; times', program];
  const lines = execFileSync("sh", script, { input, encoding: "utf8" }).trim().split("\n");
  const times = [...lines.at(-1).matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce((sum, [, minutes, rest]) => sum + 60 * minutes + Number(rest), 0);
  return { answers: lines.slice(0, -2).map((line) => JSON.parse(line)), seconds };
}

function wasm() {
  const start = process.cpuUsage();
  const answers = calls.map((call) => gomoku.choose(call));
  const { user, system } = process.cpuUsage(start);
  return { answers, seconds: (user + system) / 1e6 };
}

const shares = [];
for (let round = 0; round < ROUNDS; round++) {
  const results = [native(), wasm()];
  assert.deepEqual(results[1].answers, results[0].answers);
  const nodes = results[0].answers.reduce((sum, answer) => sum + answer.nodes, 0);
  const [nativeRate, wasmRate] = results.map(({ seconds }) => Math.round(nodes / seconds / 1000));
  console.log(`native ${nativeRate}k nodes a second, wasm ${wasmRate}k`);
  shares.push(Math.round((100 * wasmRate) / nativeRate));
}
shares.sort((one, other) => one - other);
console.log(`wasm reaches ${shares[ROUNDS >> 1]}% of native (${shares[0]}% to ${shares.at(-1)}%)`);
