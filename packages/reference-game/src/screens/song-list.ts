import { clamp } from "@rhythmkit/chart/format";
import { type Entry, ratingsOf } from "../library/entry.ts";
import { cover } from "./cover.ts";
import { h } from "./dom.ts";
import { counted, dotted } from "./format.ts";

/** Every row is this tall, so that those out of view need not exist. */
const ROW_REM = 4.7;
/** Rows kept ready beyond each edge. */
const SPARE_ROWS = 12;

interface Handlers {
  pick(entry: Entry): void;
  point(entry: Entry): void;
  leave(entry: Entry): void;
}

/** A scrolling list of any number of songs, one of which may be the chosen one. */
export class SongList {
  readonly element = h("ul", { className: "songs", ariaLabel: "Songs", tabIndex: -1 });
  readonly #handlers: Handlers;
  #entries: Entry[] = [];
  #chosen: string | undefined;
  #rows = new Map<Entry, HTMLElement>();

  constructor(handlers: Handlers, signal: AbortSignal) {
    this.#handlers = handlers;
    this.element.style.setProperty("--row", `${ROW_REM}rem`);
    this.element.onscroll = () => this.#draw();
    const sizes = new ResizeObserver(() => this.reveal());
    sizes.observe(this.element);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  show(entries: Entry[], chosen: Entry | undefined): void {
    this.#entries = entries;
    this.#chosen = chosen?.key;
    this.#draw();
  }

  /** The song that many rows from the chosen one, or the first if that is not listed. */
  neighbour(step: number): Entry | undefined {
    const at = this.#chosenIndex();
    return this.#entries[at < 0 ? 0 : Math.max(0, Math.min(at + step, this.#entries.length - 1))];
  }

  /** Scrolls no further than it takes to show the chosen song, or else to the top. */
  reveal(): void {
    const { element } = this;
    const top = Math.max(this.#chosenIndex(), 0) * rowHeight();
    const least = top + rowHeight() - element.clientHeight;
    element.scrollTop = clamp(element.scrollTop, least, top);
    this.#draw();
  }

  focus(): void {
    const row = this.element.querySelector<HTMLElement>("[aria-current=true]");
    (row ?? this.element).focus({ preventScroll: true });
  }

  #chosenIndex(): number {
    return this.#entries.findIndex(({ key }) => key === this.#chosen);
  }

  #draw(): void {
    const { element } = this;
    const total = this.#entries.length;
    const count = Math.ceil(innerHeight / rowHeight()) + 2 * SPARE_ROWS;
    const topmost = Math.floor(element.scrollTop / rowHeight()) - SPARE_ROWS;
    const first = Math.max(0, Math.min(topmost, total - count));
    const shown = this.#entries.slice(first, first + count);
    const hadFocus = element.contains(document.activeElement);

    this.#rows = new Map(shown.map((entry) => [entry, this.#rows.get(entry) ?? this.#row(entry)]));
    const rows = [...this.#rows.values()];
    // Rows that stay are not moved, since that would take the focus or a press from them.
    for (const old of [...element.children]) if (!rows.includes(old as HTMLElement)) old.remove();
    for (const [index, row] of rows.entries()) {
      const there = element.children[index] ?? null;
      if (there !== row) element.insertBefore(row, there);
      Object.assign(row, { ariaPosInSet: `${first + index + 1}`, ariaSetSize: `${total}` });
      const isChosen = shown[index]?.key === this.#chosen;
      const state = { ariaCurrent: `${isChosen}`, tabIndex: isChosen ? 0 : -1 };
      Object.assign(row.firstChild as HTMLElement, state);
    }
    if (total === 0) element.append(h("li", "empty", "No song matches that."));
    element.style.setProperty("--above", `${first}`);
    element.style.setProperty("--below", `${total - first - shown.length}`);
    if (hadFocus && !element.contains(document.activeElement)) this.focus();
  }

  #row(entry: Entry): HTMLElement {
    const { pick, point, leave } = this.#handlers;
    const choice = h(
      "button",
      {
        onpointerenter: ({ pointerType }) => pointerType === "mouse" && point(entry),
        onpointerleave: () => leave(entry),
        onclick: () => pick(entry),
      },
      cover(entry),
      namesOf(entry),
      tagOf(entry),
    );
    return h("li", {}, choice);
  }
}

const rowHeight = () =>
  ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Where each difficulty is a file of its own, only its name and charter tell the rows apart. */
function namesOf({ title, subtitle, artist, charts, isEdited }: Entry): HTMLElement {
  const [only, ...others] = charts.filter(({ lights }) => !lights);
  const count = counted(only ? others.length + 1 : 0, "chart");
  const details =
    only && others.length === 0 ? [only.name, artist, ...only.authors] : [artist, count];
  const line = dotted(...new Set([isEdited && "Edited", subtitle, ...details]));
  return h("span", "names", h("strong", {}, title), h("small", {}, line));
}

function tagOf(entry: Entry): HTMLElement {
  const ratings = new Set(Object.values(ratingsOf(entry) ?? {}).map(Math.round));
  const field = entry.charts[0]?.field === "lanes" ? "Lanes" : "Grid";
  return h(
    "span",
    "tag",
    ratings.size > 0 && h("b", { title: "Rating" }, [...ratings].join("–")),
    entry.unsaved ? h("span", "unsaved", "Not saved") : field,
  );
}
