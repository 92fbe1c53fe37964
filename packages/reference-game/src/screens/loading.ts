import { describeValue } from "@rhythmkit/chart/format";
import { type LoadedChart, loadChart } from "@rhythmkit/player";
import type { App } from "../app.ts";
import { type Choice, chosenChart } from "../play/choice.ts";
import { cover, hueOf } from "./cover.ts";
import { h } from "./dom.ts";
import { notify, showScreen } from "./shell.ts";

/** Loads a chart behind a title card and passes it on. Whatever goes wrong leads to the menu. */
export function showLoading(app: App, choice: Choice, then: (loaded: LoadedChart) => void): void {
  const { entry } = choice;

  async function load(signal: AbortSignal): Promise<void> {
    const song = { ...(await app.library.load(entry)), hue: hueOf(entry) };
    const loaded = await loadChart(song, chosenChart(song, choice), app.mixer);
    if (signal.aborted) return;
    const [first, ...others] = loaded.undecodable;
    const more = others.length > 0 ? ` and ${others.length} more` : "";
    if (first) notify(`This browser cannot decode ${describeValue(first)}${more}.`);
    then(loaded);
  }

  showScreen((signal) => {
    load(signal).catch((error: Error) => {
      app.router.go("song");
      notify(error.message);
    });
    return h(
      "div",
      { className: "loading", style: `--hue: ${hueOf(entry)}turn` },
      cover(entry),
      h("h1", {}, entry.title),
      h("progress", { ariaLabel: "Loading" }),
    );
  });
}
