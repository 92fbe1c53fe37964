import { type Limits, type Sample, type Song, sortByTime } from "@rhythmkit/chart";
import { checkLimit, checkPointCount, type Diagnostics, lineAt } from "@rhythmkit/chart/format";
import { lateBy } from "./document.ts";
import { parseEvent } from "./events.ts";
import { type ChartExtra, EXTRA_KEY } from "./extra.ts";
import type { PlacedDocument } from "./parse.ts";
import { soundOf } from "./read-notes.ts";
import type { Settings } from "./settings.ts";
import { parseTimingLine, type TimingLine } from "./timing-lines.ts";
import { withoutComment } from "./values.ts";

/** One file, as it is being read. */
export interface Reading {
  text: string;
  document: PlacedDocument;
  settings: Settings;
  limits: Required<Limits>;
  warnings: Diagnostics;
}

/** Calls `read` with each line of a section, and counts those for which it gives false. */
export function readLines(
  { text, document, warnings }: Reading,
  section: string,
  read: (line: string) => boolean,
): void {
  let firstSkipped: number | undefined;
  let skipped = 0;
  for (const { name, lines, starts } of document.sections) {
    if (name !== section) continue;
    lines.forEach((written, index) => {
      const line = withoutComment(written);
      if (line === "" || read(line)) return;
      firstSkipped ??= starts[index];
      skipped++;
    });
  }
  if (firstSkipped === undefined) return;
  warnings.add(
    "line-skipped",
    "A line that the game cannot read was skipped, as it is there",
    lineAt(text, firstSkipped),
    skipped,
  );
}

export function readEvents(reading: Reading, song: Song, extra: ChartExtra): Sample[] {
  const samples: Sample[] = [];
  const kept: string[] = [];
  readLines(reading, "Events", (line) => {
    const event = parseEvent(line);
    if (event?.type === "background")
      [song.background, extra.backgroundOffset] = [event.file, event.offset];
    else if (event?.type === "video") [song.video, extra.videoStart] = [event.file, event.time];
    else if (event) {
      const time = (event.time + lateBy(reading.document.version)) / 1000;
      checkLimit("seconds", time, reading.limits, "[Events]");
      samples.push({
        time,
        ...soundOf(event.file, event.volume),
        ...(event.layer !== "0" && { extra: { [EXTRA_KEY]: { layer: event.layer } } }),
      });
    } else kept.push(line);
    return true;
  });
  extra.events = kept;
  return sortByTime(samples);
}

export function readTimingLines(reading: Reading, extra: ChartExtra): TimingLine[] {
  const sections = reading.document.sections.filter(({ name }) => name === "TimingPoints");
  const count = sections.reduce((sum, section) => sum + section.lines.length, 0);
  checkPointCount(count, reading.limits, "[TimingPoints]");
  const lines: TimingLine[] = [];
  const kept: string[] = [];
  readLines(reading, "TimingPoints", (written) => {
    const line = parseTimingLine(written, lateBy(reading.document.version));
    if (!line) return false;
    if (line.isRed && line.length <= 0) {
      reading.warnings.add(
        "invalid-bpm",
        "A beat's length is not above 0, and was taken as 6 ms",
        `${line.time} ms`,
      );
    }
    lines.push(line);
    kept.push(written);
    return true;
  });
  extra.timingPoints = kept;
  return lines;
}
