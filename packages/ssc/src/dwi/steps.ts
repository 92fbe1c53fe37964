import type { Cells } from "../writing/rows.ts";

/** The panels that each character presses: left, down, up, right, and solo's up-left and up-right. */
const PANELS: Record<string, string> = {
  1: "LD",
  2: "D",
  3: "DR",
  4: "L",
  6: "R",
  7: "LU",
  8: "U",
  9: "UR",
  A: "DU",
  B: "LR",
  C: "l",
  D: "r",
  E: "lL",
  F: "lD",
  G: "lU",
  H: "lR",
  I: "rL",
  J: "rD",
  K: "rU",
  L: "rR",
  M: "lr",
};

const USUAL_TICKS = 24;
/** The ticks that a step lasts after each bracket. */
const STEP_TICKS: Record<string, number> = {
  "(": 12,
  "[": 8,
  "{": 3,
  "`": 1,
  ")": USUAL_TICKS,
  "]": USUAL_TICKS,
  "}": USUAL_TICKS,
  "'": USUAL_TICKS,
  ">": USUAL_TICKS,
};

/** One pad of a chart: its panels in the order of their lanes, and the first of those lanes. */
export interface Pad {
  panels: string;
  firstLane: number;
}

/** Adds one pad's steps to a chart's cells. `countNote` hears of each note or tail before it is made. */
export function readSteps(text: string, pad: Pad, cells: Cells, countNote: () => void): void {
  const held = new Set<number>();
  const press = (character: string, tick: number, cell: "1" | "2") => {
    for (const panel of PANELS[character] ?? "") {
      if (!pad.panels.includes(panel)) continue;
      const lane = pad.firstLane + pad.panels.indexOf(panel);
      const row = cells.get(tick) ?? new Array<string>(pad.firstLane + pad.panels.length);
      cells.set(tick, row);
      // A lane's next note after a head is its tail, even if it is a head itself.
      if (row[lane] === "3" || row[lane] === "2") continue;
      if (!row[lane]) countNote();
      row[lane] = held.delete(lane) ? "3" : cell;
      if (row[lane] === "2") held.add(lane);
    }
  };

  const isChord = chordFinder(text);
  let tick = 0;
  let stepTicks = USUAL_TICKS;
  let isInChord = false;
  let startsHold = false;
  /** The tick of the step that was read last, which a `!` adds to. */
  let lastTick = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character <= " ") continue;
    if (startsHold) {
      press(character, lastTick, "2");
      startsHold = false;
    } else if (character === "!") {
      startsHold = true;
    } else if (isInChord && character === ">") {
      isInChord = false;
      tick += stepTicks;
    } else if (!isInChord && character === "<") {
      isInChord = isChord(at);
      if (!isInChord) stepTicks = 1;
    } else if (!isInChord && STEP_TICKS[character]) {
      stepTicks = STEP_TICKS[character];
    } else {
      press(character, tick, "1");
      lastTick = tick;
      if (!isInChord) tick += stepTicks;
    }
  }
}

/** `<…>` is a chord unless it holds a `0`, which makes it the old spelling of one-tick steps. */
function chordFinder(text: string): (from: number) => boolean {
  const end = /[0>]/g;
  let next = -1;
  return (from) => {
    if (next < from) {
      end.lastIndex = from;
      next = end.exec(text)?.index ?? text.length;
    }
    return text[next] !== "0";
  };
}
