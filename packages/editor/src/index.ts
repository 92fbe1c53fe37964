export { forkSong } from "./model/song.ts";
export { type Editor, mountEditor } from "./mount.ts";
export type { EditorOptions } from "./options.ts";
