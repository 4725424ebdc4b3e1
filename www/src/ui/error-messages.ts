import type { Words } from "./words.ts";

export const errorMessages: readonly Words[] = [];
