import { ChartError, type Diagnostic, type ReadOptions } from "@rhythmkit/chart";
import {
  checkLimit,
  Diagnostics,
  decodeText,
  describeValue,
  resolveLimits,
  unexpected,
} from "@rhythmkit/chart/format";
import { damaged, readDirectory, type ZipEntry } from "./directory.ts";
import { unpack } from "./unpack.ts";

/** The files of a zip, each inflated only when it is asked for. */
export interface ZipSource {
  /** In the zip's order, with forward slashes. None is a folder or reaches outside the zip. */
  paths: string[];
  /** @throws ChartError for a path that is not listed, or a damaged or oversized entry. */
  load(path: string): Uint8Array;
  /** The size that `load` would give, known without inflating anything. */
  sizeOf(path: string): number;
  /** Names that could not be decoded, or that came twice. */
  warnings: Diagnostic[];
}

/** The options of `openZip` and `readMapZip`. */
export interface ZipOptions extends ReadOptions {
  /** For names that the zip does not mark as UTF-8, as Windows writes them. Default: `encoding`. */
  nameEncoding?: string;
}

/**
 * Lists a zip's files, leaving out folders and `__MACOSX`.
 * @throws ChartError for a zip that is past a limit, encrypted, damaged, or has an unsafe name.
 */
export function openZip(bytes: Uint8Array, options: ZipOptions = {}): ZipSource {
  if (!ArrayBuffer.isView(bytes)) {
    throw unexpected("a Uint8Array", bytes, undefined, "invalid-input");
  }
  const limits = resolveLimits(options.limits);
  checkLimit("binaryBytes", bytes.length, limits);
  const entries = readDirectory(bytes, limits);
  const total = (key: "size" | "packedSize") => entries.reduce((sum, each) => sum + each[key], 0);
  checkLimit("zipBytes", total("size"), limits);
  // Entries that share their data would make a small zip cost any amount of work.
  if (total("packedSize") > bytes.length) throw damaged("its entries overlap or run past its end");

  const warnings = new Diagnostics();
  const files = listFiles(entries, options.nameEncoding ?? options.encoding, warnings);
  const entryAt = (path: string) => {
    const entry = files.get(path);
    if (!entry) throw unexpected("a file in the zip", path, undefined, "missing-file");
    return entry;
  };
  return {
    paths: [...files.keys()],
    load(path) {
      const entry = entryAt(path);
      checkLimit("binaryBytes", entry.size, limits, describeValue(path));
      return unpack(bytes, entry, path);
    },
    sizeOf: (path) => entryAt(path).size,
    warnings: warnings.list(),
  };
}

function listFiles(
  entries: ZipEntry[],
  encoding: string | undefined,
  warnings: Diagnostics,
): Map<string, ZipEntry> {
  const files = new Map<string, ZipEntry>();
  for (const entry of entries) {
    const name = decodeText(entry.name, entry.isUtf8 ? {} : { encoding });
    const path = filePath(name);
    if (path === undefined) continue;
    const shown = describeValue(path);
    if (entry.isEncrypted) {
      const message = `The zip entry ${shown} is encrypted; unzip it with its password first`;
      throw new ChartError("invalid-zip", message);
    }
    if (name.includes("\ufffd")) {
      const message = `A file name in the zip is not ${encoding ?? "utf-8"} text; set the encoding option (or nameEncoding, for names alone), for example to shift_jis or ibm866`;
      warnings.add("undecodable-name", message, shown);
    }
    if (files.has(path)) {
      warnings.add("duplicate-entry", "The zip has a name twice, and the last was used", shown);
    }
    files.set(path, entry);
  }
  return files;
}

/** A drive letter, a NUL, or a `..`, which Windows still follows with spaces after it. */
const LEAVES_FOLDER = /^[a-z]:|\0|(^|\/)\.\. *(\/|$)/i;

/** An entry's tidied path, or undefined when it is not a file of the zip's own. */
function filePath(name: string): string | undefined {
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
