/** A screen, and where the browser's Back leads from it. */
interface Route<Places, Details extends unknown[]> {
  back?: { [Name in keyof Places]: [] extends Places[Name] ? Name : never }[keyof Places];
  show(...details: Details): void;
}

/** Each place's name, and what must be known to go there. */
type AnyPlaces<Places> = Record<keyof Places, unknown[]>;

export type Routes<Places extends AnyPlaces<Places>> = {
  [Name in keyof Places]: Route<Places, Places[Name]>;
};

/**
 * Leads from screen to screen, so that none has to know another. It keeps one entry in the browser's
 * history for each step back to the first screen, and so Back leaves the site only from there.
 */
export class Router<Places extends AnyPlaces<Places>> {
  readonly #routes: Routes<Places>;
  /** From the first screen to the present one. */
  #trail: (keyof Places)[] = [];
  /** Whether the history is on its way back at our own request. */
  #isUnwinding = false;

  constructor(routes: Routes<Places>) {
    this.#routes = routes;
    history.replaceState({ depth: 0 }, "");
    addEventListener("popstate", () => {
      const isBack = !this.#isUnwinding && depth() < this.#trail.length - 1;
      this.#isUnwinding = false;
      if (isBack) this.go(this.#trail[depth()] as keyof Places, ...([] as never));
      // Forward has nothing to return to, so it is undone.
      else this.#matchHistory();
    });
  }

  go<Name extends keyof Places>(name: Name, ...details: Places[Name]): void {
    this.mark(name);
    this.#routes[name].show(...details);
  }

  /** For a screen that has turned itself into this place, and needs no redrawing. */
  mark(name: keyof Places): void {
    this.#trail = [name];
    for (let back = this.#routes[name].back; back; back = this.#routes[back].back) {
      this.#trail.unshift(back);
    }
    this.#matchHistory();
  }

  #matchHistory(): void {
    if (this.#isUnwinding) return;
    const wanted = this.#trail.length - 1;
    this.#isUnwinding = depth() > wanted;
    if (this.#isUnwinding) history.go(wanted - depth());
    for (let next = depth() + 1; next <= wanted; next++) history.pushState({ depth: next }, "");
  }
}

const depth = (): number => history.state?.depth ?? 0;
