import type { Result, Standing } from "./result.ts";

/** What an event says, apart from when it happened and how the play then stood. */
export type EventDetail =
  /** A note or mine is one second away. Fakes have no events. */
  | { type: "spawn"; note: number }
  /** Each note but a mine gets one `hit` or one `miss`; a grid hold gets it when it ends. */
  | {
      type: "hit";
      note: number;
      grade: string;
      /** Seconds late; below 0 is early. */
      error: number;
      /** On a grid: the cursor's offset from the note's centre, in cells. */
      aim?: { x: number; y: number };
      /** False while other notes of its chord are open, under a ruleset that scores chords once. */
      scored: boolean;
    }
  | { type: "miss"; note: number; grade: "miss"; scored: boolean }
  /** The head of a hold, roll or slide was taken with this grade, or a hold was taken up again. */
  | { type: "hold-start"; note: number; grade: string }
  /**
   * Follows every `hold-start`, and also tells of an end that is graded while no key is on it.
   * `grade` is there when the end adds to `counts`, and `error` when a release was timed.
   */
  | { type: "hold-end"; note: number; held: boolean; grade?: string; error?: number }
  | { type: "mine-hit"; note: number; grade: string }
  /** `grade` is there when the ruleset rewards it. */
  | { type: "mine-avoided"; note: number; grade?: string }
  /** Health reached 0. It is told as that millisecond ends. */
  | { type: "fail" }
  /** Time reached the judge's `endTime`. */
  | { type: "finish"; result: Result }
  /**
   * A late input changed what had been announced. The `undone` events no longer stand, and those
   * that follow replace them. Spawns are never undone. Its `standing` is the corrected one.
   */
  | { type: "rewind"; undone: JudgeEvent[] };

/** Something that happened at `time`, in song seconds. `note` indexes `chart.notes`. */
export type JudgeEvent = EventDetail & {
  time: number;
  /** How the play stood just after this event. */
  standing: Standing;
};
