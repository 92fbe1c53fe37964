import { constants } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Diagnostic, Song } from "@rhythmkit/chart";
import { describeValue, safeFileName, UniqueNames } from "@rhythmkit/chart/format";
import { type Failure, FORMATS, type FormatId, type Found, writeSong } from "@rhythmkit/convert";
import { failureAt } from "../disk.ts";
import { EXIT } from "../exit.ts";
import { type ReadFlags, scanPaths } from "../songs.ts";
import { printJson } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";
import { grouped } from "../terminal/text.ts";
import { checkFolder, guardInputs, realPlace, saveFiles, topLevelNames } from "./output.ts";
import { printSummary, type Report, type Written } from "./summary.ts";

/** The flags of the commands that write songs. */
export interface BatchFlags extends ReadFlags {
  to: FormatId;
  out: string;
  lanes?: number;
  force?: boolean;
  strict?: boolean;
  verbose?: boolean;
}

/** What a command does to each song before it is written. */
type Prepare = (song: Song) => { song: Song; losses: Diagnostic[] };

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const NO_AUDIO = { code: "no-audio", message: "No audio was found for the song", count: 1 };

/** Reads, prepares and writes one song at a time, then reports. */
export async function runBatch(paths: string[], flags: BatchFlags, prepare: Prepare) {
  checkFolder(flags.out);
  const report: Report = { songs: [], failures: [], interrupted: false };
  const write = createWriter(paths, flags, prepare);
  // With a listener, a signal waits for the song in hand, which is written without yielding.
  let signal: NodeJS.Signals | undefined;
  const stop = (received: NodeJS.Signals) => {
    signal = received;
  };
  for (const name of SIGNALS) process.on(name, stop);

  showProgress("Looking for songs");
  for (const result of scanPaths(paths, { ...flags, skip: realPlace(flags.out) })) {
    const { songs, failures } = report;
    const failed = failures.length > 0 ? `, ${grouped(failures.length)} failed` : "";
    showProgress(`${grouped(songs.length)} written${failed} · ${result.path}`);
    const outcome = "song" in result ? write(result) : result;
    if ("error" in outcome) failures.push(outcome);
    else songs.push(outcome);
    await setImmediate();
    if (signal) break;
  }
  showProgress();
  for (const name of SIGNALS) process.off(name, stop);

  report.interrupted = signal !== undefined;
  if (flags.json) printJson(report);
  else printSummary(report, flags);
  if (signal) process.exitCode = 128 + constants.signals[signal];
  else if (report.failures.length > 0) process.exitCode = EXIT.failed;
}

function createWriter(paths: string[], flags: BatchFlags, prepare: Prepare) {
  const { to, out, lanes, origin } = flags;
  const { needsFolder, keyedById } = FORMATS.find(({ id }) => id === to) ?? {};
  const checkSparesInputs = guardInputs(paths, out);
  const titles = new UniqueNames((name, number) => `${name} (${number})`);
  const ids = new UniqueNames((id, number) => `${id}-${number}`);
  const entries = new UniqueNames((name) => name);

  /** One song's name may be that of another's file, as "A [Hard]" is; then the next is tried. */
  const layOut = (song: Song) => {
    for (;;) {
      const name = titles.claim(folderName(song));
      const { files, losses } = writeSong(song, to, { name, lanes, origin });
      const placed = new Map(
        [...files].map(([p, bytes]) => [needsFolder ? `${name}/${p}` : p, bytes]),
      );
      if (entries.tryClaim(topLevelNames(placed))) return { files: placed, losses };
    }
  };

  return ({ song: original, path, format, warnings }: Found): Written | Failure => {
    try {
      const { song, losses: changes } = prepare(original);
      const id = keyedById ? ids.claim(song.id) : song.id;
      const { files, losses: lost } = layOut({ ...song, id });
      const losses = [...changes, ...lost, ...(id === song.id ? [] : [idChanged(id)])];
      if (flags.strict && losses.length > 0) return refusal(path, losses);
      checkSparesInputs(files);
      if (files.size > 0) saveFiles(out, files, Boolean(flags.force));

      const output = topLevelNames(files).map((name) => join(out, name));
      const unsaid = warnings.filter(({ code }) => !losses.some((loss) => loss.code === code));
      if (!song.audio && song.charts.some(({ audio }) => !audio)) unsaid.push(NO_AUDIO);
      return { path, format, title: song.title, output, losses, warnings: unsaid };
    } catch (error) {
      return failureAt(path, error);
    }
  };
}

function folderName({ title, id }: Song): string {
  return safeFileName(title, safeFileName(id));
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
