import { listRulesets, type RulesetInfo } from "@rhythmkit/judge-core";
import type { App } from "../app.ts";
import type { ChartEntry } from "../library/entry.ts";
import { type Choice, chartsInOrder } from "../play/setup.ts";

import { button, h, select } from "./dom.ts";
import { counted, dotted, minutes, percent, rulesetName, whole } from "./format.ts";
import { playChoice } from "./loading.ts";
import { openReplay } from "./replays.ts";

const RULESETS = listRulesets();

type Change = (choice: Choice) => void;

/** The difficulty, rules and modifiers of a choice, and the button that plays it. */
export function playOptions(app: App, choice: Choice, change: Change): HTMLElement[] {
  const { entry, field } = choice;
  const chart = entry.charts[choice.chart];
  if (!chart) return [h("p", "callout", "This song has no charts to play.")];
  const ruleset = RULESETS.find(({ name }) => name === choice.ruleset) as RulesetInfo;
  const bestOn = ({ hashes }: ChartEntry) => app.records.get(hashes[field] ?? "", ruleset.name);

  const mixesLanes = entry.charts.some(({ lanes }) => lanes !== chart.lanes);
  const charts = chartsInOrder(entry).map(([index, each]) => {
    const details = dotted(
      each.level !== undefined && `Level ${each.level}`,
      mixesLanes && `${each.lanes} lanes`,
    );
    const onchange = () => change({ ...choice, chart: index });
    return h(
      "label",
      "chip",
      h("input", {
        type: "radio",
        name: "chart",
        id: `chart-${index}`,
        checked: each === chart,
        onchange,
      }),
      h(
        "span",
        "names",
        h("strong", {}, each.name || "Unnamed"),
        details && h("small", {}, details),
      ),
      bestOn(each) && h("b", "rank", bestOn(each)?.rank),
    );
  });
  const facts = dotted(
    counted(chart.notes, "note"),
    minutes(chart.length),
    `up to ${chart.peakNps} a second`,
    chart.authors.length > 0 && `charted by ${chart.authors.join(", ")}`,
  );

  const rulesets = RULESETS.filter((each) => each.field === "grid" || chart.field === "lanes");
  const rules = select(
    rulesets.map(({ name, field }) => [name, `${rulesetName(name)} (${field})`]),
    ruleset.name,
    (name) => {
      const { field = "grid" } = RULESETS.find((each) => each.name === name) ?? {};
      change({ ...choice, field, ruleset: name });
    },
  );
  rules.id = "rules";

  const offered = ruleset.modifiers.filter(({ name }) => name !== "clicks" || chart.hasClicks);
  const active = offered.filter(({ name }) => choice.modifiers.includes(name));
  const modifiers = offered.map((modifier) => {
    const { name, label, description, multiplier, conflicts } = modifier;
    const checked = active.includes(modifier);
    const others = choice.modifiers.filter((other) => other !== name && !conflicts.includes(other));
    const onchange = () => change({ ...choice, modifiers: checked ? others : [...others, name] });
    return h(
      "label",
      { className: "chip", title: description },
      h("input", { type: "checkbox", id: `modifier-${name}`, checked, onchange }),
      label,
      multiplier !== 1 && h("small", {}, `×${multiplier}`),
    );
  });

  const best = bestOn(chart);
  const play = () => playChoice(app, { ...choice, modifiers: active.map(({ name }) => name) });
  return [
    h("fieldset", "charts", h("legend", {}, "Difficulty"), charts, h("p", {}, facts)),
    h("label", "rules", h("span", "legend", "Rules"), rules),
    h(
      "fieldset",
      { hidden: modifiers.length === 0 },
      h("legend", {}, "Modifiers"),
      modifiers,
      h(
        "p",
        { hidden: active.length === 0 },
        active.map(({ description }) => description).join(" "),
      ),
    ),
    h(
      "div",
      "row start",
      Object.assign(button("Play", play, "primary"), { autofocus: true }),
      best &&
        button(
          `Best: ${dotted(whole(best.score), percent(best.accuracy), best.rank)}`,
          () => openReplay(app, best.replay, "results"),
          "best",
        ),
    ),
  ];
}
