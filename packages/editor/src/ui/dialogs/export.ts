import { FORMATS, type FormatId, type ReportSection } from "@rhythmkit/convert";
import type { Exported } from "../../jobs/export.ts";
import { ownFormat } from "../../model/song.ts";
import { button, checkbox, menuField, note, row, section } from "../controls.ts";
import { type Child, download, h } from "../dom.ts";
import type { Workspace } from "../workspace.ts";

/** The song's own format, or else the one that it is being checked for, or one that suits its chart. */
function firstFormat({ state, format }: Workspace): FormatId {
  const { chart, song } = state;
  const suits = FORMATS.filter(({ field, lanes }) =>
    chart.field === "grid" ? field === "grid" : lanes.includes(chart.lanes),
  );
  const wanted = [ownFormat(song), format?.id].map((id) => FORMATS.find((each) => each.id === id));
  return [...wanted, ...suits, ...FORMATS].find(Boolean)?.id as FormatId;
}

/** Converts as soon as a format is chosen, so that the report comes before the download. */
export function showExport(work: Workspace): void {
  const { host, state, playback } = work;
  const { song } = state;
  playback.pause();
  const dialog = host.dialog("Export");
  const chartChoices = [
    [undefined, "Those that suit the game"],
    ["all", "All"],
    ["this", "Only this one"],
  ] as const;
  // In its own format a song keeps its very files, unless the user asks otherwise.
  const withFormat = (format: FormatId) => ({
    format,
    convertsMedia: format !== ownFormat(song),
  });
  let choice = { ...withFormat(firstFormat(work)), charts: undefined as string | undefined };
  let latest = new AbortController();

  const { saver } = work.autosave;
  const keep = () =>
    host.attempt(() =>
      host.options.onKeep?.(song, { origin: saver.origin, draft: saver.draft?.id }),
    );
  const show = (outcome: Child, { file }: Partial<Exported> = {}) =>
    dialog.show(
      row(
        menuField(
          "Format",
          FORMATS.map(({ id, label }) => [id, label] as const),
          choice.format,
          (id) => convert(withFormat(id)),
        ),
        song.charts.length > 1 &&
          menuField("Charts", chartChoices, choice.charts, (charts) => convert({ charts })),
      ),
      checkbox(
        "Convert audio and pictures that the game cannot use",
        choice.convertsMedia,
        (convertsMedia) => convert({ convertsMedia }),
      ),
      h("div", { className: "report", role: "status" }, outcome),
      note(FORMATS.find(({ id }) => id === choice.format)?.destination ?? ""),
      row(
        file &&
          button(`Download ${file.name}`, () => download(file.name, file.bytes), {
            className: "primary",
          }),
        host.options.onKeep && button("Add to the library", keep),
      ),
    );

  async function convert(changes: Partial<typeof choice>): Promise<void> {
    choice = { ...choice, ...changes };
    latest.abort();
    latest = new AbortController();
    const signal = AbortSignal.any([latest.signal, dialog.signal]);
    show(h("progress", { ariaLabel: "Converting" }));
    try {
      const chosen = choice.charts === "this" ? { ...song, charts: [state.chart] } : song;
      const charts = choice.charts ? ["all"] : undefined;
      const exported = await host.run("export", { ...choice, song: chosen, charts }, signal);
      show(reportView(exported.report), exported);
    } catch (error) {
      if (!signal.aborted) show(h("p", "failed", (error as Error).message));
    }
  }
  void convert({});
}

function reportView(report: ReportSection[]): Child {
  const losesNothing = report.every(({ kind }) => kind === "mended");
  const sections = report.map(({ kind, heading, lines }) => {
    const items = lines.map(({ message, where, count }) => {
      const detail = [count > 1 && `${count} times`, where].filter(Boolean).join(" · ");
      return h("li", {}, message, h("small", {}, detail));
    });
    return section(heading, h("ul", kind, items));
  });
  return [losesNothing && h("p", {}, "Nothing is lost."), sections];
}
