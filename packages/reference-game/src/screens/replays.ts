import { decodeReplay, verifyReplay } from "@rhythmkit/judge-core";
import type { App } from "../app.ts";
import { type Choice, chosenChart } from "../play/setup.ts";
import { h } from "./dom.ts";
import { withStage } from "./loading.ts";
import { showPlay } from "./play.ts";
import { showResults } from "./results.ts";
import { showDialog } from "./shell.ts";

export const REPLAY_EXTENSION = ".rkr";

export const isReplay = ({ name }: File) => name.toLowerCase().endsWith(REPLAY_EXTENSION);

/** Races a replay on the chosen chart, or shows its results on whichever chart it belongs to. */
export async function openReplay(app: App, file: Blob | Uint8Array, use: "race" | "results") {
  const bytes = file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;
  const refuse = (reason: string) =>
    void showDialog("That replay cannot be used", h("p", {}, reason));
  let replay: ReturnType<typeof decodeReplay>;
  try {
    replay = decodeReplay(bytes);
  } catch (error) {
    return refuse((error as Error).message);
  }

  const owners = [...chartsWithHash(app, replay.playHash)];
  const chosen = owners.find(
    ({ entry, chart }) => entry.key === app.choice?.entry.key && chart === app.choice.chart,
  );
  const owner = chosen ?? owners[0];
  if (!owner) {
    return refuse(
      "It was played on a different chart, which is not in your library. Ask for the same song file, and add it first.",
    );
  }
  if (use === "race" && !chosen) {
    const { title, charts } = owner.entry;
    return refuse(
      `It was played on a different chart: “${title}”, ${charts[owner.chart]?.name}. Choose that one to race it.`,
    );
  }

  const choice = { ...owner, ruleset: replay.ruleset, modifiers: replay.modifiers };
  const song = await app.library.load(choice.entry);
  const take = verifyReplay(song, chosenChart(song, choice), bytes);
  if (!take.valid) return refuse(take.reason);
  app.choice = choice;
  await withStage(app, choice, (stage) => {
    if (use === "race") showPlay(app, stage, { options: take.options, rival: take });
    else showResults(app, stage, take);
  });
}

function* chartsWithHash(
  app: App,
  hash: string,
): Generator<Pick<Choice, "entry" | "chart" | "field">> {
  for (const entry of app.library.search()) {
    for (const [chart, { hashes }] of entry.charts.entries()) {
      if (hashes.lanes === hash) yield { entry, chart, field: "lanes" };
      if (hashes.grid === hash) yield { entry, chart, field: "grid" };
    }
  }
}
