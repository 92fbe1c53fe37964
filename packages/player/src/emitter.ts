/** Tells listeners of named events. One that throws is reported, and stops neither the others nor the play. */
export class Emitter<Events> {
  readonly #target = new EventTarget();

  /** Listens for an event. Gives a function that stops listening. */
  on<Name extends keyof Events & string>(
    name: Name,
    listener: (value: Events[Name]) => void,
  ): () => void {
    const hear = (event: Event) => listener((event as CustomEvent).detail);
    this.#target.addEventListener(name, hear);
    return () => this.#target.removeEventListener(name, hear);
  }

  /** Waits for the next event of this name. */
  once<Name extends keyof Events & string>(name: Name): Promise<Events[Name]> {
    return new Promise((resolve) => {
      this.#target.addEventListener(name, (event) => resolve((event as CustomEvent).detail), {
        once: true,
      });
    });
  }

  protected emit<Name extends keyof Events & string>(name: Name, detail: Events[Name]): void {
    this.#target.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
