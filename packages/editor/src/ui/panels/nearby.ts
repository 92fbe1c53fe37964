import { lastIndexAtMost } from "@rhythmkit/chart";
import { button, note } from "../controls.ts";
import { type Child, h } from "../dom.ts";
import { clockTime } from "../words.ts";
import type { Workspace } from "../workspace.ts";

/** A song may have thousands of events, and a panel shows those around the playhead. */
const MOST_SHOWN = 6;

export interface Card {
  time: number;
  name: string;
  fields(): Child;
  remove?(): void;
}

/** The items of a sorted list that can be among those shown. */
export function around<Item>(items: readonly Item[], at: number, key: (item: Item) => number) {
  const index = lastIndexAtMost(items, at, key);
  return items.slice(Math.max(0, index - MOST_SHOWN), index + MOST_SHOWN + 1);
}

/** The cards nearest to the playhead, in order of time. Each one's time is a link. */
export function nearbyCards({ playback }: Workspace, cards: Card[], total: number): Child {
  const distance = ({ time }: Card) => Math.abs(time - playback.time);
  const nearest = cards.toSorted((a, b) => distance(a) - distance(b)).slice(0, MOST_SHOWN);
  const shown = cards.filter((card) => nearest.includes(card)).sort((a, b) => a.time - b.time);
  const view = ({ time, name, fields, remove }: Card) =>
    h(
      "div",
      { className: "card", role: "group", ariaLabel: name },
      h(
        "header",
        {},
        h("strong", {}, name),
        button(clockTime(time), () => playback.seek(time), { className: "link" }),
        remove && button("×", remove, { className: "quiet", ariaLabel: `Remove ${name}` }),
      ),
      h("div", "row", fields()),
    );
  const summary = `The ${shown.length} nearest to the playhead, of ${total}.`;
  return [h("div", "cards", shown.map(view)), total > shown.length && note(summary)];
}
