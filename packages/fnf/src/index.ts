export type {
  FnfDocument,
  FnfSection,
  FnfSong,
  FnfVSliceChart,
  FnfVSliceNote,
} from "./document.ts";
export { type FnfEvent, fnfEvents } from "./extra.ts";
export { fnfChartFileName, fnfSlug } from "./file-names.ts";
export { type FnfFiles, findFnfFiles } from "./find-files.ts";
export { fnfFileKind, parseFnf } from "./parse.ts";
export { type ReadFnfOptions, readFnf } from "./read.ts";
export { serializeFnf } from "./serialize.ts";
export { writeFnf } from "./write.ts";
