import type { Probes, ReaderOptions } from "@rhythmkit/chart/format";
import { chartTags } from "../document.ts";
import { grooveStatsHash } from "../groovestats.ts";
import { parseSsc } from "../parse.ts";

/** The hashes of a simfile's charts, without those that the reader skips for having no rows. */
export function grooveStats([file]: Probes, options: ReaderOptions): string[] {
  const document = parseSsc(file.bytes(), { ...options, fileName: file.path });
  return document.charts.flatMap((chart, index) =>
    chartTags(chart, document.format) ? grooveStatsHash(document, index) : [],
  );
}
