import { DEFAULT_HUE } from "@rhythmkit/chart";
import { safeFileName } from "@rhythmkit/chart/format";
import { encodeReplay } from "@rhythmkit/judge-core";
import { gradeColour, type LoadedChart, type Recording } from "@rhythmkit/player";
import type { App } from "../app.ts";
import { BACK_KEY, RETRY_KEY } from "../input/key-map.ts";
import { toBlob } from "../library/song-files.ts";
import type { Places } from "../places.ts";
import { caveatsOf, modifiersOf } from "../play/labels.ts";
import { type Review, review } from "../play/review.ts";
import { newestRules } from "../play/run.ts";
import type { RecordNews } from "../storage/records.ts";
import { button, download, h } from "./dom.ts";
import { dotted, percent, whole } from "./format.ts";
import { plotOf } from "./plot.ts";
import { REPLAY_EXTENSION } from "./replays.ts";
import { showScreen } from "./shell.ts";

/** How a play went. */
export function showResults(
  app: App,
  loaded: LoadedChart,
  recording: Recording,
  { rival, record }: Places["results"][2] = {},
): void {
  const { song, chart } = loaded;
  const { options, inputs } = recording;
  const reviewed = review(loaded, recording);
  const { judge } = reviewed;
  const terms = dotted(chart.name, judge.ruleset.label, ...modifiersOf(judge), ...caveatsOf(judge));

  const rules = newestRules(options);
  const retry = () => app.router.go("play", loaded, { rules, rival, pointer: app.mouse });
  const watch = () => app.router.go("play", loaded, { rules: options, watch: inputs, rival });
  const race = () => app.router.go("play", loaded, { rules, rival: recording });
  const save = () => {
    const name = safeFileName(`${song.title} - ${chart.name}${REPLAY_EXTENSION}`);
    download(name, toBlob(encodeReplay(song, chart, inputs, options)));
  };

  showScreen((signal) => {
    const onKey = ({ code, repeat }: KeyboardEvent) => {
      if (code === RETRY_KEY && !repeat) retry();
      if (code === BACK_KEY) app.router.go("song");
    };
    addEventListener("keydown", onKey, { signal });
    const card = h(
      "div",
      "card",
      h("header", {}, h("h1", { tabIndex: -1, autofocus: true }, song.title), h("p", {}, terms)),
      summary(reviewed, record),
      rival && versus(reviewed, review(loaded, rival)),
      h("section", "details", counts(reviewed), plotOf(reviewed)),
      h(
        "footer",
        "row",
        button(record ? "Retry" : "Play", retry, "primary"),
        button("Watch", watch),
        button("Race it", race),
        button("Download replay", save),
        button("Songs", () => app.router.go("song")),
      ),
    );
    return h("div", { className: "results", style: `--hue: ${song.hue ?? DEFAULT_HUE}turn` }, card);
  });
}

function summary({ result, judge }: Review, news?: Promise<RecordNews>): HTMLElement {
  // With nothing to hit, the judge's perfect accuracy was not earned.
  const { accuracy, rank } = judge.total > 0 ? result : { accuracy: 0, rank: "–" };
  const isFullCombo = judge.total > 0 && judge.isFullCombo;
  const figure = (name: string, value: string) =>
    h(
      "div",
      `figure ${name.toLowerCase().replace(" score", "")}`,
      h("b", {}, value),
      h("small", {}, name),
    );
  const record = h("p", { className: "record", role: "status" });
  void news?.then(({ isBest, best }) => {
    record.classList.toggle("new", isBest);
    if (best) record.textContent = isBest ? "New record" : `Your best is ${whole(best.score)}`;
  });
  return h(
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
      figure("Score", whole(result.score)),
      figure("Accuracy", judge.total > 0 ? percent(accuracy) : "–"),
      result.exScore !== undefined && figure("EX score", percent(result.exScore)),
      figure(isFullCombo ? "Full combo" : "Longest combo", whole(result.maxCombo)),
      h("div", "row", record, result.failed && h("p", "record failed", "Health ran out")),
    ),
  );
}

function versus(mine: Review, theirs: Review): HTMLElement {
  const { score, accuracy, rank } = theirs.result;
  const ahead = mine.result.score - score;
  const outcome =
    ahead === 0 ? "A draw" : `You ${ahead > 0 ? "win" : "lose"} by ${whole(Math.abs(ahead))}`;
  const rival = dotted(whole(score), percent(accuracy), rank, ...caveatsOf(theirs.judge));
  return h("p", "versus", h("strong", {}, outcome), h("span", {}, `Rival: ${rival}`));
}

function counts({ result, judge: { ruleset } }: Review): HTMLElement {
  const { grades, gradeLabels } = ruleset;
  const most = Math.max(1, ...Object.values(result.counts));
  const isShown = (grade: string, place: number) =>
    place <= grades.indexOf("miss") || result.counts[grade];
  const rows = grades.filter(isShown).map((grade) => {
    const count = result.counts[grade] ?? 0;
    const style = `--colour: ${gradeColour(grade, ruleset)}; --share: ${count / most}`;
    return h("div", { style }, h("dt", {}, gradeLabels[grade]), h("dd", {}, whole(count)));
  });
  return h("dl", "counts", rows);
}
