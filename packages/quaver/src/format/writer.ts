import { laneCharts } from "@rhythmkit/chart";
import {
  asciiName,
  gatherMapSet,
  mediaKind,
  numberedFileName,
  type SongWriter,
  UniqueNames,
} from "@rhythmkit/chart/format";
import { writeZip } from "@rhythmkit/zip";
import { HOLDS, isWritten, writeQua } from "../write.ts";
import { AUDIO, QUAVER } from "./format.ts";

/** One `.qp`, with a file for each chart beside the media. Its names are short, as long ones fail to import. */
export const quaverWriter: SongWriter<"quaver"> = {
  format: QUAVER,
  holds: HOLDS,
  media: { audio: AUDIO, cover: [], video: [] },
  selfContained: true,
  needsCharts: true,
  namesChartsApart: true,
  keepsLanes: [11],
  destination: "Drag the .qp files onto Quaver's window.",

  write(source, out, { name, limits }) {
    const charts = laneCharts(source).filter(({ notes }) => notes.some(isWritten));
    out.losses.add(
      "empty-charts-dropped",
      "Quaver refuses a map without notes",
      undefined,
      source.charts.length - charts.length,
    );
    if (charts.length === 0) {
      out.losses.add("no-charts", "Nothing was written, since no chart has notes");
      return;
    }
    const pictures =
      source.source?.format === QUAVER.id ? (source.attachments ?? []).filter(mediaKind) : [];
    const { song, files } = gatherMapSet({ ...source, charts, video: undefined }, out, pictures);
    // A chart finds its banner among the attachments.
    const written = {
      ...song,
      video: source.video,
      attachments: [...(song.attachments ?? []), ...pictures],
    };
    const paths = new UniqueNames(numberedFileName);
    song.charts.forEach((chart, index) => {
      const { bytes, losses } = writeQua({ ...written, charts: [chart] }, { limits });
      files.set(paths.claim(`${asciiName(chart.name, String(index + 1))}.qua`), bytes);
      out.addLosses(
        pictures.length > 0 ? losses.filter(({ code }) => code !== "attachments-dropped") : losses,
      );
    });
    out.add(`${name}.qp`, writeZip(files, { limits }));
  },
};
