import { ChartError } from "@rhythmkit/chart";
import { type Failure, indexCharts } from "@rhythmkit/convert";
import {
  type ChartMatch,
  readReplayHeader,
  type Verification,
  verifyReplay,
} from "@rhythmkit/judge-core";
import type { Command } from "commander";
import { readFile } from "../disk.ts";
import { EXIT } from "../exit.ts";
import { addJsonOption, addReadOptions } from "../options.ts";
import { type ReadFlags, scanPaths } from "../songs.ts";
import { fieldName, printFailure, printJson, printWrapped, songName } from "../terminal/print.ts";
import { grouped } from "../terminal/text.ts";

export function addVerifyCommand(program: Command): void {
  const command = program
    .command("verify")
    .summary("judge a replay again and check its score")
    .description(
      "Judge a replay's inputs again, and check that they give the score it claims. The chart is found by its play hash.",
    )
    .argument("<replay>", "a replay file")
    .argument("<song>", "the chart file, or a song folder, pack or zip that holds it")
    .action(verify);
  addJsonOption(addReadOptions(command));
}

function verify(replayPath: string, songPath: string, flags: ReadFlags): void {
  const refuse = (code: string, reason: string, failures: Failure[] = []) => {
    process.exitCode = EXIT.failed;
    if (flags.json) printJson({ valid: false, code, reason, failures });
    else
      [...failures, { path: replayPath, error: { code, message: reason } }].forEach(printFailure);
  };
  try {
    const bytes = readFile(replayPath);
    const { match, failures } = findChart(songPath, readReplayHeader(bytes).playHash, flags);
    if (!match) {
      refuse("other-chart", `The replay was not played on any chart in ${songPath}`, failures);
      return;
    }
    const verdict = verifyReplay(match.song, match.chart, bytes);
    if (verdict.valid) printVerdict(match, verdict, flags);
    else refuse(verdict.code, verdict.reason);
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    refuse(error.code, error.message);
  }
}

type Match = ChartMatch & { path: string };

/** Song by song, so that the rest of a pack need not be read. */
function findChart(path: string, wanted: string, flags: ReadFlags) {
  const failures: Failure[] = [];
  for (const result of scanPaths([path], { ...flags, assets: false })) {
    if ("error" in result) {
      failures.push(result);
      continue;
    }
    const match = indexCharts([result.song]).find(wanted);
    if (match) return { match: { ...match, path: result.path }, failures };
  }
  return { failures };
}

function printVerdict(
  { song, chart, path }: Match,
  { result, options }: Extract<Verification, { valid: true }>,
  flags: ReadFlags,
): void {
  const { judgements: _judgements, ...totals } = result;
  const ruleset = typeof options.ruleset === "string" ? options.ruleset : options.ruleset.name;
  if (flags.json) {
    const played = { path, title: song.title, chart: chart.name, field: chart.field };
    printJson({ valid: true, ...played, options: { ...options, ruleset }, result: totals });
    return;
  }
  const counts = Object.entries(result.counts).map(([grade, n]) => `${grouped(n)} ${grade}`);
  const percent = (share: number) => `${(share * 100).toFixed(2)}%`;
  const rules = [`${ruleset} revision ${options.revision}`, ...options.modifiers];
  if (options.rate !== 1) rules.push(`${options.rate}× rate`);
  if (options.touch) rules.push("touch");
  const lines = {
    Song: songName(song),
    Chart: `${chart.name} (${fieldName(chart)})`,
    Rules: rules.join(", "),
    Score: grouped(result.score),
    Accuracy: percent(result.accuracy),
    ...(result.exScore !== undefined && { "EX score": percent(result.exScore) }),
    Rank: result.rank + (result.failed ? ", failed" : ""),
    Combo: grouped(result.maxCombo),
    Grades: counts.join(", "),
  };
  printWrapped("The replay is valid.", "", "green");
  for (const [label, text] of Object.entries(lines)) printWrapped(text, `  ${label.padEnd(10)}`);
}
