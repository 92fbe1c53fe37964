import {
  type LaneNote,
  lastIndexAtMost,
  type Pose,
  type Sprite,
  type SpriteFrame,
  type Timeline,
} from "@rhythmkit/chart";
import type { Verdicts } from "../play/verdicts.ts";
import { directionOf } from "./lane-shapes.ts";

/** A character's latest note. It is sung from `time`, and held `until`. */
export interface Singing {
  note: LaneNote;
  time: number;
  until: number;
  isMiss: boolean;
}

/** How far back to look for a hold that outlasts the notes after it. */
const RECENT_NOTES = 16;

const timeOf = (note: { time: number }) => note.time;

const isSung = ({ kind, singing }: LaneNote) =>
  kind !== "mine" && kind !== "fake" && singing !== "none";

/** For a side that never misses. */
export function singingOf(notes: readonly LaneNote[], time: number): Singing | undefined {
  const end = lastIndexAtMost(notes, time, timeOf) + 1;
  const recent = notes.slice(Math.max(0, end - RECENT_NOTES), end).filter(isSung);
  const note = recent.findLast((each) => each.time + each.duration > time) ?? recent.at(-1);
  if (!note) return undefined;
  const until = Math.max(...recent.map((each) => each.time + each.duration));
  return { note, time: note.time, until, isMiss: false };
}

/** For the player, who sings what they hit. */
export function singingOfPlayer(
  notes: readonly LaneNote[],
  { recent, held }: Verdicts,
  time: number,
): Singing | undefined {
  const noteOf = (verdict: { note: number }) => notes[verdict.note] as LaneNote;
  const sung = recent.filter((verdict) => verdict.isMine || isSung(noteOf(verdict)));
  const isMiss = ({ state, isMine }: (typeof sung)[number]) => state === "missed" || isMine;
  // The end of a hold keeps its pose, and does not start it again.
  const latest = sung.findLast((verdict) => verdict.isFirst || isMiss(verdict));
  if (!latest) return undefined;
  const until = held.size > 0 && !isMiss(latest) ? time : (sung.at(-1) ?? latest).time;
  return { note: noteOf(latest), time: latest.time, until, isMiss: isMiss(latest) };
}

/** The picture that a character shows at a time: singing, missing, or else idling on the beat. */
export function frameAt(
  sprite: Sprite,
  beats: Timeline,
  time: number,
  singing?: Singing,
): SpriteFrame {
  const beat = beats.beatAt(time);
  const beatSeconds = 60 / beats.bpmAt(beat);
  const pose = singing && poseFor(sprite, singing);
  if (singing && pose) {
    const missSeconds = sprite.missBeats
      ? sprite.missBeats * beatSeconds
      : lengthOf(pose, beatSeconds);
    const lasts = singing.isMiss ? missSeconds : sprite.singBeats * beatSeconds;
    if (time < singing.until + lasts) return frameOf(pose, time - singing.time, beatSeconds);
  }
  const every = sprite.idleBeats > 0 ? sprite.idleBeats : 1;
  const turn = Math.floor(beat / every);
  const idle = sprite.idle.at(turn % sprite.idle.length) as Pose;
  return frameOf(idle, time - beats.timeAt(turn * every), beatSeconds);
}

function poseFor(sprite: Sprite, { note, isMiss }: Singing): Pose | undefined {
  const direction = directionOf(note.lane);
  if (isMiss) return sprite.miss[direction];
  return (note.singing === "alt" && sprite.alt[direction]) || sprite.sing[direction];
}

const lengthOf = ({ frames, fps, beats }: Pose, beatSeconds: number) =>
  beats ? beats * beatSeconds : frames.length / (fps > 0 ? fps : 1);

function frameOf(pose: Pose, seconds: number, beatSeconds: number): SpriteFrame {
  const { frames, loop, next, fps, beats } = pose;
  const length = lengthOf(pose, beatSeconds);
  if (next && !loop && seconds >= length) return frameOf(next, seconds - length, beatSeconds);
  const step = beats || fps > 0 ? Math.floor((Math.max(seconds, 0) / length) * frames.length) : 0;
  return frames[loop ? step % frames.length : Math.min(step, frames.length - 1)] as SpriteFrame;
}
