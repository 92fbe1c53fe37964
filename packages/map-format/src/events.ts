import { DEFAULT_HUE, type SongEvent } from "@rhythmkit/chart";
import type { Diagnostics } from "@rhythmkit/chart/format";
import type { MapEvent } from "./document.ts";
import { keepUnknown, restoreUnknown } from "./extra.ts";

/** The game loads this many events, in file order, and no more. */
export const MAX_EVENTS = 4000;

type Arguments<Type> = Omit<Extract<SongEvent, { type: Type }>, "type" | "time" | "extra">;

/** Each command's arguments and their defaults. They have the same names in a file and the model. */
const DEFAULTS: { [Type in SongEvent["type"]]: Arguments<Type> } = {
  bg_color: { hue: DEFAULT_HUE, fade: 0 },
  bg_image: { file: "", fade: 0.5, dim: 0.6 },
  note_skin: { file: "" },
  note_scale: { value: 1 },
  flash: { value: 0.5 },
  shake: { value: 0.5 },
  zoom: { value: 1, fade: 0 },
  text: { value: "", hold: 0.45, x: undefined, y: undefined, color: undefined, size: undefined },
};

const knownKeys = (type: SongEvent["type"]) => new Set(["t", "do", ...Object.keys(DEFAULTS[type])]);

function argumentsOf(type: SongEvent["type"], event: Record<string, unknown>): object {
  const entries = Object.entries(DEFAULTS[type]).map(([key, usual]) => [key, event[key] ?? usual]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Turns a stored command into the model's, with its defaults filled in. */
export function toSongEvent(stored: MapEvent, warnings: Diagnostics): SongEvent {
  const type = stored.do;
  const event = { time: stored.t ?? 0, type, ...argumentsOf(type, stored) } as SongEvent;
  if (event.type === "text") event.value = String(event.value);
  return keepUnknown(event, stored, knownKeys(type), warnings);
}

/** The reverse of `toSongEvent`. Gives undefined for a type that the format does not have. */
export function toMapEvent(event: SongEvent): MapEvent | undefined {
  if (!Object.hasOwn(DEFAULTS, event.type)) return undefined;
  const stored = { t: event.time, do: event.type, ...argumentsOf(event.type, event) } as MapEvent;
  return restoreUnknown(stored, event, knownKeys(event.type));
}

/** How long a command's effect lasts, under the key that says so. */
export function lengthsOf(event: MapEvent): [key: string, seconds: number][] {
  const entries = Object.entries(argumentsOf(event.do, event));
  return entries.filter(
    ([key, value]) => ["fade", "hold"].includes(key) && typeof value === "number",
  );
}
