import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { foldName } from "@rhythmkit/chart/format";
import { isWithin, SaveError } from "../disk.ts";
import { CommandError, EXIT } from "../exit.ts";
import { entryAt } from "./staging.ts";

/** Says once what would otherwise fail every song. */
export function checkFolder(out: string): void {
  let nearest = out;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (out !== "" && statSync(nearest).isDirectory()) return;
  const got = out ? `the file ${nearest}` : "no name";
  throw new CommandError(`--out: expected a folder, got ${got}`, EXIT.usage);
}

/** Where a path really is, if anything is there. */
export function realPlace(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

/** Gives a check that a song's names in `out` would replace nothing in `paths`. */
export function guardInputs(paths: string[], out: string): (names: string[]) => void {
  const outPlace = realPlace(out);
  // The names in `out` that hold an input. An empty one is `out` itself, and so all of them.
  const inputs = new Set<string>();
  for (const place of paths.map(realPlace)) {
    if (!place || !outPlace || !isWithin(place, outPlace)) continue;
    inputs.add(foldName(relative(outPlace, place).split(sep, 1)[0] as string));
  }
  return (names) => {
    const isInput = (name: string) => inputs.has("") || inputs.has(foldName(name));
    const name = names.find((each) => isInput(each) && entryAt(join(out, each)));
    if (name === undefined) return;
    const message = `${join(out, name)} is being read, so it is never replaced; choose another --out`;
    throw new SaveError("replaces-input", message);
  };
}
