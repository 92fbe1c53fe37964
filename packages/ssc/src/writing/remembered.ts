import {
  createTimeline,
  DEFAULT_LIMITS,
  type Extra,
  type LaneChart,
  type Song,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import { type Diagnostics, isJsonObject, type JsonObject } from "@rhythmkit/chart/format";
import type { SscTag } from "../document.ts";
import { type AutoKeysound, MODELLED, type NoteExtra } from "../extra.ts";
import { TIMING_KEYS } from "./tick-timing.ts";

type Owner = { extra?: Extra };

/** What `extra` holds for this format. It may have been edited into anything, so each use checks. */
export function remembered({ extra }: Owner): JsonObject {
  return isJsonObject(extra?.ssc) ? extra.ssc : {};
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const isIndex = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;

/** The kept tags, except those that the model has the last word on. */
export function rememberedTags(owner: Owner, kind: "song" | "chart"): SscTag[] {
  return listOf(remembered(owner).tags).flatMap((kept) => {
    const [first, ...values] = listOf(kept).map(String);
    const name = first?.toUpperCase();
    return name && !MODELLED[kind].has(name) ? { name, values } : [];
  });
}

/** The song's own timing, which is remembered when no chart uses it. */
export function rememberedTiming(song: Song): Timing | undefined {
  const { timing } = remembered(song);
  const isList = (value: unknown) => Array.isArray(value) && value.every(isJsonObject);
  const isTiming = isJsonObject(timing) && TIMING_KEYS.every((key) => isList(timing[key]));
  return isTiming ? (timing as unknown as Timing) : undefined;
}

export function noteExtra({ keysound, player }: JsonObject): NoteExtra {
  return { ...(isIndex(keysound) && { keysound }), ...(player === 2 && { player }) };
}

/** A chart's automatic keysounds, which take their times from its timing. */
export function autoKeysoundsOf(
  chart: LaneChart,
  timelineOf: (timing: Timing) => Timeline,
  losses: Diagnostics,
): { sound: AutoKeysound; time: number }[] {
  return listOf(remembered(chart).autoKeysounds).flatMap((stored) => {
    if (chart.timing && isJsonObject(stored)) {
      const { beat, lane } = stored;
      if (typeof beat === "number" && isIndex(lane)) {
        const time = timelineOf(chart.timing).timeAt(beat);
        const sound = { beat, lane, ...noteExtra(stored) };
        if (Math.abs(time) <= DEFAULT_LIMITS.seconds) return { sound, time };
      }
    }
    reportLostKeysound(losses);
    return [];
  });
}

export function reportLostKeysound(losses: Diagnostics): void {
  losses.add("keysounds-dropped", "An automatic keysound had no time or no free column");
}

/** Makes each timing's timeline once, however many charts share it. */
export function timelineCache(): (timing: Timing) => Timeline {
  const timelines = new Map<Timing, Timeline>();
  return (timing) => {
    const timeline = timelines.get(timing) ?? createTimeline(timing);
    timelines.set(timing, timeline);
    return timeline;
  };
}
