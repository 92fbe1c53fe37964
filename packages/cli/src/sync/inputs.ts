import { statSync } from "node:fs";
import { mediaKind } from "@rhythmkit/chart/format";
import type { Failure, Found } from "@rhythmkit/convert";
import { openPaths } from "../inputs.ts";
import { type ReadFlags, scanPaths } from "../songs.ts";

/** An audio file that belongs to no chart. */
export interface LooseAudio {
  path: string;
  load(): Uint8Array;
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Opening it says what is wrong.
    return false;
  }
}

const isAudio = (path: string) => mediaKind(path) === "audio";

function* listAudio(paths: string[], flags: ReadFlags): Generator<LooseAudio | Failure> {
  const { inputs, failures } = openPaths(paths, {
    nameEncoding: flags.nameEncoding ?? flags.encoding,
  });
  yield* failures;
  for (const { source, only, locate } of inputs) {
    for (const path of only ?? source.paths.filter(isAudio)) {
      yield { path: locate(path), load: () => source.load(path) };
    }
  }
}

/** The audio files that were named, then the songs. A folder without a chart gives its audio. */
export function* listInputs(
  paths: string[],
  flags: ReadFlags,
): Generator<LooseAudio | Found | Failure> {
  const named = new Set(paths.filter((path) => isAudio(path) && !isFolder(path)));
  yield* listAudio([...named], flags);
  for (const result of scanPaths(
    paths.filter((path) => !named.has(path)),
    flags,
  )) {
    const hasNoChart =
      "error" in result && result.error.code === "wrong-format" && isFolder(result.path);
    const audio = hasNoChart ? [...listAudio([result.path], flags)] : [];
    yield* audio.length > 0 ? audio : [result];
  }
}
