import type { FormatId } from "@rhythmkit/convert";
import type { Command } from "commander";

// This is the one file of the command that names formats.

/** What `rechart` writes unless it is told otherwise. */
export const RECHART_FORMAT: FormatId = "map-json";

const EXAMPLES: Record<string, string[]> = {
  rhythmkit: [
    'info "My Pack"',
    'convert "My Pack" --to map-json --out songs',
    "play song.sspm",
    "convert --help",
  ],
  info: [
    "info song.sspm",
    'info "My Pack" --sort rating --reverse',
    'info "My Pack" --csv > pack.csv',
    "info Songs --duplicates",
  ],
  convert: [
    'convert "My Pack" --to map-json --out songs',
    "convert pack.zip --to sspm --out maps --encoding shift_jis",
    "convert song.sspm --to ssc --lanes 6 --out Converted",
    'convert "My Pack" --to fnf --pack "My Mod" --chart Easy --chart Hard --out mods',
  ],
  edit: [
    'edit "My Pack" --shift 9 --dry-run',
    'edit "My Pack" --shift 9 --in-place',
    'edit my_song --rate 1.2 --set "title=My Song (1.2x)" --out faster',
  ],
  check: ["check my_song", "check songs --strict --json", 'check "My Pack" --for sspm'],
  hash: ["hash my_song", "hash --play songs | sort", 'hash --groovestats "My Pack"'],
  generate: [
    "generate song.mp3 --to ssc --out Generated",
    "generate song.ogg --to sspm --out maps --bpm 174 --offset 0.12",
  ],
  rechart: ["rechart my_song --out rebuilt", "rechart song.sm --to sspm --out maps"],
  sync: ["sync song.mp3", 'sync "My Pack"', "sync songs --json"],
  verify: ["verify run.rkr my_song", "verify run.rkr songs --json"],
  preview: [
    "preview song.sspm --out chart.svg",
    "preview song.ssc --chart Hard --grid --out hard.svg",
  ],
  relay: ["relay", "relay --host 0.0.0.0 --rooms 100 --no-songs"],
};

/** Ends a command's help with its examples. */
export function addExamples(command: Command): void {
  const lines = EXAMPLES[command.name()]?.map((example) => `  rhythmkit ${example}`);
  if (lines) command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}
