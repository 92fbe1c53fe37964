import { endTime, type GridNote, type LaneNote, lastIndexAtMost } from "@rhythmkit/chart";
import type { Judge } from "@rhythmkit/judge-core";
import type { Verdicts } from "./verdicts.ts";

/** Seconds either side of its time in which a flick can be taken by a finger that slides onto it. */
const SWIPE_EARLY = 0.06;
const SWIPE_LATE = 0.15;

const timeOf = (note: { time: number }) => note.time;

export function isHolding(judge: Judge, { held }: Verdicts, lane: number, time: number): boolean {
  return [...held].some((index) => {
    const note = judge.notes[index] as LaneNote;
    return note.lane === lane && time < note.time + note.duration;
  });
}

export function awaitsFlick(judge: Judge, { states }: Verdicts, lane: number, time: number) {
  const notes = judge.notes as LaneNote[];
  const first = lastIndexAtMost(notes, time - SWIPE_LATE, timeOf) + 1;
  const near = notes.slice(first, lastIndexAtMost(notes, time + SWIPE_EARLY, timeOf) + 1);
  const next = near.find((note, place) => note.lane === lane && !states.has(first + place));
  return next?.flick !== undefined && next.duration === 0;
}

/** Whether the player has nothing left to do, so that leaving now gives up nothing. */
export function isPlayedOut(judge: Judge, { held }: Verdicts, time: number): boolean {
  const kindOf = (note: GridNote | LaneNote) => ("kind" in note ? note.kind : "tap");
  const real = judge.notes.filter((note) => kindOf(note) !== "fake");
  if (time >= endTime(real)) return true;
  const hasMineAhead = real.some((note) => kindOf(note) === "mine" && note.time > time);
  return judge.judged >= judge.total && held.size === 0 && !hasMineAhead;
}
