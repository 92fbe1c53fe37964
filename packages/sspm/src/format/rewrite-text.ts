import { applyEdit } from "@rhythmkit/chart/edit";
import {
  Diagnostics,
  type EditMapping,
  editMapping,
  type Probe,
  patchText,
  type ReaderOptions,
  type SongEdit,
  type Splice,
  tidy,
} from "@rhythmkit/chart/format";
import type { SspmNote } from "../document.ts";
import { moveMs } from "../edited-extra.ts";
import { parseNote, repairNote } from "../text/parse.ts";
import { readSoundSpaceText } from "../text/read.ts";

/** Changes the numbers of a `.txt` map. Blank and broken entries stay as they are. */
export function rewriteText(file: Probe, edit: SongEdit, options: ReaderOptions): Uint8Array {
  const { song } = readSoundSpaceText(file.bytes(), options);
  const mapping = editMapping(applyEdit(song, edit));
  const plan = (text: string) => {
    const splices: Splice[] = [];
    let start = 0;
    for (const [index, entry] of text.split(",").entries()) {
      const edited = editEntry(entry, index, mapping, edit.set?.id);
      if (edited !== entry) splices.push({ start, end: start + entry.length, text: edited });
      start += entry.length + 1;
    }
    return splices;
  };
  return patchText(file.bytes(), plan, options);
}

function editEntry(entry: string, index: number, mapping: EditMapping, id?: string): string {
  const bare = entry.trim();
  const note =
    parseNote(bare) ?? (index > 0 ? repairNote(bare, index, new Diagnostics()) : undefined);
  if (note) return editNote(entry, note, mapping);
  return index === 0 && id !== undefined ? withValue(entry, id) : entry;
}

/** A mirror is the same whichever corner the file calls (0,0). */
function editNote(entry: string, note: SspmNote, mapping: EditMapping): string {
  const { x, y } = mapping.position(note.x, note.y);
  const isWhole = Number.isInteger(note.ms);
  const ms = isWhole ? moveMs(note.ms, mapping) : tidy(mapping.time(note.ms / 1000) * 1000);
  const before = [note.x, note.y, note.ms];
  const after = [x, y, mapping.movesTimes ? ms : note.ms];
  return entry
    .split("|")
    .map((part, index) => (after[index] === before[index] ? part : withValue(part, after[index])))
    .join("|");
}

/** Keeps the space around a value, such as the file's last line end. */
const withValue = (part: string, value: unknown) => part.replace(part.trim(), () => String(value));
