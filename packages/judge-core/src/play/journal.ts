/**
 * Remembers how to take back what the passing of time decided, in case an input arrives late.
 * Inputs never go back before one another, so what an input does needs no record.
 */
export class Journal {
  /** Made with `bind` here, as a closure's scope is allocated even while nothing is recorded. */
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
    this.steps?.push(Object.assign.bind(undefined, object, { ...object }));
  }

  /** Adds to a list. */
  append<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.steps?.push(list.pop.bind(list));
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
