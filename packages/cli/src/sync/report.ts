import { existsSync } from "node:fs";
import { dirname, normalize, resolve } from "node:path";
import { printable } from "@rhythmkit/chart";
import { LOW_CONFIDENCE } from "@rhythmkit/media";
import { isWithin } from "../disk.ts";
import { print, printWrapped } from "../terminal/print.ts";
import { counted } from "../terminal/text.ts";
import { isFolder } from "./inputs.ts";
import type { Measured } from "./measure.ts";

/** One line of the report. */
export interface Entry extends Measured {
  path: string;
  title?: string;
}

/** Authors who sync by ear differ from each other by about this many seconds. */
const TOLERANCE = 0.01;

const milliseconds = (seconds: number) => Math.round(seconds * 1000);
const percent = (share: number) => `${Math.round(share * 100)}%`;
const isSure = ({ chartConfidence = 0 }: Entry) => chartConfidence >= LOW_CONFIDENCE;
const isOff = (entry: Entry) => isSure(entry) && Math.abs(entry.chartError ?? 0) > TOLERANCE;

function describeTempo({ bpm, firstBeat, confidence }: Entry): string {
  const found = `${Number(bpm.toFixed(3))} BPM, first beat at ${firstBeat.toFixed(3)} s`;
  if (confidence >= LOW_CONFIDENCE) return `${found} (confidence ${percent(confidence)})`;
  return confidence > 0
    ? `No steady beat. A guess is ${found} (confidence ${percent(confidence)})`
    : "No steady beat";
}

function describeChart(entry: Entry, error: number): string {
  const amount = `${Math.abs(milliseconds(error))} ms ${error > 0 ? "late" : "early"}`;
  if (!isSure(entry)) return "The notes fit the music at no one shift";
  if (isOff(entry)) return `The notes are ${amount}`;
  return milliseconds(error) === 0 ? "In sync" : `In sync (${amount})`;
}

export function printEntry(entry: Entry): void {
  const { path, title, audio, chartError } = entry;
  printWrapped([title || path, audio].filter(Boolean).join(" · "), "", "bold");
  if (title) printWrapped(path, "", "dim");
  printWrapped(describeTempo(entry), "  ");
  if (chartError !== undefined) {
    printWrapped(describeChart(entry, chartError), "  ", isOff(entry) ? "red" : undefined);
  }
  print();
}

/** A path as one word of a shell, or undefined if it cannot safely be made one. */
function shellWord(path: string): string | undefined {
  const word = path.startsWith("-") ? `./${path}` : path;
  if (word !== printable(word)) return undefined;
  if (/^[\w./-]+$/.test(word)) return word;
  if (process.platform !== "win32") return `'${word.replaceAll("'", "'\\''")}'`;
  return /["%!$`“”„]/.test(word) ? undefined : `"${word}"`;
}

/**
 * What `edit` must be given to reach all of one song and no other: its folder or zip where it is
 * alone there, since its difficulties may be separate files.
 */
function editPathOf(entry: Entry, found: string[], typed: string[]): string | undefined {
  const isOnDisk = existsSync(entry.path);
  let holder = dirname(entry.path);
  while (!existsSync(holder) && holder !== dirname(holder)) holder = dirname(holder);
  const holds = (outer: string, inner: string) => isWithin(resolve(inner), resolve(outer));
  const wasSearched = typed.some((path) => holds(path, holder));
  const isAlone = found.every((path) => path === entry.path || !holds(holder, path));
  if (wasSearched && isAlone && isOnDisk === isFolder(holder)) return normalize(holder);
  return isOnDisk ? entry.path : undefined;
}

function mendingLine(entry: Entry, found: string[], typed: string[]): string {
  const shift = `--shift ${-milliseconds(entry.chartError ?? 0)}`;
  const advice = (text: string) => `# ${printable(entry.path)}: ${text}`;
  if (entry.audio) return advice(`only the charts on ${printable(entry.audio)} need ${shift}`);
  const path = editPathOf(entry, found, typed);
  if (path === undefined) return advice(`unpack it, then edit it with ${shift}`);
  const word = shellWord(path);
  if (word === undefined) return advice(`rename it, then edit it with ${shift}`);
  return `rhythmkit edit ${word} ${shift} --in-place`;
}

/** Counts the songs, and gives a command for each that is off. These are never wrapped. */
export function printSummary(entries: Entry[], failed: string[], typed: string[]): void {
  const charted = entries.filter(({ chartError }) => chartError !== undefined);
  if (charted.length === 0) return;
  const off = charted.filter(isOff);
  const unsure = charted.length - charted.filter(isSure).length;
  const counts = [
    `${charted.length - off.length - unsure} in sync`,
    off.length > 0 && `${off.length} off by more than ${milliseconds(TOLERANCE)} ms`,
    unsure > 0 && `${unsure} uncertain`,
  ];
  printWrapped(
    `Measured ${counted(charted.length, "song")}: ${counts.filter(Boolean).join(", ")}.`,
  );
  if (off.length === 0) return;

  print(`To mend ${off.length === 1 ? "it" : "them"}:`);
  const found = [...entries.map(({ path }) => path), ...failed];
  for (const entry of off) print(`  ${mendingLine(entry, found, typed)}`);
}
