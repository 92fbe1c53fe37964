import type { Diagnostic } from "@rhythmkit/chart";
import type { ScanOptions } from "@rhythmkit/convert";
import { EXTENSIONS } from "@rhythmkit/convert";
import type { App } from "../app.ts";
import type { Entry } from "../library/entry.ts";
import { runJob } from "../worker/client.ts";
import type { Files } from "../worker/jobs.ts";
import { button, h } from "./dom.ts";
import { counted, diagnosticList, dotted, eitherOf } from "./format.ts";
import { showDialog } from "./shell.ts";

/** Adds songs to the library and returns the first. The dialog stays if there is more to say. */
export async function importSongs(
  app: App,
  files: Files,
  options?: ScanOptions,
): Promise<Entry | undefined> {
  const progress = h("progress", { ariaLabel: "Importing" });
  const status = h("p", { role: "status" }, `Reading ${counted(files.size, "file")}…`);
  const [failures, warnings] = [h("div", "report failed"), h("div", "report")];
  const close = button("Stop", () => dialog.close());
  const dialog = showDialog(
    "Adding songs",
    progress,
    status,
    failures,
    warnings,
    h("div", "row", close),
  );
  const report = (list: HTMLElement, path: string, diagnostics: Diagnostic[]) =>
    list.append(h("div", {}, h("h3", {}, path), diagnosticList(diagnostics)));

  let first: Entry | undefined;
  let added = 0;
  const { encoding, origin } = app.settings;
  try {
    for await (const item of runJob(
      "import",
      { files, options: { encoding, origin, ...options } },
      dialog.signal,
    )) {
      if ("error" in item) {
        // An error's message names its own place.
        report(failures, item.path, [{ ...item.error, where: undefined }]);
        continue;
      }
      const entry = await app.library.add(item.entry, item.song);
      first ??= entry;
      status.textContent = `${counted(++added, "song")} so far: ${entry.title}`;
      if (entry.warnings.length > 0) report(warnings, item.path, entry.warnings);
    }
  } catch (error) {
    report(failures, "The import stopped", [
      { code: "stopped", message: (error as Error).message },
    ]);
  }

  const [failed, warned] = [failures.childElementCount, warnings.childElementCount];
  if (added > 0 && failed + warned === 0) dialog.close();
  progress.remove();
  dialog.heading.textContent = added > 0 ? `Added ${counted(added, "song")}` : "No songs added";
  status.textContent =
    dotted(
      failed > 0 && `${counted(failed, "file")} could not be read`,
      warned > 0 && `${counted(warned, "song")} came with warnings`,
    ) ||
    `Nothing there is a chart. The game reads ${eitherOf(EXTENSIONS.map((each) => `.${each}`))} files, loose or in folders.`;
  close.textContent = "Done";
  return first;
}
