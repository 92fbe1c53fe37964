import type { LaneChart, Song } from "@rhythmkit/chart";
import { extraOf } from "@rhythmkit/chart/format";
import * as z from "zod/mini";

/** A function, so that bundlers can leave zod out of a program that only reads. */
function createSchemas() {
  const index = z.int().check(z.gte(0));
  const onBeats = (...keys: string[]) =>
    z.array(z.object(Object.fromEntries(["beat", ...keys].map((key) => [key, z.number()]))));
  const timing = z.object({
    start: z.number(),
    tempos: onBeats("bpm"),
    stops: onBeats("seconds"),
    delays: onBeats("seconds"),
    warps: onBeats("beats"),
    fakes: onBeats("beats"),
    meters: onBeats("numerator", "denominator"),
    scrolls: onBeats("ratio"),
    speeds: onBeats("ratio", "ramp"),
  });
  const asRead = z.partial(
    z.object({
      names: z.record(z.string(), z.string()),
      tempos: z.tuple([z.number(), z.number()]),
      notes: z.number(),
      hashedTempos: z.string(),
    }),
  );
  const cell = { keysound: z.optional(index), player: z.optional(z.literal([1, 2])) };
  const lampNote = z.object({
    time: z.number(),
    duration: z.number(),
    lane: index,
    kind: z.enum(["tap", "hold", "roll", "mine", "lift", "fake"]),
  });
  const tags = z.array(z.unknown());
  return {
    song: z.partial(z.object({ tags, timing, asRead })),
    chart: z.partial(
      z.object({
        tags,
        stepsType: z.string(),
        difficulty: z.string(),
        ownTiming: z.boolean(),
        autoKeysounds: z.array(z.object({ ...cell, beat: z.number(), lane: index })),
        furtherColumns: z.object({ columns: index, notes: z.array(lampNote) }),
        asRead,
      }),
    ),
    note: z.object(cell),
    sample: z.object({ ...cell, beat: z.optional(z.number()), lane: z.optional(index) }),
  };
}

let schemas: ReturnType<typeof createSchemas> | undefined;

/** @throws ChartError, with the path, for anything in `extra.ssc` that has the wrong shape. */
export function checkExtra(song: Song, charts: LaneChart[]): void {
  schemas ??= createSchemas();
  extraOf(song, "ssc", schemas.song);
  for (const chart of charts) {
    extraOf(chart, "ssc", schemas.chart);
    for (const note of chart.notes) extraOf(note, "ssc", schemas.note);
    for (const sample of chart.samples ?? []) extraOf(sample, "ssc", schemas.sample);
  }
}
