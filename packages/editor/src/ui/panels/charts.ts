import type { Chart } from "@rhythmkit/chart";
import { GENERATED_DIFFICULTIES } from "@rhythmkit/charting";
import {
  addChart,
  changeLayout,
  copyChart,
  generate,
  layoutOf,
  removeChart,
  replaceChart,
} from "../../model/charts.ts";
import { withField } from "../../model/shapes.ts";
import {
  button,
  checkbox,
  menuField,
  note,
  numberField,
  row,
  section,
  textField,
} from "../controls.ts";
import type { Child } from "../dom.ts";
import { hear } from "../listening.ts";
import { counted, layoutChoices } from "../words.ts";
import type { Workspace } from "../workspace.ts";

const DIFFICULTIES = [
  [undefined, "All five"] as const,
  ...GENERATED_DIFFICULTIES.map((name) => [name, name] as const),
];

/** Gives the function that draws the panel. */
export function chartsPanel(work: Workspace): () => Child {
  let difficulty: string | undefined;
  let isGenerating = false;
  let seed = 0;
  const change = (label: string, edit: (chart: Chart) => Chart) =>
    work.edit(label, (state) => replaceChart(state, edit(state.chart)));

  async function make(): Promise<void> {
    isGenerating = true;
    work.refresh();
    await work.host.attempt(async () => {
      const music = await hear(work);
      const options = { difficulties: difficulty ? [difficulty] : undefined, seed: String(++seed) };
      work.history.edit("Generate", (state) => generate(state, music, options));
      work.host.say(
        `Made ${counted(difficulty ? 1 : 5, "chart")}. The menu at the top lists them all.`,
      );
    });
    isGenerating = false;
    work.refresh();
  }

  return () => {
    const { chart, song } = work.state;
    const setLevel = (level?: number) => change("Level", (each) => withField(each, "level", level));
    const setAuthors = (text: string) => {
      const authors = text.split(",").flatMap((name) => name.trim() || []);
      change("Authors", (each) => ({ ...each, authors }));
    };
    const setOpponent = (has: boolean) =>
      change("Opponent", (each) =>
        each.field === "lanes" ? withField(each, "opponent", has ? [] : "") : each,
      );
    const disabled = isGenerating || work.playback.media.tracks.length === 0;
    return [
      section(
        "Difficulties",
        row(
          button("Add an empty one", () => work.edit("Add a chart", addChart)),
          button("Copy this one", () => work.edit("Copy the chart", copyChart)),
          button("Remove it", () => work.edit("Remove the chart", removeChart), {
            disabled: song.charts.length < 2,
          }),
        ),
        row(
          menuField<string | undefined>("From the music", DIFFICULTIES, difficulty, (chosen) => {
            difficulty = chosen;
          }),
          button(isGenerating ? "Listening…" : "Generate", make, { disabled }),
        ),
        note("Generated notes lie on the beat grid, so get the timing right first."),
      ),
      section(
        "This chart",
        row(
          textField("Name", chart.name, (name) => change("Rename", (each) => ({ ...each, name }))),
          numberField("Level", chart.level, setLevel, { min: 0, onClear: setLevel }),
          menuField("Played on", layoutChoices(layoutOf(chart)), layoutOf(chart), (layout) =>
            work.edit("Layout", (state) => changeLayout(state, layout)),
          ),
          textField("Made by", chart.authors.join(", "), setAuthors),
          chart.field === "lanes" &&
            checkbox("Has an opponent", Boolean(chart.opponent), setOpponent),
        ),
      ),
    ];
  };
}
