import { setImmediate } from "node:timers/promises";
import type { Loss, Song } from "@rhythmkit/chart";
import {
  type Batch,
  createBatch,
  type Failure,
  type FormatId,
  type Found,
  type Side,
} from "@rhythmkit/convert";
import { failureAt } from "../disk.ts";
import { EXIT } from "../exit.ts";
import { type ReadFlags, scanPaths } from "../songs.ts";
import { printJson } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";
import { grouped } from "../terminal/text.ts";
import { type Destination, openDestination } from "./destination.ts";
import { realPlace } from "./guards.ts";
import type { Staged } from "./job.ts";
import type { OutputFlags, Slot } from "./output.ts";
import { watchSignals } from "./signals.ts";
import { printSummary, type Report, type Skipped, type Written } from "./summary.ts";
import { onThisThread, onWorkers, type Runner } from "./threads.ts";

/** The flags of the commands that write songs. */
export interface BatchFlags extends ReadFlags, OutputFlags {
  to: FormatId;
  lanes?: number;
  chart?: string[];
  side?: Side;
  pack?: string;
  gameVersion?: string;
  encode: boolean;
  jobs: number;
  strict?: boolean;
  verbose?: boolean;
}

/** What a command adds to a batch. */
export interface BatchPlan {
  /** What it does to each song before it is written. */
  prepare?(song: Song): { song: Song; losses: Loss[] };
  /** The program for worker threads. Without it, songs convert on this thread. */
  workerScript?: URL;
}

interface Run extends BatchPlan {
  flags: BatchFlags;
  batch: Batch;
  destination: Destination;
  runner: Runner;
}

type Outcome = Written | Skipped | Failure | undefined;

/** Converts songs, several at a time, and saves and reports them in the order of the input. */
export async function runBatch(paths: string[], flags: BatchFlags, plan: BatchPlan) {
  const { to, lanes, origin, chart: charts, side, pack, gameVersion } = flags;
  const batch = createBatch(to, { lanes, origin, charts, side, pack, gameVersion });
  const report: Report = { songs: [], skipped: [], failures: [], interrupted: false };
  const { signal, release } = watchSignals();
  const runner = chooseRunner(flags, plan, signal);
  let destination: Destination | undefined;
  try {
    destination = openDestination(paths, flags, batch);
    await convertAll(paths, { ...plan, flags, batch, destination, runner }, report, signal);
    const warnings = destination.finish();
    report.songs[0]?.warnings.push(...warnings);
  } catch (error) {
    report.failures.push(failureAt(flags.out, error));
    if (batch.isMerged) report.songs = [];
  } finally {
    await runner.stop();
    destination?.close();
    showProgress();
    release();
  }

  report.interrupted = signal.aborted;
  if (flags.json) printJson(report);
  else printSummary(report, flags, batch.folder);
  if (signal.aborted) process.exitCode = signal.reason;
  else if (report.failures.length > 0) process.exitCode = EXIT.failed;
}

/** Even a single job encodes in a worker, so that this thread is free to hear Ctrl+C. */
function chooseRunner(
  { jobs, encode }: BatchFlags,
  { workerScript }: BatchPlan,
  signal: AbortSignal,
) {
  return workerScript && (jobs > 1 || encode)
    ? onWorkers(workerScript, jobs, signal)
    : onThisThread();
}

async function convertAll(paths: string[], run: Run, report: Report, signal: AbortSignal) {
  const { songs, skipped, failures } = report;
  const record = (outcome: Outcome) => {
    if (!outcome) return;
    if ("error" in outcome) failures.push(outcome);
    else if ("losses" in outcome) songs.push(outcome);
    else skipped.push(outcome);
    const failed = failures.length > 0 ? `, ${grouped(failures.length)} failed` : "";
    showProgress(`${grouped(songs.length)} written${failed} · ${outcome.path}`);
  };

  showProgress("Converting");
  let saved: Promise<unknown> = Promise.resolve();
  for (const result of scanPaths(paths, { ...run.flags, skip: realPlace(run.flags.out) })) {
    const save = "song" in result ? start(result, run) : alreadyDone(result);
    saved = saved.then(save).then(record);
    await run.runner.vacancy();
    await setImmediate();
    if (signal.aborted) break;
  }
  await saved;
}

/** Starts on a song, and gives the function that saves it once it is ready. */
function start(found: Found, run: Run): () => Promise<Outcome> {
  const { path, format, warnings } = found;
  const { to, encode, strict = false } = run.flags;
  try {
    const { song, losses } = run.prepare?.(found.song) ?? { song: found.song, losses: [] };
    // A song that is skipped still takes its id and name, so the rest get those of a whole run.
    const place = run.batch.claim(song);
    const slot = run.destination.claim(song, place);
    if (slot.existing) return alreadyDone({ path, title: song.title, output: slot.existing });
    const { staging } = slot;
    const staged = run.runner.run({
      song,
      path,
      warnings,
      to,
      place,
      losses,
      encode,
      strict,
      staging,
    });
    return async () => commit(await staged, slot, { path, format }, run.destination);
  } catch (error) {
    return alreadyDone(failureAt(path, error));
  }
}

const alreadyDone = (outcome: Outcome) => async () => outcome;

function commit(
  staged: Staged | Failure | undefined,
  slot: Slot,
  { path, format }: Pick<Found, "path" | "format">,
  destination: Destination,
): Outcome {
  if (!staged || "error" in staged) return staged;
  const { title, losses, warnings, mended } = staged.report;
  try {
    const { output, ...saved } = destination.commit(slot, staged.listing);
    if (saved.skipped) return { path, title, output };
    return {
      path,
      format,
      title,
      output,
      losses,
      warnings: [...warnings, ...saved.warnings],
      mended,
    };
  } catch (error) {
    return failureAt(path, error);
  }
}
