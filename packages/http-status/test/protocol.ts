import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";

// The protocol as its document gives it, written out apart from the package's own types and tables.
const is = (type) => (value) => typeof value === type;
const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
const orNull = (check) => (value) => value === null || check(value);
const within = (check, low, high) => (value) => check(value) && value >= low && value <= high;
const triple = (check) => (value) =>
  Array.isArray(value) && value.length === 3 && value.every(check);
const each = (names, check) => Object.fromEntries(names.split(" ").map((name) => [name, check]));

const [text, flag, number, integer] = [
  is("string"),
  is("boolean"),
  Number.isFinite,
  Number.isInteger,
];
const count = within(integer, 0, Infinity);
const share = within(number, 0, 1);
const rank = oneOf("SSS", "SS", "S", "A", "B", "C", "D", "E");
const rgb = triple(within(integer, 0, 255));

const STATUS = {
  game: {
    ...each("pluginVersion gameVersion", text),
    scene: oneOf("Menu", "Song"),
    mode: oneOf(null, "SoloStandard"),
  },
  beatmap: {
    ...each("songName songSubName songAuthorName levelAuthorName levelId difficulty", text),
    ...each("characteristic environmentName", text),
    ...each("songBPM noteJumpSpeed noteJumpStartBeatOffset", number),
    ...each("songTimeOffset start length notesCount bombsCount obstaclesCount maxScore", count),
    songCover: (value) => /^iVBORw0KGgo[\w+/]*=*$/.test(value),
    songHash: oneOf(null),
    paused: orNull(count),
    difficultyEnum: oneOf("Easy", "Normal", "Hard", "Expert", "ExpertPlus"),
    maxRank: rank,
    color: {
      ...each("saberA saberB environment0 environment1 obstacle", rgb),
      ...each("environment0Boost environment1Boost", orNull(rgb)),
    },
  },
  performance: {
    ...each("score currentMaxScore passedNotes hitNotes missedNotes lastNoteScore", count),
    ...each("passedBombs hitBombs combo maxCombo currentSongTime", count),
    ...each("multiplierProgress relativeScore energy", share),
    rawScore: integer,
    rank,
    multiplier: oneOf(0, 1, 2, 4, 8),
    batteryEnergy: orNull(count),
    softFailed: flag,
  },
  mod: {
    ...each("instaFail noFail batteryEnergy disappearingArrows noBombs noArrows ghostNotes", flag),
    ...each("failOnSaberClash strictAngles fastNotes smallNotes proMode zenMode", flag),
    ...each("multiplier songSpeedMultiplier", number),
    obstacles: oneOf("All"),
    batteryLives: orNull(count),
    songSpeed: oneOf("Normal", "Slower", "Faster", "SuperFast"),
  },
  playerSettings: {
    ...each("staticLights leftHanded reduceDebris noHUD advancedHUD autoRestart", flag),
    ...each("sfxVolume saberTrailIntensity", share),
    hideNoteSpawningEffect: flag,
    playerHeight: number,
    environmentEffects: oneOf("AllEffects", "StrobeFilter", "NoEffects"),
  },
};

const noteCut = {
  noteID: count,
  noteType: oneOf("NoteA", "NoteB", "Bomb"),
  noteCutDirection: oneOf("Up", "Down", "Left", "Right", "Any", "None"),
  noteLine: within(integer, 0, 3),
  noteLayer: within(integer, 0, 2),
  ...each("speedOK wasCutTooSoon", flag),
  ...each("directionOK saberTypeOK", orNull(flag)),
  initialScore: orNull(within(integer, 0, 85)),
  finalScore: orNull(within(integer, 0, 115)),
  cutDistanceScore: orNull(within(integer, 0, 15)),
  multiplier: count,
  saberType: oneOf(null, "SaberA", "SaberB"),
  ...each("saberSpeed swingRating timeDeviation cutDirectionDeviation", number),
  ...each("cutDistanceToCenter timeToNextBasicNote", number),
  ...each("saberDir cutPoint cutNormal", triple(number)),
};

const EVENTS = {
  ...each("hello songStart menu", [["game", "beatmap", "performance", "mod", "playerSettings"]]),
  ...each("pause resume", [["beatmap"]]),
  softFailed: [["beatmap", "performance", "mod", "playerSettings"]],
  ...each("noteCut noteFullyCut noteMissed bombCut bombMissed", [["performance"], { noteCut }]),
  ...each("scoreChanged energyChanged finished failed", [["performance"]]),
  noteSpawned: [[], { noteCut }],
  beatmapEvent: [[], { beatmapEvent: each("type value", integer) }],
};

function faults(shape, value, path) {
  if (typeof shape === "function") return shape(value) ? [] : [`${path} is ${value}`];
  const keys = new Set([...Object.keys(shape), ...Object.keys(value ?? {})]);
  return [...keys].flatMap((key) =>
    shape[key] ? faults(shape[key], value?.[key], `${path}.${key}`) : `${path}.${key} is unknown`,
  );
}

/** Checks every field of a message, and that its status has just its own sections, in order. */
export function expectProtocol(message) {
  const [sections, detail] = EVENTS[message.event];
  const inMenu = message.status.game?.scene === "Menu";
  const shapes = inMenu ? { ...STATUS, ...each("beatmap performance", oneOf(null)) } : STATUS;
  const status = Object.fromEntries(sections.map((key) => [key, shapes[key]]));
  const found = faults({ event: text, time: count, status, ...detail }, message, message.event);
  if (String(Object.keys(message.status)) !== String(sections))
    found.push("sections are out of order");
  expect(found).toEqual([]);
}

/** The percentage that an overlay shows. */
export const percent = ({ score, currentMaxScore }) => ((score / currentMaxScore) * 100).toFixed(2);

export const names = (messages) => messages.map(({ event }) => event);

/** Waits for a check to pass. */
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Connects to a status server as an overlay does, until the test ends. */
export async function listen(url, { query = "", ...options } = {}) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket${query}`, options);
  onTestFinished(() => socket.terminate());
  const messages = [];
  socket.on("message", (data, isBinary) => messages.push(isBinary ? data : JSON.parse(data)));
  await once(socket, "message");
  const heard = (event) => eventually(() => expect(names(messages)).toContain(event));
  return { socket, messages, heard };
}
