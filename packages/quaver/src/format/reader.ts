import { groupMapSet, readMapSet, type SongReader } from "@rhythmkit/chart/format";
import { EXTRA_KEY } from "../extra.ts";
import { readQua } from "../read.ts";
import { QUAVER } from "./format.ts";
import { rewriteQua } from "./rewrite.ts";

/** Reads a set, loose or zipped. Difficulties with other music or another title are another song. */
export const quaverReader: SongReader<"quaver"> = {
  format: QUAVER,
  archive: {
    extensions: ["qp"],
    detect: (entries) => entries.some((path) => /\.qua$/i.test(path)),
  },

  detect(file) {
    const text = file.text();
    if (/^Mode: *["']?Keys\d/m.test(text) && /^HitObjects:/m.test(text)) return "certain";
    return file.extension === "qua" && /\b(Mode|HitObjects|AudioFile)"?:/.test(text)
      ? "likely"
      : undefined;
  },

  group: (files) => groupMapSet(files, ["AudioFile", "Title", "Artist"]),

  read: (files, folder, options) =>
    readMapSet(files, folder, { ...options, extraKey: EXTRA_KEY }, (file) =>
      readQua(file.bytes(), { ...options, fileName: file.name }),
    ),

  rewrite: (files, _folder, edit, options) =>
    new Map(files.map((file) => [file.path, rewriteQua(file, edit, options)])),
};
