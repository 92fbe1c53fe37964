import { baseName, type SongReader } from "@rhythmkit/chart/format";
import { readMapJson } from "../read.ts";
import { COVER, EVENTS_FILE, isAloneIn } from "../zip/layout.ts";
import { MAP_JSON, MAP_ZIP } from "./format.ts";
import { rewriteMap } from "./rewrite.ts";

const isMapName = (path: string) => /(^|\.)map\.json$/i.test(baseName(path));

/** Reads an Open Rhythm map. The events, cover and video in its folder are its own if it is alone. */
export const mapReader: SongReader<"map-json" | "map-zip"> = {
  format: MAP_JSON,
  archive: { format: MAP_ZIP, extensions: ["zip"], detect: (entries) => entries.some(isMapName) },
  claims: isMapName,

  // Looking for keys, unlike parsing, works on a damaged file.
  detect(file) {
    const text = file.text();
    const isObject = text.startsWith("{");
    const hasCharts = /"difficulties"\s*:\s*\[\s*\{/.test(text);
    if (isObject && hasCharts) return "certain";
    // Such as JSON after a comment, which the parser will point to.
    if (isMapName(file.path) && text.includes("{")) return "likely";
    if (hasCharts && /\.json$/i.test(file.path) && /"cell"\s*:/.test(text)) return "likely";
    const isEmptyMap = isObject && /"difficulties"\s*:\s*\[\s*\]/.test(text);
    return isEmptyMap && /"(id|title|audio)"\s*:/.test(text) ? "likely" : undefined;
  },

  read([file], folder, options) {
    const isAlone = isAloneIn(folder, file);
    const result = readMapJson(file.bytes(), {
      ...options,
      fileName: `${folder.name}/${file.name}`,
      events: isAlone ? folder.load(folder.find(EVENTS_FILE)) : undefined,
    });
    if (!isAlone) return result;

    const [cover] = folder.matching(COVER);
    const [video] = folder.matching(/\.ogv$/i);
    if (cover) result.song.cover = cover;
    const named = result.song.video && folder.find(result.song.video);
    if (video && !named) result.song.video = video;
    // The map's own choice wins, but Open Rhythm would play the .ogv, so it stays with the song.
    else if (video && named !== folder.find(video)) result.song.attachments = [video];
    return result;
  },

  rewrite: rewriteMap,
};
