import { clamp } from "./format/numbers.ts";
import type { SongEvent } from "./model.ts";

/** The hue that Open Rhythm uses for a song without one. */
export const DEFAULT_HUE = 0.985;

/** The range of each event's main number. The model keeps a value outside it; players clamp it. */
export const EVENT_RANGES: Partial<Record<SongEvent["type"], readonly [min: number, max: number]>> =
  {
    bg_color: [0, 1],
    bg_image: [0, 1],
    note_scale: [0.2, 6],
    flash: [0, 1],
    shake: [0, 1],
    zoom: [0.6, 2],
  };

/** Brings an event's `value`, `hue` or `dim` into the range in which it takes effect. */
export function clampEventValue(type: SongEvent["type"], value: number): number {
  const range = EVENT_RANGES[type];
  return range ? clamp(value, range[0], range[1]) : value;
}
