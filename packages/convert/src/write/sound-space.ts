import { ChartError } from "@rhythmkit/chart";
import { resolveLimits } from "@rhythmkit/chart/format";
import { writeSoundSpaceText, writeSspm } from "@rhythmkit/sspm";
import { chartFileName } from "./folder.ts";
import type { Job } from "./write-song.ts";

/** One `.sspm` for each chart, each with its own copy of the audio and the cover. */
export function writeSspmFiles({ song, format, name, limits, folder }: Job): void {
  const sizeOf = (file = "") => song.assets.get(file)?.length ?? 0;
  const size = song.charts.reduce(
    (sum, { audio }) => sum + sizeOf(audio || song.audio) + sizeOf(song.cover),
    0,
  );
  const { zipBytes } = resolveLimits(limits);
  if (size > zipBytes) {
    const message = `Expected at most ${zipBytes} bytes of .sspm files, got ${size}: each of the ${song.charts.length} charts needs a copy of the audio`;
    throw new ChartError("limit-exceeded", message);
  }

  const version = format === "sspm-v1" ? 1 : 2;
  for (const chart of song.charts.keys()) {
    const path = chartFileName(song, chart, name, "sspm");
    folder.addChart(path, writeSspm(song, { chart, version, limits }));
  }
}

/** One `.txt` for each chart. The audio goes beside them, for the game's importer to ask for. */
export function writeSoundSpaceTexts({ song, name, origin, limits, folder }: Job): void {
  // The files' names keep the title.
  const { audio, ...rest } = song;
  const bare = { ...rest, title: song.title === name ? song.id : song.title };
  for (const [chart, { notes }] of song.charts.entries()) {
    if (notes.length === 0) {
      folder.losses.add("empty-charts-dropped", "A .txt map without notes is not a map");
      continue;
    }
    const path = chartFileName(song, chart, name, "txt");
    folder.addChart(path, writeSoundSpaceText(bare, { chart, origin, limits }));
  }
  if (audio) folder.addAudio(song, audio, name, "Sound Space", ["mp3", "ogg"]);
}
