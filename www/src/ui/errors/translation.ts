import type { ErrorCode } from "../../engine/error.ts";

/** An error's English is its own message. `{name}` is a parameter, and `{cause}` what lies within. */
export type Translation = readonly [zh: string, ja: string];
export type Translations = Partial<Record<ErrorCode, Translation>>;
