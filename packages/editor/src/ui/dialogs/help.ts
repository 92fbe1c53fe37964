import { checkbox, note, section } from "../controls.ts";
import { h } from "../dom.ts";
import { applies, SHORTCUTS } from "../shortcuts.ts";
import type { Workspace } from "../workspace.ts";

const POINTER = [
  ["Click", "Place a note, or select one. With Shift, add to the selection"],
  ["Drag a note", "Move the selection. Its right end sets a hold's length"],
  ["Drag along a row", "Draw a hold. With Shift or the Select tool, select a box"],
  ["Right-click, long touch", "Delete"],
  ["Waveform", "Click to go there, and drag to scrub"],
  ["Wheel", "Step. With Ctrl zoom, and with Shift change the snap"],
] as const;

export function showHelp(work: Workspace): void {
  const dialog = work.host.dialog("Keys");
  const line = (term: HTMLElement[] | string, does: string) => [
    h("dt", {}, term),
    h("dd", {}, does),
  ];
  const keysOf = (keys: string) => keys.split(" ").map((key) => h("kbd", {}, key));
  const show = () => {
    const groups = Object.entries(SHORTCUTS).map(([title, shortcuts]) => {
      const shown = shortcuts.filter((shortcut) => applies(shortcut, work));
      return section(
        title,
        h(
          "dl",
          {},
          shown.map(({ keys, does }) => line(keysOf(keys), does)),
        ),
      );
    });
    const pointer = section(
      "Mouse and touch",
      h(
        "dl",
        {},
        POINTER.map(([term, does]) => line(term, does)),
      ),
    );
    dialog.show(
      h("div", "help", groups, pointer),
      checkbox(
        "Arrow keys as in SMEditor and ArrowVortex",
        work.preferences.arrowsSnap,
        (arrowsSnap) => {
          work.prefer({ arrowsSnap });
          show();
        },
      ),
      note("On a Mac, ⌘ works for Ctrl."),
    );
  };
  show();
}
