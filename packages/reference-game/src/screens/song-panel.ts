import { listRulesets, type RulesetInfo } from "@rhythmkit/judge-core";
import type { App } from "../app.ts";
import type { ChartEntry, Entry } from "../library/entry.ts";
import type { Choice } from "../play/setup.ts";

import { cover } from "./cover.ts";
import { button, h, pickFiles, select } from "./dom.ts";
import { showExport } from "./export.ts";
import { counted, diagnosticList, dotted, minutes, percent, rulesetName, whole } from "./format.ts";
import { playChoice } from "./loading.ts";
import { openReplay } from "./replays.ts";
import { showDialog } from "./shell.ts";

const RULESETS = listRulesets();

type Change = (choice: Choice) => void;

/** One song: its charts, rules, record and tools. `refresh` redraws the menu around it. */
export function songPanel(app: App, first: Choice, refresh: (entry?: Entry) => void): HTMLElement {
  const { entry } = first;
  const options = h("div", "options");
  const change: Change = (choice) => {
    const focused = options.contains(document.activeElement) && document.activeElement?.id;
    app.choice = choice;
    options.replaceChildren(...optionsOf(app, choice, change));
    if (focused) document.getElementById(focused)?.focus();
  };
  change(first);

  const pickAudio = () =>
    pickFiles({ accept: "audio/*,.ogg" }, async ([file]) => {
      if (file) refresh(await attachAudio(app, entry, file));
    });
  const pickReplay = (use: "race" | "results") => () =>
    pickFiles({}, ([file]) => file && openReplay(app, file, use));
  return h(
    "div",
    "song",
    h(
      "header",
      {},
      cover(entry),
      h(
        "div",
        {},
        h("h2", {}, entry.title),
        h("p", {}, dotted(entry.subtitle, entry.artist, `${whole(entry.bpm)} BPM`)),
      ),
    ),
    !entry.hasAudio &&
      h(
        "p",
        "callout",
        "No audio came with this song, so it plays to a metronome.",
        button("Attach audio", pickAudio),
      ),
    options,
    h(
      "footer",
      "row",
      button("Race a replay", pickReplay("race"), "quiet"),
      button("Open a replay", pickReplay("results"), "quiet"),
      button("Export", () => showExport(app, entry), "quiet"),
      entry.warnings.length > 0 &&
        button(
          counted(entry.warnings.length, "warning"),
          () => showDialog("Warnings from the import", diagnosticList(entry.warnings)),
          "quiet",
        ),
      entry.format !== undefined &&
        button("Delete", () => confirmDelete(app, entry, refresh), "quiet"),
    ),
  );
}

function optionsOf(app: App, choice: Choice, change: Change): HTMLElement[] {
  const { entry, field } = choice;
  const chart = entry.charts[choice.chart];
  if (!chart) return [h("p", "callout", "This song has no charts to play.")];
  const ruleset = RULESETS.find(({ name }) => name === choice.ruleset) as RulesetInfo;
  const bestOn = ({ hashes }: ChartEntry) => app.records.get(hashes[field] ?? "", ruleset.name);

  const charts = entry.charts.map((each, index) => {
    const mixesLanes = entry.charts.some(({ lanes }) => lanes !== each.lanes);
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

function confirmDelete(app: App, entry: Entry, refresh: () => void): void {
  const remove = async () => {
    await app.library.remove(entry);
    dialog.close();
    refresh();
  };
  const dialog = showDialog(
    "Delete this song?",
    h("p", {}, `“${entry.title}” leaves the library. Its records and your own files stay.`),
    h(
      "div",
      "row",
      button("Delete", remove, "danger"),
      button("Keep", () => dialog.close()),
    ),
  );
}

export const isAudio = ({ name }: File) => /\.(ogg|oga|opus|mp3|wav|flac|m4a)$/i.test(name);

export async function attachAudio(app: App, entry: Entry, file: File): Promise<Entry> {
  await app.mixer.context.decodeAudioData(await file.arrayBuffer()).catch(() => {
    throw new Error(
      `This browser cannot play "${file.name}" as audio. Try an Ogg, MP3 or WAV file.`,
    );
  });
  return app.library.attachAudio(entry, file.name, new Uint8Array(await file.arrayBuffer()));
}
