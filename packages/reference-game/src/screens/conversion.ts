import { safeFileName } from "@rhythmkit/chart/format";
import type { Failure, FormatInfo, SongReport } from "@rhythmkit/convert";
import { runJob } from "../worker/client.ts";
import type { PackOrder } from "../worker/convert.ts";
import { button, download, h } from "./dom.ts";
import { failureList } from "./failures.ts";
import { counted, dotted, whole } from "./format.ts";
import { reportView } from "./report.ts";

interface Outcome {
  reports: SongReport[];
  failures: Failure[];
  written: number;
  zip?: Blob;
}

/** What the songs are called together, and what they become. */
interface Target {
  name: string;
  format: FormatInfo;
}

/** Shows a pack's progress in `card`, and then its report and download. Cancelling calls `leave`. */
export async function runConversion(
  card: HTMLElement,
  order: PackOrder,
  target: Target,
  screenLeft: AbortSignal,
  leave: () => void,
): Promise<void> {
  const cancelled = new AbortController();
  const signal = AbortSignal.any([cancelled.signal, screenLeft]);
  const progress = h("progress", { ariaLabel: "Converting" });
  const status = h("p", { role: "status" }, "Looking for songs…");
  const cancel = button("Cancel", () => cancelled.abort());
  card.replaceChildren(h("h2", {}, `Converting ${target.name}`), progress, status, cancel);
  cancel.focus();

  const outcome: Outcome = { reports: [], failures: [], written: 0 };
  try {
    for await (const news of runJob("convert", order, signal)) {
      if ("error" in news) outcome.failures.push(news);
      else if ("zip" in news) outcome.zip = news.zip;
      else if ("report" in news) {
        outcome.reports.push(news.report);
        if (news.isWritten) outcome.written++;
      } else {
        if (news.share > 0) progress.value = news.share;
        status.textContent = dotted(`${whole(outcome.written)} done`, news.begun);
      }
    }
  } catch (error) {
    const reason = h("p", "failed", (error as Error).message);
    card.replaceChildren(h("h2", {}, "The conversion stopped"), reason, button("Back", leave));
    card.querySelector("button")?.focus();
    return;
  }
  if (signal.aborted) return leave();
  card.replaceChildren(...outcomeView(outcome, target, leave));
  card.querySelector("button")?.focus();
}

function outcomeView(outcome: Outcome, { name, format }: Target, leave: () => void) {
  const { reports, failures, written, zip } = outcome;
  const empty = reports.length - written;
  const status = dotted(
    zip && `${format.label}, ${(Math.ceil(zip.size / 1e5) / 10).toLocaleString("en")} MB`,
    empty > 0 && `${whole(empty)} had nothing to write`,
    failures.length > 0 && `${whole(failures.length)} failed`,
  );
  const fileName = `${safeFileName(name)} (${format.id}).zip`;
  return [
    h("h2", {}, zip ? `Converted ${counted(written, "song")}` : "No songs converted"),
    h("p", { role: "status" }, status || "Nothing there is a chart that the game can read."),
    h(
      "div",
      "row",
      zip && button("Download the zip", () => download(fileName, zip), "primary"),
      button("Convert again", leave),
    ),
    zip && h("p", "destination", `Unpack the zip. ${format.destination ?? ""}`),
    failureList(failures),
    reports.length > 0 && reportView(reports),
  ].filter((part) => part instanceof Node);
}
