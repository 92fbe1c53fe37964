import type { Origin } from "@rhythmkit/chart";
import type { Comfort } from "@rhythmkit/player";
import type { Order } from "../library/search.ts";

export interface Settings {
  /** From 0 to 1, like `hitVolume`. */
  musicVolume: number;
  hitVolume: number;
  /** How much later the player hears the music than the browser reports. */
  offsetMs: number;
  /** How fast lane notes fall; 1 crosses the screen in a second. */
  scrollSpeed: number;
  /** Key codes that replace the default ones, by lane count. */
  keys: Record<number, string[]>;
  /** What is printed on those keys, by code, where the player's presses have shown it. */
  keyLegends?: Record<string, string>;
  /** Follows the system until the player chooses, like `reduceFlashes`. */
  reduceMotion?: boolean;
  reduceFlashes?: boolean;
  /** What rivals see in a live match. */
  playerName?: string;
  /** How imported text is read where it is not UTF-8. */
  encoding: string;
  /** How an imported map is read that does not say. */
  origin: Origin;
  /** Of the song list. */
  order: Order;
}

export const DEFAULT_SETTINGS: Settings = {
  musicVolume: 0.8,
  hitVolume: 0.6,
  offsetMs: 0,
  scrollSpeed: 1,
  keys: {},
  encoding: "utf-8",
  origin: "top-left",
  order: "title",
};

export function comfortOf(settings: Settings): Comfort {
  const system = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return {
    reduceMotion: settings.reduceMotion ?? system,
    reduceFlashes: settings.reduceFlashes ?? system,
  };
}
