import type { Failure, ScanOptions } from "@rhythmkit/convert";
import type { Entry } from "../library/entry.ts";
import { button, h } from "./dom.ts";
import { failureList } from "./failures.ts";
import { counted, diagnosticList, dotted, whole } from "./format.ts";
import { readingMenus } from "./reading-options.ts";
import { showDialog } from "./shell.ts";

/** What became of an import. */
export interface ImportOutcome {
  /** A song that lay loose among others has the `files` that went to it. */
  added: { path: string; entry: Entry; files?: string[] }[];
  repeats: { path: string; sameAs: string }[];
  failures: Failure[];
  /** Why it ended early. */
  stopped?: string;
}

/** Warnings that another way of reading may put right. */
const MISREAD = ["undecodable-text", "undecodable-name", "lanes-guessed"];
/** A pack's warnings are folded away past this many songs. */
const MOST_UNFOLDED = 5;

export const isWorthReporting = ({ added, repeats, failures, stopped }: ImportOutcome) =>
  added.length === 0 ||
  added.some(({ entry, files }) => entry.unsaved || entry.warnings.length > 0 || files) ||
  repeats.length + failures.length > 0 ||
  stopped !== undefined;

export function showImportReport(
  outcome: ImportOutcome,
  options: ScanOptions,
  again: (options: ScanOptions) => unknown,
): void {
  const { added, repeats, failures, stopped } = outcome;
  const unsaved = added.filter(({ entry }) => entry.unsaved);
  const warned = added.filter(({ entry }) => entry.warnings.length > 0);
  const isMisread = warned.some(({ entry }) =>
    entry.warnings.some(({ code }) => MISREAD.includes(code)),
  );
  const changed = { ...options };
  const addAgain = () => {
    dialog.close();
    again(changed);
  };

  const status = dotted(
    stopped,
    failures.length > 0 && `${counted(failures.length, "file")} could not be used`,
    warned.length > 0 && `${counted(warned.length, "song")} came with warnings`,
    added.length + failures.length === 0 && !stopped && "Nothing there is a chart.",
  );
  const done = Object.assign(
    button("Done", () => dialog.close(), "primary"),
    { autofocus: true },
  );
  const dialog = showDialog(
    headingOf(added.length - unsaved.length, unsaved.length, stopped),
    h("p", { role: "status", hidden: !status }, status),
    listOf(
      "of-unplayable",
      "Not saved",
      unsaved.map(({ entry }) => entry.title),
      "The browser's storage is full or unavailable, so these last only until you close the page. Delete other songs to make room.",
    ),
    failureList(failures),
    listOf(
      "attached",
      "Files that went to each song",
      added.flatMap(({ entry, files }) =>
        files ? `${entry.title}: ${files.join(", ") || "none"}` : [],
      ),
    ),
    listOf(
      "repeats",
      "Added once",
      repeats.map(({ path, sameAs }) => `${path} is the same song as ${sameAs}`),
    ),
    h(
      "details",
      { open: isMisread, hidden: added.length === 0 },
      h("summary", {}, "Garbled names, or the wrong keys?"),
      readingMenus(changed),
      button("Read again", addAgain),
    ),
    h(
      "details",
      { className: "warnings", open: warned.length <= MOST_UNFOLDED, hidden: warned.length === 0 },
      h("summary", {}, "Warnings"),
      warned.map(({ path, entry }) =>
        h("div", {}, h("h4", {}, path), diagnosticList(entry.warnings)),
      ),
    ),
    h("div", "row", stopped !== undefined && button("Add the rest", addAgain), done),
  );
}

function headingOf(saved: number, unsaved: number, stopped?: string): string {
  const songs = counted(saved, "song");
  if (unsaved > 0) return `Saved ${whole(saved)} of ${counted(saved + unsaved, "song")}`;
  if (stopped !== undefined) return `Stopped after ${songs}`;
  return saved > 0 ? `Added ${songs}` : "No songs added";
}

function listOf(className: string, heading: string, lines: string[], note?: string): HTMLElement {
  const items = lines.map((line) => h("li", {}, line));
  return h(
    "section",
    { className, hidden: lines.length === 0 },
    h("h3", {}, heading),
    h("small", {}, note),
    h("ul", "diagnostics", items),
  );
}
