import type { ScanOptions } from "@rhythmkit/convert";
import type { App } from "../app.ts";
import { Preview } from "../audio/preview.ts";
import type { Entry } from "../library/entry.ts";
import { ORDERS, sorted } from "../library/search.ts";
import { defaultChoice } from "../play/choice.ts";
import type { Files } from "../worker/jobs.ts";
import { hueOf } from "./cover.ts";
import { button, h, select } from "./dom.ts";
import { acceptDrops, dropZone } from "./drop-zone.ts";
import { headerButtons } from "./extras.ts";
import { importSongs } from "./import.ts";
import { isReplay, openReplay } from "./replays.ts";
import { showScreen } from "./shell.ts";
import { attachAudio, isAudio, needsAudio } from "./song-audio.ts";
import { SongList } from "./song-list.ts";
import { songPanel } from "./song-panel.ts";

type Place = "songs" | "song";

/** How many rows each key moves. */
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -8, PageDown: 8 };
const LIST_STEPS: Record<string, number> = { ...STEPS, Home: -Infinity, End: Infinity };

/** The library beside the chosen song. `launched` files are imported at once. */
export function showMenu(app: App, place: Place, launched?: Files, options?: ScanOptions): void {
  app.feed.menu();
  showScreen((signal) => {
    const menu = new Menu(app, place, signal);
    if (launched?.size) void menu.open(launched, options);
    return menu.element;
  });
}

class Menu {
  readonly element: HTMLElement;
  readonly #app: App;
  readonly #signal: AbortSignal;
  readonly #preview: Preview;
  readonly #list: SongList;
  readonly #panel = h("section", { className: "panel", ariaLabel: "Chosen song" });
  readonly #search = h("input", { type: "search", placeholder: "Search songs" });

  constructor(app: App, place: Place, signal: AbortSignal) {
    this.#app = app;
    this.#signal = signal;
    this.#preview = new Preview(app.mixer);
    this.#list = new SongList(
      {
        pick: (entry) => this.#turnTo("song", entry, "listen"),
        point: (entry) => this.#listen(entry),
        leave: ({ key }) => key !== app.choice?.entry.key && this.#preview.stop(),
      },
      signal,
    );
    const title = h("h1", {}, h("img", { src: "./icon.svg", alt: "" }), "rhythmkit");
    const header = h("header", {}, title, h("nav", "row", headerButtons(app)));
    // A narrow screen shows either the list or the song.
    const classes = place === "song" ? "menu at-song" : "menu";
    this.element = h("div", classes, header, this.#library(), this.#panel);

    acceptDrops(this.element, (files) => this.open(files));
    signal.addEventListener("abort", () => this.#preview.stop());
    addEventListener("keydown", (event) => this.#step(event), { signal });
    app.library.addEventListener("change", () => this.#follow(), { signal });
    app.records.addEventListener("change", () => this.#drawPanel(), { signal });
    this.#choose(app.library.get(app.choice?.entry.key ?? "") ?? app.library.search()[0]);
    // Where the song is out of sight, its Play button cannot take the focus.
    queueMicrotask(() => {
      this.#list.reveal();
      if (!this.#panel.checkVisibility()) this.#list.focus();
    });
  }

  /** A replay on its own is for a song that is here. So is audio, or else it starts a new one. */
  async open(files: Files, options?: ScanOptions): Promise<void> {
    const app = this.#app;
    const [only] = files.size === 1 ? files.values() : [];
    const entry = app.choice?.entry;
    if (only instanceof File && isReplay(only)) return openReplay(app, only, "results");
    if (only instanceof File && isAudio(only)) {
      if (entry && needsAudio(entry)) return attachAudio(app, entry, only);
      return app.router.go("editor", { files: new Map([[only.name, only]]) });
    }
    await importSongs(app, files, options, (first) => {
      if (this.#signal.aborted) return;
      app.query = "";
      this.#search.value = "";
      this.#preview.stop();
      this.#turnTo("song", first);
    });
  }

  #library(): HTMLElement {
    const app = this.#app;
    const relist = () => {
      app.query = this.#search.value;
      this.#fillList();
      this.#list.reveal();
    };
    const search = { value: app.query ?? "", ariaLabel: "Search songs", oninput: relist };
    const order = select([...ORDERS], app.settings.order, (order) => {
      app.changeSettings({ order });
      relist();
      this.#list.element.scrollTop = 0;
    });
    order.ariaLabel = "Sort by";
    return h(
      "section",
      "library",
      h("div", "find", Object.assign(this.#search, search), order),
      this.#list.element,
      dropZone("Drop in songs, folders or packs. They stay on this device.", "Add", (files) =>
        this.open(files),
      ),
    );
  }

  #turnTo(place: Place, entry?: Entry, listen?: "listen"): void {
    this.element.classList.toggle("at-song", place === "song");
    this.#app.router.mark(place);
    this.#choose(entry);
    this.#list.reveal();
    if (entry && listen) this.#listen(entry);
    if (place === "song") this.#focusPanel();
    else this.#list.focus();
  }

  #choose(entry: Entry | undefined): void {
    if (!entry) return;
    const { choice } = this.#app;
    const isKept = choice?.entry.key === entry.key && entry.charts[choice.chart]?.notes;
    this.#app.choice = isKept ? { ...choice, entry } : defaultChoice(entry);
    this.element.style.setProperty("--hue", `${hueOf(entry)}turn`);
    this.#drawPanel();
    this.#fillList();
  }

  #listen(entry: Entry): void {
    this.#preview.play(entry.key, () => this.#app.library.load(entry));
  }

  #fillList(): void {
    const { library, query, settings, choice } = this.#app;
    this.#list.show(sorted(library.search(query), settings.order), choice?.entry);
  }

  #drawPanel(): void {
    const hadFocus = this.#panel.contains(document.activeElement);
    const back = button("‹ Songs", () => this.#turnTo("songs"), "quiet back");
    if (this.#app.choice) this.#panel.replaceChildren(back, songPanel(this.#app, this.#app.choice));
    if (hadFocus) this.#focusPanel();
  }

  #focusPanel(): void {
    const play = this.#panel.querySelector<HTMLElement>("[autofocus]:enabled");
    (play ?? this.#panel.querySelector("footer button"))?.focus({ preventScroll: true });
  }

  /** Shows the library as it now is. When the chosen song has gone, the one beside it is chosen. */
  #follow(): void {
    const { library, choice } = this.#app;
    const now = library.get(choice?.entry.key ?? "");
    if (now === choice?.entry) {
      this.#fillList();
      return;
    }
    this.#preview.stop();
    const beside = [1, -1].map((step) => library.get(this.#list.neighbour(step)?.key ?? ""));
    if (now) this.#choose(now);
    else this.#turnTo("songs", beside.find(Boolean) ?? library.search()[0]);
  }

  /** The arrows move through the list from anywhere that has no use of its own for them. */
  #step(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    const step = (this.#list.element.contains(target) ? LIST_STEPS : STEPS)[event.key];
    const isTaken = target.matches("select, [type=radio]") || document.querySelector("dialog");
    if (!step || isTaken || event.altKey || !this.#list.element.checkVisibility()) return;
    event.preventDefault();
    const entry = this.#list.neighbour(step);
    if (entry) this.#turnTo("songs", entry, "listen");
  }
}
