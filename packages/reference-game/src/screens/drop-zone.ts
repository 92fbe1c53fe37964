import { droppedFiles, pickedFiles } from "../input/files.ts";
import { ask } from "../worker/client.ts";
import type { Files } from "../worker/jobs.ts";
import { button, h, pickFiles } from "./dom.ts";
import { showDialog } from "./shell.ts";

type Open = (files: Files) => unknown;

/** An invitation to drop files, with a button that picks files and one that picks a folder. */
export function dropZone(text: Node | string, verb: string, open: Open): HTMLElement {
  const pick = (webkitdirectory: boolean) => () =>
    pickFiles({ multiple: true, webkitdirectory }, (files) => open(pickedFiles(files)));
  return h(
    "div",
    "drop-zone",
    h("p", {}, text, " ", button("From which games?", showGames, "link")),
    h("div", "row", button(`${verb} files`, pick(false)), button(`${verb} folder`, pick(true))),
  );
}

/** Lets files be dropped anywhere on a screen. */
export function acceptDrops(screen: HTMLElement, open: Open): void {
  screen.ondragover = () => screen.classList.add("dragging");
  screen.ondragleave = () => screen.classList.remove("dragging");
  screen.ondrop = async ({ dataTransfer }) => {
    screen.classList.remove("dragging");
    if (dataTransfer?.types.includes("Files")) await open(await droppedFiles(dataTransfer));
  };
}

async function showGames(): Promise<void> {
  const body = h("div", "report", h("progress", { ariaLabel: "Loading" }));
  const { signal } = showDialog("What the game reads", body);
  const { games = [] } = (await ask("formats", undefined, signal)) ?? {};
  const items = games.map(({ game, extensions }) =>
    h("li", {}, game, " ", h("small", {}, extensions.map((each) => `.${each}`).join(" "))),
  );
  body.replaceChildren(
    h("ul", "diagnostics", items),
    h("small", {}, "Each may be loose, in a folder or in a zip, as a single song or a whole pack."),
  );
}
