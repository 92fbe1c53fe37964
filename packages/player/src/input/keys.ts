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
export function defaultKeys(lanes: number): string[] {
  if (lanes > 9) return WHOLE_KEYBOARD.slice(0, lanes);
  const hand = lanes >> 1;
  const thumb = lanes % 2 === 1 ? ["Space"] : [];
  return [...LEFT_HAND.slice(4 - hand), ...thumb, ...RIGHT_HAND.slice(0, hand)];
}

/** The lane of a key, or -1. Four lanes also answer to the arrows. */
export function laneOfKey(code: string, keys: readonly string[]): number {
  const lane = keys.indexOf(code);
  return lane < 0 && keys.length === 4 ? ARROWS.indexOf(code) : lane;
}

const SYMBOLS: Record<string, string> = {
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowUp: "↑",
  ArrowRight: "→",
  ShiftLeft: "L Shift",
  ShiftRight: "R Shift",
};

/** What is printed on the key with this `KeyboardEvent.code`, on an American keyboard. */
export function keyLabel(code: string): string {
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}
