import { type Sample, type Song, sortByTime } from "@rhythmkit/chart";
import {
  checkLimit,
  decodeText,
  type EditMapping,
  type Folder,
  foldName,
  mediaKind,
  patchText,
  type ReaderOptions,
  resolveLimits,
} from "@rhythmkit/chart/format";
import { moveEvent, parseEvent, pictureOf } from "../events.ts";
import { chartExtra, EXTRA_KEY } from "../extra.ts";
import { splitSections } from "../parse.ts";
import { soundOf } from "../read-notes.ts";

export const STORYBOARD = /\.osb$/i;
/** A set's own sounds for hits, and its skin. No line names them. */
const FOUND_BY_NAME =
  /^(normal|soft|drum)-|^(mania-|hit|slider|spinner|combo|cursor|score|default-|lighting|count|section|fail|pause|applause)/i;

/** Attaches the set's `.osb`, what the storyboards draw, and the files that the game finds by name. */
export function attachStoryboard(song: Song, folder: Folder, options: ReaderOptions): void {
  const [name] = folder.matching(STORYBOARD);
  const bytes = name && folder.load(folder.find(name));
  const shared = bytes
    ? eventLinesOf(decodeText(bytes, options), options).map(({ line }) => line)
    : [];
  const own = song.charts.flatMap((chart) => chartExtra(chart).events ?? []);

  const files = new Set(song.attachments);
  if (name) files.add(name);
  for (const picture of picturesOf([...shared, ...own], folder)) files.add(picture);
  // Beside files that were picked out may lie anything.
  const byName = folder.isPicked ? [] : folder.matching(FOUND_BY_NAME).filter(mediaKind);
  const named = new Set(
    [song.audio, song.background, song.video].map((file) => foldName(file ?? "")),
  );
  for (const file of byName) if (!named.has(foldName(file))) files.add(file);

  const samples = shared.flatMap((line): Sample[] => {
    const event = parseEvent(line);
    if (event?.type !== "sample" || !(Math.abs(event.time) <= options.limits.seconds * 1000))
      return [];
    if (folder.find(event.file)) files.add(event.file);
    return [
      {
        time: event.time / 1000,
        ...soundOf(event.file, event.volume),
        extra: { [EXTRA_KEY]: { shared: true } },
      },
    ];
  });
  checkLimit("notes", samples.length * song.charts.length, options.limits, name);
  for (const chart of samples.length > 0 ? song.charts : [])
    chart.samples = sortByTime([...(chart.samples ?? []), ...samples]);
  if (files.size > 0) song.attachments = [...files];
}

/** The pictures that the lines draw and the folder has. An animation ends at its first missing frame. */
function* picturesOf(lines: string[], folder: Folder): Generator<string> {
  const framesFound = new Map<string, number>();
  for (const line of lines) {
    const picture = pictureOf(line);
    if (!picture) continue;
    const { file, frames } = picture;
    if (frames === undefined) {
      if (folder.find(file)) yield file;
      continue;
    }
    const dot = file.lastIndexOf(".");
    for (let frame = framesFound.get(foldName(file)) ?? 0; frame < frames; frame++) {
      const numbered = file.slice(0, dot) + frame + file.slice(dot);
      if (!folder.find(numbered)) break;
      framesFound.set(foldName(file), frame + 1);
      yield numbered;
    }
  }
}

function eventLinesOf(text: string, { limits }: Partial<ReaderOptions>) {
  if (!/^\[Events\]/m.test(text)) return [];
  const sections = splitSections(text, resolveLimits(limits)).sections.filter(
    ({ name }) => name === "Events",
  );
  return sections.flatMap(({ lines, starts }) =>
    lines.map((line, index) => ({ line, start: starts[index] as number })),
  );
}

/** An `.osb` with its times moved. */
export function moveStoryboard(
  bytes: Uint8Array,
  mapping: EditMapping,
  options: Partial<ReaderOptions> = {},
): Uint8Array {
  if (!mapping.movesTimes) return bytes;
  const plan = (text: string) =>
    eventLinesOf(text, options).map(({ line, start }) => ({
      start,
      end: start + line.length,
      text: moveEvent(line, mapping),
    }));
  return patchText(
    bytes,
    (text) => plan(text).filter((splice) => splice.text !== text.slice(splice.start, splice.end)),
    options,
  );
}
