export type { OsuDocument, OsuSection } from "./document.ts";
export { parseOsu } from "./parse.ts";
export { readOsu } from "./read.ts";
export { serializeOsu } from "./serialize.ts";
export { writeOsu } from "./write.ts";
