import type { Chart, Diagnostic, LossList } from "@rhythmkit/chart";
import { Losses } from "@rhythmkit/chart/format";
import { placeIn } from "./notes.ts";

/** A chart on another field or in other lanes, and what it cost. */
export interface ChartConversion<Result extends Chart = Chart> {
  chart: Result;
  losses: Diagnostic[];
}

/** The `ChartConversion` of `toGrid` and `toLanes`, with graded losses. */
export interface ConvertedChart<Result extends Chart = Chart> extends ChartConversion<Result> {
  losses: LossList;
}

const MESSAGES = {
  "moved-to-grid": "Notes were moved from lanes onto the grid",
  "moved-to-lanes": "Notes were moved from the grid into lanes",
  "lanes-changed": "Notes were spread over a different number of lanes",
  "chords-merged": "Notes that arrive together became one note, since there is one cursor",
  "stacked-notes-merged": "Notes on top of each other became one note",
  "notes-dropped": "Notes were dropped where every lane was taken",
  "holds-shortened": "Holds were shortened to end before the next note",
  "holds-to-taps": "Holds with no room before the next note became plain notes",
  "rolls-to-holds": "Rolls became holds",
  "lifts-to-taps": "Lifts became plain notes",
  "mines-dropped": "Mines were dropped",
  "fakes-dropped": "Fake notes were dropped",
  "flicks-dropped": "Flicks became plain notes",
  "slides-dropped": "Slides became holds",
  "opponent-dropped": "The grid has no place for the opponent's notes",
  "sizes-dropped": "Lanes have no place for note sizes",
  "clicks-dropped": "Click notes became plain notes",
  "textures-dropped": "Lanes have no place for note textures",
  "note-details-dropped": "Details of notes that only the source format knows were dropped",
};

/** The losses of one chart's conversion, each placed at the first note that it touched. */
export class Changes {
  readonly #chart: Chart;
  readonly #found = new Map<keyof typeof MESSAGES, { time?: number; count: number }>();

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  add(code: keyof typeof MESSAGES, time?: number, count = 1): void {
    const known = this.#found.get(code);
    if (known) known.count += count;
    else if (count > 0) this.#found.set(code, { time, count });
  }

  list(): LossList {
    const losses = new Losses();
    for (const [code, { time, count }] of this.#found) {
      losses.add(code, MESSAGES[code], placeIn(this.#chart, time), count);
    }
    return losses.list();
  }
}

/** Time to let go of a hold and get to the next note. */
const RELEASE = 0.075;
/** A hold cut shorter than this would feel like a plain note. */
const SHORTEST_HOLD = 0.12;

/** How long a hold may last with another note due at `next`: 0 when there is no room for one. */
export function fitHold(time: number, duration: number, next: number): number {
  const room = next - RELEASE - time;
  if (duration <= room) return duration;
  return room >= SHORTEST_HOLD ? room : 0;
}
