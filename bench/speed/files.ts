import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileExtension } from "@rhythmkit/chart/format";
import { READERS, type ReaderName } from "./readers.ts";

/** Enough to outlast start-up, and few enough that a run of a large library stays short. */
const MOST_FILES = 400;

/** A folder's distinct files that every one of the readers takes, in an order fixed by their contents. */
export async function findFiles(
  folder: string,
  extensions: string[],
  readers: ReaderName[],
  isWanted = (_: Buffer) => true,
): Promise<string[]> {
  const byHash = new Map<string, string>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || !extensions.includes(fileExtension(entry.name))) continue;
    const path = join(entry.parentPath, entry.name);
    const bytes = readFileSync(path);
    if (isWanted(bytes)) byHash.set(createHash("sha1").update(bytes).digest("hex"), path);
  }

  const reads = await Promise.all(readers.map((name) => READERS[name]()));
  const found: string[] = [];
  for (const [, path] of [...byHash].sort()) {
    if (found.length === MOST_FILES) break;
    try {
      for (const read of reads) read(readFileSync(path), path);
      found.push(path);
    } catch {
      // Giving up on a file is no way to win.
    }
  }
  return found;
}

/** Saves made-up files, and gives their paths. */
export function saveFiles(
  folder: string,
  extension: string,
  count: number,
  make: (index: number) => Uint8Array | string,
): string[] {
  return Array.from({ length: count }, (_, index) => {
    const path = join(folder, `${index}.${extension}`);
    writeFileSync(path, make(index));
    return path;
  });
}
