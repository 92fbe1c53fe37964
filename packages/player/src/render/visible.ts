import { lastIndexAtMost } from "@rhythmkit/chart";

/** More notes than anyone can tell apart. Only a pile-up at one instant gets this far. */
const MOST_AT_ONCE = 600;
const BLOCK = 128;

/**
 * Finds the notes around any time, so that a frame's work follows what is on screen and not the size
 * of the chart. Notes are taken in blocks, and a block in which all have ended is passed over.
 */
export class VisibleNotes<Note extends { time: number; duration: number }> {
  readonly #notes: readonly Note[];
  readonly #most: number;
  /** When each block's last note ends, and the latest such end up to that block. */
  readonly #blocks: { end: number; endSoFar: number }[] = [];

  /** @param most How many notes `find` gives at most. */
  constructor(notes: readonly Note[], most = MOST_AT_ONCE) {
    this.#most = most;
    this.#notes = notes;
    let endSoFar = -Infinity;
    for (let start = 0; start < notes.length; start += BLOCK) {
      let end = -Infinity;
      for (const note of notes.slice(start, start + BLOCK)) {
        end = Math.max(end, note.time + note.duration);
      }
      endSoFar = Math.max(endSoFar, end);
      this.#blocks.push({ end, endSoFar });
    }
  }

  /** The notes that end after `since` and have not gone, up to the first that has not come. */
  find(
    since: number,
    hasCome: (note: Note) => boolean,
    hasGone: (note: Note, index: number) => boolean,
  ): { note: Note; index: number }[] {
    const shown: { note: Note; index: number }[] = [];
    const first = lastIndexAtMost(this.#blocks, since, ({ endSoFar }) => endSoFar) + 1;
    for (let block = first; block < this.#blocks.length; block++) {
      if ((this.#blocks[block]?.end ?? 0) <= since) continue;
      const end = Math.min((block + 1) * BLOCK, this.#notes.length);
      for (let index = block * BLOCK; index < end; index++) {
        const note = this.#notes[index] as Note;
        if (note.time + note.duration <= since) continue;
        if (!hasCome(note) || shown.length === this.#most) return shown;
        if (!hasGone(note, index)) shown.push({ note, index });
      }
    }
    return shown;
  }
}
