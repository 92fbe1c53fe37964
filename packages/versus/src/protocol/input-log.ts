import type { Input } from "@rhythmkit/judge-core";

/** An input travels as its millisecond, its index in `TYPES`, and two numbers that depend on that. */
export const NUMBERS_PER_INPUT = 4;
export const TYPES = ["move", "click", "press", "release"] as const;

/** The lattice on which the judge takes positions, so that nothing is lost on the way. */
const STEPS_PER_CELL = 1024;

/** Takes an input as it was judged. */
export function packInput(input: Input): number[] {
  const head = [Math.round(input.time * 1000), TYPES.indexOf(input.type)];
  if (input.type === "click") return [...head, 0, 0];
  if (input.type !== "move") return [...head, input.lane, 0];
  return [...head, Math.round(input.x * STEPS_PER_CELL), Math.round(input.y * STEPS_PER_CELL)];
}

/** One player's inputs in one round, at 16 bytes each. */
export class InputLog {
  #numbers = new Int32Array(0);
  /** In inputs, like every index here. */
  length = 0;

  /** Adds inputs that start at index `from`, less those already held. Says false for a gap. */
  add(from: number, numbers: readonly number[]): boolean {
    if (from > this.length) return false;
    const fresh = numbers.slice((this.length - from) * NUMBERS_PER_INPUT);
    const used = this.length * NUMBERS_PER_INPUT;
    if (used + fresh.length > this.#numbers.length) {
      const larger = new Int32Array(Math.ceil((used + fresh.length) * 1.5));
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers.set(fresh, used);
    this.length += fresh.length / NUMBERS_PER_INPUT;
    return true;
  }

  packed(from: number, most: number): number[] {
    const end = Math.min(from + most, this.length);
    const numbers: number[] = [];
    for (let at = from * NUMBERS_PER_INPUT; at < end * NUMBERS_PER_INPUT; at++) {
      numbers.push(this.#numbers[at] as number);
    }
    return numbers;
  }

  inputs(from = 0, most = this.length): Input[] {
    const inputs: Input[] = [];
    for (let index = from; index < Math.min(from + most, this.length); index++) {
      const [ms = 0, kind = 0, first = 0, second = 0] = this.packed(index, 1);
      const [time, type] = [ms / 1000, TYPES[kind] ?? "click"];
      if (type === "click") inputs.push({ time, type });
      else if (type !== "move") inputs.push({ time, type, lane: first });
      else inputs.push({ time, type, x: first / STEPS_PER_CELL, y: second / STEPS_PER_CELL });
    }
    return inputs;
  }
}
