import type { EditorOptions } from "@rhythmkit/editor";
import type { App } from "../app.ts";
import { droppedFiles } from "../input/files.ts";
import { labelOf, laneKeys } from "../input/key-map.ts";
import type { Places } from "../places.ts";
import { defaultChoice } from "../play/choice.ts";
import { setOpenDraft } from "../storage/open-draft.ts";
import { comfortOf } from "../storage/settings.ts";
import { h } from "./dom.ts";
import { encodingFrom } from "./reading-options.ts";
import { notify, showScreen } from "./shell.ts";

/** The editor, which is fetched only now. */
export function showEditor(app: App, ...[start = {}]: Places["editor"]): void {
  const { entry, ...rest } = start;
  app.feed.menu();
  showScreen((signal) => {
    const screen = h("div", "loading", h("progress", { ariaLabel: "Loading the editor" }));
    signal.addEventListener("abort", () => setOpenDraft(undefined));
    Promise.all([import("@rhythmkit/editor"), entry && app.library.load(entry)]).then(
      ([{ mountEditor, forkSong }, loaded]) => {
        if (signal.aborted) return;
        const song = loaded && entry && app.library.isBundled(entry) ? forkSong(loaded) : loaded;
        screen.className = "";
        screen.replaceChildren();
        const editor = mountEditor(screen, {
          ...optionsOf(app),
          ...rest,
          song,
          origin: entry?.key,
          chartIndex: entry && app.choice?.entry.key === entry.key ? app.choice.chart : undefined,
        });
        signal.addEventListener("abort", () => editor.destroy());
      },
      (error: Error) => {
        notify(`The editor could not be opened. ${error.message}`);
        if (!signal.aborted) app.router.go("songs");
      },
    );
    return screen;
  });
}

function optionsOf(app: App): EditorOptions {
  const { settings } = app;
  return {
    mixer: app.mixer,
    scanOptions: { ...encodingFrom(settings), origin: settings.origin },
    playOptions(lanes) {
      const keys = laneKeys(lanes, settings);
      const keyLabels = app.isTouch ? [] : keys.map((code) => labelOf(code, settings));
      const { offsetMs, scrollSpeed } = settings;
      return { ...comfortOf(settings), offset: offsetMs / 1000, scrollSpeed, keys, keyLabels };
    },
    worker: () =>
      new Worker(new URL("../worker/editor-worker.ts", import.meta.url), { type: "module" }),
    readDrop: droppedFiles as EditorOptions["readDrop"],
    onDraft: setOpenDraft,
    async onKeep(song, { origin, draft }) {
      app.choice = defaultChoice(await app.library.addEdited(song, origin ?? draft));
      app.router.go("song");
    },
    onClose: () => app.router.go("song"),
  };
}
