import { ChartError } from "@rhythmkit/chart";
import { indexCharts } from "@rhythmkit/convert";
import { type RefusalCode, readReplayHeader } from "@rhythmkit/judge-core";
import type { App } from "../app.ts";
import { defaultChoice } from "../play/choice.ts";
import { newestRules } from "../play/run.ts";
import { h } from "./dom.ts";
import { showDialog } from "./shell.ts";

export const REPLAY_EXTENSION = ".rkr";

export const isReplay = ({ name }: File) => name.toLowerCase().endsWith(REPLAY_EXTENSION);

const NEWER = "It was made by a newer version of the game. Update this one to open it.";
const REFUSALS: Record<RefusalCode, string> = {
  damaged: `That file is not a replay, or it was damaged on the way. A replay ends in ${REPLAY_EXTENSION}, and comes from “Download replay” after a song.`,
  "too-large": "That replay is too long for this game to open.",
  "newer-version": NEWER,
  "other-revision": NEWER,
  "other-chart":
    "It was played on a different chart, which is not in your library. Ask for the same song file, and add it first.",
  "unknown-ruleset": "It was played under rules that this game does not have.",
  "invalid-options": "It was played with modifiers that this game does not have for that chart.",
  "result-differs": "Its moves do not give the score that it claims, so it has been altered.",
};

const refuse = (reason: string) =>
  void showDialog("That replay cannot be used", h("p", {}, reason));

/** Races a replay on the chosen chart, or shows its results on whichever chart it belongs to. */
export async function openReplay(app: App, file: Blob | Uint8Array, use: "race" | "results") {
  const bytes = file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : file;
  let hash: string;
  try {
    hash = readReplayHeader(bytes).playHash;
  } catch (error) {
    return refuse(REFUSALS[refusalOf(error)]);
  }

  const owners = app.library.withHash(hash);
  const chosen = owners.find(
    ({ entry, chart }) => entry.key === app.choice?.entry.key && chart === app.choice.chart,
  );
  const owner = chosen ?? owners[0];
  if (!owner) return refuse(REFUSALS["other-chart"]);
  const { entry, chart } = owner;
  if (use === "race" && !chosen) {
    return refuse(
      `It was played on a different chart: “${entry.title}”, ${entry.charts[chart]?.name}. Choose that one to race it.`,
    );
  }

  const replay = indexCharts([await app.library.load(entry)]).verify(bytes);
  if (!replay.valid) return refuse(REFUSALS[replay.code]);
  // The menu returns to the replay's chart, but the rules and modifiers there stay the player's own.
  const own = app.choice?.entry.key === entry.key ? app.choice : defaultChoice(entry);
  app.choice = { ...own, chart };
  app.router.go("loading", { ...own, ...owner }, (asChosen) => {
    const loaded = { ...asChosen, chart: replay.chart };
    if (use === "results") app.router.go("results", loaded, replay);
    else app.router.go("play", loaded, { rules: newestRules(replay.options), rival: replay });
  });
}

function refusalOf(error: unknown): RefusalCode {
  if (!(error instanceof ChartError)) throw error;
  if (error.code === "unsupported-version") return "newer-version";
  return error.code === "limit-exceeded" ? "too-large" : "damaged";
}
