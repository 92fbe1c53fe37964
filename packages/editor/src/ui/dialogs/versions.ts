import type { Save } from "../../drafts/draft.ts";
import { withAChart } from "../../model/song.ts";
import { stateOf } from "../../model/state.ts";
import { keepVersion } from "../actions.ts";
import { button, note, row } from "../controls.ts";
import { h } from "../dom.ts";
import { counted, dateAndTime } from "../words.ts";
import type { Workspace } from "../workspace.ts";

/** Lists the draft's earlier versions. Going back to one is an edit, so it can be undone. */
export function showVersions(work: Workspace): void {
  const { host, autosave } = work;
  const dialog = host.dialog("Versions");
  const earlier = autosave.saver.draft?.saves.slice(0, -1) ?? [];
  const restore = (save: Save) => {
    dialog.close();
    void host.attempt(async () => {
      const song = withAChart(await autosave.saver.load(save));
      work.edit("Go back to a version", () => stateOf(song, save.chartIndex));
      host.say("That version is back. Undo returns to what you had.");
    });
  };
  const items = earlier.map((save, index) => {
    const name = index === 0 ? "As it was opened" : dateAndTime(save.savedAt);
    const text = [h("span", {}, name), h("small", {}, counted(save.notes, "note"))];
    return h(
      "li",
      {},
      button(text, () => restore(save)),
    );
  });
  const keep = () => {
    dialog.close();
    return keepVersion(work);
  };
  dialog.show(
    note(
      "Your work saves itself in this browser. A version is kept every two minutes as you edit: the last five, and the song as it was opened.",
    ),
    items.length > 0
      ? h("ul", "list", items.reverse())
      : h("p", {}, "There is no earlier version yet."),
    row(button("Keep this version", keep)),
  );
}
