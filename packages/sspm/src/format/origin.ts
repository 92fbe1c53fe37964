import type { Origin, Song } from "@rhythmkit/chart";
import type { Format, Losses } from "@rhythmkit/chart/format";

const isSspm = (format: string | undefined) => format === "sspm" || format === "sspm-v1";

/** Sound Space's own programs say the bottom-right, so that is the default between their formats. */
function assumeBottomRight(losses: Losses): Origin {
  const message =
    "The .txt was taken to have (0,0) at the bottom-right, as in Sound Space; set the origin option to choose";
  losses.add("origin-assumed", message);
  return "bottom-right";
}

/** Which corner a `.txt` that is being written calls (0,0), when the caller did not say. */
export function originToWrite({ source }: Song, losses: Losses): Origin {
  return isSspm(source?.format) ? assumeBottomRight(losses) : (source?.origin ?? "top-left");
}

/** A song from a `.txt` as it would have been read with the origin that suits its conversion. */
export function turnForTarget(
  song: Song,
  target: Format,
  options: { origin?: Origin },
  losses: Losses,
): Song {
  const readWith = song.source?.origin ?? "top-left";
  const isAssumed = !options.origin && readWith === "top-left" && isSspm(target.id);
  const origin = isAssumed ? assumeBottomRight(losses) : (options.origin ?? readWith);
  if (!song.source || origin === readWith) return song;
  const charts = song.charts.map((chart) =>
    chart.field === "grid"
      ? { ...chart, notes: chart.notes.map((note) => ({ ...note, x: 2 - note.x, y: 2 - note.y })) }
      : chart,
  );
  return { ...song, charts, source: { ...song.source, origin } };
}
