import { ChartError } from "@rhythmkit/chart";
import {
  type Diagnostics,
  decodeText,
  describeValue,
  numberedFileName,
  unexpected,
} from "@rhythmkit/chart/format";
import type { ZipEntry } from "./directory.ts";
import { DamagedNames, UNDECODABLE } from "./names.ts";

interface Encodings {
  encoding?: string;
  nameEncoding?: string;
  fallbackNameEncoding?: string;
}

/** No system opens a longer path. */
const MOST_NAME_BYTES = 4096;

/** A zip's files by path. Only entries whose names are the same bytes replace each other. */
export function listFiles(
  entries: ZipEntry[],
  encodings: Encodings,
  warnings: Diagnostics,
): Map<string, ZipEntry> {
  const unmarked = encodingOfUnmarked(entries, encodings);
  const damagedNames = new DamagedNames();
  const files = new Map<string, ZipEntry>();
  for (const [index, entry] of entries.entries()) {
    checkNameLength(entry);
    const encoding = entry.isUtf8 ? "utf-8" : unmarked;
    const name = decodeText(entry.name, { encoding });
    const isDamaged = name.includes(UNDECODABLE);
    const path = filePath(isDamaged ? damagedNames.decode(entry.name, encoding) : name);
    if (path === undefined) continue;
    if (entry.isEncrypted) {
      const message = `The zip entry ${describeValue(path)} is encrypted; unzip it with its password first`;
      throw new ChartError("invalid-zip", message);
    }
    if (isDamaged) {
      const message = `A file name in the zip is not ${encoding} text; set the nameEncoding option (--name-encoding), for example to shift_jis or ibm866`;
      warnings.add("undecodable-name", message, describeValue(path));
    }
    const earlier = files.get(path);
    // Shift-JIS, for one, has two spellings of some characters.
    const isOther = earlier !== undefined && spellingOf(earlier) !== spellingOf(entry);
    if (earlier && !isOther) {
      const message = "The zip has a name twice, and the last was used";
      warnings.add("duplicate-entry", message, describeValue(path));
    }
    files.set(isOther ? numberedFileName(path, index + 1) : path, entry);
  }
  return files;
}

function encodingOfUnmarked(entries: ZipEntry[], encodings: Encodings): string {
  const { nameEncoding, fallbackNameEncoding, encoding = "utf-8" } = encodings;
  if (nameEncoding !== undefined || fallbackNameEncoding === undefined) {
    return nameEncoding ?? encoding;
  }
  const isLegacy = ({ name, isUtf8 }: ZipEntry) =>
    !isUtf8 && decodeText(name).includes(UNDECODABLE);
  return entries.some(isLegacy) ? fallbackNameEncoding : "utf-8";
}

function checkNameLength({ name }: ZipEntry): void {
  if (name.length <= MOST_NAME_BYTES) return;
  const expected = `at most ${MOST_NAME_BYTES} bytes in the name of a zip entry`;
  throw unexpected(expected, name.length, undefined, "limit-exceeded");
}

/** The bytes of a name beyond ASCII, so that `a` and `./a` are spelt alike. */
function spellingOf({ name }: ZipEntry): string {
  return name.filter((byte) => byte > 0x7f).join();
}

/** A drive letter, a NUL, or a `..`, which Windows still follows with spaces after it. */
const LEAVES_FOLDER = /^[a-z]:|\0|(^|\/)\.\. *(\/|$)/i;

/** An entry's tidied path, or undefined when it is not a file of the zip's own. */
export function filePath(name: string): string | undefined {
  const parts = name.split(/[/\\]/);
  const kept = parts.filter((part) => part !== "" && part !== ".");
  // Some zippers list the root itself, as "/".
  if (kept.length === 0) return undefined;
  const path = kept.join("/");
  if (parts[0] === "" || LEAVES_FOLDER.test(path)) {
    const message = `The zip entry ${describeValue(name)} reaches outside the zip's folder`;
    throw new ChartError("unsafe-path", message);
  }
  return parts.at(-1) === "" || kept.includes("__MACOSX") ? undefined : path;
}
