import type { Status } from "./status.ts";

/** Right, up and forward from the centre of a note. */
export type Vector = [x: number, y: number, z: number];

/** A note or bomb, and how it was cut. Until it is, the cut's fields are null, 0 or false. */
export interface NoteCut {
  /** Counts notes and bombs together. */
  noteID: number;
  noteType: "NoteA" | "NoteB" | "Bomb";
  noteCutDirection:
    | "Up"
    | "Down"
    | "Left"
    | "Right"
    | "UpLeft"
    | "UpRight"
    | "DownLeft"
    | "DownRight"
    | "Any"
    | "None";
  /** 0 to 3, from the left. */
  noteLine: number;
  /** 0 to 2, from the bottom. */
  noteLayer: number;
  speedOK: boolean;
  directionOK: boolean | null;
  saberTypeOK: boolean | null;
  wasCutTooSoon: boolean;
  /** 0 to 85. */
  initialScore: number | null;
  /** 0 to 115, known from `noteFullyCut` on. */
  finalScore: number | null;
  /** 0 to 15. */
  cutDistanceScore: number | null;
  multiplier: number;
  saberSpeed: number;
  saberDir: Vector;
  saberType: "SaberA" | "SaberB" | null;
  swingRating: number;
  /** Seconds from the cut to the note's own time, so above 0 when early. */
  timeDeviation: number;
  cutDirectionDeviation: number;
  cutPoint: Vector;
  cutNormal: Vector;
  cutDistanceToCenter: number;
  /** Seconds. */
  timeToNextBasicNote: number;
}

/** A lighting command: `type` picks a group of lights, and `value` says what it does. */
export interface BeatmapEvent {
  type: number;
  value: number;
}

/** The game's own figures, for which the protocol has no place. */
export interface OwnFigures {
  score: number;
  rank: string;
  /** 0 to 1, under a ruleset that has an EX score. */
  exScore?: number;
}

const EVERYTHING = ["game", "beatmap", "performance", "mod", "playerSettings"] as const;
const PERFORMANCE = ["performance"] as const;

/** The sections of the status that each event carries, in the original plugin's order. */
export const SECTIONS = {
  hello: EVERYTHING,
  songStart: EVERYTHING,
  menu: EVERYTHING,
  pause: ["beatmap"],
  resume: ["beatmap"],
  softFailed: ["beatmap", "performance", "mod", "playerSettings"],
  noteCut: PERFORMANCE,
  noteFullyCut: PERFORMANCE,
  noteMissed: PERFORMANCE,
  bombCut: PERFORMANCE,
  bombMissed: PERFORMANCE,
  scoreChanged: PERFORMANCE,
  energyChanged: PERFORMANCE,
  obstacleEnter: PERFORMANCE,
  obstacleExit: PERFORMANCE,
  finished: PERFORMANCE,
  failed: PERFORMANCE,
  noteSpawned: [],
  beatmapEvent: [],
} as const;

/** The name of any event in the protocol. */
export type EventName = keyof typeof SECTIONS;

export const NOTE_EVENTS = [
  "noteSpawned",
  "noteCut",
  "noteFullyCut",
  "noteMissed",
  "bombCut",
  "bombMissed",
] as const;

export type NoteEventName = (typeof NOTE_EVENTS)[number];

/** What an event carries beside `status`. */
export type Detail<Name> = Name extends NoteEventName
  ? { noteCut: NoteCut }
  : Name extends "beatmapEvent"
    ? { beatmapEvent: BeatmapEvent }
    : unknown;

/** One message on the socket. Checking `event` narrows it, and so does `StatusMessage<"pause">`. */
export type StatusMessage<Name extends EventName = EventName> = {
  [Each in Name]: {
    event: Each;
    /** Unix milliseconds. */
    time: number;
    status: Pick<Status, (typeof SECTIONS)[Each][number]>;
    /** Beside every `performance`. It is not enumerable, so a message's JSON is the bare protocol. */
    own?: OwnFigures;
  } & Detail<Each>;
}[Name];

/** Makes a message that carries just its event's sections of `status`. */
export function createMessage<Name extends EventName>(
  event: Name,
  time: number,
  status: Status,
  detail?: Detail<Name>,
): StatusMessage<Name> {
  const sections = Object.fromEntries(SECTIONS[event].map((key) => [key, status[key]]));
  return {
    event,
    time: Math.round(time),
    status: sections,
    ...(detail ?? {}),
  } as StatusMessage<Name>;
}

/** Adds the game's own figures to a message that tells of the performance. */
export function withOwn(message: StatusMessage, own: OwnFigures | undefined): StatusMessage {
  if (!own || !("performance" in message.status)) return message;
  return Object.defineProperty(message, "own", { value: own, enumerable: false });
}

/** A message's JSON with its `own` figures, for a relay. `parseMessage` reads it back. */
export function stringifyMessage(message: StatusMessage): string {
  return JSON.stringify({ ...message, own: message.own });
}
