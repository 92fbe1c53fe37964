export { readBeatSaber } from "./read.ts";
