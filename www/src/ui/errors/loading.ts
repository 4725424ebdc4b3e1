import type { ErrorCode } from "../../engine/error.ts";
import type { Words } from "../words.ts";

/**
 * Why the engine is not to be had. These come with the page, since the other translations may be
 * just as hard to fetch, and their English tells the reader more than the library's does.
 */
export const loading = {
  download: [
    "Could not fetch {url}{http}.",
    "无法下载 {url}{http}。",
    "{url}{http} を取得できませんでした。",
  ],
  "level-unavailable": [
    "The level {level} needs a download, which is not possible now.",
    "“{level}”难度需要下载数据，但现在无法下载。",
    "「{level}」にはデータのダウンロードが必要ですが、今は取得できません。",
  ],
  "not-wasm": [
    "{source} is not a whole WebAssembly file.",
    "{source} 不是完整的 WebAssembly 文件。",
    "{source} は完全な WebAssembly ファイルではありません。",
  ],
  "wasm-barred": [
    "This page's Content-Security-Policy bars WebAssembly: add 'wasm-unsafe-eval' to script-src.",
    "本页的 Content-Security-Policy 禁止了 WebAssembly：请在 script-src 中加入 'wasm-unsafe-eval'。",
    "このページの Content-Security-Policy が WebAssembly を禁止しています。script-src に 'wasm-unsafe-eval' を加えてください。",
  ],
  "old-browser": [
    "This browser is too old: it needs WebAssembly SIMD and container queries (Chrome 111, Firefox 121, Safari 16.4).",
    "浏览器版本过旧：需要支持 WebAssembly SIMD 和容器查询（Chrome 111、Firefox 121、Safari 16.4）。",
    "ブラウザが古すぎます。WebAssembly SIMD とコンテナクエリが必要です（Chrome 111、Firefox 121、Safari 16.4）。",
  ],
  "worker-stopped": [
    "The opponent stopped thinking.",
    "对手的思考中断了。",
    "対戦相手の思考が止まりました。",
  ],
} as const satisfies Partial<Record<ErrorCode, Words>>;
