import type { ScanOptions } from "@rhythmkit/convert";
import type { App } from "../app.ts";
import type { Entry } from "../library/entry.ts";
import { runJob } from "../worker/client.ts";
import type { Imported } from "../worker/import.ts";
import type { Files } from "../worker/jobs.ts";
import { button, h } from "./dom.ts";
import { counted } from "./format.ts";
import { type ImportOutcome, isWorthReporting, showImportReport } from "./import-report.ts";
import { encodingFrom } from "./reading-options.ts";
import { showDialog } from "./shell.ts";

/** Songs that cannot be stored wait in memory, which must not run out as well. */
const MOST_UNSAVED_BYTES = 300_000_000;

/**
 * Adds songs to the library and returns the first. A report follows if there is more to say, from
 * which the files may be added again; `onAdded` hears of the first song each time.
 */
export async function importSongs(
  app: App,
  files: Files,
  asked?: ScanOptions,
  onAdded?: (first: Entry) => void,
): Promise<Entry | undefined> {
  const options = { ...encodingFrom(app.settings), origin: app.settings.origin, ...asked };
  const outcome = await addAll(app, files, options);
  const first = outcome.added[0] && app.library.get(outcome.added[0].entry.key);
  if (first) {
    onAdded?.(first);
    // Without this a browser may clear the library when its disk runs low.
    void navigator.storage?.persist().catch(() => {});
  }
  if (isWorthReporting(outcome)) {
    showImportReport(outcome, options, (changed) => importSongs(app, files, changed, onAdded));
  }
  return first;
}

async function addAll(app: App, files: Files, options: ScanOptions): Promise<ImportOutcome> {
  const progress = h("progress", { ariaLabel: "Importing" });
  const status = h("p", { role: "status" }, `Reading ${counted(files.size, "file")}…`);
  const stop = button("Stop", () => dialog.close());
  const dialog = showDialog("Adding songs", progress, status, h("div", "row", stop));

  const outcome: ImportOutcome = { added: [], repeats: [], failures: [] };
  const pathsByKey = new Map<string, string>();
  let unsavedBytes = 0;
  try {
    for await (const item of runJob("import", { files, options }, dialog.signal)) {
      if ("error" in item) {
        outcome.failures.push(item);
        continue;
      }
      const { path, isLoose, song, share } = item;
      const entry = await app.library.add(item.entry, song);
      const sameAs = pathsByKey.get(entry.key);
      if (sameAs) outcome.repeats.push({ path, sameAs });
      else
        outcome.added.push({ path, entry, files: isLoose ? [...song.assets.keys()] : undefined });
      pathsByKey.set(entry.key, sameAs ?? path);

      if (share > 0) progress.value = share;
      status.textContent = `${counted(outcome.added.length, "song")} so far: ${entry.title}`;
      if (entry.unsaved) unsavedBytes += sizeOf(item);
      if (unsavedBytes > MOST_UNSAVED_BYTES) throw new Error("There is no room for more songs.");
    }
    if (dialog.signal.aborted) outcome.stopped = "You stopped it before the end.";
  } catch (error) {
    outcome.stopped = (error as Error).message;
  }
  dialog.close();
  return outcome;
}

const sizeOf = ({ song }: Imported) =>
  [...song.assets.values()].reduce((sum, bytes) => sum + bytes.length, 0);
