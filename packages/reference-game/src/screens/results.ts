import { DEFAULT_HUE } from "@rhythmkit/chart";
import { safeFileName } from "@rhythmkit/chart/format";
import { encodeReplay, playHash, type Result, simulate } from "@rhythmkit/judge-core";
import type { App } from "../app.ts";
import { PAUSE_KEY, RETRY_KEY } from "../input/key-map.ts";
import { toBlob } from "../library/entry.ts";
import { type Review, review } from "../play/review.ts";
import type { Stage, Take } from "../play/setup.ts";
import { gradeColour, gradeName, titleOf } from "../render/grades.ts";
import type { Pen } from "../render/paint.ts";
import { PLOT, plotAim, plotTiming } from "../render/plot.ts";
import { button, download, h } from "./dom.ts";
import { dotted, percent, rulesetName, whole } from "./format.ts";
import { showMenu } from "./menu.ts";
import { showPlay } from "./play.ts";
import { REPLAY_EXTENSION } from "./replays.ts";
import { showScreen } from "./shell.ts";

/** How a take went. Only a fresh one, just played here, can set a record. */
export function showResults(
  app: App,
  stage: Stage,
  take: Take,
  { rival, isFresh }: { rival?: Take; isFresh?: boolean } = {},
): void {
  const { song, chart } = stage;
  const { options, inputs } = take;
  const reviewed = review(stage, take);
  const { result, judge } = reviewed;
  const { score, accuracy, rank } = result;
  const replay = encodeReplay(song, chart, inputs, options);

  const record = h("p", { className: "record", role: "status" });
  if (isFresh) {
    const [hash, ruleset] = [playHash(song, chart), judge.ruleset.name];
    const before = app.records.get(hash, ruleset);
    const play = { playHash: hash, ruleset, score, accuracy, rank, replay };
    void app.records.offer(play).then((isBest) => {
      record.classList.toggle("new", isBest);
      record.textContent = isBest
        ? "New record"
        : before
          ? `Your best is ${whole(before.score)}`
          : "";
    });
  }

  const retry = () => showPlay(app, stage, { options, rival });
  const fileName = safeFileName(`${song.title} - ${chart.name}${REPLAY_EXTENSION}`);
  const figure = (name: string, value: string) =>
    h("div", `figure ${name.toLowerCase()}`, h("b", {}, value), h("small", {}, name));
  const isFullCombo = judge.total > 0 && result.counts.miss === 0 && result.maxCombo >= judge.total;
  const rules = dotted(
    chart.name,
    rulesetName(judge.ruleset.name),
    ...judge.options.modifiers.map(titleOf),
  );

  showScreen((signal) => {
    const onKey = ({ code, repeat }: KeyboardEvent) => {
      if (code === RETRY_KEY && !repeat) retry();
      if (code === PAUSE_KEY) showMenu(app);
    };
    addEventListener("keydown", onKey, { signal });
    const card = h(
      "div",
      "card",
      h("header", {}, h("h1", { tabIndex: -1, autofocus: true }, song.title), h("p", {}, rules)),
      h(
        "section",
        "summary",
        h(
          "div",
          { className: "medal", style: `--share: ${accuracy}; --letters: ${rank.length}` },
          h("b", { title: "Rank" }, rank),
        ),
        h(
          "div",
          "figures",
          figure("Score", whole(score)),
          figure("Accuracy", percent(accuracy)),
          figure(isFullCombo ? "Full combo" : "Longest combo", whole(result.maxCombo)),
          h("div", "row", record, result.failed && h("p", "record failed", "Health ran out")),
        ),
      ),
      rival && versus(result, simulate(song, chart, rival.inputs, rival.options)),
      h("section", "details", counts(reviewed), plot(reviewed)),
      h(
        "footer",
        "row",
        button(isFresh ? "Retry" : "Play", retry, "primary"),
        button("Watch", () => showPlay(app, stage, { options, recording: inputs })),
        button("Race it", () => showPlay(app, stage, { options, rival: take })),
        button("Download replay", () => download(fileName, toBlob(replay))),
        button("Songs", () => showMenu(app)),
      ),
    );
    return h("div", { className: "results", style: `--hue: ${song.hue ?? DEFAULT_HUE}turn` }, card);
  });
}

function versus(mine: Result, theirs: Result): HTMLElement {
  const ahead = mine.score - theirs.score;
  const outcome =
    ahead === 0 ? "A draw" : `You ${ahead > 0 ? "win" : "lose"} by ${whole(Math.abs(ahead))}`;
  const rival = dotted(whole(theirs.score), percent(theirs.accuracy), theirs.rank);
  return h("p", "versus", h("strong", {}, outcome), h("span", {}, `Rival: ${rival}`));
}

function counts({ result, judge }: Review): HTMLElement {
  const { grades } = judge.ruleset;
  const most = Math.max(1, ...Object.values(result.counts));
  const isShown = (grade: string, place: number) =>
    place <= grades.indexOf("miss") || result.counts[grade];
  const rows = grades.filter(isShown).map((grade) => {
    const count = result.counts[grade] ?? 0;
    const style = `--colour: ${gradeColour(grade, judge.ruleset)}; --share: ${count / most}`;
    return h(
      "div",
      { style },
      h("dt", {}, gradeName(grade, judge.ruleset)),
      h("dd", {}, whole(count)),
    );
  });
  return h("dl", "counts", rows);
}

function plot(reviewed: Review): HTMLElement {
  const { hits, judge } = reviewed;
  const isGrid = judge.ruleset.field === "grid";
  const density = 2 * Math.ceil(devicePixelRatio);
  const canvas = h("canvas", { width: PLOT.width * density, height: PLOT.height * density });
  const pen = canvas.getContext("2d") as Pen;
  pen.scale(density, density);
  (isGrid ? plotAim : plotTiming)(pen, reviewed);

  const errors = hits.map(({ aim, error }) => (aim ? Math.hypot(aim.x, aim.y) : error));
  const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
  const caption = isGrid
    ? `Aim: ${mean.toFixed(2)} cells from the centre on average`
    : `Timing: ${whole(Math.abs(mean) * 1000)} ms ${mean < 0 ? "early" : "late"} on average`;
  return h(
    "figure",
    {},
    canvas,
    h("figcaption", {}, hits.length > 0 ? caption : "No notes were hit"),
  );
}
