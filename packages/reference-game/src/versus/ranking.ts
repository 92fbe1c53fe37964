import type { Judge } from "@rhythmkit/judge-core";
import { h, setText } from "../screens/dom.ts";
import { dotted, whole } from "../screens/format.ts";

/** Someone in the live ranking. The player is the one without a colour. */
export interface Entrant {
  name: string;
  colour?: string;
  judge(): Judge;
  /** Such as "left". */
  note?(): string | false;
}

/** A list that `update` keeps in order of score, touching the page only where it has changed. */
export function createRanking(entrants: Entrant[]) {
  const rows = entrants.map((entrant) => {
    const [place, note, score] = [h("span", "place"), h("small"), h("b")];
    const { colour, name } = entrant;
    const look = colour ? { style: `color: ${colour}` } : { className: "you" };
    const element = h("li", look, place, h("bdi", {}, name), note, score);
    return { entrant, element, place, note, score };
  });
  const element = h("ol", { className: "ranking", ariaLabel: "Ranking" });

  function update(): void {
    const scored = rows.map((row) => ({ ...row, points: row.entrant.judge().score }));
    scored.sort((a, b) => b.points - a.points);
    for (const [index, row] of scored.entries()) {
      const { options, ruleset } = row.entrant.judge();
      setText(row.place, String(1 + scored.findIndex(({ points }) => points === row.points)));
      setText(
        row.note,
        dotted(options.touch && ruleset.usesTouch && "touch", row.entrant.note?.()),
      );
      setText(row.score, whole(row.points));
      const there = element.children[index] ?? null;
      if (there !== row.element) element.insertBefore(row.element, there);
    }
  }
  update();
  return { element, update };
}
