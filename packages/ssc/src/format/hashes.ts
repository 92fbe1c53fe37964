import { type Probes, type ReaderOptions, unexpected } from "@rhythmkit/chart/format";
import { chartTags } from "../document.ts";
import { grooveStatsHash } from "../groovestats.ts";
import { parseSsc } from "../parse.ts";
import { getTag } from "../tags.ts";

/** Each chart's hash covers the song's tempos again. */
const MOST_TEMPOS_HASHED = 2_000_000;

/** The hashes of a simfile's charts, without those that the reader skips for having no rows. */
export function grooveStats([file]: Probes, options: ReaderOptions): string[] {
  const document = parseSsc(file.bytes(), { ...options, fileName: file.path });
  const tempos = (getTag(document, "BPMS")?.length ?? 0) * document.charts.length;
  if (tempos > MOST_TEMPOS_HASHED) {
    const expected = `at most ${MOST_TEMPOS_HASHED} tempos in all the charts of a song`;
    throw unexpected(expected, tempos, "#BPMS", "limit-exceeded");
  }
  return document.charts.flatMap((chart, index) =>
    chartTags(chart, document.format) ? grooveStatsHash(document, index) : [],
  );
}
