import { clamp } from "@rhythmkit/chart/format";
import type { Player, Rival } from "@rhythmkit/player";
import { caveatsOf, modifiersOf } from "../play/labels.ts";
import { button, h, setText } from "./dom.ts";
import { dotted, percent, whole } from "./format.ts";

const SMALLEST_COMBO = 2;

function figure(name: string, className = name.toLowerCase()) {
  const [value, label] = [h("b"), h("small", {}, name)];
  return { value, label, element: h("div", `figure ${className}`, value, label) };
}

/** A button that does not keep the focus, or the next Space that is meant for a note would press it. */
function control(label: string, act: () => void, className: string): HTMLButtonElement {
  const onPress = () => {
    element.blur();
    act();
  };
  const element = button(label, onPress, className);
  return element;
}

/** The figures around the field, as HTML. They follow the player by themselves. */
export function createHud(player: Player, label: string, canPause: boolean): HTMLElement {
  const { song, chart } = player;
  const [score, accuracy, combo] = [figure("Score"), figure("Accuracy"), figure("Combo")];
  const [exScore, rival] = [figure("EX", "ex-score"), figure("Rival")];
  const [lead, caveat] = [h("small", "lead"), h("small", "caveat")];
  rival.element.append(lead);
  exScore.element.hidden = !player.judge.ruleset.hasExScore;
  const progress = h("div", "progress");
  const failed = h("small", "failed", "Health ran out");
  const hint = h("p", { className: "hint", ariaLive: "polite" });
  const count = h("div", "count");
  const skip = control("", () => player.skip(), "skip");
  const pause = Object.assign(
    control("", () => player.pause(), "pause"),
    { ariaLabel: "Pause" },
  );
  const terms = dotted(chart.name, ...modifiersOf(player.judge), label);

  function showRival(best: Rival): void {
    const ahead = player.judge.score - best.judge.score;
    const caveats = caveatsOf(best.judge).join(", ");
    setText(rival.value, whole(best.judge.score));
    setText(rival.label, best.name || "Rival");
    setText(lead, ahead === 0 ? "Level" : `You ${ahead > 0 ? "+" : "−"}${whole(Math.abs(ahead))}`);
    setText(caveat, caveats && `${best.name || "Rival"}: ${caveats}`);
  }

  function update(): void {
    const { judge, skippable } = player;
    setText(score.value, whole(judge.score));
    setText(accuracy.value, percent(judge.accuracy));
    setText(exScore.value, percent(judge.exScore ?? 0));
    setText(combo.value, String(judge.combo));
    combo.element.classList.toggle("broken", judge.combo < SMALLEST_COMBO);
    setText(count, String(player.count || ""));
    setText(hint, player.hint);
    setText(skip, skippable ? `Skip ${skippable}` : "");
    progress.style.scale = `${clamp(player.time / player.endTime, 0, 1)} 1`;
    failed.hidden = !judge.failed;
    skip.hidden = !skippable;

    const [best] = player.rivals.toSorted((a, b) => b.judge.score - a.judge.score);
    rival.element.hidden = !best;
    if (best) showRival(best);
  }
  update();
  player.on("frame", update);

  const names = h("span", "names", h("strong", {}, song.title), h("small", {}, terms));
  return h(
    "div",
    "hud",
    progress,
    h("header", {}, canPause && pause, names),
    h("div", "notes", failed, caveat),
    h(
      "div",
      "board",
      h("div", "figures left", combo.element, accuracy.element, exScore.element),
      h("div", "figures right", score.element, rival.element),
    ),
    count,
    h("div", "prompts", skip, hint),
  );
}
