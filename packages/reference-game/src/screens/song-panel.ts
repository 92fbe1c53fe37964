import type { App } from "../app.ts";
import type { Entry } from "../library/entry.ts";
import type { Choice } from "../play/choice.ts";

import { cover } from "./cover.ts";
import { button, h, pickFiles } from "./dom.ts";
import { songButtons } from "./extras.ts";
import { counted, diagnosticList, dotted } from "./format.ts";
import { playOptions } from "./play-options.ts";
import { openReplay } from "./replays.ts";
import { notify, showDialog } from "./shell.ts";

/** One song: its charts, rules, record and tools. `refresh` redraws the menu around it. */
export function songPanel(app: App, first: Choice, refresh: (entry?: Entry) => void): HTMLElement {
  const { entry } = first;
  const options = h("div", "options");
  const change = (choice: Choice) => {
    const focused = options.contains(document.activeElement) && document.activeElement?.id;
    app.choice = choice;
    options.replaceChildren(...playOptions(app, choice, change));
    if (focused) document.getElementById(focused)?.focus();
  };
  change(first);

  const pickAudio = () =>
    pickFiles({ accept: "audio/*,.ogg" }, async ([file]) => {
      if (file) refresh(await attachAudio(app, entry, file));
    });
  const pickReplay = (use: "race" | "results") => () =>
    pickFiles({}, ([file]) => file && openReplay(app, file, use));
  return h(
    "div",
    "song",
    h(
      "header",
      {},
      cover(entry),
      h("div", {}, h("h2", {}, entry.title), h("p", {}, dotted(entry.subtitle, entry.artist))),
    ),
    !entry.hasAudio &&
      h(
        "p",
        "callout",
        "No audio came with this song, so it plays to a metronome.",
        button("Attach audio", pickAudio),
      ),
    options,
    h(
      "footer",
      "row",
      button("Race a replay", pickReplay("race"), "quiet"),
      button("Open a replay", pickReplay("results"), "quiet"),
      songButtons(app, entry),
      entry.warnings.length > 0 &&
        button(
          counted(entry.warnings.length, "warning"),
          () => showDialog("Warnings from the import", diagnosticList(entry.warnings)),
          "quiet",
        ),
      entry.format !== undefined &&
        button("Delete", () => confirmDelete(app, entry, refresh), "quiet"),
    ),
  );
}

function confirmDelete(app: App, entry: Entry, refresh: () => void): void {
  const remove = async () => {
    await app.library.remove(entry);
    dialog.close();
    refresh();
  };
  const dialog = showDialog(
    "Delete this song?",
    h("p", {}, `“${entry.title}” leaves the library. Its records and your own files stay.`),
    h(
      "div",
      "row",
      button("Delete", remove, "danger"),
      button("Keep", () => dialog.close()),
    ),
  );
}

export const isAudio = ({ name }: File) => /\.(ogg|oga|opus|mp3|wav|flac|m4a)$/i.test(name);

/** Gives a song this audio, or says why not and leaves the song as it is. */
export async function attachAudio(app: App, entry: Entry, file: File): Promise<Entry> {
  try {
    await app.mixer.context.decodeAudioData(await file.arrayBuffer());
  } catch {
    notify(`This browser cannot play "${file.name}" as audio. Try an Ogg, MP3 or WAV file.`);
    return entry;
  }
  return app.library.attachAudio(entry, file.name, new Uint8Array(await file.arrayBuffer()));
}
