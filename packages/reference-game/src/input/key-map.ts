import { defaultKeys, keyLabel } from "@rhythmkit/player";
import type { Settings } from "../storage/settings.ts";

export const BACK_KEY = "Escape";
export const RETRY_KEY = "Backquote";
export const SKIP_KEY = "Enter";

/** The keys whose legend depends on the keyboard's layout. */
const WRITES =
  /^(Key[A-Z]|Digit\d|Intl\w+|Bracket(Left|Right)|Semicolon|Quote|Comma|Period|Slash|Backslash|Minus|Equal)$/;
/** Ctrl, Alt and the like turn other keys into shortcuts, and F5 or Tab belong to the browser. */
const PLAIN =
  /^(Space|Shift(Left|Right)|Arrow\w+|Numpad\w+|Backspace|Insert|Delete|Home|End|Page(Up|Down))$/;

export const canPlayLane = (code: string) => WRITES.test(code) || PLAIN.test(code);

/** The `KeyboardEvent.code` of each lane. A stored key that cannot play gives way to a default. */
export function laneKeys(lanes: number, { keys }: Pick<Settings, "keys">): string[] {
  const defaults = defaultKeys(lanes);
  const chosen = [...(keys[lanes] ?? defaults)];
  for (const [lane, code] of chosen.entries()) {
    if (canPlayLane(code)) continue;
    const candidates = [defaults[lane] as string, ...defaults];
    chosen[lane] = candidates.find((key) => !chosen.includes(key)) as string;
  }
  return chosen;
}

/** Gives a lane a key. A lane that had that key gets the old one in exchange. */
export function rebind(keys: string[], lane: number, code: string): string[] {
  const old = keys[lane] ?? code;
  return keys.map((key, index) => (index === lane ? code : key === code ? old : key));
}

/** What the browser says is printed on each key, and what the player's own presses have shown. */
const told = new Map<string, string>();
const seen = new Map<string, string>();

/** Starts finding out the keyboard's layout. Only some browsers tell it; all show it in use. */
export async function learnKeyboard(): Promise<void> {
  const learn = (event: KeyboardEvent) => {
    const legend = legendOf(event);
    if (legend) seen.set(event.code, legend);
  };
  addEventListener("keydown", learn, { capture: true });
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  for (const [code, legend] of (await keyboard?.getLayoutMap().catch(() => [])) ?? []) {
    if (legend.trim()) told.set(code, legend);
  }
}

/** The character that a press shows to be on its key. */
export function legendOf({ code, key, shiftKey, altKey }: KeyboardEvent): string | undefined {
  const writes = WRITES.test(code) || code === RETRY_KEY;
  return writes && !shiftKey && !altKey && key.length === 1 ? key : undefined;
}

export function labelOf(code: string, { keyLegends }: Pick<Settings, "keyLegends">): string {
  const legend = seen.get(code) ?? keyLegends?.[code] ?? told.get(code);
  if (!legend) return keyLabel(code);
  // The capital of ß is two letters.
  return legend.toUpperCase().length === 1 ? legend.toUpperCase() : legend;
}
