import { ChartError } from "@rhythmkit/chart";
import { describeValue, type SongEdit } from "@rhythmkit/chart/format";
import { slugOf } from "../files/names.ts";
import { textOf } from "../reading/context.ts";
import type { Patch } from "./patch.ts";

type Fields = NonNullable<SongEdit["set"]>;

function refuseOthers(fields: object, file: string): void {
  const [field] = Object.keys(fields);
  if (field) throw new ChartError("invalid-option", `${file} has no place for a song's ${field}`);
}

/** `audio` is the path of the instrumental, which the engine may be finding by the title. */
export function setInSong(song: Patch, { title, artist, ...others }: Fields, audio = ""): void {
  refuseOthers(others, "A section chart");
  if (artist !== undefined) song.at("artist").set(artist);
  if (title === undefined) return;

  const old = slugOf(textOf(song.at("song").value));
  const isFoundByTitle =
    !song.at("songId").value && /(^|\/)(songs\/[^/]+\/|music\/[^/]+_)inst[^/]*$/i.test(audio);
  if (isFoundByTitle && slugOf(title) !== old) {
    const message = `The engine finds a song's audio by its title, so under another it would lose ${describeValue(audio)}; convert the song to make a mod with the new title`;
    throw new ChartError("invalid-option", message);
  }
  song.at("song").set(title);
  if (typeof song.at("songName").value === "string") song.at("songName").set(title);
}

export function setInMetadata(metadata: Patch | undefined, fields: Fields): void {
  if (!metadata) {
    refuseOthers(fields, "A V-Slice chart without its -metadata.json");
    return;
  }
  const { title, artist, previewStart, ...others } = fields;
  refuseOthers(others, "V-Slice's metadata");
  if (title !== undefined) metadata.at("songName").set(title);
  if (artist !== undefined) metadata.at("artist").set(artist);
  if (previewStart !== undefined)
    metadata
      .at("playData")
      .at("previewStart")
      .set(Math.round(previewStart * 1000));
}
