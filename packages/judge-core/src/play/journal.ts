/**
 * Remembers how to take back what the passing of time decided, in case an input arrives late.
 * Inputs never go back before one another, so what an input does needs no record.
 */
export class Journal {
  /** What undoes each change, oldest first. There is no list while nothing is recorded. */
  private steps: (() => void)[] | undefined;

  get isOpen(): boolean {
    return this.steps !== undefined;
  }

  /** Records from now until `commit` or `rollBack`. */
  open(): void {
    this.steps ??= [];
  }

  /** Call it before changing the fields of `object`. */
  keep(object: object): void {
    if (!this.isOpen) return;
    const before = { ...object };
    this.onRollBack(() => Object.assign(object, before));
  }

  /** Adds to a list. */
  append<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.onRollBack(() => list.pop());
  }

  /** For any other change. */
  onRollBack(step: () => void): void {
    this.steps?.push(step);
  }

  commit(): void {
    this.steps = undefined;
  }

  rollBack(): void {
    for (const step of this.steps?.reverse() ?? []) step();
    this.steps = undefined;
  }
}
