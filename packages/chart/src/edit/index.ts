export type { MirrorAxis, SongEdit } from "../format/song-edit.ts";
export { applyEdit, PLAIN_FIELDS } from "./apply-edit.ts";
export { mirrorChart, mirrorSong } from "./mirror.ts";
export { addNotes, moveNotes, type NoteOffset, removeNotes } from "./notes.ts";
export { retime } from "./retime.ts";
export type { NoteOf, Selection, Side } from "./selection.ts";
export { scaleSong, shiftSong } from "./shift-and-scale.ts";
export { snapNotes } from "./snap.ts";
