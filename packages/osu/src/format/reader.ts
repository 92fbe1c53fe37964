import { ChartError } from "@rhythmkit/chart";
import {
  describeValue,
  foldName,
  groupMapSet,
  type Probe,
  readMapSet,
  type SongReader,
  settingOf,
} from "@rhythmkit/chart/format";
import { EXTRA_KEY } from "../extra.ts";
import { KNOWN_SECTION } from "../parse.ts";
import { otherMode, readOsu } from "../read.ts";
import { OSU } from "./format.ts";
import { rewriteOsuSet } from "./rewrite.ts";
import { attachStoryboard } from "./storyboard.ts";

const modeName = (file: Probe) => otherMode(Number.parseInt(settingOf(file, "Mode"), 10));

const audioOf = (file: Probe) => foldName(settingOf(file, "AudioFilename"));

/** Reads a set, loose or zipped. Difficulties with other music or another title are another song. */
export const osuReader: SongReader<"osu"> = {
  format: OSU,
  archive: {
    extensions: ["osz", "olz"],
    detect: (entries) => entries.some((path) => /\.osu$/i.test(path)),
    nameEncoding: "shift_jis",
  },

  detect(file) {
    if (file.extension === "osb") return undefined;
    if (file.text().startsWith("osu file format v")) return "certain";
    return file.extension === "osu" && KNOWN_SECTION.test(file.text()) ? "likely" : undefined;
  },

  group(files) {
    const playable = files.filter((file) => !modeName(file));
    const songs = groupMapSet(playable, ["AudioFilename", "Title", "Artist"]);
    const others = files.filter(modeName);
    const [first] = songs;
    if (!first) return others.map((file) => [file]);
    // They go with the song whose audio they play, since an edit of that has to take them along.
    const byAudio = new Map(songs.map((song) => [audioOf(song[0] as Probe), song]));
    for (const file of others) (byAudio.get(audioOf(file)) ?? first).push(file);
    return songs;
  },

  read(files, folder, options) {
    // Alone, a taiko or catch map is read, and so refused by name.
    const skipped = files.length > 1 ? files.filter(modeName) : [];
    const read = (file: Probe) => readOsu(file.bytes(), { ...options, fileName: file.name });
    const result = readMapSet(
      files.filter((file) => !skipped.includes(file)),
      folder,
      { ...options, extraKey: EXTRA_KEY },
      read,
    );
    if (!result) return undefined;
    attachStoryboard(result.song, folder, options);
    if (result.song.charts.some(({ field }) => field === "lanes"))
      result.song.source = { format: OSU.id, ruleset: OSU.ruleset };
    for (const file of skipped) {
      result.warnings.push({
        code: "mode-skipped",
        message: `A difficulty for ${modeName(file)} was skipped`,
        where: describeValue(file.name),
      });
    }
    return result;
  },

  rewrite(files, folder, edit, options) {
    const unread = files.filter(modeName);
    const apart = unread.find((file) => audioOf(file) !== audioOf(files[0]));
    if (apart && (edit.rate ?? 1) !== 1) {
      const message = `The set's speed cannot be changed, since ${describeValue(apart.name)} is for ${modeName(apart)} and has audio of its own`;
      throw new ChartError("invalid-option", message);
    }
    return rewriteOsuSet(files, unread, folder, edit, options);
  },
};
