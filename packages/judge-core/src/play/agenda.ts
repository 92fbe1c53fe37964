import type { Journal } from "./journal.ts";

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
  /** A binary heap. An entry whose task has since been moved is dropped as it comes up. */
  private readonly heap: Entry[] = [];

  constructor(private readonly journal: Journal) {}

  /** Moves a task to another time, or to `NEVER`. */
  schedule(task: Task, time: number): void {
    if (task.due === time) return;
    this.journal.keep(task);
    task.due = time;
    if (time !== NEVER) this.push({ time, task });
  }

  /** Wakes all that is due before `limit`. */
  runBefore(limit: number): void {
    while (this.heap.length > 0 && (this.heap[0] as Entry).time < limit) this.wakeFirst();
  }

  private wakeFirst(): void {
    const entry = this.pop();
    const { time, task } = entry;
    if (task.due !== time) {
      // A roll-back may move the task here again.
      this.journal.onRollBack(() => this.push(entry));
      return;
    }
    const { lastWake } = this;
    this.journal.onRollBack(() => {
      this.push(entry);
      this.lastWake = lastWake;
    });
    this.journal.keep(task);
    this.lastWake = time;
    task.due = NEVER;
    task.wake(time);
  }

  private push(entry: Entry): void {
    const { heap } = this;
    let at = heap.length;
    while (at > 0) {
      const parent = heap[(at - 1) >> 1] as Entry;
      if (!precedes(entry, parent)) break;
      heap[at] = parent;
      at = (at - 1) >> 1;
    }
    heap[at] = entry;
  }

  private pop(): Entry {
    const { heap } = this;
    const first = heap[0] as Entry;
    const last = heap.pop() as Entry;
    if (heap.length === 0) return first;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      const hasSibling = child + 1 < heap.length;
      if (hasSibling && precedes(heap[child + 1] as Entry, heap[child] as Entry)) child++;
      if (!precedes(heap[child] as Entry, last)) break;
      heap[at] = heap[child] as Entry;
      at = child;
    }
    heap[at] = last;
    return first;
  }
}
