import { swapSides } from "../../model/selection.ts";
import * as act from "../actions.ts";
import { button, checkbox, note, row, section } from "../controls.ts";
import type { Child } from "../dom.ts";
import { counted } from "../words.ts";
import type { Workspace } from "../workspace.ts";
import { inspector } from "./inspector.ts";

export function notesPanel(work: Workspace): Child {
  const { selection, chart } = work.state;
  const { advances, offGrid } = work.preferences;
  const isGrid = chart.field === "grid";
  const disabled = selection.size === 0;
  const tool = (label: string, title: string, run: (work: Workspace) => unknown) =>
    button(label, () => run(work), { disabled, title });
  const keys = isGrid ? "Q W E, A S D, Z X C" : `1 to ${Math.min(chart.lanes, 9)}`;
  const howTo = `Click the timeline or the field to place a note, or press ${keys}. Drag along a row for a hold. To delete one, right-click it or rest a finger on it.`;
  return [
    section(
      disabled ? "Nothing selected" : `${counted(selection.size, "note")} selected`,
      row(
        tool("Cut", "Ctrl+X", act.cut),
        tool("Copy", "Ctrl+C", act.copy),
        button("Paste", () => act.pasteAtPlayhead(work), { disabled: !work.clip, title: "Ctrl+V" }),
        tool("Duplicate", "Ctrl+D", act.repeat),
        tool("Delete", "Delete", act.remove),
        tool("Mirror", "M", () => act.mirror(work, "reverse")),
        !isGrid && tool("Swap ← →", "Shift+H", () => act.mirror(work, "left-right")),
        tool("Swap ↑ ↓", "Shift+V", () => act.mirror(work, "up-down")),
        tool("Snap", "N", act.snapToLines),
        !isGrid &&
          chart.opponent &&
          tool("Swap sides", "", () => work.edit("Swap sides", swapSides)),
        button("Select all", () => act.selectAll(work), { title: "Ctrl+A" }),
      ),
      disabled ? note(howTo) : inspector(work, [...selection]),
    ),
    section(
      "Placing",
      checkbox("Step on after each note", advances, (on) => work.prefer({ advances: on })),
      isGrid && checkbox("Off the grid", offGrid, (on) => work.prefer({ offGrid: on })),
    ),
  ];
}
