import { type Bytes, mediaType } from "@rhythmkit/chart";
import { type SongReader, toBytes } from "@rhythmkit/chart/format";
import type { Catalogue } from "../catalogue.ts";
import { FileProbe } from "./probe.ts";

/** The reader that is surest of a file. Among equals, one that claims its name, and then the first. */
export function readerFor(catalogue: Catalogue, file: FileProbe): SongReader | undefined {
  if (!file.isZip() && mediaType(file.bytes())) return undefined;
  let likely: SongReader | undefined;
  for (const reader of new Set([...catalogue.claiming(file.path), ...catalogue.readers])) {
    const verdict = reader.detect(file);
    if (verdict === "certain") return reader;
    if (verdict === "likely") likely ??= reader;
  }
  return likely;
}

/** The reader whose own kind of zip a file is, by its entries. */
export function archiveReaderFor({ readers }: Catalogue, file: FileProbe): SongReader | undefined {
  const entries = file.entries();
  if (!entries) return undefined;
  // A zip too damaged to list has only its name.
  return readers.find(({ archive }) =>
    file.isDamagedZip
      ? archive?.detect && archive.extensions.includes(file.extension)
      : archive?.detect?.(entries),
  );
}

export function detectFormat(
  catalogue: Catalogue,
  input: Bytes,
  fileName: string,
): string | undefined {
  const bytes = toBytes(input);
  const file = new FileProbe(fileName, { load: () => bytes });
  const reader = readerFor(catalogue, file);
  if (reader) return reader.format.id;
  const zipped = archiveReaderFor(catalogue, file);
  return (zipped?.archive?.format ?? zipped?.format)?.id;
}
