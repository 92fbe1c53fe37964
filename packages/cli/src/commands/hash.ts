import { printable } from "@rhythmkit/chart";
import { chartHash, playHash } from "@rhythmkit/judge-core";
import type { Command } from "commander";
import { addExamples, addJsonOption, addReadOptions } from "../options.ts";
import { forEachSong, type ReadFlags } from "../songs.ts";
import { print, printJson } from "../terminal/print.ts";

export function addHashCommand(program: Command): void {
  const command = program
    .command("hash")
    .summary("print each chart's hash")
    .description(
      "Print each chart's hash, path and name, separated by tabs. The chart hash is the one that Open Rhythm compares in a versus match.",
    )
    .argument("<path...>", "chart files, song folders, packs or zips")
    .option("--play", "print the play hash, which keys replays and ignores metadata")
    .action(hash);
  addJsonOption(addReadOptions(command));
  addExamples(command, "hash my_song", "hash --play songs | sort");
}

function hash(paths: string[], flags: ReadFlags & { play?: boolean }): void {
  const charts: object[] = [];
  const failures = forEachSong(paths, { ...flags, assets: false }, ({ song, path }) => {
    for (const chart of song.charts) {
      if (flags.json) {
        const hashes = { chartHash: chartHash(song, chart), playHash: playHash(song, chart) };
        charts.push({ path, title: song.title, name: chart.name, ...hashes });
      } else {
        const digest = (flags.play ? playHash : chartHash)(song, chart);
        print([digest, path, chart.name].map(printable).join("\t"));
      }
    }
  });
  if (flags.json) printJson({ charts, failures });
}
