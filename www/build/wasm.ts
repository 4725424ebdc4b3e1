/** Compiles one game to WebAssembly, with its JavaScript glue. */

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { digest, type Game, GENERATED } from "./files.ts";

const TARGET = process.env.CARGO_TARGET_DIR ?? "target";
const OUTPUT = join(TARGET, "wasm32-unknown-unknown/wasm");
const SETTINGS = [
  "Cargo.toml",
  "Cargo.lock",
  ".cargo/config.toml",
  "www/build/wasm.ts",
  "tools/bindgen/src/main.rs",
];

const TUNING: Partial<Record<Game, string>> = {
  // Its search is about 5% faster for 12 KB of gzip, which its download has room for.
  gomoku: "-Copt-level=3",
  // Less inlining takes 5 KB of gzip off, and its bots think just as fast.
  riichi: "-Cllvm-args=-inline-threshold=25 -Cllvm-args=-inlinehint-threshold=25",
};

function run(program: string, line: string, ...paths: string[]): void {
  execFileSync(program, [...line.split(" ").filter(Boolean), ...paths], { stdio: "inherit" });
}

/** A panic names its file, which for a dependency would lie in the builder's home. */
function withoutMachinePaths(): string {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const folders = existsSync(registries) ? readdirSync(registries) : [];
  const flags = folders.map((folder) => `--remap-path-prefix=${join(registries, folder)}=crates`);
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

function compile(game: Game, folder: string): void {
  console.log(`Compiling ${game} to WebAssembly`);
  const library = "--lib --crate-type cdylib --profile wasm --target wasm32-unknown-unknown";
  const features = `--no-default-features --features ${game},wasm`;
  const flags = ["--", ...(TUNING[game]?.split(" ") ?? [])];
  run("cargo", `rustc --quiet --locked ${library} ${features}`, withoutMachinePaths(), ...flags);
  run(join(TARGET, "bindgen/qipai-bindgen"), "", join(OUTPUT, "qipai.wasm"), folder);
  run("wasm-opt", "-O3 -Oz -o", join(folder, "small.wasm"), join(folder, "qipai_bg.wasm"));
}

export function buildWasm(game: Game): { wasm: Uint8Array; glue: string } {
  const folder = join(GENERATED, game);
  // All games compile to one file, so cargo alone would build each of them every time.
  const stamp = join(folder, "stamp.json");
  const last: { sources: string[]; hash: string } | undefined = existsSync(stamp)
    ? JSON.parse(readFileSync(stamp, "utf8"))
    : undefined;
  if (
    !last?.sources.every((file) => file.startsWith(process.cwd())) ||
    last.hash !== fingerprint(last.sources)
  ) {
    compile(game, folder);
    const sources = compiledSources();
    writeFileSync(stamp, JSON.stringify({ sources, hash: fingerprint(sources) }));
  }
  return {
    wasm: readFileSync(join(folder, "small.wasm")),
    glue: readFileSync(join(folder, "qipai.js"), "utf8"),
  };
}
