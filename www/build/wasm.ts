/**
 * Compiles one game to WebAssembly, with its JavaScript glue. The lite build is what a table starts
 * with: it lacks the game's own functions, and the levels that need weights. One more build holds
 * the readers of all the games' files.
 */

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { GAMES } from "../src/generated/names.ts";
import { digest, GENERATED } from "./files.ts";

type Game = (typeof GAMES)[number];

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const OUTPUT = join(TARGET, "wasm32-unknown-unknown/wasm");
const SETTINGS = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo/config.toml",
  "www/build/wasm.ts",
  "tools/bindgen/src/main.rs",
];

export type Build = "lite" | "full";

/** It takes about 5 KB of gzip off. */
const LESS_INLINING = ["inline", "inlinehint"].map((kind) => `-Cllvm-args=-${kind}-threshold=25`);

/** These take another 1 KB off, at some cost in speed. Low memory is the far end of Rust's stack. */
const SHRINKING =
  "--gufa -Oz -aimfs 0 -ocimfs 30 --zero-filled-memory --low-memory-unused --strip-target-features";

interface Target {
  name: string;
  feature: string;
  flags: string[];
}

export interface Built {
  wasm: Uint8Array;
  glue: string;
}

function rustcFlags(game: Game, build: Build): string[] {
  // Dou Dizhu's first download is the nearest to its limit.
  const smallest = game === "doudizhu" ? ["-Copt-level=z"] : [];
  if (build === "lite") return ["--cfg=lite", ...smallest, ...LESS_INLINING];
  // Riichi's search loses nothing by less inlining. Dou Dizhu's is about 10% faster for 30 KB of
  // gzip, and Gomoku's 5% for 12 KB.
  return game === "riichi" ? LESS_INLINING : ["-Copt-level=3"];
}

function run(program: string, line: string, ...paths: string[]): void {
  execFileSync(program, [...line.split(" ").filter(Boolean), ...paths], { stdio: "inherit" });
}

/** A panic names its file, which for a library would lie in the builder's home. */
function withoutMachinePaths(): string {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(registries) ? readdirSync(registries) : [];
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  const paths = [
    ...folders.map((folder) => `${join(registries, folder)}=crates`),
    `${sysroot}=rust`,
  ];
  const flags = paths.map((path) => `--remap-path-prefix=${path}`);
  return `--config=target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`;
}

function fingerprint(sources: string[]): string {
  const compiler = execFileSync("rustc", ["--version"]);
  const files = [...SETTINGS, ...sources].filter(existsSync);
  return digest(compiler, ...files.map((file) => readFileSync(file)));
}

/** The files that went into the last compilation, from cargo's make-style list. */
function compiledSources(): string[] {
  const list = readFileSync(join(OUTPUT, "qipai.d"), "utf8").trim();
  const [, ...sources] = list.split(/(?<!\\) /);
  return sources.map((source) => source.replaceAll("\\ ", " "));
}

function compile({ name, feature, flags }: Target, folder: string): void {
  console.log(`Compiling ${name} to WebAssembly`);
  const library = "--lib --crate-type cdylib --profile wasm --target wasm32-unknown-unknown";
  const features = `--no-default-features --features ${feature},wasm`;
  const line = `rustc --quiet --locked ${library} ${features}`;
  run("cargo", line, withoutMachinePaths(), "--", ...flags);
  run(join(TARGET, "bindgen/qipai-bindgen"), "", join(OUTPUT, "qipai.wasm"), folder);
  const passes = name.endsWith("lite") ? `-O3 -Oz ${SHRINKING}` : "-O3 -Oz";
  run("wasm-opt", `${passes} -o`, join(folder, "small.wasm"), join(folder, "qipai_bg.wasm"));
}

export function buildGame(game: Game, build: Build): Built {
  return buildWasm({ name: `${game}-${build}`, feature: game, flags: rustcFlags(game, build) });
}

export function buildFileReaders(): Built {
  return buildWasm({ name: "files", feature: "formats", flags: ["--cfg=files", ...LESS_INLINING] });
}

function buildWasm(target: Target): Built {
  const folder = join(GENERATED, target.name);
  // All builds compile to one file, so cargo alone would build each of them every time.
  const stamp = join(folder, "stamp.json");
  const last: { sources: string[]; hash: string } | undefined = existsSync(stamp)
    ? JSON.parse(readFileSync(stamp, "utf8"))
    : undefined;
  if (
    !last?.sources.every((file) => file.startsWith(process.cwd())) ||
    last.hash !== fingerprint(last.sources)
  ) {
    compile(target, folder);
    const sources = compiledSources();
    writeFileSync(stamp, JSON.stringify({ sources, hash: fingerprint(sources) }));
  }
  return {
    wasm: readFileSync(join(folder, "small.wasm")),
    glue: readFileSync(join(folder, "qipai.js"), "utf8"),
  };
}
