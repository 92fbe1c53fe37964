import { type Draft, lastSave, loadSave } from "../drafts/draft.ts";
import type { Layout } from "../model/charts.ts";
import { unsavedWork } from "./autosave.ts";
import { button, menuField, row, section } from "./controls.ts";
import { type Child, h, pickFiles, update } from "./dom.ts";
import { byPath, type Host } from "./host.ts";
import { type Candidate, songsIn } from "./opening.ts";
import { counted, dateAndTime, layoutChoices } from "./words.ts";

/** Finds out what to edit: the given song, a draft, or files. It asks only where there is a choice. */
export function showStart(host: Host, open: (chosen: Candidate) => void): void {
  const { song, origin, chartIndex, files, draft: wanted, onClose } = host.options;
  const page = h("div", "page");
  const belongs = (work: { origin?: string }) =>
    !song || (origin !== undefined && work.origin === origin);
  const unsaved = [...unsavedWork].filter(belongs);
  let drafts: Draft[] = [];
  let found: Candidate[] = [];
  let layout: Layout = 4;
  let isBusy = false;
  let failure = "";

  /** A step that ends by choosing a song, or else leaves the user on this page. */
  async function attempt(step: () => Promise<Candidate | undefined>): Promise<void> {
    if (isBusy) return;
    [isBusy, failure] = [true, ""];
    draw();
    try {
      const chosen = await step();
      if (chosen && !host.signal.aborted) open(chosen);
    } catch (error) {
      failure = (error as Error).message;
    }
    isBusy = false;
    draw();
  }

  async function read(dropped: Map<string, Blob>): Promise<Candidate | undefined> {
    found = await songsIn(host, dropped, layout);
    return found.length === 1 ? found.pop() : undefined;
  }

  async function resume(draft: Draft): Promise<Candidate> {
    const last = lastSave(draft);
    return {
      ...(await loadSave(host.drafts, draft)),
      draft,
      origin: draft.origin,
      chartIndex: last.chartIndex,
      time: last.time,
    };
  }

  async function listDrafts(): Promise<undefined> {
    // Without storage there are no drafts. The first save says so, and offers the download.
    const all = await host.drafts.list().catch(() => []);
    drafts = all.filter(belongs);
    drafts.sort((a, b) => lastSave(b).savedAt - lastSave(a).savedAt);
  }

  function confirmDelete({ id, title }: Draft): void {
    const dialog = host.dialog("Delete this draft?");
    const remove = () => {
      dialog.close();
      void attempt(() => host.drafts.remove(id).then(listDrafts));
    };
    dialog.show(
      h("p", {}, `“${title}” and its earlier versions will be gone for good.`),
      row(button("Delete", remove, { className: "danger" }), button("Keep", dialog.close)),
    );
  }

  const item = (title: string, detail: string, choose: () => Promise<Candidate>, more?: Child) =>
    h(
      "li",
      {},
      button([h("span", {}, title || "Untitled"), h("small", {}, detail)], () => attempt(choose)),
      more,
    );

  function draftItem(draft: Draft): HTMLElement {
    const { savedAt, notes } = lastSave(draft);
    const remove = button("×", () => confirmDelete(draft), {
      className: "quiet",
      ariaLabel: `Delete ${draft.title}`,
    });
    return item(
      draft.title,
      `${dateAndTime(savedAt)} · ${counted(notes, "note")}`,
      () => resume(draft),
      remove,
    );
  }

  function dropZone(): HTMLElement {
    const pick = (webkitdirectory: boolean) => () =>
      pickFiles({ multiple: true, webkitdirectory }, (picked) => host.onDrop(byPath(picked)));
    return h(
      "div",
      "drop-zone",
      h("h2", {}, "Drop a song here"),
      h(
        "p",
        {},
        "Audio starts a new song, with its tempo found for you. A chart in any format opens as it is: bring its audio too. Nothing leaves this device.",
      ),
      row(
        menuField<Layout>("A new song is played on", layoutChoices(layout), layout, (chosen) => {
          layout = chosen;
        }),
        button("Choose files", pick(false), { className: "primary" }),
        button("Choose a folder", pick(true)),
      ),
    );
  }

  function draw(): void {
    const songs = found.map((each) =>
      item(each.song.title, counted(each.song.charts.length, "chart"), async () => each),
    );
    const rescued = unsaved.map((work) =>
      item(work.song.title, "Lost when this page closes", async () => work),
    );
    const choices = [
      !song && dropZone(),
      songs.length > 0 && section("Which song?", h("ul", "list", songs)),
      rescued.length > 0 && section("Not saved", h("ul", "list", rescued)),
      drafts.length > 0 && section("Go on with a draft", h("ul", "list", drafts.map(draftItem))),
      song &&
        row(button("Start a new draft", () => attempt(async () => ({ song, origin, chartIndex })))),
    ];
    update(
      page,
      h(
        "header",
        {},
        onClose && button("‹ Back", onClose, { className: "quiet" }),
        h("h1", {}, song ? `Edit “${song.title}”` : "New song"),
      ),
      h("p", { className: "failed", role: "alert" }, failure),
      isBusy ? h("progress", { ariaLabel: "Opening" }) : choices,
    );
  }

  host.show(h("div", "start", page));
  host.onDrop = (dropped) => attempt(() => read(dropped));
  void attempt(async () => {
    await listDrafts();
    const draft = drafts.find(({ id }) => id === wanted);
    if (draft) return resume(draft);
    if (files) return read(files);
    return song && drafts.length + unsaved.length === 0 ? { song, origin, chartIndex } : undefined;
  });
}
