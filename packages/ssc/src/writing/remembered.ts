import {
  createSong,
  createTimeline,
  type Extra,
  type LaneChart,
  type Song,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import { scaleSong } from "@rhythmkit/chart/edit";
import { editMapping } from "@rhythmkit/chart/format";
import type { SscTag } from "../document.ts";
import { type ChartExtra, MODELLED, type NoteExtra, type SongExtra } from "../extra.ts";

type Owner = { extra?: Extra };

// A writer calls `checkExtra` first, so these have the shapes that they claim.
export const songExtra = ({ extra }: Song): SongExtra => extra?.ssc ?? {};
export const chartExtra = ({ extra }: LaneChart): ChartExtra => extra?.ssc ?? {};
export const noteExtra = ({ extra }: Owner): NoteExtra => extra?.ssc ?? {};

/** The kept tags, except those that the model has the last word on. */
export function rememberedTags({ extra }: Owner, kind: "song" | "chart"): SscTag[] {
  const tags: unknown = (extra?.ssc as SongExtra | undefined)?.tags;
  return (Array.isArray(tags) ? tags : []).filter(Array.isArray).flatMap((kept) => {
    const [first, ...values] = kept.map(String);
    const name = first?.toUpperCase();
    return name && !MODELLED[kind].has(name) ? { name, values } : [];
  });
}

/** The song's own timing, which is remembered when no chart uses it, after the song's edits. */
export function rememberedTiming(song: Song): Timing | undefined {
  const { timing } = songExtra(song);
  const { movesTimes, rate, time } = editMapping(song);
  if (!timing || !movesTimes) return timing;
  const holder: LaneChart = { field: "lanes", lanes: 1, name: "", authors: [], notes: [], timing };
  const [scaled] = scaleSong(createSong({ charts: [holder] }), rate).charts;
  return { ...(scaled?.timing as Timing), start: time(timing.start) };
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
