// Times qipai's shanten against xiangting's, natively and in WebAssembly, and weighs both.
// From the repository's root, after ./build.sh:  node tools/riichi-shanten/run.mjs
//
// Every batch has new hands, and the first finds qipai's memory of suits empty.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BATCH = 100_000;
const BATCHES = 21;
const WALLS = { "whole wall": 34, "one suit": 9 };

const cargo = (command, input) =>
  execFileSync("cargo", command.split(" "), { input, stdio: ["pipe", "pipe", "inherit"] });

function buildWasm(features) {
  const [target, folder] = ["wasm32-unknown-unknown", "target/riichi-shanten"];
  const flags = `--profile wasm --target ${target} --no-default-features --features=${features}`;
  cargo(`build -q -p riichi-shanten --lib ${flags}`);
  const built = `target/${target}/wasm/riichi_shanten.wasm`;
  rmSync(folder, { recursive: true, force: true });
  cargo(`run -q -p qipai-bindgen --profile bindgen -- ${built} ${folder}`);
  const glue = readFileSync(`${folder}/qipai.js`, "utf8");
  return { glue, bytes: readFileSync(`${folder}/qipai_bg.wasm`) };
}

function instantiate({ glue, bytes }) {
  const module = new Function(`${glue}; return wasm_bindgen`)();
  module.initSync({ module: bytes });
  return module;
}

function timed(run) {
  const start = performance.now();
  return { sum: run(), ms: performance.now() - start };
}

const seeds = Array.from({ length: BATCHES }, (_, index) => index + 1);

function nativeBatches(kinds) {
  const input = seeds.map((seed) => `${BATCH} ${kinds} ${seed}\n`).join("");
  const output = cargo("run -q --release -p riichi-shanten", input).toString();
  return output.trim().split("\n").map(JSON.parse);
}

function wasmBatches(build, kinds) {
  const { Hands } = instantiate(build);
  return seeds.map((seed) => {
    const hands = new Hands(BATCH, kinds, seed);
    const times = { ours: timed(() => hands.ours()), peer: timed(() => hands.peer()) };
    hands.free();
    return times;
  });
}

function report(title, batches) {
  for (const { ours, peer } of batches) assert.equal(ours.sum, peer.sum);
  const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
  const mean = (times) => times.reduce((a, b) => a + b) / times.length;
  const figures = Object.entries({ median, mean, first: (times) => times[0] }).map(([name, of]) => {
    const [ours, peer] = ["ours", "peer"].map((who) => of(batches.map((batch) => batch[who].ms)));
    const ns = (ms) => Math.round((ms * 1e6) / BATCH);
    return `${name} ${ns(ours)} against ${ns(peer)} (${(ours / peer).toFixed(2)})`;
  });
  console.log(`${title}: ${figures.join(", ")}`);
}

const builds = Object.fromEntries(["", "ours", "peer", "ours,peer"].map((f) => [f, buildWasm(f)]));
for (const who of ["ours", "peer"]) {
  const added = gzipSync(builds[who].bytes).length - gzipSync(builds[""].bytes).length;
  const { ms } = timed(() => new (instantiate(builds[who]).Hands)(1, 34, 0)[who]());
  console.log(
    `${who}: adds ${added} bytes of gzip; ${ms.toFixed(1)} ms to compile and answer once`,
  );
}
console.log(`ns a hand, qipai against xiangting, over ${BATCHES} batches of ${BATCH}:`);
for (const [wall, kinds] of Object.entries(WALLS)) {
  report(`native, ${wall}`, nativeBatches(kinds));
  report(`wasm, ${wall}`, wasmBatches(builds["ours,peer"], kinds));
}
