import { READ_FORMATS } from "@rhythmkit/convert";
import { between } from "../../model/notes.ts";
import type { Problem } from "../../model/review.ts";
import { button, menuField, note } from "../controls.ts";
import { type Child, h } from "../dom.ts";
import { clockTime } from "../words.ts";
import type { Workspace } from "../workspace.ts";

export function problemsPanel(work: Workspace): Child {
  const { problems = [] } = work.review ?? {};
  const formats = READ_FORMATS.filter(({ fields }) => fields.includes(work.state.chart.field));
  const choices = formats.map((format) => [format, format.label] as const);
  const chosen = formats.find((format) => format === work.format);
  return [
    menuField("Check for", [[undefined, "Any game"], ...choices], chosen, (format) =>
      work.set({ format }),
    ),
    problems.length === 0 && note("This chart has no problems."),
    h(
      "ul",
      "list",
      problems.map((problem) => {
        const { message, time, where, count = 1 } = problem;
        const place = time === undefined ? (where ?? "") : clockTime(time);
        const detail = count > 1 ? `${count} times${place && `, first at ${place}`}` : place;
        const text = [h("span", {}, message), h("small", {}, detail)];
        return h(
          "li",
          {},
          button(text, () => goTo(work, problem)),
        );
      }),
    ),
  ];
}

function goTo(work: Workspace, { code, time }: Problem): void {
  if (time !== undefined) {
    work.playback.pause();
    work.playback.seek(time);
    work.history.select(between(work.state.chart.notes, time, time));
  }
  if (code.includes("event")) work.set({ tab: "Story" });
  else if (time === undefined) work.set({ tab: code === "missing-file" ? "Song" : "Charts" });
}
