export type { SscChart, SscDocument, SscTag } from "./document.ts";
export { parseSsc } from "./parse.ts";
export { readSsc } from "./read.ts";
export { serializeSsc } from "./serialize.ts";
export { writeSm, writeSsc } from "./write.ts";
