import type { ScanOptions } from "@rhythmkit/convert";
import { READ_FORMATS } from "@rhythmkit/convert";
import type { App } from "../app.ts";
import { Preview } from "../audio/preview.ts";
import { droppedFiles, pickedFiles } from "../input/files.ts";
import type { Entry } from "../library/entry.ts";
import { defaultChoice } from "../play/choice.ts";
import type { Files } from "../worker/jobs.ts";
import { cover, hueOf } from "./cover.ts";
import { button, h, pickFiles } from "./dom.ts";
import { headerButtons } from "./extras.ts";
import { counted, dotted, eitherOf } from "./format.ts";
import { importSongs } from "./import.ts";
import { isReplay, openReplay } from "./replays.ts";
import { showScreen } from "./shell.ts";
import { attachAudio, isAudio, songPanel } from "./song-panel.ts";

/** The library beside the chosen song. `launched` files are imported at once. */
export function showMenu(
  app: App,
  place: "songs" | "song",
  launched?: Files,
  launchOptions?: ScanOptions,
): void {
  app.feed.menu();
  showScreen((signal) => {
    const preview = new Preview(app.mixer);
    signal.addEventListener("abort", () => preview.stop());

    const search = h("input", {
      type: "search",
      placeholder: "Search songs",
      ariaLabel: "Search songs",
    });
    const list = h("ul", { className: "songs", ariaLabel: "Songs" });
    const panel = h("section", { className: "panel", ariaLabel: "Chosen song" });
    const pick = (webkitdirectory: boolean) => () =>
      pickFiles({ multiple: true, webkitdirectory }, (files) => open(pickedFiles(files)));
    const screen = h(
      "div",
      // A narrow screen shows either the list or the song.
      place === "song" ? "menu at-song" : "menu",
      h(
        "header",
        {},
        h("h1", {}, h("img", { src: "./icon.svg", alt: "" }), "rhythmkit"),
        h("nav", "row", headerButtons(app)),
      ),
      h(
        "section",
        "library",
        search,
        list,
        h(
          "div",
          "drop-zone",
          h(
            "p",
            {},
            `Drop in songs, folders or packs from ${eitherOf(READ_FORMATS.map(({ game }) => game))}. They stay on this device.`,
          ),
          h("div", "row", button("Add files", pick(false)), button("Add folder", pick(true))),
        ),
      ),
      panel,
    );

    function turnTo(next: typeof place): void {
      screen.classList.toggle("at-song", next === "song");
      app.router.mark(next);
    }

    function row(entry: Entry): HTMLElement {
      const { title, artist, charts } = entry;
      const listen = () => preview.play(entry.key, () => app.library.load(entry));
      const choice = h(
        "button",
        {
          ariaCurrent: String(entry.key === app.choice?.entry.key),
          onpointerenter: ({ pointerType }) => pointerType === "mouse" && listen(),
          onpointerleave: () => entry.key !== app.choice?.entry.key && preview.stop(),
          onclick() {
            list.querySelector("[aria-current=true]")?.setAttribute("aria-current", "false");
            choice.ariaCurrent = "true";
            turnTo("song");
            choose(entry);
            panel.querySelector<HTMLElement>("[autofocus]")?.focus({ preventScroll: true });
            listen();
          },
        },
        cover(entry),
        h(
          "span",
          "names",
          h("strong", {}, title),
          h("small", {}, dotted(artist, counted(charts.length, "chart"))),
        ),
        h("span", "tag", charts[0]?.field === "lanes" ? "Lanes" : "Grid"),
      );
      return h("li", {}, choice);
    }

    function choose(entry: Entry): void {
      const choice = app.choice?.entry.key === entry.key ? app.choice : defaultChoice(entry);
      app.choice = { ...choice, entry };
      screen.style.setProperty("--hue", `${hueOf(entry)}turn`);
      const back = button("‹ Songs", () => turnTo("songs"), "quiet back");
      panel.replaceChildren(back, songPanel(app, app.choice, refresh));
    }

    function fillList(): void {
      const found = app.library.search(search.value);
      list.replaceChildren(...found.map(row));
      if (found.length === 0) list.append(h("li", "empty", "No song matches that."));
    }

    /** Shows the library as it now is, with this song chosen, or else the first. */
    function refresh(entry?: Entry): void {
      if (!entry) turnTo("songs");
      preview.stop();
      search.value = "";
      choose(entry ?? (app.library.search()[0] as Entry));
      fillList();
      requestAnimationFrame(() => {
        list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
      });
    }

    /** A replay or a piece of audio on its own is for a song that is already here. */
    async function open(files: Files, options?: ScanOptions): Promise<void> {
      const [only] = files.size === 1 ? files.values() : [];
      const entry = app.choice?.entry;
      if (only instanceof File && isReplay(only)) return openReplay(app, only, "results");
      if (only instanceof File && entry && !entry.hasAudio && isAudio(only)) {
        return refresh(await attachAudio(app, entry, only));
      }
      const first = files.size > 0 && (await importSongs(app, files, options));
      if (!first || signal.aborted) return;
      turnTo("song");
      refresh(first);
    }

    search.oninput = fillList;
    screen.ondragover = () => screen.classList.add("dragging");
    screen.ondragleave = () => screen.classList.remove("dragging");
    screen.ondrop = async ({ dataTransfer }) => {
      screen.classList.remove("dragging");
      if (dataTransfer) await open(await droppedFiles(dataTransfer));
    };
    refresh(app.choice?.entry);
    if (launched) void open(launched, launchOptions);
    return screen;
  });
}
