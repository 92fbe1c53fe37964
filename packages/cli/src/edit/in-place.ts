import { accessSync, chmodSync, constants, renameSync, rmSync, writeFileSync } from "node:fs";
import { ChartError } from "@rhythmkit/chart";
import { baseName, folderOf } from "@rhythmkit/chart/format";
import type { EditedSong } from "@rhythmkit/convert";
import { newStaging, writingTo } from "../batch/staging.ts";
import type { Input } from "../folder-source.ts";
import {
  bytesOf,
  childOf,
  type Place,
  parentOf,
  placeOf,
  realPlaceOf,
  statsOf,
} from "../places.ts";

/** For each real file that a run has changed, the path by which it was reached. */
export type EditedFiles = Map<Place, string>;

/**
 * Replaces a song's files. All are first written under hidden names and then renamed, so whenever
 * the run is killed each file is old or new, and a full disk changes none.
 */
export function saveInPlace(song: EditedSong, input: Input, edited: EditedFiles): void {
  const { changes, removed, path } = song;
  const staged: [temporary: Buffer, target: Buffer][] = [];
  writingTo(input.locate(path), () => {
    try {
      for (const [file, bytes] of changes) {
        const target = targetOf(file, input);
        claim(edited, target, input.locate(file));
        const temporary = bytesOf(newStaging(parentOf(target)) as Place);
        const mode = statsOf(target)?.mode;
        // A rename asks only the folder's permission, and would replace a file that is read only.
        if (mode !== undefined) accessSync(bytesOf(target), constants.W_OK);
        staged.push([temporary, bytesOf(target)]);
        writeFileSync(temporary, bytes, { flag: "wx", flush: true });
        if (mode !== undefined) chmodSync(temporary, mode);
      }
      for (const [temporary, target] of staged) renameSync(temporary, target);
      for (const file of removed) rmSync(bytesOf(input.placeAt(file) as Place));
    } finally {
      for (const [temporary] of staged) rmSync(temporary, { force: true });
    }
  });
}

/** A file that a link also leads to would otherwise be shifted twice. */
function claim(edited: EditedFiles, target: Place, path: string): void {
  const earlier = edited.get(target) ?? path;
  edited.set(target, earlier);
  if (earlier === path) return;
  throw new ChartError(
    "invalid-input",
    `It is the same file as ${earlier}, and is edited only once`,
  );
}

/** A link stays a link, and a new file goes beside those of its folder. */
function targetOf(path: string, { placeAt, source }: Input): Place {
  const place = placeAt(path);
  if (place) return realPlaceOf(place);
  const sibling = source.paths.find((each) => folderOf(each) === folderOf(path)) as string;
  return childOf(parentOf(placeAt(sibling) as Place), placeOf(baseName(path)));
}
