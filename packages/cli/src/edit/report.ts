import { type Diagnostic, printable } from "@rhythmkit/chart";
import { mediaKind } from "@rhythmkit/chart/format";
import type { EditedSong } from "@rhythmkit/convert";
import type { Input } from "../folder-source.ts";
import { print, printDiagnostics, printWrapped, songName, styled } from "../terminal/print.ts";
import { counted } from "../terminal/text.ts";
import { type ChangedLine, changedLines } from "./changed-lines.ts";

/** What the report says of one song. */
export interface SongReport {
  path: string;
  format: string;
  title: string;
  artist: string;
  /** The files that are changed or new. Only a dry run lists their lines. */
  changed: { path: string; lineCount?: number; lines?: ChangedLine[] }[];
  removed: string[];
  warnings: Diagnostic[];
}

const LINES_SHOWN = 3;

export function describeEdit(
  { song, path, format, changes, removed, warnings }: EditedSong,
  input: Input,
  options: { dryRun?: boolean; encoding?: string; locate(path: string): string; isCopy: boolean },
): SongReport {
  const changed = [...changes].map(([file, bytes]) => {
    const shows = options.dryRun && input.placeAt(file) && !mediaKind(file);
    const lines = shows
      ? changedLines(input.source.load(file), bytes, options.encoding)
      : undefined;
    return {
      path: options.locate(file),
      lineCount: lines?.length,
      lines: lines?.slice(0, LINES_SHOWN),
    };
  });
  const { title, artist } = song;
  const gone = options.isCopy ? [] : removed.map(input.locate);
  return { path: input.locate(path), format, title, artist, changed, removed: gone, warnings };
}

export function printEdit(report: SongReport): void {
  printWrapped(songName({ ...report, id: "" }), "", "bold");
  if (report.changed.length === 0) print("  Nothing to change");
  for (const { path, lineCount, lines = [] } of report.changed) {
    printWrapped(lineCount === undefined ? path : `${path}: ${counted(lineCount, "line")}`, "  ");
    for (const { before, after } of lines) {
      if (before) print(styled("red", `    - ${printable(before)}`));
      print(styled("green", `    + ${printable(after)}`));
    }
  }
  for (const path of report.removed) printWrapped(path, "  replaced: ");
  printDiagnostics("warning", report.warnings);
}

export function summarise(songs: SongReport[], failures: number, dryRun?: boolean): string {
  const edited = songs.filter(({ changed }) => changed.length > 0);
  const files = edited.reduce((sum, { changed }) => sum + changed.length, 0);
  const parts = [
    `${dryRun ? "Would edit" : "Edited"} ${counted(edited.length, "song")} (${counted(files, "file")})`,
    songs.length > edited.length && `${songs.length - edited.length} needed no change`,
    failures > 0 && `${failures} failed`,
    dryRun && "nothing was saved",
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}
