import type { Settings } from "../storage/settings.ts";

export const PAUSE_KEY = "Escape";
export const RETRY_KEY = "Backquote";
export const SKIP_KEY = "Enter";

const letters = (text: string) => [...text].map((letter) => `Key${letter}`);
const digits = (prefix: string) => [..."1234567890"].map((digit) => prefix + digit);

const LEFT_HAND = letters("ASDF");
const RIGHT_HAND = [...letters("JKL"), "Semicolon"];
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight"];

/** Enough keys, row by row, for the 64 lanes that a chart may have. */
const WHOLE_KEYBOARD = [
  ...[...letters("ASDFGHJKL"), "Semicolon", "Quote"],
  ...[...letters("QWERTYUIOP"), "BracketLeft", "BracketRight", "Backslash"],
  ...[...letters("ZXCVBNM"), "Comma", "Period", "Slash"],
  ...[...digits("Digit"), "Minus", "Equal"],
  ...[...digits("Numpad"), "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd"],
  ...ARROWS,
];

/** The `KeyboardEvent.code` of each lane: the home row outwards, with Space for an odd lane. */
export function laneKeys(lanes: number, { keys }: Pick<Settings, "keys">): string[] {
  const chosen = keys[lanes];
  if (chosen) return chosen;
  if (lanes > 9) return WHOLE_KEYBOARD.slice(0, lanes);
  const hand = lanes >> 1;
  const thumb = lanes % 2 === 1 ? ["Space"] : [];
  return [...LEFT_HAND.slice(4 - hand), ...thumb, ...RIGHT_HAND.slice(0, hand)];
}

/** The lane of a key, or -1. Four lanes also answer to the arrows. */
export function laneOfKey(code: string, keys: string[]): number {
  const lane = keys.indexOf(code);
  return lane < 0 && keys.length === 4 ? ARROWS.indexOf(code) : lane;
}

/** Gives a lane a key. A lane that had that key gets the old one in exchange. */
export function rebind(keys: string[], lane: number, code: string): string[] {
  const old = keys[lane] ?? code;
  return keys.map((key, index) => (index === lane ? code : key === code ? old : key));
}

const SYMBOLS = new Map(
  Object.entries({
    ...{ Semicolon: ";", Quote: "'", Comma: ",", Period: ".", Slash: "/", Backslash: "\\" },
    ...{ BracketLeft: "[", BracketRight: "]", Minus: "-", Equal: "=" },
    ...{ ArrowLeft: "←", ArrowDown: "↓", ArrowUp: "↑", ArrowRight: "→" },
  }),
);

export function keyLabel(code: string): string {
  return SYMBOLS.get(code) ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}
