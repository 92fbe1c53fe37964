import type { RulesetInfo } from "@rhythmkit/judge-core";
import type { App } from "../app.ts";
import type { ChartEntry } from "../library/entry.ts";
import { type Choice, chartsInOrder, RULESETS, rulesetOf } from "../play/choice.ts";
import type { PersonalBest, Terms } from "../storage/personal-best.ts";
import { button, h, select } from "./dom.ts";
import { counted, dotted, minutes, percent, whole } from "./format.ts";
import { openReplay } from "./replays.ts";

type Change = (choice: Choice) => void;

const RATES = [0.5, 0.6, 0.7, 0.75, 0.8, 0.9, 1, 1.1, 1.2, 1.25, 1.3, 1.4, 1.5, 1.6, 1.75, 2];

const ratesOf = ({ rates }: RulesetInfo) =>
  RATES.filter((rate) => rate >= rates.min && rate <= rates.max);

/** The difficulty, rules and modifiers of a choice, and the button that plays it. */
export function playOptions(app: App, choice: Choice, change: Change): HTMLElement[] {
  const chart = choice.entry.charts[choice.chart];
  if (!chart || chart.lights) return [h("p", "callout", "This song has no charts to play.")];
  if (chartsInOrder(choice.entry).every(([, { notes }]) => notes === 0)) {
    return [h("p", "callout", "This song has no notes to play.")];
  }
  const ruleset = rulesetOf(choice.ruleset);
  const rate = ratesOf(ruleset).find((each) => each === choice.rate) ?? 1;
  const termsOf = ({ hashes }: ChartEntry): Terms => {
    const { name, revision } = ruleset;
    return { playHash: hashes[choice.field] ?? "", ruleset: name, revision, rate };
  };
  const offered = ruleset.modifiers.filter(({ name }) => name !== "clicks" || chart.hasClicks);
  const active = offered.filter(({ name }) => choice.modifiers.includes(name));

  const facts = dotted(
    `${whole(chart.bpm * rate)} BPM`,
    Boolean(chart.rating) && rate === 1 && `rated ${chart.rating?.toFixed(1)}`,
    counted(chart.notes, "note"),
    minutes(chart.length / rate),
    `up to ${whole(chart.peakNps * rate)} a second`,
    chart.authors.length > 0 && `charted by ${chart.authors.join(", ")}`,
  );
  const charts = chartChips(choice, change, (each) => app.records.get(termsOf(each))?.rank);
  const rules = { ruleset: ruleset.name, modifiers: active.map(({ name }) => name), rate };
  const play = () =>
    app.router.go("loading", choice, (loaded) => app.router.go("play", loaded, { rules }));
  const room = app.versus?.room;
  const start = room?.canPick
    ? button("Pick for the match", () => room.pick(choice, rules), "primary")
    : button("Play", play, "primary");
  const record = (label: string, className: string, best?: PersonalBest) =>
    best &&
    button(
      `${label}: ${dotted(whole(best.score), percent(best.accuracy), best.rank)}`,
      () => openReplay(app, best.replay, "results"),
      className,
    );

  return [
    h("fieldset", "charts", h("legend", {}, "Difficulty"), charts, h("p", {}, facts)),
    h("div", "row terms", rulesMenu(choice, chart, change), rateMenu(choice, rate, change)),
    h(
      "fieldset",
      { hidden: offered.length === 0 },
      h("legend", {}, "Modifiers"),
      offered.map((modifier) => modifierChip(choice, modifier, change)),
      h("p", { hidden: active.length === 0 }, active.map((each) => each.description).join(" ")),
    ),
    h(
      "div",
      "row start",
      Object.assign(start, { autofocus: true, disabled: !chart.notes }),
      record("Best", "best", app.records.get(termsOf(chart))),
      record("Under earlier rules", "earlier", app.records.earlier(termsOf(chart))),
    ),
  ];
}

function chartChips(
  choice: Choice,
  change: Change,
  rankOn: (chart: ChartEntry) => string | undefined,
): HTMLElement[] {
  const charts = chartsInOrder(choice.entry);
  const mixesLanes = new Set(charts.map(([, { lanes }]) => lanes)).size > 1;
  return charts.map(([index, chart]) => {
    const { name, level, lanes, notes, field } = chart;
    const details = dotted(
      notes === 0 ? "No notes" : level !== undefined && `Level ${level}`,
      mixesLanes && (lanes ? counted(lanes, "lane") : "grid"),
    );
    // A grid chart cannot keep the lane rules of the chart before it.
    const rules =
      field === "grid" && choice.field !== field ? { field, ruleset: chart.ruleset } : {};
    const rank = rankOn(chart);
    return h(
      "label",
      "chip",
      h("input", {
        type: "radio",
        name: "chart",
        id: `chart-${index}`,
        checked: index === choice.chart,
        disabled: notes === 0,
        onchange: () => change({ ...choice, ...rules, chart: index }),
      }),
      h("span", "names", h("strong", {}, name || "Unnamed"), details && h("small", {}, details)),
      rank && h("b", "rank", rank),
    );
  });
}

function rulesMenu(choice: Choice, chart: ChartEntry, change: Change): HTMLElement {
  const rulesets = RULESETS.filter(({ field }) => field === "grid" || chart.field === "lanes");
  const menu = select(
    rulesets.map(({ name, label, field }) => [name, `${label} (${field})`]),
    choice.ruleset,
    (name) => change({ ...choice, field: rulesetOf(name).field, ruleset: name }),
  );
  menu.id = "rules";
  return h("label", "rules", h("span", "legend", "Rules"), menu);
}

function rateMenu(choice: Choice, rate: number, change: Change): HTMLElement | undefined {
  const rates = ratesOf(rulesetOf(choice.ruleset));
  if (rates.length < 2) return undefined;
  const menu = select(
    rates.map((each) => [`${each}`, `${each}×`]),
    `${rate}`,
    (chosen) => change({ ...choice, rate: Number(chosen) }),
  );
  menu.id = "rate";
  return h("label", "rules", h("span", "legend", "Rate"), menu);
}

function modifierChip(choice: Choice, modifier: RulesetInfo["modifiers"][number], change: Change) {
  const { name, label, description, multiplier, conflicts } = modifier;
  const checked = choice.modifiers.includes(name);
  const others = choice.modifiers.filter((other) => other !== name && !conflicts.includes(other));
  const onchange = () => change({ ...choice, modifiers: checked ? others : [...others, name] });
  return h(
    "label",
    { className: "chip", title: description },
    h("input", { type: "checkbox", id: `modifier-${name}`, checked, onchange }),
    label,
    multiplier !== 1 && h("small", {}, `×${multiplier}`),
  );
}
