import { FORMATS, type FormatId, type FormatInfo } from "@rhythmkit/convert";
import type { App } from "../app.ts";
import type { Entry } from "../library/entry.ts";
import { runJob } from "../worker/client.ts";
import { button, download, h, select } from "./dom.ts";
import { diagnosticList } from "./format.ts";
import { showDialog } from "./shell.ts";

/** Converts a song as soon as a format is chosen, so that the losses come before the download. */
export function showExport(app: App, entry: Entry): void {
  const outcome = h("div", { className: "report", role: "status" });
  // The song's own format loses least; failing that, one that is made for its kind of chart.
  const { id: first } = (FORMATS.find(({ id }) => id === entry.format) ??
    FORMATS.find(({ field }) => field === entry.charts[0]?.field) ??
    FORMATS[0]) as FormatInfo;
  const formats = select(
    FORMATS.map(({ id, label }) => [id, label]),
    first,
    convert,
  );
  const dialog = showDialog("Export", Object.assign(formats, { ariaLabel: "Format" }), outcome);
  let latest = new AbortController();

  async function convert(format: FormatId): Promise<void> {
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([latest.signal, dialog.signal]);
    outcome.replaceChildren(h("progress", { ariaLabel: "Converting" }));
    try {
      const song = await app.library.load(entry);
      for await (const { name, file, losses } of runJob("export", { song, format }, signal)) {
        outcome.replaceChildren(
          h("h3", {}, losses.length > 0 ? "What this format loses" : "Nothing is lost."),
          diagnosticList(losses),
          h(
            "div",
            "row",
            button(`Download ${name}`, () => download(name, file), "primary"),
          ),
        );
      }
    } catch (error) {
      if (!signal.aborted) outcome.replaceChildren(h("p", "failed", (error as Error).message));
    }
  }
  void convert(first);
}
