import { deepStrictEqual, ok } from "node:assert";
import { ChartError, type Song } from "@rhythmkit/chart";
import { rateChart } from "@rhythmkit/charting";
import { chartStats, detectFormat, FORMATS, lint, readSongs, writeSong } from "@rhythmkit/convert";
import { autoplay, simulate } from "@rhythmkit/judge-core";
import { mutate, pick, type Random, randomFor } from "./mutate.ts";
import type { Target } from "./targets.ts";

/** Gives undefined for a `ChartError`. Any other error is a finding. */
function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof ChartError) return undefined;
    throw error;
  }
}

/** The damaged file of one numbered case. */
export function damagedFile(target: Target, caseNumber: number): Uint8Array {
  const random = randomFor(caseNumber);
  return mutate(pick(random, target.seeds), random);
}

/** A replacer that walks the model. `extra` is left out, as it keeps whatever the file said. */
function requireFinite(key: string, value: unknown): unknown {
  ok(typeof value !== "number" || Number.isFinite(value), `${key} is ${value}`);
  return key === "extra" ? undefined : value;
}

/** What a reader accepts goes on to the rest of the kit, which has to cope with it too. */
function use(song: Song, random: Random): void {
  JSON.stringify(song, requireFinite);
  lint(song);
  for (const chart of song.charts) {
    if (!Number.isFinite(rateChart(chart))) throw new Error("A rating is not finite");
  }
  for (const chart of song.charts) {
    chartStats(chart);
    unlessRefused(() => simulate(song, chart, autoplay(song, chart)));
  }
  const { id } = pick(random, FORMATS);
  const written = unlessRefused(() => writeSong(song, id));
  // Assets are copied unread, and a damaged file's "audio" can look like a broken chart.
  if (!written || [...song.assets.values()].some((asset) => detectFormat(asset))) return;
  deepStrictEqual(readSongs(written.files).failures, [], `reading back ${id} failed`);
}

/** Runs one case, and throws what it finds. Gives how long reading took, and whether it passed. */
export function runCase(target: Target, caseNumber: number): { ms: number; accepted: boolean } {
  const bytes = damagedFile(target, caseNumber);
  const start = performance.now();
  const outcome = unlessRefused(() => ({ song: target.read(bytes) }));
  const ms = performance.now() - start;
  if (outcome?.song) use(outcome.song, randomFor(~caseNumber));
  deepStrictEqual(Object.keys(Object.prototype), []);
  return { ms, accepted: outcome !== undefined };
}
