import type { Song } from "@rhythmkit/chart";
import type { FormatInfo } from "@rhythmkit/convert";
import { ask } from "../worker/client.ts";
import { button, download, h, select } from "./dom.ts";
import { reportView } from "./report.ts";
import { showDialog } from "./shell.ts";

/** Finishes a song as soon as a format is chosen, so that the report comes before the download. */
export function showExport(source: Song | Promise<Song>): void {
  const busy = () => h("progress", { ariaLabel: "Converting" });
  const outcome = h("div", { className: "report", role: "status" }, busy());
  const dialog = showDialog("Export", outcome);
  const fail = ({ message }: Error) => outcome.replaceChildren(h("p", "failed", message));
  let latest = new AbortController();

  async function convert(song: Song, { id, destination }: FormatInfo): Promise<void> {
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([latest.signal, dialog.signal]);
    outcome.replaceChildren(busy());
    const result = await ask("export", { song, format: id }, signal);
    if (!result) return;
    const { name, file, report } = result;
    const save = file && button(`Download ${name}`, () => download(name, file), "primary");
    outcome.replaceChildren(
      reportView([report]),
      h("p", "destination", file ? destination : "There is nothing to download."),
      h("div", "row", save ?? button("Close", dialog.close)),
    );
  }

  async function start(): Promise<void> {
    const [song, formats] = await Promise.all([source, ask("formats", undefined, dialog.signal)]);
    if (!formats) return;
    const { written } = formats;
    const withId = (id?: string) => written.find((format) => format.id === id);
    // The song's own format loses least; failing that, one that is made for its kind of chart.
    const first = (withId(song.source?.format) ??
      written.find(({ field }) => field === song.charts[0]?.field) ??
      written[0]) as FormatInfo;
    const menu = select(
      written.map(({ id, label }) => [id, label]),
      first.id,
      (id) => convert(song, withId(id) ?? first).catch(fail),
    );
    outcome.before(Object.assign(menu, { ariaLabel: "Format" }));
    menu.focus();
    await convert(song, first);
  }
  start().catch(fail);
}
