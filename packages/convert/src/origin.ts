import type { Origin, Song } from "@rhythmkit/chart";
import { type Diagnostics, unexpected } from "@rhythmkit/chart/format";
import type { FormatId } from "./formats.ts";

/** Checks the `origin` option. */
export function checkOrigin(origin: Origin | undefined): void {
  if (origin === undefined || origin === "top-left" || origin === "bottom-right") return;
  throw unexpected('"top-left" or "bottom-right"', origin, "origin", "invalid-option");
}

const isSspm = (format: string | undefined) => format === "sspm" || format === "sspm-v1";

/**
 * Which corner the `.txt` on either side of a conversion calls (0,0). Sound Space's own programs
 * say the bottom-right, so that is the default between their two formats.
 */
export function chooseOrigin(
  { source }: Song,
  target: FormatId,
  asked: Origin | undefined,
  losses: Diagnostics,
): Origin {
  checkOrigin(asked);
  if (asked) return asked;
  const fromText = source?.format === "sound-space-txt" && isSspm(target);
  const toText = isSspm(source?.format) && target === "sound-space-txt";
  if (source?.origin === "bottom-right" || !(fromText || toText)) {
    return source?.origin ?? "top-left";
  }
  const message =
    "The .txt was taken to have (0,0) at the bottom-right, as in Sound Space; set the origin option to choose";
  losses.add("origin-assumed", message);
  return "bottom-right";
}

/** A song from a `.txt` as it would have been read with this origin. Others stay as they are. */
export function withOrigin(song: Song, origin: Origin): Song {
  const { source } = song;
  if (source?.format !== "sound-space-txt" || (source.origin ?? "top-left") === origin) return song;
  const charts = song.charts.map((chart) =>
    chart.field === "grid"
      ? { ...chart, notes: chart.notes.map((note) => ({ ...note, x: 2 - note.x, y: 2 - note.y })) }
      : chart,
  );
  return { ...song, charts, source: { ...source, origin } };
}
