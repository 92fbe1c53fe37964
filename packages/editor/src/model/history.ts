import type { Note, State } from "./state.ts";

/** Steps share whatever they did not change, so each costs one list of notes at most. */
const DEPTH = 200;

export type Edit = (state: State) => State;

interface Step {
  label: string;
  before: State;
  after: State;
}

/** The song as it is now, with undo and redo. */
export class History {
  #state: State;
  readonly #done: Step[] = [];
  #undone: Step[] = [];
  readonly #onChange: (state: State, before: State) => void;

  constructor(state: State, onChange: (state: State, before: State) => void = () => {}) {
    this.#state = state;
    this.#onChange = onChange;
  }

  get state(): State {
    return this.#state;
  }

  get undoLabel(): string | undefined {
    return this.#done.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.#undone.at(-1)?.label;
  }

  /** An edit that throws, or that leaves the song as it is, makes no step. */
  edit(label: string, edit: Edit): void {
    this.gesture(label)(edit);
  }

  /** For a drag: each edit starts from where the gesture began, and together they are one step. */
  gesture(label: string): (edit: Edit) => void {
    const before = this.#state;
    const undone = this.#undone;
    let step: Step | undefined;
    let expected = before.song;
    return (edit) => {
      // A key may have edited or undone in the middle of the drag, which ends it.
      if (this.#state.song !== expected) return;
      const after = edit(before);
      if (step) this.#done.pop();
      step = after.song === before.song ? undefined : { label, before, after };
      if (step) this.#done.push(step);
      if (this.#done.length > DEPTH) this.#done.shift();
      this.#undone = step ? [] : undone;
      expected = after.song;
      this.#show(after);
    };
  }

  select(notes: Iterable<Note>): void {
    this.#show({ ...this.#state, selection: new Set(notes) });
  }

  undo(): void {
    const step = this.#done.pop();
    if (!step) return;
    this.#undone.push(step);
    this.#show(step.before);
  }

  redo(): void {
    const step = this.#undone.pop();
    if (!step) return;
    this.#done.push(step);
    this.#show(step.after);
  }

  #show(state: State): void {
    const before = this.#state;
    this.#state = state;
    this.#onChange(state, before);
  }
}
