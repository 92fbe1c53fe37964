import { ChartError, type Codec, mediaType, type Song } from "@rhythmkit/chart";
import { describeValue, fileStem, foldName, mediaKind } from "@rhythmkit/chart/format";
import { convertCover } from "../pictures/convert.ts";
import type { Studio } from "./studio.ts";

const BACKGROUND_NAME = /background|bg$|(^|[^a-z])bg[^a-z]/;
const BANNER_NAME = /banner|bn$|(^|[^a-z])bn[^a-z]/;

/** The best first. Attachments are told by their names, as StepMania tells them. */
function listPictures(song: Song): string[] {
  const stemOf = (name: string) => foldName(fileStem(name));
  const attached = (song.attachments ?? []).filter((name) => mediaKind(name) === "picture");
  const songNames = [foldName(song.title), stemOf(song.audio ?? "")];
  const names = new Set([
    song.cover,
    song.background,
    ...attached.filter((name) => BACKGROUND_NAME.test(stemOf(name))),
    song.banner,
    ...attached.filter((name) => BANNER_NAME.test(stemOf(name))),
    ...attached.filter((name) => songNames.includes(stemOf(name))),
    ...song.events.map((event) => (event.type === "bg_image" ? event.file : undefined)),
  ]);
  return [...names].filter((name): name is string => Boolean(name));
}

/** Gives the song a cover of one of `types`, from the first of its pictures that can be read. */
export async function finishCover(
  song: Song,
  studio: Studio,
  types: readonly Codec[],
  isOwnFormat: boolean,
): Promise<Song> {
  for (const name of listPictures(song)) {
    const bytes = studio.assets.get(name);
    const isCover = name === song.cover;
    if (!bytes || (isOwnFormat && !isCover)) continue;
    try {
      const converted = await convertCover(bytes, types, studio.options);
      const type = mediaType(converted) as string;
      const cover = converted === bytes ? name : studio.add(name, type, converted);
      if (cover === song.cover) return song;
      if (isCover) {
        const message = `The cover was converted to ${type === "png" ? "PNG" : "JPEG"}`;
        studio.mended.add("cover-converted", message, describeValue(name));
      } else {
        const message = "A cover was made from another of the song's pictures";
        studio.mended.add("cover-made", message, describeValue(name));
      }
      if (song.cover) studio.markUsed(song.cover);
      return { ...song, cover };
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      const message = `${error.message}, so it cannot be made into a cover`;
      studio.losses.addAs("detail", "picture-unreadable", message, describeValue(name));
    }
  }
  return song;
}
