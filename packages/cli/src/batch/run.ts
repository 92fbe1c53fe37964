import { setImmediate } from "node:timers/promises";
import type { Diagnostic, Song } from "@rhythmkit/chart";
import { describeValue, UniqueNames } from "@rhythmkit/chart/format";
import { type Failure, FORMATS, type FormatId, type Found, writeSong } from "@rhythmkit/convert";
import { failureAt } from "../disk.ts";
import { EXIT } from "../exit.ts";
import { type ReadFlags, scanPaths } from "../songs.ts";
import { printJson } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";
import { grouped } from "../terminal/text.ts";
import { realPlace } from "./guards.ts";
import { Output, type OutputFlags } from "./output.ts";
import { watchSignals } from "./signals.ts";
import { stageFiles } from "./staging.ts";
import { printSummary, type Report, type Skipped, type Written } from "./summary.ts";

/** The flags of the commands that write songs. */
export interface BatchFlags extends ReadFlags, OutputFlags {
  to: FormatId;
  lanes?: number;
  strict?: boolean;
  verbose?: boolean;
}

/** What a command does to each song before it is written. */
type Prepare = (song: Song) => { song: Song; losses: Diagnostic[] };

const NO_AUDIO = { code: "no-audio", message: "No audio was found for the song", count: 1 };

/** Reads, prepares and writes one song at a time, then reports. */
export async function runBatch(paths: string[], flags: BatchFlags, prepare: Prepare) {
  const needsFolder = FORMATS.some(({ id, needsFolder }) => id === flags.to && needsFolder);
  const output = new Output(paths, flags, needsFolder);
  const report: Report = { songs: [], skipped: [], failures: [], interrupted: false };
  const write = createWriter(output, flags, prepare);
  // With a listener, a signal waits for the song in hand, which is written without yielding.
  const { signal, release } = watchSignals();

  showProgress("Looking for songs");
  try {
    for (const result of scanPaths(paths, { ...flags, skip: realPlace(flags.out) })) {
      const { songs, skipped, failures } = report;
      const failed = failures.length > 0 ? `, ${grouped(failures.length)} failed` : "";
      showProgress(`${grouped(songs.length)} written${failed} · ${result.path}`);
      const outcome = "song" in result ? write(result) : result;
      if ("error" in outcome) failures.push(outcome);
      else if ("skipped" in outcome) skipped.push(outcome.skipped);
      else songs.push(outcome);
      await setImmediate();
      if (signal.aborted) break;
    }
  } finally {
    output.close();
    showProgress();
    release();
  }

  report.interrupted = signal.aborted;
  if (flags.json) printJson(report);
  else printSummary(report, flags);
  if (signal.aborted) process.exitCode = signal.reason;
  else if (report.failures.length > 0) process.exitCode = EXIT.failed;
}

function createWriter(output: Output, flags: BatchFlags, prepare: Prepare) {
  const { to, lanes, origin } = flags;
  const { needsFolder, keyedById } = FORMATS.find(({ id }) => id === to) ?? {};
  const ids = new UniqueNames((id, number) => `${id}-${number}`);

  return ({
    song: original,
    path,
    format,
    warnings,
  }: Found): Written | { skipped: Skipped } | Failure => {
    try {
      const { song, losses: changes } = prepare(original);
      const { title } = song;
      // A song that is skipped still takes its id and name, so the rest get those of a whole run.
      const id = keyedById ? ids.claim(song.id) : song.id;
      const slot = output.claim(song);
      if (slot.existing) return { skipped: { path, title, output: slot.existing } };

      const { name } = slot;
      const { files, losses: lost } = writeSong({ ...song, id }, to, { name, lanes, origin });
      const losses = [...changes, ...lost, ...(id === song.id ? [] : [idChanged(id)])];
      if (flags.strict && losses.length > 0) return refusal(path, losses);
      const prefix = needsFolder ? `${name}/` : "";
      stageFiles(slot.staging, new Map([...files].map(([file, bytes]) => [prefix + file, bytes])));
      const saved = output.commit(slot);
      if (saved.skipped) return { skipped: { path, title, output: saved.output } };

      const unsaid = warnings.filter(({ code }) => !losses.some((loss) => loss.code === code));
      if (!song.audio && song.charts.some(({ audio }) => !audio)) unsaid.push(NO_AUDIO);
      unsaid.push(...saved.warnings);
      return { path, format, title, output: saved.output, losses, warnings: unsaid };
    } catch (error) {
      return failureAt(path, error);
    }
  };
}

function idChanged(id: string): Diagnostic {
  const message = "An earlier song has the same id, so this one got a new id and chart hash";
  return { code: "id-changed", message, where: describeValue(id), count: 1 };
}

function refusal(path: string, losses: Diagnostic[]): Failure & { losses: Diagnostic[] } {
  const reasons = losses.map(({ message }) => message).join(". ");
  const message = `Not written, since --strict allows no losses. ${reasons}`;
  return { path, error: { code: "lossy", message }, losses };
}
