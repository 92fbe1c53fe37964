import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ChartError, type Diagnostic } from "@rhythmkit/chart";
import { describeValue, fileExtension } from "@rhythmkit/chart/format";
import { detectFormat, READ_FORMATS } from "@rhythmkit/convert";
import { readFile } from "../disk.ts";

/** The files under a folder, with the paths that they have from there. Links are not followed. */
export function filesUnder(folder: string, prefix = ""): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
    const path = join(prefix, entry.name);
    return entry.isDirectory() ? filesUnder(folder, path) : [path];
  });
}

/** Warns of those files in `out` that the game of the format `to` would load as charts. */
export function warnOfLeftovers(out: string, paths: string[], to: string): Diagnostic[] {
  const game = READ_FORMATS.find(({ id }) => id === to)?.game;
  const formats = READ_FORMATS.filter((format) => format.game === game);
  const isChart = (path: string) => {
    if (!formats.some(({ extensions }) => extensions.includes(fileExtension(path)))) return false;
    try {
      const found = detectFormat(readFile(join(out, path)), path);
      return formats.some(({ id }) => id === found);
    } catch (error) {
      if (error instanceof ChartError) return false;
      throw error;
    }
  };
  const charts = paths.filter(isChart);
  if (charts.length === 0) return [];
  const message = "A chart of an earlier run stays beside the new ones, and the game will load it";
  return [{ code: "stale-chart", message, where: describeValue(charts[0]), count: charts.length }];
}
