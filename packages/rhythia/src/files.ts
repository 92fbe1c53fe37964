import { ChartError } from "@rhythmkit/chart";
import {
  type Diagnostics,
  inFile,
  parseJsonFile,
  type ReaderOptions,
  type SongFiles,
} from "@rhythmkit/chart/format";
import * as z from "zod/mini";

/** These games' serializers write null for what is absent. */
export const text = z.nullish(z.string());
export const number = z.nullish(z.number());
export const texts = z.nullish(z.array(z.string()));
/** A list whose items the reader checks itself, which is quicker for thousands of notes. */
export const list = z.custom<unknown[]>(Array.isArray, "a list");

/** @throws ChartError when the map has no such file. */
export function loadRequired(files: SongFiles, name: string, limit?: "binaryBytes"): Uint8Array {
  const bytes = files.load(files.find(name), limit);
  if (bytes) return bytes;
  throw new ChartError(
    "missing-file",
    `Expected a file called ${name} in the map, but it has none`,
  );
}

/** One of a map's JSON files. An error's place starts with its name. */
export function loadJson<Value>(
  files: SongFiles,
  name: string,
  schema: z.ZodMiniType<Value>,
  options: Partial<ReaderOptions>,
  warnings?: Diagnostics,
): Value {
  const bytes = loadRequired(files, name);
  return inFile(name, () => parseJsonFile(bytes, schema, options, warnings));
}

/** Loads all of a folder's files but some. */
export function loadOthers(files: SongFiles, except: string[]): Map<string, Uint8Array> {
  const known = except.map((name) => files.find(name));
  const names = files.matching(/./s).filter((name) => !known.includes(files.find(name)));
  return new Map(names.map((name) => [name, loadRequired(files, name, "binaryBytes")]));
}
