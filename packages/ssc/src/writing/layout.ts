import {
  createTimeline,
  type LaneChart,
  type LaneNote,
  lastIndexAtMost,
  type Timeline,
  type Timing,
} from "@rhythmkit/chart";
import { Diagnostics } from "@rhythmkit/chart/format";
import type { SimfileFormat, SscTag } from "../document.ts";
import { Context } from "../reading/context.ts";
import { readTiming } from "../reading/timing.ts";
import { toBeat } from "../ticks.ts";
import { bendTiming } from "./bend.ts";
import { byInstant, type Instant, Instants, type Moment } from "./instants.ts";
import type { TimedKeysound } from "./keysounds.ts";
import { type Placed, untangleLanes } from "./lanes.ts";
import { steadyTiming } from "./steady.ts";
import { fitToTicks, MAX_BEATS } from "./tick-timing.ts";
import { delaysAsStops, smTimingTags, sscTimingTags } from "./timing-tags.ts";

/** Where everything in one chart goes. */
export interface Placement {
  notes: Placed[];
  sounds: { sound: TimedKeysound; instant: Instant }[];
}

/** Some charts on the ticks of one timing. */
export interface Layout {
  tags: SscTag[];
  /** As the game will read it from `tags`. */
  timeline: Timeline;
  placements: Map<LaneChart, Placement>;
  /** Whether beats no longer mean what they did in the source. */
  isRenumbered: boolean;
  /** The one tempo that the notes follow, when bending has hidden it. */
  bentBpm?: number;
}

export interface Target {
  format: SimfileFormat;
  bpm: number;
  keepsDelays: boolean;
  prefersPlainBeats: boolean;
  /** The automatic keysounds of each chart. */
  sounds: Map<LaneChart, TimedKeysound[]>;
}

export const isLong = ({ kind, looksLike }: LaneNote) =>
  /^(hold|roll)$/.test(kind === "fake" ? (looksLike ?? "") : kind);

/** Lays charts out on their timing, or on a steady tempo when they have none that can hold them. */
export function layOut(
  charts: LaneChart[],
  timing: Timing | undefined,
  target: Target,
  losses: Diagnostics,
): Layout {
  if (timing) {
    const own = new Diagnostics();
    const layout = place(charts, timing, target, own);
    if (layout && isFaithful(layout)) {
      losses.merge(own.list());
      return layout;
    }
    const message =
      "The timing could not hold the notes and became one tempo (notes keep their times)";
    losses.add("timing-replaced", message);
  }
  return place(charts, undefined, target, losses) as Layout;
}

/** Only a given timing can fail, by needing too many measures. */
function place(
  charts: LaneChart[],
  given: Timing | undefined,
  { format, bpm, keepsDelays, prefersPlainBeats, sounds }: Target,
  losses: Diagnostics,
): Layout | undefined {
  const lists = charts.map((chart) => listMoments(chart, sounds.get(chart) ?? []));
  const moments = lists.flatMap((list) => list.moments);
  const earliest = moments.reduce((first, { time }) => Math.min(first, time), Infinity);
  const latest = moments.reduce((last, { time }) => Math.max(last, time), -Infinity);
  const heads = () => charts.flatMap(({ notes }) => notes.map(({ time }) => time));
  const fitted = fitToTicks(given ?? steadyTiming(heads(), latest, bpm), earliest, format);
  if (given && !(fitted.shift <= MAX_BEATS)) return undefined;

  const instants = new Instants(fitted, prefersPlainBeats);
  instants.locate(moments);
  const placements = new Map(lists.map(({ chart, toPlacement }) => [chart, toPlacement()]));
  const used = new Set<Instant>();
  for (const placement of placements.values()) {
    for (const each of placement.notes) {
      if (each.tail && byInstant(each.tail, each.head) <= 0) each.tail = undefined;
    }
    placement.notes = untangleLanes(placement.notes, instants, losses);
    for (const { head, tail = head } of placement.notes) used.add(head).add(tail);
    for (const { instant } of placement.sounds) used.add(instant);
  }
  if (given && [...used].some(({ tick }) => !(toBeat(tick) <= MAX_BEATS))) return undefined;

  const looseCount = [...used].filter(({ looseUntil }) => looseUntil !== undefined).length;
  let timing = looseCount > 0 ? bendTiming(fitted.timing, used, instants) : fitted.timing;
  if (given) {
    const message = "Tempo changes were added for notes that lie between the timing's ticks";
    losses.add("tempo-adjusted", message, undefined, looseCount);
  }
  if (format === "ssc") {
    const message = "Changes of scroll speed within a 192nd note were evened out";
    losses.add("scrolling-evened", message, undefined, fitted.evenedTicks);
  }
  timing = withoutFakesOverNotes(timing, placements, losses);
  if (format === "sm" && !keepsDelays) {
    const before = timing.delays.length;
    timing = delaysAsStops(timing);
    const message = "Delays became stops one tick earlier (notes keep their times)";
    losses.add("delays-as-stops", message, undefined, before - timing.delays.length);
  }

  const tags = format === "sm" ? smTimingTags(timing) : sscTimingTags(timing);
  const context = new Context(tags, format, new Diagnostics(), "the song");
  const [tempo, secondTempo] = fitted.timing.tempos;
  return {
    tags,
    timeline: createTimeline(readTiming(context, 0).timing),
    placements,
    isRenumbered: !given || fitted.shift > 0,
    bentBpm: looseCount > 0 && !secondTempo ? tempo?.bpm : undefined,
  };
}

