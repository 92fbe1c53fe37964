import { ChartError, type Song } from "@rhythmkit/chart";
import {
  assetOf,
  chartFileName,
  resolveLimits,
  type SongFolder,
  type SongWriter,
  type WriterOptions,
} from "@rhythmkit/chart/format";
import { writeSoundSpaceText } from "../text/write.ts";
import { HOLDS, writeSspm } from "../write.ts";
import { SOUND_SPACE_TXT, SSPM, SSPM_V1 } from "./format.ts";
import { AUDIO } from "./lint.ts";
import { originToWrite } from "./origin.ts";

const SOUND_SPACE = {
  needsCharts: true,
  namesChartsApart: true,
  gridStyle: "sound-space",
} as const;
const BINARY: Omit<SongWriter, "format" | "write"> = {
  ...SOUND_SPACE,
  holds: HOLDS,
  media: { audio: AUDIO, cover: ["png"], video: [] },
  selfContained: true,
  keyedById: true,
  destination: "Put the .sspm files in the maps folder of Sound Space Plus or Rhythia.",
};

/** One `.sspm` for each chart, each with its own copy of the audio and the cover. */
export const sspmWriter: SongWriter<"sspm"> = {
  ...BINARY,
  format: SSPM,
  holds: [...HOLDS, "level", "meters"],
  write: (song, out, options) => writeSspmFiles(song, out, options, 2),
};

/** The same in version 1, for older games. */
export const sspmV1Writer: SongWriter<"sspm-v1"> = {
  ...BINARY,
  format: SSPM_V1,
  write: (song, out, options) => writeSspmFiles(song, out, options, 1),
};

function writeSspmFiles(
  song: Song,
  out: SongFolder,
  { name, limits }: WriterOptions,
  version: 1 | 2,
): void {
  const sizeOf = (file = "") => assetOf(song, file)?.length ?? 0;
  const size = song.charts.reduce(
    (sum, { audio }) => sum + sizeOf(audio || song.audio) + sizeOf(song.cover),
    0,
  );
  const { zipBytes } = resolveLimits(limits);
  if (size > zipBytes) {
    const message = `Expected at most ${zipBytes} bytes of .sspm files, got ${size}: each of the ${song.charts.length} charts needs a copy of the audio`;
    throw new ChartError("limit-exceeded", message);
  }

  for (const chart of song.charts.keys()) {
    const path = chartFileName(song, chart, name, "sspm");
    out.addChart(path, writeSspm(song, { chart, version, limits }));
  }
}

/** One `.txt` for each chart. The audio goes beside them, for the game's importer to ask for. */
export const soundSpaceTextWriter: SongWriter<"sound-space-txt"> = {
  ...SOUND_SPACE,
  format: SOUND_SPACE_TXT,
  holds: ["title", "audio"],
  destination: "Import each .txt in the game or its editor, with the audio beside it.",
  media: { audio: AUDIO, cover: [], video: [] },
  write(song, out, { name, limits, ...options }) {
    const origin = options.origin ?? originToWrite(song, out.losses);
    // The files' names keep the title.
    const { audio, ...rest } = song;
    const bare = { ...rest, title: song.title === name ? song.id : song.title };
    for (const [chart, { notes }] of song.charts.entries()) {
      if (notes.length === 0) {
        out.losses.add("empty-charts-dropped", "A .txt map without notes is not a map");
        continue;
      }
      const path = chartFileName(song, chart, name, "txt");
      out.addChart(path, writeSoundSpaceText(bare, { chart, origin, limits }));
    }
    if (audio) out.addAudio(song, audio, name);
  },
};
