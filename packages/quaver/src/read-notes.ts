import {
  createLaneNote,
  type LaneNote,
  type Limits,
  type Sample,
  type Sound,
  sortByTime,
} from "@rhythmkit/chart";
import { checkLimit, type Diagnostics, unknownEntries } from "@rhythmkit/chart/format";
import { isMapping, itemsOf, numberOf, type QuaDocument, textOf } from "./document.ts";
import { EXTRA_KEY } from "./extra.ts";

const NOTE_KEYS = new Set(["StartTime", "Lane", "EndTime", "Type", "KeySounds"]);

/** What every object of one file needs. */
export interface NoteContext {
  lanes: number;
  /** `CustomAudioSamples`, which sounds count from 1. */
  files: string[];
  limits: Limits;
  warnings: Diagnostics;
}

export function readNotes({ HitObjects }: QuaDocument, context: NoteContext): LaneNote[] {
  const objects = Array.isArray(HitObjects) ? HitObjects : [];
  checkLimit("notes", objects.length, context.limits, "HitObjects");
  const notes: LaneNote[] = [];
  objects.forEach((object, index) => {
    const note = isMapping(object) && toNote(object, index, context);
    if (note) notes.push(note);
    else
      context.warnings.add(
        "invalid-note",
        "A note without a time or a lane of the map was skipped",
        `HitObjects[${index}]`,
      );
  });
  return sortByTime(notes);
}

function toNote(object: QuaDocument, index: number, context: NoteContext): LaneNote | undefined {
  const [start, end, lane] = [
    numberOf(object.StartTime),
    numberOf(object.EndTime),
    numberOf(object.Lane) - 1,
  ];
  if (Number.isNaN(start + end) || !Number.isInteger(lane) || lane < 0 || lane >= context.lanes)
    return undefined;
  const farthest = Math.max(Math.abs(start), end) / 1000;
  if (farthest > context.limits.seconds)
    checkLimit("seconds", farthest, context.limits, `HitObjects[${index}]`);

  const length = end > 0 ? Math.max(end - start, 0) : 0;
  if (end > 0 && length === 0) {
    context.warnings.add(
      "backward-hold",
      "A hold that does not end after its start, which the game refuses, became a plain note",
      `HitObjects[${index}]`,
    );
  }
  const isMine = /^(mine|1)$/i.test(textOf(object.Type));
  const note = createLaneNote(start / 1000, lane, isMine ? "mine" : "tap");
  if (length > 0 && !isMine) Object.assign(note, { kind: "hold", duration: length / 1000 });
  const sounds = itemsOf(object.KeySounds).flatMap((sound) => toSound(sound, context) ?? []);
  if (sounds.length > 0) note.sounds = sounds;
  const keys = unknownEntries(object, NOTE_KEYS);
  const mineLength = isMine && length;
  if (keys || mineLength)
    note.extra = { [EXTRA_KEY]: { ...(keys && { keys }), ...(mineLength && { mineLength }) } };
  return note;
}

export function readSamples({ SoundEffects }: QuaDocument, context: NoteContext): Sample[] {
  const samples = itemsOf(SoundEffects).flatMap((effect) => {
    const time = (numberOf(effect.StartTime) || 0) / 1000;
    checkLimit("seconds", time, context.limits, "SoundEffects");
    const sound = toSound(effect, context);
    return sound ? [{ time, ...sound }] : [];
  });
  return sortByTime(samples);
}

function toSound(
  { Sample, Volume }: QuaDocument,
  { files, warnings }: NoteContext,
): Sound | undefined {
  const file = files[numberOf(Sample) - 1];
  if (!file) {
    warnings.add(
      "invalid-sample",
      "A sound that is not in CustomAudioSamples, which the game refuses, was skipped",
    );
    return undefined;
  }
  const percent = numberOf(Volume);
  return percent > 0 && percent < 100 ? { file, volume: percent / 100 } : { file };
}
