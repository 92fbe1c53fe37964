import { ChartError, type ReadOptions } from "@rhythmkit/chart";
import {
  checkShape,
  type Diagnostics,
  type JsonObject,
  resolveLimits,
} from "@rhythmkit/chart/format";
import type { FnfSong } from "./document.ts";
import { checkEach, checkSections } from "./parse.ts";
import { type Input, parseObject, unwrap } from "./parse-object.ts";
import { type Metadata, metadataSchema, timeChangeSchema } from "./schemas.ts";

/** V-Slice's `-metadata.json`. */
export function parseMetadata(
  input: Input,
  options: ReadOptions,
  warnings?: Diagnostics,
): Metadata {
  const root = parseMeta(input, options, warnings);
  return inCompanion("the metadata", () => {
    checkEach(timeChangeSchema, checkShape(metadataSchema, root).timeChanges ?? [], "timeChanges");
    return root as Metadata;
  });
}

/** Metadata of any shape, such as Codename Engine's `meta.json`. */
export function parseMeta(input: Input, options: ReadOptions, warnings?: Diagnostics): JsonObject {
  return inCompanion("the metadata", () => {
    const root = parseObject(input, options, warnings);
    if (!unwrap(root).notes && !root.strumLines) return root;
    throw new ChartError("wrong-format", "Expected metadata, got a chart");
  });
}

/** An `events.json` is a chart whose sections may be missing, or hold only events. */
export function parseEventsFile(
  input: Input,
  options: ReadOptions,
  warnings?: Diagnostics,
): FnfSong {
  return inCompanion("events.json", () => {
    const song = unwrap(parseObject(input, options, warnings));
    return checkSections({ ...song, notes: song.notes ?? [] }, "", resolveLimits(options.limits));
  });
}

function inCompanion<Result>(name: string, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    throw new ChartError(error.code, `In ${name}: ${error.message}`);
  }
}
