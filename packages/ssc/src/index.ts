export type { SscChart, SscDocument, SscTag } from "./document.ts";
export { readDwi } from "./dwi/read.ts";
export { grooveStatsHash } from "./groovestats.ts";
export { parseSsc } from "./parse.ts";
export { readSsc } from "./read.ts";
export { serializeSsc } from "./serialize.ts";
export type {
  Attack,
  BackgroundChange,
  DisplayBpm,
  SscTagValue,
  SscTagValues,
} from "./tag-values.ts";
export { getTag, setTag } from "./tags.ts";
export { writeSm, writeSsc } from "./write.ts";
