import type { Diagnostics } from "../diagnostics.ts";
import { describeValue } from "../error.ts";
import type { Song } from "../model.ts";
import { namedFiles } from "../song.ts";
import { assetsOf } from "./checks.ts";

/** The one wording of a warning, a loss and a problem, so that a report can show it once. */
export function reportMissing(diagnostics: Diagnostics, name: string): void {
  diagnostics.add("missing-file", "A file that the song names is missing", describeValue(name));
}

/** The files that a song names and its `assets` do not hold. */
export function missingFiles(song: Song): string[] {
  return namedFiles(song).filter((name) => !assetsOf(song).has(name));
}
