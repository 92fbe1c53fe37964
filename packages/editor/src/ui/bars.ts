import { SNAPS } from "../model/snap.ts";
import { showChart } from "../model/state.ts";
import * as act from "./actions.ts";
import { button, menu, toggle } from "./controls.ts";
import { showExport } from "./dialogs/export.ts";
import { showHelp } from "./dialogs/help.ts";
import { showVersions } from "./dialogs/versions.ts";
import { type Child, h } from "./dom.ts";
import { testPlay } from "./test-play.ts";
import { chartName, counted, KINDS } from "./words.ts";
import type { Tool, Workspace } from "./workspace.ts";

const STATUS = { untouched: "No changes", saving: "Saving…", saved: "Saved", failed: "Not saved" };
const TOOLS: Tool[] = ["Draw", "Select", "Erase"];
const SIZES = [
  [0.8, "Small"],
  [1, "Usual size"],
  [1.25, "Large"],
] as const;
const SNAP_CHOICES = [
  ...SNAPS.map((snap) => [snap, `Snap 1/${snap}`] as const),
  [0, "Snap off"] as const,
];

const group = (...children: Child[]) => h("div", "group", children);

export function topBar(work: Workspace): Child {
  const { host, history, state, autosave, review } = work;
  const charts = state.song.charts.map((chart, index) => [index, chartName(chart)] as const);
  const rating = review?.rating ? ` · rating ${review.rating.toFixed(1)}` : "";
  const step = (name: string, label: string | undefined, run: (work: Workspace) => void) =>
    button(name, () => run(work), { disabled: !label, title: label ? `${name}: ${label}` : "" });
  return [
    host.options.onClose && button("‹ Back", () => close(work), { className: "quiet" }),
    h(
      "div",
      "names",
      h("h1", {}, state.song.title || "Untitled"),
      h("small", "summary", counted(state.chart.notes.length, "note") + rating),
    ),
    menu("Chart", charts, state.chartIndex, (index) =>
      work.edit("", (each) => showChart(each, index)),
    ),
    group(step("Undo", history.undoLabel, act.undo), step("Redo", history.redoLabel, act.redo)),
    group(
      h("small", `saving ${autosave.status}`, STATUS[autosave.status]),
      button("Versions", () => showVersions(work)),
      button("?", () => showHelp(work), { ariaLabel: "Keys", title: "Keys (?)" }),
      button("Export", () => showExport(work), { className: "primary" }),
    ),
  ];
}

async function close(work: Workspace): Promise<void> {
  const { host, autosave } = work;
  if (autosave.isAtRisk) await autosave.save();
  if (autosave.status !== "failed") return host.options.onClose?.();
  host.dialog("Your changes are not saved").show(
    h("p", {}, `${autosave.failure} Download the song, or they are lost.`),
    group(
      button("Download the song", () => showExport(work), { className: "primary" }),
      button("Leave all the same", () => host.options.onClose?.()),
    ),
  );
}

export function savingAlert(work: Workspace): Child {
  const { autosave } = work;
  return (
    autosave.status === "failed" && [
      h("span", {}, `Your changes could not be saved. ${autosave.failure}`),
      button("Download the song", () => showExport(work), { className: "primary" }),
      button("Try again", () => autosave.save()),
    ]
  );
}

export function toolBar(work: Workspace): Child {
  const { playback, preferences, brush, state } = work;
  const { metronome, noteTicks, snap } = preferences;
  const rates = act.RATES.map((rate) => [rate, `${rate * 100}%`] as const);
  const paint = (changes: Partial<typeof brush>) =>
    work.set({ brush: { ...brush, ...changes }, tool: "Draw" });
  const icon = (sign: string, name: string, run: () => void) =>
    button(sign, run, { ariaLabel: name, title: name });
  return [
    group(
      icon("‹", "Step back", () => act.step(work, -1)),
      button(playback.isPlaying ? "Pause" : "Play", () => act.playOrPause(work), {
        className: "primary play",
        title: "Space",
      }),
      icon("›", "Step on", () => act.step(work, 1)),
      button("Test", () => work.host.attempt(() => testPlay(work)), {
        title: "Play it yourself from the playhead (T)",
      }),
    ),
    group(
      menu("Speed", rates, playback.rate, (rate) => {
        playback.rate = rate;
      }),
      toggle("Metronome", metronome, () => work.prefer({ metronome: !metronome })),
      toggle(
        "Ticks",
        noteTicks,
        () => work.prefer({ noteTicks: !noteTicks }),
        "A tick on each note",
      ),
    ),
    group(TOOLS.map((tool) => toggle(tool, work.tool === tool, () => work.set({ tool })))),
    group(
      state.chart.field === "lanes"
        ? menu("Kind to place", KINDS, brush.kind, (kind) => paint({ kind }))
        : [
            menu<number>("Size to place", SIZES, brush.size, (size) => paint({ size })),
            toggle(
              "Click",
              brush.click,
              () => paint({ click: !brush.click }),
              "Place notes that need a click",
            ),
          ],
    ),
    group(
      menu("Steps to a beat", SNAP_CHOICES, snap, (chosen) => work.prefer({ snap: chosen })),
      icon("−", "Zoom out", () => act.zoom(work, 2 / 3)),
      icon("+", "Zoom in", () => act.zoom(work, 3 / 2)),
    ),
  ];
}
