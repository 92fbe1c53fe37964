import type { Song } from "@rhythmkit/chart";
import { baseName, groupBy } from "@rhythmkit/chart/format";
import {
  type Batch,
  createBatch,
  type Failure,
  FORMATS,
  type FormatId,
  type Found,
  finishSong,
  READ_FORMATS,
  reportOn,
  type ScanOptions,
  type SongReport,
  type WriteSongOptions,
} from "@rhythmkit/convert";
import { toBlob } from "../library/song-files.ts";
import { BlobZip } from "./blob-zip.ts";
import { type Files, sourceOf } from "./file-source.ts";
import { failureAt, scanPicked } from "./scan.ts";

/** What the page shows of the formats. It asks for them here, and so never loads their code. */
export function* listFormats() {
  const games = [...groupBy([...READ_FORMATS], ({ game }) => game)].map(([game, formats]) => {
    return { game, extensions: [...new Set(formats.flatMap(({ extensions }) => extensions))] };
  });
  yield { written: FORMATS, games };
}

async function finish(found: Pick<Found, "song" | "warnings">, format: FormatId, batch: Batch) {
  const place = batch.claim(found.song);
  const { files, losses, mended, listing } = await finishSong(found.song, format, place.options);
  return {
    name: place.options.name,
    files: [...files].map(([path, bytes]) => [place.prefix + path, bytes] as const),
    report: reportOn(found, { losses: [...losses, ...place.losses], mended }),
    listing,
  };
}

/** One song. Several files are zipped, since a page can offer only one download at a time. */
export async function* exportSong({
  song,
  format,
}: {
  song: Song;
  format: FormatId;
}): AsyncGenerator<{ name: string; file?: Blob; report: SongReport }> {
  const { name, files, report } = await finish({ song, warnings: [] }, format, createBatch(format));
  const [first] = files;
  if (!first) yield { name, report };
  else if (files.length === 1) yield { name: baseName(first[0]), file: toBlob(first[1]), report };
  else {
    const zip = new BlobZip();
    await zip.add(files);
    yield { name: `${name}.zip`, file: zip.finish(), report };
  }
}

export interface PackOrder {
  files: Files;
  format: FormatId;
  reading: ScanOptions;
  writing: WriteSongOptions;
}

/** Each song is begun, and then has a report or a failure. The zip comes last, if it holds anything. */
type PackNews =
  | { begun: string; share: number }
  | { report: SongReport; isWritten: boolean }
  | Failure
  | { zip: Blob };

export async function* convertPack(order: PackOrder): AsyncGenerator<PackNews> {
  const { files, format, reading, writing } = order;
  const source = sourceOf(files);
  const batch = createBatch(format, writing);
  const folder = batch.folder && `${batch.folder}/`;
  const zip = new BlobZip();
  const listings: unknown[] = [];
  let share = 0;
  for (const found of scanPicked(source, reading)) {
    if ("error" in found) {
      yield found;
      continue;
    }
    yield { begun: found.song.title, share };
    share = source.shareRead();
    const song = await finish(found, format, batch).catch((error) => failureAt(found.path, error));
    if ("error" in song) {
      yield song;
      continue;
    }
    const isWritten = song.files.length > 0;
    await zip.add(song.files, folder);
    if (isWritten) listings.push(song.listing);
    yield { report: song.report, isWritten };
  }
  if (listings.length === 0) return;
  await zip.add(batch.finish(listings), folder);
  yield { zip: zip.finish() };
}
