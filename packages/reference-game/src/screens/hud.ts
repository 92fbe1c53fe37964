import { lastIndexAtMost } from "@rhythmkit/chart";
import type { Session } from "../play/session.ts";
import type { Stage } from "../play/setup.ts";
import { clamp } from "../render/paint.ts";
import { button, h, setText } from "./dom.ts";
import { dotted, percent, whole } from "./format.ts";

const HINT_SECONDS = 5;
const SMALLEST_COMBO = 2;

/** The figures around the field, as HTML. `update` is for every frame. */
export function createHud(
  { song, chart }: Stage,
  session: Session,
  label: string,
  pause: () => void,
) {
  const { judge } = session.player;
  const figure = (name: string) => {
    const value = h("b");
    return {
      value,
      element: h("div", `figure ${name.toLowerCase()}`, value, h("small", {}, name)),
    };
  };
  const [score, accuracy] = [figure("Score"), figure("Accuracy")];
  const [combo, rival] = [figure("Combo"), figure("Rival")];
  const lead = h("small", "lead");
  rival.element.append(lead);
  const progress = h("div", "progress");
  const health = h("div", { className: "health", hidden: !judge.ruleset.canFail }, h("div"));
  const hint = h("p", { className: "hint", ariaLive: "polite" });
  const count = h("div", "count");
  const skip = button("Skip intro", () => session.skipIntro(), "skip");

  const element = h(
    "div",
    "hud",
    progress,
    h(
      "header",
      {},
      Object.assign(button("", pause, "pause"), { ariaLabel: "Pause" }),
      h("span", "names", h("strong", {}, song.title), h("small", {}, dotted(chart.name, label))),
    ),
    h("div", "figures left", combo.element, accuracy.element),
    h("div", "figures right", score.element, session.rival && rival.element),
    health,
    hint,
    count,
    skip,
  );

  function update(timeStamp: number): void {
    const { time } = session;
    setText(score.value, whole(judge.score));
    setText(accuracy.value, percent(judge.accuracy));
    setText(combo.value, String(judge.combo));
    combo.element.classList.toggle("broken", judge.combo < SMALLEST_COMBO);
    setText(count, String(session.transport.countAt(timeStamp) || ""));
    progress.style.scale = `${clamp(time / judge.endTime) || 0} 1`;
    health.style.setProperty("--health", String(judge.health));
    health.classList.toggle("failed", judge.failed);
    skip.hidden = !session.canSkip;

    const latest = song.hints[lastIndexAtMost(song.hints, time, (each) => each.time)];
    setText(hint, latest && time < latest.time + HINT_SECONDS ? latest.text : "");
    if (session.rival) {
      const ahead = judge.score - session.rival.judge.score;
      setText(rival.value, whole(session.rival.judge.score));
      setText(
        lead,
        ahead === 0 ? "Level" : `You ${ahead > 0 ? "+" : "−"}${whole(Math.abs(ahead))}`,
      );
    }
  }
  return { element, update };
}
