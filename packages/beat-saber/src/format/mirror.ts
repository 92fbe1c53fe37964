import { ChartError } from "@rhythmkit/chart";
import type { JsonObject } from "@rhythmkit/chart/format";
import { beatmapVersion, V2_EVENT } from "../beatmap.ts";
import { customDataOf } from "../values.ts";
import type { Changes } from "./changes.ts";

const LINES = 4;
/** Up, down, left, right, the four diagonals and any, each as its mirror image. */
const DIRECTIONS = [0, 1, 3, 2, 5, 4, 7, 6, 8];
/** Version 2 has eight steps of rotation, from 60° left to 60° right. */
const LAST_ROTATION = 7;
const PLACING_KEY = /^_?(coordinates|position|animation|track|\w*rotation|cutDirection|flip)$/i;

const refuse = () =>
  new ChartError(
    "invalid-value",
    "Objects that a mod places or turns cannot be mirrored with the rest",
  );

/** Mapping Extensions packs its own values into numbers of 1000 and more. */
function plain(value: number): number {
  if (Math.abs(value) >= 1000) throw refuse();
  return value;
}

const line = (value: number) => LINES - 1 - plain(value);
const direction = (value: number) => DIRECTIONS[plain(value)] ?? value;
/** Red and blue change hands. Other types, such as bombs, stay. */
const colour = (value: number) => (value === 0 || value === 1 ? 1 - value : value);
const negated = (value: number) => -value;
/** Clockwise and anticlockwise, for an arc's middle. */
const curve = (value: number) => [0, 2, 1][value] ?? value;

type Rules = Record<string, (value: number, get: (key: string) => number) => number>;

const wall =
  (widthKey: string): Rules[string] =>
  (value, get) =>
    LINES - plain(value) - plain(get(widthKey));
const NOTE: Rules = { x: line, c: colour, d: direction, a: negated };
const ROTATED: Rules = { r: negated };
const JOINED: Rules = { hr: negated, tr: negated };
const CHAIN: Rules = { x: line, tx: line, c: colour, d: direction };

const RULES: Record<2 | 3 | 4, Record<string, Rules>> = {
  2: {
    _notes: { _lineIndex: line, _type: colour, _cutDirection: direction },
    _obstacles: { _lineIndex: wall("_width") },
    _sliders: {
      _headLineIndex: line,
      _tailLineIndex: line,
      _colorType: colour,
      _headCutDirection: direction,
      _tailCutDirection: direction,
      _sliderMidAnchorMode: curve,
    },
  },
  3: {
    colorNotes: NOTE,
    bombNotes: { x: line },
    obstacles: { x: wall("w") },
    sliders: { ...CHAIN, tc: direction, m: curve },
    burstSliders: CHAIN,
    rotationEvents: ROTATED,
  },
  4: {
    colorNotesData: NOTE,
    bombNotesData: { x: line },
    obstaclesData: { x: wall("w") },
    arcsData: { a: curve },
    chainsData: { tx: line },
    colorNotes: ROTATED,
    bombNotes: ROTATED,
    obstacles: ROTATED,
    spawnRotationsData: ROTATED,
    arcs: JOINED,
    chains: JOINED,
  },
};

const isPlacedByMod = (entry: JsonObject) =>
  Object.keys(customDataOf(entry)).some((key) => PLACING_KEY.test(key));

/**
 * Swaps left and right, and with them the colours, as the game's left-handed option does.
 * @throws ChartError for a map whose objects a mod places.
 */
export function mirrorObjects(changes: Changes): void {
  const version = beatmapVersion(changes.file);
  const fakes = Object.entries(customDataOf(changes.file)).filter(([key]) =>
    key.startsWith("fake"),
  );
  if (fakes.some(([, list]) => Array.isArray(list) && list.length > 0)) throw refuse();
  for (const [list, rules] of Object.entries(RULES[version])) {
    changes.inList([list], (get, entry) => {
      if (isPlacedByMod(entry)) throw refuse();
      return Object.fromEntries(
        Object.entries(rules).map(([key, rule]) => [key, rule(get(key), get)]),
      );
    });
  }
  changes.inList(["_events"], (get) => ({
    _value: V2_EVENT.rotations.includes(get("_type"))
      ? LAST_ROTATION - plain(get("_value"))
      : get("_value"),
  }));
}
