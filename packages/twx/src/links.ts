import type { Diagnostics } from "@rhythmkit/chart/format";
import { Mode, type TwxNote } from "./document.ts";

/** An entry of the file, with its `PrevIDs` resolved. */
export interface Entry {
  note: TwxNote;
  index: number;
  /** The links that do not make a hold or slide: those of a flick chain. */
  follows: Entry[];
  isFollowed?: boolean;
  /** Its neighbours in a hold or slide. */
  previous?: Entry;
  next?: Entry;
}

/** One note of the model: a lone entry, a hold's two, or all of a slide's. */
export type Run = [head: Entry, ...points: Entry[]];

export const placeOf = ({ index }: Entry) => `notes[${index}]`;

/** Groups a file's entries into notes, in file order. Clock notes are left out. */
export function findRuns(notes: TwxNote[], warnings: Diagnostics): Run[] {
  const entries = notes
    .map((note, index): Entry => ({ note, index, follows: [] }))
    .filter(({ note }) => note.Mode !== Mode.clock);
  resolveLinks(entries, warnings);

  // A head may have links of its own, from a flick or the end of another hold.
  const isHoldHead = (link: Entry) => link.note.Mode === Mode.hold && !link.previous;
  join(entries, Mode.slide, (link) => link.note.Mode === Mode.slide);
  join(entries, Mode.hold, (link, entry) => isHoldHead(link) && !entry.next);
  // DereInfo ends some holds with a tap.
  join(entries, Mode.tap, (link) => isHoldHead(link) && link.follows.length === 0);
  cutCircles(entries, warnings);

  for (const { follows } of entries) for (const link of follows) link.isFollowed = true;
  return entries.filter((entry) => !entry.previous).map(runFrom);
}

/** A repeated ID means the latest entry so far that has it. */
function resolveLinks(entries: Entry[], warnings: Diagnostics): void {
  const byId = new Map(entries.toReversed().map((entry) => [entry.note.ID, entry]));
  for (const entry of entries) {
    const { ID, PrevIDs = [] } = entry.note;
    for (const id of new Set(PrevIDs)) {
      if (id === 0) continue;
      const link = byId.get(id);
      if (!link) {
        const message = `A link to ID ${id}, which no note has, was skipped`;
        warnings.add("dangling-link", message, placeOf(entry));
      } else if (link === entry) {
        warnings.add("circular-link", CIRCLE_CUT, placeOf(entry));
      } else {
        entry.follows.push(link);
        if (link.index < entry.index) continue;
        const message = "A note links to one later in the file, which the game cannot load";
        warnings.add("forward-link", message, placeOf(entry));
      }
    }
    if (ID !== undefined && byId.get(ID) !== entry) {
      warnings.add("duplicate-id", `More than one note has the ID ${ID}`, placeOf(entry));
    }
    byId.set(ID, entry);
  }
}

/** Makes each entry of one mode continue the first of its links that is free and fits. */
function join(entries: Entry[], mode: number, fits: (link: Entry, entry: Entry) => boolean): void {
  for (const entry of entries) {
    if ((entry.note.Mode ?? Mode.tap) !== mode) continue;
    const previous = entry.follows.find((link) => !link.next && fits(link, entry));
    if (!previous) continue;
    previous.next = entry;
    entry.previous = previous;
    entry.follows = entry.follows.filter((link) => link !== previous);
  }
}

const CIRCLE_CUT = "Notes link in a circle, which was cut";

/** A slide that no head leads into is a circle. It starts at its first entry in the file. */
function cutCircles(entries: Entry[], warnings: Diagnostics): void {
  const reached = new Set(entries.filter((entry) => !entry.previous).flatMap(runFrom));
  for (const entry of entries) {
    if (reached.has(entry) || !entry.previous) continue;
    warnings.add("circular-link", CIRCLE_CUT, placeOf(entry));
    entry.previous.next = undefined;
    entry.previous = undefined;
    for (const point of runFrom(entry)) reached.add(point);
  }
}

function runFrom(head: Entry): Run {
  const run: Run = [head];
  for (let point = head.next; point; point = point.next) run.push(point);
  return run;
}
