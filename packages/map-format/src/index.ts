export { openZip, type ZipOptions, type ZipSource } from "@rhythmkit/zip";
export {
  isMapEvent,
  type MapDifficulty,
  type MapEvent,
  type MapHint,
  type MapJsonDocument,
  type MapNote,
  type UnknownMapEvent,
} from "./document.ts";
export { parseMapJson } from "./parse.ts";
export { type ReadMapJsonOptions, readMapJson } from "./read.ts";
export { eventsSchema, jsonSchema, mapSchema } from "./schema.ts";
export { serializeMapJson } from "./serialize.ts";
export { writeMapJson } from "./write.ts";
export { writeMapFolder } from "./write-folder.ts";
export { readMapZip } from "./zip/read.ts";
export { writeMapZip } from "./zip/write.ts";