/** Every head, tail and sound of a chart, and how to place them once each has an instant. */
function listMoments(chart: LaneChart, sounds: TimedKeysound[]) {
  const notes = chart.notes.map((note) => ({
    note,
    head: { time: note.time, beat: note.beat, isJudged: note.kind !== "fake" },
    tail: isLong(note) ? { time: note.time + note.duration, beat: note.endBeat } : undefined,
  }));
  const timed = sounds.map((sound) => ({ sound, time: sound.time, beat: sound.beat }));
  const moments: Moment[] = notes.flatMap(({ head, tail }) => (tail ? [head, tail] : head));
  const instantOf = (moment: Moment) => moment.instant as Instant;
  const toPlacement = (): Placement => ({
    notes: notes.map(({ note, head, tail }) => ({
      note,
      head: instantOf(head),
      tail: tail && instantOf(tail),
    })),
    sounds: timed.map((each) => ({ sound: each.sound, instant: instantOf(each) })),
  });
  return { chart, moments: moments.concat(timed), toPlacement };
}

/** The notes win over a fake segment that would keep them from being judged. */
function withoutFakesOverNotes(
  timing: Timing,
  placements: Layout["placements"],
  losses: Diagnostics,
): Timing {
  if (timing.fakes.length === 0) return timing;
  const judged = [...placements.values()]
    .flatMap(({ notes }) => notes.filter(({ note }) => note.kind !== "fake"))
    .map(({ head }) => toBeat(head.tick))
    .sort((a, b) => a - b);
  if (!judged.some(createTimeline({ ...timing, warps: [] }).isFake)) return timing;

  const countBefore = (beat: number) => lastIndexAtMost(judged, beat - toBeat(0.5), (each) => each);
  const fakes = timing.fakes.filter(
    ({ beat, beats }) => countBefore(beat) === countBefore(beat + beats),
  );
  const message = "A fake segment was dropped because it covers a note that is judged";
  losses.add("fake-segments-dropped", message, undefined, timing.fakes.length - fakes.length);
  return { ...timing, fakes };
}

/** Whether the game will find every note within 1 ms of its time, and judge those it should. */
function isFaithful({ timeline, placements }: Layout): boolean {
  const lands = ({ tick }: Instant, time: number) =>
    Math.abs(timeline.timeAt(toBeat(tick)) - time) <= 0.001;
  return [...placements.values()].every(({ notes }) =>
    notes.every(
      ({ note, head, tail }) =>
        lands(head, note.time) &&
        (!tail || lands(tail, note.time + note.duration)) &&
        (note.kind === "fake" || !timeline.isFake(toBeat(head.tick))),
    ),
  );
}
