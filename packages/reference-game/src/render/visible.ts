/** More notes than anyone can tell apart. Only a pile-up at one instant gets this far. */
const MOST_AT_ONCE = 600;

/**
 * A window that slides forward over notes sorted by time, so that a frame's work follows what is on
 * screen and not the size of the chart.
 */
export class VisibleNotes<Note> {
  readonly #notes: readonly Note[];
  readonly #shown: { note: Note; index: number }[] = [];
  #next = 0;

  constructor(notes: readonly Note[]) {
    this.#notes = notes;
  }

  /** Lets in the notes that have come and lets out those that have gone. Earliest first. */
  update(
    hasCome: (note: Note) => boolean,
    hasGone: (note: Note, index: number) => boolean,
  ): readonly { note: Note; index: number }[] {
    const shown = this.#shown;
    let kept = 0;
    for (const item of shown) if (!hasGone(item.note, item.index)) shown[kept++] = item;
    shown.length = kept;

    while (shown.length < MOST_AT_ONCE) {
      const note = this.#notes[this.#next];
      if (note === undefined || !hasCome(note)) break;
      if (!hasGone(note, this.#next)) shown.push({ note, index: this.#next });
      this.#next++;
    }
    return shown;
  }
}
