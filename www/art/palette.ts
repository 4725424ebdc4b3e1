/** The colours of every sheet. */

export const INK = "#1a1b22";
export const RED = "#c8202b";
export const GREEN = "#0f7340";
export const NAVY = "#1a3a78";
export const GOLD = "#eab543";
export const AMBER = "#dd8f1f";
export const IVORY = "#fbf8ee";
export const PAPER = "#fffefa";
export const JADE = "#2a9d8a";
export const SKIN = "#fde3c8";
export const BLUSH = "#f6b0a0";

/** Whatever colour the drawing is given where it is placed. */
export const TINT = "currentColor";
