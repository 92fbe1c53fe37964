import type { App } from "../app.ts";
import type { Entry } from "../library/entry.ts";
import { button } from "./dom.ts";
import { showExport } from "./export.ts";
import { showSettings } from "./settings.ts";

/** The menu's ways to what is not about one song. */
export function headerButtons(app: App): HTMLElement[] {
  return [
    ...(app.versus ? [versusButton(app)] : []),
    button("New song", () => app.router.go("editor"), "quiet"),
    button("Convert a pack", () => app.router.go("convert"), "quiet"),
    button("Settings", () => showSettings(app), "quiet"),
  ];
}

/** What can be done with the chosen song besides playing it. */
export function songButtons(app: App, entry: Entry): HTMLElement[] {
  return [
    button("Edit", () => app.router.go("editor", { entry }), "quiet"),
    button("Export", () => showExport(app.library.load(entry)), "quiet"),
  ];
}

function versusButton({ router, versus }: App): HTMLElement {
  const open = () => router.go("versus");
  return versus?.room ? button("Back to the match", open) : button("Versus", open, "quiet");
}
