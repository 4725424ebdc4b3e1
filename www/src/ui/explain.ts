/** Errors in the reader's language. */

import { EngineError, messageOf } from "../engine/download.ts";
import { type Language, type Messages, say } from "./words.ts";

export const faults = {
  download: [
    "Could not fetch {detail}.",
    "无法下载 {detail}。",
    "{detail} を取得できませんでした。",
  ],
  "not-wasm": [
    "{detail} is not a whole WebAssembly file.",
    "{detail} 不是完整的 WebAssembly 文件。",
    "{detail} は完全な WebAssembly ファイルではありません。",
  ],
  barred: [
    "This page's Content-Security-Policy bars WebAssembly: add 'wasm-unsafe-eval' to script-src.",
    "本页的 Content-Security-Policy 禁止了 WebAssembly：请在 script-src 中加入 'wasm-unsafe-eval'。",
    "このページの Content-Security-Policy が WebAssembly を禁止しています。script-src に 'wasm-unsafe-eval' を加えてください。",
  ],
  "old-browser": [
    "This browser is too old: it needs WebAssembly SIMD and container queries (Chrome 111, Firefox 121, Safari 16.4).",
    "浏览器版本过旧：需要支持 WebAssembly SIMD 和容器查询（Chrome 111、Firefox 121、Safari 16.4）。",
    "ブラウザが古すぎます。WebAssembly SIMD とコンテナクエリが必要です（Chrome 111、Firefox 121、Safari 16.4）。",
  ],
  worker: [
    "The opponent stopped thinking: {detail}",
    "对手的思考中断了：{detail}",
    "対戦相手の思考が止まりました：{detail}",
  ],
} as const satisfies Messages;

export async function explain(error: unknown, language: Language): Promise<string> {
  if (error instanceof EngineError)
    return say(faults[error.fault], language, { detail: error.detail });
  const message = messageOf(error);
  if (language === "en") return message;
  return import("./errors.ts").then(
    ({ translateError }) => translateError(message, language),
    () => message,
  );
}
