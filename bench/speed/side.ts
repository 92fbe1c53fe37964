// One side of one race, as a process of its own: `side <reader> <file…>` prints what it took.
import { readFileSync } from "node:fs";
import { timed } from "../measure.ts";
import { READERS, type ReaderName } from "./readers.ts";

const [name, ...paths] = process.argv.slice(2);
const read = await READERS[name as ReaderName]();
const files = paths.map((path) => ({ path, bytes: new Uint8Array(readFileSync(path)) }));
const results: unknown[] = [];
const took = timed(() => {
  for (const { bytes, path } of files) results.push(read(bytes, path));
});
console.log(JSON.stringify(took));
