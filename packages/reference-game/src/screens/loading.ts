import type { App } from "../app.ts";
import { loadStage } from "../play/load-stage.ts";
import { type Choice, chosenChart, type Stage } from "../play/setup.ts";
import { cover, hueOf } from "./cover.ts";
import { h } from "./dom.ts";
import { showMenu } from "./menu.ts";
import { showPlay } from "./play.ts";
import { notify, showScreen } from "./shell.ts";

/** Loads a chart behind a title card and passes it on. Whatever goes wrong leads to the menu. */
export async function withStage(app: App, choice: Choice, use: (stage: Stage) => void) {
  const { entry } = choice;
  showScreen(() =>
    h(
      "div",
      { className: "loading", style: `--hue: ${hueOf(entry)}turn` },
      cover(entry),
      h("h1", {}, entry.title),
      h("progress", { ariaLabel: "Loading" }),
    ),
  );
  try {
    const song = { ...(await app.library.load(entry)), hue: hueOf(entry) };
    use(await loadStage(song, chosenChart(song, choice), app.mixer, notify));
  } catch (error) {
    showMenu(app);
    notify((error as Error).message);
  }
}

export function playChoice(app: App, choice: Choice): Promise<void> {
  const { ruleset, modifiers } = choice;
  return withStage(app, choice, (stage) =>
    showPlay(app, stage, { options: { ruleset, modifiers } }),
  );
}
