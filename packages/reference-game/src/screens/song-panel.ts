import type { App } from "../app.ts";
import type { Entry } from "../library/entry.ts";
import type { Choice } from "../play/choice.ts";
import { showCorrection } from "./correct.ts";
import { cover } from "./cover.ts";
import { button, h, pickFiles } from "./dom.ts";
import { songButtons } from "./extras.ts";
import { counted, diagnosticList, dotted } from "./format.ts";
import { playOptions } from "./play-options.ts";
import { openReplay } from "./replays.ts";
import { showDialog } from "./shell.ts";
import { attachAudio, needsAudio, pickAudio } from "./song-audio.ts";

/** One song: its charts, rules, record and tools. */
export function songPanel(app: App, first: Choice): HTMLElement {
  const { entry } = first;
  const options = h("div", "options");
  const change = (choice: Choice) => {
    const focused = options.contains(document.activeElement) && document.activeElement?.id;
    app.choice = choice;
    options.replaceChildren(...playOptions(app, choice, change));
    if (focused) document.getElementById(focused)?.focus();
  };
  change(first);

  const isImported = !app.library.isBundled(entry);
  const pickReplay = (use: "race" | "results") => () =>
    pickFiles({}, ([file]) => file && openReplay(app, file, use));
  return h(
    "div",
    "song",
    h(
      "header",
      {},
      cover(entry),
      h(
        "div",
        {},
        h("h2", {}, entry.title),
        h("p", {}, dotted(entry.subtitle, entry.artist)),
        isImported && h("small", "tracks", entry.tracks?.join(" + ")),
      ),
    ),
    callouts(app, entry),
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
      isImported && button("Correct", () => showCorrection(app, entry), "quiet"),
      isImported && button("Delete", () => confirmDelete(app, entry), "quiet"),
    ),
  );
}

/** What is wrong with a song, each with its remedy. */
function callouts(app: App, entry: Entry) {
  const { unsaved, hasAudio, brokenAudio: [broken] = [] } = entry;
  const callout = (text: string, label: string, act: () => unknown) =>
    h("p", "callout", text, button(label, act));
  const attach = () => pickAudio((file) => attachAudio(app, entry, file));
  const saveAgain = async () => app.library.save(entry, await app.library.load(entry));
  const unplayable = `This browser cannot play “${broken}”.`;
  return [
    unsaved &&
      callout("Not saved, so this lasts only until you close the page.", "Try again", saveAgain),
    !hasAudio &&
      callout("This song has no audio, so it plays to a metronome.", "Attach audio", attach),
    hasAudio &&
      broken !== undefined &&
      (needsAudio(entry)
        ? callout(unplayable, "Replace it", attach)
        : callout(unplayable, "Correct it", () => showCorrection(app, entry))),
  ];
}

function confirmDelete(app: App, entry: Entry): void {
  const remove = async () => {
    dialog.close();
    await app.library.remove(entry);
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
