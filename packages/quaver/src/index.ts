export type { QuaDocument, QuaValue } from "./document.ts";
export { parseQua } from "./parse.ts";
export { readQua } from "./read.ts";
export { serializeQua } from "./serialize.ts";
export { writeQua } from "./write.ts";
