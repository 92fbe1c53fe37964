import type { Journal } from "./journal.ts";
import { PriorityQueue } from "./priority-queue.ts";

/** The `due` of a task that waits for nothing. */
export const NEVER = Number.POSITIVE_INFINITY;

/** Something that happens by the passing of time. Its own fields are journalled as it wakes. */
export interface Task {
  /** The millisecond after whose inputs it wakes. */
  due: number;
  /** Ranks tasks that are due together. A note's is its index. */
  readonly order: number;
  wake(now: number): void;
}

/** The places of other tasks around the notes of one millisecond. */
export const ORDER = { spawn: -2, beforeNotes: -1, tally: 1e9, finish: 1e9 + 1 } as const;

interface Entry {
  time: number;
  task: Task;
}

const precedes = (a: Entry, b: Entry) =>
  a.time < b.time || (a.time === b.time && a.task.order < b.task.order);

/** Wakes tasks in order, so that work follows the notes and not the length of the song. */
export class Agenda {
  /** The last millisecond in which a task woke. */
  lastWake = Number.NEGATIVE_INFINITY;
  /** An entry whose task has since been moved is dropped as it comes up. */
  private readonly entries = new PriorityQueue(precedes);

  constructor(private readonly journal: Journal) {}

  /** Moves a task to another time, or to `NEVER`. */
  schedule(task: Task, time: number): void {
    if (task.due === time) return;
    this.journal.keep(task);
    task.due = time;
    if (time !== NEVER) this.entries.add({ time, task });
  }

  /** Wakes all that is due before `limit`. */
  runBefore(limit: number): void {
    const { entries, journal } = this;
    for (let entry = entries.first; entry && entry.time < limit; entry = entries.first) {
      entries.removeFirst();
      // Also for a dropped entry, since a roll-back may move its task here again.
      if (journal.isOpen) this.restoreOnRollBack(entry);
      const { time, task } = entry;
      if (task.due !== time) continue;
      journal.keep(task);
      this.lastWake = time;
      task.due = NEVER;
      task.wake(time);
    }
  }

  private restoreOnRollBack(entry: Entry): void {
    const { lastWake } = this;
    this.journal.onRollBack(() => {
      this.entries.add(entry);
      this.lastWake = lastWake;
    });
  }
}
