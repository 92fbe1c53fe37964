import { printable } from "@rhythmkit/chart";
import { chartHash, playHash } from "@rhythmkit/judge-core";
import { type Command, Option } from "commander";
import { addJsonOption, addReadOptions } from "../options.ts";
import { checkHashable, repeatable } from "../repeated-text.ts";
import { forEachSong, type ReadFlags } from "../songs.ts";
import { print, printJson } from "../terminal/print.ts";

export function addHashCommand(program: Command): void {
  const grooveStats = new Option(
    "--groovestats",
    "print the hash of a simfile's chart on GrooveStats, and - for any other chart",
  );
  const command = program
    .command("hash")
    .summary("print each chart's hash")
    .description(
      "Print each chart's hash, path and name, separated by tabs. The chart hash is the one that Open Rhythm compares in a versus match.",
    )
    .argument("<path...>", "chart files, song folders, packs or zips")
    .option("--play", "print the play hash, which keys replays and ignores metadata")
    .addOption(grooveStats.conflicts("play"))
    .action(hash);
  addJsonOption(addReadOptions(command));
}

function hash(paths: string[], flags: ReadFlags & { play?: boolean; groovestats?: boolean }): void {
  const charts: object[] = [];
  const reading = { ...flags, assets: false, grooveStats: flags.groovestats };
  const failures = forEachSong(paths, reading, ({ song, path, grooveStats }) => {
    checkHashable(song);
    const title = repeatable(song.title);
    for (const [index, chart] of song.charts.entries()) {
      const grooveStatsHash = flags.groovestats ? (grooveStats?.[index] ?? null) : undefined;
      if (flags.json) {
        const hashes = { chartHash: chartHash(song, chart), playHash: playHash(song, chart) };
        charts.push({ path, title, name: chart.name, ...hashes, grooveStatsHash });
        continue;
      }
      const usual = flags.play ? playHash : chartHash;
      const digest = flags.groovestats ? (grooveStatsHash ?? "-") : usual(song, chart);
      print([digest, path, chart.name].map(printable).join("\t"));
    }
  });
  if (flags.json) printJson({ charts, failures });
}
