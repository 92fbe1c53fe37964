/** How a play looks, as plain data. Colours are CSS colours, and no list may be empty. */
export interface Skin {
  /** The canvas's CSS background, in which `var(--hue)` is the song's hue. */
  sky: string;
  /** A CSS font family. */
  font: string;
  /** The field's floor, and the edge around text. */
  dark: string;
  /** Text, the frame, the cursor and the edges of notes. */
  light: string;
  /** Missed notes, and the grades of holds and mines. */
  dim: string;
  /** For hits, from the best grade down. The worst grade takes the last. */
  grades: string[];
  miss: string;
  /** One for each rival, in the order of joining. */
  rivals: string[];
  /** Plain cubes take these in turn, which shows their order when they overlap. */
  cubes: string[];
  /** Arrows take these by lane, when notes scroll by time. */
  lanes: string[];
  /** Notes on whole beats, halves, thirds, quarters and the rest, when they scroll by the beat. */
  beats: string[];
  tap: string;
  hold: string;
  click: string;
  roll: string;
  flick: string;
  mine: string;
  /** SVG paths, 100 wide around the origin. Those with a direction point right. */
  shapes: { arrow: string; disc: string; flick: string; mine: string };
}

const CYAN = "#5ee7ff";
const VIOLET = "#b79bff";
const MINT = "#6ff2b0";
const GOLD = "#ffd75e";
const EMBER = "#ff9142";
const RED = "#ff5c7a";

/** The look that a `skin` option changes. */
export const DEFAULT_SKIN: Skin = {
  sky: `radial-gradient(120% 90% at 60% 0%, hsl(var(--hue) 62% 24%), transparent 75%),
    radial-gradient(90% 60% at 10% 110%, hsl(calc(var(--hue) - 0.1turn) 55% 16%), transparent 75%),
    #0b0b16`,
  font: "system-ui, sans-serif",
  dark: "#0b0b16",
  light: "#ffffff",
  dim: "#77778f",
  grades: [CYAN, MINT, GOLD, VIOLET, EMBER],
  miss: RED,
  rivals: [GOLD, "#ff8ad8", "#a4f25e", EMBER, "#7da2ff", RED, MINT],
  cubes: [CYAN, VIOLET],
  lanes: [VIOLET, CYAN, MINT, RED],
  beats: [RED, CYAN, VIOLET, GOLD, MINT],
  tap: CYAN,
  hold: MINT,
  click: EMBER,
  roll: EMBER,
  flick: GOLD,
  mine: RED,
  shapes: {
    arrow: "M46 0 2-44-10-32 8-14H-44V14H8L-10 32 2 44Z",
    disc: "M40 0A40 40 0 1 0-40 0 40 40 0 1 0 40 0Z",
    flick: "M-10-20 12 0-10 20",
    mine: "M42 0 22 9 30 30 9 22 0 42-9 22-30 30-22 9-42 0-22-9-30-30-9-22 0-42 9-22 30-30 22-9Z",
  },
};

/** A list's colour at this place, starting again when they run out. */
export const inTurn = (colours: string[], place: number) =>
  colours[place % colours.length] as string;
